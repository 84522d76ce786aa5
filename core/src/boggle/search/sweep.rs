//! Takes the walk's steps breadth first, for when the order of the words does not matter.
//!
//! In order, each step waits on memory that the step before pointed to. Breadth first, neighbouring
//! steps have nothing to do with each other, and a PC overlaps them.

use core::hint::select_unpredictable;

use super::prefix::Prefix;
use super::walk::{Fork, Visitor, Walk};
use crate::dictionary::Entry;

/// Room for the forks of nearly any rolled 4×4 board. The rest are walked in order.
const QUEUE: usize = 64;
/// The leaves that are put by before any is read.
const LEAVES: usize = 16;

/// Finishes the walk. The visitor must not pause it.
pub(super) fn sweep(walk: &mut Walk<'_>, visitor: &mut impl Visitor) {
    let _ = walk.finish_run(visitor);
    while let Some(start) = walk.pop() {
        sweep_from(start, walk, visitor);
    }
}

#[inline(never)]
fn sweep_from(start: (Prefix, Fork), walk: &mut Walk<'_>, visitor: &mut impl Visitor) {
    // A ring of forks and then the leaves, in one array, so that filing a step takes no branch.
    // Both begin with `start`, and its kind decides which of them counts it.
    let mut slots = [start; QUEUE + LEAVES];
    let mut leaves = usize::from(start.1.node.is_leaf());
    let (mut head, mut tail) = (0, 1 - leaves);
    while head < tail || leaves > 0 {
        while head < tail && tail - head < QUEUE && leaves < LEAVES {
            let (prefix, fork) = &mut slots[head % QUEUE];
            let (longer, next, marks) = walk.follow(prefix, fork);
            head += usize::from(fork.pending == 0);
            let _ = visitor.visit(&longer, Entry::from_marks(marks));

            let (is_leaf, goes_on) = (next.node.is_leaf(), next.pending != 0);
            slots[select_unpredictable(is_leaf, QUEUE + leaves, tail % QUEUE)] = (longer, next);
            leaves += usize::from(goes_on & is_leaf);
            tail += usize::from(goes_on & !is_leaf);
        }

        let _ = walk.read_leaves(&slots[QUEUE..][..leaves], visitor);
        leaves = 0;

        if tail - head == QUEUE {
            tail -= 1;
            let (prefix, fork) = &slots[tail % QUEUE];
            walk.push(prefix, *fork);
            let _ = walk.resume(visitor);
        }
    }
}
