//! Restarts after a panic, a hard fault or a hang.
//!
//! A crashed program cannot trust its display driver, so it leaves a note in the watchdog's
//! scratch registers and resets the chip. The next start shows the message.

use core::panic::PanicInfo;

use cortex_m::{asm, interrupt};
use cortex_m_rt::{ExceptionFrame, exception};

use super::{
    chip::{RESET_ALL, WATCHDOG_TICKS_PER_MICRO},
    clocks::SYSTEM_HERTZ,
    hal::pac,
};
use crate::crash::Crash;

/// Several times the longest pause in the loop, a 400 ms erase.
const TIMEOUT_MICROS: u32 = 3_000_000;

fn registers() -> &'static pac::watchdog::RegisterBlock {
    // SAFETY: every use is one whole read or write of a register.
    unsafe { &*pac::WATCHDOG::PTR }
}

/// Starts the watchdog, and tells what ended the last run if it was not the power.
pub fn start() -> Option<Crash> {
    let registers = registers();
    let note = [
        registers.scratch0().read().bits(),
        registers.scratch1().read().bits(),
        registers.scratch2().read().bits(),
        registers.scratch3().read().bits(),
    ];
    // The reason alone would not do: the boot ROM also lets the watchdog run out, to start a
    // UF2 that it has just written. The note alone would blame any other reset on a hang.
    let by_watchdog = registers.reason().read().bits() != 0;
    leave_note(&Crash::Hang);
    reset_everything_when_it_fires();
    feed();
    registers.ctrl().write(|w| w.enable().set_bit());
    Crash::from_words(note).filter(|_| by_watchdog)
}

pub fn feed() {
    // SAFETY: any count is valid.
    registers()
        .load()
        .write(|w| unsafe { w.bits(WATCHDOG_TICKS_PER_MICRO * TIMEOUT_MICROS) });
}

/// Scratch registers 4 to 7 belong to the boot ROM.
fn leave_note(crash: &Crash) {
    let registers = registers();
    let words = crash.to_words();
    // SAFETY: any value is valid.
    unsafe {
        registers.scratch0().write(|w| w.bits(words[0]));
        registers.scratch1().write(|w| w.bits(words[1]));
        registers.scratch2().write(|w| w.bits(words[2]));
        registers.scratch3().write(|w| w.bits(words[3]));
    }
}

fn reset_everything_when_it_fires() {
    // SAFETY: it is one whole write of a register that nothing else uses.
    unsafe { (*pac::PSM::PTR).wdsel().write(|w| w.bits(RESET_ALL)) };
}

fn restart() -> ! {
    // Time for a probe to fetch the log.
    asm::delay(SYSTEM_HERTZ / 20);
    reset_everything_when_it_fires();
    registers().ctrl().modify(|_, w| w.trigger().set_bit());
    loop {
        asm::nop();
    }
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    interrupt::disable();
    if let Some(location) = info.location() {
        leave_note(&Crash::panic(location.file(), location.line()));
    }
    defmt::error!("{}", defmt::Display2Format(info));
    restart()
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    leave_note(&Crash::Fault {
        address: frame.pc(),
    });
    defmt::error!("hard fault at {=u32:#x}", frame.pc());
    restart()
}
