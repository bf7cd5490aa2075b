//! The countdown against the course's example output and against closed forms.

use crate::known::{closed_form, closed_form_table};
use crate::samples::{Sample, countdown, seeded, variant};
use homefun::*;
use proptest::prelude::*;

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
fn matches_the_closed_forms() {
    for rules in Rules::ALL {
        for n in 0..=300 {
            let solution = countdown(rules, n);
            assert_eq!(solution.graph().state_count(), n + 1);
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
}

#[test]
fn a_huge_n_is_refused_before_it_is_listed() {
    for n in [20_000_000, usize::MAX] {
        let error = StateGraph::of(&Countdown::new(Rules::Loopy, n)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}

#[test]
fn the_table_descends_from_n() {
    for rules in Rules::ALL {
        for n in [0, 1, 25, 5000] {
            assert!(countdown(rules, n).table().to_string() == closed_form_table(rules, n));
        }
    }
}

#[test]
fn a_variant_names_its_moves_and_has_its_coins() -> Result<()> {
    let variant = variant(Rules::Loopy, 16, &[1, 3, 4], 5);
    let names: Vec<_> = variant.moves(&6).iter().filter_map(Move::name).collect();
    assert_eq!(
        names,
        ["take 1", "take 3", "take 4", "put back 1", "put back 3"]
    );
    assert_eq!(variant.boards().unwrap()(&6), Board::Coins(6));
    assert_eq!(StateGraph::of(&variant)?.start(), Some(16));
    Ok(())
}

#[test]
fn rules_are_read_by_name_and_a_start_or_a_goal_must_be_a_state() {
    assert_eq!(
        Rules::ALL.map(|rules| rules.to_string().parse()),
        Rules::ALL.map(Ok)
    );
    assert!("loop".parse::<Rules>().is_err());
    let six = Countdown::new(Rules::LoopFree, 6);
    for error in [six.with_start(&9), six.with_goals(&[0, 9])] {
        assert_eq!(error.unwrap_err().kind(), ErrorKind::UnknownState);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The edges are listed as the handout words them, and searched the slow way.
    #[test]
    fn any_amounts_and_dead_ends_give_the_graph_that_they_describe(
        n in 0..20_usize,
        takes in prop::collection::vec(0..7_usize, 0..4),
        dead_every in 1..7_usize,
    ) {
        for rules in Rules::ALL {
            let mut edges = Vec::new();
            for x in (0..=n).filter(|x| rules == Rules::NoDeadEnds || x % dead_every != 0) {
                for next in takes.iter().filter_map(|&take| x.checked_sub(take)) {
                    edges.push((x, next));
                    if rules == Rules::Loopy {
                        edges.push((next, x));
                    }
                }
            }
            let variant = variant(rules, n, &takes, dead_every);
            let graph = StateGraph::of(&variant)?;
            prop_assert_eq!(graph.move_count(), edges.len());
            for (&x, remoteness) in &graph.solve() {
                prop_assert_eq!(remoteness, Sample::of(n + 1, &edges, &[0]).forward_search(x));
            }
        }
    }
}
