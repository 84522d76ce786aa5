//! What each date deals, the same wherever the words are.
//!
//! The games grow harder from Monday to Saturday, and ease off on Sunday.

use core::ops::RangeInclusive;
use core::task::{Poll, ready};

use heapless::Vec;

use crate::across::{self, Level};
use crate::bits::hash;
use crate::boggle::{Board, ClearShake};
use crate::date::Date;
use crate::deal::DealNumber;
use crate::dictionary::{Dictionary, Entry, ListSize, Tier, Word};
use crate::line::text;
use crate::sets::{Set, Sets};

/// The puzzle takes these sets in turn. Sets that are added later do not move it.
const THEMES: u32 = 64;

/// A pack's secret comes from one of this many classes of words, so that none returns within a year.
const CLASSES: u32 = 366;
/// The pairs of letters that a word can start with.
const STARTS: u32 = 26 * 26;

/// How many goals the board has on a day of the week, from 0 for Monday.
pub fn goals(weekday: usize) -> RangeInclusive<u32> {
    [12, 16, 20, 25, 30, 35, 20][weekday]..=[18, 23, 28, 34, 40, 45, 28][weekday]
}

/// How thoroughly the day's puzzle is scrambled.
pub fn level(date: Date) -> Level {
    use Level::*;
    [Easy, Classic, Classic, Hard, Hard, Expert, Classic][date.weekday()]
}

/// Finds the day's board and its secret word. With the built-in sets that is a look-up.
#[derive(Clone, Debug)]
pub struct BoardSearch<'d> {
    dictionary: Dictionary<'d>,
    date: Date,
    secret: Option<Word>,
    stage: Stage<'d>,
}

#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "there is no heap to box a search on"
)]
enum Stage<'d> {
    /// With the first start to try, and how many have been tried.
    Secret(u32, u32),
    Board(ClearShake<'d>),
    Done(Board),
}

impl<'d> BoardSearch<'d> {
    /// Starts the search.
    pub fn new(dictionary: Dictionary<'d>, sets: &Sets<'_>, date: Date) -> Self {
        let listed = sets.secret(date.number() as usize);
        let listed = listed.and_then(|(lap, [word, board, _])| {
            Some((word.parse().ok()?, turned(board.parse().ok()?, lap)))
        });
        let first = hash(date.number().to_le_bytes().into_iter()) % STARTS;
        let stage = listed.map_or(Stage::Secret(first, 0), |(_, board)| Stage::Done(board));
        Self {
            dictionary,
            date,
            secret: listed.map(|(word, _)| word),
            stage,
        }
    }

    /// Does one short slice of the work. A list with no long word gives no secret.
    pub fn step(&mut self) -> Poll<(Board, Option<Word>)> {
        match &mut self.stage {
            Stage::Done(board) => return Poll::Ready((*board, self.secret)),
            Stage::Board(shake) => self.stage = Stage::Done(ready!(shake.step())),
            Stage::Secret(first, tries) => {
                // By letters and not by places in the array, so that a shortened pack gives the same word.
                // The stride is prime to the count, so that every start is met.
                let at = (*first + *tries * 263) % STARTS;
                let start = [at / 26, at % 26].map(|letter| char::from(b'a' + letter as u8));
                let start = heapless::String::<2>::from_iter(start);
                let words = self
                    .dictionary
                    .starting_with(&start)
                    .in_tier(Tier::Everyday);
                let is_fit = |word: &Word| (7..=10).contains(&word.len()) && Set::can_hold(word);
                let mut words = words.map(|(word, _)| word).filter(is_fit).peekable();
                let is_clean = |word: &Word| !spells_blocked(self.dictionary, word);
                self.secret = self
                    .secret
                    .or_else(|| words.peek().copied().filter(is_clean));
                let class = self.date.number() % CLASSES;
                let own =
                    words.find(|word| hash(word.bytes()) % CLASSES == class && is_clean(word));
                *tries += 1;
                if own.is_some() || *tries == STARTS {
                    self.secret = own.or(self.secret);
                    self.lay_secret();
                }
            }
        }
        Poll::Pending
    }

    #[inline(never)]
    fn lay_secret(&mut self) {
        let (number, weekday) = (DealNumber::new(self.date.number()), self.date.weekday());
        let shake = ClearShake::around(self.dictionary, number, self.secret, goals(weekday));
        self.stage = Stage::Board(shake);
    }
}

/// Whether some run of its letters is blocked, either way round, and so lies on any board that holds it.
fn spells_blocked(dictionary: Dictionary<'_>, word: &str) -> bool {
    let back: heapless::String<10> = word.chars().rev().collect();
    let mut runs = (3..=word.len()).flat_map(|end| (0..end - 2).map(move |start| start..end));
    runs.any(|run| dictionary.is_blocked(&word[run.clone()]) || dictionary.is_blocked(&back[run]))
}

/// One of the eight ways round that a 4×4 board can lie, so that a later lap does not look the same.
fn turned(board: Board, way: usize) -> Board {
    let letters: [u8; 16] = core::array::from_fn(|at| {
        let at = at ^ ((way & 1) * 3) ^ ((way >> 1 & 1) * 12);
        let across = at % 4 * 4 + at / 4;
        board.letters()[if way & 4 == 0 { at } else { across }]
    });
    Board::from_letters(&letters).unwrap_or(board)
}

/// The four words of the day's puzzle, and their theme if they have one. `None` if the list has too few.
pub fn puzzle<'a>(
    dictionary: Dictionary<'_>,
    sets: &Sets<'a>,
    date: Date,
) -> Option<(across::Board, Option<&'a str>)> {
    let day = date.number();
    // The step is prime to the count, and keeps like themes apart.
    if let Some(set) = sets.built_in((day * 27 % THEMES) as usize) {
        let is_fit = |word: &&str| {
            word.len() == 4 && dictionary.lookup(word).is_some_and(Entry::is_everyday)
        };
        let words: Vec<_, 32> = set.words().map(|(word, _)| word).filter(is_fit).collect();
        if words.len() >= 7 {
            // No shift of these four places round the ring gives them again.
            let [a, b, c, d] =
                [0, 3, 1, 5].map(|at| words[(day / THEMES + at) as usize % words.len()]);
            return Some((text!("{a}{b}{c}{d}").parse().ok()?, Some(set.name())));
        }
    }
    // Each row has a quarter of the list, and the rows slip against each other at each lap.
    let words = dictionary.four_letter_words(ListSize::Small);
    let quarter = words.len() / 4;
    let lap = day.checked_div(quarter)?;
    let [a, b, c, d] = [0, 1, 2, 3].map(|row| {
        let turns = (0..quarter).map(|skip| u64::from(day + row * lap + skip * (quarter / 2 + 1)));
        let places = turns.map(|turn| 4 * (turn * 7919 % u64::from(quarter)) as u32 + row);
        places
            .map(|at| words.get(at))
            .find(|&word| !words.is_blocked(word))
    });
    Some((across::Board::of_rows([a?, b?, c?, d?]), None))
}
