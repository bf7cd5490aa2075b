//! `check`, `grade` and `steps --trace`.

use crate::known::closed_form_table;
use assert_cmd::cargo::cargo_bin_cmd;
use homefun_classroom::*;

#[test]
fn the_command_line_takes_any_puzzle_as_a_key() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, status: i32| {
        let mut command = cargo_bin_cmd!("homefun");
        command.current_dir(&folder).args(arguments.split(' '));
        let done = command.assert().code(status).get_output().clone();
        String::from_utf8([done.stdout, done.stderr].concat()).unwrap()
    };
    let mut variant = Countdown::new(Rules::Loopy, 25);
    (variant.takes, variant.dead_every) = (vec![1, 3, 4], 5);
    let (undo, loopy) = (
        StateGraph::of(&variant)?.solve(),
        closed_form_table(Rules::Loopy, 12),
    );
    std::fs::create_dir_all(folder.path().join("class/a")).unwrap();
    for (name, text) in [
        ("undo.json", &undo.to_json()?),
        ("class/a/undo.txt", &undo.table().to_string()),
        ("class/a/loopy.txt", &loopy),
        ("doubt.txt", &loopy.replace("1: 1\n", "1: 0 (expected 1)\n")),
    ] {
        save(folder.path().join(name), text)?;
    }
    let marks = run(
        "grade class --by-folder --key undo=undo.json --key loopy=loopy:12",
        0,
    );
    assert!(marks.starts_with("file,undo,loopy,note\n") && marks.contains("a,right,right,\n"));
    assert!(run("grade class --key undo.json", 2).contains("needs a name"));
    assert!(run("check loopy:12 doubt.txt", 2).contains("(expected 1)"));
    run("check undo.json -o check.html", 0);
    let page = std::fs::read_to_string(folder.path().join("check.html")).unwrap();
    assert!(page.contains("<textarea"));
    Ok(())
}
#[test]
fn the_command_judges_a_trace_and_writes_its_page_either_way() {
    let folder = tempfile::tempdir().unwrap();
    let right = "set 0 0\nadd 0\ntake 0\nset 1 1\nadd 1\ntake 1\n";
    let endless = String::from("set 0 0\n") + &"add 0\ntake 0\n".repeat(1_000_000);
    for (trace, status, told) in [
        (right, 0, "Right"),
        ("add 1\ntake 1\nadd 0\ntake 0\n", 1, "with --forward"),
        (&right.replace("1 1", "1 2"), 1, "Why: 1 ends with 2"),
        (&endless, 1, "Why: 0 is taken 999,999 times"),
    ] {
        let page = folder.path().join(format!("{}.html", told.len()));
        let mut command = cargo_bin_cmd!("homefun");
        command
            .args(["steps", "loopy:1", "--trace", "-", "-o"])
            .arg(&page);
        let done = command.write_stdin(trace).assert().code(status);
        assert!(String::from_utf8_lossy(&done.get_output().stdout).contains(told) && page.exists());
    }
}

#[test]
fn marks_are_saved_with_the_mark_by_which_excel_knows_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("class")).unwrap();
    let table = closed_form_table(Rules::Loopy, 10);
    std::fs::write(folder.path().join("class/José.txt"), table).unwrap();
    let mut command = cargo_bin_cmd!("homefun");
    command.current_dir(&folder);
    command.args("grade class --key loopy=loopy -o marks.csv".split(' '));
    command.assert().success();
    let marks = std::fs::read_to_string(folder.path().join("marks.csv")).unwrap();
    assert!(marks.starts_with("\u{feff}file,") && marks.contains("José.txt,right"));
}

#[test]
fn a_check_page_names_its_limit_before_any_search() {
    let (_, error) = crate::run("check pancakes:12 -o -", "", 2);
    assert!(error.contains("limit is 20,000 states"), "{error}");
}
