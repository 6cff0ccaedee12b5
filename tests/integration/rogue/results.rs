//! What a run stores: its save, its result, medals and the field guide.

use super::*;
use pocket_arcade::framework::{Awards, Scores};
use serde_json::json;

/// The word that the release with score format 2 wrote for each of `Source::all()`, in order.
const RELEASED_CAUSES: &str = "backfire poison fire trap canister grenade Researcher Micro Pack Tough Rabid \
    Slinger Thief Bloated Volt Meta Medic Wheel Fuse Piper Clone Siren Shield Laser Reaper Foreman Diver \
    Lamplighter Sysadmin King";

/// Returns an app whose table holds one entry in score format 2.
fn load_released_score(mode: &str, rank: i64, note: &str) -> TestApp {
    let entry = json!({"id": 1, "mode": mode, "name": "Zoé", "renames": 0, "rank": rank, "result": rank.to_string(),
        "note": note, "date": "2027-01-15", "seed": "BRIE", "daily": false, "assisted": false});
    let mut app = TestApp::new(DESKTOP);
    app.write_document("rogue-scores", &json!({"version": 2, "data": {"entries": [entry]}}).to_string());
    app
}

fn load_fixture(directory: &str, key: &str) -> TestApp {
    let path = format!("{}/tests/fixtures/{directory}/{key}.json", env!("CARGO_MANIFEST_DIR"));
    let mut app = TestApp::new(DESKTOP);
    app.write_document(key, &std::fs::read_to_string(path).unwrap());
    app
}

fn list_results(app: &TestApp) -> Vec<RunResult> {
    Scores::load(&app.app.cx.store, GameId::Rogue).entries.into_iter().map(|entry| entry.result).collect()
}

fn list_notes(app: &TestApp) -> Vec<String> {
    list_results(app).iter().map(RogueView::DESCRIPTOR.format_note).collect()
}

fn derive_medals(app: &TestApp) -> Vec<&'static str> {
    (RogueView::DESCRIPTOR.derive_awards)(&app.app.cx.store)
}

fn finish_run(game: Rogue) -> TestApp {
    let mut app = start_play(DESKTOP, game);
    app.press(&[Button::Right]).advance(1.0);
    app
}

fn start_from_title() -> TestApp {
    let mut app = TestApp::new(DESKTOP);
    app.open_title(GameId::Rogue, "cheddar").press(&[Button::Escape]);
    app
}

#[test]
fn escape_on_title_starts_run() {
    assert_eq!(start_from_title().title(), Some("Choose a class"));
}

#[test]
fn run_is_saved_only_once_chip_is_chosen() {
    let mut app = start_from_title();
    assert_eq!(app.read_document("rogue-run"), None);
    assert_ne!(app.choose_class().read_document("rogue-run"), None);
}

#[test]
fn run_with_turns_but_no_chip_has_started() {
    let mut game = create_hall(&[]);
    game.chips.clear();
    assert!(game.has_started());
}

#[test]
fn title_continues_saved_run() {
    let mut app = start_from_title();
    let mut reopened = app.choose_class().press(&[Button::Period]).reopen();
    assert_eq!(reopened.open_title(GameId::Rogue, "").activate("Continue").state(), app.state());
}

#[test]
fn death_stores_floor_and_cause() {
    let result = &list_results(&finish_run(create_hall_before_death()))[0];
    assert_eq!((result.stage, result.cause.as_deref()), (Some(1), Some("reaper")));
}

#[test]
fn death_result_names_killer() {
    assert!(finish_run(create_hall_before_death()).has_text("Killed by a Reaper Mouse"));
}

#[test]
fn one_press_starts_next_run_after_death() {
    assert_eq!(
        finish_run(create_hall_before_death()).press(&[Button::Enter]).title(),
        Some("Choose a class")
    );
}

#[test]
fn victory_unlocks_only_next_tower() {
    let modes = RogueView::DESCRIPTOR.modes(&finish_run(create_hall_before_victory()).app.cx.store);
    assert_eq!(modes.iter().map(|mode| mode.id).collect::<Vec<_>>(), ["", "restless"]);
}

#[test]
fn victory_leads_to_next_tower() {
    assert_eq!(
        finish_run(create_hall_before_victory()).activate("A harder tower").state().tower,
        Tower::Restless
    );
}

#[test]
fn cause_ids_match_migration_of_every_released_note() {
    let causes: Vec<_> = RELEASED_CAUSES.split(' ').collect();
    assert_eq!(causes.len(), Source::all().count());
    let deaths = Source::all().map(|source| Some(Ending::KilledBy(source))).zip(causes);
    let losses =
        deaths.chain([(None, "gave up")]).map(|(ending, cause)| (ending, format!("Floor 7, {cause}")));
    let mut game = create_hall_on_stairs(7);
    for (ending, note) in losses.chain([(Some(Ending::Victory), "Victory".into())]) {
        game.ending = ending;
        let app = load_released_score("", game.rank(), &note);
        assert_eq!(list_results(&app)[0].cause, game.result().cause, "{note}");
        assert_eq!(list_notes(&app)[0].to_lowercase(), note.to_lowercase());
    }
}

#[test]
fn released_tables_show_notes_from_values() {
    assert_eq!(list_notes(&load_fixture("saves", "rogue-scores")), ["Floor 2"]);
    assert_eq!(
        list_notes(&load_fixture("saves-2", "rogue-scores")),
        ["Victory", "Floor 8, Slinger", "Floor 3, Gave up"]
    );
}

#[test]
fn released_fixtures_prove_medals() {
    assert_eq!(derive_medals(&load_fixture("saves", "rogue-scores")), [""; 0]);
    assert_eq!(derive_medals(&load_fixture("saves", "rogue-run")), ["floor-3"]);
    assert_eq!(
        derive_medals(&load_fixture("saves-2", "rogue-scores")),
        ["floor-3", "floor-7", "floor-10", "victory"]
    );
}

#[test]
fn released_notes_prove_medals() {
    for (mode, rank, note, medal_count) in [
        ("", 9000, "Killed by a Piper Mouse. Floor 7, 80 kills, 1500 turns.", 2),
        ("", 40_000, "Defeated the Mouse King. Floor 13, 80 kills, 1500 turns.", 4),
        ("", 13_000, "Floor 10, Laser", 3),
        ("royal", 16_000, "Floor 13, King", 3),
        ("royal", 40_000, "Victory", 5),
    ] {
        let expected: Vec<_> =
            RogueView::DESCRIPTOR.medals[..medal_count].iter().map(|medal| medal.id).collect();
        assert_eq!(derive_medals(&load_released_score(mode, rank, note)), expected, "{note}");
    }
}

#[test]
fn floor_medal_is_stored_on_arrival() {
    let mut app = start_play(DESKTOP, create_hall_on_stairs(2));
    let awards = app.press(&[Button::Enter]).read_document(&Awards::key(GameId::Rogue));
    assert_eq!(awards, Some(json!({"earned": ["floor-3"]})));
}

#[test]
fn guide_records_whole_first_offer() {
    let game = Rogue::new(Random::new(5));
    let guide = start_play(DESKTOP, game.clone()).choose_class().read_document("rogue-guide").unwrap();
    for chip in game.offered_chips() {
        assert!(guide["met"].as_array().unwrap().contains(&chip.id().into()), "{chip:?}");
    }
}

#[test]
fn guide_preserves_unknown_ids() {
    let mut app = start_play(DESKTOP, create_hall(&[(Species::Tough, point(5, 0))]));
    app.write_document("rogue-guide", r#"{"version":1,"data":{"met":["dormouse",7,"foreman"]}}"#);
    let guide = app.press(&[Button::Period]).read_document("rogue-guide").unwrap();
    assert_eq!(guide["met"], json!(["dormouse", "firewall_chip", "foreman", "tough_mouse"]));
}

#[test]
fn guide_page_lists_discovered_species() {
    let mut app = start_play(DESKTOP, create_hall(&[(Species::Tough, point(5, 0))]));
    app.press(&[Button::Period]).open_route(Route::page(GameId::Rogue, "guide"));
    assert!(app.activate("Tough Mouse").has_text("Winds up a blow"));
}
