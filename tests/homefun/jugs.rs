//! The water jugs. The expected figures were computed with networkx 3.6.1.

use crate::samples::jugs;
use homefun::*;

#[test]
fn sizes_and_fewest_pours() -> Result<(), Error> {
    let cases = [
        (Jugs::halving([8, 5, 3])?, (16, 58, 7)),
        (Jugs::halving([10, 7, 3])?, (20, 74, 9)),
        (Jugs::halving([16, 9, 7])?, (32, 122, 15)),
        (Jugs::new([24, 13, 11, 5], [8, 8, 8, 0])?, (503, 4246, 6)),
    ];
    for (jugs, (states, moves, pours)) in cases {
        let (graph, start) = (StateGraph::of(&jugs)?, jugs.start().unwrap());
        assert_eq!((graph.state_count(), graph.move_count()), (states, moves));
        assert_eq!(graph.solve().remoteness(&start)?, pours);
    }
    Ok(())
}

#[test]
fn the_best_way_takes_7_pours_but_forgetting_to_reverse_answers_1() -> Result<(), Error> {
    let (graph, start) = (jugs(), vec![8, 0, 0]);
    let best = graph.solve().best_path(&start)?.unwrap().to_string();
    assert!(best.starts_with("(8, 0, 0) -> (3, 5, 0)  pour jug 1 into jug 2, cost 5\n"));
    assert!(best.ends_with("\n7 moves, cost 22"));
    assert_eq!(graph.reversed().solve().remoteness(&start)?, 1);
    Ok(())
}

#[test]
fn pours_between_equal_jugs_have_different_names() -> Result<(), Error> {
    let pours = Jugs::halving([4, 4, 4])?.moves(&vec![4, 0, 0]);
    let names: Vec<_> = pours.iter().filter_map(Move::name).collect();
    assert_eq!(names, ["pour jug 1 into jug 2", "pour jug 1 into jug 3"]);
    Ok(())
}

#[test]
fn a_goal_must_fit_but_need_not_be_reachable() -> Result<(), Error> {
    let fault = |jugs: Result<Jugs, Error>| jugs.unwrap_err().to_string();
    assert!(fault(Jugs::new([8, 5, 3], [2, 6, 0])).starts_with("jug 2 cannot hold 6"));
    assert!(fault(Jugs::new([8, 5, 3], [4, 4])).starts_with("2 amounts for 3 jugs"));
    assert!(fault(Jugs::halving([7, 5, 3])).contains("name a goal"));
    assert!(fault(Jugs::halving([8, 5, 3])?.with_start(&[0, 0, 4])).contains("the start"));
    let solution = StateGraph::of(&Jugs::new([8, 6, 2], [5, 3, 0])?)?.solve();
    assert_eq!(solution.remoteness(&vec![8, 0, 0])?, Remoteness::Infinite);
    Ok(())
}

#[test]
fn an_error_writes_a_state_as_the_tables_do() {
    let error = jugs().solve().remoteness(&vec![2, 4, 2]).unwrap_err();
    assert!(error.to_string().starts_with("(2, 4, 2) is not a state"));
}
