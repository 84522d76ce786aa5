//! Sound on Linux, by the protocol of PulseAudio and PipeWire. ALSA would need a system package
//! to build.

use std::error::Error;
use std::fs;
use std::os::unix::net::UnixStream;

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
    let client = connect()?;
    let stream = client.create_playback_stream(parameters, fill.as_playback_source());
    Ok(block_on(stream)?)
}

/// A server that asks for no cookie still wants one of the right length, which `Client::from_env`
/// does not send when there is no file.
fn connect() -> Result<Client, Box<dyn Error>> {
    const COOKIE_BYTES: usize = 256;
    let socket = pulseaudio::socket_path_from_env().ok_or("no sound server is running")?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    let cookie = cookie.unwrap_or_else(|| vec![0; COOKIE_BYTES]);
    let socket = UnixStream::connect(socket)?;
    Ok(Client::new_unix(c"Pocketwords", socket, Some(cookie))?)
}
