//! Mixes note sequences, and limits their sum so that it does not clip.

use super::sequence::NoteSequence;
use super::voice::{BLOCK_SAMPLES, Block, Voice};

/// What a part at volume 100 reaches, of full scale.
const EFFECTS_LEVEL: f32 = 0.6;
const MUSIC_LEVEL: f32 = 0.2;
const MAX_AMPLITUDE: f32 = 0.9;
const ECHO_FEEDBACK: f32 = 0.28;
const MAX_EFFECTS: usize = 12;
// In seconds.
const RETRIGGER_GAP_SECONDS: f64 = 0.03;
const QUICK_FADE_SECONDS: f32 = 0.015;
const TRACK_FADE_SECONDS: f32 = 0.4;
const LIMITER_RELEASE_SECONDS: f32 = 0.25;

pub struct Mixer {
    pub effects_gain: f32,
    pub music_gain: f32,
    /// The music's speed, as a multiple of its written tempo.
    pub tempo: f32,
    pub paused: bool,
    pub effects_muted: bool,
    /// Both lists are ordered oldest first. All tracks but the last are fading out.
    effects: Vec<SequencePlayer>,
    tracks: Vec<SequencePlayer>,
    /// Falls to zero on a pause.
    master: f32,
    limiter: f32,
    block: Block,
    block_offset: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            effects_gain: 1.0,
            music_gain: 1.0,
            tempo: 1.0,
            paused: false,
            effects_muted: false,
            effects: Vec::new(),
            tracks: Vec::new(),
            master: 1.0,
            limiter: 1.0,
            block: [0.0; BLOCK_SAMPLES],
            block_offset: BLOCK_SAMPLES,
        }
    }
}

impl Mixer {
    /// Copies of an effect that start together would only be one louder copy.
    pub fn can_start_effect(&self, id: u16) -> bool {
        let just_started =
            |effect: &SequencePlayer| effect.id == id && effect.elapsed_seconds < RETRIGGER_GAP_SECONDS;
        !(self.paused || self.effects_muted || self.effects.iter().any(just_started))
    }

    /// Stops the previous instance of `id` and, above `MAX_EFFECTS`, the oldest effects.
    pub fn start_effect(&mut self, id: u16, sequence: NoteSequence) {
        let surplus = (self.effects.len() + 1).saturating_sub(MAX_EFFECTS);
        for (index, effect) in self.effects.iter_mut().enumerate() {
            effect.is_stopping |= index < surplus || effect.id == id;
        }
        start(&mut self.effects, id, sequence, self.effects_gain * EFFECTS_LEVEL);
    }

    pub fn current_track_id(&self) -> Option<u16> {
        self.tracks.last().filter(|track| !track.is_stopping).map(|track| track.id)
    }

    pub fn start_track(&mut self, id: u16, sequence: NoteSequence) {
        self.tempo = 1.0;
        start(&mut self.tracks, id, sequence, self.music_gain * MUSIC_LEVEL);
    }

    pub fn stop_track(&mut self) {
        if let Some(track) = self.tracks.last_mut() {
            track.is_stopping = true;
        }
    }

    pub fn fill(&mut self, samples: &mut [f32], sample_rate: f32) {
        if self.paused && self.master == 0.0 {
            self.block_offset = BLOCK_SAMPLES;
            return samples.fill(0.0);
        }
        for sample in samples {
            if self.block_offset == BLOCK_SAMPLES {
                self.mix_block(sample_rate);
                self.block_offset = 0;
            }
            *sample = self.block[self.block_offset];
            self.block_offset += 1;
        }
    }

    fn mix_block(&mut self, sample_rate: f32) {
        let mut block = [0.0; BLOCK_SAMPLES];
        let seconds = BLOCK_SAMPLES as f32 / sample_rate;
        self.effects.retain_mut(|effect| {
            effect.start_due_notes(seconds);
            effect.render(&mut block, sample_rate, self.effects_gain * EFFECTS_LEVEL, QUICK_FADE_SECONDS)
        });
        self.tracks.retain_mut(|track| {
            track.start_due_notes(seconds * self.tempo);
            track.render(
                &mut block,
                sample_rate,
                self.music_gain * MUSIC_LEVEL,
                TRACK_FADE_SECONDS / MUSIC_LEVEL,
            )
        });
        for sample in &mut block {
            self.master =
                approach(self.master, if self.paused { 0.0 } else { 1.0 }, QUICK_FADE_SECONDS * sample_rate);
            // The limiter has an instant attack, and a release slow enough to be inaudible.
            self.limiter = approach(self.limiter, 1.0, LIMITER_RELEASE_SECONDS * sample_rate)
                .min(MAX_AMPLITUDE / sample.abs());
            *sample *= self.master * self.limiter;
        }
        self.block = block;
    }
}

fn start(players: &mut Vec<SequencePlayer>, id: u16, sequence: NoteSequence, gain: f32) {
    // Drops the players that were stopped before their first sample. Without a device, that is all of them.
    players.retain(|player| !player.is_stopping || player.elapsed_seconds > 0.0);
    players.push(SequencePlayer { id, sequence, gain, ..SequencePlayer::default() });
}

/// One step towards `target`, at a speed that would go from 0 to 1 in `steps`.
fn approach(value: f32, target: f32, steps: f32) -> f32 {
    let step = 1.0 / steps;
    target.max(value - step).min(value + step)
}

/// The playback state of one `NoteSequence`.
#[derive(Default)]
struct SequencePlayer {
    id: u16,
    sequence: NoteSequence,
    elapsed_seconds: f64,
    next_note: usize,
    voices: Vec<Voice>,
    echoes: Vec<Block>,
    next_echo: usize,
    gain: f32,
    is_stopping: bool,
}

impl SequencePlayer {
    /// Adds the next block to `mix`. Returns false once playback has finished.
    fn render(&mut self, mix: &mut Block, sample_rate: f32, gain: f32, fade_seconds: f32) -> bool {
        let mut dry = [0.0; BLOCK_SAMPLES];
        let mut send = [0.0; BLOCK_SAMPLES];
        self.voices.retain_mut(|voice| voice.render(&mut dry, &mut send, sample_rate));

        self.echoes
            .resize(1 + (self.sequence.echo * sample_rate) as usize / BLOCK_SAMPLES, [0.0; BLOCK_SAMPLES]);
        self.next_echo = (self.next_echo + 1) % self.echoes.len();
        let echo = &mut self.echoes[self.next_echo];
        let feedback = if self.sequence.echo > 0.0 { ECHO_FEEDBACK } else { 0.0 };

        let gain = if self.is_stopping { 0.0 } else { gain };
        for index in 0..BLOCK_SAMPLES {
            self.gain = approach(self.gain, gain, fade_seconds * sample_rate);
            mix[index] += (dry[index] + echo[index]) * self.gain;
            echo[index] = (send[index] + echo[index]) * feedback;
        }
        let finished = self.voices.is_empty() && self.next_note == self.sequence.notes.len();
        if self.is_stopping { self.gain > 0.0 } else { self.is_looping() || !finished }
    }

    /// Voices and echoes continue across the end of a track, so that it loops without a gap.
    fn start_due_notes(&mut self, seconds: f32) {
        if self.is_looping() && self.elapsed_seconds >= f64::from(self.sequence.length) {
            self.elapsed_seconds -= f64::from(self.sequence.length);
            self.next_note = 0;
        }
        while let Some(&note) = self.sequence.notes.get(self.next_note)
            && f64::from(note.start) <= self.elapsed_seconds
        {
            self.voices.push(Voice::new(note));
            self.next_note += 1;
        }
        self.elapsed_seconds += f64::from(seconds);
    }

    fn is_looping(&self) -> bool {
        self.sequence.length > 0.0
    }
}
