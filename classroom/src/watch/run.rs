//! What a search did, in order.

use super::aim::Aim;
use crate::shortest::cost::Cost;
use std::collections::{HashMap, VecDeque};
use std::fmt;

/// A run is cut after this many events, which is enough for the whole 8-puzzle.
pub const MOST_EVENTS: usize = 2_000_000;
/// It is also cut once the entries that it has logged come to this much text.
pub const MOST_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// The state joins the queue.
    Add,
    /// The state leaves the queue, and is then in hand.
    Take,
    /// The value of a neighbour of the state in hand is read.
    Look,
    Set(Cost),
}

#[derive(Clone, Copy)]
pub struct Event {
    pub act: Act,
    /// What the program wrote, as its index in `Run::texts`.
    pub entry: usize,
    /// The state in that text, and any number beside it. `entries.rs` finds them.
    pub node: usize,
    pub number: Option<f64>,
    /// What the entry is worth, or the state that is taken. The judge fills this in.
    pub value: Cost,
    /// The line of source that did it, where that is known.
    pub line: Option<usize>,
    /// Whether the entry joins or leaves at the front.
    pub is_in_front: bool,
}

/// How the next entry is chosen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Order {
    /// A trace does not say.
    #[default]
    Unknown,
    /// From the front or the back.
    ByEnd,
    /// By a priority: a heap, or a list that is sorted or picked from.
    Ranked,
}

/// What the waiting states are kept in, as a step-through calls it.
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
    /// It passed a limit.
    Cut,
    /// It went on using its table or its queue, and changed neither.
    Idle,
    Panicked(String),
    /// It returned this error.
    Failed(String),
    /// It went to this, which is not a state.
    Strayed(String),
}

#[derive(Clone, Default)]
pub struct Run {
    pub events: Vec<Event>,
    /// Each different text that the program wrote for an entry or a state, with its index.
    pub texts: HashMap<String, usize>,
    pub bytes: usize,
    pub order: Order,
    pub list: List,
    /// The source that the events' lines point into. Empty if it is not known.
    pub code: Vec<String>,
    pub outcome: Outcome,
}

impl Run {
    pub fn entry(&mut self, text: String) -> usize {
        self.bytes += text.len();
        let count = self.texts.len();
        *self.texts.entry(text).or_insert(count)
    }

    /// Adds an event. If the run has then passed a limit, it is `Cut`.
    pub fn push(&mut self, act: Act, entry: usize, line: Option<usize>, is_in_front: bool) {
        self.events.push(Event {
            act,
            entry,
            node: 0,
            number: None,
            value: Cost::Infinite,
            line,
            is_in_front,
        });
        if self.events.len() >= MOST_EVENTS || self.bytes > MOST_BYTES {
            self.outcome = Outcome::Cut;
        }
    }

    /// The indices of the events that do `act`.
    pub fn all(&self, act: Act) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.events.len()).filter(move |&at| self.events[at].act == act)
    }

    /// Whether the program showed any value that it stored.
    pub fn has_table(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event.act, Act::Set(Cost::Finite(_))))
    }

    /// A search may take a whole layer, and only then add the next. So the states that were taken
    /// in a row are all in hand, and each event joins the turn of the last that has a move to it.
    pub fn sort_into_turns(&mut self, aim: &Aim) {
        let (mut turn, mut turn_of, mut has_added) = (0, HashMap::new(), false);
        let mut events = Vec::new();
        for &event in &self.events {
            if event.act == Act::Take {
                if std::mem::take(&mut has_added) {
                    turn_of.clear();
                }
                turn += 1;
                turn_of.insert(event.node, turn);
                turn_of.extend(aim.hops[event.node].iter().map(|hop| (hop.to, turn)));
            }
            has_added |= event.act == Act::Add;
            events.push((*turn_of.get(&event.node).unwrap_or(&turn), event));
        }
        events.sort_by_key(|&(turn, _)| turn);
        self.events = events.into_iter().map(|(_, event)| event).collect();
    }

    /// Names the list by what it did, and not by its type. `may_be_ranked` settles a trace that
    /// fits a priority queue as well as a plain one.
    pub fn name_the_list(&mut self, may_be_ranked: bool) {
        let (mut is_queue, mut is_stack, mut waiting) = (true, true, VecDeque::new());
        for event in &self.events {
            if event.act == Act::Add {
                waiting.push_back(event.node);
            } else if event.act == Act::Take && !waiting.is_empty() {
                is_queue &= waiting.front() == Some(&event.node);
                is_stack &= waiting.back() == Some(&event.node);
                waiting.remove(if is_queue { 0 } else { waiting.len() - 1 });
            }
        }
        // In a plain queue or stack, it does not matter which end is called the front.
        for event in &mut self.events {
            event.is_in_front &= !is_queue && !is_stack;
        }
        self.list = match (self.order, is_queue, is_stack) {
            (Order::Ranked, ..) | (Order::Unknown, false, false) => List::PriorityQueue,
            (Order::Unknown, ..) if may_be_ranked => List::PriorityQueue,
            (_, true, true) => self.list,
            (_, false, true) => List::Stack,
            _ => List::Queue,
        };
    }
}
