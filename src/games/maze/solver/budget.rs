//! Cooperative scheduling by step count. A search is a future that suspends when its budget is exhausted, so
//! it can run one slice per frame. Its result is independent of where it suspends.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// One slice takes about 0.2 ms on a desktop.
pub const STEPS_PER_SLICE: u64 = 200_000;
/// The step limit of each optimization stage, unless the quality is `SearchQuality::Shortest`.
const FAST_STEP_LIMIT: u64 = 50 * STEPS_PER_SLICE;
/// The number of elements allocated or deallocated between two suspension points.
const CHUNK_SIZE: usize = 16_384;

/// A resumable search.
pub struct Task<T> {
    budget: Rc<StepBudget>,
    search: Pin<Box<dyn Future<Output = T>>>,
    result: Option<T>,
}

impl<T> Task<T> {
    pub(super) fn start(
        quality: SearchQuality,
        search: impl AsyncFnOnce(&StepBudget) -> T + 'static,
    ) -> Self {
        let budget = Rc::new(StepBudget { quality, ..StepBudget::default() });
        let shared = Rc::clone(&budget);
        Self { budget, search: Box::pin(async move { search(&shared).await }), result: None }
    }

    /// Runs the search for about `steps` steps. Returns the result if the search has completed.
    pub fn advance(&mut self, steps: u64) -> Option<&T> {
        if self.result.is_none() {
            self.budget.grant_steps(steps);
            self.result = poll_once(self.search.as_mut());
        }
        self.result.as_ref()
    }
}

fn poll_once<T>(search: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match search.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// The trade-off between route length and search time.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SearchQuality {
    #[default]
    Shortest,
    /// Each optimization stage is capped at `FAST_STEP_LIMIT`.
    Fast,
    /// Any winning route is accepted, and the Shoal search has a lower position limit.
    AnyRoute,
}

/// A search's step counter and limit. One step is about 1 ns on a desktop.
#[derive(Default)]
pub struct StepBudget {
    pub quality: SearchQuality,
    steps_spent: Cell<u64>,
    step_limit: Cell<u64>,
}

impl StepBudget {
    /// Runs `search` to completion without suspending.
    pub fn run_to_completion<T>(search: impl AsyncFnOnce(&StepBudget) -> T) -> T {
        let budget = Self::default();
        budget.grant_steps(u64::MAX);
        poll_once(pin!(search(&budget))).expect("the search suspended although step_limit is u64::MAX")
    }

    /// Returns `steps`, capped at `FAST_STEP_LIMIT` unless `quality` is `Shortest`.
    pub fn cap_steps(&self, steps: u64) -> u64 {
        if self.quality == SearchQuality::Shortest { steps } else { steps.min(FAST_STEP_LIMIT) }
    }

    fn grant_steps(&self, steps: u64) {
        self.step_limit.set(self.steps_spent().saturating_add(steps));
    }

    pub fn steps_spent(&self) -> u64 {
        self.steps_spent.get()
    }

    /// Adds `steps` to the counter without suspending.
    #[inline]
    pub fn add_steps(&self, steps: usize) {
        self.steps_spent.set(self.steps_spent() + steps as u64);
    }

    /// Adds `steps` to the counter, and suspends while it exceeds `step_limit`.
    #[inline]
    pub fn spend_steps(&self, steps: usize) -> impl Future<Output = ()> {
        self.add_steps(steps);
        poll_fn(|_| if self.steps_spent() > self.step_limit.get() { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Builds `vec![value; count]` in chunks, because one large initialization can take several frames.
    pub async fn allocate_vec<T: Copy>(&self, value: T, count: usize) -> Vec<T> {
        let mut items = Vec::with_capacity(count);
        while items.len() < count {
            let chunk_length = CHUNK_SIZE.min(count - items.len());
            items.resize(items.len() + chunk_length, value);
            self.spend_steps(chunk_length * size_of::<T>()).await;
        }
        items
    }

    /// Frees `items` in chunks, because one large deallocation can take several frames.
    pub async fn deallocate<T: Copy>(&self, mut items: Vec<T>) {
        items.clear();
        while items.capacity() > 0 {
            let chunk_length = CHUNK_SIZE.min(items.capacity());
            items.shrink_to(items.capacity() - chunk_length);
            self.spend_steps(chunk_length * size_of::<T>() / 4).await;
        }
    }
}
