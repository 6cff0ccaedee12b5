//! Fixtures for the tests of Starfall's rules.

use pocket_arcade::games::shooter::rules::enemies::{Enemy, EnemyKind};
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::paths::Path;
use pocket_arcade::games::shooter::rules::shots::{Owner, Shot, ShotKind};
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Command, Difficulty, Event, Shooter, TickInput};
use pocket_arcade::grid::{Point, point};
use pocket_arcade::random::Random;
use pocket_arcade::rules::Rules;

pub const ZERO: Point = point(0, 0);
pub const IDLE: TickInput = TickInput { direction: ZERO, drag: ZERO, fire: false, focus: false, bomb: false };
pub const FIRE: TickInput = TickInput { fire: true, ..IDLE };
pub const BEAM: TickInput = TickInput { focus: true, ..FIRE };
pub const BOMB: TickInput = TickInput { bomb: true, ..IDLE };

/// Returns a new run. Its field stays empty for three seconds.
pub fn new_game() -> Shooter {
    Shooter::new(Difficulty::Normal, ShipKind::Kestrel, Random::new(1))
}

/// Returns a practice game with the guardian `kind` at its home position, at tick 0 of `phase`.
pub fn create_guardian_fight(kind: GuardianKind, phase: i32) -> Shooter {
    let mut game = new_game().at_phase(kind, phase);
    let guardian = game.guardian.as_mut().unwrap();
    guardian.position = pixels(120, 66);
    guardian.age = 0;
    game
}

pub fn run_ticks(game: &mut Shooter, input: TickInput, ticks: i32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.step(Command::Tick(input))).collect()
}

pub fn create_bullet(position: Point) -> Shot {
    Shot::new(Owner::Enemy, ShotKind::Pellet, position, ZERO)
}

/// Returns an enemy at an age at which `Path::Stand` is stationary.
pub fn create_stationary_enemy(kind: EnemyKind, position: Point) -> Enemy {
    Enemy { age: 100, ..Enemy::new(kind, Path::Stand, position, 1) }
}

/// Adds a bullet at the ship's position, and advances one tick.
pub fn hit_ship(game: &mut Shooter) -> Vec<Event> {
    game.shots.push(create_bullet(game.ship.position));
    game.step(Command::Tick(IDLE))
}

pub fn is_in_range(game: &Shooter) -> bool {
    game.clone().repaired() == *game
}
