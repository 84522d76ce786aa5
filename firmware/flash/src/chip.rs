//! The processors, and what follows from each.

use crate::{SAVES_BYTES, SECTOR_BYTES};

/// A handheld's processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chip {
    /// As on the Pico.
    Rp2040,
    /// As on the Pico 2: the RP2350A, on its Arm cores.
    Rp2350,
}

impl Chip {
    /// Both.
    pub const ALL: &[Self] = &[Self::Rp2040, Self::Rp2350];

    /// What rustc calls it.
    pub const fn target(self) -> &'static str {
        match self {
            Self::Rp2040 => "thumbv6m-none-eabi",
            Self::Rp2350 => "thumbv8m.main-none-eabihf",
        }
    }

    /// All of its RAM.
    pub const fn ram_bytes(self) -> usize {
        match self {
            Self::Rp2040 => 264 * 1024,
            Self::Rp2350 => 520 * 1024,
        }
    }

    /// Where the saves begin in a flash of this size.
    ///
    /// They run to its end, or on an RP2350 to its last sector, which other UF2 files write to in
    /// order to get round erratum E10.
    pub const fn saves_offset(self, flash_bytes: usize) -> usize {
        match self {
            Self::Rp2040 => flash_bytes - SAVES_BYTES,
            Self::Rp2350 => flash_bytes - SAVES_BYTES - SECTOR_BYTES,
        }
    }

    /// The UF2 family by which its boot ROM knows a program as its own.
    pub(crate) const fn program_family(self) -> u32 {
        match self {
            Self::Rp2040 => 0xe48b_ff56,
            Self::Rp2350 => 0xe48b_ff59,
        }
    }

    /// The family of bytes that it is to write where their addresses say.
    pub(crate) const fn data_family(self) -> u32 {
        match self {
            Self::Rp2040 => self.program_family(),
            Self::Rp2350 => 0xe48b_ff57,
        }
    }
}
