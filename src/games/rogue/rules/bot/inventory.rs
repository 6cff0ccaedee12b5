//! The cautious bot's policy outside combat: equipping, dropping, upgrading and resting.

use super::super::{Class, Command, Effect, Family, Item, ItemKind, LOW_BATTERY, PACK_SIZE, Rogue};

/// Items dropped to keep a pack slot free, least valuable first.
const EXPENDABLE: [ItemKind; 6] = [
    ItemKind::GasFlask,
    ItemKind::Cheese,
    ItemKind::Teleporter,
    ItemKind::Jammer,
    ItemKind::FireFlask,
    ItemKind::Antidote,
];
/// The bot rests when its health is below this percentage.
const REST_THRESHOLD_PERCENT: i32 = 80;
/// Minimum kit count at which the bot upgrades its starting gear.
const KIT_RESERVE: i32 = 3;

pub(super) fn use_first(game: &Rogue, kinds: &[ItemKind]) -> Option<Command> {
    kinds.iter().find_map(|&kind| game.find_in_pack(kind)).map(Command::Use)
}

/// Returns twice the mean damage of one attack with `weapon`.
pub(super) fn shot_power(game: &Rogue, weapon: Item) -> i32 {
    let (low, high) = game.attack_range_with(Some(weapon));
    (low + high) * weapon.kind.definition().volley as i32
}

fn comparison_score(game: &Rogue, item: Item) -> i32 {
    let definition = item.kind.definition();
    let base_score = match definition.class {
        Class::Armour => 2 * item.defence(),
        Class::Ranged => shot_power(game, item) / definition.ammo,
        _ => shot_power(game, item),
    };
    let synergy_bonus = match (item.kind, game.class()) {
        (ItemKind::Scalpel | ItemKind::FeltCloak, Some(Family::Stealth)) => 4,
        (ItemKind::RiotGear, Some(Family::Stealth)) => -2,
        // The bot does not avoid the water that the prod electrifies, so the prod scores 0.
        (ItemKind::Prod, _) => -base_score,
        _ if definition.findable => 1,
        _ => 0,
    };
    base_score + synergy_bonus
}

pub(super) fn manage_inventory(game: &Rogue) -> Option<Command> {
    if let Some(index) = game.pack.iter().position(|item| item.class().is_gear() && !item.equipped) {
        let spare = game.pack[index];
        let is_better = game
            .equipped(spare.class())
            .is_none_or(|equipped| comparison_score(game, spare) > comparison_score(game, equipped));
        return Some(if is_better { Command::Use(index) } else { Command::Drop(index) });
    }
    let expendable_index = EXPENDABLE.iter().find_map(|&kind| game.find_in_pack(kind));
    expendable_index
        .filter(|_| game.pack.len() == PACK_SIZE)
        .map(Command::Drop)
        .or_else(|| choose_upgrade(game))
}

/// Upgrades the main weapon up to three levels per armour level, and otherwise the armour.
fn choose_upgrade(game: &Rogue) -> Option<Command> {
    let main = if game.class() == Some(Family::Guns) { Class::Ranged } else { Class::Weapon };
    let upgrade_level = |class| game.equipped(class).map_or(0, |item| item.upgrade_level);
    let can_improve = game.equipped(main).is_some_and(|item| item.upgrade_cost().is_some());
    let class = if can_improve && upgrade_level(main) < 3 * (upgrade_level(Class::Armour) + 1) {
        main
    } else {
        Class::Armour
    };
    let index = game.pack.iter().position(|item| item.equipped && item.class() == class)?;
    let item = game.pack[index];
    let is_upgrade_candidate = item.kind.definition().findable || game.kits >= KIT_RESERVE;
    (is_upgrade_candidate && game.kits >= item.upgrade_cost()?).then_some(Command::Upgrade(index))
}

pub(super) fn choose_recovery(game: &Rogue) -> Option<Command> {
    let hero = &game.hero;
    let is_low = game.battery <= LOW_BATTERY;
    if is_low && let Some(recharge) = use_first(game, &[ItemKind::Battery]) {
        return Some(recharge);
    }
    // On a low battery the bot rests only below half health.
    let is_hurt = if is_low {
        hero.is_below_half()
    } else {
        hero.health * 100 < hero.max_health * REST_THRESHOLD_PERCENT
    };
    let can_heal = game.is_healing() || !hero.effects.is_empty();
    let should_rest = is_hurt && can_heal || hero.has_effect(Effect::Confused);
    (should_rest && !game.is_hazard(hero.position)).then_some(Command::Wait)
}
