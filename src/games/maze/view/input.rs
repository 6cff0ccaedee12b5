//! Maps presses and gestures to requests.

use super::controls::{EDIT, SONAR, WAIT, WATCH};
use super::hint_solver::HintResult;
use super::pointer::{self, PointerAction};
use super::{MazeView, StatusMessage};
use crate::engine::input::{Action, Actions, HINT, Motion, Press, RESTART, UNDO};
use crate::engine::{Context, sounds};
use crate::framework::{Request, Rules, RunKind};
use crate::games::maze::rules::{Attempt, AttemptCommand, Command};
use crate::route::Route;

type MazeRequest = Request<MazeView>;

impl MazeView {
    /// `actions` is from one input event, so it gives at most one request.
    pub(super) fn map_input(
        &mut self,
        attempt: &Attempt,
        actions: &Actions,
        cx: &mut Context,
    ) -> Option<MazeRequest> {
        if attempt.is_over() {
            // The result's Rewind button sends `UNDO`.
            if actions.pressed(UNDO) && self.hint_solver.par.is_some() && !self.is_rewinding {
                self.is_rewinding = true;
                self.hint_solver.request_last_move_within_par(attempt);
            }
            return None;
        }
        if let Some(request) = actions.presses.iter().find_map(|&press| self.map_press(attempt, press, cx)) {
            return Some(request);
        }
        actions.gestures.iter().find_map(|gesture| {
            self.awaits_solution &= gesture.motion != Motion::Down;
            let board = self.board(attempt, cx);
            let action =
                self.pointer.map_gesture(gesture, attempt, self.animation.seconds_since_turn, &board)?;
            self.map_pointer_action(attempt, action, cx)
        })
    }

    /// Returns the request that earlier input has been waiting for: a playback, a rewind or a step along a path.
    pub(super) fn poll_pending(&mut self, attempt: &Attempt, cx: &Context) -> Option<MazeRequest> {
        if self.awaits_solution {
            let solution = self.hint_solver.solution()?.to_vec();
            self.awaits_solution = false;
            if solution.is_empty() {
                self.hint_solver.request_hint(&attempt.dive);
                return None;
            }
            return Some(Request::Watch(solution.into_iter().map(AttemptCommand::Turn).collect()));
        }
        if self.is_rewinding {
            let (move_count, message) = match self.hint_solver.result()? {
                HintResult::Searching => return None,
                HintResult::RewindTo(count @ 1..) => {
                    (count, "Par is still within reach from here. Try another move.")
                }
                _ => (0, "This is a fresh start, so it does not count as help."),
            };
            return self.request_rewind(move_count, message);
        }
        let action = self.pointer.advance_path(attempt, self.animation.seconds_since_turn)?;
        self.map_pointer_action(attempt, action, cx)
    }

    fn map_press(&mut self, attempt: &Attempt, press: Press, cx: &mut Context) -> Option<MazeRequest> {
        self.pointer.stop();
        self.awaits_solution &= press.repeat;
        if let Some(command) = self.find_turn(attempt, press.action, cx) {
            let is_allowed = !press.repeat || pointer::is_safe(attempt, command);
            return is_allowed.then_some(Request::Step(AttemptCommand::Turn(command)));
        }
        let command = match press.action {
            // Holding the key stops at move 0, and does not undo a restart.
            UNDO if attempt.turns().next().is_some() => AttemptCommand::Undo,
            _ if press.repeat => return None,
            UNDO if attempt.can_undo() => AttemptCommand::Undo,
            UNDO if attempt.dive.moves > 0 => {
                return self.reject("Moves from an earlier visit cannot be undone.", cx);
            }
            UNDO => return self.reject("There is nothing to undo.", cx),
            RESTART => AttemptCommand::Restart,
            HINT | WATCH => return self.request_help(attempt, press.action, cx),
            EDIT if self.kind != RunKind::Playtest => {
                return Some(Request::Open(Route::edit_map(&attempt.puzzle.name, attempt.map())));
            }
            _ => return None,
        };
        Some(Request::Step(command))
    }

    fn find_turn(&self, attempt: &Attempt, action: Action, cx: &Context) -> Option<Command> {
        match action {
            WAIT => Some(Command::Wait),
            SONAR => Some(Command::Ping),
            _ => Some(Command::Swim(self.board(attempt, cx).map_direction(action.direction()?))),
        }
    }

    fn map_pointer_action(
        &mut self,
        attempt: &Attempt,
        action: PointerAction,
        cx: &Context,
    ) -> Option<MazeRequest> {
        match action {
            PointerAction::Command(command) => Some(Request::Step(AttemptCommand::Turn(command))),
            PointerAction::Examine(tile) => {
                self.message = Some(StatusMessage::Text(pointer::describe_tile(attempt, tile)));
                None
            }
            PointerAction::Rejected(reason) => self.reject(reason, cx),
        }
    }

    /// `action` is `HINT` or `WATCH`. A second hint accepts the offer to rewind an unwinnable dive.
    fn request_help(&mut self, attempt: &Attempt, action: Action, cx: &mut Context) -> Option<MazeRequest> {
        if !attempt.used_hint && !self.hint_warning.allow_hint(cx) {
            return None;
        }
        match self.hint_solver.result() {
            _ if action == WATCH => {
                self.hint_solver.clear_hint();
                self.awaits_solution = true;
            }
            Some(HintResult::RewindTo(move_count)) => {
                return self.request_rewind(move_count, "The dive can still be won from here.");
            }
            _ => self.hint_solver.request_hint(&attempt.dive),
        }
        let explains_bulb = !attempt.used_hint && self.kind == RunKind::Level;
        self.message = explains_bulb
            .then_some(StatusMessage::Text("A bulb marks a dive that had help. It costs no stars."));
        Some(Request::Step(AttemptCommand::UseHint))
    }

    fn request_rewind(&mut self, move_count: u32, message: &'static str) -> Option<MazeRequest> {
        self.message = Some(StatusMessage::Text(message));
        Some(Request::Step(AttemptCommand::RewindTo(move_count)))
    }

    /// Shows `reason` and returns no request.
    fn reject(&mut self, reason: &'static str, cx: &Context) -> Option<MazeRequest> {
        self.message = Some(StatusMessage::Text(reason));
        cx.sound.play(sounds::ui::DENY);
        None
    }
}
