//! Reading a path off the costs. A move is on a cheapest path exactly when its cost is the whole
//! difference between its two ends. Searching over those moves alone gives the shortest such path,
//! and cannot be led round a cycle that costs nothing.

use super::cost::{By, Cost, rounding};
use homefun::{Shape, search_from_goals};
use petgraph::graph::{EdgeIndex, NodeIndex};

/// The edges of a cheapest path from `start` to one of `ends`, given each node's cost to them.
pub fn cheapest_edges(
    shape: &Shape,
    by: By,
    costs: &[Cost],
    start: NodeIndex,
    ends: &[NodeIndex],
) -> Option<Vec<EdgeIndex>> {
    let rounding = rounding(shape);
    let wastes_nothing = |edge| {
        let (from, to) = shape.ends(edge);
        let this_way = costs[to.index()].plus(Cost::Finite(by.price(shape, edge)));
        !costs[from.index()].undercuts(this_way, rounding)
    };
    let thrifty = shape.arrows.filter_map(
        |_, ()| Some(()),
        |edge, ()| wastes_nothing(edge).then_some(()),
    );
    let remoteness = search_from_goals(&thrifty, ends);

    let mut edges = Vec::new();
    let mut here = start;
    for left in (0..remoteness[start.index()].finite()?).rev() {
        let mut moves = shape.moves(here).into_iter();
        let (edge, next) =
            moves.find(|&(edge, to)| remoteness[to.index()] == left && wastes_nothing(edge))?;
        edges.push(edge);
        here = next;
    }
    Some(edges)
}
