//! A press that comes before a person could have read the screen does nothing that cannot be undone.

use super::robot::{Robot, SPEC_BOARD, SPEC_PUZZLE};
use crate::app::Button::{A, Y};

#[test]
fn a_double_tap_answers_no_question_and_skips_no_summary() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .taps("x")
        .select("End")
        .jab(A)
        .jab(A)
        .is_on("Question");
    robot.read().jab(A).jab(A).is_on("Summary");
}

#[test]
fn a_double_tap_skips_no_handover() {
    let mut robot = Robot::new();
    robot
        .options("Match")
        .set("Seat 2", "A friend")
        .set("Clock", "Untimed")
        .choose("New game")
        .taps("a x")
        .choose("End");
    robot.jab(A).jab(A).is_on("Handover");
}

#[test]
fn a_double_tap_buys_no_hint() {
    let mut robot = Robot::new();
    robot
        .choose("Play")
        .select("AcrossWords")
        .wait(0)
        .jab(A)
        .jab(Y);
    assert!(!robot.is_on("Across").game().is_hinted());
}

#[test]
fn a_press_that_cuts_a_win_short_only_reveals_the_summary() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    "d2e2c3".chars().for_each(|key| robot.app.type_char(key));
    robot
        .is_on("Across")
        .jab(A)
        .is_on("Summary")
        .jab(A)
        .is_on("Summary");
    robot.read().taps("a").sees("|0 moves|");
}

#[test]
fn a_press_at_midnight_starts_neither_days_game() {
    let mut robot = Robot::new();
    robot.on_day("2027-03-01").choose("Today").sees("Mon 1 Mar");
    robot.app.set_today("2027-03-02".parse().unwrap());
    robot.jab(A).sees("Tue 2 Mar").read().taps("a");
    assert_eq!(robot.game().day(), "2027-03-02".parse().ok());
}
