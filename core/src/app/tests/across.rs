//! AcrossWords, from the deal to the records.

use std::{boxed::Box, format, string::String};

use super::robot::{Robot, SPEC_PUZZLE};
use crate::{
    across::{Level, Way},
    app::{Button, Cue, Pad},
    dictionary::{ListSize, PackedDictionary, WordList},
    view::every_layout,
};

/// Far from any four words.
const HOPELESS: &str = "zzzzqqqqxxxxjjjj";

fn dealt(level: &str) -> Robot {
    let mut robot = Robot::new();
    robot
        .options("AcrossWords")
        .set("Level", level)
        .choose("New game");
    robot
}

fn spoken(rotation: &str) -> String {
    let (line, distance) = (rotation[..1].to_uppercase(), &rotation[1..]);
    match (line.as_str() < "E", distance) {
        (true, "3") => format!("row {line} left 1"),
        (true, _) => format!("row {line} right {distance}"),
        (false, "3") => format!("column {line} up 1"),
        (false, _) => format!("column {line} down {distance}"),
    }
}

fn record(robot: &Robot, level: Level) -> [u32; 3] {
    let record = robot.progress().puzzles[level as usize];
    [record.solved, record.at_par, record.streak]
}

#[test]
fn the_specs_game_is_won_with_a_tick_for_each_word() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    robot
        .sees("|par 3|")
        .does_not_see("✓")
        .rotate("d2 e2")
        .sees("|2 moves|")
        .sees("|✓|✓|✓|");
    assert_eq!(robot.cues().pop(), Some(Cue::RowMade));
    assert_eq!(
        robot.rotate("c3").sees("Solved at par").rows(),
        "bush knew live took"
    );
    assert!(robot.cues().contains(&Cue::Won));
}

#[test]
fn a_tap_latches_the_grip_and_a_held_a_does_not() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    assert_eq!(robot.taps("a right a right").rows(), "heus tnew bliv okko");
    robot.app.press(Button::A);
    robot.taps("left").app.release(Button::A);
    assert_eq!(robot.taps("down").rows(), "eush tnew bliv okko");
    // A shift and its reverse cost nothing.
    robot.sees("|0 moves|");
}

#[test]
fn undo_redo_and_restart() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    let after_two = robot.rotate("d2 f1").sees("|2 moves|").rows();
    assert_eq!(
        robot.taps("b").sees("|1 move|").rows(),
        "eush tnew bliv kook"
    );
    assert_eq!(robot.taps("y").rows(), after_two);
    assert_eq!(
        robot.taps("x").choose("Restart").taps("b b").rows(),
        after_two
    );
    assert_eq!(
        robot
            .taps("x")
            .choose("Restart")
            .taps("a")
            .sees("|0 moves|")
            .rows(),
        "eush tnew bliv okko"
    );
}

#[test]
fn with_six_buttons_a_held_b_opens_the_menu_and_undoes_nothing() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE).at_size(128, 64);
    robot.app.set_pad(Pad::SixButtons);
    robot
        .rotate("a1 e1")
        .hold(Button::B)
        .sees("Paused")
        .taps("b")
        .sees("2 moves");
    robot
        .taps("b")
        .sees("1 move")
        .hold(Button::B)
        .taps("down")
        .reads("> Redo")
        .taps("a")
        .sees("2 moves");
}

#[test]
fn each_level_has_its_true_shortest_solution_as_par() {
    for (level, moves) in [("Easy", 2), ("Hard", 4), ("Expert", 5)] {
        let mut robot = dealt(level);
        assert_eq!(robot.solution().unwrap().split(' ').count(), moves);
        robot
            .sees(&format!("|par {moves}|"))
            .solve()
            .sees("Solved at par");
    }
}

#[test]
fn the_number_shown_gives_the_same_puzzle_at_every_level() {
    for level in ["Easy", "Classic", "Hard", "Expert"] {
        let (mut first, mut second) = (dealt(level), Robot::new());
        let number = first.game().spec().number.unwrap();
        first.sees(&format!("#{number}|"));
        second
            .options("AcrossWords")
            .set("Level", level)
            .choose("Enter a deal")
            .key_in(&format!("{number}"));
        assert_eq!(first.rows(), second.rows());
    }
}

#[test]
fn the_list_size_says_how_many_words_it_has_and_is_used() {
    let mut robot = Robot::new();
    let count = robot
        .app
        .cx
        .words
        .dictionary
        .four_letter_count(ListSize::Large);
    robot
        .options("AcrossWords")
        .set("Word list", "Large")
        .sees(&format!("{count} four-letter words"));
    assert_eq!(
        robot.choose("New game").game().puzzle().list(),
        ListSize::Large
    );
}

#[test]
fn records_count_wins_par_and_the_streak() {
    let mut robot = dealt("Easy");
    assert_eq!(record(robot.solve(), Level::Easy), [1, 1, 1]);
    // Four moves that cancel, but not as neighbours.
    robot
        .taps("a")
        .rotate("a1 b1 a3 b3")
        .solve()
        .sees("Solved in 6");
    assert_eq!(record(&robot, Level::Easy), [2, 1, 2]);
    assert_eq!(
        record(robot.taps("a").rotate("a1").end(), Level::Easy),
        [2, 1, 0]
    );
    robot
        .taps("b")
        .choose("More/Records")
        .taps("y")
        .reads("> Guest 2 1 0");
}

#[test]
fn a_chosen_deal_sets_neither_par_nor_streak() {
    assert_eq!(
        record(Robot::on("game=acrosswords&deal=7").solve(), Level::Classic),
        [1, 0, 0]
    );
}

#[test]
fn unveiling_or_solving_earns_nothing_and_ends_a_streak() {
    for help in ["Unveil", "Auto-solve"] {
        let mut robot = dealt("Easy");
        robot
            .solve()
            .taps("a x")
            .choose(help)
            .sees("no stars")
            .taps("b b");
        assert!(!robot.game().is_assisted());
        robot.taps("x").choose(help).taps("a");
        if help == "Unveil" {
            robot.solve();
        }
        while robot.page() == "Across" {
            robot.wait(600).read();
        }
        assert_eq!(record(robot.sees("Solved for you"), Level::Easy), [1, 1, 0]);
    }
}

#[test]
fn a_hint_gives_a_whole_move_for_a_star_and_is_never_paid_for_twice() {
    let mut robot = Robot::on_puzzle("shbuknewlivetook");
    robot.taps("y").sees("row A right 2");
    robot
        .power_cycle()
        .choose("Play/AcrossWords")
        .sees("row A right 2")
        .taps("y");
    robot.rotate("h1").taps("b").sees("row A right 2");
    assert_eq!(robot.game().state.hints, 1);
    robot
        .rotate("a1")
        .sees("row A right 1")
        .rotate("a1")
        .sees("Solved, 1 hint");
    assert_eq!(robot.game().goal().stars, 2);
}

#[test]
fn a_hinted_puzzle_counts_as_solved_and_keeps_a_streak_while_it_has_a_star() {
    assert_eq!(
        record(dealt("Easy").taps("y").solve(), Level::Easy),
        [1, 0, 1]
    );
}

#[test]
fn one_y_too_many_after_a_redo_costs_nothing() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    assert_eq!(robot.rotate("h1").taps("b y y y").game().state.hints, 0);
    assert_eq!(robot.wait(600).taps("y").game().state.hints, 1);
}

/// Deal 204 has no way of five moves that avoids a blocked word.
fn far_out_and_walled_in() -> [Robot; 3] {
    let mut far = dealt("Classic");
    far.rotate("a1 e1 b2 f1 c3 g2 d1 h1 a2 f3");
    [
        far,
        Robot::on_puzzle("beehikklnoostuvw"),
        Robot::on("game=acrosswords&deal=204"),
    ]
}

fn has_blocked_row(robot: &Robot) -> bool {
    robot
        .game()
        .puzzle()
        .board()
        .has_blocked_row(&robot.app.cx.words.dictionary)
}

#[test]
fn hints_lead_to_a_win_from_anywhere_past_no_blocked_word() {
    for mut robot in far_out_and_walled_in() {
        for _ in 0..Way::MAX_MOVES {
            if robot.page() == "Across" {
                let next = format!("{}", robot.taps("y").game().hinted_move().unwrap());
                assert!(!has_blocked_row(robot.sees(&spoken(&next)).types(&next)));
            }
        }
        robot.sees("Solved,");
    }
}

#[test]
fn auto_solve_finishes_from_anywhere_past_no_blocked_word() {
    for mut robot in far_out_and_walled_in() {
        robot.taps("x").choose("Auto-solve").taps("a");
        while robot.page() == "Across" {
            assert!(!has_blocked_row(robot.wait(500)));
        }
        robot.sees("Solved for you");
    }
}

#[test]
fn auto_solve_shows_each_rotation_and_the_board_after_it() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    let (solution, mut expected) = (robot.solution().unwrap(), robot.game().puzzle().board());
    robot.taps("x").choose("Auto-solve").taps("a");
    for rotation in solution.split(' ') {
        while robot.game().puzzle().board() == expected {
            robot.wait(100);
        }
        expected = expected.rotated(rotation.parse().unwrap());
        assert_eq!(
            robot.sees(&spoken(rotation)).game().puzzle().board(),
            expected
        );
    }
    robot.read().sees("Solved for you");
}

#[test]
fn targets_are_shown_whole_beside_their_rows_until_made() {
    let mut robot = Robot::on("game=acrosswords&mode=targets&deal=7");
    robot
        .power_cycle()
        .choose("Play/Targets")
        .reads("T M L A late")
        .reads("F O A T foam");
    robot
        .rotate("a2 h3")
        .reads("L A T E ✓")
        .reads("Y P I T pity");
    for layout in every_layout() {
        robot.layout = layout;
        robot.sees("pity");
    }
}

#[test]
fn a_word_made_by_chance_leaves_its_rows_target_in_view() {
    let mut robot = Robot::on("game=acrosswords&mode=targets&level=easy&deal=91");
    let target = robot.game().targets().unwrap().row(2);
    robot.reads(&format!("S O L S {}", &*target));
}

#[test]
fn a_search_can_be_cancelled_at_no_cost() {
    let mut robot = Robot::on_puzzle("aeiostrnaeiolmdp");
    robot.app.press(Button::Y);
    robot.app.work();
    robot.sees("Searching").app.press(Button::B);
    assert_eq!(
        (robot.page(), robot.app.is_busy(), robot.game().is_hinted()),
        ("Across", false, false)
    );
}

#[test]
fn a_reset_wants_16_letters_and_keeps_the_unveiled_words() {
    let mut robot = dealt("Classic");
    let words = robot.game().puzzle().words().unwrap();
    robot
        .taps("x")
        .choose("Reset")
        .key_in(&HOPELESS[..13])
        .sees("Fill every tile")
        .key_in(&HOPELESS[13..]);
    assert_eq!(robot.rows(), "zzzz qqqq xxxx jjjj");
    robot
        .taps("x")
        .choose("Unveil")
        .taps("a")
        .reads(&format!("Z Z Z Z {}", &*words.row(0)));
    robot
        .taps("x")
        .choose("Auto-solve")
        .taps("a")
        .sees("No solution");
}

#[test]
fn a_list_too_small_to_deal_from_says_so() {
    let list = WordList::parse("tiny", b"cat dogs bird").unwrap();
    let packed = Box::leak(Box::new(PackedDictionary::from_list(&list)));
    let mut robot = Robot::with(packed.dictionary(), Box::default());
    robot
        .choose("Play/AcrossWords")
        .sees("Too few words")
        .taps("a");
    robot.choose("Play/Boggle").sees("|Score|");
}

#[test]
fn any_four_accepted_words_win() {
    // GORE and OLEO are not in the small list, which this puzzle is set to.
    let mut robot = Robot::on_puzzle("goreeoolknewtook");
    robot
        .reads("G O R E ✓")
        .reads("E O O L")
        .rotate("b2")
        .is_on("Summary");
    Robot::on_puzzle("dzeaankhyurtoryx")
        .types("a1")
        .is_on("Summary");
}

#[test]
fn a_solved_row_can_be_looked_up() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    robot
        .solve()
        .choose("Words")
        .taps("down a")
        .sees("KNEW")
        .sees("of know");
}

#[test]
fn with_targets_hints_lead_to_the_words_in_view() {
    let mut robot = Robot::on("game=acrosswords&mode=targets&level=hard&deal=1");
    let targets = robot.types("a1f1").game().targets();
    for _ in 0..Way::MAX_MOVES {
        if robot.page() == "Across" {
            let next = format!("{}", robot.taps("y").game().hinted_move().unwrap());
            robot.types(&next).does_not_see("Hint:");
        }
    }
    assert_eq!(Some(robot.game().puzzle().board()), targets);
}

#[test]
fn auto_solve_makes_the_targets_or_else_ends_by_showing_the_dealt_words() {
    for mode in ["&mode=targets", ""] {
        let mut robot = Robot::on(&format!("game=acrosswords{mode}&level=hard&deal=1"));
        let dealt = robot.types("a1f1").game().puzzle().words().unwrap();
        robot.taps("x").choose("Auto-solve").taps("a");
        while robot.page() == "Across" {
            robot.wait(600).read();
        }
        assert_eq!(robot.game().puzzle().board() == dealt, !mode.is_empty());
        (0..4).for_each(|row| _ = robot.sees(&dealt.row(row).to_uppercase()));
    }
}

#[test]
fn a_rare_word_is_marked_and_wins_no_fresh_deal_under_par() {
    Robot::on_puzzle("oleoeoolknewtook")
        .reads("O L E O ✓ rare")
        .reads("K N E W ✓");
    let mut robot = dealt("Classic");
    for _ in 0..30 {
        let (dictionary, board) = (robot.app.cx.words.dictionary, robot.game().puzzle().board());
        let way = crate::across::Solver::with_everyday(dictionary, ListSize::Large, board)
            .any_steps()
            .finish();
        assert_eq!(
            way.map(|way| way.moves().len() as u8),
            robot.game().puzzle().par()
        );
        robot.end().taps("a");
    }
}

#[test]
fn letters_that_were_typed_are_not_dropped_unasked() {
    let mut robot = dealt("Easy");
    robot
        .types("rbush")
        .taps("x")
        .sees("Leave this?")
        .taps("b")
        .sees("4 of 16");
}
