//! When the desktop's audio stream is reopened.

use cpal::ErrorKind;
use pocket_arcade::platform::audio_output::backend::{
    MAX_BUFFER_FRAMES, MIN_BUFFER_FRAMES, ReopenReason, find_reopen_reason,
};
use std::time::{Duration, Instant};

fn report_underruns(seconds: [u64; 3], buffer_frames: u32) -> Option<ReopenReason> {
    let start = Instant::now();
    let errors = seconds.map(|second| (ErrorKind::Xrun, start + Duration::from_secs(second)));
    find_reopen_reason(errors.into_iter(), buffer_frames)
}

#[test]
fn frequent_underruns_grow_buffer() {
    assert_eq!(report_underruns([0, 1, 2], MIN_BUFFER_FRAMES), Some(ReopenReason::Underruns));
}

#[test]
fn infrequent_underruns_keep_buffer() {
    assert_eq!(report_underruns([0, 1, 60], MIN_BUFFER_FRAMES), None);
}

#[test]
fn buffer_does_not_grow_past_maximum() {
    assert_eq!(report_underruns([0, 1, 2], MAX_BUFFER_FRAMES), None);
}

#[test]
fn stream_error_reopens_stream() {
    for kind in [ErrorKind::BackendError, ErrorKind::HostUnavailable, ErrorKind::DeviceBusy, ErrorKind::Other]
    {
        let errors = std::iter::once((kind, Instant::now()));
        assert_eq!(find_reopen_reason(errors, MIN_BUFFER_FRAMES), Some(ReopenReason::DeviceLost), "{kind:?}");
    }
}
