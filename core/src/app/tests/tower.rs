//! A run of the Tower, by its screens.

use std::format;

use super::robot::Robot;
use crate::{app::Pad, view::every_layout};

/// Plays the longest words and takes the first charms.
fn step(robot: &mut Robot) {
    if robot.page() == "Charms" {
        robot.taps("a");
        return;
    }
    let (run, dictionary) = (*robot.game().run(), robot.app.cx.words.dictionary);
    let mut words = robot.everyday_words().into_iter();
    match words.find(|word| {
        run.trace(word)
            .is_some_and(|path| run.check(dictionary, &path).is_ok())
    }) {
        Some(word) => robot.say(&word),
        None => robot.end(),
    };
}

#[test]
fn a_run_ends_with_its_story_and_its_floor_is_kept_at_every_size() {
    for (deal, layout) in every_layout().into_iter().enumerate() {
        let mut robot = Robot::on(&format!("game=tower&deal={deal}"));
        robot.layout = layout;
        for _ in 0..200 {
            if robot.page() != "Summary" {
                step(&mut robot);
            }
        }
        robot.is_on("Summary");
        let floor = robot.game().run().floor();
        assert!(floor > 2);
        assert_eq!(
            robot
                .sees(&format!("loor {floor}"))
                .power_cycle()
                .progress()
                .tower_floor() as u32,
            floor as u32 - 1
        );
    }
}

#[test]
fn a_slide_is_made_and_taken_back_with_six_buttons() {
    let mut robot = Robot::on("game=tower&deal=1");
    robot.app.set_pad(Pad::SixButtons);
    let before = robot.sees("3 slides").board();
    assert_ne!(robot.taps("b right a").sees("2 slides").board(), before);
    assert_eq!(
        robot
            .power_cycle()
            .choose("Tower")
            .taps("b b")
            .sees("3 slides")
            .board(),
        before
    );
}

#[test]
fn a_refused_word_costs_nothing_and_a_good_one_shows_its_sum_first() {
    let mut robot = Robot::on("game=tower&deal=1");
    let word = robot.everyday_words().pop().unwrap();
    robot
        .taps("a right a")
        .sees("✗")
        .sees("4 words")
        .trace(&word)
        .sees("×")
        .taps("a")
        .sees("3 words");
}
