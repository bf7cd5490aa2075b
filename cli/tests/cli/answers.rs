//! What the verbs print.

use crate::known::{closed_form_table, published};
use crate::{output, run};
use homefun::Rules;

#[test]
fn the_bare_command_prints_both_tables_and_points_to_the_third() {
    let [free, loopy] = [Rules::LoopFree, Rules::Loopy].map(|rules| closed_form_table(rules, 10));
    let text = output("");
    assert!(
        text.starts_with(&format!("loop-free\n{free}\nloopy\n{loopy}\n"))
            && text.ends_with("no-dead-ends\n")
    );
    assert!(
        run("check loopy -", &text, 0)
            .0
            .starts_with("Took table 2 of 2")
    );
}

#[test]
fn listings() {
    for rules in Rules::ALL {
        assert_eq!(
            output(&format!("table {rules}:999")),
            closed_form_table(rules, 999)
        );
    }
    assert_eq!(
        output("edges loop-free:3"),
        "3 ->\n2 -> 1, 0\n1 -> 0\n0 ->\n"
    );
    assert_eq!(output("layers loop-free:4"), "0: 1\n1: 2\n2: 1\ninf: 1\n");
    assert_eq!(output("pairs loop-free:1"), "state,1,0\n1,0,1\n0,inf,0\n");
    assert_eq!(
        output("table pancakes:3"),
        "3,2,1: 1\n3,1,2: 2\n2,3,1: 2\n2,1,3: 1\n1,3,2: 3\n1,2,3: 0\n"
    );
    let layers = published("tiles:2x3")
        .into_iter()
        .enumerate()
        .map(|(depth, count)| format!("{depth}: {count}\n"));
    assert_eq!(output("layers tiles:2x3"), layers.collect::<String>());
    // Past --max-states the numbered solver takes over, and must give the same bytes.
    for job in [
        "table tiles:2x3",
        "table loopy",
        "layers pancakes:5",
        "plot loopy -o -",
        "path loopy -o -",
    ] {
        assert_eq!(output(job), output(&format!("{job} --max-states 5")));
    }
    run("check tiles:2x3 -", &output("table tiles:2x3"), 0);
}

#[test]
fn paths() {
    for (arguments, ending) in [
        ("jugs:10,7,3", "9 moves, cost 32"),
        ("jugs:10,7,3 --by cost", "10 moves, cost 31"),
        ("jugs:8,5,3 --from (1,4,3)", "1 move, cost 3"),
        ("jugs:8,5,3 --goal 4,4,0 --goal _,_,3", "1 move, cost 3"),
        ("loopy --from 0 --goal 4", "2 moves"),
        ("pancakes:3 --from 1,3,2", "3 moves"),
        ("tiles:3x3 --from 8,6,7,2,5,4,3,0,1", "31 moves"),
        ("tiles:2x2 --goal 2,1,3,0 --from 2,1,0,3", "1 move"),
    ] {
        assert_eq!(
            output(&format!("path {arguments}")).lines().last(),
            Some(ending),
            "{arguments}"
        );
    }
}

#[test]
fn a_negative_answer_has_its_reason() {
    assert!(run("path loop-free:9", "", 1).1.contains("it has no moves"));
    assert!(
        run("path jugs:8,6,2 --goal 5,3,0", "", 1)
            .1
            .contains("no goal was ever found")
    );
    assert!(
        run("table jugs:8,6,2 --goal 5,3,0", "", 0)
            .1
            .contains("no goal was ever found")
    );
    assert!(
        run("path tiles:2x2 --from 2,1,3,0", "", 1)
            .1
            .contains("other half")
    );
    assert!(
        run(
            "check loopy -",
            &closed_form_table(Rules::NoDeadEnds, 10),
            1
        )
        .0
        .contains("no-dead-ends")
    );
}

#[test]
fn play_survives_a_typo_and_the_end_of_input() {
    let (text, _) = run("play loop-free:4", "jump\nhint\n1\nundo\n2\n2\n", 0);
    for said in [
        "'jump' is not one of the moves",
        "fatal",
        "gone out of reach",
        "Solved in 2 moves: that is the best",
    ] {
        assert!(text.contains(said), "{said} is not in {text}");
    }
    assert!(
        run("play jugs:8,5,3", "1\n", 0)
            .0
            .ends_with("after 1 move; the best possible is 7.\n")
    );
}
