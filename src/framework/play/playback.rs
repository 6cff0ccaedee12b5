//! Plays a puzzle's solution back, one command at a time.

use crate::engine::color::{NIGHT, WHITE};
use crate::engine::input::{CONFIRM, Motion};
use crate::engine::*;
use crate::framework::game::replay_from_start;
use crate::framework::run::Run;
use crate::framework::view::CommandOf;
use crate::framework::{Game, RunKind, View};

const SECONDS_PER_COMMAND: f32 = 0.22;
/// The board is still for this long before the first command and after the last.
const STILL_SECONDS: f32 = 0.8;
const CAPTION_HEIGHT: f32 = 24.0;

pub struct Playback<V: View> {
    pub game: Game<V>,
    caption: String,
    commands: Vec<CommandOf<V>>,
    next_index: usize,
    seconds: f32,
}

impl<V: View> Playback<V> {
    pub fn new(run: &Run<V>, caption: String, commands: Vec<CommandOf<V>>, cx: &Context) -> Self {
        let game = Game::new(replay_from_start(&run.game.state, &[]), &run.config, &RunKind::Playback, cx);
        Self { game, caption, commands, next_index: 0, seconds: 0.0 }
    }

    /// Returns false once it has ended, or the player has stopped it.
    pub fn update(&self, cx: &mut Context) -> bool {
        cx.ui.begin_dialog(&self.caption, cx.area());
        let progress = format!("{}: move {} of {}", self.caption, self.next_index, self.commands.len());
        let badge = centered(cx.area().cut_bottom(CAPTION_HEIGHT), ui::badge_size(&progress));
        ui::draw_badge(&mut cx.ui, badge, &progress, WHITE, NIGHT);
        let was_tapped = cx.input.pointers.gestures.iter().any(|gesture| gesture.motion == Motion::Up);
        let was_pressed = cx.input.menu_action() == Some(CONFIRM) || !cx.input.actions().presses.is_empty();
        let is_stopped = ui::back_button(cx) || was_tapped || was_pressed;
        !is_stopped && self.seconds < start_seconds(self.commands.len()) + STILL_SECONDS
    }

    pub fn advance(&mut self, seconds: f32, cx: &Context) {
        self.seconds += seconds;
        if let Some(&command) = self.commands.get(self.next_index)
            && self.seconds >= start_seconds(self.next_index)
        {
            self.game.apply_command(command, cx);
            self.next_index += 1;
        }
        self.game.animate(seconds, cx);
    }
}

/// When the command at `index` is applied.
fn start_seconds(index: usize) -> f32 {
    STILL_SECONDS + index as f32 * SECONDS_PER_COMMAND
}
