//! Lists of a game's words, and a word's meaning.

use super::{prelude::*, summary::seat_name};
use crate::{
    app::{
        listing::{MAX_ROWS, Selection},
        pages::words::{Meaning, Words},
    },
    boggle::{Board, points},
    play::LONG,
    view::widgets::{
        boggle_board::{Marks, boggle_board},
        counts::count_of_length,
        tile::Grid,
    },
};

impl Draw for Words {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (listing, word) = (&cx.listing, self.word(cx));
        let place = match listing.len() {
            0 => line(if listing.is_ready() { "None" } else { "" }),
            len => text!("{} of {len}", self.list.selected(len) + 1),
        };
        heading(
            ui,
            if listing.selection == Selection::Bonus {
                "Bonus words"
            } else {
                "Words"
            },
            &place,
        );
        // While the round is in play, its board stays hidden.
        match listing.selection {
            Selection::Answers(board) => path_on_board(ui, &board, word.map_or("", |word| word)),
            _ if !Self::is_of_board(cx) => meaning_below(ui, word.map_or("", |word| word), cx),
            Selection::Everyday | Selection::Bonus => {
                if cx.game().round().seats() > 1 {
                    ui.foot(
                        ui.palette.dim,
                        &[&word.map(|word| finders(word, cx)).unwrap_or_default(), ""],
                    );
                }
                path_on_board(ui, &cx.game().round().board(), word.map_or("", |word| word));
            }
            _ => lengths(ui, cx),
        }
        ui.scene.begin_block();
        let mut rows = Rows::lines(ui, ui.body, listing.len());
        rows.area.bottom = rows
            .area
            .bottom
            .min(rows.area.top + MAX_ROWS as i16 * rows.height);
        rows.draw(ui, &self.list, &mut |ui, row| {
            let Some(word) = listing.get(row.index) else {
                return;
            };
            let (shown, remark) = match Self::is_shown(word, cx) {
                true => (ui.letters(word), mark(word, cx)),
                false => (
                    word.chars()
                        .flat_map(|_| ['_', ' '])
                        .take(2 * word.len().min(20) - 1)
                        .collect(),
                    line(word.len()),
                ),
            };
            let colour = if remark.starts_with('✓') && !row.is_selected {
                ui.palette.good
            } else {
                row.lesser
            };
            let room = row.area.between(
                row.area.left + ui.small_font.width(&shown) + ui.gap,
                row.area.right,
            );
            ui.optional(
                room,
                Align::Right,
                colour,
                &[&remark, remark.split(' ').next().unwrap_or("")],
            );
            ui.name(row.area, Align::Left, ui.small_font, row.main, &shown);
        });
    }
}

fn mark(word: &str, cx: &Context<'_>) -> Line {
    let is_rare = !cx.words.is_everyday(word);
    match cx.listing.selection {
        Selection::Answers(_) | Selection::Bonus => Line::new(),
        _ if !Words::is_of_board(cx) => line(if is_rare { "rare" } else { "" }),
        _ if cx.game().is_over() && cx.game().round().finders(word).count() > 1 => line("× shared"),
        _ if !cx.game().has_found(word) => Line::new(),
        _ => text!(
            "✓ +{}{}",
            points(word.len()),
            if is_rare { " bonus" } else { "" }
        ),
    }
}

fn finders(word: &str, cx: &Context<'_>) -> Line {
    let finders = cx.game().round().finders(word);
    match (finders.count(), (0..4).find(|&seat| finders.contains(seat))) {
        (1, Some(seat)) => text!("Found by {}", seat_name(seat, cx)),
        (0, _) => line("Missed"),
        _ => line("Shared, so cancelled"),
    }
}

/// Takes the board's place out of the body.
fn path_on_board(ui: &mut Ui<'_>, board: &Board, word: &str) {
    let area = match ui.is_tall() {
        true => ui.body.take_top(ui.body.height() / 2),
        false => ui
            .body
            .take_left((ui.body.width() / 2).min(ui.body.height())),
    };
    let grid = Grid::new(area.inset(ui.gap / 2, ui.gap / 2), board.size().side());
    boggle_board(
        ui,
        grid,
        board,
        &board.trace(word).unwrap_or_default(),
        None,
        Marks::default(),
    );
}

/// A puzzle's few words leave room for what the selected one means.
fn meaning_below(ui: &mut Ui<'_>, word: &str, cx: &Context<'_>) {
    let spare = ui.body.height() - cx.listing.len().max(4) as i16 * (ui.line + ui.gap);
    if let Some(meaning) = cx
        .words
        .definitions
        .get(word)
        .filter(|_| spare >= 2 * ui.line)
    {
        ui.excerpt(
            Area {
                top: ui.body.bottom - spare,
                ..ui.body
            }
            .inset(ui.gap, 0),
            ui.palette.dim,
            &meaning,
        );
    }
}

/// The everyday words by length, off the top of the body.
fn lengths(ui: &mut Ui<'_>, cx: &Context<'_>) {
    let table = ui.body.take_top(2 * ui.line + ui.gap).inset(ui.gap, 0);
    ui.body.take_top(ui.gap);
    ui.scene.panel(table, ui.radius(), ui.palette.surface);
    let first = table
        .inset(0, ui.gap / 2)
        .take_top(ui.line)
        .take_left(table.width() / 3);
    for (place, letters) in (cx.game().min_letters().max(3)..=LONG).enumerate() {
        count_of_length(
            ui,
            first.row(place / 3).column(place % 3).inset(ui.gap, 0),
            letters,
            cx.game().count_of_length(letters),
        );
    }
}

impl Draw for Meaning {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(
            ui,
            &ui.word(ui.header, &self.word),
            if cx.words.is_everyday(&self.word) {
                ""
            } else {
                "Rare word"
            },
        );
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap - 1), &self.pager);
        sheet.paragraph(
            ui,
            0,
            cx.words
                .definitions
                .get(&self.word)
                .as_deref()
                .unwrap_or("This device has no meaning for it."),
        );
        sheet.finish(ui);
    }
}
