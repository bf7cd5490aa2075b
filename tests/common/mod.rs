//! Independent answers, and random graphs to try them on.
#![allow(dead_code, reason = "each test program uses its own part")]

pub mod drawn;
pub mod published;

use homefun::{Countdown, Move, Remoteness, Rules, Solution, StateGraph, explore};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use serde_json::Value;
use std::collections::BTreeSet;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn countdown(rules: Rules, n: usize) -> Solution<usize> {
    StateGraph::of(&Countdown::new(rules, n)).unwrap().solve()
}

pub fn jugs() -> StateGraph<Vec<u32>> {
    StateGraph::of(&homefun::Jugs::halving([8, 5, 3]).unwrap()).unwrap()
}

/// The recording that a page hands to its player.
pub fn recording(steps: &homefun::Steps) -> Value {
    let page = steps.page();
    let json = page
        .split("application/json\">")
        .nth(1)
        .unwrap()
        .split("</script>")
        .next()
        .unwrap();
    serde_json::from_str::<Value>(json).unwrap()[0].take()
}

/// The countdown's remoteness, without a search.
pub fn closed_form(rules: Rules, n: usize, x: usize) -> Remoteness {
    let moves = match (x / 3, x % 3) {
        _ if rules == Rules::NoDeadEnds || x < 2 => x.div_ceil(2),
        (k, 0) if rules == Rules::Loopy && x < n => 2 * k + 1,
        (_, 0) => return Remoteness::Infinite,
        (k, rest) => 2 * k + rest - 1,
    };
    Remoteness::Finite(moves as u32)
}

pub fn closed_form_table(rules: Rules, n: usize) -> String {
    (0..=n)
        .rev()
        .map(|x| format!("{x}: {}\n", closed_form(rules, n, x)))
        .collect()
}

/// A graph as plain lists, with parallel edges, self-loops, and several goals or none.
#[derive(Clone, Debug)]
pub struct Sample {
    pub nodes: usize,
    pub edges: Vec<(usize, usize, f64)>,
    pub goals: Vec<usize>,
}

pub fn samples(most_nodes: usize) -> impl Strategy<Value = Sample> {
    (1..=most_nodes).prop_flat_map(|nodes| {
        let cost = prop_oneof![Just(0.0), (0..30).prop_map(|n| n as f64 / 10.0), 0.0..100.0];
        (
            vec((0..nodes, 0..nodes, cost), 0..3 * nodes),
            vec(0..nodes, 0..4),
        )
            .prop_map(move |(edges, goals)| Sample {
                nodes,
                edges,
                goals,
            })
    })
}

impl Sample {
    pub fn of(nodes: usize, edges: &[(usize, usize)], goals: &[usize]) -> Self {
        let edges = edges.iter().map(|&(from, to)| (from, to, 1.0)).collect();
        Self {
            nodes,
            edges,
            goals: goals.to_vec(),
        }
    }

    pub fn moves(&self, node: usize) -> Vec<Move<usize>> {
        let from_here = self.edges.iter().filter(|edge| edge.0 == node);
        from_here
            .map(|&(_, to, cost)| Move::to(to).costing(cost))
            .collect()
    }

    pub fn graph(&self) -> StateGraph<usize> {
        explore(
            0..self.nodes,
            |&node| self.moves(node),
            |node| self.goals.contains(node),
        )
        .unwrap()
    }

    /// The slow and obvious way: every state that can be reached in 0 moves, in 1, in 2...
    pub fn forward_search(&self, start: usize) -> Remoteness {
        let mut here = BTreeSet::from([start]);
        for moves in 0..self.nodes {
            if self.goals.iter().any(|goal| here.contains(goal)) {
                return Remoteness::Finite(moves as u32);
            }
            here = self.step(&here);
        }
        Remoteness::Infinite
    }

    pub fn step(&self, here: &BTreeSet<usize>) -> BTreeSet<usize> {
        self.edges
            .iter()
            .filter(|edge| here.contains(&edge.0))
            .map(|edge| edge.1)
            .collect()
    }
}
