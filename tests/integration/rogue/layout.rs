//! Every screen and panel fits in each of `CHECKED_WINDOWS`.

use super::*;
use pocket_arcade::engine::{Canvas, Rect};

/// Presses `key` without changing the input device, which the layout depends on.
fn press_keeping_device(app: &mut TestApp, key: Button) -> &mut TestApp {
    let device = app.app.cx.input.device;
    app.press(&[key]).app.cx.input.device = device;
    app.advance(0.1)
}

/// Has the longest names, a full pack and every chip slot filled.
fn create_crowded_hall() -> Rogue {
    let mut game = create_hall(&[
        (Species::Lamplighter, point(3, 1)),
        (Species::Bloated, point(-3, 1)),
        (Species::Slinger, point(0, 3)),
    ]);
    game.chips = vec![Chip::Overclock, Chip::Capacitor, Chip::Momentum, Chip::Ricochet];
    let upgraded = |kind| Item { upgrade_level: 3, ..equipped(kind) };
    game.pack = [ItemKind::Sledge, ItemKind::LaserCutter, ItemKind::RubberSuit].map(upgraded).into();
    let supplies = [ItemKind::HealthPack, ItemKind::Teleporter, ItemKind::Battery, ItemKind::FireFlask];
    game.pack.extend(supplies.map(|kind| Item { count: 2, ..Item::new(kind) }));
    game.pack.extend([ItemKind::Prod, ItemKind::Hazmat].map(Item::new));
    game.floor_mut().add_loot(START + point(1, 2), Item::new(ItemKind::Serum));
    game.step(Command::Wait);
    game
}

#[test]
fn title_and_pages_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = TestApp::new(window);
        for key in ["rogue-scores", "rogue-guide", "rogue-run"] {
            let path = format!("{}/tests/fixtures/saves-2/{key}.json", env!("CARGO_MANIFEST_DIR"));
            app.write_document(key, &std::fs::read_to_string(path).unwrap());
        }
        app.open_title(GameId::Rogue, "").advance(1.0).assert_layout_fits("rogue-title");
        for page in ["Help", "Scores", "Field guide"] {
            app.activate(page).advance(0.3).assert_layout_fits(&format!("rogue-{page}"));
            app.activate("Exit");
        }
    }
}

#[test]
fn offers_fit() {
    let mut level_up = create_hall(&[]);
    (level_up.hero.level, level_up.pending_rewards) = (2, 1);
    let class_choice = Rogue::in_tower(Random::new(5), Tower::Drained);
    for window in CHECKED_WINDOWS {
        for (name, game) in
            [("class", &class_choice), ("chip", &create_hall_on_stairs(4)), ("reward", &level_up)]
        {
            let mut app = start_play(window, game.clone());
            assert!(app.title().is_some(), "{name}");
            app.assert_layout_fits(&format!("rogue-{name}"));
        }
    }
}

#[test]
fn play_and_panels_fit() {
    use Button::*;
    for window in CHECKED_WINDOWS {
        press_keeping_device(&mut start_play(window, Rogue::new(Random::new(5))), Enter)
            .assert_layout_fits("rogue-first-floor");
        let mut app = start_play(window, create_crowded_hall());
        app.assert_layout_fits("rogue-fight");
        for (name, key) in [("examine", V), ("aim", F), ("pack", Tab), ("messages", M), ("pause", Escape)] {
            press_keeping_device(&mut app, key).assert_layout_fits(&format!("rogue-{name}"));
            press_keeping_device(&mut app, Escape);
        }
    }
}

#[test]
fn long_prompt_fits_under_boss_bar() {
    let mut game = create_hall(&[(Species::Foreman, point(3, 2))]);
    game.floor_mut().set(START + point(1, 0), Tile::Gate);
    for window in CHECKED_WINDOWS {
        let mut app = start_play(window, game.clone());
        assert!(press_keeping_device(&mut app, Button::Right).has_text("A warden waits"));
        app.assert_layout_fits("rogue-gate");
    }
}

#[test]
fn challenges_fit() {
    for window in CHECKED_WINDOWS {
        let mut app = open_friend_link(
            window,
            RunConfig::today(raid_date()),
            RunResult::with_rank(29_000),
            "2 stars in 123 turns",
        );
        app.advance(0.3).assert_layout_fits("rogue-raid");
    }
}

#[test]
fn results_fit() {
    let mut raid = Rogue::new_raid(Random::new(1), 0);
    raid.hero.position = raid.floor().find(Tile::StairsUp).unwrap();
    let endings = [
        ("death", create_hall_before_death(), Button::Right),
        ("victory", create_hall_before_victory(), Button::Right),
        ("escape", raid, Button::Enter),
    ];
    for window in CHECKED_WINDOWS {
        for (name, game, key) in endings.clone() {
            let mut app = start_play(window, game);
            assert!(
                press_keeping_device(&mut app, key).advance(1.2).find_control("Share").is_some(),
                "{name}"
            );
            app.assert_layout_fits(&format!("rogue-{name}"));
        }
    }
}

#[test]
fn daily_card_differs_between_days() {
    let [first, second] = [0, 1].map(|offset| {
        let card = RogueView::daily_card(date::add_days(raid_date(), offset)).unwrap();
        let mut canvas = Canvas::default();
        canvas.clear(vec2(140.0, 100.0));
        (card.draw)(&mut canvas, 0.0);
        canvas.quads
    });
    assert_ne!(first, second);
}

#[test]
fn daily_card_stays_inside_its_viewport() {
    let viewport = Rect::new(50.0, 50.0, 70.0, 40.0);
    let card = RogueView::daily_card(raid_date()).unwrap();
    let mut canvas = Canvas::default();
    canvas.clear(vec2(200.0, 200.0));
    canvas.with_viewport(viewport, |canvas| (card.draw)(canvas, 0.0));
    let bounds = canvas.quads.iter().map(|quad| {
        let [left, top, right, bottom] = quad.edges;
        Rect::new(left, top, right - left, bottom - top)
    });
    assert_eq!(bounds.reduce(Rect::combine_with), Some(viewport));
}
