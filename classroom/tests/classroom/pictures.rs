//! The geometry and the honesty of pictures, read back from their SVG.

use crate::common::{Sample, countdown, jugs, samples, seeded};
use crate::drawn::{Drawing, assert_tidy, number, texts};
use homefun_classroom::*;
use proptest::prelude::*;
use roxmltree::Document;
use std::collections::BTreeSet;

/// Short names, long ones that are much alike, and non-Latin ones.
fn name(style: usize, node: usize) -> String {
    match (style + node % 2 * style / 3) % 5 {
        0 => node.to_string(),
        1 => format!(
            "Bank {{ missionaries: 3, cannibals: {node}, boat_is_on_the_near_side: true, at: 1 }}"
        ),
        2 => format!("Петропавловск-Камчатский {node}"),
        3 => format!("{}{node}{}", "東".repeat(40), "W".repeat(40)),
        _ => format!("מדינה {node}"),
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_move_has_a_line_that_crosses_no_node(sample in samples(24), style in 0..7_usize) {
        let graph = sample.graph().labelled(move |&node| name(style, node));
        for (picture, may_merge) in [(graph.draw()?, false), (graph.solve().draw()?, true), (graph.draw_by_cost()?, true)] {
            assert_tidy(&picture, &sample);
            Drawing::of(&picture).assert_lines_stay_apart(may_merge);
        }
    }

    #[test]
    fn different_states_get_different_labels_and_a_plot_keeps_its_height(count in 2..12_usize, style in 0..7_usize) {
        let graph = explore(0..count, |&x| [x.saturating_sub(1)], |&x| x == 0)?.labelled(move |&x| name(style, x / 2) + "!");
        let labels_in = |picture: &Picture| {
            let labels = texts(picture).into_iter().filter(|text| text.contains(['!', '…']));
            labels.collect::<BTreeSet<_>>().len()
        };
        let plot = graph.solve().plot("p")?;
        prop_assert_eq!((labels_in(&plot), labels_in(&graph.all_pairs(By::Moves)?.heat_map()?)), (count, count));
        prop_assert_eq!(Drawing::of(&graph.draw()?).faces.len(), count);
        let heights = mark_heights(&plot);
        let spread = heights.iter().copied().fold(0.0, f64::max) - heights.iter().copied().fold(f64::MAX, f64::min);
        prop_assert!(spread > 150.0);
    }
}

/// Those of the first series, from left to right.
fn mark_heights(plot: &Picture) -> Vec<f64> {
    let svg = plot.svg();
    let document = Document::parse(&svg).unwrap();
    let marks = document
        .descendants()
        .filter(|node| node.has_tag_name("circle"))
        .skip(1);
    marks.map(|mark| number(mark, "cy")).collect()
}

#[test]
fn a_plot_puts_greater_remoteness_higher_and_inf_above_all() -> Result<(), Error> {
    // Nodes 0 to 4 have remoteness 0, 1, 1, inf and 2; y grows downwards.
    let y = mark_heights(&countdown(Rules::LoopFree, 4).plot("x")?);
    assert!(
        y.len() == 5 && y[0] > y[1] && y[1] == y[2] && y[2] > y[4] && y[4] > y[3],
        "{y:?}"
    );
    assert_eq!(
        texts(&countdown(Rules::Loopy, 0).plot("zero")?),
        ["remoteness", "node", "0", "1", "0", "inf", "zero"]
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
    let svg = picture.svg();
    let document = Document::parse(&svg).unwrap();
    let bars = document
        .descendants()
        .filter(|node| node.has_tag_name("rect") && node.attribute("fill") == Some("#0072B2"));
    let bars: Vec<_> = bars
        .map(|bar| (number(bar, "x"), number(bar, "y")))
        .collect();
    let (left, right, usual) = (bars[0].0, bars[bars.len() - 1].0, bars[1].1);
    let higher: Vec<_> = bars.iter().filter(|(_, top)| *top < usual).collect();
    let percent_across = |&&(x, _): &&(f64, f64)| (100.0 * (x - left) / (right - left)).round();
    assert_eq!(
        higher.iter().map(percent_across).collect::<Vec<_>>(),
        [12.0, 54.0]
    );
    assert!(higher[1].1 < higher[0].1, "inf is above all");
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
    assert_eq!(Drawing::of(&large.draw_around(&500, 1)?).nodes.len(), 4);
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
    let graph = explore(["<b>&\"x"], |_| ["a\u{1}\tb"], |name| name.starts_with('a'))?;
    let solution = graph.solve();
    for picture in [
        graph.draw()?,
        solution.draw()?,
        solution.plot("p")?,
        graph.all_pairs(By::Moves)?.heat_map()?,
    ] {
        let texts = texts(&picture);
        assert!(
            texts.contains(&"<b>&\"x".into()) && texts.contains(&"a\\u{1}\\tb".into()),
            "{texts:?}"
        );
    }
    assert!(!solution.steps()?.page().contains("<b>&\"x"));
    Ok(())
}

#[test]
fn a_graph_with_no_states_or_no_goal_can_still_be_shown() -> Result<(), Error> {
    for sample in [Sample::of(0, &[], &[]), Sample::of(2, &[(0, 1)], &[])] {
        let graph = sample.graph();
        let solution = graph.solve();
        assert_tidy(&graph.draw()?, &sample);
        assert_tidy(&solution.draw()?, &sample);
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
fn a_board_is_drawn_and_its_text_stays_text() -> Result<(), Error> {
    let graph = explore([1], |_| [0], |&x| x == 0)?;
    for graph in [
        graph.with_boards(|x| format!("<{x}>\n&")),
        graph.with_boards(|x| [[format!("<{x}>"), "&".into()]]),
        graph.labelled(|x| format!("<{x}>\n&")),
    ] {
        for picture in [graph.draw()?, graph.solve().filmstrip_from(&1)?] {
            let texts = texts(&picture).join(" ");
            assert!(
                texts.contains("<1> &") && texts.contains("<0> &"),
                "{texts}"
            );
        }
    }
    Ok(())
}

#[test]
fn a_filmstrip_needs_only_its_path() -> Result<(), Error> {
    let solution = NumberedSolver::new().solve(Tiles::new(3, 3)?)?;
    let path = solution
        .best_path(&vec![8, 6, 7, 2, 5, 4, 3, 0, 1])?
        .unwrap();
    let film = solution.filmstrip(&path)?;
    assert_eq!(texts(&film).iter().filter(|text| *text == "8").count(), 32);
    assert!(Drawing::of(&film).size.0 < 1280.0);
    Ok(())
}

#[test]
fn placed_states_stand_where_they_were_put() -> Result<(), Error> {
    let sample = Sample::of(4, &[(3, 2), (2, 0), (0, 1)], &[0]);
    let maze = sample
        .graph()
        .placed(|&node| ((node % 2) as f64, (node / 2) as f64));
    let picture = maze.solve().draw()?;
    assert_tidy(&picture, &sample);
    let corners: Vec<_> = Drawing::of(&picture)
        .nodes
        .iter()
        .map(|(corner, _)| *corner)
        .collect();
    assert!(
        corners[0].0 == corners[2].0 && corners[0].1 == corners[1].1 && corners[0] < corners[3]
    );
    assert!(texts(&picture).join(" ").contains("goal 0 inf 1 2"));
    assert_tidy(
        &sample
            .graph()
            .placed(|&node| (node as f64 / 3.0, 0.0))
            .draw()?,
        &sample,
    );
    assert!(
        sample
            .graph()
            .placed(|_| (0.0, 0.0))
            .draw()
            .unwrap_err()
            .to_string()
            .contains("both placed")
    );
    Ok(())
}

#[test]
fn what_is_saved_is_what_was_made() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let (picture, steps) = (jugs().draw()?, jugs().solve().steps()?);
    picture.save(&path)?;
    assert_eq!(read_input(&path)?, picture.svg().as_bytes());
    steps.save(&path)?;
    assert_eq!(read_input(&path)?, steps.page().as_bytes());
    Ok(())
}

#[test]
fn the_readme_shows_the_current_picture() -> Result<(), Error> {
    let svg = jugs().solve().filmstrip_from(&vec![8, 0, 0])?.svg();
    let advice = "run: homefun path jugs:8,5,3 -o docs/jugs.svg";
    assert!(
        include_str!("../../../docs/jugs.svg")
            .lines()
            .eq(svg.lines()),
        "{advice}"
    );
    Ok(())
}

#[test]
fn a_path_with_a_move_that_the_graph_lacks_is_not_drawn() -> Result<(), Error> {
    let graph = explore([2], |&x: &u8| x.checked_sub(1), |&x| x == 0)?;
    let upwards = graph.with_undo()?.with_goals(&[2])?.solve();
    let refusal = graph.solve().draw_path(&upwards.best_path(&0)?.unwrap());
    assert!(refusal.unwrap_err().to_string().contains("from 0 to 1"));
    Ok(())
}

#[test]
fn long_names_may_hold_the_mark_that_stands_for_dropped_words() -> Result<(), Error> {
    let name = |&x: &u8| format!("… … … a {}{x}", "long".repeat(20));
    let graph = explore([1], |&x: &u8| x.checked_sub(1), |&x| x == 0)?.labelled(name);
    assert_eq!(Drawing::of(&graph.draw()?).faces.len(), 2);
    Ok(())
}

#[test]
fn shortening_keeps_the_words_that_tell_names_apart() -> Result<(), Error> {
    let name = |&x: &usize| {
        let side = ["North", "South", "East"][x / 2];
        format!("{side} Kensington Underground Station entrance {}", x % 2)
    };
    let graph = explore([5], |&x: &usize| x.checked_sub(1), |&x| x == 0)?.labelled(name);
    let labels = texts(&graph.all_pairs(By::Moves)?.heat_map()?);
    for wanted in ["North Kensington … 0", "South Kensington … 1"] {
        assert!(labels.contains(&wanted.into()), "{labels:?}");
    }
    Ok(())
}

#[test]
fn names_of_different_lengths_keep_their_own_words() -> Result<(), Error> {
    let names = [
        "Paddington Hammersmith and City Line Platform North Gate",
        "Paddington Hammersmith and City Line Platform South Gate",
        "Kings Cross City Line Platform North Gate",
    ];
    let graph = explore([2], |&x: &usize| x.checked_sub(1), |&x| x == 0)?;
    let matrix = graph
        .labelled(move |&x| names[x].into())
        .all_pairs(By::Moves)?;
    let labels = texts(&matrix.heat_map()?);
    for words in [&["Paddington", "North"][..], &["South"], &["Kings"]] {
        let has_them = |label: &String| words.iter().all(|word| label.contains(word));
        assert!(labels.iter().any(has_them), "{labels:?}");
    }
    Ok(())
}

#[test]
fn a_tall_drawing_has_its_goal_near_the_top() -> Result<(), Error> {
    let star = explore(0..60, |&x| [x.min(2_u8).saturating_sub(1)], |&x| x == 0)?;
    let drawing = Drawing::of(&star.solve().draw()?);
    assert!(drawing.size.1 > 2000.0 && drawing.nodes[0].0.1 < 500.0);
    Ok(())
}
