//! The command line, as a user runs it.
#![cfg(feature = "cli")]

mod common;
use assert_cmd::cargo::cargo_bin_cmd;
use common::{closed_form_table, published::published};
use homefun::Rules;
use std::process::{Command, Stdio};

/// Standard output and standard error, of a run that must end with `status`.
fn run(arguments: &str, input: &str, status: i32) -> (String, String) {
    let mut command = cargo_bin_cmd!("homefun");
    let done = command
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .assert()
        .code(status);
    let text = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).into_owned();
    (
        text(&done.get_output().stdout),
        text(&done.get_output().stderr),
    )
}

fn output(arguments: &str) -> String {
    run(arguments, "", 0).0
}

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
    // `table` uses the numbered solver and `check` a stored graph, so this compares their orders.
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
fn bad_input_gets_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        ("table loopy:-1", "'-1'"),
        ("table loopy:ten", "'ten'"),
        ("table loopy:99999999999999", "limit"),
        ("table loopy:99999999999999999999999", "limit"),
        ("edges loopy:99999999999999", "limit"),
        ("table lopy:5", "did you mean loopy:N?"),
        ("table jugs", "needs a size"),
        ("table jugs:7,5,3", "--goal"),
        ("table jugs:8,5,3 --goal 9,0,0", "cannot hold 9"),
        ("table jugs:8,5,3 --goal 4,4", "2 amounts for 3 jugs"),
        ("table jugs:8,5,3 --max-states 15", "--max-states"),
        ("table loopy --goal 11", "'11'"),
        ("table loopy --undirected", "from a file"),
        ("layers loopy --by cost", "table, path and pairs"),
        ("layers pancakes:9 --max-memory 100k", "--max-memory"),
        ("layers tiles:4x4", "limit"),
        ("path pancakes:4", "--from"),
        ("path pancakes:3 --from 1,1,2", "'1,1,2'"),
        ("pairs loopy:2000", "limit"),
        ("draw pancakes:12 -o -", "--around"),
        ("export loopy -o graph.txt", ".json or .dot"),
        ("table -", "--goal"),
        ("table - --goal bb", "nearest name is 'b'"),
        ("play - --goal b --from a", "standard input"),
    ] {
        let (out, error) = run(arguments, "a b\n", 2);
        assert!(
            out.is_empty() && error.lines().count() == 1 && error.contains(cause),
            "{arguments}: {error}"
        );
    }
    assert!(run("tabel loopy", "", 2).1.contains("'table'"));
}

#[test]
fn exported_json_exports_again_unchanged() {
    for puzzle in ["jugs:8,5,3", "loop-free", "jugs:8,6,2 --goal 5,3,0"] {
        let json = output(&format!("export {puzzle} -o -"));
        assert_eq!(run("export - -o -", &json, 0).0, json);
    }
    let json = output("export loop-free -o -");
    assert_eq!(
        run("table - --undirected", &json, 0).0,
        closed_form_table(Rules::Loopy, 10)
    );
}

#[test]
fn only_an_edge_list_must_be_given_a_goal_however_it_was_saved() {
    let table = output("table jugs:8,6,2 --goal 5,3,0");
    let marked = format!("\u{feff}{}", output("export jugs:8,6,2 --goal 5,3,0 -o -"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for saved in [
        marked.as_bytes().to_vec(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        cargo_bin_cmd!("homefun")
            .args(["table", "-"])
            .write_stdin(saved)
            .assert()
            .success()
            .stdout(table.clone());
    }
    assert!(
        run("table -", "{a} {b}\n", 2)
            .1
            .contains("name one with --goal")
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

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_homefun"));
    let mut child = command
        .args(["table", "loopy:200000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && done.stderr.is_empty());
}
