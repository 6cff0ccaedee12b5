//! Mouse King. `rules` tests the state alone, and the other modules play through the screen.

mod challenges;
mod display;
mod input;
mod layout;
mod pack;
mod results;
mod rules;
mod targeting;

use crate::support::*;
use pocket_arcade::challenge::Rival;
use pocket_arcade::date::{self, Date};
use pocket_arcade::engine::input::Device;
use pocket_arcade::engine::{Vec2, vec2};
use pocket_arcade::framework::{Game, PlayScreen, RunConfig, RunResult, View};
use pocket_arcade::games::rogue::RogueView;
use pocket_arcade::games::rogue::rules::*;
use pocket_arcade::grid::{Point, point};
use pocket_arcade::platform::{Event as InputEvent, Phase, Pointer, WindowState};
use pocket_arcade::random::Random;
use pocket_arcade::scene::Scene;

const START: Point = point(10, 14);
/// In the order of `STEPS`.
const STEP_KEYS: [Button; 8] = {
    use Button::*;
    [Up, Right, Down, Left, PageUp, PageDown, End, Home]
};

/// Returns a run in one empty hall, with `monsters` at offsets from `START`. Those in sight are awake.
fn create_hall(monsters: &[(Species, Point)]) -> Rogue {
    let mut game = Rogue::new(Random::new(1));
    game.chips.push(Chip::Firewall);
    let floor = game.floor_mut();
    *floor = Floor::solid();
    for tile in all_tiles().filter(|tile| (1..WIDTH - 1).contains(&tile.x) && (10..19).contains(&tile.y)) {
        floor.set(tile, Tile::Floor);
    }
    floor.set(point(1, 10), Tile::StairsDown);
    floor.set(point(40, 14), Tile::StairsUp);
    game.hero.position = START;
    game.step(Command::Wait);
    for (id, &(species, offset)) in (1..).zip(monsters) {
        let mut monster = Creature::new(id, species, 1, START + offset);
        let is_in_sight = distance(START, monster.position) <= SIGHT_RADIUS;
        monster.ai_state = if is_in_sight { AiState::Hunting } else { AiState::Asleep };
        game.floor_mut().monsters.push(monster);
    }
    game
}

/// A step right kills the King.
fn create_hall_before_victory() -> Rogue {
    let mut game = create_hall(&[(Species::King, point(1, 0))]);
    game.floor_mut().monsters[0].health = 1;
    game
}

/// Any turn kills the hero.
fn create_hall_before_death() -> Rogue {
    let mut game = create_hall(&[(Species::Reaper, point(1, 0))]);
    game.hero.health = 1;
    game
}

/// The hero stands on the stairs up of floor `depth`.
fn create_hall_on_stairs(depth: i32) -> Rogue {
    let mut game = create_hall(&[]);
    game.floor_mut().set(START, Tile::StairsUp);
    game.floors = vec![game.floor().clone(); depth as usize];
    game.depth = depth;
    game
}

fn equipped(kind: ItemKind) -> Item {
    Item { equipped: true, ..Item::new(kind) }
}

fn start_play(window: WindowState, game: Rogue) -> TestApp {
    let mut app = TestApp::new(window);
    let screen = PlayScreen::<RogueView>::with_state(game, LaunchSource::Menu, &app.app.cx);
    app.push_scene(Scene::Rogue(screen.into()));
    app.advance(0.3);
    app
}

fn raid_date() -> Date {
    date::parse("2027-01-15").unwrap()
}

fn open_friend_link(window: WindowState, config: RunConfig, result: RunResult, result_text: &str) -> TestApp {
    let rules_version = RogueView::DESCRIPTOR.rules_version;
    let rival = Rival {
        name: "Zoé".into(),
        date: raid_date(),
        rules_version,
        result,
        result_text: result_text.into(),
    };
    let mut app = TestApp::new(window);
    app.open_route(Route::play(GameId::Rogue, RunStart::Friend(config, rival.into()))).choose_class();
    app
}

trait RogueApp {
    fn game(&self) -> &Game<RogueView>;
    fn state(&self) -> &Rogue;
    fn tile_to_canvas(&self, tile: Point) -> Vec2;
    /// Advances in long frames, which is cheaper than `advance_seconds`.
    fn advance(&mut self, seconds: f32) -> &mut Self;
    /// Takes the first chip, if one is offered.
    fn choose_class(&mut self) -> &mut Self;
    /// Presses each key or gamepad button, and waits out any input lockout after it.
    fn press_slowly(&mut self, buttons: &[Button]) -> &mut Self;
    fn double_press(&mut self, key: Button) -> &mut Self;
    fn double_tap(&mut self, label: &str) -> &mut Self;
    fn tap_tile(&mut self, tile: Point) -> &mut Self;
    fn long_press_tile(&mut self, tile: Point) -> &mut Self;
}

impl RogueApp for TestApp {
    fn game(&self) -> &Game<RogueView> {
        let Scene::Rogue(scene) = self.scene() else { panic!("the top scene is not Mouse King") };
        scene.play_screen().expect("the top scene is the play screen").game()
    }

    fn state(&self) -> &Rogue {
        &self.game().state
    }

    fn tile_to_canvas(&self, tile: Point) -> Vec2 {
        self.game().view.tile_to_canvas(tile, &self.app.cx)
    }

    fn advance(&mut self, seconds: f32) -> &mut Self {
        const FRAME_SECONDS: f32 = 0.1;
        for _ in 0..(seconds / FRAME_SECONDS).round() as usize {
            self.run_frame(Vec::new(), FRAME_SECONDS);
        }
        self
    }

    fn choose_class(&mut self) -> &mut Self {
        if self.state().must_choose_chip() { self.press_slowly(&[Button::Enter]) } else { self }
    }

    fn press_slowly(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            if button.is_on_pad() { self.hold(&[button]).hold(&[]) } else { self.press(&[button]) }
                .advance(0.2);
        }
        self
    }

    fn double_press(&mut self, key: Button) -> &mut Self {
        for _ in 0..2 {
            self.run_frame(vec![InputEvent::KeyDown(key), InputEvent::KeyUp(key)], 0.1);
        }
        self
    }

    fn double_tap(&mut self, label: &str) -> &mut Self {
        let at =
            self.advance(0.4).find_control(label).expect(label).bounds.center() * self.app.cx.input.scale;
        for phase in [Phase::Down, Phase::Up, Phase::Down, Phase::Up] {
            self.run_frame(
                vec![InputEvent::Pointer { pointer: Pointer::Finger(0), phase, position: at }],
                0.05,
            );
        }
        self.advance(0.2)
    }

    fn tap_tile(&mut self, tile: Point) -> &mut Self {
        self.tap(self.tile_to_canvas(tile))
    }

    fn long_press_tile(&mut self, tile: Point) -> &mut Self {
        let position = self.tile_to_canvas(tile);
        self.touch(Phase::Down, position).advance(0.7).touch(Phase::Up, position)
    }
}
