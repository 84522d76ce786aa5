//! The one interrupt: every millisecond it samples the buttons.
//!
//! It also runs while flash is written, so its vector, its code and its data are all in RAM.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use cortex_m::{asm, peripheral::NVIC, singleton};
use embedded_hal::delay::DelayNs;
use rp2040_hal::{
    Timer,
    gpio::{FunctionSioInput, PullUp},
    pac::{self, Interrupt},
    vector_table::VectorTable,
};

use super::pins::Pins;
use crate::{
    board::ButtonPins,
    buttons::{Held, Sampler},
};

// Unoptimised, the handler would call `core`'s small functions where they lie, in flash.
#[cfg(debug_assertions)]
compile_error!("build the firmware with `cargo uf2` or `--profile chip`");

const PERIOD_MICROS: u32 = 1000;
/// An alarm set any closer than this might be past by the time it is armed.
const LEAST_NOTICE_MICROS: u32 = 10;
const ALARM_0: u32 = 1;

pub static SAMPLER: Sampler = Sampler::new();
static BUTTON_PINS: [AtomicU8; 8] = [const { AtomicU8::new(0) }; 8];

/// Starts the interrupt. It takes over the timer's first alarm.
pub fn start(timer: &Timer, buttons: ButtonPins, pins: &mut Pins, ppb: &mut pac::PPB) {
    for (slot, pin) in BUTTON_PINS.iter().zip(buttons.in_order()) {
        pins.take::<FunctionSioInput, PullUp>(pin);
        slot.store(pin, Relaxed);
    }

    let table = singleton!(: VectorTable = VectorTable::new()).expect("the ticker starts once");
    // SAFETY: VTOR points at the image's table, which has as many entries. The HAL's own `init`
    // would copy it with a ROM routine that the emulator lacks.
    *table = unsafe { (ppb.vtor().read().bits() as *const VectorTable).read() };
    table.register_handler(Interrupt::TIMER_IRQ_0 as usize, tick);

    let first = timer.get_counter_low().wrapping_add(PERIOD_MICROS);
    // SAFETY: the table is whole and static, and nothing else uses this alarm.
    unsafe {
        table.activate(ppb);
        let timer = &*pac::TIMER::PTR;
        timer.inte().write(|w| w.bits(ALARM_0));
        timer.alarm0().write(|w| w.bits(first));
        NVIC::unmask(Interrupt::TIMER_IRQ_0);
    }
}

/// It must call nothing that is not inlined.
#[unsafe(link_section = ".data.tick")]
extern "C" fn tick() {
    // SAFETY: only this handler uses the alarm, and reading the inputs has no effect.
    let levels = unsafe {
        let timer = &*pac::TIMER::PTR;
        timer.intr().write(|w| w.bits(ALARM_0));
        let due = timer.alarm0().read().bits();
        let now = timer.timerawl().read().bits();
        let on_time = now.wrapping_add(LEAST_NOTICE_MICROS).wrapping_sub(due) < PERIOD_MICROS;
        let next = if on_time { due } else { now }.wrapping_add(PERIOD_MICROS);
        timer.alarm0().write(|w| w.bits(next));
        (*pac::SIO::PTR).gpio_in().read().bits()
    };
    SAMPLER.sample(Held::from_fn(|index| {
        levels >> BUTTON_PINS[index].load(Relaxed) & 1 == 0
    }));
}

/// A delay that sleeps between ticks.
pub struct Sleep;

impl DelayNs for Sleep {
    fn delay_ns(&mut self, nanos: u32) {
        let start = SAMPLER.now_ms();
        // The first tick may come at once, so it does not count.
        while SAMPLER.now_ms().wrapping_sub(start) <= nanos.div_ceil(1_000_000) {
            asm::wfi();
        }
    }
}
