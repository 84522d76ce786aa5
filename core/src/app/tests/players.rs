//! Names, the records and the settings.

use super::{
    monkey::add_players,
    robot::{Robot, SPEC_BOARD},
};
use crate::{
    app::{Battery, Button, Notice},
    play::{Outcome, SeatResult},
    players::MAX_PLAYERS,
};

fn with_players(count: usize) -> Robot {
    let mut robot = Robot::new();
    add_players(&mut robot, count as u32);
    robot
}

#[test]
fn a_new_name_starts_each_word_with_a_capital() {
    for (keys, name) in [
        ("mary jo-ann 2", "|Mary Jo-Ann 2|"),
        ("⇧de mc⇧d", "|de McD|"),
    ] {
        Robot::new()
            .choose("More/Players/New player")
            .key_in(keys)
            .sees(name);
    }
}

#[test]
fn a_guest_is_offered_a_name_and_keeps_all_under_it() {
    let mut robot = Robot::new();
    robot
        .choose("Journey")
        .enter("cat bus sub")
        .choose("Name")
        .types("Ada")
        .taps("a")
        .does_not_see("Name");
    assert_eq!(robot.progress_of("Ada").journey_stars(), 3);
    assert_eq!(robot.taps("b").play_as("Bo").progress().journey_stars(), 0);
    robot
        .power_cycle()
        .sees("Bo")
        .choose("More/Players/Ada")
        .sees("★ 3");
}

#[test]
fn with_no_room_a_player_is_refused_until_another_is_removed() {
    let mut robot = with_players(MAX_PLAYERS);
    robot.play_as("Ada").is_on("Editor").taps("x a");
    assert_eq!(robot.app.save_data().players().count(), MAX_PLAYERS);
    robot
        .select("P7")
        .taps("y a")
        .choose("Remove")
        .taps("a")
        .choose("New player")
        .types("Ada")
        .taps("a");
    assert_eq!(robot.sees("Ada").progress().games(), 0);
}

#[test]
fn players_can_be_renamed_and_removed() {
    let mut robot = with_players(4);
    robot
        .choose("More/Records/P2")
        .taps("a")
        .choose("Rename")
        .taps("b")
        .key_in("3")
        .sees("That name is taken");
    assert_eq!(
        robot
            .taps("b")
            .key_in("at")
            .sees("|Pat|")
            .progress_of("pat")
            .best(),
        3333
    );
    robot
        .choose("Remove")
        .sees("Remove player?")
        .taps("a")
        .sees("P3")
        .does_not_see("Pat");
}

#[test]
fn a_held_direction_repeats_in_a_list() {
    let mut robot = with_players(100);
    robot
        .choose("More/Records")
        .select("P10")
        .app
        .press(Button::Down);
    robot
        .wait(399)
        .reads("> P11 833 1 833")
        .wait(1)
        .wait(90)
        .wait(90)
        .reads("> P14 666 1 666");
}

#[test]
fn the_largest_figures_and_the_widest_name_do_not_collide() {
    let mut robot = with_players(1);
    robot.app.with_save_data(|data| {
        let player = data.players().next().unwrap().id;
        let results = [SeatResult {
            player,
            score: u32::MAX,
            stars: 3,
        }]
        .into();
        let outcome = Outcome {
            results,
            is_scored: true,
            ..Outcome::default()
        };
        (0..20_000).for_each(|_| data.record(outcome.clone()));
    });
    robot
        .choose("More/Records")
        .sees("|4G|21k|85T|W")
        .taps("a")
        .sees("|4294967295|");
}

#[test]
fn settings_are_kept() {
    let mut robot = Robot::new();
    robot
        .choose("More/Settings")
        .set("Contrast", "High")
        .set("Brightness", "2 of 5");
    let settings = robot.power_cycle().app.save_data().settings();
    assert_eq!(
        (settings.high_contrast, settings.brightness.level()),
        (true, 2)
    );
}

#[test]
fn a_failed_save_is_shown_while_play_goes_on() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.app.set_battery(Some(Battery::new(50, false)));
    for notice in [
        Notice::SaveDamaged,
        Notice::SaveFromNewerVersion,
        Notice::SaveFull,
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
