//! Score tables.

use super::*;
use pocket_arcade::framework::Scores;

fn migrate_note(note: &str) -> ScoreEntry {
    let entry = json!({
        "id": 1, "mode": "", "name": "Ana", "renames": 0, "rank": 5, "result": "5", "note": note,
        "date": "2027-01-02", "seed": "X", "daily": true, "assisted": false,
    });
    let app = create_app_with_document("rogue-scores", 2, json!({ "entries": [entry] }));
    Scores::load(&app.app.cx.store, GameId::Rogue).entries.remove(0)
}

#[test]
fn migration_turns_a_note_into_values() {
    for (note, stage, cause) in [
        ("Floor 7, Piper", Some(7), Some("piper")),
        ("Floor 3, gave up", Some(3), Some("gave-up")),
        ("Victory", None, Some("victory")),
        ("Wave 12", Some(12), None),
    ] {
        let entry = migrate_note(note);
        assert_eq!(
            (entry.result.stage, entry.result.cause.as_deref(), entry.note.as_str()),
            (stage, cause, "")
        );
    }
}

#[test]
fn migration_keeps_the_text_of_a_note_that_it_cannot_parse() {
    for (note, stage) in
        [("Killed by a Tough Mouse. Floor 2, 11 kills, 284 turns.", Some(2)), ("Wave ten", None)]
    {
        let entry = migrate_note(note);
        assert_eq!((entry.result.stage, entry.note.as_str()), (stage, note));
    }
}

#[test]
fn entry_that_reached_the_top_ten_is_kept_for_good() {
    let mut scores = Scores::default();
    for rank in 1..=12 {
        scores.insert_if_top_ten(create_entry(0, "Ana", rank));
    }
    assert_eq!(scores.entries.len(), 12);
}

#[test]
fn entry_that_misses_the_top_ten_is_not_stored() {
    let mut app = create_app_with_scores("Ana", 5..15);
    assert_eq!(app.start_timber("oak").finish_timber(3).timber_ranks().len(), 10);
}

#[test]
fn invalid_entry_costs_only_itself() {
    let entries = json!([create_entry(1, "Ana", 9), { "result": "high" }]);
    assert_eq!(
        create_app_with_document("timber-scores", 3, json!({ "entries": entries })).timber_ranks(),
        [9]
    );
}

#[test]
fn entry_of_an_unknown_mode_is_kept() {
    let entries = [ScoreEntry { mode: "marathon".into(), ..create_entry(3, "Bo", 7) }];
    let mut app = create_app_with_document("timber-scores", 3, json!({ "entries": entries }));
    assert_eq!(app.start_timber("oak").finish_timber(3).timber_ranks(), [7, 3]);
}

#[test]
fn restarted_run_is_scored() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").chop_safely(2).press(&[Button::Escape]).activate("Restart");
    assert_eq!(app.timber_ranks(), [0; 0]);
    assert_eq!(app.activate("End this run?").timber_ranks(), [2]);
}

#[test]
fn replaced_run_is_scored() {
    let mut app = TestApp::new(DESKTOP).start_timber("oak").chop_safely(2).reopen();
    assert_eq!(app.start_timber("elm").timber_ranks(), [2]);
}

#[test]
fn slowed_run_is_marked_as_assisted() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").chop_safely(2).app.cx.update_options(&|options| options.slow = true);
    assert_eq!(
        app.finish_timber(0).read_document("timber-scores").unwrap()["entries"][0]["result"]["assisted"],
        true
    );
}

#[test]
fn scores_page_reaches_entries_past_the_top_ten() {
    let mut app = create_app_with_scores("Ana", 500..511);
    app.open_title(GameId::Timber, "").activate("Scores");
    assert_eq!([app.has_text("500"), app.press(&[Button::Right]).has_text("500")], [false, true]);
}

#[test]
fn notice_about_a_corrupt_table_names_the_game() {
    let app = create_app_with_document("timber-scores", 3, json!("torn"));
    assert!(app.has_notice("The score table of Timber was damaged, and is set aside."));
}
