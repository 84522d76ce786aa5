//! The words found in a round, and who found them.
//!
//! They lie end to end in one array, each a mark (`0x80` plus a bit for each seat that found it) and
//! then its letters. A mark with no seat in it is filler.

use core::ops::Range;

use super::Round;
use crate::bits::{Bits, hash};

/// The only bit that no ASCII letter has.
const MARK: u8 = 0x80;

/// The seats that found a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Finders(u8);

impl Finders {
    /// Whether a seat, counted from 0, found the word.
    pub const fn contains(self, seat: u8) -> bool {
        seat < Round::MAX_SEATS && self.0 & 1 << seat != 0
    }

    /// How many found the word.
    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether nobody found the word.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn with(self, seat: u8) -> Self {
        Self(self.0 | 1 << seat)
    }
}

type Filter = Bits<8>;

/// The three bits that a word sets in a [`Filter`], in either case.
fn filter_bits(word: &[u8]) -> [usize; 3] {
    let hash = hash(word.iter().map(u8::to_ascii_lowercase));
    let [low, _, high, top] = (hash ^ hash >> 8).to_le_bytes();
    [low, high, top].map(usize::from)
}

#[derive(Clone)]
pub(crate) struct FoundWords {
    bytes: [u8; Self::CAPACITY],
    len: usize,
    /// For each chunk, a Bloom filter of the words that start in it. Without them, going through
    /// the richest board's words with all of them found would hold up presses on the chip.
    filters: [Filter; Self::CHUNKS],
}

impl FoundWords {
    /// Every word on the richest known 5×5 board takes about three quarters of this.
    pub(crate) const CAPACITY: usize = 32 * 1024;
    /// The bytes that share a filter.
    const CHUNK: usize = 256;
    const CHUNKS: usize = Self::CAPACITY / Self::CHUNK;

    pub(super) const fn new() -> Self {
        Self {
            bytes: [0; Self::CAPACITY],
            len: 0,
            filters: [Filter::NONE; Self::CHUNKS],
        }
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
        self.filters.fill(Filter::NONE);
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, Finders)> {
        let entries = self.bytes().chunk_by(|_, next| next & MARK == 0);
        entries.filter(|entry| entry[0] != MARK).map(|entry| {
            let word = str::from_utf8(&entry[1..]).expect("bytes without the mark are ASCII");
            (word, Finders(entry[0] & !MARK))
        })
    }

    pub(super) fn finders(&self, word: &str) -> Finders {
        let mark = self.position(word).map_or(MARK, |at| self.bytes[at]);
        Finders(mark & !MARK)
    }

    /// Notes that `seat` found `word`, which is all ASCII letters. False if there is no room.
    #[must_use]
    pub(super) fn insert(&mut self, word: &str, seat: u8) -> bool {
        if let Some(at) = self.position(word) {
            self.bytes[at] |= 1 << seat;
            return true;
        }
        let place = self.len..self.len + 1 + word.len();
        let Some([mark, letters @ ..]) = self.bytes.get_mut(place.clone()) else {
            return false;
        };
        *mark = MARK | 1 << seat;
        letters.copy_from_slice(word.as_bytes());
        letters.make_ascii_lowercase();
        self.len = place.end;
        self.index(place);
        true
    }

    /// Where the word's mark is.
    fn position(&self, word: &str) -> Option<usize> {
        let bytes = self.bytes();
        let first = word.bytes().next()?.to_ascii_lowercase();
        let last_start = bytes.len().checked_sub(word.len())?;
        let bits = filter_bits(word.as_bytes());
        let holds_word = |&at: &usize| {
            let end = at + 1 + word.len();
            bytes[at + 1] == first
                && bytes[at] > MARK
                && bytes.get(end).is_none_or(|next| next & MARK != 0)
                && bytes[at + 1..end].eq_ignore_ascii_case(word.as_bytes())
        };
        let chunks = (0..last_start).step_by(Self::CHUNK).zip(&self.filters);
        chunks
            .filter(|(_, filter)| bits.iter().all(|&bit| filter.contains(bit)))
            .find_map(|(start, _)| (start..last_start.min(start + Self::CHUNK)).find(holds_word))
    }

    fn index(&mut self, entry: Range<usize>) {
        for bit in filter_bits(&self.bytes[entry.start + 1..entry.end]) {
            self.filters[entry.start / Self::CHUNK].set(bit, true);
        }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes[..self.len]
    }

    /// The whole array, for loading. Nothing written here counts until [`Self::restore`].
    pub(crate) fn room(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// Takes up the first `len` bytes that were loaded, as they stood during `seat`'s turn.
    /// Whatever is not a playable word becomes filler, so no other word moves. False if any did.
    pub(super) fn restore(
        &mut self,
        len: usize,
        seat: u8,
        playable: impl Fn(&str) -> bool,
    ) -> bool {
        self.clear();
        self.len = len;
        let allowed = MARK | ((2 << seat) - 1);
        let mut is_whole = true;
        let mut start = 0;
        while let [mark, rest @ ..] = &self.bytes()[start..] {
            let mark = *mark;
            let letters = rest.split(|byte| byte & MARK != 0).next().unwrap_or(rest);
            let end = start + 1 + letters.len();
            let is_word = mark & MARK != 0
                && letters.iter().all(u8::is_ascii_lowercase)
                && (mark == MARK || str::from_utf8(letters).is_ok_and(&playable));
            if !is_word {
                self.bytes[start..end].fill(MARK);
                is_whole = false;
            } else {
                self.bytes[start] &= allowed;
            }
            self.index(start..end);
            start = end;
        }
        is_whole
    }
}
