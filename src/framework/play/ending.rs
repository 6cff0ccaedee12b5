//! Ends a run that is over, and works out what its result screen shows.

use super::result::{ResultChoice, ResultContent};
use crate::challenge::{Rival, annotate_result};
use crate::engine::Context;
use crate::framework::game::replay_from_start;
use crate::framework::run::Run;
use crate::framework::view::CommandOf;
use crate::framework::{Awards, Day, Rules, RunKind, RunResult, ScoreEntry, Scores, SharePayload, View};
use crate::route::Transition;
use std::cmp::Ordering;

const PLAY_AGAIN: &str = "Play again";

/// `earlier_awards` are those that the player had when the run opened.
pub fn finish_run<V: View>(run: &mut Run<V>, earlier_awards: &Awards, cx: &mut Context) -> ResultContent {
    let descriptor = V::DESCRIPTOR;
    let summary = run.game.view.summarize(&run.game.state, cx);
    let result = run.result();
    let stars =
        summary.stars.map(|stars| if result.used_hint && run.kind.is_challenge() { 1 } else { stars });
    let first_try_stars = match run.kind {
        RunKind::Today(date) => Day::load(date, &cx.store).stars(descriptor.id),
        _ => None,
    };
    let entry = run.end(stars.unwrap_or(0), cx);

    let mode_name = V::describe(&run.game.state, &cx.store).name;
    let share = SharePayload {
        link_prefix: descriptor.id.as_str(),
        title: format!("{}, {mode_name}", descriptor.id.name()),
        config: summary.share_config.filter(|_| !run.kind.is_challenge()).unwrap_or(run.config.clone()),
        rules_version: descriptor.rules_version,
        result_text: annotate_result(summary.result_text, &result),
        result,
        stars,
        details: Vec::new(),
        rival: run.kind.rival().cloned(),
    };
    let mut content = ResultContent {
        headline: summary.headline,
        stars,
        lines: vec![summary.detail],
        earned: Vec::new(),
        choices: vec![(PLAY_AGAIN.into(), ResultChoice::PlayAgain), ("Share".into(), ResultChoice::Share)],
        advances_automatically: false,
        entry,
        share,
    };
    match &run.kind {
        RunKind::Friend(rival) => {
            content.headline = format_verdict(rival, &content.share.result);
            content.lines = vec![
                format!("You: {}", content.share.result_text),
                format!("{}: {}", rival.name, rival.result_text),
            ];
            if decode_rival_solution(run).is_some() {
                content.choices.push((format!("Watch {}", rival.name), ResultChoice::WatchRival));
            }
        }
        RunKind::Today(_) => {
            content.lines.extend(first_try_stars.map(|stars| format!("First try: {stars} of 3 stars")));
            content.set_primary_choice("Next challenge", Transition::Pop);
        }
        kind => {
            if let Some((label, route)) = summary.next.filter(|_| kind.stores_progress()) {
                content.set_primary_choice(label, Transition::Replace(route));
                content.advances_automatically = *kind == RunKind::Level;
            }
            content.choices.extend(summary.undo_label.map(|label| (label.into(), ResultChoice::Undo)));
        }
    }
    if run.kind == RunKind::Scored {
        add_best(run, content.entry.clone(), &mut content, cx);
    }
    content.earned.extend(Awards::load(descriptor, &cx.store).describe_new(earlier_awards, descriptor));
    content.lines.retain(|line| !line.is_empty());
    content
}

/// The first score of a mode has beaten nothing, and gets no line.
fn add_best<V: View>(run: &Run<V>, entry: Option<ScoreEntry>, content: &mut ResultContent, cx: &Context) {
    let scores = Scores::load(&cx.store, V::DESCRIPTOR.id);
    let mut table = scores.of_mode(&run.config.mode);
    let Some(best) = table.next() else { return };
    if entry.is_none_or(|entry| entry.id != best.id) {
        content.lines.push(format!("Best {}", (V::DESCRIPTOR.format_score)(best)));
    } else if table.next().is_some() {
        content.earned.push("A new best!".into());
    }
}

fn format_verdict(rival: &Rival, own: &RunResult) -> String {
    match rival.compare(own) {
        Some(Ordering::Greater) => "You win!".into(),
        Some(Ordering::Equal) => "A tie!".into(),
        Some(Ordering::Less) => format!("{} wins", rival.name),
        None => "No contest".into(),
    }
}

/// The commands in the rival's trace, if the last of them solves the puzzle.
pub fn decode_rival_solution<V: View>(run: &Run<V>) -> Option<Vec<CommandOf<V>>> {
    let trace = &run.kind.rival().filter(|_| V::Rules::RESTART.is_some())?.result.trace;
    let commands: Vec<_> = trace.iter().map(|&code| V::Rules::decode_command(code)).collect::<Option<_>>()?;
    let solves_puzzle = |commands| replay_from_start(&run.game.state, commands).is_over();
    (solves_puzzle(&commands) && !solves_puzzle(commands.split_last()?.1)).then_some(commands)
}
