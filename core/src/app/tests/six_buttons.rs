//! A d-pad, A and B.

use super::robot::{Robot, SPEC_BOARD, SPEC_PUZZLE};
use crate::app::{Button::B, Pad, pages::menu::Item};

fn with_six(mut robot: Robot) -> Robot {
    robot.app.set_pad(Pad::SixButtons);
    robot.at_size(128, 64)
}

#[test]
fn an_untimed_round_can_be_ended_reviewed_and_named() {
    let mut robot = with_six(Robot::on_board(SPEC_BOARD));
    robot.reads("A Start Hold B More").enter("chair");
    robot.hold(B).reads("> Menu").reads("Hint").taps("a");
    robot.choose(Item::EndTurn).taps("a").sees("Round over");
    robot
        .hold(B)
        .reads("> festival")
        .hold(B)
        .reads("A Meaning Hold B Everyday");
    robot.taps("b a a").hold(B);
    assert_eq!(robot.player("a").total(), 2);
}

#[test]
fn a_held_b_does_not_also_do_what_a_tap_does() {
    let mut robot = with_six(Robot::on_puzzle(SPEC_PUZZLE));
    robot
        .rotate("a1 e1")
        .hold(B)
        .taps("a")
        .sees("Paused")
        .taps("b")
        .sees("2 moves");
    robot.taps("b").sees("1 move");
    robot
        .hold(B)
        .taps("down")
        .reads("> Redo")
        .taps("a")
        .sees("2 moves");
}

#[test]
fn a_tap_of_b_is_not_lost_to_a_press_that_overlaps_it() {
    let mut robot = with_six(Robot::on_board(SPEC_BOARD));
    robot
        .trace("few")
        .chord(B, crate::app::Button::Down, 30)
        .sees("|FET|");
}
