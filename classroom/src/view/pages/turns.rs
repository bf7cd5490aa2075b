//! Splitting a run's events into turns of the main loop, and tracking what is in the queue.

use crate::shortest::cost::Cost;
use crate::watch::run::{Act, Event, List};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// The events from one pop of the queue to the next. The first turn is the set-up, and has no pop.
#[derive(Default)]
pub struct Turn {
    pub taken: Option<usize>,
    /// The indices of the turn's `Take` event, and of any stale entries popped just before it.
    pub opening: Range<usize>,
    pub passed_over: usize,
    pub rest: Range<usize>,
}

/// Splits `events` into turns. A state that is popped again, unchanged and to no effect, is a
/// heap's stale entry: it counts as `passed_over`, and begins no turn.
pub fn turns(events: &[Event], node_count: usize) -> Vec<Turn> {
    let (mut turns, mut is_done) = (vec![Turn::default()], vec![false; node_count]);
    let (mut told, mut passed_over) = (0, 0);
    for (index, event) in events.iter().enumerate() {
        let mut later = events[index + 1..]
            .iter()
            .filter(|next| next.act != Act::Look);
        let mut has_effect = || later.next().is_some_and(|next| next.act != Act::Take);
        match event.act {
            Act::Take if is_done[event.node] && !has_effect() => {
                passed_over += 1;
                continue;
            }
            Act::Look if passed_over > 0 => continue,
            Act::Take => {
                is_done[event.node] = true;
                turns.push(Turn {
                    taken: Some(event.node),
                    opening: told..index + 1,
                    passed_over: std::mem::take(&mut passed_over),
                    rest: index + 1..index + 1,
                });
            }
            // A state may get its value just after it is taken.
            Act::Set(_) if turns[turns.len() - 1].taken != Some(event.node) => {
                is_done[event.node] = false
            }
            _ => {}
        }
        told = index + 1;
        let last = turns.len() - 1;
        turns[last].rest.end = told;
    }
    turns
}

/// A turn's `rest` in parts, one for each edge that it follows.
pub fn each_edge(events: &[Event], rest: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut end = rest.start;
    events[rest]
        .chunk_by(|one, next| one.node == next.node)
        .map(move |edge| {
            end += edge.len();
            end - edge.len()..end
        })
}

/// The combined effect of a range of events on one state.
#[derive(Clone, Copy)]
pub struct Visit {
    pub node: usize,
    pub had: Cost,
    /// Its new value, if that differs.
    pub gets: Option<Cost>,
    pub joins: bool,
}

impl Visit {
    pub fn has_effect(self) -> bool {
        self.gets.is_some() || self.joins
    }
}

/// A `Visit` for each state that `events` touch, in order. `table` is as it was before them.
pub fn visits(events: &[Event], table: &[Cost]) -> Vec<Visit> {
    let (mut visits, mut place_of) = (Vec::new(), BTreeMap::new());
    for &Event { act, node, .. } in events {
        let place = *place_of.entry(node).or_insert(visits.len());
        if place == visits.len() {
            visits.push(Visit {
                node,
                had: table[node],
                gets: None,
                joins: false,
            });
        }
        match act {
            Act::Set(value) => {
                visits[place].gets = Some(value).filter(|&value| value != table[node])
            }
            Act::Add => visits[place].joins = true,
            _ => {}
        }
    }
    visits
}

/// The states in the queue, stack or heap: oldest first. `push_front` puts one before them.
pub struct Waiting {
    nodes: VecDeque<usize>,
    list: List,
}

impl Waiting {
    pub fn new(list: List) -> Self {
        let nodes = VecDeque::new();
        Self { nodes, list }
    }

    pub fn follow(&mut self, events: &[Event]) {
        for event in events {
            let Event { act, node, .. } = *event;
            // An older entry of a priority queue is out of date, and is not shown.
            if act == Act::Take || act == Act::Add && self.list == List::PriorityQueue {
                let place = match self.list {
                    List::Stack => self.nodes.iter().rposition(|&other| other == node),
                    _ => self.nodes.iter().position(|&other| other == node),
                };
                place.and_then(|place| self.nodes.remove(place));
            }
            match act {
                Act::Add if event.is_in_front => self.nodes.push_front(node),
                Act::Add => self.nodes.push_back(node),
                _ => {}
            }
        }
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    /// The next `most` to be taken, in order.
    pub fn next(&self, most: usize, table: &[Cost]) -> Vec<usize> {
        if self.list == List::Stack {
            return self.nodes.iter().rev().take(most).copied().collect();
        }
        let mut next: Vec<usize> = self.nodes.iter().take(most).copied().collect();
        if self.list == List::PriorityQueue {
            // Sort by the values as printed, which are rounded, so that 0.1 + 0.2 ties with 0.3.
            let shown = |node: usize| table[node].to_string().parse().unwrap_or(f64::INFINITY);
            next.sort_by_cached_key(|&node| f64::to_bits(shown(node)));
        }
        next
    }
}
