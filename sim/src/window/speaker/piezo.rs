//! Notes to samples.

use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::sync::{Arc, Mutex, MutexGuard};

pub const SAMPLES_A_SECOND: u32 = 48_000;
const SAMPLES_A_MILLISECOND: u32 = SAMPLES_A_SECOND / 1000;
/// What the system is given at a time. Less would answer a press sooner, but might stutter.
pub const BUFFER_SAMPLES: u32 = 40 * SAMPLES_A_MILLISECOND;
const VOLUME: f32 = 0.15;

/// Sounds one cue at a time. Its clones share that sound.
#[derive(Clone, Default)]
pub struct Piezo(Arc<Mutex<Sound>>);

#[derive(Default)]
struct Sound {
    samples: VecDeque<f32>,
    is_tune: bool,
}

impl Piezo {
    /// Starts `notes` in place of what is playing, except that a click does not cut a tune short.
    pub fn play(&self, notes: &[(u16, u32)]) {
        let is_tune = notes.len() > 1;
        let samples = notes.iter().copied().flat_map(wave).collect();
        let mut sound = self.sound();
        if is_tune || !sound.is_tune || sound.samples.is_empty() {
            *sound = Sound { samples, is_tune };
        }
    }

    pub fn next_sample(&self) -> f32 {
        self.sound().samples.pop_front().unwrap_or(0.0)
    }

    fn sound(&self) -> MutexGuard<'_, Sound> {
        self.0.lock().expect("nothing panics with the lock")
    }
}

/// A sine, as a piezo's square wave is harsh on real speakers. Its ends fade, or they would pop.
fn wave((hertz, millis): (u16, u32)) -> impl Iterator<Item = f32> {
    let length = millis * SAMPLES_A_MILLISECOND;
    (0..length).map(move |at| {
        let fade = (at.min(length - at) as f32 / SAMPLES_A_MILLISECOND as f32).min(1.0);
        let turns = at as f32 * f32::from(hertz) / SAMPLES_A_SECOND as f32;
        VOLUME * fade * (turns * TAU).sin()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The pitch of the next tenth of a second, to the nearest 100 Hz.
    fn pitch(piezo: &Piezo) -> usize {
        let samples = Vec::from_iter((0..SAMPLES_A_SECOND / 10).map(|_| piezo.next_sample()));
        let rises = samples.windows(2).filter(|s| s[0] <= 0.0 && s[1] > 0.0);
        (rises.count() + 5) / 10 * 100
    }

    #[test]
    fn a_tune_has_its_pitches_and_rests_and_then_falls_silent() {
        let piezo = Piezo::default();
        piezo.play(&[(1000, 100), (0, 100), (2000, 100)]);
        assert_eq!([(); 4].map(|()| pitch(&piezo)), [1000, 0, 2000, 0]);
    }

    #[test]
    fn a_tune_gives_way_to_another_tune_but_not_to_a_click() {
        let (piezo, click) = (Piezo::default(), [(3000, 100)]);
        piezo.play(&[(1000, 100), (1000, 100)]);
        piezo.play(&click);
        assert_eq!(pitch(&piezo), 1000);
        piezo.play(&[(2000, 50), (2000, 50)]);
        assert_eq!(pitch(&piezo), 2000);
        piezo.play(&click);
        assert_eq!(pitch(&piezo), 3000);
    }
}
