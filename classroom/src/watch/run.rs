//! What a search did, in order.

use crate::shortest::cost::Cost::{self, Finite};
use std::collections::{HashMap, VecDeque};
use std::fmt;

/// A run is stopped after this many turns. A correct search takes at most one for each state.
const MOST_TURNS: usize = 1000;
/// A run is also stopped after this many events, in case it loops without taking another state.
const MOST_EVENTS: usize = 50_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// The state joins the queue.
    Add,
    /// The state leaves the queue.
    Take,
    /// The state's value is read, and it is a neighbour of the state last taken.
    Look,
    Set(Cost),
}

#[derive(Clone, Copy)]
pub struct Event {
    pub act: Act,
    pub node: usize,
    /// The line of source that did it, where that is known.
    pub line: Option<usize>,
    /// Whether an added state goes in front of those that are waiting.
    pub is_in_front: bool,
}

impl Event {
    pub fn new(act: Act, node: usize, line: Option<usize>) -> Self {
        Self {
            act,
            node,
            line,
            is_in_front: false,
        }
    }
}

/// What the waiting states are kept in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum List {
    #[default]
    Queue,
    Stack,
    PriorityQueue,
}

impl fmt::Display for List {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Queue => "queue",
            Self::Stack => "stack",
            Self::PriorityQueue => "priority queue",
        })
    }
}

#[derive(Clone, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Finished,
    Cut,
    Panicked(String),
}

#[derive(Default)]
pub struct Run {
    pub events: Vec<Event>,
    pub list: List,
    /// Whether the list is known not to be in order of value, and so to be no priority queue.
    pub is_unsorted: bool,
    /// The source that the events' lines point into. Empty if it is not known.
    pub code: Vec<String>,
    pub outcome: Outcome,
    turns: usize,
    has_acted: bool,
}

impl Run {
    /// Adds an event or, if the run has passed a limit, marks it as `Cut`.
    pub fn push(&mut self, event: Event) {
        // A heap may pop many stale entries, so a turn counts only if it adds or sets something.
        match event.act {
            Act::Take => self.turns += usize::from(std::mem::take(&mut self.has_acted)),
            Act::Add | Act::Set(_) => self.has_acted = true,
            Act::Look => {}
        }
        self.cut_if_too_long();
        if self.outcome != Outcome::Cut {
            self.events.push(event);
        }
    }

    /// Decides between queue (FIFO) and stack (LIFO) by the order of the events, not by the type.
    pub fn name_the_list(&mut self) {
        let (mut is_queue, mut is_stack, mut waiting) = (true, true, VecDeque::new());
        for event in &self.events {
            match event.act {
                Act::Add => waiting.push_back(event.node),
                Act::Take => {
                    is_queue &= waiting.front() == Some(&event.node);
                    is_stack &= waiting.back() == Some(&event.node);
                    if is_queue {
                        waiting.pop_front();
                    } else {
                        waiting.pop_back();
                    }
                }
                _ => {}
            }
        }
        // In a plain queue or stack, it does not matter which end is called the front.
        for event in &mut self.events {
            event.is_in_front &= !is_queue && !is_stack;
        }
        self.is_unsorted |= (is_queue || is_stack) && self.takes_a_lower_value_later();
        match (self.list, is_queue, is_stack) {
            (List::PriorityQueue, ..) | (_, true, true) => {}
            (_, false, true) => self.list = List::Stack,
            _ => self.list = List::Queue,
        }
    }

    /// A state counts when it is first taken, with the value that it has then or else gets next.
    fn takes_a_lower_value_later(&self) -> bool {
        let (mut values, mut taken) = (HashMap::new(), Vec::new());
        for &Event { act, node, .. } in &self.events {
            match act {
                Act::Take if !taken.contains(&node) => taken.push(node),
                Act::Set(_) if values.contains_key(&node) && taken.contains(&node) => {}
                Act::Set(value @ Finite(_)) => _ = values.insert(node, value),
                _ => {}
            }
        }
        !taken.iter().filter_map(|node| values.get(node)).is_sorted()
    }

    pub fn cut_if_too_long(&mut self) {
        if self.turns > MOST_TURNS || self.events.len() >= MOST_EVENTS {
            self.outcome = Outcome::Cut;
        }
    }
}
