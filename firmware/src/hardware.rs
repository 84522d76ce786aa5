//! What the main loop needs of a device.

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888},
    prelude::*,
};
use pocketwords_core::app::Battery;

use crate::{buttons::Sampler, store::FlashStore};

/// A display of 240×240 pixels that keeps what is drawn on it.
pub trait Screen: DrawTarget<Color: From<Rgb565>> {
    /// Powers down, with the backlight already off.
    fn sleep(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Powers up: at the start, once the saves are loaded, and after each sleep. The whole screen is
    /// then drawn before the backlight comes on.
    fn wake(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// What embedded-hal has no trait for. Only the first method is needed.
pub trait Platform {
    /// Sleeps until the next interrupt, the sampler's at the latest.
    fn wait_for_interrupt(&mut self);

    /// Called on every pass of the loop, and so at least once a second.
    fn feed_watchdog(&mut self) {}

    /// Sounds a pitch until the next call, or stops.
    fn set_tone(&mut self, _hertz: Option<u16>) {}

    /// Lights the LED. Black is off.
    fn set_led(&mut self, _color: Rgb888) {}

    /// Reads the battery, about once a second. [`Gauge`](crate::battery::Gauge) can help.
    fn battery(&mut self) -> Option<Battery> {
        None
    }
}

/// The parts of a device, for [`Handheld::new`](crate::Handheld::new).
#[derive(Debug)]
pub struct Hardware<'a, S, L, F, P> {
    /// The [`Screen`].
    pub screen: S,
    /// The backlight, a `SetDutyCycle`, still off.
    pub backlight: L,
    /// The buttons and the clock, already fed by their interrupt.
    pub sampler: &'a Sampler,
    /// Where the saves are.
    pub store: &'a mut FlashStore<F>,
    /// The [`Platform`].
    pub platform: P,
}
