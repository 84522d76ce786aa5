//! The settings of the panels that the boards have.

use embedded_graphics::prelude::Size;
use mipidsi::{
    dcs::{BitsPerPixel, InterfaceExt, PixelFormat, SetInvertMode, SetPixelFormat},
    interface::Interface,
    options::{ColorInversion, Rotation},
};

const GATE_CONTROL: u8 = 0xb7;
const VCOM: u8 = 0xbb;

/// What Pimoroni and Waveshare both send, and mipidsi does not.
const ST7789_TUNING: &[(u8, &[u8])] = &[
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

/// What Hack Club sends to the common 1.8-inch panel.
const ST7735_TUNING: &[(u8, &[u8])] = &[
    // Frame rates, and how the voltage alternates.
    (0xb1, &[0x01, 0x2c, 0x2d]),
    (0xb2, &[0x01, 0x2c, 0x2d]),
    (0xb3, &[0x01, 0x2c, 0x2d, 0x01, 0x2c, 0x2d]),
    (0xb4, &[0x07]),
    // Supply voltages.
    (0xc0, &[0xa2, 0x02, 0x84]),
    (0xc1, &[0xc5]),
    (0xc2, &[0x0a, 0x00]),
    (0xc3, &[0x8a, 0x2a]),
    (0xc4, &[0x8a, 0xee]),
    (0xc5, &[0x0e]),
    // Gamma curves.
    (
        0xe0,
        b"\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10",
    ),
    (
        0xe1,
        b"\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Controller {
    St7789,
    St7735,
}

/// The settings in which one maker's panel differs from another's.
#[derive(Clone, Copy, Debug)]
pub struct PanelSetup {
    pub(crate) controller: Controller,
    /// Columns and rows, before the rotation.
    pub(super) glass: (u16, u16),
    pub(super) rotation: Rotation,
    gate_control: u8,
    vcom: u8,
}

impl PanelSetup {
    /// A 240×240 ST7789 that needs this rotation to be upright, with the controller's default
    /// voltages.
    pub const fn new(rotation: Rotation) -> Self {
        Self {
            controller: Controller::St7789,
            glass: (240, 240),
            rotation,
            gate_control: 0x35,
            vcom: 0x20,
        }
    }

    /// The same for an ST7789 of 240×320, or 320×240 after a quarter turn.
    pub const fn st7789_240x320(rotation: Rotation) -> Self {
        Self {
            glass: (240, 320),
            ..Self::new(rotation)
        }
    }

    /// An ST7735 of 128×160, or 160×128 after a quarter turn.
    pub const fn st7735_128x160(rotation: Rotation) -> Self {
        Self {
            controller: Controller::St7735,
            glass: (128, 160),
            ..Self::new(rotation)
        }
    }

    /// Sets the values of an ST7789's registers B7 and BB, as the maker's sample code has them.
    pub const fn with_voltages(mut self, gate_control: u8, vcom: u8) -> Self {
        self.gate_control = gate_control;
        self.vcom = vcom;
        self
    }

    /// The size of the picture, once it is upright.
    pub const fn size(self) -> Size {
        let (columns, rows) = (self.glass.0 as u32, self.glass.1 as u32);
        match self.rotation {
            Rotation::Deg0 | Rotation::Deg180 => Size::new(columns, rows),
            Rotation::Deg90 | Rotation::Deg270 => Size::new(rows, columns),
        }
    }

    pub(super) const fn inversion(self) -> ColorInversion {
        match self.controller {
            Controller::St7789 => ColorInversion::Inverted,
            Controller::St7735 => ColorInversion::Normal,
        }
    }

    /// Repeats mipidsi's settings too: it sends them so soon after sleep-out that a cold panel
    /// may lose them.
    pub(super) fn send<I: Interface>(self, commands: &mut I) -> Result<(), I::Error> {
        let format = PixelFormat::with_all(BitsPerPixel::Sixteen);
        commands.write_command(SetPixelFormat::new(format))?;
        commands.write_command(SetInvertMode::new(self.inversion()))?;
        let tuning = match self.controller {
            Controller::St7789 => {
                commands.write_raw(GATE_CONTROL, &[self.gate_control])?;
                commands.write_raw(VCOM, &[self.vcom])?;
                ST7789_TUNING
            }
            Controller::St7735 => ST7735_TUNING,
        };
        tuning
            .iter()
            .try_for_each(|(register, values)| commands.write_raw(*register, values))
    }
}
