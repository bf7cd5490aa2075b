//! Naming a mistake without guessing: make it on purpose, and see if the same table comes out.

use super::key::{Key, Version};
use super::mistake::Mistake;
use crate::puzzles::countdown::Rules;
use crate::query::cycle::node_on_a_cycle;
use crate::remoteness::Remoteness::{self, Finite, Infinite};
use crate::remoteness::search;
use crate::store::shape::Shape;
use petgraph::Direction::Incoming;
use petgraph::graph::{DiGraph, NodeIndex};

type Edges = Vec<(NodeIndex, NodeIndex)>;

/// The smallest sets of mistakes that give just these values, by node. `None` is a missing one.
pub fn explanations(key: &Key, asked: &Version, given: &[Option<Remoteness>]) -> Vec<Vec<Mistake>> {
    let mut found = Vec::new();
    for version in &key.versions {
        let mut made = Vec::new();
        if version.rules != asked.rules {
            made.extend(version.rules.map(Mistake::OtherRules));
        }
        for (mistake, table) in attempts(key, version) {
            if let Some(slips) = slips(&table, given) {
                found.push([&made, mistake.as_slice(), &slips].concat());
            }
        }
    }
    let fewest = found.iter().map(Vec::len).min();
    found.retain(|mistakes| Some(mistakes.len()) == fewest);
    found.sort_by_key(|mistakes| mistakes.first().map(Mistake::rank));
    found.dedup();
    found
}

/// The slips in printing, if any, that turn `table` into what was given.
fn slips(table: &[Remoteness], given: &[Option<Remoteness>]) -> Option<Vec<Mistake>> {
    use Mistake::{CountedNodes, LeftOutUnreachable};
    let choices = [
        vec![],
        vec![CountedNodes],
        vec![LeftOutUnreachable],
        vec![CountedNodes, LeftOutUnreachable],
    ];
    choices.into_iter().find(|slips| {
        let printed = |&value: &Remoteness| match value {
            Infinite if slips.contains(&LeftOutUnreachable) => None,
            _ if slips.contains(&CountedNodes) => Some(value.plus_one()),
            _ => Some(value),
        };
        table.iter().map(printed).eq(given.iter().copied())
    })
}

/// The table that each way of going wrong gives, and the right one.
fn attempts(key: &Key, version: &Version) -> Vec<(Option<Mistake>, Vec<Remoteness>)> {
    let shape = version.graph.shape();
    let edges = edges_of(shape);
    let from_goals = |edges: &Edges| search(&graph_of(shape, edges), &shape.goals);
    let turned = shape.turned_round().arrows;
    let mut wrong = vec![(Mistake::DidNotReverse, search(&turned, &shape.goals))];
    if let Some(start) = shape.start {
        wrong.push((Mistake::SearchedForward, search(&turned, &[start])));
    }
    let short_of_goals = without_moves_into(&edges, |node| shape.is_goal(node));
    wrong.push((Mistake::NoMovesIntoGoal, from_goals(&short_of_goals)));
    // What a stack gives depends on the order of the lists, and a memo on who is asked first.
    for edges in [edges.clone(), edges.iter().rev().copied().collect()] {
        wrong.push((
            Mistake::UsedStack,
            with_a_stack(&graph_of(shape, &edges), &shape.goals),
        ));
    }
    if node_on_a_cycle(shape).is_some() {
        for order in [key.order.clone(), key.order.iter().rev().copied().collect()] {
            wrong.push((Mistake::MemoisedRecursion, with_a_memo(shape, &order)));
        }
    }
    if version.rules.is_some() {
        for edges in dead_ends_blocked(key, version) {
            wrong.push((Mistake::BlockedMovesIntoDeadEnds, from_goals(&edges)));
        }
    }
    let mut attempts = vec![(None, version.right.to_vec())];
    attempts.extend(
        wrong
            .into_iter()
            .map(|(mistake, table)| (Some(mistake), table)),
    );
    attempts
}

fn edges_of(shape: &Shape) -> Edges {
    shape
        .arrows
        .edge_indices()
        .map(|edge| shape.ends(edge))
        .collect()
}

fn graph_of(shape: &Shape, edges: &Edges) -> DiGraph<(), ()> {
    let mut graph = DiGraph::clone(&shape.arrows);
    graph.clear_edges();
    graph.extend_with_edges(edges);
    graph
}

fn without_moves_into(edges: &Edges, is_barred: impl Fn(NodeIndex) -> bool) -> Edges {
    edges
        .iter()
        .copied()
        .filter(|&(_, to)| !is_barred(to))
        .collect()
}

/// The countdown with the moves into its dead ends barred: as well as those out, or instead.
fn dead_ends_blocked(key: &Key, version: &Version) -> [Edges; 2] {
    let shape_under = |rules| key.version(Some(rules)).graph.shape();
    let loop_free = shape_under(Rules::LoopFree);
    let is_dead_end =
        |node| loop_free.arrows.neighbors(node).next().is_none() && !loop_free.is_goal(node);
    let mut both = [loop_free, shape_under(Rules::NoDeadEnds)]
        .map(|shape| without_moves_into(&edges_of(shape), is_dead_end));
    if version.rules == Some(Rules::Loopy) {
        for edges in &mut both {
            edges.extend(edges.clone().into_iter().map(|(from, to)| (to, from)));
        }
    }
    both
}

fn with_a_stack(graph: &DiGraph<(), ()>, goals: &[NodeIndex]) -> Vec<Remoteness> {
    let mut table = vec![Infinite; graph.node_count()];
    for goal in goals {
        table[goal.index()] = Finite(0);
    }
    let mut stack = goals.to_vec();
    while let Some(node) = stack.pop() {
        for before in graph.neighbors_directed(node, Incoming) {
            if table[before.index()] == Infinite {
                table[before.index()] = table[node.index()].plus_one();
                stack.push(before);
            }
        }
    }
    table
}

/// One plus the least of the next states, with `inf` for one that is under way. The calls are kept
/// in a list, since a long chain would overflow the real stack.
fn with_a_memo(shape: &Shape, order: &[usize]) -> Vec<Remoteness> {
    let mut memo = vec![None; order.len()];
    for goal in &shape.goals {
        memo[goal.index()] = Some(Finite(0));
    }
    for &asked in order {
        let mut calls = vec![(NodeIndex::new(asked), false)];
        while let Some((node, is_returning)) = calls.pop() {
            if is_returning {
                let least = shape
                    .arrows
                    .neighbors(node)
                    .filter_map(|next| memo[next.index()])
                    .min();
                memo[node.index()] = Some(least.unwrap_or(Infinite).plus_one());
            } else if memo[node.index()].is_none() {
                memo[node.index()] = Some(Infinite);
                calls.push((node, true));
                // petgraph has the last move first, so the first ends up on top.
                calls.extend(shape.arrows.neighbors(node).map(|next| (next, false)));
            }
        }
    }
    memo.into_iter().flatten().collect()
}
