//! The scoreboard, a player's card, and the choice of player.

use super::words::{self, Brief, Counted};
use crate::{
    across::Level,
    app::{
        Button, Target,
        list::List,
        pages::scores::Scores,
        results::{figures, is_seated, ranking},
        route::Purpose,
    },
    boggle::{Clock, Size},
    save::Game,
    scoreboard::{Player, PlayerId},
    view::{
        area::Area,
        painter::{HEADER, LINE_HEIGHT, NOTE, Painter},
        scene::{Align, Line, line, text},
    },
};

const ROWS: usize = 6;
const CAPTIONS: Area = Area::new(4, 26, 230, LINE_HEIGHT);
const FIRST_ROW: Area = Area::new(4, 46, 230, 24);
const TABLE_ROW: Area = Area::new(10, 0, 220, 22);

/// The right side and the caption of each of a game's three figures.
const fn columns(game: Game) -> [(i16, &'static str); 3] {
    match game {
        Game::Boggle => [(127, "Best"), (184, "Games"), (230, "Total")],
        Game::AcrossWords => [(122, "Solved"), (175, "At par"), (230, "Streak")],
    }
}

impl Painter<'_> {
    pub(super) fn scores(&mut self, scores: &Scores) {
        let (purpose, list) = (scores.purpose, &scores.list);
        let scoreboard = self.cx.data.scoreboard();
        let selected = list.selected(scoreboard.len());
        let game = if let Purpose::Browse(game) = purpose {
            game
        } else {
            Game::Boggle
        };
        let page = self.page(FIRST_ROW, ROWS, scoreboard.len(), list);
        let ranking = ranking(scoreboard, game);
        let shown = || {
            page.clone()
                .map(|rank| (rank, (ranking[rank], scoreboard.slot(ranking[rank]))))
        };
        let has_marks =
            game == Game::Boggle && shown().any(|(_, (_, player))| player.best_was_hinted());
        match purpose {
            Purpose::MakeRoom(_) => self.heading("Remove which player?", ""),
            _ => self.heading(
                words::game(game),
                if has_marks { "* with hints" } else { "" },
            ),
        }
        if scoreboard.is_empty() {
            self.dialog(
                "No scores yet",
                "Finish a game, and yours will be the first name on the scoreboard.",
            );
        } else {
            self.small(
                CAPTIONS.inset(5, 0),
                Align::Left,
                self.palette.dim,
                "Player",
            );
            for (right, caption) in columns(game) {
                self.small(
                    CAPTIONS.between(0, right),
                    Align::Right,
                    self.palette.dim,
                    caption,
                );
            }
        }
        for (place, (rank, (_, player))) in shown().enumerate() {
            let target = Target::Row(rank as u16, (purpose != Purpose::Play).then_some(Button::A));
            self.score_row(FIRST_ROW.row(place), game, player, target, rank == selected);
        }
        let note = match purpose {
            Purpose::Play => self.next_round(),
            _ => line(Counted(scoreboard.len() as u32, "player")),
        };
        self.small(NOTE, Align::Centre, self.palette.dim, &note);
    }

    fn next_round(&self) -> Line {
        let settings = self.cx.data.settings();
        let (size, clock) = (words::size(settings.size), words::clock(settings.clock));
        match settings.seats.get() {
            1 => line(format_args!("Next round: {size} · {clock}")),
            seats => line(format_args!("{seats} players · {size} · {clock}")),
        }
    }

    fn score_row(
        &mut self,
        row: Area,
        game: Game,
        player: &Player,
        target: Target,
        is_selected: bool,
    ) {
        let (main, lesser) = self.row(row, target, is_selected);
        let [first, second, third] = figures(player, game);
        let mark = if game == Game::Boggle && player.best_was_hinted() {
            "*"
        } else {
            ""
        };
        let cells = columns(game).map(|(right, _)| row.between(0, right));
        let first = self.small(
            cells[0],
            Align::Right,
            main,
            text!("{mark}{}", Brief(first, 100_000)),
        );
        self.small(
            cells[1],
            Align::Right,
            lesser,
            text!("{}", Brief(second, 10_000)),
        );
        self.small(
            cells[2],
            Align::Right,
            lesser,
            text!("{}", Brief(third, 10_000)),
        );
        self.small(
            row.between(row.left + 5, first.left - 6),
            Align::Left,
            main,
            player.name().as_str(),
        );
    }

    pub(super) fn card(&mut self, id: PlayerId, side: usize) {
        let Some(player) = self.cx.data.scoreboard().get(id) else {
            return;
        };
        self.body(
            HEADER.moved(0, 1).between(10, 186),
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
    }

    pub(super) fn records(&mut self, id: PlayerId, was_chosen: bool) {
        let Some(player) = self.cx.data.scoreboard().get(id) else {
            return;
        };
        self.heading(player.name().as_str(), "");
        self.across_figures(player);
        if was_chosen {
            self.small(
                NOTE,
                Align::Centre,
                self.palette.dim,
                "Chosen deal: no par or streak",
            );
        }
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

        let (columns, sizes) = ([160, 222], [Size::Four, Size::Five]);
        let head = self.table_head(98, "Bests", &columns, &sizes.map(words::size));
        for (row, &clock) in Clock::ALL.iter().enumerate() {
            let row = head.row(row + 1);
            self.small(
                row.inset(6, 0),
                Align::Left,
                self.palette.dim,
                words::clock(clock),
            );
            for (right, size) in columns.into_iter().zip(sizes) {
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
        for (row, &level) in Level::ALL.iter().enumerate() {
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

    pub(super) fn picker(&mut self, game: Game, list: &List) {
        let data = self.cx.data.scoreboard();
        match self.cx.data.round().filter(|_| game == Game::Boggle) {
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
        let selected = list.selected(rows);
        let page = self.page(FIRST_ROW, ROWS, rows, list);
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
                Some((id, player)) if is_seated(self.cx, game, id) => {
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
    }
}
