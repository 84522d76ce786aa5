//! The passing of time.

use super::{App, screen::Screen};

impl App<'_> {
    /// Lets `elapsed_ms` pass: for the clock, for animations, and for buttons that are held.
    pub fn tick(&mut self, elapsed_ms: u32) {
        self.now = self.now.wrapping_add(elapsed_ms);
        self.held.deaf_ms = self.held.deaf_ms.saturating_sub(elapsed_ms);
        if self.across.age_slide(elapsed_ms) {
            self.touch();
        }
        if self.clock_is_running() {
            self.run_clock(elapsed_ms);
        }
        if self.stack.top() == Screen::Playback {
            self.run_playback(elapsed_ms);
        }
        if let Some((button, left)) = self.held.long_press.take() {
            match left.saturating_sub(elapsed_ms) {
                0 => self.act_on_long_press(button),
                left => self.held.long_press = Some((button, left)),
            }
        }
    }

    /// The milliseconds until a [`tick`](Self::tick) would change something, or `None` if nothing
    /// will happen without input. Unless the app [is busy](Self::is_busy), a front end may sleep
    /// that long.
    pub fn wake_in(&self) -> Option<u32> {
        let playback =
            (self.stack.top() == Screen::Playback).then_some(self.across.playback.wait_ms);
        let long_press = self.held.long_press.map(|(_, left)| left);
        [
            self.across.next_frame_in(),
            self.next_second_in(),
            playback,
            long_press,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Whether a stall of half a second, such as a flash erase, would go unseen: nothing moves,
    /// no clock runs and no word is half made.
    pub fn is_quiet(&self) -> bool {
        let is_mid_move = match self.stack.top() {
            Screen::Boggle => !self.boggle.tracer.is_empty(),
            Screen::Across => self.across.is_gripping(),
            _ => false,
        };
        !is_mid_move && !self.is_busy() && self.wake_in().is_none()
    }
}
