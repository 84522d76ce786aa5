use pocketwords_core::boggle::{Board, Clock, Refusal, Round, Size, Solver};
use pocketwords_core::dictionary::{PackedDictionary, WordList};

use super::{DICTIONARY, RICH_4X4, RICH_5X5, parse, seeded};

const BOARD: &str = "FEWO STAL JHIV ACRM";

fn with_round(board: &str, clock: Clock, seats: u8) -> Round {
    let mut round = Round::new(parse(board));
    round.begin(parse(board), clock, seats);
    round
}

fn take_turn(round: &mut Round, words: &str) {
    for word in words.split_whitespace() {
        round.submit(&DICTIONARY, word).unwrap();
    }
    round.end_turn();
}

#[test]
fn each_refusal_has_its_own_cause_and_message() {
    let mut round = Round::new(parse(BOARD));
    assert_eq!(round.submit(&DICTIONARY, "Chair"), Ok(2));
    for (word, refusal, message) in [
        ("at", Refusal::TooShort, "too short"),
        ("éé", Refusal::TooShort, "too short"),
        ("snow", Refusal::NotOnBoard, "not on the board"),
        ("stall", Refusal::NotOnBoard, "not on the board"),
        ("sthc", Refusal::NotAWord, "not a word"),
        ("CHAIR", Refusal::AlreadyFound, "already found"),
    ] {
        assert_eq!(round.submit(&DICTIONARY, word), Err(refusal), "{word}");
        assert_eq!(refusal.to_string(), message);
    }
    assert_eq!((round.score(), round.words().count()), (2, 1));
}

#[test]
fn a_word_is_not_mistaken_for_part_of_another() {
    let mut round = Round::new(parse(RICH_4X4));
    let words = ["plates", "late", "plate", "later", "ate"];
    for word in words {
        assert!(round.finders(word).is_empty(), "{word}");
        round.submit(&DICTIONARY, word).unwrap();
    }
    assert!(round.words().map(|(word, _)| word).eq(words));
    assert_eq!(round.words().next_back().unwrap().0, "ate");
    assert!(round.finders("").is_empty());
}

#[test]
fn qu_counts_as_two_letters() {
    let mut round = Round::new(parse("qiet abcd fghj klmn"));
    assert_eq!(round.submit(&DICTIONARY, "qua"), Ok(1));
    assert_eq!(round.submit(&DICTIONARY, "quiet"), Ok(2));
}

#[test]
fn five_by_five_needs_four_letters() {
    let mut round = Round::new(parse(RICH_5X5));
    assert_eq!(round.submit(&DICTIONARY, "ten"), Err(Refusal::TooShort));
    assert_eq!(round.submit(&DICTIONARY, "tend"), Ok(1));
}

#[test]
fn a_player_who_makes_a_blocked_word_gets_it() {
    let (word, _) = DICTIONARY
        .words()
        .find(|(word, entry)| entry.is_blocked() && word.len() == 4 && !word.contains('q'))
        .unwrap();
    let mut round = Round::new(parse(&word.repeat(4)));
    assert_eq!(round.submit(&DICTIONARY, &word), Ok(1));
}

/// Each seat enters every word that the solver lists.
fn assert_every_word_fits(board: &str, seats: u8) {
    let board: Board = parse(board);
    let mut playable = Vec::from_iter(Solver::new(DICTIONARY, &board));
    playable.retain(|found| found.word().len() >= board.size().min_letters());
    let maximum: u32 = playable.iter().map(|found| found.points()).sum();

    let round = &mut with_round(&board.to_string(), Clock::Untimed, seats);
    for _ in 0..seats {
        for found in &playable {
            assert_eq!(round.submit(&DICTIONARY, found.word()), Ok(found.points()));
        }
        assert_eq!(round.score(), maximum);
        round.end_turn();
    }
    assert_eq!(round.words().count(), playable.len());
    assert!(round.words().all(|(_, finders)| finders.count() == seats));
    assert_eq!(round.final_score(0), if seats == 1 { maximum } else { 0 });
}

#[test]
fn every_word_the_solver_lists_gives_the_boards_maximum() {
    let rng = &mut seeded(4);
    for size in Size::ALL.repeat(100) {
        assert_every_word_fits(&Board::roll(size, rng).to_string(), 1);
    }
}

#[test]
fn four_players_cannot_fill_the_list_on_the_richest_boards() {
    for board in [RICH_4X4, "gnessripetaltseb", RICH_5X5] {
        assert_every_word_fits(board, 4);
    }
}

#[test]
fn a_list_made_to_fill_the_round_is_refused_without_harm() {
    let spell = |n: u32| String::from_iter((0..12).map(|bit| ['a', 'b'][(n >> bit) as usize & 1]));
    let words = Vec::from_iter((0..4096).map(spell));
    let list = WordList::parse("test", words.join("\n").as_bytes()).unwrap();
    let packed = PackedDictionary::from_list(&list);
    let mut round = Round::new(parse("aabba bbaab aabba bbaab aabba"));
    let outcomes = Vec::from_iter(
        words
            .iter()
            .map(|word| round.submit(&packed.dictionary(), word)),
    );
    assert!(outcomes.contains(&Err(Refusal::ListFull)));
    let accepted = outcomes.iter().flatten().count();
    assert_eq!(
        (round.words().count(), round.score()),
        (accepted, 11 * accepted as u32)
    );
}

#[test]
fn a_word_that_two_players_found_counts_for_neither() {
    let round = &mut with_round(BOARD, Clock::Untimed, 3);
    take_turn(round, "chair few wait");
    assert_eq!((round.seat(), round.score()), (1, 0));
    // The second player must not learn what the first found.
    assert_eq!(round.submit(&DICTIONARY, "chair"), Ok(2));
    assert_eq!(round.score(), 2);
    take_turn(round, "vital wait");
    take_turn(round, "wait");

    assert!(round.is_over());
    assert_eq!(
        [0, 1, 2, 3, 200].map(|seat| round.final_score(seat)),
        [1, 2, 0, 0, 0]
    );
    let finders = round.finders("chair");
    assert_eq!(
        [0, 1, 2, 200].map(|seat| finders.contains(seat)),
        [true, true, false, false]
    );
    assert_eq!(round.submit(&DICTIONARY, "law"), Err(Refusal::RoundOver));
}

#[test]
fn each_clock_ends_the_turn_on_its_last_millisecond() {
    for (clock, minutes) in Clock::ALL[1..].iter().zip([1, 3, 5]) {
        let round = &mut with_round(BOARD, *clock, 1);
        round.elapse(minutes * 60_000 - 1);
        assert_eq!(round.remaining_ms(), Some(1));
        assert_eq!(round.submit(&DICTIONARY, "few"), Ok(1));
        round.elapse(1);
        assert!(round.is_over());
        assert_eq!(round.remaining_ms(), Some(0));
        assert_eq!(round.submit(&DICTIONARY, "law"), Err(Refusal::RoundOver));
    }
}

#[test]
fn each_seat_gets_a_full_clock() {
    let mut round = with_round(BOARD, Clock::OneMinute, Round::MAX_SEATS);
    round.elapse(u32::MAX);
    assert_eq!((round.seat(), round.remaining_ms()), (1, Some(60_000)));
    assert!(!round.is_over());
}

#[test]
fn an_untimed_round_never_ends_by_itself() {
    let mut round = Round::new(parse(BOARD));
    round.elapse(u32::MAX);
    assert_eq!((round.remaining_ms(), round.is_over()), (None, false));
}
