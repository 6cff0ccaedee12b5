//! Today's raid, and a friend's link.

use super::*;
use pocket_arcade::run_config::TODAY;

fn create_config(mode: &str) -> RunConfig {
    RunConfig::new(mode, "BRIE")
}

/// Plays as the reckless bot, through the keys, until `predicate` holds.
fn play_until(app: &mut TestApp, predicate: impl Fn(&Rogue) -> bool) {
    for _ in 0..3000 {
        let key = match bot::choose_reckless_command(app.state()) {
            _ if predicate(app.state()) => return,
            Command::Step(step) => STEP_KEYS[STEPS.iter().position(|&other| other == step).unwrap()],
            Command::Wait => Button::Period,
            _ => Button::Enter,
        };
        app.app.cx.input.cancel_debounce();
        app.run_frame(vec![InputEvent::KeyDown(key), InputEvent::KeyUp(key)], 0.2);
    }
    panic!("`predicate` did not hold within 3000 presses");
}

/// A death by a trap.
fn create_death(depth: i32, tile: Point) -> RunResult {
    RunResult { trace: vec![depth as u8, tile.x as u8, tile.y as u8, 3], ..RunResult::with_rank(1010) }
}

/// Returns the app, the grave's tile, and the key that steps towards it.
fn start_two_steps_from_grave() -> (TestApp, Point, Button) {
    let game = Rogue::new(create_config("").random());
    let is_clear = |&step: &Point| {
        (1..=2).all(|length| {
            game.find_route(game.hero.position + step * length)
                .is_some_and(|route| route.len() as i32 == length)
        })
    };
    let index = STEPS.iter().position(is_clear).unwrap();
    let grave = game.hero.position + STEPS[index] * 2;
    (
        open_friend_link(DESKTOP, create_config(""), create_death(1, grave), "1010 on floor 1"),
        grave,
        STEP_KEYS[index],
    )
}

fn open_raid() -> TestApp {
    let mut app = TestApp::new(PHONE);
    app.open_route(Route::play(GameId::Rogue, RunStart::Today(Some(raid_date()))));
    app
}

#[test]
fn raid_starts_without_dialog() {
    assert_eq!(open_raid().press(&[Button::Period]).state().turn, 1);
}

#[test]
fn first_raid_prompt_names_build() {
    assert!(open_raid().has_text("Live Wire: Let them crowd you"));
}

#[test]
fn immediate_escape_is_one_star() {
    let mut raid = open_raid().state().clone();
    raid.hero.position = raid.floor().find(Tile::StairsUp).unwrap();
    raid.step(Command::Wait);
    let mut app = start_play(DESKTOP, raid);
    app.press(&[Button::Enter]);
    let summary = app.game().view.summarize(&app.game().state, &app.app.cx);
    assert_eq!((summary.stars, summary.result_text.as_str()), (Some(1), "1 star in 1 turn"));
}

#[test]
fn shared_death_shows_grave_in_same_run() {
    let mut sender = open_friend_link(DESKTOP, create_config("restless"), RunResult::default(), "");
    let initial = sender.state().clone();
    play_until(&mut sender, Rogue::is_over);
    let end = sender.state().clone();
    sender.app.cx.options.name = "Ann".into();
    let message = sender.advance(1.5).activate("Share").app.cx.shared.clone().expect("a message was shared");

    let mut recipient = TestApp::new(DESKTOP);
    recipient.open_link(message.rsplit_once('#').unwrap().1).choose_class();
    assert_eq!(recipient.state(), &initial);
    play_until(&mut recipient, |game| game.depth == end.depth && game.is_visible(end.hero.position));
    let expected = recipient.advance(1.0).tile_to_canvas(end.hero.position);
    assert!(recipient.find_sprite(sprites::rogue::GRAVE).distance(expected) < 2.0);
}

#[test]
fn grave_card_names_killer() {
    let (mut app, grave, _) = start_two_steps_from_grave();
    app.app.cx.input.device = Device::Touch;
    assert!(app.long_press_tile(grave).has_text("Killed by a mousetrap."));
}

#[test]
fn passing_grave_is_announced() {
    let (mut app, _, key) = start_two_steps_from_grave();
    assert!(app.press(&[key]).has_text("You pass Zoé's grave."));
}

#[test]
fn overtaking_rival_is_announced() {
    let (mut app, ..) = start_two_steps_from_grave();
    play_until(&mut app, |game| game.score() > 1010);
    assert!(app.has_text("You have overtaken Zoé!"));
}

#[test]
fn challenge_stores_only_its_run() {
    let mut app = open_friend_link(DESKTOP, create_config(""), RunResult::default(), "");
    play_until(&mut app, |game| game.kills > 0);
    app.app.save();
    let keys = app.app.cx.store.keys("rogue-");
    assert_eq!(keys.iter().map(|key| key.starts_with("rogue-try-")).collect::<Vec<_>>(), [true], "{keys:?}");
}

#[test]
fn unknown_tower_or_invalid_date_starts_nothing() {
    let cx = &TestApp::new(DESKTOP).app.cx;
    for config in [create_config("nowhere"), RunConfig::new(TODAY, "2027-02-30")] {
        assert_eq!(RogueView::start(&config, cx), None, "{config:?}");
    }
}

#[test]
fn extreme_dates_start_raid() {
    let cx = &TestApp::new(DESKTOP).app.cx;
    for date in ["1000-01-01", "9999-12-31"] {
        assert!(RogueView::start(&RunConfig::new(TODAY, date), cx).is_some(), "{date}");
    }
}

#[test]
fn link_with_invalid_result_is_playable() {
    let edges = [
        create_death(1, point(0, 0)),
        create_death(1, point(WIDTH - 1, HEIGHT - 1)),
        create_death(0, point(5, 5)),
    ];
    let traces =
        edges.into_iter().map(|result| result.trace).chain([vec![1], vec![255; 4], vec![1; 100_000]]);
    for (trace, rank) in traces.zip([i64::MIN, i64::MAX].into_iter().cycle()) {
        for config in [RunConfig::today(raid_date()), create_config("")] {
            let result = RunResult { trace: trace.clone(), ..RunResult::with_rank(rank) };
            let mut app = open_friend_link(DESKTOP, config, result, &"W{}\n".repeat(500));
            assert_eq!(app.press(&[Button::V, Button::Tab, Button::Escape, Button::Period]).state().turn, 1);
        }
    }
}
