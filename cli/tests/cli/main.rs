//! The command line, as a user runs it: one program, with a module for each topic.

#[path = "../../../tests/homefun/known.rs"]
mod known;

mod answers;
mod files;
mod marking;
mod refusals;
mod writing;

use assert_cmd::cargo::cargo_bin_cmd;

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
