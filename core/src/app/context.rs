//! All that a page is handed.

use heapless::Deque;

use super::{
    button::Pad,
    languages::Languages,
    search::{Outcome, Searches},
    signals::Cue,
};
use crate::{
    across::{Board, Level, Puzzle},
    boggle::{Round, Seats},
    date::Date,
    deal::{DealNumber, Dealer, Origin},
    dictionary::{Definitions, Dictionary},
    occasion::{Occasion, Outset},
    save::{Game, SaveData},
    scoreboard::PlayerId,
    settings::{Options, Settings},
};

/// One input gives at most two cues.
const MAX_CUES: usize = 4;
const CHECKED: &str = "a page is left alone once its subject has gone";

pub(crate) struct Context<'a> {
    pub dictionary: Dictionary<'a>,
    pub definitions: Definitions<'a>,
    /// What those two may be changed to.
    pub languages: Languages<'a>,
    pub data: &'a mut SaveData,
    pub searches: Searches<'a>,
    pub pad: Pad,
    /// Whether a pointer was used since the last button.
    pub is_pointing: bool,
    /// Milliseconds, wrapping.
    pub now: u32,
    /// As the front end or the player has told it.
    pub today: Option<Date>,
    /// Whether the front end tells it, so that the player need not.
    pub has_clock: bool,
    /// The id of the pack that `dictionary` is from, or 0 for none.
    pub pack: u32,
    /// Who was last named for each seat of a shared round.
    pub seating: [Option<PlayerId>; Seats::MAX.get() as usize],
    /// One for each game, so that a deal number starts either.
    dealers: [Dealer; 2],
    cues: Deque<Cue, MAX_CUES>,
    /// How long the hands must stay still before input counts again, and how much of that is left.
    stillness_ms: (u32, u32),
}

impl<'a> Context<'a> {
    pub fn new(dictionary: Dictionary<'a>, data: &'a mut SaveData, entropy: u64) -> Self {
        Self {
            dictionary,
            definitions: Definitions::none(),
            languages: Languages {
                dictionary,
                definitions: Definitions::none(),
                packs: &[],
            },
            data,
            searches: Searches::new(dictionary),
            pad: Pad::default(),
            is_pointing: false,
            now: 0,
            today: None,
            has_clock: false,
            pack: 0,
            seating: Default::default(),
            dealers: [entropy, !entropy].map(Dealer::from_entropy),
            cues: Deque::new(),
            stillness_ms: (0, 0),
        }
    }

    /// For a page whose subject is the round.
    pub fn round(&self) -> &Round {
        self.data.round().expect(CHECKED)
    }

    pub fn round_mut(&mut self) -> &mut Round {
        self.data.round_mut().expect(CHECKED)
    }

    /// For a page whose subject is the puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        self.data.puzzle().expect(CHECKED)
    }

    pub fn puzzle_mut(&mut self) -> &mut Puzzle {
        self.data.puzzle_mut().expect(CHECKED)
    }

    /// The words that the puzzle in hand was dealt from, if they are to be shown.
    pub fn targets(&self) -> Option<Board> {
        let puzzle = self.data.puzzle()?;
        let is_asked_for = self.data.options().shows_targets && puzzle.origin().number().is_some();
        let is_shown = match puzzle.terms.outset.occasion {
            Occasion::Free => is_asked_for,
            Occasion::Day { .. } => {
                is_asked_for || matches!(puzzle.level(), Level::Hard | Level::Expert)
            }
            level => level.puzzle_level()?.shows_targets,
        };
        puzzle.words().filter(|_| is_shown)
    }

    /// That of the game in hand of that kind.
    pub fn outset(&self, game: Game) -> Option<Outset> {
        match game {
            Game::Boggle => self.data.round().map(|round| round.terms.outset),
            Game::AcrossWords => self.data.puzzle().map(|puzzle| puzzle.terms.outset),
        }
    }

    pub fn occasion(&self, game: Game) -> Occasion {
        self.outset(game).unwrap_or(Outset::PLAIN).occasion
    }

    /// For a game that starts now.
    pub fn new_outset(&self, occasion: Occasion) -> Outset {
        Outset {
            occasion,
            starter: self.data.chosen_seat(),
            pack: self.pack,
        }
    }

    /// Whether a word that scores is not among the everyday ones.
    pub fn is_bonus(&self, word: &str) -> bool {
        !self
            .dictionary
            .lookup(word)
            .is_some_and(|entry| entry.is_everyday())
    }

    /// One slice of the running search.
    pub fn work(&mut self) -> Option<Outcome> {
        self.searches.step(self.data, &mut self.dealers[0])
    }

    /// Brings the tally of the round in hand up to date.
    pub fn count_words(&mut self) {
        if let Some(round) = self.data.round() {
            self.searches.count_words(round);
        }
    }

    /// Fills the listing of the round in hand, from its word number `first`.
    pub fn list_words(&mut self, first: usize) {
        if let Some(round) = self.data.round() {
            self.searches.list_words(round, first);
        }
    }

    /// For the button that shows a word's meaning, which a build without definitions lacks.
    pub fn meaning_label(&self) -> &'static str {
        if self.definitions.is_empty() {
            ""
        } else {
            "Meaning"
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.data.settings();
        change(&mut settings);
        self.data.set_settings(settings);
    }

    pub fn change_options(&mut self, change: impl FnOnce(&mut Options)) {
        let mut options = self.data.options();
        change(&mut options);
        self.data.set_options(options);
    }

    pub fn deal_from(&mut self, number: DealNumber) {
        self.dealers = [number; 2].map(Dealer::starting_at);
    }

    pub fn stir(&mut self, noise: u32) {
        self.dealers
            .iter_mut()
            .for_each(|dealer| dealer.stir(noise));
    }

    pub fn next_deal(&mut self, game: Game) -> Origin {
        self.dealers[usize::from(game == Game::AcrossWords)].next_deal()
    }

    pub fn cue(&mut self, cue: Cue) {
        if !self.data.settings().muted {
            if self.cues.is_full() {
                self.cues.pop_front();
            }
            self.cues.push_back(cue).expect("room was made");
        }
    }

    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cues.pop_front()
    }

    pub fn elapse(&mut self, millis: u32) {
        self.now = self.now.wrapping_add(millis);
        self.stillness_ms.1 = self.stillness_ms.1.saturating_sub(millis);
    }

    /// Ignores input until there has been none for `millis`. A page that comes up unasked calls
    /// this, since the next presses were meant for the page before.
    pub fn await_stillness(&mut self, millis: u32) {
        self.stillness_ms = (millis, millis);
    }

    /// The milliseconds until input counts again.
    pub fn stillness_left(&self) -> u32 {
        self.stillness_ms.1
    }

    /// Whether an input counts. One that does not starts the wait again.
    pub fn admit_input(&mut self) -> bool {
        let (whole, left) = &mut self.stillness_ms;
        if *left > 0 {
            *left = *whole;
        }
        *left == 0
    }
}
