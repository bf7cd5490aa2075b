//! Each speed target beside its peer: `cargo bench`, or `cargo bench -- --small` for a quick pass.
//!
//! Every run is a process of its own, so that its peak memory is its own too.

#[path = "../../../tests/homefun/known.rs"]
mod known;
mod work;

use homefun_classroom::{Pancakes, Tiles};
use std::process::{Command, Stdio};
use std::time::Instant;

/// Seconds, and peak resident bytes where the system tells.
#[derive(Clone, Copy)]
struct Cost(f64, f64);

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--job", job, size] => println!("{} {}", run(job, size.parse().unwrap()), peak_bytes()),
        ref flags => report(flags.contains(&"--small")),
    }
}

fn run(job: &str, size: usize) -> f64 {
    let (job, state) = job.split_once(':').unwrap_or((job, "array"));
    match (job, size) {
        ("closures" | "petgraph" | "pathfinding", 4) => work::tiles::<8>(job, state),
        ("closures" | "petgraph" | "pathfinding", 5) => work::tiles::<10>(job, state),
        ("pathfinding-pancakes", 8) => work::pancakes_with_pathfinding::<8>(),
        ("pathfinding-pancakes", 10) => work::pancakes_with_pathfinding::<10>(),
        ("student", 8) => work::numbered(work::StudentPancakes::<8>, "pancakes:8"),
        ("student", 10) => work::numbered(work::StudentPancakes::<10>, "pancakes:10"),
        ("pancakes" | "one-thread", _) => {
            work::numbered(Pancakes::new(size).unwrap(), &format!("pancakes:{size}"))
        }
        ("tiles", _) => work::numbered(Tiles::new(3, size).unwrap(), &format!("tiles:3x{size}")),
        ("countdown", _) => work::countdown(size),
        _ => panic!("no such job: {job} {size}"),
    }
    .as_secs_f64()
}

fn peak_bytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    kibibytes.unwrap_or(f64::NAN) * 1024.0
}

fn measure(job: &str, size: usize) -> Option<Cost> {
    let mut command = match job {
        "to the null device" | "through a pipe" => {
            let (mut command, began) =
                (Command::new(env!("CARGO_BIN_EXE_homefun")), Instant::now());
            command.stdout(if job == "through a pipe" {
                Stdio::piped()
            } else {
                Stdio::null()
            });
            let mut child = command
                .args(["table", &format!("loop-free:{size}")])
                .spawn()
                .unwrap();
            let read = child
                .stdout
                .take()
                .map(|mut pipe| std::io::copy(&mut pipe, &mut std::io::sink()).unwrap());
            assert!(
                child.wait().unwrap().success() && read.is_none_or(|bytes| bytes > 5 * size as u64)
            );
            return Some(Cost(began.elapsed().as_secs_f64(), f64::NAN));
        }
        "scipy" => {
            let has_scipy = Command::new("python3")
                .args(["-c", "import scipy"])
                .output();
            has_scipy.ok().filter(|done| done.status.success())?;
            let mut command = Command::new("python3");
            command.arg(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/benches/scipy_countdown.py"
            ));
            command
        }
        _ => {
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["--job", job]).env(
                "RAYON_NUM_THREADS",
                if job == "one-thread" { "1" } else { "2" },
            );
            command
        }
    };
    let done = command
        .arg(size.to_string())
        .stderr(Stdio::inherit())
        .output()
        .unwrap();
    assert!(done.status.success(), "{job} {size} failed");
    let text = String::from_utf8_lossy(&done.stdout);
    let mut numbers = text
        .split_whitespace()
        .map(|number| number.parse().unwrap());
    Some(Cost(numbers.next()?, numbers.next().unwrap_or(f64::NAN)))
}

/// Times two jobs in turn, five times, and prints the best of each and their ratio.
///
/// Not the medians: a virtual machine can be slow to hand out memory, which hurts the peers most.
fn compare(title: &str, ours: (&str, usize), peer: (&str, usize), target: &str) -> Option<Cost> {
    let rounds: Option<Vec<_>> = (0..5)
        .map(|_| measure(ours.0, ours.1).zip(measure(peer.0, peer.1)))
        .collect();
    let Some(rounds) = rounds else {
        println!("{title}: skipped, as {} is not installed", peer.0);
        return None;
    };
    let best = |costs: Vec<Cost>| costs.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
    let (ours, peer) = rounds.into_iter().unzip();
    let (ours, peer) = (best(ours)?, best(peer)?);
    println!(
        "{title}: {:.3} s against {:.3} s, ratio {:.2} ({target})",
        ours.0,
        peer.0,
        peer.0 / ours.0
    );
    Some(ours)
}

fn report(small: bool) {
    let (width, height, n) = if small {
        (4, 8, 10_000)
    } else {
        (5, 10, 10_000_000)
    };
    if small {
        println!("Small sizes: this shows that the benchmark runs. The targets are for full size.");
    }
    let title = |peer: &str| format!("2x{width} tiles from closures, against {peer}");
    let ours = compare(
        &title("petgraph"),
        ("closures", width),
        ("petgraph", width),
        "at least 1.1; aim for 1.7",
    );
    let states: usize = known::published(&format!("tiles:2x{width}")).iter().sum();
    println!(
        "  {:.0} bytes a state at the peak (at most 120)",
        ours.map_or(f64::NAN, |cost| cost.1) / states as f64
    );
    for (state, target) in [
        ("array", "at least 1.3; aim for 2"),
        ("Vec", "no target"),
        ("String", "no target"),
    ] {
        compare(
            &title(&format!("bfs_reach, state: {state}")),
            (&format!("closures:{state}"), width),
            (&format!("pathfinding:{state}"), width),
            target,
        );
    }
    compare(
        &format!("{height} pancakes, against bfs_reach"),
        ("pancakes", height),
        ("pathfinding-pancakes", height),
        "no target",
    );
    compare(
        &format!("{height} pancakes as a student numbers them, against bfs_reach"),
        ("student", height),
        ("pathfinding-pancakes", height),
        "no target",
    );
    compare(
        &format!("{} pancakes, two threads against one", height + 1),
        ("pancakes", height + 1),
        ("one-thread", height + 1),
        "at least 1.6",
    );
    for sink in ["to the null device", "through a pipe"] {
        compare(
            &format!("table loop-free:{n} {sink}, against scipy"),
            (sink, n),
            ("scipy", n),
            "at least 2",
        );
    }
    compare(
        &format!("countdown from {n}, against ten times that"),
        ("countdown", n),
        ("countdown", 10 * n),
        "at most 12",
    );
    for (job, size) in [
        ("countdown", 10 * n),
        ("pancakes", if small { 9 } else { 12 }),
        ("tiles", width - 1),
    ] {
        let Cost(seconds, bytes) = measure(job, size).unwrap();
        println!(
            "{job} {size}: right, in {seconds:.2} s and {:.0} MiB (under 1024)",
            bytes / f64::from(1 << 20)
        );
    }
}
