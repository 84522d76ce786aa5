//! Reads the prefix index, which lets the Boggle solver jump over the array.

use super::layout::{LINKS_TO_ARRAY, MARKS, Marks};

/// A set of symbols, a bit each.
pub(crate) type Symbols = u32;

/// A tree of the prefixes that many words share.
#[derive(Clone, Copy)]
pub(crate) struct Index<'d>(pub(super) &'d [u32]);

/// One prefix in the index.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node(u32);

/// Where the words with a prefix are.
pub(crate) enum Link {
    /// There are many, under this node.
    Node(Node),
    /// There are few. The piece at this offset in the array starts with the prefix's last symbol.
    Run(usize),
}

impl Node {
    /// The empty prefix.
    pub(crate) const ROOT: Self = Self(0);
}

impl Index<'_> {
    /// The symbols that some word has after this prefix.
    pub(crate) fn followers(&self, node: Node) -> Symbols {
        self.0[node.0 as usize] & !MARKS
    }

    /// Zero unless the prefix is a word.
    pub(crate) fn marks(&self, node: Node) -> Marks {
        (self.0[node.0 as usize] & MARKS) as Marks
    }

    /// `follower` is a set of one of the node's [followers](Self::followers).
    pub(crate) fn follow(&self, node: Node, follower: Symbols) -> Link {
        let earlier = (self.followers(node) & (follower - 1)).count_ones();
        let link = self.0[(node.0 + 1 + earlier) as usize];
        match link & LINKS_TO_ARRAY {
            0 => Link::Node(Node(link / 2)),
            _ => Link::Run((link / 2) as usize),
        }
    }
}
