//! The water jugs. The expected figures were computed with networkx 3.6.1.

mod common;
use homefun::*;

#[test]
fn sizes_fewest_pours_and_least_water() -> Result<(), Error> {
    let cases = [
        (Jugs::halving([8, 5, 3])?, (16, 58, 7, 22.0)),
        (Jugs::halving([10, 7, 3])?, (20, 74, 9, 31.0)),
        (Jugs::halving([16, 9, 7])?, (32, 122, 15, 92.0)),
        (
            Jugs::new([24, 13, 11, 5], [8, 8, 8, 0])?,
            (503, 4246, 6, 39.0),
        ),
    ];
    for (jugs, (states, moves, pours, litres)) in cases {
        let (graph, start) = (StateGraph::of(&jugs)?, jugs.start().unwrap());
        assert_eq!((graph.state_count(), graph.move_count()), (states, moves));
        assert_eq!(graph.solve().remoteness(&start)?, pours);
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

#[test]
fn there_is_one_best_way_and_forgetting_to_reverse_answers_1() -> Result<(), Error> {
    let (graph, start) = (common::jugs(), vec![8, 0, 0]);
    assert_eq!(
        graph.solve().count_best_paths(&start)?,
        PathCount::Exactly(1)
    );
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
    assert_eq!(solution.why_stuck(&vec![8, 0, 0])?, Some(Stuck::NoGoal));
    Ok(())
}

#[test]
fn an_error_writes_a_state_as_the_tables_do() {
    let error = common::jugs()
        .solve()
        .remoteness(&vec![2, 4, 2])
        .unwrap_err();
    assert!(error.to_string().starts_with("(2, 4, 2) is not a state"));
}
