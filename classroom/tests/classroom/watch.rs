//! Searches as students write them, right and wrong, in Rust and as printed traces.

use crate::common::{countdown, jugs, samples, seeded};
use homefun_classroom::*;
use proptest::prelude::*;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, VecDeque};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    MarksWhenTaken,
    Stack,
    StopsEarly,
    NeverMarks,
}

fn search<S: State>(lists: &StateGraph<S>, slip: Slip) -> HashMap<S, u32> {
    let mut table = watched_table!(HashMap::new());
    let mut queue = watched_queue!(VecDeque::new());
    let mut taken = Vec::new();
    for goal in lists.goals() {
        table.insert(goal.clone(), 0);
        queue.push_back(goal);
    }
    while !queue.is_empty() && (slip != Slip::StopsEarly || taken.len() < 4) {
        let x = match slip {
            Slip::Stack => queue.pop_back().unwrap(),
            _ => queue.pop_front().unwrap(),
        };
        taken.push(x.clone());
        let mut next: Vec<S> = lists.moves(&x).unwrap().iter().map(Move::target).collect();
        next.reverse();
        for y in next {
            let is_new = match slip {
                Slip::MarksWhenTaken => !taken.contains(&y),
                Slip::NeverMarks => true,
                _ => !table.contains_key(&y),
            };
            if is_new {
                let value = table[&x] + 1;
                table.entry(y.clone()).or_insert(value);
                if slip == Slip::MarksWhenTaken {
                    table.insert(y.clone(), value);
                }
                queue.push_back(y);
            }
        }
    }
    table.into_inner()
}

fn why<S: State>(graph: &StateGraph<S>, slip: Slip) -> (usize, String) {
    let steps = graph.watch(|| search(&graph.reversed(), slip)).unwrap();
    steps.first_wrong_step().unwrap()
}

fn dijkstra(reversed: &[Vec<(usize, u32)>], lowers: bool) {
    let mut table = watched_table!(vec![u32::MAX; reversed.len()]);
    let mut heap = watched_queue!(BinaryHeap::from([Reverse((0, 0))]));
    table[0] = 0;
    while let Some(Reverse((cost, x))) = heap.pop() {
        if cost > table[x] {
            continue;
        }
        for &(before, price) in &reversed[x] {
            if table[before] == u32::MAX || lowers && cost + price < table[before] {
                table[before] = cost + price;
                heap.push(Reverse((cost + price, before)));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_run_is_called_wrong_just_when_its_table_is(sample in samples(8), is_stack: bool) {
        let (graph, slip) = (sample.graph(), if is_stack { Slip::Stack } else { Slip::None });
        prop_assume!(!sample.goals.is_empty());
        let table = search(&graph.reversed(), slip);
        let is_right = (0..sample.nodes).all(|x| table.get(&x).copied() == sample.forward_search(x).finite());
        let steps = graph.watch(|| search(&graph.reversed(), slip))?;
        prop_assert_eq!(steps.first_wrong_step().is_none(), is_right);
        prop_assert!(is_right || is_stack);
    }
}

#[test]
fn each_slip_is_found_at_the_step_that_caused_it() {
    let coins = countdown(Rules::LoopFree, 10).graph();
    let overwritten =
        "2 ends with 2, but its remoteness is 1. Here 2 already had 1, and is now given 2.";
    assert_eq!(why(&coins, Slip::MarksWhenTaken), (2, overwritten.into()));
    let (step, told) = why(&coins, Slip::StopsEarly);
    assert!(
        step == 4
            && told.starts_with("7 ends with no value")
            && told.contains("5 is still waiting")
    );
    let two_ways = from_lists(&[vec![], vec![0], vec![0], vec![2], vec![1, 3]]);
    let too_soon = "4 ends with 3, but its remoteness is 2. \
                    Here 3 is taken too soon, with 2: 1 is nearer, at 1, and is still in the stack.";
    assert_eq!(why(&two_ways, Slip::Stack), (3, too_soon.into()));
    let unreversed = jugs().watch(|| search(&jugs(), Slip::None)).unwrap();
    assert!(
        unreversed
            .first_wrong_step()
            .unwrap()
            .1
            .ends_with("not reversing the moves.")
    );
}

#[test]
fn a_heap_is_judged_by_cost_and_a_stale_entry_is_no_turn() -> Result<(), Error> {
    let moves = [vec![], vec![(0, 1)], vec![(0, 7), (1, 2)], vec![(2, 9)]];
    let priced = |&x: &usize| {
        moves[x]
            .iter()
            .map(|&(to, cost)| Move::to(to).costing(cost))
    };
    let graph = explore(0..4, priced, |&x| x == 0)?;
    let reversed = [vec![(1, 1), (2, 7)], vec![(2, 2)], vec![(3, 9)], vec![]];
    let right = graph.watch(|| dijkstra(&reversed, true))?;
    assert_eq!(
        (right.sentences().len(), right.first_wrong_step()),
        (4 + 2, None)
    );
    assert!(right.sentences()[4].ends_with("1 out-of-date entry was passed over."));
    let (step, why) = graph
        .watch(|| dijkstra(&reversed, false))?
        .first_wrong_step()
        .unwrap();
    assert!(
        step == 2
            && why
                .starts_with("2 ends with 7, but its least cost is 3. By way of 1, 2 is 1 + 2 = 3")
    );
    Ok(())
}

#[test]
fn a_search_that_sets_a_value_on_taking_is_shown_the_way_that_it_found() -> Result<(), Error> {
    let roads = GraphReader::new()
        .open("s a 1\ns b 5\na b 1\nb g 1")?
        .graph();
    let search = roads
        .with_start(&"s".into())?
        .with_goals(&["g".into()])?
        .forward()?;
    let trace = "add s,take s,set s 0,add a,add b,take a,set a 1,add b,take b,set b 2,add g,take g,set g 3,take b";
    let trace = trace.replace(',', "\n");
    let last = search.by(By::Cost).replay(&trace)?.sentences().remove(5);
    assert!(
        last.contains("s → a → b → g: 3 moves, cost 3.") && last.ends_with("Every value is right.")
    );
    let (_, why) = search.replay(&trace)?.first_wrong_step().unwrap();
    assert!(why.contains("right as a search for the least cost"));
    Ok(())
}

#[test]
fn an_old_entry_that_is_looked_through_again_is_no_turn() -> Result<(), Error> {
    let graph = from_lists(&[vec![], vec![0, 2], vec![0, 1]]);
    let steps = graph.watch(|| {
        let table = watched_table!(vec![0, 1, 1]);
        let mut stack = watched_queue!(vec![0]);
        stack.pop();
        stack.extend([1, 2, 1]);
        while let Some(x) = stack.pop() {
            assert_eq!(table[3 - x], 1);
        }
    })?;
    assert_eq!(steps.sentences().len(), 3 + 2);
    Ok(())
}

#[test]
fn the_page_shows_the_loops_own_source_and_the_lines_that_ran() -> Result<(), Error> {
    let steps = from_lists(&[vec![], vec![0]]).watch(|| dijkstra(&[vec![(1, 1)], vec![]], true))?;
    let recording = crate::common::recording(&steps);
    let code: Vec<String> = serde_json::from_value(recording["code"].clone()).unwrap();
    assert!(code[0].starts_with("let mut table") && code.len() == 14 && code[13] == "}");
    assert_eq!(
        recording["steps"][1]["lines"],
        serde_json::json!([3, 7, 8, 9, 10])
    );
    assert_eq!(recording["steps"][2]["lines"], serde_json::json!([3]));
    Ok(())
}

#[test]
fn braces_in_a_string_do_not_end_the_loop() -> Result<(), Error> {
    let steps = from_lists(&[vec![]]).watch(|| {
        let table = watched_table!(vec![0]);
        let mut stack = watched_queue!(vec![0]);
        while let Some(x) = stack.pop() {
            assert_ne!(format!("{x} \"}}\" \\"), "//"); // }
            assert_eq!(table.len(), 1);
        }
    })?;
    let recording = crate::common::recording(&steps);
    assert_eq!(recording["code"].as_array().unwrap().len(), 6);
    Ok(())
}

#[test]
fn a_deque_is_shown_in_the_order_in_which_it_is_taken() -> Result<(), Error> {
    let star = from_lists(&[vec![], vec![0], vec![0], vec![0]]);
    for (put_in_front, takes_from_the_front, order) in [
        (&[2][..], true, [2, 1, 3]),
        (&[1, 2, 3], true, [3, 2, 1]),
        (&[1, 2, 3], false, [1, 2, 3]),
    ] {
        let search = || {
            let _table = watched_table!(vec![0, 1, 1, 1]);
            let mut deque = watched_queue!(VecDeque::from([0]));
            deque.pop_front();
            for x in 1..4 {
                match put_in_front.contains(&x) {
                    true => deque.push_front(x),
                    false => deque.push_back(x),
                }
            }
            for x in order {
                match takes_from_the_front {
                    true => assert_eq!(deque.pop_front(), Some(x)),
                    false => assert_eq!(deque.pop_back(), Some(x)),
                }
            }
        };
        let nodes = order.map(|x| star.states().iter().position(|&state| state == x));
        for by in [By::Moves, By::Cost] {
            let recording = crate::common::recording(&star.backward().by(by).watch(search)?);
            assert_eq!(recording["steps"][1]["waiting"], serde_json::json!(nodes));
        }
    }
    Ok(())
}

#[test]
fn a_traced_list_is_a_priority_queue_unless_its_order_shows_otherwise() -> Result<(), Error> {
    let roads = GraphReader::new().open("a g 2\nb g 1\nc g 3")?.graph();
    let search = roads.with_goals(&["g".into()])?.backward().by(By::Cost);
    for (added, taken, list) in [
        ("abc", "abc", "queue"),
        ("abc", "cba", "stack"),
        ("abc", "bac", "priority queue"),
        ("bac", "bac", "priority queue"),
    ] {
        let mut trace = String::from("set g 0\nadd g\ntake g\nset a 2\nset b 1\nset c 3\n");
        trace.extend(added.chars().map(|state| format!("add {state}\n")));
        trace.extend(taken.chars().map(|state| format!("take {state}\n")));
        let steps = search.replay(&trace)?;
        let recording = crate::common::recording(&steps);
        assert_eq!(recording["list"], list);
        assert_eq!(recording["is_by_value"], true);
        let states = roads.states();
        let name = |node: &serde_json::Value| &states[node.as_u64().unwrap() as usize][..];
        let waiting = recording["steps"][1]["waiting"].as_array().unwrap();
        assert_eq!(String::from_iter(waiting.iter().map(name)), taken);
        let sheet = steps.worksheet().html();
        assert!(sheet.contains("Add the cost in brackets"));
        assert_eq!(sheet.contains("priority"), list == "priority queue");
    }
    Ok(())
}

#[test]
fn a_trace_that_sets_each_value_when_taken_is_named_by_those_values() -> Result<(), Error> {
    let roads = GraphReader::new()
        .open("g b 4\na g 3\nb g 7\nb a 3")?
        .graph();
    let search = roads.with_goals(&["g".into()])?.backward().by(By::Cost);
    for (rest, list) in [
        (
            "add a,add b,take a,set a 3,add b,take b,set b 6,add g,take b,take g",
            "priority queue",
        ),
        ("add b,add a,take b,set b 7,take a,set a 3", "queue"),
    ] {
        let trace = format!("add g,take g,set g 0,{rest}").replace(',', "\n");
        assert_eq!(
            crate::common::recording(&search.replay(&trace)?)["list"],
            list
        );
    }
    Ok(())
}

#[test]
fn a_state_may_be_a_struct_or_a_reference_and_may_get_its_value_when_taken() -> Result<(), Error> {
    #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct Floor(u8);
    let floors = [Floor(0), Floor(1), Floor(2)];
    let graph = explore(
        [Floor(0)],
        |x| floors.get(usize::from(x.0) + 1).cloned(),
        |_| false,
    )?;
    let steps = graph.forward()?.watch(|| {
        let mut table = watched_table!(BTreeMap::new());
        let mut stack = watched_queue!(vec![&floors[0]]);
        while let Some(floor) = stack.pop() {
            table.insert(floor, f32::from(floor.0));
            stack.extend(floors.get(usize::from(floor.0) + 1));
        }
    })?;
    assert!(steps.sentences()[4].ends_with("Every value is right."));
    Ok(())
}

#[test]
fn a_search_that_never_ends_or_panics_is_shown_as_far_as_it_got() -> Result<(), Error> {
    let loopy = countdown(Rules::Loopy, 4).graph();
    let (step, told) = why(&loopy, Slip::NeverMarks);
    assert!(step <= 3 && told.ends_with("and is cut."), "{step} {told}");
    let stuck = |panics: bool| {
        let steps = loopy.watch(|| {
            let (table, queue) = (watched_table!(vec![0]), watched_queue!(vec![4]));
            while !queue.is_empty() {
                assert!(!panics, "oh no: {table:?}");
            }
        });
        steps.unwrap().first_wrong_step().unwrap().1
    };
    assert!(stuck(false).contains("never takes another") && stuck(true).contains("oh no: [0]"));
    Ok(())
}

#[test]
fn what_cannot_be_watched_is_an_error_that_says_why() {
    let graph = countdown(Rules::Loopy, 4).graph();
    let error = |own: &dyn Fn()| graph.watch(own).unwrap_err().to_string();
    assert!(
        error(&|| drop(watched_queue!(vec![5])))
            .starts_with("5 is in the queue, but is not a state")
    );
    assert!(
        error(&|| drop((watched_table!(vec![1; 6]), watched_queue!(vec![0]))))
            .starts_with("5 has a value in the table, but")
    );
    assert!(error(&|| ()).contains("nothing to watch"));
    assert!(error(&|| drop([0, 1].map(|_| search(&graph, Slip::None)))).contains("a second table"));
}

#[test]
fn a_trace_may_hold_other_lines_and_name_states_as_python_does() -> Result<(), Error> {
    let graph = explore([(1, 0)], |_| [(0, 0)], |&x| x == (0, 0))?.backward();
    let trace = "Searching\r\nset [1,0] None\nset 0,0 9223372036854775807\nset 1,0 4294967295\nset (0, 0) 0\n  add (0, 0)\ntake 0,0\nadd [1, 0]\ntake (1, 0)\nset (1, 0) 1.0";
    assert_eq!(graph.replay(trace)?.first_wrong_step(), None);
    for (trace, told) in [
        (
            "\nadd (2, 0)",
            "line 2 of the trace: '(2, 0)' is not a state",
        ),
        ("set (0, 0) one", "needs a state and then a number"),
        ("10: 6", "needs lines such as"),
        ("set 0,0 0\nset 1,0 1", "never takes a state"),
        ("add 1,0\ntake 0,0\ntake 1,0", "begin each turn by taking"),
    ] {
        assert!(graph.replay(trace).unwrap_err().to_string().contains(told));
    }
    Ok(())
}

#[test]
fn a_table_of_distances_is_checked_in_its_own_words() -> Result<(), Error> {
    let forward = from_lists(&[vec![], vec![0], vec![1]]).forward()?;
    assert_eq!(forward.table()?.to_string(), "2: 0\n1: 1\n0: 2\n");
    assert!(forward.check("2: 0\n1: 1\n0: 2")?.is_right());
    let told = forward.check("2: 0\n1: 1\n0: 3")?.to_string();
    // No way among three states is 3 long.
    let why = "Why: 0 is one move on from 1, which you gave 1, so 0 is at most 2.";
    assert!(
        told.ends_with(&format!("{why}\nNote: \"3\" was taken for infinity.")),
        "{told}"
    );
    Ok(())
}

#[test]
fn a_state_that_a_faulty_search_missed_is_not_said_to_be_inf() -> Result<(), Error> {
    let coins = countdown(Rules::Loopy, 10).graph();
    let steps = coins.watch(|| search(&coins.reversed(), Slip::StopsEarly))?;
    let last = steps.sentences().pop().unwrap();
    assert!(
        last.contains("never reached.") && !last.contains("are inf"),
        "{last}"
    );
    Ok(())
}
