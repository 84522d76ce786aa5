//! What words mean, read in place from flash or memory.

mod code;

use core::fmt;
use core::ops::Deref;

use self::code::{Bits, Bytes, Code, from_offset, take_section};
use super::layout::definitions::{
    BLOCK_RECORDS, CLOSE_MARKS, LINK, MAX_LEN, NEXT_SENSE, SHARED_BITS,
};

static FULL: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/definitions.bin"));
static COMPACT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/compact_definitions.bin"));

const ELLIPSIS: &str = "...";

/// Short definitions of words. It is cheap to copy.
///
/// A program carries only the set whose constructor it calls.
///
/// ```
/// use pocketwords_core::dictionary::Definitions;
///
/// let meaning = Definitions::compact().get("ate").unwrap();
/// assert_eq!(meaning.as_str(), "past of eat: to take in food");
/// ```
#[derive(Clone, Copy)]
pub struct Definitions<'d>(&'d [u8]);

impl Definitions<'static> {
    /// Every definition that was packed at build time. The project's take about 1.2 MB.
    pub const fn full() -> Self {
        Self(FULL)
    }

    /// Those that fit in 448 KiB: the everyday words, then the words met most on boards.
    pub const fn compact() -> Self {
        Self(COMPACT)
    }

    /// No definitions, for a port with no room.
    pub const fn none() -> Self {
        Self(&[])
    }
}

impl<'d> Definitions<'d> {
    /// Definitions from what [`as_bytes`](Self::as_bytes) gave. The bytes need no check: damaged
    /// ones give wrong text or none, but never a panic or a control code.
    pub const fn from_bytes(bytes: &'d [u8]) -> Self {
        Self(bytes)
    }

    /// The packed form, which needs no alignment.
    pub const fn as_bytes(&self) -> &'d [u8] {
        self.0
    }

    /// Whether no word has a definition.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What `word`, in any letter case, means. A blocked word has no definition.
    pub fn get(&self, word: &str) -> Option<Definition> {
        let mut word = Bytes::from_slice(word.as_bytes()).ok()?;
        word.make_ascii_lowercase();
        let reader = Reader::new(self.0)?;
        let mut record = reader.find(&word)?;
        let mut text = Definition::default();
        loop {
            let start = text.len();
            match reader.write_sense(&mut record, &word, true, &mut text) {
                Ending::NextSense if text.add(NEXT_SENSE, false).is_some() => {}
                Ending::NextSense | Ending::End => break,
                Ending::NoRoom => {
                    text.cut(start);
                    break;
                }
            }
        }
        (!text.is_empty()).then_some(text)
    }
}

impl fmt::Debug for Definitions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Definitions({} bytes)", self.0.len())
    }
}

struct Reader<'d> {
    letters: Code<'d>,
    tokens: Code<'d>,
    blocks: &'d [[u8; 4]],
    records: &'d [u8],
}

/// What stopped the writing of a sense.
enum Ending {
    NextSense,
    End,
    NoRoom,
}

impl<'d> Reader<'d> {
    fn new(mut bytes: &'d [u8]) -> Option<Self> {
        Some(Self {
            letters: Code::take(&mut bytes)?,
            tokens: Code::take(&mut bytes)?,
            blocks: take_section(&mut bytes)?.as_chunks().0,
            records: bytes,
        })
    }

    /// The tokens of a word's record.
    fn find(&self, word: &[u8]) -> Option<Bits<'d>> {
        let open = |block| from_offset(self.records, block).map(Bits::new);
        let mut current = Bytes::new();
        let after = self.blocks.partition_point(|&block| {
            let first = open(block).and_then(|mut bits| self.read_word(&mut bits, &mut current));
            first.is_some() && *current <= *word
        });
        let mut bits = open(*self.blocks.get(after.checked_sub(1)?)?)?;
        for _ in 0..BLOCK_RECORDS {
            self.read_word(&mut bits, &mut current)?;
            if *current >= *word {
                return (*current == *word).then_some(bits);
            }
            self.tokens.run(&mut bits).for_each(drop);
        }
        None
    }

    /// Turns the word before into the one whose record starts at `bits`.
    fn read_word(&self, bits: &mut Bits<'_>, word: &mut Bytes) -> Option<()> {
        word.truncate(bits.number(SHARED_BITS)? as usize);
        self.letters
            .run(bits)
            .try_for_each(|letter| self.letters.spell(letter, word))
    }

    fn read_token(&self, symbol: Option<u32>, token: &mut Bytes) -> Option<()> {
        token.clear();
        self.tokens.spell(symbol?, token)
    }

    /// Writes one sense of `word`. A base's own links are not followed, so there can be no loop.
    fn write_sense(
        &self,
        bits: &mut Bits<'_>,
        word: &[u8],
        follows_links: bool,
        text: &mut Definition,
    ) -> Ending {
        let (mut run, mut token) = (self.tokens.run(bits), Bytes::new());
        while self.read_token(run.next(), &mut token).is_some() {
            let written = match token.as_slice() {
                token if token == NEXT_SENSE.as_bytes() => return Ending::NextSense,
                &[LINK, sense, dropped, ref added @ ..] => {
                    let stem = &word[..word.len().saturating_sub(dropped.into())];
                    self.write_link([stem, added], follows_links.then_some(sense), text)
                }
                token => text.add_token(token),
            };
            if written.is_none() {
                return Ending::NoRoom;
            }
        }
        Ending::End
    }

    /// Writes a base word, and then its sense if it has one. `None` if there is no room.
    fn write_link(
        &self,
        parts: [&[u8]; 2],
        sense: Option<u8>,
        text: &mut Definition,
    ) -> Option<()> {
        let mut base = Bytes::from_slice(parts[0]).ok()?;
        base.extend_from_slice(parts[1]).ok()?;
        text.add_token(&base)?;
        let Some(mut bits) = sense.and_then(|sense| self.find_sense(&base, sense)) else {
            return Some(());
        };
        text.add(":", false)?;
        match self.write_sense(&mut bits, &base, false, text) {
            Ending::NoRoom => None,
            Ending::NextSense | Ending::End => Some(()),
        }
    }

    fn find_sense(&self, word: &[u8], mut sense: u8) -> Option<Bits<'d>> {
        let (mut bits, mut token) = (self.find(word)?, Bytes::new());
        let mut run = self.tokens.run(&mut bits);
        while sense > 0 {
            self.read_token(run.next(), &mut token)?;
            sense -= u8::from(token == NEXT_SENSE.as_bytes());
        }
        drop(run);
        Some(bits)
    }
}

/// What a word means, as text to show after it: its senses with `; ` between them, as many as fit.
/// An inflection names its base, as in `past of eat: to take in food`. It dereferences to `str`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Definition(heapless::String<MAX_LEN>);

impl Definition {
    /// The most bytes in a definition, which the smallest screen can show.
    pub const MAX_LEN: usize = MAX_LEN;

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `None` if there is no room, or if the token is not text.
    fn add_token(&mut self, token: &[u8]) -> Option<()> {
        let token = str::from_utf8(token).ok()?;
        let is_text = !token.contains(char::is_control);
        is_text.then(|| self.add(token, !self.is_empty() && !token.starts_with(CLOSE_MARKS)))?
    }

    fn add(&mut self, text: &str, after_space: bool) -> Option<()> {
        if after_space {
            self.0.push(' ').ok()?;
        }
        self.0.push_str(text).ok()
    }

    /// Gives up the sense that began at `start`. The first is not dropped, but cut after a word.
    fn cut(&mut self, start: usize) {
        if start > 0 {
            return self.0.truncate(start - NEXT_SENSE.len());
        }
        let spaces = self.rmatch_indices(' ').map(|(end, _)| end);
        let mut ends = [self.trim_end().len()].into_iter().chain(spaces);
        let end = ends.find(|end| end + ELLIPSIS.len() <= MAX_LEN);
        self.0.truncate(end.unwrap_or(0));
        if !self.is_empty() {
            self.add(ELLIPSIS, false);
        }
    }
}

impl Deref for Definition {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}
