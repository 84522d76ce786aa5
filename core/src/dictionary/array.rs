//! Reads the sorted array: in order, or by binary search.

use core::cmp::Ordering;

use super::layout::{Marks, Piece};
use super::symbol::Spelling;

/// Every word in order, each written as what it changes in the one before.
#[derive(Clone, Copy)]
pub(crate) struct Array<'d> {
    pub(super) bytes: &'d [u8],
    pub(super) pieces: &'d [u32; 256],
}

impl<'d> Array<'d> {
    pub(crate) fn piece_at(&self, offset: usize) -> Piece {
        Piece(self.pieces[usize::from(self.bytes[offset])])
    }

    fn pieces_from(self, offset: usize) -> impl Iterator<Item = Piece> + use<'d> {
        let bytes = self.bytes[offset..].iter();
        bytes.map(move |&byte| Piece(self.pieces[usize::from(byte)]))
    }

    /// The marks of a word, or zero. `blocks` has the offsets of the words written in full.
    pub(super) fn search(self, blocks: &[u32], word: &Spelling) -> Marks {
        let after = blocks.partition_point(|&block| self.compare(block as usize, word).is_le());
        match after.checked_sub(1) {
            Some(block) => self.scan(blocks[block] as usize, word),
            None => 0,
        }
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

    pub(super) fn entries(self) -> impl Iterator<Item = (Spelling, Marks)> + use<'d> {
        let mut shared = Spelling::default();
        self.pieces_from(0).filter_map(move |piece| {
            let next_len = shared.len.wrapping_add_signed(piece.growth() as i8);
            for symbol in piece.symbols() {
                shared.symbols[usize::from(shared.len)] = symbol;
                shared.len += 1;
            }
            let entry = (piece.marks() != 0).then_some((shared, piece.marks()));
            shared.len = next_len;
            entry
        })
    }
}
