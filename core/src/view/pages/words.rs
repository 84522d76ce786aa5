//! The pages of words: those found so far, the review, and a word's meaning.

use super::Draw;
use crate::{
    app::{
        context::Context,
        pages::{checklist::Checklist, found::Found, meaning::Meaning, review::Review},
        results::own_words,
        search::{LONG, MAX_ROWS, SHORTEST, Selection, Tally},
    },
    boggle::{Round, Seat, points},
    view::{
        area::Area,
        ui::{Align, Ui},
        widgets::{
            boggle_board::{Marks, boggle_board},
            counts::count_of_length,
            frame::heading,
            list::{Row, Rows, Sheet},
            tile::Grid,
        },
        words::{Counted, Line, line, name_in_round, text},
    },
};

impl Draw for Found {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let round = cx.round();
        let len = own_words(round).count();
        heading(ui, "Words found", text!("{len}"));
        let mut area = ui.body;
        if let Some(tally) = &cx.searches.tally {
            lengths_table(ui, &mut area, tally, round);
        }
        if len == 0 {
            ui.small(area, Align::Centre, ui.palette.dim, "None yet");
        }
        let rows = Rows::lines(ui, area, len);
        let mut words = own_words(round).skip(rows.in_view(&self.list).start);
        rows.draw(ui, &self.list, &mut |ui, row| {
            let word = words.next().unwrap_or("");
            let colour = if row.is_selected {
                row.main
            } else {
                ui.palette.good
            };
            let bonus = if cx.is_bonus(word) { "bonus " } else { "" };
            let value = ui.small(
                row.area,
                Align::Right,
                colour,
                text!("{bonus}+{}", points(word.len())),
            );
            ui.name(
                row.area.between(row.area.left, value.left - ui.gap),
                Align::Left,
                ui.small_font,
                row.main,
                &ui.letters(word),
            );
        });
    }
}

/// The everyday words by length, off the top of `area`.
fn lengths_table(ui: &mut Ui<'_>, area: &mut Area, tally: &Tally, round: &Round) {
    let (columns, rows, caption) = if ui.is_wide() {
        (3, 2, 0)
    } else {
        (2, 3, ui.line)
    };
    let table = area
        .take_top(caption + rows * ui.line + ui.gap)
        .inset(ui.gap, 0);
    area.take_top(ui.gap);
    ui.scene.panel(table, ui.radius(), ui.palette.surface);
    let mut rest = table.inset(0, ui.gap / 2);
    if caption > 0 {
        let words = ui.fitting(rest, &["Everyday words, by length", "Everyday words"]);
        ui.small(rest.take_top(caption), Align::Centre, ui.palette.dim, words);
    }
    let first = rest.take_top(ui.line).take_left(table.width() / columns);
    for letters in round.min_letters()..=LONG {
        let place = letters - SHORTEST;
        let cell = first
            .row(place % rows as usize)
            .column(place / rows as usize);
        count_of_length(ui, cell.inset(2 * ui.gap, 0), letters, tally);
    }
}

impl Draw for Review {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (round, listing, word) = (cx.round(), &cx.searches.listing, self.0.word(cx));
        let name = if listing.selection == Selection::Bonus {
            "Bonus words"
        } else {
            "Words"
        };
        let place = match word {
            Some(_) => line(format_args!(
                "{} of {}",
                self.0.list.selected(listing.len()) + 1,
                listing.len()
            )),
            None => line(if listing.is_ready() { "None" } else { "" }),
        };
        let shown =
            word.map(|word| line(ui.fitting(ui.header, &[&ui.capitals(word), &ui.letters(word)])));
        let (mut board, mut details);
        let mut list;
        if ui.is_wide() {
            heading(ui, shown.as_deref().unwrap_or(name), &place);
            list = ui.body;
            board = list.take_left(list.height());
            details = [list.take_bottom(ui.line); 2];
            details[1] = details[0].take_right(list.width() / 2);
        } else {
            heading(ui, name, &place);
            list = ui.body;
            let line = list.take_top(ui.row + ui.gap / 2).inset(ui.gap, 0);
            ui.name(
                line,
                Align::Centre,
                ui.heading_font,
                ui.palette.text,
                shown.as_deref().unwrap_or(""),
            );
            list.bottom = list.bottom.min(list.top + MAX_ROWS as i16 * ui.line);
            board = list.take_left(board_width(ui, list, self, cx));
            details = [board.take_bottom(ui.line); 2];
            details[0] = board.take_bottom(ui.line);
        }

        let path = word
            .and_then(|word| round.board().trace(word))
            .unwrap_or_default();
        let grid = Grid::new(
            board.inset(ui.gap / 2, ui.gap / 2),
            round.board().size().side(),
        );
        boggle_board(ui, grid, &round.board(), &path, None, Marks::default());
        if let Some(word) = word {
            let worth = match points(word.len()) {
                points if cx.is_bonus(word) => line(format_args!("Bonus +{points}")),
                points => line(Counted(points, "point")),
            };
            ui.small(
                details[0],
                Align::Centre,
                ui.palette.dim,
                ui.fitting(details[0], &[&worth, "Bonus"]),
            );
            let colour = if round.finders(word).count() == 1 {
                ui.palette.good
            } else {
                ui.palette.dim
            };
            ui.name(
                details[1],
                Align::Centre,
                ui.small_font,
                colour,
                &finders(word, cx),
            );
        }
        ui.scene.begin_block();
        Rows::lines(ui, list, listing.len()).draw(ui, &self.0.list, &mut |ui, row| {
            listed_word(ui, row, listing.get(row.index).map_or("", |word| word), cx);
        });
    }
}

/// The board shrinks to make room for a screenful with a long word in it.
fn board_width(ui: &Ui<'_>, area: Area, page: &Review, cx: &Context<'_>) -> i16 {
    let listing = &cx.searches.listing;
    let words = Rows::lines(ui, area, listing.len())
        .in_view(&page.0.list)
        .filter_map(|at| listing.get(at));
    let mark = |word| ui.small_font.width(&finders_mark(word, cx));
    let widest = words
        .map(|word| ui.small_font.width(&ui.letters(word)) + mark(word))
        .max()
        .unwrap_or(0);
    let least = (ui.line + ui.gap - 1) * i16::from(cx.round().board().size().side());
    let most = (area.width() * 9 / 16).min(area.height() - 2 * ui.line);
    (area.width() - widest - 5 * ui.gap).min(most).max(least)
}

fn listed_word(ui: &mut Ui<'_>, row: Row, word: &str, cx: &Context<'_>) {
    let colour = match cx.round().finders(word).count() {
        _ if row.is_selected => row.main,
        0 => row.main,
        1 => ui.palette.good,
        _ => ui.palette.dim,
    };
    let mark = ui.small(row.area, Align::Right, colour, &finders_mark(word, cx));
    ui.name(
        row.area.between(row.area.left, mark.left),
        Align::Left,
        ui.small_font,
        colour,
        &ui.letters(word),
    );
}

fn seats_that_found(word: &str, round: &Round) -> impl Iterator<Item = u8> + use<> {
    let finders = round.finders(word);
    (0..round.seats()).filter(move |&seat| finders.contains(seat))
}

/// A tick, or among several seats the initial or the number of each that found the word.
fn finders_mark(word: &str, cx: &Context<'_>) -> Line {
    let round = cx.round();
    let mark = |seat: u8| match round.terms.lineup[usize::from(seat)] {
        _ if round.seats() == 1 => '✓',
        Seat::Guest if name_in_round(seat, cx) != "Guest" => char::from(b'1' + seat),
        _ => name_in_round(seat, cx).chars().next().unwrap_or(' '),
    };
    seats_that_found(word, round).map(mark).collect()
}

fn finders(word: &str, cx: &Context<'_>) -> Line {
    let round = cx.round();
    match (
        seats_that_found(word, round).next(),
        round.finders(word).count(),
    ) {
        (None, _) => line("Missed"),
        (Some(_), _) if round.seats() == 1 => line("✓ Found"),
        (Some(seat), 1) => name_in_round(seat, cx),
        (Some(_), _) => line("Shared"),
    }
}

impl Draw for Checklist {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (listing, all) = (
            &cx.searches.listing,
            cx.searches.tally.map(|tally| tally.all()),
        );
        heading(
            ui,
            "Words found",
            &all.map(|all| line(format_args!("{} of {}", all.found, all.total)))
                .unwrap_or_default(),
        );
        let mut area = ui.body;
        area.bottom = area.bottom.min(area.top + MAX_ROWS as i16 * ui.line);
        Rows::lines(ui, area, listing.len()).draw(ui, &self.0.list, &mut |ui, row| {
            let Some(word) = listing.get(row.index) else {
                return;
            };
            let (shown, remark) = match cx.round().finders(word).is_empty() {
                true => (
                    word.chars()
                        .fold(Line::new(), |blanks, _| line(format_args!("{blanks}_ "))),
                    line(word.len()),
                ),
                false => (
                    ui.letters(word),
                    line(if cx.is_bonus(word) { "bonus" } else { "✓" }),
                ),
            };
            let remark = ui.small(row.area, Align::Right, row.lesser, &remark);
            ui.name(
                row.area.between(row.area.left, remark.left),
                Align::Left,
                ui.small_font,
                row.main,
                shown.trim_end(),
            );
        });
    }
}

impl Draw for Meaning {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let remark = if cx.is_bonus(&self.word) {
            "Bonus word"
        } else {
            ""
        };
        heading(
            ui,
            ui.fitting(
                ui.header,
                &[&ui.capitals(&self.word), &ui.letters(&self.word)],
            ),
            remark,
        );
        let mut sheet = Sheet::new(ui, ui.body.inset(0, ui.gap - 1), &self.pager);
        sheet.paragraph(
            ui,
            0,
            self.definition
                .as_deref()
                .unwrap_or("This device has no meaning for it."),
        );
        sheet.finish(ui);
    }
}
