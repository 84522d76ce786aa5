//! Choosing a player, and what their card shows.

use std::{boxed::Box, collections::BTreeMap, format, vec::Vec};

use super::robot::Robot;
use crate::{
    app::pages::{Route, menu::Item},
    dictionary::Dictionary,
    save::{Game, SaveData, SharedSave},
};

/// From the title to the summary of deal 1.
fn play<'r>(robot: &'r mut Robot, words: &str) -> &'r mut Robot {
    robot.app.open(&"game=boggle&deal=1".parse().unwrap());
    robot.wait(0).enter(words).end_turn()
}

fn win_first_level(robot: &mut Robot) -> &mut Robot {
    robot
        .choose(Item::Journey)
        .taps("a")
        .enter("cat bus sub")
        .wait(1000)
        .taps("b")
}

#[test]
fn a_name_is_asked_for_once_and_then_results_are_recorded() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    play(&mut robot, "shape")
        .taps("a")
        .key_in("Ada")
        .power_cycle(records);
    robot.reads("Player Ada");
    play(&mut robot, "shape ape")
        .reads("Recorded for Ada")
        .power_cycle(records);
    robot
        .does_not_see("Continue")
        .set_up(Game::AcrossWords)
        .taps("a")
        .solve()
        .taps("a")
        .sees("Ada");
    assert_eq!(
        (robot.player("Ada").games(), robot.player("Ada").total()),
        (2, 5)
    );

    robot
        .taps("b b y y")
        .reads("Longest word SHAPE")
        .reads("Stars ★ 3")
        .reads("2 3");
}

#[test]
fn progress_is_each_players_own_and_the_first_takes_over_the_guests() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    win_first_level(&mut robot)
        .play_as("Ada")
        .reads("Journey ★ 3");
    robot.play_as("Bo").reads("Journey").power_cycle(records);
    robot
        .reads("Player Bo")
        .taps("y down down a")
        .reads("Player Guest")
        .reads("Journey");
    robot.taps("y a").reads("Player Ada").reads("Journey ★ 3");
    robot
        .taps("y y")
        .reads("Boards cleared 1")
        .reads("Journey ★ 3 of 300");
}

#[test]
fn the_card_keeps_the_last_twenty_rounds_and_the_word_with_the_rarest_letters() {
    let mut robot = Robot::new();
    robot.play_as("Ada");
    for round in 0..22 {
        play(&mut robot, if round % 11 == 0 { "shape" } else { "ape" }).taps("b");
    }
    let scores: Vec<_> = robot
        .profile()
        .recent_rounds()
        .map(|bar| bar.score)
        .collect();
    assert_eq!(scores, [[1; 9].as_slice(), &[2], &[1; 10]].concat());

    let mut profile = *robot.profile();
    ["quiz", "rotates", "jot"]
        .iter()
        .for_each(|word| profile.offer_word(0, word));
    let finds = profile.finds_with(0);
    assert_eq!(
        [finds.longest.as_str(), finds.best.as_str()],
        ["rotates", "quiz"]
    );
}

#[test]
fn it_says_when_there_is_no_room_and_a_removal_makes_some() {
    let mut robot = Robot::new();
    for number in 0..10 {
        robot.play_as(&format!("P{number}"));
        win_first_level(&mut robot);
    }
    robot
        .play_as("Kim")
        .sees("Ten players have a profile")
        .taps("a y y a");
    assert_eq!(robot.screen(), Route::Players);
    robot
        .taps("b")
        .reads("Player Guest")
        .play_as("Kim")
        .reads("Player Kim")
        .reads("Journey");
}

#[test]
fn a_cut_between_any_two_records_neither_loses_a_result_nor_counts_it_twice() {
    for cut in 0.. {
        let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
        win_first_level(&mut robot);
        play(&mut robot, "shape").power_cycle(records);
        robot.taps("a a").key_in("Ada");
        for _ in 0..cut {
            let store = |key, bytes: &[u8]| {
                records.insert(key, bytes.to_vec());
                Ok::<_, ()>(())
            };
            robot.app.cx.data.save_next(store).unwrap();
        }
        let was_whole = !robot.app.cx.data.has_changes();
        let mut robot = Robot::new();
        *robot.app.cx.data = SaveData::new();
        robot.power_cycle(records);
        if robot.text().contains("Continue") {
            robot.taps("a a").key_in("Ada");
        }
        assert_eq!(robot.player("Ada").games(), 1, "{cut}");
        assert!(robot.app.cx.data.chosen_player().is_some());
        assert_eq!(
            (robot.profile().rounds, robot.profile().journey[0]),
            (1, 3),
            "{cut}"
        );
        if was_whole {
            return assert!(cut >= 3);
        }
    }
}

#[test]
fn two_programs_that_share_a_file_add_up_and_keep_their_own_players() {
    let start = |file: &Option<Vec<u8>>| {
        let (mut shared, mut data) = (SharedSave::new(), Box::<SaveData>::default());
        shared.load(file.as_deref(), &mut data);
        data.set_settings(Robot::new().app.save_data().settings());
        (Robot::with(Dictionary::builtin(), data), shared)
    };
    let save = |(robot, shared): &mut (Robot, SharedSave), file: &mut Option<Vec<u8>>| {
        shared.merge(file.as_deref(), robot.app.cx.data).unwrap();
        *file = shared.file_to_write(robot.app.cx.data).or(file.take());
        shared.mark_written(robot.app.cx.data);
    };
    let file = &mut None;
    let mut programs = [start(file), start(file), start(file)];
    // All three newcomers get the same slot in their own program.
    for ((robot, _), name) in programs.iter_mut().zip(["Ada", "Bo", "Ada"]) {
        play(robot.play_as(name), "shape").taps("b");
    }
    win_first_level(&mut programs[2].0);
    for _ in 0..2 {
        programs.iter_mut().for_each(|program| save(program, file));
    }
    programs[0].0.reads("Player Ada").reads("Journey ★ 3");
    programs[1].0.reads("Player Bo").reads("Journey");

    let (mut robot, _) = start(file);
    for (name, rounds) in [("Ada", 2), ("Bo", 1)] {
        assert_eq!(robot.play_as(name).profile().rounds, rounds);
    }
}

#[test]
fn a_game_belongs_to_whoever_began_it() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    let today = "2027-01-04".parse().unwrap();
    robot.app.set_today(today);
    robot.play_as("Bo").choose(Item::Today).taps("a");
    let words = robot.everyday_words()[..3].join(" ");
    robot
        .enter(&words)
        .taps("x")
        .choose(Item::Quit)
        .play_as("Ada")
        .power_cycle(records);
    robot.app.set_today(today);
    robot
        .sees("Bo's Boggle")
        .choose(Item::Today)
        .sees("The first try counts")
        .taps("a");
    robot
        .reads("Bo")
        .sees("the one try")
        .taps("b b")
        .choose(Item::Continue(Game::Boggle));
    robot
        .end_turn()
        .reads("Recorded for Bo")
        .taps("a")
        .sees("Streak 0")
        .taps("b");
    robot
        .play_as("Bo")
        .choose(Item::Today)
        .sees("Streak 1")
        .reads("Boggle ★☆☆");
    assert_eq!(["Ada", "Bo"].map(|name| robot.player(name).games()), [0, 1]);
}
