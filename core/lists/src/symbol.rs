//! The alphabet of the packed array.
//!
//! A symbol is a letter, or `qu`, so one symbol is one Boggle tile. A `q` with no `u` after it has
//! two symbols, one either side of `qu`, so that words sort alike as symbols and as letters.

/// Five bits. Zero is no symbol, and none is below 4, so a set of them leaves room for marks.
pub type Symbol = u8;

/// The tiles of the largest board.
pub const MAX_SYMBOLS: usize = 25;

pub const SYMBOLS: core::ops::Range<Symbol> = A..32;

const A: Symbol = 4;
const EARLY_Q: Symbol = A + (b'q' - b'a');
pub const QU: Symbol = EARLY_Q + 1;
const LATE_Q: Symbol = QU + 1;

/// The symbol on the Boggle tile for a letter in `0..26`.
pub const fn of_tile(letter: u8) -> Symbol {
    let plain = A + letter;
    plain + (plain >= EARLY_Q) as u8 + (plain > EARLY_Q) as u8
}

/// The lower-case letters that a symbol stands for.
#[inline]
pub fn letters(symbol: Symbol) -> &'static [u8] {
    let start = usize::from(symbol - A);
    match symbol {
        QU => b"qu",
        _ => &b"abcdefghijklmnopqqqrstuvwxyz"[start..=start],
    }
}

/// A word as symbols.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spelling {
    /// Zero after the word's end, so one more than the longest word.
    pub symbols: [Symbol; MAX_SYMBOLS + 1],
    pub len: u8,
}

impl Spelling {
    /// `None` unless `word` is letters, in either case, that fit the largest board.
    #[inline]
    pub fn of(word: &str) -> Option<Self> {
        let mut spelling = Self::default();
        let mut rest = word.as_bytes();
        while let [byte, after @ ..] = rest {
            rest = after;
            let letter = byte.to_ascii_lowercase().wrapping_sub(b'a');
            if letter >= 26 || usize::from(spelling.len) == MAX_SYMBOLS {
                return None;
            }
            let mut symbol = of_tile(letter);
            if symbol == QU {
                match after.first().map(u8::to_ascii_lowercase) {
                    Some(b'u') => rest = &after[1..],
                    Some(b'v'..) => symbol = LATE_Q,
                    _ => symbol = EARLY_Q,
                }
            }
            spelling.symbols[usize::from(spelling.len)] = symbol;
            spelling.len += 1;
        }
        Some(spelling)
    }

    #[inline]
    pub fn as_slice(&self) -> &[Symbol] {
        &self.symbols[..usize::from(self.len)]
    }
}
