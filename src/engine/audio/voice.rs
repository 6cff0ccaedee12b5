//! One sounding note: an oscillator, a filter and an envelope.

use std::f32::consts::TAU;

use super::instrument::{Envelope, Wave};
use super::sequence::Note;

/// Pitch and level are worked out once for this many samples.
pub const BLOCK_SAMPLES: usize = 32;
pub type Block = [f32; BLOCK_SAMPLES];

/// No note starts faster than this many seconds, so none clicks.
const MIN_ATTACK_SECONDS: f32 = 0.002;
const MIN_AUDIBLE_LEVEL: f32 = 0.002;
const VIBRATO_HERTZ: f32 = 5.5;
const PITCH_DROP_HALF_LIFE_SECONDS: f32 = 0.012;
/// Noise takes this many new values in a cycle of its pitch.
const NOISE_SAMPLES_PER_CYCLE: f32 = 8.0;

pub struct Voice {
    note: Note,
    age: f32,
    level: f32,
    phase: f32,
    noise: u32,
    filtered: f32,
}

impl Voice {
    pub fn new(note: Note) -> Self {
        // Seeded by the note, so that drum hits differ and two layers of noise do not double up.
        let noise = note.start.to_bits() ^ note.pitch.to_bits();
        Self { note, age: 0.0, level: 0.0, phase: 0.0, noise, filtered: 0.0 }
    }

    /// Adds the next block to `dry` and `echo`. Returns false once the note has finished.
    pub fn render(&mut self, dry: &mut Block, echo: &mut Block, sample_rate: f32) -> bool {
        let instrument = self.note.instrument;
        self.age += BLOCK_SAMPLES as f32 / sample_rate;
        let envelope = self.envelope();
        let is_active = envelope > MIN_AUDIBLE_LEVEL || self.age < self.note.length / 2.0;
        let ramp =
            (if is_active { envelope * self.note.volume } else { 0.0 } - self.level) / BLOCK_SAMPLES as f32;
        let step = (self.hertz() / sample_rate).min(0.45);
        // Quieter is also duller, as with real instruments.
        let cutoff = TAU * instrument.cutoff_hertz * (0.4 + 0.6 * envelope) / sample_rate;
        let smoothing = cutoff / (1.0 + cutoff);
        for (dry, echo) in dry.iter_mut().zip(echo) {
            let raw = self.oscillate(step, envelope);
            self.filtered += (raw - self.filtered) * smoothing;
            self.level += ramp;
            let sample = self.filtered * self.level;
            *dry += sample;
            *echo += sample * instrument.echo;
        }
        is_active
    }

    fn envelope(&self) -> f32 {
        let Note { instrument, length, .. } = self.note;
        let progress = (self.age / length).min(1.0);
        let body = match instrument.envelope {
            Envelope::Fade => 1.0 - progress,
            Envelope::Swell => 4.0 * progress * (1.0 - progress),
            Envelope::Sustain(attack) => (self.age / attack).min(0.7 + 0.3 * (-self.age * 8.0).exp2()),
            Envelope::Decay(half_life) => (-self.age / half_life).exp2(),
        };
        let release = (1.0 - (self.age - length) / instrument.release).clamp(0.0, 1.0);
        body * release * (self.age / MIN_ATTACK_SECONDS).min(1.0)
    }

    fn hertz(&self) -> f32 {
        let Note { instrument, length, pitch, slide, .. } = self.note;
        let pitch_drop = instrument.pitch_drop * (-self.age / PITCH_DROP_HALF_LIFE_SECONDS).exp2();
        let vibrato = instrument.vibrato * (self.age * 3.0).min(1.0) * sine(self.age * VIBRATO_HERTZ);
        let semitones = pitch + slide * (self.age / length).min(1.0) + pitch_drop + vibrato;
        440.0 * ((semitones - 69.0) / 12.0).exp2()
    }

    /// The waves are scaled to be about equally loud.
    fn oscillate(&mut self, step: f32, envelope: f32) -> f32 {
        let wave = self.note.instrument.wave;
        let before = self.phase;
        // Two cycles long, so that a partial at 3.5 times the pitch also joins up.
        self.phase += if before + step < 2.0 { step } else { step - 2.0 };
        let phase = fraction(self.phase);
        match wave {
            Wave::Sine => sine(phase),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => saw(phase, step),
            Wave::Pulse(width) => 0.6 * (saw(phase, step) - saw(fraction(phase + width), step)),
            Wave::FrequencyModulated(ratio) => {
                sine(1.0 + phase + 0.2 * envelope * envelope * sine(self.phase * ratio))
            }
            Wave::Noise => {
                if (self.phase * NOISE_SAMPLES_PER_CYCLE) as u32 != (before * NOISE_SAMPLES_PER_CYCLE) as u32
                {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                self.noise as i32 as f32 / i32::MAX as f32
            }
        }
    }
}

/// `fract` for positive numbers, without its call into the maths library.
fn fraction(cycles: f32) -> f32 {
    cycles - cycles as i32 as f32
}

/// A sine from two parabolas, within 0.1% of the real one.
fn sine(cycles: f32) -> f32 {
    let x = 1.0 - 2.0 * fraction(cycles);
    let rough = 4.0 * x * (1.0 - x.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// A band-limited sawtooth (polyBLEP), so that high notes do not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let after_jump = (1.0 - phase / step).max(0.0);
    let before_jump = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after_jump * after_jump - before_jump * before_jump
}
