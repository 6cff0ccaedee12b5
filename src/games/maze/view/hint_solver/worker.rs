//! Runs a search with a step budget for each frame: on a thread of its own on the desktop, and within the
//! frame in a browser, which has no threads.

use crate::ber::Map;
use crate::games::maze::solver::Task;
use std::rc::Rc;

pub struct Worker<T> {
    search: Search<T>,
    result: Option<T>,
}

impl<T: Clone + Send + 'static> Worker<T> {
    pub fn new(map: &Rc<Map>, start: impl FnOnce(Rc<Map>) -> Task<T> + Send + 'static) -> Self {
        Self { search: Search::new(map, start), result: None }
    }

    /// Allows the search this many more steps, and gives the result once there is one.
    pub fn advance(&mut self, steps: u64) -> Option<&T> {
        if self.result.is_none() {
            self.result = self.search.advance(steps);
        }
        self.result()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

#[cfg(target_arch = "wasm32")]
struct Search<T>(Task<T>);

#[cfg(target_arch = "wasm32")]
impl<T: Clone> Search<T> {
    fn new(map: &Rc<Map>, start: impl FnOnce(Rc<Map>) -> Task<T>) -> Self {
        Self(start(Rc::clone(map)))
    }

    fn advance(&mut self, steps: u64) -> Option<T> {
        self.0.advance(steps).cloned()
    }
}

#[cfg(not(target_arch = "wasm32"))]
use threaded::Search;

/// The thread spends the budget between two frames, and the next frame collects the outcome. A result
/// therefore arrives in the same frame on every run, and a paused game leaves the thread idle.
#[cfg(not(target_arch = "wasm32"))]
mod threaded {
    use super::{Map, Rc, Task};
    use std::sync::mpsc::{Receiver, Sender, channel};

    /// Dropping this ends the thread, which gives the search's memory back.
    pub struct Search<T> {
        budget_sender: Sender<u64>,
        result_receiver: Receiver<Option<T>>,
        is_working: bool,
    }

    impl<T: Clone + Send + 'static> Search<T> {
        pub fn new(map: &Map, start: impl FnOnce(Rc<Map>) -> Task<T> + Send + 'static) -> Self {
            let (budget_sender, budget_receiver) = channel();
            let (result_sender, result_receiver) = channel();
            let map = map.clone();
            std::thread::spawn(move || {
                let mut task = start(Rc::new(map));
                budget_receiver.iter().try_for_each(|steps| result_sender.send(task.advance(steps).cloned()))
            });
            Self { budget_sender, result_receiver, is_working: false }
        }

        pub fn advance(&mut self, steps: u64) -> Option<T> {
            let result = if self.is_working { self.result_receiver.recv().ok().flatten() } else { None };
            self.is_working = result.is_none() && self.budget_sender.send(steps).is_ok();
            result
        }
    }
}
