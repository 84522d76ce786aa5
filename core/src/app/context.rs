//! All that a page is handed.

use heapless::{Deque, Vec};

use super::{
    button::Pad,
    listing::{Listing, Selection},
    motion::{FRAME_MS, Motion},
    search::{Guidance, Prepared, Search},
    signals::Cue,
};
use crate::{
    date::Date,
    deal::Dealer,
    dictionary::{Dictionary, Pack},
    line::{Line, line},
    play::{Game, Kind, Lexicon, Spec, Tally},
    players::{MAX_PLAYERS, PlayerId, Progress},
    save::{InHand, MAX_IN_HAND, SaveData},
    sets::Set,
    settings::Settings,
};

/// One input gives at most two cues.
const MAX_CUES: usize = 4;

/// Nobody has read a screen sooner than this, so a press before then was meant for the last one.
pub(crate) const READING_MS: u32 = 400;

pub(crate) struct Context<'a> {
    /// The words in use, the app's own, and the packs that may be changed to.
    pub words: Lexicon<'a>,
    pub own_words: Lexicon<'a>,
    pub packs: &'a [Pack<'a>],
    pub data: &'a mut SaveData,
    pub pad: Pad,
    /// Whether a pointer was used since the last button.
    pub is_pointing: bool,
    /// Milliseconds, wrapping.
    pub now: u32,
    /// As the front end or the player has told it.
    pub today: Option<Date>,
    /// Whether the front end tells it, so that the player need not.
    pub has_clock: bool,

    /// Whether the open pages are over a game.
    pub is_in_game: bool,

    /// Who is playing: nobody, for a guest who has yet to.
    pub player: PlayerId,
    /// Their progress and the games that they took up last, newest first, as of the page's opening.
    pub progress: Progress,
    pub held: Vec<InHand, 8>,
    /// For the pages that list players.
    pub ranking: Vec<PlayerId, { MAX_PLAYERS + 1 }>,
    /// For the page that lists games in hand: their ids.
    pub games: Vec<u32, MAX_IN_HAND>,
    /// What the game asks for, and its hidden words' clues, which are slow to look up.
    pub aim: Line,
    pub clues: [Line; 3],

    pub(super) search: Option<Search<'a>>,
    pub(super) dealers: [Dealer; 3],
    pub prepared: Option<Prepared>,
    /// `None` until the board's words have been counted.
    pub tally: Option<Tally>,
    pub listing: Listing,
    pub guidance: Guidance,

    /// With its age.
    motion: Option<(Motion, u32)>,
    cues: Deque<Cue, MAX_CUES>,
    page_age_ms: u32,
    /// How long input is still ignored, and what each input that is ignored sets that back to.
    deaf_ms: (u32, u32),
}

impl<'a> Context<'a> {
    /// It is still to be [refreshed](Self::refresh).
    pub fn new(dictionary: Dictionary<'a>, data: &'a mut SaveData, entropy: u64) -> Self {
        Self {
            words: Lexicon::new(dictionary),
            own_words: Lexicon::new(dictionary),
            packs: &[],
            player: data.settings().player,
            data,
            pad: Pad::default(),
            is_pointing: false,
            now: 0,
            today: None,
            has_clock: false,
            is_in_game: false,
            progress: Progress::new(PlayerId::default(), 0),
            held: Vec::new(),
            ranking: Vec::new(),
            games: Vec::new(),
            aim: Line::new(),
            clues: Default::default(),
            search: None,
            dealers: [entropy, !entropy, entropy ^ 1 << 40].map(Dealer::from_entropy),
            prepared: None,
            tally: None,
            listing: Listing::new(Selection::Everyday),
            guidance: Guidance::Searching(0),
            motion: None,
            cues: Deque::new(),
            page_age_ms: 0,
            deaf_ms: (0, 0),
        }
    }

    /// For a page that needs the game.
    pub fn game(&self) -> &Game {
        self.data
            .game()
            .expect("a page is closed once its game has gone")
    }

    /// What that game is played on.
    pub fn kind(&self) -> Kind {
        self.game().spec().kind()
    }

    /// Changes the game and saves it, unless it is over.
    pub fn play<T>(&mut self, act: impl FnOnce(&mut Game, &Lexicon<'a>) -> T) -> Option<T> {
        self.data.play(|game| act(game, &self.words))
    }

    /// Reads again what is kept at hand from the save.
    #[inline(never)]
    pub fn refresh(&mut self) {
        if self.data.player(self.player).is_none() {
            self.player = self.data.find(None).unwrap_or_default();
        }
        self.progress = self.data.progress(self.player, self.words.language());
        let mut newest = Vec::new();
        for held in self.own_games() {
            let at = newest.partition_point(|other: &InHand| other.played > held.played);
            if at < newest.capacity() {
                newest.truncate(newest.capacity() - 1);
                newest.insert(at, held).expect("room was made");
            }
        }
        self.held = newest;
    }

    /// The player's games in hand, in the language that is in use.
    pub fn own_games(&self) -> impl Iterator<Item = InHand> {
        let (language, id) = (self.words.language(), self.words.id());
        self.data.in_hand().filter(move |held| {
            held.owner == self.player && (held.language == language || held.spec.pack == id)
        })
    }

    /// The newest of the games taken up last that is `wanted`.
    pub fn held(&self, wanted: impl Fn(&Spec) -> bool) -> Option<&InHand> {
        self.held.iter().find(|held| wanted(&held.spec))
    }

    pub fn choose_player(&mut self, id: PlayerId) {
        (self.player, self.prepared) = (id, None);
        self.change_settings(|settings| settings.player = id);
        self.data.collect_old_words(id, &self.words);
        self.refresh();
    }

    /// The player's name, or "Guest".
    pub fn name_of(&self, id: PlayerId) -> Line {
        self.data
            .player(id)
            .map_or(line("Guest"), |player| line(player.label()))
    }

    pub fn is_guest(&self) -> bool {
        self.data
            .player(self.player)
            .is_none_or(|player| player.name.is_none())
    }

    /// A bit for each word of the set that the player has.
    pub fn collected(&self, set: Set<'_>) -> u32 {
        match set.place() {
            (0, place) => self.progress.wordbook[place] & set.all(),
            _ => self.data.collected(self.player, set),
        }
    }

    /// Today, or on a device that has not been told yet, the day that it was told last.
    pub fn likely_day(&self) -> Option<Date> {
        self.today.or(self.data.settings().last_day)
    }

    /// Whether text should speak of fingers, and not of buttons.
    pub fn is_touch(&self) -> bool {
        self.is_pointing || self.pad == Pad::Touch
    }

    /// For the legend: a label that a screen with no buttons leaves out.
    pub fn for_buttons(&self, label: &'static str) -> &'static str {
        if self.pad == Pad::Touch { "" } else { label }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.data.settings();
        change(&mut settings);
        self.data.set_settings(settings);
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

    pub fn refuse(&mut self) {
        self.cue(Cue::Refused);
        self.show(Motion::Shake);
    }

    /// Starts a motion, unless the player has turned them off. It is a frame old, so that the answer to a press is seen at once.
    pub fn show(&mut self, motion: Motion) {
        self.motion = Some((motion, FRAME_MS)).filter(|_| !self.data.settings().is_still);
    }

    /// What is moving, and for how many milliseconds it has been, in whole frames.
    pub fn motion(&self) -> Option<(Motion, u32)> {
        self.motion
            .map(|(motion, age)| (motion, age - age % FRAME_MS))
    }

    pub(super) fn next_frame_in(&self) -> Option<u32> {
        self.motion.map(|(_, age)| FRAME_MS - age % FRAME_MS)
    }

    /// Tells whether anything was moving.
    pub(super) fn end_motion(&mut self) -> bool {
        self.motion.take().is_some()
    }

    /// Tells whether that has ended a motion.
    pub(super) fn elapse(&mut self, millis: u32) -> bool {
        self.now = self.now.wrapping_add(millis);
        self.page_age_ms = self.page_age_ms.saturating_add(millis);
        self.deaf_ms.0 = self.deaf_ms.0.saturating_sub(millis);
        let Some((motion, age)) = &mut self.motion else {
            return false;
        };
        *age = age.saturating_add(millis);
        *age >= motion.millis() && self.end_motion()
    }

    pub(super) fn begin_page(&mut self) {
        (self.page_age_ms, self.motion) = (0, None);
        self.cancel_search();
        self.refresh();
    }

    /// Whether the page has been up for too short a time to have been read.
    pub fn is_unread(&self) -> bool {
        self.page_age_ms < READING_MS
    }

    /// For a page on which a press cannot be undone.
    pub fn await_reading(&mut self) {
        if self.deaf_ms.0 <= READING_MS {
            self.deaf_ms = (READING_MS, 0);
        }
    }

    /// Ignores input until there has been none for `millis`, for a page that comes up while hands are at work.
    pub fn await_stillness(&mut self, millis: u32) {
        self.deaf_ms = (millis, millis);
    }

    pub(super) fn is_deaf(&self) -> bool {
        self.deaf_ms.0 > 0
    }

    /// Whether an input counts.
    pub(super) fn admit_input(&mut self) -> bool {
        if self.is_deaf() {
            self.deaf_ms.0 = self.deaf_ms.0.max(self.deaf_ms.1);
        }
        !self.is_deaf()
    }
}
