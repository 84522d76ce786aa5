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

impl From<ListSize> for Tier {
    fn from(list: ListSize) -> Self {
        Self::List(list)
    }
}

impl Tier {
    pub(crate) const fn has(self, entry: Entry) -> bool {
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
    pub fn from_rack(&self, rack: &str) -> Matches<'d, 'static> {
        Matches::new(*self, Shape::Rack(Rack::of(rack)))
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
            if let Err(next) = self.shape.try_word(word.as_bytes()) {
                // A start that is too long to spell is passed a word at a time.
                self.seek(next.map(|start| Spelling::of(&start).unwrap_or(floor)));
            } else if word.len() >= self.shape.least_len()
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
    Rack(Rack),
}

impl Shape<'_> {
    fn least_len(self) -> usize {
        match self {
            Self::Prefix(letters) | Self::Pattern(letters) => letters.len(),
            Self::Rack(_) => 0,
        }
    }

    /// Whether every letter of `word` fits. If not, the least later start that could, if any.
    fn try_word(mut self, word: &[u8]) -> Result<(), Option<Word>> {
        let mut turning = None;
        for (place, &letter) in word.iter().enumerate() {
            let choices = self.choices(place);
            let later = choices & !1 << (letter - b'a');
            if later != 0 {
                turning = Some((place, b'a' + later.trailing_zeros() as u8));
            }
            if choices & bit(letter) == 0 {
                return Err(turning.map(|(place, letter)| {
                    let mut start = Word::new();
                    word[..place]
                        .iter()
                        .chain([&letter])
                        .for_each(|&letter| start.push(letter));
                    start
                }));
            }
            if let Self::Rack(rack) = &mut self {
                rack.take(letter);
            }
        }
        Ok(())
    }

    fn choices(&self, place: usize) -> Letters {
        match self {
            Self::Prefix(prefix) => prefix.get(place).map_or(ALL_LETTERS, |&next| bit(next)),
            Self::Pattern(pattern) => match pattern.get(place) {
                Some(&BLANK) => ALL_LETTERS,
                next => next.map_or(0, |&next| bit(next)),
            },
            Self::Rack(rack) if rack.blanks > 0 => ALL_LETTERS,
            Self::Rack(rack) => rack.letters,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Rack {
    counts: [u8; 26],
    /// Those whose count is not zero.
    letters: Letters,
    blanks: u8,
}

impl Rack {
    fn of(tiles: &str) -> Self {
        let mut rack = Self::default();
        for tile in tiles.bytes() {
            let count = match tile.to_ascii_lowercase() {
                letter @ b'a'..=b'z' => &mut rack.counts[usize::from(letter - b'a')],
                BLANK => &mut rack.blanks,
                _ => continue,
            };
            *count = count.saturating_add(1);
            rack.letters |= bit(tile);
        }
        rack
    }

    /// Takes the letter's own tile, or else a blank.
    fn take(&mut self, letter: u8) {
        let count = &mut self.counts[usize::from(letter - b'a')];
        match *count {
            0 => self.blanks -= 1,
            1 => (*count, self.letters) = (0, self.letters ^ bit(letter)),
            _ => *count -= 1,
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
