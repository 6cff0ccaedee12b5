//! Plays Timber, which stands in for every game where the framework does the work.

use super::{Button, GameId, Route, RunStart, TestApp};
use pocket_arcade::framework::{Rules, Scores};
use pocket_arcade::games::timber::rules::{Side, Timber, bot::safe_side};
use pocket_arcade::scene::Scene;

impl TestApp {
    /// Starts a run over its title. An empty `seed` is a random one.
    pub fn start_run(&mut self, game: GameId, mode: &str, seed: &str) -> &mut Self {
        let start = RunStart::New { mode: mode.into(), seed: pocket_arcade::route::parse_seed(seed) };
        self.open_title(game, seed).open_route(Route::play(game, start))
    }

    pub fn start_timber(&mut self, seed: &str) -> &mut Self {
        self.start_run(GameId::Timber, "classic", seed)
    }

    #[track_caller]
    pub fn timber_state(&self) -> &Timber {
        let Scene::Timber(scene) = self.scene() else { panic!("the top scene is not Timber") };
        &scene.play_screen().expect("Timber is being played").game().state
    }

    /// Makes `count` safe chops, one per frame.
    pub fn chop_safely(&mut self, count: usize) -> &mut Self {
        for _ in 0..count {
            let is_left = safe_side(&self.timber_state().fields[0]) == Side::Left;
            self.press(&[if is_left { Button::Left } else { Button::Right }]);
        }
        self
    }

    /// Makes `count` safe chops, lets the time run out, and waits until the result takes input.
    pub fn finish_timber(&mut self, count: usize) -> &mut Self {
        self.chop_safely(count);
        while !self.timber_state().is_over() {
            self.app.update(5.0 / 60.0);
        }
        self.skip_seconds(1.0)
    }

    /// The name and the rank of each stored Timber score, best first.
    pub fn timber_scores(&mut self) -> Vec<(String, i64)> {
        self.app.save();
        let entries = Scores::load(&self.app.cx.store, GameId::Timber).entries;
        entries.into_iter().map(|entry| (entry.name, entry.result.rank)).collect()
    }

    pub fn timber_ranks(&mut self) -> Vec<i64> {
        self.timber_scores().into_iter().map(|(_, rank)| rank).collect()
    }
}
