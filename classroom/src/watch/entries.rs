//! From what a program wrote to states. A watched queue's entries are known only as `{:?}` writes
//! them, so the state is the part of that text which makes the run follow the graph's moves.

use super::aim::Aim;
use super::judge::is_right;
use super::run::{Act, Event, Order, Outcome, Run};
use crate::support::brackets::{inside, items};
use crate::support::text::parts;
use homefun::text::joined;
use std::collections::HashMap;
use std::ops::Range;

/// The node for each way to write a state.
pub struct Names {
    exact: HashMap<String, usize>,
    /// `None` where two states are alike.
    loose: HashMap<String, Option<usize>>,
}

/// Without what differs between languages: `('a', 1)` and `["a",1]` come out the same.
fn loosely(text: &str) -> String {
    let round = text.replace('[', "(").replace(']', ")").replace(",)", ")");
    joined(parts(&round.replace(['"', '\''], "")), ",")
}

impl Names {
    pub fn new(names: &[String]) -> Self {
        let mut loose = HashMap::new();
        for (node, name) in names.iter().enumerate() {
            let found = loose.entry(loosely(name)).or_insert(Some(node));
            *found = found.filter(|&first| first == node);
        }
        let exact = names.iter().cloned().zip(0..).collect();
        Self { exact, loose }
    }

    fn node(&self, text: &str) -> Option<usize> {
        let exact = self.exact.get(text).copied();
        exact.or_else(|| *self.loose.get(&loosely(text))?)
    }
}

/// The way down to a part of an entry: at each level one field, or several that make a tuple.
type Place = Vec<Range<usize>>;

/// The values in a tuple or a struct. A list is a path, of which only the end counts.
fn fields(text: &str) -> Vec<&str> {
    let brackets = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_ ".contains(c));
    let mut fields = items(inside(brackets).unwrap_or_default(), &[","]);
    if brackets.starts_with('[') {
        return Vec::from_iter(fields.pop());
    } else if brackets.starts_with('{') {
        fields = Vec::from_iter(
            fields
                .iter()
                .filter_map(|field| Some(field.split_once(": ")?.1)),
        );
    }
    fields
}

fn part_at(text: &str, place: &[Range<usize>]) -> Option<String> {
    let Some((range, rest)) = place.split_first() else {
        return Some(text.to_owned());
    };
    match fields(text).get(range.clone())? {
        [field] => part_at(field, rest),
        several => Some(format!("({})", several.join(", "))),
    }
}

/// Every place in `text`, down to four levels.
fn places(text: &str, above: Place) -> Vec<Place> {
    let (fields, mut all) = (fields(text), vec![above.clone()]);
    let below = |range| [above.clone(), vec![range]].concat();
    for (at, field) in fields
        .iter()
        .enumerate()
        .take(if above.len() < 4 { 8 } else { 0 })
    {
        all.extend(places(field, below(at..at + 1)));
        all.extend((at + 2..=fields.len().min(8)).map(|end| below(at..end)));
    }
    all
}

/// The first entries of a watched queue, from which the layout of them all is learnt.
struct Sample<'a> {
    first: &'a str,
    /// Each entry that was added in a turn: the turn's number, the entry in hand, and its own.
    added: Vec<(usize, &'a str, &'a str)>,
    names: &'a Names,
}

impl<'a> Sample<'a> {
    fn new(run: &Run, texts: &[&'a str], names: &'a Names) -> Self {
        let (mut first, mut turn, mut added) = (None, None, Vec::new());
        for (at, event) in run.events.iter().enumerate() {
            let text = texts[event.entry];
            match event.act {
                Act::Take => turn = Some((at, text)),
                Act::Add if added.len() < 500 => {
                    added.extend(turn.map(|(at, in_hand)| (at, in_hand, text)))
                }
                _ => continue,
            }
            first.get_or_insert(text);
        }
        let first = first.unwrap_or_default();
        Self {
            first,
            added,
            names,
        }
    }

    fn node(&self, text: &str, place: &Place) -> Option<usize> {
        self.names.node(&part_at(text, place)?)
    }

    /// How far the run is from following the graph, if its states are at `place`. A depth or a cost
    /// may pass for a state, but it soon makes a move that is not there, or one move twice in a turn.
    fn misfit(&self, place: &Place, aim: &Aim) -> usize {
        let mut made = HashMap::new();
        let mut misfit = |&(turn, in_hand, entry): &(usize, &str, &str)| {
            let (from, to) = (self.node(in_hand, place)?, self.node(entry, place)?);
            let times = made.entry((turn, to)).or_insert(0);
            *times += 1;
            let is_a_move =
                from != to && aim.hops[from].iter().filter(|hop| hop.to == to).count() >= *times;
            // To go the wrong way along a move is a likelier slip than to jump.
            is_a_move.then_some(0).or(aim.hop(to, from).map(|_| 1))
        };
        let is_source = self
            .node(self.first, place)
            .is_some_and(|first| aim.sources.contains(&first));
        let misfits = self.added.iter().map(|added| misfit(added).unwrap_or(2));
        misfits.sum::<usize>() + usize::from(!is_source)
    }

    /// The places that fit the state best, the likeliest first.
    fn state_places(&self, order: Order, aim: &Aim) -> Vec<Place> {
        let mut all = places(self.first, Vec::new());
        all.retain(|place| self.node(self.first, place).is_some());
        let least = all.iter().map(|place| self.misfit(place, aim)).min();
        all.retain(|place| Some(self.misfit(place, aim)) == least);
        if order == Order::Ranked {
            all.reverse(); // A heap's entry begins with its priority.
        }
        all
    }

    /// The place of a heap's priority, or of a queue's claim.
    fn number_place(&self, order: Order, state: &Place) -> Option<Place> {
        let mut numbers = places(self.first, Vec::new());
        numbers.retain(|place| {
            let is_apart = place
                .iter()
                .zip(state)
                .any(|(one, other)| one.end <= other.start || other.end <= one.start);
            let is_parent = self
                .added
                .iter()
                .all(|&(_, in_hand, entry)| self.node(entry, place) == self.node(in_hand, state));
            let is_path = |depth| {
                part_at(self.first, &place[..depth]).is_some_and(|part| part.starts_with('['))
            };
            number_at(self.first, place).is_some()
                && is_apart
                && !is_parent
                && !(0..place.len()).any(is_path)
        });
        // A depth is alone, and begins at 0 or, by a slip, at 1.
        let is_depth =
            numbers.len() == 1 && matches!(number_at(self.first, &numbers[0]), Some(0.0 | 1.0));
        numbers
            .into_iter()
            .next()
            .filter(|_| order == Order::Ranked || is_depth)
    }
}

fn number_at(text: &str, place: &Place) -> Option<f64> {
    part_at(text, place)?.parse().ok().map(f64::abs) // A heap may negate its costs.
}

/// `(10, -2)` as `0,0`, so that a square off the board is told from a line of prose.
fn outline(text: &str) -> Vec<char> {
    let kind = |c: char| {
        if c.is_numeric() {
            '0'
        } else if c.is_alphabetic() {
            'a'
        } else {
            c
        }
    };
    let mut outline = Vec::from_iter(loosely(text).replace('-', "").chars().map(kind));
    outline.dedup();
    outline
}

/// Gives each event its node and its number. A move to what is not a state ends the run there.
/// Anything else that is not a state is returned, with its event.
pub fn read_entries(run: &mut Run, names: &Names, aim: &Aim) -> Result<(), (Event, String)> {
    let written = std::mem::take(&mut run.texts);
    let mut texts = vec![""; written.len()];
    for (text, &entry) in &written {
        texts[entry] = text;
    }
    let sample = Sample::new(run, &texts, names);
    let mut states = match run.order {
        Order::Unknown => Vec::new(),
        order => sample.state_places(order, aim),
    };
    let read = |state| read_at(run.clone(), &texts, &sample, state, aim);
    // Small numbers may fit in several places. The program gets the benefit of that doubt.
    let is_doubtful = states.len() > 1;
    let right = states
        .iter()
        .position(|state| is_doubtful && read(state.clone()).is_ok_and(|run| is_right(&run, aim)));
    *run = read(states.drain(..).nth(right.unwrap_or(0)).unwrap_or_default())?;
    Ok(())
}

fn read_at(
    mut run: Run,
    texts: &[&str],
    sample: &Sample,
    state: Place,
    aim: &Aim,
) -> Result<Run, (Event, String)> {
    let number = sample.number_place(run.order, &state);
    let mut in_hand: Option<(usize, String)> = None;
    for mut event in std::mem::take(&mut run.events) {
        let mut text = texts[event.entry].to_owned();
        if matches!(event.act, Act::Add | Act::Take) {
            event.number = number.as_ref().and_then(|place| number_at(&text, place));
            text = part_at(&text, &state).unwrap_or(text);
        }
        let is_next = |to| {
            in_hand
                .as_ref()
                .is_some_and(|&(from, _)| from != to && aim.hop(from, to).is_some())
        };
        event.node = match (sample.names.node(&text), event.act) {
            (node, Act::Look) if !node.is_some_and(is_next) => continue,
            (Some(node), _) => node,
            // A table may have room for a grid's walls.
            (None, Act::Set(value)) if value.as_float() > aim.longest => continue,
            (None, act)
                if act != Act::Take
                    && in_hand.is_some_and(|(_, parent)| outline(&parent) == outline(&text)) =>
            {
                run.outcome = Outcome::Strayed(text);
                break;
            }
            (None, _) => return Err((event, text)),
        };
        if event.act == Act::Take {
            in_hand = Some((event.node, text));
        }
        run.events.push(event);
    }
    run.sort_into_turns(aim);
    Ok(run)
}
