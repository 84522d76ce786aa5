//! Chooses what the 256 values of a byte stand for, and writes words with them.
//!
//! Each single edit has a piece, so any word can be written. The other pieces are learnt as in
//! byte-pair encoding: write a sample, join the pieces that most often meet, and go round again.

use core::cmp::Reverse;

use crate::layout::{MARKS, Marks, Piece};
use crate::symbol::{MAX_SYMBOLS, SYMBOLS, Symbol};

const PIECES: usize = 256;
const ROUNDS: usize = 12;
/// New pieces tried in a round.
const JOINS: usize = 40;

/// A symbol to append, `END` plus the marks of a word that ends, or `DROP`.
type Edit = u8;
const END: Edit = 32;
const DROP: Edit = END + MARKS as u8 + 1;
const EDIT_KINDS: usize = 128;

/// A word's symbols, its end, and a drop for each symbol.
const MAX_EDITS: usize = 2 * MAX_SYMBOLS + 1;

/// Symbols, then perhaps an end, then drops.
#[derive(Clone, Copy)]
pub struct Edits {
    edits: [Edit; MAX_EDITS],
    len: usize,
}

impl Edits {
    pub fn new(symbols: &[Symbol], marks: Marks, dropped: usize) -> Self {
        let mut edits = [DROP; MAX_EDITS];
        let mut len = symbols.len();
        edits[..len].copy_from_slice(symbols);
        if marks != 0 {
            edits[len] = END + marks;
            len += 1;
        }
        len += dropped;
        Self { edits, len }
    }

    fn of(piece: Piece) -> Self {
        let symbols: Vec<Symbol> = piece.symbols().collect();
        let dropped = symbols.len().wrapping_add_signed(-piece.growth());
        Self::new(&symbols, piece.marks(), dropped)
    }

    fn as_slice(&self) -> &[Edit] {
        &self.edits[..self.len]
    }
}

pub struct Vocabulary {
    pieces: Vec<Piece>,
    /// The pieces as a tree of edits, with the root first.
    tree: Vec<Branch>,
}

#[derive(Clone)]
struct Branch {
    /// Zero where no piece goes on with that edit.
    next: [u16; EDIT_KINDS],
    byte: Option<u8>,
}

impl Branch {
    const BARE: Self = Self {
        next: [0; EDIT_KINDS],
        byte: None,
    };
}

impl Vocabulary {
    /// `marks` has each set of marks that some word has, once.
    pub fn learn(sample: &[Edits], marks: impl Iterator<Item = Marks>) -> Self {
        let singles: Vec<Piece> = single_edits(marks).collect();
        let mut vocabulary = Self::of(singles.clone());
        let mut bytes = Vec::new();
        for _ in 0..ROUNDS {
            let mut uses = [0; PIECES];
            let mut meetings = Vec::new();
            for edits in sample {
                bytes.clear();
                vocabulary.write(edits, &mut bytes);
                bytes.iter().for_each(|&byte| uses[usize::from(byte)] += 1);
                let piece = |byte: u8| vocabulary.pieces[usize::from(byte)];
                let pairs = bytes.windows(2);
                meetings.extend(pairs.filter_map(|pair| joined(piece(pair[0]), piece(pair[1]))));
            }

            // A piece saves about a byte each time that it is used, or would be.
            meetings.sort_unstable();
            let same = meetings.chunk_by(|a, b| a == b);
            let mut worth: Vec<_> = same.map(|same| (Reverse(same.len()), same[0])).collect();
            worth.sort_unstable();
            worth.truncate(JOINS);
            let learnt = vocabulary.pieces.iter().zip(uses).skip(singles.len());
            worth.extend(learnt.map(|(&piece, uses)| (Reverse(uses), piece)));
            worth.sort_unstable();

            let best = worth.into_iter().map(|(_, piece)| piece);
            vocabulary = Self::of(singles.iter().copied().chain(best).take(PIECES).collect());
        }
        vocabulary
    }

    fn of(pieces: Vec<Piece>) -> Self {
        let mut tree = vec![Branch::BARE];
        for (&piece, byte) in pieces.iter().zip(0..=u8::MAX) {
            let mut branch = 0;
            for &edit in Edits::of(piece).as_slice() {
                if tree[branch].next[usize::from(edit)] == 0 {
                    tree[branch].next[usize::from(edit)] = tree.len() as u16;
                    tree.push(Branch::BARE);
                }
                branch = tree[branch].next[usize::from(edit)].into();
            }
            tree[branch].byte = Some(byte);
        }
        Self { pieces, tree }
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Appends the bytes for `edits`, taking the longest piece at each step.
    pub fn write(&self, edits: &Edits, bytes: &mut Vec<u8>) {
        let mut rest = edits.as_slice();
        while !rest.is_empty() {
            let mut longest = (0, 0);
            let mut branch = &self.tree[0];
            for (&edit, len) in rest.iter().zip(1..) {
                match branch.next[usize::from(edit) % EDIT_KINDS] {
                    0 => break,
                    next => branch = &self.tree[usize::from(next)],
                }
                longest = branch.byte.map_or(longest, |byte| (byte, len));
            }
            let (byte, len) = longest;
            assert!(len > 0, "each single edit has a piece");
            bytes.push(byte);
            rest = &rest[len..];
        }
    }
}

fn single_edits(marks: impl Iterator<Item = Marks>) -> impl Iterator<Item = Piece> {
    let grow = |growth: i32| (growth << Piece::GROWTH_SHIFT) as u32;
    let symbols = SYMBOLS.map(move |symbol| u32::from(symbol) | grow(1));
    let ends = marks.map(|marks| u32::from(marks) << Piece::MARKS_SHIFT);
    symbols.chain(ends).chain([grow(-1)]).map(Piece)
}

/// One piece that does what two neighbours in a word do, if their symbols fit.
fn joined(first: Piece, second: Piece) -> Option<Piece> {
    let symbols = |piece: Piece| piece.0 % (1 << Piece::MARKS_SHIFT);
    let shift = first.symbols().count() as u32 * Piece::SYMBOL_BITS;
    let moved = u64::from(symbols(second)) << shift;
    // Only one of the two ends the word, so adding them merges the marks and sums the growth.
    let rest = first.0.wrapping_add(second.0 - symbols(second));
    (moved >> Piece::MARKS_SHIFT == 0).then_some(Piece(rest | moved as u32))
}
