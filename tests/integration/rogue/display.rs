//! Sprites, the camera, prompts and messages.

use super::*;
use crate::support::picture::Picture;
use pocket_arcade::engine::input::Actions;
use pocket_arcade::engine::{Canvas, Rect, Sprite, inset};
use pocket_arcade::framework::RunKind;
use pocket_arcade::run_config::DEMO;

fn find_art(name: &str) -> Sprite {
    sprites::ALL.iter().find(|(id, _)| *id == format!("rogue.{name}")).expect(name).1
}

fn measure_tile_width(app: &TestApp) -> f32 {
    (app.tile_to_canvas(point(1, 0)) - app.tile_to_canvas(point(0, 0))).x
}

fn climb_to_top_floor() -> TestApp {
    let mut game = create_hall_on_stairs(TOP_FLOOR - 1);
    game.floors.push(create_hall(&[]).floor().clone());
    game.floors.last_mut().unwrap().set(point(40, 14), Tile::Floor);
    game.chips = Chip::ALL[..MAX_CHIPS].into();
    let mut app = start_play(DESKTOP, game);
    assert_eq!(app.press_slowly(&[Button::Enter]).state().depth, TOP_FLOOR);
    app
}

#[test]
fn every_species_item_and_chip_has_unique_sprite() {
    let ids =
        Species::ALL.iter().map(|species| species.id()).chain(ItemKind::ALL.iter().map(|kind| kind.id()));
    let mut pictures = Vec::new();
    for id in ids.chain(Chip::ALL.iter().map(|chip| chip.id())) {
        let mut canvas = Canvas::default();
        canvas.clear(vec2(48.0, 48.0));
        canvas.draw_sprite(find_art(id), Vec2::ZERO);
        let picture = Picture::of(&canvas);
        assert!(!pictures.contains(&picture), "{id}");
        pictures.push(picture);
    }
}

#[test]
fn hero_sprite_shows_class() {
    let app = start_play(DESKTOP, create_hall(&[]));
    assert!(app.find_sprite(sprites::rogue::RESEARCHER_GRIT).distance(app.tile_to_canvas(START)) < 8.0);
}

#[test]
fn monster_at_edge_of_sight_is_uncovered_at_every_zoom() {
    for window in CHECKED_WINDOWS {
        for &step in &STEPS[..4] {
            let offset = step * SIGHT_RADIUS;
            let mut game = create_hall(&[(Species::Foreman, point(2, 2)), (Species::Micro, offset)]);
            (1..=SIGHT_RADIUS).for_each(|length| game.floor_mut().set(START + step * length, Tile::Floor));
            let mut app = start_play(window, game);
            for zoom_count in 0..3 {
                let position = app.tile_to_canvas(START + offset);
                let covers = |[left, top, right, bottom]: [f32; 4]| {
                    Rect::new(left, top, right - left, bottom - top).contains(position)
                };
                let topmost =
                    app.app.canvas.quads.iter().rfind(|quad| covers(quad.edges)).expect("it is on screen");
                let [left, top, right, _] = topmost.source;
                let frames = [0, 1].map(|frame| sprites::rogue::MICRO_MOUSE.frame(frame).region);
                let corners = frames.map(|region| (f32::from(region.x), f32::from(region.y)));
                assert!(
                    corners.contains(&(left.min(right), top)),
                    "{:?}, {step:?}, {zoom_count}",
                    window.size
                );
                app.activate("Zoom");
            }
        }
    }
}

#[test]
fn field_of_view_fills_shorter_side_of_canvas() {
    for window in CHECKED_WINDOWS {
        let app = start_play(window, create_hall(&[]));
        let width = measure_tile_width(&app) * (2 * SIGHT_RADIUS + 1) as f32;
        assert!(width >= app.app.cx.size.min_element() * 0.8, "{:?}: {width}", window.size);
    }
}

#[test]
fn zoom_key_cycles_through_three_scales() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    let [near, far, default] = [(); 3].map(|()| measure_tile_width(app.press(&[Button::Equal])));
    assert!(far < default);
    assert!(default < near);
}

#[test]
fn zoom_persists_between_sessions() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    let zoomed_width = measure_tile_width(app.press(&[Button::Equal]));
    let mut reopened = app.reopen();
    reopened.open_route(Route::play(GameId::Rogue, RunStart::Continue));
    assert_eq!(measure_tile_width(&reopened), zoomed_width);
}

#[test]
fn card_is_outside_field_of_view() {
    for window in [DESKTOP, PHONE, PHONE_SIDEWAYS] {
        let mut app = start_play(window, create_hall(&[(Species::Foreman, point(2, 2))]));
        app.app.cx.input.device = Device::Touch;
        app.long_press_tile(START + point(2, 2));
        let radius = measure_tile_width(&app) * SIGHT_RADIUS as f32;
        let center = app.tile_to_canvas(START);
        let field_of_view = inset(Rect::new(center.x, center.y, 0.0, 0.0), -radius);
        let description = app.nodes().iter().find(|node| node.label.starts_with("Warden of")).unwrap();
        assert!(!description.bounds.overlaps(&field_of_view), "{:?}", window.size);
    }
}

#[test]
fn low_health_prompts_health_pack() {
    let mut game = create_hall(&[(Species::Tough, point(4, 0))]);
    game.hero.health = 5;
    assert!(start_play(DESKTOP, game).has_text("Use a health pack."));
}

#[test]
fn hits_on_one_species_in_one_turn_share_sentence() {
    let mut game = create_hall(&[(Species::Laser, point(0, 1))]);
    game.chips = vec![Chip::Spark];
    game.floor_mut().monsters[0].health = 50;
    let mut app = start_play(PHONE, game);
    let damage = 50 - app.press(&[Button::Down]).state().floor().monsters[0].health;
    assert!(app.has_text(&format!("You hit the Laser Mouse for {}, 1.", damage - 1)));
}

#[test]
fn top_floor_prompt_names_king() {
    assert!(climb_to_top_floor().has_text("Find the Mouse King."));
}

#[test]
fn stairs_key_on_top_floor_reports_no_stairs() {
    assert!(climb_to_top_floor().press(&[Button::G]).has_text("This is the top floor."));
}

#[test]
fn death_tints_scene_red() {
    let mut app = start_play(DESKTOP, create_hall_before_death());
    let [red, green, _] = Picture::of(&app.press(&[Button::Right]).advance(1.0).app.canvas).pixels[0];
    assert!(red > green.max(30) * 3 / 2, "red is {red} and green is {green}");
}

#[test]
fn victory_shows_parade() {
    let mut app = start_play(DESKTOP, create_hall_before_victory());
    let marcher = app.press(&[Button::Right]).advance(1.0).find_sprite(sprites::rogue::MICRO_MOUSE);
    assert!(marcher.y > app.app.cx.size.y * 0.9);
}

#[test]
fn view_draws_every_event_of_bot_run() {
    let cx = &mut TestApp::new(DESKTOP).app.cx;
    let config = RunConfig::new(DEMO, "brie");
    let mut game =
        Game::<RogueView>::new(RogueView::start(&config, cx).unwrap(), &config, &RunKind::Demo, cx);
    let (Game { state, view }, mut canvas) = (&mut game, Canvas::default());
    while state.depth < 4 && !state.is_over() {
        for command in view.tick(state, &Actions::default(), cx) {
            let events = state.step(command);
            view.handle_events(state, command, &events, cx);
            if state.turn.is_multiple_of(10) {
                view.animate(state, 0.1, cx);
                canvas.clear(cx.size);
                view.draw(state, &mut canvas, cx);
                view.draw_hud(state, &mut canvas, cx);
            }
        }
    }
    assert!(state.depth > 1);
}
