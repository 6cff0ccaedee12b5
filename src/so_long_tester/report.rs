//! The results of a test run. Serialized, they are the output of `--json`.

use serde::Serialize;

const MAX_QUOTED_CHARS: usize = 120;

#[derive(Default, Serialize)]
pub struct Report {
    /// Every case was judged, and passed.
    pub ok: bool,
    pub total: usize,
    #[serde(flatten)]
    pub counts: Counts,
    pub checks: Vec<Check>,
    pub failures: Vec<Failure>,
    /// Memory that was still reachable at exit. These do not count as failures.
    pub reachable: Vec<Failure>,
    #[serde(rename = "readings")]
    pub interpretations: Vec<Interpretation>,
    pub unjudged: Vec<UnjudgedCases>,
    pub manual_checks: Vec<&'static str>,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Counts {
    pub passed: usize,
    pub failed: usize,
    pub not_judged: usize,
}

/// One row of the summary.
#[derive(Serialize)]
pub struct Check {
    pub name: &'static str,
    #[serde(flatten)]
    pub counts: Counts,
    /// Why it was not judged.
    pub reason: Option<String>,
}

/// The result of a check that is a single case.
pub enum Verdict {
    Passed,
    /// Holds the reason.
    NotJudged(String),
    Failed(Box<Failure>),
}

/// The failed cases that share one cause.
#[derive(Serialize)]
pub struct Failure {
    pub kind: &'static str,
    pub headline: String,
    pub count: usize,
    /// The topics of the failed cases, or the paths of the user's maps.
    pub cases: Vec<String>,
    pub expected: String,
    #[serde(rename = "mistake")]
    pub likely_cause: Option<&'static str>,
    #[serde(flatten)]
    pub example: Example,
    #[serde(rename = "contrast", skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Example>,
}

impl Failure {
    /// A failure of the single case `label`.
    pub fn new(kind: &'static str, headline: &str, label: &str, expected: &str, example: Example) -> Self {
        Self {
            kind,
            headline: headline.into(),
            count: 1,
            cases: vec![label.into()],
            expected: expected.into(),
            likely_cause: None,
            example,
            counterexample: None,
        }
    }

    pub fn add_case(&mut self, label: &str) {
        self.count += 1;
        if self.cases.iter().all(|case| case != label) {
            self.cases.push(label.into());
        }
    }
}

#[derive(Default, Serialize)]
pub struct Example {
    /// The rows of the map with unprintable bytes escaped, or lines of a tool's output.
    pub rows: Vec<String>,
    #[serde(rename = "saved")]
    pub saved_path: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<String>,
    #[serde(rename = "picture", skip_serializing_if = "Option::is_none")]
    pub screenshot_path: Option<String>,
    #[serde(rename = "happened")]
    pub actual: String,
    #[serde(rename = "repeat")]
    pub repeat_command: String,
}

#[derive(Serialize)]
pub struct Interpretation {
    pub question: String,
    pub answer: String,
}

#[derive(Serialize)]
pub struct UnjudgedCases {
    #[serde(rename = "case")]
    pub label: String,
    #[serde(rename = "bad")]
    pub is_invalid: bool,
    pub count: usize,
}

impl Report {
    pub fn add_check(&mut self, name: &'static str, counts: Counts, reason: Option<String>) {
        self.counts.passed += counts.passed;
        self.counts.failed += counts.failed;
        self.counts.not_judged += counts.not_judged;
        self.total += counts.passed + counts.failed + counts.not_judged;
        self.ok = self.counts.passed == self.total;
        self.checks.push(Check { name, counts, reason });
    }

    pub fn add_verdict(&mut self, name: &'static str, verdict: Verdict) {
        let zero = Counts::default();
        match verdict {
            Verdict::Passed => self.add_check(name, Counts { passed: 1, ..zero }, None),
            Verdict::NotJudged(reason) => {
                self.add_check(name, Counts { not_judged: 1, ..zero }, Some(reason))
            }
            Verdict::Failed(failure) => {
                self.add_check(name, Counts { failed: 1, ..zero }, None);
                // One crash in the cleanup code fails every check that exits.
                match self
                    .failures
                    .iter_mut()
                    .find(|other| other.kind == "crash" && other.headline == failure.headline)
                {
                    Some(other) => other.add_case(name),
                    None => self.failures.push(*failure),
                }
            }
        }
    }

    pub fn add_interpretation(&mut self, question: impl Into<String>, answer: impl Into<String>) {
        self.interpretations.push(Interpretation { question: question.into(), answer: answer.into() });
    }

    pub fn add_note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }
}

/// The start of `output` on one line and in quotes, or `nothing`.
pub fn quote_output(output: &str) -> String {
    let line = output.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.is_empty() { "nothing".into() } else { format!("\"{line:.MAX_QUOTED_CHARS$}\"") }
}
