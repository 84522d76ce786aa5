//! Matches, and computers in them.

use std::{collections::BTreeMap, format};

use super::robot::Robot;
use crate::{
    app::{
        choice::Choice,
        pages::{Route, menu::Item},
    },
    save::Game,
};

/// Ada against a computer, `steps` from the Easy one, over three rounds.
fn against(clock: &str, steps: &str) -> Robot {
    let mut robot = Robot::new();
    robot
        .set_up(Game::Boggle)
        .set(Item::Choice(Choice::Clock), clock)
        .taps("y")
        .choose(Item::Match);
    robot
        .taps("down down a")
        .key_in("ada")
        .reads("> Seat 1 Ada");
    robot.taps("down").taps(steps).taps("up up up a");
    robot
}

fn skip_strikes(robot: &mut Robot) -> &mut Robot {
    if robot.screen() == Route::Strikes {
        robot.taps("a")
    } else {
        robot
    }
}

#[test]
fn a_tougher_computer_finds_more_and_none_outruns_a_d_pad() {
    let scores = ["left right", "right", "right right"].map(|steps| {
        let robot = against("3 min", steps);
        let presses: usize = robot.round().words().map(|(word, _)| word.len() + 1).sum();
        assert!((1..=180 * 5 / 2).contains(&presses));
        let is_everyday = |word| robot.app.cx.dictionary.lookup(word).unwrap().is_everyday();
        assert!(robot.round().words().all(|(word, _)| is_everyday(word)));
        robot.round().raw_score(0)
    });
    assert!(
        scores.is_sorted_by(|weaker, stronger| weaker < stronger),
        "{scores:?}"
    );
}

#[test]
fn a_computers_score_climbs_with_the_players_clock() {
    let mut robot = against("1 min", "right right");
    let whole = robot.sees("|CPU 0|").round().raw_score(0);
    robot
        .wait(30_000)
        .does_not_see("|CPU 0|")
        .does_not_see(&format!("|CPU {whole}|"));
}

#[test]
fn a_match_goes_on_through_power_cuts_until_it_is_decided() {
    let (mut robot, mut records) = (against("Untimed", "left right"), BTreeMap::new());
    for round in 1..=2 {
        robot.power_cycle(&mut records);
        for (word, _) in robot.taps("a").words_on_board().iter().take(30) {
            robot.enter(word);
        }
        skip_strikes(robot.end_turn())
            .sees(&format!("Round {round} of 3"))
            .sees(&format!("won {round}"));
        assert_eq!(robot.player("ada").games(), round);
        if round == 1 {
            robot.power_cycle(&mut records);
            robot.taps("a").sees("Round 1 of 3").taps("a");
        }
    }
    robot.sees("Ada wins!").taps("y");
    let mut finders = std::string::String::new();
    for _ in 0..40 {
        finders += &robot.taps("down").reading();
    }
    assert!(
        ["\nAda\n", "\nMissed\n"]
            .iter()
            .all(|line| finders.contains(line))
    );
    robot
        .taps("b a")
        .reads("Seat 1 Ada")
        .reads("Seat 2 Easy CPU")
        .power_cycle(&mut records);
    robot.does_not_see("Continue");
    assert_eq!(robot.player("ada").games(), 2);
}

#[test]
fn a_match_needs_a_person() {
    let mut robot = Robot::new();
    robot
        .modes(Game::Boggle)
        .choose(Item::Match)
        .taps("down down left up up a");
    assert_eq!(robot.sees("one human").screen(), Route::Lineup);
}
