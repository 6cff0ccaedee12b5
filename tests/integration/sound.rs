//! Plays every score into memory and measures the samples.

use ebur128::{EbuR128, Mode};
use pocket_arcade::engine::audio::{Effect, MusicTrack, NoteSequence, Sound};
use pocket_arcade::engine::{music_tracks, sounds};

const SAMPLE_RATE: u32 = 22_050;
/// Longer than any tune, so that a recording takes in the loop.
const RECORDING_SECONDS: f32 = 110.0;

fn record(sound: &Sound, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; (seconds * SAMPLE_RATE as f32) as usize];
    samples.chunks_mut(500).for_each(|chunk| sound.fill(chunk, SAMPLE_RATE));
    samples
}

fn record_effect(effect: Effect) -> Vec<f32> {
    let sound = Sound::default();
    sound.play(effect);
    record(&sound, 5.0)
}

fn start_track(track: MusicTrack) -> Sound {
    let sound = Sound::default();
    sound.play_music(track);
    sound
}

fn record_mix(effects_volume: f32, music_volume: f32, are_effects_muted: bool) -> Vec<f32> {
    let sound = Sound::default();
    sound.set_volumes(effects_volume, music_volume);
    sound.set_effects_muted(are_effects_muted);
    sound.play_music(music_tracks::TIMBER);
    sound.play(sounds::ui::GO);
    record(&sound, 5.0)
}

fn get_peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// Returns the EBU R 128 loudness in LUFS: integrated, and of the loudest 100 ms.
fn measure_loudness(samples: &[f32]) -> (f64, f64) {
    let mut meter = EbuR128::new(1, SAMPLE_RATE, Mode::I).unwrap();
    let mut max_level = f64::MIN;
    for chunk in samples.chunks(SAMPLE_RATE as usize / 50) {
        meter.add_frames_f32(chunk).unwrap();
        max_level = max_level.max(meter.loudness_window(100).unwrap());
    }
    (meter.loudness_global().unwrap(), max_level)
}

fn get_max_step(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |jump, pair| jump.max((pair[1] - pair[0]).abs()))
}

#[test]
fn effects_are_within_loudness_range() {
    for &(name, effect) in sounds::ALL {
        let samples = record_effect(effect);
        let (_, max_level) = measure_loudness(&samples);
        println!("{name:24} peak {:.2}, at most {max_level:.1} LUFS", get_peak(&samples));
        assert!((-34.0..-15.0).contains(&max_level), "{name} reaches {max_level:.1} LUFS");
    }
}

#[test]
fn effects_start_and_end_without_click() {
    for &(name, effect) in sounds::ALL {
        let samples = record_effect(effect);
        let end = samples.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!(end + 1 < samples.len(), "{name} outlasts the recording");
        assert!(samples[0].abs() <= 0.01, "{name} starts at {}", samples[0]);
        assert!(get_peak(&samples[end - 4..]) <= 0.01, "{name} ends at {}", samples[end]);
    }
}

#[test]
fn tracks_keep_their_level_across_loop() {
    for &(name, track) in music_tracks::ALL {
        let samples = record(&start_track(track), RECORDING_SECONDS);
        let min_peak = samples
            .as_chunks::<{ SAMPLE_RATE as usize / 200 }>()
            .0
            .iter()
            .skip(1)
            .map(|chunk| get_peak(chunk))
            .fold(1.0, f32::min);
        let (level, _) = measure_loudness(&samples);
        println!("{name:10} peak {:.2}, {level:.1} LUFS, quietest {min_peak:.4}", get_peak(&samples));
        assert!((-29.5..-28.0).contains(&level), "{name} is at {level:.1} LUFS");
        assert!(get_peak(&samples) < 0.5, "{name} leaves no headroom for effects");
        assert!(min_peak > 0.0005, "{name} has 5 ms of silence");
    }
}

#[test]
fn simultaneous_copies_of_effect_play_once() {
    let sound = Sound::default();
    (0..100).for_each(|_| sound.play(sounds::ui::SELECT));
    assert_eq!(record(&sound, 5.0), record_effect(sounds::ui::SELECT));
}

#[test]
fn all_effects_together_do_not_clip() {
    let sound = start_track(music_tracks::GUARDIAN);
    let mut max_level = 0.0f32;
    for _ in 0..60 {
        sounds::ALL.iter().for_each(|&(_, effect)| sound.play(effect));
        max_level = max_level.max(get_peak(&record(&sound, 0.04)));
    }
    assert!((0.5..0.91).contains(&max_level), "the peak is {max_level}");
}

#[test]
fn effect_starts_within_two_milliseconds_of_samples() {
    let sound = Sound::default();
    record(&sound, 0.1);
    sound.play(sounds::ui::SELECT);
    assert!(get_peak(&record(&sound, 0.002)) > 0.001);
}

#[test]
fn twelve_semitones_double_frequency() {
    for (semitones, expected) in [(0, 44), (12, 88)] {
        let sound = Sound::default();
        sound.play_pitched(sounds::ui::COUNT, semitones);
        let cycle_count =
            record(&sound, 0.1).windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(cycle_count.abs_diff(expected) <= 1, "{cycle_count} cycles at {semitones} semitones");
    }
}

#[test]
fn requesting_current_track_does_not_restart_it() {
    let (requested_twice, requested_once) = (start_track(music_tracks::DOT), start_track(music_tracks::DOT));
    assert_eq!(record(&requested_twice, 1.0), record(&requested_once, 1.0));
    requested_twice.play_music(music_tracks::DOT);
    assert_eq!(record(&requested_twice, 1.0), record(&requested_once, 1.0));
}

#[test]
fn pause_suspends_track_without_click() {
    let sound = start_track(music_tracks::DOT);
    let mut samples = record(&sound, 0.1);
    sound.set_paused(true);
    samples.extend(record(&sound, 0.05));
    assert_eq!(get_peak(&record(&sound, 3.0)), 0.0);
    sound.set_paused(false);
    samples.extend(record(&sound, 1.0));
    let uninterrupted = record(&start_track(music_tracks::DOT), 1.15);
    assert!(get_max_step(&samples) <= get_max_step(&uninterrupted));
    let tail = &samples[samples.len() - 500..];
    assert!(
        uninterrupted.windows(tail.len()).any(|window| window == tail),
        "playback did not resume at the paused position"
    );
}

#[test]
fn music_fades_out() {
    let sound = start_track(music_tracks::LAUNCHER);
    record(&sound, 1.0);
    sound.stop_music();
    assert!(get_peak(&record(&sound, 0.1)) > 0.01);
    record(&sound, 0.5);
    assert_eq!(get_peak(&record(&sound, 0.1)), 0.0);
}

#[test]
fn zero_music_volume_silences_only_music() {
    assert_eq!(record_mix(1.0, 0.0, false), record_effect(sounds::ui::GO));
}

#[test]
fn volumes_are_clamped() {
    assert_eq!(record_mix(7.0, -1.0, false), record_effect(sounds::ui::GO));
}

#[test]
fn zero_effects_volume_silences_only_effects() {
    assert_eq!(record_mix(0.0, 1.0, false), record(&start_track(music_tracks::TIMBER), 5.0));
}

#[test]
fn muting_silences_only_effects() {
    assert_eq!(record_mix(1.0, 1.0, true), record(&start_track(music_tracks::TIMBER), 5.0));
}

/// Returns each note's start in milliseconds, and its pitch.
fn list_notes(sequence: &NoteSequence) -> Vec<(u32, i32)> {
    sequence.notes.iter().map(|note| ((note.start * 1000.0).round() as u32, note.pitch as i32)).collect()
}

const TRACK_HEADER: &str = "tempo 60\nbar 4\nvolume 50\norder a\n= a\n";

#[test]
fn parts_of_effect_are_interleaved() {
    let text = "sine 50 c4:100 - f#4+bb4 x # comment\r\nkick 50 -:50 a1>a0";
    let expected = [(0, 60), (50, 33), (200, 66), (200, 70), (300, 66), (300, 70)];
    assert_eq!(list_notes(&NoteSequence::parse_effect(text, 0).unwrap()), expected);
}

#[test]
fn slide_is_parsed_in_semitones() {
    assert_eq!(NoteSequence::parse_effect("kick 50 a1>a0:50", 0).unwrap().notes[0].slide, -12.0);
}

#[test]
fn short_part_repeats_over_each_chord() {
    let sequence =
        NoteSequence::parse_track(&format!("{TRACK_HEADER}chords c3 a2m\nbass 50 3:2 5,")).unwrap();
    assert_eq!(list_notes(&sequence), [(0, 52), (500, 43), (1000, 48), (1500, 40)]);
    assert_eq!(sequence.length, 2.0);
}

#[test]
fn parse_error_is_invalid_token() {
    for (text, expected) in [("kazoo 50 c4:10", "kazoo"), ("sine 50 c4:10 h4", "h4"), ("sine 50 c4", "c4")] {
        assert_eq!(NoteSequence::parse_effect(text, 0).err(), Some(expected));
    }
}

#[test]
fn incomplete_bar_error_is_its_last_note() {
    let text = format!("{TRACK_HEADER}chords c3 c3\nbass 50 c3:2 d3:1 | e3:5");
    assert_eq!(NoteSequence::parse_track(&text).err(), Some("d3"));
}

#[test]
fn tracks_last_45_to_105_seconds() {
    for (name, track) in music_tracks::ALL {
        let length =
            NoteSequence::parse_track(track.score).unwrap_or_else(|token| panic!("{name}: {token}")).length;
        assert!((45.0..105.0).contains(&length), "{name} lasts {length} s");
    }
}
