//! The two rules of reading a student's output: wrong work is never right, and right work is never
//! wrong. The right tables come from a closed form.

use crate::common::{closed_form, closed_form_table, jugs, seeded};
use homefun_classroom::{Rules::*, *};
use proptest::{prelude::*, sample::select};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Right,
    /// Any verdict against the student, right values in the wrong order too.
    Wrong,
    /// Unclear, or not a table at all.
    Unmarked,
}

fn mark_of(checked: Result<Verdict, Error>) -> Mark {
    match checked {
        Ok(verdict) if verdict.is_right() => Mark::Right,
        Ok(verdict) if !verdict.is_unclear() => Mark::Wrong,
        _ => Mark::Unmarked,
    }
}

fn check(answer: &str) -> Result<Verdict, Error> {
    Countdown::new(LoopFree, 10).check(answer)
}

fn right() -> String {
    closed_form_table(LoopFree, 10)
}

/// How a program prints its rows: X is the state and Y its value.
#[derive(Clone, Copy, Debug)]
struct Layout {
    open: &'static str,
    row: &'static str,
    between: &'static str,
    close: &'static str,
}

const fn lines(row: &'static str) -> Layout {
    within("", row, "\n", "")
}

const fn within(
    open: &'static str,
    row: &'static str,
    between: &'static str,
    close: &'static str,
) -> Layout {
    Layout {
        open,
        row,
        between,
        close,
    }
}

impl Layout {
    fn print(&self, rows: &[(usize, String)]) -> String {
        let row = |(x, y): &(usize, String)| self.row.replace('X', &x.to_string()).replace('Y', y);
        let rows: Vec<String> = rows.iter().map(row).collect();
        format!("{}{}{}\n", self.open, rows.join(self.between), self.close)
    }
}

const UNDERSTOOD: [Layout; 22] = [
    lines("X: Y (via X)"),
    lines("X: Y"),
    lines("X:Y"),
    lines("X Y"),
    lines("X\tY"),
    lines("X -> Y"),
    lines("X = Y"),
    lines("(X, Y)"),
    lines("Node X: Y"),
    lines("node=X remoteness=Y"),
    lines("r[X] = Y"),
    lines("remoteness(X) = Y"),
    lines("X has remoteness Y"),
    lines("X: Y moves"),
    lines("[10:42:07] X: Y"),
    lines("X: Y\n"),
    within("node,remoteness\n", "X,Y", "\n", ""),
    within("| node | moves |\n|---|---|\n", "| X | Y |", "\n", ""),
    within("{", "X: Y", ", ", "}"),
    within("{\n", "  \"X\": Y", ",\n", "\n}"),
    within("[", "(X, Y)", ", ", "]"),
    within("[src/main.rs:42:5] table = {\n", "    X: Y,", "\n", "\n}"),
];
/// These may be unclear.
const ODD: [Layout; 10] = [
    lines("Y <- X"),
    lines("Y moves from X"),
    lines("X\nY"),
    lines("X to 0: Y"),
    lines("0 -> X \t Y \t 0 2 X"),
    lines("X.d = Y, X.p = NIL"),
    lines("<tr><td>X</td><td>Y</td></tr>"),
    lines("X Y X"),
    within("[", "Y", ", ", "]"),
    within("", "X:Y", " ", ""),
];
const AROUND: [&str; 10] = [
    "",
    "Part 1: loop-free\n",
    "3 unreachable\n",
    "11 nodes, 13 edges\n",
    "$ python3 loopy.py\n",
    "N = 10\n",
    "Done in 3 ms.\n",
    "Shortest path: 10 -> 8 -> 7 -> 5 -> 4 -> 2 -> 0\n",
    "HomeFun 1, due 2026-09-08 10:30:00\n\n",
    "==========\n",
];
const INFINITIES: [&str; 6] = ["inf", "Infinity", "None", "null", "-1", "2147483647"];

fn right_rows(n: usize, infinity: &str) -> Vec<(usize, String)> {
    let value = |x| closed_form(LoopFree, n, x).to_string();
    let rows = (0..=n).rev();
    rows.map(|x| (x, value(x).replace("inf", infinity)))
        .collect()
}

/// Right rows made wrong, in one of ten ways, at the row `at`.
fn spoil(rows: &mut Vec<(usize, String)>, way: usize, at: usize, infinity: &str) {
    let (x, value) = rows[at].clone();
    let other = match value.parse::<usize>() {
        Ok(moves) if value != infinity => (moves + 1).to_string(),
        _ => "2".into(),
    };
    match way {
        0 => rows[at].1 = other,
        1 if value != infinity => rows[at].1 = infinity.into(),
        2 => drop(rows.remove(at)),
        3 => rows.insert(at, (x, other)),
        4 => rows.push((x, other)),
        5 if value != infinity && value != "0" => rows[at].1 = format!(".{value}"),
        6 if value != infinity => rows[at].1 = format!("{value}.5"),
        7 if value != infinity && value != "0" => rows[at].1 = format!("-{value}"),
        8 => rows.insert(at, (rows.len() + 7, value)),
        _ => rows.insert(0, (rows.len(), infinity.into())),
    }
}

fn any_layout() -> impl Strategy<Value = Layout> {
    select([&UNDERSTOOD[..], &ODD[..]].concat())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn usual_layouts_are_understood(
        layout in select(&UNDERSTOOD[..]),
        (above, below) in (select(&AROUND[..]), select(&AROUND[..])),
        infinity in select(&INFINITIES[..]),
        n in 10..30_usize,
    ) {
        let answer = format!("{above}{}{below}", layout.print(&right_rows(n, infinity)));
        let verdict = Countdown::new(LoopFree, n).check(&answer).unwrap();
        prop_assert!(verdict.is_right(), "{answer}\n{verdict}");
    }

    #[test]
    fn right_work_is_never_wrong(
        layout in any_layout(),
        (above, below) in (select(&AROUND[..]), select(&AROUND[..])),
        infinity in select([&INFINITIES[..], &["no way", "-", "ERROR", "unreachable"]].concat()),
        n in 10..30_usize,
    ) {
        let answer = format!("{above}{}{below}", layout.print(&right_rows(n, infinity)));
        let checked = Countdown::new(LoopFree, n).check(&answer);
        prop_assert_ne!(mark_of(checked), Mark::Wrong, "{}", answer);
    }

    #[test]
    fn wrong_work_is_never_right(
        layout in any_layout(),
        (above, below) in (select(&AROUND[..]), select(&AROUND[..])),
        infinity in select(&INFINITIES[..]),
        n in 10..30_usize,
        (way, at) in (0..10_usize, any::<prop::sample::Index>()),
        copy in select(&["", "above", "below"][..]),
    ) {
        let mut rows = right_rows(n, infinity);
        spoil(&mut rows, way, at.index(n + 1), infinity);
        let own = format!("{above}{}{below}", layout.print(&rows));
        let expected = format!("Expected:\n{}", closed_form_table(LoopFree, n));
        let answer = match copy {
            "above" => format!("{expected}\n{own}"),
            "below" => format!("{own}\n{expected}"),
            _ => own,
        };
        let checked = Countdown::new(LoopFree, n).check(&answer);
        prop_assert_ne!(mark_of(checked), Mark::Right, "{}", answer);
    }
}

#[test]
fn a_doubt_quotes_its_line() {
    let wrong = right().replace("7: 4", "7: 5");
    for (answer, doubt) in [
        (
            right().replace("10: 6", "10: 0 (expected 6)"),
            "line 1: \"10: 0 (expected 6)\"",
        ),
        (right().replace("10: 6", "10: 6,5"), "line 1: \"10: 6,5\""),
        (
            format!("11: Infinity\n{}", right()),
            "line 1: \"11: Infinity\"",
        ),
        (right() + "\n0: 1\n", "from line 13 disagree"),
        (right() + "\n10: 5\n", "from line 13 disagree"),
        (
            format!("3 unreachable\n{}\n10: 7\n\n3 unreachable", right()),
            "from line 14 disagree",
        ),
        (right() + "7: 5\n", "line 12: \"7: 5\""),
        (
            format!("{}\n{wrong}", right()),
            "from line 1 and from line 13 disagree",
        ),
        (
            format!("source: inf\n{}", right()),
            "line 1: \"source: inf\"",
        ),
        (
            right().replace("10: 6", "10: not 6"),
            "line 1: \"10: not 6\"",
        ),
        (right().replace(": ", ": >"), "line 1: \"10: >6\""),
        (format!("Expected:\n{}", right()), "line 1: \"Expected:\""),
    ] {
        let verdict = check(&answer).unwrap();
        let is_quoted = verdict.to_string().contains(doubt);
        assert!(verdict.is_unclear() && is_quoted, "{answer}\n{verdict}");
        assert_eq!(verdict.mistakes(), []);
    }
}

#[test]
fn a_fraction_is_read_whole_and_a_fault_quotes_the_students_line() -> Result<()> {
    let roads = GraphReader::new().open("A B 0.5\nB C 2")?.graph();
    let search = roads.with_start(&"A".into())?.forward()?.by(By::Cost);
    assert!(search.check("A: 0\nB: .5\nC: 2.5")?.is_right());
    let told = search
        .check("Town C -> 2.5\nTown B -> 2\nTown A -> 0")?
        .to_string();
    assert!(
        told.contains("line 2: \"Town B -> 2\" should be \"B: 0.5\""),
        "{told}"
    );
    assert!(
        !search
            .check("source: inf\nC: 2.5\nB: 0.5\nA: 0")?
            .is_right()
    );
    Ok(())
}

#[test]
fn a_rounded_cost_is_unclear_and_hides_no_fault() -> Result<()> {
    let roads = GraphReader::new().open("A B 0.3333333\nB C 2")?.graph();
    let search = roads.with_start(&"A".into())?.forward()?.by(By::Cost);
    let mark = |table| mark_of(search.check(table));
    assert_eq!(mark("A: 0\nB: 0.33\nC: 2.33"), Mark::Unmarked);
    assert_eq!(mark("A: 0\nB: 0.33\nC: 99"), Mark::Wrong);
    assert_eq!(mark("A: 0\nB: 0.33"), Mark::Wrong);
    let told = search.check("A: 0\nB: 0.33\nC: 99")?.to_string();
    assert!(told.contains("which you gave 0.33, so"), "{told}");
    Ok(())
}

#[test]
fn a_state_too_many_is_wrong() {
    let verdict = check(&format!("11: inf\n{}", right()).replace("inf", "Infinity")).unwrap();
    assert!(verdict.to_string().contains("N = 11"), "{verdict}");
    assert_eq!(mark_of(Ok(verdict)), Mark::Wrong);
}

#[test]
fn an_unusual_infinity_is_named() {
    for (infinity, is_unusual) in [
        ("ERROR", true),
        ("-2147483646", true),
        ("1002", true),
        ("9999", false),
    ] {
        let verdict = check(&right().replace("inf", infinity)).unwrap();
        let note = format!("\"{infinity}\" was taken for infinity");
        assert!(verdict.is_right());
        assert_eq!(verdict.to_string().contains(&note), is_unusual, "{verdict}");
    }
}

#[test]
fn a_heading_does_not_stand_in_for_a_missing_row() {
    // Only 9 is inf.
    let table = closed_form_table(Loopy, 9);
    let (_, without_9) = table.split_once('\n').unwrap();
    for heading in [
        "Loopy, N = 9:",
        "A game with 9 coins",
        "9 coins",
        "N = 9: 10 states",
    ] {
        let check = |rows| mark_of(Countdown::new(Loopy, 9).check(format!("{heading}\n{rows}")));
        assert_ne!(check(without_9), Mark::Right, "{heading}");
        assert_ne!(check(&table), Mark::Wrong, "{heading}");
    }
}

#[test]
fn a_path_after_a_value_is_passed_over() -> Result<(), Error> {
    let graph = GraphReader::new()
        .open("Ash Bay\nBay Cove\nCove Dale\nDale Elm")?
        .graph();
    let towns = ["Ash", "Bay", "Cove", "Dale", "Elm"];
    let row = |at: usize| format!("{}: {at}  path: {}\n", towns[at], towns[..=at].join(" -> "));
    let search = graph.with_start(&"Ash".into())?.forward()?;
    assert!(
        search
            .check(String::from_iter((0..5).rev().map(row)))?
            .is_right()
    );
    Ok(())
}

#[test]
fn rust_s_own_debug_output_is_read() {
    let value = |x| closed_form(LoopFree, 10, x).finite();
    let pairs = Vec::from_iter((0..=10).rev().map(|x| (x, value(x))));
    let map = std::collections::BTreeMap::from_iter(pairs.clone());
    for answer in [format!("{pairs:?}"), format!("{pairs:#?}")] {
        assert_ne!(mark_of(check(&answer)), Mark::Wrong, "{answer}");
    }
    for answer in [
        format!("{map:?}"),
        format!("[src/main.rs:9:5] m = {map:#?}"),
    ] {
        assert_eq!(
            check(&answer).unwrap().mistakes(),
            [Mistake::AscendingOrder]
        );
    }
}

#[test]
fn what_is_not_understood_gets_no_false_reason() {
    let row = |x| match closed_form(LoopFree, 10, x) {
        Remoteness::Finite(moves) => format!("{x} to 0 ({moves}): connected\n"),
        Remoteness::Infinite => format!("{x} to 0 (-): not connected\n"),
    };
    let answer: String = (0..=10).rev().map(row).collect();
    assert_ne!(mark_of(check(&answer)), Mark::Wrong);

    let outcome = |x: usize| format!("{x}: {}\n", ["LOSE", "WIN", "WIN"][x % 3]);
    let error = check(&String::from_iter((0..=10).rev().map(outcome))).unwrap_err();
    assert!(error.to_string().contains("not a table of remoteness"));
}

#[test]
fn a_long_word_is_passed_over() {
    let word = "a.".repeat(100_000) + &"a-".repeat(100_000);
    assert!(check(&format!("{word}\n{}", right())).unwrap().is_right());
}

/// The loop-free moves, by the handout's words.
fn moves() -> Vec<(usize, Vec<usize>)> {
    let onward =
        |x: usize| (1..=2).filter_map(move |k| x.checked_sub(k).filter(|_| !x.is_multiple_of(3)));
    (0..=10).rev().map(|x| (x, onward(x).collect())).collect()
}

type Printer = fn(usize, &[usize]) -> String;

const LISTS: [Printer; 5] = [
    |x, next| format!("{x}: {next:?}\n"),
    |x, next| format!("Node {x} -> {next:?}\n"),
    |x, next| {
        format!(
            "{x} ->{}\n",
            String::from_iter(next.iter().map(|y| format!(" {y}")))
        )
    },
    |x, next| next.iter().map(|y| format!("{x} -> {y}\n")).collect(),
    |x, next| next.iter().map(|y| format!("({x}, {y})\n")).collect(),
];

fn check_edges(answer: &str) -> Mark {
    mark_of(Countdown::new(LoopFree, 10).check_edges(answer))
}

fn listed(moves: &[(usize, Vec<usize>)], print: Printer) -> String {
    moves.iter().map(|(x, next)| print(*x, next)).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_list_of_moves_is_right_only_if_it_is(
        print in select(&LISTS[..]),
        (above, below) in (select(&AROUND[..]), select(&AROUND[..])),
        (row, to) in (0..=10_usize, 0..=11_usize),
    ) {
        let mut moves = moves();
        let answer = format!("{above}{}{below}", listed(&moves, print));
        prop_assert_ne!(check_edges(&answer), Mark::Wrong, "{}", answer);
        prop_assert_eq!(check_edges(&listed(&moves, print)), Mark::Right);

        let next = &mut moves[row].1;
        match next.iter().position(|&y| y == to) {
            Some(place) => drop(next.remove(place)),
            None => next.push(to),
        }
        let answer = format!("{above}{}{below}", listed(&moves, print));
        prop_assert_ne!(check_edges(&answer), Mark::Right, "{}", answer);
    }
}

#[test]
fn no_move_is_passed_over_or_turned_round() {
    for print in LISTS {
        let answer = format!("{}\n{}", listed(&moves(), print), print(9, &[8, 7]));
        assert_ne!(check_edges(&answer), Mark::Right, "{answer}");
    }
    let backwards = listed(&moves(), LISTS[3]).replace("->", "<-");
    assert_eq!(check_edges(&backwards), Mark::Wrong);
}

#[test]
fn moves_between_states_of_several_words_are_read() -> Result<(), Error> {
    let graph = jugs();
    let answer = graph.adjacency().to_string();
    assert_eq!(mark_of(graph.check_edges(&answer)), Mark::Right);
    let (_, without_a_state) = answer.split_once('\n').unwrap();
    assert_eq!(mark_of(graph.check_edges(without_a_state)), Mark::Wrong);

    let roads = |&town: &&str| match town {
        "Los Angeles" => vec!["San Jose", "Reno"],
        "San Jose" => vec!["Reno"],
        _ => vec![],
    };
    let graph = explore(["Los Angeles"], roads, |&town| town == "Reno")?;
    let answer = "{'Los Angeles': ['San Jose', 'Reno'], 'San Jose': ['Reno'], 'Reno': []}";
    assert_eq!(mark_of(graph.check_edges(answer)), Mark::Right);
    for wrong in ["['San Jose']", "['Boise']"] {
        let answer = answer.replace("[]", wrong);
        assert_ne!(mark_of(graph.check_edges(answer)), Mark::Right, "{wrong}");
    }
    Ok(())
}

#[test]
fn nothing_beside_a_table_of_names_is_passed_over() -> Result<(), Error> {
    let graph = GraphReader::new().open("A,B,1\nB,C,1\nD,A,0.5")?.graph();
    let search = graph.with_start(&"A".into())?.forward()?.named("map");
    let (right, wrong) = ("C: 2\nB: 1\nA: 0\n", "C: 9\nB: 1\nA: 0\n");
    let check = |output: String| mark_of(search.check(output));
    for first in ["D: inf", "D: no path"] {
        assert_eq!(check(format!("{first}\n{right}")), Mark::Right);
    }
    for output in [
        format!("Answer for map\nD: inf\n{right}Output\nD: inf\n{wrong}"),
        format!("map\nD: inf\n{right}Mine\nD: inf\n{wrong}"),
        format!("Dijkstra on map\nInitial\nD: inf\n{wrong}Final\nD: inf\n{right}"),
        format!("Z: no path\nD: no path\n{right}"),
        format!("D: inf\n{right}Z: unreachable"),
        format!("D: inf\n{right}Old Town: 3"),
        format!("D: reachable via A, cost 0.5\n{right}"),
        format!("D: 1/2\n{right}"),
    ] {
        assert_eq!(check(output.clone()), Mark::Unmarked, "{output}");
    }
    let moves = "[('A', 'B'), ('B', 'C'), ('B', 'Z'), ('D', 'A')]";
    assert_ne!(mark_of(graph.check_edges(moves)), Mark::Right);
    Ok(())
}
