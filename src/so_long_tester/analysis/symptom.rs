//! Classifies what is wrong with one trial.

use crate::ber::ProblemKind;
use crate::so_long_tester::baseline::{Baseline, ERROR_KEYWORDS};
use crate::so_long_tester::cases::expectation::{Ambiguity, Expectation, fits_within};
use crate::so_long_tester::execution::process::Termination;
use crate::so_long_tester::execution::runner::{CaseResult, Outcome};
use crate::so_long_tester::execution::transcript::XLIB_ABORT_PREFIX;
use nix::sys::signal::Signal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    Accepted(Validation),
    /// Holds the template of the program's message, which may be empty.
    Refused(String),
    /// `signal` is None if a sanitizer caught the fault.
    Crashed {
        signal: Option<Signal>,
        stage: Stage,
    },
    XlibAbort,
    Hung(Stage),
    NoError,
    NoMessage,
    NoExit,
    /// Two runs of the same case had different results.
    Nondeterministic,
    Inconsistent(Ambiguity),
    InconsistentStatus,
    /// A large valid map was refused for a defect that it does not have.
    MisreadLargeMap,
}

/// The validation that should make a program refuse a bad case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Validation {
    Arguments,
    Name,
    File,
    BlankLines,
    Characters,
    Shape,
    Walls,
    Pieces,
    Paths,
}

impl Validation {
    fn from_expectation(expectation: &Expectation) -> Option<Self> {
        let kind = match expectation {
            Expectation::Valid { .. } => return None,
            Expectation::BadArguments => return Some(Self::Arguments),
            Expectation::Invalid { kinds, .. } => kinds[0],
        };
        Some(match kind {
            ProblemKind::Extension => Self::Name,
            ProblemKind::Unreadable | ProblemKind::TooLarge | ProblemKind::Empty => Self::File,
            ProblemKind::BlankLine => Self::BlankLines,
            ProblemKind::BadCharacter => Self::Characters,
            ProblemKind::NotRectangular => Self::Shape,
            ProblemKind::OpenWall => Self::Walls,
            ProblemKind::NoPlayer
            | ProblemKind::SeveralPlayers
            | ProblemKind::NoExit
            | ProblemKind::SeveralExits
            | ProblemKind::NoCollectible => Self::Pieces,
            ProblemKind::CollectibleUnreachable | ProblemKind::ExitUnreachable => Self::Paths,
        })
    }
}

/// Approximately where a program was when it crashed or hung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Arguments,
    Loading,
    AfterError,
}

impl Stage {
    fn from_trial(trial: &CaseResult) -> Self {
        if trial.transcript.has_error() {
            Self::AfterError
        } else if trial.case.expectation == Expectation::BadArguments {
            Self::Arguments
        } else {
            Self::Loading
        }
    }
}

/// Returns None if `trial` passed or is inconclusive.
pub fn classify_failure(trial: &CaseResult, baseline: &Baseline) -> Option<Symptom> {
    if baseline.is_inconclusive(trial) {
        return None;
    }
    let stage = Stage::from_trial(trial);
    let may_be_loading =
        trial.outcome == Outcome::Hung || trial.window.is_none() && trial.cpu_time > trial.elapsed / 2;
    match trial.outcome {
        Outcome::Terminated(Termination::Signaled(signal)) => {
            Some(Symptom::Crashed { signal: Some(signal), stage })
        }
        _ if let Some(line) = &trial.transcript.abort_line => Some(if line.contains(XLIB_ABORT_PREFIX) {
            Symptom::XlibAbort
        } else {
            Symptom::Crashed { signal: None, stage }
        }),
        Outcome::Terminated(Termination::Exited(status)) if !baseline.is_accepted(trial) => {
            diagnose_refusal(trial, status, baseline)
        }
        _ if trial.case.is_slow() && may_be_loading => None,
        _ if trial.transcript.has_error() => Some(Symptom::NoExit),
        Outcome::Hung => Some(Symptom::Hung(stage)),
        _ => Validation::from_expectation(&trial.case.expectation).map(Symptom::Accepted),
    }
}

fn diagnose_refusal(trial: &CaseResult, status: i32, baseline: &Baseline) -> Option<Symptom> {
    let CaseResult { case, transcript, .. } = trial;
    let ambiguities = baseline.list_unresolved_ambiguities(case);
    if case.expectation.is_valid() && ambiguities.is_empty() && !exceeds_screen(trial, baseline) {
        return Some(Symptom::Refused(transcript.message_template()));
    }
    if transcript.has_error() {
        return transcript.message.is_empty().then_some(Symptom::NoMessage);
    }
    let has_enemy = ambiguities.iter().any(|ambiguity| matches!(ambiguity, Ambiguity::ExtraLetter(_)));
    let may_have_lost_game = has_enemy && status == 0 && !transcript.contains_any(&ERROR_KEYWORDS);
    (!may_have_lost_game).then_some(Symptom::NoError)
}

/// On a small screen, even an ordinary map may not fit.
pub fn exceeds_screen(trial: &CaseResult, baseline: &Baseline) -> bool {
    baseline.screen_capacity.is_some_and(|capacity| !fits_within(trial.case.expectation.size(), capacity))
}
