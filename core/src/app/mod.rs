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

pub(crate) mod assist;
pub(crate) mod bindings;
mod browser;
mod button;
pub(crate) mod choice;
pub(crate) mod context;
pub(crate) mod goal;
mod input;
mod languages;
mod link;
pub(crate) mod list;
pub(crate) mod matches;
mod nav;
pub(crate) mod owner;
pub(crate) mod page;
pub(crate) mod pages;
pub(crate) mod progress;
pub(crate) mod results;
pub(crate) mod route;
pub(crate) mod search;
mod signals;
pub(crate) mod stack;
mod start;
#[cfg(test)]
mod tests;
pub(crate) mod tracer;
pub(crate) mod tray;
mod typing;

pub(crate) use self::button::Target;
pub use self::{
    button::{Button, Pad},
    link::{Link, LinkError},
    signals::{Battery, Cue, Notice},
};
use self::{context::Context, input::Hands, nav::Nav, page::Event, pages::Route, stack::Stack};
use crate::{
    date::Date,
    deal::DealNumber,
    dictionary::{Definitions, Dictionary},
    save::SaveData,
};

/// The state of the screens. See the [module](self) for an example.
///
/// Everything worth keeping lives in the [`SaveData`] that it borrows, which is large and belongs
/// in a `static` on a chip. The app itself takes a few KiB.
pub struct App<'a> {
    pub(crate) cx: Context<'a>,
    pub(crate) stack: Stack,
    pub(crate) battery: Option<Battery>,
    /// With the time that it was raised.
    pub(crate) notice: Option<(Notice, u32)>,
    hands: Hands,
    /// Changes whenever the screen may have.
    pub(crate) revision: u32,
}

impl<'a> App<'a> {
    /// The app at its title screen. Load `data` first. `entropy` decides the deals.
    pub fn new(dictionary: Dictionary<'a>, data: &'a mut SaveData, entropy: u64) -> Self {
        let mut cx = Context::new(dictionary, data, entropy);
        Self {
            stack: Stack::new(&mut cx),
            cx,
            battery: None,
            notice: None,
            hands: Hands::default(),
            revision: 0,
        }
    }

    /// Lets the player see what words mean. A program that never calls this links no definitions.
    pub fn set_definitions(&mut self, definitions: Definitions<'a>) {
        self.cx.languages.definitions = definitions;
        self.cx.switch_to(self.cx.pack);
        self.mark_changed();
    }

    /// Tells the app which buttons the device has. The legend follows.
    pub fn set_pad(&mut self, pad: Pad) {
        self.cx.pad = pad;
        self.mark_changed();
    }

    /// Tells the app what day it is, for the day's deals. Without this it asks the player.
    pub fn set_today(&mut self, date: Date) {
        self.cx.has_clock = true;
        let before = self.cx.today.replace(date);
        if before != Some(date) {
            self.mark_changed();
        }
        if before.is_some_and(|before| before != date && self.stack.top().0 == Route::Today(before))
        {
            self.with_stack(|stack, cx| stack.go(Nav::root(Route::Today(date)), cx));
        }
    }

    /// Makes `number` the next deal of each game, and those after it a fixed run.
    pub fn deal_from(&mut self, number: DealNumber) {
        self.cx.deal_from(number);
    }

    /// Mixes noise, such as the microsecond of a press, into the coming deals.
    /// It has no effect after [`deal_from`](Self::deal_from).
    pub fn stir(&mut self, noise: u32) {
        self.cx.stir(noise);
    }

    /// The players, the settings and the games in hand.
    pub fn save_data(&self) -> &SaveData {
        self.cx.data
    }

    /// The same, for a store that writes out the changes or takes in another program's.
    pub fn save_data_mut(&mut self) -> &mut SaveData {
        self.mark_changed();
        self.cx.data
    }

    /// Whether anyone has a result that they would miss if the save were lost.
    pub fn has_progress(&self) -> bool {
        let data = &self.cx.data;
        !data.scoreboard().is_empty()
            || data.profile().journey_stars() > 0
            || self.share().is_some()
    }

    /// The oldest cue not yet taken. There are none while the sound is off, and only the last few
    /// are kept.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cx.take_cue()
    }

    /// Shows the battery mark, or hides it.
    pub fn set_battery(&mut self, battery: Option<Battery>) {
        if core::mem::replace(&mut self.battery, battery) != battery {
            self.mark_changed();
        }
    }

    /// Shows `notice` in place of the legend while play goes on. The first press after three seconds
    /// takes it away.
    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some((notice, self.cx.now));
        self.mark_changed();
    }

    /// Lets `elapsed_ms` pass: for the clock, for animations, and for buttons that are held.
    pub fn tick(&mut self, elapsed_ms: u32) {
        if self.page_wake_in().is_some_and(|wait| elapsed_ms >= wait) {
            self.mark_changed();
        }
        self.cx.elapse(elapsed_ms);
        self.send(Event::Tick(elapsed_ms));
        self.age_held_button(elapsed_ms);
    }

    /// The milliseconds until a [`tick`](Self::tick) would change something, or `None` if nothing
    /// will happen without input. Unless the app [is busy](Self::is_busy), a front end may sleep
    /// that long.
    pub fn wake_in(&self) -> Option<u32> {
        page::soonest([self.page_wake_in(), self.hands.wake_in()])
    }

    fn page_wake_in(&self) -> Option<u32> {
        self.stack.live(&self.cx)?.wake_in(&self.cx)
    }

    /// Whether a stall of half a second, such as a flash erase, would go unseen: nothing moves,
    /// no clock runs and no word is half made.
    pub fn is_quiet(&self) -> bool {
        let page = self.stack.live(&self.cx);
        !page.is_some_and(|page| page.is_mid_move()) && !self.is_busy() && self.wake_in().is_none()
    }

    /// Whether a deal or a search is waiting for [`work`](Self::work).
    pub fn is_busy(&self) -> bool {
        self.cx.searches.is_busy()
    }

    /// Does one slice of a deal or a search: about a millisecond's worth on an RP2040.
    pub fn work(&mut self) {
        if let Some(outcome) = self.cx.work() {
            self.mark_changed();
            self.send(Event::Searched(outcome));
        }
    }

    fn send(&mut self, event: Event) {
        self.with_stack(|stack, cx| stack.send(event, cx));
    }

    /// What was held down for one page must not act on the next.
    fn with_stack(&mut self, act: impl FnOnce(&mut Stack, &mut Context<'a>)) {
        let visit = self.stack.visit();
        act(&mut self.stack, &mut self.cx);
        if self.stack.visit() != visit {
            self.hands.forget_gestures();
            self.mark_changed();
        }
    }

    fn mark_changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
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
