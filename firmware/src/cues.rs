//! Plays each cue on the piezo and the LED.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use pocketwords_core::app::Cue;

/// The pitch of a rest.
const REST: u16 = 0;

const DARK: Rgb888 = Rgb888::BLACK;
const GREEN: Rgb888 = Rgb888::new(0, 48, 0);
const RED: Rgb888 = Rgb888::new(64, 0, 0);
const AMBER: Rgb888 = Rgb888::new(64, 24, 0);

fn color(cue: Cue) -> Rgb888 {
    match cue {
        Cue::Accepted | Cue::RowMade | Cue::Won | Cue::Milestone | Cue::Cheer => GREEN,
        Cue::Refused | Cue::TimeUp => RED,
        Cue::TimeLow => AMBER,
        _ => DARK,
    }
}

/// What the piezo and the LED should be doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signal {
    pub hertz: Option<u16>,
    pub color: Rgb888,
}

/// Plays one cue at a time.
#[derive(Debug, Default)]
pub struct Player {
    color: Rgb888,
    notes: &'static [(u16, u32)],
    /// When the first of the notes began.
    since_ms: u32,
}

impl Player {
    /// Starts a cue in place of the one playing, except that a click does not cut a tune short.
    pub fn play(&mut self, cue: Cue, now_ms: u32) {
        let (color, notes) = (color(cue), cue.notes());
        if color != DARK || self.signal().color == DARK {
            *self = Self {
                color,
                notes,
                since_ms: now_ms,
            };
        }
    }

    /// Moves on by one note at most: a slow frame stretches a tune rather than dropping a part.
    pub fn advance_to(&mut self, now_ms: u32) {
        if self.changes_in(now_ms) == Some(0) {
            self.notes = &self.notes[1..];
            self.since_ms = now_ms;
        }
    }

    /// The milliseconds until the signal changes, if a cue is playing.
    pub fn changes_in(&self, now_ms: u32) -> Option<u32> {
        let (_, length) = self.notes.first()?;
        Some(length.saturating_sub(now_ms.wrapping_sub(self.since_ms)))
    }

    pub fn signal(&self) -> Signal {
        self.notes
            .first()
            .map_or(Signal::default(), |&(hertz, _)| Signal {
                hertz: Some(hertz).filter(|&hertz| hertz != REST),
                color: self.color,
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const G5: u16 = 784;
    const E6: u16 = 1319;
    const G6: u16 = 1568;

    fn playing(cue: Cue) -> Player {
        let mut player = Player::default();
        player.play(cue, 0);
        player
    }

    #[test]
    fn a_tune_moves_on_at_the_end_of_each_note_and_then_falls_silent() {
        let mut player = playing(Cue::Refused);
        for (hertz, end_ms) in [(Some(G5), 60), (None, 90), (Some(G5), 180)] {
            player.advance_to(end_ms - 1);
            assert_eq!(player.signal(), Signal { hertz, color: RED });
            player.advance_to(end_ms);
        }
        assert_eq!(player.signal(), Signal::default());
        assert_eq!(player.changes_in(180), None);
    }

    #[test]
    fn a_slow_frame_skips_no_note() {
        let mut player = playing(Cue::Accepted);
        player.advance_to(400);
        assert_eq!(player.signal().hertz, Some(G6));
    }

    #[test]
    fn a_tune_gives_way_to_another_tune_but_not_to_a_click() {
        let mut player = playing(Cue::Accepted);
        player.play(Cue::Step, 1);
        assert_eq!(player.signal().hertz, Some(E6));
        player.play(Cue::Refused, 2);
        assert_eq!(player.signal().color, RED);
    }
}
