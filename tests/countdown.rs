//! The countdown against the course's example output and against closed forms.

mod common;
use common::{closed_form, countdown};
use homefun::*;

#[test]
fn matches_the_course_example() {
    let row = |rules| {
        let solution = countdown(rules, 10);
        let cells: Vec<_> = (0..=10)
            .rev()
            .map(|x| solution.remoteness(&x).unwrap())
            .collect();
        format!("{cells:?}")
    };
    assert_eq!(
        row(Rules::LoopFree),
        "[6, inf, 5, 4, inf, 3, 2, inf, 1, 1, 0]"
    );
    assert_eq!(row(Rules::Loopy), "[6, 7, 5, 4, 5, 3, 2, 3, 1, 1, 0]");
    assert_eq!(
        Rules::ALL.map(|rules| countdown(rules, 10).graph().move_count()),
        [13, 26, 19]
    );
}

#[test]
fn matches_the_closed_forms_and_only_loopy_has_a_cycle() {
    for rules in Rules::ALL {
        for n in 0..=300 {
            let solution = countdown(rules, n);
            assert_eq!(solution.graph().state_count(), n + 1);
            assert_eq!(solution.graph().is_loopy(), rules == Rules::Loopy && n >= 1);
            for x in 0..=n {
                assert_eq!(
                    solution.remoteness(&x),
                    Ok(closed_form(rules, n, x)),
                    "{rules}:{n}"
                );
            }
        }
    }
}

#[test]
fn a_long_chain_needs_no_recursion_and_passes_65535() {
    let solution = countdown(Rules::NoDeadEnds, 140_000);
    assert_eq!(solution.remoteness(&600).unwrap(), 300);
    assert_eq!(solution.remoteness(&140_000).unwrap(), 70_000);
    assert_eq!(
        solution.best_path(&140_000).unwrap().unwrap().move_count(),
        70_000
    );
    assert!(solution.graph().cycle().is_none());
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
fn a_huge_n_is_refused_before_it_is_listed() {
    for n in [20_000_000, usize::MAX] {
        let error = StateGraph::of(&Countdown::new(Rules::Loopy, n)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}

#[test]
fn loop_free_with_undo_is_loopy() -> Result<(), Error> {
    for n in 0..30 {
        let graph = countdown(Rules::LoopFree, n).graph().with_undo()?;
        assert_eq!(
            graph.solve().table().to_string(),
            common::closed_form_table(Rules::Loopy, n)
        );
        assert_eq!(graph.with_undo()?.move_count(), graph.move_count());
    }
    Ok(())
}
