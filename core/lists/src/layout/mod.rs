//! What the packer and the readers agree on; `docs/internals/pack-format.md` has the whole picture. Packs
//! hold all of this, so none of it may change.
//!
//! A packed dictionary is the sorted *array*, which is bytes, and its *tables*, which are `u32`s.

pub mod definitions;

use crate::symbol::Symbol;

/// The lists' files, smallest first.
pub const LIST_FILES: [&str; 3] = [
    "smallDictionary.txt",
    "mediumDictionary.txt",
    "largeDictionary.txt",
];

/// Six bits: one for each list that holds a word, smallest first, then blocked, extra and everyday.
/// A stored word has at least one, so zero means that no word ends here.
pub type Marks = u8;
/// The small and medium lists.
pub const COMMON: Marks = 0b11;
pub const BLOCKED: Marks = 0b1000;
pub const EXTRA: Marks = 0b1_0000;
pub const EVERYDAY: Marks = 0b10_0000;
pub const MARKS: u32 = 0b11_1111;

/// Where things stand in the tables. Sections follow the header.
pub mod header {
    /// A [`Piece`](super::Piece) for each value of a byte.
    pub const PIECES: usize = 0;
    /// The count of words in any list.
    pub const WORD_COUNT: usize = PIECES + 256;
    /// For each list, its count of four-letter words.
    pub const FOUR_LETTER_COUNTS: usize = WORD_COUNT + 1;
    /// How many times a roll draws a word to lay on the board.
    pub const PLANTED: usize = FOUR_LETTER_COUNTS + 3;
    /// The start and end of the offsets of the words that are written in full.
    pub const BLOCKS: usize = PLANTED + 1;
    /// The start and end of the prefix index.
    pub const INDEX: usize = BLOCKS + 2;
    /// For each list, the start and end of its sorted rings.
    pub const RINGS: usize = INDEX + 2;
    /// The start and end of the everyday words' sorted rings.
    pub const EVERYDAY_RINGS: usize = RINGS + 6;
    /// For each list, the start and end of its filter of rings.
    pub const FILTERS: usize = EVERYDAY_RINGS + 2;
    /// The start and end of the blocked four-letter words, as sorted rows.
    pub const BLOCKED_ROWS: usize = FILTERS + 6;
    /// The start and end of the alphabet's bytes. English needs none.
    pub const ALPHABET: usize = BLOCKED_ROWS + 2;
    /// The start and end of the dice's bytes. The classic dice need none.
    pub const DICE: usize = ALPHABET + 2;
    pub const LEN: usize = DICE + 2;
}

pub const FACES: usize = 6;
/// A capital for each face of the 4×4 dice, then of the 5×5 ones.
pub const DICE_BYTES: usize = (16 + 25) * FACES;
/// Keeps a roll to a few milliseconds on a chip.
pub const MAX_PLANTED: u32 = 32;

/// What one byte of the array does to the word being read: it appends up to four symbols, then
/// may end a word, then may drop symbols that the next word does not share.
///
/// ```text
/// 31      26 25   20 19    15 14    10 9      5 4      0
/// | growth  | marks | fourth | third  | second | first  |
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(pub u32);

impl Piece {
    pub const SYMBOL_BITS: u32 = 5;
    pub const MARKS_SHIFT: u32 = 20;
    pub const GROWTH_SHIFT: u32 = 26;

    /// Zero if the piece appends nothing.
    pub const fn first(self) -> Symbol {
        self.0 as u8 % (1 << Self::SYMBOL_BITS)
    }

    /// The piece's symbols alone, first lowest.
    pub const fn symbol_bits(self) -> u32 {
        self.0 % (1 << Self::MARKS_SHIFT)
    }

    #[inline]
    pub fn symbols(self) -> impl Iterator<Item = Symbol> {
        let mut rest = self.symbol_bits();
        core::iter::from_fn(move || {
            let symbol = (rest != 0).then_some(Self(rest).first());
            rest >>= Self::SYMBOL_BITS;
            symbol
        })
    }

    pub const fn marks(self) -> Marks {
        (self.0 >> Self::MARKS_SHIFT & MARKS) as u8
    }

    /// Symbols appended less symbols dropped, which is all it takes to skip the piece.
    pub const fn growth(self) -> isize {
        (self.0 as i32 >> Self::GROWTH_SHIFT) as isize
    }
}

/// A node of the prefix index is two numbers. The first is the set of symbols that follow the
/// prefix. The second is the place of its first child, or else this bit and the offset in the array
/// of a piece that starts with its first follower.
pub const LEAF: u32 = 1 << 31;
/// The marks that a node keeps below its set of symbols. The others are just below [`LEAF`].
pub const LOW_MARKS: u32 = 0b1111;
pub const HIGH_MARKS: u32 = MARKS & !LOW_MARKS;
pub const HIGH_MARKS_SHIFT: u32 = 25;
/// The bits that are left for a node's place or offset.
pub const LINK: u32 = !(LEAF | HIGH_MARKS << HIGH_MARKS_SHIFT);

/// Four letters in `0..26`, a byte each, the first lowest: turning a row is one instruction.
pub type Row = u32;

pub const fn turned_right(row: Row, distance: u32) -> Row {
    row.rotate_left(8 * distance)
}

/// What a row has in common with all its turns: the least of them.
#[inline]
pub fn ring(row: Row) -> Row {
    let half = row.min(turned_right(row, 2));
    half.min(turned_right(row, 1)).min(turned_right(row, 3))
}

/// A list's rings are stored shifted by this, above the turn that makes each its word.
pub const TURN_BITS: u32 = 2;

/// A word as a table of rings holds it.
pub fn stored(word: Row) -> u32 {
    let turn = (0..4).find(|&turn| turned_right(ring(word), turn) == word);
    ring(word) << TURN_BITS | turn.unwrap_or(0)
}

/// The index and bit that stand for a ring in a filter of `len` numbers, a power of two.
#[inline]
pub const fn filter_place(ring: Row, len: usize) -> (usize, u32) {
    let hash = ring.wrapping_mul(0x9e37_79b1);
    let hash = hash ^ hash >> 17;
    (hash as usize & len.wrapping_sub(1), 1 << (hash >> 27))
}
