//! The fixed 60 Hz step.

use crate::engine::input::Actions;

const TICKS_PER_SECOND: f64 = 60.0;
/// Elapsed time beyond this many ticks is discarded, so a stalled frame does not fast-forward the game.
const MAX_TICKS_PER_FRAME: f64 = 5.0;
/// A frame this near to one tick is one tick, or a 60 Hz screen's jitter would show as stutter.
const JITTER: f64 = 0.08;
/// Keeps rounding from putting off a tick that is exactly due.
const ROUNDING: f64 = 0.01;

#[derive(Default)]
pub struct FixedTimestep {
    accumulator: f64,
    /// Presses wait here until a tick takes them.
    pending: Actions,
    held_before: Actions,
}

impl FixedTimestep {
    pub fn queue(&mut self, actions: &Actions) {
        self.pending.presses.extend(&actions.presses);
        self.pending.gestures.extend(&actions.gestures);
        self.pending.held.clone_from(&actions.held);
    }

    /// What each tick that is now due gets. Input belongs to the end of the frame, so only the last
    /// tick sees it, and a slow frame plays the same as several quick ones.
    pub fn advance(&mut self, seconds: f32) -> Vec<Actions> {
        let ticks = f64::from(seconds) * TICKS_PER_SECOND;
        self.accumulator += if (ticks - 1.0).abs() < JITTER { 1.0 } else { ticks.min(MAX_TICKS_PER_FRAME) };
        let due = (self.accumulator + ROUNDING).floor();
        if due < 1.0 {
            return Vec::new();
        }
        self.accumulator -= due;
        let mut ticks = vec![self.held_before.clone(); due as usize - 1];
        self.held_before.held.clone_from(&self.pending.held);
        ticks.push(std::mem::replace(&mut self.pending, self.held_before.clone()));
        ticks
    }
}
