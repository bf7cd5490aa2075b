//! The recordings, read back from their pages, against slow methods and petgraph's answers.

use crate::common::{Sample, countdown, jugs, recording, samples, seeded};
use homefun_classroom::*;
use proptest::prelude::*;
use std::collections::HashMap;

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
            prop_assert_eq!(sample.graph().solve().remoteness(&node)?, remoteness);
        }
    }

    #[test]
    fn forwards_each_state_gets_its_distance_from_the_start(sample in samples(8)) {
        let steps = sample.graph().forward()?.steps(Algorithm::Queue)?;
        for steps in [steps.by_edge(), steps] {
            for (node, shown) in values(&steps, usize::MAX, sample.nodes).iter().enumerate() {
                let to_there = Sample { goals: vec![node], ..sample.clone() };
                prop_assert_eq!(shown, &to_there.forward_search(0).to_string());
            }
            prop_assert_eq!(steps.first_wrong_step(), None);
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
fn only_what_is_true_is_said_of_a_stack() -> Result<(), Error> {
    let last = |graph: StateGraph<usize>| {
        graph
            .steps(Algorithm::Stack)
            .unwrap()
            .sentences()
            .pop()
            .unwrap()
    };
    assert!(last(from_lists(&[vec![], vec![0], vec![1]])).ends_with("Every value is right."));
    let lucky = last(countdown(Rules::NoDeadEnds, 10).graph());
    assert!(lucky.contains("Every value is right, although "), "{lucky}");
    let two_ways = from_lists(&[vec![], vec![0], vec![0], vec![2], vec![1, 3]]);
    assert!(last(two_ways).contains("Step 3 was wrong: 4 ends with 3, but its remoteness is 2."));
    Ok(())
}

/// The first letter of each state, in the order in which they are taken.
fn taken(steps: &Steps) -> String {
    let sentences = steps.sentences();
    let turns = sentences
        .iter()
        .filter_map(|sentence| sentence.strip_prefix("Take "));
    turns.map(|turn| &turn[..1]).collect()
}

fn from(start: &str, edges: &str, undirected: bool) -> Result<StateGraph<String>, Error> {
    let reader = GraphReader::new().undirected(undirected);
    reader
        .open(edges.replace(", ", "\n"))?
        .graph()
        .with_start(&start.into())
}

/// Figures 22.3 and 24.6 of Cormen, Leiserson, Rivest and Stein, third edition.
#[test]
fn forwards_the_books_traces_come_out() -> Result<(), Error> {
    let graph = from(
        "s",
        "s w, s r, r v, w t, w x, t x, t u, x u, x y, u y",
        true,
    )?;
    assert_eq!(
        taken(&graph.forward()?.steps(Algorithm::Queue)?),
        "swrtxvuy"
    );
    let edges = "s t 10, s y 5, t x 1, t y 2, x z 4, y t 3, y x 9, y z 2, z s 7, z x 6";
    let graph = from("s", edges, false)?.with_goals(&["x".into()])?;
    let steps = graph.forward()?.steps(Algorithm::Dijkstra)?;
    assert_eq!(taken(&steps), "syztx");
    assert!(steps.sentences()[6].contains("s → y → t → x: 3 moves, cost 9."));
    assert!(
        steps
            .picture(2)?
            .alt_text()
            .ends_with("priority queue: z at 7; t at 8; x at 14")
    );
    assert!(
        steps
            .picture(7)
            .unwrap_err()
            .to_string()
            .contains("from 0 to 6")
    );
    // Each of the ten edges is a step of its own.
    assert_eq!(steps.by_edge().sentences().len(), 7 + 10);
    Ok(())
}

#[test]
fn every_algorithm_takes_a_files_edges_in_its_order() -> Result<(), Error> {
    let star = from("m", "m q, m n, m p", true)?.with_goals(&["m".into()])?;
    for algorithm in [Algorithm::Queue, Algorithm::Dijkstra, Algorithm::Worklist] {
        assert_eq!(taken(&star.steps(algorithm)?), "mqnp");
        assert_eq!(taken(&star.forward()?.steps(algorithm)?), "mqnp");
    }
    Ok(())
}

#[test]
fn the_worklist_grows_from_the_start_and_says_what_it_never_reached() -> Result<(), Error> {
    let graph = countdown(Rules::LoopFree, 10).graph().with_start(&4)?;
    let sentences = graph.worklist_steps()?.sentences();
    assert!(sentences[0].starts_with("4 is the only state known"));
    assert!(
        sentences[6].ends_with("5 states and 5 moves. 10, 9, 8, 7, 6 and 5 were never reached.")
    );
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
