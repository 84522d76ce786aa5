//! The hundred levels, and the map of them.

use std::{boxed::Box, collections::BTreeMap, format};

use super::robot::Robot;
use crate::{
    across::Solver,
    app::{
        Button,
        pages::{Route, menu::Item},
    },
    dictionary::{PackedDictionary, WordList},
    journey::Level,
    occasion::{LEVELS, Occasion},
    save::Game,
    view::every_layout,
};

/// A player's pace on a d-pad, with time to spot each word.
const PRESS_MS: u32 = 400;
const SPOTTING_MS: u32 = 3000;

/// From the map, with everyday words alone, and back to the map.
fn win(robot: &mut Robot, number: u8) {
    robot.taps("a");
    match Level::get(number) {
        Level::Board(level) => {
            assert_eq!(robot.round().terms.outset.occasion, Occasion::Level(number));
            let mut words = robot
                .everyday_words()
                .into_iter()
                .filter(|word| level.goal.wants(word));
            let mut spent = 0;
            while robot.screen() == Route::Boggle {
                let word = words
                    .next()
                    .unwrap_or_else(|| panic!("level {}", number + 1));
                spent += SPOTTING_MS + (word.len() as u32 + 3) * PRESS_MS;
                robot.enter(&word);
            }
            assert!(
                level.clock.millis().is_none_or(|clock| spent <= clock),
                "level {}",
                number + 1
            );
            robot.wait(1000).sees("Well done!");
        }
        Level::Puzzle(level) => {
            let (dictionary, deal) = (robot.app.cx.dictionary, level.deal());
            let is_everyday = |row| !robot.app.cx.is_bonus(&deal.words().row(row));
            assert!((0..4).all(is_everyday) && !deal.board().has_blocked_row(&dictionary));
            let solver = Solver::with_everyday(dictionary, deal.list(), deal.board());
            let shortest = solver.any_steps().finish().unwrap();
            assert_eq!(
                shortest.moves().len(),
                usize::from(level.par()),
                "level {}",
                number + 1
            );
            robot.rotate(&format!("{shortest}")).sees("★★★");
        }
    }
    robot.taps("a");
    assert_eq!(robot.screen(), Route::Journey(Some(number)));
}

#[test]
fn buttons_and_everyday_words_win_every_level_with_three_stars() {
    let mut robot = Robot::new();
    robot.choose(Item::Journey);
    for number in 0..LEVELS as u8 {
        for layout in every_layout() {
            robot.layout = layout;
            robot.sees_all_of_it();
        }
        robot.layout = every_layout()[usize::from(number) % 7];
        win(&mut robot, number);
    }
    assert_eq!(robot.profile().journey, [3; LEVELS]);
    assert!(robot.app.cx.data.scoreboard().is_empty());
}

#[test]
fn it_starts_with_a_three_word_board_and_a_one_move_puzzle() {
    let mut robot = Robot::newcomer();
    robot
        .choose(Item::Journey)
        .sees("1 · Find 3 words")
        .taps("a a")
        .sees("Try ");
    assert_eq!(robot.everyday_words(), ["bus", "cat", "sub"]);
    robot
        .enter("cat")
        .sees("A new star!")
        .enter("bus sub")
        .wait(1000)
        .taps("a");
    robot
        .sees("2 · Solve in 1: animals")
        .taps("a a")
        .sees("par 1")
        .sees("animals");
}

#[test]
fn three_levels_without_a_star_are_open() {
    let mut robot = Robot::new();
    robot
        .choose(Item::Journey)
        .taps("right right right")
        .sees("Win a star to go further")
        .taps("a");
    assert_eq!(robot.screen(), Route::Journey(None));
    robot.taps("left");
    win(&mut robot, 2);
    robot
        .sees("4 · Solve in 1")
        .taps("right")
        .sees("Win a star to go further");
}

#[test]
fn part_of_the_way_earns_fewer_stars_and_the_most_are_kept() {
    let mut robot = Robot::new();
    robot
        .choose(Item::Journey)
        .taps("a")
        .end_turn()
        .sees("☆☆☆")
        .sees("0 of 3")
        .taps("a");
    robot
        .sees("1 · Find")
        .taps("a")
        .enter("cat bus")
        .end_turn()
        .sees("★★☆")
        .taps("a left a");
    robot
        .enter("cat")
        .end_turn()
        .sees("★☆☆")
        .taps("a")
        .sees("★ 2 of 300");
    // Even those of a level that is left for another.
    robot
        .taps("right a")
        .enter("pop fun")
        .taps("x")
        .choose(Item::Quit)
        .choose(Item::Journey)
        .sees("★ 3 of 300");
}

#[test]
fn a_hint_points_at_the_goal_and_costs_the_third_star() {
    let mut robot = Robot::new();
    let guest = robot.app.cx.data.chosen_seat();
    robot
        .app
        .cx
        .data
        .change_profile(guest, |profile| profile.journey[..49].fill(3));
    robot
        .choose(Item::Journey)
        .sees("8-letter animal")
        .taps("a y")
        .sees("third star")
        .taps("a");
    assert_eq!(&*robot.boggle().hint.unwrap().word, "elephant");
    robot
        .enter("elephant")
        .wait(1000)
        .sees("★★☆")
        .sees("with a hint");
}

#[test]
fn a_level_and_its_stars_survive_the_power_going() {
    let (mut robot, records) = (Robot::new(), &mut BTreeMap::new());
    robot
        .choose(Item::Journey)
        .taps("a")
        .enter("cat")
        .power_cycle(records);
    robot
        .choose(Item::Journey)
        .taps("a")
        .sees("Level 1")
        .sees("1/3")
        .enter("bus sub");
    robot.power_cycle(records);
    robot
        .choose(Item::Journey)
        .sees("★ 3 of 300")
        .taps("a")
        .power_cycle(records);
    robot
        .tap(Button::A)
        .sees("animals")
        .solve()
        .power_cycle(records);
    assert_eq!(robot.profile().journey[..3], [3, 3, 0]);
    // The win is still in hand, and needs no asking about.
    robot
        .set_up(Game::AcrossWords)
        .choose(Item::New(Game::AcrossWords));
    assert_eq!(robot.screen(), Route::Across);
}

#[test]
fn lists_that_cannot_win_a_level_say_so() {
    let list = WordList::parse("tiny", b"cat bus lion bear wolf").unwrap();
    let packed = Box::leak(Box::new(PackedDictionary::from_list(&list)));
    let mut robot = Robot::with(packed.dictionary(), Box::default());
    robot
        .choose(Item::Journey)
        .taps("a a")
        .sees("cannot be won")
        .taps("a");
    robot.taps("right a").sees("cannot be won");
    assert_eq!(robot.app.cx.data.last_game(), None);
}
