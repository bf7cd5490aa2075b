"""Starts the Rust kernel in a copy of a folder where homefun is already compiled.

Left alone, every new kernel compiles homefun again while a class waits. Cargo still checks the
copy against the sources, so an edit to a crate is never missed.

Usage: kernel.py --control_file FILE
"""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from places import CARGO_SETTINGS, CLONE, COMPILED, KERNEL, NOTEBOOKS, PROGRESS, PROJECT, TOOLS, VARIABLES, read
from relay import Relay


def remove_abandoned_folders() -> None:
    """A kernel that is killed outright leaves its folder, which is named after its process."""
    for folder in Path(tempfile.gettempdir()).glob("homefun-kernel-*-*"):
        try:
            os.kill(int(folder.name.split("-")[2]), 0)
        except ProcessLookupError:
            shutil.rmtree(folder, ignore_errors=True)
        except (PermissionError, ValueError):
            continue


def standard_library_path() -> dict[str, str]:
    """Tells the loader where Rust's standard library is.

    evcxr links a cell with a relative path to it, and then moves the cell up a folder. That path
    is then right only if the toolchain and the temporary folder have nothing but / in common.
    """
    variable = "DYLD_LIBRARY_PATH" if sys.platform == "darwin" else "LD_LIBRARY_PATH"
    folder = subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip()
    return {variable: os.pathsep.join(filter(None, [folder, os.environ.get(variable)]))}


def cargo_that_stays_offline() -> dict[str, str]:
    """A hall's network must never hold up a cell that does not need it. See shims/."""
    rustup = shutil.which("rustup") or ""
    # Not rustup's own `cargo`, which would add its start to every cell.
    asked = subprocess.run([rustup or "false", "which", "cargo"], capture_output=True, text=True, check=False)
    return CARGO_SETTINGS | {
        # To work out a variable's type, the kernel needs the crates that the standard library uses.
        # It fetches those by itself, so let it during set-up.
        "CARGO_NET_OFFLINE": "false" if "HOMEFUN_IS_SETTING_UP" in os.environ else "true",
        "HOMEFUN_CARGO": asked.stdout.strip() or "cargo",
        "HOMEFUN_RUSTUP": rustup,
        "PATH": f"{TOOLS / 'shims'}{os.pathsep}{os.environ['PATH']}",
    }


def working_folder() -> Path:
    """The notebook's own folder, unless its path to one of our crates can only mean that it belongs in notebooks/."""
    notebook = Path(os.environ.get("JPY_SESSION_NAME", ""))
    if not notebook.is_file():  # VS Code starts a kernel in the server's root, under a made-up name.
        return NOTEBOOKS if Path.cwd() == PROJECT else Path.cwd()
    is_in_a_clone = 'name = "homefun"' in read(Path("../Cargo.toml"))
    loads_from_above = re.search(r'homefun(.classroom)? *= *\{ *path *= *\\"\.\.(/classroom)?/?\\"', read(notebook))
    return NOTEBOOKS if loads_from_above and not is_in_a_clone else Path.cwd()


def stand_in_until_ready(connection_file: str) -> bool:
    """Whether the kernel is still wanted. It then takes over the same ports, and Jupyter reconnects."""
    if not PROGRESS.exists() or "HOMEFUN_IS_SETTING_UP" in os.environ:
        return True
    stand_in = subprocess.Popen(
        [sys.executable, TOOLS / "stand_in.py", "-f", connection_file], stdout=subprocess.DEVNULL
    )
    try:
        while PROGRESS.exists() and stand_in.poll() is None:
            time.sleep(0.5)
        return stand_in.poll() is None
    finally:
        stand_in.kill()
        stand_in.wait()


def main(arguments: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    # VS Code drops a kernelspec's PATH. An activated conda names a linker, which makes cargo compile all again.
    for name in [name for name, value in os.environ.items() if name.endswith("_LINKER") and "-conda-" in value]:
        del os.environ[name]
    os.environ.update(json.loads(read(VARIABLES) or "{}"))
    if not stand_in_until_ready(arguments[-1]):
        return 0
    if " " in tempfile.gettempdir():
        tempfile.tempdir = "/tmp"  # evcxr cannot load code from a path with a space in it
    remove_abandoned_folders()
    with tempfile.TemporaryDirectory(prefix=f"homefun-kernel-{os.getpid()}-", ignore_cleanup_errors=True) as name:
        folder, crate = Path(name), Path(name, "cells")
        # A new clone begins from another's copy, in which the other crates are compiled.
        compiled = COMPILED if COMPILED.is_dir() else next(CLONE.parent.glob("*/compiled"), COMPILED)
        try:
            shutil.copytree(compiled, crate / "target", symlinks=True)
        except OSError:
            shutil.rmtree(crate, ignore_errors=True)
        # So that `:opt 0` makes cells compile faster, and leaves the crates as they are.
        (folder / ".cargo").mkdir()
        (folder / ".cargo/config.toml").write_text('[profile.dev.package."*"]\nopt-level = 2\n')
        # evcxr would register itself over us, if it found our registration on JUPYTER_PATH.
        folders = {"EVCXR_TMPDIR": str(crate), "EVCXR_CONFIG_DIR": name, "JUPYTER_PATH": name}
        environment = os.environ | standard_library_path() | cargo_that_stays_offline() | folders
        relay = Relay(Path(arguments[-1]), folder / "connection.json")
        command = [str(KERNEL), "--control_file", str(folder / "connection.json")]
        with subprocess.Popen(command, env=environment, cwd=working_folder()) as kernel:
            try:
                return relay.run(kernel)
            finally:
                kernel.kill()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
