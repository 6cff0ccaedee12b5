//! Parses the score of an effect or a music track into notes. An error is the invalid token.

use super::instrument::{INSTRUMENTS, Instrument};

const STEPS_PER_BEAT: f32 = 4.0;
/// A dotted eighth, which falls between the beats.
const ECHO_STEPS: f32 = 3.0;

/// Times are in seconds, and pitches in semitones with middle C at 60.
#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub start: f32,
    pub length: f32,
    pub pitch: f32,
    pub slide: f32,
    pub volume: f32,
}

#[derive(Default)]
pub struct NoteSequence {
    /// In order of their starts.
    pub notes: Vec<Note>,
    pub length: f32,
    /// Seconds from a note to its echo, or zero for none.
    pub echo: f32,
}

/// The timing, transposition and chords with which a part is parsed.
#[derive(Default)]
struct ParseContext {
    seconds_per_step: f32,
    steps_per_bar: u32,
    transpose: i32,
    /// One for each bar.
    chords: Vec<Chord>,
}

struct Chord {
    root: i32,
    third: i32,
}

/// Each `= name` of a file, with the text under it.
fn split_sections(file: &str) -> impl Iterator<Item = (&str, &str)> {
    // A tune opens with its tempo and the like, which are no section.
    let named = file.split("\n= ").skip(1);
    named.filter_map(|text| text.split_once('\n')).map(|(name, text)| (name.trim(), text))
}

impl NoteSequence {
    pub fn parse_effect(text: &str, transpose: i32) -> Result<Self, &str> {
        let context = ParseContext { seconds_per_step: 0.001, transpose, ..ParseContext::default() };
        let mut sequence = Self::default();
        for line in split_parts(text) {
            sequence.add_part(&line, &context, 0)?;
        }
        Ok(sequence)
    }

    pub fn parse_track(text: &str) -> Result<Self, &str> {
        let seconds_per_step =
            60.0 / STEPS_PER_BEAT / parse_number(get_header_field(text, "tempo")?[0])? as f32;
        let steps_per_bar = parse_number(get_header_field(text, "bar")?[0])?;
        let mut sequence = Self { echo: ECHO_STEPS * seconds_per_step, ..Self::default() };
        let mut start = 0;
        for names in get_header_field(text, "order")? {
            // `verse+drums` plays two sections together, over the chords of the first.
            let mut context = ParseContext { seconds_per_step, steps_per_bar, ..ParseContext::default() };
            for name in names.split('+') {
                let (_, section) = split_sections(text).find(|section| section.0 == name).ok_or(name)?;
                for line in split_parts(section) {
                    if line[0] == "chords" {
                        context.chords =
                            line[1..].iter().map(|token| parse_chord(token)).collect::<Result<_, _>>()?;
                    } else {
                        sequence.add_part(&line, &context, start)?;
                    }
                }
            }
            start += context.chords.len() as u32 * steps_per_bar;
        }
        sequence.length = start as f32 * seconds_per_step;
        let volume = parse_number(get_header_field(text, "volume")?[0])? as f32 / 100.0;
        sequence.notes.iter_mut().for_each(|note| note.volume *= volume);
        Ok(sequence)
    }

    /// Adds `INSTRUMENT VOLUME NOTE...` from step `start`, repeated until the chords run out.
    fn add_part<'a>(&mut self, line: &[&'a str], context: &ParseContext, start: u32) -> Result<(), &'a str> {
        let [name, volume, tokens @ ..] = line else { return Err(line[0]) };
        let instrument = INSTRUMENTS.iter().find(|instrument| instrument.name == *name).ok_or(*name)?;
        let volume = parse_number(volume)? as f32 / 100.0;
        let end = context.chords.len() as u32 * context.steps_per_bar;
        let mut step = 0u32;
        let mut steps = 0;
        let mut last = "";
        loop {
            for &token in tokens {
                if token == "|" {
                    step.is_multiple_of(context.steps_per_bar).then_some(()).ok_or(last)?;
                    continue;
                }
                let (sound, length) = token.split_once(':').unwrap_or((token, ""));
                steps = if length.is_empty() { steps } else { parse_number(length)? };
                if steps == 0 {
                    return Err(token);
                }
                if sound != "-" {
                    last = if sound == "x" { last } else { sound };
                    let chord = context.chords.get((step / context.steps_per_bar.max(1)) as usize);
                    for tone in last.split('+') {
                        let (from, to) = tone.split_once('>').unwrap_or((tone, tone));
                        let from = parse_pitch(from, chord).ok_or(token)?;
                        let to = parse_pitch(to, chord).ok_or(token)?;
                        self.insert(Note {
                            instrument,
                            start: (start + step) as f32 * context.seconds_per_step,
                            length: steps as f32 * context.seconds_per_step,
                            pitch: (from + context.transpose) as f32,
                            slide: (to - from) as f32,
                            volume,
                        });
                    }
                }
                step += steps;
            }
            if step == 0 || (end > 0 && step > end) {
                return Err(name);
            } else if step >= end {
                return Ok(());
            }
        }
    }

    fn insert(&mut self, note: Note) {
        self.notes.insert(self.notes.partition_point(|other| other.start <= note.start), note);
    }
}

/// Returns the tokens of each line, without comments. A line that starts with `|` continues the previous one.
fn split_parts(text: &str) -> Vec<Vec<&str>> {
    let mut parts: Vec<Vec<&str>> = Vec::new();
    for line in text.lines() {
        let tokens: Vec<_> =
            line.split_ascii_whitespace().take_while(|token| !token.starts_with('#')).collect();
        match (tokens.first(), parts.last_mut()) {
            (None, _) => {}
            (Some(&"|"), Some(above)) => above.extend(tokens),
            _ => parts.push(tokens),
        }
    }
    parts
}

/// Returns the tokens after `name` in a track's header.
fn get_header_field<'a>(text: &'a str, name: &'a str) -> Result<Vec<&'a str>, &'a str> {
    let header = text.split("\n= ").next().unwrap_or(text);
    let line = split_parts(header).into_iter().find(|line| line[0] == name && line.len() > 1).ok_or(name)?;
    Ok(line[1..].to_vec())
}

fn parse_number(token: &str) -> Result<u32, &str> {
    token.parse().map_err(|_| token)
}

/// `a2` is major and `a2m` minor.
fn parse_chord(token: &str) -> Result<Chord, &str> {
    let (root, third) = token.strip_suffix('m').map_or((token, 4), |root| (root, 3));
    Ok(Chord { root: parse_pitch(root, None).ok_or(token)?, third })
}

/// A note such as `f#4`, or a degree of the bar's chord such as `5,`.
fn parse_pitch(token: &str, chord: Option<&Chord>) -> Option<i32> {
    let (&first, modifiers) = token.as_bytes().split_first()?;
    let mut pitch = match first {
        b'a'..=b'g' if modifiers.last()?.is_ascii_digit() => {
            [9, 11, 0, 2, 4, 5, 7][usize::from(first - b'a')]
        }
        b'1' => chord?.root,
        b'3' => chord?.root + chord?.third,
        b'5' => chord?.root + 7,
        _ => return None,
    };
    for modifier in modifiers {
        pitch += match modifier {
            b'#' => 1,
            b'b' => -1,
            b'\'' => 12,
            b',' => -12,
            b'0'..=b'9' => 12 * (i32::from(modifier - b'0') + 1),
            _ => return None,
        };
    }
    Some(pitch)
}
