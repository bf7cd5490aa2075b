//! A run that is wrong may be right for another search than the one that it was judged as.

use super::aim::Aim;
use super::judge::is_right;
use super::run::{Act, Order, Run};
use crate::shortest::cost::By;
use crate::support::message::{Call, Message, message};
use homefun::Shape;
use petgraph::graph::NodeIndex;

/// A sentence, with a space before it, on the other direction or measure that makes `run` right.
pub fn slip(run: &Run, aim: &Aim, shape: &Shape) -> Option<Message> {
    let first = run.all(Act::Take).next().map(|at| run.events[at].node)?;
    let sources = Vec::from_iter(aim.sources.iter().map(|&node| NodeIndex::new(node)));
    let is_right_for = |sources: &[NodeIndex], is_forward, by| {
        Aim::new(shape, sources, is_forward, by).is_ok_and(|other| is_right(run, &other))
    };
    let (other_by, measure) = match aim.by {
        By::Moves => (
            By::Cost,
            message!["for the least cost, with ", Call::ByCost],
        ),
        By::Cost => (
            By::Moves,
            message!["for the fewest moves, with ", Call::ByMoves],
        ),
    };
    let (other_sources, direction) = match (aim.is_forward, NodeIndex::new(first)) {
        (true, _) => (
            shape.goals.to_vec(),
            message!["from the goal, without ", Call::Forward],
        ),
        (false, start) if shape.start == Some(start) => (
            vec![start],
            message!["from the start, with ", Call::Forward],
        ),
        (false, start) => (
            vec![start],
            message![
                "from its first state, with ",
                Call::Forward,
                " and ",
                Call::WithStart
            ],
        ),
    };
    let has_costs = !shape.costs.is_empty();
    // Only a heap is judged by cost unasked. If its priorities fall, it does not count moves either.
    let priorities = run.all(Act::Take).map(|at| run.events[at].number);
    let may_be_meant =
        aim.by == By::Moves || (run.order == Order::Ranked && priorities.is_sorted());
    let search = if has_costs && may_be_meant && is_right_for(&sources, aim.is_forward, other_by) {
        measure
    } else if aim.sources.contains(&first) {
        let mut turned = Aim::new(shape, &sources, !aim.is_forward, aim.by).ok()?;
        turned.stops.clear();
        let mistake = if aim.is_forward {
            "following every move backwards"
        } else {
            "not reversing the moves"
        };
        return is_right(run, &turned)
            .then(|| format!(" This is just what comes of {mistake}.").into());
    } else if is_right_for(&other_sources, !aim.is_forward, aim.by) {
        direction
    } else if has_costs && is_right_for(&other_sources, !aim.is_forward, other_by) {
        message![direction, ", and ", measure]
    } else {
        return None;
    };
    Some(message![
        " But it may be the set-up that is wrong: the run is right as a search ",
        search,
        "."
    ])
}
