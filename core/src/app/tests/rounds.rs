//! A round of Boggle as a whole: its deal, its clock, its players and its review.

use std::{collections::BTreeMap, format, string::String, vec::Vec};

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{
        Button, Cue, choice::Choice, pages::Route, pages::menu::Item, results::has_unfinished,
        route::Menu,
    },
    boggle::{Clock, Rolls, Shake, Size, points},
    deal::DealNumber,
    save::Game,
};

fn with_options(options: &[(Choice, &str)]) -> Robot {
    let mut robot = Robot::new();
    robot.set_up(Game::Boggle);
    for &(choice, value) in options {
        robot.set(Item::Choice(choice), value);
    }
    robot
}

fn on_the_clock() -> Robot {
    let mut robot = with_options(&[(Choice::Clock, "1 min")]);
    robot.choose(Item::Letters(Game::Boggle)).key_in(SPEC_BOARD);
    robot
}

#[test]
fn a_returning_player_reaches_a_board_in_three_presses() {
    assert_eq!(Robot::new().taps("a a").screen(), Route::Boggle);
    let mut robot = Robot::new();
    assert_eq!(robot.taps("down a a").screen(), Route::Across);
    robot.power_cycle(&mut BTreeMap::new());
    assert_eq!(
        robot.sees("|Continue|AcrossWords|").taps("a").screen(),
        Route::Across
    );
}

#[test]
fn the_number_shown_gives_the_same_deal_in_every_mode() {
    for (size, size_name) in [(Size::Four, "4×4"), (Size::Five, "5×5")] {
        for (rolls, rolls_name) in [(Rolls::Fair, "Fair"), (Rolls::Any, "Any")] {
            let options = [(Choice::Size, size_name), (Choice::Rolls, rolls_name)];
            let mut first = with_options(&options);
            let number = first
                .choose(Item::New(Game::Boggle))
                .round()
                .origin()
                .number()
                .unwrap();
            first.sees(&format!("|#{number}|"));

            let mut second = with_options(&options);
            second
                .choose(Item::Number(Game::Boggle))
                .key_in(&format!("{number}"));
            let mut seeded = with_options(&options);
            seeded.app.deal_from(number);
            seeded.choose(Item::New(Game::Boggle));

            let board = Shake::new(first.app.cx.dictionary, number, size, rolls).finish();
            assert_eq!(
                [&first, &second, &seeded].map(|robot| robot.round().board()),
                [board; 3]
            );
        }
    }
}

#[test]
fn a_deal_number_must_fit() {
    let mut robot = with_options(&[]);
    robot
        .choose(Item::Number(Game::Boggle))
        .taps("y")
        .sees("Nothing is entered");
    robot
        .key_in("4294967296")
        .sees("At most 4294967295")
        .taps("b")
        .key_in("5");
    assert_eq!(
        robot.round().origin().number(),
        Some(DealNumber::new(u32::MAX))
    );
}

#[test]
fn a_fair_board_has_40_common_words() {
    let mut robot = with_options(&[]);
    robot.choose(Item::New(Game::Boggle));
    for _ in 0..10 {
        let dictionary = robot.app.cx.dictionary;
        let is_common = |word: &str| dictionary.lookup(word).unwrap().is_common();
        assert!(
            robot
                .words_on_board()
                .iter()
                .filter(|(word, _)| is_common(word))
                .count()
                >= 40
        );
        robot
            .taps("x")
            .choose(Item::Quit)
            .choose(Item::Game(Game::Boggle))
            .taps("a y");
    }
}

#[test]
fn the_clock_ends_the_round_on_its_last_millisecond() {
    let mut robot = on_the_clock();
    let left = robot.enter("few").round().remaining_ms().unwrap();
    robot.wait(left - 1001).cues();
    robot
        .sees("|0:02|")
        .wait(1)
        .sees("|0:01|")
        .wait(999)
        .sees("|0:01|");
    assert_eq!(
        (robot.screen(), robot.app.wake_in()),
        (Route::Boggle, Some(1))
    );
    robot.wait(1).sees("Time!");
    assert_eq!(robot.cues(), [Cue::TimeLow, Cue::TimeUp]);
    robot.wait(1499).sees("Time!").wait(1).sees("Round over");
}

/// Runs the clock down to `millis`.
fn until_left(robot: &mut Robot, millis: u32) -> &mut Robot {
    robot.wait(robot.round().remaining_ms().unwrap() - millis)
}

#[test]
fn words_typed_after_the_buzzer_reach_no_other_page() {
    let mut robot = on_the_clock();
    until_left(&mut robot, 200);
    for word in ["cape", "cash", "cast"] {
        robot.types(word).taps("a").wait(800).sees("Time!");
    }
    robot.wait(700).sees("Round over");
    assert!(robot.app.cx.data.scoreboard().is_empty());
}

#[test]
fn a_word_that_is_complete_at_the_buzzer_counts() {
    for (letters, score) in [("chair", 2), ("cha", 1), ("chj", 0)] {
        let mut robot = on_the_clock();
        robot.trace(letters).wait(60_000).sees("Time!");
        assert_eq!(robot.round().final_score(0), score, "{letters}");
    }
}

#[test]
fn the_next_player_is_counted_in_and_never_by_the_last_ones_presses() {
    let mut robot = with_options(&[(Choice::Clock, "1 min"), (Choice::Seats, "2")]);
    robot.choose(Item::New(Game::Boggle)).taps("a").wait(3000);
    until_left(&mut robot, 100);
    for _ in 0..10 {
        robot.taps("a right down a").wait(500).sees("Time!");
    }
    robot.wait(1500).sees("Player 2 of 2").app.press(Button::A);
    for count in ["3", "2", "1"] {
        robot.reads(count).does_not_see("Score").wait(1000);
    }
    assert_eq!(robot.screen(), Route::Boggle);
    assert_eq!(robot.round().remaining_ms(), Some(60_000));
}

#[test]
fn a_deal_number_is_asked_for_with_the_settings_that_it_depends_on() {
    let mut robot = with_options(&[(Choice::Size, "5×5"), (Choice::Rolls, "Any")]);
    robot
        .choose(Item::Number(Game::Boggle))
        .reads("5×5 · Any rolls");
    robot
        .taps("b b b")
        .set_up(Game::AcrossWords)
        .choose(Item::Number(Game::AcrossWords));
    robot.reads("Classic · Small list");
}

#[test]
fn pause_sleep_and_power_off_hide_the_board_and_stop_the_clock() {
    let mut robot = on_the_clock();
    let mut records = BTreeMap::new();
    let stops: [fn(&mut Robot); 2] = [
        |robot| robot.app.press(Button::X),
        |robot| robot.app.suspend(),
    ];
    for stop in stops {
        let left = robot.wait(1234).round().remaining_ms();
        stop(&mut robot);
        assert_eq!(robot.screen(), Route::Menu(Menu::Pause(Game::Boggle)));
        robot.wait(100_000).does_not_see("|F|E|W|O|");
        assert_eq!(robot.app.wake_in(), None);
        robot.power_cycle(&mut records);
        assert_eq!(robot.wait(100_000).round().remaining_ms(), left);
        robot.taps("a").sees("|F|E|W|O|");
    }
}

#[test]
fn an_untimed_round_waits_for_ever() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    assert_eq!(robot.wait(u32::MAX).screen(), Route::Boggle);
    assert_eq!((robot.app.wake_in(), robot.app.is_quiet()), (None, true));
    assert!(!robot.taps("a").app.is_quiet());
}

#[test]
fn a_word_that_two_players_found_counts_for_neither() {
    let mut robot = with_options(&[(Choice::Seats, "3")]);
    robot.choose(Item::Letters(Game::Boggle)).key_in(SPEC_BOARD);
    robot
        .sees("Player 1 of 3")
        .does_not_see("|F|E|W|O|")
        .taps("a")
        .enter("few chair")
        .end_turn();
    robot
        .sees("Player 2 of 3")
        .taps("a")
        .sees("|Score|0|")
        .enter("few wet")
        .sees("|Score|2|")
        .end_turn();
    robot
        .taps("a")
        .enter("few")
        .end_turn()
        .reads("Player 1 3")
        .wait(900)
        .reads("FEW")
        .reads("Player 1 -1 2")
        .wait(900)
        .wait(500)
        .reads("Player 1 ★ 2")
        .reads("Player 2 1")
        .reads("Player 3 0")
        .sees("|Shared, so cancelled|1|");

    robot
        .taps("a")
        .key_in("ada")
        .key_in("ada")
        .sees("Already in this round");
    robot
        .taps("b b b")
        .key_in("bo")
        .taps("b")
        .sees("Who is player 3?")
        .taps("x a");
    assert_eq!(
        [robot.player("ada").total(), robot.player("bo").total()],
        [2, 1]
    );
    assert!(!has_unfinished(&robot.app.cx, Game::Boggle));

    // In the next round each seat is offered to whoever had it.
    robot
        .taps("y")
        .choose(Item::Replay)
        .taps("a")
        .enter("few")
        .end_turn();
    robot
        .taps("a")
        .end_turn()
        .taps("a")
        .end_turn()
        .taps("a a a")
        .sees("Player 3's name");
    assert_eq!(
        [robot.player("ada").total(), robot.player("bo").total()],
        [3, 1]
    );
}

#[test]
fn the_summary_gives_the_points_and_the_longest_word() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let common: Vec<_> = robot
        .words_on_board()
        .into_iter()
        .filter(|(_, common)| *common)
        .collect();
    let worth: u32 = common.iter().map(|(word, _)| points(word.len())).sum();
    let longest = common
        .iter()
        .map(|(word, _)| word)
        .rev()
        .max_by_key(|word| word.len())
        .unwrap();
    robot
        .enter("few chair wets")
        .end_turn()
        .sees("|CHAIR|")
        .sees(&longest.to_uppercase());
    robot
        .reads(&format!("4 of {worth} points"))
        .sees(&format!("|3 of {}|", common.len()));
}

#[test]
fn the_review_lists_every_word_once_in_both_directions() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let mut words = robot.words_on_board();
    words.sort_by_key(|(word, _)| core::cmp::Reverse(word.len()));
    let found_rare = words.iter().find(|(_, common)| !common).unwrap().0.clone();
    robot.enter(&found_rare).end_turn();

    for shows_rare in [false, true] {
        let wanted = words
            .iter()
            .filter(|(word, common)| (*common || *word == found_rare) != shows_rare);
        let wanted: Vec<&String> = wanted.map(|(word, _)| word).collect();
        let see = |robot: &mut Robot, at: usize| {
            robot
                .sees(&format!("|{} of {}|", at + 1, wanted.len()))
                .sees(&format!("|{}|", wanted[at].to_uppercase()));
            robot.sees(if *wanted[at] == found_rare {
                "✓ Found"
            } else {
                "Missed"
            });
        };
        robot.taps("y");
        for at in 0..wanted.len() {
            see(&mut robot, at);
            robot.taps("down");
        }
        for at in (0..wanted.len()).rev() {
            see(robot.taps("up"), at);
        }
    }
}

#[test]
fn only_a_fresh_deal_sets_a_best_for_its_size_and_clock() {
    let mut robot = with_options(&[(Choice::Clock, "3 min")]);
    let words = robot.choose(Item::New(Game::Boggle)).words_on_board();
    robot.enter(&words[0].0).end_turn().taps("a").key_in("ada");
    let first = points(words[0].0.len());
    assert_eq!(
        robot
            .player("ada")
            .best_for(Size::Four, Clock::ThreeMinutes),
        Some(first)
    );

    robot
        .taps("y")
        .choose(Item::Replay)
        .enter(&words[0].0)
        .enter(&words[1].0)
        .end_turn()
        .taps("a");
    let ada = robot.player("ada");
    assert_eq!(
        (ada.games(), ada.best_for(Size::Four, Clock::ThreeMinutes)),
        (2, Some(first))
    );
    assert!(ada.best() > first);
    robot
        .taps("b")
        .choose(Item::Scoreboard)
        .taps("a right")
        .reads(&format!("3 min {first} –"));
}

#[test]
fn a_round_with_words_is_not_replaced_unasked() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .enter("few")
        .taps("x")
        .choose(Item::Quit)
        .set_up(Game::Boggle);
    robot
        .choose(Item::New(Game::Boggle))
        .sees("will be lost")
        .taps("b b a")
        .sees("Carry on?")
        .taps("a");
    assert_eq!(robot.round().score(), 1);
}

#[test]
fn a_result_waits_for_its_name_through_a_power_cut() {
    let (mut robot, mut records) = (Robot::on_board(SPEC_BOARD), BTreeMap::new());
    robot.enter("chair").power_cycle(&mut records);
    robot
        .taps("a")
        .sees("|Score|2|")
        .enter("chair")
        .sees("Already found")
        .end_turn()
        .power_cycle(&mut records);
    robot
        .taps("a")
        .sees("Round over")
        .taps("a")
        .key_in("ada")
        .power_cycle(&mut records);
    robot.does_not_see("Continue").sees("Best 2");
    assert_eq!(robot.player("ada").games(), 1);
}

#[test]
fn nobody_takes_two_seats_even_across_a_power_cut() {
    let mut robot = with_options(&[(Choice::Seats, "2")]);
    robot.choose(Item::Letters(Game::Boggle)).key_in(SPEC_BOARD);
    robot.taps("a").enter("chair").end_turn();
    robot.taps("a").end_turn().taps("a").key_in("ada");
    robot.power_cycle(&mut Default::default());
    robot
        .taps("a a")
        .key_in("ada")
        .sees("Already in this round");
    assert_eq!(robot.player("ada").games(), 1);
}
