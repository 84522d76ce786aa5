//! Stars, milestones, Clear mode and the coach.

use std::{collections::BTreeMap, format, string::String, vec::Vec};

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{
        Button, Cue,
        choice::Choice,
        pages::{Route, menu::Item},
    },
    boggle::{Clock, Size},
    save::Game,
};

fn everyday_words(robot: &Robot) -> Vec<String> {
    let words = robot.words_on_board().into_iter();
    words
        .filter_map(|(word, is_everyday)| is_everyday.then_some(word))
        .collect()
}

fn clearing() -> Robot {
    let mut robot = Robot::new();
    robot
        .modes(Game::Boggle)
        .set(Item::Choice(Choice::Mode), "Clear")
        .choose(Item::New(Game::Boggle));
    robot
}

#[test]
fn a_fresh_board_is_good_and_finding_it_all_earns_every_star_and_banner() {
    let mut robot = Robot::new();
    let words = everyday_words(robot.taps("a a").sees("☆☆☆").sees("to ★"));
    assert!((40..=80).contains(&words.len()) && words.iter().any(|word| word.len() >= 7));
    let mut seen = String::new();
    for word in &words {
        seen += &robot.enter(word).reading();
        assert!(
            robot
                .reading()
                .lines()
                .any(|line| line.starts_with(&word[..3])),
            "{word} is recent"
        );
    }
    for banner in [
        "★☆☆",
        "★★☆",
        "The longest word!",
        "-letter word!",
        "Board cleared!",
    ] {
        assert!(seen.contains(banner), "{banner}");
    }
    assert_eq!(robot.cues().pop(), Some(Cue::Won));
    robot.power_cycle(&mut BTreeMap::new());
    let score = robot.taps("a").sees("★★★").round().score();
    robot
        .end_turn()
        .sees("Board cleared!")
        .reads(&format!("{score} of {score} points"));
}

#[test]
fn a_clear_board_counts_its_tiles_lists_blanks_and_ends_on_its_last_word() {
    let (mut robot, mut records) = (clearing(), BTreeMap::new());
    let (words, board) = (everyday_words(&robot), robot.round().board());
    assert!((15..=30).contains(&words.len()));
    let numbers = |robot: &mut Robot| -> String {
        robot
            .reading()
            .lines()
            .filter_map(|line| line.strip_prefix("Starts:"))
            .collect()
    };
    let starting = |words: &[String]| -> String {
        let number = |cell| match words.iter().any(|word| board.tiles_of(word).contains(cell)) {
            true => format!(
                " {}",
                words
                    .iter()
                    .filter(|word| board.starts_of(word).contains(cell))
                    .count()
            ),
            false => " -".into(),
        };
        board.cells().map(number).collect()
    };
    assert_eq!(numbers(&mut robot), starting(&words));

    robot
        .enter(&words[0][..3])
        .sees("Too short")
        .enter(&words[1])
        .power_cycle(&mut records);
    robot.taps("a x").choose(Item::Found);
    let blank = ["_"; 25][..words[0].len()].join(" ");
    assert!(
        robot
            .reading()
            .contains(&format!("> {blank} {}\n{} ✓", words[0].len(), words[1]))
    );
    robot
        .taps("a")
        .does_not_see(&words[0].to_uppercase())
        .taps("b b");

    words[2..].iter().for_each(|word| _ = robot.enter(word));
    assert_eq!(numbers(&mut robot), starting(&words[..1]));
    robot
        .enter(&words[0])
        .sees("Board cleared!")
        .sees("★★★")
        .wait(800)
        .taps("a")
        .key_in("ada");
    let ada = robot.player("ada");
    assert_eq!(
        (ada.games(), ada.best_for(Size::Four, Clock::Untimed)),
        (1, None)
    );
}

#[test]
fn a_clear_boards_number_gives_it_again() {
    let (first, mut second) = (clearing(), clearing());
    let number = first.round().origin().number().unwrap();
    second
        .taps("x")
        .choose(Item::Quit)
        .set_up(Game::Boggle)
        .choose(Item::New(Game::Boggle));
    assert_ne!(first.round().board(), second.round().board());
    second
        .taps("x")
        .choose(Item::Quit)
        .set_up(Game::Boggle)
        .choose(Item::Number(Game::Boggle));
    second.sees("Clear mode").key_in(&format!("{number}"));
    assert_eq!(first.round().board(), second.round().board());
}

#[test]
fn a_cut_between_any_two_records_leaves_each_round_its_own_mode() {
    let (mut robot, mut records) = (clearing(), BTreeMap::new());
    robot.power_cycle(&mut records);
    let clear_board = robot.round().board();
    robot.modes(Game::Boggle).choose(Item::Match).taps("a");
    let mut cuts = 0;
    let mut store = |key, bytes: &[u8]| {
        records.insert(key, bytes.to_vec());
        let mut after_cut = Robot::new();
        after_cut.power_cycle(&mut records.clone());
        let (terms, is_old) = (
            after_cut.round().terms,
            after_cut.round().board() == clear_board,
        );
        assert_eq!(
            (terms.is_clear, terms.best_of),
            if is_old { (true, 0) } else { (false, 3) }
        );
        cuts += usize::from(is_old);
        Ok::<_, ()>(())
    };
    while robot.app.cx.data.save_next(&mut store).unwrap() {}
    assert_eq!(cuts, 1);
}

#[test]
fn the_diagonals_time_is_a_setting() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .pause_to_set(Choice::Diagonal, "100 ms")
        .power_cycle(&mut BTreeMap::new());
    robot
        .taps("a a")
        .chord(Button::Down, Button::Right, 100)
        .sees("|FT|");
}

#[test]
fn a_newcomer_is_coached_through_one_word_with_a_diagonal() {
    let mut robot = Robot::newcomer();
    robot.taps("a a a").power_cycle(&mut BTreeMap::new());
    let path = robot
        .taps("a")
        .sees("Try ")
        .app
        .cx
        .searches
        .tally
        .unwrap()
        .lesson
        .unwrap();
    robot.roam_to(path.cells()[0]).sees("press A").taps("a");
    let mut diagonals = 0;
    for _ in 1..path.cells().len() {
        let reading = robot.reading();
        let advice = reading
            .lines()
            .find_map(|line| line.split_once(": "))
            .unwrap()
            .1;
        let button = |name: &str| {
            Button::ALL
                .into_iter()
                .find(|button| format!("{button:?}").eq_ignore_ascii_case(name))
                .unwrap()
        };
        match advice.trim_end_matches(" at once").split_once('+') {
            Some((first, second)) => {
                diagonals += 1;
                robot.chord(button(first), button(second), 20)
            }
            None => robot.taps(advice.trim_start_matches("now go ")),
        };
    }
    robot
        .sees("A enters it")
        .taps("a")
        .sees("+1")
        .wait(3000)
        .does_not_see("Try ");
    assert!(diagonals > 0 && !robot.round().is_hinted() && robot.screen() == Route::Boggle);
}
