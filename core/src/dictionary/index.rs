//! Reads the prefix index, which lets the Boggle solver jump over the array.

use super::layout::{HIGH_MARKS, HIGH_MARKS_SHIFT, LEAF, LINK, LOW_MARKS, Marks};

/// A set of symbols, a bit each.
pub(crate) type Symbols = u32;

/// A tree of prefixes, deepest where boards most often lead.
#[derive(Clone, Copy)]
pub(crate) struct Index<'d>(pub(super) &'d [[u32; 2]]);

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
}

impl Index<'_> {
    /// The empty prefix, which is never a leaf.
    pub(crate) fn root(&self) -> Node {
        Node(self.0[0])
    }

    /// The child for the lowest of `followers`, which are among the parent's own.
    pub(crate) fn child(&self, parent: Node, followers: Symbols) -> Node {
        let lower = !followers & (followers - 1);
        Node(self.0[((parent.0[1] & LINK) + (parent.followers() & lower).count_ones()) as usize])
    }
}
