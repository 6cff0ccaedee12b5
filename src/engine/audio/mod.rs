//! Music and effects: text scores, played by a small synth through one mixer. See docs/sound.md.

mod instrument;
mod mixer;
mod sequence;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::platform::audio_output;
use mixer::Mixer;
pub use sequence::NoteSequence;

/// A short sound. `sounds` has one for each in `assets/effects`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub(super) id: u16,
    pub score: &'static str,
}

/// Music that loops. `music_tracks` has one for each file in `assets/music`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MusicTrack {
    pub(super) id: u16,
    pub score: &'static str,
}

/// What scenes play through. It makes no noise until it is connected.
#[derive(Default)]
pub struct Sound {
    mixer: Arc<Mutex<Mixer>>,
}

impl Sound {
    /// Opens the real output in the background. Without a device the game stays silent.
    pub fn connect(&self) {
        let sound = Self { mixer: Arc::clone(&self.mixer) };
        audio_output::open(Box::new(move |samples, sample_rate| sound.fill(samples, sample_rate)));
    }

    /// Writes the next mono samples, at `sample_rate` a second.
    pub fn fill(&self, samples: &mut [f32], sample_rate: u32) {
        self.lock_mixer().fill(samples, sample_rate as f32);
    }

    pub fn play(&self, effect: Effect) {
        self.play_pitched(effect, 0);
    }

    pub fn play_pitched(&self, effect: Effect, semitones: i32) {
        if self.lock_mixer().can_start_effect(effect.id) {
            let score = unwrap_or_silence(NoteSequence::parse_effect(effect.score, semitones));
            self.lock_mixer().start_effect(effect.id, score);
        }
    }

    /// Fades over to `tune` unless it is already playing.
    pub fn play_music(&self, tune: MusicTrack) {
        if self.lock_mixer().current_track_id() != Some(tune.id) {
            let score = unwrap_or_silence(NoteSequence::parse_track(tune.score));
            self.stop_music();
            self.lock_mixer().start_track(tune.id, score);
        }
    }

    /// Sets the current track's speed to `tempo` times its written tempo, without changing its pitch.
    pub fn set_tempo(&self, tempo: f32) {
        self.lock_mixer().tempo = tempo;
    }

    pub fn stop_music(&self) {
        self.lock_mixer().stop_track();
    }

    /// Each volume runs from 0 to 1.
    pub fn set_volumes(&self, effects: f32, music: f32) {
        // Squared, so that equal steps of a slider sound about equal.
        let gain = |volume: f32| volume.clamp(0.0, 1.0).powi(2);
        let mut mixer = self.lock_mixer();
        mixer.effects_gain = gain(effects);
        mixer.music_gain = gain(music);
    }

    /// Holds everything where it is, while the window is out of focus.
    pub fn set_paused(&self, paused: bool) {
        self.lock_mixer().paused = paused;
    }

    /// Drops new effects, while a bot plays behind a title.
    pub fn set_effects_muted(&self, muted: bool) {
        self.lock_mixer().effects_muted = muted;
    }

    fn lock_mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Panics on a parse error in a debug build, and returns an empty sequence in a release build.
fn unwrap_or_silence(score: Result<NoteSequence, &str>) -> NoteSequence {
    score.unwrap_or_else(|token| {
        debug_assert!(false, "invalid token `{token}` in a score");
        NoteSequence::default()
    })
}
