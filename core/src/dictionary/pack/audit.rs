//! Proves what the readers and solvers take for granted, so that their inner loops check nothing.
//!
//! It reads the array a word at a time, and walks the prefix index beside it. Every function here
//! gives `None` for a fault.

use core::task::Poll;

use crate::dictionary::layout::{DICE_BYTES, MAX_PLANTED, Marks, Piece, Row, TURN_BITS, header};
use crate::dictionary::number::value;
use crate::dictionary::symbol::{MAX_SYMBOLS, QU, SYMBOLS, Symbol};
use crate::dictionary::{Array, Dictionary, Entry, Index, ListSize, Node, Symbols, Word};

/// The bytes of the array, or the rings, in one slice: about a millisecond on the RP2040.
const SLICE: usize = 512;
/// Checking a four-letter word in the tables takes as long as reading this many bytes.
const ROW_BYTES: usize = 32;
/// The most words from one that is written in full to the next, which bounds a look-up and a run.
const MAX_BLOCK_WORDS: u32 = 256;

pub(super) struct Audit {
    /// The bounds of the table of rings that is being read, and how far that has got.
    rings: (usize, usize),
    offset: usize,
    /// The last word, and how much of it the next one starts from.
    word: [Symbol; MAX_SYMBOLS],
    len: usize,
    kept: usize,
    listed: usize,
    /// How many of the words so far each table of rings has: the lists', then the everyday one.
    rows: [usize; 4],
    blocks: usize,
    block_words: u32,
    /// The nodes along the last word, each with the followers that no word has had yet.
    trail: heapless::Vec<(Node, Symbols), { MAX_SYMBOLS + 1 }>,
}

/// A word as the array wrote it.
struct Written {
    offset: usize,
    /// The symbols that it has in common with the one before.
    shared: usize,
    /// A bit for each place in the word at which a piece starts.
    cuts: u32,
    marks: Marks,
}

impl Audit {
    pub(super) const fn new() -> Self {
        Self {
            rings: (header::RINGS, 0),
            offset: 0,
            word: [0; MAX_SYMBOLS],
            len: 0,
            kept: 0,
            listed: 0,
            rows: [0; 4],
            blocks: 0,
            block_words: MAX_BLOCK_WORDS,
            trail: heapless::Vec::new(),
        }
    }

    pub(super) fn step(&mut self, dictionary: &Dictionary<'_>) -> Option<Poll<()>> {
        if self.trail.is_empty() {
            check_header(dictionary)?;
            let root = dictionary.index().get(0)?;
            self.trail.push((root, root.followers())).ok()?;
        } else if self.rings.0 <= header::EVERYDAY_RINGS {
            self.check_rings(dictionary)?;
        } else if self.offset < dictionary.array.len() {
            self.check_words(dictionary)?;
        } else {
            let is_whole = self.kept == 0
                && self.listed == dictionary.len()
                && (0..4)
                    .all(|at| self.rows[at] == dictionary.section(header::RINGS + 2 * at).len())
                && self.blocks == dictionary.section(header::BLOCKS).len()
                && self.trail.iter().all(|&(_, unseen)| unseen == 0);
            return is_whole.then_some(Poll::Ready(()));
        }
        Some(Poll::Pending)
    }

    /// Rings must rise, and be made of letters.
    fn check_rings(&mut self, dictionary: &Dictionary<'_>) -> Option<()> {
        let (bounds, start) = self.rings;
        let rings = dictionary.section(bounds).get(start..)?;
        let mut least = 0;
        for &stored in rings.iter().take(SLICE + 1) {
            let letters = (value(stored) >> TURN_BITS).to_le_bytes();
            require(value(stored) >= least && letters.iter().all(|&letter| letter < 26))?;
            least = value(stored) + 1;
        }
        self.rings = match rings.len() > SLICE {
            true => (bounds, start + SLICE),
            false => (bounds + 2, 0),
        };
        Some(())
    }

    fn check_words(&mut self, dictionary: &Dictionary<'_>) -> Option<()> {
        let (array, index) = (dictionary.array(), dictionary.index());
        let blocks = dictionary.section(header::BLOCKS);
        let mut end = array.bytes.len().min(self.offset + SLICE);
        while self.offset < end {
            let kept = self.kept;
            let word = self.read_word(array)?;
            while self.trail.len() > word.shared + 1 {
                require(self.trail.pop()?.1 == 0)?;
            }
            let next_block = blocks.get(self.blocks).map(|&block| value(block) as usize);
            if next_block == Some(word.offset) {
                // The solver would take a word in full for the end of its leaf.
                require(kept == 0 && !self.trail.last()?.0.is_leaf())?;
                (self.blocks, self.block_words) = (self.blocks + 1, 0);
            } else {
                require(kept == word.shared)?;
            }
            self.block_words += 1;
            require(self.block_words <= MAX_BLOCK_WORDS)?;
            self.listed += usize::from(Entry::from_marks(word.marks).is_listed());
            if let Some(row) = self.row() {
                self.check_row(dictionary, row, Entry::from_marks(word.marks))?;
                end = end.saturating_sub(ROW_BYTES);
            }
            if self.trail.len() > word.shared {
                self.descend(index, &word)?;
            }
        }
        Some(())
    }

    /// The last word, if it has four letters.
    fn row(&self) -> Option<Row> {
        let word = (self.len <= 4).then(|| Word::from_symbols(&self.word[..self.len]))?;
        let letters = <[u8; 4]>::try_from(word.as_bytes()).ok()?;
        Some(Row::from_le_bytes(letters.map(|letter| letter - b'a')))
    }

    /// AcrossWords asks only its own tables and filters, so they must say what the array does.
    fn check_row(&mut self, dictionary: &Dictionary<'_>, row: Row, entry: Entry) -> Option<()> {
        for list in ListSize::ALL {
            let words = dictionary.four_letter_words_with_everyday(list);
            let [is_drawn, is_more] = words.holds(row);
            // A blocked word may keep its place or not.
            require(is_drawn == entry.is_in(list) || entry.is_blocked() && !is_drawn)?;
            require(!(is_drawn || is_more) || words.may_turn_to_word(row))?;
            self.rows[list as usize] += usize::from(is_drawn);
            if list == ListSize::Small {
                require(words.is_blocked(row) == entry.is_blocked())?;
                require(!is_more || entry.is_everyday())?;
                self.rows[3] += usize::from(is_more);
            }
        }
        Some(())
    }

    /// Reads pieces that only append, then one that ends a word, then those that only drop. The
    /// word must sort after the one before, and have three letters.
    fn read_word(&mut self, array: Array<'_>) -> Option<Written> {
        let (offset, old_len) = (self.offset, self.len);
        let (mut len, mut cuts, mut shared) = (self.kept, 0, None);
        let marks = loop {
            let piece = array.get(self.offset)?;
            self.offset += 1;
            self.kept = len.checked_add_signed(piece.growth())?;
            let mut symbols = Piece(piece.symbol_bits());
            cuts |= u32::from(symbols.0 != 0) << len;
            require(symbols.0 != 0 || piece.marks() != 0)?;
            while symbols.0 != 0 {
                let (symbol, place) = (symbols.first(), self.word.get_mut(len)?);
                if shared.is_none() && (len >= old_len || symbol != *place) {
                    require(len >= old_len || symbol > *place)?;
                    shared = Some(len);
                }
                require(symbol >= SYMBOLS.start)?;
                *place = symbol;
                len += 1;
                symbols.0 >>= Piece::SYMBOL_BITS;
            }
            match piece.marks() {
                0 => require(self.kept == len)?,
                marks => break marks,
            }
        };
        require(self.kept <= len && (len >= 3 || len == 2 && self.word[..2].contains(&QU)))?;
        let only_drops = |piece: &Piece| piece.symbol_bits() == 0 && piece.marks() == 0;
        while let Some(piece) = array.get(self.offset).filter(only_drops) {
            require(piece.growth() < 0)?;
            self.kept = self.kept.checked_add_signed(piece.growth())?;
            self.offset += 1;
        }
        self.len = len;
        Some(Written {
            offset,
            shared: shared?,
            cuts,
            marks,
        })
    }

    /// Follows the index from where the word parts from the one before, to its end or to a leaf.
    fn descend(&mut self, index: Index<'_>, word: &Written) -> Option<()> {
        for (depth, &symbol) in self.word[..self.len].iter().enumerate().skip(word.shared) {
            let (node, unseen) = self.trail.last_mut()?;
            let (node, before) = (*node, *unseen);
            require(before & before.wrapping_neg() == 1 << symbol)?;
            *unseen ^= 1 << symbol;
            if node.is_leaf() {
                let link = word.offset + (word.cuts % (1 << depth)).count_ones() as usize;
                let is_linked = word.cuts >> depth & 1 != 0 && node.offset() == link;
                return require(before != node.followers() || is_linked);
            }
            let child = index.get(node.place_of_child(before))?;
            require(child.marks() == if depth + 1 == self.len { word.marks } else { 0 })?;
            self.trail.push((child, child.followers())).ok()?;
        }
        Some(())
    }
}

/// Every section must lie in the tables, and the small ones must make sense.
fn check_header(dictionary: &Dictionary<'_>) -> Option<()> {
    let bounds = dictionary.tables.get(header::BLOCKS..header::LEN)?;
    for &[start, end] in bounds.as_chunks().0 {
        dictionary
            .tables
            .get(value(start) as usize..value(end) as usize)?;
    }
    let dice = dictionary.dice();
    require(dice.is_empty() || dice.len() >= DICE_BYTES)?;
    require(dice.iter().take(DICE_BYTES).all(u8::is_ascii_uppercase))?;
    require(dictionary.planted_words() <= MAX_PLANTED && !dictionary.array.is_empty())?;
    require(dictionary.alphabet().is_sound())
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}
