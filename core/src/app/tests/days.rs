//! The day's deals, the streak and the calendar.

use std::{collections::BTreeMap, format, string::ToString};

use super::robot::Robot;
use crate::{
    app::pages::{Route, menu::Item},
    daily,
    date::Date,
    save::Game,
};

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// From the day's page, with its first row selected, and back.
fn play_board(robot: &mut Robot, words: usize) -> &mut Robot {
    let words = robot.taps("a").everyday_words()[..words].join(" ");
    robot.enter(&words).end_turn().taps("a")
}

#[test]
fn a_week_with_a_missed_day_a_changed_date_a_leap_day_and_a_years_end() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    let mut switch_on = |robot: &mut Robot, today| {
        robot.power_cycle(records);
        robot.app.set_today(date(today));
        robot.choose(Item::Today);
    };
    for (today, before, after) in [
        ("2027-12-29", 0, 1),
        ("2027-12-30", 1, 2),
        ("2027-12-31", 2, 3),
        ("2028-01-01", 3, 4),
        // The 2nd is missed.
        ("2028-01-03", 0, 1),
        ("2028-01-04", 1, 2),
    ] {
        switch_on(&mut robot, today);
        robot.sees(&format!("Streak {before}"));
        play_board(&mut robot, 1).sees(&format!("Streak {after}"));
    }

    // Neither the calendar nor a date that is set back mends it.
    robot
        .taps("down a left left")
        .sees("Sun 2 Jan 2028")
        .taps("a")
        .sees("Too late for the streak");
    play_board(&mut robot, 1).sees("Streak 2");
    switch_on(&mut robot, "2028-01-02");
    robot
        .sees("Too late for the streak")
        .taps("a")
        .solve()
        .taps("a");
    switch_on(&mut robot, "2028-01-05");
    robot.sees("Streak 2");
    let late = robot.profile().calendar.day(date("2028-01-02"));
    assert!(late.stars(Game::AcrossWords) == Some(3) && !late.is_on_time());

    // A day on a wrong date does no harm.
    switch_on(&mut robot, "2082-01-05");
    play_board(&mut robot, 1).sees("Streak 1");
    switch_on(&mut robot, "2028-01-05");
    play_board(&mut robot, 1).sees("Streak 3");

    for (today, streak) in [("2028-02-28", 1), ("2028-02-29", 2), ("2028-03-01", 3)] {
        switch_on(&mut robot, today);
        play_board(&mut robot, 1).sees(&format!("Streak {streak}"));
    }
}

#[test]
fn only_the_first_try_counts_even_if_it_is_given_up() {
    let (mut robot, monday) = (Robot::new(), date("2027-01-04"));
    robot.app.set_today(monday);
    robot.choose(Item::Today).sees("The first try counts");
    play_board(&mut robot, 3)
        .reads("Boggle ★☆☆")
        .taps("up")
        .sees("no more stars");
    play_board(&mut robot, 25).reads("Boggle ★☆☆");

    robot
        .taps("a x")
        .choose(Item::Quit)
        .choose(Item::Game(Game::AcrossWords));
    robot
        .choose(Item::New(Game::AcrossWords))
        .sees("the one try")
        .taps("a x")
        .choose(Item::Quit);
    robot
        .choose(Item::Today)
        .taps("up a")
        .solve()
        .sees("★★★")
        .taps("a")
        .reads("AcrossWords ☆☆☆");
}

#[test]
fn a_first_try_goes_on_after_a_power_cut_and_past_midnight() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    robot.app.set_today(date("2027-01-04"));
    robot
        .choose(Item::Today)
        .taps("down a")
        .power_cycle(records);
    robot.app.set_today(date("2027-01-05"));
    robot
        .taps("a")
        .sees("4 Jan")
        .solve()
        .taps("a")
        .reads("AcrossWords ★★★")
        .sees("Streak 1");
}

#[test]
fn a_handheld_offers_the_day_after_the_last_one_played() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    robot
        .choose(Item::Today)
        .sees("Is it Fri 1 Jan 2027?")
        .taps("left a")
        .sees("Thu 31 Dec");
    play_board(&mut robot, 1).power_cycle(records);
    robot
        .choose(Item::Today)
        .sees("Is it Fri 1 Jan 2027?")
        .taps("a a");
    assert_eq!(robot.screen(), Route::Boggle);
    robot
        .enter(&robot.everyday_words()[0].clone())
        .end_turn()
        .taps("a")
        .sees("Streak 2");

    // It may sleep for days, so it asks again.
    robot.app.suspend();
    robot
        .taps("b")
        .choose(Item::Today)
        .sees("Is it Sat 2 Jan 2027?")
        .taps("right a")
        .sees("Streak 0");
    robot.taps("y left a").sees("Streak 2");
}

#[test]
fn days_to_come_cannot_be_played() {
    let mut robot = Robot::new();
    robot.app.set_today(date("2027-01-04"));
    robot.choose(Item::Today).taps("up a right a");
    assert_eq!(robot.screen(), Route::Calendar(date("2027-01-04"), false));
}

#[test]
fn the_app_deals_what_the_library_does_and_shares_the_same_line() {
    let (mut robot, today) = (Robot::new(), date("2027-01-09"));
    let dictionary = robot.app.cx.dictionary;
    robot.app.set_today(today);
    robot.choose(Item::Today).taps("a");
    assert_eq!(robot.round().board(), daily::board(dictionary, today));
    robot
        .enter(&robot.everyday_words()[..9].join(" "))
        .end_turn();
    assert_eq!(
        robot.app.share(),
        Some(daily::Share::of_round(dictionary, today, robot.round()))
    );

    let line = robot.taps("a").app.share().unwrap().to_string();
    assert!(line.starts_with("Pocketwords Boggle 2027-01-09 ★") && line.ends_with(['★', '☆']));
    robot.taps("a");
    let deal = daily::puzzle(dictionary, today).unwrap();
    assert_eq!(robot.puzzle().board(), deal.board());
    assert_eq!(robot.app.cx.targets(), Some(deal.words()));
    let line = robot.solve().app.share().unwrap().to_string();
    assert_eq!(
        line,
        "Pocketwords AcrossWords 2027-01-09 ★★★ solved in 5, par 5"
    );
}

#[test]
fn a_handhelds_wrong_date_can_be_put_right() {
    let mut robot = Robot::new();
    play_board(robot.choose(Item::Today).taps("a"), 1).taps("y down a");
    play_board(&mut robot, 1)
        .sees("Fri 8 Jan")
        .taps("y up right a");
    play_board(&mut robot, 1).sees("Sat 2 Jan").sees("Streak 2");
}

#[test]
fn a_hint_costs_the_third_star() {
    let mut robot = Robot::new();
    robot
        .choose(Item::Today)
        .taps("a a y")
        .sees("third star")
        .taps("a");
    let words = robot.everyday_words()[..25].join(" ");
    robot
        .enter(&words)
        .end_turn()
        .sees("★★☆")
        .does_not_see("Next star");
}

#[test]
fn todays_page_turns_at_midnight() {
    let mut robot = Robot::new();
    robot.app.set_today(date("2027-01-04"));
    robot.choose(Item::Today).app.set_today(date("2027-01-05"));
    robot.sees("Tue 5 Jan").sees("The first try counts");
}
