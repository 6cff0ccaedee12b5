//! Starfall's tips, ending and result.

use super::*;
use crate::support::starfall::create_bullet;
use crate::support::starfall_play::*;
use pocket_arcade::games::shooter::rules::geometry::pixels;
use pocket_arcade::games::shooter::rules::guardian::PHASE_TIMEOUT_TICKS;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::shots::{Owner, Shot, ShotKind};
use pocket_arcade::games::shooter::rules::{Scope, Segment};

fn start_at_ending() -> TestApp {
    let state = Shooter { segment: Segment::Ending, score: 1234, ..create_hard_run_at_wave(23) };
    create_app_with_state(DESKTOP, state)
}

/// Returns a fight against `kind` in which the last ship is hit in the first tick.
fn create_lost_fight(kind: GuardianKind) -> Shooter {
    let mut state = create_guardian_at_one_health(kind);
    state.ship.lives = 1;
    state.shots.push(create_bullet(state.ship.position));
    state
}

/// Returns a practice fight against Manta whose last phase ends in the next tick, with `health` left.
fn create_fight_at_timeout(health: i32) -> Shooter {
    let mut state = Shooter { scope: Scope::Guardian, ..create_guardian_at_one_health(GuardianKind::Manta) };
    let guardian = state.guardian.as_mut().unwrap();
    guardian.age = PHASE_TIMEOUT_TICKS - 1;
    guardian.health = health;
    state
}

#[test]
fn hitbox_tip_appears_before_first_enemy_and_fades() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(0));
    assert!(app.skip_seconds(1.0).has_text("Only this dot can be hit"));
    assert_eq!(get_state(&app).enemies, []);
    assert!(!app.skip_seconds(5.0).has_text("Only this dot can be hit"));
}

#[test]
fn bonus_line_appears_with_its_tip() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(0));
    assert!(!has_field_text(app.skip_seconds(6.0), "Pods ×2"));
    assert!(has_field_text(app.skip_seconds(8.5), "Pods ×2"));
    assert!(app.has_text("Above the line"));
}

#[test]
fn first_kill_shows_pod_tip() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(0));
    assert!(!app.skip_seconds(1.0).has_text("Kills drop green pods"));
    app.send_events(HOLD_FIRE);
    assert!((0..20).any(|_| get_state(app.skip_seconds(0.5)).stats.kills > 0));
    assert!(app.has_text("Kills drop green pods"));
}

#[test]
fn risk_prompt_appears_only_after_drain_tip() {
    for (wave, expects_prompt) in [(0, false), (3, true)] {
        let mut app = create_app_with_state(DESKTOP, Shooter { chain: 320, ..create_hard_run_at_wave(wave) });
        assert!((0..20).any(|_| app.skip_seconds(0.5).has_text("↓")));
        assert_eq!(app.has_text("Take a risk!"), expects_prompt);
    }
}

#[test]
fn guide_link_opens_help() {
    assert!(TestApp::new(DESKTOP).open_link("shooter/guide").has_text("Only the dot can be hit"));
}

#[test]
fn held_fire_key_does_not_answer_ending_menu() {
    let mut app = start_at_ending();
    app.send_events([Event::KeyDown(Button::Space)])
        .skip_seconds(5.0)
        .send_events([Event::KeyUp(Button::Space)]);
    assert_eq!(app.control_labels(), ["Fly on, harder", "Go home"]);
}

#[test]
fn fly_on_starts_next_loop() {
    let mut app = start_at_ending();
    let state = get_state(app.skip_seconds(4.0).activate("Fly on, harder"));
    assert_eq!((state.loop_count, state.wave, state.score), (1, 0, 1234));
}

#[test]
fn go_home_stores_score_and_wave() {
    let mut app = start_at_ending();
    assert!(app.skip_seconds(4.0).activate("Go home").skip_seconds(1.0).has_text("Home safe."));
    let result = &app.read_document("shooter-scores").unwrap()["entries"][0]["result"];
    assert_eq!([&result["rank"], &result["stage"]], [1234, 24]);
    assert_eq!(app.read_document("shooter-run"), None);
}

#[test]
fn fire_key_starts_next_run_from_result() {
    for key in [Button::Z, Button::Space] {
        let mut app = create_app_with_state(DESKTOP, create_lost_fight(GuardianKind::Carapace));
        assert_eq!(app.skip_seconds(3.0).title(), Some("0 points"));
        let state = get_state(app.press(&[key]));
        assert_eq!((state.wave, state.ship.lives), (0, 3), "{key:?}");
    }
}

#[test]
fn result_shows_remaining_guardian_health() {
    let mut state = create_lost_fight(GuardianKind::Carapace);
    state.guardian.as_mut().unwrap().health = 510;
    assert!(create_app_with_state(DESKTOP, state).skip_seconds(3.0).has_text("Carapace had 25% left."));
}

#[test]
fn result_reports_mid_boss_killed_with_last_ship() {
    let mut state = create_lost_fight(GuardianKind::Manta);
    state.shots.push(Shot::new(Owner::Ship, ShotKind::Bolt, pixels(120, 150), pixels(0, -8)));
    assert!(create_app_with_state(DESKTOP, state).skip_seconds(4.0).has_text("Manta fell with you."));
}

#[test]
fn result_distinguishes_timeout_from_defeat() {
    for (health, expected) in [(1, "You outlasted Manta."), (0, "Manta is beaten.")] {
        let mut app = create_app_with_state(DESKTOP, create_fight_at_timeout(health));
        assert!(app.skip_seconds(8.0).has_text(expected), "{expected}");
    }
}

#[test]
fn guardian_timeout_survives_save() {
    let mut app = create_app_with_state(DESKTOP, create_fight_at_timeout(1)).skip_seconds(0.1).reopen();
    app.open_title(GameId::Shooter, "").activate("Continue");
    assert!(app.skip_seconds(9.0).has_text("You outlasted Manta."));
}
