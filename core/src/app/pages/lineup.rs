//! Who plays a match, and for how many rounds.

use super::Route;
use crate::{
    app::{
        bindings::Bindings,
        button::wrapped,
        context::Context,
        list::List,
        matches::{is_match, seats},
        nav::Nav,
        page::{Event, Page},
        route::{Field, Message, Start},
        signals::Cue,
        start::ask_to_start,
    },
    boggle::{SEATS, Seat, Seats, Strength, Terms},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Row {
    Start,
    Seat(usize),
    BestOf,
}

pub(crate) const ROWS: [Row; SEATS + 2] = [
    Row::Start,
    Row::BestOf,
    Row::Seat(0),
    Row::Seat(1),
    Row::Seat(2),
    Row::Seat(3),
];

pub(crate) struct Lineup {
    pub seats: [Option<Seat>; SEATS],
    pub best_of: u8,
    pub list: List,
}

impl Lineup {
    /// As the last match was, or else the chosen player against a computer.
    pub fn open(cx: &mut Context<'_>) -> Self {
        let scoreboard = cx.data.scoreboard();
        let own = cx
            .data
            .chosen_player()
            .or(cx.data.last_player())
            .map_or(Seat::Guest, |id| scoreboard.seat_of(id));
        let mut page = Self {
            seats: [Some(own), Some(Seat::Computer(Strength::Easy)), None, None],
            best_of: 3,
            list: List::default(),
        };
        if let Some(round) = cx.data.round().filter(|round| is_match(round)) {
            // People first again, as they were listed.
            let computers = seats(round)
                .iter()
                .filter(|&&seat| is_computer(seat))
                .count();
            let mut order = seats(round)
                .iter()
                .cycle()
                .skip(computers)
                .take(round.seats().into());
            page.seats = core::array::from_fn(|_| order.next().copied());
            page.best_of = round.terms.best_of;
        }
        page
    }

    pub fn row(&self) -> Row {
        ROWS[self.list.selected(ROWS.len())]
    }

    /// Whether there are two seats, and a person in one.
    pub fn can_start(&self) -> bool {
        let taken = self.seats.iter().flatten();
        taken.clone().count() > 1 && !taken.copied().all(is_computer)
    }

    fn start(&mut self, cx: &mut Context<'_>) -> Nav {
        let taken = self.seats.iter().flatten().copied();
        let Some(count) = Seats::new(taken.clone().count() as u8).filter(|_| self.can_start())
        else {
            cx.cue(Cue::Refused);
            return Nav::STAY;
        };
        // Computers go first, so that there is a score to race.
        let (computers, people) = (
            taken.clone().filter(|&seat| is_computer(seat)),
            taken.filter(|&seat| !is_computer(seat)),
        );
        let mut terms = Terms {
            best_of: self.best_of,
            ..Terms::PLAIN
        };
        terms
            .lineup
            .iter_mut()
            .zip(computers.chain(people))
            .for_each(|(place, seat)| *place = seat);
        ask_to_start(cx, Start::Match(terms, count))
    }

    fn step_length(&mut self, step: i8) -> Nav {
        self.best_of = 2 * wrapped((self.best_of / 2).into(), step, 3) as u8 + 1;
        Nav::STAY
    }

    /// Goes round nobody, the computers, a guest, and the players who have no other seat.
    fn step_seat(&mut self, at: usize, step: i8, cx: &Context<'_>) {
        let scoreboard = cx.data.scoreboard();
        let own = self.seats[at].take();
        let others = self.seats;
        let is_free = |&id: &_| {
            others
                .iter()
                .flatten()
                .all(|&seat| scoreboard.player_in(seat) != Some(id))
        };
        let players = scoreboard.ranked().map(|(id, _)| id).filter(is_free);
        let computers = [Strength::Easy, Strength::Fair, Strength::Tough].map(Seat::Computer);
        let taken = computers
            .into_iter()
            .chain([Seat::Guest])
            .chain(players.map(|id| scoreboard.seat_of(id)));
        let mut choices = [None].into_iter().chain(taken.map(Some));
        let from = choices
            .clone()
            .position(|choice| choice == own)
            .unwrap_or(0);
        self.seats[at] = choices
            .nth(wrapped(from, step, choices.clone().count()))
            .flatten();
    }
}

fn is_computer(seat: Seat) -> bool {
    matches!(seat, Seat::Computer(_))
}

impl Page for Lineup {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let bindings = Bindings::<Self>::new();
        let bindings = match self.row() {
            Row::Start => bindings.a("Start", Self::start),
            Row::BestOf => bindings.a("Change", |page, _| page.step_length(1)),
            Row::Seat(_) => {
                bindings.a("Enter a name", |_, _| Nav::open(Route::Editor(Field::Seat)))
            }
        };
        bindings.back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match (event, self.row()) {
            (Event::Step((0, step)), Row::BestOf) => return self.step_length(step),
            (Event::Step((0, step)) | Event::Repeat((0, step)), Row::Seat(at)) => {
                self.step_seat(at, step, cx)
            }
            (Event::Step((0, _)) | Event::Repeat((0, _)), _) => {}
            (Event::Typed(character), Row::Seat(_)) => {
                return Nav::open(Route::Editor(Field::Seat)).with(Message::Type(character));
            }
            (Event::Told(Message::Select(id)), Row::Seat(at)) => {
                let seat = Some(cx.data.scoreboard().seat_of(id));
                self.seats
                    .iter_mut()
                    .filter(|other| **other == seat)
                    .for_each(|other| *other = None);
                self.seats[at] = seat;
            }
            _ => self.list.handle(event, || ROWS.len()),
        }
        Nav::STAY
    }
}
