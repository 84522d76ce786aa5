//! The lists merged into one sorted sequence of marked words.

use core::cmp::Ordering;

use super::four_letter::row_of;
use super::{Sources, position};
use crate::layout::{BLOCKED, COMMON, EVERYDAY, EXTRA, MARKS, Marks, Row};
use crate::list::WordList;
use crate::symbol::{Spelling, Symbol};

#[derive(Default)]
pub struct Union {
    /// Every word end to end.
    symbols: Vec<Symbol>,
    words: Vec<Member>,
    pub four_letter_words: Vec<(Row, Marks)>,
    /// A bit for each set of marks that some word has.
    marks_in_use: u64,
}

struct Member {
    start: u32,
    len: u8,
    shared: u8,
    cut: u8,
    marks: Marks,
}

impl Union {
    pub fn merge(sources: &Sources<'_>) -> Self {
        let lists = sources.lists;
        let mut words = with_list(&[], sources.blocked, BLOCKED);
        for (list, marks) in [(sources.extra, EXTRA), (sources.everyday, EVERYDAY)] {
            if let Some(list) = list {
                words = with_list(&words, list, marks);
            }
        }
        for (place, list) in lists.into_iter().enumerate() {
            // A list that is given more than once is merged once, with all its marks.
            let places = (0..3).filter(|&other| core::ptr::eq(lists[other], list));
            let marks: Marks = places.map(|other| 1 << other).sum();
            if marks.trailing_zeros() as usize == place {
                words = with_list(&words, list, marks);
            }
        }
        let mut union = Self::default();
        for (word, mut marks) in words {
            if sources.everyday.is_none() && marks & COMMON != 0 {
                marks |= EVERYDAY;
            }
            if marks & BLOCKED != 0 {
                marks &= !EVERYDAY;
            } else if marks & EVERYDAY != 0 && !has_tiles(word) {
                // It can be no goal, but it is still accepted.
                marks = if marks == EVERYDAY {
                    EXTRA
                } else {
                    marks ^ EVERYDAY
                };
            }
            union.push(word, marks);
        }
        union
    }

    fn push(&mut self, word: &str, marks: Marks) {
        let row = row_of(word).map(|row| (row, marks));
        self.four_letter_words.extend(row);
        self.marks_in_use |= 1 << marks;
        let spelling = Spelling::of(word).expect("a list's words are letters that fit a board");
        let previous = self.len().checked_sub(1).map(|last| self.symbols(last));
        let pairs = previous.unwrap_or_default().iter().zip(spelling.as_slice());
        self.words.push(Member {
            start: position(self.symbols.len()),
            len: spelling.len,
            shared: pairs.take_while(|(before, now)| before == now).count() as u8,
            cut: 0,
            marks,
        });
        self.symbols.extend_from_slice(spelling.as_slice());
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn symbols(&self, word: usize) -> &[Symbol] {
        let Member { start, len, .. } = self.words[word];
        &self.symbols[start as usize..][..len.into()]
    }

    pub fn marks(&self, word: usize) -> Marks {
        self.words[word].marks
    }

    pub fn marks_in_use(&self) -> impl Iterator<Item = Marks> {
        (1..=MARKS as Marks).filter(|marks| self.marks_in_use & 1 << marks != 0)
    }

    /// How many symbols a word takes from the one before. Zero past the last word.
    pub fn shared(&self, word: usize) -> usize {
        self.words.get(word).map_or(0, |word| word.shared.into())
    }

    /// Has a piece start after the first `len` symbols of a word.
    pub fn cut(&mut self, word: usize, len: usize) {
        self.words[word].cut = len as u8;
    }

    pub fn cut_of(&self, word: usize) -> usize {
        self.words[word].cut.into()
    }

    /// Has a word written in full.
    pub fn share_nothing(&mut self, word: usize) {
        self.words[word].shared = 0;
    }
}

/// Boggle has no tile for a `q` alone.
fn has_tiles(word: &str) -> bool {
    word.split('q').skip(1).all(|rest| rest.starts_with('u'))
}

fn with_list<'a>(
    mut earlier: &[(&'a str, Marks)],
    list: &'a WordList,
    list_marks: Marks,
) -> Vec<(&'a str, Marks)> {
    let mut merged = Vec::with_capacity(earlier.len() + list.words().len());
    for word in list.words() {
        let mut marks = list_marks;
        while let [(other, other_marks), rest @ ..] = earlier {
            match other.cmp(&word) {
                Ordering::Less => merged.push((*other, *other_marks)),
                Ordering::Equal => marks |= other_marks,
                Ordering::Greater => break,
            }
            earlier = rest;
        }
        merged.push((word, marks));
    }
    merged.extend_from_slice(earlier);
    merged
}
