//! The log in which a watched queue and table record their use. It exists only during `record`.

use super::run::{Act, Event, List, Outcome, Run};
use super::source::{Origin, keep_the_loop};
use crate::shortest::cost::Cost;
use crate::support::text::shortened;
use homefun::{Error, Result, catch_panic};
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Debug;
use std::panic::{Location, resume_unwind};

/// A limit on uses of the table and queue. It stops an endless loop that logs no events.
const MOST_USES: usize = 5_000_000;

pub type Caller = &'static Location<'static>;

thread_local! {
    static LOG: RefCell<Option<Log>> = const { RefCell::new(None) };
}

#[derive(Default)]
pub struct Log {
    run: Run,
    node_of: HashMap<String, usize>,
    neighbours: Vec<Vec<usize>>,
    /// The neighbours of the state last taken whose values have not been read yet.
    unseen: Vec<usize>,
    /// Our last copy of the table. Comparing with it shows which entries a write changed.
    values: Vec<Cost>,
    /// A write to the table that is not logged yet: its index among the events, and its line.
    unread_change: Option<(usize, Option<usize>)>,
    table: Option<Origin>,
    queue: Option<Origin>,
    uses: usize,
    error: Option<Error>,
}

/// Runs `search`, and returns what its watched queue and table saw. `keys` are the states as
/// `{:?}` writes them. The search's `source` is read from its file, unless it is given.
pub fn record(
    keys: Vec<String>,
    neighbours: Vec<Vec<usize>>,
    source: Option<&str>,
    search: &mut dyn FnMut(),
) -> Result<Run> {
    let log = Log {
        values: vec![Cost::Infinite; keys.len()],
        node_of: keys.into_iter().zip(0..).collect(),
        neighbours,
        ..Log::default()
    };
    if log.node_of.len() < log.values.len() {
        return Err(Error::bad_input(
            "two states are written alike by {:?}, so a search of them cannot be watched; derive Debug",
        ));
    }
    let outer = LOG.replace(Some(log));
    let outcome = catch_panic(search);
    let Log {
        mut run,
        table,
        queue,
        error,
        ..
    } = LOG.replace(outer).unwrap_or_default();
    if let Some(error) = error {
        return Err(error);
    }
    if let (Err(message), Outcome::Finished) = (outcome, &run.outcome) {
        run.outcome = Outcome::Panicked(shortened(&message, 300));
    }
    let (Some(table), Some(queue)) = (table, queue) else {
        return Err(Error::bad_input(match run.outcome {
            Outcome::Panicked(message) => format!("the search panicked before it began: {message}"),
            _ => "there was nothing to watch: make the search's table with watched_table!(…) and its queue with watched_queue!(…)".into(),
        }));
    };
    let source = source.map_or_else(|| queue.read(), str::to_owned);
    let first_line = if table.file == queue.file {
        table.line.min(queue.line)
    } else {
        queue.line
    };
    run.name_the_list();
    keep_the_loop(&mut run, &source, first_line as usize);
    Ok(run)
}

/// Lets `write` add to the log, if there is one. If the run is then over, this unwinds out of the
/// search, which is the only way to stop someone else's loop.
pub fn with_log(write: impl FnOnce(&mut Log)) {
    let is_over = LOG.with_borrow_mut(|log| {
        let Some(log) = log else { return false };
        write(log);
        log.uses += 1;
        if log.uses > MOST_USES {
            log.run.outcome = Outcome::Cut;
        }
        log.error.is_some() || log.run.outcome == Outcome::Cut
    });
    if is_over && !std::thread::panicking() {
        resume_unwind(Box::new("the run is over"));
    }
}

impl Log {
    pub fn begin_table(&mut self, origin: Origin) {
        self.refuse_a_second("table", self.table.is_some());
        self.table = Some(origin);
        self.unread_change = Some((self.run.events.len(), None));
    }

    pub fn begin_queue(&mut self, origin: Origin, list: List) {
        self.refuse_a_second("queue", self.queue.is_some());
        (self.queue, self.run.list) = (Some(origin), list);
        // A `Vec` may be sorted or searched for its least value. A `VecDeque` is taken as it is.
        self.run.is_unsorted = list == List::Queue;
    }

    fn refuse_a_second(&mut self, kind: &str, is_second: bool) {
        if is_second {
            let fault = format!(
                "a second {kind} is watched; watch one search, with one table and one queue"
            );
            self.error.get_or_insert(Error::bad_input(fault));
        }
    }

    pub fn add(&mut self, state: &dyn Debug, caller: Caller) {
        if let Some(node) = self.node(state, "joins the queue, which must hold states alone,") {
            self.note(Act::Add, node, caller);
        }
    }

    pub fn add_in_front(&mut self, state: &dyn Debug, caller: Caller) {
        let place = self.run.events.len();
        self.add(state, caller);
        if let Some(event) = self.run.events.get_mut(place) {
            event.is_in_front = true;
        }
    }

    pub fn take(&mut self, state: &dyn Debug, caller: Caller) {
        if let Some(node) = self.node(state, "leaves the queue,") {
            self.unseen.clone_from(&self.neighbours[node]);
            self.unseen.retain(|&other| other != node);
            self.note(Act::Take, node, caller);
        }
    }

    /// Logs a table read, but only the first for each neighbour of the state last taken.
    pub fn look(&mut self, state: &dyn Debug, caller: Caller) {
        let node = self.node_of.get(&format!("{state:?}")).copied();
        if let Some(node) = node.filter(|node| self.unseen.contains(node)) {
            self.unseen.retain(|&other| other != node);
            self.note(Act::Look, node, caller);
        }
    }

    /// Notes that a write is coming: `table[x] = 1` stores only after `index_mut` has returned.
    pub fn expect_change(&mut self, caller: Caller) {
        self.unread_change = Some((self.run.events.len(), self.line_of(caller)));
    }

    /// After a write, logs a `Set` for each changed entry, at the write's place in the run.
    pub fn read_change<'a>(&mut self, entries: impl Iterator<Item = (Box<dyn Debug + 'a>, Cost)>) {
        let Some((place, line)) = self.unread_change.take() else {
            return;
        };
        let mut values = vec![Cost::Infinite; self.values.len()];
        for (state, value) in entries.filter(|(_, value)| *value != Cost::Infinite) {
            if let Some(node) = self.node(&state, "has a value in the table,") {
                values[node] = value;
            }
        }
        for node in (0..values.len()).rev() {
            if values[node] != self.values[node] {
                let act = Act::Set(values[node]);
                self.run.events.insert(place, Event::new(act, node, line));
            }
        }
        self.values = values;
        self.run.cut_if_too_long();
    }

    fn note(&mut self, act: Act, node: usize, caller: Caller) {
        let line = self.line_of(caller);
        self.run.push(Event::new(act, node, line));
    }

    /// The caller's line number, if it is in the file that is shown: the one that made the queue.
    fn line_of(&self, caller: Caller) -> Option<usize> {
        let origin = self.queue.or(self.table)?;
        (caller.file() == origin.file).then_some(caller.line() as usize)
    }

    fn node(&mut self, state: &dyn Debug, does: &str) -> Option<usize> {
        let key = format!("{state:?}");
        let node = self.node_of.get(&key).copied();
        if node.is_none() {
            let fault = format!(
                "{} {does} but is not a state of this graph",
                shortened(&key, 80)
            );
            self.error.get_or_insert(Error::unknown_state(fault));
        }
        node
    }
}
