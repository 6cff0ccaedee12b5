//! Two windows or tabs on the same saves.

use super::*;

#[test]
fn name_given_in_another_window_does_not_rename_an_open_result() {
    let mut first = TestApp::new(DESKTOP);
    let mut second =
        type_name(first.start_timber("oak").finish_timber(5).activate("Name: You"), "Ana").reopen();
    type_name(second.start_timber("elm").finish_timber(3).activate("Name: Ana"), "Bo").app.save();
    first.send_events([Event::SavedElsewhere, Event::Focus(true)]);
    assert_eq!(first.timber_scores(), [("Ana".into(), 5), ("Bo".into(), 3)]);
}

#[test]
fn idle_window_does_not_overwrite_a_newer_run() {
    let mut idle = TestApp::new(DESKTOP);
    let mut busy = idle.start_timber("oak").chop_safely(1).send_events([Event::Focus(false)]).reopen();
    busy.open_title(GameId::Timber, "").activate("Continue").skip_seconds(1.6).chop_safely(4);
    let newer = read_run_state(&mut busy, GameId::Timber);
    assert_eq!(read_run_state(idle.skip_seconds(2.0), GameId::Timber), newer);
}

#[test]
fn resume_or_restart_reloads_a_run_that_another_window_has_saved() {
    for labels in [&["Resume"][..], &["Restart", "End this run?"]] {
        let mut paused = TestApp::new(DESKTOP);
        let mut other = paused.start_timber("oak").chop_safely(1).press(&[Button::Escape]).reopen();
        other.start_timber("elm").chop_safely(4).app.save();
        labels.iter().for_each(|label| _ = paused.activate(label));
        assert_eq!(paused.timber_state().fields[0].chops, 4, "{labels:?}");
    }
}

#[test]
fn run_that_ended_in_another_window_is_not_resumed() {
    let mut paused = TestApp::new(DESKTOP);
    let mut other = paused.start_timber("oak").chop_safely(1).press(&[Button::Escape]).reopen();
    other.open_title(GameId::Timber, "").activate("Continue").skip_seconds(1.6).finish_timber(2).app.save();
    assert!(paused.activate("Resume").has_notice("ended in another window"));
    assert_eq!(paused.timber_ranks(), [3]);
}

#[test]
fn stale_title_does_not_replace_a_run_from_another_window() {
    let mut idle = TestApp::new(DESKTOP);
    let run = idle
        .open_title(GameId::Timber, "")
        .reopen()
        .start_timber("busy")
        .chop_safely(2)
        .read_document("timber-run");
    assert_eq!(idle.press(&[Button::Space]).read_document("timber-run"), run);
}

#[test]
fn play_again_does_not_replace_a_run_from_another_window() {
    let mut finished = TestApp::new(DESKTOP);
    let mut other = finished.start_timber("oak").finish_timber(2).reopen();
    let run = other.start_timber("elm").chop_safely(1).read_document("timber-run");
    assert_eq!(finished.activate("Play again").read_document("timber-run"), run);
}

#[test]
fn option_changes_from_the_value_that_another_window_stored() {
    let mut first = TestApp::new(DESKTOP);
    let mut second = first.reopen();
    second.open_route(Route::Options { game: None }).focus("Sound");
    first.open_route(Route::Options { game: None }).focus("Sound").press(&[Button::Space]).app.save();
    assert_eq!(second.press(&[Button::Right]).read_document("options").unwrap()["sound_volume"], 0.1);
}

#[test]
fn launcher_shows_a_score_from_another_window() {
    for event in [Event::SavedElsewhere, Event::Focus(true)] {
        let mut launcher = TestApp::new(DESKTOP);
        launcher.reopen().start_timber("oak").finish_timber(2).app.save();
        assert!(launcher.send_events([event]).has_text("Best 2"));
    }
}
