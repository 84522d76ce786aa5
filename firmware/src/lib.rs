//! Pocketwords on a handheld.
//!
//! [`Handheld`] is the whole main loop, for any chip: it needs a [`Screen`], a backlight, a NOR
//! flash, a timer interrupt that feeds a [`buttons::Sampler`], and a [`Platform`]. For an RP2040
//! or an RP2350 all of those are here, and a port is one [`board::Board`].

#![no_std]

/// Logs over RTT on the RP2040 and RP2350, and nowhere else: defmt would break a PC's link.
macro_rules! log {
    ($level:ident, $format:literal $(, $value:expr)*) => {{
        #[cfg(rp)]
        defmt::$level!($format $(, defmt::Display2Format(&$value))*);
        $(let _ = &$value;)*
    }};
}

pub mod battery;
pub mod board;
pub mod buttons;
#[cfg(any(rp, test))]
#[cfg_attr(test, allow(dead_code))]
mod crash;
mod cues;
mod handheld;
mod hardware;
pub mod oled;
mod pack_loader;
pub mod panel;
#[cfg(rp)]
pub mod rp;
mod saver;
pub mod store;

pub use embedded_hal;
pub use embedded_storage;
pub use handheld::Handheld;
pub use hardware::{Hardware, NoBacklight, Platform, Screen, layout_for};
pub use mipidsi;
pub use ssd1306;
