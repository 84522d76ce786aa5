//! Sleep, and the piezo, the LED and the battery of the boards that have them.

use super::hal::{
    Adc,
    adc::AdcPin,
    gpio::{DynPinId, FunctionSioInput, Pin, PullDown, PullNone},
    pac,
};
use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_hal::{digital::InputPin, pwm::SetDutyCycle};
use pocketwords_core::app::Battery;

use super::{
    clocks,
    pins::{Pins, Pwm},
    watchdog,
    wire::Rest,
};
use crate::{
    Platform,
    battery::Gauge,
    board::{Board, ButtonPins},
};

/// Half would be loudest. This is meant for a quiet room.
const PIEZO_DUTY_PERCENT: u8 = 10;

const ADC_STEPS: u32 = 4096;
const ADC_SAMPLES: u32 = 16;

pub struct RpPlatform {
    buttons: ButtonPins,
    piezo: Option<Pwm>,
    led: Option<[Pwm; 3]>,
    cell: Option<Cell>,
}

struct Cell {
    adc: Adc,
    level: AdcPin<Pin<DynPinId, FunctionSioInput, PullNone>>,
    charging: Pin<DynPinId, FunctionSioInput, PullDown>,
    full_scale_millivolts: u32,
    gauge: Gauge,
}

impl RpPlatform {
    pub fn new(board: &Board, pins: &mut Pins, adc: pac::ADC, resets: &mut pac::RESETS) -> Self {
        Self {
            buttons: board.buttons,
            piezo: board.piezo.map(|pin| pins.pwm(pin)),
            led: board
                .led
                .map(|led| [led.red, led.green, led.blue].map(|pin| pins.pwm(pin))),
            cell: board.battery.map(|battery| Cell {
                adc: Adc::new(adc, resets),
                level: AdcPin::new(pins.take(battery.level))
                    .expect("the board checked its ADC pin"),
                charging: pins.take(battery.charging),
                full_scale_millivolts: battery.full_scale_millivolts.into(),
                gauge: Gauge::default(),
            }),
        }
    }

    /// It draws current even with no clock.
    fn power_adc(&mut self, on: bool) {
        if self.cell.is_some() {
            // SAFETY: `self` owns the ADC, and no conversion is under way.
            let control = unsafe { &*pac::ADC::PTR }.cs();
            control.modify(|_, w| w.en().bit(on));
            while on && control.read().ready().bit_is_clear() {}
        }
    }
}

impl Platform for RpPlatform {
    fn wait_for_interrupt(&mut self) {
        cortex_m::asm::wfi();
    }

    fn deep_sleep(&mut self) {
        // The sampler's clock is about to stop, and the wait would then delay the waking.
        Rest::finish();
        self.power_adc(false);
        clocks::sleep_until_pressed(self.buttons);
        self.power_adc(true);
    }

    fn feed_watchdog(&mut self) {
        watchdog::feed();
    }

    fn set_tone(&mut self, hertz: Option<u16>) {
        let Some(piezo) = &mut self.piezo else { return };
        let Ok(()) = piezo.set_duty_cycle_fully_off();
        if let Some(hertz) = hertz {
            piezo.set_hertz(hertz);
            let Ok(()) = piezo.set_duty_cycle_percent(PIEZO_DUTY_PERCENT);
        }
    }

    fn set_led(&mut self, color: Rgb888) {
        let levels = [color.r(), color.g(), color.b()];
        for (channel, level) in self.led.iter_mut().flatten().zip(levels) {
            let Ok(()) = channel.set_duty_cycle_fraction(level.into(), u8::MAX.into());
        }
    }

    fn battery(&mut self) -> Option<Battery> {
        let cell = self.cell.as_mut()?;
        let mut sum = 0;
        for _ in 0..ADC_SAMPLES {
            sum += u32::from(cell.adc.read(&mut cell.level).ok()?);
        }
        let millivolts = sum / ADC_SAMPLES * cell.full_scale_millivolts / ADC_STEPS;
        let Ok(charging) = cell.charging.is_high();
        Some(cell.gauge.update(millivolts as u16, charging))
    }
}
