//! Splitting a run's events into turns of the main loop, and tracking what is in the queue.

use super::recording::Step;
use crate::shortest::cost::Cost;
use crate::watch::run::{Act, Event, List};
use std::collections::{BTreeMap, HashMap, VecDeque};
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
    /// What the entry with which it joins is worth.
    pub worth: Cost,
}

impl Visit {
    pub fn has_effect(self) -> bool {
        self.gets.is_some() || self.joins
    }
}

/// A `Visit` for each state that `events` touch, in order. `table` is as it was before them.
pub fn visits(events: &[Event], table: &[Cost]) -> Vec<Visit> {
    let (mut visits, mut place_of) = (Vec::new(), BTreeMap::new());
    for &Event {
        act,
        node,
        value: worth,
        ..
    } in events
    {
        let place = *place_of.entry(node).or_insert(visits.len());
        if place == visits.len() {
            visits.push(Visit {
                node,
                had: table[node],
                gets: None,
                joins: false,
                worth: Cost::Infinite,
            });
        }
        match act {
            Act::Set(value) => {
                visits[place].gets = Some(value).filter(|&value| value != table[node])
            }
            Act::Add => (visits[place].joins, visits[place].worth) = (true, worth),
            _ => {}
        }
    }
    visits
}

/// The entries in the queue, stack or heap: oldest first. `push_front` puts one before them.
pub struct Waiting {
    entries: VecDeque<Event>,
    list: List,
    /// When each state is first taken, if a priority queue does not take them by their numbers.
    pub order: HashMap<usize, usize>,
}

impl Waiting {
    pub fn new(list: List) -> Self {
        Self {
            entries: VecDeque::new(),
            list,
            order: HashMap::new(),
        }
    }

    pub fn follow(&mut self, events: &[Event]) {
        let is_ranked = self.list == List::PriorityQueue;
        for &event in events {
            let mut places =
                (0..self.entries.len()).filter(|&at| self.entries[at].node == event.node);
            let place = if self.list == List::Stack {
                places.next_back()
            } else {
                places.next()
            };
            match (event.act, place) {
                (Act::Take, Some(place)) => drop(self.entries.remove(place)),
                // Of a state's entries in a priority queue, all but the lowest are out of date.
                (Act::Add, Some(place)) if is_ranked && event.value > self.entries[place].value => {
                }
                (Act::Add, Some(place)) if is_ranked => {
                    self.entries.remove(place);
                    self.entries.push_back(event);
                }
                (Act::Add, _) if event.is_in_front => self.entries.push_front(event),
                (Act::Add, _) => self.entries.push_back(event),
                _ => {}
            }
        }
    }

    /// Puts the next entries into `step`, in order. `table` has the values that were set so far,
    /// and where it has none an entry shows its worth if the run `is_by_cost`.
    pub fn show(&self, step: &mut Step, table: &[Cost], is_by_cost: bool) {
        let own = |entry: &Event| {
            let is_lazy = table[entry.node] == Cost::Infinite
                && (is_by_cost || self.list == List::PriorityQueue);
            entry
                .number
                .map(Cost::Finite)
                .or(is_lazy.then_some(entry.value))
        };
        let number = |entry: &Event| own(entry).unwrap_or(table[entry.node]).to_string();
        let most = table.len().max(40);
        let mut next: Vec<&Event> = match self.list {
            List::Stack => self.entries.iter().rev().take(most).collect(),
            _ => self.entries.iter().take(most).collect(),
        };
        if self.list == List::PriorityQueue {
            // Sort by the numbers as printed, which are rounded, so that 0.1 + 0.2 ties with 0.3.
            next.sort_by_cached_key(|entry| {
                let turn = self.order.get(&entry.node).unwrap_or(&usize::MAX);
                (
                    turn,
                    f64::to_bits(number(entry).parse().unwrap_or(f64::INFINITY)),
                )
            });
        }
        step.waiting_count = self.entries.len();
        step.waiting = next.iter().map(|entry| entry.node).collect();
        if next.iter().any(|entry| own(entry).is_some()) {
            step.numbers = next.into_iter().map(number).collect();
        }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }
}
