//! Distances, rays and pathfinding on a floor. Diagonal steps have length 1.

use crate::grid::{Point, point, rectangle};

pub const WIDTH: i32 = 45;
pub const HEIGHT: i32 = 29;
pub(super) const AREA: usize = (WIDTH * HEIGHT) as usize;

/// The eight unit steps. Orthogonal ones come first, so that paths prefer them.
pub const STEPS: [Point; 8] = [
    point(0, -1),
    point(1, 0),
    point(0, 1),
    point(-1, 0),
    point(1, -1),
    point(1, 1),
    point(-1, 1),
    point(-1, -1),
];

pub(super) const ORTHOGONAL_STEPS: &[Point] = STEPS.split_at(4).0;

pub fn distance(from: Point, to: Point) -> i32 {
    (from.x - to.x).abs().max((from.y - to.y).abs())
}

pub(super) fn distance_squared(from: Point, to: Point) -> i32 {
    (from.x - to.x).pow(2) + (from.y - to.y).pow(2)
}

/// Returns whether `to` is within the Euclidean distance `radius + 0.5` of `from`.
pub(super) fn is_within_radius(from: Point, to: Point, radius: i32) -> bool {
    distance_squared(from, to) <= radius * (radius + 1)
}

pub(super) fn is_in_bounds(position: Point) -> bool {
    position.index(WIDTH, HEIGHT).is_some()
}

pub(super) fn direction_towards(from: Point, to: Point) -> Point {
    point((to.x - from.x).signum(), (to.y - from.y).signum())
}

pub(super) fn neighbours(position: Point) -> impl Iterator<Item = Point> {
    STEPS.iter().map(move |&step| position + step)
}

pub fn all_tiles() -> impl Iterator<Item = Point> {
    rectangle(point(0, 0), point(WIDTH - 1, HEIGHT - 1))
}

pub(super) fn tiles_in_radius(center: Point, radius: i32) -> impl Iterator<Item = Point> {
    let corner = point(radius, radius);
    rectangle(center - corner, center + corner)
        .filter(move |&position| is_in_bounds(position) && is_within_radius(center, position, radius))
}

/// Returns the infinite ray from `from` through `to`, excluding `from`. `bias` (1 to 7) is the rounding
/// offset in eighths of a tile. Rounding is symmetric, so the reverse ray has the same tiles.
pub(super) fn ray(from: Point, to: Point, bias: i32) -> impl Iterator<Item = Point> {
    let span = to - from;
    let length = distance(from, to).max(1);
    let along = move |span: i32, step: i32| (8 * span * step + bias * length).div_euclid(8 * length);
    (1..).map(move |step| from + point(along(span.x, step), along(span.y, step)))
}

/// Returns the shortest path over `open` tiles to the nearest `goal`, excluding `from`. A goal need not be
/// open.
pub(super) fn find_path(
    from: Point,
    open: &dyn Fn(Point) -> bool,
    goal: &dyn Fn(Point) -> bool,
) -> Option<Vec<Point>> {
    let mut visited = [false; AREA];
    visited[from.index(WIDTH, HEIGHT)?] = true;
    // The breadth-first queue: each tile with the index of its predecessor.
    let mut reached = vec![(from, 0)];
    let mut next = 0;
    while let Some(&(origin, _)) = reached.get(next) {
        for step in STEPS {
            let position = origin + step;
            let Some(index) = position.index(WIDTH, HEIGHT).filter(|&index| !visited[index]) else {
                continue;
            };
            visited[index] = true;
            if goal(position) {
                let mut path = vec![position];
                while next > 0 {
                    path.push(reached[next].0);
                    next = reached[next].1;
                }
                path.reverse();
                return Some(path);
            }
            if open(position) {
                reached.push((position, next));
            }
        }
        next += 1;
    }
    None
}

/// Returns up to `limit` tiles connected to `from` by `open` tiles, in breadth-first order, starting with
/// `from`.
pub(super) fn flood_fill(from: Point, limit: usize, open: &dyn Fn(Point) -> bool) -> Vec<Point> {
    let mut visited = [false; AREA];
    let mut reached = vec![from];
    let mut next = 0;
    while next < reached.len() && reached.len() < limit {
        for position in neighbours(reached[next]).filter(|&position| position != from) {
            let is_unvisited =
                position.index(WIDTH, HEIGHT).is_some_and(|i| !std::mem::replace(&mut visited[i], true));
            if is_unvisited && open(position) {
                reached.push(position);
            }
        }
        next += 1;
    }
    reached.truncate(limit);
    reached
}
