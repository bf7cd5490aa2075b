//! Puzzles written as closures, as a student writes them.

use crate::known::published;
use homefun::*;

/// How many states there are at each remoteness. None may be `inf`.
fn layers<S: State>(solution: &Solution<S>) -> Vec<usize> {
    let mut counts = Vec::new();
    for (_, remoteness) in solution {
        let depth = remoteness.finite().unwrap() as usize;
        counts.resize(counts.len().max(depth + 1), 0);
        counts[depth] += 1;
    }
    counts
}

/// A state is the peg of each disc, smallest first.
fn hanoi<const DISCS: usize>(pegs: u8) -> Vec<usize> {
    let moves = |state: &[u8; DISCS]| {
        let top = |peg| state.iter().position(|&on| on == peg).unwrap_or(DISCS);
        let mut next = Vec::new();
        for (from, to) in (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))) {
            if top(from) < top(to) {
                next.push(std::array::from_fn(|d| {
                    if d == top(from) { to } else { state[d] }
                }));
            }
        }
        next
    };
    let graph = explore([[0; DISCS]], moves, |state| *state == [1; DISCS]);
    layers(&graph.unwrap().solve())
}

#[test]
fn hanoi_matches_the_published_counts() {
    assert_eq!(hanoi::<6>(3), published("Hanoi, 3 pegs, 6 discs"));
    assert_eq!(hanoi::<10>(4), published("Hanoi, 4 pegs, 10 discs"));
}

#[test]
fn the_8_puzzle_matches_the_published_counts() {
    let goal = [1_u8, 2, 3, 4, 5, 6, 7, 8, 0];
    let slides = |&board: &[u8; 9]| {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let beside =
            move |at: &usize| (at / 3).abs_diff(blank / 3) + (at % 3).abs_diff(blank % 3) == 1;
        (0..9).filter(beside).map(move |at| {
            let mut after = board;
            after.swap(at, blank);
            after
        })
    };
    let solution = explore([goal], slides, |&board| board == goal)
        .unwrap()
        .solve();
    assert_eq!(layers(&solution), published("tiles:3x3"));
}

#[test]
fn endless_rules_stop_at_a_limit() {
    let limits = Limits::states(100).with_moves(500);
    let no_moves = |_: &u64| Vec::<u64>::new();
    let renamed = |_: &u64| (0_u64..).map(|k| Move::to(0).named(k.to_string()));
    let cases = [
        (
            explore_within(limits, [0_u64], |&x| [x + 1], |_| false),
            "100 states",
        ),
        (
            explore_within(limits, [0_u64], |&x| std::iter::repeat(x), |_| false),
            "500 moves",
        ),
        (
            explore_within(limits, [0_u64], renamed, |_| false),
            "500 moves",
        ),
        (
            explore_within(limits, 0_u64.., no_moves, |_| false),
            "100 states",
        ),
        (
            explore_within(limits, std::iter::from_fn(|| Some(0)), no_moves, |_| false),
            "100 states",
        ),
    ];
    for (result, limit) in cases {
        let error = result.unwrap_err();
        assert!(
            error.kind() == ErrorKind::Limit && error.to_string().contains(limit),
            "{error}"
        );
    }
    assert_eq!(
        explore_within(limits, 0..100, no_moves, |_| false)
            .unwrap()
            .state_count(),
        100
    );
}

#[test]
fn bad_costs_are_refused_with_their_move() {
    let costing = |cost| Move::to("b").costing(cost);
    let cases = [
        (vec![costing(-1.0)], "costs -1"),
        (vec![costing(f64::NAN)], "costs NaN"),
        (vec![costing(f64::INFINITY)], "costs inf"),
        (vec![costing(1.0), Move::to("b")], "has no cost"),
        (vec![Move::to("b"), costing(1.0)], "has a cost"),
    ];
    for (moves, fault) in cases {
        let error = explore(["a"], |_| moves.clone(), |_| false)
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with(&format!("the move from a to b {fault}")),
            "{error}"
        );
    }
}

#[test]
fn only_some_moves_need_names() {
    let moves = vec![Move::to(0), Move::to(0).named("stay"), Move::to(0)];
    assert_eq!(
        explore([0], |_| moves.clone(), |_| true).unwrap().moves(&0),
        Ok(moves)
    );
}

#[test]
fn large_or_growing_states_stop_at_a_limit_on_bytes() {
    let limits = Limits::default().with_state_bytes(100_000);
    let growing = explore_within(
        limits,
        [String::new()],
        |text| [format!("{text}a")],
        |_| false,
    );
    let message = growing.unwrap_err().to_string();
    assert!(
        message.contains("states keep growing") && message.contains("with_state_bytes"),
        "{message}"
    );

    let large = |count| {
        explore_within(
            limits,
            (0..count).map(|x| [x; 100]),
            |_| Vec::<[u32; 100]>::new(),
            |_| false,
        )
    };
    assert!(large(250).is_ok() && large(251).is_err());
}

#[test]
fn advice_comes_before_a_higher_limit() {
    let endless = explore_within(Limits::states(100), [0], |&x| [x + 1], |_| false);
    let message = endless.unwrap_err().to_string();
    let places = ["bound the moves", "98; 99; 100", "explore_within"]
        .map(|words| message.find(words).unwrap());
    assert!(places.is_sorted() && !message.contains("--"), "{message}");
}

#[test]
fn a_panic_in_the_rules_names_the_state_in_hand() {
    let error = explore([2_usize], |&x| [[7, 0, 1][x]], |_| false)
        .unwrap_err()
        .to_string();
    assert!(
        error.contains("at the state 7: index out of bounds"),
        "{error}"
    );
}

#[test]
fn a_panic_in_comparing_states_names_the_state_that_the_move_left() {
    #[derive(Clone, Debug, Eq, PartialOrd, Ord)]
    struct Room(u8);
    impl std::hash::Hash for Room {
        fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
            self.0.hash(hasher);
        }
    }
    impl PartialEq for Room {
        fn eq(&self, other: &Self) -> bool {
            assert_ne!(self.0, 1);
            self.0 == other.0
        }
    }
    let error = explore([Room(1), Room(2)], |room| [Room(room.0)], |_| false).unwrap_err();
    assert!(
        error.to_string().contains("at the state Room(1)"),
        "{error}"
    );
}

#[test]
fn a_remedy_can_be_put_in_other_words() {
    let error =
        StateGraph::within(Limits::states(5), &Countdown::new(Rules::Loopy, 10)).unwrap_err();
    assert_eq!(
        error.worded(|remedy| format!("{remedy:?}")),
        "the graph passes the limit of 5 states. Raise it with MoreStates"
    );
}
