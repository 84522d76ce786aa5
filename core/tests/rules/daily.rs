//! The day's deals.

use pocketwords_core::boggle::Solver;
use pocketwords_core::daily;
use pocketwords_core::date::Date;

use super::{DICTIONARY, parse};

/// 2029 begins on a Monday.
fn year() -> impl Iterator<Item = Date> {
    (1..=12).flat_map(|month| (1..=31).filter_map(move |day| Date::new(2029, month, day)))
}

#[test]
fn the_days_keep_their_deals() {
    let deals = ["2026-12-26", "2028-02-29", "2029-03-12"].map(|date| {
        let deal = daily::puzzle(DICTIONARY, parse(date)).unwrap();
        format!(
            "{}, {}",
            daily::board(DICTIONARY, parse(date)),
            deal.board()
        )
    });
    assert_eq!(
        deals,
        [
            "tammanuteouronnt, psla armd tgef inia",
            "sgckdesiiutetsqi, efie eask coml elae",
            "nsqyrieaueswlnsk, dank piwk neas lsri"
        ]
    );
}

#[test]
fn boards_thin_out_from_monday_to_saturday() {
    let (mut words, mut with_long_word) = ([0; 7], 0);
    for (day, date) in year().take(364).enumerate() {
        let found = Solver::new(DICTIONARY, &daily::board(DICTIONARY, date));
        let everyday: Vec<_> = found.filter(|found| found.entry().is_everyday()).collect();
        assert!(everyday.len() >= 25, "{date}");
        words[day % 7] += everyday.len();
        with_long_word += usize::from(everyday.iter().any(|found| found.word().len() >= 7));
    }
    assert!(
        words[..6].is_sorted_by(|a, b| a > b) && words[6] > words[3],
        "{words:?}"
    );
    assert!(with_long_word >= 355, "{with_long_word}");
}

#[test]
fn puzzles_deepen_from_monday_to_saturday_and_none_is_won_already() {
    for (day, date) in year().take(140).enumerate() {
        let deal = daily::puzzle(DICTIONARY, date).unwrap();
        let moves = [2, 3, 3, 4, 4, 5, 3][day % 7];
        assert_eq!(deal.par(), Some(moves), "{date}");
        assert!(!deal.board().is_accepted(&DICTIONARY), "{date}");
    }
}
