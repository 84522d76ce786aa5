//! A colour panel: any display that mipidsi can drive.

mod setup;
#[cfg(rp)]
pub(crate) mod st7735;

use core::fmt;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use embedded_hal::{delay::DelayNs, digital::OutputPin};
use mipidsi::{
    Builder, Display, InitError,
    interface::{Interface, InterfacePixelFormat},
    models::{Model, ST7789},
    options::Orientation,
};

pub(crate) use self::setup::Controller;
pub use self::setup::PanelSetup;
use crate::Screen;

/// The panel as a [`Screen`].
///
/// ```
/// use pocketwords_firmware::embedded_hal::delay::DelayNs;
/// use pocketwords_firmware::mipidsi::{Builder, interface::Interface, models::ILI9488Rgb666};
/// use pocketwords_firmware::{Screen, panel::Panel};
///
/// fn screen(bus: impl Interface<Word = u8>, mut delay: impl DelayNs) -> Option<impl Screen> {
///     let builder = Builder::new(ILI9488Rgb666, bus).display_size(320, 320);
///     let display = builder.init(&mut delay).ok()?;
///     Some(Panel::from_display(display, delay))
/// }
/// ```
pub struct Panel<I, R, D, M = ST7789>
where
    I: Interface,
    R: OutputPin,
    M: Model<ColorFormat: InterfacePixelFormat<I::Word>>,
{
    display: Display<I, M, R>,
    delay: D,
    unsent_setup: Option<PanelSetup>,
}

impl<I: Interface<Word = u8>, R: OutputPin, D: DelayNs> Panel<I, R, D> {
    /// Resets an ST7789 and starts it, which takes 300 ms. The first [`wake`](Screen::wake) sends
    /// the setup, so draw only after that.
    ///
    /// # Panics
    /// If the setup is another controller's.
    pub fn new(
        interface: I,
        reset: R,
        delay: D,
        setup: PanelSetup,
    ) -> Result<Self, InitError<I::Error, R::Error>> {
        assert!(
            setup.controller == Controller::St7789,
            "the setup is not an ST7789's"
        );
        Self::start(ST7789, interface, reset, delay, setup)
    }
}

impl<I, R, D: DelayNs, M> Panel<I, R, D, M>
where
    I: Interface,
    R: OutputPin,
    M: Model<ColorFormat: InterfacePixelFormat<I::Word>>,
{
    /// Takes a display that mipidsi's `Builder` has started, of any model, size and rotation.
    pub fn from_display(display: Display<I, M, R>, delay: D) -> Self {
        Self {
            display,
            delay,
            unsent_setup: None,
        }
    }

    pub(crate) fn start(
        model: M,
        interface: I,
        reset: R,
        mut delay: D,
        setup: PanelSetup,
    ) -> Result<Self, InitError<I::Error, R::Error>> {
        let display = Builder::new(model, interface)
            .display_size(setup.glass.0, setup.glass.1)
            .orientation(Orientation::new().rotate(setup.rotation))
            .invert_colors(setup.inversion())
            .reset_pin(reset)
            .init(&mut delay)?;
        Ok(Self {
            display,
            delay,
            unsent_setup: Some(setup),
        })
    }
}

impl<I, R, D: DelayNs, M> Screen for Panel<I, R, D, M>
where
    I: Interface,
    R: OutputPin,
    M: Model<ColorFormat: InterfacePixelFormat<I::Word> + From<Rgb565>>,
{
    fn sleep(&mut self) -> Result<(), I::Error> {
        self.display.sleep(&mut self.delay)
    }

    fn wake(&mut self) -> Result<(), I::Error> {
        if let Some(setup) = self.unsent_setup {
            self.display.set_orientation(self.display.orientation())?;
            // SAFETY: these commands either repeat mipidsi's own, or set what it does not track.
            setup.send(unsafe { self.display.dcs() })?;
            self.unsent_setup = None;
        }
        if self.display.is_sleeping() {
            self.display.wake(&mut self.delay)?;
        }
        Ok(())
    }
}

impl<I, R, D, M> fmt::Debug for Panel<I, R, D, M>
where
    I: Interface,
    R: OutputPin,
    M: Model<ColorFormat: InterfacePixelFormat<I::Word>>,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Panel")
            .field("is_sleeping", &self.display.is_sleeping())
            .finish_non_exhaustive()
    }
}

impl<I, R, D, M> OriginDimensions for Panel<I, R, D, M>
where
    I: Interface,
    R: OutputPin,
    M: Model<ColorFormat: InterfacePixelFormat<I::Word>>,
{
    fn size(&self) -> Size {
        self.display.size()
    }
}

impl<I, R, D, M> DrawTarget for Panel<I, R, D, M>
where
    I: Interface,
    R: OutputPin,
    M: Model<ColorFormat: InterfacePixelFormat<I::Word>>,
{
    type Color = M::ColorFormat;
    type Error = I::Error;

    fn draw_iter<P: IntoIterator<Item = Pixel<Self::Color>>>(
        &mut self,
        pixels: P,
    ) -> Result<(), I::Error> {
        let bounds = self.bounding_box();
        let visible = pixels.into_iter().filter(|pixel| bounds.contains(pixel.0));
        self.display.draw_iter(visible)
    }

    fn fill_contiguous<C: IntoIterator<Item = Self::Color>>(
        &mut self,
        area: &Rectangle,
        colors: C,
    ) -> Result<(), I::Error> {
        self.display.fill_contiguous(area, colors)
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Self::Color) -> Result<(), I::Error> {
        self.display.fill_solid(area, color)
    }
}
