//! Sound through cpal, on whichever device is the default at the time.

use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};

use super::Source;

/// About 5 ms. The device holds two such buffers.
pub const MIN_BUFFER_FRAMES: u32 = 256;
pub const MAX_BUFFER_FRAMES: u32 = 2048;
/// The buffer grows after this many underruns, each within `UNDERRUN_WINDOW` of the previous one.
const UNDERRUNS_TO_GROW: u32 = 3;
const UNDERRUN_WINDOW: Duration = Duration::from_secs(10);
/// The delay before reopening a lost device. `SEARCH_DELAY` is the polling interval while there is none.
const REOPEN_DELAY: Duration = Duration::from_millis(500);
const SEARCH_DELAY: Duration = Duration::from_secs(3);

#[derive(Debug, PartialEq)]
pub enum ReopenReason {
    DeviceLost,
    Underruns,
}

/// Opening a device can take a good part of a second, so it has a thread of its own.
pub fn open(source: Source) {
    let source = Arc::new(Mutex::new(source));
    std::thread::spawn(move || {
        // Without a device, ALSA would print its errors among the program's own output.
        #[cfg(target_os = "linux")]
        let _error_handler = alsa::Output::local_error_handler();
        let mut frames = MIN_BUFFER_FRAMES;
        loop {
            match play(&source, frames) {
                Some(ReopenReason::Underruns) => frames *= 2,
                Some(ReopenReason::DeviceLost) => std::thread::sleep(REOPEN_DELAY),
                None => std::thread::sleep(SEARCH_DELAY),
            }
        }
    });
}

/// Plays until the stream has to be opened anew. Returns None at once if there is no device.
fn play(source: &Arc<Mutex<Source>>, frames: u32) -> Option<ReopenReason> {
    let (report, errors) = mpsc::channel();
    let sizes = [BufferSize::Fixed(frames), BufferSize::Default];
    let _stream = sizes.into_iter().find_map(|size| start_stream(source, size, report.clone()))?;
    find_reopen_reason(errors.iter().map(|kind| (kind, Instant::now())), frames)
}

/// Returns the first reason in `errors` to reopen a stream whose buffer has `frames` frames.
pub fn find_reopen_reason(
    errors: impl Iterator<Item = (ErrorKind, Instant)>,
    frames: u32,
) -> Option<ReopenReason> {
    let mut underruns = 0;
    let mut last_underrun = None;
    for (kind, time) in errors {
        match kind {
            ErrorKind::Xrun if frames < MAX_BUFFER_FRAMES => {
                let is_in_window =
                    last_underrun.replace(time).is_some_and(|last| time - last < UNDERRUN_WINDOW);
                underruns = if is_in_window { underruns + 1 } else { 1 };
                if underruns == UNDERRUNS_TO_GROW {
                    return Some(ReopenReason::Underruns);
                }
            }
            // The stream keeps playing after these.
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            // After any other error, ALSA's worker thread retries without end and WASAPI's exits.
            _ => return Some(ReopenReason::DeviceLost),
        }
    }
    None
}

fn start_stream(
    source: &Arc<Mutex<Source>>,
    buffer_size: BufferSize,
    errors: mpsc::Sender<ErrorKind>,
) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = StreamConfig { buffer_size, ..device.default_output_config().ok()?.into() };
    let (channels, rate) = (usize::from(config.channels), config.sample_rate);
    let source = Arc::clone(source);
    let mut mono = Vec::new();
    let fill = move |frames: &mut [f32], _: &_| {
        mono.resize(frames.len() / channels, 0.0);
        if let Ok(mut source) = source.lock() {
            source(&mut mono, rate);
        }
        frames.chunks_mut(channels).zip(&mono).for_each(|(frame, &sample)| frame.fill(sample));
    };
    let report = move |error: cpal::Error| {
        let _ = errors.send(error.kind());
    };
    let stream = device.build_output_stream(config, fill, report, None).ok()?;
    stream.play().ok().map(|()| stream)
}
