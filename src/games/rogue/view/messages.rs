//! Formats the rules' log events, errors and endings as English.

use super::labels::Labeled;
use crate::engine::color::*;
use crate::games::rogue::rules::*;

const PLAIN: Color = WHITE;
const GOOD: Color = LIME;
const BAD: Color = PINK;
const WARNING: Color = GOLD;

/// "3-5", or just "3".
pub fn format_range((low, high): (i32, i32)) -> String {
    if low == high { low.to_string() } else { format!("{low}-{high}") }
}

/// Such as "Mop +2" or "Grenade x3".
pub fn format_item(item: Item) -> String {
    let name = item.kind.name();
    match (item.upgrade_level, item.count) {
        (0, 1) => name.into(),
        (0, count) => format!("{name} x{count}"),
        (upgrade_level, _) => format!("{name} +{upgrade_level}"),
    }
}

/// A noun phrase that completes "Killed by".
fn format_source(source: Source) -> String {
    match source {
        Source::Monster(boss) if !boss.definition().phases.is_empty() => format!("the {}", boss.name()),
        Source::Monster(species) => format!("a {}", species.name()),
        Source::Hero => "your own weapon".into(),
        Source::Poison => "poison".into(),
        Source::Fire => "fire".into(),
        Source::Trap => "a mousetrap".into(),
        Source::Canister => "a bursting canister".into(),
        Source::Grenade => "a grenade".into(),
    }
}

pub fn capitalize(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn format_ending(ending: Ending) -> String {
    match ending {
        Ending::Victory => "Defeated the Mouse King".into(),
        Ending::Escaped => "Got out alive".into(),
        Ending::KilledBy(source) => format!("Killed by {}", format_source(source)),
    }
}

pub fn format_goal(goal: Goal) -> &'static str {
    match goal {
        Goal::Escape => "Stairs",
        Goal::Cheese => "Cheese",
        Goal::Warden => "Warden",
    }
}

fn pluralize(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The result in a few words. Links carry this text.
pub fn format_result(game: &Rogue) -> String {
    let stars = pluralize(game.star_count(), "star");
    match (game.raid, game.ending) {
        (Some(_), Some(Ending::Escaped)) => format!("{stars} in {}", pluralize(game.turn as usize, "turn")),
        (Some(_), _) => format!("{stars} and a grave"),
        (None, Some(Ending::Victory)) => format!("{} and the crown", game.score()),
        (None, _) => format!("{} on floor {}", game.score(), game.depth),
    }
}

fn format_event(event: LogEvent) -> (Color, String) {
    let describe_monster = |species: Species, predicate: &str| format!("The {} {predicate}", species.name());
    let describe_item = |verb: &str, item: Item| format!("You {verb} the {}.", format_item(item));
    match event {
        LogEvent::Began => (PLAIN, "The Mouse King holds the thirteenth floor. Climb.".into()),
        LogEvent::EnteredZone(zone) => (PLAIN, format!("{}. {}", zone.name(), zone.label().description)),
        LogEvent::Ended(death @ Ending::KilledBy(_)) => (BAD, format_ending(death) + "."),
        LogEvent::Ended(success) => (GOOD, format_ending(success) + "."),

        LogEvent::Hit { species, damage } => (PLAIN, format!("You hit the {} for {damage}.", species.name())),
        LogEvent::Surprised { species, damage } => {
            (PLAIN, format!("You surprise the {} for {damage}.", species.name()))
        }
        LogEvent::Took(item) => (GOOD, describe_item("take", item)),
        LogEvent::Equipped(item) => (GOOD, describe_item("equip", item)),
        LogEvent::PutAway(item) => (PLAIN, describe_item("put away", item)),
        LogEvent::Dropped(item) => (PLAIN, describe_item("drop", item)),
        LogEvent::Used(kind) => (PLAIN, describe_item("use", Item::new(kind))),
        LogEvent::Threw(kind) => (PLAIN, describe_item("throw", Item::new(kind))),
        LogEvent::Upgraded(item) => (GOOD, format!("You now have a {}.", format_item(item))),
        LogEvent::Installed(chip) => (GOOD, format!("You install the {}.", chip.name())),
        LogEvent::Unlocked => (GOOD, "The lock takes your keycard.".into()),
        LogEvent::PackFull => (WARNING, format_error(CommandError::PackFull).into()),

        LogEvent::Suffered { source, damage } => {
            (BAD, capitalize(format!("{} hurts you for {damage}.", format_source(source))))
        }
        LogEvent::Afflicted(Effect::Hasted) => (GOOD, "You are hasted.".into()),
        LogEvent::Afflicted(effect) => (BAD, format!("You are {}.", effect.name().to_ascii_lowercase())),
        LogEvent::LostTurn => (BAD, "You are stunned, and lose a turn.".into()),
        LogEvent::Reeled => (BAD, "You reel into the wall.".into()),
        LogEvent::Revived => (WARNING, "Your Backup Chip fires, and you breathe again.".into()),
        LogEvent::GainedHealth(health) => (GOOD, format!("You gain {health} health for good.")),
        LogEvent::GainedStrength => (GOOD, "You gain 1 attack for good.".into()),
        LogEvent::ReachedLevel(level) => (GOOD, format!("You reach level {level}.")),
        LogEvent::BatteryLow => (WARNING, "Your battery is low.".into()),
        LogEvent::BatteryFlat => (BAD, "Your battery is flat. The King has your scent!".into()),

        LogEvent::Died(species) => (GOOD, describe_monster(species, "dies.")),
        LogEvent::MouseSuffered { species, source, damage } => (
            PLAIN,
            capitalize(format!("{} hurts the {} for {damage}.", format_source(source), species.name())),
        ),
        LogEvent::MetWarden(warden) => {
            (WARNING, format!("The gate slams. The {} turns to face you.", warden.name()))
        }
        LogEvent::ArenaOpened => (GOOD, "The gate swings open.".into()),
        LogEvent::Announced { species, attack } => {
            (WARNING, describe_monster(species, attack.label().description))
        }
        LogEvent::Rallied { species, phase } => (
            WARNING,
            format!(
                "{} {}",
                get_rally_quote(species, phase),
                describe_monster(species, "shakes off all ills.")
            ),
        ),
        LogEvent::Followed(species) => (WARNING, describe_monster(species, "follows you.")),
        LogEvent::MedicHealed(patient) => {
            (WARNING, describe_monster(Species::Medic, &format!("heals the {}.", patient.name())))
        }
        LogEvent::ThiefStole(item) => {
            (BAD, describe_monster(Species::Thief, &format!("steals your {}!", format_item(item))))
        }
        LogEvent::SirenScreamed => (BAD, describe_monster(Species::Siren, "screams. Mice stir all around.")),
        LogEvent::CloneSplit => (WARNING, describe_monster(Species::Clone, "splits!")),
        LogEvent::ReaperSent => (WARNING, "A Reaper Mouse is coming for you.".into()),
        LogEvent::CanisterBurst => (WARNING, "A canister bursts!".into()),
        LogEvent::Alarm => (BAD, "An alarm rings. Every mouse is coming!".into()),
    }
}

/// Formats one turn's messages. Hits on one species are merged, and so are identical events.
pub fn format_turn(messages: &[Message]) -> Vec<(Color, String)> {
    let mut sentences = Vec::new();
    let mut remaining: Vec<LogEvent> = messages.iter().map(|message| message.event).collect();
    while let Some(&first) = remaining.first() {
        let (color, mut sentence) = format_event(first);
        let similar: Vec<LogEvent> = remaining.extract_if(.., |other| is_similar(first, *other)).collect();
        for other in &similar[1..] {
            if let LogEvent::Hit { damage, .. } = other {
                sentence.insert_str(sentence.len() - ".".len(), &format!(", {damage}"));
            }
        }
        if similar.len() > 1 && !matches!(first, LogEvent::Hit { .. }) {
            sentence += &format!(" x{}", similar.len());
        }
        sentences.push((color, sentence));
    }
    sentences
}

fn is_similar(first: LogEvent, other: LogEvent) -> bool {
    match (first, other) {
        (LogEvent::Hit { species, .. }, LogEvent::Hit { species: other, .. }) => species == other,
        _ => first == other,
    }
}

fn get_rally_quote(boss: Species, phase: i32) -> &'static str {
    match (boss, phase) {
        (Species::Foreman, _) => "\"Overtime, all of you!\"",
        (Species::Diver, _) => "\"Come on in. The water's live.\"",
        (Species::Lamplighter, _) => "\"More light!\"",
        (Species::Sysadmin, _) => "\"Access denied.\"",
        (_, 2) => "\"Guards!\" The crown begins to glow.",
        _ => "\"Then burn with my tower!\"",
    }
}

/// Returns an empty string for `Arrived`, which needs no message.
pub fn format_error(error: CommandError) -> &'static str {
    match error {
        CommandError::InvalidStep => "That is not a step.",
        CommandError::Blocked => "The way is blocked.",
        CommandError::Locked => "Locked. You need a keycard.",
        CommandError::ExitSealed => "The way out is sealed until the King falls.",
        CommandError::NothingHere => "There is nothing here.",
        CommandError::PackFull => "Your pack is full.",
        CommandError::NoSuchItem => "You have no such thing.",
        CommandError::NotHurt => "You are not hurt.",
        CommandError::NothingToCure => "Nothing ails you.",
        CommandError::ThrowableOnly => "That is for throwing.",
        CommandError::NotThrowable => "You have nothing to throw.",
        CommandError::NoRangedWeapon => "You have no ranged weapon.",
        CommandError::NoAmmo => "Not enough ammunition.",
        CommandError::NoTarget => "Choose a target.",
        CommandError::NothingToHit => "That shot would hit nothing.",
        CommandError::BatteryFull => "Your battery is full.",
        CommandError::CannotUpgrade => "It can be made no better.",
        CommandError::TooFewKits => "You have too few upgrade kits.",
        CommandError::ChipChoicePending | CommandError::NotOffered => "Choose one of the three.",
        CommandError::Guarded => "Sealed until the warden falls.",

        CommandError::Arrived => "",
        CommandError::MonsterInView => "Not with a mouse in view. Fight it, or get away.",
        CommandError::BlockedByMonster => "A mouse is in the way. Step into it to attack.",
        CommandError::TakingDamageOverTime => "Poison or fire hurts each turn. Cure it, or step by hand.",
        CommandError::NoRoomForRemainingLoot => {
            "All is explored, but your pack has no room for what is left."
        }
        CommandError::WouldHurt => "The next turn will hurt. Step or wait by hand.",
        CommandError::BlockedBySleeper => "Exploring would pass a sleeper. Strike first, or walk by.",
        CommandError::BlockedByCloud => "Gas or fire may block the way. Wait for it to clear.",
        CommandError::AtGate => "A warden waits, and the gate shuts behind you. Heal first, then step in.",
        CommandError::BatteryFlat => "The suit cannot heal with a flat battery.",
        CommandError::Rested => "You are rested.",
        CommandError::AtLock => "Walk into the door to spend a keycard.",
        CommandError::Explored => "Nothing more to explore from here.",
        CommandError::TopFloor => "This is the top floor.",
        CommandError::NoPathToStairs => "You know no safe way to the stairs up.",
        CommandError::NoPathToTarget => "You know no safe way there.",
    }
}

pub fn format_stat(stat: Stat) -> &'static str {
    match stat {
        Stat::Attack => "Attack",
        Stat::Defence => "Defence",
        Stat::AmmoPerShot => "Ammo a shot",
        Stat::Damage => "Damage",
        Stat::DamagePerTurn => "Damage a turn",
        Stat::Radius => "Radius",
        Stat::Turns => "Turns",
        Stat::Health => "Health",
        Stat::Charge => "Charge",
    }
}
