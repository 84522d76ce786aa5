//! The keyboard and the mouse.

use super::robot::{Robot, SPEC_BOARD, SPEC_PUZZLE};
use crate::{
    app::{Button, Pad, Target},
    embedded_graphics::prelude::Point,
    view::{Pointer, every_layout},
};

impl Robot {
    fn point(&mut self, pointer: Pointer) -> &mut Self {
        self.renderer.point(&mut self.app, pointer);
        self.wait(10)
    }

    fn click(&mut self, target: Target) -> &mut Self {
        let middle = self.wait(0).renderer.middle_of(target);
        self.point(Pointer::Down(middle)).point(Pointer::Up).read()
    }

    /// Drags in straight lines, a pixel at a time, through the middles of `tiles`.
    fn drag(&mut self, tiles: &[(u8, u8)]) -> &mut Self {
        let middles: std::vec::Vec<Point> = tiles
            .iter()
            .map(|&(row, column)| self.renderer.middle_of(Target::Tile { row, column }))
            .collect();
        self.point(Pointer::Down(middles[0]));
        for pair in middles.windows(2) {
            for step in 1..=44 {
                // A hand is never exact.
                self.point(Pointer::Drag(
                    pair[0] + (pair[1] - pair[0]) * step / 44 + Point::new(4, -4),
                ));
            }
        }
        self.point(Pointer::Up).read()
    }
}

#[test]
fn words_can_be_typed_and_corrected() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .types("CHAzz")
        .sees("CHAZZ: off the board")
        .taps("b b")
        .types("i");
    assert_eq!(robot.tracer().path.cells().len(), 4);
    robot
        .taps("down a")
        .sees("✓ CHAIR +2")
        .types("few ")
        .sees("✓ FEW +1");
    robot
        .types(&"w".repeat(100))
        .sees_all_of_it()
        .taps("a")
        .sees("not on the board");
}

#[test]
fn the_mouse_drags_or_clicks_a_word() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .drag(&[(3, 1), (2, 1), (1, 2), (0, 2), (1, 2), (2, 2), (3, 2)])
        .sees("✓ CHAIR +2");
    for column in [0, 1, 2, 2] {
        robot.click(Target::Tile { row: 0, column });
    }
    robot
        .sees("✓ FEW +1")
        .click(Target::Button(Button::X))
        .sees("Paused");
    robot
        .click(Target::Row(3, Some(Button::A)))
        .sees("End the round?");
}

#[test]
fn a_fast_drag_takes_the_tiles_that_it_passed() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let [from, to] = [0, 2].map(|column| robot.renderer.middle_of(Target::Tile { row: 0, column }));
    robot
        .point(Pointer::Down(from))
        .point(Pointer::Drag(to))
        .point(Pointer::Up);
    robot.sees("✓ FEW +1");
}

#[test]
fn nothing_that_is_typed_is_dropped_from_a_word() {
    let mut robot = Robot::on_board("cafeitsxxxxxxxxx");
    robot.types("café").taps("a").sees("✓ CAFE +1");
    for (typed, shown) in [("it's", "IT'S"), ("itжs", "IT?S"), ("i7ts", "I7TS")] {
        robot
            .types(typed)
            .taps("a")
            .sees(&std::format!("{shown}: not on the board"));
    }
    assert_eq!(robot.score(), 1);
}

#[test]
fn the_mouse_drags_rows_and_columns() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    robot
        .drag(&[(3, 0), (3, 2)])
        .drag(&[(3, 0), (1, 0)])
        .drag(&[(2, 1), (2, 0)]);
    assert_eq!(robot.sees("Solved at par").rows(), "bush knew live took");
}

#[test]
fn a_typed_name_keeps_its_accents_and_its_32_bytes() {
    let mut robot = Robot::new();
    robot
        .play_as(" Zoë\u{1b} Жук")
        .sees("|Zoë Жук|")
        .play_as("ZOË жук")
        .sees("|Zoë Жук|");
    robot
        .choose("More/Players/New player")
        .types(&"é".repeat(17))
        .sees("no room")
        .taps("a");
    assert_eq!(
        robot.app.cx.name_of(robot.app.cx.player).as_str(),
        "é".repeat(16)
    );
}

#[test]
fn moves_and_boards_can_be_typed() {
    let mut robot = Robot::new();
    robot
        .options("AcrossWords")
        .choose("Enter a board")
        .types(SPEC_PUZZLE)
        .taps("a");
    robot
        .types("z9a4a")
        .sees("A_")
        .sees_all_of_it()
        .taps("b")
        .sees("|0 moves|");
    robot.types("D 2e2c3").sees("Solved at par");
}

#[test]
fn a_typed_board_folds_accents_and_refuses_other_marks() {
    let mut robot = Robot::new();
    robot.options("Boggle").choose("Enter a board");
    robot
        .types("café/œ")
        .sees("6 of 16")
        .types("1")
        .sees("Letters only");
    robot
        .types("xx xxxx xxxx")
        .taps("a")
        .reads("C A F E")
        .reads("O E X X");
}

#[test]
fn the_wheel_and_the_scroll_bar_reach_every_row_at_every_size() {
    for layout in every_layout() {
        let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
        robot.layout = layout;
        robot
            .taps("x")
            .point(Pointer::Scroll(99))
            .reads("> Leave for now");
        robot.point(Pointer::Scroll(-1)).reads("> Settings");
        robot.point(Pointer::Scroll(-99)).reads("> Resume");
        for _ in 0..3 {
            if !robot.reading().contains("Leave for now") {
                robot.click(Target::Page(1));
            }
        }
        let last = robot.app.labels().count() - 1;
        robot
            .click(Target::Row(last as _, Some(Button::A)))
            .is_on("Home");
    }
}

#[test]
fn a_second_click_before_the_next_drawing_does_not_reach_the_new_screen() {
    let mut robot = Robot::new();
    let play = robot
        .wait(0)
        .renderer
        .middle_of(Target::Row(2, Some(Button::A)));
    for _ in 0..2 {
        robot.renderer.point(&mut robot.app, Pointer::Down(play));
    }
    robot.is_on("Play");
}

#[test]
fn a_finger_swipes_through_a_list_and_chooses_on_letting_go() {
    let mut robot = Robot::new();
    robot.choose("Wordbook").taps("down down");
    let [first, third] =
        [0, 2].map(|row| robot.renderer.middle_of(Target::Row(row, Some(Button::A))));
    robot
        .point(Pointer::Touch(third))
        .point(Pointer::Drag(first))
        .point(Pointer::Up)
        .is_on("Wordbook");
    robot
        .point(Pointer::Touch(third))
        .is_on("Wordbook")
        .point(Pointer::Up)
        .read()
        .is_on("Boggle");
}

#[test]
fn a_finger_is_told_of_no_buttons_and_taught_to_drag() {
    let mut robot = Robot::newcomer();
    robot.app.set_pad(Pad::Touch);
    robot
        .click(Target::Row(1, Some(Button::A)))
        .sees("Try BUS: drag over it");
}

#[test]
fn a_stray_tap_does_not_spoil_the_next_word() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot
        .click(Target::Tile { row: 1, column: 0 })
        .drag(&[(0, 0), (0, 2)])
        .sees("✓ FEW +1");
}

#[test]
fn a_drag_that_drifts_moves_one_line() {
    let mut robot = Robot::on_puzzle(SPEC_PUZZLE);
    assert_eq!(
        robot
            .drag(&[(0, 0), (0, 1), (1, 1)])
            .sees("|1 move|")
            .rows(),
        "heus tnew bliv okko"
    );
}
