//! Sets of words with clues: the Wordbook's, a user's spelling list, and the days' secrets.
//!
//! They are read in place from text, in which `# Name` opens a set and each word has a line, with
//! a tab before its clue.

use core::fmt;

use crate::bits::hash;

/// The sets, a zero, and the secrets.
const BUILTIN: &str = concat!(
    include_str!("../../dictionaries/sets.txt"),
    "\0",
    include_str!("../../dictionaries/secrets.txt")
);

/// A name, and up to 32 words with their clues. It is cheap to copy.
#[derive(Clone, Copy, Debug)]
pub struct Set<'a> {
    /// From its name on.
    text: &'a str,
    len: u8,
    place: (u32, u8),
}

impl<'a> Set<'a> {
    /// The most words in one.
    pub const MAX_WORDS: usize = u32::BITS as usize;

    /// The most bytes in its name.
    pub const MAX_NAME: usize = 32;

    /// A user's sets. Any that no game could use is left out.
    pub fn all_in(text: &'a str) -> impl Iterator<Item = Self> {
        sections(text).filter_map(|text| {
            let mut set = Self {
                text,
                len: 0,
                place: (0, 0),
            };
            set.len = set.words().count().try_into().ok()?;
            set.place.0 = hash(set.words().flat_map(|(word, _)| word.bytes().chain([0]))).max(1);
            let is_text = !text.contains(|c: char| c.is_control() && c != '\n' && c != '\t');
            let is_sound = (1..=Self::MAX_NAME).contains(&set.name().len())
                && (1..=Self::MAX_WORDS).contains(&set.len.into())
                && set.words().all(|(word, _)| Self::can_hold(word));
            (is_text && is_sound).then_some(set)
        })
    }

    /// Whether a board can spell the word, which is in lower case.
    pub fn can_hold(word: &str) -> bool {
        let has_tiles = word.matches('q').count() == word.matches("qu").count();
        (2..=25).contains(&word.len())
            && word.bytes().all(|byte| byte.is_ascii_lowercase())
            && has_tiles
    }

    /// What the Wordbook calls it.
    pub fn name(&self) -> &'a str {
        self.text.split('\n').next().unwrap_or("")
    }

    /// A bit for each of its words.
    pub const fn all(&self) -> u32 {
        ((1_u64 << self.len) - 1) as u32
    }

    /// Each word and its clue, which may be empty.
    pub fn words(&self) -> impl Iterator<Item = (&'a str, &'a str)> + Clone + use<'a> {
        let lines = self.text.split('\n').skip(1);
        let lines = lines.filter(|line| !line.is_empty());
        lines.map(|line| line.split_once('\t').unwrap_or((line, "")))
    }

    /// Where a player's bits for it are kept. A built-in set goes by its place in the file, which only
    /// grows at its ends, and a user's by its words.
    pub(crate) const fn place(&self) -> (u32, usize) {
        (self.place.0, self.place.1 as usize)
    }
}

fn fields(line: &str) -> [&str; 3] {
    let mut fields = line.split('\t');
    [(); 3].map(|()| fields.next().unwrap_or(""))
}

fn is_line_of(word: &str, line: &str) -> bool {
    line.strip_prefix(word)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('\t'))
}

/// The text of each set.
fn sections(text: &str) -> impl Iterator<Item = &str> {
    text.split("\n# ")
        .map(|section| section.strip_prefix("# ").unwrap_or(section))
}

/// The sets that a player can collect: their own, and then the built-in ones.
#[derive(Clone, Copy)]
pub struct Sets<'a> {
    text: &'a str,
    /// Where each built-in set ends in that, and how many words it has.
    index: [(u16, u8); Sets::MAX],
    count: usize,
    secrets: &'a str,
    secret_count: usize,
    own: [Option<Set<'a>>; Sets::MAX_OWN],
}

impl Sets<'static> {
    /// The most built-in sets that a save has room for.
    pub const MAX: usize = 72;

    /// The most sets of a user's own.
    pub const MAX_OWN: usize = 8;

    /// What [`builtin`](Self::builtin) reads, for a port that keeps it in a place of its own.
    pub const BUILTIN_BYTES: &'static [u8] = BUILTIN.as_bytes();

    /// The project's own, which are English.
    pub fn builtin() -> Self {
        Self::from_bytes(Self::BUILTIN_BYTES)
    }
}

impl<'a> Sets<'a> {
    /// No sets.
    pub const fn none() -> Self {
        Self {
            text: "",
            index: [(0, 0); Sets::MAX],
            count: 0,
            secrets: "",
            secret_count: 0,
            own: [None; Sets::MAX_OWN],
        }
    }

    /// The built-in sets, from a copy of their bytes.
    pub fn from_bytes(bytes: &'a [u8]) -> Self {
        let both = str::from_utf8(bytes).unwrap_or_default();
        let (text, secrets) = both.split_once('\0').unwrap_or_default();
        let mut sets = Self {
            text,
            secrets,
            secret_count: secrets.split_terminator('\n').count(),
            ..Self::none()
        };
        let mut end = 0;
        for line in text.split_inclusive('\n') {
            end += line.len();
            sets.count += usize::from(line.starts_with("# "));
            let is_word = line.starts_with(|c: char| c.is_ascii_lowercase());
            let set = sets.index.get_mut(sets.count.wrapping_sub(1));
            match (set, u16::try_from(end)) {
                (Some(set), Ok(end)) if usize::from(set.1) <= Set::MAX_WORDS => {
                    *set = (end, set.1 + u8::from(is_word));
                }
                _ => return Self::none(),
            }
        }
        sets
    }

    /// Adds one of the user's own, in place of any of that name. False if there are eight already.
    fn add(&mut self, set: Set<'a>) -> bool {
        let is_free = |own: &&mut Option<Set<'_>>| {
            own.is_none_or(|own| own.name().eq_ignore_ascii_case(set.name()))
        };
        let place = self.own.iter_mut().find(is_free);
        place.map(|place| *place = Some(set)).is_some()
    }

    /// Adds each set of a user's text, and tells how many there was room for.
    pub fn add_all(&mut self, text: &'a str) -> usize {
        Set::all_in(text).filter(|&set| self.add(set)).count()
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.own.iter().flatten().count() + self.count
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The one at that place.
    pub fn get(&self, at: usize) -> Option<Set<'a>> {
        match at.checked_sub(self.len() - self.count) {
            Some(at) => self.built_in(at),
            None => self.own[at],
        }
    }

    pub(crate) fn built_in(&self, at: usize) -> Option<Set<'a>> {
        let (end, len) = *self.index[..self.count].get(at)?;
        let start = at.checked_sub(1).map_or(0, |before| self.index[before].0);
        Some(Set {
            text: self.text.get(usize::from(start) + 2..end.into())?,
            len,
            place: (0, at as u8),
        })
    }

    /// Each in turn.
    pub fn iter(&self) -> impl Iterator<Item = Set<'a>> + Clone {
        (0..self.len()).filter_map(|at| self.get(at))
    }

    /// The one of that name, in any letter case.
    pub fn named(&self, name: &str) -> Option<Set<'a>> {
        self.iter()
            .find(|set| set.name().eq_ignore_ascii_case(name))
    }

    /// Each set that has the word, with the word's bit.
    pub fn holding(&self, word: &str) -> impl Iterator<Item = (Set<'a>, u32)> {
        self.iter().filter_map(move |set| {
            let mut lines = set.text.split('\n').skip(1);
            let at = lines.position(|line| is_line_of(word, line))?;
            Some((set, 1_u32.checked_shl(at as u32)?))
        })
    }

    /// Each day's secret word, its board and its clue.
    pub fn secrets(&self) -> impl Iterator<Item = [&'a str; 3]> + Clone + use<'a> {
        self.secrets.split_terminator('\n').map(fields)
    }

    pub(crate) fn secret(&self, day: usize) -> Option<(usize, [&'a str; 3])> {
        let lap = day.checked_div(self.secret_count)?;
        let line = self.secrets.split('\n').nth(day % self.secret_count)?;
        Some((lap, fields(line)))
    }

    pub(crate) fn clue_to_secret(&self, word: &str) -> Option<&'a str> {
        let mut lines = self.secrets.split('\n');
        Some(fields(lines.find(|line| is_line_of(word, line))?)[2])
    }
}

impl fmt::Debug for Sets<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.iter().map(|set| set.name()))
            .finish()
    }
}
