//! Version 1 of each kind of payload. `docs/internals/save-format.md` describes the bytes.
//!
//! A right checksum proves nothing about the contents, so the readers check all that the rules
//! rely on.

use super::code::Code;
use super::place::Place;
use super::record::{Reader, Writer};
use crate::across::{self, Deal, Level, Puzzle, Rotation};
use crate::boggle::{self, Clock, FoundWords, RoundState, Seats, Size};
use crate::deal::{DealNumber, Origin};
use crate::scoreboard::{Counted, LevelRecord, Player};
use crate::settings::{Brightness, Settings};

const NO_PAR: u8 = 0xFF;

// What a player's record has figures for, whatever choices the game gains.
const SIZES: [Size; 2] = [Size::Four, Size::Five];
const CLOCKS: [Clock; 4] = [
    Clock::Untimed,
    Clock::OneMinute,
    Clock::ThreeMinutes,
    Clock::FiveMinutes,
];
const LEVELS: [Level; 4] = [Level::Easy, Level::Classic, Level::Hard, Level::Expert];

impl Writer {
    pub(super) fn settings(&mut self, settings: &Settings) {
        self.bytes(&[
            settings.size.code(),
            settings.clock.code(),
            settings.rolls.code(),
            settings.seats.get(),
            settings.level.code(),
            settings.list.code(),
            settings.controls.code(),
            settings.brightness.level(),
        ]);
        self.flags(&[
            settings.high_contrast,
            settings.muted,
            settings.boggle_taught,
            settings.across_taught,
        ]);
    }

    pub(super) fn player(&mut self, player: &Player) {
        self.u16(player.generation);
        if player.is_vacant() {
            return;
        }
        self.u32(player.recency);
        self.u32(player.counted.round);
        self.u8(player.counted.seats);
        self.u32(player.counted.puzzle);
        self.u32(player.best);
        self.flags(&[player.best_was_hinted]);
        self.u32(player.games);
        self.bytes(&player.total.to_le_bytes());
        for size in SIZES {
            for clock in CLOCKS {
                self.u16(player.mode_bests[size as usize][clock as usize]);
            }
        }
        for record in LEVELS.map(|level| player.record(level)) {
            self.u32(record.solved);
            self.u32(record.at_par);
            self.u32(record.streak);
        }
        self.bytes(player.name.as_str().as_bytes());
    }

    /// The start of either game's payload, and the whole of it when there is no game.
    pub(super) fn place(&mut self, place: &Place) {
        self.u32(place.serial);
        self.u32(place.recency);
    }

    pub(super) fn round(&mut self, state: &RoundState, words_len: usize) {
        self.origin(state.origin);
        self.bytes(&[
            state.clock.code(),
            state.seats.get(),
            state.seat,
            state.counted,
        ]);
        self.flags(&[state.is_over, state.is_hinted]);
        self.u32(state.remaining_ms);
        self.u16(words_len as u16);
        self.letters(state.board.letters());
    }

    pub(super) fn puzzle(&mut self, puzzle: &Puzzle) {
        self.origin(puzzle.origin());
        let par = puzzle.par().unwrap_or(NO_PAR);
        self.bytes(&[puzzle.level().code(), puzzle.list().code(), par]);
        self.flags(&[puzzle.has_words, puzzle.is_assisted, puzzle.is_begun]);
        for board in [puzzle.deal.words(), puzzle.start, puzzle.board] {
            self.letters(&board.letters());
        }
        let unscramble = puzzle.deal.unscramble();
        self.u8(unscramble.len() as u8);
        for step in unscramble.iter().rev() {
            self.u8(step.inverse().code());
        }
        self.u32(puzzle.forgotten);
        self.u16(puzzle.made as u16);
        for step in &puzzle.history {
            self.u8(step.code());
        }
    }

    fn origin(&mut self, origin: Origin) {
        self.u8(match origin {
            Origin::Dealt(_) => 0,
            Origin::Chosen(_) => 1,
            Origin::Entered => 2,
        });
        self.u32(origin.number().map_or(0, DealNumber::get));
    }

    fn letters(&mut self, letters: &[u8]) {
        letters.iter().for_each(|letter| self.u8(b'a' + letter));
    }
}

impl Reader<'_> {
    pub(super) fn settings(&mut self) -> Option<Settings> {
        let mut settings = Settings {
            size: self.choice()?,
            clock: self.choice()?,
            rolls: self.choice()?,
            seats: Seats::new(self.u8()?)?,
            level: self.choice()?,
            list: self.choice()?,
            controls: self.choice()?,
            brightness: Brightness::new(self.u8()?)?,
            ..Settings::BLANK
        };
        [
            settings.high_contrast,
            settings.muted,
            settings.boggle_taught,
            settings.across_taught,
        ] = self.flags()?;
        self.is_empty().then_some(settings)
    }

    pub(super) fn player(&mut self) -> Option<Player> {
        let mut player = Player {
            generation: self.u16()?,
            ..Player::VACANT
        };
        if self.is_empty() {
            return Some(player);
        }
        player.recency = self.u32()?;
        player.counted = Counted {
            round: self.u32()?,
            seats: self.u8()?,
            puzzle: self.u32()?,
        };
        player.best = self.u32()?;
        [player.best_was_hinted] = self.flags()?;
        player.games = self.u32()?;
        player.total = u64::from_le_bytes(self.array()?);
        for size in SIZES {
            for clock in CLOCKS {
                player.mode_bests[size as usize][clock as usize] = self.u16()?;
            }
        }
        for level in LEVELS {
            player.records[level as usize] = LevelRecord {
                solved: self.u32()?,
                at_par: self.u32()?,
                streak: self.u32()?,
            };
        }
        player.name = str::from_utf8(self.rest()).ok()?.parse().ok()?;
        Some(player)
    }

    pub(super) fn place(&mut self) -> Option<Place> {
        Some(Place {
            serial: self.u32()?,
            recency: self.u32()?,
            is_taken: !self.is_empty(),
            is_locked: false,
        })
    }

    /// The state, and how many bytes of words belong to it.
    pub(super) fn round(&mut self) -> Option<(RoundState, usize)> {
        let origin = self.origin()?;
        let clock: Clock = self.choice()?;
        let [seats, seat, counted] = self.array()?;
        let [is_over, is_hinted] = self.flags()?;
        let remaining_ms = self.u32()?;
        let words_len = usize::from(self.u16()?);
        let letters = self.rest();
        let state = RoundState {
            board: boggle::Board::from_letters(&letter_indices::<25>(letters)?[..letters.len()])?,
            origin,
            clock,
            seats: Seats::new(seats)?,
            seat,
            remaining_ms,
            is_over,
            is_hinted,
            counted,
        };
        let turn_fits = match (is_over, clock.millis()) {
            (true, _) => seat == seats - 1 && remaining_ms == 0 && counted >> seats == 0,
            (false, None) => seat < seats && remaining_ms == 0 && counted == 0,
            (false, Some(ms)) => seat < seats && (1..=ms).contains(&remaining_ms) && counted == 0,
        };
        (turn_fits && words_len <= FoundWords::CAPACITY).then_some((state, words_len))
    }

    pub(super) fn puzzle(&mut self) -> Option<Puzzle> {
        let origin = self.origin()?;
        let level = self.choice()?;
        let list = self.choice()?;
        let par = Some(self.u8()?).filter(|&par| par != NO_PAR);
        let mut puzzle = Puzzle::blank();
        [puzzle.has_words, puzzle.is_assisted, puzzle.is_begun] = self.flags()?;
        let words = self.across_board()?;
        puzzle.start = self.across_board()?;
        puzzle.board = self.across_board()?;
        let mut scramble = heapless::Vec::<_, { Deal::MAX_SCRAMBLE }>::new();
        for _ in 0..self.u8()? {
            scramble.push(Rotation::from_code(self.u8()?)?).ok()?;
        }
        puzzle.deal = Deal::new(words, &scramble, level, list, origin, par);
        puzzle.forgotten = self.u32()?;
        puzzle.made = self.u16()?.into();
        for &code in self.rest() {
            puzzle.history.push(Rotation::from_code(code)?).ok()?;
        }
        let was_reset = origin == Origin::Entered && scramble.is_empty();
        let start_fits = was_reset || puzzle.has_words && puzzle.start == puzzle.deal.board();
        (start_fits && puzzle.made <= puzzle.history.len()).then_some(puzzle)
    }

    fn origin(&mut self) -> Option<Origin> {
        match (self.u8()?, self.u32()?) {
            (0, number) => Some(Origin::Dealt(DealNumber::new(number))),
            (1, number) => Some(Origin::Chosen(DealNumber::new(number))),
            (2, 0) => Some(Origin::Entered),
            _ => None,
        }
    }

    fn across_board(&mut self) -> Option<across::Board> {
        letter_indices(self.bytes(16)?).map(across::Board::from_letters)
    }
}

/// At most `N` lower-case letters as `0..26`, padded with zeros.
fn letter_indices<const N: usize>(letters: &[u8]) -> Option<[u8; N]> {
    let mut indices = [0; N];
    for (index, letter) in indices.get_mut(..letters.len())?.iter_mut().zip(letters) {
        *index = letter.is_ascii_lowercase().then(|| letter - b'a')?;
    }
    Some(indices)
}
