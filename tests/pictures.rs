//! The geometry and the honesty of pictures, read back from their SVG.

mod common;
use common::{Sample, countdown, jugs, samples, seeded};
use homefun::*;
use proptest::prelude::*;
use roxmltree::{Document, Node};

type Point = (f64, f64);

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(|c: char| c != '-' && !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn texts(picture: &Picture) -> Vec<String> {
    let svg = picture.svg();
    let document = Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts
        .map(|node| node.text().unwrap_or_default().trim().to_owned())
        .collect()
}

struct Drawing {
    size: Point,
    /// The top left and bottom right corner of each node.
    nodes: Vec<(Point, Point)>,
    /// Points along every edge.
    ink: Vec<Point>,
}

fn measured(picture: &Picture) -> Drawing {
    let svg = picture.svg();
    let document = Document::parse(&svg).unwrap();
    let shift = numbers(
        document
            .descendants()
            .find_map(|node| node.attribute("transform"))
            .unwrap(),
    );
    let of_class = |class| {
        document
            .descendants()
            .filter(move |node| node.attribute("class") == Some(class))
    };
    let corners = |node| {
        let (x, y) = (number(node, "x") + shift[0], number(node, "y") + shift[1]);
        (
            (x, y),
            (x + number(node, "width"), y + number(node, "height")),
        )
    };
    let mut ink = Vec::new();
    for piece in of_class("edge").flat_map(|path| path.attribute("d").unwrap().split('M').skip(1)) {
        let (xs, ys) = match numbers(piece)[..] {
            [x, y, end] => ([x, x, end, end], [y; 4]),
            [x0, y0, x1, y1, x2, y2, x3, y3] => ([x0, x1, x2, x3], [y0, y1, y2, y3]),
            _ => panic!("neither a line nor a curve: {piece}"),
        };
        let bezier = |[a, b, c, d]: [f64; 4], t: f64, u: f64| {
            a * u.powi(3) + 3.0 * t * u * (b * u + c * t) + d * t.powi(3)
        };
        let along = (0..=30).map(|k| f64::from(k) / 30.0);
        ink.extend(along.map(|t| {
            (
                bezier(xs, t, 1.0 - t) + shift[0],
                bezier(ys, t, 1.0 - t) + shift[1],
            )
        }));
    }
    let root = document.root_element();
    Drawing {
        size: (number(root, "width"), number(root, "height")),
        nodes: of_class("node").map(corners).collect(),
        ink,
    }
}

fn assert_tidy(picture: &Picture, node_count: usize) {
    let Drawing { size, nodes, ink } = measured(picture);
    assert_eq!(nodes.len(), node_count);
    for (index, &(low, high)) in nodes.iter().enumerate() {
        let apart =
            |&(l, h): &(Point, Point)| h.0 < low.0 || high.0 < l.0 || h.1 < low.1 || high.1 < l.1;
        assert!(nodes[..index].iter().all(apart), "nodes overlap");
        let inside =
            |p: &Point| low.0 + 0.5 < p.0 && p.0 < high.0 - 0.5 && low.1 < p.1 && p.1 < high.1;
        assert!(!ink.iter().any(inside), "an edge crosses a node");
    }
    let points = nodes.iter().flat_map(|&(low, high)| [low, high]).chain(ink);
    assert!(
        points
            .into_iter()
            .all(|(x, y)| 0.0 < x && x < size.0 && 0.0 < y && y < size.1),
        "out of the frame"
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn no_edge_crosses_a_node_and_all_stays_in_the_frame(sample in samples(24)) {
        let graph = sample.graph();
        assert_tidy(&graph.draw()?, sample.nodes);
        assert_tidy(&graph.solve().draw()?, sample.nodes);
        prop_assert_eq!(measured(&graph.draw()?).nodes, measured(&graph.reversed().draw()?).nodes);
    }

    #[test]
    fn the_steps_take_each_reachable_state_once(sample in samples(8)) {
        let sentences = sample.graph().solve().steps()?.sentences();
        for node in 0..sample.nodes {
            let taken: Vec<_> = sentences.iter().filter(|s| s.starts_with(&format!("Take {node} off"))).collect();
            let remoteness = sample.forward_search(node);
            prop_assert_eq!(taken.len(), usize::from(remoteness.finite().is_some()));
            let told = format!("at remoteness {remoteness}:");
            prop_assert!(taken.iter().all(|sentence| sentence.contains(&told)));
        }
    }
}

#[test]
fn an_unsolved_drawing_does_not_show_where_the_goal_is_near() -> Result<(), Error> {
    let lefts = |graph: StateGraph<_>| {
        measured(&graph.draw().unwrap())
            .nodes
            .iter()
            .map(|n| n.0.0)
            .collect::<Vec<_>>()
    };
    let columns = |lefts: Vec<f64>| {
        lefts
            .iter()
            .map(|x| lefts.iter().filter(|&other| other < x).count())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        columns(lefts(jugs())),
        columns(lefts(jugs().with_goals(&[vec![0, 5, 3]])?))
    );
    assert!(jugs().solve().draw()?.alt_text().contains("15 closer"));
    Ok(())
}

#[test]
fn the_steps_say_why_a_state_is_skipped_and_what_is_inf() -> Result<(), Error> {
    let sentences = countdown(Rules::LoopFree, 10).steps()?.sentences();
    assert!(sentences[2].contains("2 is skipped, as it was already reached"));
    assert!(
        sentences
            .last()
            .unwrap()
            .contains("9, 6 and 3 were never reached, so they are inf")
    );
    let worklist = jugs().worklist_steps()?.sentences();
    assert!(worklist[1].ends_with("(3, 5, 0) and (5, 0, 3) are new and join the worklist."));
    assert_eq!(worklist.len(), 16 + 2);
    Ok(())
}

#[test]
fn a_plot_puts_greater_remoteness_higher_and_inf_above_all() -> Result<(), Error> {
    let svg = countdown(Rules::LoopFree, 4).plot("x")?.svg();
    let document = Document::parse(&svg).unwrap();
    let marks = document
        .descendants()
        .filter(|node| node.has_tag_name("circle"))
        .skip(1);
    // Nodes 0 to 4 have remoteness 0, 1, 1, inf and 2; y grows downwards.
    let y: Vec<_> = marks.map(|mark| number(mark, "cy")).collect();
    assert!(
        y.len() == 5 && y[0] > y[1] && y[1] == y[2] && y[2] > y[4] && y[4] > y[3],
        "{y:?}"
    );
    assert_eq!(
        texts(&countdown(Rules::Loopy, 0).plot("zero")?),
        ["0", "1", "0", "node", "remoteness", "inf", "zero"]
    );
    Ok(())
}

#[test]
fn thinning_hides_no_outlier() -> Result<(), Error> {
    // Every state is one move from the goal, but for one that is two and one that is stuck.
    let moves = |&x: &u32| match x {
        12_345 => vec![1],
        54_321 => vec![],
        _ => vec![0],
    };
    let picture = explore(0..100_000, moves, |&x| x == 0)?
        .solve()
        .plot("star")?;
    assert!(
        picture
            .alt_text()
            .ends_with("from 0 to 2, with some nodes at inf.")
    );
    assert!(
        picture.svg().len() < 100_000 && picture.svg().contains("least and greatest of 417 nodes")
    );
    Ok(())
}

#[test]
fn large_things_say_what_to_do_or_what_was_left_out() -> Result<(), Error> {
    let large = countdown(Rules::Loopy, 1000);
    for error in [
        large.draw().unwrap_err(),
        large.graph().draw().unwrap_err(),
        large.steps().unwrap_err(),
    ] {
        assert!(error.to_string().contains("draw_around") && error.to_string().contains("chart()"));
    }
    assert_tidy(&large.draw_around(&500, 1)?, 4);
    assert!(
        large
            .layers()
            .chart()?
            .svg()
            .contains("fullest of 4 layers")
    );
    let shown = format!("{:?}", large.table());
    assert!(
        shown.starts_with("1000: 666\n")
            && shown.contains("987 lines left out")
            && shown.ends_with("\n0: 0")
    );
    Ok(())
}

#[test]
fn a_name_stays_text_in_every_picture() -> Result<(), Error> {
    let graph = explore(["<b>&\"x"], |_| ["a\u{1}\nb"], |name| name.starts_with('a'))?;
    let solution = graph.solve();
    for picture in [
        graph.draw()?,
        solution.draw()?,
        solution.plot("p")?,
        graph.all_pairs(By::Moves)?.heat_map()?,
    ] {
        let texts = texts(&picture);
        assert!(
            texts.contains(&"<b>&\"x".into()) && texts.contains(&"a\\u{1}\\nb".into()),
            "{texts:?}"
        );
    }
    assert!(!solution.steps()?.page().contains("<b>&\"x"));
    Ok(())
}

#[test]
fn a_graph_with_no_states_or_no_goal_can_still_be_shown() -> Result<(), Error> {
    for graph in [
        Sample::of(0, &[], &[]).graph(),
        Sample::of(2, &[(0, 1)], &[]).graph(),
    ] {
        let solution = graph.solve();
        assert_tidy(&graph.draw()?, graph.state_count());
        assert_tidy(&solution.draw()?, graph.state_count());
        assert!(solution.plot("p")?.alt_text().contains("nothing finite"));
        assert!(solution.layers().chart()?.alt_text().contains("0 layers"));
        assert!(
            graph
                .all_pairs(By::Cost)?
                .heat_map()?
                .alt_text()
                .starts_with("Heat map")
        );
        assert_eq!(solution.steps()?.sentences().len(), 2);
        assert_eq!(
            graph.worklist_steps()?.sentences().len(),
            graph.state_count() + 2
        );
    }
    Ok(())
}

#[test]
fn the_readme_shows_the_current_plot() -> Result<(), Error> {
    let [free, loopy] = [Rules::LoopFree, Rules::Loopy].map(|rules| countdown(rules, 10));
    let svg = plot([("loop-free", &free), ("loopy", &loopy)])?.svg();
    assert!(
        include_str!("../docs/plot.svg").lines().eq(svg.lines()),
        "save this as docs/plot.svg:\n{svg}"
    );
    Ok(())
}
