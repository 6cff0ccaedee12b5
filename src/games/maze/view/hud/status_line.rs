//! The line of status text under the board. Each sentence fits two lines on the narrowest screen.

use crate::engine::Context;
use crate::engine::input::{Action, Device, HINT, RESTART, UNDO};
use crate::framework::RunKind;
use crate::games::maze::catalog::level_text::get_level_text;
use crate::games::maze::rules::campaign::LEVELS_PER_REEF;
use crate::games::maze::rules::{Attempt, Origin};
use crate::games::maze::rules::{Command, DiveStatus, Rule, SONAR_RANGE, STUN_TURNS};
use crate::games::maze::solver::SolveFailure;
use crate::games::maze::view::controls::{SONAR, WAIT};
use crate::games::maze::view::hint_solver::HintResult;
use crate::games::maze::view::{MazeView, StatusMessage};
use crate::grid::point;

/// A tutorial message stays for this many moves.
const TUTORIAL_MOVE_COUNT: u32 = 4;
/// The ping itself takes the first turn of a stun, so the count on a shark starts here.
const SAFE_MOVES_AFTER_PING: u32 = STUN_TURNS - 1;
/// Today's shoal may be the first that its player sees.
const TODAY_TUTORIAL_TEXT: &str = "Gather every fish, then leave. They follow you, and bar your way.";
const SEARCHING: &str = "Finding the way…";

/// Returns the applicable message with the highest priority.
pub fn find_message(view: &MazeView, attempt: &Attempt, cx: &Context) -> Option<String> {
    view.awaits_solution
        .then(|| SEARCHING.into())
        .or_else(|| format_hint(view, cx))
        .or_else(|| format_dead_end(attempt, cx))
        .or_else(|| format_status_message(view, attempt, cx))
        .or_else(|| {
            view.hint_solver.failure.filter(|_| attempt.dive.moves < TUTORIAL_MOVE_COUNT).map(format_failure)
        })
        .or_else(|| format_stun_tip(view, attempt))
        .or_else(|| format_tutorial(view, attempt, cx))
}

/// The name of an action's key, or of its button on a touch screen.
fn get_key_label(action: Action, cx: &Context) -> &'static str {
    cx.input.label(action).unwrap_or(action.label)
}

fn format_hint(view: &MazeView, cx: &Context) -> Option<String> {
    let hint = get_key_label(HINT, cx);
    let using = |action: Action| cx.input.label(action).map_or(String::new(), |key| format!(" with {key}"));
    Some(match view.hint_solver.result()? {
        HintResult::Searching => SEARCHING.into(),
        HintResult::Next(Command::Swim(_)) => return None,
        HintResult::Next(Command::Wait) => format!("Wait a turn{}.", using(WAIT)),
        HintResult::Next(Command::Ping) => format!("Ping the sonar now{}.", using(SONAR)),
        HintResult::RewindTo(0) => {
            format!("This dive can no longer be won. {hint} again goes back to the start.")
        }
        HintResult::RewindTo(moves) => {
            format!("This dive can no longer be won. {hint} again goes back to move {moves}.")
        }
        HintResult::NoRoute(failure) => format_failure(failure),
    })
}

fn format_failure(failure: SolveFailure) -> String {
    match failure {
        SolveFailure::Unwinnable => "This map cannot be won as a shoal.".into(),
        SolveFailure::LimitExceeded => "This shoal has too many ways to search. You are on your own.".into(),
    }
}

/// Describes a dive that cannot continue. It has priority over `MazeView::message`.
fn format_dead_end(attempt: &Attempt, cx: &Context) -> Option<String> {
    let undo = get_key_label(UNDO, cx);
    match attempt.dive.status {
        DiveStatus::Caught => Some(format!("Caught! {undo} takes the move back.")),
        DiveStatus::Won => Some("Working out par…".into()),
        DiveStatus::Swimming if attempt.dive.is_stuck(attempt.map()) => {
            Some(format!("Boxed in by your own fish! {undo} takes the move back."))
        }
        DiveStatus::Swimming => None,
    }
}

fn format_status_message(view: &MazeView, attempt: &Attempt, cx: &Context) -> Option<String> {
    Some(match view.message? {
        StatusMessage::Text(text) => text.into(),
        StatusMessage::Resumed => {
            format!("Resumed at move {}. {} starts over.", attempt.dive.moves, get_key_label(RESTART, cx))
        }
    })
}

/// Whether the player may be new to the game: this is the first reef or a map of their own, and not won yet.
fn is_learning(view: &MazeView, attempt: &Attempt) -> bool {
    let is_early = attempt.puzzle.level.is_none() || attempt.puzzle.index < LEVELS_PER_REEF;
    is_early && view.record.min_move_count().is_none()
}

fn format_stun_tip(view: &MazeView, attempt: &Attempt) -> Option<String> {
    let dive = &attempt.dive;
    let reach = point(SONAR_RANGE, SONAR_RANGE);
    let mut sharks = dive.sharks_near(attempt.map(), dive.dolphin - reach, dive.dolphin + reach);
    let is_due = is_learning(view, attempt) && sharks.any(|shark| shark.stun_turns_left > 0);
    is_due.then(|| "You can swim through a stunned shark until its count runs out.".into())
}

fn format_tutorial(view: &MazeView, attempt: &Attempt, cx: &Context) -> Option<String> {
    let puzzle = &attempt.puzzle;
    if let Some(caption) = puzzle.level.and_then(|level| get_level_text(level).caption) {
        return Some(caption.into());
    }
    if puzzle.origin == Origin::Today {
        return Some(TODAY_TUTORIAL_TEXT.into());
    }
    if attempt.dive.moves >= TUTORIAL_MOVE_COUNT {
        return None;
    }
    if view.kind == RunKind::Playtest {
        let key = if cx.input.device == Device::Keyboard { "Esc" } else { "Pausing" };
        return Some(format!("{key} goes back to the editor."));
    }
    if puzzle.origin == Origin::Unsaved {
        return Some("This map is not in My maps, so its dive is not saved.".into());
    }
    let level_number = puzzle.level.map(|_| puzzle.index);
    Some(match puzzle.rule() {
        _ if view.record.min_move_count().is_some() => return None,
        Rule::Shoal if level_number.is_none() => {
            "Fish follow you. Do not cross them, or let a shark touch them.".into()
        }
        Rule::Shoal => return None,
        Rule::Classic if is_learning(view, attempt) && puzzle.map.shark_count() > 0 => {
            format!(
                "Sharks move when you do. {} stuns those near you for {SAFE_MOVES_AFTER_PING} moves.",
                get_key_label(SONAR, cx)
            )
        }
        Rule::Classic if level_number != Some(0) => return None,
        Rule::Classic if cx.input.device == Device::Touch => {
            "Swipe or tap to gather every fish, then leave.".into()
        }
        Rule::Classic => "Gather every fish, then leave by the gate.".into(),
    })
}
