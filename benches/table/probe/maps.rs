//! Large and awkward maps.

use pocket_arcade::ber::{Grid, Map, ReadOptions, tile};
use pocket_arcade::grid::{Point, point};
use pocket_arcade::random::Random;

/// From a start in one corner to an exit in the other, with fish and sharks scattered over its floor.
pub fn map(width: i32, height: i32, inside: impl Fn(Point) -> u8, fish: usize, sharks: usize) -> Map {
    let (mut grid, mut random) = (Grid::filled(width, height, tile::WALL), Random::new(1));
    for at in (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| point(x, y))) {
        grid.set(at, inside(at));
    }
    grid.set(point(1, 1), tile::START);
    grid.set(point(width - 2, height - 2), tile::EXIT);
    for scattered in [vec![tile::FISH; fish], vec![tile::SHARK; sharks]].concat() {
        let mut places = std::iter::repeat_with(|| {
            point(random.range_inclusive(0, width), random.range_inclusive(0, height))
        });
        grid.set(places.find(|&at| grid.get(at) == tile::FLOOR).unwrap(), scattered);
    }
    grid.validate(&ReadOptions::default()).unwrap()
}
