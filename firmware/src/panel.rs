//! A 240×240 ST7789 panel, on any interface that mipidsi can drive.

use core::fmt;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use embedded_hal::{delay::DelayNs, digital::OutputPin};
use mipidsi::{
    Builder, Display, InitError,
    dcs::{BitsPerPixel, InterfaceExt, PixelFormat, SetInvertMode, SetPixelFormat},
    interface::Interface,
    models::ST7789,
    options::{ColorInversion, Orientation, Rotation},
};

use crate::Screen;

const SIDE: u16 = 240;

const GATE_CONTROL: u8 = 0xb7;
const VCOM: u8 = 0xbb;

/// What Pimoroni and Waveshare both send, and mipidsi does not.
const TUNING: [(u8, &[u8]); 9] = [
    // Porches, and 60 frames a second.
    (0xb2, &[0x0c, 0x0c, 0x00, 0x33, 0x33]),
    (0xc6, &[0x0f]),
    // Supply voltages.
    (0xc0, &[0x2c]),
    (0xc2, &[0x01]),
    (0xc3, &[0x12]),
    (0xc4, &[0x20]),
    (0xd0, &[0xa4, 0xa1]),
    // Gamma curves.
    (
        0xe0,
        b"\xd0\x04\x0d\x11\x13\x2b\x3f\x54\x4c\x18\x0d\x0b\x1f\x23",
    ),
    (
        0xe1,
        b"\xd0\x04\x0c\x11\x13\x2c\x3f\x44\x51\x2f\x1f\x1f\x20\x23",
    ),
];

/// The settings in which one maker's panel differs from another's.
#[derive(Clone, Copy, Debug)]
pub struct PanelSetup {
    rotation: Rotation,
    gate_control: u8,
    vcom: u8,
}

impl PanelSetup {
    /// A panel that needs this rotation to be upright, with the controller's default voltages.
    pub const fn new(rotation: Rotation) -> Self {
        Self {
            rotation,
            gate_control: 0x35,
            vcom: 0x20,
        }
    }

    /// Sets the values of registers B7 and BB, as the maker's sample code has them.
    pub const fn with_voltages(mut self, gate_control: u8, vcom: u8) -> Self {
        self.gate_control = gate_control;
        self.vcom = vcom;
        self
    }
}

/// The panel as a [`Screen`].
pub struct Panel<I: Interface<Word = u8>, R: OutputPin, D> {
    display: Display<I, ST7789, R>,
    delay: D,
    unsent_setup: Option<PanelSetup>,
}

impl<I: Interface<Word = u8>, R: OutputPin, D: DelayNs> Panel<I, R, D> {
    /// Resets the panel and starts it, which takes 300 ms. The first [`wake`](Screen::wake) sends
    /// the setup, so draw only after that.
    pub fn new(
        interface: I,
        reset: R,
        mut delay: D,
        setup: PanelSetup,
    ) -> Result<Self, InitError<I::Error, R::Error>> {
        let display = Builder::new(ST7789, interface)
            .display_size(SIDE, SIDE)
            .invert_colors(ColorInversion::Inverted)
            .reset_pin(reset)
            .init(&mut delay)?;
        Ok(Self {
            display,
            delay,
            unsent_setup: Some(setup),
        })
    }

    /// Repeats mipidsi's settings too: it sends them so soon after sleep-out that a cold panel
    /// may lose them.
    fn configure(&mut self, setup: PanelSetup) -> Result<(), I::Error> {
        self.display
            .set_orientation(Orientation::new().rotate(setup.rotation))?;
        // SAFETY: these commands either repeat mipidsi's own, or set what it does not track.
        let commands = unsafe { self.display.dcs() };
        commands.write_command(SetPixelFormat::new(PixelFormat::with_all(
            BitsPerPixel::Sixteen,
        )))?;
        commands.write_command(SetInvertMode::new(ColorInversion::Inverted))?;
        commands.write_raw(GATE_CONTROL, &[setup.gate_control])?;
        commands.write_raw(VCOM, &[setup.vcom])?;
        TUNING
            .iter()
            .try_for_each(|(register, values)| commands.write_raw(*register, values))
    }
}

impl<I: Interface<Word = u8>, R: OutputPin, D: DelayNs> Screen for Panel<I, R, D> {
    fn sleep(&mut self) -> Result<(), I::Error> {
        self.display.sleep(&mut self.delay)
    }

    fn wake(&mut self) -> Result<(), I::Error> {
        if let Some(setup) = self.unsent_setup.take() {
            self.configure(setup)?;
        }
        if self.display.is_sleeping() {
            self.display.wake(&mut self.delay)?;
        }
        Ok(())
    }
}

impl<I: Interface<Word = u8>, R: OutputPin, D> fmt::Debug for Panel<I, R, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Panel")
            .field("is_sleeping", &self.display.is_sleeping())
            .finish_non_exhaustive()
    }
}

impl<I: Interface<Word = u8>, R: OutputPin, D> OriginDimensions for Panel<I, R, D> {
    fn size(&self) -> Size {
        Size::new_equal(SIDE.into())
    }
}

impl<I: Interface<Word = u8>, R: OutputPin, D> DrawTarget for Panel<I, R, D> {
    type Color = Rgb565;
    type Error = I::Error;

    fn draw_iter<P: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: P,
    ) -> Result<(), I::Error> {
        let bounds = self.bounding_box();
        let visible = pixels.into_iter().filter(|pixel| bounds.contains(pixel.0));
        self.display.draw_iter(visible)
    }

    fn fill_contiguous<C: IntoIterator<Item = Rgb565>>(
        &mut self,
        area: &Rectangle,
        colors: C,
    ) -> Result<(), I::Error> {
        self.display.fill_contiguous(area, colors)
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Rgb565) -> Result<(), I::Error> {
        self.display.fill_solid(area, color)
    }
}
