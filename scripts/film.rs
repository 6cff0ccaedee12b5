//! Records the launcher and each game being played, as numbered pictures in the directory given.
//! `scripts/film` makes the README's animation from them.

#[path = "../tests/support/mod.rs"]
mod support;

use pocket_arcade::engine::Canvas;
use pocket_arcade::framework::{Game, Rules, RunConfig, RunKind, View};
use pocket_arcade::games::rogue::{RogueView, rules as rogue};
use pocket_arcade::games::shooter::{ShooterView, rules as shooter};
use pocket_arcade::games::timber::{TimberView, rules as timber};
use pocket_arcade::random::Random;
use std::path::PathBuf;
use support::picture::Picture;
use support::solutions::best_keys;
use support::*;

const TICKS_PER_PICTURE: usize = 5;
const PICTURES_PER_GAME: usize = 36;

struct Film {
    output_directory: PathBuf,
    picture_count: usize,
    app: TestApp,
}

impl Film {
    fn add_picture(&mut self, picture: Picture) {
        picture.save(&self.output_directory.join(format!("{:04}.png", self.picture_count)), 1);
        self.picture_count += 1;
    }

    /// Presses one of `keys` at every other picture.
    fn record_keys(&mut self, keys: &[Button]) {
        for &key in keys {
            self.app.press(&[key]);
            for _ in 0..2 {
                let picture =
                    Picture::of(&self.app.advance_seconds(TICKS_PER_PICTURE as f32 / 60.0).app.canvas);
                self.add_picture(picture);
            }
        }
    }

    /// Records the solution of the level at `fragment`, short of its last move.
    fn record_puzzle(&mut self, fragment: &str) {
        let keys = best_keys(self.app.open_link(fragment).advance_seconds(1.0));
        self.record_keys(&keys[..(keys.len() - 1).min(PICTURES_PER_GAME / 2)]);
    }

    /// The demo's bot plays `state` in an ordinary view. The first `skipped_seconds` are not recorded.
    fn record_bot<V: View>(&mut self, state: V::Rules, skipped_seconds: usize) {
        let config = RunConfig::default();
        let mut bot = V::new(&state, &config, &RunKind::Demo, &self.app.app.cx);
        let Game { mut state, mut view } =
            Game::<V>::new(state, &config, &RunKind::Playback, &self.app.app.cx);
        let mut canvas = Canvas::default();
        for tick in 0..skipped_seconds * 60 + PICTURES_PER_GAME * TICKS_PER_PICTURE {
            let cx = &self.app.app.cx;
            for command in bot.tick(&state, &Default::default(), cx) {
                let events = state.step(command);
                view.handle_events(&state, command, &events, cx);
            }
            view.animate(&state, 1.0 / 60.0, cx);
            if tick >= skipped_seconds * 60 && tick.is_multiple_of(TICKS_PER_PICTURE) {
                canvas.clear(cx.size);
                view.draw(&state, &mut canvas, cx);
                view.draw_hud(&state, &mut canvas, cx);
                self.add_picture(Picture::of(&canvas));
            }
        }
    }
}

fn main() {
    let output_directory = std::env::args_os().nth(1).expect("usage: film OUTPUT_DIRECTORY").into();
    let mut film = Film { output_directory, picture_count: 0, app: TestApp::new(DESKTOP) };
    film.app.advance_seconds(1.0);
    film.record_keys(&[Button::Shift; 9]);
    film.record_puzzle("maze/level/shoal-5");

    let mut climb = rogue::Rogue::new(Random::from_text("BRIE"));
    while !climb.is_over() && (climb.depth < 4 || climb.monsters_in_view().count() < 3) {
        climb.step(rogue::bot::choose_cautious_command(&climb));
    }
    assert!(!climb.is_over(), "the bot died on floor {} of the seed BRIE", climb.depth);
    film.record_bot::<RogueView>(climb, 0);

    let run = shooter::Shooter::new(shooter::Difficulty::Normal, Default::default(), Random::new(1));
    film.record_bot::<ShooterView>(run.at_phase(shooter::guardian_definitions::GuardianKind::Foundry, 0), 12);
    film.record_bot::<TimberView>(timber::Timber::new(timber::Mode::Classic, Random::new(1)), 3);
    film.record_puzzle("dot/level/rainbow");
}
