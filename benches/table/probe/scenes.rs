//! Each game at its busiest, and the keys that keep it so. The window and the browser play the same ones.

use crate::maps::map;
use crate::support::{DESKTOP, LaunchSource, TestApp, bullet_stress::create_bullet_stress_state};
use crate::waits;
use pocket_arcade::ber::{Map, ReadOptions, tile};
use pocket_arcade::editor::Editor;
use pocket_arcade::engine::Context;
use pocket_arcade::framework::{GameScene, PlayScreen, Rules, View};
use pocket_arcade::games::maze;
use pocket_arcade::games::rogue::rules as rogue;
use pocket_arcade::games::timber::rules as timber;
use pocket_arcade::grid::Point;
use pocket_arcade::platform::{Button, Event};
use pocket_arcade::random::Random;
use pocket_arcade::route::{GameRoute, RunStart};
use pocket_arcade::scene::Scene;
use pocket_arcade::screens::Launcher;
use serde::Serialize;

/// None is a rest.
pub type Key = Option<Button>;

#[derive(Serialize)]
pub struct BenchScene {
    pub name: &'static str,
    /// Where a page with this scene's saves finds it. None if it is too large for a page to keep.
    pub link: Option<&'static str>,
    /// One every `FRAMES_PER_KEY`, round and round.
    #[serde(serialize_with = "by_id")]
    pub keys: Vec<Key>,
    pub frames: usize,
    /// The player waits for a solver in most of its frames.
    pub is_wait: bool,
    #[serde(skip)]
    pub open: fn(&mut Context) -> Scene,
    /// What is played before the timing begins.
    #[serde(skip)]
    pub prepare: fn(&mut TestApp),
}

pub fn by_id<S: serde::Serializer>(keys: &[Key], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(keys.iter().map(|key| key.map(Button::id)))
}

/// Ten a second, so that a turn-based game saves after each.
pub const FRAMES_PER_KEY: usize = 6;
const SWIM: [Button; 4] = [Button::Right, Button::Right, Button::Left, Button::Left];
const PAINT: [Button; 6] =
    [Button::Right, Button::Space, Button::Down, Button::Space, Button::Right, Button::X];

pub fn all() -> Vec<BenchScene> {
    let define = BenchScene::new;
    let mut scenes = vec![
        define("Launcher", Some(""), &[Button::Right, Button::Left], 300, |cx| {
            Scene::Launcher(Launcher::new(cx))
        }),
        define("So Long, finding par", Some("maze"), &SWIM, 600, |cx| dive(waits::crowded(), cx)),
        define("So Long, 100x100", None, &SWIM, 300, |cx| dive(reef(100, 1, 0), cx)),
        define("So Long, 4000x4000", None, &SWIM, 300, |cx| dive(reef(4000, 1600, 0), cx)),
        define(
            "Mouse King",
            Some("rogue"),
            &[Button::Space, Button::X, Button::Up, Button::Right, Button::Down, Button::Left],
            600,
            |cx| Scene::Rogue(resume(create_throne_room_state(), cx)),
        ),
        // The storm lasts five seconds.
        define("Starfall", Some("shooter"), &[Button::Space], 290, |cx| {
            Scene::Shooter(resume(create_bullet_stress_state(), cx))
        }),
        define("Timber", Some("timber"), &chops(100), 600, |cx| Scene::Timber(resume(versus(), cx))),
        define("Dot", Some("dot"), &[Button::Space], 300, |cx| room("last-light", cx)),
        define("Editor, 128x128", Some("editor"), &PAINT, 300, |cx| edit(reef(128, 300, 100), cx)),
        define("Editor, 1000x1000", None, &PAINT, 300, |cx| edit(reef(1000, 300, 100), cx)),
        define("Editor, 4000x4000", None, &PAINT, 300, |cx| edit(reef(4000, 300, 100), cx)),
    ];
    scenes.extend(waits::all());
    scenes
}

/// A level is saved, for the page to find, only once it has begun.
fn begin(app: &mut TestApp) {
    if is_playing_a_level(app.scene()) {
        app.press(&[Button::Space]);
    }
}

impl BenchScene {
    pub fn new(
        name: &'static str,
        link: Option<&'static str>,
        keys: &[Button],
        frames: usize,
        open: fn(&mut Context) -> Scene,
    ) -> Self {
        let keys = keys.iter().copied().map(Some).collect();
        Self { name, link, keys, frames, is_wait: false, open, prepare: begin }
    }

    pub fn start(&self) -> TestApp {
        let mut app = TestApp::new(DESKTOP);
        let scene = (self.open)(&mut app.app.cx);
        (self.prepare)(app.push_scene(scene));
        app
    }

    pub fn events(&self, frame: usize) -> Option<Event> {
        let key = self.keys[frame / FRAMES_PER_KEY % self.keys.len()]?;
        match frame % FRAMES_PER_KEY {
            0 => Some(Event::KeyDown(key)),
            4 => Some(Event::KeyUp(key)),
            _ => None,
        }
    }
}

pub fn is_playing_a_level(scene: &Scene) -> bool {
    matches!(scene, Scene::Maze(_) | Scene::Dot(_)) && is_still_playing(scene)
}

/// False once a run has ended, after which its figures would be those of a quieter scene.
pub fn is_still_playing(scene: &Scene) -> bool {
    match scene {
        Scene::Maze(scene) => is_playing(scene),
        Scene::Rogue(scene) => is_playing(scene),
        Scene::Shooter(scene) => {
            is_playing(scene) && scene.play_screen().unwrap().game().state.shots.len() > 1900
        }
        Scene::Timber(scene) => is_playing(scene),
        Scene::Dot(scene) => is_playing(scene),
        _ => true,
    }
}

fn is_playing<V: View>(scene: &GameScene<V>) -> bool {
    scene.play_screen().is_some_and(PlayScreen::is_playing)
}

fn resume<V: View>(state: V::Rules, cx: &Context) -> GameScene<V> {
    PlayScreen::with_state(state, LaunchSource::Menu, cx).into()
}

/// Its rocks lie alike at every size.
pub fn reef(side: i32, fish: usize, sharks: usize) -> Map {
    let rocks = |at: Point| if at.x % 5 > 2 && at.y % 4 > 1 { tile::WALL } else { tile::FLOOR };
    map(side, side, rocks, fish, sharks)
}

pub fn level<V: View>(level_id: &str, cx: &mut Context) -> GameScene<V> {
    GameScene::open(GameRoute::Play(RunStart::Level(level_id.into())), cx).unwrap()
}

pub fn room(slug: &str, cx: &mut Context) -> Scene {
    Scene::Dot(level(slug, cx))
}

pub fn dive(map: Map, cx: &mut Context) -> Scene {
    Scene::Maze(maze::play(Some("reef"), map, LaunchSource::Menu, cx))
}

fn edit(map: Map, cx: &mut Context) -> Scene {
    let file = pocket_arcade::route::File { name: "reef".into(), path: None, text: Ok(map.text()) };
    Scene::Editor(Editor::open(Some(file), &ReadOptions::default(), cx).into())
}

/// The bot's first fight with the King, when the save holds all 13 floors. The hero is made to last.
fn create_throne_room_state() -> rogue::Rogue {
    let climb = |seed| {
        let mut game = rogue::Rogue::new(Random::new(seed));
        while !game.is_over() && (game.depth < rogue::TOP_FLOOR || game.monsters_in_view().count() < 3) {
            game.step(rogue::bot::choose_cautious_command(&game));
        }
        game
    };
    let mut game = (0..).map(climb).find(|game| !game.is_over()).unwrap();
    (game.hero.health, game.hero.max_health) = (900, 900);
    game
}

/// One chop in, since a run is saved only once it has begun.
fn versus() -> timber::Timber {
    let mut game = timber::Timber::new(timber::Mode::Versus, Random::new(1));
    game.step(timber::Command::Chop { player: 0, side: timber::bot::safe_side(&game.fields[0]) });
    game
}

/// Both players in turn, and never under a branch.
fn chops(count: usize) -> Vec<Button> {
    let mut game = versus();
    let chop = |player: usize| {
        let side = timber::bot::safe_side(&game.fields[player]);
        game.step(timber::Command::Chop { player, side });
        [[Button::A, Button::D], [Button::Left, Button::Right]][player]
            [usize::from(side == timber::Side::Right)]
    };
    (0..count).map(|turn| turn % 2).map(chop).collect()
}
