//! The three word lists, packed into one sorted array.

mod entry;
mod layout;
#[cfg(feature = "std")]
mod list;
mod word;

pub use entry::{Entry, ListSize, ListSizeError};
#[cfg(feature = "std")]
pub use list::{ListError, WordList};
pub use word::Word;

/// A packed dictionary.
#[derive(Clone, Copy, Debug)]
pub struct Dictionary<'d> {
    bytes: &'d [u8],
}

impl Dictionary<'static> {
    /// The lists that were packed at build time.
    pub const fn builtin() -> Self {
        Self { bytes: &[0; 4] }
    }
}

impl<'d> Dictionary<'d> {
    fn number(&self, index: usize) -> usize {
        u32::from_le_bytes(self.bytes[4 * index..][..4].try_into().unwrap()) as usize
    }

    pub(crate) fn stored(&self) -> usize {
        self.number(0)
    }

    pub(crate) fn at(&self, index: usize) -> (&'d str, Entry) {
        let record = &self.bytes[self.number(index + 1)..];
        let word = str::from_utf8(&record[2..][..usize::from(record[1])]).unwrap();
        (word, Entry::from_marks(record[0]))
    }

    pub(crate) fn partition(&self, before: impl Fn(&str) -> bool) -> usize {
        let (mut low, mut high) = (0, self.stored());
        while low < high {
            let middle = (low + high) / 2;
            if before(self.at(middle).0) {
                low = middle + 1
            } else {
                high = middle
            }
        }
        low
    }

    fn find(&self, word: &str) -> Option<Entry> {
        let lower = || word.bytes().map(|byte| byte.to_ascii_lowercase());
        let index = self.partition(|other| other.bytes().lt(lower()));
        let (found, entry) = (index < self.stored()).then(|| self.at(index))?;
        found.eq_ignore_ascii_case(word).then_some(entry)
    }

    /// The marks of `word`, in any letter case, if one of the lists holds it.
    pub fn lookup(&self, word: &str) -> Option<Entry> {
        self.find(word).filter(|entry| entry.is_listed())
    }

    /// Whether `word` is on the block list, even if no other list holds it.
    pub fn is_blocked(&self, word: &str) -> bool {
        self.find(word).is_some_and(Entry::is_blocked)
    }

    /// How many words the three lists hold between them.
    pub fn len(&self) -> usize {
        self.words().count()
    }

    /// Whether there are no words at all.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// How many four-letter words `list` holds, blocked ones included.
    pub fn four_letter_count(&self, list: ListSize) -> usize {
        self.words()
            .filter(|(word, entry)| word.len() == 4 && entry.is_in(list))
            .count()
    }

    /// Every word of the three lists with its marks, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = (Word, Entry)> + use<'d> {
        let this = *self;
        (0..self.stored())
            .map(move |index| this.at(index))
            .filter(|(_, entry)| entry.is_listed())
            .map(|(text, entry)| {
                let mut word = Word::new();
                text.bytes().for_each(|letter| word.push(letter));
                (word, entry)
            })
    }
}
