//! Checking students' tables, and playing. The wrong countdown tables are made without the crate.

use crate::common::{closed_form_table, jugs, samples, seeded};
use homefun_classroom::{Mistake::*, Rules::*, *};
use proptest::prelude::*;

/// The values for 10 down to 0 as a table; `-` leaves a line out.
fn table(values: &str) -> String {
    let rows = (0..=10)
        .rev()
        .zip(values.split(' '))
        .filter(|(_, value)| *value != "-");
    rows.map(|(x, value)| format!("{x}: {value}\n")).collect()
}

fn check(rules: Rules, answer: impl AsRef<[u8]>) -> Verdict {
    Countdown::new(rules, 10).check(answer).unwrap()
}

#[test]
fn a_right_table_is_right_however_it_is_printed() {
    let right = closed_form_table(LoopFree, 10);
    let infinities = [
        "Infinity",
        "N/A",
        "oo",
        "9999",
        "11",
        "-",
        "no way",
        "float('inf')",
        "∞",
        "None",
        "null",
        "-1",
        "2147483647",
        "9223372036854775807",
        "18446744073709551615",
        "9007199254740991",
        "1.7976931348623157e+308",
    ];
    let mut answers = infinities.map(|inf| right.replace("inf", inf)).to_vec();
    answers.extend([":", " : ", ":\t"].map(|colon| right.replace(": ", colon)));
    answers.push(right.replace('\n', ".0\n").replace("inf.0", "inf"));
    answers.push(format!(
        "\u{feff}N: 10\r\nnode: remoteness\r\n\r\n{}Done.",
        right.replace('\n', "\r\n\r\n")
    ));
    for form in [
        "Node X: Y",
        "X -> Y",
        "| X | Y |\n|---|---|",
        "X,Y",
        "X\tY",
        "X has remoteness Y",
        "r[X] = Y",
        "X: Y moves",
        "[10:42:07] X: Y",
        "\u{1b}[1mX\u{1b}[0m: Y",
        "(X, Y)",
    ] {
        let row = |line: &str| {
            line.split_once(": ")
                .map(|(x, y)| form.replace('X', x).replace('Y', y) + "\n")
        };
        answers.push(right.lines().filter_map(row).collect());
    }
    let beside = right.lines().zip(
        closed_form_table(Loopy, 10)
            .lines()
            .map(String::from)
            .collect::<Vec<_>>(),
    );
    answers.extend([
        beside
            .map(|(free, loopy)| format!("{loopy:9}{free}\n"))
            .collect(),
        format!("{{{}}}", right.trim().replace('\n', ", ")),
        right.trim().replace('\n', " "),
        right
            .replace(": inf", " cannot be solved")
            .replace(':', " takes"),
        right
            .replace('\n', ")\n")
            .replace(": ", ": Some(")
            .replace("Some(inf)", "None"),
        format!("2026-02-01 12:42:07\nEnter N: {right}11 states in all\n8 solvable\n"),
        format!(
            "{}{right}",
            crate::common::countdown(LoopFree, 10).graph().adjacency()
        ),
        format!(
            "N = 4\n{}N = 10 (loop-free)\n{right}",
            closed_form_table(LoopFree, 4)
        ),
    ]);
    for answer in answers {
        let verdict = Countdown::new(LoopFree, 10).check(&answer);
        assert!(
            verdict.as_ref().is_ok_and(Verdict::is_right),
            "{answer}\n{verdict:?}"
        );
    }
    let powershell: Vec<_> = format!("\u{feff}{right}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert!(check(LoopFree, powershell).is_right());
}

#[test]
fn known_mistakes_are_named() {
    let ascending: String = closed_form_table(LoopFree, 10)
        .lines()
        .rev()
        .map(|l| format!("{l}\n"))
        .collect();
    for (answer, mistakes) in [
        (table("0 1 1 2 2 3 4 4 5 6 6"), vec![SearchedForward]),
        (
            table("inf inf inf inf inf inf inf inf inf inf 0"),
            vec![DidNotReverse],
        ),
        (table("7 inf 6 5 inf 4 3 inf 2 2 1"), vec![CountedNodes]),
        (table("6 7 5 4 5 3 2 3 1 1 0"), vec![OtherRules(Loopy)]),
        (table("5 5 4 4 3 3 2 2 1 1 0"), vec![OtherRules(NoDeadEnds)]),
        (table("6 - 5 4 - 3 2 - 1 1 0"), vec![LeftOutUnreachable]),
        (
            table("7 - 6 5 - 4 3 - 2 2 1"),
            vec![CountedNodes, LeftOutUnreachable],
        ),
        (ascending, vec![AscendingOrder]),
    ] {
        let verdict = check(LoopFree, &answer);
        assert_eq!(
            (verdict.is_right(), verdict.mistakes()),
            (false, mistakes),
            "{answer}"
        );
    }
}

#[test]
fn no_mistake_is_claimed_that_does_not_fit() {
    let right = closed_form_table(LoopFree, 10);
    for (answer, fault) in [
        (
            table("7 inf 6 5 inf 4 3 inf 2 2 0"),
            "line 1: \"10: 7\" should be \"10: 6\"",
        ),
        (table("6 - 5 4 inf 3 2 - 1 1 0"), "missing: \"9: inf\""),
        (
            table("six inf 5 4 inf 3 2 inf 1 1 0"),
            "line 1: \"10: six\" may mean infinity",
        ),
        (
            table("6.5 inf 5 4 inf 3 2 inf 1 1 0"),
            "line 1: \"10: 6.5\" should be",
        ),
        (
            format!("-1: 7\n{right}"),
            "line 1: \"-1: 7\" is not about a state",
        ),
        (format!("{right}10: 6\n"), "line 12: \"10: 6\" repeats"),
        (format!("10: 6\n{right}"), "line 2: \"10: 6\" repeats"),
        (
            right.replace("8: 5\n7: 4", "7: 4\n8: 5"),
            "line 3: \"7: 4\" is out of order",
        ),
    ] {
        let verdict = check(LoopFree, &answer);
        assert!(
            !verdict.is_right() && verdict.mistakes().is_empty(),
            "{verdict}"
        );
        assert!(verdict.to_string().contains(fault), "{verdict}");
    }
    assert!(
        Countdown::new(Loopy, 10)
            .check("hello")
            .unwrap_err()
            .to_string()
            .contains("not a table")
    );
}

#[test]
fn the_table_asked_about_is_found_and_named() {
    let [free, loopy, literal] = Rules::ALL.map(|rules| closed_form_table(rules, 10));
    let slipped = loopy.replace("9: 7", "9: 8");
    for (answer, took, is_right) in [
        (
            format!("Loop-free:\n{free}\nLoopy:\n{loopy}"),
            "Took table 2 of 2, from line 15",
            true,
        ),
        (format!("{loopy}{free}"), "Took table 1 of 2", true),
        (
            format!("Loopy\n{free}Loop-free\n{loopy}"),
            "Took table 1 of 2",
            false,
        ),
        (format!("{free}\n{literal}"), "Took table 2 of 2", false),
        (format!("{slipped}\n{free}"), "Took table 1 of 2", false),
    ] {
        let verdict = check(Loopy, &answer);
        assert!(
            verdict.to_string().starts_with(took) && verdict.is_right() == is_right,
            "{verdict}"
        );
    }
}

#[test]
fn jug_states_may_be_written_loosely() -> Result<(), Error> {
    let solution = jugs().solve();
    assert!(
        solution
            .check(
                solution
                    .table()
                    .to_string()
                    .replace(", ", ",")
                    .replace('(', "[")
                    .replace(')', "]")
            )?
            .is_right()
    );
    assert_eq!(
        solution
            .check(jugs().reversed().solve().table().to_string())?
            .mistakes(),
        [DidNotReverse]
    );
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_printed_table_checks_as_right(sample in samples(12), suffix in "[ -~]{0,4}[a-z]") {
        let solution = sample.graph().labelled(move |node| format!("{node} {suffix}")).solve();
        prop_assert!(solution.check(solution.table().to_string())?.is_right());
    }
}

#[test]
fn a_game_warns_undoes_and_compares_with_the_best() -> Result<(), Error> {
    let mut game = crate::common::countdown(LoopFree, 5).play(&5)?;
    assert!(!game.undo() && game.choose("3 coins").is_err() && game.state() == 5);
    game.choose("take 2")?;
    assert!(game.is_lost() && game.to_string().contains("gone out of reach"));
    assert!(game.undo());
    assert_eq!(
        game.hint().to_vec().iter().map(|m| m.1).collect::<Vec<_>>(),
        [Rating::Closer, Rating::Fatal]
    );
    ["1", "2", "1", "1"]
        .into_iter()
        .try_for_each(|choice| game.choose(choice))?;
    assert!(game.is_won());
    assert_eq!(game.summary(), "Solved in 4 moves; the best possible is 3.");
    Ok(())
}

#[test]
fn every_mistake_that_gives_the_table_is_named() {
    for (rules, values, words) in [
        (
            LoopFree,
            "inf inf inf inf inf inf inf inf inf inf 0",
            ["did not reverse", "x - k > 0"],
        ),
        (
            NoDeadEnds,
            "7 6 5 5 4 3 3 2 1 1 0",
            ["a stack", "Why: 4 can move to 2"],
        ),
        (
            Loopy,
            "6 inf 5 4 inf 3 2 inf 1 1 0",
            ["with a memo", "into the dead ends"],
        ),
        (
            Loopy,
            "inf inf inf inf inf inf inf inf 1 1 0",
            ["with a memo", "Why: 4 "],
        ),
        (
            LoopFree,
            "6 5 5 4 3 3 2 2 1 1 0",
            ["into the dead ends", "Why: 3 has no moves, so it is inf"],
        ),
    ] {
        let said = check(rules, table(values)).to_string();
        assert!(words.iter().all(|word| said.contains(word)), "{said}");
    }
}

#[test]
fn right_values_are_never_called_wrong() {
    let upside_down: Vec<_> = closed_form_table(Loopy, 10)
        .lines()
        .rev()
        .map(String::from)
        .collect();
    for (answer, said) in [
        (upside_down.join("\n"), "out of order"),
        (closed_form_table(NoDeadEnds, 10), "word for word"),
        (closed_form_table(Loopy, 12), "right for N = 12"),
        (closed_form_table(Loopy, 5), "right for N = 5"),
    ] {
        let verdict = check(Loopy, answer);
        assert!(
            !verdict.is_right()
                && verdict.to_string().contains(said)
                && !verdict.to_string().contains("Wrong"),
            "{verdict}"
        );
    }
    let moves = crate::common::countdown(Loopy, 10)
        .graph()
        .adjacency()
        .to_string();
    assert!(
        Countdown::new(Loopy, 10)
            .check(moves)
            .unwrap_err()
            .to_string()
            .contains("lists moves")
    );
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_reason_for_a_changed_table_is_true(sample in samples(9), changes in proptest::collection::vec((0..9_usize, 0..10_u32), 1..4)) {
        let truth: Vec<_> = (0..sample.nodes).map(|node| sample.forward_search(node)).collect();
        let mut given = truth.clone();
        for (node, value) in changes {
            given[node % sample.nodes] = if (value as usize) < sample.nodes { Remoteness::Finite(value) } else { Remoteness::Infinite };
        }
        prop_assume!(given != truth);
        let text: String = (0..sample.nodes).rev().map(|node| format!("s{node}: {}\n", given[node])).collect();
        let said = sample.graph().labelled(|node| format!("s{node}")).solve().check(text)?.to_string();
        let why = said.lines().find(|line| line.starts_with("Why: ")).unwrap();
        let numbers: Vec<usize> = why.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect();
        let state = numbers[0];
        let nearness = |node: usize| given[node].min(truth[node]);
        prop_assert!(given[state] != truth[state]);
        prop_assert!((0..sample.nodes).all(|node| given[node] == truth[node] || nearness(node) >= nearness(state)));
        let nexts: Vec<usize> = sample.moves(state).iter().map(Move::target).collect();
        let holds = match numbers[1..] {
            [next, gave, _, most] => nexts.contains(&next) && given[next] == gave as u32 && most == gave + 1 && given[state] > Remoteness::Finite(most as u32),
            [claim, _, less] => given[state] == claim as u32 && less + 1 == claim && nexts.iter().all(|&next| given[next] != less as u32),
            _ => why.contains("is a goal, so") == sample.goals.contains(&state),
        };
        prop_assert!(holds, "{}", why);
    }
}

#[test]
fn each_missing_or_extra_move_is_named() -> Result<(), Error> {
    let graph = crate::common::countdown(LoopFree, 4).graph();
    for right in [
        "4: [3, 2]\n3: []\n2: [1, 0]\n1: [0]\n0: []\n",
        "{0: [], 1: [0], 2: [0, 1], 3: [], 4: [2, 3]}",
        "N = 4\n4 3\n4 2\n2 1\n2 0\n1 0\n",
        "[[], [0], [1, 0], [], [3, 2]]",
        "Node 1 has 0\nNode 2 has 0 and 1\nNode 4 has 2 and 3\n\n4: 2\n3: inf\n2: 1\n1: 1\n0: 0\n",
    ] {
        assert!(graph.check_edges(right)?.is_right(), "{right}");
    }
    assert_eq!(
        graph
            .check_edges("4: [2]\n2: [1, 0]\n1: [0, -1]\n")?
            .to_string(),
        "Wrong.\n  missing: 4 -> 3\n  extra: 1 -> -1"
    );
    assert!(
        graph
            .check_edges(graph.reversed().adjacency().to_string())?
            .to_string()
            .contains("reversed graph")
    );
    Ok(())
}

#[test]
fn a_class_is_marked_at_once() -> Result<(), Error> {
    let [free, loopy, literal] = Rules::ALL.map(|rules| closed_form_table(rules, 10));
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (
            "a;=1.txt",
            format!("{loopy}\n{free}"),
            "a;'=1.txt\",right,right,",
        ),
        ("b.txt", format!("{free}{literal}"), "b.txt,right,literal,"),
        ("c.txt", free.clone(), "c.txt,right,missing,"),
        ("d.txt", format!("{free}{free}"), "d.txt,right,wrong,"),
        ("e.pdf", "%PDF-1.7".into(), "e.pdf,unreadable,unreadable,"),
        (
            "f.txt",
            loopy.lines().rev().collect::<Vec<_>>().join("\n"),
            "f.txt,missing,order,",
        ),
    ];
    for (name, text, _) in &files {
        save(folder.path().join(name), text)?;
    }
    let grades = grade([folder.path()], 10)?;
    let csv = grades.to_csv();
    assert_eq!(csv.lines().count(), 1 + files.len());
    for (row, (.., wanted)) in csv.lines().skip(1).zip(files) {
        assert!(row.contains(wanted), "{row}");
    }
    assert!(
        grades
            .to_string()
            .contains("loop-free: 4 right, 1 missing, 1 unreadable"),
        "{grades}"
    );
    Ok(())
}

#[test]
fn a_runaway_program_is_refused() {
    let error = Countdown::new(Loopy, 10)
        .check("10: 6\n".repeat(2_100_000))
        .unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("endless loop"));
}

#[test]
fn a_variant_of_the_countdown_has_its_mistakes_named() -> Result<()> {
    let variant = |rules, n| crate::common::variant(rules, n, &[3, 4], 5);
    let table = |graph: StateGraph<usize>| graph.solve().table().to_string();
    let check = |graph| variant(Loopy, 16).check(table(graph));
    assert!(check(StateGraph::of(&variant(Loopy, 16))?)?.is_right());
    for rules in [LoopFree, NoDeadEnds] {
        let verdict = check(StateGraph::of(&variant(rules, 16))?)?;
        assert_eq!(verdict.mistakes(), [OtherRules(rules)]);
        // The course's handout is not about these rules.
        assert!(verdict.to_string().starts_with("Wrong."), "{verdict}");
    }

    let short_of_dead_ends = |&x: &usize| {
        let takes = [3, 4].into_iter().filter(move |_| x % 5 != 0);
        let next = takes.filter_map(move |take| x.checked_sub(take));
        next.filter(|&next| next == 0 || next % 5 != 0)
    };
    let blocked = explore((0..=16).rev(), short_of_dead_ends, |&x| x == 0)?.with_undo()?;
    assert_eq!(check(blocked)?.mistakes(), [BlockedMovesIntoDeadEnds]);

    let told = check(StateGraph::of(&variant(Loopy, 20))?)?.to_string();
    assert!(
        told.ends_with("right for N = 20, which is not the N asked about."),
        "{told}"
    );
    Ok(())
}
