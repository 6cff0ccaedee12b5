//! Builds, runs, plays and judges a student's so_long. docs/testing-so-long.md is the manual.

mod analysis;
mod baseline;
mod cases;
mod example;
mod execution;
mod gameplay;
mod memory;
mod project;
pub mod report;

pub use cases::Case;

use baseline::Baseline;
use example::ExampleWriter;
use execution::process::{Supervisor, is_installed};
use execution::runner::{GameIndicator, Runner};
use gameplay::GameplayTester;
use report::Report;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Options {
    /// A compiled program, or a directory with a Makefile.
    pub target: PathBuf,
    /// If empty, the built-in cases are run.
    pub user_cases: Vec<Case>,
    pub seed: String,
    /// How long a program must keep running to count as having accepted a map.
    pub timeout: Duration,
    pub job_count: Option<usize>,
    pub should_play: bool,
    pub should_check_memory: bool,
    pub output_directory: PathBuf,
}

/// Fails with [`io::ErrorKind::Interrupted`] after Ctrl+C.
pub fn run_tests(options: &Options) -> io::Result<Report> {
    let _supervisor = Supervisor::install()?;
    let mut report = Report::default();
    if !options.target.is_dir() {
        let mut runner = Runner::new(&options.target, options.timeout, options.job_count)?;
        let baseline = Baseline::measure(&mut runner)?;
        let working_directory = runner.working_directory.clone();
        if let Some(directory) = working_directory.as_deref().map(Path::display) {
            report.add_note(format!(
                "the program was started in {directory}, because it accepts maps only there."
            ));
        }
        let works_as_typed = working_directory.is_none() && options.target.to_string_lossy().contains('/');
        let program = if works_as_typed { &options.target } else { &runner.program }.clone();
        let writer =
            ExampleWriter { output_directory: options.output_directory.clone(), program, working_directory };
        test_program(&runner, &baseline, &writer, options, &mut report)?;
    } else if let Some(build) = project::check_project(&options.target, &mut report)? {
        let mut runner = Runner::new(&build.root.join(&build.program), options.timeout, options.job_count)?;
        runner.working_directory = Some(build.root.clone());
        let baseline = Baseline::measure(&mut runner)?;
        let writer = ExampleWriter {
            output_directory: options.output_directory.clone(),
            program: build.program.clone(),
            working_directory: Some(options.target.clone()),
        };
        test_program(&runner, &baseline, &writer, options, &mut report)?;
    }
    Ok(report)
}

fn test_program(
    runner: &Runner,
    baseline: &Baseline,
    writer: &ExampleWriter,
    options: &Options,
    report: &mut Report,
) -> io::Result<()> {
    runner.begin_stage("Testing");
    let mut trials = if options.user_cases.is_empty() {
        analysis::run_built_in_cases(runner, baseline, &options.seed)?
    } else {
        analysis::run_cases(runner, options.user_cases.clone())?
    };
    analysis::analyze_trials(&mut trials, runner, baseline, writer, report)?;
    if baseline.lacks_display {
        report.add_note("the program could not open a window. To judge every case, install Xvfb.");
    }
    if baseline.exits_when_accepting {
        report.add_note("the program exits with 0 on a good map, which was taken as accepting it.");
    }
    let display =
        if options.should_play { gameplay::select_display(runner, baseline) } else { Err("of --no-play") };
    let gameplay_tester = match display {
        Ok(display) => GameplayTester::run(runner, display, baseline, writer, report)?,
        Err(reason) => {
            report.add_note(format!("the game was not played, because {reason}."));
            None
        }
    };
    if runner.policy.indicator == GameIndicator::Window
        && runner.display.as_ref().is_some_and(|display| !display.is_private())
    {
        report.add_note("the windows opened on your display. Install Xvfb to keep them off it.");
    }
    if options.should_check_memory && !is_installed("valgrind") {
        report.add_note("valgrind is not installed, so leaks were not looked for.");
    } else if options.should_check_memory {
        runner.begin_stage("Valgrind");
        let mut runs = memory::run_loading_cases(&trials, runner, baseline)?;
        if let Some(tester) = gameplay_tester {
            runs.extend(tester.run_under_valgrind()?);
        }
        memory::report_runs(&runs, writer, report)?;
    }
    Ok(())
}
