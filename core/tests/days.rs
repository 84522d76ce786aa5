//! What each date deals.

use std::collections::HashMap;
use std::hash::Hash;
use std::iter::successors;
use std::task::Poll;

use pocketwords_core::boggle::{Board, Solver};
use pocketwords_core::date::Date;
use pocketwords_core::deal::Dealer;
use pocketwords_core::dictionary::{Entry, Word};
use pocketwords_core::play::modes::{DayBoard, DayPuzzle};
use pocketwords_core::play::{Dealing, Game, Lexicon, Mode, Spec, day};

use crate::packs::{open, packed};

const TEN_YEARS: usize = 3653;

/// From a Monday on.
fn dates(count: usize) -> impl Iterator<Item = Date> {
    successors(Date::new(2026, 12, 28), |date| Some(date.plus(1))).take(count)
}

fn board(words: &Lexicon<'_>, date: Date) -> (Board, Option<Word>) {
    let mut search = day::BoardSearch::new(words.dictionary, &words.sets, date);
    loop {
        if let Poll::Ready(found) = search.step() {
            return found;
        }
    }
}

fn game(words: &Lexicon<'_>, mode: Mode) -> Game {
    let (spec, dealer) = (Spec::new(mode, words.id()), Dealer::from_entropy(0));
    let dealt = Dealing::new(spec, words, dealer, &|_| 0).finish();
    Game::new(&dealt.unwrap(), words)
}

/// The fewest days after which anything comes again.
fn soonest_return<T: Hash + Eq>(seen: impl IntoIterator<Item = (Date, T)>) -> u32 {
    let mut last = HashMap::new();
    let gaps = seen
        .into_iter()
        .filter_map(|(date, thing)| Some(date.number() - last.insert(thing, date.number())?));
    gaps.min().unwrap_or(u32::MAX)
}

/// Checks the day's board, and gives its secret and how many goals it has.
fn secret_and_goals(words: &Lexicon<'_>, date: Date) -> (Word, u32) {
    let (board, secret) = board(words, date);
    let (secret, mut goals) = (secret.unwrap(), 0);
    assert!(board.trace(&secret).is_some(), "{date}: {secret}");
    assert!((7..=10).contains(&secret.len()) && words.is_everyday(&secret));
    let mut solver = Solver::new(words.dictionary, &board);
    let mut see = |word: &str, entry: Entry| {
        assert!(!entry.is_blocked(), "{date}: {word} beside {secret}");
        goals += u32::from(entry.is_everyday() && word.len() >= 4);
    };
    while solver.step(&mut see).is_pending() {}
    (secret, goals)
}

/// Checks ten years of puzzles, and gives each one's theme and words.
fn puzzles<'a>(words: &Lexicon<'a>) -> Vec<(Option<&'a str>, [Word; 4])> {
    let all = Vec::from_iter(dates(TEN_YEARS).map(|date| {
        let (board, theme) = day::puzzle(words.dictionary, &words.sets, date).unwrap();
        let mut rows = [0, 1, 2, 3].map(|row| board.row(row));
        rows.sort_by_key(|word| word.to_string());
        assert!(!board.has_blocked_row(&words.dictionary), "{date}");
        (theme, rows)
    }));
    let fours = || dates(TEN_YEARS).zip(all.iter().map(|&(_, rows)| rows));
    let singles = fours().flat_map(|(date, rows)| rows.map(|word| (date, word)));
    let returns = (soonest_return(fours()), soonest_return(singles));
    assert!(returns.0 > 365 && returns.1 > 30, "{returns:?}");
    all
}

/// If a change to the word lists breaks this, run `cargo run --example secret-boards`.
#[test]
fn each_board_holds_its_secret_and_its_weekdays_goals() {
    let words = Lexicon::builtin();
    let secrets = dates(TEN_YEARS).enumerate().map(|(nth, date)| {
        let (secret, goals) = secret_and_goals(&words, date);
        assert!(day::goals(nth % 7).contains(&goals), "{date}: {goals}");
        (date, secret)
    });
    assert_eq!(soonest_return(secrets), words.sets.secrets().count() as u32);
    assert_eq!((day::goals(0), day::goals(5)), (12..=18, 35..=45));
}

#[test]
fn each_puzzle_is_four_words_of_its_theme() {
    let words = Lexicon::builtin();
    for (theme, rows) in puzzles(&words) {
        let set = words.sets.named(theme.unwrap()).unwrap();
        let is_in_set = |row: &Word| set.words().any(|(word, _)| word == row.as_str());
        assert!(rows.iter().all(is_in_set), "{theme:?}: {rows:?}");
    }
}

#[test]
fn puzzles_deepen_from_monday_to_saturday_and_none_is_won_already() {
    let words = Lexicon::builtin();
    for (nth, date) in dates(140).enumerate() {
        let game = game(&words, DayPuzzle::of(date));
        let moves = [2, 3, 3, 4, 4, 5, 3][nth % 7];
        assert_eq!(game.puzzle().par(), Some(moves), "{date}");
        assert!(!game.puzzle().is_solved(&words.dictionary), "{date}");
    }
}

#[test]
fn a_date_names_its_games() {
    let (words, date) = (Lexicon::builtin(), Date::new(2028, 2, 29).unwrap());
    let ((board, secret), puzzle) = (board(&words, date), game(&words, DayPuzzle::of(date)));
    let (theme, puzzle) = (puzzle.aim(&words), puzzle.puzzle().board());
    assert_eq!(
        format!("{board}, {}, {theme}, {puzzle}", secret.unwrap()),
        "erhgbsizbhimigwn, gibberish, Bedtime, kcri tucu gsne robb"
    );
}

#[test]
fn a_users_set_changes_no_daily() {
    let (plain, mut own) = (Lexicon::builtin(), Lexicon::builtin());
    let text = "# Birds\nlark\nkite\nrook\ntern\nteal\nloon\nibis\n# Week 12\naardvark\tIt digs\n";
    assert_eq!(own.sets.add_all(text), 2);
    for date in dates(70) {
        let [before, after] = [&plain, &own].map(|words| {
            let puzzle = day::puzzle(words.dictionary, &words.sets, date);
            let aim = game(words, DayBoard::of(date)).aim(words);
            (board(words, date), aim, puzzle)
        });
        assert_eq!(before, after);
    }
}

#[test]
fn a_pack_with_no_sets_has_an_everyday_secret_and_no_theme() {
    let file = packed("en", include_str!("../../dictionaries/smallDictionary.txt"));
    let words = Lexicon::of_pack(open(&file));
    let mut in_range = 0;
    let secrets = dates(366).enumerate().map(|(nth, date)| {
        let (secret, goals) = secret_and_goals(&words, date);
        in_range += u32::from(day::goals(nth % 7).contains(&goals));
        (date, secret)
    });
    let soonest = soonest_return(secrets);
    // The search is bounded, and deals the nearest board that it finds.
    assert!(soonest > 365 && in_range >= 330, "{soonest} {in_range}");
    assert!(puzzles(&words).iter().all(|(theme, _)| theme.is_none()));
}

#[test]
fn a_list_with_no_long_word_has_a_board_with_no_secret() {
    let file = packed(
        "es",
        "agua cama casa dedo gato lago luna mano mesa niño pato",
    );
    let (words, date) = (Lexicon::of_pack(open(&file)), dates(1).next().unwrap());
    let (board, secret) = board(&words, date);
    assert!(secret.is_none() && Solver::new(words.dictionary, &board).count() > 0);
}
