//! The hundred levels, and the map of them.

use std::format;

use super::robot::Robot;
use crate::{
    across::Solver,
    play::{Kind, LEVELS},
    view::every_layout,
};

/// A player's pace on a d-pad, with time to spot each word.
const PRESS_MS: u32 = 400;
const SPOTTING_MS: u32 = 3000;

/// With everyday words alone.
fn win(robot: &mut Robot) {
    let (title, dictionary) = (robot.game().spec().title(), robot.app.cx.words.dictionary);
    if robot.game().spec().kind() == Kind::Puzzle {
        let puzzle = robot.game().puzzle().clone();
        let is_everyday = |row| {
            robot
                .app
                .cx
                .words
                .is_everyday(&puzzle.words().unwrap().row(row))
        };
        assert!(
            (0..4).all(is_everyday) && !puzzle.board().has_blocked_row(&dictionary),
            "{title}"
        );
        let shortest = Solver::with_everyday(dictionary, puzzle.list(), puzzle.board())
            .any_steps()
            .finish()
            .unwrap();
        assert_eq!(Some(shortest.moves().len() as u8), puzzle.par(), "{title}");
        robot.rotate(&format!("{shortest}"));
        return;
    }
    let (mut left, mut words) = (
        robot.game().round().remaining_ms().unwrap_or(u32::MAX),
        robot.everyday_words(),
    );
    words.retain(|word| robot.game().wants(word));
    for word in words {
        let millis = SPOTTING_MS + (word.len() as u32 + 3) * PRESS_MS;
        if robot.page() == "Boggle" && millis <= left {
            robot.enter(&word);
            left -= millis;
        }
    }
    if robot.game().rival_score().is_some() {
        robot.end();
    }
}

#[test]
fn buttons_and_everyday_words_win_every_level_with_three_stars() {
    let mut robot = Robot::new();
    robot.select("Journey");
    for index in 0..LEVELS {
        robot.taps("a");
        assert_eq!(
            robot.game().spec().title().as_str(),
            format!("Level {}", index + 1)
        );
        for layout in every_layout() {
            robot.layout = layout;
            robot.sees_all_of_it();
        }
        robot.layout = every_layout()[index % 7];
        win(&mut robot);
        assert_eq!(
            (robot.page(), robot.game().goal().stars),
            ("Summary", 3),
            "level {}",
            index + 1
        );
    }
    let progress = robot.sees("Journey's end!").progress();
    assert_eq!((progress.journey_stars(), progress.games()), (300, 0));
}

#[test]
fn it_starts_with_a_three_word_board_and_a_one_move_puzzle() {
    let mut robot = Robot::newcomer();
    assert_eq!(robot.taps("a").everyday_words(), ["bus", "cat", "sub"]);
    robot
        .enter("cat bus sub")
        .sees("Well done!")
        .taps("a")
        .sees("Hold A")
        .rotate("d3")
        .sees("Solved at par");
}

#[test]
fn three_levels_without_a_star_are_open() {
    let mut robot = Robot::new();
    robot
        .taps("y right right right")
        .sees("Win a star to go further")
        .taps("a")
        .is_on("Map");
    win(robot.taps("left a"));
    robot
        .choose("Map/Level 4")
        .sees("weather")
        .taps("x")
        .choose("Map/Level 5")
        .is_on("Map");
}

#[test]
fn part_of_the_way_earns_fewer_stars_and_the_most_are_kept() {
    let mut robot = Robot::new();
    robot
        .taps("a")
        .end()
        .sees("Not this time")
        .taps("a")
        .sees("Level 1")
        .enter("cat bus")
        .end();
    robot
        .choose("Map/Level 1")
        .enter("cat")
        .end()
        .choose("Map")
        .sees("★ 2 of 300");
    // Even those of a level that is left for another.
    robot.choose("Level 3").enter("pop fun").leave().sees("★ 3");
}

#[test]
fn a_hint_points_at_the_goal_and_costs_the_third_star() {
    let mut robot = Robot::on("game=journey&level=50");
    robot
        .sees("8-letter animal")
        .taps("y")
        .sees("third star")
        .taps("a");
    assert_eq!(robot.game().hint().unwrap().0, "elephant");
    assert_eq!(
        robot
            .enter("elephant")
            .is_on("Summary")
            .progress()
            .journey_stars(),
        2
    );
}

#[test]
fn a_level_survives_the_power_going_and_leaves_the_settings_alone() {
    let mut robot = Robot::new();
    let before = robot
        .options("Boggle")
        .set("Clock", "5 min")
        .taps("b b")
        .app
        .save_data()
        .settings();
    robot
        .choose("Journey")
        .enter("cat")
        .power_cycle()
        .taps("a")
        .sees("Level 1")
        .sees("1/3")
        .enter("bus sub");
    robot
        .power_cycle()
        .sees("★ 3")
        .taps("a")
        .sees("animals")
        .solve()
        .power_cycle()
        .sees("★ 6");
    assert_eq!(robot.app.save_data().settings(), before);
}

#[test]
fn only_the_answer_wins_a_riddle() {
    let mut robot = Robot::on("game=journey&level=5");
    robot
        .sees("fruit")
        .say("apace")
        .is_on("Boggle")
        .say("peach")
        .sees("Well done!");
}
