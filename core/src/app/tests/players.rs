//! Names, the scoreboard and the settings.

use std::format;

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{
        Battery, Button, Notice,
        choice::Choice,
        pages::menu::Item,
        pages::{Route, help::TOPICS},
    },
    save::Game,
    scoreboard::Scoreboard,
};

fn with_result(players: usize) -> Robot {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let scoreboard = robot.app.cx.data.scoreboard_mut();
    for number in 0..players {
        let id = scoreboard
            .add(format!("P{number}").parse().unwrap())
            .unwrap();
        scoreboard.record_score(id, 1000 - number as u32);
    }
    robot.enter("chair").end_turn().taps("a");
    robot
}

#[test]
fn a_new_name_starts_each_word_with_a_capital() {
    with_result(0)
        .key_in("mary jo-ann 2")
        .taps("b")
        .choose(Item::Scoreboard)
        .taps("a")
        .sees("|Mary Jo-Ann 2|");
    with_result(0).key_in("⇧de mc⇧d").sees("|de McD|");
}

#[test]
fn the_last_player_is_preselected_and_a_known_name_matches_in_any_case() {
    let mut robot = with_result(20);
    robot.taps("a").sees("|981|2|983|P19|");
    assert_eq!(robot.player("P19").games(), 2);
    robot.app.cx.data.choose_player(None).unwrap();
    robot
        .taps("y")
        .choose(Item::Replay)
        .end_turn()
        .taps("a y")
        .key_in("⇧p3");
    assert_eq!(
        (
            robot.player("P3").games(),
            robot.app.cx.data.scoreboard().len()
        ),
        (2, 20)
    );
}

#[test]
fn a_full_scoreboard_offers_to_remove_a_player() {
    let mut robot = with_result(Scoreboard::CAPACITY);
    robot
        .taps("y")
        .sees("Scoreboard full")
        .taps("a down a")
        .sees("|P1|")
        .taps("b");
    assert!(robot.app.cx.data.scoreboard().is_full());
    robot.taps("a a").key_in("ada");
    assert_eq!(robot.player("ada").total(), 2);
    assert_eq!(
        robot.app.cx.data.scoreboard().find(&"P1".parse().unwrap()),
        None
    );
    assert!(robot.app.cx.data.scoreboard().is_full());
}

#[test]
fn players_can_be_renamed_and_removed() {
    let mut robot = with_result(2);
    robot
        .taps("x a b")
        .choose(Item::Scoreboard)
        .taps("a a b")
        .key_in("1")
        .sees("That name is taken");
    robot.taps("b").key_in("at").sees("|Pat|");
    assert_eq!(robot.player("pat").best(), 1000);
    robot
        .taps("y")
        .sees("Remove player?")
        .taps("a")
        .sees("|1 player|")
        .does_not_see("Pat");
}

#[test]
fn a_held_direction_repeats_in_a_list() {
    let mut robot = with_result(100);
    robot.taps("x a").app.press(Button::Down);
    assert_eq!(robot.wait(399).selected(), 1);
    assert_eq!(robot.wait(1).wait(90).wait(90).selected(), 4);
    robot.app.release(Button::Down);
    assert_eq!(robot.wait(1000).taps("right").selected(), 10);
}

#[test]
fn the_largest_figures_and_the_widest_name_do_not_collide() {
    let mut robot = Robot::new();
    let scoreboard = robot.app.cx.data.scoreboard_mut();
    let id = scoreboard.add("W".repeat(32).parse().unwrap()).unwrap();
    for _ in 0..20_000 {
        scoreboard.record_score(id, u32::MAX);
    }
    robot
        .choose(Item::Scoreboard)
        .sees("|4G|20k|85T|W")
        .taps("a")
        .sees("|4294967295|")
        .taps("right a")
        .sees("WWW");
}

#[test]
fn settings_are_kept() {
    let mut robot = Robot::new();
    robot
        .choose(Item::Settings)
        .set(Item::Choice(Choice::Contrast), "High")
        .set(Item::Choice(Choice::Brightness), "2 of 5");
    robot.power_cycle(&mut Default::default());
    let settings = robot.app.save_data().settings();
    assert_eq!(
        (settings.high_contrast, settings.brightness.level()),
        (true, 2)
    );
}

#[test]
fn every_page_of_help_fits() {
    let mut robot = Robot::new();
    robot.choose(Item::Help(Game::Boggle));
    for _ in TOPICS {
        assert_eq!(robot.sees_all_of_it().screen(), Route::Help(Game::Boggle));
        robot.taps("a");
    }
    robot.sees("|Scoreboard|");
}

#[test]
fn a_failed_save_is_shown_while_play_goes_on() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.app.set_battery(Some(Battery::new(50, false)));
    for notice in [
        Notice::SaveDamaged,
        Notice::SaveFromNewerVersion,
        Notice::SaveFailed,
    ] {
        robot.app.notify(notice);
        robot.wait(0).sees_all_of_it();
    }
    robot.enter("few").sees("Could not save").sees("|Score|1|");
    robot
        .wait(3000)
        .sees("Could not save")
        .taps("up")
        .does_not_see("Could not save");
}
