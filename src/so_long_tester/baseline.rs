//! The first runs. They find a map, a file format and a working directory that the program accepts,
//! and measure how it behaves with them.

use super::cases::expectation::Ambiguity;
use super::cases::suite::{FileFormat, Suite, create_base_map};
use super::cases::{Case, Topic};
use super::execution::process::Termination;
use super::execution::runner::{CaseResult, GameIndicator, Mode, Outcome, Runner};
use crate::ber::Grid;
use crate::grid::{Point, point};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The second pair is tried only if the program accepts neither of the first.
const BASE_SIZE_PAIRS: [[Point; 2]; 2] = [[point(9, 5), point(5, 9)], [point(15, 9), point(10, 10)]];
/// Timeouts are at least this multiple of the measured durations.
const TIMEOUT_MARGIN: u32 = 3;
/// If no probe opens a window in time, one gets its timeouts multiplied by this.
const SLOW_START_FACTOR: u32 = 5;
/// A game counts as idle if it computes for less than its running time divided by this.
const IDLE_CPU_DIVISOR: u32 = 10;
pub const ERROR_KEYWORDS: [&str; 2] = ["error", "invalid"];
pub const DISPLAY_KEYWORDS: [&str; 7] = ["display", "mlx", "minilibx", "window", "x11", "x server", "glfw"];
/// An executable that can open a window contains one of these.
const DISPLAY_SYMBOLS: [&str; 7] = ["DISPLAY", "Display", "libX11", "libxcb", "mlx", "glfw", "SDL"];
const MAX_SCANNED_PROGRAM_BYTES: u64 = 32 << 20;

/// One run on a base map.
struct Probe {
    map: Grid,
    format: FileFormat,
    trial: CaseResult,
}

pub struct Baseline {
    /// The probes that got furthest: to the game, or else to a missing display, or else all of them.
    probes: Vec<Probe>,
    /// The program exits quietly with status 0 on a good map, as a parser without a game does.
    pub exits_when_accepting: bool,
    /// The program accepted no map, possibly because there is no display.
    pub lacks_display: bool,
    /// The size of the largest map that fits the screen, if the program's window grows with the map.
    pub screen_capacity: Option<Point>,
}

impl Baseline {
    /// Also sets the working directory and the timeout policy of `runner`.
    pub fn measure(runner: &mut Runner) -> io::Result<Self> {
        runner.begin_stage("Starting");
        let mut probes = find_accepted_probes(runner)?;
        if probes.iter().any(|probe| is_playing(&probe.trial)) {
            calibrate_timeouts(runner, &mut probes)?;
        }
        let has_game = probes.iter().any(|probe| is_playing(&probe.trial));
        let exits_when_accepting = !has_game && probes.iter().any(|probe| has_exited_quietly(&probe.trial));
        let mentions = |keywords| probes.iter().any(|probe| probe.trial.transcript.contains_any(keywords));
        let may_lack_display =
            !has_display(runner) && (mentions(&DISPLAY_KEYWORDS) || may_open_window(&runner.program));
        let lacks_display =
            !has_game && !exits_when_accepting && (may_lack_display || mentions(&["display"]));

        let mut baseline =
            Self { probes: Vec::new(), exits_when_accepting, lacks_display, screen_capacity: None };
        let rank_progress = |probe: &Probe| {
            (
                baseline.is_accepted(&probe.trial),
                lacks_display && probe.trial.transcript.contains_any(&DISPLAY_KEYWORDS),
            )
        };
        let best_rank = probes.iter().map(rank_progress).max();
        probes.retain(|probe| Some(rank_progress(probe)) == best_rank);
        baseline.screen_capacity = compute_screen_capacity(runner, &probes);
        baseline.probes = probes;
        baseline.extend_timeouts_for_refusal(runner)?;
        Ok(baseline)
    }

    /// A program may open its window before it validates the map, or take long to refuse one.
    fn extend_timeouts_for_refusal(&self, runner: &mut Runner) -> io::Result<()> {
        let case = &self.probes[0].trial.case;
        // Paths are usually checked last. This wall cuts the exit off from the start.
        let map_text = "111111111/100001001/1P0C010E1/100001001/111111111";
        let trial = runner
            .run_case(&case.with_bytes(self.file_format().encode(map_text).into()), Mode::Confirmation)?;
        for trial in self
            .probes
            .iter()
            .map(|probe| &probe.trial)
            .chain([&trial])
            .filter(|trial| trial.has_terminated())
        {
            let policy = &mut runner.policy;
            let window_duration =
                trial.window.map(|window| trial.elapsed - window.open_time).unwrap_or_default();
            policy.startup_timeout = policy.startup_timeout.max(trial.elapsed * TIMEOUT_MARGIN);
            policy.window_timeout = policy.window_timeout.max(window_duration * TIMEOUT_MARGIN);
        }
        Ok(())
    }

    pub fn is_accepted(&self, trial: &CaseResult) -> bool {
        is_playing(trial) || self.exits_when_accepting && has_exited_quietly(trial)
    }

    pub fn accepts_nothing(&self) -> bool {
        !self.is_accepted(&self.probes[0].trial)
    }

    pub fn accepted_case(&self) -> &Case {
        &self.probes[0].trial.case
    }

    pub fn file_format(&self) -> FileFormat {
        self.probes[0].format
    }

    /// A suite with only the formats and base maps that were accepted in every combination.
    pub fn create_suite(&self, seed: &str) -> Suite {
        let first_map = &self.probes[0].map;
        let formats: Vec<_> =
            self.probes.iter().filter(|probe| probe.map == *first_map).map(|probe| probe.format).collect();
        let probes_by_map = self.probes.chunk_by(|a, b| a.map == b.map);
        let is_accepted_in_each_format = |probes: &&[Probe]| {
            formats.iter().all(|&format| probes.iter().any(|probe| probe.format == format))
        };
        let base_maps =
            probes_by_map.filter(is_accepted_in_each_format).map(|probes| probes[0].map.clone()).collect();
        Suite::new(seed, formats, base_maps)
    }

    /// The ambiguities of `case`, without those that the program is known to allow.
    pub fn list_unresolved_ambiguities(&self, case: &Case) -> Vec<Ambiguity> {
        let is_allowed = |ambiguity: &Ambiguity| {
            self.probes.iter().any(|probe| probe.trial.case.expectation.ambiguities().contains(ambiguity))
        };
        case.expectation.ambiguities().iter().copied().filter(|ambiguity| !is_allowed(ambiguity)).collect()
    }

    /// Whether `trial` shows nothing about its case, because good maps end in the same way.
    pub fn is_inconclusive(&self, trial: &CaseResult) -> bool {
        if !self.accepts_nothing() {
            return false;
        }
        let matches_probe = self.probes.iter().any(|probe| {
            probe.trial.outcome == trial.outcome
                && probe.trial.transcript.message_template() == trial.transcript.message_template()
        });
        match (trial.case.expectation.is_valid(), self.lacks_display) {
            (true, true) => matches_probe || !trial.has_crashed(),
            (true, false) => false,
            (false, _) => matches_probe,
        }
    }
}

fn is_playing(trial: &CaseResult) -> bool {
    trial.outcome == Outcome::Playing && !trial.transcript.has_error()
}

fn has_exited_quietly(trial: &CaseResult) -> bool {
    trial.outcome == Outcome::Terminated(Termination::Exited(0))
        && !trial.transcript.has_error()
        && !trial.transcript.contains_any(&ERROR_KEYWORDS)
}

/// Tries each combination until the program starts its game. Otherwise returns the first in which it
/// exits quietly, or else the first of all.
fn find_accepted_probes(runner: &mut Runner) -> io::Result<Vec<Probe>> {
    let mut attempts = Vec::new();
    for working_directory in list_working_directories(runner) {
        runner.working_directory = working_directory.clone();
        for sizes in BASE_SIZE_PAIRS {
            for line_ending in ["\n", "\r\n"] {
                let probes = run_probes(runner, sizes, line_ending)?;
                if probes.iter().any(|probe| is_playing(&probe.trial)) {
                    return Ok(probes);
                }
                attempts.push((working_directory.clone(), probes));
            }
        }
    }
    let index =
        attempts.iter().position(|(_, probes)| probes.iter().any(|probe| has_exited_quietly(&probe.trial)));
    let (working_directory, probes) = attempts.swap_remove(index.unwrap_or(0));
    runner.working_directory = working_directory;
    Ok(probes)
}

/// A game loads its textures relative to its project, which contains the program or its `bin`.
fn list_working_directories(runner: &Runner) -> Vec<Option<PathBuf>> {
    let initial_directory = runner.working_directory.clone().or_else(|| env::current_dir().ok());
    let ancestors = runner.program.ancestors().skip(1).take(2).filter(|path| path.is_absolute());
    let alternatives =
        ancestors.map(|path| Some(path.to_path_buf())).filter(|path| *path != initial_directory);
    [runner.working_directory.clone()].into_iter().chain(alternatives).collect()
}

fn run_probes(runner: &Runner, sizes: [Point; 2], line_ending: &'static str) -> io::Result<Vec<Probe>> {
    let combine = |size| FileFormat::list_with(line_ending).map(|format| (create_base_map(size), format));
    let inputs: Vec<(Grid, FileFormat)> = sizes.into_iter().flat_map(combine).collect();
    let cases = inputs
        .iter()
        .map(|(map, format)| Case::from_map(Topic::new("a good map"), format.encode(&map.text())));
    let trials = runner.run_all(cases.map(|case| (case, Mode::Extended)))?;
    Ok(inputs.into_iter().zip(trials).map(|((map, format), trial)| Probe { map, format, trial }).collect())
}

/// Chooses the game indicator from the probes that are most like a game. The program may have hung
/// on the other running probes, so those are repeated under the new policy.
fn calibrate_timeouts(runner: &mut Runner, probes: &mut [Probe]) -> io::Result<()> {
    let running_trials = || probes.iter().map(|probe| &probe.trial).filter(|trial| is_playing(trial));
    let mut window = running_trials().filter_map(|trial| trial.window).max_by_key(|window| window.open_time);
    if let Some(trial) = running_trials().next()
        && window.is_none()
        && runner.display.is_some()
        && may_open_window(&runner.program)
    {
        runner.policy.startup_timeout *= SLOW_START_FACTOR;
        window = runner.run_case(&trial.case, Mode::Extended)?.window;
        runner.policy.startup_timeout /= SLOW_START_FACTOR;
    }
    let is_idle = |trial: &CaseResult| trial.cpu_time < trial.elapsed / IDLE_CPU_DIVISOR;
    if let Some(window) = window {
        runner.policy.indicator = GameIndicator::Window;
        runner.policy.startup_timeout += window.open_time * TIMEOUT_MARGIN;
    } else if running_trials().any(is_idle) {
        runner.policy.indicator = GameIndicator::Idle;
    } else {
        return Ok(());
    }
    let is_suspect =
        |trial: &CaseResult| if window.is_some() { trial.window.is_none() } else { !is_idle(trial) };
    let suspects: Vec<_> = probes
        .iter_mut()
        .map(|probe| &mut probe.trial)
        .filter(|trial| is_playing(trial) && is_suspect(trial))
        .collect();
    let repeats = runner.run_all(suspects.iter().map(|trial| (trial.case.clone(), Mode::Extended)))?;
    suspects.into_iter().zip(repeats).for_each(|(trial, repeat)| *trial = repeat);
    Ok(())
}

fn compute_screen_capacity(runner: &Runner, probes: &[Probe]) -> Option<Point> {
    let screen_size = runner.display.as_ref()?.screen_size();
    let (first, last) = (probes.first()?, probes.last()?);
    let window_size = first.trial.window?.size;
    if first.map != last.map && window_size == last.trial.window?.size {
        return None;
    }
    let map_size = first.trial.case.expectation.size();
    let tile_size = (window_size.x / map_size.x).min(window_size.y / map_size.y).max(1);
    Some(point(screen_size.x / tile_size, screen_size.y / tile_size))
}

fn has_display(runner: &Runner) -> bool {
    runner.display.is_some() || cfg!(target_os = "macos") || env::var_os("WAYLAND_DISPLAY").is_some()
}

/// Also true for a script, and for a program that cannot be read.
fn may_open_window(program: &Path) -> bool {
    let mut bytes = Vec::new();
    let _ =
        fs::File::open(program).and_then(|file| file.take(MAX_SCANNED_PROGRAM_BYTES).read_to_end(&mut bytes));
    let text = String::from_utf8_lossy(&bytes);
    !text.starts_with("\x7fELF") || DISPLAY_SYMBOLS.iter().any(|symbol| text.contains(symbol))
}
