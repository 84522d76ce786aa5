//! Collecting the sets' words.

use std::vec::Vec;

use super::robot::Robot;
use crate::{sets::Sets, view::every_layout};

#[test]
fn hunts_alone_collect_every_word_of_every_set() {
    let (mut robot, mut words) = (Robot::new(), 0);
    for (set, layout) in Sets::builtin()
        .iter()
        .zip(every_layout().into_iter().cycle())
    {
        robot.layout = layout;
        robot.choose("Wordbook").choose(set.name());
        words += set.all().count_ones();
        loop {
            let before = robot.app.cx.collected(set);
            for word in robot.hidden() {
                assert!(robot.board().trace(&word).is_some(), "{word}");
                robot.say(&word);
            }
            let after = robot.is_on("Summary").app.cx.collected(set);
            if after == set.all() {
                break;
            }
            assert_ne!(after, before, "{}", set.name());
            robot.taps("a");
        }
        robot.taps("b");
    }
    robot.layout = every_layout()[0];
    assert_eq!(robot.power_cycle().progress().collected(), words);
}

#[test]
fn a_word_is_collected_in_any_mode_and_only_for_its_player() {
    let mut robot = Robot::on_board("owlxxxxxxxxxxxxx");
    robot
        .enter("owl")
        .sees("+ Birds")
        .leave()
        .sees("1 word")
        .choose("Wordbook")
        .select("Birds")
        .sees("|1/21|")
        .taps("y");
    robot
        .taps("b b")
        .play_as("Ada")
        .sees("1 word")
        .play_as("Bo")
        .does_not_see("1 word");
}

#[test]
fn a_word_that_needed_a_hint_comes_back() {
    let mut robot = Robot::on("game=boggle&set=birds&deal=1");
    let (birds, words) = (Sets::builtin().named("Birds").unwrap(), robot.hidden());
    robot.taps("y a");
    words.iter().for_each(|word| _ = robot.say(word));
    let collected = robot.app.cx.collected(birds);
    let has = |word: &str| {
        birds
            .words()
            .enumerate()
            .any(|(at, (own, _))| own == word && collected >> at & 1 != 0)
    };
    assert_eq!(
        words.iter().map(|word| has(word)).collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn a_users_set_has_its_own_words_and_clues() {
    let mut robot = Robot::new();
    assert_eq!(
        robot
            .app
            .offer_sets("# Week 12\nzorb\tRoll <b>\"downhill\"</b>\n"),
        1
    );
    robot
        .choose("Wordbook")
        .taps("a")
        .sees("Roll <b>\"downhill\"</b>")
        .say("zorb")
        .is_on("Summary");
    robot
        .taps("b")
        .choose("Wordbook")
        .select("Week 12")
        .sees("|★|Week 12|");
}

#[test]
fn a_hunt_waits_for_its_set() {
    let mut robot = Robot::new();
    robot.app.offer_sets("# Week 12\nzorb\tRoll downhill\n");
    robot.choose("Wordbook").taps("a").power_cycle();
    robot
        .choose("More/Games in hand")
        .taps("a")
        .sees("Needs its pack");
    assert_eq!(robot.app.save_data().in_hand().count(), 1);
}
