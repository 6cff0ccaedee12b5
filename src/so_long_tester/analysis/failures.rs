//! Confirms each failure, and groups the failures that probably share a cause.

use super::interpretations::Interpretations;
use super::symptom::{Symptom, classify_failure};
use crate::so_long_tester::baseline::{Baseline, DISPLAY_KEYWORDS};
use crate::so_long_tester::cases::Topic;
use crate::so_long_tester::cases::expectation::Ambiguity;
use crate::so_long_tester::execution::runner::{CaseResult, Mode, Runner};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::io;

pub struct FailureGroup {
    pub symptom: Symptom,
    /// The smallest trial with the symptom.
    pub example: CaseResult,
    /// For an inconsistency, a trial that contradicts `example`.
    pub counterexample: Option<CaseResult>,
    pub trial_indices: Vec<usize>,
}

/// How many cases of one topic are in a [`FailureGroup`].
pub struct TopicStats {
    pub topic: Topic,
    pub failed_count: usize,
    pub failed_percent: usize,
}

impl FailureGroup {
    /// Sorted by descending `failed_percent`.
    pub fn compute_topic_stats(&self, trials: &[CaseResult]) -> Vec<TopicStats> {
        let mut stats: Vec<TopicStats> = Vec::new();
        let failed_topics = || self.trial_indices.iter().map(|&index| trials[index].case.topic);
        for topic in failed_topics() {
            if stats.iter().all(|entry| entry.topic != topic) {
                let case_count = trials.iter().filter(|trial| trial.case.topic == topic).count();
                let failed_count = failed_topics().filter(|&other| other == topic).count();
                stats.push(TopicStats {
                    topic,
                    failed_count,
                    failed_percent: 100 * failed_count / case_count,
                });
            }
        }
        stats.sort_by_key(|entry| Reverse(entry.failed_percent));
        stats
    }

    /// Whether a trial of `topic` with `symptom` belongs to this group.
    fn matches(&self, symptom: &Symptom, topic: Topic, trials: &[CaseResult]) -> bool {
        match (&self.symptom, symptom) {
            // One out-of-bounds write can cause any signal.
            (Symptom::Crashed { stage: own_stage, .. }, Symptom::Crashed { stage, .. }) => own_stage == stage,
            (
                Symptom::Inconsistent(Ambiguity::ExtraLetter(_)),
                Symptom::Inconsistent(Ambiguity::ExtraLetter(_)),
            ) => true,
            // One faulty search may miss a collectible in one map, and the exit in the next.
            (Symptom::Refused(own_message), Symptom::Refused(message)) => {
                own_message == message
                    || self.trial_indices.iter().any(|&index| trials[index].case.topic == topic)
            }
            (own_symptom, _) => own_symptom == symptom,
        }
    }
}

/// Replaces some of `trials` with confirmation runs, since a timeout may have cut them short.
pub fn find_failures(
    trials: &mut [CaseResult],
    runner: &Runner,
    baseline: &Baseline,
) -> io::Result<Vec<FailureGroup>> {
    runner.begin_stage("Confirming");
    let mut nondeterministic_indices = BTreeSet::new();
    // One example of each group is enough, unless it turns out to have been only slow.
    let mut examples_per_group = 1;
    loop {
        let groups = group_failures(trials, baseline, &nondeterministic_indices);
        let indices = select_unconfirmed(&groups, trials, baseline, examples_per_group);
        if indices.is_empty() {
            return Ok(groups);
        }
        let repeats =
            runner.run_all(indices.iter().map(|&index| (trials[index].case.clone(), Mode::Confirmation)))?;
        for (index, repeat) in indices.into_iter().zip(repeats) {
            let original = &mut trials[index];
            let failed_without_timeout =
                original.has_terminated() && classify_failure(original, baseline).is_some();
            // An X server refuses connections while it resets, or when it has too many clients.
            let had_display_error = original.transcript.contains_any(&DISPLAY_KEYWORDS);
            if failed_without_timeout && !had_display_error && classify_failure(&repeat, baseline).is_none() {
                original.mode = Mode::Confirmation;
                nondeterministic_indices.insert(index);
            } else {
                *original = repeat;
            }
        }
        examples_per_group = runner.job_count;
    }
}

/// The indices of the unconfirmed trials that `groups` depend on.
fn select_unconfirmed(
    groups: &[FailureGroup],
    trials: &[CaseResult],
    baseline: &Baseline,
    examples_per_group: usize,
) -> BTreeSet<usize> {
    let is_unconfirmed = |&index: &usize| trials[index].mode != Mode::Confirmation;
    let unconfirmed_groups = groups
        .iter()
        .filter(|group| group.counterexample.is_none() && is_unconfirmed(&group.trial_indices[0]));
    let examples = unconfirmed_groups.flat_map(|group| {
        group.trial_indices.iter().copied().filter(is_unconfirmed).take(examples_per_group)
    });
    let conflicts = Interpretations::new(trials, baseline).find_conflicts();
    let counterexamples =
        conflicts.iter().map(|conflict| conflict.counterexample_index).filter(is_unconfirmed);
    examples.chain(counterexamples.filter(|&index| !trials[index].has_terminated())).collect()
}

fn group_failures(
    trials: &[CaseResult],
    baseline: &Baseline,
    nondeterministic_indices: &BTreeSet<usize>,
) -> Vec<FailureGroup> {
    let mut failures = Vec::new();
    for (index, trial) in trials.iter().enumerate() {
        let Some(symptom) = classify_failure(trial, baseline) else { continue };
        // An intermittent crash is still reported as a crash.
        let is_nondeterministic = nondeterministic_indices.contains(&index) && !trial.has_crashed();
        failures.push((index, if is_nondeterministic { Symptom::Nondeterministic } else { symptom }, None));
    }
    for conflict in Interpretations::new(trials, baseline).find_conflicts() {
        failures.push((conflict.trial_index, conflict.symptom, Some(conflict.counterexample_index)));
    }
    // The simplest case of each group comes first, and becomes its example.
    failures.sort_by_key(|&(index, ..)| {
        let case = &trials[index].case;
        (case.bytes().is_empty(), baseline.list_unresolved_ambiguities(case).len(), case.bytes().len())
    });

    let mut groups: Vec<FailureGroup> = Vec::new();
    for (index, symptom, counterexample_index) in failures {
        let example = &trials[index];
        match groups.iter_mut().find(|group| group.matches(&symptom, example.case.topic, trials)) {
            Some(group) => group.trial_indices.push(index),
            None => groups.push(FailureGroup {
                symptom,
                example: example.clone(),
                counterexample: counterexample_index.map(|index| trials[index].clone()),
                trial_indices: vec![index],
            }),
        }
    }
    groups
}
