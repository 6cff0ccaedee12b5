//! Examining, shooting and throwing.

use super::*;
use Button::*;

const TARGET: Point = point(START.x + 5, START.y);

/// The hero has a slingshot and a grenade, and a stunned monster stands at `TARGET`.
fn create_armed_hall() -> Rogue {
    let mut game = create_hall(&[(Species::Tough, TARGET - START)]);
    let monster = &mut game.floor_mut().monsters[0];
    (monster.health, monster.max_health) = (100, 100);
    monster.effects.push((Effect::Stunned, 30));
    game.pack = vec![equipped(ItemKind::Slingshot), Item::new(ItemKind::Grenade)];
    game
}

fn start_beside_cheese() -> (TestApp, Point) {
    let (mut game, tile) = (create_hall(&[]), START + point(2, 1));
    game.floor_mut().add_loot(tile, Item::new(ItemKind::Cheese));
    game.step(Command::Wait);
    (start_play(DESKTOP, game), tile)
}

#[test]
fn hover_shows_card() {
    let (mut app, tile) = start_beside_cheese();
    let at = app.tile_to_canvas(tile) * app.app.cx.input.scale;
    assert!(
        app.send_events([InputEvent::Pointer { pointer: Pointer::Mouse, phase: Phase::Move, position: at }])
            .has_text("gorge")
    );
}

#[test]
fn long_press_shows_card() {
    let (mut app, tile) = start_beside_cheese();
    app.app.cx.input.device = Device::Touch;
    assert!(app.long_press_tile(tile).has_text("gorge"));
}

#[test]
fn examine_key_shows_card() {
    assert!(start_beside_cheese().0.press(&[V]).has_text("gorge"));
}

#[test]
fn tap_on_sidebar_row_shows_card() {
    let mut game = create_hall(&[]);
    game.floor_mut().set(START + point(3, 0), Tile::Trap);
    assert!(start_play(PHONE_SIDEWAYS, game).activate("Mousetrap").has_text("Mice never learn."));
}

#[test]
fn volt_mouse_card_accounts_for_rubber_suit() {
    for (armor, expected) in [(ItemKind::LabCoat, "Its bite: "), (ItemKind::RubberSuit, "cannot touch you")] {
        let mut game = create_hall(&[(Species::Volt, point(3, 0))]);
        game.pack = vec![equipped(armor)];
        assert!(start_play(DESKTOP, game).press(&[V]).has_text(expected), "{expected}");
    }
}

#[test]
fn each_device_shoots() {
    let game = create_armed_hall();
    let mut apps = [DESKTOP, DESKTOP, PHONE].map(|window| start_play(window, game.clone()));
    apps[0].press(&[F, F]);
    apps[1].press_slowly(&[PadX, PadX]);
    apps[2].activate("Shoot").tap_tile(TARGET);
    for app in apps {
        assert_eq!(app.state().ammo, game.ammo - 1);
    }
}

#[test]
fn each_device_throws() {
    let mut apps = [DESKTOP, DESKTOP, PHONE].map(|window| start_play(window, create_armed_hall()));
    apps[0].press(&[T, T]);
    apps[1].press_slowly(&[PadLB, PadX]);
    apps[2].activate("Throw").activate("Throw");
    for app in apps {
        assert_eq!(app.state().find_in_pack(ItemKind::Grenade), None);
    }
}

#[test]
fn pack_throws_focused_item() {
    let mut app = start_play(DESKTOP, create_armed_hall());
    assert_eq!(app.press(&[Tab, Enter, Enter]).state().find_in_pack(ItemKind::Grenade), None);
}

#[test]
fn pad_modifier_aims_only_if_pressed_alone() {
    let mut app = start_play(DESKTOP, create_armed_hall());
    assert!(!app.hold(&[PadLB]).hold(&[PadLB, PadUp]).hold(&[]).advance(0.3).has_text("Let fly"));
    assert!(app.press_slowly(&[PadLB]).has_text("Let fly"));
}

#[test]
fn fire_key_is_not_debounced() {
    let game = create_armed_hall();
    let mut app = start_play(DESKTOP, game.clone());
    assert_eq!(app.double_press(F).double_press(F).state().ammo, game.ammo - 2);
}

#[test]
fn double_tap_on_throw_only_aims() {
    let game = create_armed_hall();
    let mut app = start_play(PHONE, game.clone());
    assert!(app.double_tap("Throw").has_text("Let fly"));
    assert_eq!(app.state(), &game);
}

#[test]
fn shoot_button_cancels_aimed_throw() {
    let game = create_armed_hall();
    let mut app = start_play(PHONE, game.clone());
    assert!(app.activate("Throw").has_text("Let fly"));
    assert!(!app.activate("Shoot").has_text("Let fly"));
    assert_eq!(app.state(), &game);
}

#[test]
fn shoot_key_cancels_aimed_throw() {
    let game = create_armed_hall();
    let mut app = start_play(DESKTOP, game.clone());
    assert!(app.press(&[T]).has_text("Choose a target."));
    assert!(!app.press(&[F]).has_text("Choose a target."));
    assert_eq!(app.state(), &game);
}

#[test]
fn next_target_reaches_edge_of_sight_in_small_window() {
    let mut game = create_hall(&[(Species::Tough, point(3, 0)), (Species::Tough, point(0, -SIGHT_RADIUS))]);
    (1..=SIGHT_RADIUS).for_each(|offset| game.floor_mut().set(START - point(0, offset), Tile::Floor));
    game.pack = vec![equipped(ItemKind::Slingshot)];
    let mut app = start_play(WindowState { size: vec2(480.0, 600.0), pixel_ratio: 1.0 }, game);
    let monsters = &app.press(&[F, Tab, F]).state().floor().monsters;
    assert_eq!(monsters.iter().map(Creature::is_wounded).collect::<Vec<_>>(), [false, true]);
}
