//! Undo and redo, for the puzzles and the editor.

use std::collections::VecDeque;

/// A step is whatever its owner needs to take one change back: a snapshot, or a list of events.
#[derive(Clone)]
pub struct History<Step> {
    undo_stack: VecDeque<Step>,
    redo_stack: Vec<Step>,
    limit: usize,
}

impl<Step> History<Step> {
    /// Above `limit` steps, the oldest is dropped.
    pub fn new(limit: usize) -> Self {
        Self { undo_stack: VecDeque::new(), redo_stack: Vec::new(), limit }
    }

    /// Clears the redo stack.
    pub fn push(&mut self, step: Step) {
        self.redo_stack.clear();
        self.undo_stack.push_back(step);
        if self.undo_stack.len() > self.limit {
            self.drop_oldest();
        }
    }

    /// Returns the step to take back.
    pub fn undo(&mut self) -> Option<&Step> {
        self.redo_stack.push(self.undo_stack.pop_back()?);
        self.redo_stack.last()
    }

    /// Returns the step to take again.
    pub fn redo(&mut self) -> Option<&Step> {
        self.undo_stack.push_back(self.redo_stack.pop()?);
        self.undo_stack.back()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// The steps that can be undone, the oldest first.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> + ExactSizeIterator {
        self.undo_stack.iter()
    }

    pub fn drop_oldest(&mut self) -> Option<Step> {
        self.undo_stack.pop_front()
    }
}
