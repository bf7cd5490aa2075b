//! The log in which a watched queue and table record their use. It exists only during `record`.

use super::run::{Act, List, MOST_BYTES, Order, Outcome, Run};
use super::source::{Origin, keep_the_loop};
use crate::shortest::cost::Cost::{self, Infinite};
use crate::support::text::shortened;
use homefun::{Error, Result, catch_panic};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Debug;
use std::panic::{Location, resume_unwind};

/// A loop is stopped if it uses its table and queue this many times, and changes neither.
const MOST_IDLE_USES: usize = 5_000_000;
/// Reads are only for the step-through, which shows no more events than this.
pub const MOST_SHOWN_EVENTS: usize = 50_000;

pub type Caller = &'static Location<'static>;

thread_local! {
    static LOG: RefCell<Option<Log>> = const { RefCell::new(None) };
}

#[derive(Default)]
pub struct Log {
    pub run: Run,
    /// The entries whose values were read in this turn.
    seen: HashSet<usize>,
    /// Our copy of the table, which shows what a write changed.
    values: HashMap<usize, Cost>,
    /// A write to the table that is not logged yet: its index among the events, and its line.
    unread_change: Option<(usize, Option<usize>)>,
    table: Option<Origin>,
    queue: Option<Origin>,
    idle_uses: usize,
    error: Option<&'static str>,
}

/// Runs `search`, which returns its error if it has one, and gives what its watched queue and
/// table saw. The search's `source` is read from its file, unless it is given.
pub fn record(source: Option<&str>, search: &mut dyn FnMut() -> Option<String>) -> Result<Run> {
    let outer = LOG.replace(Some(Log::default()));
    let returned = catch_panic(search);
    let mut log = LOG.replace(outer).unwrap_or_default();
    if log.run.outcome == Outcome::Finished {
        log.run.outcome = match returned {
            Ok(None) => Outcome::Finished,
            Ok(Some(error)) => Outcome::Failed(shortened(&error, 300)),
            Err(message) => Outcome::Panicked(shortened(&message, 300)),
        };
    }
    let (None, Some(queue)) = (log.error, log.queue) else {
        return Err(Error::bad_input(match (log.error, log.run.outcome) {
            (Some(error), _) => error.into(),
            (_, Outcome::Panicked(why) | Outcome::Failed(why)) => format!("the search failed before it began: {why}"),
            _ => "there was nothing to watch: inside `watch`, make the search's queue with watched_queue!(…)".into(),
        }));
    };
    let source = source.map_or_else(|| queue.read(), str::to_owned);
    let table = log.table.filter(|table| table.file == queue.file);
    let first_line = queue.line.min(table.unwrap_or(queue).line);
    keep_the_loop(&mut log.run, &source, first_line as usize);
    Ok(log.run)
}

/// Lets `write` add to the log, if there is one. If the run is then over, this unwinds out of the
/// search, which is the only way to stop someone else's loop.
pub fn with_log(write: impl FnOnce(&mut Log)) {
    let is_over = LOG.with_borrow_mut(|log| {
        let Some(log) = log else { return false };
        write(log);
        log.idle_uses += 1;
        if log.idle_uses > MOST_IDLE_USES {
            log.run.outcome = Outcome::Idle;
        } else if log.run.bytes > MOST_BYTES {
            log.run.outcome = Outcome::Cut;
        }
        log.error.is_some() || log.run.outcome != Outcome::Finished
    });
    if is_over && !std::thread::panicking() {
        resume_unwind(Box::new("the run is over"));
    }
}

impl Log {
    pub fn begin_table(&mut self, origin: Origin) {
        if self.table.replace(origin).is_some() {
            self.error = Some("a second table is watched; watch one search, with one table");
        }
        self.unread_change = Some((self.run.events.len(), None));
    }

    pub fn begin_queue(&mut self, origin: Origin, list: List, order: Order) {
        if self.queue.replace(origin).is_some() {
            self.error = Some("a second queue is watched; watch one search, with one queue");
        }
        (self.run.list, self.run.order) = (list, order);
    }

    /// Logs that `entry` joins or leaves the queue.
    pub fn note(&mut self, act: Act, entry: &dyn Debug, is_in_front: bool, caller: Caller) {
        if self.queue.is_none() {
            self.error = Some(
                "this queue was made outside `watch`, so its beginning was not seen; make it inside",
            );
        }
        if act == Act::Take {
            self.seen.clear();
        }
        let (entry, line) = (self.run.entry(format!("{entry:?}")), self.line_of(caller));
        self.run.push(act, entry, line, is_in_front);
        self.idle_uses = 0;
    }

    /// Logs a table read, but only the first of each state in a turn.
    pub fn look(&mut self, state: &dyn Debug, caller: Caller) {
        if self.run.events.len() < MOST_SHOWN_EVENTS && self.idle_uses < MOST_SHOWN_EVENTS {
            let entry = self.run.entry(format!("{state:?}"));
            if self.seen.insert(entry) {
                self.run.push(Act::Look, entry, self.line_of(caller), false);
            }
        }
    }

    /// Notes that a write is coming: `table[x] = 1` stores only after `index_mut` has returned.
    pub fn expect_change(&mut self, caller: Caller) {
        if self.table.is_none() {
            self.error = Some(
                "this table was made outside `watch`, so its beginning was not seen; make it inside",
            );
        }
        self.unread_change = Some((self.run.events.len(), self.line_of(caller)));
    }

    /// After a write, logs a `Set` for each changed entry, at the write's place in the run. `read`
    /// gives the entries that may have changed, and whether those are the whole table.
    pub fn read_change(&mut self, read: impl FnOnce() -> (Vec<(String, Cost)>, bool)) {
        let Some((place, line)) = self.unread_change.take() else {
            return;
        };
        let ((mut entries, is_whole), later) = (read(), self.run.events.split_off(place));
        entries.sort_by(|one, other| one.0.cmp(&other.0)); // A map's order varies.
        let mut changes = Vec::from_iter(
            entries
                .into_iter()
                .map(|(text, value)| (self.run.entry(text), value)),
        );
        if is_whole {
            let kept: HashSet<usize> = changes.iter().map(|&(entry, _)| entry).collect();
            let removed = self.values.keys().filter(|entry| !kept.contains(entry));
            changes.extend(
                BTreeSet::from_iter(removed)
                    .into_iter()
                    .map(|&entry| (entry, Infinite)),
            );
        }
        for (entry, value) in changes {
            if self.values.insert(entry, value).unwrap_or(Infinite) != value {
                self.run.push(Act::Set(value), entry, line, false);
                self.idle_uses = 0;
            }
        }
        self.run.events.extend(later);
    }

    /// The caller's line number, if it is in the file that is shown: the one that made the queue.
    fn line_of(&self, caller: Caller) -> Option<usize> {
        let origin = self.queue.or(self.table)?;
        (caller.file() == origin.file).then_some(caller.line() as usize)
    }
}
