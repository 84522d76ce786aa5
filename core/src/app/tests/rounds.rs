//! A round of Boggle as a whole: its deal, its clock, its summary and its review.

use std::{format, string::String, vec::Vec};

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{Button, Cue},
    boggle::{Clock, Rolls, Shake, Size, points},
    deal::DealNumber,
};

fn on_the_clock() -> Robot {
    Robot::on(&format!("game=boggle&minutes=1&board={SPEC_BOARD}"))
}

fn left(robot: &Robot) -> u32 {
    robot.game().round().remaining_ms().unwrap()
}

#[test]
fn the_number_shown_gives_the_same_deal() {
    for (size, way) in [(Size::Four, "Boggle"), (Size::Five, "Big Boggle")] {
        for (rolls, name) in [(Rolls::Fair, "Fair"), (Rolls::Any, "Any")] {
            let [mut first, mut second, mut seeded] = [(); 3].map(|()| {
                let mut robot = Robot::new();
                robot.options(way).set("Rolls", name);
                robot
            });
            let number = first.choose("New game").game().spec().number.unwrap();
            first.sees(&format!("#{number}|"));
            second.choose("Enter a deal").key_in(&format!("{number}"));
            seeded.app.deal_from(number);
            seeded.choose("New game");

            let board = Shake::new(first.app.cx.words.dictionary, number, size, rolls).finish();
            assert_eq!([&first, &second, &seeded].map(Robot::board), [board; 3]);
        }
    }
}

#[test]
fn a_deal_number_must_fit() {
    let mut robot = Robot::new();
    robot
        .options("Boggle")
        .choose("Enter a deal")
        .taps("y")
        .sees("Nothing is entered");
    robot
        .key_in("4294967296")
        .sees("At most 4294967295")
        .taps("b")
        .key_in("5");
    assert_eq!(robot.game().spec().number, Some(DealNumber::new(u32::MAX)));
}

#[test]
fn a_fair_board_has_40_everyday_words() {
    let mut robot = Robot::new();
    robot.choose("Play/Boggle");
    for _ in 0..10 {
        assert!(robot.everyday_words().len() >= 40);
        robot.end().taps("a");
    }
}

#[test]
fn the_clock_ends_the_round_on_its_last_millisecond() {
    let mut robot = on_the_clock();
    let millis = left(robot.enter("few"));
    robot.wait(millis - 1001).cues();
    robot
        .sees("|0:02|")
        .wait(1)
        .sees("|0:01|")
        .wait(999)
        .sees("|0:01|");
    assert_eq!((robot.page(), robot.app.wake_in()), ("Boggle", Some(1)));
    assert_eq!(
        robot.wait(1).is_on("Summary").cues()[..2],
        [Cue::TimeLow, Cue::TimeUp]
    );
}

#[test]
fn words_typed_after_the_buzzer_reach_no_other_page() {
    let mut robot = on_the_clock();
    robot.wait(left(&robot));
    for word in ["cape", "cash", "cast"] {
        word.chars().for_each(|letter| robot.app.type_char(letter));
        robot.jab(Button::A).wait(800).is_on("Summary");
    }
    robot.wait(700).taps("a").is_on("Boggle");
}

#[test]
fn a_word_that_is_complete_at_the_buzzer_counts() {
    for (letters, score) in [("chair", 2), ("chj", 0)] {
        assert_eq!(
            on_the_clock()
                .trace(letters)
                .wait(60_000)
                .is_on("Summary")
                .score(),
            score
        );
    }
}

#[test]
fn pause_sleep_and_power_off_hide_the_board_and_stop_the_clock() {
    let mut robot = on_the_clock();
    let stops: [fn(&mut Robot); 2] = [
        |robot| robot.app.press(Button::X),
        |robot| robot.app.suspend(),
    ];
    for stop in stops {
        let millis = left(robot.wait(1234));
        stop(&mut robot);
        robot.sees("Paused").wait(100_000).does_not_see("|F|E|W|O|");
        assert_eq!(robot.app.wake_in(), None);
        robot
            .power_cycle()
            .wait(100_000)
            .choose("Play")
            .app
            .press(Button::A);
        assert_eq!(left(robot.sees("|F|E|W|O|")), millis);
    }
}

#[test]
fn an_untimed_round_waits_for_ever() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.wait(u32::MAX).is_on("Boggle");
    assert_eq!((robot.app.wake_in(), robot.app.is_quiet()), (None, true));
    assert!(!robot.taps("a").app.is_quiet());
}

#[test]
fn the_summary_offers_the_longest_word_that_was_missed() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let words = robot.everyday_words();
    robot
        .enter("few")
        .end()
        .sees("1 point")
        .sees(&words[0].to_uppercase());

    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .say(&words[0])
        .end()
        .sees("8 letters!")
        .sees(&words[1].to_uppercase());
}

#[test]
fn the_review_lists_every_word_once_in_both_directions() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let mut words = robot.words_on_board();
    words.sort_by_key(|(word, _)| core::cmp::Reverse(word.len()));
    let found_rare = words.iter().find(|(_, common)| !common).unwrap().0.clone();
    robot.enter(&found_rare).end().choose("Words");

    for shows_rare in [false, true] {
        let wanted = words
            .iter()
            .filter(|(word, common)| (*common || *word == found_rare) != shows_rare);
        let wanted: Vec<&String> = wanted.map(|(word, _)| word).collect();
        let see = |robot: &mut Robot, at: usize| {
            robot.sees(&format!("|{} of {}|", at + 1, wanted.len()));
            let mark = if *wanted[at] == found_rare {
                " ✓"
            } else {
                ""
            };
            let row = format!("> {}{mark}", wanted[at]);
            let reading = robot.reading();
            assert!(
                reading
                    .lines()
                    .any(|line| line.split(" +").next() == Some(&row)),
                "{reading}"
            );
        };
        for at in 0..wanted.len() {
            see(&mut robot, at);
            robot.taps("down");
        }
        for at in (0..wanted.len()).rev() {
            see(robot.taps("up"), at);
        }
        robot.taps("y");
    }
}

#[test]
fn only_a_fresh_deal_sets_a_best_for_its_size_and_clock() {
    let mut robot = Robot::new();
    let words = robot.choose("Play/Boggle").everyday_words();
    let (link, first) = (format!("{}", robot.game().spec()), points(words[0].len()));
    robot
        .say(&words[0])
        .end()
        .open(&link)
        .say(&words[0])
        .say(&words[1])
        .end();
    let progress = robot.progress();
    assert_eq!(
        (
            progress.games(),
            progress.best_for(Size::Four, Clock::ThreeMinutes)
        ),
        (2, Some(first))
    );
    assert!(progress.best() > first);
}

#[test]
fn a_result_is_recorded_once_as_the_game_ends() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .enter("chair")
        .power_cycle()
        .choose("Play/Boggle")
        .sees("|Score|2|")
        .enter("chair")
        .sees("already found");
    let progress = robot.end().power_cycle().power_cycle().progress();
    assert_eq!(
        (
            progress.games(),
            progress.total(),
            robot.app.save_data().in_hand().count()
        ),
        (1, 2, 0)
    );
}

#[test]
fn a_board_to_clear_counts_its_tiles_lists_blanks_and_ends_on_its_last_word() {
    let mut robot = Robot::on("game=boggle&mode=clear&deal=3");
    let words = robot.everyday_words();
    let starts = robot
        .text()
        .split('|')
        .filter_map(|piece| piece.parse::<usize>().ok())
        .sum::<usize>();
    assert!(starts >= words.len());
    robot
        .sees(&format!("|0/{}|", words.len()))
        .taps("x")
        .choose("Words")
        .sees("_")
        .taps("b b");
    for word in &words {
        robot.is_on("Boggle").say(word);
    }
    assert_eq!(robot.sees("Board cleared!").game().goal().stars, 3);
}

#[test]
fn a_result_links_to_its_game_whatever_the_friends_settings() {
    for way in ["Boggle", "Big Boggle", "Clear", "AcrossWords", "Targets"] {
        let (mut robot, mut friend) = (Robot::new(), Robot::new());
        robot.choose("Play").choose(way).end();
        let settings = friend
            .options("Boggle")
            .set("Rolls", "Any")
            .set("Clock", "1 min")
            .app
            .save_data()
            .settings();
        friend.open(&format!("{}", robot.game().spec()));
        assert_eq!(friend.game().spec(), robot.game().spec());
        assert_eq!(friend.app.save_data().settings(), settings);
    }
}
