//! Starfall's hangar, practice, ships and medals.

use super::*;
use crate::support::starfall::create_bullet;
use crate::support::starfall_play::*;
use pocket_arcade::framework::Awards;
use pocket_arcade::games::shooter::ShooterView;
use pocket_arcade::games::shooter::rules::bot::Bot;
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::scoring::LINKS_PER_LEVEL;
use pocket_arcade::games::shooter::rules::weapons::ShipKind;
use pocket_arcade::games::shooter::rules::{Difficulty, Scope, Segment};

fn load_awards(app: &TestApp) -> Awards {
    Awards::load(ShooterView::DESCRIPTOR, &app.app.cx.store)
}

fn list_medals(app: &TestApp) -> Vec<&'static str> {
    let awards = load_awards(app);
    ShooterView::DESCRIPTOR.medals.iter().map(|medal| medal.id).filter(|id| awards.has(id)).collect()
}

#[test]
fn hangar_lists_only_reached_sectors() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.open_route(hangar_route()).find_control("Bubble Rain").is_some());
    assert_eq!(app.find_control("Rivet Rows"), None);
    open_state(&mut app, create_hard_run_at_wave(6)).open_route(hangar_route());
    assert!(app.find_control("Rivet Rows").is_some());
}

#[test]
fn v1_guardian_count_unlocks_sectors() {
    let record = V1_RECORD.replace(r#""guardians":1"#, r#""guardians":6"#);
    let mut app = create_app_with_documents(&[("shooter-guardians", &record)]);
    assert!(app.open_route(hangar_route()).find_control("Corona").is_some());
}

#[test]
fn practice_uses_last_difficulty_and_keeps_saved_run() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(11)).skip_seconds(7.0).reopen();
    let saved_run = app.read_document("shooter-run").unwrap();
    let state = get_state(app.open_route(hangar_route()).activate("Slag Shower").skip_seconds(1.0));
    assert_eq!((state.scope, state.wave, state.difficulty), (Scope::Guardian, 11, Difficulty::Hard));
    assert_eq!(app.read_document("shooter-run"), Some(saved_run));
}

#[test]
fn practice_stores_star_but_no_score() {
    let record = r#"{"version":2,"data":{"difficulty":"easy"}}"#;
    let mut app = create_app_with_documents(&[("shooter-guardians", record)]);
    app.open_route(hangar_route()).activate("Ground Swell");
    let mut bot = Bot::new(0);
    while get_state(&app).segment == Segment::Guardian {
        let input = bot.next_input(get_state(&app));
        let keys = [
            (Button::Left, input.direction.x < 0),
            (Button::Right, input.direction.x > 0),
            (Button::Up, input.direction.y < 0),
            (Button::Down, input.direction.y > 0),
            (Button::C, input.focus),
            (Button::Z, input.fire),
        ];
        for (key, is_held) in keys {
            app.app.input(if is_held { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
        app.app.update(1.0 / 60.0);
    }
    assert!(app.skip_seconds(5.0).has_text("Manta is beaten."));
    assert_eq!(app.read_document("shooter-guardians").unwrap()["stars"], json!(["easy/manta-1"]));
    assert_eq!(app.read_document("shooter-scores"), None);
}

#[test]
fn locked_ship_cannot_be_selected() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.open_route(hangar_route()).activate("Heron").has_text("Reach the Ring of Ice"));
    assert_eq!(get_state(app.activate("Cloud Tops")).ship.kind, ShipKind::Kestrel);
}

#[test]
fn third_sector_unlocks_heron() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(12));
    let mut app = app.open_route(hangar_route()).activate("Heron").reopen();
    assert_eq!(get_state(app.open_route(hangar_route()).activate("Cloud Tops")).ship.kind, ShipKind::Heron);
}

/// Earns a star on top of a record that has nine unknown star ids and one invalid entry.
fn earn_tenth_star() -> TestApp {
    let record = r#"{"version":2,"data":{"stars":["a","b","c","d","e","f","g","h","i",7]}}"#;
    let mut app = create_app_with_documents(&[("shooter-guardians", record)]);
    let state = Shooter { scope: Scope::Guardian, ..create_guardian_at_one_health(GuardianKind::Carapace) };
    open_state(&mut app, state).send_events(HOLD_FIRE).skip_seconds(7.0);
    app
}

#[test]
fn tenth_star_unlocks_owl() {
    assert!(earn_tenth_star().has_text("Unlocked: the Owl"));
}

#[test]
fn record_preserves_unknown_star_ids() {
    let stars = &earn_tenth_star().read_document("shooter-guardians").unwrap()["stars"];
    assert_eq!([&stars[0], &stars[9]], ["a", "hard/carapace-3"]);
}

#[test]
fn each_medal_is_granted_by_its_condition() {
    let mut grazing = Shooter { chain: 19 * LINKS_PER_LEVEL - 1, ..create_hard_run_at_wave(0) };
    grazing.shots.push(create_bullet(grazing.ship.position + pixels(9, 0)));
    let last_fight =
        |difficulty| Shooter { difficulty, ..create_guardian_at_one_health(GuardianKind::Eclipse) };
    let cases: [(Shooter, &[&str]); 6] = [
        (create_hard_run_at_wave(0).at_phase(GuardianKind::Carapace, 0), &[]),
        (create_hard_run_at_wave(5), &["guardian"]),
        (create_hard_run_at_wave(12), &["guardian", "third-sector"]),
        (grazing, &["multiplier"]),
        (last_fight(Difficulty::Easy), &["clear"]),
        (last_fight(Difficulty::Hard), &["clear", "hard-clear"]),
    ];
    for (state, expected) in cases {
        assert_eq!(
            list_medals(create_app_with_state(DESKTOP, state).send_events(HOLD_FIRE).skip_seconds(6.0)),
            expected
        );
    }
}

#[test]
fn v1_record_derives_guardian_medal() {
    assert_eq!(list_medals(&create_app_with_documents(&[("shooter-guardians", V1_RECORD)])), ["guardian"]);
}

#[test]
fn v1_scores_derive_awards_from_wave() {
    let cases: [(&str, &str, &[&str]); 5] = [
        ("normal", "Wave 9", &[]),
        ("normal", "Wave 20", &["guardian"]),
        ("hard", "Wave 40", &["guardian", "third-sector"]),
        ("easy", "Wave 41", &["guardian", "third-sector", "clear"]),
        ("hard", "Wave 41", &["guardian", "third-sector", "clear", "hard-clear"]),
    ];
    for (mode, note, expected) in cases {
        let scores = V1_SCORES.replace("normal", mode).replace("Wave 2", note);
        let app = create_app_with_documents(&[("shooter-scores", &scores)]);
        assert_eq!(list_medals(&app), expected, "{mode} {note}");
        assert_eq!(load_awards(&app).has("heron"), expected.contains(&"third-sector"));
    }
}
