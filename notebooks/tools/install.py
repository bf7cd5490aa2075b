"""Gets the Rust kernel, and compiles homefun for it. Each step resumes if it was stopped.

As a program, it does that behind a server, and stops when the server closes its standard input.
"""

import fcntl
import os
import shutil
import signal
import sys
import threading
from pathlib import Path

from environment import SetupError, rustc
from get_kernel import VERSION, get_kernel, has_kernel
from places import CLONE, COMPILED, HOME, PROGRESS, PROJECT, TOOLS, read, write
from progress import run, showing

COMPILED_STAMP = CLONE / "compiled.done"


def sources() -> str:
    """What the compiled copy was made from. Like cargo, this goes by the files' dates.

    Whole seconds, since a container's image keeps no more.
    """
    files = [PROJECT / "Cargo.lock", TOOLS / "kernel.py"]
    for crate in PROJECT, PROJECT / "classroom":
        files += [crate / "Cargo.toml", *crate.glob("src/**/*")]
    return f"{VERSION} {rustc('--version')} {max(int(file.stat().st_mtime) for file in files)}"


def is_done() -> bool:
    has_crates = (HOME / "cargo/registry").is_dir()
    return has_kernel() and has_crates and COMPILED.is_dir() and read(COMPILED_STAMP) == sources()


def share_cargo_settings() -> None:
    """Our cargo folder is our own, but the user's mirrors and proxies must still apply."""
    theirs, ours = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo")).resolve(), HOME / "cargo"
    ours.mkdir(exist_ok=True)
    for name in "config", "config.toml", "credentials.toml":
        (ours / name).unlink(missing_ok=True)
        if (theirs / name).exists():
            (ours / name).symlink_to(theirs / name)


def compile_homefun() -> None:
    """Has a kernel compile homefun, and keeps what it built for every later kernel."""
    from execute import DEPENDENCY, NotebookError, run_cells

    stamp, draft = sources(), CLONE / "compiled.new"
    run("cargo", "fetch", "--locked", "--manifest-path", PROJECT / "Cargo.toml")
    shutil.rmtree(draft, ignore_errors=True)
    keep = f"""std::process::Command::new("cp").arg("-pR")
        .arg(std::env::var("EVCXR_TMPDIR")? + "/target").arg(r###"{draft}"###).status()?.success()"""
    try:
        run_cells([DEPENDENCY, f"assert!({keep});"], cell_seconds=1800)
    except NotebookError as error:
        raise SetupError(f"could not compile homefun for the kernel; try cargo check.\n{error}") from None
    for scratch in list(draft.glob("**/incremental")):
        shutil.rmtree(scratch)
    shutil.rmtree(COMPILED, ignore_errors=True)
    draft.rename(COMPILED)
    write(COMPILED_STAMP, stamp)


def forget_deleted_clones() -> None:
    for record in CLONE.parent.glob("*/project"):
        if not Path(read(record)).exists():
            shutil.rmtree(record.parent, ignore_errors=True)


def install() -> None:
    # Our own kernels must not wait for us.
    os.environ["HOMEFUN_IS_SETTING_UP"] = "yes"
    with (HOME / "kernel.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            with showing("waiting for another set-up to finish"):
                fcntl.flock(lock, fcntl.LOCK_EX)
        share_cargo_settings()
        if not has_kernel():
            get_kernel()
        if not is_done():
            with showing("compiling homefun for the kernel"):
                compile_homefun()
        forget_deleted_clones()
    PROGRESS.unlink(missing_ok=True)
    del os.environ["HOMEFUN_IS_SETTING_UP"]


def stop_with_the_server() -> None:
    os.read(0, 1)
    os.killpg(0, signal.SIGTERM)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    threading.Thread(target=stop_with_the_server, daemon=True).start()
    try:
        install()
    except SetupError as fault:
        write(PROGRESS, f"set-up failed, so run notebooks/start again. {fault}")
        sys.exit(f"error: {fault}")
    print("homefun: the Rust kernel is ready", file=sys.stderr)
