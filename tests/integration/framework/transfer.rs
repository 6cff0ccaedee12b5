//! What an import does to runs, scores, awards and settings.

use super::*;

fn export_run(seed: &str) -> String {
    TestApp::new(DESKTOP).start_timber(seed).chop_safely(1).export_saves()
}

fn read_seed(app: &mut TestApp) -> Value {
    app.read_document("timber-run").unwrap()["setup"]["seed"].take()
}

#[test]
fn import_keeps_own_scores_that_it_pushes_out_of_the_top_ten() {
    let mut app = create_app_with_scores("Me", 1..4);
    app.import_saves(&create_app_with_scores("Rival", 500..510).export_saves());
    assert_eq!(app.start_timber("oak").finish_timber(5).timber_ranks()[10..], [3, 2, 1]);
}

#[test]
fn import_merges_awards() {
    let create_app = |id: &str| create_app_with_document("timber-awards", 1, json!({ "earned": [id] }));
    let mut app = create_app("sprint");
    app.import_saves(&create_app("chops-20").export_saves());
    assert_eq!(app.read_document("timber-awards").unwrap()["earned"], json!(["chops-20", "sprint"]));
}

#[test]
fn import_takes_settings_only_when_asked_to() {
    let text = create_named_app("Rival").export_saves();
    assert_eq!(TestApp::new(DESKTOP).import_saves(&text).keep_own().reopen().app.cx.options.name, "You");
    assert_eq!(
        TestApp::new(DESKTOP).import_saves(&text).take_imported().reopen().app.cx.options.name,
        "Rival"
    );
}

#[test]
fn escape_cancels_an_import() {
    let text = create_named_app("Rival").start_timber("").finish_timber(2).export_saves();
    assert_eq!(TestApp::new(DESKTOP).import_saves(&text).press(&[Button::Escape]).timber_ranks(), [0; 0]);
}

#[test]
fn import_does_not_bring_back_a_run_that_was_scored() {
    let mut app = TestApp::new(DESKTOP);
    let text = app.start_timber("oak").chop_safely(1).export_saves();
    assert_eq!(app.finish_timber(1).import_saves(&text).read_document("timber-run"), None);
}

#[test]
fn renamed_export_is_still_imported() {
    let text = create_app_with_scores("Rival", 1..2).export_saves();
    for name in ["saves.json.txt", "attachment"] {
        let mut app = TestApp::new(DESKTOP);
        app.send_events([Event::File { name: name.into(), text: Some(text.clone()) }]);
        assert_eq!(app.timber_ranks(), [1], "{name}");
    }
}

#[test]
fn import_scores_the_run_that_it_replaces() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").chop_safely(2).import_saves(&export_run("elm")).take_imported();
    assert_eq!(app.timber_ranks(), [2]);
    assert_eq!(read_seed(&mut app), "elm");
}

#[test]
fn import_of_an_earlier_state_of_the_same_run_scores_the_later_state() {
    let mut app = TestApp::new(DESKTOP);
    let text = app.start_timber("oak").chop_safely(1).export_saves();
    let exported_run = app.read_document("timber-run");
    assert_eq!(app.chop_safely(1).import_saves(&text).take_imported().timber_ranks(), [2]);
    assert_eq!(app.read_document("timber-run"), exported_run);
}

#[test]
fn import_does_not_score_a_run_that_the_file_has_scored() {
    let (mut app, mut other_device) = (TestApp::new(DESKTOP), TestApp::new(DESKTOP));
    other_device.import_saves(&app.start_timber("oak").chop_safely(1).export_saves());
    app.import_saves(&other_device.start_timber("elm").chop_safely(1).export_saves()).take_imported();
    assert_eq!(app.timber_ranks(), [1]);
}

#[test]
fn import_that_keeps_the_local_run_does_not_score_it() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").chop_safely(1).import_saves(&export_run("elm")).keep_own();
    assert_eq!(app.timber_ranks(), [0; 0]);
    assert_eq!(read_seed(&mut app), "oak");
}

#[test]
#[cfg(target_os = "linux")]
fn import_on_a_full_disk_says_that_it_failed() {
    let mut app = TestApp::new(DESKTOP);
    std::os::unix::fs::symlink("/dev/full", app.save_directory().join(".writing")).unwrap();
    assert!(
        app.import_saves(&create_app_with_scores("Rival", 1..2).export_saves())
            .has_notice("Nothing was imported")
    );
}

#[test]
fn wrong_file_under_import_is_reported_as_not_an_export() {
    for name in ["notes.txt", "cove.ber"] {
        let mut app = TestApp::new(DESKTOP);
        app.send_events([Event::ImportFile {
            name: name.into(),
            text: Some("11111\n1PCE1\n11111\n".into()),
        }]);
        assert!(app.has_notice(&format!("it is not a whole Pocket Arcade export ({name}).")));
    }
}
