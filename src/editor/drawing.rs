//! A grid being painted, with undo. The tools that paint more than one tile are in `tools`.

use crate::ber::Grid;
use crate::engine::History;
use crate::grid::Point;

/// The oldest undo steps are dropped past either limit.
const MAX_HISTORY_STEPS: usize = 1000;
const MAX_HISTORY_BYTES: usize = 64 << 20;
const MAX_LISTED_CHANGES: usize = 4096;

/// Every change until the next [`Drawing::end_stroke`] is one stroke, and is undone as one.
pub struct Drawing {
    grid: Grid,
    stroke: OpenStroke,
    history: History<Step>,
    revision: u64,
    changes: Changes,
}

/// What has changed since [`Drawing::take_changes`] was last called.
pub enum Changes {
    Tiles(Vec<Point>),
    /// The grid is new, or too many tiles have changed to list them.
    Everything,
}

#[derive(Clone, Copy)]
struct TileChange {
    position: Point,
    before: u8,
    after: u8,
}

/// The data needed to revert the stroke in progress.
#[derive(Default)]
enum OpenStroke {
    #[default]
    None,
    Tiles(Vec<TileChange>),
    /// Holds the grid as it was, for a stroke that replaced it or whose list grew as large.
    Whole(Grid),
}

/// A finished stroke.
enum Step {
    Tiles(Vec<TileChange>),
    Whole { before: Grid, after: Grid },
}

impl Step {
    fn size_bytes(&self) -> usize {
        match self {
            Self::Tiles(changes) => size_of_val(changes.as_slice()),
            Self::Whole { before, after } => before.tiles().len() + after.tiles().len(),
        }
    }
}

impl Drawing {
    pub fn new(grid: Grid) -> Self {
        let history = History::new(MAX_HISTORY_STEPS);
        Self { grid, stroke: OpenStroke::None, history, revision: 0, changes: Changes::Everything }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Increases whenever the grid changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn take_changes(&mut self) -> Changes {
        std::mem::replace(&mut self.changes, Changes::Tiles(Vec::new()))
    }

    /// Does nothing outside the grid.
    pub fn paint(&mut self, position: Point, tile: u8) {
        let change = TileChange { position, before: self.grid.get(position), after: tile };
        if change.before == tile || self.grid.index(position).is_none() {
            return;
        }
        match &mut self.stroke {
            OpenStroke::None => self.stroke = OpenStroke::Tiles(vec![change]),
            OpenStroke::Tiles(changes) if size_of_val(changes.as_slice()) < self.grid.tiles().len() => {
                changes.push(change);
            }
            OpenStroke::Tiles(_) => self.snapshot_grid(),
            OpenStroke::Whole(_) => {}
        }
        self.grid.set(position, tile);
        self.changes.add(position);
        self.revision += 1;
    }

    pub fn replace(&mut self, grid: Grid) {
        if grid != self.grid {
            self.snapshot_grid();
            self.grid = grid;
            self.changes = Changes::Everything;
            self.revision += 1;
        }
    }

    fn snapshot_grid(&mut self) {
        let before = match std::mem::take(&mut self.stroke) {
            OpenStroke::None => self.grid.clone(),
            OpenStroke::Tiles(changes) => {
                let mut before = self.grid.clone();
                revert_changes(&changes, &mut before);
                before
            }
            OpenStroke::Whole(before) => before,
        };
        self.stroke = OpenStroke::Whole(before);
    }

    pub fn end_stroke(&mut self) {
        let step = match std::mem::take(&mut self.stroke) {
            OpenStroke::None => return,
            OpenStroke::Tiles(changes) => Step::Tiles(changes),
            OpenStroke::Whole(before) => Step::Whole { before, after: self.grid.clone() },
        };
        while self.history.steps().map(Step::size_bytes).sum::<usize>() > MAX_HISTORY_BYTES {
            self.history.drop_oldest();
        }
        self.history.push(step);
    }

    /// Reverts the stroke in progress without adding it to the history.
    pub fn cancel_stroke(&mut self) {
        match std::mem::take(&mut self.stroke) {
            OpenStroke::None => return,
            OpenStroke::Tiles(changes) => revert_changes(&changes, &mut self.grid),
            OpenStroke::Whole(before) => self.grid = before,
        }
        self.changes = Changes::Everything;
        self.revision += 1;
    }

    fn is_mid_stroke(&self) -> bool {
        !matches!(self.stroke, OpenStroke::None)
    }

    pub fn can_undo(&self) -> bool {
        self.is_mid_stroke() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_mid_stroke() && self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        let Some(step) = self.history.undo() else { return };
        match step {
            Step::Tiles(changes) => revert_changes(changes, &mut self.grid),
            Step::Whole { before, .. } => self.grid.clone_from(before),
        }
        self.changes.add_step(step);
        self.revision += 1;
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        let Some(step) = self.history.redo() else { return };
        match step {
            Step::Tiles(changes) => {
                changes.iter().for_each(|change| self.grid.set(change.position, change.after));
            }
            Step::Whole { after, .. } => self.grid.clone_from(after),
        }
        self.changes.add_step(step);
        self.revision += 1;
    }
}

impl Changes {
    fn add(&mut self, position: Point) {
        match self {
            Self::Tiles(tiles) if tiles.len() < MAX_LISTED_CHANGES => tiles.push(position),
            _ => *self = Self::Everything,
        }
    }

    fn add_step(&mut self, step: &Step) {
        match step {
            Step::Tiles(changes) => changes.iter().for_each(|change| self.add(change.position)),
            Step::Whole { .. } => *self = Self::Everything,
        }
    }
}

/// Reverts in reverse order, since a stroke may paint a tile twice.
fn revert_changes(changes: &[TileChange], grid: &mut Grid) {
    for change in changes.iter().rev() {
        grid.set(change.position, change.before);
    }
}
