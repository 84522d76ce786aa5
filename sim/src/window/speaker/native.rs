//! Sound on Windows and macOS.

use std::error::Error;

use tinyaudio::{OutputDevice, OutputDeviceParameters};

use super::piezo::{BUFFER_SAMPLES, Piezo, SAMPLES_A_SECOND};

/// Plays `piezo` until the result is dropped.
pub fn open(piezo: Piezo) -> Result<OutputDevice, Box<dyn Error>> {
    let parameters = OutputDeviceParameters {
        sample_rate: SAMPLES_A_SECOND as usize,
        channels_count: 1,
        channel_sample_count: BUFFER_SAMPLES as usize,
    };
    tinyaudio::run_output_device(parameters, move |samples| {
        samples.fill_with(|| piezo.next_sample());
    })
}
