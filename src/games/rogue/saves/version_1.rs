//! Migrates a version 1 run, in which the log and ending were English sentences and chips were items.
//!
//! The patterns here match version 1's text and must not be updated.

use crate::games::rogue::rules::{MAX_CHIPS, Tower};
use serde_json::{Value, json};

/// Version 1 granted 1 attack per this many levels, which becomes `strength`.
const LEVELS_PER_ATTACK: i64 = 3;

/// Converts `run` to the current format. Log messages that match no pattern are dropped.
pub fn migrate_run(mut run: Value) -> Option<Value> {
    let message =
        |old: &Value| Some(json!({"turn": old["turn"], "news": parse_event(old["text"].as_str()?)?}));
    let log: Vec<Value> = run.get("log")?.as_array()?.iter().filter_map(message).collect();
    run["log"] = log.into();
    if let Some(cause) = run["ending"].as_str() {
        run["ending"] = parse_ending(cause);
    }
    run["tower"] = Tower::Plain.id().into();
    run["strength"] = (run["hero"]["level"].as_i64()? / LEVELS_PER_ATTACK).into();
    run["rewards_owed"] = 0.into();
    install_chips(&mut run)?;
    replace_removed_items(&mut run);
    Some(run)
}

/// Moves chips from the pack to the chip slots, equipped ones first. The excess become upgrade kits.
fn install_chips(run: &mut Value) -> Option<()> {
    let pack = run.get_mut("pack")?.as_array_mut()?;
    let mut carried: Vec<Value> = pack.extract_if(.., |item| is_chip(&item["kind"])).collect();
    carried.sort_by_key(|chip| chip["equipped"] != true);
    let mut chips = Vec::new();
    for chip in &carried {
        if chips.len() < MAX_CHIPS && !chips.contains(&chip["kind"]) {
            chips.push(chip["kind"].clone());
        }
    }
    run["kits"] = (carried.len() - chips.len()).into();
    run["chips"] = chips.into();
    Some(())
}

fn is_chip(kind: &Value) -> bool {
    kind.as_str().is_some_and(|id| id.ends_with("_chip"))
}

/// Recursively replaces item kinds that no longer exist in `value`.
fn replace_removed_items(value: &mut Value) {
    if let Some(kind) = value.get_mut("kind") {
        *kind = match kind.as_str() {
            Some("blueprint") => json!("battery"),
            Some("smoke_bomb") => json!("gas_flask"),
            Some("water_flask") => json!("cheese"),
            _ if is_chip(kind) => json!("upgrade_kit"),
            _ => return,
        };
    }
    match value {
        Value::Array(entries) => entries.iter_mut().for_each(replace_removed_items),
        Value::Object(fields) => fields.values_mut().for_each(replace_removed_items),
        _ => {}
    }
}

fn parse_ending(cause: &str) -> Value {
    match cause.strip_prefix("Killed by ") {
        Some(killer) => json!({"killed_by": parse_source(killer)}),
        None => json!("victory"),
    }
}

/// Builds a serialized `LogEvent` from the wildcard captures of a pattern.
type EventParser = fn(&[&str]) -> Value;

/// `*` is a wildcard. The first matching pattern is used.
const MESSAGE_PATTERNS: &[(&str, EventParser)] = &[
    ("The Mouse King holds the thirteenth floor. Climb.", |_| json!("began")),
    ("The Stores. *", |_| json!({"entered_zone": "stores"})),
    ("The Wet Labs. *", |_| json!({"entered_zone": "wet_labs"})),
    ("The Warrens. *", |_| json!({"entered_zone": "warrens"})),
    ("The Server Halls. *", |_| json!({"entered_zone": "servers"})),
    ("The Throne Room. *", |_| json!({"entered_zone": "throne_room"})),
    (
        "You hit the * for *.",
        |captures| json!({"hit": {"species": name_to_id(captures[0]), "damage": parse_number(captures[1])}}),
    ),
    (
        "You surprise the * for *.",
        |captures| json!({"surprised": {"species": name_to_id(captures[0]), "damage": parse_number(captures[1])}}),
    ),
    (
        "* hurts you for *.",
        |captures| json!({"suffered": {"source": parse_source(captures[0]), "damage": parse_number(captures[1])}}),
    ),
    (
        "You take * from *.",
        |captures| json!({"suffered": {"source": parse_source(captures[1]), "damage": parse_number(captures[0])}}),
    ),
    ("You take the *.", |captures| json!({"took": parse_item(captures[0])})),
    ("You equip the *.", |captures| json!({"equipped": parse_item(captures[0])})),
    ("You put away the *.", |captures| json!({"put_away": parse_item(captures[0])})),
    ("You drop the *.", |captures| json!({"dropped": parse_item(captures[0])})),
    ("You use the *.", |captures| json!({"used": name_to_id(captures[0])})),
    ("You throw the *.", |captures| json!({"threw": name_to_id(captures[0])})),
    ("You gain * health for good.", |captures| json!({"gained_health": parse_number(captures[0])})),
    ("You reach level *.", |captures| json!({"reached_level": parse_number(captures[0])})),
    ("You reel into the wall.", |_| json!("reeled")),
    ("You are stunned, and lose a turn.", |_| json!("lost_turn")),
    ("You are *.", |captures| json!({"afflicted": captures[0]})),
    ("Your pack is full.", |_| json!("pack_full")),
    ("Your Backup Chip *", |_| json!("revived")),
    ("Your battery is low. *", |_| json!("battery_low")),
    ("Your battery is flat. *", |_| json!("battery_flat")),
    ("The lock takes your keycard.", |_| json!("unlocked")),
    ("The * dies.", |captures| json!({"died": name_to_id(captures[0])})),
    ("The * follows you.", |captures| json!({"followed": name_to_id(captures[0])})),
    ("The Medic Mouse heals the *.", |captures| json!({"medic_healed": name_to_id(captures[0])})),
    ("The Thief Mouse steals your *!", |captures| json!({"thief_stole": parse_item(captures[0])})),
    ("The Siren Mouse screams. *", |_| json!("siren_screamed")),
    ("The Clone Mouse splits!", |_| json!("clone_split")),
    ("A Reaper Mouse is coming for you.", |_| json!("reaper_sent")),
    ("A canister bursts!", |_| json!("canister_burst")),
    ("\"Guards!*", |_| json!({"rallied": {"species": "mouse_king", "phase": 2}})),
    ("\"Then burn*", |_| json!({"rallied": {"species": "mouse_king", "phase": 3}})),
    ("The * winds up a blow!", |captures| build_announcement(captures[0], "slam")),
    ("The * gathers a pulse!", |captures| build_announcement(captures[0], "pulse")),
    ("The * takes a run-up!", |captures| build_announcement(captures[0], "charge")),
    ("The * lights its fuse!", |captures| build_announcement(captures[0], "detonate")),
    ("The * calls for more!", |captures| build_announcement(captures[0], "summon")),
    ("The * draws breath!", |captures| build_announcement(captures[0], "scream")),
    ("The * takes aim!", |captures| build_announcement(captures[0], "beam")),
    ("The * raises his sceptre!", |captures| build_announcement(captures[0], "sweep")),
    ("The * lights his crown!", |captures| build_announcement(captures[0], "crown")),
    ("The * calls down fire!", |captures| build_announcement(captures[0], "firestorm")),
];

fn parse_event(text: &str) -> Option<Value> {
    MESSAGE_PATTERNS.iter().find_map(|(pattern, parse)| Some(parse(&match_wildcards(pattern, text)?)))
}

fn match_wildcards<'a>(pattern: &str, text: &'a str) -> Option<Vec<&'a str>> {
    let mut fixed_parts = pattern.split('*');
    let mut rest = text.strip_prefix(fixed_parts.next()?)?;
    let mut captures = Vec::new();
    for fixed in fixed_parts {
        let (capture, after) = rest.rsplit_once(fixed)?;
        captures.push(capture);
        rest = after;
    }
    rest.is_empty().then_some(captures)
}

fn build_announcement(name: &str, attack: &str) -> Value {
    json!({"announced": {"species": name_to_id(name), "attack": attack}})
}

fn parse_number(digits: &str) -> i32 {
    digits.parse().unwrap_or(0)
}

/// Returns the species or item id for the display name `name`. Most ids are the name in snake case.
fn name_to_id(name: &str) -> String {
    let short = match name {
        "Clamp Spear" => "spear",
        "Shock Prod" => "prod",
        "Sledgehammer" => "sledge",

        "Spare Battery" => "battery",
        "Ammunition" => "ammo",
        "Growth Serum" => "serum",
        _ => name,
    };
    short.to_ascii_lowercase().replace(' ', "_")
}

/// Parses a display name such as "Mop +2" or "Grenade x3".
fn parse_item(name: &str) -> Value {
    let (name, upgrade_level) = name.split_once(" +").unwrap_or((name, "0"));
    let (name, count) = name.split_once(" x").unwrap_or((name, "1"));
    json!({"kind": name_to_id(name), "plus": parse_number(upgrade_level), "count": parse_number(count), "equipped": false})
}

fn parse_source(killer: &str) -> Value {
    let without_article = killer.split_once(' ').map_or(killer, |(_, name)| name);
    match name_to_id(without_article).as_str() {
        "own_weapon" => json!("hero"),
        "mousetrap" => json!("trap"),
        "bursting_canister" => json!("canister"),
        thing @ ("poison" | "fire" | "grenade") => json!(thing),
        species => json!({"monster": species}),
    }
}
