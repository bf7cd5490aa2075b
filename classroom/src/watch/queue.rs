//! A queue, a stack or a heap that writes down what joins and leaves it.

use super::log::with_log;
use super::run::Act::{self, Add, Take};
use super::run::{List, Order};
use super::source::Origin;
use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};
use std::fmt::{self, Debug};
use std::ops::Deref;
use std::panic::Location;

/// Makes a search's queue one that [`watch`](crate::StepThrough::watch) can see.
///
/// It takes a `VecDeque`, a `Vec` or a `BinaryHeap`. An entry may be a state, a path of states, or
/// a tuple or a struct that holds either.
#[macro_export]
macro_rules! watched_queue {
    ($queue:expr) => {
        $crate::WatchedQueue::wrapping($queue, option_env!("CARGO_MANIFEST_DIR"))
    };
}
pub(crate) use watched_queue;

/// What [`watched_queue!`] makes. Use it as the queue, stack or heap that is inside.
pub struct WatchedQueue<Q>(pub(super) Q);

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be watched as a queue",
    label = "use a VecDeque, a Vec or a BinaryHeap"
)]
pub trait Queue: Default {
    const KIND: (List, Order);

    fn entries(&self) -> Vec<&dyn Debug>;
}

const FRONT: bool = true;
pub(super) const BACK: bool = false;

#[track_caller]
pub(super) fn logged<E: Debug>(act: Act, is_in_front: bool, entry: E) -> E {
    let caller = Location::caller();
    with_log(|log| log.note(act, &entry, is_in_front, caller));
    entry
}

#[track_caller]
pub(super) fn taken<E: Debug>(is_in_front: bool, entry: Option<E>) -> Option<E> {
    with_log(|_| ()); // So that a loop that pops an empty queue for ever is stopped.
    Some(logged(Take, is_in_front, entry?))
}

/// A list that is sorted or picked from is a priority queue.
fn rank_if(is_ranked: bool) {
    if is_ranked {
        with_log(|log| log.run.order = Order::Ranked);
    }
}

impl<Q: Queue> WatchedQueue<Q> {
    /// An empty one. So code that says `Queue::new()` is watched if `type Queue` names this type.
    #[track_caller]
    #[expect(clippy::new_without_default, reason = "it must know its caller")]
    pub fn new() -> Self {
        Self::wrapping(Q::default(), None)
    }

    /// Use [`watched_queue!`], which gives the `folder` of the source.
    #[track_caller]
    pub fn wrapping(queue: Q, folder: Option<&'static str>) -> Self {
        let origin = Origin::of(Location::caller(), folder);
        with_log(|log| log.begin_queue(origin, Q::KIND.0, Q::KIND.1));
        for entry in queue.entries() {
            logged(Add, BACK, entry);
        }
        Self(queue)
    }
}

macro_rules! queues {
    ($($queue:ident $(: $bound:ident)? by $push:ident is $list:ident $order:ident),*) => {
        $(impl<E: Debug $(+ $bound)?> Queue for $queue<E> {
            const KIND: (List, Order) = (List::$list, Order::$order);

            fn entries(&self) -> Vec<&dyn Debug> {
                self.iter().map(|entry| entry as _).collect()
            }
        }

        #[allow(missing_docs, reason = "each is the method of that name inside, and logs its entry")]
        impl<E: Debug $(+ $bound)?> WatchedQueue<$queue<E>> {
            #[track_caller]
            pub fn $push(&mut self, entry: E) {
                self.0.$push(logged(Add, BACK, entry));
            }

            #[track_caller]
            pub fn extend(&mut self, entries: impl IntoIterator<Item = E>) {
                for entry in entries {
                    self.$push(entry);
                }
            }
        })*
    };
}
queues!(VecDeque by push_back is Queue ByEnd, Vec by push is Stack ByEnd);
queues!(BinaryHeap: Ord by push is PriorityQueue Ranked);

#[allow(missing_docs, reason = "as above")]
impl<E: Debug> WatchedQueue<VecDeque<E>> {
    #[track_caller]
    pub fn push_front(&mut self, entry: E) {
        self.0.push_front(logged(Add, FRONT, entry));
    }

    #[track_caller]
    pub fn pop_front(&mut self) -> Option<E> {
        taken(FRONT, self.0.pop_front())
    }

    #[track_caller]
    pub fn pop_back(&mut self) -> Option<E> {
        taken(BACK, self.0.pop_back())
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> Option<E> {
        rank_if(index > 0);
        taken(FRONT, self.0.remove(index))
    }
}

#[allow(missing_docs, reason = "as above")]
impl<E: Debug> WatchedQueue<Vec<E>> {
    #[track_caller]
    pub fn pop(&mut self) -> Option<E> {
        taken(BACK, self.0.pop())
    }

    #[track_caller]
    pub fn remove(&mut self, index: usize) -> E {
        rank_if(index > 0);
        logged(Take, FRONT, self.0.remove(index))
    }

    #[track_caller]
    pub fn swap_remove(&mut self, index: usize) -> E {
        rank_if(true);
        logged(Take, FRONT, self.0.swap_remove(index))
    }

    pub fn sort_by(&mut self, compare: impl FnMut(&E, &E) -> Ordering) {
        rank_if(true);
        self.0.sort_by(compare);
    }

    pub fn sort_by_key<K: Ord>(&mut self, mut key: impl FnMut(&E) -> K) {
        self.sort_by(|one, other| key(one).cmp(&key(other)));
    }
}

#[allow(missing_docs, reason = "as above")]
impl<E: Debug + Ord> WatchedQueue<BinaryHeap<E>> {
    #[track_caller]
    pub fn pop(&mut self) -> Option<E> {
        taken(FRONT, self.0.pop())
    }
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
