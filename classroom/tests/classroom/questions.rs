//! The questions that are asked of a solution, against slow forward methods.

use crate::common::{Sample, closed_form_table, countdown, jugs, samples, seeded};
use homefun_classroom::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn walks_to_a_goal(sample: &Sample, from: usize, moves: u32) -> u64 {
    match moves {
        0 => sample.goals.contains(&from).into(),
        _ => sample
            .moves(from)
            .iter()
            .map(|m| walks_to_a_goal(sample, m.target(), moves - 1))
            .sum(),
    }
}

fn is_legal(sample: &Sample, path: &Path<usize>) -> bool {
    path.states()
        .iter()
        .zip(path.moves())
        .all(|(&from, step)| sample.moves(from).contains(&step))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_layers_agree_with_a_forward_search_from_each_node(sample in samples(14)) {
        let solution = sample.graph().solve();
        let wanted: Vec<_> = (0..sample.nodes).map(|node| sample.forward_search(node)).collect();
        for remoteness in wanted.iter().copied().chain([Remoteness::Finite(99)]) {
            let nodes = (0..sample.nodes).filter(|&node| wanted[node] == remoteness);
            prop_assert_eq!(solution.states_at(remoteness), nodes.collect::<Vec<_>>());
        }
        let layers = solution.layers();
        prop_assert_eq!(layers.counts().iter().sum::<usize>() + layers.infinite(), sample.nodes);
        for (depth, count) in (0..).zip(layers.counts()) {
            prop_assert_eq!(count, wanted.iter().filter(|&&r| r == depth).count());
        }
    }

    #[test]
    fn best_paths_are_all_counted(sample in samples(9)) {
        let solution = sample.graph().solve();
        for node in 0..sample.nodes {
            let moves = sample.forward_search(node).finite();
            let count = moves.map_or(0, |moves| walks_to_a_goal(&sample, node, moves));
            prop_assert_eq!(solution.count_best_paths(&node)?, PathCount::Exactly(count));
        }
    }

    #[test]
    fn there_is_a_cycle_exactly_when_play_can_outlast_the_nodes(sample in samples(8)) {
        let everywhere: BTreeSet<_> = (0..sample.nodes).collect();
        let still_playing = (0..sample.nodes).fold(everywhere, |here, _| sample.step(&here));
        let cycle = sample.graph().cycle();
        prop_assert_eq!(cycle.is_some(), !still_playing.is_empty());
        if let Some(cycle) = cycle {
            prop_assert!(cycle.move_count() > 0 && is_legal(&sample, &cycle));
            prop_assert_eq!(cycle.states()[0], cycle.states()[cycle.move_count()]);
        }
    }
}

#[test]
fn moves_are_rated_by_what_they_do_to_remoteness() {
    let edges = [(1, 0), (1, 1), (1, 2), (1, 3), (2, 1), (3, 3)];
    let solution = Sample::of(4, &edges, &[0]).graph().solve();
    let ratings = |node| -> Vec<_> {
        solution
            .rated_moves(&node)
            .unwrap()
            .to_vec()
            .into_iter()
            .map(|(_, r)| r)
            .collect()
    };
    assert_eq!(
        ratings(1),
        [
            Rating::Closer,
            Rating::Level,
            Rating::Farther,
            Rating::Fatal
        ]
    );
    assert_eq!(ratings(3), [Rating::Level]);
}

#[test]
fn each_way_of_being_stuck_is_told_apart() {
    let edges = [(2, 1), (3, 4), (4, 3), (5, 2), (5, 3)];
    let solution = Sample::of(6, &edges, &[0]).graph().solve();
    use Stuck::*;
    assert_eq!(
        [0, 1, 2, 3, 5].map(|node| solution.why_stuck(&node).unwrap()),
        [
            None,
            Some(NoMoves),
            Some(DeadEnds),
            Some(Circles),
            Some(DeadEndsAndCircles)
        ]
    );
    assert_eq!(
        Sample::of(6, &edges, &[]).graph().solve().why_stuck(&1),
        Ok(Some(NoGoal))
    );
}

#[test]
fn the_count_of_paths_saturates_and_says_so() {
    let two_ways_down = |&x: &u32| if x == 0 { vec![] } else { vec![x - 1, x - 1] };
    let solution = explore([200], two_ways_down, |&x| x == 0).unwrap().solve();
    assert_eq!(
        solution.count_best_paths(&63),
        Ok(PathCount::Exactly(1 << 63))
    );
    for x in [64, 200] {
        let count = solution.count_best_paths(&x).unwrap();
        assert_eq!(count.to_string(), "more than 18,446,744,073,709,551,615");
    }
}

#[test]
fn a_state_outside_the_graph_is_an_error_that_names_it() {
    let solution = Sample::of(2, &[], &[0]).graph().solve();
    let errors = [
        solution.count_best_paths(&77).unwrap_err(),
        solution.rated_moves(&77).unwrap_err(),
        solution.why_stuck(&77).unwrap_err(),
        solution.graph().cheapest_from(&77).unwrap_err(),
    ];
    for error in errors {
        assert!(error.kind() == ErrorKind::UnknownState && error.to_string().contains("77"));
    }
}

#[test]
fn loop_free_with_undo_is_loopy() -> Result<(), Error> {
    for n in 0..30 {
        let graph = countdown(Rules::LoopFree, n).graph().with_undo()?;
        assert_eq!(
            graph.solve().table().to_string(),
            closed_form_table(Rules::Loopy, n)
        );
        assert_eq!(graph.with_undo()?.move_count(), graph.move_count());
    }
    Ok(())
}

#[test]
fn only_the_loopy_countdown_has_a_cycle() {
    for rules in Rules::ALL {
        for n in 0..=300 {
            assert_eq!(
                countdown(rules, n).graph().is_loopy(),
                rules == Rules::Loopy && n >= 1
            );
        }
    }
    // A long chain needs no recursion.
    assert!(
        countdown(Rules::NoDeadEnds, 140_000)
            .graph()
            .cycle()
            .is_none()
    );
}

#[test]
fn the_jugs_have_one_best_way_and_a_goal_out_of_reach_is_explained() -> Result<()> {
    assert_eq!(
        jugs().solve().count_best_paths(&vec![8, 0, 0])?,
        PathCount::Exactly(1)
    );
    let solution = StateGraph::of(&Jugs::new([8, 6, 2], [5, 3, 0])?)?.solve();
    assert_eq!(solution.why_stuck(&vec![8, 0, 0])?, Some(Stuck::NoGoal));
    Ok(())
}

#[test]
fn a_type_of_ones_own_does_not_hide_the_methods_of_a_trait_of_that_name() -> Result<()> {
    mod cell {
        use homefun_classroom::*;

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub struct Draw;

        pub fn drawn() -> Result<Picture> {
            explore([Draw], |_| [Draw], |_| true)?.draw()
        }
    }
    assert!(cell::drawn()?.svg().contains(">Draw<"));
    Ok(())
}
