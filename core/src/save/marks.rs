//! A small set of numbers, for noting which records have changed.

/// A set of numbers below `32 * WORDS`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marks<const WORDS: usize>([u32; WORDS]);

impl<const WORDS: usize> Marks<WORDS> {
    pub(crate) const NONE: Self = Self([0; WORDS]);

    pub(crate) fn set(&mut self, index: usize, marked: bool) {
        let word = &mut self.0[index / 32];
        *word = *word & !(1 << (index % 32)) | u32::from(marked) << (index % 32);
    }

    pub(crate) fn contains(&self, index: usize) -> bool {
        self.0[index / 32] & 1 << (index % 32) != 0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> + use<WORDS> {
        let marks = *self;
        let end = if marks.is_empty() { 0 } else { 32 * WORDS };
        (0..end).filter(move |&index| marks.contains(index))
    }
}
