//! The play screen: time, pause, Help and autosave.

use super::*;
use pocket_arcade::engine::input::{HELP, HINT, RESTART, UNDO};
use pocket_arcade::games::GAMES;
use pocket_arcade::random::Random;
use std::fs;

/// Plays seeded input for `input_ticks` thirtieths of a second, the finest that every rate can tell apart.
fn play_at_frame_rate(game: GameId, keys: &[Button], input_ticks: u32, frame_rate: u32) -> Value {
    let (mut app, mut random) = (TestApp::new(DESKTOP), Random::new(5));
    app.open_title(game, "rates").press(&[Button::Space]);
    let mut tick = 0;
    for frame in 1..=frame_rate * (input_ticks / 30 + 1) {
        let mut events = Vec::new();
        while (tick + 1) * frame_rate <= frame * 30 {
            tick += 1;
            let key = *random.pick(keys).unwrap();
            let is_down = tick <= input_ticks && (tick == 1 || random.chance_percent(60));
            events.push(if is_down { Event::KeyDown(key) } else { Event::KeyUp(key) });
        }
        app.run_frame(events, 1.0 / frame_rate as f32);
    }
    read_run_state(&mut app, game)
}

#[test]
fn frame_rate_does_not_change_a_run() {
    let shooter_keys = [Button::Left, Button::Right, Button::Up, Button::Z, Button::Shift];
    // The first three chops are always safe.
    for (game, keys, input_ticks) in
        [(GameId::Shooter, &shooter_keys[..], 90), (GameId::Timber, &shooter_keys[..2], 3)]
    {
        let expected = play_at_frame_rate(game, keys, input_ticks, 60);
        assert_ne!(
            play_at_frame_rate(game, &keys[..1], input_ticks, 60),
            expected,
            "{game:?} ignores its input"
        );
        for frame_rate in [30, 144, 240] {
            assert_eq!(
                play_at_frame_rate(game, keys, input_ticks, frame_rate),
                expected,
                "{game:?} at {frame_rate}"
            );
        }
    }
}

#[test]
fn escape_lost_focus_or_lost_pad_pauses() {
    for event in [Event::KeyDown(Button::Escape), Event::Focus(false), Event::PadLost(0)] {
        let mut app = TestApp::new(DESKTOP);
        let ticks = app.start_timber("oak").chop_safely(1).send_events([event.clone()]).timber_state().ticks;
        assert_eq!(app.skip_seconds(1.0).timber_state().ticks, ticks, "{event:?}");
        assert_eq!(app.title(), Some("Paused"), "{event:?}");
    }
}

#[test]
fn real_time_game_counts_down_before_it_resumes() {
    let mut app = TestApp::new(DESKTOP);
    let ticks = app.start_timber("oak").chop_safely(1).press(&[Button::Escape]).timber_state().ticks;
    assert_eq!(app.activate("Resume").skip_seconds(1.0).timber_state().ticks, ticks);
    assert!(app.skip_seconds(1.0).timber_state().ticks > ticks);
}

#[test]
fn gamepad_does_not_reach_a_window_without_focus() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("oak").chop_safely(1).send_events([Event::Focus(false)]);
    assert_eq!(app.hold(&[Button::PadStart]).hold(&[]).title(), Some("Paused"));
    assert_eq!(app.send_events([Event::Focus(true)]).hold(&[Button::PadStart]).hold(&[]).title(), None);
}

#[test]
fn pause_menu_is_the_same_in_every_game() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        play_briefly(&mut app, game).press(&[Button::Escape]);
        assert_eq!(
            app.control_labels(),
            ["Options", "Resume", "Restart", "Help", "Sound", "Music", "Save and exit"],
            "{game:?}"
        );
    }
}

#[test]
fn up_wraps_from_the_corner_button_to_the_last_row() {
    let mut app = TestApp::new(DESKTOP);
    play_briefly(&mut app, GameId::Timber).press(&[Button::Escape, Button::Up]);
    assert_eq!(app.focused_label(), Some("Options"));
    assert_eq!(app.press(&[Button::Up]).focused_label(), Some("Save and exit"));
}

#[test]
fn paused_picture_is_still() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        let quads =
            play_briefly(&mut app, game).press(&[Button::Escape]).skip_seconds(0.5).app.canvas.quads.clone();
        assert!(app.skip_seconds(0.7).app.canvas.quads == quads, "{game:?}");
    }
}

#[test]
fn save_and_exit_leads_to_a_title_that_continues() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        play_briefly(&mut app, game).press(&[Button::Escape]).activate("Save and exit");
        assert_eq!(app.focused_label(), Some("Continue"), "{game:?}");
    }
}

#[test]
fn pause_menu_stores_a_volume() {
    let mut app = TestApp::new(DESKTOP);
    app.start_timber("").press(&[Button::Escape]).focus("Music").press(&[Button::Left, Button::Left]);
    assert_eq!(app.read_document("options").unwrap()["music_volume"], 0.8);
}

#[test]
fn f1_opens_help_in_every_game() {
    for game in GameId::ALL {
        let mut app = TestApp::new(DESKTOP);
        play_briefly(&mut app, game).press(&[Button::F1]);
        assert_eq!(app.title(), Some(game.name()));
    }
}

#[test]
fn every_game_explains_its_rules_in_two_to_four_pictures() {
    for game in GAMES {
        assert!((2..=4).contains(&game.illustrations.help.len()), "{:?}", game.descriptor.id);
    }
}

#[test]
fn shared_action_shows_the_same_key_in_every_game() {
    for game in GAMES {
        for (action, buttons) in game.descriptor.all_controls() {
            let shared_keys =
                [(UNDO, Button::Z), (RESTART, Button::R), (HINT, Button::T), (HELP, Button::F1)];
            if let Some(&(_, expected)) = shared_keys.iter().find(|(shared, _)| shared.id == action.id) {
                assert_eq!(buttons[0], expected, "{:?}", game.descriptor.id);
            }
        }
    }
}

#[test]
fn no_button_is_bound_to_two_actions() {
    for game in GAMES {
        let buttons: Vec<_> =
            game.descriptor.all_controls().into_iter().flat_map(|(_, buttons)| buttons).collect();
        let repeated = buttons.iter().enumerate().find(|&(index, button)| buttons[..index].contains(button));
        assert_eq!(repeated, None, "{:?}", game.descriptor.id);
    }
}

#[test]
fn every_action_has_a_gamepad_button() {
    // A pad makes a diagonal from two directions, a second player has their own, and Throw and Zoom are chords.
    let exempt = [
        "Up left",
        "Up right",
        "Down left",
        "Down right",
        "Left, player 1",
        "Right, player 1",
        "Throw",
        "Zoom",
        "Edit",
    ];
    for game in GAMES {
        for (action, buttons) in
            game.descriptor.controls.iter().filter(|(action, _)| !exempt.contains(&action.id))
        {
            assert!(
                buttons.iter().any(|button| button.is_on_pad()),
                "{:?}: {}",
                game.descriptor.id,
                action.id
            );
        }
    }
}

#[test]
fn remapped_action_plays_with_its_new_key_only() {
    let remaps = json!([{ "game": "timber", "action": "Left", "buttons": ["Q"] }]);
    let mut app = create_app_with_document("options", 1, json!({ "remaps": remaps }));
    assert_eq!(app.start_timber("oak").press(&[Button::Left]).timber_state().fields[0].chops, 0);
    assert_eq!(app.press(&[Button::Q]).timber_state().fields[0].chops, 1);
}

#[test]
fn remap_to_an_unknown_button_falls_back_on_the_default() {
    let remaps = json!([{ "game": "timber", "action": "Left", "buttons": ["Warp key"] }]);
    let mut app = create_app_with_document("options", 1, json!({ "remaps": remaps }));
    assert_eq!(app.start_timber("oak").press(&[Button::Left]).timber_state().fields[0].chops, 1);
}

#[test]
fn options_keep_the_remaps_of_an_unknown_game() {
    let remaps = json!([{ "game": "pinball", "action": "Tilt", "buttons": ["T"] }, "not a remap"]);
    let mut app = create_app_with_document("options", 1, json!({ "remaps": remaps }));
    app.app.cx.update_options(&|options| options.music_volume = 0.5);
    assert_eq!(app.read_document("options").unwrap()["remaps"], json!([remaps[0]]));
}

#[test]
fn stored_volumes_are_clamped() {
    let app = create_app_with_document("options", 1, json!({ "sound_volume": -3, "music_volume": 250.5 }));
    assert_eq!((app.app.cx.options.sound_volume, app.app.cx.options.music_volume), (0.0, 1.0));
}

#[test]
fn run_is_saved_from_its_first_move() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.start_timber("").skip_seconds(2.0).read_document("timber-run"), None);
    assert!(app.chop_safely(1).read_document("timber-run").is_some());
}

#[test]
fn saves_are_restored_after_the_data_directory_is_deleted() {
    let mut app = create_app_with_scores("Me", 1..4);
    app.start_timber("oak").chop_safely(1).press(&[Button::Escape]).app.save();
    fs::remove_dir_all(app.save_directory()).unwrap();
    assert!(app.read_document("timber-run").is_some());
    assert_eq!(app.reopen().timber_ranks(), [3, 2, 1]);
}

#[test]
fn launcher_focuses_the_last_game_played_when_the_clock_jumps() {
    let mut app = TestApp::new(DESKTOP);
    for (jump_days, game) in [(3650.0, GameId::Shooter), (-4000.0, GameId::Timber), (-1.0, GameId::Shooter)] {
        app.app.cx.clock += jump_days * 86_400.0;
        play_briefly(&mut app, game).skip_seconds(1.0).app.apply_transition(Transition::Home);
        assert_eq!(app.reopen().focused_label(), Some(game.name()));
    }
}

#[cfg(target_os = "linux")]
fn fill_disk(app: &mut TestApp) -> &mut TestApp {
    app.app.save();
    std::os::unix::fs::symlink("/dev/full", app.save_directory().join(".writing")).unwrap();
    app
}

#[test]
#[cfg(target_os = "linux")]
fn pause_menu_promises_no_save_on_a_full_disk() {
    let mut app = TestApp::new(DESKTOP);
    fill_disk(app.start_timber("oak")).chop_safely(1).press(&[Button::Escape]).app.save();
    assert_eq!(app.send_events([]).control_labels().last(), Some(&"Exit"));
}

#[test]
#[cfg(target_os = "linux")]
fn run_that_ends_on_a_full_disk_keeps_its_save() {
    let mut app = TestApp::new(DESKTOP);
    let saved_run = app.start_timber("oak").chop_safely(1).read_document("timber-run").unwrap();
    assert_eq!(fill_disk(&mut app).finish_timber(1).read_document("timber-run"), Some(saved_run));
}
