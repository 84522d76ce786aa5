//! How the rules note what has changed, without knowing how it is saved.

/// What a game tells whoever saves it about itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Changes {
    pub(crate) is_unsaved: bool,
    /// Whether it has been played since the two games were last put in order.
    pub(crate) was_played: bool,
}

impl Changes {
    pub(crate) const NONE: Self = Self {
        is_unsaved: false,
        was_played: false,
    };
    pub(crate) const PLAYED: Self = Self {
        is_unsaved: true,
        was_played: true,
    };
}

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
