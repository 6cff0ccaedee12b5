//! Plays the student's game through its X11 window, and judges it by its pixels and its output.
//!
//! `controls` discovers the keys. Each [`Scenario`] is then played in a new process, and a
//! violation is reported only if a slower attempt reproduces it.

mod controls;
mod model;
mod move_counter;
mod playthrough;
mod scenarios;
mod session;
mod tracker;
mod violation;
mod window_checks;

use super::baseline::Baseline;
use super::example::ExampleWriter;
use super::execution::display::Display;
use super::execution::frame::Frame;
use super::execution::runner::{GameIndicator, Mode, Runner, VALGRIND_TIMEOUT_FACTOR};
use super::execution::valgrind::Finding;
use super::memory::MemoryRun;
use super::report::{Failure, Report, Verdict};
use controls::{Controls, KeySet, discover_controls};
use playthrough::{Observations, Playthrough, UNTRACKED_REASON};
use scenarios::{Check, Scenario};
use session::{Launcher, PressStyle};
use std::collections::BTreeMap;
use std::io;
use std::time::Duration;
use violation::{Stop, Violation};

const MIN_KEY_TIMEOUT: Duration = Duration::from_millis(400);
/// The pause after each move, for each pace. A program may ignore keys while it animates a move.
const MOVE_DELAYS: [Duration; 3] =
    [Duration::from_millis(15), Duration::from_millis(150), Duration::from_millis(400)];
const SLOWEST_PACE: usize = MOVE_DELAYS.len() - 1;
const MAX_ATTEMPTS: usize = 4;
const NO_WINDOW_REASON: &str = "it opened no window for a map of 9 by 7";
const NO_KEYS_REASON: &str = "WASD and the arrows had no visible effect; macOS key codes do not work on X11";

/// Returns the display to play on, or the reason not to play.
pub fn select_display<'a>(runner: &'a Runner, baseline: &Baseline) -> Result<&'a Display, &'static str> {
    match &runner.display {
        None => Err("there is no X11 display, and Xvfb is not installed"),
        Some(_) if baseline.accepts_nothing() => Err("the program accepts no map"),
        Some(_) if runner.policy.indicator != GameIndicator::Window => Err("the program opens no X11 window"),
        Some(display) => Ok(display),
    }
}

/// The result of playing a scenario once.
struct Attempt {
    stop: Option<Stop>,
    frame: Frame,
    sent_keys: Vec<String>,
    observations: Observations,
    findings: Option<Vec<Finding>>,
}

impl Attempt {
    fn violation(&self) -> Option<&Violation> {
        if let Some(Stop::Violation(violation)) = &self.stop { Some(violation) } else { None }
    }

    fn has_same_violation(&self, other: &Self) -> bool {
        self.violation().zip(other.violation()).is_some_and(|(a, b)| a.headline == b.headline)
    }
}

pub struct GameplayTester<'a> {
    launcher: Launcher<'a>,
    writer: &'a ExampleWriter,
    controls: Controls,
    key_set: KeySet,
    /// An index into [`MOVE_DELAYS`].
    pace: usize,
    observations: Observations,
    verdicts: BTreeMap<Check, Verdict>,
    passed_checks: Vec<Check>,
}

impl<'a> GameplayTester<'a> {
    /// Runs every check, and adds the results to `report`. Returns None if no game could be started.
    pub fn run(
        runner: &'a Runner,
        display: &'a Display,
        baseline: &Baseline,
        writer: &'a ExampleWriter,
        report: &mut Report,
    ) -> io::Result<Option<Self>> {
        runner.begin_stage("Playing");
        let key_timeout = (runner.policy.window_timeout * 4).max(MIN_KEY_TIMEOUT);
        let launcher = Launcher {
            runner,
            display,
            file_format: baseline.file_format(),
            mode: Mode::Extended,
            key_timeout,
        };
        let Some(controls) = discover_controls(launcher)? else {
            report.add_verdict("the game", Verdict::NotJudged(NO_WINDOW_REASON.into()));
            return Ok(None);
        };
        let mut tester = Self {
            launcher,
            writer,
            controls,
            key_set: KeySet::WASD,
            pace: 0,
            observations: Observations::default(),
            verdicts: BTreeMap::new(),
            passed_checks: Vec::new(),
        };
        let skip_reason = tester.check_movement()?;
        for check in [Check::Redraw, Check::Escape, Check::CloseButton] {
            tester.run_check(check)?;
        }
        if tester.controls.key_sets.is_empty() && !tester.passed_checks.contains(&Check::Escape) {
            tester.verdicts.remove(&Check::Escape);
        }
        tester.add_results(report, skip_reason);
        Ok(Some(tester))
    }

    /// Returns the reason to give for the checks that it did not run.
    fn check_movement(&mut self) -> io::Result<&'static str> {
        const DEPENDENCY_REASON: &str = "it depends on a check that did not pass";
        if self.controls.key_sets.is_empty() {
            return Ok(NO_KEYS_REASON);
        }
        let mut working_key_set = None;
        for key_set in self.controls.key_sets.clone() {
            self.key_set = key_set;
            if self.run_check(Check::Keys)? {
                working_key_set.get_or_insert(key_set);
            }
        }
        let Some(key_set) = working_key_set else { return Ok(DEPENDENCY_REASON) };
        self.key_set = key_set;
        self.record_count_verdict(Check::MoveCount);
        if self.controls.tracker.is_none() {
            // Without a position, only a win can be observed.
            self.verdicts.remove(&Check::Keys);
            self.run_check(Check::Route)?;
            return Ok(UNTRACKED_REASON);
        }
        if self.run_check(Check::Walls)? {
            self.record_count_verdict(Check::BumpCount);
        }
        if self.run_check(Check::ClosedExit)? {
            self.run_check(Check::Collectible)?;
        }
        self.run_check(Check::Route)?;
        Ok(DEPENDENCY_REASON)
    }

    fn record_count_verdict(&mut self, check: Check) {
        let skip_reason = self.observations.count_skip_reason.clone();
        self.record_verdict(check, skip_reason.map_or(Verdict::Passed, Verdict::NotJudged));
    }

    /// Keeps the first failure, or else the worst verdict.
    fn record_verdict(&mut self, check: Check, verdict: Verdict) {
        match (self.verdicts.get(&check), &verdict) {
            (Some(Verdict::Failed(_)), _) | (Some(_), Verdict::Passed) => {}
            _ => _ = self.verdicts.insert(check, verdict),
        }
    }

    /// Returns whether every scenario of `check` passed.
    fn run_check(&mut self, check: Check) -> io::Result<bool> {
        let can_cross_exit =
            self.observations.can_cross_exit && self.passed_checks.contains(&Check::ClosedExit);
        for scenario in Scenario::list_for(check, can_cross_exit) {
            if !self.run_scenario(&scenario)? {
                return Ok(false);
            }
        }
        self.record_verdict(check, Verdict::Passed);
        self.passed_checks.push(check);
        Ok(true)
    }

    fn run_scenario(&mut self, scenario: &Scenario) -> io::Result<bool> {
        let attempt = self.play_until_reproduced(scenario)?;
        match &attempt.stop {
            None => {
                self.observations = attempt.observations;
                return Ok(true);
            }
            Some(Stop::Inconclusive(reason)) => {
                self.record_verdict(scenario.check, Verdict::NotJudged(reason.clone()))
            }
            _ => {}
        }
        let Some(check) = attempt.violation().map(|violation| violation.check) else { return Ok(false) };
        if !matches!(self.verdicts.get(&check), Some(Verdict::Failed(_))) {
            let verdict = self.describe_failure(scenario, attempt)?;
            self.record_verdict(check, verdict);
        }
        if matches!(check, Check::MoveCount | Check::BumpCount) {
            self.observations.count_skip_reason = Some("the move count is wrong".into());
            return self.run_scenario(scenario);
        }
        Ok(false)
    }

    /// Plays at a slower pace each time, until an attempt passes or two have the same result.
    fn play_until_reproduced(&mut self, scenario: &Scenario) -> io::Result<Attempt> {
        let mut previous = self.play(scenario, self.launcher, self.pace)?;
        if previous.stop.is_none() || previous.violation().is_none() && self.controls.tracker.is_none() {
            return Ok(previous);
        }
        for attempt_index in 1..MAX_ATTEMPTS {
            let pace = (self.pace + attempt_index).min(SLOWEST_PACE);
            let attempt = self.play(scenario, self.launcher, pace)?;
            let is_final = match attempt.violation() {
                _ if attempt.stop.is_none() => {
                    if previous.violation().is_some_and(|violation| violation.may_be_too_fast) {
                        self.pace = pace;
                    }
                    true
                }
                Some(violation) => {
                    attempt.has_same_violation(&previous)
                        && attempt.sent_keys == previous.sent_keys
                        && (pace == SLOWEST_PACE || !violation.may_be_too_fast)
                }
                None => previous.violation().is_none(),
            };
            if is_final {
                return Ok(attempt);
            }
            previous = attempt;
        }
        Ok(Attempt { stop: Some(Stop::Inconclusive("it behaved differently each time".into())), ..previous })
    }

    fn play(&self, scenario: &Scenario, launcher: Launcher, pace: usize) -> io::Result<Attempt> {
        let mut attempt = Attempt {
            stop: Some(Stop::Inconclusive(NO_WINDOW_REASON.into())),
            frame: Frame::default(),
            sent_keys: Vec::new(),
            observations: self.observations.clone(),
            findings: None,
        };
        let key_timeout = launcher.key_timeout + MOVE_DELAYS[pace];
        let Some(mut session) = Launcher { key_timeout, ..launcher }.start_session(&scenario.map)? else {
            return Ok(attempt);
        };
        let result = match scenario.check {
            Check::Redraw => window_checks::verify_redraw(&mut session),
            Check::Escape | Check::CloseButton => window_checks::verify_exit(&mut session, scenario.check)
                .map(|status| {
                    let trigger = if scenario.check == Check::Escape {
                        "the exit status after Esc"
                    } else {
                        "the exit status after closing"
                    };
                    attempt.observations.interpretations.insert(trigger, status.to_string());
                }),
            _ => {
                let input = (&self.controls, self.key_set, MOVE_DELAYS[pace]);
                Playthrough::new(&mut session, scenario, input, &mut attempt.observations).play()
            }
        };
        attempt.stop = match result {
            Err(Stop::Io(error)) => return Err(error),
            result => result.err(),
        };
        if launcher.mode == Mode::Valgrind && session.termination().is_some() {
            attempt.findings = session.instance.collect_findings()?;
        }
        Ok(Attempt { frame: session.frame, sent_keys: session.sent_keys, ..attempt })
    }

    /// Uses the first reduction of `scenario` that has the same violation as `attempt`.
    fn describe_failure(&self, scenario: &Scenario, mut attempt: Attempt) -> io::Result<Verdict> {
        let mut map = scenario.map.clone();
        let pace = if attempt.violation().is_some_and(|violation| violation.may_be_too_fast) {
            SLOWEST_PACE
        } else {
            self.pace
        };
        for reduction in
            scenario.list_reductions(attempt.sent_keys.len(), attempt.observations.can_cross_exit)
        {
            let reduced_attempt = self.play(&reduction, self.launcher, pace)?;
            if reduced_attempt.has_same_violation(&attempt) {
                (map, attempt) = (reduction.map, reduced_attempt);
                break;
            }
        }
        let Some(Stop::Violation(violation)) = attempt.stop else { return Ok(Verdict::Passed) };
        let Violation { check, kind, headline, expected, actual, .. } = violation;
        let (check_kind, check_name) = check.labels();
        let mut example =
            self.writer.write(&self.launcher.create_case(&map), Mode::Quick, check_kind, actual)?;
        example.keys = attempt.sent_keys;
        example.attach_screenshot(&attempt.frame)?;
        Ok(Verdict::Failed(Box::new(Failure::new(kind, &headline, check_name, &expected, example))))
    }

    fn add_results(&mut self, report: &mut Report, skip_reason: &str) {
        for check in Check::ALL {
            let verdict =
                self.verdicts.remove(&check).unwrap_or_else(|| Verdict::NotJudged(skip_reason.into()));
            report.add_verdict(check.labels().1, verdict);
        }
        if !self.controls.key_sets.is_empty() {
            let names: Vec<&str> = self.controls.key_sets.iter().map(|key_set| key_set.name).collect();
            let suffix =
                if self.controls.press_style == PressStyle::Hold { ", polled while held" } else { "" };
            report.add_interpretation("the movement keys", names.join(" and ") + suffix);
        }
        for (question, answer) in &self.observations.interpretations {
            report.add_interpretation(*question, answer);
        }
    }

    /// Repeats each way of ending the game, if it passed without valgrind.
    pub fn run_under_valgrind(&self) -> io::Result<Vec<MemoryRun>> {
        let key_timeout = self.launcher.key_timeout * VALGRIND_TIMEOUT_FACTOR / 2;
        let launcher = Launcher { mode: Mode::Valgrind, key_timeout, ..self.launcher };
        let mut runs = Vec::new();
        for (check, label) in
            [(Check::Route, "a win"), (Check::Escape, "Esc"), (Check::CloseButton, "the close button")]
        {
            let scenario = Scenario::list_for(check, false).swap_remove(0);
            let mut run = MemoryRun {
                label: label.into(),
                case: launcher.create_case(&scenario.map),
                keys: Vec::new(),
                findings: None,
            };
            if self.passed_checks.contains(&check) {
                let attempt = self.play(&scenario, launcher, self.pace.max(1))?;
                (run.keys, run.findings) = (attempt.sent_keys, attempt.findings);
            }
            runs.push(run);
        }
        Ok(runs)
    }
}
