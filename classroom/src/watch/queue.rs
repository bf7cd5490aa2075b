//! A queue, a stack or a heap that writes down what joins and leaves it.

use super::log::with_log;
use super::run::List;
use super::source::Origin;
use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, VecDeque};
use std::fmt::{self, Debug};
use std::ops::Deref;
use std::panic::Location;

/// Makes a search's queue one that [`watch`](crate::StepThrough::watch) can see.
///
/// It takes a `VecDeque` or a `Vec` of states, or a `BinaryHeap` of tuples that end in a state,
/// such as `Reverse((cost, state))`.
#[macro_export]
macro_rules! watched_queue {
    ($queue:expr) => {
        $crate::WatchedQueue::new($queue, option_env!("CARGO_MANIFEST_DIR"))
    };
}
pub(crate) use watched_queue;

/// What [`watched_queue!`] makes. Use it as the queue, stack or heap that is inside.
pub struct WatchedQueue<Q>(pub(super) Q);

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be watched as a queue",
    label = "use a VecDeque or a Vec of states, or a BinaryHeap of Reverse((cost, state))"
)]
pub trait Queue {
    const LIST: List;

    fn states(&self) -> Vec<&dyn Debug>;
}

#[diagnostic::on_unimplemented(
    message = "a watched heap cannot hold `{Self}`",
    label = "use a tuple that ends in the state, such as Reverse((cost, state))"
)]
pub trait HeapEntry: Ord {
    fn state(&self) -> &dyn Debug;
}

impl<C: Ord, S: Ord + Debug> HeapEntry for (C, S) {
    fn state(&self) -> &dyn Debug {
        &self.1
    }
}

impl<C: Ord, Tie: Ord, S: Ord + Debug> HeapEntry for (C, Tie, S) {
    fn state(&self) -> &dyn Debug {
        &self.2
    }
}

impl<E: HeapEntry> HeapEntry for Reverse<E> {
    fn state(&self) -> &dyn Debug {
        self.0.state()
    }
}

impl<S: Debug> Queue for VecDeque<S> {
    const LIST: List = List::Queue;

    fn states(&self) -> Vec<&dyn Debug> {
        self.iter().map(|state| state as _).collect()
    }
}

impl<S: Debug> Queue for Vec<S> {
    const LIST: List = List::Stack;

    fn states(&self) -> Vec<&dyn Debug> {
        self.iter().map(|state| state as _).collect()
    }
}

impl<E: HeapEntry> Queue for BinaryHeap<E> {
    const LIST: List = List::PriorityQueue;

    fn states(&self) -> Vec<&dyn Debug> {
        self.iter().map(E::state).collect()
    }
}

#[track_caller]
pub(super) fn joins(state: &dyn Debug) {
    let caller = Location::caller();
    with_log(|log| log.add(state, caller));
}

#[track_caller]
fn leaves(state: &dyn Debug) {
    let caller = Location::caller();
    with_log(|log| log.take(state, caller));
}

impl<Q: Queue> WatchedQueue<Q> {
    #[doc(hidden)]
    #[track_caller]
    pub fn new(queue: Q, folder: Option<&'static str>) -> Self {
        let origin = Origin::of(Location::caller(), folder);
        with_log(|log| log.begin_queue(origin, Q::LIST));
        for state in queue.states() {
            joins(state);
        }
        Self(queue)
    }
}

/// These work like the `VecDeque` methods of the same names, and log each state added or taken.
#[allow(missing_docs)]
impl<S: Debug> WatchedQueue<VecDeque<S>> {
    #[track_caller]
    pub fn push_back(&mut self, state: S) {
        joins(&state);
        self.0.push_back(state);
    }

    #[track_caller]
    pub fn push_front(&mut self, state: S) {
        let caller = Location::caller();
        with_log(|log| log.add_in_front(&state, caller));
        self.0.push_front(state);
    }

    #[track_caller]
    pub fn extend(&mut self, states: impl IntoIterator<Item = S>) {
        for state in states {
            self.push_back(state);
        }
    }

    #[track_caller]
    pub fn pop_front(&mut self) -> Option<S> {
        taken(self.0.pop_front())
    }

    #[track_caller]
    pub fn pop_back(&mut self) -> Option<S> {
        taken(self.0.pop_back())
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> Option<S> {
        taken(self.0.remove(index))
    }
}

/// These work like the `Vec` methods of the same names, and log each state added or taken.
#[allow(missing_docs)]
impl<S: Debug> WatchedQueue<Vec<S>> {
    #[track_caller]
    pub fn push(&mut self, state: S) {
        joins(&state);
        self.0.push(state);
    }

    #[track_caller]
    pub fn extend(&mut self, states: impl IntoIterator<Item = S>) {
        for state in states {
            self.push(state);
        }
    }

    #[track_caller]
    pub fn pop(&mut self) -> Option<S> {
        taken(self.0.pop())
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> S {
        let state = self.0.remove(index);
        leaves(&state);
        state
    }

    #[track_caller]
    pub fn swap_remove(&mut self, index: usize) -> S {
        leaves(&self.0[index]);
        self.0.swap_remove(index)
    }

    pub fn sort_by(&mut self, compare: impl FnMut(&S, &S) -> Ordering) {
        self.0.sort_by(compare);
    }

    pub fn sort_by_key<K: Ord>(&mut self, key: impl FnMut(&S) -> K) {
        self.0.sort_by_key(key);
    }
}

/// These work like the `BinaryHeap` methods of the same names, and log each state added or taken.
#[allow(missing_docs)]
impl<E: HeapEntry> WatchedQueue<BinaryHeap<E>> {
    #[track_caller]
    pub fn push(&mut self, entry: E) {
        joins(entry.state());
        self.0.push(entry);
    }

    #[track_caller]
    pub fn pop(&mut self) -> Option<E> {
        let entry = self.0.pop();
        taken(entry.as_ref().map(E::state));
        entry
    }
}

#[track_caller]
pub(super) fn taken<S: Debug>(state: Option<S>) -> Option<S> {
    match &state {
        Some(state) => leaves(state),
        // Count this as a use, so that a loop that pops an empty queue for ever is stopped.
        None => with_log(|_| ()),
    }
    state
}

impl<Q> Deref for WatchedQueue<Q> {
    type Target = Q;

    fn deref(&self) -> &Q {
        with_log(|_| ());
        &self.0
    }
}

impl<Q: Debug> Debug for WatchedQueue<Q> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
