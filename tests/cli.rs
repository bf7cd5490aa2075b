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
        ("layers loopy --by cost", "table, path, pairs"),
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
        ("plot loopy -o plot.png", ".svg"),
        ("steps loopy -o steps.svg", ".html"),
        ("export pancakes:10 -o -", "limit"),
        ("play pancakes:8 --from 2,1,3,4,5,6,7,8 -o -", "6,000"),
        ("table - --goal b --max-states 1", "--max-states"),
        ("table - --goal b --columns 1", "--columns"),
        ("check loopy -", "not a table"),
        (
            "steps loopy:40 --algorithm floyd-warshall -o -",
            "limit of 32",
        ),
    ] {
        let (out, error) = run(arguments, "a b\n", 2);
        assert!(
            out.is_empty()
                && error
                    .lines()
                    .last()
                    .is_some_and(|line| line.starts_with("error: ") && line.contains(cause))
                && !error.contains("with_"),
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

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_homefun"));
    let mut child = command
        .args(["check", "loopy", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), b"10: 1\n0: 0\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn our_own_edges_read_back() {
    for (puzzle, goal) in [
        ("loop-free", "0"),
        ("jugs:8,5,3", "4,4,0"),
        ("pancakes:4", "1,2,3,4"),
    ] {
        let edges = output(&format!("edges {puzzle}"));
        let (table, said) = run(&format!("table - --goal {goal}"), &edges, 0);
        assert_eq!(table, output(&format!("table {puzzle}")));
        assert!(
            said.lines().count() == 1 && said.contains("an adjacency list"),
            "{said}"
        );
        run(&format!("check {puzzle} - --edges"), &edges, 0);
    }
}

#[test]
fn a_reason_that_needs_too_much_memory_says_so() {
    let (_, said) = run(
        "path no-dead-ends:100000 --from 90000 --goal 100000 --max-memory 2M",
        "",
        1,
    );
    assert!(
        said.contains("finding the reason") && said.contains("--max-memory"),
        "{said}"
    );
}

#[test]
fn the_environment_lowers_the_default_limits() {
    for (most, arguments, status, wanted) in [
        ("1500", "export loopy:2000 -o -", 2, "limit of 1,500"),
        ("1500", "export loopy:2000 -o - --max-states 3000", 0, ""),
        ("1500000", "layers pancakes:12", 2, "limit of 256 MiB"),
        ("lots", "export loopy:2000 -o -", 0, "STATES: \"lots\""),
    ] {
        let mut command = cargo_bin_cmd!("homefun");
        command.env("HOMEFUN_MAX_STATES", most);
        let done = command.args(arguments.split(' ')).assert().code(status);
        let said = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(said.contains(wanted), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn saving_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let homefun = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_homefun"));
        command
            .current_dir(&folder)
            .args(arguments.split(' '))
            .stderr(Stdio::null());
        command
    };
    std::fs::write(path("in.svg"), "a b\n").unwrap();
    assert_eq!(
        homefun("draw in.svg --goal b -o ./in.svg")
            .status()
            .unwrap()
            .code(),
        Some(2)
    );

    std::os::unix::fs::symlink("new.svg", path("link.svg")).unwrap();
    assert!(
        homefun("plot loopy -o link.svg")
            .status()
            .unwrap()
            .success()
    );
    assert!(path("link.svg").is_symlink() && path("new.svg").is_file());

    let log = std::fs::File::options()
        .append(true)
        .open(path("in.svg"))
        .unwrap();
    assert!(
        homefun("plot loopy -o /dev/stderr")
            .stderr(log)
            .status()
            .unwrap()
            .success()
    );
    assert!(
        std::fs::read_to_string(path("in.svg"))
            .unwrap()
            .starts_with("a b\n<svg")
    );

    let file_count = || folder.path().read_dir().unwrap().count();
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let mut child = homefun("export loopy:1000000 -o large.dot")
            .spawn()
            .unwrap();
        while file_count() == 3 && child.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        let kill = format!("kill -{signal} {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(
            (child.wait().unwrap().code(), file_count()),
            (Some(status), 3)
        );
    }
}

#[test]
fn a_forward_search_with_no_usable_start_is_refused_for_that_cause() {
    let too_large_to_store = run("grade . --key k=tiles:4x4 --forward", "", 2).1;
    assert!(too_large_to_store.contains("--from"));
    let other_half = run("table tiles:2x2 --forward --from 2,1,3,0", "", 2).1;
    assert!(other_half.contains("other half") && !other_half.contains("--from"));
}

#[test]
fn our_own_json_is_still_ours_when_it_is_read_undirected() {
    let (table, said) = run("table - --undirected", &output("export loop-free -o -"), 0);
    assert_eq!(table, closed_form_table(Rules::Loopy, 10));
    assert!(said.contains("undirected; homefun's JSON"));
}

#[test]
fn json_that_only_lists_its_edges_is_not_taken_for_a_dictionary() {
    let said = run("edges -", r#"{"edges": [[0,1],[1,2],[2,0]]}"#, 2).1;
    assert!(said.contains("node-link"));
}
