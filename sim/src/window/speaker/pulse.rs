//! Sound on Linux, by the protocol of PulseAudio and PipeWire. ALSA would need a system package
//! to build.

use std::error::Error;

use pollster::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::piezo::{BUFFER_SAMPLES, Piezo, SAMPLES_A_SECOND};

/// Plays `piezo` until the result is dropped.
pub fn open(piezo: Piezo) -> Result<PlaybackStream, Box<dyn Error>> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLES_A_SECOND,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            target_length: BUFFER_SAMPLES * size_of::<f32>() as u32,
            ..Default::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    };
    let fill = move |bytes: &mut [u8]| {
        let (samples, _) = bytes.as_chunks_mut();
        samples.fill_with(|| piezo.next_sample().to_le_bytes());
        size_of_val(samples)
    };
    let client = Client::from_env(c"Pocketwords")?;
    let stream = client.create_playback_stream(parameters, fill.as_playback_source());
    Ok(block_on(stream)?)
}
