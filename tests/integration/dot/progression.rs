//! The order of the rooms, the room select, the ending and the medals.

use super::*;
use pocket_arcade::games::dot::levels::{CHAPTERS, PARS};
use pocket_arcade::games::dot::rules::{Color, Tile};
use pocket_arcade::games::dot::saves::medals::{derive_from_bests, format_progress};

/// Whether the optimal solution of `level` passes a position in which a block is inside a wall.
fn uses_anchor(level: &Level) -> bool {
    let mut position = Position::new(&level.room);
    let solution = Solver::new(&level.room, &position).search(usize::MAX).unwrap().into_solution().unwrap();
    solution.commands.into_iter().any(|command| {
        position.step(&level.room, command);
        position.blocks.iter().any(|block| matches!(level.room.tile(block.cell), Tile::Wall(_)))
    })
}

#[test]
fn first_nine_rooms_introduce_each_mechanic_in_a_captioned_room() {
    let find_first =
        |predicate: &dyn Fn(&Level) -> bool| puzzles().iter().find(|level| predicate(level)).unwrap();
    let has_tile =
        |level: &Level, predicate: fn(Tile) -> bool| level.room.tiles().any(|(_, tile)| predicate(tile));
    let introductions = [
        find_first(&|level| level.par > 1),
        find_first(&|level| !level.room.blocks.is_empty()),
        find_first(&uses_anchor),
        find_first(&|level| has_tile(level, |tile| tile == Tile::Wall(Color::White))),
        find_first(&|level| level.layout.contains("x=")),
        find_first(&|level| has_tile(level, |tile| matches!(tile, Tile::Thorn(_)))),
    ];
    assert_eq!(introductions.map(|level| level.number().unwrap()), [2, 3, 5, 6, 7, 9]);
    for level in introductions {
        assert_ne!(level.caption(), "", "{}", level.id);
    }
}

#[test]
fn start_opens_first_unfinished_room() {
    for (finished_count, expected) in [(0, "seeing_red"), (2, "shove"), (51, "seeing_red")] {
        let mut app = open_with_bests(&puzzles()[..finished_count], 0);
        assert_eq!(get_level_id(app.open_title(GameId::Dot, "").activate("Start")), expected);
    }
}

#[test]
fn start_with_date_seed_opens_daily_room() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(get_level_id(app.open_title(GameId::Dot, "2027-01-06").activate("Start")), "daily-2027-01-06");
}

#[test]
fn win_advances_to_next_room_without_input() {
    for (slug, expected) in [("playground", "seeing_red"), ("thorns", "elbow_room")] {
        assert_eq!(get_level_id(finish_room(&mut open_room(slug)).skip_seconds(ADVANCE_SECONDS)), expected);
    }
}

#[test]
fn last_required_room_leads_to_ending() {
    assert!(
        finish_room(&mut open_room("homecoming")).skip_seconds(ADVANCE_SECONDS + 1.5).has_text("The End")
    );
}

#[test]
fn ending_has_no_menu_and_closes_by_itself() {
    let mut app = TestApp::new(DESKTOP);
    assert_eq!(app.open_link("dot/ending").skip_seconds(3.0).control_labels(), ["Exit"]);
    assert_eq!(app.skip_seconds(2.5).url_fragment(), "dot");
}

#[test]
fn ending_counts_stars_earned_with_help() {
    let mut app =
        open_with_documents(&[("dot-bests", json!([{"room": "seeing_red", "switches": 9, "with_help": 1}]))]);
    assert!(app.open_link("dot/ending").skip_seconds(2.0).has_text("1 of 51 rooms · 3 of 153 stars"));
}

#[test]
fn room_select_focus_reaches_every_room() {
    let mut app = TestApp::new(DESKTOP);
    app.open_title(GameId::Dot, "").activate("Rooms").press(&[Left]);
    for level in levels() {
        assert_eq!(app.focused_label(), Some(level.name()));
        app.press(&[Right]);
    }
}

#[test]
fn room_select_opens_tapped_room_in_each_chapter() {
    for chapter in &CHAPTERS {
        let level = &chapter.levels()[0];
        let mut app = TestApp::new(PHONE);
        app.open_link("dot/rooms").activate(chapter.name).activate(level.name());
        assert_eq!(get_level_id(&app), level.id);
    }
}

#[test]
fn progress_excludes_playground() {
    assert_eq!(format_progress(&open_with_bests(&levels()[..1], 0).app.cx.store), "");
    assert_eq!(format_progress(&open_with_bests(&levels()[..2], 0).app.cx.store), "1 of 51");
}

#[test]
fn par_table_lists_every_puzzle() {
    assert_eq!(puzzles().iter().map(|level| (level.id.as_str(), level.par)).collect::<Vec<_>>(), PARS);
}

#[test]
fn medals_are_derived_from_bests() {
    let derive_medals = |room_count: usize, extra_switches| {
        derive_from_bests(&open_with_bests(&levels()[..=room_count], extra_switches).app.cx.store)
    };
    assert_eq!(derive_medals(0, 0), [""; 0]);
    assert_eq!(derive_medals(14, 0), ["first_room"]);
    assert_eq!(derive_medals(50, 0), ["first_room", "many_rooms", "many_pars"]);
    assert_eq!(derive_medals(51, 1), ["first_room", "many_rooms", "every_room"]);
    assert_eq!(derive_medals(51, 0).len(), 5);
}
