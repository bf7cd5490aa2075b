//! The worklist, the reverse search and best paths, against slow forward methods.

use crate::samples::{Sample, samples, seeded};
use homefun::*;
use proptest::prelude::*;

fn is_legal(sample: &Sample, path: &Path<usize>) -> bool {
    path.states()
        .iter()
        .zip(path.moves())
        .all(|(&from, step)| sample.moves(from).contains(&step))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn one_reverse_search_equals_a_forward_search_from_each_node(sample in samples(14)) {
        let solution = sample.graph().solve();
        let wanted: Vec<_> = (0..sample.nodes).map(|node| sample.forward_search(node)).collect();
        for (node, &remoteness) in wanted.iter().enumerate() {
            prop_assert_eq!(solution.remoteness(&node)?, remoteness);
        }
        let entries: Vec<_> = solution.iter().map(|(&node, remoteness)| (node, remoteness)).collect();
        prop_assert_eq!(entries, Vec::from_iter(wanted.into_iter().enumerate()));
    }

    #[test]
    fn best_paths_are_legal_and_shortest(sample in samples(9)) {
        let solution = sample.graph().solve();
        for node in 0..sample.nodes {
            let (moves, path) = (sample.forward_search(node).finite(), solution.best_path(&node)?);
            prop_assert_eq!(path.as_ref().map(|path| path.move_count() as u32), moves);
            if let Some(path) = path {
                prop_assert!(is_legal(&sample, &path));
                prop_assert!(sample.goals.contains(path.states().last().unwrap()));
            }
        }
    }

}

#[test]
fn a_state_outside_the_graph_is_an_error_that_names_it() {
    let solution = Sample::of(2, &[], &[0]).graph().solve();
    let errors = [
        solution.remoteness(&77).unwrap_err(),
        solution.best_path(&77).unwrap_err(),
        solution.graph().moves(&77).unwrap_err(),
        solution.graph().with_goals(&[0, 77]).unwrap_err(),
        solution.graph().with_start(&77).unwrap_err(),
    ];
    for error in errors {
        assert!(error.kind() == ErrorKind::UnknownState && error.to_string().contains("77"));
    }
}

/// Every five of these share a hash, as a student's own `Hash` may make them.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Clashing(usize);

impl std::hash::Hash for Clashing {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_usize(self.0 / 5);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Some states have no moves, and some have more than are looked up at once.
    #[test]
    fn states_and_moves_come_in_the_order_of_a_plain_worklist(count in 1..1500_usize, stride in 1..999_usize) {
        let moves = |x: &Clashing| -> Vec<Clashing> {
            let how_many = [2, 1, 0, 3, 1, 1, 300][x.0 % 7];
            (1..=how_many).map(|k| Clashing((x.0 * stride + k * k) % count)).collect()
        };
        let (mut found, mut next) = (vec![Clashing(0)], 0);
        while next < found.len() {
            for target in moves(&found[next]) {
                if !found.contains(&target) {
                    found.push(target);
                }
            }
            next += 1;
        }

        let graph = explore([Clashing(0)], moves, |_| false)?;
        prop_assert_eq!(&graph.states(), &found);
        for state in &found {
            let targets: Vec<_> = graph.moves(state)?.iter().map(Move::target).collect();
            prop_assert_eq!(targets, moves(state));
        }
        prop_assert!(graph.node(&Clashing(count)).is_err());
    }
}

#[test]
fn a_remoteness_compares_with_a_number() {
    use Remoteness::{Finite, Infinite};
    let below_5 = [Finite(0), Finite(4), Finite(5), Infinite].map(|remoteness| remoteness < 5);
    assert_eq!(below_5, [true, true, false, false]);
    assert!(Finite(5) == 5 && Infinite != u32::MAX && Infinite > u32::MAX);
}

#[test]
fn a_solution_can_be_looped_over() -> Result<()> {
    let mut rows = Vec::new();
    for (&x, remoteness) in &explore([4], |&x| [x / 2], |&x| x == 0)?.solve() {
        rows.push(format!("{x}: {remoteness}"));
    }
    assert_eq!(rows, ["4: 3", "2: 2", "1: 1", "0: 0"]);
    Ok(())
}
