//! The result of validating the draft: its problems, or else its par.

use super::Draft;
use super::board::clamp_to_grid;
use super::problem_overlay::ProblemOverlay;
use crate::ber::{Grid, Map, Problem, ProblemKind, ValidationErrors, tile};
use crate::games::maze::rules::{Command, Dive, Rule};
use crate::games::maze::solver::{Route, STEPS_PER_SLICE, SolveFailure, Solver};
use crate::grid::Point;
use std::rc::Rc;

/// Validation reads every tile, so it is delayed after a change: by `DELAY_STEP_SECONDS` for each
/// `TILES_PER_DELAY_STEP` tiles, up to `MAX_DELAY_SECONDS`.
const DELAY_STEP_SECONDS: f32 = 0.125;
const TILES_PER_DELAY_STEP: usize = 256 * 256 + 1;
const MAX_DELAY_SECONDS: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Par {
    Proved(usize),
    /// A shorter route may exist.
    Found(usize),
    Missing(SolveFailure),
}

pub struct ValidationState {
    pub overlay: ProblemOverlay,
    /// Only a valid draft has a map.
    pub map: Option<Rc<Map>>,
    /// This is None until the search ends.
    pub par: Option<Par>,
    /// The dolphin's tile before the first move of the par route, and after each move.
    pub route: Vec<Point>,
    solver: Option<Solver>,
}

impl ValidationState {
    pub fn new(draft: &Draft) -> Self {
        let (map, errors) = match draft.validate() {
            Ok(map) => (Some(Rc::new(map)), ValidationErrors::default()),
            Err(errors) => (None, errors),
        };
        let solver =
            map.as_ref().map(|map| Solver::new(Rc::clone(map), &Dive::with_rule(map, Rule::from_map(map))));
        let overlay = ProblemOverlay::new(draft.grid(), errors, draft.options());
        Self { overlay, map, par: None, route: Vec::new(), solver }
    }

    /// The time without a change after which `grid` is validated again.
    pub fn delay_seconds(grid: &Grid) -> f32 {
        let step_count = grid.tiles().len() / TILES_PER_DELAY_STEP;
        (step_count as f32 * DELAY_STEP_SECONDS).min(MAX_DELAY_SECONDS)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.overlay.errors.problems
    }

    /// Where the cursor goes for the problems that have a location. No tile comes twice.
    pub fn problem_tiles(&self, grid: &Grid) -> Vec<Point> {
        let mut tiles = Vec::new();
        for location in self.problems().iter().filter_map(|problem| problem.location) {
            let tile = clamp_to_grid(grid, location.tile);
            if !tiles.contains(&tile) {
                tiles.push(tile);
            }
        }
        tiles
    }

    /// Whether `position` is marked as the first tile too many in its row.
    pub fn is_long_row_marker(&self, grid: &Grid, position: Point) -> bool {
        let is_here = |problem: &&Problem| problem.location.is_some_and(|location| location.tile == position);
        self.problems().iter().filter(is_here).any(|problem| is_long_row(problem, grid))
    }

    /// Runs one frame's slice of the search for par.
    pub fn advance_solver(&mut self) {
        let Some(route) = self.solver.as_mut().and_then(|solver| solver.advance(STEPS_PER_SLICE)) else {
            return;
        };
        self.par = Some(match route.failure() {
            Some(failure) => Par::Missing(failure),
            None if route.optimal => Par::Proved(route.commands.len()),
            None => Par::Found(route.commands.len()),
        });
        self.route = self.map.as_ref().map_or(Vec::new(), |map| trace_route(route, map.start()));
        self.solver = None;
    }
}

/// A ragged row is marked where it should have ended, or else where it did end.
pub fn is_long_row(problem: &Problem, grid: &Grid) -> bool {
    let has_tiles_from =
        |position: Point| (position.x..grid.width()).any(|x| grid.get(Point { x, ..position }) != tile::GAP);
    problem.kind == ProblemKind::NotRectangular
        && problem.location.is_some_and(|location| has_tiles_from(location.tile))
}

fn trace_route(route: &Route, start: Point) -> Vec<Point> {
    let mut position = start;
    let mut tiles = vec![position];
    for command in &route.commands {
        if let Command::Swim(direction) = command {
            position = position + direction.offset();
        }
        tiles.push(position);
    }
    tiles
}
