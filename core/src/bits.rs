//! A small set of numbers.

/// A set of numbers below `32 * WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bits<const WORDS: usize>([u32; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn set(&mut self, index: usize, is_in: bool) {
        let word = &mut self.0[index / 32];
        *word = *word & !(1 << (index % 32)) | u32::from(is_in) << (index % 32);
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 32] & 1 << (index % 32) != 0
    }
}

/// FNV-1a.
pub(crate) fn hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811C_9DC5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}
