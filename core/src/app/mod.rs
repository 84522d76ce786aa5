//! Every game and all their screens, as one state machine.
//!
//! A front end gives an [`App`] presses and the time that has passed, lets it [work](App::work) while
//! it is busy, and draws it with a [`Renderer`](crate::view::Renderer). The app reads no clock and
//! touches no hardware, so the same inputs give the same screens everywhere.
//!
//! ```
//! use pocketwords_core::app::{App, Button};
//! use pocketwords_core::{dictionary::Dictionary, save::SaveData};
//!
//! let mut data = Box::new(SaveData::new());
//! let mut app = App::new(Dictionary::builtin(), &mut data, 0);
//!
//! // A first run starts on the Journey's card.
//! app.press(Button::A);
//! app.tick(50);
//! app.release(Button::A);
//! while app.is_busy() {
//!     app.work();
//! }
//! assert_eq!(app.save_data().game().unwrap().spec().title(), "Level 1");
//! ```

pub(crate) mod bindings;
#[cfg(feature = "std")]
mod bookmark;
mod button;
pub(crate) mod choice;
pub(crate) mod context;
pub(crate) mod grip;
mod input;
pub(crate) mod item;
mod languages;
pub(crate) mod list;
pub(crate) mod listing;
pub(crate) mod motion;
mod nav;
pub(crate) mod page;
pub(crate) mod pages;
pub(crate) mod search;
mod signals;
pub(crate) mod stack;
mod start;
#[cfg(test)]
mod tests;
pub(crate) mod tracer;
mod typing;
pub(crate) mod ways;

pub(crate) use self::button::Target;
pub use self::{
    button::{Button, Pad},
    signals::{Battery, Cue, Notice},
};
use self::{
    context::Context,
    input::Input,
    nav::Nav,
    page::{DynPage, Event},
    pages::{Route, question::Question},
    stack::{AnyPage, Stack},
};
use crate::{
    date::Date,
    deal::{DealNumber, Dealer},
    dictionary::Dictionary,
    play::{Share, Spec},
    save::SaveData,
};

/// The state of the screens. See the [module](self) for an example.
///
/// Everything worth keeping lives in the [`SaveData`] that it borrows, which is large and belongs in a
/// `static` on a chip. The app itself takes about 10 KiB.
pub struct App<'a> {
    pub(crate) cx: Context<'a>,
    pub(crate) stack: Stack,
    pub(crate) battery: Option<Battery>,
    /// With the time that it was raised.
    pub(crate) notice: Option<(Notice, u32)>,
    input: Input,
    /// Changes whenever the screen may have.
    pub(crate) revision: u32,
}

impl<'a> App<'a> {
    /// The app at its home screen. Load `data` first. `entropy` decides the deals.
    pub fn new(dictionary: Dictionary<'a>, data: &'a mut SaveData, entropy: u64) -> Self {
        let mut app = Self::unopened(dictionary, data, entropy);
        app.open_home();
        app
    }

    /// The first half of [`new`](Self::new), for a stack with no room to copy an app. Put it in its
    /// place, and then call [`open_home`](Self::open_home).
    #[inline]
    pub fn unopened(dictionary: Dictionary<'a>, data: &'a mut SaveData, entropy: u64) -> Self {
        Self {
            cx: Context::new(dictionary, data, entropy),
            stack: Stack::new(),
            battery: None,
            notice: None,
            input: Input::default(),
            revision: 0,
        }
    }

    /// The second half: reads where the player stands, and shows that.
    pub fn open_home(&mut self) {
        self.cx.refresh();
        self.stack.open_home(&mut self.cx);
        self.mark_changed();
    }

    /// Tells the app which buttons the device has. The legend follows.
    pub fn set_pad(&mut self, pad: Pad) {
        self.cx.pad = pad;
        self.mark_changed();
    }

    /// Tells the app what day it is, for the day's games. Without this it asks the player.
    pub fn set_today(&mut self, date: Date) {
        self.cx.has_clock = true;
        let before = self.cx.today.replace(date);
        if before != Some(date) {
            // A press that was on its way was meant for the day that the screen showed.
            if before.is_some() && !self.stack.needs_game() {
                self.cx.await_reading();
            }
            self.show_again();
        }
    }

    /// Makes `number` the next deal of each game, and those after it a fixed run.
    pub fn deal_from(&mut self, number: DealNumber) {
        self.cx.finish_study();
        self.cx.dealers = [number; 3].map(Dealer::starting_at);
        (self.cx.search, self.cx.prepared) = (None, None);
    }

    /// Mixes noise, such as the microsecond of a press, into the coming deals. It has no effect after
    /// [`deal_from`](Self::deal_from).
    pub fn stir(&mut self, noise: u32) {
        for dealer in &mut self.cx.dealers {
            dealer.stir(noise);
        }
    }

    /// Starts that game, or goes on with it if the player has it in hand. The language becomes the
    /// game's, and the other settings stay.
    pub fn open(&mut self, spec: Spec) {
        self.go(|_, _| Nav::HOME);
        self.go(|_, cx| start::play(cx, spec));
    }

    /// How many pages are open. The home screen is the first.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// Closes the top page, as a phone's Back does. A game stays in hand.
    pub fn back(&mut self) {
        self.go(|_, _| Nav::BACK);
    }

    /// The result that is on the screen, if there is one.
    pub fn share(&self) -> Option<Share> {
        match self.stack.top() {
            AnyPage::Summary(_) => pages::summary::share(&self.cx),
            AnyPage::Menu(page) => page.share(&self.cx),
            AnyPage::Share(page) => page.share(&self.cx),
            _ => None,
        }
    }

    /// The players, the settings and the games in hand.
    pub fn save_data(&self) -> &SaveData {
        self.cx.data
    }

    /// Lends the same to a store, to write out the changes or take in another program's.
    pub fn with_save_data<T>(&mut self, act: impl FnOnce(&mut SaveData) -> T) -> T {
        let (revision, reloads) = (self.cx.data.revision(), self.cx.data.reloads);
        #[cfg(feature = "std")]
        let player = self.cx.data.player(self.cx.player);
        let answer = act(self.cx.data);
        // A new player who could not be saved may have had to give their id up to another program's.
        #[cfg(feature = "std")]
        if let Some(player) = player.filter(|_| self.cx.data.reloads != reloads) {
            self.cx.player = self.cx.data.find(player.name.as_ref()).unwrap_or(player.id);
        }
        if self.stack.needs_game() && self.cx.data.game().is_none() {
            self.stack
                .go(Nav::root(Route::Question(Question::Gone)), &mut self.cx);
        } else if self.stack.needs_game() && self.cx.data.reloads != reloads {
            self.go(|_, cx| start::show_game(cx));
        }
        if self.cx.data.revision() != revision {
            self.cx.refresh();
            self.show_again();
        }
        answer
    }

    /// The oldest cue not yet taken. There are none while the sound is off, and only the last few are kept.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cx.take_cue()
    }

    /// Shows the battery mark, or hides it.
    pub fn set_battery(&mut self, battery: Option<Battery>) {
        if core::mem::replace(&mut self.battery, battery) != battery {
            self.mark_changed();
        }
    }

    /// Shows `notice` in place of the legend while play goes on. The first press after three seconds takes it away.
    pub fn notify(&mut self, notice: Notice) {
        self.notice = Some((notice, self.cx.now));
        self.mark_changed();
    }

    /// Lets `elapsed_ms` pass: for the clock, for motion, and for buttons that are held.
    pub fn tick(&mut self, elapsed_ms: u32) {
        let wait = self.screen_changes_in();
        if wait.is_some_and(|wait| elapsed_ms >= wait) {
            self.mark_changed();
        }
        if self.cx.elapse(elapsed_ms) {
            self.send(Event::Rested);
        }
        self.send(Event::Tick(elapsed_ms));
        self.age_held_button(elapsed_ms);
    }

    /// Brings whatever is moving to its end.
    pub fn end_motion(&mut self) {
        if self.cx.end_motion() {
            self.mark_changed();
            self.send(Event::Rested);
        }
    }

    /// Whether the screen is as it will stay, and takes input: nothing moves, and it has been up for
    /// long enough to read.
    pub fn is_settled(&self) -> bool {
        self.cx.motion().is_none() && !self.cx.is_deaf() && !self.cx.is_unread() && !self.is_busy()
    }

    /// Whether anything is moving.
    pub fn is_moving(&self) -> bool {
        self.cx.motion().is_some()
    }

    /// The milliseconds until a [`tick`](Self::tick) would change something, or `None` if nothing will
    /// happen without input. Unless the app [is busy](Self::is_busy), a front end may sleep that long.
    pub fn wake_in(&self) -> Option<u32> {
        page::soonest([self.screen_changes_in(), self.input.wake_in()])
    }

    fn screen_changes_in(&self) -> Option<u32> {
        page::soonest([self.page().wake_in(&self.cx), self.cx.next_frame_in()])
    }

    /// Whether a stall of half a second, such as a flash erase, would go unseen: nothing moves, no
    /// clock runs and no word is half made.
    pub fn is_quiet(&self) -> bool {
        !self.page().is_mid_move() && !self.is_busy() && self.wake_in().is_none()
    }

    /// Whether a deal or a search is waiting for [`work`](Self::work).
    pub fn is_busy(&self) -> bool {
        self.cx.is_busy()
    }

    /// Does one slice of a deal or a search: about a millisecond's worth on an RP2040.
    pub fn work(&mut self) {
        if self.cx.work() {
            self.mark_changed();
            self.send(Event::Searched);
        }
    }

    pub(crate) fn page(&self) -> &dyn DynPage {
        self.stack.top().get()
    }

    fn show_again(&mut self) {
        self.mark_changed();
        self.send(Event::Shown);
    }

    fn send(&mut self, event: Event) {
        self.go(|page, cx| page.handle(event, cx));
    }

    fn go(&mut self, act: impl FnOnce(&mut dyn DynPage, &mut Context<'a>) -> Nav) {
        let nav = act(self.stack.top_mut(), &mut self.cx);
        self.follow(nav);
    }

    #[inline(never)]
    fn follow(&mut self, nav: Nav) {
        let visit = self.stack.visit;
        self.stack.go(nav, &mut self.cx);
        if self.stack.visit != visit {
            // What was held down for one page must not act on the next.
            self.input.forget_gestures();
            self.mark_changed();
        }
        if self.cx.data.take_lack_of_room() {
            self.notify(Notice::SaveFull);
        }
        if !self.is_busy()
            && let Some(spec) = self.page().upcoming(&self.cx)
        {
            self.cx.prepare(spec);
        }
    }

    fn mark_changed(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }
}

impl core::fmt::Debug for App<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "App({:?})", self.stack.top().name())
    }
}
