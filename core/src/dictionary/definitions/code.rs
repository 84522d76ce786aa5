//! Reads a canonical Huffman code whose symbols stand for strings. The bytes may be anything.

use crate::dictionary::layout::definitions::{
    GROUP_STRINGS, LONG_STRING, MAX_CODE_BITS, MAX_LEN, MAX_TOKENS,
};

pub(super) type Bytes = heapless::Vec<u8, MAX_LEN>;

/// Takes a section from the front of `bytes`.
pub(super) fn take_section<'d>(bytes: &mut &'d [u8]) -> Option<&'d [u8]> {
    let len = take_number(bytes)?;
    bytes.split_off(..usize::try_from(len).ok()?)
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let (number, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(*number))
}

/// What is left of `bytes` from an offset as it is stored.
pub(super) fn from_offset(bytes: &[u8], offset: [u8; 4]) -> Option<&[u8]> {
    bytes.get(usize::try_from(u32::from_le_bytes(offset)).ok()?..)
}

/// Bytes read a bit at a time, the highest first.
pub(super) struct Bits<'d> {
    bytes: &'d [u8],
    current: u8,
    left: u8,
}

impl<'d> Bits<'d> {
    pub(super) fn new(bytes: &'d [u8]) -> Self {
        Self {
            bytes,
            current: 0,
            left: 0,
        }
    }

    fn bit(&mut self) -> Option<u32> {
        if self.left == 0 {
            self.current = *self.bytes.split_off_first()?;
            self.left = 8;
        }
        self.left -= 1;
        Some(u32::from(self.current >> self.left & 1))
    }

    pub(super) fn number(&mut self, bits: u32) -> Option<u32> {
        (0..bits).try_fold(0, |number, _| Some(number << 1 | self.bit()?))
    }
}

/// Symbols are numbered in the order of their codes, shortest first.
pub(super) struct Code<'d> {
    /// The symbol that ends a run of them.
    end: u32,
    /// How many codes there are of one bit, of two, and so on.
    counts: &'d [[u8; 4]],
    groups: &'d [[u8; 4]],
    strings: &'d [u8],
}

impl<'d> Code<'d> {
    /// Takes a code from the front of `bytes`.
    pub(super) fn take(bytes: &mut &'d [u8]) -> Option<Self> {
        Some(Self {
            end: take_number(bytes)?,
            counts: take_section(bytes)?.as_chunks().0,
            groups: take_section(bytes)?.as_chunks().0,
            strings: take_section(bytes)?,
        })
    }

    /// The next symbol of a run. `None` at its end, or if the bits are no code.
    fn symbol(&self, bits: &mut Bits<'_>) -> Option<u32> {
        // `place` counts from the first code of the current length, whose symbol is `first`.
        let (mut first, mut place) = (0_u32, 0_u32);
        for &count in self.counts.iter().take(MAX_CODE_BITS) {
            let count = u32::from_le_bytes(count);
            place = place << 1 | bits.bit()?;
            if place < count {
                return Some(first.wrapping_add(place)).filter(|&symbol| symbol != self.end);
            }
            place -= count;
            first = first.wrapping_add(count);
        }
        None
    }

    /// The symbols of a run, as far as a record or a word can have them.
    pub(super) fn run(&self, bits: &mut Bits<'_>) -> impl Iterator<Item = u32> {
        core::iter::from_fn(|| self.symbol(bits)).take(MAX_TOKENS + 1)
    }

    /// Appends the string that `symbol` stands for.
    pub(super) fn spell(&self, symbol: u32, text: &mut Bytes) -> Option<()> {
        let (symbol, start) = (usize::try_from(symbol).ok()?, text.len());
        let mut rest = from_offset(self.strings, *self.groups.get(symbol / GROUP_STRINGS)?)?;
        for _ in 0..=symbol % GROUP_STRINGS {
            let head = usize::from(*rest.split_off_first()?);
            let len = match head & 0xf {
                LONG_STRING => usize::from(*rest.split_off_first()?),
                len => len,
            };
            text.truncate(start + (head >> 4));
            text.extend_from_slice(rest.split_off(..len)?).ok()?;
        }
        Some(())
    }
}
