//! Several rounds between the same seats.

use heapless::Vec;

use super::*;
use crate::boggle::Round;
use crate::play::{PlayerId, Strength};

/// Two to four seats take turns on each board, and a word that two of them find counts for neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    /// Each round's board and clock.
    pub round: Free,
    /// In the order of their turns, with the empty ones last.
    pub seats: [Seat; 4],
    /// The most rounds.
    pub best_of: u8,
    /// The rounds before this one.
    pub played: u8,
    /// How many of those each seat won.
    pub wins: [u8; 4],
    /// After the first round, its deal's number or 0, so that its link still leads to the match.
    pub first: u32,
}

impl Match {
    /// Its first round. Computers go first, so that there is a score to race.
    pub fn new(round: Free, seats: [Seat; 4], best_of: u8) -> Self {
        let is_computer = |seat: &Seat| matches!(seat, Seat::Computer(_));
        let people = seats
            .into_iter()
            .filter(|seat| !is_computer(seat) && *seat != Seat::Empty);
        let mut order = seats.into_iter().filter(is_computer).chain(people);
        let seats = core::array::from_fn(|_| order.next().unwrap_or(Seat::Empty));
        Self {
            round,
            seats,
            best_of,
            played: 0,
            wins: [0; 4],
            first: 0,
        }
    }

    pub(super) fn read(query: &Query<'_>) -> Result<Option<Self>, LinkError> {
        if !query.is_mode("boggle", "match") {
            return Ok(None);
        }
        let wrong = LinkError::new(
            "seats",
            "two to four of you, friend, easy, fair and tough, with a person among them",
        );
        let names = query.get("seats").unwrap_or(line("easy,you"));
        let (mut names, mut seats) = (names.split(','), [Seat::Empty; 4]);
        for (seat, name) in seats.iter_mut().zip(&mut names) {
            *seat = seat_named(name).ok_or(wrong)?;
        }
        let best_of = query.parse("rounds", "1, 3 or 5")?.unwrap_or(1);
        let mut rules = Self::new(Free::read_fields(query)?, seats, best_of);
        let has_person = !matches!(rules.seats().last(), Some(Seat::Computer(_)));
        if names.next().is_some() || seats[1] == Seat::Empty || !has_person {
            return Err(wrong);
        }
        rules.played = query.parse("played", "a number")?.unwrap_or(0);
        rules.first = query.parse("first", "a number")?.unwrap_or(0);
        let digits = query.get("wins").unwrap_or_default();
        for (wins, digit) in rules.wins.iter_mut().zip(digits.bytes()) {
            *wins = digit.wrapping_sub(b'0');
        }
        let adds_up = rules.played < best_of && rules.wins.iter().all(|&wins| wins <= rules.played);
        let wrong = LinkError::new("rounds", "1, 3 or 5, and more than were played");
        match best_of {
            1 | 3 | 5 if adds_up => Ok(Some(rules)),
            _ => Err(wrong),
        }
    }

    /// The match with a finished round added.
    #[must_use]
    pub fn after(mut self, round: &Round) -> Self {
        if let Some(winner) = leader([0, 1, 2, 3].map(|seat| round.final_score(seat))) {
            self.wins[winner] += 1;
        }
        self.played += 1;
        self
    }

    fn afresh(&self) -> Self {
        Self::new(self.round, self.seats, self.best_of)
    }

    /// Who has won most rounds, unless two have.
    pub fn leader(&self) -> Option<usize> {
        leader(self.wins.map(u32::from))
    }

    /// Whether another round could change who wins.
    pub fn is_open(&self) -> bool {
        let (left, wins) = (self.best_of - self.played, &self.wins[..self.seats().len()]);
        let most = wins.iter().copied().max().unwrap_or(0);
        left > 0 && wins.iter().filter(|&&won| won + left >= most).count() > 1
    }
}

fn leader(figures: [u32; 4]) -> Option<usize> {
    (0..4).find(|&seat| (0..4).all(|other| other == seat || figures[other] < figures[seat]))
}

fn seat_named(name: &str) -> Option<Seat> {
    let strength = Strength::ALL
        .iter()
        .find(|own| own.name().eq_ignore_ascii_case(name));
    match (name, strength) {
        ("you", _) => Some(Seat::Owner),
        ("friend", _) => Some(Seat::Friend),
        (_, Some(&strength)) => Some(Seat::Computer(strength)),
        _ => Some(Seat::Player(PlayerId(name.parse().ok()?))),
    }
}

impl Rules for Match {
    fn title(&self) -> Line {
        line("Match")
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.round.write(f)?;
        write!(f, "&mode=match&rounds={}", self.best_of)?;
        for (at, seat) in self.seats().into_iter().enumerate() {
            let mut name = match seat {
                Seat::Computer(strength) => line(strength.name()),
                Seat::Player(PlayerId(id)) => line(id),
                Seat::Owner => line("you"),
                Seat::Friend | Seat::Empty => line("friend"),
            };
            name.make_ascii_lowercase();
            write!(f, "{}{name}", if at == 0 { "&seats=" } else { "," })?;
        }
        let [a, b, c, d] = self.wins;
        if self.played > 0 {
            write!(f, "&played={}&wins={a}{b}{c}{d}", self.played)?;
        }
        if self.first > 0 {
            write!(f, "&first={}", self.first)?;
        }
        Ok(())
    }

    fn recipe(&self) -> Recipe<'_> {
        self.round.recipe()
    }

    fn clock(&self) -> Clock {
        self.round.clock
    }

    fn seats(&self) -> Vec<Seat, 4> {
        Vec::from_iter(self.seats.into_iter().filter(|&seat| seat != Seat::Empty))
    }

    fn aim(&self, _: &Game, _: &Lexicon<'_>) -> Line {
        line("Shared words cancel out")
    }

    fn verdict(&self, game: &Game) -> Option<Line> {
        let after = self.after(game.round());
        Some(match after.leader() {
            _ if after.is_open() => text!("Round {} of {}", after.played, self.best_of),
            Some(_) => line("Match over"),
            None => line("A draw"),
        })
    }

    fn next(&self, game: &Game) -> Option<Spec> {
        let mut rules = self.after(game.round());
        if !rules.is_open() {
            rules = self.afresh();
        } else if self.played == 0 {
            rules.first = game.spec().number.map_or(0, |number| number.get());
        }
        Some(Spec::new(Mode::Match(rules), game.spec().pack))
    }

    fn goes_on_from(&self, first: &Spec) -> bool {
        let is_its_deal = first
            .number
            .map_or(first.is_fresh(), |own| own.get() == self.first);
        self.played > 0 && first.mode == Mode::Match(self.afresh()) && is_its_deal
    }
}

impl Game {
    /// In a match whose round is over, the standing with that round in it.
    pub fn standing(&self) -> Option<Match> {
        match self.spec.mode {
            Mode::Match(rules) if self.is_over() => Some(rules.after(&self.round)),
            _ => None,
        }
    }
}
