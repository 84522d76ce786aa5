//! A game in play, of any mode.

use core::fmt;

use heapless::{String, Vec};

use super::round::Count;
use super::rules::{Goal, Rules};
use super::tower::{Phase, Run};
use super::{DayResult, Dealt, Kind, Lexicon, Outcome, PlayerId, Seat, SeatResult, Spec};
use crate::across::{self, Puzzle};
use crate::boggle::{Board, Round};
use crate::date::Date;
use crate::line::{Counted, Line, line, text};

/// A word in codes. It has room for a board of nothing but Qu.
pub(crate) type Spelling = String<50, u8>;

/// A [`Spec`] and what the player has done with it.
///
/// It takes 38 KiB, so a microcontroller plays the one in its [`SaveData`](crate::save::SaveData).
#[derive(Clone)]
pub struct Game {
    pub(crate) spec: Spec,
    pub(crate) state: State,
    /// The spec's kind says which of these three is in play.
    pub(crate) round: Round,
    pub(crate) puzzle: Puzzle,
    pub(crate) run: Run,
}

/// All that is kept of a game besides its spec and its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub owner: PlayerId,
    pub language: u32,
    /// Whether nobody could have practised the deal.
    pub is_fresh: bool,
    /// For a day's game: it was not begun after its day, and there was a try before it.
    pub is_on_time: bool,
    pub is_replay: bool,
    /// Whether a word, a move or a hint has gone into it.
    pub is_begun: bool,
    pub is_over: bool,
    pub is_solved: bool,
    /// Help that keeps a puzzle out of the records was taken.
    pub is_assisted: bool,
    pub is_unveiled: bool,
    pub hints: u8,
    /// The everyday words of 3 to 8 or more letters.
    pub counts: [Count; 6],
    /// The words that clues lead to.
    pub hidden: Vec<Spelling, 3>,
    /// The word that is being hinted at, and how many of its tiles have been given.
    pub hinted_word: Spelling,
    pub hinted_tiles: u8,
    /// The last moves that were paid for: the line to turn, and the board that it leaves.
    pub hinted_moves: Vec<(across::Line, across::Board), 4>,
}

impl State {
    pub const BLANK: Self = Self {
        owner: PlayerId(0),
        language: 0,
        is_fresh: false,
        is_on_time: false,
        is_replay: false,
        is_begun: false,
        is_over: false,
        is_solved: false,
        is_assisted: false,
        is_unveiled: false,
        hints: 0,
        counts: [Count { found: 0, total: 0 }; 6],
        hidden: Vec::new(),
        hinted_word: String::new(),
        hinted_tiles: 0,
        hinted_moves: Vec::new(),
    };
}

impl Game {
    /// All zero bytes, for state that starts in `.bss`.
    pub(crate) const fn blank() -> Self {
        Self {
            spec: Spec::BLANK,
            state: State::BLANK,
            round: Round::new(Board::BLANK),
            puzzle: Puzzle::blank(),
            run: Run::BLANK,
        }
    }

    /// A game of a deal, with the board's words counted and any computers' turns played.
    pub fn new(dealt: &Dealt, words: &Lexicon<'_>) -> Self {
        let mut game = Self::blank();
        game.begin(dealt, words);
        game.study(words);
        game
    }

    /// Becomes a new game, in place.
    pub(crate) fn begin(&mut self, dealt: &Dealt, words: &Lexicon<'_>) {
        self.state = State::BLANK;
        self.state.language = words.language();
        (self.state.is_fresh, self.state.hidden) = (dealt.is_fresh, dealt.hidden.clone());
        self.lay_out(dealt.spec);
        match dealt.spec.kind() {
            Kind::Round => {}
            Kind::Puzzle => self.begin_puzzle(dealt, words),
            Kind::Tower => self.run = Run::new(words.dictionary, dealt.number()),
        }
    }

    /// Takes on a spec, with its round at the start.
    pub(crate) fn lay_out(&mut self, spec: Spec) {
        let (rules, board) = (spec.rules(), spec.letters.unwrap_or(Board::BLANK));
        self.round
            .begin(board, rules.clock(), rules.seats().len() as u8);
        self.puzzle.is_strict = rules.is_strict();
        self.spec = spec;
    }

    pub(super) fn rules(&self) -> &dyn Rules {
        self.spec.rules()
    }

    /// What deals this game again.
    pub const fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The Boggle board, its words and its clock, in a game of that kind.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// The AcrossWords board and its moves, in a game of that kind.
    pub const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The run, in the Tower.
    pub const fn run(&self) -> &Run {
        &self.run
    }

    /// Makes a move in the Tower.
    pub fn climb<T>(&mut self, act: impl FnOnce(&mut Run) -> T) -> T {
        let before = self.run;
        let answer = act(&mut self.run);
        self.state.is_begun |= self.run != before;
        self.state.is_over = self.run.phase() == Phase::Over;
        answer
    }

    /// Whether it has been won, played out or given up.
    pub const fn is_over(&self) -> bool {
        self.state.is_over
    }

    /// Whether any hint was taken.
    pub const fn is_hinted(&self) -> bool {
        self.state.hints > 0
    }

    /// The date that it is played for, if it is a day's game.
    pub fn day(&self) -> Option<Date> {
        self.rules().day()
    }

    /// Who plays, in the order of their turns.
    pub fn seats(&self) -> Vec<Seat, 4> {
        self.rules().seats()
    }

    /// The player in a seat, if their results are kept.
    pub(crate) fn player_in(&self, seat: u8) -> Option<PlayerId> {
        match self.seats().get(usize::from(seat))? {
            Seat::Owner => Some(self.state.owner),
            &Seat::Player(id) => Some(id),
            _ => None,
        }
    }

    /// Passes the board to the next seat, or else ends the game as it stands.
    pub fn end_turn(&mut self) {
        self.round.end_turn();
        self.state.is_over = self.round.is_over();
        (self.state.hinted_word, self.state.hinted_tiles) = (Spelling::new(), 0);
        match self.spec.kind() {
            Kind::Tower => self.run.give_up(),
            _ if self.is_over() => {}
            _ => self.state.counts = self.state.counts.map(|count| Count { found: 0, ..count }),
        }
    }

    pub(crate) fn goal(&self) -> Goal {
        self.rules().goal(self)
    }

    /// What to do, in a few words.
    pub fn aim(&self, words: &Lexicon<'_>) -> Line {
        self.rules().aim(self, words)
    }

    /// Its day, its deal's number or its title.
    pub(crate) fn label(&self) -> Line {
        match (self.day(), self.spec.number) {
            (Some(date), _) => date.brief(),
            (_, Some(number)) => text!("#{number}"),
            _ => self.spec.title(),
        }
    }

    /// The best thing that happened, to lead a summary with.
    pub(crate) fn verdict(&self, words: &Lexicon<'_>) -> Line {
        let longest = self.longest_word(words).len();
        match self.rules().verdict(self) {
            Some(own) => own,
            None if self.spec.kind() == Kind::Puzzle => self.puzzle_verdict(),
            None if self.count().is_complete() => line("Board cleared!"),
            None if self.goal().stars == 3 => line("Three stars!"),
            None if longest >= 7 => text!("{longest} letters!"),
            None => line(Counted(self.round.score(), "point")),
        }
    }

    /// What to play once it is over, if the mode has more.
    pub fn next(&self) -> Option<Spec> {
        self.rules().next(self)
    }

    /// What it counts for as it stands. Until it is over, only its stars are kept.
    pub fn outcome(&self) -> Outcome {
        let (state, round, goal) = (&self.state, &self.round, self.goal());
        let results = (0..round.seats()).filter_map(|seat| {
            let (player, score) = (self.player_in(seat)?, round.final_score(seat));
            let stars = match seat == round.seat() {
                true => goal.stars,
                false => Goal::score(self, score).stars,
            };
            Some(SeatResult {
                player,
                score,
                stars,
            })
        });
        let date = self.day().filter(|_| state.is_begun || state.is_over);
        let day = date.map(|date| DayResult {
            date,
            kind: self.spec.kind(),
            is_first_try: !state.is_replay,
            keeps_streak: state.is_on_time && (round.score() > 0 || self.is_won()),
            has_secret: state.hidden.iter().any(|word| self.has_found(word)),
        });
        let mut outcome = Outcome {
            language: state.language,
            results: results.collect(),
            is_hinted: self.is_hinted(),
            is_cleared: round.seats() == 1 && self.count().is_complete() && !self.spec.is_entered(),
            is_fresh: state.is_fresh,
            day,
            ..Outcome::default()
        };
        self.rules().credit(self, &mut outcome);
        outcome
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board: &dyn fmt::Debug = match self.spec.kind() {
            Kind::Round => &self.round,
            Kind::Puzzle => &self.puzzle,
            Kind::Tower => &self.run,
        };
        (&self.spec, &self.state, board).fmt(f)
    }
}
