//! Pipes, and the files that `-o` writes.

use std::process::{Command, Stdio};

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
fn a_handout_names_neither_the_folder_nor_the_answers() {
    let folder = tempfile::tempdir().unwrap();
    let roads = folder.path().join("final-exam/roads.txt");
    std::fs::create_dir(roads.parent().unwrap()).unwrap();
    std::fs::write(&roads, "A -> B\nB -> C\n").unwrap();
    let page = |verb: &str| {
        let mut command = assert_cmd::cargo::cargo_bin_cmd!("homefun");
        command.args(verb.split(' ')).arg(&roads);
        let done = command.args(["--goal", "C", "-o", "-"]).assert().success();
        String::from_utf8(done.get_output().stdout.clone()).unwrap()
    };
    for verb in [
        "check",
        "play --from A",
        "steps",
        "steps --worksheet",
        "plot",
    ] {
        let page = page(verb);
        assert!(page.contains("roads"), "{verb}");
        assert!(!page.contains("final-exam") && !page.contains("roads.txt"));
    }
    assert!(!page("steps --worksheet").contains("Answer"));
    assert!(page("steps --worksheet --answers").contains("Answer"));
}

#[test]
#[cfg(unix)]
fn a_trace_on_standard_input_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, trace) = (folder.path().join("run.txt"), "add 0\ntake 0\n");
    std::fs::write(&path, trace).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_homefun"));
    command.args(["steps", "loopy:0", "--trace", "-", "-o"]);
    command
        .arg(&path)
        .stdin(std::fs::File::open(&path).unwrap());
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    assert_eq!(std::fs::read_to_string(path).unwrap(), trace);
}
