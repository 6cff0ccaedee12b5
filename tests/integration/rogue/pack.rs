//! The pack panel.

use super::*;
use Button::*;
use pocket_arcade::engine::options::Remap;

const PHONES: [WindowState; 3] = [PHONE, SMALL_PHONE, PHONE_SIDEWAYS];

fn create_hall_with(kind: ItemKind) -> Rogue {
    let mut game = create_hall(&[]);
    game.pack = vec![Item::new(kind)];
    game.kits = 2;
    game
}

#[test]
fn each_device_equips() {
    let mut apps =
        [DESKTOP, DESKTOP, PHONE].map(|window| start_play(window, create_hall_with(ItemKind::Mop)));
    apps[0].press(&[Tab, Enter]);
    apps[1].press_slowly(&[PadY, PadA]);
    apps[2].activate("Pack").activate("Mop").activate("Mop");
    for app in apps {
        assert!(app.state().pack[0].equipped);
    }
}

#[test]
fn drop_key_asks_first_on_initial_item() {
    let mut app = start_play(DESKTOP, create_hall_with(ItemKind::Mop));
    assert!(app.press(&[Tab, X]).has_text("Drop it?"));
    assert_eq!(app.state().pack.len(), 1);
    assert_eq!(app.press(&[X]).state().pack.len(), 0);
}

#[test]
fn act_key_picks_up_dropped_item() {
    let game = create_hall(&[]);
    let mut app = start_play(DESKTOP, game.clone());
    assert_ne!(app.press(&[Tab]).activate("Drop").state().pack, game.pack);
    assert_eq!(app.press(&[Enter]).state().pack, game.pack);
}

#[test]
fn drop_follows_remapped_key_unless_menu_uses_it() {
    for (key, expected_count) in [(P, 2), (Backspace, 3)] {
        let mut app = start_play(DESKTOP, create_hall(&[]));
        let remap = Remap { game: "rogue".into(), action: "Explore".into(), buttons: vec![key.id().into()] };
        app.app.cx.options.remaps.push(remap);
        assert_eq!(app.press(&[Tab, Left, key]).state().pack.len(), expected_count, "{key:?}");
    }
}

#[test]
fn rejected_item_shows_error_until_focus_moves() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    assert!(app.press(&[Tab, Enter]).has_text("You are not hurt."));
    assert!(!app.press(&[Left]).has_text("You are not hurt."));
    assert_eq!(app.title(), Some("Pack"));
}

#[test]
fn using_item_closes_pack() {
    let mut app = start_play(DESKTOP, create_hall(&[]));
    assert!(
        app.press(&[Tab]).activate("Lab Coat").activate("Lab Coat").has_text("You put away the Lab Coat.")
    );
}

#[test]
fn pack_stays_open_after_upgrade_out_of_combat() {
    let mut app = start_play(DESKTOP, create_hall_with(ItemKind::Mop));
    assert_eq!(app.press(&[Tab, F, F]).state().pack[0].upgrade_level, 2);
}

#[test]
fn double_tap_on_upgrade_spends_one_kit() {
    let mut app = start_play(PHONE, create_hall_with(ItemKind::Mop));
    assert_eq!(app.activate("Pack").double_tap("Upgrade").state().kits, 1);
}

#[test]
fn double_tap_on_pack_button_leaves_pack_open() {
    for window in PHONES {
        assert_eq!(start_play(window, create_hall(&[])).double_tap("Pack").title(), Some("Pack"));
    }
}

#[test]
fn slow_second_tap_on_pack_button_only_closes_pack() {
    for window in PHONES {
        let game = create_hall_with(ItemKind::Grenade);
        let mut app = start_play(window, game.clone());
        let button = app.find_control("Pack").unwrap().bounds.center();
        assert_eq!(app.tap(button).title(), Some("Pack"));
        assert_eq!(app.tap(button).title(), None);
        assert_eq!(app.state(), &game);
    }
}

#[test]
fn double_tap_on_drop_takes_one_turn() {
    for window in PHONES {
        let game = create_hall_with(ItemKind::Grenade);
        let mut app = start_play(window, game.clone());
        let state = app.activate("Pack").double_tap("Drop").state();
        assert_eq!((state.pack.len(), state.turn), (0, game.turn + 1));
    }
}

#[test]
fn pack_opens_on_gear_that_stopped_exploration() {
    let mut game = create_hall(&[]);
    game.pack.push(Item::new(ItemKind::Espresso));
    game.floor_mut().add_loot(START + point(2, 0), Item::new(ItemKind::Mop));
    let mut app = start_play(DESKTOP, game);
    assert!(app.press(&[Space, X]).advance(0.5).has_text("Compare your new gear."));
    assert_eq!(app.press(&[Tab]).focused_label(), Some("Mop"));
}
