//! Starfall's saved run, including those of earlier releases.

use super::*;
use crate::support::starfall_play::*;
use pocket_arcade::framework::Scores;
use pocket_arcade::games::shooter::rules::guardian_definitions::GuardianKind;
use pocket_arcade::games::shooter::rules::shots::Owner;

fn continue_run(app: &mut TestApp) -> &Shooter {
    get_state(app.open_title(GameId::Shooter, "").activate("Continue"))
}

/// Returns the mode and the rank of each stored score, best first.
fn list_scores(app: &mut TestApp) -> Vec<(String, i64)> {
    let entries = Scores::load(&app.reopen().app.cx.store, GameId::Shooter).entries;
    entries.into_iter().map(|entry| (entry.mode, entry.result.rank)).collect()
}

#[test]
fn guardian_fight_resumes_exactly() {
    let mut app = create_app_with_state(DESKTOP, create_hard_run_at_wave(11));
    let expected = get_state(app.send_events(HOLD_FIRE).skip_seconds(7.0)).clone();
    assert!(expected.shots.iter().any(|shot| shot.owner == Owner::Enemy));
    assert_eq!(continue_run(&mut app.reopen()), &expected);
}

#[test]
fn v2_run_continues_with_its_score_and_chain() {
    let mut app = create_app_with_documents(&[(
        "shooter-run",
        include_str!("../../fixtures/saves-2/shooter-run.json"),
    )]);
    let state = continue_run(&mut app);
    assert_eq!((state.wave, state.score, state.chain), (5, 1_234_560, 900));
    assert_eq!(list_scores(&mut app), []);
}

#[test]
fn v1_run_continues_its_fight_from_zero_points() {
    let mut app = create_app_with_documents(&[("shooter-run", V1_RUN)]);
    let state = continue_run(&mut app);
    let guardian = state.guardian.unwrap();
    assert_eq!((guardian.kind, guardian.health, state.shots.len()), (GuardianKind::Carapace, 333, 45));
    assert_eq!((state.score, state.multiplier()), (0, 1));
}

#[test]
fn v1_run_enters_its_points_in_old_table_once() {
    let mut app = create_app_with_documents(&[("shooter-run", V1_RUN)]);
    for _ in 0..2 {
        continue_run(&mut app);
        app = app.reopen();
        assert_eq!(list_scores(&mut app), [("easy".into(), 23_860)]);
    }
}

#[test]
fn continued_v1_run_ends_in_current_table() {
    let mut app = create_app_with_documents(&[("shooter-run", V1_RUN)]);
    continue_run(&mut app);
    let score = get_state(app.skip_seconds(1.6).send_events(HOLD_FIRE).skip_seconds(4.0)).score;
    app.press(&[Button::Escape]).activate("Restart").activate("End this run?");
    assert_eq!(list_scores(&mut app), [("easy".into(), 23_860), ("easy-2".into(), score.into())]);
}

#[test]
fn replaced_v1_run_enters_its_points_in_old_table() {
    let mut app = create_app_with_documents(&[("shooter-run", V1_RUN)]);
    app.open_title(GameId::Shooter, "").activate("New run").activate("End the saved run?");
    assert_eq!(get_state(&app).wave, 0);
    assert_eq!(list_scores(&mut app), [("easy".into(), 23_860)]);
}

#[test]
fn title_shows_migrated_wave_of_v1_run() {
    let mut app = create_app_with_documents(&[("shooter-run", V1_RUN)]);
    assert_eq!(app.open_title(GameId::Shooter, "").find_control("Continue").unwrap().value, "Easy, wave 6");
}

#[test]
fn v1_scores_keep_their_own_table() {
    let mut app = create_app_with_documents(&[("shooter-scores", V1_SCORES)]);
    app.open_title(GameId::Shooter, "").activate("Scores");
    for text in ["Normal, old scoring", "590", "Wave 2"] {
        assert!(app.has_text(text), "{text}");
    }
}

#[test]
fn out_of_range_save_is_clamped_and_not_quarantined() {
    let state = create_guardian_at_one_health(GuardianKind::Carapace);
    let mut run = create_app_with_state(DESKTOP, state).read_document("shooter-run").unwrap();
    run["state"]["guardian"]["health"] = 50_000.into();
    run["state"]["ship"]["bombs"] = 12.into();
    let mut app =
        create_app_with_documents(&[("shooter-run", &json!({ "version": 3, "data": run }).to_string())]);
    let state = continue_run(&mut app);
    assert_eq!((state.ship.bombs, state.guardian.unwrap().health), (5, 680));
    assert_eq!(app.reopen().list_files_with_suffix(".damaged"), [""; 0]);
}
