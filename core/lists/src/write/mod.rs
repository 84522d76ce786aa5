//! Writes the sorted array with its tables, and the definitions.

mod code;
pub mod definitions;
mod four_letter;
mod index;
mod union;
mod vocabulary;

pub use self::index::ENGLISH_FACES;
use self::index::Index;
use self::union::Union;
use self::vocabulary::{Edits, Vocabulary};
use crate::layout::{BLOCKED, LINK, header};
use crate::list::WordList;

/// The fewest words from one that is written in full to the next. A look-up reads half as many.
const BLOCK_WORDS: usize = 64;

/// The pieces are chosen on about this many words. More would save under one byte in a hundred.
const SAMPLE_WORDS: usize = 6000;

/// The two parts of a packed dictionary.
#[derive(Clone)]
pub struct Packed {
    pub array: Vec<u8>,
    /// Little-endian.
    pub tables: Vec<u32>,
}

impl Packed {
    /// Adds a section, with zeros to fill its last number.
    pub fn add_bytes(&mut self, bounds: usize, bytes: &[u8]) {
        let number = |chunk: &[u8]| core::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0));
        let section = Vec::from_iter(bytes.chunks(4).map(number).map(u32::from_ne_bytes));
        add_section(&mut self.tables, bounds, &section);
        for bound in &mut self.tables[bounds..bounds + 2] {
            *bound = bound.to_le();
        }
    }
}

/// What a dictionary is made of.
pub(crate) struct Sources<'a> {
    pub lists: [&'a WordList; 3],
    pub extra: Option<&'a WordList>,
    /// With none, the common words stand in.
    pub everyday: Option<&'a WordList>,
    pub blocked: &'a WordList,
    /// Blocked words that keep their places among those that AcrossWords draws from.
    pub placeholders: &'a WordList,
    /// How many faces of the 4×4 dice show each letter, which says where boards most often lead.
    pub faces: &'a [u8; 26],
}

pub(crate) fn pack(sources: &Sources<'_>) -> Packed {
    let mut union = Union::merge(sources);
    let mut index = Index::over(&union, sources.faces);
    let block_starts = start_blocks(&mut union, &index);
    for leaf in &index.leaves {
        if let Some(word) = leaf.first_longer_word(&union) {
            union.cut(word, leaf.len);
        }
    }

    let stride = union.len() / SAMPLE_WORDS + 1;
    let sample = (0..union.len()).step_by(stride);
    let sample: Vec<_> = sample.flat_map(|word| edits(&union, word)).collect();
    let vocabulary = Vocabulary::learn(&sample, union.marks_in_use());

    let mut array = Vec::new();
    let mut blocks = Vec::new();
    let mut links = index
        .leaves
        .iter()
        .filter_map(|leaf| Some((leaf.first_longer_word(&union)?, leaf.node)))
        .peekable();
    for word in 0..union.len() {
        if block_starts.get(blocks.len()) == Some(&word) {
            blocks.push(position(array.len()));
        }
        let [prefix, rest] = edits(&union, word);
        if let Some((_, node)) = links.next_if(|&(linked, _)| linked == word) {
            vocabulary.write(&prefix, &mut array);
            index.nodes[node][1] |= position(array.len());
        }
        vocabulary.write(&rest, &mut array);
    }

    let mut tables = vec![0; header::LEN];
    for (place, piece) in tables[header::PIECES..].iter_mut().zip(vocabulary.pieces()) {
        *place = piece.0;
    }
    let listed = (0..union.len()).filter(|&word| union.marks(word) != BLOCKED);
    tables[header::WORD_COUNT] = position(listed.count());
    add_section(&mut tables, header::BLOCKS, &blocks);
    add_section(&mut tables, header::INDEX, index.nodes.as_flattened());
    four_letter::add_tables(&mut tables, &union.four_letter_words, sources);
    let tables = tables.into_iter().map(u32::to_le).collect();
    Packed { array, tables }
}

/// Picks the words to write in full. Each is a leaf's first, so the solver never meets one.
fn start_blocks(union: &mut Union, index: &Index) -> Vec<usize> {
    let mut starts = vec![0];
    let mut earliest = BLOCK_WORDS;
    for first_word in index.leaves.iter().map(|leaf| leaf.words.start) {
        if first_word >= earliest {
            union.share_nothing(first_word);
            starts.push(first_word);
            earliest = first_word + BLOCK_WORDS;
        }
    }
    starts
}

/// What the array says for a word, in two parts: the index may link to the start of the second, so
/// no piece may straddle them.
fn edits(union: &Union, word: usize) -> [Edits; 2] {
    let symbols = union.symbols(word);
    let shared = union.shared(word);
    let cut = union.cut_of(word).max(shared);
    let dropped = symbols.len() - union.shared(word + 1);
    [
        Edits::new(&symbols[shared..cut], 0, 0),
        Edits::new(&symbols[cut..], union.marks(word), dropped),
    ]
}

fn add_section(tables: &mut Vec<u32>, bounds: usize, section: &[u32]) {
    tables[bounds] = position(tables.len());
    tables.extend_from_slice(section);
    tables[bounds + 1] = position(tables.len());
}

/// A count or offset as the tables hold it, with bits to spare.
fn position(value: usize) -> u32 {
    assert!(
        value <= LINK as usize,
        "lists within their size limit pack into 512 MiB"
    );
    value as u32
}
