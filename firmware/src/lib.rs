//! Pocketwords on a handheld.
//!
//! [`Handheld`] is the whole main loop, for any chip: it needs a [`Screen`], a backlight, a NOR
//! flash, a timer interrupt that feeds a [`buttons::Sampler`], and a [`Platform`]. For an RP2040
//! with an ST7789 panel all of those are here, and a port is one [`board::Board`].

#![no_std]

/// Logs over RTT on the RP2040, and nowhere else: defmt would break a PC's link.
macro_rules! log {
    ($level:ident, $format:literal $(, $value:expr)*) => {{
        #[cfg(rp2040)]
        defmt::$level!($format $(, defmt::Display2Format(&$value))*);
        $(let _ = &$value;)*
    }};
}

pub mod battery;
pub mod board;
pub mod buttons;
#[cfg(any(rp2040, test))]
#[cfg_attr(test, allow(dead_code))]
mod crash;
mod cues;
mod handheld;
mod hardware;
pub mod panel;
#[cfg(rp2040)]
pub mod rp2040;
mod saver;
pub mod store;

pub use embedded_hal;
pub use embedded_storage;
pub use handheld::Handheld;
pub use hardware::{Hardware, Platform, Screen};
pub use mipidsi;
