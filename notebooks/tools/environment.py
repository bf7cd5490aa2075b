"""Points Jupyter and Rust at the cache folder, so that the user's own settings stay out of it."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from places import CLONE, ENVIRONMENT, HOME, PROJECT, TOOLS, VARIABLES, read, write

OLDEST_RUST = 95


class SetupError(Exception):
    """Set-up cannot go on; the message says why and what to do."""


def made_by_conda() -> bool:
    return HOME.name == "conda"


def rustc(*arguments: str) -> str:
    return subprocess.check_output(["rustc", *arguments], text=True).strip()


def enter() -> None:
    system_cc = shutil.which("cc", path=os.defpath if sys.platform == "darwin" else None)
    os.environ["PATH"] = f"{ENVIRONMENT / 'bin'}{os.pathsep}{os.environ['PATH']}"
    needed = {"PATH": os.environ["PATH"]} | rust_settings() | linker_settings(system_cc)
    os.environ.update(needed)
    write(VARIABLES, json.dumps(needed))
    register_kernel(CLONE)
    write(CLONE / "project", str(PROJECT))
    configure_jupyter()


def rust_settings() -> dict[str, str]:
    advice = f"Install micromamba, mamba or conda, or else Rust 1.{OLDEST_RUST}+ (with rustup)"
    if not shutil.which("cargo"):
        raise SetupError(f"found no conda and no cargo. {advice}")
    if int(rustc("--version").split(".")[1]) < OLDEST_RUST:
        raise SetupError(f"{rustc('--version')} is too old for the kernel. {advice}")
    toolchain = rustc("--print", "sysroot")
    source = Path(toolchain, "lib/rustlib/src/rust/library")
    if not source.is_dir():
        source = Path(os.environ.get("RUST_SRC_PATH") or source)
    if not source.is_dir() and shutil.which("rustup"):
        subprocess.call(["rustup", "component", "add", "rust-src"], stdout=sys.stderr)
    if not source.is_dir():
        raise SetupError("the kernel needs the standard library's source. Install rust-src, or set RUST_SRC_PATH")
    # The kernel asks rustup for its compiler, where there is one: have rustup answer with this one.
    return {"RUSTUP_TOOLCHAIN": toolchain, "RUST_SRC_PATH": str(source)}


def linker_settings(system_cc: str | None) -> dict[str, str]:
    """conda's linker fails on a path with a space in it, and has failed on Apple's new SDKs."""
    if sys.platform != "darwin" and not (made_by_conda() and " " in str(ENVIRONMENT)):
        return {}
    if not system_cc:
        raise SetupError("install a C compiler, or set HOMEFUN_CACHE to a path without spaces")
    host = rustc("--print", "host-tuple").upper().replace("-", "_")
    return {"CC": system_cc, f"CARGO_TARGET_{host}_LINKER": system_cc}


def register_kernel(jupyter_folder: Path, *kept: str) -> None:
    kernel = {
        "argv": [sys.executable, "-Bs", str(TOOLS / "kernel.py"), "--control_file", "{connection_file}"],
        "env": {name: os.environ[name] for name in ("HOMEFUN_HOME", *kept) if name in os.environ},
        "display_name": "Rust",
        "language": "rust",
        "interrupt_mode": "message",
    }
    write(jupyter_folder / "kernels/rust/kernel.json", json.dumps(kernel, indent=2))


def use_own_jupyter_folders() -> None:
    os.environ["JUPYTER_PATH"] = str(CLONE)
    for name in "config", "data", "runtime":
        os.environ[f"JUPYTER_{name.upper()}_DIR"] = str(HOME / "jupyter" / name)
    os.environ["IPYTHONDIR"] = str(HOME / "jupyter/ipython")
    (HOME / "jupyter/ipython").mkdir(parents=True, exist_ok=True)


def configure_jupyter() -> None:
    # No pop-up about Jupyter's news in front of a class, and no call to the network for it.
    quiet = {"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}
    write(HOME / "jupyter/config/labconfig/page_config.json", json.dumps(quiet))

    # The slides take a script only as an extension.
    extension = CLONE / "labextensions/homefun-slides"
    files = {file.name: read(file) for file in sorted((TOOLS / "slides").iterdir())}
    # Jupyter tells the browser to keep these for a year, so each version needs an address of its own.
    static = "static/" + hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]
    entry = {"_build": {"load": f"{static}/slides.js", "extension": "."}}
    write(extension / "package.json", json.dumps({"name": extension.name, "version": "1.0.0", "jupyterlab": entry}))
    for name, text in files.items():
        write(extension / static / name, text)
