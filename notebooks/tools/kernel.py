"""Starts the Rust kernel in a copy of a folder where homefun is already compiled.

Left alone, every new kernel compiles homefun again while a class waits. Cargo still checks the
copy against the sources, so an edit to the crate is never missed.

Usage: kernel.py HOME ARGUMENT...   (notebooks/start copies this file to HOME and registers it)
"""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path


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


def main(home: Path, arguments: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    if " " in tempfile.gettempdir():
        tempfile.tempdir = "/tmp"  # evcxr cannot load code from a path with a space in it
    remove_abandoned_folders()
    with tempfile.TemporaryDirectory(prefix=f"homefun-kernel-{os.getpid()}-", ignore_cleanup_errors=True) as name:
        folder, crate = Path(name), Path(name, "cells")
        try:
            shutil.copytree(home / "compiled", crate / "target", symlinks=True)
        except OSError:
            shutil.rmtree(crate, ignore_errors=True)
        # Set-up fetched every crate. A cell can say `:offline 0` to fetch another.
        (folder / "evcxr.toml").write_text("[evcxr]\noffline_mode = true\n")
        # So that `:opt 0` makes cells compile faster, and leaves the crates as they are.
        (folder / ".cargo").mkdir()
        (folder / ".cargo/config.toml").write_text('[profile.dev.package."*"]\nopt-level = 2\n')
        environment = os.environ | standard_library_path() | {"EVCXR_TMPDIR": str(crate), "EVCXR_CONFIG_DIR": name}
        return subprocess.call([home / "evcxr/bin/evcxr_jupyter", *arguments], env=environment)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
