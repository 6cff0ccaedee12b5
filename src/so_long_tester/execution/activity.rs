//! Scheduler statistics of a process tree, from /proc. Without /proc, every process appears idle.

use std::time::Duration;

/// Totals over a process and its descendants.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    /// At least one thread is running, or is waiting for a core or for the disk.
    pub is_runnable: bool,
    pub cpu_time: Duration,
    pub resident_bytes: u64,
}

#[cfg(target_os = "linux")]
pub use linux::*;
#[cfg(not(target_os = "linux"))]
pub use portable::*;

#[cfg(target_os = "linux")]
mod linux {
    use super::{Activity, Duration};
    use nix::sys::prctl;
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::waitpid;
    use nix::unistd::Pid;
    use procfs::process::{Process, all_processes};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    pub fn measure_activity(root: Pid) -> Activity {
        let mut activity = Activity::default();
        let mut pending_ids = vec![root.as_raw()];
        while let Some(id) = pending_ids.pop() {
            let Ok(process) = Process::new(id) else { continue };
            let Ok(stat) = process.stat() else { continue };
            let tick_count = stat.utime + stat.stime;
            activity.cpu_time += Duration::from_millis(tick_count * 1000 / procfs::ticks_per_second());
            activity.resident_bytes += stat.rss * procfs::page_size();
            for thread in process.tasks().into_iter().flatten().flatten() {
                activity.is_runnable |= thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
                pending_ids.extend(thread.children().unwrap_or_default().into_iter().map(|id| id as i32));
            }
        }
        activity
    }

    /// The child receives `signal` when the spawning thread exits, even if this process is killed.
    pub fn set_parent_death_signal(command: &mut Command, signal: Signal) {
        // SAFETY: the closure makes one system call, and neither allocates nor locks.
        unsafe { command.pre_exec(move || Ok(prctl::set_pdeathsig(signal)?)) };
    }

    /// Orphaned descendants become children of this process, even if they left their process group.
    pub fn become_subreaper() {
        let _ = prctl::set_child_subreaper(true);
    }

    /// Killing a child can reparent its children to this process, so this repeats until none is left.
    pub fn kill_children() {
        let kill_child = |&id: &Pid| kill(id, Signal::SIGKILL).and_then(|()| waitpid(id, None)).is_ok();
        while list_children().filter(kill_child).count() > 0 {}
    }

    fn list_children() -> impl Iterator<Item = Pid> {
        let stats = all_processes().into_iter().flatten().flatten().filter_map(|process| process.stat().ok());
        stats.filter(|stat| stat.ppid == Pid::this().as_raw()).map(|stat| Pid::from_raw(stat.pid))
    }
}

#[cfg(not(target_os = "linux"))]
mod portable {
    pub fn measure_activity(_root: nix::unistd::Pid) -> super::Activity {
        super::Activity::default()
    }

    pub fn set_parent_death_signal(_command: &mut std::process::Command, _signal: nix::sys::signal::Signal) {}

    pub fn become_subreaper() {}

    pub fn kill_children() {}
}
