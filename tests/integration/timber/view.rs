//! Timber in the whole program, played with keys, fingers and gamepads.

use super::*;
use pocket_arcade::engine::{Vec2, input::Actions, vec2};
use pocket_arcade::framework::{RunConfig, RunKind, View};
use pocket_arcade::games::timber::TimberView;
use pocket_arcade::games::timber::rules::{Command, EndReason, Side, bot::safe_side};
use pocket_arcade::platform::{Phase, Pointer};
use pocket_arcade::run_config::DEMO;

const FRAMES_PER_SECOND: usize = 60;

fn get_chop_counts(app: &TestApp) -> Vec<u32> {
    app.timber_state().fields.iter().map(|player| player.chops).collect()
}

fn start_classic() -> TestApp {
    start_mode(DESKTOP, "classic")
}

#[test]
fn every_press_within_one_frame_chops() {
    let mut app = start_classic();
    let mut state = app.timber_state().clone();
    let next_key = |_| {
        let side = safe_side(&state.fields[0]);
        state.step(Command::Chop { player: 0, side });
        [Button::Left, Button::Right][side as usize]
    };
    assert_eq!(get_chop_counts(press_in_one_frame(&mut app, (0..30).map(next_key).collect())), [30]);
}

#[test]
fn held_key_chops_once() {
    let mut app = start_classic();
    let player = &app.send_events([Event::KeyDown(Button::D)]).skip_seconds(6.0).timber_state().fields[0];
    assert_eq!((player.chops, player.ending), (1, Some(EndReason::OutOfTime)));
}

#[test]
fn autofire_chops_four_times_per_second() {
    let mut app = start_classic();
    app.app.cx.options.autofire = true;
    assert_eq!(get_chop_counts(app.send_events([Event::KeyDown(Button::Left)]).advance_seconds(0.55)), [3]);
}

#[test]
fn tap_chops_from_its_side_of_trunk() {
    let mut app = start_mode(PHONE, "classic");
    for (x, expected) in [(280.0, Side::Right), (10.0, Side::Left)] {
        assert_eq!(app.tap(vec2(x, 500.0)).timber_state().fields[0].side, expected);
    }
    assert_eq!(get_chop_counts(&app), [2]);
}

#[test]
fn only_finished_sprint_is_ranked() {
    let mut app = start_mode(DESKTOP, "sprint");
    assert_eq!(hit_branch(&mut app).skip_seconds(1.0).timber_ranks(), [0; 0]);
    assert_eq!(app.activate("Play again").chop_safely(100).timber_ranks(), [-99]);
}

#[test]
fn saved_run_resumes_exactly() {
    let mut app = start_classic();
    let expected = app.chop_safely(25).timber_state().clone();
    assert_eq!(app.reopen().open_title(GameId::Timber, "").activate("Continue").timber_state(), &expected);
}

#[test]
fn out_of_range_save_is_repaired_and_not_quarantined() {
    let mut run = start_classic().chop_safely(1).read_document("timber-run").unwrap();
    run["state"]["fields"][0]["bar"] = 20_000.into();
    run["state"]["fields"][0]["trunk"] = serde_json::json!([null, null, null]);
    let document = serde_json::json!({ "version": 1, "data": run }).to_string();
    let mut app = TestApp::new(DESKTOP).write_document("timber-run", &document).reopen();
    app.open_title(GameId::Timber, "").activate("Continue").skip_seconds(1.6);
    assert_eq!(get_chop_counts(app.chop_safely(1)), [2]);
    assert_eq!(app.reopen().list_files_with_suffix(".damaged"), [""; 0]);
}

#[test]
fn best_score_has_ribbon_on_its_log() {
    let mut app = start_classic();
    app.finish_timber(5).activate("Play again").chop_safely(4).skip_seconds(0.2);
    let height = app.find_sprite(sprites::timber::STUMP).y - app.find_sprite(sprites::timber::BEST_RIBBON).y;
    assert!((0.0..40.0).contains(&height), "{height}");
}

#[test]
fn hud_announces_new_best() {
    let mut app = start_classic();
    assert!(app.finish_timber(5).activate("Play again").chop_safely(5).has_text("Best 5"));
    assert!(app.chop_safely(1).has_text("New best"));
}

#[test]
fn ghost_replays_timing_of_best_sprint() {
    let mut app = start_mode(DESKTOP, "sprint");
    app.chop_safely(10).skip_seconds(3.0).chop_safely(90).skip_seconds(1.0).activate("Play again");
    assert!(app.chop_safely(1).skip_seconds(2.0).has_text("Behind 9"));
    assert!(app.chop_safely(14).has_text("Ahead 5"));
}

#[test]
fn locked_lumberjack_cannot_be_selected() {
    let mut app = TestApp::new(DESKTOP);
    assert!(app.open_route(Route::page(GameId::Timber, "camp")).activate("Rosa").has_text("Chop 50 logs"));
    assert_eq!(app.read_document("timber-camp"), None);
}

#[test]
fn achievement_unlocks_lumberjack() {
    let mut app = start_classic();
    assert!(app.finish_timber(50).has_text("Unlocked: Rosa"));
    let mut app = app.reopen();
    app.open_route(Route::page(GameId::Timber, "camp")).activate("Rosa");
    app.start_timber("").find_sprite(sprites::timber::ROSA_HEAD);
}

#[test]
fn demo_survives_for_one_minute() {
    let cx = &TestApp::new(DESKTOP).app.cx;
    let config = RunConfig::new(DEMO, "oak");
    let mut state = TimberView::start(&config, cx).unwrap();
    let mut view = TimberView::new(&state, &config, &RunKind::Demo, cx);
    for _ in 0..60 * FRAMES_PER_SECOND {
        view.tick(&state, &Actions::default(), cx).into_iter().for_each(|command| _ = state.step(command));
    }
    assert_eq!((state.ticks, state.is_over()), (3600, false));
}

/// The events of one key press, or on a touch screen of one tap, on the side with this index.
fn create_chop_events(app: &TestApp, side_index: usize) -> Vec<Event> {
    if app.window.pixel_ratio == 1.0 {
        let key = [Button::Left, Button::Right][side_index];
        return vec![Event::KeyDown(key), Event::KeyUp(key)];
    }
    let at = app.window.size * vec2([0.2, 0.8][side_index], 0.8);
    [Phase::Down, Phase::Up]
        .map(|phase| Event::Pointer { pointer: Pointer::Finger(0), phase, position: at })
        .into()
}

/// Ends a newcomer's first run, which enters the top ten. Then chops in each frame for which `side_at_frame` gives
/// a side, with debouncing active. Returns the first frame of the second run, if it is within one second.
fn find_retry_frame(window: WindowState, side_at_frame: impl Fn(usize) -> Option<usize>) -> Option<usize> {
    let mut app = start_mode(window, "classic");
    while !app.timber_state().is_over() {
        app.run_frame(create_chop_events(&app, 0), 1.0 / 60.0);
    }
    assert_eq!(app.timber_ranks().len(), 1);
    (1..=FRAMES_PER_SECOND).find(|&frame| {
        let events = side_at_frame(frame).map_or(Vec::new(), |side| create_chop_events(&app, side));
        !app.run_frame(events, 1.0 / 60.0).timber_state().is_over()
    })
}

#[test]
fn one_chop_after_top_ten_run_starts_next_run() {
    for window in [DESKTOP, SMALL_PHONE, PHONE_SIDEWAYS] {
        assert_eq!(find_retry_frame(window, |frame| (frame == 36).then_some(0)), Some(36));
    }
}

#[test]
fn continuous_chopping_starts_next_run_within_one_second() {
    for window in [DESKTOP, SMALL_PHONE] {
        for (interval, side_count) in [(6, 1), (8, 2), (11, 1), (13, 1), (13, 2), (17, 1), (17, 2), (20, 2)] {
            let side_at_frame =
                |frame: usize| frame.is_multiple_of(interval).then_some(frame / interval % side_count);
            let frame = find_retry_frame(window, side_at_frame);
            assert!(frame > Some(30), "{frame:?} with a chop every {interval} frames on {side_count} sides");
        }
    }
}

#[test]
fn versus_assigns_key_pairs_to_players() {
    let mut app = start_mode(DESKTOP, "versus");
    assert_eq!(get_chop_counts(app.press(&[Button::A])), [1, 0]);
    assert_eq!(get_chop_counts(app.press(&[Button::Right])), [1, 1]);
}

#[test]
fn versus_assigns_gamepads_to_players() {
    let mut app = start_mode(DESKTOP, "versus");
    let buttons = 1 << Button::PAD.iter().position(|&button| button == Button::PadLeft).unwrap();
    for (pad, expected) in [(1, [0, 1]), (0, [1, 1])] {
        assert_eq!(
            get_chop_counts(app.send_events([Event::Pad { pad, buttons, stick: Vec2::ZERO }])),
            expected
        );
    }
}

#[test]
fn versus_pauses_while_phone_is_upright() {
    let mut app = start_mode(PHONE_SIDEWAYS, "versus");
    let expected = app.tap(vec2(20.0, 200.0)).timber_state().clone();
    app.window = SMALL_PHONE;
    assert!(app.skip_seconds(1.0).activate("Resume").skip_seconds(3.0).has_text("Turn it on its side"));
    assert_eq!(app.timber_state(), &expected);
    app.window = PHONE_SIDEWAYS;
    assert!(app.activate("Resume").skip_seconds(2.0).timber_state().ticks > expected.ticks);
}

#[test]
fn versus_round_is_tied_when_both_hit_branch_in_one_frame() {
    let mut app = start_mode(DESKTOP, "versus");
    assert!(lose_round(&mut app, &[Button::A, Button::Left]).has_text("Tied round"));
    assert_eq!(app.timber_state().duel.wins, [0, 0]);
    assert_eq!(get_chop_counts(app.skip_seconds(2.1)), [0, 0]);
}
