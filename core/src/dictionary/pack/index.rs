//! Builds the prefix index.

use core::ops::Range;
use std::vec::Vec;

use super::position;
use super::union::Union;
use crate::dictionary::layout::LINKS_TO_ARRAY;

/// A prefix of more words than this gets a node. Fewer is faster and larger.
const RUN_WORDS: usize = 48;

#[derive(Default)]
pub struct Index {
    /// The links to the array lack their offsets until the array is written.
    pub nodes: Vec<u32>,
    /// In the array's order.
    pub runs: Vec<Run>,
}

/// The few words that share a node's prefix and one more symbol.
pub struct Run {
    pub first_word: usize,
    /// The length of the node's prefix.
    pub depth: usize,
    /// Where in the nodes the link to the run is.
    pub link: usize,
}

impl Index {
    pub fn over(union: &Union) -> Self {
        let mut index = Self::default();
        index.add_node(union, 0..union.len(), 0);
        index
    }

    pub fn run_starting_at(&self, word: usize) -> Option<&Run> {
        let run = self.runs.binary_search_by_key(&word, |run| run.first_word);
        Some(&self.runs[run.ok()?])
    }

    /// `words` are all those with some prefix of `depth` symbols.
    fn add_node(&mut self, union: &Union, mut words: Range<usize>, depth: usize) {
        let mut head = 0;
        if !words.is_empty() && union.symbols(words.start).len() == depth {
            head = union.marks(words.start).into();
            words.start += 1;
        }
        let mut groups = Vec::new();
        while let Some(first) = words.next() {
            head |= 1 << union.symbols(first)[depth];
            let end = words.clone().find(|&word| union.shared(word) <= depth);
            words.start = end.unwrap_or(words.end);
            groups.push(first..words.start);
        }

        self.nodes.push(head);
        let links = self.nodes.len();
        self.nodes.resize(links + groups.len(), LINKS_TO_ARRAY);
        for (link, group) in (links..).zip(groups) {
            if group.len() > RUN_WORDS {
                self.nodes[link] = 2 * position(self.nodes.len());
                self.add_node(union, group, depth + 1);
            } else {
                self.runs.push(Run {
                    first_word: group.start,
                    depth,
                    link,
                });
            }
        }
    }
}
