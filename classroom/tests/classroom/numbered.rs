//! The numbered solver against the graph solver, state by state, and against published counts.

use crate::common::{Sample, closed_form, published, samples, seeded, variant};
use homefun_classroom::*;
use proptest::prelude::*;

fn assert_solvers_agree<P: Numbered + Clone>(puzzle: P) -> Result<(), Error> {
    verify_numbering(&puzzle)?;
    let stored = StateGraph::of(&puzzle)?.solve();
    let numbered = NumberedSolver::new().solve(puzzle)?;
    assert_eq!(numbered.layers(), stored.layers());
    for state in stored.graph().states() {
        assert_eq!(numbered.remoteness(&state)?, stored.remoteness(&state)?);
        assert_eq!(numbered.rated_moves(&state)?, stored.rated_moves(&state)?);
        assert_eq!(numbered.why_stuck(&state)?, stored.why_stuck(&state)?);
        let moves = |path: Option<Path<P::State>>| path.map(|path| path.moves());
        assert_eq!(
            moves(numbered.best_path(&state)?),
            moves(stored.best_path(&state)?)
        );
    }
    Ok(())
}

#[test]
fn built_in_puzzles_agree_with_their_stored_graphs() -> Result<(), Error> {
    for (rules, n) in Rules::ALL
        .into_iter()
        .flat_map(|r| [0, 1, 2, 9, 10, 420].map(|n| (r, n)))
    {
        assert_solvers_agree(Countdown::new(rules, n))?;
        assert_solvers_agree(Countdown::new(rules, n).with_goals(&[n / 2, n / 3])?)?;
    }
    for height in 1..=7 {
        assert_solvers_agree(Pancakes::new(height)?)?;
    }
    for (rows, columns) in [(2, 2), (2, 3), (3, 2)] {
        assert_solvers_agree(Tiles::new(rows, columns)?)?;
    }
    assert_solvers_agree(Tiles::new(3, 2)?.with_goals(&[vec![2, 1, 0, 3, 4, 5]])?)?;
    assert_solvers_agree(Tiles::new(3, 2)?.with_goals(&[vec![1, 2, 0, 3, 4, 5]])?)?;
    verify_numbering(&Pancakes::new(8)?)?;
    verify_numbering(&Tiles::new(2, 4)?)
}

#[test]
fn layers_match_the_published_counts() -> Result<(), Error> {
    for height in 4..=9 {
        let layers = NumberedSolver::new()
            .solve(Pancakes::new(height)?)?
            .layers();
        assert_eq!(layers.counts(), published(&format!("pancakes:{height}")));
    }
    for (rows, columns) in [(2, 2), (2, 3), (2, 4), (3, 3), (2, 5)] {
        for tiles in [Tiles::new(rows, columns)?, Tiles::new(columns, rows)?] {
            let layers = NumberedSolver::new().solve(tiles)?.layers();
            assert_eq!(
                layers.counts(),
                published(&format!("tiles:{rows}x{columns}"))
            );
        }
    }
    Ok(())
}

/// A sample graph, with backward moves and a bound that a test can falsify.
#[derive(Clone)]
struct ByHand {
    forward: Sample,
    backward: Sample,
    bound: usize,
}

impl ByHand {
    fn new(sample: Sample) -> Self {
        Self {
            bound: sample.nodes,
            forward: sample.clone(),
            backward: sample,
        }
    }

    fn chain(length: usize, bound: usize) -> Self {
        let edges: Vec<_> = (0..length).map(|x| (x + 1, x)).collect();
        Self {
            bound,
            ..Self::new(Sample::of(length + 1, &edges, &[0]))
        }
    }
}

impl Puzzle for ByHand {
    type State = usize;
    fn start(&self) -> Option<usize> {
        None
    }
    fn moves(&self, &node: &usize) -> Vec<Move<usize>> {
        self.forward.moves(node)
    }
    fn is_goal(&self, node: &usize) -> bool {
        self.forward.goals.contains(node)
    }
    fn listed(&self) -> Box<dyn Iterator<Item = usize>> {
        Box::new(0..self.forward.nodes)
    }
}

impl Numbered for ByHand {
    fn state_count(&self) -> usize {
        self.forward.nodes
    }
    fn number(&self, &node: &usize) -> Option<usize> {
        Some(node)
    }
    fn state(&self, number: usize) -> usize {
        number
    }
    fn predecessors(&self, &node: &usize) -> Vec<usize> {
        self.backward
            .edges
            .iter()
            .filter(|edge| edge.1 == node)
            .map(|edge| edge.0)
            .collect()
    }
    fn max_remoteness(&self) -> usize {
        self.bound
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    // Large enough for thin layers, wide ones and the switch of direction.
    #[test]
    fn random_one_way_graphs_agree_with_their_stored_graphs(sample in samples(300)) {
        assert_solvers_agree(ByHand::new(sample))?;
    }
}

#[test]
fn a_remoteness_never_wraps() -> Result<(), Error> {
    for length in 252..=257 {
        let solution = NumberedSolver::new().solve(ByHand::chain(length, length))?;
        assert_eq!(solution.remoteness(&length)?, length as u32);
        let error = NumberedSolver::new()
            .solve(ByHand::chain(length, length - 1))
            .unwrap_err();
        assert!(error.to_string().contains("max_remoteness"));
    }
    let deep = NumberedSolver::new().solve(Countdown::new(Rules::NoDeadEnds, 140_000))?;
    assert_eq!(deep.remoteness(&140_000)?, 70_000);
    Ok(())
}

#[test]
fn wrong_predecessors_get_a_counter_example() {
    let with_backward = |edges| ByHand {
        backward: Sample::of(3, edges, &[]),
        ..ByHand::chain(2, 2)
    };
    let fault = |edges| {
        verify_numbering(&with_backward(edges))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        fault(&[(1, 0)]),
        "2 has a move to 1, but is not among its predecessors"
    );
    assert_eq!(
        fault(&[(2, 0)]),
        "2 is among the predecessors of 0, but has no move to it"
    );
    assert!(fault(&[(9, 0)]).starts_with("number(9) is Some(9)"));
    let strayed = NumberedSolver::new()
        .solve(with_backward(&[(9, 0)]))
        .unwrap_err();
    assert!(strayed.to_string().contains("verify_numbering"));
    let unverified = NumberedSolver::new()
        .solve(with_backward(&[(1, 0)]))
        .unwrap();
    assert!(
        unverified
            .why_stuck(&2)
            .unwrap_err()
            .to_string()
            .contains("verify_numbering")
    );
    assert!(
        verify_numbering(&ByHand::chain(5, 4))
            .unwrap_err()
            .to_string()
            .contains("max_remoteness")
    );
}

#[test]
fn memory_is_worked_out_first() -> Result<(), Error> {
    let solver = NumberedSolver::new();
    let refusals = [
        solver.solve(Tiles::new(4, 4)?).unwrap_err(),
        solver
            .solve(Countdown::new(Rules::Loopy, usize::MAX))
            .unwrap_err(),
        solver
            .with_max_memory(5000)
            .solve(Pancakes::new(7)?)
            .unwrap_err(),
    ];
    assert!(
        refusals
            .iter()
            .all(|error| error.kind() == ErrorKind::Limit)
    );
    solver
        .with_max_memory(6000)
        .solve(Pancakes::new(7)?)
        .map(drop)
}

#[test]
fn a_malformed_state_is_an_error() -> Result<(), Error> {
    let solution = NumberedSolver::new().solve(Tiles::new(2, 2)?)?;
    for board in [
        vec![],
        vec![1, 2, 3],
        vec![0, 1, 2, 3, 0],
        vec![9, 1, 2, 0],
        vec![2, 1, 3, 0],
    ] {
        assert_eq!(
            solution.remoteness(&board).unwrap_err().kind(),
            ErrorKind::UnknownState
        );
    }
    Ok(())
}

#[test]
fn a_table_printed_by_threads_has_every_line_in_order() {
    for n in [0, 4095, 4096, 65_535, 65_536, 140_000] {
        let table = NumberedSolver::new()
            .solve(Countdown::new(Rules::LoopFree, n))
            .unwrap()
            .table();
        let lines = (0..=n)
            .rev()
            .map(|x| format!("{x}: {}\n", closed_form(Rules::LoopFree, n, x)));
        assert!(table.to_string() == lines.collect::<String>(), "N = {n}");
    }
}

#[test]
fn a_variant_of_the_countdown_steps_back_as_it_moves() -> Result<()> {
    for (takes, dead_every) in [
        (vec![1, 3, 4], 5),
        (vec![1, 2], 4),
        (vec![2, 1], 3),
        (vec![0, usize::MAX], 0),
    ] {
        for rules in Rules::ALL {
            verify_numbering(&variant(rules, 40, &takes, dead_every))?;
        }
    }
    Ok(())
}
