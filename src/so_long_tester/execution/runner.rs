//! Runs the program on many cases in parallel, each with its own temporary directory.

use super::display::{Display, Window};
use super::process::{Process, StdoutKind, Termination};
use super::transcript::Transcript;
use super::valgrind::{self, Finding};
use crate::grid::Point;
use crate::so_long_tester::cases::{Case, Content};
use indicatif::{ProgressBar, ProgressStyle};
use nix::sys::signal::Signal;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

/// A run mostly sleeps, so several share a core.
const JOBS_PER_CORE: usize = 4;
const MAX_DEFAULT_JOBS: usize = 12;
/// A program that exceeds this is killed before it exhausts the memory.
const MAX_RESIDENT_BYTES: u64 = 1 << 30;
const EXTENDED_TIMEOUT_FACTOR: u32 = 5;
pub const VALGRIND_TIMEOUT_FACTOR: u32 = 20;
/// Added to the timeouts under valgrind, for its own startup and for its leak check.
const VALGRIND_OVERHEAD: Duration = Duration::from_secs(4);
const VALGRIND_LOG_NAME: &str = "valgrind.xml";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Quick,
    /// With longer timeouts, for a probe or a large map.
    Extended,
    /// As `Extended`, and a program that opens a window is watched for the whole startup timeout.
    Confirmation,
    Valgrind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Terminated(Termination),
    /// Still running, in the state that it has with a game on the screen.
    Playing,
    /// Still running, and not in that state.
    Hung,
}

/// How a running game is told from a hang.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameIndicator {
    Window,
    /// The program has no X11 window, and uses almost no CPU time.
    Idle,
    Unknown,
}

/// Both durations are measured on [`Process::elapsed`].
#[derive(Clone, Copy)]
pub struct TimeoutPolicy {
    /// The limit for a program to exit or to open a window.
    pub startup_timeout: Duration,
    /// How long a program must keep running after it opens a window.
    pub window_timeout: Duration,
    pub indicator: GameIndicator,
}

impl TimeoutPolicy {
    pub fn compute_scale(self, mode: Mode) -> Self {
        let (factor, overhead) = match mode {
            Mode::Quick => (1, Duration::ZERO),
            Mode::Extended | Mode::Confirmation => (EXTENDED_TIMEOUT_FACTOR, Duration::ZERO),
            Mode::Valgrind => (VALGRIND_TIMEOUT_FACTOR, VALGRIND_OVERHEAD),
        };
        let min_window_timeout =
            if mode == Mode::Confirmation { self.startup_timeout } else { Duration::ZERO };
        Self {
            startup_timeout: self.startup_timeout * factor + overhead,
            window_timeout: self.window_timeout.max(min_window_timeout) * factor,
            ..self
        }
    }

    /// Returns None while it is too early to classify `process`.
    fn classify(&self, process: &Process, window: Option<WindowInfo>) -> Option<Outcome> {
        if let Some(termination) = process.termination {
            return Some(Outcome::Terminated(termination));
        }
        if process.activity.resident_bytes > MAX_RESIDENT_BYTES {
            return Some(Outcome::Hung);
        }
        if let Some(window) = window {
            return (process.elapsed >= window.open_time + self.window_timeout).then_some(Outcome::Playing);
        }
        let is_hung = match self.indicator {
            GameIndicator::Window => true,
            GameIndicator::Idle => process.activity.cpu_time > process.elapsed / 4,
            GameIndicator::Unknown => false,
        };
        (process.elapsed >= self.startup_timeout).then_some(if is_hung {
            Outcome::Hung
        } else {
            Outcome::Playing
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct WindowInfo {
    /// [`Process::elapsed`] when the window was first seen.
    pub open_time: Duration,
    pub size: Point,
}

/// A case, and what the program did with it.
#[derive(Clone)]
pub struct CaseResult {
    pub case: Case,
    pub mode: Mode,
    pub outcome: Outcome,
    pub transcript: Transcript,
    pub elapsed: Duration,
    pub cpu_time: Duration,
    pub window: Option<WindowInfo>,
    /// None unless valgrind ran and completed its report.
    pub findings: Option<Vec<Finding>>,
}

impl CaseResult {
    pub fn has_terminated(&self) -> bool {
        matches!(self.outcome, Outcome::Terminated(_))
    }

    pub fn has_crashed(&self) -> bool {
        matches!(self.outcome, Outcome::Terminated(Termination::Signaled(_)))
            || self.transcript.abort_line.is_some()
    }
}

/// The program, started on one case.
pub struct Instance {
    pub process: Process,
    directory: TempDir,
}

impl Instance {
    /// Terminates the program with SIGTERM, since valgrind reports nothing after SIGKILL.
    pub fn collect_findings(&mut self) -> io::Result<Option<Vec<Finding>>> {
        if self.process.termination.is_none() {
            self.process.send_signal(Signal::SIGTERM);
            self.process.wait_for_exit(VALGRIND_OVERHEAD + self.process.elapsed)?;
        }
        Ok(valgrind::read_findings(&self.directory.path().join(VALGRIND_LOG_NAME)))
    }
}

pub struct Runner {
    /// An absolute path, or a name to look up in PATH.
    pub program: PathBuf,
    /// None is the current directory.
    pub working_directory: Option<PathBuf>,
    pub policy: TimeoutPolicy,
    pub job_count: usize,
    pub display: Option<Display>,
    progress_bar: ProgressBar,
}

impl Runner {
    pub fn new(program: &Path, timeout: Duration, job_count: Option<usize>) -> io::Result<Self> {
        let is_in_path = !program.exists() && program.components().count() == 1;
        let core_count = thread::available_parallelism().map_or(1, usize::from);
        let style =
            ProgressStyle::with_template("{msg:12} {wide_bar} {pos}/{len}").map_err(io::Error::other)?;
        Ok(Self {
            program: if is_in_path { program.into() } else { std::path::absolute(program)? },
            working_directory: None,
            policy: TimeoutPolicy {
                startup_timeout: timeout,
                window_timeout: timeout / 4,
                indicator: GameIndicator::Unknown,
            },
            job_count: job_count.unwrap_or((core_count * JOBS_PER_CORE).min(MAX_DEFAULT_JOBS)),
            display: Display::open(),
            progress_bar: ProgressBar::new(0).with_style(style),
        })
    }

    /// Labels the progress bar with `stage`, and resets its count.
    pub fn begin_stage(&self, stage: &'static str) {
        self.progress_bar.set_message(stage);
        self.progress_bar.set_position(0);
        self.progress_bar.set_length(0);
    }

    pub fn start_instance(&self, case: &Case, mode: Mode, stdout_kind: StdoutKind) -> io::Result<Instance> {
        // The default prefix has a dot, which would break a program that searches for the first one.
        let directory = tempfile::Builder::new().prefix("arcade-").tempdir()?;
        let is_missing = case.content == Content::Missing;
        let path = if is_missing { PathBuf::from(&case.name) } else { directory.path().join(&case.name) };
        case.write(&path)?;
        let mut command = match mode {
            Mode::Valgrind => {
                valgrind::create_command(&self.program, &directory.path().join(VALGRIND_LOG_NAME))
            }
            _ => Command::new(&self.program),
        };
        command.args(vec![path; case.argument_count]);
        if let Some(working_directory) = &self.working_directory {
            command.current_dir(working_directory);
        }
        if let Some(display) = &self.display {
            display.set_environment(&mut command);
        }
        let process = Process::spawn(command, stdout_kind)?;
        self.progress_bar
            .set_length(self.progress_bar.length().unwrap_or(0).max(self.progress_bar.position() + 1));
        self.progress_bar.inc(1);
        Ok(Instance { process, directory })
    }

    pub fn find_window(&self, process: &Process) -> Option<Window> {
        self.display.as_ref()?.find_window(process.group_id())
    }

    /// Returns the trials in the order of `cases`.
    pub fn run_all(&self, cases: impl IntoIterator<Item = (Case, Mode)>) -> io::Result<Vec<CaseResult>> {
        let cases: Vec<_> = cases.into_iter().collect();
        self.progress_bar.inc_length(cases.len() as u64);
        let next_index = AtomicUsize::new(0);
        let run_worker = || -> io::Result<Vec<(usize, CaseResult)>> {
            let mut trials = Vec::new();
            loop {
                let index = next_index.fetch_add(1, Ordering::Relaxed);
                let Some((case, mode)) = cases.get(index) else { return Ok(trials) };
                trials.push((index, self.run_case(case, *mode)?));
            }
        };
        let mut trials = Vec::new();
        thread::scope(|scope| -> io::Result<()> {
            let workers: Vec<_> =
                (0..self.job_count.min(cases.len())).map(|_| scope.spawn(run_worker)).collect();
            for worker in workers {
                trials.extend(worker.join().map_err(|_| io::Error::other("a worker thread panicked"))??);
            }
            Ok(())
        })?;
        trials.sort_by_key(|&(index, _)| index);
        Ok(trials.into_iter().map(|(_, trial)| trial).collect())
    }

    pub fn run_case(&self, case: &Case, mode: Mode) -> io::Result<CaseResult> {
        let policy = self.policy.compute_scale(mode);
        let mut instance = self.start_instance(case, mode, StdoutKind::Pipe)?;
        let process = &mut instance.process;
        let mut window = None;
        let outcome = loop {
            process.poll()?;
            if window.is_none() && process.termination.is_none() {
                let size = self.find_window(process).and_then(|id| self.display.as_ref()?.query_size(id));
                window = size.map(|size| WindowInfo { open_time: process.elapsed, size });
            }
            if let Some(outcome) = policy.classify(process, window) {
                break outcome;
            }
        };
        let mut transcript = process.read_transcript();
        // Messages are compared and displayed, so they must not contain the temporary directory.
        transcript.message =
            transcript.message.replace(&format!("{}/", instance.directory.path().display()), "");
        Ok(CaseResult {
            case: case.clone(),
            mode,
            outcome,
            transcript,
            elapsed: process.elapsed,
            cpu_time: process.activity.cpu_time,
            window,
            findings: if mode == Mode::Valgrind { instance.collect_findings()? } else { None },
        })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.progress_bar.finish_and_clear();
    }
}
