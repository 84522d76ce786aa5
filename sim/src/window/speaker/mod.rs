//! The cues' sounds, on a thread of their own so that a slow sound system delays no frame.

#[cfg(any(windows, target_os = "macos"))]
mod native;
mod piezo;
#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use pocketwords_core::app::Cue;

#[cfg(any(windows, target_os = "macos"))]
use self::native::open;
use self::piezo::Piezo;
#[cfg(not(any(windows, target_os = "macos")))]
use self::pulse::open;
use crate::program::warn;

/// After this long with no cue the output is closed, so that an idle window uses no CPU.
const LINGER: Duration = Duration::from_secs(5);

pub struct Speaker(Sender<Cue>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, cues) = mpsc::channel();
        thread::spawn(move || play_all(&cues));
        Self(sender)
    }

    pub fn play(&self, cue: Cue) {
        // The game goes on without sound.
        let _ = self.0.send(cue);
    }
}

fn play_all(cues: &Receiver<Cue>) {
    let mut has_warned = false;
    for first in cues {
        let piezo = Piezo::default();
        piezo.play(first.notes());
        let output = open(piezo.clone());
        if let Err(cause) = &output
            && !std::mem::replace(&mut has_warned, true)
        {
            warn(format_args!("there is no sound: {cause}"));
        }
        while let Ok(cue) = cues.recv_timeout(LINGER) {
            piezo.play(cue.notes());
        }
    }
}
