//! The recordings, read back from their pages, against slow methods and petgraph's answers.

mod common;
use common::{Sample, countdown, jugs, samples, seeded};
use homefun::*;
use proptest::prelude::*;
use serde_json::Value;
use std::collections::HashMap;

/// The recording that a page hands to its player.
fn recording(steps: &Steps) -> Value {
    let page = steps.page();
    let json = page
        .split("application/json\">")
        .nth(1)
        .unwrap()
        .split("</script>")
        .next()
        .unwrap();
    serde_json::from_str::<Value>(json).unwrap()[0].take()
}

/// The text of the first `count` values, after `step_count` steps.
fn values(steps: &Steps, step_count: usize, count: usize) -> Vec<String> {
    let mut looks = HashMap::new();
    for step in recording(steps)["steps"]
        .as_array()
        .unwrap()
        .iter()
        .take(step_count)
    {
        looks.extend(
            serde_json::from_value::<Vec<(String, String)>>(step["changes"].clone()).unwrap(),
        );
    }
    (0..count)
        .map(|node| looks[&format!("v{node}")].clone())
        .collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_search_takes_each_reachable_state_once(sample in samples(8)) {
        let steps = sample.graph().solve().steps()?;
        let (sentences, shown) = (steps.sentences(), values(&steps, usize::MAX, sample.nodes));
        for (node, shown) in shown.iter().enumerate() {
            let remoteness = sample.forward_search(node);
            let told = format!("Take {node} off the queue, at remoteness {remoteness}:");
            let taken = sentences.iter().filter(|sentence| sentence.starts_with(&told));
            prop_assert_eq!(taken.count(), usize::from(remoteness.finite().is_some()));
            prop_assert_eq!(shown, &remoteness.to_string());
        }
    }

    #[test]
    fn dijkstra_and_floyd_warshall_end_with_petgraphs_answers(sample in samples(8)) {
        let (graph, n) = (sample.graph(), sample.nodes);
        let (cheapest, pairs) = (graph.cheapest_to_goals()?, graph.all_pairs(By::Cost)?);
        let costs: Vec<_> = (0..n).map(|node| cheapest.cost(&node).unwrap().to_string()).collect();
        prop_assert_eq!(values(&graph.steps(Algorithm::Dijkstra)?, usize::MAX, n), costs);
        let cells: Vec<_> = (0..n * n).map(|cell| pairs.distance(&(cell / n), &(cell % n)).unwrap().to_string()).collect();
        prop_assert_eq!(values(&graph.steps(Algorithm::FloydWarshall)?, usize::MAX, n * n), cells);
    }
}

#[test]
fn the_first_step_gives_nothing_away() -> Result<(), Error> {
    let steps = countdown(Rules::LoopFree, 4).steps()?;
    assert_eq!(values(&steps, 1, 5), ["?", "?", "?", "?", "0"]);
    Ok(())
}

#[test]
fn the_steps_say_what_happens() -> Result<(), Error> {
    let sentences = countdown(Rules::LoopFree, 10).steps()?.sentences();
    assert!(sentences[2].contains("2 is skipped, as it was already reached"));
    assert!(sentences[9].contains("9, 6 and 3 were never reached, so they are inf"));
    let worklist = jugs().worklist_steps()?.sentences();
    assert!(worklist[1].ends_with("(3, 5, 0) and (5, 0, 3) are new and join the worklist."));
    assert_eq!(worklist.len(), 16 + 2);
    let detour = Sample {
        nodes: 3,
        edges: vec![(1, 0, 1.0), (2, 0, 7.0), (2, 1, 2.0)],
        goals: vec![0],
    };
    assert!(
        detour.graph().steps(Algorithm::Dijkstra)?.sentences()[2]
            .contains("2 is lowered from 7 to 1 + 2 = 3")
    );
    Ok(())
}

#[test]
fn a_stack_is_right_or_wrong_by_the_order_of_the_lists() -> Result<(), Error> {
    let rules = Countdown::new(Rules::NoDeadEnds, 10);
    let lucky = StateGraph::of(&rules)?.steps(Algorithm::Stack)?;
    assert!(lucky.sentences()[12].ends_with("only by luck."));
    let unlucky = explore(0..=10, |x| rules.moves(x), |&x| x == 0)?.steps(Algorithm::Stack)?;
    assert_eq!(
        values(&unlucky, usize::MAX, 11).join(" "),
        "0 1 1 2 3 3 4 5 5 6 7"
    );
    assert!(unlucky.sentences()[12].ends_with("But 4 has 3, and its remoteness is 2."));
    Ok(())
}

#[test]
fn a_worksheet_keeps_its_answers_for_the_key() -> Result<(), Error> {
    let page = countdown(Rules::LoopFree, 10).steps()?.worksheet().html();
    let (sheet, key) = page.split_once("Answer key").unwrap();
    assert_eq!(
        (
            sheet.matches("</bdi>: ____").count(),
            sheet.matches("<tr>").count()
        ),
        (11, 1 + 11)
    );
    assert!(key.contains(">10</bdi>: 6") && key.contains(">1</bdi>: 1; <bdi"));
    Ok(())
}

#[test]
fn a_name_cannot_end_the_data_of_a_page() -> Result<(), Error> {
    let solution = explore(["</script><!--"], |_| ["goal"], |&name| name == "goal")?.solve();
    for page in [
        solution.steps()?.page(),
        solution.play(&"</script><!--")?.page()?.html(),
    ] {
        assert!(page.matches("</script>").count() == 1 && !page.contains("<!--"));
    }
    Ok(())
}
