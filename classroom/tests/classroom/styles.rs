//! One search in many styles, right and buggy. Each knows its own answer, which a slow second
//! method marks. The verdict must agree, from a trace and from a watched queue alike.

use crate::common::{Sample, samples, seeded};
use homefun_classroom::*;
use proptest::prelude::*;
use proptest::sample::select;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};
use std::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Takes {
    First,
    Last,
    Cheapest,
    ByName,
    /// A*, whose guess may be too high.
    Guessing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Marks {
    WhenAdded,
    WhenTaken,
    /// A state joins again whenever its value falls.
    EachTimeLowered,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stops {
    Never,
    OnTaking,
    OnSeeing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    SkipsALastNeighbour,
    AddsTwo,
    CountsFromOne,
}

#[derive(Clone, Copy, Debug)]
struct Style {
    takes: Takes,
    marks: Marks,
    stops: Stops,
    bug: Bug,
    is_by_cost: bool,
    has_table: bool,
    infinity: &'static str,
}

prop_compose! {
    fn styles()(
        takes in select(&[Takes::First, Takes::Last, Takes::Cheapest, Takes::ByName, Takes::Guessing][..]),
        marks in select(&[Marks::WhenAdded, Marks::WhenTaken, Marks::EachTimeLowered][..]),
        stops in select(&[Stops::Never, Stops::OnTaking, Stops::OnSeeing][..]),
        bug in select(&[Bug::None, Bug::None, Bug::None, Bug::SkipsALastNeighbour, Bug::AddsTwo, Bug::CountsFromOne][..]),
        is_by_cost: bool,
        has_table: bool,
        infinity in select(&["", "inf", "-1", "99999", "1000000000"][..]),
    ) -> Style {
        // To lower a value takes a table.
        Style { takes, marks, stops, bug, is_by_cost, has_table: has_table || marks == Marks::EachTimeLowered, infinity }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    priority: u32,
    number: usize,
    value: u32,
    path: Vec<usize>,
}

impl Entry {
    fn state(&self) -> usize {
        self.path[self.path.len() - 1]
    }
}

enum Did {
    Add(Entry),
    Take(usize),
    Set(usize, u32),
}

struct Program {
    did: Vec<Did>,
    table: HashMap<usize, u32>,
    /// What it returns if it stops at a goal.
    found: Option<u32>,
}

fn price(style: Style, cost: f64) -> u32 {
    if style.is_by_cost { cost as u32 } else { 1 }
}

/// Searches forwards from node 0.
fn search(sample: &Sample, style: Style) -> Program {
    let mut program = Program {
        did: Vec::new(),
        table: HashMap::new(),
        found: None,
    };
    let (mut waiting, mut done, mut added) = (Vec::new(), HashSet::new(), 0);
    let mut add = |program: &mut Program, waiting: &mut Vec<Entry>, path: Vec<usize>, value| {
        let state = path[path.len() - 1];
        let priority = match style.takes {
            Takes::ByName => state as u32,
            Takes::Guessing if !sample.goals.contains(&state) => value + state as u32 % 3,
            _ => value,
        };
        if style.marks != Marks::WhenTaken {
            program.table.insert(state, value);
            program.did.push(Did::Set(state, value));
        }
        added += 1;
        let entry = Entry {
            priority,
            number: added,
            value,
            path,
        };
        program.did.push(Did::Add(entry.clone()));
        waiting.push(entry);
    };
    add(
        &mut program,
        &mut waiting,
        vec![0],
        u32::from(style.bug == Bug::CountsFromOne),
    );
    while !waiting.is_empty() {
        let entry = waiting.remove(match style.takes {
            Takes::First => 0,
            Takes::Last => waiting.len() - 1,
            _ => (0..waiting.len()).min_by_key(|&at| &waiting[at]).unwrap(),
        });
        let here = entry.state();
        program.did.push(Did::Take(here));
        if style.marks == Marks::WhenTaken {
            if !done.insert(here) {
                continue;
            }
            program.table.insert(here, entry.value);
            program.did.push(Did::Set(here, entry.value));
        }
        let value = program.table[&here];
        if style.stops != Stops::Never && sample.goals.contains(&here) {
            program.found = Some(value);
            break;
        }
        let mut moves = sample.moves(here);
        if style.bug == Bug::SkipsALastNeighbour && moves.len() > 1 {
            moves.pop();
        }
        let far = |step: &Move<usize>| {
            value + price(style, step.cost.unwrap()) + u32::from(style.bug == Bug::AddsTwo)
        };
        let goals = moves
            .iter()
            .filter(|step| sample.goals.contains(&step.target));
        if let (Stops::OnSeeing, Some(least)) = (style.stops, goals.map(far).min()) {
            program.found = Some(least);
            break;
        }
        for step in &moves {
            let is_new = match (style.marks, program.table.get(&step.target)) {
                (Marks::EachTimeLowered, Some(&had)) => far(step) < had,
                (_, had) => had.is_none(),
            };
            if is_new {
                add(
                    &mut program,
                    &mut waiting,
                    [&entry.path[..], &[step.target]].concat(),
                    far(step),
                );
            }
        }
    }
    program
}

/// Bellman-Ford.
fn least(sample: &Sample, style: Style) -> HashMap<usize, u32> {
    let mut least = HashMap::from([(0, 0)]);
    for _ in 0..sample.nodes {
        for &(from, to, cost) in &sample.edges {
            if let Some(far) = least.get(&from).map(|near| near + price(style, cost)) {
                least.insert(to, far.min(*least.get(&to).unwrap_or(&far)));
            }
        }
    }
    least
}

fn trace(sample: &Sample, style: Style, program: &Program) -> String {
    let mut lines = Vec::new();
    if style.has_table && !style.infinity.is_empty() {
        lines.extend((0..sample.nodes).map(|node| format!("set {node} {}", style.infinity)));
    }
    for did in &program.did {
        match did {
            Did::Add(entry) => lines.push(format!("add {}", entry.state())),
            Did::Take(state) => lines.push(format!("take {state}")),
            Did::Set(state, value) if style.has_table => lines.push(format!("set {state} {value}")),
            Did::Set(..) => {}
        }
    }
    lines.join("\n")
}

/// Does it all again on a watched queue, whose entries `written` makes.
fn repeat<E: Debug + Ord>(
    style: Style,
    program: &Program,
    name: impl Fn(usize) -> usize,
    written: impl Fn(&Entry) -> E,
) {
    let mut table = style.has_table.then(|| watched_table!(HashMap::new()));
    let has_ends = matches!(style.takes, Takes::First | Takes::Last);
    let mut deque = has_ends.then(|| watched_queue!(VecDeque::new()));
    let mut heap = (!has_ends).then(|| watched_queue!(BinaryHeap::new()));
    for did in &program.did {
        match (did, &mut deque, &mut heap) {
            (Did::Add(entry), Some(deque), _) => deque.push_back(written(entry)),
            (Did::Add(entry), _, Some(heap)) => {
                heap.push(Reverse((entry.priority, entry.number, written(entry))))
            }
            (Did::Take(_), Some(deque), _) if style.takes == Takes::First => {
                drop(deque.pop_front())
            }
            (Did::Take(_), Some(deque), _) => drop(deque.pop_back()),
            (Did::Take(_), _, Some(heap)) => drop(heap.pop()),
            (&Did::Set(state, value), ..) => {
                table
                    .as_mut()
                    .and_then(|table| table.insert(name(state), value));
            }
            _ => unreachable!(),
        }
    }
}

/// A search that works a layer at a time, and may lose one state. It gives its trace and its depths.
fn by_layers(
    sample: &Sample,
    adds_at_once: bool,
    has_table: bool,
    lost: usize,
) -> (String, HashMap<usize, u32>) {
    let (mut trace, mut depths) = (String::from("add 0\n"), HashMap::from([(0, 0)]));
    let mut layer = vec![0];
    while !layer.is_empty() && !layer.iter().any(|state| sample.goals.contains(state)) {
        let (mut next, mut adds) = (Vec::new(), String::new());
        for here in layer {
            let depth = depths[&here];
            trace += &format!("take {here}\n");
            for step in sample.moves(here) {
                if step.target != lost && !depths.contains_key(&step.target) {
                    depths.insert(step.target, depth + 1);
                    next.push(step.target);
                    adds += &format!("add {}\n", step.target);
                    if has_table {
                        adds += &format!("set {} {}\n", step.target, depth + 1);
                    }
                }
            }
            if adds_at_once {
                trace += &std::mem::take(&mut adds);
            }
        }
        trace += &adds;
        layer = next;
    }
    (trace, depths)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_search_may_work_a_layer_at_a_time(mut sample in samples(9), style in styles(), adds_at_once: bool, lost in 1..20_usize) {
        sample.goals.retain(|&goal| style.stops != Stops::Never && goal != 0 && goal != lost);
        let (trace, depths) = by_layers(&sample, adds_at_once, style.has_table, lost);
        let least = least(&sample, Style { is_by_cost: false, ..style });
        let nearest = |depths: &HashMap<usize, u32>| sample.goals.iter().filter_map(|goal| depths.get(goal)).min().copied();
        let is_right = nearest(&depths).map_or(depths == least, |found| Some(found) == nearest(&least));
        let verdict = sample.graph().forward()?.replay(&trace)?.verdict();
        prop_assert_eq!(verdict.starts_with("Right"), is_right, "{}\n{}", verdict, trace);
    }

    #[test]
    fn the_verdict_is_that_of_the_answer(mut sample in samples(7), style in styles(), layout in 0..6, are_names_small: bool) {
        for edge in &mut sample.edges {
            edge.2 = edge.2.round() % 8.0;
        }
        sample.goals.retain(|_| style.stops != Stops::Never);
        let (program, least) = (search(&sample, style), least(&sample, style));
        let nearest = sample.goals.iter().filter_map(|goal| least.get(goal)).min().copied();
        let is_right = match program.found {
            Some(_) => program.found == nearest,
            None => program.table == least,
        };

        let by = if style.is_by_cost { By::Cost } else { By::Moves };
        let forward = sample.graph().forward()?.by(by);
        let traced = forward.replay(trace(&sample, style, &program))?;
        // Where the states are small numbers, a value or a priority can pass for one.
        let name = |node: usize| node + if are_names_small { 0 } else { 1000 };
        let path = |entry: &Entry| Vec::from_iter(entry.path.iter().copied().map(name));
        let moves = |&x: &usize| sample.moves(x % 1000).into_iter().map(|step| Move { target: name(step.target), ..step });
        let renamed = explore((0..sample.nodes).map(name), moves, |x| sample.goals.contains(&(x % 1000)))?;
        let state = |entry: &Entry| name(entry.state());
        let watched = renamed.forward()?.by(by).watch(|| match layout {
            0 => repeat(style, &program, name, state),
            1 => repeat(style, &program, name, |entry| (state(entry), entry.value)),
            2 => repeat(style, &program, name, |entry| (entry.value, state(entry))),
            3 => repeat(style, &program, name, path),
            4 => repeat(style, &program, name, |entry| (state(entry), path(entry))),
            _ => repeat(style, &program, name, |entry| (state(entry), path(entry)[entry.path.len().saturating_sub(2)])),
        })?;

        // A search that holds a goal's neighbour does not show what it returns, or whether it saw the goal.
        let last_taken = program.did.iter().rev().find_map(|did| match did { Did::Take(state) => Some(*state), _ => None });
        let is_beside_a_goal = sample.edges.iter().any(|edge| Some(edge.0) == last_taken && sample.goals.contains(&edge.1));
        let is_hidden = is_beside_a_goal && style.bug != Bug::None;
        let sums_are_right = matches!(style.bug, Bug::None | Bug::SkipsALastNeighbour);
        let has_ends = matches!(style.takes, Takes::First | Takes::Last);
        let has_claims = has_ends && matches!(layout, 1 | 2) && program.did.iter().filter(|did| matches!(did, Did::Add(_))).count() > 1;
        // A queue does not say which of two moves to one state was paid for.
        let ends = HashSet::<_>::from_iter(sample.edges.iter().map(|edge| (edge.0, edge.1)));
        let shows_sums = sums_are_right && (!style.is_by_cost || ends.len() == sample.edges.len());
        let shows_values = [
            style.has_table || (shows_sums && (style.marks == Marks::WhenAdded || style.takes == Takes::Cheapest)),
            !are_names_small && (style.has_table || (shows_sums && (has_ends || layout > 0)) || has_claims),
        ];
        for (steps, shows_values) in [traced, watched].iter().zip(shows_values) {
            let verdict = steps.verdict();
            if is_right && (shows_values || sums_are_right) {
                prop_assert!(verdict.starts_with("Right"), "{verdict}\n{steps:?}");
            } else if shows_values && !is_hidden {
                prop_assert!(verdict.starts_with("Wrong"), "{verdict}\n{steps:?}");
                // Every wrong answer is given a cause, as a second sentence.
                prop_assert!(verdict.contains(". "), "{verdict}\n{steps:?}");
            }
        }
    }
}
