//! The screens round a Boggle board: the handover, the words found so far, and the summary.

use super::{boggle::percent, words};
use crate::{
    app::{
        list::List,
        results::own_words,
        search::{LONG, SHORTEST},
    },
    boggle::{Round, points},
    view::{
        area::Area,
        font::Font,
        painter::{LINE_HEIGHT, Painter},
        scene::{Align, text},
    },
};

const FOUND_ROWS: usize = 6;
const LINE: Area = Area::new(10, 0, 220, LINE_HEIGHT);

impl Painter<'_> {
    pub(super) fn handover(&mut self, round: &Round) {
        let detail = "Your turn, while the others look away. A word that two of you find counts for neither.";
        self.dialog(
            text!("Player {} of {}", round.seat() + 1, round.seats()),
            detail,
        );
    }

    pub(super) fn found(&mut self, list: &List, round: &Round) {
        let words = own_words(round).count();
        self.heading("Words found", text!("{words}"));
        if let Some(tally) = &self.cx.searches.tally {
            let table = Area::new(6, 26, 228, 76);
            self.scene.panel(table, 6, self.palette.surface);
            self.small(
                LINE.moved(0, 28),
                Align::Centre,
                self.palette.dim,
                "Common words, by length",
            );
            for letters in round.board().size().min_letters()..=LONG {
                let place = letters - SHORTEST;
                let cell = Area::new(14 + 116 * (place / 3) as i16, 46, 96, LINE_HEIGHT);
                self.count_by_length(cell.row(place % 3), letters, tally);
            }
        }
        let first_row = LINE.moved(0, 108);
        list.rows.set(FOUND_ROWS);
        let top = list.in_view(words).start;
        self.scroll_bar(
            first_row,
            FOUND_ROWS,
            top.min(words)..words.min(top + FOUND_ROWS),
            words,
        );
        for (place, word) in own_words(round).skip(top).take(FOUND_ROWS).enumerate() {
            let row = first_row.row(place);
            let value = self.small(
                row,
                Align::Right,
                self.palette.good,
                text!("+{}", points(word.len())),
            );
            self.small(
                row.between(row.left, value.left - 4),
                Align::Left,
                self.palette.text,
                word,
            );
        }
        if words == 0 {
            self.small(
                first_row.row(2),
                Align::Centre,
                self.palette.dim,
                "None yet",
            );
        }
    }

    pub(super) fn summary(&mut self, round: &Round) {
        self.heading(
            if round.is_hinted() {
                "Hinted round"
            } else {
                "Round over"
            },
            text!("{}", words::Deal(round.origin())),
        );
        if round.seats() > 1 {
            self.table_scores(round);
        } else {
            self.own_score(round);
        }
        if let Some(tally) = &self.cx.searches.tally {
            let words = round.words().map(|(word, _)| word);
            let is_longer = |word: &str, best: &str| {
                word.len() > best.len() && !self.cx.dictionary.is_blocked(word)
            };
            let longest = words.fold(
                "",
                |best, word| if is_longer(word, best) { word } else { best },
            );
            let line = LINE.moved(0, 124);
            self.figure(
                line,
                "Common words",
                text!("{} of {}", tally.all().found, tally.all().total),
            );
            let line = self.long_word(line.row(1), "Longest found", longest);
            if round.seats() > 1 {
                let shared = round
                    .words()
                    .filter(|(_, finders)| finders.count() > 1)
                    .count();
                self.figure(line.moved(0, 2), "Shared, so cancelled", text!("{shared}"));
            } else {
                self.long_word(
                    line,
                    "Longest to find",
                    tally.longest.as_deref().unwrap_or(""),
                );
            }
        }
    }

    /// A caption and a word, which takes a line of its own if need be. Returns the next free line.
    fn long_word(&mut self, line: Area, caption: &str, word: &str) -> Area {
        let line = line.moved(0, 2);
        let caption = self.small(line, Align::Left, self.palette.dim, caption);
        let shown =
            words::in_capitals_within(if word.is_empty() { "–" } else { word }, line.width());
        let line = line.row(usize::from(
            Font::Small.width(&shown) > line.right - caption.right - 8,
        ));
        self.small(line, Align::Right, self.palette.text, &shown);
        line.row(1)
    }

    fn own_score(&mut self, round: &Round) {
        let score = round.final_score(0);
        let digits = text!("{score}");
        let left = 121 - 21 * digits.len() as i16;
        for at in 0..digits.len() {
            self.tile(
                Area::new(left + 42 * at as i16, 32, 39, 44),
                Font::Tile,
                self.palette.accent_tile,
                &digits[at..=at],
            );
        }
        if let Some(tally) = &self.cx.searches.tally {
            let share = percent(score, tally.points);
            self.gauge(Area::new(10, 86, 220, 8), share, self.palette.good);
            self.small(
                LINE.moved(0, 97).inset(-8, 0),
                Align::Centre,
                self.palette.text,
                text!("{share}% of {} in common words", tally.points),
            );
        }
    }

    fn table_scores(&mut self, round: &Round) {
        let scores = [0, 1, 2, 3].map(|seat| {
            if seat < round.seats() {
                round.final_score(seat)
            } else {
                0
            }
        });
        let best = scores.into_iter().max().unwrap_or(0);
        let first_row = Area::new(6, 28, 228, (92 / i16::from(round.seats())).min(30));
        for (seat, &score) in scores.iter().enumerate().take(round.seats().into()) {
            let row = first_row.row(seat).inset(0, 1);
            let has_won = score == best && score > 0;
            let (ground, colour) = if has_won {
                (self.palette.accent, self.palette.ink)
            } else {
                (self.palette.surface, self.palette.text)
            };
            self.scene.panel(row, 6, ground);
            self.body(
                row.inset(8, 0),
                Align::Left,
                colour,
                text!("Player {}{}", seat + 1, if has_won { " ★" } else { "" }),
            );
            self.body(row.between(0, 176), Align::Right, colour, text!("{score}"));
            if let Some(tally) = &self.cx.searches.tally {
                self.small(
                    row.inset(6, 0),
                    Align::Right,
                    colour,
                    text!("{}%", percent(score, tally.points)),
                );
            }
        }
    }
}
