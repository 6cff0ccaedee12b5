//! So Long through the whole program: input events in, stored documents and semantic nodes out.

mod campaign;
mod challenges;
mod controls;
mod drawing;
mod hints;
mod imports;
mod layout;
mod my_maps;
mod packs;
mod saves;
mod shoal;

use crate::support::solutions::best_keys;
use crate::support::*;
use pocket_arcade::ber::{self, Grid, Map, NamedMap, Pack, PackSource, ReadOptions, tile};
use pocket_arcade::engine::{Sprite, Vec2, vec2};
use pocket_arcade::framework::PlayScreen;
use pocket_arcade::games::maze::rules::campaign::{LEVELS, SHOAL_LEVELS};
use pocket_arcade::games::maze::rules::{Attempt, Command, Dive, DiveStatus};
use pocket_arcade::games::maze::view::board::Board;
use pocket_arcade::games::maze::{self, MazeView};
use pocket_arcade::grid::{Point, point, rectangle};
use pocket_arcade::platform::{Event, Phase, Pointer};
use pocket_arcade::scene::Scene;
use serde_json::{Value, json};

const CORRIDOR: &str = "1111111\n1P0C0E1\n1111111";
const GUARDED: &str = "11111111\n1EC0P0D1\n11111111";
/// The result accepts input after this long, and has not yet advanced by itself.
const RESULT_SECONDS: f32 = 1.0;

fn parse_map(text: &str) -> Map {
    ber::read(text, &ReadOptions::default()).unwrap()
}

/// Each `length` gives a different map, which two steps to the right win.
fn create_corridor(length: usize) -> Map {
    parse_map(&format!("{0}\n1PCE{1}1\n{0}", "1".repeat(length + 5), "0".repeat(length)))
}

/// Open water with the same pattern of fish and sharks for any `side`.
fn create_ocean(side: i32) -> Map {
    let mut grid = Grid::filled(side, side, tile::WALL);
    for position in rectangle(point(1, 1), point(side - 2, side - 2)) {
        grid.set(
            position,
            [tile::FISH, tile::FLOOR, tile::SHARK][((position.x + position.y * 2) % 3) as usize],
        );
    }
    grid.set(point(1, 1), tile::START);
    grid.set(point(side - 2, side - 2), tile::EXIT);
    grid.validate(&ReadOptions::default()).unwrap()
}

/// The pack "coves", with a corridor named `coveN.ber` for each length N.
fn create_pack(lengths: impl IntoIterator<Item = usize>) -> Pack {
    let create_entry = |length| NamedMap { name: format!("cove{length}.ber"), map: create_corridor(length) };
    Pack::new("coves", lengths.into_iter().map(create_entry).collect(), PackSource::Files)
}

/// A level's record in format 1.
fn create_record(map: &Map, par: u32, best: u32) -> Value {
    json!({ "map": map.id(), "name": "", "level": true, "tiles": 0, "played_at": 1, "par": par, "best": best })
}

fn start_map(text: &str) -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.open_map(parse_map(text));
    app
}

/// These helpers are a trait, so that they do not collide with another game's.
trait MazeApp {
    fn app(&mut self) -> &mut TestApp;

    fn open_map(&mut self, map: Map) -> &mut TestApp {
        self.open_map_from(map, LaunchSource::Menu)
    }

    fn open_map_from(&mut self, map: Map, source: LaunchSource) -> &mut TestApp {
        self.app().open_route(Route::Map { name: Some("mine.ber".into()), map: map.into(), source })
    }

    fn open_slot(&mut self, slot: &str) -> &mut TestApp {
        self.app().open_route(Route::level(GameId::Maze, slot))
    }

    fn open_maze_page(&mut self, name: &str) -> &mut TestApp {
        self.app().open_route(Route::page(GameId::Maze, name))
    }

    fn open_my_maps(&mut self) -> &mut TestApp {
        self.open_maze_page("my-maps")
    }

    fn open_pack(&mut self, pack: Pack) -> &mut TestApp {
        self.app().open_route(Route::Pack(pack.into()))
    }

    fn continue_maze(&mut self) -> &mut TestApp {
        self.app().open_title(GameId::Maze, "").activate("Continue")
    }

    /// Confirms the title's default row, which starts or continues the map of `seed`.
    fn open_maze_seed(&mut self, seed: &str) -> &mut TestApp {
        self.app().open_title(GameId::Maze, seed).press(&[Button::Space])
    }

    /// Opens the most recently played entry of My maps, which has the focus.
    fn open_first_card(&mut self) -> &mut TestApp {
        self.open_my_maps().press(&[Button::Space])
    }

    fn remove_first_card(&mut self) -> &mut TestApp {
        self.open_my_maps().press(&[Button::Delete]).activate("Remove it")
    }

    /// Presses the key for each character of `route`, on a board that is not rotated.
    fn swim(&mut self, route: &str) -> &mut TestApp {
        const KEYS: [Button; 6] =
            [Button::Up, Button::Right, Button::Down, Button::Left, Button::Space, Button::E];
        let to_key =
            |character| KEYS[Command::ALL.iter().position(|known| known.to_char() == character).unwrap()];
        self.app().press(&Vec::from_iter(route.chars().map(to_key)))
    }

    /// Wins in the fewest moves from the current position, and waits for the result.
    fn win_map(&mut self) -> &mut TestApp {
        let keys = best_keys(self.app());
        self.app().press(&keys).skip_seconds(RESULT_SECONDS)
    }

    /// Returns `[par, best, best_with_help]` of the map that was played last.
    fn read_bests(&mut self) -> Value {
        let record = self.app().read_document("maze-logbook").unwrap()["entries"][0].take();
        json!([record["par"], record["best"], record["best_with_help"]])
    }

    fn list_store_keys(&mut self, prefix: &str) -> Vec<String> {
        self.app().app.save();
        let mut keys = self.app().app.cx.store.keys(prefix);
        keys.sort();
        keys
    }

    fn write_format_1(&mut self, key: &str, data: Value) -> &mut TestApp {
        self.app().write_document(key, &json!({ "version": 1, "data": data }).to_string())
    }

    fn write_records(&mut self, entries: impl IntoIterator<Item = Value>) -> &mut TestApp {
        self.write_format_1("maze-logbook", json!({ "endless": 0, "entries": Value::from_iter(entries) }))
    }
}

impl MazeApp for TestApp {
    fn app(&mut self) -> &mut TestApp {
        self
    }
}

#[track_caller]
fn get_screen(app: &TestApp) -> &PlayScreen<MazeView> {
    let Scene::Maze(scene) = app.scene() else { panic!("So Long is not the top scene") };
    scene.play_screen().expect("no map is being played")
}

#[track_caller]
fn get_attempt(app: &TestApp) -> &Attempt {
    &get_screen(app).game().state
}

#[track_caller]
fn get_dive(app: &TestApp) -> &Dive {
    &get_attempt(app).dive
}

#[track_caller]
fn get_map(app: &TestApp) -> &Map {
    get_attempt(app).map()
}

fn get_view(app: &TestApp) -> &MazeView {
    &get_screen(app).game().view
}

fn get_board(app: &TestApp) -> Board {
    get_view(app).board(get_attempt(app), &app.app.cx)
}

fn get_tile_center(app: &TestApp, tile: Point) -> Vec2 {
    get_board(app).tile_rect(tile).center()
}

/// Returns the index of the first quad of `sprite` in the last frame.
fn find_quad_index(app: &TestApp, sprite: Sprite) -> Option<usize> {
    let frames: Vec<_> = (0..sprite.frame_count()).map(|frame| sprite.frame(frame).region).collect();
    app.app.canvas.quads.iter().position(|quad| {
        let [left, top, right, bottom] = quad.source;
        frames
            .iter()
            .any(|frame| f32::from(frame.x) == left.min(right) && f32::from(frame.y) == top.min(bottom))
    })
}
