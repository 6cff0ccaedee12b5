//! Determines how a program interprets each ambiguity of the exercise, and whether it is consistent.

use super::symptom::{Symptom, Validation, classify_failure, exceeds_screen};
use crate::grid::Point;
use crate::so_long_tester::baseline::Baseline;
use crate::so_long_tester::cases::bad_maps::GENERATED_DEFECT;
use crate::so_long_tester::cases::expectation::{Ambiguity, Expectation, fits_within};
use crate::so_long_tester::execution::process::Termination;
use crate::so_long_tester::execution::runner::{CaseResult, Outcome};
use crate::so_long_tester::report::Report;
use std::collections::{BTreeMap, BTreeSet};

const SIZE_KEYWORDS: &str =
    "big large huge size screen wide width tall height long fit dimension limit max exceed many";
/// A program with this many distinct messages is assumed to name the defect that it detects.
const MIN_SPECIFIC_MESSAGE_COUNT: usize = 6;

/// Two trials that contradict each other.
pub struct Conflict {
    pub symptom: Symptom,
    pub trial_index: usize,
    pub counterexample_index: usize,
}

/// The indices of the trials with one ambiguity, by result.
#[derive(Default)]
struct Observations {
    accepted: Vec<usize>,
    refused: Vec<usize>,
}

pub struct Interpretations<'a> {
    trials: &'a [CaseResult],
    observations: BTreeMap<Ambiguity, Observations>,
    /// The indices of the invalid files that were refused.
    correct_refusals: Vec<usize>,
    refuses_good_maps: bool,
    /// Each of these let a bad map through.
    faulty_validations: Vec<Validation>,
}

impl<'a> Interpretations<'a> {
    pub fn new(trials: &'a [CaseResult], baseline: &Baseline) -> Self {
        let mut result = Self {
            trials,
            observations: BTreeMap::new(),
            correct_refusals: Vec::new(),
            refuses_good_maps: false,
            faulty_validations: Vec::new(),
        };
        for (index, trial) in trials.iter().enumerate().filter(|(_, trial)| !baseline.is_inconclusive(trial))
        {
            match classify_failure(trial, baseline) {
                Some(Symptom::Refused(_)) => result.refuses_good_maps = true,
                Some(Symptom::Accepted(validation)) => result.faulty_validations.push(validation),
                None if baseline.is_accepted(trial) => result.record_acceptance(index),
                None if !trial.transcript.has_error() || !trial.has_terminated() => {}
                None | Some(Symptom::NoError | Symptom::NoMessage) => result.record_refusal(index, baseline),
                Some(_) => {}
            }
        }
        result
    }

    fn record_acceptance(&mut self, index: usize) {
        for &ambiguity in self.trials[index].case.expectation.ambiguities() {
            self.observations.entry(ambiguity).or_default().accepted.push(index);
        }
    }

    fn record_refusal(&mut self, index: usize, baseline: &Baseline) {
        let trial = &self.trials[index];
        // A refusal is evidence about an ambiguity only if the case has no other.
        let ambiguity = match baseline.list_unresolved_ambiguities(&trial.case)[..] {
            _ if let Expectation::Invalid { .. } = trial.case.expectation => {
                return self.correct_refusals.push(index);
            }
            [ambiguity] => ambiguity,
            [] if exceeds_screen(trial, baseline) => Ambiguity::LargeMap,
            _ => return,
        };
        self.observations.entry(ambiguity).or_default().refused.push(index);
    }

    pub fn find_conflicts(&self) -> Vec<Conflict> {
        let mut conflicts = self.find_status_conflicts();
        // The defect that makes it refuse good maps may also explain these refusals.
        if self.refuses_good_maps {
            return conflicts;
        }
        for (&ambiguity, observations) in &self.observations {
            for &trial_index in observations.refused.iter().filter(|_| self.requires_consistency(ambiguity)) {
                let is_large_map = ambiguity == Ambiguity::LargeMap;
                let is_contradiction = |&&index: &&usize| {
                    !is_large_map || fits_within(self.get_size(trial_index), self.get_size(index))
                };
                let (symptom, counterexample_index) =
                    match observations.accepted.iter().find(is_contradiction) {
                        Some(&index) => (Symptom::Inconsistent(ambiguity), index),
                        None if is_large_map && let Some(index) = self.find_same_message(trial_index) => {
                            (Symptom::MisreadLargeMap, index)
                        }
                        None => continue,
                    };
                conflicts.push(Conflict { symptom, trial_index, counterexample_index });
            }
        }
        conflicts
    }

    fn requires_consistency(&self, ambiguity: Ambiguity) -> bool {
        match ambiguity {
            // These have too many variants for one result to apply to all.
            Ambiguity::Spaces | Ambiguity::Crlf | Ambiguity::ByteOrderMark | Ambiguity::PathAcrossEnemy => {
                false
            }
            // A faulty validation is already reported, and explains the inconsistency.
            Ambiguity::PathAcrossExit => !self.faulty_validations.contains(&Validation::Paths),
            Ambiguity::ExtraLetter(_) => !self.faulty_validations.contains(&Validation::Characters),
            _ => true,
        }
    }

    /// All nonzero statuses are equivalent, so only a mix of zero and nonzero is a conflict.
    fn find_status_conflicts(&self) -> Vec<Conflict> {
        let mut partitions = self.partition_by_status();
        partitions.sort_by_key(Vec::len);
        let [minority, majority] = partitions;
        let create_conflict = |trial_index| Conflict {
            symptom: Symptom::InconsistentStatus,
            trial_index,
            counterexample_index: majority[0],
        };
        minority.into_iter().map(create_conflict).collect()
    }

    /// The correct refusals with status 0, then the others.
    fn partition_by_status(&self) -> [Vec<usize>; 2] {
        let has_status_0 =
            |&&index: &&usize| self.trials[index].outcome == Outcome::Terminated(Termination::Exited(0));
        self.correct_refusals.iter().partition(has_status_0).into()
    }

    /// A small invalid map with the same message as the trial at `index`, unless that is about size.
    fn find_same_message(&self, index: usize) -> Option<usize> {
        let get_message = |index: usize| self.trials[index].transcript.message_template();
        let messages: BTreeSet<String> = self.correct_refusals.iter().copied().map(get_message).collect();
        let is_about_size =
            self.trials[index].transcript.contains_any(&SIZE_KEYWORDS.split(' ').collect::<Vec<_>>());
        if messages.len() < MIN_SPECIFIC_MESSAGE_COUNT || is_about_size {
            return None;
        }
        // Other topics include maps that are too small, which may share a message with one too large.
        let is_match = |&other: &usize| {
            self.trials[other].case.topic == GENERATED_DEFECT && get_message(other) == get_message(index)
        };
        self.correct_refusals
            .iter()
            .copied()
            .filter(is_match)
            .min_by_key(|&other| self.trials[other].case.bytes().len())
    }

    fn get_size(&self, index: usize) -> Point {
        self.trials[index].case.expectation.size()
    }

    pub fn add_to(&self, report: &mut Report) {
        let mut accepted_letters = None::<String>;
        for (&ambiguity, observations) in &self.observations {
            let answer = match ambiguity {
                Ambiguity::ExtraLetter(letter) => {
                    accepted_letters
                        .get_or_insert_default()
                        .extend(observations.accepted.first().map(|_| letter));
                    continue;
                }
                _ if observations.refused.is_empty() => "accepted".into(),
                Ambiguity::LargeMap => self.describe_size_limit(observations),
                _ if observations.accepted.is_empty() => "refused".into(),
                _ => "sometimes accepted".into(),
            };
            report.add_interpretation(ambiguity.description(), answer);
        }
        match accepted_letters.as_deref() {
            Some("") => report.add_interpretation("extra letters", "refused"),
            Some(letters) => report.add_interpretation("extra letters", format!("{letters} accepted")),
            None => {}
        }
        let status = match self.partition_by_status().map(|indices| !indices.is_empty()) {
            [true, true] => "sometimes 0",
            [true, false] => "0",
            [false, true] => "not 0",
            [false, false] => return,
        };
        report.add_interpretation("the exit status after Error", status);
    }

    fn describe_size_limit(&self, observations: &Observations) -> String {
        let compute_area = |&&index: &&usize| self.get_size(index).x * self.get_size(index).y;
        let format_size = |&index: &usize| format!("{}x{}", self.get_size(index).x, self.get_size(index).y);
        let refused =
            observations.refused.iter().min_by_key(compute_area).map(format_size).unwrap_or_default();
        match observations.accepted.iter().max_by_key(compute_area).map(format_size) {
            Some(accepted) => format!("{accepted} accepted, {refused} refused"),
            None => format!("{refused} refused"),
        }
    }
}
