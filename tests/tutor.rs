//! Checking students' tables, and playing. The wrong countdown tables are made without the crate.

mod common;
use common::{closed_form_table, jugs, samples, seeded};
use homefun::{Mistake::*, Rules::*, *};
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
    for answer in answers {
        assert!(check(LoopFree, &answer).is_right(), "{answer}");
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
            "line 1: \"10: six\" should be",
        ),
        (
            table("6.5 inf 5 4 inf 3 2 inf 1 1 0"),
            "line 1: \"10: 6.5\" should be",
        ),
        (
            format!("11: 7\n{right}"),
            "line 1: \"11: 7\" is not about a state",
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
            .contains("no table")
    );
}

#[test]
fn the_table_asked_about_is_found_and_named() {
    let [free, loopy, literal] = Rules::ALL.map(|rules| closed_form_table(rules, 10));
    let slipped = loopy.replace("9: 7", "9: 8");
    for (answer, took, is_right) in [
        (
            format!("Loop-free:\n{free}\nLoopy:\n{loopy}"),
            "Took table 2 of 2, from line 15, under \"Loopy:\"",
            true,
        ),
        (format!("{loopy}{free}"), "Took table 1 of 2", true),
        (
            format!("Loopy\n{free}Non-loopy\n{loopy}"),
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
    let mut game = common::countdown(LoopFree, 5).play(&5)?;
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
