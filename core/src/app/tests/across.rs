//! AcrossWords, from the deal to the records.

use std::{boxed::Box, format, string::ToString};

use super::robot::{Robot, SPEC_PUZZLE};
use crate::{
    across::{Level, Way},
    app::{
        Button, Cue, assist::Hint, choice::Choice, pages::Route, pages::menu::Item, stack::AnyPage,
    },
    dictionary::{ListSize, PackedDictionary, WordList},
    save::Game,
};

const ACROSS: Game = Game::AcrossWords;
/// Far from any four words.
const HOPELESS: &str = "zzzzqqqqxxxxjjjj";

fn dealt(level: &str) -> Robot {
    let mut robot = Robot::new();
    robot
        .set_up(ACROSS)
        .set(Item::Choice(Choice::Level), level)
        .choose(Item::New(ACROSS));
    robot
}

fn board(robot: &Robot) -> std::string::String {
    robot.puzzle().board().to_string()
}

fn spoken(rotation: &str) -> std::string::String {
    let (line, distance) = (rotation[..1].to_uppercase(), &rotation[1..]);
    match (line.as_str() < "E", distance) {
        (true, "3") => format!("row {line} left 1"),
        (true, _) => format!("row {line} right {distance}"),
        (false, "3") => format!("column {line} up 1"),
        (false, _) => format!("column {line} down {distance}"),
    }
}

fn record(robot: &Robot, level: Level) -> [u32; 3] {
    let record = robot.player("ada").record(level);
    [record.solved(), record.at_par(), record.streak()]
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
    robot.rotate("c3").sees("Solved at par").sees("|✓|✓|✓|✓|");
    assert_eq!(
        (board(&robot).as_str(), robot.cues().pop()),
        ("bush knew live took", Some(Cue::Won))
    );
}

#[test]
fn a_tap_latches_the_grip_and_a_held_a_does_not() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    assert_eq!(board(robot.taps("a right a right")), "heus tnew bliv okko");
    robot.app.press(Button::A);
    robot.taps("left").app.release(Button::A);
    assert_eq!(board(robot.taps("down")), "eush tnew bliv okko");
    // A shift and its reverse cost nothing.
    robot.sees("|0 moves|");
}

#[test]
fn undo_redo_and_restart() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    let after_two = board(robot.rotate("d2 f1").sees("|2 moves|"));
    assert_eq!(
        board(robot.taps("b").sees("|1 move|")),
        "eush tnew bliv kook"
    );
    assert_eq!(board(robot.taps("y")), after_two);
    assert_eq!(
        board(robot.taps("x").choose(Item::Restart).taps("b b")),
        after_two
    );
    assert_eq!(
        board(
            robot
                .taps("x")
                .choose(Item::Restart)
                .taps("a")
                .sees("|0 moves|")
        ),
        "eush tnew bliv okko"
    );
}

#[test]
fn each_level_has_its_true_shortest_solution_as_par() {
    for (level, moves) in [("Easy", 2), ("Hard", 4), ("Expert", 5)] {
        let mut robot = dealt(level);
        assert_eq!(robot.shortest_solution().unwrap().split(' ').count(), moves);
        robot
            .sees(&format!("|par {moves}|"))
            .solve()
            .sees("Solved at par");
    }
}

#[test]
fn the_number_shown_gives_the_same_puzzle_at_every_level() {
    for level in ["Easy", "Classic", "Hard", "Expert"] {
        let mut first = dealt(level);
        let number = first.puzzle().origin().number().unwrap();
        first.sees(&format!("|#{number}|"));
        let mut second = Robot::new();
        second
            .set_up(ACROSS)
            .set(Item::Choice(Choice::Level), level)
            .choose(Item::Number(ACROSS))
            .key_in(&number.to_string());
        assert_eq!(board(&first), board(&second));
    }
}

#[test]
fn the_list_size_says_how_many_words_it_has_and_is_used() {
    let mut robot = Robot::new();
    let count = robot.app.cx.dictionary.four_letter_count(ListSize::Large);
    robot
        .set_up(ACROSS)
        .set(Item::Choice(Choice::List), "Large")
        .sees(&format!("{count} four-letter words"));
    assert_eq!(
        robot.choose(Item::New(ACROSS)).puzzle().list(),
        ListSize::Large
    );
}

#[test]
fn records_count_wins_par_and_the_streak() {
    let mut robot = dealt("Easy");
    robot.solve().taps("a").key_in("ada").reads("Easy 1 1 1");
    // Four moves that cancel, but not as neighbours.
    robot
        .taps("a")
        .rotate("a1 b1 a3 b3")
        .solve()
        .sees("Par is 2")
        .sees("★☆☆")
        .taps("a");
    assert_eq!(record(&robot, Level::Easy), [2, 1, 2]);
    robot
        .taps("a")
        .solve()
        .taps("b")
        .choose(Item::Player)
        .taps("up a")
        .set_up(ACROSS)
        .taps("a")
        .solve()
        .taps("b")
        .set_up(ACROSS)
        .choose(Item::New(ACROSS))
        .sees("Lose the result?")
        .taps("a");
    assert_eq!(record(&robot, Level::Easy), [3, 2, 3]);
    robot
        .rotate("a1")
        .taps("x")
        .choose(Item::New(ACROSS))
        .sees("ends a streak")
        .taps("a");
    assert_eq!(record(&robot, Level::Easy), [3, 2, 0]);
    robot
        .taps("x")
        .choose(Item::Quit)
        .choose(Item::Scoreboard)
        .taps("y")
        .sees("|3|2|0|Ada|")
        .taps("a")
        .reads("Easy 3 2 0");
}

#[test]
fn a_streak_is_named_only_when_at_stake_and_never_ends_unasked() {
    let mut robot = dealt("Easy");
    robot.rotate("a1").taps("x").choose(Item::New(ACROSS));
    robot
        .sees("moves will be lost")
        .does_not_see("streak")
        .taps("a");

    for way_out in [Item::New(ACROSS), Item::Reset] {
        let mut robot = dealt("Easy");
        robot.solve().taps("a").key_in("ada").taps("a");
        robot
            .rotate("a1 a3")
            .sees("|0 moves|")
            .taps("x")
            .choose(way_out);
        if way_out == Item::Reset {
            robot.key_in(HOPELESS);
        }
        robot.sees("ends a streak");
        assert_eq!(record(&robot, Level::Easy), [1, 1, 1]);
        assert_eq!(record(robot.taps("a"), Level::Easy), [1, 1, 0]);
    }
}

#[test]
fn a_chosen_deal_sets_neither_par_nor_streak() {
    let mut robot = Robot::new();
    robot
        .set_up(ACROSS)
        .choose(Item::Number(ACROSS))
        .key_in("7")
        .solve()
        .taps("a")
        .key_in("ada");
    assert_eq!(record(&robot, Level::Classic), [1, 0, 0]);
}

#[test]
fn unveiling_or_solving_keeps_a_puzzle_out_of_the_records() {
    for help in [Item::Unveil, Item::AutoSolve] {
        let mut robot = dealt("Easy");
        robot
            .taps("x")
            .choose(help)
            .sees("out of the records")
            .taps("b b");
        assert!(!robot.puzzle().is_assisted());
        robot
            .taps("x")
            .choose(help)
            .taps("a b")
            .solve()
            .sees("Solved, with help")
            .taps("a")
            .sees("|0 moves|");
        assert!(robot.app.cx.data.scoreboard().is_empty());
    }
}

#[test]
fn hints_give_a_word_then_a_line_then_the_move_for_a_star_each() {
    let mut robot = Robot::on_puzzle("shbuknewlivetook");
    robot
        .taps("y")
        .sees("Hint: make BUSH")
        .taps("y")
        .sees("Hint: turn row A");
    robot.power_cycle(&mut Default::default());
    robot.taps("a y").sees("row A right 2").taps("y");
    assert_eq!(robot.puzzle().terms.hints, 3);
    robot
        .taps("a left")
        .sees("row A left 1")
        .taps("left")
        .sees("☆☆☆")
        .sees("3 hints");
}

#[test]
fn a_hinted_puzzle_counts_as_solved_and_keeps_a_streak_while_it_has_a_star() {
    let mut robot = dealt("Easy");
    robot.taps("y").solve().sees("★★☆").taps("a").key_in("ada");
    assert_eq!(record(&robot, Level::Easy), [1, 0, 1]);
    robot.taps("a y y y").solve().sees("☆☆☆").taps("a");
    assert_eq!(record(&robot, Level::Easy), [2, 0, 0]);
    // Nor does a hint make giving up free.
    robot
        .taps("a")
        .solve()
        .taps("a a y x")
        .choose(Item::New(ACROSS));
    assert_eq!(
        record(robot.sees("ends a streak").taps("a"), Level::Easy),
        [3, 1, 0]
    );
}

#[test]
fn one_y_too_many_after_a_redo_costs_nothing() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    assert_eq!(robot.rotate("h1").taps("b y y y").puzzle().terms.hints, 0);
    assert_eq!(robot.wait(600).taps("y").puzzle().terms.hints, 1);
}

/// Deal 204 has no way of five moves that avoids a blocked word.
fn far_out_and_walled_in() -> [Robot; 3] {
    let mut far = dealt("Classic");
    far.rotate("a1 e1 b2 f1 c3 g2 d1 h1 a2 f3");
    assert_eq!(far.shortest_solution(), None);
    let mut walled = Robot::new();
    walled
        .set_up(ACROSS)
        .choose(Item::Number(ACROSS))
        .key_in("204");
    [far, Robot::on_puzzle("beehikklnoostuvw"), walled]
}

#[test]
fn hints_lead_to_a_win_from_anywhere_past_no_blocked_word() {
    for mut robot in far_out_and_walled_in() {
        robot.taps("y y");
        for _ in 0..Way::MAX_MOVES {
            if robot.screen() == Route::Across {
                let AnyPage::Across(page) = &robot.taps("y").app.stack.top().1 else {
                    panic!()
                };
                let Some(Hint::Move(next)) = page.hint else {
                    panic!("{:?}", page.hint)
                };
                robot
                    .sees(&spoken(&next.to_string()))
                    .types(&next.to_string());
                assert!(
                    !robot
                        .puzzle()
                        .board()
                        .has_blocked_row(&robot.app.cx.dictionary)
                );
            }
        }
        robot.sees("Solved,");
    }
}

#[test]
fn targets_are_shown_beside_their_rows_until_made() {
    let mut robot = Robot::new();
    robot
        .modes(ACROSS)
        .set(Item::Choice(Choice::Targets), "Shown")
        .taps("b");
    robot
        .choose(Item::Number(ACROSS))
        .key_in("7")
        .power_cycle(&mut Default::default());
    robot.taps("a").reads("T M L A late").reads("F O A T foam");
    robot
        .rotate("a2 h3")
        .reads("L A T E ✓")
        .reads("Y P I T pity");
    robot.taps("y").sees("Hint: turn row C");
}

#[test]
fn a_word_made_by_chance_leaves_its_rows_target_in_view() {
    let mut robot = Robot::new();
    robot
        .modes(ACROSS)
        .set(Item::Choice(Choice::Targets), "Shown")
        .taps("b");
    robot
        .set(Item::Choice(Choice::Level), "Easy")
        .choose(Item::Number(ACROSS))
        .key_in("91");
    let target = robot.puzzle().words().unwrap().row(2);
    robot.reads(&format!("S O L S {}", &*target));
}

#[test]
fn the_title_offers_each_unfinished_game_the_last_one_first() {
    let mut robot = Robot::on_board("fewostaljhivacrm");
    robot
        .taps("x")
        .choose(Item::Quit)
        .set_up(ACROSS)
        .taps("a x")
        .choose(Item::Quit);
    robot
        .reads("> Continue AcrossWords")
        .reads("Continue Boggle")
        .taps("down a")
        .reads("F E W O");
}

#[test]
fn auto_solve_shows_each_rotation_and_the_board_after_it() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    let (solution, mut expected) = (robot.shortest_solution().unwrap(), robot.puzzle().board());
    robot.taps("x").choose(Item::AutoSolve).taps("a");
    for (step, rotation) in solution.split(' ').enumerate() {
        expected = expected.rotated(rotation.parse().unwrap());
        robot
            .wait(robot.app.wake_in().unwrap())
            .wait(200)
            .sees(&format!("{}/3: {}", step + 1, spoken(rotation)));
        assert_eq!(robot.puzzle().board(), expected);
    }
    robot.wait(2000).sees("Solved, with help");
}

#[test]
fn auto_solve_finishes_from_anywhere_past_no_blocked_word() {
    for mut robot in far_out_and_walled_in() {
        robot.taps("x").choose(Item::AutoSolve).taps("a");
        while matches!(robot.screen(), Route::Playback(_)) {
            assert!(
                !robot
                    .wait(500)
                    .puzzle()
                    .board()
                    .has_blocked_row(&robot.app.cx.dictionary)
            );
        }
        robot.sees("Solved, with help");
    }
}

#[test]
fn a_search_shows_progress_and_can_be_cancelled() {
    let mut robot = Robot::on_puzzle("aeiostrnaeiolmdp");
    robot.taps("x down").app.press(Button::A);
    while robot.app.cx.searches.percent == 0 {
        assert_eq!(robot.sees("Searching").screen(), Route::Thinking(false));
        robot.app.work();
    }
    robot.app.press(Button::B);
    assert_eq!(
        (
            robot.screen(),
            robot.app.is_busy(),
            robot.puzzle().is_assisted()
        ),
        (Route::Across, false, false)
    );
}

#[test]
fn a_reset_wants_16_letters_and_keeps_the_unveiled_words() {
    let mut robot = dealt("Classic");
    let words = robot.puzzle().words().unwrap().to_string();
    let tiles: std::string::String = words
        .to_uppercase()
        .chars()
        .filter(|&c| c != ' ')
        .flat_map(|c| [c, '|'])
        .collect();
    robot
        .taps("x")
        .choose(Item::Reset)
        .key_in(&HOPELESS[..13])
        .sees("Fill every tile")
        .key_in(&HOPELESS[13..]);
    assert_eq!(board(&robot), "zzzz qqqq xxxx jjjj");
    robot
        .taps("x")
        .choose(Item::Unveil)
        .sees(&tiles)
        .taps("b")
        .sees("|Z|Z|Z|Z|");
    robot
        .taps("x")
        .choose(Item::AutoSolve)
        .taps("a")
        .sees("No solution");
}

#[test]
fn a_list_too_small_to_deal_from_says_so() {
    let list = WordList::parse("tiny", b"cat dogs bird").unwrap();
    let packed = Box::leak(Box::new(PackedDictionary::from_list(&list)));
    let mut robot = Robot::with(packed.dictionary(), Box::default());
    robot
        .set_up(ACROSS)
        .taps("a")
        .sees("Too few words")
        .taps("a b");
    robot
        .choose(Item::Game(Game::Boggle))
        .taps("a a")
        .sees("|Score|");
}

#[test]
fn any_four_accepted_words_win_and_may_beat_par() {
    // GORE and OLEO are not in the small list, which this puzzle is set to.
    let mut robot = Robot::on_puzzle("goreeoolknewtook");
    robot
        .reads("G O R E ✓")
        .reads("E O O L")
        .does_not_see("par 1");
    robot.rotate("b2").reads("O L E O ✓");
    assert_eq!(robot.screen(), Route::Solved("b1".parse().ok()));

    let mut robot = Robot::on_puzzle("goreeoolknewtook");
    robot.app.cx.puzzle_mut().set_par(2);
    robot.rotate("b2").sees("You beat par");
}

#[test]
fn a_solved_row_can_be_looked_up() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    robot
        .solve()
        .taps("down down a")
        .reads("KNEW")
        .sees("of know");
    robot.taps("b b a").sees("0 moves");
}

#[test]
fn unveiling_or_solving_ends_a_streak_as_giving_up_does() {
    for help in [Item::Unveil, Item::AutoSolve] {
        let mut robot = dealt("Easy");
        robot.solve().taps("a").key_in("ada").taps("a").rotate("a1");
        robot.taps("x").choose(help).sees("ends a streak");
        assert_eq!(record(&robot, Level::Easy), [1, 1, 1]);
        assert_eq!(record(robot.taps("a"), Level::Easy), [1, 1, 0]);
    }
}

#[test]
fn each_scoreboard_is_ranked_by_its_own_game() {
    let mut robot = dealt("Easy");
    let scoreboard = robot.app.cx.data.scoreboard_mut();
    let bo = scoreboard.add("Bo".parse().unwrap()).unwrap();
    scoreboard.record_score(bo, 50);
    robot
        .solve()
        .taps("a y")
        .key_in("ada")
        .taps("b b")
        .choose(Item::Scoreboard);
    assert!(robot.reading().contains(
        "> Bo 50 1 50
Ada 0 0 0"
    ));
    assert!(robot.taps("y").reading().contains(
        "Ada 1 1 1
> Bo 0 0 0"
    ));
    robot.taps("up a").reads("Ada");
}

#[test]
fn an_entered_board_keeps_its_par_when_help_is_cancelled() {
    let mut robot = Robot::new();
    robot
        .set_up(ACROSS)
        .choose(Item::Letters(ACROSS))
        .types(SPEC_PUZZLE);
    // No time for any search between these.
    for button in [Button::A, Button::X, Button::Down, Button::A, Button::B] {
        robot.app.press(button);
        robot.app.release(button);
    }
    assert_eq!(
        (robot.screen(), robot.puzzle().par()),
        (Route::Across, None)
    );
    robot.wait(0).sees("|par 3|");
}

#[test]
fn presses_after_a_win_do_not_skip_it() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    robot
        .types("d2e2c3")
        .taps("a a a a a a")
        .sees("Solved at par");
    robot.wait(400).taps("a").sees("|0 moves|");
}
