//! What the main loop needs of a device.

use core::convert::Infallible;

use embedded_graphics::{
    pixelcolor::{Rgb565, Rgb888},
    prelude::*,
};
use embedded_hal::pwm::{ErrorType, SetDutyCycle};
use pocketwords_core::{app::Battery, view::Layout};

use crate::{buttons::Sampler, store::FlashStore};

/// A display that keeps what is drawn on it.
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

    /// Ends a frame. A display that is drawn through a buffer sends it now.
    fn flush(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// For a display that makes its own light: 0 is dark and 255 its brightest. It is called on
    /// every pass of the loop, changed or not.
    fn set_brightness(&mut self, _level: u8) -> Result<(), Self::Error> {
        Ok(())
    }
}

/// The layout for a screen of this size. As a `const`, it brings only its own fonts into the image.
///
/// # Panics
/// If the screen is under 128×64, which in a `const` fails the build.
pub const fn layout_for(size: Size) -> Layout {
    match Layout::fitting(size) {
        Ok(layout) => layout,
        Err(_) => panic!("the screen is under 128×64"),
    }
}

/// Stands for the backlight of a display that has none, or whose backlight is always on.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoBacklight;

impl ErrorType for NoBacklight {
    type Error = Infallible;
}

impl SetDutyCycle for NoBacklight {
    fn max_duty_cycle(&self) -> u16 {
        1
    }

    fn set_duty_cycle(&mut self, _: u16) -> Result<(), Infallible> {
        Ok(())
    }
}

/// What embedded-hal has no trait for. Only the first method is needed.
pub trait Platform {
    /// Sleeps until the next interrupt, the sampler's at the latest.
    fn wait_for_interrupt(&mut self);

    /// Stops the chip until there is input, and the sampler with it. It is called once the screen
    /// is asleep and the saves are written, and again whenever no input follows. RAM must be kept.
    fn deep_sleep(&mut self) {}

    /// Whether a touch or a key is waiting to be handed to [`Handheld`](crate::Handheld). While one
    /// is, a step returns as soon as it can.
    fn has_input(&mut self) -> bool {
        false
    }

    /// Called on every pass of the loop, and so at least once a second outside deep sleep.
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
