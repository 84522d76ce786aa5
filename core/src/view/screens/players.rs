//! The scoreboard, a player's card, and the choice of player.

use super::words::{self, Brief, Counted};
use crate::{
    across::Level,
    app::{
        Button, Target,
        players::{Purpose, ROWS},
    },
    boggle::{Clock, Size},
    save::Game,
    scoreboard::{Player, PlayerId},
    view::{
        area::Area,
        painter::{HEADER, Key, LINE_HEIGHT, Painter},
        scene::{Align, text},
    },
};

const CAPTIONS: Area = Area::new(4, 26, 230, LINE_HEIGHT);
const FIRST_ROW: Area = Area::new(4, 46, 230, 24);
/// The right sides of best, games and total.
const SCORE_COLUMNS: [i16; 3] = [127, 184, 230];
const TABLE_ROW: Area = Area::new(10, 0, 220, 22);

impl Painter<'_> {
    pub(super) fn scores(&mut self, purpose: Purpose) {
        let scoreboard = self.app.data.scoreboard();
        let settings = self.app.data.settings();
        let selected = self.app.stack.selected_of(scoreboard.len());
        match (purpose, settings.seats.get()) {
            (Purpose::Play, 1) => self.heading(
                "Boggle",
                text!(
                    "{} · {}",
                    words::size(settings.size),
                    words::clock(settings.clock)
                ),
            ),
            (Purpose::Play, seats) => self.heading(
                "Boggle",
                text!(
                    "{seats}P · {} · {}",
                    words::size(settings.size),
                    words::clock(settings.clock)
                ),
            ),
            (Purpose::Browse, _) => self.heading(
                "Scoreboard",
                text!("{}", Counted(scoreboard.len() as u32, "player")),
            ),
            (Purpose::MakeRoom, _) => self.heading("Remove which player?", ""),
        }
        if scoreboard.is_empty() {
            self.dialog(
                "No scores yet",
                "Finish a round of Boggle, and yours will be the first name on the scoreboard.",
            );
        } else {
            self.small(
                CAPTIONS.inset(5, 0),
                Align::Left,
                self.palette.dim,
                "Player",
            );
            for (right, caption) in SCORE_COLUMNS.into_iter().zip(["Best", "Games", "Total"]) {
                self.small(
                    CAPTIONS.between(0, right),
                    Align::Right,
                    self.palette.dim,
                    caption,
                );
            }
        }
        let page = self.page(FIRST_ROW, ROWS, scoreboard.len(), selected);
        for (place, (rank, (_, player))) in page
            .clone()
            .zip(scoreboard.ranked().skip(page.start))
            .enumerate()
        {
            let button = (purpose != Purpose::Play).then_some(Button::A);
            self.score_row(
                FIRST_ROW.row(place),
                player,
                Target::Row(rank as u16, button),
                rank == selected,
            );
        }
        match purpose {
            Purpose::Play => {
                self.legend(&[(Key::A, "Play"), (Key::Y, "Options"), (Key::B, "Back")])
            }
            Purpose::Browse => self.legend(&[
                (
                    Key::A,
                    if scoreboard.is_empty() {
                        ""
                    } else {
                        "Player's card"
                    },
                ),
                (Key::B, "Back"),
            ]),
            Purpose::MakeRoom => self.legend(&[(Key::A, "Remove"), (Key::B, "Back")]),
        }
    }

    fn score_row(&mut self, row: Area, player: &Player, target: Target, is_selected: bool) {
        let (main, lesser) = self.row(row, target, is_selected);
        let [best, games, total] = SCORE_COLUMNS.map(|right| row.between(0, right));
        let mark = if player.best_was_hinted() { "*" } else { "" };
        let best = self.small(
            best,
            Align::Right,
            main,
            text!("{mark}{}", Brief(player.best().into(), 100_000)),
        );
        self.small(
            games,
            Align::Right,
            lesser,
            text!("{}", Brief(player.games().into(), 10_000)),
        );
        self.small(
            total,
            Align::Right,
            lesser,
            text!("{}", Brief(player.total(), 10_000)),
        );
        self.small(
            row.between(row.left + 5, best.left - 6),
            Align::Left,
            main,
            player.name().as_str(),
        );
    }

    pub(super) fn card(&mut self, id: PlayerId) {
        let Some(player) = self.app.data.scoreboard().get(id) else {
            return self.gone("This player was removed.");
        };
        let side = self.app.stack.selected();
        self.body(
            HEADER.moved(0, 1).between(10, 200),
            Align::Left,
            self.palette.accent,
            player.name().as_str(),
        );
        self.page_dots(side, 2);
        if side == 0 {
            self.boggle_figures(player);
        } else {
            self.across_figures(player);
        }
        self.legend(&[(Key::A, "Rename"), (Key::Y, "Remove"), (Key::B, "Back")]);
    }

    pub(super) fn records(&mut self, id: PlayerId, was_chosen: bool) {
        let Some(player) = self.app.data.scoreboard().get(id) else {
            return self.gone("This player was removed.");
        };
        self.heading(player.name().as_str(), "");
        self.across_figures(player);
        if was_chosen {
            self.small(
                Area::new(0, 201, 240, LINE_HEIGHT),
                Align::Centre,
                self.palette.dim,
                "Chosen deal: no par or streak",
            );
        }
        self.legend(&[(Key::A, "Next puzzle"), (Key::B, "Options")]);
    }

    /// A line with a caption at the left and a figure at the right.
    pub(super) fn figure(&mut self, line: Area, caption: &str, figure: &str) {
        let caption = self.small(line, Align::Left, self.palette.dim, caption);
        self.small(
            line.between(caption.right + 4, line.right),
            Align::Right,
            self.palette.text,
            figure,
        );
    }

    fn boggle_figures(&mut self, player: &Player) {
        let line = Area::new(10, 28, 220, 20);
        let mark = if player.best_was_hinted() {
            " (hinted)"
        } else {
            ""
        };
        self.figure(line, "Best in Boggle", text!("{}{mark}", player.best()));
        self.figure(line.row(1), "Games", text!("{}", player.games()));
        self.figure(
            line.row(2),
            "Total",
            text!("{}", Brief(player.total(), 1_000_000_000)),
        );

        let columns = [160, 222];
        let head = self.table_head(98, "Bests", &columns, &Size::ALL.map(words::size));
        for (row, clock) in Clock::ALL.into_iter().enumerate() {
            let row = head.row(row + 1);
            self.small(
                row.inset(6, 0),
                Align::Left,
                self.palette.dim,
                words::clock(clock),
            );
            for (right, size) in columns.into_iter().zip(Size::ALL) {
                match player.best_for(size, clock) {
                    Some(best) => self.small(
                        row.between(0, right),
                        Align::Right,
                        self.palette.text,
                        text!("{best}"),
                    ),
                    None => self.small(row.between(0, right), Align::Right, self.palette.dim, "–"),
                };
            }
        }
    }

    fn across_figures(&mut self, player: &Player) {
        let columns = [118, 171, 226];
        self.small(
            Area::new(10, 28, 220, 20),
            Align::Left,
            self.palette.dim,
            "AcrossWords",
        );
        let head = self.table_head(52, "", &columns, &["Solved", "At par", "Streak"]);
        for (row, level) in Level::ALL.into_iter().enumerate() {
            let row = Area {
                bottom: head.bottom + 30,
                ..head.row(1)
            }
            .row(row)
            .moved(0, 4);
            let record = player.record(level);
            self.body(
                row.inset(4, 0),
                Align::Left,
                self.palette.dim,
                words::level(level),
            );
            for (right, figure) in
                columns
                    .into_iter()
                    .zip([record.solved(), record.at_par(), record.streak()])
            {
                self.body(
                    row.between(right - 44, right),
                    Align::Right,
                    self.palette.text,
                    text!("{}", Brief(figure.into(), 10_000)),
                );
            }
        }
    }

    fn table_head(&mut self, top: i16, name: &str, columns: &[i16], captions: &[&str]) -> Area {
        let head = TABLE_ROW.moved(0, top);
        self.scene.panel(head, 6, self.palette.surface);
        self.small(head.inset(6, 0), Align::Left, self.palette.text, name);
        for (&right, caption) in columns.iter().zip(captions) {
            self.small(
                head.between(0, right),
                Align::Right,
                self.palette.text,
                caption,
            );
        }
        head
    }

    pub(super) fn picker(&mut self, game: Game) {
        let data = self.app.data.scoreboard();
        match self.app.data.round().filter(|_| game == Game::Boggle) {
            Some(round) => {
                let seat = round.counted_seats();
                let score = text!("{}", Counted(round.final_score(seat), "point"));
                if round.seats() > 1 {
                    self.heading(text!("Who is player {}?", seat + 1), "");
                } else {
                    self.heading("Who played?", "");
                }
                self.small(CAPTIONS.inset(6, 0), Align::Left, self.palette.dim, score);
            }
            None => self.heading("Who solved it?", ""),
        }
        let rows = data.len() + 1;
        let selected = self.app.stack.selected_of(rows);
        let page = self.page(FIRST_ROW, ROWS, rows, selected);
        let mut players = data.ranked().skip(page.start);
        for (place, index) in page.enumerate() {
            let row = FIRST_ROW.row(place);
            let (main, lesser) = self.row(
                row,
                Target::Row(index as u16, Some(Button::A)),
                index == selected,
            );
            let row = row.inset(8, 0);
            match players.next() {
                Some((id, player)) if self.app.is_seated(game, id) => {
                    let mark = self.small(row, Align::Right, lesser, "✓ counted");
                    self.body(
                        row.between(row.left, mark.left - 4),
                        Align::Left,
                        lesser,
                        player.name().as_str(),
                    )
                }
                Some((_, player)) => self.body(row, Align::Left, main, player.name().as_str()),
                None => self.body(row, Align::Left, lesser, "+ New player"),
            };
        }
        self.legend(&[
            (Key::A, "OK"),
            (Key::Y, "New"),
            (Key::X, "Skip"),
            (Key::B, "Back"),
        ]);
    }
}
