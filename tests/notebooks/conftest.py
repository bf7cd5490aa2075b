"""Tests that need the real kernel or a real browser. `.ci/run` shows how to run them."""

import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

PROJECT = Path(__file__).resolve().parents[2]

# No test reaches outside. Those of the download serve a kernel of their own.
os.environ["HOMEFUN_KERNEL_URL"] = ""

expect.set_options(timeout=180_000)
# Not by `cargo run`: inside notebooks/start that may be another cargo, which would build all again.
PROGRAM = PROJECT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug/homefun"


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A second copy of the project, in a path with spaces, so that nothing tracked is touched."""
    copy = tmp_path_factory.mktemp("clone") / "home fun"
    shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns("target", ".git"))
    subprocess.run([copy / "notebooks/start", "run", "true"], check=True, cwd="/")
    return copy


@pytest.fixture(scope="session")
def homefun():
    assert PROGRAM.exists(), "run cargo test first"

    def run(*arguments, stdin=""):
        command = [PROGRAM, *map(str, arguments)]
        done = subprocess.run(command, cwd=PROJECT, input=stdin, capture_output=True, text=True, check=True)
        return done.stdout

    return run


@pytest.fixture(scope="session")
def handouts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    subprocess.run([PROJECT / "notebooks/start", "export", "hand outs"], check=True, cwd=folder)
    return folder / "hand outs"


@contextmanager
def serving(project, folder, *verb):
    """A server that notebooks/start opened, and the address that it printed."""
    log = folder / "log"
    # Nothing is remembered from an earlier run, and every cell is on the page at once.
    settings = folder / "settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    options = ["--no-browser", "--LabApp.expose_app_in_browser=True"]
    options += [f"--LabApp.user_settings_dir={folder}/settings", f"--LabApp.workspaces_dir={folder}/workspaces"]
    if not verb:
        options.append("--NotebookNotary.db_file=:memory:")
    with log.open("w") as output:
        server = subprocess.Popen([project / "notebooks/start", *verb, *options], stdout=output, stderr=output, cwd="/")
    try:
        for _ in range(240):
            if found := re.search(r"(http://127\.0\.0\.1:\d+)\S*token=(\w+)", log.read_text()):
                break
            assert server.poll() is None, log.read_text()
            time.sleep(0.5)
        assert found, log.read_text()
        yield SimpleNamespace(address=found[0], origin=found[1], token=found[2])
    finally:
        server.send_signal(signal.SIGTERM)
        server.wait(60)


@pytest.fixture(scope="session")
def lab(clone, tmp_path_factory):
    """JupyterLab, in which no notebook is trusted."""
    with serving(clone, tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    assert program, "install Chromium, or name it in CHROMIUM"
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(60_000)
    yield context.new_page()
    context.close()


@pytest.fixture
def show(page, homefun, tmp_path):
    def make_and_open(*arguments, stdin="", page=page):
        homefun(*arguments, "-o", tmp_path / "page.html", stdin=stdin)
        page.context.set_offline(True)
        page.goto((tmp_path / "page.html").as_uri())

    return make_and_open
