//! Graphs that are read from files.

use crate::known::closed_form_table;
use crate::{output, run};
use assert_cmd::cargo::cargo_bin_cmd;
use homefun::Rules;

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
