//! Which step a watched search is shown at, what it is told, and how large it may be.

use crate::common::{countdown, recording};
use homefun_classroom::*;
use std::collections::{HashSet, VecDeque};

/// s to g costs 3, by way of a and b, and takes 2 moves, by way of b.
fn roads() -> Result<StateGraph<String>> {
    let roads = GraphReader::new().open("s a 1\ns b 5\na b 1\nb g 1\ng z 1")?;
    roads
        .graph()
        .with_start(&"s".into())?
        .with_goals(&["g".into()])
}

fn replayed<S: State>(search: &Search<S>, trace: &str) -> Result<Steps> {
    search.replay(trace.replace(", ", "\n"))
}

#[test]
fn a_search_that_stops_at_its_goal_is_told_its_answer() -> Result<()> {
    let search = roads()?.forward()?;
    let begun = "add s, take s, add a, add b, take a, take b";
    for (rest, taken) in [("", 3), (", add g", 3), (", add g, take g", 4)] {
        let found = "Right: g is found at distance 2, which is the least, after taking";
        let verdict = replayed(&search, &format!("{begun}{rest}"))?.verdict();
        assert!(verdict.starts_with(&format!("{found} {taken} of the 5 states.\nNote:")));
        assert!(verdict.ends_with("by counting moves, and not costs."));
    }
    let too_soon = replayed(&search.by(By::Cost), "add s, take s, add a, add b, take b")?;
    assert!(
        too_soon
            .verdict()
            .contains("g is found at 6, but its least cost is 3.")
    );
    Ok(())
}

#[test]
fn a_backward_search_owes_every_state() -> Result<()> {
    let steps = replayed(
        &roads()?.backward(),
        "add g, take g, add b, take b, add s, take s",
    )?;
    let (step, why) = steps.first_wrong_step().unwrap();
    assert!(
        step == 2 && why.starts_with("a ends with no value"),
        "{step} {why}"
    );
    Ok(())
}

#[test]
fn a_wrong_sum_is_shown_where_it_was_stored() -> Result<()> {
    let trace = "set g 0, add g, take g, set b 1, add b, take b, set s 2, add s, set a 3, add a, take s, take a";
    let (step, why) = replayed(&roads()?.backward(), trace)?
        .first_wrong_step()
        .unwrap();
    assert!(
        step == 2 && why.ends_with("a is given 3, but 1 + 1 = 2."),
        "{step} {why}"
    );
    Ok(())
}

#[test]
fn a_move_that_is_not_allowed_is_shown_from_its_parent() -> Result<()> {
    for (stray, told) in [
        ("g", "it is not one move on from a."),
        ("q", "it is not a state of this graph."),
    ] {
        let trace = format!("add s, take s, add a, take a, add {stray}, take {stray}");
        let steps = replayed(&roads()?.forward()?, &trace)?;
        let why = format!("{stray} joins the queue when a is taken, but {told}");
        assert_eq!(
            (steps.first_wrong_step(), steps.sentences().len()),
            (Some((2, why)), 4)
        );
    }
    Ok(())
}

#[test]
fn a_state_is_in_hand_only_until_the_take_after_an_add() -> Result<()> {
    let steps = replayed(&roads()?.forward()?, "add s, take s, add b, take b, add a")?;
    assert!(steps.verdict().ends_with("it is not one move on from b."));
    Ok(())
}

#[test]
fn a_layer_may_be_finished_in_any_order() -> Result<()> {
    let graph = GraphReader::new().open("s -> g, a\na -> b")?.graph();
    let search = graph
        .with_start(&"s".into())?
        .with_goals(&["g".into()])?
        .forward()?;
    for layer in ["take g, take a", "take a, take g"] {
        let verdict =
            replayed(&search, &format!("add s, take s, add g, add a, {layer}"))?.verdict();
        assert!(
            verdict.starts_with("Right: g is found at distance 1"),
            "{verdict}"
        );
    }
    let whole = GraphReader::new()
        .open("s -> g, a")?
        .graph()
        .with_start(&"s".into())?;
    let search = whole.with_goals(&["g".into()])?.forward()?;
    let verdict = replayed(&search, "add s, take s, add g, add a, take g, take a")?.verdict();
    assert!(verdict.contains("every value agrees"), "{verdict}");
    Ok(())
}

#[test]
fn a_layer_is_not_known_by_the_values_that_a_search_claims() -> Result<()> {
    let graph = GraphReader::new().open("s -> g\ng -> b")?.graph();
    let search = graph
        .with_start(&"s".into())?
        .with_goals(&["g".into()])?
        .forward()?;
    let trace = "add s, set s 0, take s, set g 1, add g, take g, set b 1, add b, take b";
    assert!(
        replayed(&search, trace)?
            .verdict()
            .contains("b is given 1, but 1 + 1 = 2")
    );
    Ok(())
}

#[test]
fn a_slip_in_the_set_up_is_named_as_one() -> Result<()> {
    let (backward, forward) = (roads()?.backward(), roads()?.forward()?);
    let by_moves = "add s, take s, add a, add b, take a, take b, add g, take g";
    let by_cost = "set s 0, add s, take s, set a 1, add a, take a, set b 2, add b, take b, set g 3, add g, take g";
    let from_one = "set g 1, add g, take g, set b 2, add b, take b, set s 3, add s, set a 3, add a, take s, take a";
    let loop_back = countdown(Rules::Loopy, 1).graph().backward();
    let no_first_set = "add 0, take 0, set 1 1, add 1, take 1, set 0 2, add 0, take 0";
    for (steps, slip) in [
        (
            replayed(&backward, by_moves)?,
            "right as a search from the start",
        ),
        (
            replayed(&forward, by_cost)?,
            "right as a search for the least cost",
        ),
        (replayed(&backward, from_one)?, "counts from 1"),
        (
            replayed(
                &backward,
                &from_one.replace("set g 1, add g", "add g, set g 1"),
            )?,
            "counts from 1",
        ),
        (
            replayed(
                &backward,
                "set z 3, add g, take g, add b, take b, add s, add a, take s, take a",
            )?,
            "cannot stand for infinity",
        ),
        (replayed(&loop_back, no_first_set)?, "is never set to 0"),
    ] {
        assert!(steps.verdict().contains(slip), "{}", steps.verdict());
    }
    let mut outside = watched_queue!(vec!["g"]);
    let error = backward.watch(|| outside.pop()).unwrap_err();
    assert!(error.to_string().contains("made outside `watch`"));
    Ok(())
}

#[test]
fn an_error_that_the_search_returns_is_shown() -> Result<()> {
    let steps = roads()?.watch(|| {
        watched_queue!(vec!["g"]).pop();
        "nine".parse::<u8>()
    })?;
    assert!(
        steps.verdict().contains("InvalidDigit"),
        "{}",
        steps.verdict()
    );
    Ok(())
}

#[test]
fn to_return_an_error_is_wrong_if_there_is_a_way() -> Result<()> {
    let drain = || {
        let mut queue = watched_queue!(VecDeque::from([1]));
        queue.pop_front();
        queue.push_back(0);
        queue.pop_front();
        Err::<(), _>("no way")
    };
    let graph = from_lists(&[vec![], vec![0]]);
    assert!(
        graph
            .forward()?
            .watch(drain)?
            .verdict()
            .starts_with("Wrong")
    );
    let verdict = graph.with_goals(&[])?.forward()?.watch(drain)?.verdict();
    assert!(verdict.starts_with("Right") && verdict.contains("no way"));
    Ok(())
}

#[test]
fn a_star_is_blamed_for_not_lowering_and_not_for_its_order() -> Result<()> {
    let edges = "s a 1\ns b 2\ns z 9\na c 1\nb c 2\nc g 5";
    let roads = GraphReader::new()
        .open(edges)?
        .graph()
        .with_start(&"s".into())?;
    let search = roads.with_goals(&["g".into()])?.forward()?.by(By::Cost);
    let trace = "add s, take s, add a, add b, add z, take b, add c, take a, take c, add g, take g";
    let (step, why) = replayed(&search, trace)?.first_wrong_step().unwrap();
    assert!(
        step == 3 && why.contains("does not get that when a is taken"),
        "{why}"
    );
    Ok(())
}

#[test]
fn predict_accepts_the_states_that_join_where_values_are_set_on_taking() -> Result<()> {
    let trace = "add g, take g, set g 0, add b, take b, set b 1, add s, add a, take s, set s 2, take a, set a 2";
    let recording = recording(&replayed(&roads()?.backward(), trace)?);
    let question = &recording["steps"][2]["question"];
    let choices = question["choices"].as_array().unwrap();
    assert!(
        question["text"].as_str().unwrap().contains("join"),
        "{question}"
    );
    assert_eq!(
        choices
            .iter()
            .filter(|choice| choice["is_right"] == true)
            .count(),
        2
    );
    Ok(())
}

/// Counts up from 0, by ones and twos, but never adds `missed`.
fn count_up(last: u32, missed: u32) {
    let (mut queue, mut seen) = (watched_queue!(VecDeque::from([0])), HashSet::from([0]));
    while let Some(x) = queue.pop_front() {
        for next in [x + 1, x + 2] {
            if next <= last && next != missed && seen.insert(next) {
                queue.push_back(next);
            }
        }
    }
}

#[test]
fn a_run_that_is_too_large_to_draw_is_judged_and_shown_in_part() -> Result<()> {
    let graph = StateGraph::of(&Countdown::new(Rules::NoDeadEnds, 5000))?;
    let right = graph.watch(|| count_up(5000, 0))?;
    assert!(right.verdict().starts_with("Right") && right.sentences().len() < 10);

    let wrong = graph.watch(|| count_up(5000, 3001))?;
    let (step, why) = wrong.first_wrong_step().unwrap();
    assert!(why.starts_with("3001 ends with no value"), "{why}");
    let sentence = &wrong.sentences()[step];
    assert!(sentence.starts_with("Take 2999") || sentence.starts_with("Take 3000"));

    let short = replayed(
        &graph.with_start(&2)?.forward()?,
        "add 2, take 2, add 0, take 0",
    )?;
    assert!(
        short.verdict().starts_with("Right") && short.sentences()[0].contains("Only the 2 states")
    );
    Ok(())
}

#[test]
fn a_run_that_passes_the_limit_while_getting_somewhere_has_no_verdict() -> Result<()> {
    let graph = StateGraph::of(&Countdown::new(Rules::NoDeadEnds, 1000))?;
    let slow_turn =
        |x| format!("add {x}\ntake {x}\n") + &format!("set {x} {}\n", (x + 1) / 2).repeat(2100);
    let error = graph
        .backward()
        .replay(String::from_iter((0..=1000).map(slow_turn)));
    assert!(error.unwrap_err().to_string().contains("has no verdict"));
    Ok(())
}
