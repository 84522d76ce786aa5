//! Takes the walk's steps breadth first, for when the order of the words does not matter.
//!
//! In order, each step waits on memory that the step before pointed to. Breadth first, neighbouring
//! steps have nothing to do with each other, and a PC overlaps them.

use core::hint::select_unpredictable;

use super::prefix::{PLACES, SpelledPrefix};
use super::walk::{Branch, Visitor, Walk};

/// Room for the forks of nearly any rolled 4×4 board. The rest are walked in order.
const QUEUE: usize = 64;
/// The leaves that are put by before any is read.
const LEAVES: usize = 16;

/// Finishes the walk. The visitor must not pause it.
pub(super) fn finish(walk: &mut Walk<'_>, visitor: &mut impl Visitor) {
    let _ = walk.finish_run(visitor);
    while let Some(start) = walk.pop() {
        search_from(start, walk, visitor);
    }
}

#[inline(never)]
fn search_from(start: Branch, walk: &mut Walk<'_>, visitor: &mut impl Visitor) {
    // A ring of forks and then the leaves, in one array, so that filing a step takes no branch.
    // Both begin with `start`, and its kind decides which of them counts it.
    let mut slots = [start; QUEUE + LEAVES];
    let mut leaves = usize::from(start.fork.node.is_leaf());
    let (mut head, mut tail) = (0, 1 - leaves);
    while head < tail || leaves > 0 {
        while head < tail && tail - head < QUEUE && leaves < LEAVES {
            let parent = &mut slots[head % QUEUE];
            let (symbol, prefix, fork) = walk.follow(&parent.prefix, &mut parent.fork);
            let (spelling, len) = (parent.spelling, fork.len as usize);
            head += usize::from(parent.fork.pending == 0);

            let (is_leaf, goes_on) = (fork.node.is_leaf(), fork.pending != 0);
            let child = &mut slots[select_unpredictable(is_leaf, QUEUE + leaves, tail % QUEUE)];
            *child = Branch {
                prefix,
                fork,
                spelling,
            };
            child.spelling[len % PLACES] = symbol;
            let spelling = &child.spelling;
            let spelled = SpelledPrefix {
                prefix,
                spelling,
                len,
            };
            let _ = visitor.visit(spelled, spelled.confirm(fork.node.marks(), &walk.map));
            leaves += usize::from(goes_on & is_leaf);
            tail += usize::from(goes_on & !is_leaf);
        }

        let _ = walk.read_leaves(&slots[QUEUE..][..leaves], visitor);
        leaves = 0;

        if tail - head == QUEUE {
            tail -= 1;
            walk.push(&slots[tail % QUEUE]);
            let _ = walk.resume(visitor);
        }
    }
}
