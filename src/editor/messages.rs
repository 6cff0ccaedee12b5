//! The text for problems, read options and par.

use super::source::Normalization;
use super::validation::Par;
use crate::ber::{Problem, ReadOptions};
use crate::games::maze::solver::SolveFailure;

/// Formats `problem.message` as a sentence.
pub fn describe_problem(problem: &Problem) -> String {
    let mut sentence = format!("{}.", problem.message);
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// `options` are those under which an invalid map is valid.
pub fn describe_suggested_fix(options: &ReadOptions) -> String {
    let letters: Vec<String> = options.enemies.chars().map(String::from).collect();
    let letters = letters.join(", ");
    if letters.is_empty() {
        "It is valid with an open exit.".into()
    } else if options.open_exit {
        format!("It is valid with {letters} as sharks and an open exit.")
    } else {
        format!("It is valid with {letters} as sharks.")
    }
}

pub fn describe_par(par: Option<Par>, shoal: bool) -> String {
    let name = if shoal { "Shoal par" } else { "Par" };
    match par {
        None => "Finding par…".into(),
        Some(Par::Proved(moves)) => format!("{name} {moves}, proved shortest."),
        Some(Par::Found(moves)) => format!("{name} {moves}, the shortest found."),
        Some(Par::Missing(SolveFailure::Unwinnable)) if shoal => "It cannot be won as a shoal.".into(),
        Some(Par::Missing(SolveFailure::Unwinnable)) => "It cannot be won.".into(),
        Some(Par::Missing(SolveFailure::LimitExceeded)) => "It is too large a search to find par.".into(),
    }
}

pub fn describe_normalizations(normalizations: &[Normalization]) -> String {
    let changes = normalizations.iter().map(|normalization| match normalization {
        Normalization::BlankLines => "dropped blank lines",
        Normalization::Spaces => "trimmed spaces",
        Normalization::LineEndings => "evened out line ends",
        Normalization::NonAsciiCharacters => "put ? for odd characters",
        Normalization::Encoding => "dropped the byte-order mark",
    });
    format!(
        "On opening, the editor {}. The file stays as it is until you save.",
        changes.collect::<Vec<_>>().join(", ")
    )
}
