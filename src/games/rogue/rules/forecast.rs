//! Combat forecasts for the monster card. Attacks are simulated in a clone of the game, so every weapon, chip
//! and tile is accounted for.

use super::geometry::{distance, distance_squared, neighbours};
use super::{AiState, Creature, Event, Floor, HERO, Id, Rogue};
use crate::random::Random;
use crate::rules::Rules;

pub const SIMULATED_FIGHT_COUNT: i32 = 20;
/// A simulated fight that exceeds this many rounds counts as a loss.
const MAX_FIGHT_ROUNDS: usize = 60;
/// Added to the victim's health, so that death does not truncate the measured damage.
const HEALTH_PADDING: i32 = 10_000;

/// Overrides every random roll in a simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ForcedRoll {
    Min,
    Max,
}

/// Ranges are inclusive `(min, max)`. If the monster is not adjacent, melee attacks are simulated from the
/// nearest free tile that is adjacent to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CombatForecast {
    /// Damage of the hero's next melee attack, including immediate triggered effects.
    pub blow: (i32, i32),
    /// Damage that the same attack deals to the hero.
    pub self_damage: (i32, i32),
    /// Damage of a shot from the hero's position, or `None` if no shot is possible.
    pub shot: Option<(i32, i32)>,
    /// Damage of the monster's bite to a stationary hero.
    pub bite: (i32, i32),
    /// Wins in [`SIMULATED_FIGHT_COUNT`] melee fights against it and adjacent monsters of its species.
    pub wins: i32,
    /// Mean health lost per simulated fight.
    pub cost: i32,
}

impl Rogue {
    pub(super) fn roll(&mut self, (low, high): (i32, i32)) -> i32 {
        match self.forced_roll {
            None => self.random.range_inclusive(low, high),
            Some(ForcedRoll::Min) => low,
            Some(ForcedRoll::Max) => high,
        }
    }

    pub(super) fn roll_chance(&mut self, percent: i32) -> bool {
        self.roll((1, 100)) > 100 - percent
    }

    /// Returns the same state with its RNG replaced by `random`.
    pub fn with_random(self, random: Random) -> Self {
        Self { random, ..self }
    }

    pub fn forecast_combat(&self, monster: &Creature) -> CombatForecast {
        let id = monster.id;
        let current = self.clone_visible_state();
        let mut adjacent = current.clone();
        adjacent.move_adjacent_to(id);

        let blow = |game: &mut Self| game.attack_melee(monster.position - game.hero.position);
        let shot = |game: &mut Self| _ = game.fire(monster.position);
        let can_shoot =
            self.loaded_weapon().is_ok() && self.has_clear_shot(self.hero.position, monster.position);
        let (wins, cost) = adjacent.simulate_fights(monster);
        CombatForecast {
            blow: adjacent.measure_damage_range(id, &blow),
            self_damage: adjacent.measure_damage_range(HERO, &blow),
            shot: can_shoot.then(|| current.measure_damage_range(id, &shot)),
            bite: adjacent.measure_damage_range(HERO, &|game| game.bite(monster)),
            wins,
            cost,
        }
    }

    /// Returns a clone without the log, other floors or hidden monsters.
    fn clone_visible_state(&self) -> Self {
        let mut copy = self.clone();
        copy.log.clear();
        copy.floors.fill(Floor::default());
        *copy.floor_mut() = self.floor().clone();
        copy.floor_mut().monsters.retain(|monster| self.is_visible(monster.position));
        copy
    }

    fn move_adjacent_to(&mut self, id: Id) {
        let hero = self.hero.position;
        let Some(position) = self
            .creature(id)
            .map(|creature| creature.position)
            .filter(|&position| distance(position, hero) > 1)
        else {
            return;
        };
        let sort_key = |&tile: &_| (!self.is_free(tile), distance_squared(tile, hero));
        self.hero.position = neighbours(position).min_by_key(sort_key).unwrap_or(hero);
    }

    /// Returns the minimum and maximum damage that `action` deals to `victim`.
    fn measure_damage_range(&self, victim: Id, action: &dyn Fn(&mut Self)) -> (i32, i32) {
        let damage = |forced_roll| {
            let mut simulation = self.clone();
            simulation.forced_roll = Some(forced_roll);
            if victim != HERO {
                simulation.update_creature(victim, &|creature| creature.health += HEALTH_PADDING);
                simulation.update_creature(victim, &|creature| creature.max_health += HEALTH_PADDING);
            }
            action(&mut simulation);
            simulation.events.iter().map(|event| event.damage_to(victim)).sum::<i32>()
        };
        let lowest = damage(ForcedRoll::Min);
        let highest = damage(ForcedRoll::Max);
        (lowest.min(highest), lowest.max(highest))
    }

    /// Returns the win count and the mean health lost.
    fn simulate_fights(&self, monster: &Creature) -> (i32, i32) {
        let mut start = self.clone();
        let is_participant = |creature: &Creature| {
            creature.species == monster.species && distance(creature.position, self.hero.position) == 1
        };
        start.floor_mut().monsters.retain(is_participant);
        let mut wins = 0;
        let mut lost_health = 0;
        for seed in 0..SIMULATED_FIGHT_COUNT {
            let mut simulation = start.clone().with_random(Random::new(seed as u64));

            if simulation.simulate_fight(monster) {
                wins += 1;
            }
            lost_health += (self.hero.health - simulation.hero.health).max(0);
        }
        (wins, (lost_health + SIMULATED_FIGHT_COUNT / 2) / SIMULATED_FIGHT_COUNT)
    }

    /// Simulates a melee fight without dodging or announced attacks. Returns whether the hero wins.
    fn simulate_fight(&mut self, monster: &Creature) -> bool {
        for _ in 0..MAX_FIGHT_ROUNDS {
            let mut enemies =
                self.floor().monsters.iter().filter(|creature| creature.species == monster.species);
            let target = self.creature(monster.id).or(enemies.next()).cloned();
            let Some(target) = target.filter(|_| !self.is_over()) else { break };
            self.move_adjacent_to(target.id);
            self.attack_melee(target.position - self.hero.position);
            self.tick_effects(HERO);
            for id in self.monsters_near(self.hero.position, 1) {
                let can_bite =
                    |creature: &&Creature| creature.ai_state == AiState::Hunting && !creature.is_stunned();
                if let Some(biter) = self.creature(id).filter(can_bite).cloned() {
                    self.bite(&biter);
                }
                self.tick_effects(id);
            }
        }
        self.hero.health > 0
            && self.floor().monsters.iter().all(|creature| creature.species != monster.species)
    }
}

impl Event {
    pub fn damage_to(&self, victim: Id) -> i32 {
        match *self {
            Self::Hurt { id, damage, .. } if id == victim => damage,
            _ => 0,
        }
    }
}
