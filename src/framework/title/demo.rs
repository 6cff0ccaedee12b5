//! The run that plays itself behind a title.

use crate::engine::{Canvas, Context};
use crate::framework::fixed_timestep::FixedTimestep;
use crate::framework::{Game, Rules, RunConfig, RunKind, View};
use crate::run_config::DEMO;
use macroquad::math::Vec2;

/// A demo that issues no command for this long restarts, as when its puzzle has no solution.
const IDLE_TIMEOUT_SECONDS: f32 = 8.0;

pub struct Demo<V: View> {
    game: Option<Game<V>>,
    /// The canvas size that `game` was started for.
    canvas_size: Vec2,
    timestep: FixedTimestep,
    idle_seconds: f32,
}

impl<V: View> Demo<V> {
    pub fn start(cx: &mut Context) -> Self {
        let config = RunConfig::new_attempt(DEMO, None, &mut cx.rng.0);
        let game = V::start(&config, cx).map(|state| Game::new(state, &config, &RunKind::Demo, cx));
        Self { game, canvas_size: cx.size, timestep: FixedTimestep::default(), idle_seconds: 0.0 }
    }

    pub fn advance(&mut self, seconds: f32, cx: &mut Context) {
        let Some(game) = &mut self.game else { return };
        cx.sound.set_effects_muted(true);
        for actions in self.timestep.advance(seconds) {
            for command in game.view.tick(&game.state, &actions, cx) {
                game.apply_command(command, cx);
                self.idle_seconds = 0.0;
            }
        }
        game.animate(seconds, cx);
        self.idle_seconds += seconds;
        cx.sound.set_effects_muted(false);
        let has_ended = game.state.is_over() && !game.view.status(&game.state).is_busy;
        if has_ended || self.idle_seconds > IDLE_TIMEOUT_SECONDS || self.canvas_size.x != cx.size.x {
            *self = Self::start(cx);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(game) = &self.game {
            game.draw(canvas, cx);
        }
    }
}
