//! Finds words by what they look like, for other games to build on.

use core::fmt;
use core::iter::FusedIterator;

use rand_core::Rng;

use super::array::Entries;
use super::layout::header;
use super::symbol::Spelling;
use super::{Dictionary, Entry, ListSize, Word};
use crate::deal::below;

/// Stands for any letter, in a pattern or a rack.
const BLANK: u8 = b'?';
/// A set of letters, a bit each.
type Letters = u32;
const ALL_LETTERS: Letters = (1 << 26) - 1;

/// Some of a dictionary's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Tier {
    /// Those that nearly every reader knows.
    Everyday,
    /// Those of one list.
    List(ListSize),
    /// All that are accepted.
    Any,
}

impl Tier {
    const fn has(self, entry: Entry) -> bool {
        match self {
            Self::Everyday => entry.is_everyday(),
            Self::List(list) => entry.is_in(list),
            Self::Any => entry.is_listed(),
        }
    }
}

/// Each of these takes letters in either case, and leaves out blocked words unless
/// [`Matches::with_blocked`] asks for them.
///
/// ```
/// use pocketwords_core::dictionary::{Dictionary, Matches, Tier};
///
/// let dictionary = Dictionary::builtin();
/// let everyday = |matches: Matches| {
///     let words = matches.in_tier(Tier::Everyday).map(|(word, _)| word.to_string());
///     words.collect::<Vec<_>>()
/// };
/// assert_eq!(everyday(dictionary.starting_with("zebr")), ["zebra", "zebras"]);
/// assert_eq!(everyday(dictionary.matching("c?t")), ["cat", "cot", "cut"]);
/// assert_eq!(everyday(dictionary.from_rack("tca")), ["act", "cat"]);
/// ```
impl<'d> Dictionary<'d> {
    /// The words that start with `prefix`, itself included.
    pub fn starting_with<'q>(&self, prefix: &'q str) -> Matches<'d, 'q> {
        Matches::new(*self, Shape::Prefix(prefix.as_bytes()))
    }

    /// The words that fit `pattern`, in which `?` is any one letter.
    pub fn matching<'q>(&self, pattern: &'q str) -> Matches<'d, 'q> {
        Matches::new(*self, Shape::Pattern(pattern.as_bytes()))
    }

    /// The words that some or all of the letters of `rack` spell, where `?` is a blank.
    pub fn from_rack<'q>(&self, rack: &'q str) -> Matches<'d, 'q> {
        Matches::new(*self, Shape::Rack(rack.as_bytes()))
    }

    /// An unblocked word of so many letters, each as likely as any other. `None` if there is none.
    ///
    /// It draws words until one has that length. Only for a rare length does it read them all.
    pub fn random_word(&self, letters: usize, tier: Tier, rng: &mut impl Rng) -> Option<Word> {
        const DRAWS: usize = 200;
        let wants = |entry: Entry| tier.has(entry) && !entry.is_blocked();
        let drawn = (0..DRAWS).filter_map(|_| self.draw(rng, wants));
        let mut drawn = drawn.map(|spelling| Word::from_symbols(spelling.as_slice()));
        drawn.find(|word| word.len() == letters).or_else(|| {
            let all = self.words();
            let all = all.filter(|(word, entry)| word.len() == letters && wants(*entry));
            let kept = (1..).zip(all).filter(|&(seen, _)| below(rng, seen) == 0);
            kept.last().map(|(_, (word, _))| word)
        })
    }
}

/// The words that a search finds, with their marks, in the order of their codes. It needs no heap.
///
/// At a word that cannot fit, it works out the next start that could, and goes there by binary
/// search. So a pattern that starts with blanks takes longest.
#[derive(Clone)]
pub struct Matches<'d, 'q> {
    dictionary: Dictionary<'d>,
    shape: Shape<'q>,
    tier: Tier,
    has_blocked: bool,
    entries: Entries<'d>,
    /// No word before this can fit. `None` when no word is left.
    floor: Option<Spelling>,
}

impl<'d, 'q> Matches<'d, 'q> {
    fn new(dictionary: Dictionary<'d>, shape: Shape<'q>) -> Self {
        let mut matches = Self {
            dictionary,
            shape,
            tier: Tier::Any,
            has_blocked: false,
            entries: dictionary.array().entries_from(0),
            floor: Some(Spelling::default()),
        };
        if let Shape::Prefix(start) | Shape::Pattern(start) = shape {
            let start = start.split(|&byte| byte == BLANK).next();
            matches.seek(start.and_then(|start| Spelling::of(str::from_utf8(start).ok()?)));
        }
        matches
    }

    /// Only the words of one tier.
    #[must_use]
    pub fn in_tier(self, tier: Tier) -> Self {
        Self { tier, ..self }
    }

    /// The blocked words that are accepted, too.
    #[must_use]
    pub fn with_blocked(self) -> Self {
        let has_blocked = true;
        Self {
            has_blocked,
            ..self
        }
    }

    fn seek(&mut self, floor: Option<Spelling>) {
        self.floor = floor;
        let (array, blocks) = (
            self.dictionary.array(),
            self.dictionary.section(header::BLOCKS),
        );
        let block = floor.and_then(|floor| array.block_of(blocks, &floor));
        if let Some(block) = block.filter(|&block| block > self.entries.offset) {
            self.entries = array.entries_from(block);
        }
    }

    /// Skips every word that starts as `word` does, up to and with the letter at `misfit`.
    fn skip(&mut self, word: &[u8], misfit: usize) {
        let Some((place, later)) = (0..=misfit).rev().find_map(|place| {
            let later = self.shape.followers(&word[..place]) & !1 << (word[place] - b'a');
            (later != 0).then_some((place, later))
        }) else {
            return self.floor = None;
        };
        let mut start = Word::new();
        word[..place].iter().for_each(|&letter| start.push(letter));
        start.push(b'a' + later.trailing_zeros() as u8);
        // A start that is too long to spell is passed a word at a time.
        self.seek(Spelling::of(&start).or(self.floor));
    }
}

impl Iterator for Matches<'_, '_> {
    type Item = (Word, Entry);

    fn next(&mut self) -> Option<(Word, Entry)> {
        loop {
            let floor = self.floor?;
            let is_reached = |(word, _): &(Spelling, _)| word.as_slice() >= floor.as_slice();
            let (spelling, marks) = self.entries.find(is_reached)?;
            let (word, entry) = (
                Word::from_symbols(spelling.as_slice()),
                Entry::from_marks(marks),
            );
            let letters = word.as_bytes();
            let fits = |at: usize| self.shape.followers(&letters[..at]) & bit(letters[at]) != 0;
            if let Some(misfit) = (0..letters.len()).find(|&place| !fits(place)) {
                self.skip(letters, misfit);
            } else if letters.len() >= self.shape.least_len()
                && self.tier.has(entry)
                && (self.has_blocked || !entry.is_blocked())
            {
                return Some((word, entry));
            }
        }
    }
}

impl FusedIterator for Matches<'_, '_> {}

impl fmt::Debug for Matches<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Matches").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy)]
enum Shape<'q> {
    Prefix(&'q [u8]),
    Pattern(&'q [u8]),
    Rack(&'q [u8]),
}

impl Shape<'_> {
    fn least_len(self) -> usize {
        match self {
            Self::Prefix(letters) | Self::Pattern(letters) => letters.len(),
            Self::Rack(_) => 0,
        }
    }

    /// The letters that may come after `start`, which fits.
    fn followers(self, start: &[u8]) -> Letters {
        match self {
            Self::Prefix(prefix) => prefix
                .get(start.len())
                .map_or(ALL_LETTERS, |&next| bit(next)),
            Self::Pattern(pattern) => match pattern.get(start.len()) {
                Some(&BLANK) => ALL_LETTERS,
                next => next.map_or(0, |&next| bit(next)),
            },
            Self::Rack(rack) => {
                let count = |letters: &[u8], letter: &u8| {
                    letters
                        .iter()
                        .filter(|other| other.eq_ignore_ascii_case(letter))
                        .count()
                };
                let lacks =
                    |&at: &usize| count(&start[..=at], &start[at]) > count(rack, &start[at]);
                if (0..start.len()).filter(lacks).count() < count(rack, &BLANK) {
                    return ALL_LETTERS;
                }
                let left = rack
                    .iter()
                    .filter(|tile| count(rack, tile) > count(start, tile));
                left.fold(0, |letters, &tile| letters | bit(tile))
            }
        }
    }
}

/// No letter if the byte is none.
fn bit(letter: u8) -> Letters {
    match letter.to_ascii_lowercase() {
        letter @ b'a'..=b'z' => 1 << (letter - b'a'),
        _ => 0,
    }
}
