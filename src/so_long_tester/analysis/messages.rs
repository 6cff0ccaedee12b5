//! The text of a failure: its kind, its headline, and the expected and actual results.

use super::symptom::{Symptom, Validation};
use crate::so_long_tester::baseline::Baseline;
use crate::so_long_tester::cases::Case;
use crate::so_long_tester::cases::expectation::Expectation;
use crate::so_long_tester::execution::runner::{CaseResult, Outcome};
use crate::so_long_tester::report::quote_output;

/// The `kind` in JSON, which also names the saved map.
pub fn get_kind(symptom: &Symptom) -> &'static str {
    match symptom {
        Symptom::Accepted(_) => "accepted",
        Symptom::Refused(_) | Symptom::MisreadLargeMap => "refused",
        Symptom::Crashed { .. } | Symptom::XlibAbort => "crash",
        Symptom::Hung(_) | Symptom::NoExit => "hang",
        Symptom::NoError => "no_error",
        Symptom::NoMessage => "no_message",
        Symptom::Nondeterministic | Symptom::Inconsistent(_) | Symptom::InconsistentStatus => "inconsistent",
    }
}

pub fn format_headline(symptom: &Symptom) -> String {
    let headline = match symptom {
        Symptom::Accepted(Validation::Arguments) => "It accepts bad arguments",
        Symptom::Accepted(_) => "It accepts a bad map",
        Symptom::Refused(_) => "It refuses a good map",
        Symptom::Crashed { signal: Some(signal), .. } => return format!("It crashes with {signal}"),
        Symptom::Crashed { signal: None, .. } => "AddressSanitizer stops it",
        Symptom::XlibAbort => "Xlib aborts it",
        Symptom::Hung(_) => "It hangs",
        Symptom::NoError => "It exits without printing Error",
        Symptom::NoMessage => "It prints Error with no message",
        Symptom::NoExit => "It prints Error and does not exit",
        Symptom::Nondeterministic => "It answers the same map in two ways",
        Symptom::Inconsistent(ambiguity) => {
            return format!("It is not consistent about {}", ambiguity.description());
        }
        Symptom::InconsistentStatus => "It is not consistent about its exit status",
        Symptom::MisreadLargeMap => "It blames a large map for a fault that it does not have",
    };
    headline.into()
}

pub fn format_expected(case: &Case, baseline: &Baseline) -> String {
    match &case.expectation {
        Expectation::BadArguments => format!("Error and a message, for {} arguments", case.argument_count),
        Expectation::Invalid { reason, .. } => format!("Error and a message, because {reason}"),
        Expectation::Valid { .. } => match baseline.list_unresolved_ambiguities(case).first() {
            Some(ambiguity) => {
                format!(
                    "the game, or Error and a message; readers disagree about {}",
                    ambiguity.description()
                )
            }
            None => "the game, because the map is good".into(),
        },
    }
}

pub fn format_actual(trial: &CaseResult) -> String {
    let seconds = trial.elapsed.as_secs_f32();
    let outcome = match trial.outcome {
        Outcome::Terminated(termination) => termination.to_string(),
        Outcome::Playing if trial.window.is_some() => {
            format!("still had its window open after {seconds:.1} s")
        }
        Outcome::Playing => format!("was still running after {seconds:.1} s"),
        Outcome::Hung => format!("had neither exited nor begun its game after {seconds:.1} s"),
    };
    let transcript = &trial.transcript;
    let message = transcript.abort_line.as_ref().unwrap_or(&transcript.message);
    let output = match (transcript.has_error() && !message.contains("Error"), message.is_empty()) {
        (true, false) => format!("\"Error\" and {}", quote_output(message)),
        (true, true) => quote_output("Error"),
        (false, _) => quote_output(message),
    };
    format!("it printed {output}, and {outcome}")
}
