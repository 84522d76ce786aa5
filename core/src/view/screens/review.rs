//! A finished round's words, each drawn on the board.

use super::words::{self, Counted};
use crate::{
    app::{Target, pages::review::Review},
    boggle::{Round, points},
    view::{
        area::Area,
        font::{self, Font},
        grid::Grid,
        painter::{LINE_HEIGHT, Painter},
        scene::{Align, Line, line, text},
    },
};

const ROWS: usize = 9;
const WORD: Area = Area::new(2, 24, 236, 24);
const LIST: Area = Area::new(0, 54, 235, LINE_HEIGHT);
/// Round a word in the list, and for its mark.
const PADDING: i16 = 4;
const MARK: i16 = 13;

impl Painter<'_> {
    pub(super) fn review(&mut self, page: &Review, round: &Round) {
        let (review, board) = (&self.cx.searches.listing, round.board());
        page.list.rows.set(ROWS);
        let (word, selected, in_view) = (
            page.word(self.cx),
            page.list.selected(review.len()),
            page.list.in_view(review.len()),
        );
        let words = || in_view.clone().filter_map(|at| review.get(at));
        let name = if review.is_of_rare {
            "Rare words"
        } else {
            "Words"
        };
        match word {
            Some(_) => self.heading(name, text!("{} of {}", selected + 1, review.len())),
            None => self.heading(name, if review.is_ready() { "None" } else { "" }),
        }
        // The board shrinks to make room for a page with a long word on it.
        let widest = words().map(|word| {
            Font::Small.width(word)
                + if round.finders(word).count() > 0 {
                    MARK
                } else {
                    0
                }
        });
        let room = LIST.right - 2 * PADDING - widest.max().unwrap_or(0) - 6;
        let extent = room.clamp(21 * i16::from(board.size().side()) - 3, 129);
        let first_row = LIST.between(extent + 6, LIST.right);
        let detail = Area::new(1, 183, extent + 4, LINE_HEIGHT);
        let path = word.and_then(|word| board.trace(word)).unwrap_or_default();
        self.boggle_board(
            Grid::new(3, 52 + (129 - extent) / 2, extent, board.size().side()),
            &board,
            &path,
            None,
            &[],
        );
        if let Some(word) = word {
            let is_rare = self
                .cx
                .dictionary
                .lookup(word)
                .is_some_and(|entry| !entry.is_common());
            let worth = &match points(word.len()) {
                points if is_rare => line(format_args!("Rare, +{points}")),
                points => line(Counted(points, "point")),
            };
            let shown = &words::in_capitals_within(word, WORD.width());
            self.scene
                .label(WORD, Align::Centre, Font::Heading, self.palette.text, shown);
            self.small(detail, Align::Centre, self.palette.dim, worth);
            let colour = if round.finders(word).count() == 1 {
                self.palette.good
            } else {
                self.palette.dim
            };
            self.small(detail.row(1), Align::Centre, colour, &fate(round, word));
        }

        self.scroll_bar(first_row, ROWS, in_view.clone(), review.len());
        for (place, word) in words().enumerate() {
            let row = first_row.row(place);
            let is_selected = in_view.start + place == selected;
            let (mut colour, _) = self.row(
                row,
                Target::Row((in_view.start + place) as u16, None),
                is_selected,
            );
            let mut room = row.inset(PADDING, 0);
            if let finders @ 1.. = round.finders(word).count() {
                colour = if is_selected {
                    colour
                } else {
                    self.palette.good
                };
                self.scene.icon(
                    (row.right - 9, row.middle().1),
                    Font::Small,
                    colour,
                    if finders == 1 { font::TICK } else { '=' },
                );
                room.right -= MARK;
            }
            self.small(room, Align::Left, colour, word);
        }
    }
}

fn fate(round: &Round, word: &str) -> Line {
    let finders = round.finders(word);
    let mut seats = (1..=round.seats()).filter(|seat| finders.contains(seat - 1));
    match (seats.next(), finders.count()) {
        (None, _) => line("Missed"),
        (Some(_), _) if round.seats() == 1 => line("✓ Found"),
        (Some(seat), 1) => line(format_args!("✓ Player {seat}")),
        (Some(first), _) => seats.fold(line(format_args!("By {first}")), |so_far, seat| {
            line(format_args!("{so_far},{seat}"))
        }),
    }
}
