//! The main loop.

use core::{fmt, mem::MaybeUninit};

use embedded_hal::pwm::SetDutyCycle;
use embedded_storage::nor_flash::NorFlash;
use pocketwords_core::{
    app::{App, Notice},
    dictionary::{Dictionary, Pack},
    save::SaveData,
    view::{Layout, Pointer, Renderer},
};

use crate::{
    Hardware, Platform, Screen,
    buttons::{Held, Sampler},
    cues::{Player, Signal},
    pack_loader::PackLoader,
    saver::Saver,
};

// People stare at a word game for a long time without pressing anything.
const DIM_AFTER_MS: u32 = 60_000;
const SLEEP_AFTER_MS: u32 = 180_000;
/// The share of the chosen brightness that a dimmed screen keeps.
const DIM_DIVISOR: u16 = 4;

/// An erase waits for this long a pause in the pressing.
const QUIET_AFTER_MS: u32 = 1000;
/// The loop runs at least this often, for the watchdog and the battery.
const HEARTBEAT_MS: u32 = 500;
const BATTERY_EVERY_MS: u32 = 1000;
/// A long search stops this often to draw its progress.
const PROGRESS_EVERY_MS: u32 = 50;
/// A panel shows what it was sent only at its next refresh, and there are 60 a second.
const PANEL_REFRESH_MS: u32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Power {
    /// The panel is awake, but has yet to get a frame.
    Dark,
    Lit,
    Asleep,
}

/// The game on a device. Call [`step`](Self::step) for ever.
///
/// Each step takes the presses that have come, draws, and then does the most urgent one of: save
/// a record, search, check a pack, erase ahead of need, sleep. So a press never waits behind more than one.
pub struct Handheld<'a, S, L, F, P> {
    app: App<'a>,
    renderer: &'a mut Renderer,
    layout: Layout,
    screen: S,
    backlight: L,
    sampler: &'a Sampler,
    saver: Saver<'a, F>,
    pack_loader: PackLoader<'a>,
    platform: P,
    cues: Player,
    signal: Signal,
    power: Power,
    held: Held,
    /// Held buttons that went down in the dark. The app hears nothing of them.
    ignored: Held,
    /// The sampler's time, as far as everything here has been told it.
    now_ms: u32,
    idle_ms: u32,
    battery_age_ms: u32,
}

impl<S, L, F, P> fmt::Debug for Handheld<'_, S, L, F, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Handheld")
            .field("power", &self.power)
            .field("now_ms", &self.now_ms)
            .finish_non_exhaustive()
    }
}

impl<'a, S, L, F, P> Handheld<'a, S, L, F, P>
where
    S: Screen,
    L: SetDutyCycle,
    F: NorFlash,
    P: Platform,
{
    /// Loads the saves into `data` and opens the home screen, at 240×240.
    ///
    /// `data` and `renderer` are new, and too large for a stack. `entropy` should differ at every
    /// power-on.
    pub fn new(
        hardware: Hardware<'a, S, L, F, P>,
        data: &'a mut SaveData,
        renderer: &'a mut Renderer,
        entropy: u64,
    ) -> Self {
        Self::with_layout(hardware, Layout::DEFAULT, data, renderer, entropy)
    }

    /// The same for a screen of any size. See [`layout_for`](crate::layout_for).
    pub fn with_layout(
        hardware: Hardware<'a, S, L, F, P>,
        layout: Layout,
        data: &'a mut SaveData,
        renderer: &'a mut Renderer,
        entropy: u64,
    ) -> Self {
        let dictionary = Dictionary::builtin();
        Self::with_dictionary(hardware, layout, dictionary, data, renderer, entropy)
    }

    /// The same with other words. A program that uses only this links none of the built-in lists.
    pub fn with_dictionary(
        hardware: Hardware<'a, S, L, F, P>,
        layout: Layout,
        dictionary: Dictionary<'a>,
        data: &'a mut SaveData,
        renderer: &'a mut Renderer,
        entropy: u64,
    ) -> Self {
        let notice = Saver::new(hardware.store).load(data);
        let mut handheld = Self::unopened(hardware, layout, dictionary, data, renderer, entropy);
        handheld.open(notice);
        handheld
    }

    /// As [`with_layout`](Self::with_layout), with half the stack: nothing is read while a copy lies there.
    pub fn new_in<'p>(
        place: &'p mut MaybeUninit<Self>,
        hardware: Hardware<'a, S, L, F, P>,
        layout: Layout,
        data: &'a mut SaveData,
        renderer: &'a mut Renderer,
        entropy: u64,
    ) -> &'p mut Self {
        #[inline(never)]
        fn fill<T>(place: &mut MaybeUninit<T>, make: impl FnOnce() -> T) -> &mut T {
            place.write(make())
        }
        let notice = Saver::new(hardware.store).load(data);
        let words = Dictionary::builtin();
        let handheld = fill(place, || {
            Self::unopened(hardware, layout, words, data, renderer, entropy)
        });
        handheld.open(notice);
        handheld
    }

    fn open(&mut self, notice: Option<Notice>) {
        // Now, and not when the player is waiting for it.
        self.app.with_save_data(|data| {
            let last = data.in_hand().max_by_key(|held| held.played);
            last.map(|held| data.resume(held.id))
        });
        self.app.open_home();
        if let Some(notice) = notice {
            self.app.notify(notice);
        }
    }

    fn unopened(
        hardware: Hardware<'a, S, L, F, P>,
        layout: Layout,
        dictionary: Dictionary<'a>,
        data: &'a mut SaveData,
        renderer: &'a mut Renderer,
        entropy: u64,
    ) -> Self {
        Self {
            app: App::unopened(dictionary, data, entropy),
            renderer,
            layout,
            screen: hardware.screen,
            backlight: hardware.backlight,
            sampler: hardware.sampler,
            saver: Saver::new(hardware.store),
            pack_loader: PackLoader::default(),
            platform: hardware.platform,
            cues: Player::default(),
            signal: Signal::default(),
            power: Power::Asleep,
            held: Held::default(),
            ignored: Held::default(),
            now_ms: hardware.sampler.now_ms(),
            idle_ms: 0,
            battery_age_ms: BATTERY_EVERY_MS,
        }
    }

    /// The game.
    pub fn app(&self) -> &App<'a> {
        &self.app
    }

    /// The same, to set it up.
    pub fn app_mut(&mut self) -> &mut App<'a> {
        &mut self.app
    }

    /// Checks the bytes of a pack over the next steps, and then offers it in Settings, or tells the
    /// player that it is damaged. The pack is kept in `place`.
    pub fn load_pack(&mut self, bytes: &'static [u8], place: &'a mut Option<Pack<'static>>) {
        self.pack_loader = PackLoader::new(bytes, place);
    }

    /// Takes what a finger did on a touch panel. On a dark screen it only wakes the device.
    ///
    /// Call it between steps, and have [`Platform::has_input`] tell when there is more.
    pub fn point(&mut self, pointer: Pointer) {
        if self.begin_input() {
            self.renderer.point(&mut self.app, pointer);
        }
    }

    /// Takes a typed character, in the same way. Arrows, Enter and Escape go to the sampler, as buttons.
    pub fn type_char(&mut self, character: char) {
        if self.begin_input() {
            self.app.type_char(character);
        }
    }

    /// Tells whether the app should hear of it.
    fn begin_input(&mut self) -> bool {
        self.catch_up();
        self.idle_ms = 0;
        self.prepare_for_input();
        self.power == Power::Lit
    }

    /// A player who chose the pack's language must not be dealt English for being quick.
    fn prepare_for_input(&mut self) {
        while self.app.awaits_pack() && self.pack_loader.step(&mut self.app) {
            self.platform.feed_watchdog();
        }
        self.app.stir(self.now_ms);
    }

    /// Runs one pass of the loop.
    ///
    /// # Errors
    ///
    /// The screen's own. The next step draws it afresh.
    pub fn step(&mut self) -> Result<(), S::Error> {
        self.platform.feed_watchdog();
        self.catch_up();
        self.follow_idleness()?;
        if self.power != Power::Asleep {
            self.draw()?;
        }
        // After the drawing, which would stretch a click into a beep.
        self.play_cues();
        if !self.has_input() && !self.do_a_chore() {
            if self.power == Power::Asleep && self.signal_in().is_none() {
                self.platform.deep_sleep();
            }
            self.wait(self.time_to_spare());
        }
        Ok(())
    }

    /// Replays the buttons, each at its own time, and brings the clock up to now.
    // Apart, so that its stack frame does not lie under the searches'.
    #[inline(never)]
    fn catch_up(&mut self) {
        // Read first: a change that comes during the loop must not find the clock beyond it.
        let now_ms = self.sampler.now_ms();
        while let Some((time_ms, held)) = self.sampler.next_change() {
            self.advance_to(time_ms);
            self.change_buttons(held);
        }
        self.advance_to(now_ms);
    }

    fn advance_to(&mut self, time_ms: u32) {
        let Ok(elapsed @ 1..) = u32::try_from(time_ms.wrapping_sub(self.now_ms).cast_signed())
        else {
            return;
        };
        self.now_ms = time_ms;
        self.idle_ms = self.idle_ms.saturating_add(elapsed);
        self.battery_age_ms = self.battery_age_ms.saturating_add(elapsed);
        self.saver.tick(elapsed);
        if self.power == Power::Lit {
            self.app.tick(elapsed);
        }
    }

    fn change_buttons(&mut self, held: Held) {
        let before = core::mem::replace(&mut self.held, held);
        if held.without(before) != Held::default() {
            self.idle_ms = 0;
        }
        if self.power != Power::Lit {
            self.ignored = held;
            return;
        }
        for button in before.without(self.ignored).beyond(held) {
            self.app.release(button);
        }
        self.ignored = self.ignored.shared_with(held);
        for button in held.beyond(before) {
            self.prepare_for_input();
            self.app.press(button);
        }
    }

    fn follow_idleness(&mut self) -> Result<(), S::Error> {
        match (self.power, self.idle_ms >= SLEEP_AFTER_MS) {
            (Power::Lit | Power::Dark, true) => {
                log!(info, "asleep");
                self.app.suspend();
                self.ignored = self.held;
                self.power = Power::Asleep;
                self.update_light()?;
                self.screen.sleep()?;
            }
            (Power::Asleep, false) => {
                log!(info, "awake");
                self.screen.wake()?;
                self.renderer.invalidate();
                self.power = Power::Dark;
            }
            _ => {}
        }
        Ok(())
    }

    // Apart, for profiles.
    #[inline(never)]
    fn draw(&mut self) -> Result<(), S::Error> {
        if self.battery_age_ms >= BATTERY_EVERY_MS {
            self.battery_age_ms = 0;
            self.app.set_battery(self.platform.battery());
        }
        self.renderer
            .draw_with(&self.layout, &self.app, &mut self.screen)?;
        self.screen
            .flush()
            .inspect_err(|_| self.renderer.invalidate())?;
        if self.power == Power::Dark {
            let sent_ms = self.sampler.now_ms();
            while self.since(sent_ms) < PANEL_REFRESH_MS {
                self.platform.wait_for_interrupt();
            }
            self.catch_up();
            self.power = Power::Lit;
        }
        self.update_light()
    }

    fn update_light(&mut self) -> Result<(), S::Error> {
        let chosen = u16::from(self.app.save_data().settings().brightness.percent()) * DIM_DIVISOR;
        let level = match self.power {
            Power::Lit if self.idle_ms < DIM_AFTER_MS => chosen,
            Power::Lit => chosen / DIM_DIVISOR,
            Power::Dark | Power::Asleep => 0,
        };
        // The next pass tries again, and there is no better way to tell the player.
        self.backlight
            .set_duty_cycle_fraction(level, 100 * DIM_DIVISOR)
            .ok();
        let level = u32::from(level) * u32::from(u8::MAX) / u32::from(100 * DIM_DIVISOR);
        self.screen.set_brightness(level as u8)
    }

    fn play_cues(&mut self) {
        let now_ms = self.sampler.now_ms();
        self.cues.advance_to(now_ms);
        while let Some(cue) = self.app.take_cue() {
            self.cues.play(cue, now_ms);
        }
        let signal = self.cues.signal();
        if core::mem::replace(&mut self.signal, signal) != signal {
            self.platform.set_tone(signal.hertz);
            self.platform.set_led(signal.color);
        }
    }

    /// Tells whether there was one to do.
    fn do_a_chore(&mut self) -> bool {
        if self.saver.save_next(&mut self.app) {
            return true;
        }
        if self.app.is_busy() {
            self.search();
            return true;
        }
        if self.pack_loader.step(&mut self.app) {
            return true;
        }
        let is_quiet = self.app.is_quiet() && self.idle_ms >= QUIET_AFTER_MS;
        (is_quiet || self.power == Power::Asleep) && self.signal_in().is_none() && self.saver.tidy()
    }

    fn search(&mut self) {
        let limit_ms = self.time_to_spare().min(PROGRESS_EVERY_MS);
        let start_ms = self.sampler.now_ms();
        self.app.work();
        while self.app.is_busy() && !self.has_input() && self.since(start_ms) < limit_ms {
            self.app.work();
        }
    }

    /// The milliseconds from now until the loop is needed again, presses aside.
    fn time_to_spare(&self) -> u32 {
        let app = self.app.wake_in().filter(|_| self.power == Power::Lit);
        let app = app.map(|ms| ms.saturating_sub(self.since(self.now_ms)));
        [app, self.signal_in()]
            .into_iter()
            .flatten()
            .fold(HEARTBEAT_MS, u32::min)
    }

    fn signal_in(&self) -> Option<u32> {
        self.cues.changes_in(self.sampler.now_ms())
    }

    /// A tick that slips in between the test and the wait costs a millisecond, and no more.
    fn wait(&mut self, duration_ms: u32) {
        let start_ms = self.sampler.now_ms();
        while !self.has_input() && self.since(start_ms) < duration_ms {
            self.platform.wait_for_interrupt();
        }
    }

    fn has_input(&mut self) -> bool {
        self.sampler.has_changes() || self.platform.has_input()
    }

    fn since(&self, time_ms: u32) -> u32 {
        self.sampler.now_ms().wrapping_sub(time_ms)
    }
}
