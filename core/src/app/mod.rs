//! Both games and all their screens, as one state machine.
//!
//! A front end gives an [`App`] presses and the time that has passed, lets it [work](App::work)
//! while it is busy, and draws it with a [`Renderer`](crate::view::Renderer). The app reads no
//! clock and touches no hardware, so the same inputs give the same screens everywhere.
//!
//! ```
//! use pocketwords_core::app::{App, Button};
//! use pocketwords_core::{deal::DealNumber, dictionary::Dictionary, save::SaveData};
//!
//! let mut data = SaveData::new();
//! let mut app = App::new(Dictionary::builtin(), &mut data, 0);
//! app.deal_from(DealNumber::new(7));
//!
//! // Boggle on the title screen, then Play.
//! for button in [Button::A, Button::A] {
//!     app.press(button);
//!     app.tick(50);
//!     app.release(button);
//! }
//! while app.is_busy() {
//!     app.work();
//! }
//! let round = app.save_data().round().expect("a board was dealt");
//! assert_eq!(round.origin().number(), Some(DealNumber::new(7)));
//! ```

pub(crate) mod across;
pub(crate) mod assist;
pub(crate) mod boggle;
pub(crate) mod editor;
mod input;
mod job;
pub(crate) mod menu;
pub(crate) mod players;
mod pointer;
pub(crate) mod question;
pub(crate) mod review;
pub(crate) mod screen;
mod signals;
pub(crate) mod start;
pub(crate) mod survey;
#[cfg(test)]
mod tests;
mod time;
pub(crate) mod tracer;

use heapless::Deque;

pub(crate) use self::pointer::Target;
use self::{
    across::AcrossPlay, boggle::BogglePlay, editor::Editor, input::Held, job::Job, review::Review,
    screen::Stack,
};
pub use self::{
    input::Button,
    signals::{Battery, Cue, Notice},
};
use crate::{
    boggle::Seats,
    deal::{DealNumber, Dealer},
    dictionary::Dictionary,
    save::SaveData,
    scoreboard::PlayerId,
    settings::Settings,
};

/// One input gives at most two cues.
const MAX_CUES: usize = 4;

/// The state of the screens. See the [module](self) for an example.
///
/// Everything worth keeping lives in the [`SaveData`] that it borrows, which is large and belongs
/// in a `static` on a chip. The app itself takes a few KiB.
pub struct App<'a> {
    pub(crate) dictionary: Dictionary<'a>,
    pub(crate) data: &'a mut SaveData,
    pub(crate) stack: Stack,
    pub(crate) boggle: BogglePlay,
    pub(crate) review: Review,
    pub(crate) across: AcrossPlay,
    pub(crate) editor: Editor,
    pub(crate) battery: Option<Battery>,
    /// With the time that it was raised.
    pub(crate) notice: Option<(Notice, u32)>,
    /// Who was last named for each seat of a shared round.
    seating: [Option<PlayerId>; Seats::MAX.get() as usize],
    job: Option<Job<'a>>,
    /// One for each game, so that a deal number starts either.
    dealers: [Dealer; 2],
    cues: Deque<Cue, MAX_CUES>,
    held: Held,
    /// Milliseconds, wrapping.
    now: u32,
    /// Changes whenever the screen may have.
    revision: u32,
    /// Changes whenever another screen comes up.
    pub(crate) visit: u32,
}

impl<'a> App<'a> {
    /// The app at its title screen. Load `data` first. `entropy` decides the deals.
    pub fn new(dictionary: Dictionary<'a>, data: &'a mut SaveData, entropy: u64) -> Self {
        Self {
            dictionary,
            data,
            stack: Stack::new(),
            boggle: BogglePlay::default(),
            review: Review::default(),
            across: AcrossPlay::default(),
            editor: Editor::default(),
            battery: None,
            notice: None,
            seating: Default::default(),
            job: None,
            dealers: [entropy, !entropy].map(Dealer::from_entropy),
            cues: Deque::new(),
            held: Held::default(),
            now: 0,
            revision: 0,
            visit: 0,
        }
    }

    /// Makes `number` the next deal of each game, and those after it a fixed run.
    pub fn deal_from(&mut self, number: DealNumber) {
        self.dealers = [number; 2].map(Dealer::starting_at);
    }

    /// Mixes noise, such as the microsecond of a press, into the coming deals.
    /// It has no effect after [`deal_from`](Self::deal_from).
    pub fn stir(&mut self, noise: u32) {
        self.dealers
            .iter_mut()
            .for_each(|dealer| dealer.stir(noise));
    }

    /// The players, the settings and the games in hand.
    pub fn save_data(&self) -> &SaveData {
        self.data
    }

    /// The same, for a store that writes out the changes or takes in another program's.
    pub fn save_data_mut(&mut self) -> &mut SaveData {
        self.touch();
        self.data
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// Notes that the screen may have changed.
    fn touch(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.data.settings();
        change(&mut settings);
        self.data.set_settings(settings);
    }
}

impl core::fmt::Debug for App<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("App")
            .field("is_busy", &self.is_busy())
            .finish_non_exhaustive()
    }
}

impl AsMut<SaveData> for App<'_> {
    fn as_mut(&mut self) -> &mut SaveData {
        self.save_data_mut()
    }
}
