//! A graph that was built with petgraph, against petgraph's own search of it.

use crate::samples::{samples, seeded};
use homefun::petgraph::algo::dijkstra;
use homefun::petgraph::graph::{DiGraph, NodeIndex};
use homefun::petgraph::visit::Reversed;
use homefun::petgraph::{Directed, EdgeType, Graph, Undirected};
use homefun::*;
use proptest::prelude::*;

fn assert_agrees<D: EdgeType>(nodes: usize, edges: &[(usize, usize, f64)]) -> Result<()> {
    let mut theirs = Graph::<usize, f64, D>::default();
    for node in 0..nodes {
        theirs.add_node(10 * node);
    }
    for &(from, to, cost) in edges {
        theirs.add_edge(NodeIndex::new(from), NodeIndex::new(to), cost);
    }
    let ours = StateGraph::from_petgraph(&theirs, |&cost| Some(cost), |&state| state == 0)?;
    let (solution, moves) = (
        ours.solve(),
        dijkstra(Reversed(&theirs), 0.into(), None, |_| 1),
    );
    for node in theirs.node_indices() {
        assert_eq!(ours.node(&theirs[node])?, node);
        assert_eq!(
            solution.remoteness(&theirs[node])?.finite(),
            moves.get(&node).copied()
        );
    }
    for &(from, to, cost) in edges {
        assert!(
            ours.moves(&(10 * from))?
                .contains(&Move::to(10 * to).costing(cost))
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn its_nodes_costs_and_remoteness_carry_over(sample in samples(8)) {
        assert_agrees::<Directed>(sample.nodes, &sample.edges)?;
        assert_agrees::<Undirected>(sample.nodes, &sample.edges)?;
    }
}

#[test]
fn nodes_that_hold_the_same_state_are_refused_with_a_way_out() -> Result<()> {
    let graph = DiGraph::<(), ()>::from_edges([(2, 1), (1, 0)]);
    let error = StateGraph::from_petgraph(&graph, |_| None, |_| true).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("graph.map(|node, _| node.index(), |_, weight| weight)")
    );
    let numbered = graph.map(|node, _| node.index(), |_, weight| weight);
    let solution = StateGraph::from_petgraph(&numbered, |_| None, |&x| x == 0)?.solve();
    assert_eq!(solution.remoteness(&2)?, 2);
    Ok(())
}
