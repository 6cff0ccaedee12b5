//! Two bots that use only information visible to the player. Both drive the balance benchmark, and the
//! cautious one plays the title preview.

mod combat;
mod inventory;

use super::{AiState, Chip, Command, Creature, Family, LOW_BATTERY, Reward, Rogue, Tile};
use crate::grid::Point;

/// Base RNG stream id for chip choices, distinct from those of floors and offers.
const BASE_STREAM_ID: u64 = 200;

/// How the cautious bot chooses chips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipPolicy {
    /// A random starter, then chips of the same family.
    MatchClass,
    /// This family if it is offered, otherwise as `MatchClass`.
    PreferFamily(Family),
    Random,
}

/// Returns the next command of a bot that dodges, heals, shoots, throws, upgrades, rests, opens vaults and
/// monitors the battery.
pub fn choose_cautious_command(game: &Rogue) -> Command {
    choose_command_with_policy(game, ChipPolicy::MatchClass)
}

pub fn choose_command_with_policy(game: &Rogue, policy: ChipPolicy) -> Command {
    if game.must_choose_chip() {
        return choose_chip(game, policy);
    }
    if let Some(claim) = choose_reward(game) {
        return claim;
    }
    let enemies: Vec<&Creature> =
        game.monsters_in_view().filter(|creature| creature.ai_state != AiState::Asleep).collect();
    let idle_command = || {
        enemies
            .is_empty()
            .then(|| inventory::manage_inventory(game).or_else(|| inventory::choose_recovery(game)))?
    };
    combat::choose_combat_command(game, &enemies)
        .or_else(idle_command)
        .unwrap_or_else(|| choose_movement(game, true))
}

/// Returns the next command of a bot that only takes random chips, attacks in melee, explores and climbs.
pub fn choose_reckless_command(game: &Rogue) -> Command {
    if game.must_choose_chip() {
        choose_chip(game, ChipPolicy::Random)
    } else {
        choose_reward(game).unwrap_or_else(|| choose_movement(game, false))
    }
}

/// Claims Strength if it is offered, otherwise Stamina. Like the view, it waits until no awake monster is
/// visible.
fn choose_reward(game: &Rogue) -> Option<Command> {
    let rewards = game.offered_rewards();
    let best = [Reward::Strength, Reward::Stamina].into_iter().find(|reward| rewards.contains(reward));
    best.filter(|_| !game.is_threatened()).map(Command::Claim)
}

fn choose_chip(game: &Rogue, policy: ChipPolicy) -> Command {
    let offer = game.offered_chips();
    let of_family =
        |family: Family| offer.iter().copied().find(|chip: &Chip| chip.definition().family == family);
    let class_chip = game.class().and_then(of_family);
    let preferred_chip = match policy {
        ChipPolicy::MatchClass => class_chip,
        ChipPolicy::PreferFamily(family) => of_family(family).or(class_chip),
        ChipPolicy::Random => None,
    };
    let mut random = game.random.fork(BASE_STREAM_ID + game.chips.len() as u64);
    preferred_chip.or(random.pick(&offer).copied()).map_or(Command::Wait, Command::Choose)
}

fn choose_movement(game: &Rogue, is_cautious: bool) -> Command {
    let origin = game.hero.position;
    let floor = game.floor();
    let monsters = game.known_monsters();
    let hunt = || {
        monsters.first().and_then(|_| game.find_safe_path(false, &|position| monsters.contains(&position)))
    };
    let can_climb = floor.tile(origin) == Tile::StairsUp && game.boss().is_none();
    let leave = || {
        if can_climb {
            Some(vec![origin])
        } else {
            game.find_path_to_gate().or_else(|| game.find_path_to_stairs())
        }
    };
    let should_leave = game.battery <= if is_cautious { LOW_BATTERY } else { 0 };
    let leave_early = || (should_leave && !game.is_in_arena()).then(leave)?;
    let explore = || game.find_exploration_path(&|_| true).or_else(|| game.find_path_to_lock());
    let path = leave_early().or_else(hunt).or_else(explore).or_else(leave);
    match path.map(|path| path[0]) {
        Some(next) if next == origin => Command::Interact,
        Some(next) if !(is_cautious && should_wait_before(game, next)) => Command::Step(next - origin),
        _ => Command::Wait,
    }
}

/// Returns whether `next` is targeted by a pending attack, or is a gate while the hero is still healing.
fn should_wait_before(game: &Rogue, next: Point) -> bool {
    let is_marked = game.is_targeted(next) && game.is_free(next);
    is_marked || game.floor().tile(next) == Tile::Gate && game.is_healing()
}
