//! Reads the sorted array: in order, or by binary search.

use core::cmp::Ordering;

use super::layout::{Marks, Piece};
use super::number::{Number, value};
use super::symbol::Spelling;

/// Every word in order, each written as what it changes in the one before.
#[derive(Clone, Copy)]
pub(crate) struct Array<'d> {
    pub(super) bytes: &'d [u8],
    pub(super) pieces: &'d [Number; 256],
}

impl<'d> Array<'d> {
    pub(crate) fn piece_at(&self, offset: usize) -> Piece {
        Piece(value(self.pieces[usize::from(self.bytes[offset])]))
    }

    pub(super) fn get(&self, offset: usize) -> Option<Piece> {
        (offset < self.bytes.len()).then(|| self.piece_at(offset))
    }

    fn pieces_from(self, offset: usize) -> impl Iterator<Item = Piece> + use<'d> {
        let bytes = self.bytes[offset..].iter();
        bytes.map(move |&byte| Piece(value(self.pieces[usize::from(byte)])))
    }

    /// The marks of a word, or zero. `blocks` has the offsets of the words written in full.
    pub(super) fn search(self, blocks: &[Number], word: &Spelling) -> Marks {
        let block = self.block_of(blocks, word);
        block.map_or(0, |offset| self.scan(offset, word))
    }

    /// The offset of the last word written in full that does not sort after `word`.
    pub(super) fn block_of(self, blocks: &[Number], word: &Spelling) -> Option<usize> {
        last_block(blocks, |offset| self.compare(offset, word).is_le())
    }

    /// The word whose last piece is at `offset`.
    pub(super) fn ending_at(self, blocks: &[Number], offset: usize) -> Option<Spelling> {
        let mut entries = self.entries_from(last_block(blocks, |block| block <= offset)?);
        while entries.offset <= offset {
            entries.advance()?;
        }
        Some(entries.word)
    }

    /// How the word written in full at `offset` sorts against `word`.
    fn compare(self, offset: usize, word: &Spelling) -> Ordering {
        let mut matched = 0;
        for piece in self.pieces_from(offset) {
            for symbol in piece.symbols() {
                match symbol.cmp(&word.symbols[matched]) {
                    Ordering::Equal => matched += 1,
                    order => return order,
                }
            }
            if piece.marks() != 0 {
                break;
            }
        }
        matched.cmp(&word.len.into())
    }

    /// Reads on from a word written in full until it meets or passes `word`.
    fn scan(self, offset: usize, word: &Spelling) -> Marks {
        let mut len = 0;
        let mut matched = 0;
        for piece in self.pieces_from(offset) {
            'compare: {
                match len.cmp(&matched) {
                    Ordering::Less => return 0,
                    Ordering::Greater => break 'compare,
                    Ordering::Equal => {}
                }
                for symbol in piece.symbols() {
                    match symbol.cmp(&word.symbols[matched]) {
                        Ordering::Less => break 'compare,
                        Ordering::Equal => matched += 1,
                        Ordering::Greater => return 0,
                    }
                }
                if matched == usize::from(word.len) && piece.marks() != 0 {
                    return piece.marks();
                }
            }
            len = len.wrapping_add_signed(piece.growth());
        }
        0
    }

    /// The words from one that is written in full.
    pub(super) fn entries_from(self, offset: usize) -> Entries<'d> {
        Entries {
            array: self,
            offset,
            word: Spelling::default(),
            kept: 0,
        }
    }
}

fn last_block(blocks: &[Number], is_early: impl Fn(usize) -> bool) -> Option<usize> {
    let after = blocks.partition_point(|&block| is_early(value(block) as usize));
    Some(value(blocks[after.checked_sub(1)?]) as usize)
}

/// A place in the array, from which it reads words in order.
#[derive(Clone)]
pub(super) struct Entries<'d> {
    array: Array<'d>,
    pub(super) offset: usize,
    /// The last word read. Its symbols are not cleared after its end.
    word: Spelling,
    kept: u8,
}

impl Entries<'_> {
    fn advance(&mut self) -> Option<Marks> {
        loop {
            let piece = self.array.get(self.offset)?;
            self.offset += 1;
            self.word.len = self.kept;
            self.kept = self.kept.wrapping_add_signed(piece.growth() as i8);
            for symbol in piece.symbols() {
                self.word.symbols[usize::from(self.word.len)] = symbol;
                self.word.len += 1;
            }
            if piece.marks() != 0 {
                return Some(piece.marks());
            }
        }
    }
}

impl Iterator for Entries<'_> {
    type Item = (Spelling, Marks);

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().map(|marks| (self.word, marks))
    }
}
