//! Each answer key, worked out from nothing but the text of its sheet.

use crate::common::{samples, seeded};
use homefun_classroom::*;
use proptest::prelude::*;
use std::collections::HashMap;

/// The text of each element that begins with `open` and ends with `close`.
fn texts(html: &str, open: &str, close: &str) -> Vec<String> {
    let without_tags = |html: &str| {
        let after_tags = html.split('<').map(|part| part.rsplit('>').next().unwrap());
        after_tags.collect()
    };
    let elements = html.split(open).skip(1);
    elements
        .map(|rest| without_tags(rest.split(close).next().unwrap()))
        .collect()
}

fn rows(html: &str) -> Vec<Vec<String>> {
    let rows = html.split("<tr>").map(|row| texts(row, "<td>", "</td>"));
    rows.filter(|cells| !cells.is_empty()).collect()
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split("; ").filter(|item| !["", "none"].contains(item))
}

/// Does what the sheet says, from its row 0.
fn by_hand(sheet: &str) -> Vec<Vec<String>> {
    let lists = texts(sheet, "<div>", "</div>");
    let lists: HashMap<_, _> = lists
        .iter()
        .filter_map(|list| list.split_once(" → "))
        .collect();
    let is_by_value = sheet.contains("take the waiting state with the least value");
    let joins_on_the_left =
        sheet.contains("joined the stack last") && sheet.contains("top on the left");
    let has_values = sheet.contains("New values");
    let first = rows(sheet).remove(0);
    let name = |item| str::split(item, ": ").next().unwrap();
    let mut table: HashMap<&str, u32> = items(&first[2]).map(|item| (name(item), 0)).collect();
    let mut waiting: Vec<&str> = items(&first[3]).map(name).collect();
    let mut worked = vec![first.clone()];
    while !waiting.is_empty() {
        let (taken, mut found) = (waiting.remove(0), Vec::new());
        for item in items(lists[taken]) {
            let (next, cost) = item.split_once(" (").unwrap_or((item, "1)"));
            let sum = table[taken] + cost.trim_end_matches(')').parse::<u32>().unwrap();
            if table.get(next).is_none_or(|&had| is_by_value && sum < had) {
                table.insert(next, sum);
                waiting.retain(|&other| other != next);
                waiting.insert(if joins_on_the_left { 0 } else { waiting.len() }, next);
                if !found.contains(&next) {
                    found.push(next);
                }
            }
        }
        if is_by_value {
            waiting.sort_by_key(|&state| table[state]);
        }
        let written = |states: &[&str], with_values: bool| {
            let entry = |state: &&str| match with_values {
                true => format!("{state}: {}", table[state]),
                false => state.to_string(),
            };
            Vec::from_iter(states.iter().map(entry)).join("; ")
        };
        let (found, waiting) = (written(&found, has_values), written(&waiting, is_by_value));
        worked.push(vec![worked.len().to_string(), taken.into(), found, waiting]);
    }
    worked
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_right_answer_matches_the_key(mut sample in samples(8)) {
        for edge in &mut sample.edges {
            edge.2 = edge.2.round() % 4.0;
        }
        let graph = sample.graph();
        for search in [graph.backward(), graph.forward()?] {
            for algorithm in [Algorithm::Queue, Algorithm::Stack, Algorithm::Worklist, Algorithm::Dijkstra] {
                let page = search.steps(algorithm)?.worksheet_with_answers().html();
                let (sheet, key) = page.split_once("Answer key").unwrap();
                prop_assert_eq!(by_hand(sheet), rows(key), "{:?}", algorithm);
                let filled = rows(sheet).into_iter().filter(|cells| !cells[1].is_empty());
                prop_assert!(filled.eq(rows(key).into_iter().skip(1).take(1)), "one turn is worked");
            }
        }

        let page = graph.steps(Algorithm::FloydWarshall)?.worksheet_with_answers().html();
        let ((sheet, key), n) = (page.split_once("Answer key").unwrap(), sample.nodes);
        let numbers = |cells: &Vec<String>| Vec::from_iter(cells[1..].iter().map(|cell| cell.parse::<f64>().unwrap()));
        let mut worked: Vec<Vec<f64>> = rows(sheet)[..n].iter().map(numbers).collect();
        for k in 0..n {
            let before = worked[k * n..].to_vec();
            worked.extend(before.iter().map(|row| Vec::from_iter((0..n).map(|j| row[j].min(row[k] + before[k][j])))));
        }
        prop_assert_eq!(worked, Vec::from_iter(rows(key).iter().map(numbers)));
        prop_assert!(rows(sheet)[2 * n..].iter().all(|cells| cells[1].is_empty()));
    }
}
