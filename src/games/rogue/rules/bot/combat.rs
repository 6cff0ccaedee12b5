//! The cautious bot's policy while awake monsters are visible.

use super::super::geometry::{direction_towards, distance, distance_squared, neighbours};
use super::super::{
    AiState, CAPACITOR_RANGE, Chip, Class, Command, Creature, Effect, ItemKind, Rogue, Species, Tile,
};
use super::inventory::{shot_power, use_first};
use crate::grid::Point;

/// In descending order of preference.
const THROWABLES: [ItemKind; 5] =
    [ItemKind::Grenade, ItemKind::Jammer, ItemKind::FireFlask, ItemKind::Cheese, ItemKind::GasFlask];
/// Minimum number of monsters that a throw must hit, unless it targets a boss.
const MIN_THROW_TARGETS: usize = 3;
/// Above this ammunition count the bot also shoots adjacent and sleeping monsters.
const AMMO_RESERVE: i32 = 12;

pub(super) fn choose_combat_command(game: &Rogue, enemies: &[&Creature]) -> Option<Command> {
    choose_dodge(game, enemies)
        .or_else(|| choose_emergency_item(game, enemies))
        .or_else(|| choose_throw(game, enemies))
        .or_else(|| choose_melee_command(game, enemies))
        .or_else(|| choose_ranged_command(game, enemies))
}

fn count_adjacent_enemies(enemies: &[&Creature], position: Point) -> usize {
    enemies.iter().filter(|enemy| distance(enemy.position, position) == 1).count()
}

/// Returns whether stepping to `to` is a move, not an attack, and causes no damage.
fn is_safe_step(game: &Rogue, to: Point) -> bool {
    game.is_free(to)
        && !game.has_target(to - game.hero.position)
        && !game.is_targeted(to)
        && !game.is_hazard(to)
}

/// Steps off a targeted or hazardous tile. Prefers tiles adjacent to at most one enemy, then the closest to
/// an enemy.
fn choose_dodge(game: &Rogue, enemies: &[&Creature]) -> Option<Command> {
    let origin = game.hero.position;
    let risk = |position| (game.is_targeted(position), game.is_hazard(position));
    let rank = |&position: &Point| {
        let nearest = enemies.iter().map(|enemy| distance_squared(enemy.position, position)).min();
        (risk(position), count_adjacent_enemies(enemies, position).max(1), nearest)
    };
    let is_better = |&position: &Point| {
        risk(position) < risk(origin) && game.is_free(position) && !game.has_target(position - origin)
    };
    let destination = neighbours(origin).filter(is_better).min_by_key(rank)?;
    Some(Command::Step(destination - origin))
}

fn choose_emergency_item(game: &Rogue, enemies: &[&Creature]) -> Option<Command> {
    let hero = &game.hero;
    let near = enemies
        .iter()
        .filter(|enemy| distance(enemy.position, hero.position) <= 2 || enemy.species == Species::Slinger);
    let bites: i32 = near.map(|enemy| (game.bite_damage_range(enemy).1 - game.defence()).max(1)).sum();
    let burn = if hero.has_effect(Effect::Burning) { 2 * game.fire_power() } else { 0 };
    if hero.health <= bites * 3 / 2 + burn && hero.is_below_half() {
        use_first(game, &[ItemKind::HealthPack, ItemKind::Antidote, ItemKind::Teleporter])
    } else if hero.health <= bites * 4 && !hero.has_effect(Effect::Hasted) {
        use_first(game, &[ItemKind::Espresso])
    } else {
        None
    }
}

fn choose_throw(game: &Rogue, enemies: &[&Creature]) -> Option<Command> {
    THROWABLES.iter().find_map(|&kind| {
        let index = game.find_in_pack(kind)?;
        let is_harmless = kind.is_harmless();
        let is_good_target = |target: &&&Creature| {
            let area = game.preview_aim(kind, target.position).area;
            let caught = enemies
                .iter()
                .filter(|enemy| area.contains(&enemy.position) && !enemy.is_stunned() && !enemy.is_boss());
            let has_enough_targets = caught.count() >= MIN_THROW_TARGETS || target.is_boss() && !is_harmless;
            has_enough_targets
                && area.contains(&target.position)
                && (is_harmless || !area.contains(&game.hero.position))
        };
        enemies.iter().find(is_good_target).map(|target| Command::Throw(index, target.position))
    })
}

/// Returns a command if an enemy is adjacent to the hero.
fn choose_melee_command(game: &Rogue, enemies: &[&Creature]) -> Option<Command> {
    let origin = game.hero.position;
    let beside = enemies.iter().filter(|enemy| distance(enemy.position, origin) == 1);
    let enemy = beside.min_by_key(|enemy| (!enemy.is_unaware(), enemy.health))?;
    let has_chip = |chip| game.chips.contains(&chip);

    let in_range = enemies.iter().filter(|enemy| distance(enemy.position, origin) <= CAPACITOR_RANGE).count();
    if can_discharge(game) && in_range > 1 {
        return Some(Command::Wait);
    }
    let (low, high) = game.attack();
    let prefers_gun = game.equipped(Class::Ranged).is_some_and(|gun| shot_power(game, gun) > low + high);
    let should_shoot = prefers_gun && game.ammo > AMMO_RESERVE && !has_chip(Chip::Sidearm);
    let is_wet = |position| game.floor().tile(position) == Tile::Water;
    let has_prod = game.equipped(Class::Weapon).is_some_and(|weapon| weapon.kind == ItemKind::Prod);
    let would_shock_itself = has_prod && is_wet(origin) && is_wet(enemy.position);
    if (should_shoot || would_shock_itself) && game.is_safe_shot(enemy.position) {
        return Some(Command::Fire(enemy.position));
    }
    let circles = |&to: &Point| distance(to, enemy.position) == 1 && is_safe_step(game, to);
    let dance = neighbours(origin).filter(circles).min_by_key(|&to| count_adjacent_enemies(enemies, to));
    let dance = dance.filter(|&to| {
        has_chip(Chip::Dancer)
            && count_adjacent_enemies(enemies, to) <= count_adjacent_enemies(enemies, origin)
    });
    Some(Command::Step(dance.unwrap_or(enemy.position) - origin))
}

/// Returns a command for when no enemy is adjacent to the hero.
fn choose_ranged_command(game: &Rogue, enemies: &[&Creature]) -> Option<Command> {
    let origin = game.hero.position;
    for enemy in enemies {
        let step = direction_towards(origin, enemy.position);
        let can_lunge = game.chips.contains(&Chip::Lunge) && is_safe_step(game, origin + step);
        if enemy.position == origin + step * 2
            && game.is_free(origin + step)
            && (can_lunge || game.has_target(step))
        {
            return Some(Command::Step(step));
        }
    }
    let is_in_range = |enemy: &&Creature| game.monsters_near(origin, CAPACITOR_RANGE).contains(&enemy.id);
    if can_discharge(game) && enemies.iter().any(is_in_range) {
        return Some(Command::Wait);
    }
    let shoots_sleepers = game.ammo > AMMO_RESERVE;
    let targets =
        game.monsters_in_view().filter(|creature| creature.ai_state != AiState::Asleep || shoots_sleepers);
    if let Some(target) =
        targets.filter(|creature| game.is_safe_shot(creature.position)).min_by_key(|creature| creature.health)
    {
        return Some(Command::Fire(target.position));
    }
    // Waiting for a melee monster to approach gives the hero the first hit. Every fourth turn is exempt, to
    // prevent a stalemate.
    let is_closing = |enemy: &&Creature| {
        let definition = enemy.species.definition();
        let is_melee = definition.preferred_distance == 0 && definition.speed > 0 && !enemy.is_stunned();
        is_melee && enemy.ai_state == AiState::Hunting && distance(enemy.position, origin) == 2
    };
    (enemies.iter().any(is_closing) && !game.turn.is_multiple_of(4)).then_some(Command::Wait)
}

fn can_discharge(game: &Rogue) -> bool {
    game.chips.contains(&Chip::Capacitor) && game.battery > super::LOW_BATTERY / 2
}
