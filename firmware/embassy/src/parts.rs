//! What the game needs that embassy-nrf does not give ready-made.

use core::{
    convert::Infallible,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use embassy_futures::select::select_array;
use embassy_nrf::{
    gpio::Input,
    pwm::{DutyCycle, SimplePwm},
};
use embassy_time::{Instant, Timer};
use pocketwords_firmware::{
    Platform,
    buttons::{Held, Sampler},
    embedded_hal::pwm::{ErrorType, SetDutyCycle},
};

pub static SAMPLER: Sampler = Sampler::new();
static IS_ASLEEP: AtomicBool = AtomicBool::new(false);

/// Samples every millisecond, or waits for an edge while the device sleeps.
#[embassy_executor::task]
pub async fn sample_buttons(mut buttons: [Input<'static>; 6]) {
    // Not a `Ticker`: a millisecond is no whole number of this clock's ticks, so it would drift.
    let mut due_ms = Instant::now().as_millis();
    loop {
        due_ms += 1;
        Timer::at(Instant::from_millis(due_ms)).await;
        if IS_ASLEEP.load(Relaxed) {
            select_array(buttons.each_mut().map(Input::wait_for_falling_edge)).await;
            IS_ASLEEP.store(false, Relaxed);
            due_ms = Instant::now().as_millis();
        }
        let Ok(held) = Held::read_first(&mut buttons);
        SAMPLER.sample(held);
    }
}

pub struct Nrf;

impl Platform for Nrf {
    fn wait_for_interrupt(&mut self) {
        cortex_m::asm::wfi();
    }

    /// This chip stops its own clocks once nothing is using them.
    fn deep_sleep(&mut self) {
        IS_ASLEEP.store(true, Relaxed);
        while IS_ASLEEP.load(Relaxed) {
            cortex_m::asm::wfe();
        }
    }
}

pub struct Backlight(pub SimplePwm<'static>);

impl ErrorType for Backlight {
    type Error = Infallible;
}

impl SetDutyCycle for Backlight {
    fn max_duty_cycle(&self) -> u16 {
        self.0.max_duty()
    }

    fn set_duty_cycle(&mut self, duty: u16) -> Result<(), Infallible> {
        self.0.enable();
        self.0.set_duty(0, DutyCycle::inverted(duty));
        // A running PWM would keep the fast clock on.
        if duty == 0 {
            self.0.disable();
        }
        Ok(())
    }
}
