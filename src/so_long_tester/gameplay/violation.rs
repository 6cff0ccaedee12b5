//! The ways in which a scenario can end without passing.

use super::scenarios::Check;
use super::session::Session;
use crate::so_long_tester::execution::process::Termination;
use crate::so_long_tester::report::quote_output;
use std::io;

pub enum Stop {
    Violation(Violation),
    /// Holds the reason that the check cannot be judged.
    Inconclusive(String),
    Io(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Violation> for Stop {
    fn from(violation: Violation) -> Self {
        Self::Violation(violation)
    }
}

pub struct Violation {
    pub check: Check,
    /// The `kind` in JSON.
    pub kind: &'static str,
    pub headline: String,
    pub expected: String,
    pub actual: String,
    /// A correct program that ignores keys during an animation would look the same.
    pub may_be_too_fast: bool,
}

impl Violation {
    pub fn new(check: Check, headline: &str, expected: &str, actual: &str) -> Self {
        let (kind, _) = check.labels();
        Self {
            check,
            kind,
            headline: headline.into(),
            expected: expected.into(),
            actual: actual.into(),
            may_be_too_fast: false,
        }
    }
}

pub struct Crash {
    description: String,
}

impl Crash {
    /// `phase` completes the headline, as in `during play`.
    pub fn into_violation(self, check: Check, phase: &str) -> Violation {
        Violation {
            kind: "crash",
            ..Violation::new(check, &format!("It crashes {phase}"), "no crash", &self.description)
        }
    }
}

pub fn find_crash(session: &mut Session) -> Option<Crash> {
    let termination = session.termination()?;
    let description = match (termination, session.instance.process.read_transcript().abort_line) {
        (_, Some(line)) => format!("it printed {}, and {termination}", quote_output(&line)),
        (Termination::Signaled(_), None) => format!("it {termination}"),
        (Termination::Exited(_), None) => return None,
    };
    Some(Crash { description })
}
