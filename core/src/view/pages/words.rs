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
        let is_bonus = listing.selection == Selection::Bonus;
        heading(ui, if is_bonus { "Bonus words" } else { "Words" }, &place);
        let word = word.map_or("", |word| word);
        // While the round is in play, its board stays hidden.
        match listing.selection {
            Selection::Answers(board) => path_on_board(ui, &board, word),
            _ if !Self::is_of_board(cx) => meaning_below(ui, word, cx),
            Selection::Everyday | Selection::Bonus => {
                if cx.game().round().seats() > 1 {
                    ui.foot(ui.palette.dim, &[&finders(word, cx), ""]);
                }
                path_on_board(ui, &cx.game().round().board(), word);
            }
            _ => lengths(ui, cx),
        }
        ui.scene.begin_block();
        let mut rows = Rows::lines(ui, ui.body, listing.len());
        let lowest = rows.area.top + MAX_ROWS as i16 * rows.height;
        rows.area.bottom = rows.area.bottom.min(lowest);
        rows.draw(ui, &self.list, &mut |ui, row| {
            let Some(word) = listing.get(row.index) else {
                return;
            };
            let (shown, remark) = match Self::is_shown(word, cx) {
                true => (ui.letters(word), mark(word, cx)),
                false => (Ui::blanks(word), line(word.len())),
            };
            let is_good = remark.starts_with('✓') && !row.is_selected;
            let colour = if is_good { ui.palette.good } else { row.lesser };
            let mut room = row.area;
            room.left += ui.small_font.width(&shown) + ui.gap;
            let short = remark.split(' ').next().unwrap_or("");
            ui.optional(room, Right, colour, &[&remark, short]);
            ui.small_name(row.area, Left, row.main, &shown);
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
        _ if word.is_empty() => Line::new(),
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
    let path = board.trace(word).unwrap_or_default();
    boggle_board(ui, grid, board, &path, None, Marks::default());
}

/// A puzzle's few words leave room for what the selected one means.
fn meaning_below(ui: &mut Ui<'_>, word: &str, cx: &Context<'_>) {
    let spare = ui.body.height() - cx.listing.len().max(4) as i16 * ui.tappable(ui.line + ui.gap);
    if spare >= 2 * ui.line
        && let Some(meaning) = cx.words.definitions.get(word)
    {
        let area = ui.body.take_bottom(spare).inset(ui.gap, 0);
        ui.excerpt(area, ui.palette.dim, &meaning);
    }
}

/// The everyday words by length, off the top of the body.
fn lengths(ui: &mut Ui<'_>, cx: &Context<'_>) {
    let table = ui.body.take_top(2 * ui.line + ui.gap).inset(ui.gap, 0);
    ui.body.take_top(ui.gap);
    ui.scene.panel(table, ui.radius(), ui.palette.surface);
    let first = table.moved(0, ui.gap / 2).sized(table.width() / 3, ui.line);
    for (place, letters) in (cx.game().min_letters().max(3)..=LONG).enumerate() {
        let cell = first.row(place / 3).column(place % 3).inset(ui.gap, 0);
        count_of_length(ui, cell, letters, cx.game().count_of_length(letters));
    }
}

impl Draw for Meaning {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let is_rare = !cx.words.is_everyday(&self.word);
        let word = ui.word(ui.header, &self.word);
        heading(ui, &word, if is_rare { "Rare word" } else { "" });
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap - 1), &self.pager);
        let meaning = cx.words.definitions.get(&self.word);
        let absent = "This device has no meaning for it.";
        sheet.paragraph(ui, 0, meaning.as_deref().unwrap_or(absent));
        sheet.finish(ui);
    }
}
