//! What ended a run, small enough to outlive a reset, and the message about it.

use core::fmt::{self, Write};

use embedded_graphics::{
    mono_font::{
        MonoTextStyle,
        ascii::{FONT_6X10, FONT_10X20},
    },
    pixelcolor::Rgb565,
    prelude::*,
    text::{Alignment, Text},
};

/// The top half of a note's first word. Another program's leftovers are unlikely to match.
const HANG: u16 = 0xc4a1;
const FAULT: u16 = 0xc4a2;
const PANIC: u16 = 0xc4a3;

const PLACE_BYTES: usize = 12;
/// The message's longest line.
const LINE_CHARS: u32 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Hang,
    Fault {
        address: u32,
    },
    /// `place` is the end of the file's path, without `.rs`, padded with spaces.
    Panic {
        place: [u8; PLACE_BYTES],
        line: u16,
    },
}

impl Crash {
    pub fn panic(file: &str, line: u32) -> Self {
        let path = file.strip_suffix(".rs").unwrap_or(file).as_bytes();
        let end = &path[path.len().saturating_sub(PLACE_BYTES)..];
        let mut place = [b' '; PLACE_BYTES];
        place[..end.len()].copy_from_slice(end);
        Self::Panic {
            place,
            line: line as u16,
        }
    }

    pub fn to_words(self) -> [u32; 4] {
        let tag = |kind: u16| u32::from(kind) << 16;
        match self {
            Self::Hang => [tag(HANG), 0, 0, 0],
            Self::Fault { address } => [tag(FAULT), address, 0, 0],
            Self::Panic { place, line } => {
                let word = |index: usize| u32::from_le_bytes(place.as_chunks().0[index]);
                [tag(PANIC) | u32::from(line), word(0), word(1), word(2)]
            }
        }
    }

    pub fn from_words([first, rest @ ..]: [u32; 4]) -> Option<Self> {
        match (first >> 16) as u16 {
            HANG => Some(Self::Hang),
            FAULT => Some(Self::Fault { address: rest[0] }),
            PANIC => Some(Self::Panic {
                place: rest.map(u32::to_le_bytes).as_flattened().try_into().ok()?,
                line: first as u16,
            }),
            _ => None,
        }
    }

    /// Fills the screen with the message. It uses nothing of the app, which may be at fault.
    pub fn draw<D: DrawTarget<Color: From<Rgb565>>>(self, screen: &mut D) -> Result<(), D::Error> {
        let mut message = heapless::String::<80>::new();
        write!(message, "Something went wrong.\nStarting again.\n\n{self}")
            .expect("the message is short");
        let bounds = screen.bounding_box();
        let is_wide = bounds.size.width >= LINE_CHARS * FONT_10X20.character_size.width;
        let font = if is_wide { &FONT_10X20 } else { &FONT_6X10 };
        let style = MonoTextStyle::new(font, Rgb565::WHITE.into());
        let position = bounds.center() - font.character_size.y_axis();
        screen.clear(Rgb565::BLACK.into())?;
        Text::with_alignment(&message, position, style, Alignment::Center).draw(screen)?;
        Ok(())
    }
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hang => f.write_str("watchdog"),
            Self::Fault { address } => write!(f, "fault at {address:08x}"),
            Self::Panic { place, line } => {
                let place = str::from_utf8(place).unwrap_or("?");
                write!(f, "{}.rs:{line}", place.trim_end())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;
    use std::string::ToString;

    use super::*;

    #[test]
    fn each_kind_of_crash_comes_back_from_its_words() {
        for (crash, text) in [
            (Crash::Hang, "watchdog"),
            (
                Crash::Fault {
                    address: 0x1000_2a4c,
                },
                "fault at 10002a4c",
            ),
            (
                Crash::panic("core/src/boggle/round.rs", 120),
                "boggle/round.rs:120",
            ),
            (Crash::panic("lib.rs", 7), "lib.rs:7"),
            (Crash::panic("ééééééx.rs", 7), "?.rs:7"),
        ] {
            assert_eq!(Crash::from_words(crash.to_words()), Some(crash));
            assert_eq!(crash.to_string(), text);
        }
    }

    #[test]
    fn a_power_on_leaves_no_note() {
        assert_eq!(Crash::from_words([0; 4]), None);
    }
}
