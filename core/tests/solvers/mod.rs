//! Both solvers against brute force, and both deals against their rules.

mod across;
mod boggle;
mod good_boards;
mod scorer;
mod scramble;
mod shake;
mod wayfinder;

use std::task::Poll;

/// Runs a sliced job to its end, and counts the slices.
fn in_slices<T>(mut step: impl FnMut() -> Poll<T>) -> (T, usize) {
    let mut slices = 1;
    loop {
        match step() {
            Poll::Ready(outcome) => return (outcome, slices),
            Poll::Pending => slices += 1,
        }
    }
}
