//! Builds the prefix index.

use core::ops::Range;

use super::position;
use super::union::Union;
use crate::layout::{HIGH_MARKS, HIGH_MARKS_SHIFT, LEAF, LOW_MARKS};
use crate::symbol::{self, Symbol};

/// No leaf has more words than this, which bounds a slice of the solver and a look-up.
const MAX_LEAF_WORDS: usize = 128;

/// The words of reading that a node must save on an average board. Less is faster and larger.
const WORDS_SAVED_PER_NODE: f32 = 0.03;

/// How many of the 96 faces of the classic 4×4 dice show each letter.
pub const ENGLISH_FACES: [u8; 26] = [
    8, 3, 3, 4, 10, 2, 3, 3, 7, 1, 2, 5, 3, 5, 6, 3, 1, 4, 5, 5, 4, 2, 2, 1, 3, 1,
];

pub struct Index {
    faces: [u8; 26],
    /// The leaves lack their offsets until the array is written.
    pub nodes: Vec<[u32; 2]>,
    /// In the array's order.
    pub leaves: Vec<Leaf>,
}

pub struct Leaf {
    pub node: usize,
    /// The length of its prefix.
    pub len: usize,
    /// The words that start with the prefix, itself included.
    pub words: Range<usize>,
}

impl Leaf {
    /// The word that the leaf links to.
    pub fn first_longer_word(&self, union: &Union) -> Option<usize> {
        self.words
            .clone()
            .find(|&word| union.symbols(word).len() > self.len)
    }
}

impl Index {
    pub fn over(union: &Union, faces: &[u8; 26]) -> Self {
        let mut index = Self {
            faces: *faces,
            nodes: vec![[0; 2]],
            leaves: Vec::new(),
        };
        index.fill(0, union, 0..union.len(), 0);
        index
    }

    /// `words` are all those with some prefix of `len` symbols.
    fn fill(&mut self, node: usize, union: &Union, words: Range<usize>, len: usize) {
        let (mut head, mut marks) = (0_u32, 0_u32);
        let mut starts = Vec::new();
        for word in words.clone().filter(|&word| union.shared(word) <= len) {
            match union.symbols(word).get(len) {
                None => marks = union.marks(word).into(),
                Some(follower) => {
                    head |= 1 << follower;
                    starts.push(word);
                }
            }
        }

        let linked = |link: u32| {
            let high_marks = (marks & HIGH_MARKS) << HIGH_MARKS_SHIFT;
            [head | marks & LOW_MARKS, link | high_marks]
        };
        let is_leaf = len > 0 && {
            let prefix = &union.symbols(words.start)[..len];
            let chance = chance_on_board(prefix, &self.faces);
            starts.is_empty() || !is_worth_splitting(chance, words.len(), starts.len())
        };
        if is_leaf {
            self.nodes[node] = linked(LEAF);
            self.leaves.push(Leaf { node, len, words });
            return;
        }
        let first_child = self.nodes.len();
        self.nodes[node] = linked(position(first_child));
        self.nodes.resize(first_child + starts.len(), [0; 2]);
        starts.push(words.end);
        for (child, bounds) in (first_child..).zip(starts.windows(2)) {
            self.fill(child, union, bounds[0]..bounds[1], len + 1);
        }
    }
}

/// Whether giving a prefix `children` saves the solver enough reading for the bytes they take.
fn is_worth_splitting(chance: f32, words: usize, children: usize) -> bool {
    let saved = chance * words as f32;
    words > MAX_LEAF_WORDS || saved > WORDS_SAVED_PER_NODE * children as f32
}

/// In rough proportion to how often a rolled board spells `symbols`.
pub fn chance_on_board(symbols: &[Symbol], faces: &[u8; 26]) -> f32 {
    symbols
        .iter()
        .map(|&symbol| chance_of(symbol, faces))
        .product()
}

/// Roughly how often a path on a rolled board can go on with `symbol`.
fn chance_of(symbol: Symbol, faces: &[u8; 26]) -> f32 {
    /// The free neighbours of a typical cell on a path.
    const NEIGHBOURS: f32 = 4.0;
    let letter = symbol::letters(symbol)[0] - b'a';
    f32::from(faces[usize::from(letter)]) * (NEIGHBOURS / 96.0)
}
