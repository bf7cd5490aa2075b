//! Unsolved and placed drawings. `tests/notebooks/test_maps.py` sets their crossings beside neato's.

use crate::common::{Sample, jugs, samples, seeded};
use crate::drawn::{Drawing, Point, assert_tidy, texts};
use base64::{Engine, engine::general_purpose::STANDARD};
use homefun_classroom::*;
use proptest::prelude::*;

fn line_count(picture: &Picture) -> usize {
    Drawing::of(picture).arrows.len()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_map_is_the_same_every_time_and_its_reverse_stands_alike(sample in samples(24)) {
        let (picture, reversed) = (sample.graph().draw()?, sample.graph().reversed().draw()?);
        prop_assert_eq!(&picture, &sample.graph().draw()?);
        let from_the_first = |picture| {
            let nodes = Drawing::of(picture).nodes;
            Vec::from_iter(nodes.iter().map(|&((x, y), _)| (x - nodes[0].0.0, y - nodes[0].0.1)))
        };
        for (one, other) in from_the_first(&picture).iter().zip(from_the_first(&reversed)) {
            prop_assert!((one.0 - other.0).abs() <= 1.0 && (one.1 - other.1).abs() <= 1.0);
        }
    }

    /// In rows, every long move has states in its way.
    #[test]
    fn no_line_passes_behind_a_placed_state(sample in samples(24), row in 1..25_usize) {
        let place = move |&node: &usize| ((node % row) as f64 / 2.0, (node / row) as f64 / 2.0);
        let graph = sample.graph().placed(place);
        for picture in [graph.draw()?, graph.solve().draw()?, graph.draw_by_cost()?] {
            assert_tidy(&picture, &sample);
        }
    }

    #[test]
    fn leaving_out_inf_states_changes_no_other(sample in samples(12)) {
        let kept = sample.graph().solve().without_inf()?;
        for node in 0..sample.nodes {
            let right = sample.forward_search(node).finite();
            prop_assert_eq!(kept.remoteness(&node).ok().and_then(Remoteness::finite), right);
        }
        prop_assert!(!kept.table().to_string().contains("inf"));
    }
}

#[test]
fn a_move_and_its_opposite_are_one_line_unless_their_costs_differ() -> Result<(), Error> {
    assert_eq!(line_count(&jugs().draw()?), 41);
    let sample = Sample {
        nodes: 3,
        edges: vec![(0, 1, 2.0), (1, 0, 2.0), (1, 2, 3.0), (2, 1, 4.0)],
        goals: vec![0],
    };
    assert_eq!(line_count(&sample.graph().draw()?), 2);
    assert_eq!(line_count(&sample.graph().draw_by_cost()?), 3);
    Ok(())
}

/// Whether two lines cross or touch.
fn meet(one: &[Point], other: &[Point]) -> bool {
    let side = |a: Point, b: Point, c: Point| (b.0 - a.0) * (c.1 - a.1) - (b.1 - a.1) * (c.0 - a.0);
    let parts = |p: &[Point], q: &[Point]| side(p[0], p[1], q[0]) * side(p[0], p[1], q[1]) < 0.0;
    let crosses = |p: &[Point]| other.windows(2).any(|q| parts(p, q) && parts(q, p));
    one.windows(2).any(crosses) || one.iter().any(|point| other.contains(point))
}

#[test]
fn a_move_never_meets_its_opposite() -> Result<(), Error> {
    // On the first map a line must move aside. On the second, a pair must bend round a state.
    for pairs in [
        "0-2 0-10 0-11 0-12 1-3 1-4 1-6 1-10 2-4 2-6 2-12 3-8 3-13 4-8 4-12 4-13 5-6 5-8 6-11 6-13 \
         8-9 9-11 9-12 11-13 12-13",
        "0-1 0-3 0-4 0-5 1-2 1-5 2-7 3-9 4-6 4-8 5-6 5-8 6-8 6-9 8-9",
    ] {
        let mut roads = String::new();
        for (a, b) in pairs.split(' ').filter_map(|pair| pair.split_once('-')) {
            roads += &format!("v{a} v{b} 1\nv{b} v{a} 2\n");
        }
        let graph = GraphReader::new().open(&roads)?.graph();
        let search = graph.with_goals(&["v0".into()])?.backward();
        let drawing = Drawing::of(&search.steps(Algorithm::Dijkstra)?.picture(0)?);
        let ends = |line: &[Point]| {
            [line[0], line[line.len() - 1]].map(|end| drawing.node_at(end, 16.0).unwrap())
        };
        assert_eq!(drawing.arrows.len(), roads.lines().count());
        for line in &drawing.arrows {
            let [from, to] = ends(line);
            let opposite = drawing
                .arrows
                .iter()
                .find(|other| ends(other) == [to, from]);
            assert!(!meet(line, opposite.unwrap()));
        }
    }
    Ok(())
}

#[test]
fn a_line_with_nothing_in_its_way_is_straight() -> Result<(), Error> {
    let ring = explore([0], |&x| [(x + 1) % 12], |&x| x == 0)?;
    assert!(!ring.draw()?.svg().contains('Q'));
    Ok(())
}

#[test]
fn a_long_chain_is_folded_to_fit_the_screen() -> Result<(), Error> {
    let chain = explore([23_u32], |&x| x.checked_sub(1), |&x| x == 0)?;
    let picture = chain.labelled(|x| format!("Junction {x}")).draw()?;
    let (width, height) = Drawing::of(&picture).size;
    assert!(width < 2200.0 && height < 800.0 && width > 1.5 * height);
    Ok(())
}

#[test]
fn a_maze_stays_a_maze_when_a_wall_means_staying_put() -> Result<(), Error> {
    let around = |&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)];
    let is_open = |&(x, y): &(i32, i32)| (0..3).contains(&x) && (0..2).contains(&y);
    let place = |&(x, y): &(i32, i32)| (x.into(), y.into());
    let walks = |here: &_| around(here).into_iter().filter(is_open);
    let bumps = |here: &_| around(here).map(|next| if is_open(&next) { next } else { *here });
    let walked = explore([(0, 0)], walks, |&at| at == (2, 1))?.placed(place);
    let bumped = explore([(0, 0)], bumps, |&at| at == (2, 1))?.placed(place);
    assert_eq!(
        texts(&bumped.solve().draw()?),
        texts(&walked.solve().draw()?)
    );
    assert_eq!(line_count(&bumped.draw()?), 7);
    for algorithm in [Algorithm::Queue, Algorithm::Worklist] {
        assert_eq!(bumped.steps(algorithm)?.sentences().len(), 6 + 2);
    }
    Ok(())
}

#[test]
fn five_hundred_states_can_be_stepped_through() -> Result<(), Error> {
    let steps = crate::common::countdown(Rules::Loopy, 499).steps()?;
    assert_eq!(steps.sentences().len(), 500 + 2);
    Ok(())
}

/// The SVG of the first picture on a page.
fn first_picture(page: &str) -> String {
    let data = page.split("base64,").nth(1).unwrap().split('"').next();
    String::from_utf8(STANDARD.decode(data.unwrap()).unwrap()).unwrap()
}

#[test]
fn a_worksheet_keeps_the_names_that_a_screen_has_no_room_for() -> Result<(), Error> {
    let chain = explore([99_u32], |&x| x.checked_sub(1), |&x| x == 0)?;
    let steps = chain
        .labelled(|x| format!("Junction {x}"))
        .solve()
        .steps()?;
    assert!(!first_picture(&steps.page()).contains("Junction 7</text>"));
    assert!(first_picture(&steps.worksheet().html()).contains("Junction 7</text>"));
    Ok(())
}

#[test]
fn a_number_line_is_no_maze_and_keeps_its_names() -> Result<(), Error> {
    let chain = explore([29_u32], |&x| x.checked_sub(1), |&x| x == 0)?;
    let floors = chain
        .labelled(|x| format!("floor {x}"))
        .placed(|&x| (x.into(), 0.0));
    assert!(first_picture(&floors.solve().steps()?.page()).contains("floor 7</text>"));
    Ok(())
}

#[test]
fn floyd_warshall_takes_more_moves_than_can_be_drawn() -> Result<(), Error> {
    let graph = explore([0], |&x| [1 - x; 2500], |&x| x == 0)?;
    assert_eq!(
        graph.steps(Algorithm::FloydWarshall)?.sentences().len(),
        2 + 2
    );
    Ok(())
}

#[test]
fn no_line_of_a_crowded_map_can_be_taken_for_another() -> Result<(), Error> {
    for sizes in [[8, 5, 3], [10, 7, 3], [12, 7, 5]] {
        let drawing = Drawing::of(&StateGraph::of(&Jugs::halving(sizes)?)?.draw()?);
        drawing.assert_lines_stay_apart(false);
        drawing.assert_ends_stay_apart();
    }
    Ok(())
}

#[test]
fn a_map_does_not_show_where_the_goal_is_near() -> Result<(), Error> {
    let lefts = |graph: StateGraph<_>| {
        let nodes = Drawing::of(&graph.draw().unwrap()).nodes;
        let order = |(corner, _): &(Point, Point)| {
            nodes.iter().filter(|(other, _)| other.0 < corner.0).count()
        };
        Vec::from_iter(nodes.iter().map(order))
    };
    assert_eq!(lefts(jugs()), lefts(jugs().with_goals(&[vec![0, 5, 3]])?));
    Ok(())
}

#[test]
fn an_edge_keeps_its_mark_while_the_search_looks_back_along_it() -> Result<(), Error> {
    let steps = from_lists(&[vec![1], vec![0]]).solve().steps()?;
    assert!(
        steps
            .picture(2)?
            .svg()
            .contains(r#"data-look="a0" class="found "#)
    );
    Ok(())
}
