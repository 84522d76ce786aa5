//! Several seats at one board.

use std::format;

use super::robot::{Robot, SPEC_BOARD};
use crate::app::Button;

/// In the options of a match of one untimed round.
fn seated(seats: &[&str]) -> Robot {
    let mut robot = Robot::new();
    robot
        .play_as("Bo")
        .play_as("Ada")
        .options("Match")
        .set("Best of", "1")
        .set("Clock", "Untimed");
    for (at, seat) in (2..).zip(seats) {
        robot.set(&format!("Seat {at}"), seat);
    }
    robot
}

#[test]
fn a_word_that_two_players_found_counts_for_neither() {
    let mut robot = seated(&["Bo", "A friend"]);
    robot.choose("Enter a board").types(SPEC_BOARD).taps("a");
    robot
        .sees("Ada")
        .does_not_see("|F|E|W|O|")
        .taps("a")
        .enter("few chair")
        .end();
    robot
        .sees("Bo")
        .power_cycle()
        .choose("Play/Match")
        .sees("Bo")
        .taps("a")
        .sees("|Score|0|");
    robot
        .enter("few wet")
        .sees("|Score|2|")
        .end()
        .taps("a")
        .enter("few")
        .end()
        .sees("Ada wins");
    assert_eq!(
        ["Ada", "Bo"].map(|name| robot.progress_of(name).total()),
        [2, 1]
    );
}

#[test]
fn the_next_player_is_counted_in_and_never_by_the_last_ones_presses() {
    let mut robot = seated(&["Bo"]);
    robot
        .set("Clock", "1 min")
        .choose("New game")
        .taps("a")
        .wait(3000)
        .wait(60_000);
    for _ in 0..10 {
        robot.jab(Button::A).wait(500).sees("Ready");
    }
    robot.read().app.press(Button::A);
    for count in ["3", "2", "1"] {
        robot.reads(count).does_not_see("Score").wait(1000);
    }
    assert_eq!(
        robot.is_on("Boggle").game().round().remaining_ms(),
        Some(60_000)
    );
}

#[test]
fn a_computers_score_climbs_with_the_clock_and_a_tougher_ones_higher() {
    let scores = ["Easy CPU", "Fair CPU", "Tough CPU"].map(|rival| {
        let mut robot = seated(&[rival]);
        robot
            .set("Clock", "3 min")
            .choose("Enter a board")
            .types(SPEC_BOARD)
            .taps("a");
        let scores = [0, 80_000, 90_000].map(|wait| robot.wait(wait).game().rival_score().unwrap());
        assert!(scores[0] < scores[1] && scores[1] < scores[2], "{scores:?}");
        robot.sees(&format!("CPU {}", scores[2]));
        scores[2]
    });
    assert!(scores[0] < scores[1] && scores[1] < scores[2], "{scores:?}");
}

#[test]
fn a_match_goes_on_through_power_cuts_until_it_is_decided() {
    let mut robot = seated(&["Easy CPU"]);
    robot.set("Best of", "3").choose("New game");
    for verdict in ["Round 1 of 3", "Ada wins"] {
        for word in robot.everyday_words() {
            robot.say(&word);
        }
        robot.end().sees(verdict).power_cycle().choose("Play/Match");
    }
    assert_eq!(robot.progress().games(), 2);
}

#[test]
fn a_match_needs_a_person_and_a_rival() {
    seated(&["Nobody"]).choose("New game").sees("It takes two");
    seated(&["Easy CPU"])
        .set("Seat 1", "Fair CPU")
        .choose("New game")
        .sees("It takes two");
}

#[test]
fn nobody_takes_two_seats() {
    let mut robot = seated(&["Bo"]);
    robot
        .choose("Add a player")
        .types("bo")
        .taps("a b b")
        .play_as("Bo")
        .choose("Play/Match");
    robot.taps("a").end().taps("a").end().is_on("Summary");
    assert_eq!(robot.progress_of("Bo").games(), 1);
}

#[test]
fn the_link_to_its_first_round_goes_on_with_a_match() {
    let link = |deal| format!("game=boggle&mode=match&seats=easy,you&rounds=3&deal={deal}");
    let mut robot = Robot::on(&link(4));
    robot.end().sees("Round 1 of 3");
    for (deal, games) in [(4, 1), (4, 1), (5, 2)] {
        robot.power_cycle().open(&link(deal)).is_on("Boggle");
        assert_eq!(robot.app.save_data().in_hand().count(), games);
    }
}
