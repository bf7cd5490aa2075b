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
