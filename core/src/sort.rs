//! Sorting for a few hundred items at most. `sort_unstable` costs a chip 3 KiB of flash for each type.

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && items[at - 1] > items[at] {
            items.swap(at - 1, at);
            at -= 1;
        }
    }
}
