//! Dijkstra, Floyd-Warshall and the breadth-first search, against each other and Bellman-Ford.

use crate::common::{Sample, samples, seeded};
use homefun_classroom::*;
use proptest::prelude::*;

fn bellman_ford(sample: &Sample, ends: &[usize]) -> Vec<f64> {
    let at_first = |node| {
        if ends.contains(&node) {
            0.0
        } else {
            f64::INFINITY
        }
    };
    let mut costs: Vec<_> = (0..sample.nodes).map(at_first).collect();
    for _ in 0..sample.nodes {
        for &(from, to, cost) in &sample.edges {
            costs[from] = costs[from].min(cost + costs[to]);
        }
    }
    costs
}

fn check(sample: &Sample, found: (Cost, Option<Path<usize>>), from: usize, ends: &[usize]) {
    let wanted = bellman_ford(sample, ends)[from];
    match found {
        (Cost::Finite(cost), Some(path)) => {
            assert!((cost - wanted).abs() < 1e-9, "{cost} is not {wanted}");
            assert!(
                (path.cost().unwrap_or(0.0) - wanted).abs() < 1e-9,
                "{path} is not {wanted}"
            );
            let states = path.states();
            assert!(states[0] == from && ends.contains(states.last().unwrap()));
            assert!(
                states
                    .iter()
                    .zip(path.moves())
                    .all(|(&s, m)| sample.moves(s).contains(&m))
            );
        }
        other => assert!(
            other == (Cost::Infinite, None) && wanted.is_infinite(),
            "{other:?}"
        ),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn costs_and_paths_agree_at_any_costs(sample in samples(10)) {
        let graph = sample.graph();
        let (pairs, to_goals) = (graph.all_pairs(By::Cost)?, graph.cheapest_to_goals()?);
        for from in 0..sample.nodes {
            check(&sample, (to_goals.cost(&from)?, to_goals.path(&from)?), from, &sample.goals);
            let source = graph.cheapest_from(&from)?;
            for to in 0..sample.nodes {
                check(&sample, (source.cost(&to)?, source.path(&to)?), from, &[to]);
                check(&sample, (pairs.distance(&from, &to)?, pairs.path(&from, &to)?), from, &[to]);
            }
        }
    }

    #[test]
    fn all_agree_with_the_breadth_first_search_at_unit_costs(mut sample in samples(10)) {
        let pairs = sample.graph().all_pairs(By::Moves)?;
        sample.edges.iter_mut().for_each(|edge| edge.2 = 1.0);
        let (solution, cheapest) = (sample.graph().solve(), sample.graph().cheapest_to_goals()?);
        for node in 0..sample.nodes {
            let wanted = solution.remoteness(&node)?.finite().map(f64::from);
            prop_assert_eq!(cheapest.cost(&node)?.finite(), wanted);
            let to_each = sample.goals.iter().map(|goal| pairs.distance(&node, goal).unwrap());
            prop_assert_eq!(to_each.filter_map(Cost::finite).reduce(f64::min), wanted);
        }
    }
}

#[test]
fn an_overflowing_sum_is_an_error_and_not_inf() {
    let graph = Sample {
        nodes: 3,
        edges: vec![(2, 1, 1e308), (1, 0, 1e308)],
        goals: vec![0],
    }
    .graph();
    assert_eq!(
        graph.cheapest_to_goals().unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert_eq!(
        graph.all_pairs(By::Cost).unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn all_pairs_has_a_limit() {
    let graph = Sample::of(MAX_PAIRS_STATES + 1, &[], &[]).graph();
    assert!(
        graph
            .all_pairs(By::Moves)
            .unwrap_err()
            .to_string()
            .contains("limit of 1,024")
    );
}

#[test]
fn costs_print_without_binary_dust() {
    let printed = [0.1 + 0.2, 22.0, 9007199254740991.0, 1e-30].map(|c| Cost::Finite(c).to_string());
    assert_eq!(printed, ["0.3", "22", "9007199254740991", "1e-30"]);
    assert!(Cost::Finite(f64::MAX) < Cost::Infinite);
}

#[test]
fn sums_of_costs_are_compared_and_printed_as_on_paper() -> Result<(), Error> {
    let graph = |edges: &[_]| {
        Sample {
            nodes: 3,
            edges: edges.to_vec(),
            goals: vec![0],
        }
        .graph()
    };
    let tie = graph(&[(2, 1, 0.1), (1, 0, 0.7), (2, 0, 0.8)]).cheapest_to_goals()?;
    assert_eq!(tie.path(&2)?.unwrap().move_count(), 1);
    let no_tie = graph(&[(2, 1, 1e15), (1, 0, 1.0), (2, 0, 1e15 + 2.0)]).cheapest_to_goals()?;
    assert_eq!(no_tie.path(&2)?.unwrap().move_count(), 2);
    for (first, second, total) in [
        (1000000000.1, 0.2, "cost 1000000000.3"),
        (1e308, 1e308, "cost more than 1e308"),
    ] {
        let path = graph(&[(2, 1, first), (1, 0, second)])
            .solve()
            .best_path(&2)?
            .unwrap();
        assert!(path.to_string().ends_with(total), "{path}");
    }
    Ok(())
}

#[test]
fn the_jugs_least_water_agrees_with_networkx() -> Result<(), Error> {
    let cases = [
        (Jugs::halving([8, 5, 3])?, 22.0),
        (Jugs::halving([10, 7, 3])?, 31.0),
        (Jugs::halving([16, 9, 7])?, 92.0),
        (Jugs::new([24, 13, 11, 5], [8, 8, 8, 0])?, 39.0),
    ];
    for (jugs, litres) in cases {
        let (graph, start) = (StateGraph::of(&jugs)?, jugs.start().unwrap());
        assert_eq!(
            graph.cheapest_to_goals()?.cost(&start)?,
            Cost::Finite(litres)
        );
    }
    Ok(())
}

#[test]
fn the_cheapest_way_takes_a_pour_more() -> Result<(), Error> {
    let (graph, start) = (StateGraph::of(&Jugs::halving([10, 7, 3])?)?, vec![10, 0, 0]);
    assert!(
        graph
            .solve()
            .best_path(&start)?
            .unwrap()
            .to_string()
            .ends_with("\n9 moves, cost 32")
    );
    let cheapest = graph.cheapest_to_goals()?.path(&start)?.unwrap();
    assert!(cheapest.to_string().ends_with("\n10 moves, cost 31"));
    Ok(())
}
