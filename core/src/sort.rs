//! Sorting for a few hundred items at most. `sort_unstable` costs a chip 3 KiB of flash for each type.

/// Shellsort.
pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    for &gap in &[57, 23, 10, 4, 1] {
        for mut at in gap..items.len() {
            while at >= gap && items[at - gap] > items[at] {
                items.swap(at - gap, at);
                at -= gap;
            }
        }
    }
}
