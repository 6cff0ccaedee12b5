//! A child process in its own process group, with its output and a clock that excludes machine load.

use super::activity::{self, Activity};
use super::transcript::{OutputParser, Transcript};
use nix::poll::{PollFd, PollFlags, poll};
use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{env, fmt};

const POLL_TIMEOUT_MILLISECONDS: u8 = 2;
const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);
/// The most that one sample adds to the clock. A longer interval means that the tester was delayed.
const MAX_SAMPLE_DURATION: Duration = Duration::from_millis(40);
/// The clock runs at least at wall-clock speed divided by this, even if the process gets no CPU time.
const MAX_CLOCK_SLOWDOWN: u32 = 50;
/// The capacity of a pipe.
const READ_BUFFER_BYTES: usize = 64 << 10;
/// A pseudoterminal returns 4 KiB per read, and buffers up to this many reads.
const MAX_FINAL_READS: usize = 20;
/// A shell reports a command that a signal terminated as this plus the signal number.
const SHELL_SIGNAL_BASE: i32 = 128;
const FAULT_SIGNALS: [Signal; 5] =
    [Signal::SIGSEGV, Signal::SIGABRT, Signal::SIGBUS, Signal::SIGFPE, Signal::SIGILL];

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// While this exists, Ctrl+C makes [`Process::poll`] fail. Dropping it kills every remaining descendant.
pub struct Supervisor(());

impl Supervisor {
    pub fn install() -> io::Result<Self> {
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            signal_hook::flag::register(signal, Arc::clone(&IS_INTERRUPTED))?;
        }
        // Children inherit this limit, so their crashes write no core files.
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;
        activity::become_subreaper();
        Ok(Self(()))
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        activity::kill_children();
    }
}

/// Whether a directory in PATH contains `program`.
pub fn is_installed(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|path| path.join(program).is_file())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Exited(i32),
    Signaled(Signal),
}

impl From<ExitStatus> for Termination {
    fn from(status: ExitStatus) -> Self {
        let Some(code) = status.code() else {
            let signal = status.signal().and_then(|number| Signal::try_from(number).ok());
            return Self::Signaled(signal.unwrap_or(Signal::SIGKILL));
        };
        let signal = FAULT_SIGNALS.into_iter().find(|&signal| code == SHELL_SIGNAL_BASE + signal as i32);
        signal.map_or(Self::Exited(code), Self::Signaled)
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exited(status) => write!(formatter, "exited with status {status}"),
            Self::Signaled(signal) => write!(formatter, "was ended by {signal} (signal {})", signal as i32),
        }
    }
}

/// What standard output is connected to. C buffers a pipe until exit, and a terminal until a newline.
#[derive(Clone, Copy)]
pub enum StdoutKind {
    Pipe,
    Terminal,
}

/// Dropping this kills the whole process group.
pub struct Process {
    child: Child,
    /// Standard output, then standard error.
    streams: [Stream; 2],
    last_sample_time: Instant,
    /// The time that the process has spent computing or sleeping, and not waiting for a core.
    /// Timeouts are measured on this clock, so that machine load causes no failure.
    pub elapsed: Duration,
    pub activity: Activity,
    pub termination: Option<Termination>,
}

impl Process {
    pub fn spawn(mut command: Command, stdout_kind: StdoutKind) -> io::Result<Self> {
        let create_pipe = || io::pipe().map(|(reader, writer)| (reader.into(), OwnedFd::from(writer)));
        let (stdout_reader, stdout_writer) = match stdout_kind {
            StdoutKind::Pipe => create_pipe()?,
            StdoutKind::Terminal => {
                let terminal = nix::pty::openpty(None, None)?;
                // Unlike the originals, the duplicates are closed on exec.
                (terminal.master.try_clone()?, terminal.slave.try_clone()?)
            }
        };
        let (stderr_reader, stderr_writer) = create_pipe()?;
        // Standard input stays open and empty, like an unused terminal.
        command.stdin(Stdio::piped()).stdout(stdout_writer).stderr(stderr_writer).process_group(0);
        activity::set_parent_death_signal(&mut command, Signal::SIGKILL);
        Ok(Self {
            child: command.spawn()?,
            streams: [stdout_reader, stderr_reader].map(Stream::new),
            last_sample_time: Instant::now(),
            elapsed: Duration::ZERO,
            activity: Activity::default(),
            termination: None,
        })
    }

    pub fn group_id(&self) -> Pid {
        Pid::from_raw(self.child.id() as i32)
    }

    pub fn close_stdin(&mut self) {
        self.child.stdin = None;
    }

    /// Reads output for [`SAMPLE_INTERVAL`] or until termination, and updates the public fields.
    /// Fails with [`ErrorKind::Interrupted`] after Ctrl+C.
    pub fn poll(&mut self) -> io::Result<()> {
        let deadline = Instant::now() + SAMPLE_INTERVAL;
        while self.termination.is_none() && Instant::now() < deadline {
            self.read_output(POLL_TIMEOUT_MILLISECONDS);
            self.termination = self.child.try_wait()?.map(Termination::from);
        }
        match self.termination {
            Some(_) => self.drain_output(),
            None => self.sample_activity(),
        }
        if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    /// Returns None if the process is still running after `timeout`.
    pub fn wait_for_exit(&mut self, timeout: Duration) -> io::Result<Option<Termination>> {
        let deadline = self.elapsed + timeout;
        while self.termination.is_none() && self.elapsed < deadline {
            self.poll()?;
        }
        Ok(self.termination)
    }

    pub fn send_signal(&self, signal: Signal) {
        let _ = killpg(self.group_id(), signal);
    }

    /// Stops the process group and its clock until [`Self::resume`].
    pub fn suspend(&mut self) {
        self.send_signal(Signal::SIGSTOP);
        self.drain_output();
    }

    pub fn resume(&mut self) {
        self.send_signal(Signal::SIGCONT);
        self.last_sample_time = Instant::now();
    }

    /// The text of both streams since the previous call.
    pub fn take_recent_output(&mut self) -> String {
        self.streams.iter_mut().map(|stream| stream.parser.take_recent_text()).collect()
    }

    pub fn read_transcript(&mut self) -> Transcript {
        self.drain_output();
        Transcript::new(self.streams[0].parser.clone(), self.streams[1].parser.clone())
    }

    fn sample_activity(&mut self) {
        let activity = activity::measure_activity(self.group_id());
        let interval = std::mem::replace(&mut self.last_sample_time, Instant::now()).elapsed();
        let used_time = if activity.is_runnable {
            activity.cpu_time.saturating_sub(self.activity.cpu_time)
        } else {
            interval
        };
        self.elapsed += used_time.min(MAX_SAMPLE_DURATION).max(interval / MAX_CLOCK_SLOWDOWN);
        self.activity = activity;
    }

    fn drain_output(&mut self) {
        for _ in 0..MAX_FINAL_READS {
            if !self.read_output(0) {
                break;
            }
        }
    }

    /// Reads once from each stream that is ready, and returns whether any was. It never blocks on
    /// a read, because a descendant that outlives the process may keep a stream open.
    fn read_output(&mut self, timeout_milliseconds: u8) -> bool {
        let streams: Vec<&mut Stream> = self.streams.iter_mut().filter(|stream| stream.is_open).collect();
        let mut requests: Vec<_> =
            streams.iter().map(|stream| PollFd::new(stream.reader.as_fd(), PollFlags::POLLIN)).collect();
        let _ = poll(&mut requests, timeout_milliseconds);
        let readiness: Vec<bool> = requests.iter().map(|request| request.any().unwrap_or(false)).collect();
        for (stream, _) in streams.into_iter().zip(&readiness).filter(|&(_, &is_ready)| is_ready) {
            let mut buffer = [0; READ_BUFFER_BYTES];
            let length = stream.reader.read(&mut buffer).unwrap_or(0);
            stream.is_open = length > 0;
            stream.parser.feed(&buffer[..length]);
        }
        readiness.contains(&true)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send_signal(Signal::SIGKILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Stream {
    reader: File,
    is_open: bool,
    parser: OutputParser,
}

impl Stream {
    fn new(reader: OwnedFd) -> Self {
        Self { reader: reader.into(), is_open: true, parser: OutputParser::default() }
    }
}
