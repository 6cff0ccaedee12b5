//! Starfall's busiest scene, for the frame benchmark.

use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::shots::{Owner, Shot, ShotKind};
use pocket_arcade::games::shooter::rules::waves::{Encounter, WAVE_COUNT, encounter_at};
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Difficulty, Segment, Shooter};
use pocket_arcade::grid::point;
use pocket_arcade::random::Random;

pub const BULLET_COUNT: usize = 2000;
const LAST_WAVE: i32 = WAVE_COUNT - 2;

/// Returns the last wave with a fully upgraded ship and `BULLET_COUNT` bullets, too slow to leave the field
/// or reach the ship. The ship is invulnerable for five seconds, because a death would erase the bullets.
pub fn create_bullet_stress_state() -> Shooter {
    let mut random = Random::new(1);
    let mut game = Shooter::new(Difficulty::Normal, ShipKind::Kestrel, random.clone()).at_wave(LAST_WAVE);
    game.segment = Segment::Wave;
    game.ship.invulnerable_ticks = 300;
    if let Encounter::Wave(wave) = encounter_at(LAST_WAVE) {
        game.enemies = wave.spawn_enemies(LAST_WAVE, random.clone());
    }
    for kind in [ShotKind::Pellet, ShotKind::Ember, ShotKind::Star, ShotKind::Orb].repeat(BULLET_COUNT / 4) {
        let position = pixels(random.range_inclusive(20, 220), random.range_inclusive(20, 200));
        let velocity = point(random.range_inclusive(-30, 30), random.range_inclusive(-30, 30));
        game.shots.push(Shot::new(Owner::Enemy, kind, position, velocity));
    }
    game
}
