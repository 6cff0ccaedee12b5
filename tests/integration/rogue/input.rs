//! Walking, auto-actions, offers, and the presses that must be dropped.

use super::*;
use Button::*;

const FIRST_SIGHTING: Point = point(START.x + 4, START.y);

/// A monster comes into view at `FIRST_SIGHTING`.
fn start_before_ambush() -> TestApp {
    start_play(DESKTOP, create_hall(&[(Species::Micro, point(SIGHT_RADIUS + 4, 0))]))
}

fn start_before_gate() -> TestApp {
    let mut game = create_hall(&[(Species::Foreman, point(SIGHT_RADIUS + 1, 0))]);
    game.floor_mut().set(START + point(1, 0), Tile::Gate);
    start_play(DESKTOP, game)
}

/// Two monsters with 1 health flank a hero who is one kill from the next level.
fn start_before_level_up() -> TestApp {
    let mut game = create_hall(&[(Species::Micro, point(1, 0)), (Species::Micro, point(-1, 0))]);
    game.floor_mut().monsters.iter_mut().for_each(|monster| monster.health = 1);
    game.experience = game.next_level_cost() - 1;
    start_play(DESKTOP, game)
}

/// Returns one app per device, each after the same action on `game`.
fn perform_on_each_device(game: &Rogue, key: Button, pad_button: Button, label: &str) -> [TestApp; 3] {
    let mut apps = [DESKTOP, DESKTOP, SMALL_PHONE].map(|window| start_play(window, game.clone()));
    apps[0].press_slowly(&[key]);
    apps[1].press_slowly(&[pad_button]);
    apps[2].activate(label);
    apps
}

#[test]
fn every_key_set_steps_in_eight_directions() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    for keys in [
        STEP_KEYS,
        [W, D, S, A, E, C, Z, Q],
        [K, L, J, H, U, N, B, Y],
        [Num8, Num6, Num2, Num4, Num9, Num3, Num1, Num7],
    ] {
        for (key, step) in keys.into_iter().zip(STEPS) {
            let origin = app.state().hero.position;
            assert_eq!(app.press(&[key]).state().hero.position, origin + step, "{key:?}");
        }
    }
}

#[test]
fn shift_with_two_arrows_steps_diagonally() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    app.send_events([Shift, Up, Right].map(InputEvent::KeyDown));
    assert_eq!(app.state().hero.position, START + point(1, -1));
}

#[test]
fn swipe_is_one_step() {
    let mut app = start_play(PHONE, create_hall(&[]));
    let center = app.app.cx.size / 2.0;
    for step in STEPS {
        let (origin, vector) = (app.state().hero.position, vec2(step.x as f32, step.y as f32) * 30.0);
        app.touch(Phase::Down, center)
            .touch(Phase::Move, center + vector)
            .touch(Phase::Up, center + vector * 3.0);
        assert_eq!(app.state().hero.position, origin + step);
    }
}

#[test]
fn two_pad_directions_are_one_diagonal_step() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    app.hold(&[PadDown]).hold(&[PadDown, PadLeft]).hold(&[]).press_slowly(&[PadLeft]);
    assert_eq!(app.state().hero.position, START + point(-2, 1));
}

#[test]
fn held_key_stops_at_sighting_until_pressed_again() {
    let mut app = start_before_ambush();
    app.send_events([InputEvent::KeyDown(Right)]).advance(2.0);
    assert_eq!(app.state().hero.position, FIRST_SIGHTING);
    app.send_events([InputEvent::KeyUp(Right)]).press(&[Right]);
    assert_eq!(app.state().hero.position, FIRST_SIGHTING + point(1, 0));
}

#[test]
fn queued_presses_are_dropped_at_sighting() {
    let mut app = start_before_ambush();
    app.send_events((0..8).flat_map(|_| [InputEvent::KeyDown(Right), InputEvent::KeyUp(Right)]))
        .press(&[Right]);
    assert_eq!(app.state().hero.position, FIRST_SIGHTING);
}

#[test]
fn travel_stops_at_sighting() {
    let mut app = start_before_ambush();
    app.tap_tile(START + point(SIGHT_RADIUS, 0)).advance(1.5);
    assert_eq!(app.state().hero.position, FIRST_SIGHTING);
}

#[test]
fn exploration_stops_at_sighting() {
    let mut app = start_before_ambush();
    let game = app.press(&[X]).advance(6.0).state();
    let monster = game.monsters_in_view().next().expect("a monster is visible");
    assert!(distance(monster.position, game.hero.position) >= SIGHT_RADIUS - 2);
}

#[test]
fn press_that_interrupts_travel_takes_no_turn() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    let turn = app.tap_tile(START + point(SIGHT_RADIUS, 0)).state().turn;
    assert_eq!(app.press(&[Space]).advance(0.5).state().turn, turn);
}

#[test]
fn swipe_released_during_lockout_does_not_repeat_under_next_finger() {
    let mut app = start_play(PHONE, create_hall(&[(Species::Micro, point(SIGHT_RADIUS + 1, 0))]));
    let (center, vector) = (app.app.cx.size / 2.0, vec2(30.0, 0.0));
    app.touch(Phase::Down, center).touch(Phase::Move, center + vector).touch(Phase::Up, center + vector);
    let button = app.advance(0.3).find_control("Wait").unwrap().bounds.center();
    app.touch(Phase::Down, button).touch(Phase::Move, button - vector).advance(1.0);
    assert_eq!((app.state().hero.position, app.state().turn), (START + point(1, 0), 2));
}

#[test]
fn held_key_stops_before_trap() {
    let mut game = create_hall(&[]);
    game.floor_mut().set(START + point(4, 0), Tile::Trap);
    let mut app = start_play(DESKTOP, game);
    app.send_events([InputEvent::KeyDown(Right)]).advance(1.5);
    assert_eq!(app.state().hero.position, START + point(3, 0));
}

#[test]
fn each_device_rests() {
    let mut game = create_hall(&[]);
    game.hero.health -= 2;
    for mut app in perform_on_each_device(&game, R, PadB, "Rest") {
        assert_eq!(app.advance(1.0).state().hero.health, game.hero.max_health);
    }
}

#[test]
fn each_device_explores() {
    for mut app in perform_on_each_device(&create_hall(&[]), X, PadRB, "Explore") {
        assert!(distance(app.advance(0.4).state().hero.position, START) > 1);
    }
}

#[test]
fn each_device_climbs() {
    for app in perform_on_each_device(&create_hall_on_stairs(1), G, PadRT, "Stairs") {
        assert_eq!(app.state().depth, 2);
    }
}

#[test]
fn help_keys_open_shared_help() {
    for button in [F1, Slash, PadSelect] {
        let mut app = start_play(DESKTOP, create_hall(&[]));
        assert!(app.press_slowly(&[button]).has_text("Step off a striped tile."), "{button:?}");
    }
}

#[test]
fn cursor_and_panels_take_no_turn() {
    let game = create_hall(&[(Species::Micro, point(6, 0))]);
    let mut app = start_play(DESKTOP, game.clone());
    app.press(&[V, Left, Tab, Escape, F1, Up, Escape, M, Up, M, Tab, Down, Tab]);
    assert_eq!(app.state(), &game);
}

#[test]
fn double_press_on_stairs_climbs_once() {
    assert_eq!(start_play(DESKTOP, create_hall_on_stairs(1)).double_press(Enter).state().depth, 2);
}

#[test]
fn double_press_on_stairs_chooses_no_chip() {
    let mut app = start_play(DESKTOP, create_hall_on_stairs(3));
    app.press(&[Enter])
        .advance(0.2)
        .run_frame(vec![InputEvent::KeyDown(Enter), InputEvent::KeyUp(Enter)], 0.1);
    assert_eq!(app.title(), Some("Choose a chip"));
}

#[test]
fn stairs_can_be_taken_back_only_after_cooldown() {
    let mut app = start_play(DESKTOP, create_hall_on_stairs(1));
    assert_eq!(app.press(&[Enter]).advance(0.6).press(&[Enter]).state().depth, 2);
    assert_eq!(app.advance(0.6).press(&[Enter]).state().depth, 1);
}

#[test]
fn double_press_at_gate_only_warns() {
    let mut app = start_before_gate();
    assert!(app.double_press(Right).has_text("A warden waits"));
    assert_eq!(app.state().hero.position, START);
}

#[test]
fn step_after_gate_warning_enters_arena() {
    assert!(start_before_gate().press_slowly(&[Right, Right]).state().is_in_arena());
}

#[test]
fn each_device_chooses_class() {
    let game = Rogue::new(Random::new(5));
    let mut apps = [DESKTOP, DESKTOP, PHONE].map(|window| start_play(window, game.clone()));
    let label = apps[0].control_labels()[1].to_owned();
    apps[0].focus(&label).press(&[Enter]);
    apps[1].focus(&label).press_slowly(&[PadA]);
    apps[2].activate(&label);
    for app in apps {
        assert_eq!(app.state().chips, [game.offered_chips()[1]]);
    }
}

#[test]
fn reward_is_offered_only_after_fight() {
    let mut app = start_before_level_up();
    assert_eq!(app.press(&[Right]).advance(1.0).title(), None);
    assert_eq!(app.press(&[Left]).advance(1.0).title(), Some("Level 2"));
}

#[test]
fn presses_left_over_from_fight_are_dropped_before_reward() {
    let mut app = start_before_level_up();
    app.press_slowly(&[Right]).press(&[Left, Left, Space]).advance(1.0);
    assert_eq!((app.state().pending_rewards, app.state().hero.position), (1, START));
}

#[test]
fn walking_resumes_after_reward() {
    let mut app = start_before_level_up();
    app.press_slowly(&[Right, Left]).advance(0.6).activate("Strength").press(&[Left]);
    assert_eq!((app.state().strength, app.state().hero.position), (1, START - point(1, 0)));
}

#[test]
fn random_input_leaves_valid_state() {
    let controls = RogueView::DESCRIPTOR.controls.iter().map(|(_, buttons)| buttons[0]);
    let keys: Vec<Button> = controls.filter(|&key| key != F1).collect();
    for (seed, window) in (0..).zip(CHECKED_WINDOWS) {
        let (mut random, mut game) = (Random::new(seed), Rogue::new(Random::new(seed)));
        let items = ItemKind::ALL.iter().skip(seed as usize).step_by(3).map(|&kind| Item::new(kind));
        game.pack = items.filter(|item| item.class() != Class::Pickup).take(PACK_SIZE).collect();
        game.kits = 5;
        (game.hero.health, game.hero.max_health) = (900, 900);
        let mut app = start_play(window, game);
        for _ in 0..300 {
            // The top is excluded, because the pause menu leads out of the game.
            let percent = vec2(random.range_inclusive(0, 99) as f32, random.range_inclusive(16, 99) as f32);
            let position = app.app.cx.size * percent / 100.0;
            match random.index_below(8) {
                0 => app.tap(position),
                1 => app.touch(Phase::Down, position).touch(Phase::Up, position + 25.0),
                _ => app.press(&[*random.pick(&keys).unwrap()]),
            };
            assert_eq!(app.state().clone().repaired().as_ref(), Some(app.state()));
        }
        assert!(app.state().turn > 5, "seed {seed} played only {} turns", app.state().turn);
    }
}
