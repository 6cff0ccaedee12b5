//! The tile where a rival's hero died. Only the view knows it, so it cannot affect the run.

use crate::games::rogue::rules::*;
use crate::grid::{Point, point};

#[derive(Clone, Copy)]
pub struct Grave {
    pub depth: i32,
    death_position: Point,
    pub killer: Source,
}

impl Grave {
    /// Decodes `RunResult::trace`. Returns `None` if its length or any value is out of range.
    pub fn from_trace(trace: &[u8]) -> Option<Self> {
        let &[depth, x, y, code] = trace else { return None };
        let grave = Self {
            depth: depth.into(),
            death_position: point(x.into(), y.into()),
            killer: Source::all().nth(code.into())?,
        };
        let is_in_tower =
            (1..=TOP_FLOOR).contains(&grave.depth) && grave.death_position.index(WIDTH, HEIGHT).is_some();
        is_in_tower.then_some(grave)
    }

    /// Returns its tile if it is on the current floor. If `death_position` holds stairs, or a crate that the
    /// rival had burnt, a neighbor is used.
    pub fn tile(&self, game: &Rogue) -> Option<Point> {
        let floor = game.floor();
        let is_available =
            |&position: &Point| floor.is_walkable(position) && !floor.tile(position).is_stairs();
        let mut candidates =
            [self.death_position].into_iter().chain(STEPS.map(|step| self.death_position + step));
        candidates.find(is_available).filter(|_| game.depth == self.depth)
    }
}
