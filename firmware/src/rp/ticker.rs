//! The one interrupt: every millisecond it samples the buttons.
//!
//! It also runs while flash is written, so its vector, its code and its data are all in RAM.

use core::sync::atomic::{
    AtomicU32,
    Ordering::{Relaxed, SeqCst},
    compiler_fence,
};

use cortex_m::{
    asm,
    peripheral::{NVIC, SCB},
};
use embedded_hal::delay::DelayNs;

use super::{
    chip::{TICK_INTERRUPT, TimerBlock, VECTORS},
    hal::{
        gpio::{FunctionSioInput, PullUp},
        pac,
    },
    pins::Pins,
};
use crate::{
    board::ButtonPins,
    buttons::{Held, Sampler},
};

// Unoptimised, the handler would call `core`'s small functions where they lie, in flash.
#[cfg(all(debug_assertions, not(doc)))]
compile_error!("build the firmware with `cargo uf2` or `--profile chip`");

const PERIOD_MICROS: u32 = 1000;
/// An alarm set any closer than this might be past by the time it is armed.
const LEAST_NOTICE_MICROS: u32 = 10;
const ALARM_0: u32 = 1;

pub static SAMPLER: Sampler = Sampler::new();
/// Each button's bit among the inputs, or 0 if the board lacks it.
static BUTTON_MASKS: [AtomicU32; 8] = [const { AtomicU32::new(0) }; 8];

/// Aligned to its size, rounded up to a power of two. The RP2350 HAL's own is not.
#[repr(C, align(512))]
struct VectorTable([usize; VECTORS]);

/// Starts the interrupt. It takes over the first alarm of the timer, which must be running.
pub fn start(buttons: ButtonPins, pins: &mut Pins) {
    for (mask, pin) in BUTTON_MASKS.iter().zip(buttons.in_order()) {
        pins.take::<FunctionSioInput, PullUp>(pin);
        mask.store(1 << pin, Relaxed);
    }

    // Not `singleton!`, whose flag would take as much again.
    static mut TABLE: VectorTable = VectorTable([0; VECTORS]);
    let table = &raw mut TABLE;
    // SAFETY: VTOR points at the image's table, which has as many entries. The copy is whole and
    // static, and nothing else uses it or this alarm, since the pins can be taken only once.
    unsafe {
        let table = &mut *table;
        let vtor = &(*SCB::PTR).vtor;
        table.0 = (vtor.read() as *const [usize; VECTORS]).read();
        table.0[16 + TICK_INTERRUPT as usize] = tick as *const () as usize;
        compiler_fence(SeqCst);
        vtor.write(table.0.as_ptr() as u32);

        let timer = &*TimerBlock::PTR;
        let first = timer.timerawl().read().bits().wrapping_add(PERIOD_MICROS);
        timer.inte().write(|w| w.bits(ALARM_0));
        timer.alarm0().write(|w| w.bits(first));
        NVIC::unmask(TICK_INTERRUPT);
    }
}

/// It must call nothing that is not inlined.
#[unsafe(link_section = ".data.tick")]
extern "C" fn tick() {
    // SAFETY: only this handler uses the alarm, and reading the inputs has no effect.
    let levels = unsafe {
        let timer = &*TimerBlock::PTR;
        timer.intr().write(|w| w.bits(ALARM_0));
        let due = timer.alarm0().read().bits();
        let now = timer.timerawl().read().bits();
        let on_time = now.wrapping_add(LEAST_NOTICE_MICROS).wrapping_sub(due) < PERIOD_MICROS;
        let next = if on_time { due } else { now }.wrapping_add(PERIOD_MICROS);
        timer.alarm0().write(|w| w.bits(next));
        (*pac::SIO::PTR).gpio_in().read().bits()
    };
    SAMPLER.sample(Held::from_fn(|index| {
        !levels & BUTTON_MASKS[index].load(Relaxed) != 0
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
