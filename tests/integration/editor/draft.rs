//! The editor's tools and history, apart from any screen.

use crate::support::seeded;

use pocket_arcade::ber::{Grid, ReadOptions, tile};
use pocket_arcade::editor::{Draft, Drawing};
use pocket_arcade::grid::{Direction, point};
use proptest::prelude::*;

fn create_drawing(rows: &str) -> Drawing {
    Drawing::new(Grid::parse_lenient(&rows.replace('/', "\n"), &ReadOptions::default()))
}

fn format_rows(drawing: &Drawing) -> String {
    drawing.grid().text().trim_end().replace('\n', "/")
}

#[test]
fn resize_rebuilds_the_border() {
    let mut ragged = create_drawing("11111/0PC/1E011/11111");
    ragged.resize(point(6, 5));
    assert_eq!(format_rows(&ragged), "111111/1PC001/1E0101/100001/111111");
}

#[test]
fn resize_stops_at_the_minimum_size() {
    let mut drawing = create_drawing("11111/1PCE1/11111");
    drawing.resize(point(-7, 0));
    assert_eq!(format_rows(&drawing), "111/1P1/111");
}

#[test]
fn oversized_map_is_rejected() {
    let open = |text: String| Draft::open("long", None, &text).map(|draft| draft.grid().tiles().len());
    for tile in ["1", "1\n"] {
        assert_eq!(open(tile.repeat(4096)), Some(4096));
        assert_eq!(open(tile.repeat(4097)), None);
    }
}

#[test]
fn shorten_row_removes_floor_and_wall_first() {
    for (long, expected) in [
        ("1111111", "11111"),
        ("1PCE11", "1PCE1"),
        ("1PCE10", "1PCE1"),
        ("1P0C0E1", "1PCE1"),
        ("10P01C1", "1P1C1"),
        ("1P1CE1", "1PCE1"),
    ] {
        let mut drawing = create_drawing(&format!("11111/{long}/11111"));
        drawing.shorten_row(point(5, 1));
        assert_eq!(format_rows(&drawing), format!("11111/{expected}/11111"), "{long}");
    }
}

#[test]
fn cancelled_stroke_keeps_the_redo_stack() {
    let mut drawing = create_drawing("000");
    drawing.paint(point(0, 0), tile::FISH);
    drawing.undo();
    drawing.paint_line(point(0, 0), point(2, 0), tile::WALL);
    drawing.cancel_stroke();
    drawing.redo();
    assert_eq!(format_rows(&drawing), "C00");
}

fn undo_all(drawing: &mut Drawing) -> usize {
    (0..).take_while(|_| drawing.can_undo().then(|| drawing.undo()).is_some()).count()
}

#[test]
fn history_keeps_a_thousand_small_strokes_of_the_largest_map() {
    let mut drawing = Drawing::new(Grid::filled(4096, 4096, tile::FLOOR));
    for stroke in 0..1200 {
        drawing.end_stroke();
        drawing.paint(point(1, 1), [tile::WALL, tile::FISH][stroke % 2]);
    }
    assert_eq!(undo_all(&mut drawing), 1000);
}

#[test]
fn history_drops_whole_grids_past_its_byte_limit() {
    let mut drawing = Drawing::new(Grid::filled(4096, 4096, tile::WALL));
    for tile in b"0CDEP" {
        drawing.end_stroke();
        drawing.replace(Grid::filled(4096, 4096, *tile));
    }
    assert_eq!(undo_all(&mut drawing), 3);
}

proptest! {
    #![proptest_config(seeded::cases(256))]

    #[test]
    fn flood_fill_matches_a_naive_flood(text in "([001]{9}/){7}", x in 0..9, y in 0..7) {
        let mut drawing = create_drawing(&text);
        let mut flooded = drawing.grid().clone();
        let (old, mut open) = (flooded.get(point(x, y)), vec![point(x, y)]);
        while let Some(position) = open.pop() {
            if flooded.index(position).is_some() && flooded.get(position) == old {
                flooded.set(position, tile::FISH);
                open.extend(Direction::ALL.map(|direction| position + direction.offset()));
            }
        }
        drawing.flood_fill(point(x, y), tile::FISH);
        prop_assert_eq!(drawing.grid(), &flooded);
    }

    #[test]
    fn history_reproduces_every_stroke(strokes in prop::collection::vec((0..5, -3..20, -3..20, -3..20, -3..20, 0..6_usize, any::<bool>()), 1..20)) {
        let mut drawing = Draft::blank().drawing;
        let mut snapshots = vec![drawing.grid().clone()];
        let (mut before, last) = (0, strokes.len() - 1);
        for (index, (tool, x, y, across, down, tile, continues_stroke)) in strokes.into_iter().enumerate() {
            let (from, to, tile) = (point(x, y), point(across, down), b"01CDEP"[tile]);
            match tool {
                0 => drawing.paint_line(from, to, tile),
                1 => drawing.paint_rectangle(from, to, tile),
                2 => drawing.flood_fill(from, tile),
                3 => drawing.place_unique(from, tile),
                _ => drawing.resize(to),
            }
            if !continues_stroke || index == last {
                drawing.end_stroke();
                snapshots.extend((drawing.revision() != before).then(|| drawing.grid().clone()));
                before = drawing.revision();
            }
        }
        for grid in snapshots.iter().rev() {
            prop_assert_eq!(drawing.grid(), grid);
            drawing.undo();
        }
        for grid in &snapshots {
            prop_assert_eq!(drawing.grid(), grid);
            drawing.redo();
        }
    }
}
