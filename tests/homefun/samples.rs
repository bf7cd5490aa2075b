//! Graphs to try things on, and a slow search of them. The classroom's tests use this file too.

use homefun::{Countdown, Jugs, Move, Remoteness, Rules, Solution, StateGraph, explore};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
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

pub fn variant(rules: Rules, n: usize, takes: &[usize], dead_every: usize) -> Countdown {
    let mut variant = Countdown::new(rules, n);
    (variant.takes, variant.dead_every) = (takes.to_vec(), dead_every);
    variant
}

pub fn jugs() -> StateGraph<Vec<u32>> {
    StateGraph::of(&Jugs::halving([8, 5, 3]).unwrap()).unwrap()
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
