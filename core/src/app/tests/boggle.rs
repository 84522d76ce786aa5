//! Making words on the board.

use std::format;

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{Button, Cue, choice::Choice, pages::menu::Item},
    boggle::Cell,
    dictionary::Definitions,
    save::Game,
};

#[test]
fn a_traced_word_scores_and_says_so() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .taps("a right right")
        .sees("|FEW|")
        .taps("a")
        .sees("✓ FEW +1");
    assert_eq!(
        robot.cues(),
        [Cue::Step, Cue::Step, Cue::Step, Cue::Accepted]
    );
    robot.enter("chair").sees("✓ CHAIR +2").sees("|Score|3|");
}

#[test]
fn each_refusal_has_its_own_message() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.enter("we").sees("Too short");
    robot.enter("sthc").sees("Not a word");
    robot.enter("few few").sees("Already found");
    // The buttons cannot leave the board.
    robot.types("snow").taps("a").sees("Not on the board");
    assert_eq!(
        (robot.round().score(), robot.cues().pop()),
        (1, Some(Cue::Refused))
    );
}

#[test]
fn two_directions_within_60_ms_are_one_diagonal() {
    for (gap_ms, word) in [(0, "|FT|"), (60, "|FT|"), (61, "|FST|")] {
        let mut robot = Robot::on_board(SPEC_BOARD);
        robot
            .taps("a")
            .chord(Button::Down, Button::Right, gap_ms)
            .sees(word);
    }
}

#[test]
fn the_first_half_of_a_diagonal_shows_at_once() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.taps("a").app.press(Button::Down);
    robot.sees("|FS|");
}

#[test]
fn a_diagonal_may_begin_towards_a_used_tile_and_never_ends_on_one() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .taps("a right")
        .chord(Button::Left, Button::Down, 10)
        .sees("|FES|");
    robot.chord(Button::Right, Button::Up, 10).sees("|FES|");
}

#[test]
fn y_turns_the_pad_for_one_step() {
    for (direction, word) in [
        ("up", "|TW|"),
        ("right", "|TI|"),
        ("down", "|TJ|"),
        ("left", "|TF|"),
    ] {
        let mut robot = Robot::on_board(SPEC_BOARD);
        robot
            .taps("down right a y")
            .sees("\u{e000}")
            .taps(direction)
            .sees(word);
        assert!(!robot.boggle().tracer.is_turned);
    }
}

#[test]
fn b_takes_back_clears_when_held_and_recalls() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.trace("chair").taps("b").sees("|CHAI|");
    robot.app.press(Button::B);
    robot
        .wait(499)
        .sees("|CHA|")
        .wait(1)
        .does_not_see("|CHA|")
        .app
        .release(Button::B);
    assert!(robot.boggle().tracer.is_empty());

    robot
        .enter("wet")
        .taps("b")
        .sees("WET: already found")
        .taps("left a")
        .sees("✓ WETS +1");
    robot
        .trace("few")
        .taps("b b b b b")
        .does_not_see("WETS")
        .wait(600)
        .taps("b")
        .sees("WETS: already found");
}

#[test]
fn the_tap_scheme_adds_a_tile_with_each_a() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.pause_to_set(Choice::Controls, "Tap");
    robot.taps("a right right a").sees("Pick a touching tile");
    robot
        .taps("left a right a")
        .sees("|FEW|")
        .taps("a")
        .sees("✓ FEW +1");
    robot.taps("a left a down a down y").sees("✓ WET +1");
}

#[test]
fn qu_is_one_tile_and_two_letters() {
    Robot::on_board("qitexxxxxxxxxxxx")
        .sees("|Qu|")
        .taps("a right right right a")
        .sees("✓ QUITE +2");
}

#[test]
fn five_by_five_needs_four_letters() {
    let mut robot = Robot::on_board("catsxxxxxxxxxxxxxxxxxxxxx");
    robot
        .enter("cat")
        .sees("Too short")
        .enter("cats")
        .sees("✓ CATS +1");
}

#[test]
fn everyday_words_are_counted_by_length() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let words = robot.words_on_board();
    let common = |length: Option<usize>| {
        words
            .iter()
            .filter(|(word, common)| *common && length.is_none_or(|n| word.len() == n))
            .count()
    };
    let rare = &words.iter().find(|(_, common)| !common).unwrap().0;
    robot.enter("few wet chair").enter(rare);
    robot.sees(&format!("|3/{}|", common(None)));
    robot.taps("x").choose(Item::Found);
    robot.sees(&format!(
        "|3|2/{}|4|0/{}|5|1/{}|",
        common(Some(3)),
        common(Some(4)),
        common(Some(5))
    ));
    robot.reads("chair +2");
    assert!(robot.reading().contains(&format!("> {rare} bonus +")));
}

#[test]
fn a_hint_asks_once_then_gives_a_tile_at_a_time() {
    let mut robot = Robot::on_board("chaixxxrxxxxxxxx");
    robot.taps("y").sees("Take a hint?").taps("b");
    assert!(!robot.round().is_hinted());
    robot
        .taps("y a")
        .sees("|C _ _ _ _|")
        .sees("|Hinted|")
        .taps("y")
        .sees("|CH _ _ _|");
    assert_eq!(
        robot.boggle().hint.unwrap().path.cells()[0],
        Cell::new(0, 0).unwrap()
    );
    robot.enter("chair").taps("y").does_not_see("|CHA _ _|");
    assert_ne!(robot.boggle().hint.unwrap().word, "chair");
    robot
        .end_turn()
        .sees("Hinted round")
        .taps("a")
        .key_in("ada")
        .sees("|*2|");
}

#[test]
fn a_hint_with_nothing_to_give_leaves_no_mark() {
    let mut robot = Robot::on_board("catzzzzzzzzzzzzz");
    robot
        .enter("cat")
        .taps("y")
        .sees("No everyday words are left");
    assert!(!robot.round().is_hinted());
}

#[test]
fn a_blocked_word_scores_but_is_never_counted_hinted_or_listed() {
    let mut robot = Robot::on_board("fuckxxxxxxxxxxxx");
    assert!(robot.app.cx.dictionary.is_blocked("fuck"));
    robot.taps("y").sees("No everyday words are left");
    robot.taps("a right right right a").sees("+1").sees("|0/0|");
    robot
        .end_turn()
        .does_not_see("FUCK")
        .taps("y")
        .does_not_see("fuck")
        .taps("y")
        .does_not_see("fuck");
}

#[test]
fn a_17_letter_word_and_a_four_digit_score_show_whole() {
    const WORD: &str = "inconsequentially";
    let mut robot = Robot::on_board("incoqesnentiylla");
    robot
        .trace(WORD)
        .sees("|INCONSEQUENTIALLY|")
        .taps("a")
        .sees("✓ inconsequentially +11")
        .sees_all_of_it();
    robot.enter(WORD).sees("Already found").sees_all_of_it();
    robot
        .taps("x")
        .choose(Item::Found)
        .sees(WORD)
        .sees_all_of_it()
        .taps("b b");
    robot
        .end_turn()
        .sees("|INCONSEQUENTIALLY|")
        .sees_all_of_it();
    robot.taps("y").sees("|INCONSEQUENTIALLY|").sees_all_of_it();

    let mut robot = Robot::on_board("perslatgsineters");
    for (word, _) in robot.words_on_board() {
        word.chars().for_each(|letter| robot.app.type_char(letter));
        robot.taps("a").sees_all_of_it();
    }
    let score = robot.round().score();
    assert!(score > 999);
    robot
        .sees(&format!("|Score|{score}|"))
        .taps("x")
        .choose(Item::Found)
        .sees_all_of_it()
        .taps("b b");
    robot
        .end_turn()
        .sees_all_of_it()
        .taps("a")
        .key_in("ada")
        .sees(&format!("|{score}|1|{score}|Ada|"))
        .sees_all_of_it();
}

#[test]
fn sound_off_gives_no_cues() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.pause_to_set(Choice::Sound, "Off");
    assert_eq!(robot.enter("few").cues(), []);
}

#[test]
fn a_first_game_teaches_its_controls_once() {
    let mut robot = Robot::newcomer();
    robot
        .taps("a a")
        .sees("Link tiles into words")
        .taps("a")
        .sees("|Score|");
    robot.taps("x").choose(Item::Quit).taps("a").sees("|Score|");
    robot
        .taps("x")
        .choose(Item::Quit)
        .set_up(Game::AcrossWords)
        .taps("a")
        .sees("Make each row a word")
        .taps("a");
    robot.power_cycle(&mut Default::default());
    robot.taps("a").sees("0 moves");
}

#[test]
fn a_bonus_word_is_called_so_and_a_remark_fades() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .enter("tav")
        .reads("✓ TAV +1 bonus")
        .wait(2000)
        .sees("✓ TAV");
    while let Some(wait) = robot.app.wake_in() {
        robot.wait(wait);
    }
    robot.does_not_see("TAV");
}

#[test]
fn a_found_word_and_a_missed_one_can_be_looked_up() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.enter("chair few").taps("x").choose(Item::Found);
    robot
        .taps("down a")
        .reads("CHAIR")
        .sees("seat")
        .taps("b b b");
    robot
        .end_turn()
        .taps("y a")
        .reads("FESTIVAL")
        .taps("b")
        .reads("> festival");
}

#[test]
fn without_definitions_no_button_offers_one() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.app.set_definitions(Definitions::none());
    robot
        .enter("chair")
        .taps("x")
        .choose(Item::Found)
        .reads("B Back");
    robot
        .taps("b b")
        .end_turn()
        .taps("y")
        .reads("Y Bonus B Back");
}
