"""notebooks/start on a machine that lacks something, and every way in which it gets a kernel."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import places
import pytest
from conftest import serving
from execute import DEPENDENCY
from get_kernel import VERSION

START = places.NOTEBOOKS / "start"
RUST = {"name": "rust", "display_name": "Rust"}
FOLDER = f"evcxr_jupyter-v{VERSION}-target"


@pytest.fixture
def pretend(tmp_path, monkeypatch):
    """Puts scripts on PATH in the place of real programs. The cache is an empty one."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOMEFUN_CACHE", str(tmp_path / "cache"))

    def put(**scripts):
        for name, script in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)

    return put


@pytest.fixture
def cache(tmp_path, pretend):
    """That cache, with JupyterLab in it but no kernel."""
    home = tmp_path / "cache" / places.HOME.name
    home.mkdir(parents=True)
    (home / "env").symlink_to(places.HOME / "env")
    shutil.copy(places.HOME / "env.done", home)
    return home


def start(*arguments):
    return subprocess.run([START, *arguments], capture_output=True, text=True, check=False, timeout=100)


def wait_for(path):
    deadline = time.monotonic() + 120
    while not path.exists():
        assert time.monotonic() < deadline, f"{path} never came"
        time.sleep(0.2)


def archive_of(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name, contents in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(contents)
            archive.addfile(member, io.BytesIO(contents))
    return packed.getvalue()


@pytest.fixture(scope="module")
def releases():
    """A server on loopback. Like GitHub, it sends each request on to another address."""
    real = archive_of({"../stray": b"", f"{FOLDER}/evcxr_jupyter": places.KERNEL.read_bytes()})
    bodies = {
        "real": real,
        "cut-off": real[:1000],
        "stalled": real[:1000],
        "half-saved": real[:1000],
        "login-page": b"<html>Sign in to the campus network</html>",
        "no-program": archive_of({f"{FOLDER}/README.md": b""}),
        "unrunnable": archive_of({f"{FOLDER}/evcxr_jupyter": b"\x7fELF for another machine"}),
    }

    class Releases(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.removeprefix("/files").strip("/")
            if name not in bodies:
                return self.send_error(404)
            if not self.path.startswith("/files"):
                self.send_response(302)
                self.send_header("Location", f"/files/{name}")
                return self.end_headers()
            self.send_response(200)
            self.send_header("Content-Length", len(real if name in ("cut-off", "stalled") else bodies[name]))
            self.end_headers()
            self.wfile.write(bodies[name])
            if name == "stalled":
                self.rfile.read()

    with ThreadingHTTPServer(("127.0.0.1", 0), Releases) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("installer", ["micromamba", "venv"])
@pytest.mark.parametrize(
    ("machine", "advice"),
    [
        ({"uname": "echo MINGW64_NT-10.0"}, "WSL"),
        ({"uname": "echo Darwin", "cc": "exit 1"}, "xcode-select --install"),
        ({"ln": "exit 1"}, "no symbolic links"),
    ],
)
def test_a_machine_that_will_not_do_is_told_at_once(pretend, monkeypatch, tmp_path, installer, machine, advice):
    pretend(micromamba="exit 1", **machine)
    monkeypatch.setenv("HOMEFUN_SETUP", installer)
    done = start("run", "true")
    assert done.returncode == 2 and advice in done.stderr and not list(tmp_path.glob("cache/*/*"))


def test_a_lock_is_waited_for_aloud_and_taken_when_its_owner_dies(pretend, tmp_path):
    pretend(micromamba="echo the installer ran; exit 1")
    (tmp_path / "cache/conda").mkdir(parents=True)
    with subprocess.Popen(["sleep", "100"]) as owner:
        (tmp_path / "cache/conda/env.lock").symlink_to(str(owner.pid))
        second = subprocess.Popen([START, "run", "true"], stderr=subprocess.PIPE, text=True)
        said = second.stderr.readline()
        owner.kill()
    assert f"waiting for process {owner.pid}" in said and "the installer ran" in second.communicate(timeout=30)[1]


def test_a_clone_made_on_windows_has_no_carriage_returns(tmp_path):
    clone = ["git", "clone", "--quiet", "--config", "core.autocrlf=true", places.PROJECT, tmp_path]
    subprocess.run(clone, check=True)
    endings = subprocess.check_output(["git", "ls-files", "--eol"], cwd=tmp_path, text=True)
    assert "notebooks/start" in endings and "w/crlf" not in endings


@pytest.mark.parametrize("source", ["PATH", "conda-forge"])
def test_a_kernel_that_can_be_had_is_not_built(cache, pretend, tmp_path, source):
    if source == "PATH":
        pretend(evcxr_jupyter=f'exec "{places.KERNEL}" "$@"')
    else:
        pretend(micromamba=f'echo "$@" > {tmp_path}/asked; mkdir -p "$4/bin"; ln -s "{places.KERNEL}" "$4/bin"')
    with serving(places.PROJECT, tmp_path):
        wait_for(cache / "build_kernel.done")
    assert not (cache / "build").exists()
    assert source == "PATH" or f"conda-forge evcxr=={VERSION} --no-deps" in (tmp_path / "asked").read_text()


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("missing", "404"),
        ("cut-off", r"curl: \(18\)"),
        ("stalled", "too slow"),
        ("half-saved", "not a whole"),
        ("login-page", "not a whole"),
        ("no-program", "has no evcxr_jupyter"),
        ("unrunnable", "does not run here"),
    ],
)
def test_a_bad_download_costs_one_line_and_leaves_nothing(cache, pretend, monkeypatch, releases, name, reason):
    pretend(micromamba="exit 1")
    monkeypatch.setenv("HOMEFUN_KERNEL_URL", f"{releases}/{name}")
    monkeypatch.setenv("CARGO_NET_OFFLINE", "true")  # So that the build, which comes next, ends at once.
    said = start("run", "true").stderr.partition("error: cargo install failed")[0].splitlines()
    [complaint] = [line for line in said if not re.search(r": \d:\d\d$", line)]
    assert re.search(reason, complaint) and "building the Rust kernel" in said[-1]
    assert not list(cache.glob("evcxr/*/*"))


def test_binder_downloads_the_kernel_and_keeps_endless_rules_small(pretend, monkeypatch, releases, tmp_path):
    monkeypatch.setenv("HOMEFUN_KERNEL_URL", f"{releases}/real")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "config"))
    subprocess.run(["./postBuild"], cwd=places.PROJECT, check=True, timeout=1200)
    home = tmp_path / "cache/none"
    assert [path.name for path in home.glob("evcxr/**/*")] == ["bin", "evcxr_jupyter"]
    assert not any((home / name).exists() for name in ("env", "build", "stray"))

    # Binder's Jupyter knows nothing of ours but the registration, and VS Code drops that one's PATH.
    registration = tmp_path / "jupyter/kernels/rust/kernel.json"
    kernelspec = json.loads(registration.read_text())
    kernelspec["env"].pop("PATH", None)
    registration.write_text(json.dumps(kernelspec))
    endless = 'format!("{:?}", homefun_classroom::explore([0_u64], |&x| [x + 1], |_| false).err())'
    cells = [{"cell_type": "code", "source": code, "metadata": {}} for code in (DEPENDENCY, endless)]
    cells = [cell | {"outputs": [], "execution_count": None} for cell in cells]
    said = subprocess.check_output(
        [sys.executable, "-m", "nbconvert", "--stdin", "--stdout", "--execute", "--to=markdown"],
        input=json.dumps({"nbformat": 4, "nbformat_minor": 4, "cells": cells, "metadata": {"kernelspec": RUST}}),
        env={"HOME": str(tmp_path), "PATH": os.defpath, "JUPYTER_DATA_DIR": str(tmp_path / "jupyter")},
        cwd=places.NOTEBOOKS,
        text=True,
    )
    assert "1,500,000 states" in said


def test_export_needs_no_kernel_and_no_compiler(cache, pretend, tmp_path):
    pretend(uname="echo Darwin", cc="exit 1")
    assert start("export", tmp_path / "site").returncode == 0
    assert (tmp_path / "site/index.html").exists() and not (cache / "evcxr").exists()


@pytest.mark.parametrize("name", ["index.html", "jugs.html"])
def test_export_replaces_its_own_pages_and_no_other(tmp_path, name):
    export = [places.NOTEBOOKS / "start", "export", tmp_path]
    for _ in range(2):
        subprocess.run(export, check=True)
    (tmp_path / name).write_text("precious")
    assert "another site's" in subprocess.run(export, capture_output=True, text=True, check=False).stderr
    assert (tmp_path / name).read_text() == "precious"


def test_stopping_the_server_stops_the_build(cache, pretend, tmp_path):
    pretend(evcxr_jupyter=f"echo $$ > {tmp_path}/pid; exec sleep 200.5")
    with serving(places.PROJECT, tmp_path):
        wait_for(tmp_path / "pid")
    for _ in range(100):
        running = subprocess.run(["ps", "-eo", "args"], capture_output=True, text=True, check=True).stdout
        if "tools/install.py" not in running and "sleep 200.5" not in running:
            return
        time.sleep(0.2)
    pytest.fail(running)
