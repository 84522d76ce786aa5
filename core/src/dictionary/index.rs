//! Reads the prefix index, which lets the Boggle solver jump over the array.

use super::layout::{HIGH_MARKS, HIGH_MARKS_SHIFT, LEAF, LINK, LOW_MARKS, Marks};
use super::number::{Number, value};

/// A set of symbols, a bit each.
pub(crate) type Symbols = u32;

/// A tree of prefixes, deepest where boards most often lead.
#[derive(Clone, Copy)]
pub(crate) struct Index<'d>(pub(super) &'d [[Number; 2]]);

/// One prefix in the index.
#[derive(Clone, Copy)]
pub(crate) struct Node([u32; 2]);

impl Node {
    /// The symbols that some word has after this prefix.
    pub(crate) fn followers(self) -> Symbols {
        self.0[0] & !LOW_MARKS
    }

    /// Zero unless the prefix is a word.
    pub(crate) fn marks(self) -> Marks {
        (self.0[0] & LOW_MARKS | self.0[1] >> HIGH_MARKS_SHIFT & HIGH_MARKS) as Marks
    }

    /// Whether longer words are to be read from the array, as the node has no children.
    pub(crate) fn is_leaf(self) -> bool {
        self.0[1] & LEAF != 0
    }

    /// For a leaf, where in the array its first follower is.
    pub(crate) fn offset(self) -> usize {
        (self.0[1] & LINK) as usize
    }

    /// Where in the index its child for the lowest of `followers` is.
    pub(super) fn place_of_child(self, followers: Symbols) -> usize {
        let lower = !followers & (followers - 1);
        ((self.0[1] & LINK) + (self.followers() & lower).count_ones()) as usize
    }
}

impl Index<'_> {
    /// The empty prefix, which is never a leaf.
    pub(crate) fn root(&self) -> Node {
        Node(self.0[0].map(value))
    }

    pub(super) fn get(&self, place: usize) -> Option<Node> {
        Some(Node(self.0.get(place)?.map(value)))
    }

    /// The child for the lowest of `followers`, which are among the parent's own.
    pub(crate) fn child(&self, parent: Node, followers: Symbols) -> Node {
        let [first, second] = self.0[parent.place_of_child(followers)];
        Node([value(first), value(second)])
    }
}
