//! Monster attacks announced one turn ahead. They target tiles, so they can be dodged, and they also damage
//! monsters of other species.

use super::combat::Hit;
use super::geometry::{direction_towards, distance, neighbours, tiles_in_radius};
use super::table::table;
use super::{
    Creature, DamageType, Effect, Event, Id, LogEvent, PendingAttack, Rogue, SIGHT_RADIUS, STEPS, Source,
    Species, Tile,
};
use crate::grid::Point;

const STUN_TURNS: i32 = 2;
const CONFUSION_TURNS: i32 = 5;
/// Number of tiles that a charge travels past its target.
const CHARGE_OVERSHOOT: i32 = 2;
const CRASH_TURNS: i32 = 4;
const SCREAM_NOISE_RADIUS: i32 = 14;
const MONSTERS_PER_SUMMON: usize = 2;
const MAX_SUMMONED: usize = 4;
const FIRESTORM_RADIUS: i32 = 2;

pub struct AttackDefinition {
    /// Damage as a percentage of the monster's melee damage. At 0 the marked tiles are harmless.
    pub power: i32,
    pub damage_type: DamageType,
    /// Minimum and maximum distance to the hero at which the attack is used.
    pub range: (i32, i32),
}

table! {
    Attack: AttackDefinition {
        Slam "slam" => AttackDefinition { power: 150, damage_type: DamageType::Physical, range: (1, 1) },
        Pulse "pulse" => AttackDefinition { power: 100, damage_type: DamageType::Physical, range: (1, 5) },
        Charge "charge" => AttackDefinition { power: 200, damage_type: DamageType::Physical, range: (2, 6) },
        // Deals the standard explosion damage. `power` only classifies the attack as heavy.
        Detonate "detonate" => AttackDefinition { power: 200, damage_type: DamageType::Blast, range: (1, 1) },
        Summon "summon" => AttackDefinition { power: 0, damage_type: DamageType::Physical, range: (1, 7) },
        Scream "scream" => AttackDefinition { power: 0, damage_type: DamageType::Physical, range: (1, 5) },
        Beam "beam" => AttackDefinition { power: 150, damage_type: DamageType::Piercing, range: (1, 7) },
        Sweep "sweep" => AttackDefinition { power: 200, damage_type: DamageType::Physical, range: (1, 1) },
        Crown "crown" => AttackDefinition { power: 150, damage_type: DamageType::Piercing, range: (1, 7) },
        Firestorm "firestorm" => AttackDefinition { power: 100, damage_type: DamageType::Fire, range: (1, 7) },
        Surge "surge" => AttackDefinition { power: 150, damage_type: DamageType::Shock, range: (1, 7) },
    }
}

impl Rogue {
    /// Returns whether a damaging pending attack covers `position`.
    pub fn is_targeted(&self, position: Point) -> bool {
        self.threats().any(|threat| threat.attack.definition().power > 0 && threat.tiles.contains(&position))
    }

    /// Returns every pending attack. A charge includes the blast of a canister that it would hit if dodged.
    pub fn threats(&self) -> impl Iterator<Item = PendingAttack> {
        self.floor().monsters.iter().filter_map(|monster| {
            let mut pending_attack = monster.pending_attack.clone()?;
            if let (Attack::Charge, Some(&stop)) = (pending_attack.attack, pending_attack.tiles.last()) {
                let beyond = stop + direction_towards(monster.position, stop);
                if self.floor().tile(beyond).is_canister() {
                    pending_attack.tiles.push(beyond);
                    self.add_chain_reaction(&mut pending_attack.tiles);
                }
            }
            Some(pending_attack)
        })
    }

    /// Announces a random usable attack and returns whether there was one. A stunned hero cannot dodge, and
    /// is never targeted.
    pub(super) fn try_announce_attack(&mut self, monster: &Creature) -> bool {
        let mut attacks =
            monster.boss_phase().map_or(monster.species.definition().attacks, |phase| phase.attacks).to_vec();
        self.random.shuffle(&mut attacks);
        let pending_attack = attacks.iter().find_map(|&attack| {
            Some(PendingAttack { attack, tiles: self.find_attack_tiles(monster, attack)? })
        });
        let Some(pending_attack) = pending_attack.filter(|_| !self.hero.has_effect(Effect::Stunned)) else {
            return false;
        };
        self.events.push(Event::Announced {
            id: monster.id,
            position: monster.position,
            attack: pending_attack.attack,
        });
        self.log_if_visible(
            monster.position,
            LogEvent::Announced { species: monster.species, attack: pending_attack.attack },
        );
        self.update_creature(monster.id, &|monster| monster.pending_attack = Some(pending_attack.clone()));
        true
    }

    /// Returns the tiles that `attack` would cover, or `None` if it cannot be used now.
    fn find_attack_tiles(&self, monster: &Creature, attack: Attack) -> Option<Vec<Point>> {
        let hero = self.hero.position;
        let (min_range, max_range) = attack.definition().range;
        if !(min_range..=max_range).contains(&distance(monster.position, hero)) {
            return None;
        }
        let walkable = |position: &Point| self.floor().is_walkable(*position);
        let beam = |to| self.trace_projectile(monster.position, to, SIGHT_RADIUS, true);
        let tiles: Vec<Point> = match attack {
            Attack::Scream => return Some(Vec::new()),
            Attack::Summon => {
                let summoned = self.floor().monsters.iter().filter(|monster| monster.summoned).count();
                let free_tiles = neighbours(monster.position)
                    .filter(|&position| self.is_free(position))
                    .take(MONSTERS_PER_SUMMON);
                return (summoned < MAX_SUMMONED).then(|| free_tiles.collect());
            }
            Attack::Slam => vec![hero],
            Attack::Pulse => tiles_in_radius(hero, 1)
                .filter(|position| position.manhattan_distance(hero) <= 1)
                .filter(walkable)
                .collect(),
            Attack::Charge if !self.has_clear_shot(monster.position, hero) => return None,
            Attack::Charge => {
                let charge_path = self.trace_projectile(
                    monster.position,
                    hero,
                    distance(monster.position, hero) + CHARGE_OVERSHOOT,
                    true,
                );
                charge_path.into_iter().take_while(walkable).collect()
            }
            Attack::Detonate => self.blast_area(monster.position, 1),
            Attack::Beam => beam(hero),
            Attack::Sweep => neighbours(monster.position).filter(walkable).collect(),
            Attack::Crown => {
                let mut tiles: Vec<Point> =
                    STEPS.iter().flat_map(|&step| beam(monster.position + step)).collect();
                let aimed = if tiles.contains(&hero) { Vec::new() } else { beam(hero) };
                tiles.retain(|position| !aimed.contains(position));
                [tiles, aimed].concat()
            }
            // The pattern is a checkerboard, so an orthogonal step always avoids it.
            Attack::Firestorm => {
                let square = tiles_in_radius(hero, FIRESTORM_RADIUS).filter(walkable);
                square.filter(|position| position.manhattan_distance(hero) % 2 == 0).collect()
            }
            Attack::Surge if self.floor().tile(hero) != Tile::Water => return None,
            Attack::Surge => self.conduction_area(hero),
        };
        tiles.contains(&hero).then_some(tiles)
    }

    pub(super) fn interrupt(&mut self, id: Id) {
        if self.creature(id).is_some_and(|monster| monster.pending_attack.is_some()) {
            self.reset_cooldown(id);
        }
    }

    /// Cancels the pending attack of monster `id` and restarts its cooldown.
    pub(super) fn reset_cooldown(&mut self, id: Id) {
        self.update_creature(id, &|monster| {
            monster.pending_attack = None;
            monster.cooldown =
                monster.boss_phase().map_or(monster.species.definition().cooldown, |phase| phase.cooldown);
        });
    }

    pub(super) fn execute_attack(
        &mut self,
        monster: &Creature,
        PendingAttack { attack, mut tiles }: PendingAttack,
    ) {
        self.reset_cooldown(monster.id);
        let first_obstacle = tiles.iter().position(|&position| !self.is_free(position));
        if let (Attack::Charge, Some(obstacle)) = (attack, first_obstacle) {
            tiles.truncate(obstacle + 1);
        }
        self.events.push(Event::AttackExecuted {
            id: monster.id,
            from: monster.position,
            attack,
            tiles: tiles.clone(),
        });
        let definition = attack.definition();
        let is_dodged = definition.power > 0 && !tiles.contains(&self.hero.position);
        let power = self.roll(monster.attack()) * definition.power / 100;
        self.apply_attack(
            monster,
            attack,
            &tiles,
            Hit { power, damage_type: definition.damage_type, source: Source::Monster(monster.species) },
        );
        if is_dodged {
            self.call_hooks(|hooks, game| (hooks.after_dodge)(game, monster.id));
        }
    }

    fn apply_attack(&mut self, monster: &Creature, attack: Attack, tiles: &[Point], hit: Hit) {
        match attack {
            Attack::Slam | Attack::Sweep => {
                for id in self.apply_area_damage(tiles, hit) {
                    self.apply_effect(id, Effect::Stunned, STUN_TURNS);
                }
            }
            Attack::Pulse => {
                for id in self.apply_area_damage(tiles, hit) {
                    self.apply_effect(id, Effect::Confused, CONFUSION_TURNS);
                }
            }
            Attack::Charge => self.execute_charge(monster, tiles, hit),
            Attack::Detonate => {
                self.remove_monster(monster);
                self.explode(monster.position, 1, hit.source);
            }
            Attack::Summon => tiles
                .iter()
                .for_each(|&position| self.summon(Species::Micro, monster.level / 2 + 1, position)),
            Attack::Scream => {
                self.log_if_visible(monster.position, LogEvent::SirenScreamed);
                self.make_noise(self.hero.position, SCREAM_NOISE_RADIUS);
            }
            Attack::Beam | Attack::Crown | Attack::Surge => _ = self.apply_area_damage(tiles, hit),
            Attack::Firestorm => {
                self.apply_area_damage(tiles, hit);
                tiles.iter().for_each(|&position| self.ignite(position));
            }
        }
    }

    /// Moves `monster` along `charge_path`. On a miss it collides with the next tile and, except for the
    /// King, is stunned.
    fn execute_charge(&mut self, monster: &Creature, charge_path: &[Point], hit: Hit) {
        let stop = charge_path.iter().copied().rfind(|&position| self.is_free(position));
        if let Some(stop) = stop {
            self.relocate(monster.id, stop);
        }
        if !self.apply_area_damage(charge_path, hit).is_empty() {
            return;
        }
        if monster.species != Species::King {
            self.force_effect(monster.id, Effect::Stunned, CRASH_TURNS);
        }
        if let Some(beyond) = stop.map(|stop| stop + direction_towards(monster.position, stop)) {
            match self.floor().tile(beyond) {
                Tile::Crate => self.break_tile(beyond, Tile::Scraps),
                _ => self.burst_canister(beyond),
            }
        }
    }
}
