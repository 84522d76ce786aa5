//! Making words on the board.

use std::format;

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{Button, Cue, Pad},
    dictionary::Definitions,
};

#[test]
fn a_traced_word_scores_and_says_so() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .taps("a right right")
        .sees("|FEW +1|")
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
    robot.enter("we").sees("too short");
    robot.enter("sthc").sees("not a word");
    robot.enter("few few").sees("already found");
    // The buttons cannot leave the board.
    robot.types("snow").taps("a").sees("not on the board");
    assert_eq!((robot.score(), robot.cues().pop()), (1, Some(Cue::Refused)));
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
        .sees("|FES +1|");
    robot.chord(Button::Right, Button::Up, 10).sees("|FES +1|");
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
        assert!(!robot.tracer().is_turned);
    }
}

#[test]
fn b_takes_back_clears_when_held_and_recalls() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.trace("chair").taps("b").sees("|CHAI +1|");
    robot.app.press(Button::B);
    robot
        .wait(499)
        .sees("|CHA")
        .wait(1)
        .does_not_see("|CHA")
        .app
        .release(Button::B);
    assert!(robot.tracer().is_empty());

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
    robot.pause_to_set("Controls", "Tap");
    robot.taps("a right right a").sees("Pick a touching tile");
    robot
        .taps("left a right a")
        .sees("|FEW +1|")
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
        .sees("needs 4 letters")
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
    robot.taps("x").choose("Words");
    robot.sees(&format!(
        "|3|2/{}|4|0/{}|5|1/{}|",
        common(Some(3)),
        common(Some(4)),
        common(Some(5))
    ));
    robot.reads("> chair ✓ +2");
    robot.reads(&format!("{rare} ✓ +1 bonus"));
}

#[test]
fn a_hint_with_nothing_to_give_leaves_no_mark() {
    let mut robot = Robot::on_board("catzzzzzzzzzzzzz");
    robot.enter("cat").taps("y").sees("Only bonus words left");
    assert!(!robot.game().is_hinted());
}

#[test]
fn sound_off_gives_no_cues() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.pause_to_set("Sound", "Off");
    assert_eq!(robot.enter("few").cues(), []);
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
fn a_word_is_entered_by_letting_go_of_a_if_it_scores() {
    for (word, score, left) in [("chair", 2, 0), ("chj", 0, 3)] {
        let mut robot = Robot::on_board(SPEC_BOARD);
        let path = robot.board().trace(word).unwrap();
        robot.roam_to(path.cells()[0]).app.press(Button::A);
        robot.follow(path.cells()).app.release(Button::A);
        assert_eq!(
            (robot.score(), robot.tracer().path.cells().len()),
            (score, left)
        );
    }
}

#[test]
fn a_hint_asks_once_gives_a_tile_at_a_time_and_is_kept() {
    let mut robot = Robot::on_board("chaixxxrxxxxxxxx");
    robot.taps("y").sees("Take a hint?").taps("b");
    assert!(!robot.game().is_hinted());
    robot
        .taps("y a")
        .sees("|C _ _ _ _|")
        .sees("|Hinted|")
        .taps("y")
        .sees("|C H _ _ _|");
    robot
        .power_cycle()
        .choose("Play/Boggle")
        .sees("|C H _ _ _|");
    robot.enter("chair").taps("y");
    assert_ne!(robot.game().hint().unwrap().0, "chair");
    assert_eq!(robot.end().progress().best(), 2);
}

#[test]
fn a_blocked_word_scores_but_is_never_counted_hinted_or_listed() {
    let mut robot = Robot::on_board("fuckxxxxxxxxxxxx");
    robot.taps("y").sees("Only bonus words left");
    robot.taps("a right right right a").sees("+1").sees("|0/0|");
    robot
        .end()
        .does_not_see("FUCK")
        .choose("Words")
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
        .sees("INCONSEQUENTIALLY")
        .taps("a")
        .sees("+11")
        .sees_all_of_it();
    robot.enter(WORD).sees("already found").sees_all_of_it();
    robot
        .taps("x")
        .choose("Words")
        .sees(WORD)
        .sees_all_of_it()
        .taps("b b");
    robot.end().sees("INCONSEQUENTIALLY").sees_all_of_it();

    let mut robot = Robot::on_board("perslatgsineters");
    for (word, _) in robot.words_on_board() {
        robot.say(&word).sees_all_of_it();
    }
    let score = robot.score();
    assert!(score > 999);
    robot
        .sees(&format!("|Score|{score}|"))
        .end()
        .sees_all_of_it();
    robot
        .taps("b")
        .choose("More/Records")
        .reads(&format!("> Guest {score} 1 {score}"));
}

#[test]
fn a_newcomer_is_coached_through_one_word_once() {
    let mut robot = Robot::newcomer();
    robot
        .taps("a")
        .sees("Try BUS: find its B")
        .taps("down down")
        .sees("Try BUS: press A");
    robot
        .taps("a")
        .sees("B: now go right")
        .taps("right")
        .sees("BU: down+right at once");
    robot
        .chord(Button::Down, Button::Right, 0)
        .sees("BUS: A enters it")
        .taps("a");
    robot
        .power_cycle()
        .open("game=boggle&deal=1")
        .does_not_see("Try");
}

#[test]
fn a_first_word_with_no_diagonal_leaves_the_lesson_up() {
    let mut robot = Robot::newcomer();
    robot.taps("a a right right a").sees("✓ CAT");
    robot.taps("down").sees("Try BUS");
}

#[test]
fn a_found_word_and_a_missed_one_can_be_looked_up() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.enter("chair few").taps("x").choose("Words");
    robot.taps("a").reads("CHAIR").sees("seat").taps("b b b");
    robot
        .end()
        .choose("Words")
        .taps("a")
        .sees("FESTIVAL")
        .taps("b")
        .sees("festival");
}

#[test]
fn without_definitions_no_button_offers_one() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.app.set_definitions(Definitions::none());
    robot
        .enter("chair")
        .taps("x")
        .choose("Words")
        .reads("B Back");
    robot
        .taps("b b")
        .end()
        .choose("Words")
        .reads("Y Bonus B Back");
}

#[test]
fn six_buttons_reach_the_menu_by_holding_b_which_does_not_also_tap() {
    let mut robot = Robot::on_board(SPEC_BOARD).at_size(128, 64);
    robot.app.set_pad(Pad::SixButtons);
    robot
        .enter("chair")
        .hold(Button::B)
        .sees("Paused")
        .choose("Hint")
        .taps("a")
        .sees("_");
    assert!(robot.tracer().is_empty());
    // A tap of B is not lost to a press that overlaps it.
    robot
        .trace("few")
        .chord(Button::B, Button::Down, 30)
        .sees("FET");
    robot
        .taps("b b b")
        .hold(Button::B)
        .choose("End")
        .taps("a")
        .is_on("Summary");
}

#[test]
fn the_diagonals_time_is_a_setting() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .pause_to_set("Diagonal", "100 ms")
        .taps("a")
        .chord(Button::Down, Button::Right, 100)
        .sees("|FT|");
}

#[test]
fn motion_ends_by_itself_never_delays_a_press_and_can_be_turned_off() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.trace("few").app.press(Button::A);
    assert!(robot.app.is_moving());
    robot.app.press(Button::Down);
    assert_eq!(
        (robot.app.is_moving(), robot.tracer().cursor.row()),
        (false, 1)
    );
    robot.app.release(Button::A);
    robot.app.release(Button::Down);
    robot.trace("chair").jab(Button::A).wait(5000);
    assert_eq!(robot.app.wake_in(), None);

    robot
        .pause_to_set("Motion", "Off")
        .trace("wet")
        .app
        .press(Button::A);
    assert!(!robot.app.is_moving());
}
