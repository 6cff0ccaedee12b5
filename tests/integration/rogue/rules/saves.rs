//! Loading version 1 runs, and runs with out-of-range values, through the real store.

use super::*;
use pocket_arcade::framework::SavedRun;
use pocket_arcade::platform::StorageBackend;
use pocket_arcade::store::Store;
use serde_json::{Value, json};

const VERSION_1_RUN: &str = include_str!("../../../fixtures/saves/rogue-run.json");
const VERSION_2_RUN: &str = include_str!("../../../fixtures/saves-2/rogue-run.json");

/// Loads `document` after applying `edit` to its state, and checks that the store reports no error.
fn load_run(document: &str, edit: impl Fn(&mut Value)) -> Rogue {
    let mut document: Value = serde_json::from_str(document).unwrap();
    edit(&mut document["data"]["state"]);
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("rogue-run.json"), document.to_string()).unwrap();
    let mut store = Store::new(StorageBackend(directory.path().into()));
    let run: SavedRun<Rogue> = store.load("rogue-run").expect("the run opens");
    assert!(store.update(0.0).is_empty());
    run.state
}

fn play_to_end(mut game: Rogue) -> Rogue {
    for _ in 0..20_000 {
        if game.is_over() {
            break;
        }
        game.step(bot::choose_cautious_command(&game));
    }
    assert!(game.is_over());
    assert!(is_unchanged_by_repair(&game));
    game
}

#[test]
fn version_1_run_keeps_its_progress() {
    let game = load_run(VERSION_1_RUN, |_| ());
    assert_eq!((game.turn, game.depth, game.kills, game.log.len()), (806, 4, 29, 60));
}

#[test]
fn version_1_log_is_parsed_into_events() {
    let game = load_run(VERSION_1_RUN, |_| ());
    assert_eq!(game.log[0].event, LogEvent::Suffered { source: Source::Monster(Species::Micro), damage: 6 });
    assert_eq!(game.log[2].event, LogEvent::ThiefStole(Item::new(HealthPack)));
    assert_eq!(game.log[55].event, LogEvent::Took(Item { upgrade_level: 1, ..Item::new(RubberSuit) }));
}

#[test]
fn version_1_run_equals_its_version_2_fixture() {
    let game = load_run(VERSION_1_RUN, |_| ());
    assert_eq!(game, load_run(VERSION_2_RUN, |_| ()));
}

#[test]
fn version_1_chips_move_from_pack_to_slots() {
    let game = load_run(VERSION_1_RUN, |_| ());
    assert_eq!((game.chips.as_slice(), game.pack.len()), (&[Chip::Dancer][..], 8));
    assert!(game.must_choose_chip(), "the chip offer of floor 4 is pending");
}

#[test]
fn version_1_run_is_playable_to_end() {
    let game = load_run(VERSION_1_RUN, |_| ());
    assert!(play_to_end(game).turn > 900);
}

#[test]
fn version_1_removed_items_are_replaced() {
    let item = |kind| json!({"kind": kind, "plus": 0, "count": 1, "equipped": false});
    let game = load_run(VERSION_1_RUN, |state| {
        let extra_items = ["arc_chip", "fury_chip", "leech_chip", "radar_chip", "blueprint", "water_flask"];
        state["pack"].as_array_mut().unwrap().extend(extra_items.map(item));
        state["floors"][1]["loot"][0]["item"] = item("magnet_chip");
        state["floors"][3]["monsters"][0]["loot"] = item("backup_chip");
    });
    assert_eq!(game.chips, [Chip::Dancer, Chip::Arc, Chip::Fury, Chip::Leech]);
    assert_eq!((game.kits, game.floors[1].loot[0].item.kind), (1, UpgradeKit));
    assert_eq!(game.floor().monsters[0].loot, Some(Item::new(UpgradeKit)));
    assert_eq!(game.pack[game.find_in_pack(Battery).unwrap()].count, 2);
    assert!(game.find_in_pack(Cheese).is_some());
}

#[test]
fn version_1_unrecognized_log_message_is_dropped() {
    let game = load_run(VERSION_1_RUN, |state| {
        state["log"][0]["text"] = json!("Zoé waves.");
        state["log"][1]["text"] = json!("The Cheshire Cat dies.");
        state["log"][2]["text"] = json!("A bursting canister hurts you for 12.");
    });
    assert_eq!(game.log.len(), 58);
    assert_eq!(game.log[0].event, LogEvent::Suffered { source: Source::Canister, damage: 12 });
}

#[test]
fn out_of_range_values_are_clamped_on_load() {
    let baseline = load_run(VERSION_2_RUN, |_| ());
    let game = load_run(VERSION_2_RUN, |state| {
        state["experience"] = json!(baseline.next_level_cost() + 5);
        state["battery"] = json!(FULL_BATTERY * 3);
        state["ammo"] = json!(500);
        state["hero"]["health"] = json!(baseline.hero.max_health + 40);
        state["hero"]["effects"] = json!([["hasted", 200]]);
        state["floors"][3]["monsters"][0]["health"] = json!(5000);
        let spare = json!({"kind": "mop", "plus": 40, "count": 1, "equipped": true});
        state["pack"].as_array_mut().unwrap().extend(vec![spare; PACK_SIZE]);
    });
    assert_eq!((game.hero.level, game.experience), (baseline.hero.level + 1, 5));
    assert_eq!((game.battery, game.ammo, game.hero.health), (FULL_BATTERY, 99, game.hero.max_health));
    assert_eq!(game.floor().monsters[0].health, baseline.floor().monsters[0].max_health);
    assert_eq!(
        (game.pack.len(), game.equipped(Class::Weapon)),
        (PACK_SIZE, baseline.equipped(Class::Weapon))
    );
    let overflow_count = game.floor().loot.len() - baseline.floor().loot.len();
    assert_eq!(overflow_count, baseline.pack.len(), "items beyond PACK_SIZE are placed on the floor");
    play_to_end(game);
}

#[test]
fn unknown_item_or_species_is_dropped_on_load() {
    let baseline = load_run(VERSION_2_RUN, |_| ());
    let game = load_run(VERSION_2_RUN, |state| {
        state["pack"][0]["kind"] = json!("excalibur");
        state["floors"][3]["monsters"][0]["species"] = json!("dormouse");
    });
    assert_eq!(game.pack, baseline.pack[1..]);
    assert_eq!(game.floor().monsters, baseline.floor().monsters[1..]);
}
