//! The sounds that a score can name.

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this fraction of each cycle.
    Pulse(f32),
    /// A sine modulated by a second one at this frequency ratio. The modulation decays with the envelope.
    FrequencyModulated(f32),
    Noise,
}

#[derive(Clone, Copy)]
pub enum Envelope {
    /// Decays linearly over the note's length.
    Fade,
    /// Rises and falls over the note's length.
    Swell,
    /// Has an attack of this many seconds, and sustains slightly below full level.
    Sustain(f32),
    /// Decays exponentially, with a half-life of this many seconds.
    Decay(f32),
}

pub struct Instrument {
    pub name: &'static str,
    pub wave: Wave,
    pub envelope: Envelope,
    /// Seconds that the sound lingers after its note.
    pub release: f32,
    /// The low-pass filter's cutoff frequency.
    pub cutoff_hertz: f32,
    /// Semitones above its pitch at which a note starts, for drums.
    pub pitch_drop: f32,
    /// The vibrato depth on long notes, in semitones.
    pub vibrato: f32,
    /// The fraction that is sent to a music track's echo.
    pub echo: f32,
}

const BASE: Instrument = Instrument {
    name: "sine",
    wave: Wave::Sine,
    envelope: Envelope::Fade,
    release: 0.008,
    cutoff_hertz: 6000.0,
    pitch_drop: 0.0,
    vibrato: 0.0,
    echo: 0.0,
};
const SUSTAINED: Instrument =
    Instrument { envelope: Envelope::Sustain(0.01), release: 0.06, vibrato: 0.16, echo: 1.0, ..BASE };
const PERCUSSIVE: Instrument =
    Instrument { envelope: Envelope::Decay(0.1), release: 0.12, echo: 1.0, ..BASE };

#[rustfmt::skip]
pub static INSTRUMENTS: [Instrument; 20] = [
    BASE,
    Instrument { name: "triangle", wave: Wave::Triangle, ..BASE },
    Instrument { name: "square", wave: Wave::Pulse(0.5), cutoff_hertz: 4000.0, ..BASE },
    Instrument { name: "pulse", wave: Wave::Pulse(0.25), cutoff_hertz: 4000.0, ..BASE },
    Instrument { name: "saw", wave: Wave::Saw, cutoff_hertz: 4000.0, ..BASE },
    Instrument { name: "noise", wave: Wave::Noise, ..BASE },
    Instrument { name: "wind", wave: Wave::Noise, envelope: Envelope::Swell, cutoff_hertz: 2500.0, ..BASE },

    Instrument { name: "lead", wave: Wave::Pulse(0.25), cutoff_hertz: 2800.0, ..SUSTAINED },
    Instrument { name: "reed", wave: Wave::Pulse(0.5), cutoff_hertz: 1500.0, ..SUSTAINED },
    Instrument { name: "brass", wave: Wave::Saw, cutoff_hertz: 2600.0, ..SUSTAINED },
    Instrument { name: "flute", wave: Wave::Triangle, envelope: Envelope::Sustain(0.03), ..SUSTAINED },
    Instrument { name: "pad", wave: Wave::Saw, envelope: Envelope::Sustain(0.3), release: 0.35, cutoff_hertz: 800.0, vibrato: 0.06, ..SUSTAINED },
    Instrument { name: "bass", wave: Wave::Pulse(0.35), envelope: Envelope::Decay(0.35), release: 0.03, cutoff_hertz: 380.0, ..BASE },

    Instrument { name: "bell", wave: Wave::FrequencyModulated(3.5), envelope: Envelope::Decay(0.22), release: 0.3, ..PERCUSSIVE },
    Instrument { name: "keys", wave: Wave::FrequencyModulated(1.0), envelope: Envelope::Decay(0.35), ..PERCUSSIVE },
    Instrument { name: "mallet", wave: Wave::FrequencyModulated(4.0), ..PERCUSSIVE },
    Instrument { name: "pluck", wave: Wave::Saw, release: 0.05, cutoff_hertz: 2200.0, ..PERCUSSIVE },

    Instrument { name: "kick", envelope: Envelope::Decay(0.05), pitch_drop: 26.0, ..BASE },
    Instrument { name: "snare", wave: Wave::Noise, envelope: Envelope::Decay(0.035), ..BASE },
    Instrument { name: "hat", wave: Wave::Noise, envelope: Envelope::Decay(0.01), cutoff_hertz: 12000.0, ..BASE },
];
