//! What the pages on which words are traced have in common.

use super::prelude::*;
use crate::{
    app::tracer::{Tracer, turned},
    boggle::Board,
    view::{
        font,
        widgets::tile::{Grid, badge, ring_width},
    },
};

/// The page, split round its board.
pub(super) struct Stage {
    pub status: Area,
    /// Over the board, where the page is high enough. Otherwise it is empty.
    pub clues: Area,
    /// One line over the board, or two beside it.
    pub word: Area,
    pub grid: Grid,
    /// Beside the board, or under it on a tall page.
    pub side: Area,
}

impl Stage {
    pub fn new(ui: &Ui<'_>, tiles: u8, clue_lines: i16) -> Self {
        let (mut side, margin) = (ui.page, ring_width(ui) + ui.gap / 4);
        let take_board = |side: &mut Area| {
            if ui.is_tall() {
                let board = side.take_top(side.width().min(side.height() - 3 * ui.row));
                *side = side.inset(ui.gap, 0);
                return Grid::new(board.inset(margin, margin), tiles);
            }
            let grid = Grid::new(side.take_left(side.height()).inset(margin, margin), tiles);
            side.take_right((ui.gap / 2).max(1));
            side.take_left(ui.gap / 2 % 2 + i16::from(ui.is_monochrome));
            grid
        };
        if ui.is_wide() {
            let grid = take_board(&mut side);
            let status = side.take_top(ui.row).between(side.left, ui.header.right);
            Self {
                status,
                clues: Area::NONE,
                word: side.take_top(2 * ui.line),
                grid,
                side,
            }
        } else {
            let status = side
                .take_top(ui.line + ui.gap / 2)
                .between(ui.header.left, ui.header.right);
            let clues = side.take_top(clue_lines * ui.line).inset(ui.gap / 2, 0);
            // A high window brings the board down, towards the thumb.
            let spare = match ui.is_window() {
                true => (side.height() - side.width() * 3 / 2).max(0) / 3,
                false => 0,
            };
            let word = side
                .take_top(ui.row - ui.gap / 2 + spare)
                .inset(ui.gap / 2, 0);
            let grid = take_board(&mut side);
            Self {
                status,
                clues,
                word,
                grid,
                side: side.inset(0, margin),
            }
        }
    }
}

/// While the pad is turned, shows which direction takes each diagonal.
pub(super) fn diagonals(ui: &mut Ui<'_>, grid: Grid, tracer: &Tracer, board: &Board) {
    let colours = if ui.is_monochrome {
        ui.palette.accent_tile
    } else {
        ui.palette.cursor_tile
    };
    for step in Button::ALL
        .into_iter()
        .filter_map(Button::step)
        .filter(|_| tracer.is_turned)
    {
        let (down, right) = turned(step);
        if tracer.free_neighbour(board, (down, right)).is_some() {
            let ((x, y), reach) = (grid.cell(tracer.cursor).middle(), grid.pitch / 2 + ui.gap);
            let middle = (x + i16::from(right) * reach, y + i16::from(down) * reach);
            badge(
                ui,
                middle,
                ui.row.min(ui.line + 1),
                colours,
                font::arrow(step.0, step.1),
            );
        }
    }
}

/// Arrows round a tile that is gripped. In one colour the lit tile says it, and they would cover its neighbours.
pub(super) fn grip_arrows(ui: &mut Ui<'_>, grid: Grid, (row, column): (u8, u8)) {
    if ui.is_monochrome {
        return;
    }
    let (x, y) = grid.at(row, column).middle();
    let colours = crate::view::palette::TileColours {
        face: ui.palette.text,
        ..ui.palette.accent_tile
    };
    for (down, right) in Button::ALL.into_iter().filter_map(Button::step) {
        let middle = (
            x + i16::from(right) * grid.pitch / 2,
            y + i16::from(down) * grid.pitch / 2,
        );
        badge(
            ui,
            middle,
            ui.line * 7 / 9,
            colours,
            font::arrow(down, right),
        );
    }
}
