//! Injects one kind of defect into a valid map, to test other programs with.

use super::layout::{interior_positions, is_interior};
use super::walls::get_neighbors;
use super::{Grid, Map, ProblemKind, ReadOptions, read, tile};
use crate::grid::{Point, point, rectangle};
use crate::random::Random;

/// No game takes these for its enemies, as it might a capital.
const BAD_CHARACTERS: &[u8] = b"#*2?cx";
/// Enclosing an entity can disconnect another, in which case a new position is tried.
const MAX_ATTEMPTS: usize = 200;

/// Returns the text of `map` with problems of `kind` only, even if the exit can be crossed. Returns None if
/// `map` has too few free tiles, or if `kind` is not in [`ProblemKind::IN_TEXT`].
pub fn inject_defect(map: &Map, kind: ProblemKind, random: &mut Random) -> Option<String> {
    let has_only_that_kind = |text: &str, open_exit| {
        let result = read(text, &ReadOptions { open_exit, ..ReadOptions::default() });
        result.is_err_and(|errors| errors.problems.iter().all(|problem| problem.kind == kind))
    };
    let mut attempts = (0..MAX_ATTEMPTS).map_while(|_| try_inject(map, kind, random));
    attempts.find(|text| has_only_that_kind(text, false) && has_only_that_kind(text, true))
}

fn try_inject(map: &Map, kind: ProblemKind, random: &mut Random) -> Option<String> {
    let mut grid = Grid::clone(map);
    let last = point(map.width() - 1, map.height() - 1);
    let line_length = map.width() as usize + 1;
    match kind {
        ProblemKind::Extension | ProblemKind::Unreadable | ProblemKind::TooLarge => return None,
        ProblemKind::Empty => return Some(String::new()),
        ProblemKind::BlankLine => {
            let mut text = map.text();
            text.insert(random.range_inclusive(1, last.y) as usize * line_length, '\n');
            return Some(text);
        }
        ProblemKind::NotRectangular => {
            let mut text = map.text();
            let row_start = random.range_inclusive(0, last.y) as usize * line_length;
            if random.chance_percent(50) {
                text.insert(row_start, char::from(tile::WALL));
            } else {
                text.remove(row_start + random.index_below(map.width() as usize));
            }
            return Some(text);
        }
        ProblemKind::OpenWall => {
            let border = rectangle(point(0, 0), last).filter(|&position| !is_interior(map, position));
            grid.set(pick_position(border, random)?, tile::FLOOR);
        }
        ProblemKind::BadCharacter => {
            grid.set(pick_free_position(map, random)?, *random.pick(BAD_CHARACTERS)?)
        }
        ProblemKind::SeveralPlayers => grid.set(pick_free_position(map, random)?, tile::START),
        ProblemKind::SeveralExits => grid.set(pick_free_position(map, random)?, tile::EXIT),
        ProblemKind::NoPlayer => grid.set(map.start(), tile::FLOOR),
        ProblemKind::NoExit => grid.set(map.exit(), tile::FLOOR),
        ProblemKind::NoCollectible => {
            map.find(tile::FISH).for_each(|position| grid.set(position, tile::FLOOR))
        }
        ProblemKind::CollectibleUnreachable => {
            enclose(&mut grid, pick_position(map.find(tile::FISH), random)?, random)?
        }
        ProblemKind::ExitUnreachable => enclose(&mut grid, map.exit(), random)?,
    }
    Some(grid.text())
}

/// Moves `entity` to a random free position, or leaves it, and surrounds it with walls.
fn enclose(grid: &mut Grid, entity: Point, random: &mut Random) -> Option<()> {
    let position = if random.chance_percent(50) { entity } else { pick_free_position(grid, random)? };
    let tile = grid.get(entity);
    grid.set(entity, tile::FLOOR);
    grid.set(position, tile);
    for neighbor in get_neighbors(position) {
        if grid.get(neighbor) == tile::FLOOR {
            grid.set(neighbor, tile::WALL);
        }
    }
    Some(())
}

fn pick_free_position(grid: &Grid, random: &mut Random) -> Option<Point> {
    pick_position(
        interior_positions(grid).filter(|&position| [tile::FLOOR, tile::WALL].contains(&grid.get(position))),
        random,
    )
}

fn pick_position(positions: impl Iterator<Item = Point>, random: &mut Random) -> Option<Point> {
    random.pick(&positions.collect::<Vec<_>>()).copied()
}
