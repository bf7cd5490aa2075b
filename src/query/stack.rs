//! The search with a stack in place of its queue, which is the mistake that shows why a queue.

use crate::remoteness::Search;

/// Do this before each turn, and the search takes the node that joined last.
pub fn put_newest_first(search: &mut Search) {
    if let Some(newest) = search.queue.pop_back() {
        search.queue.push_front(newest);
    }
}
