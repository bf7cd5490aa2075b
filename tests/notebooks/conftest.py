"""Tests that need the real kernel or a real browser. `.ci/run` shows how to run them."""

import os
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

PROJECT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A second copy of the project, in a path with spaces, so that nothing tracked is touched."""
    copy = tmp_path_factory.mktemp("clone") / "home fun"
    shutil.copytree(PROJECT, copy, ignore=shutil.ignore_patterns("target", ".git"))
    subprocess.run([copy / "notebooks/start", "run", "true"], check=True, cwd="/")
    return copy


@pytest.fixture(scope="session")
def homefun():
    def run(*arguments, stdin=""):
        command = ["cargo", "run", "--quiet", "--profile", "test", "--", *map(str, arguments)]
        done = subprocess.run(command, cwd=PROJECT, input=stdin, capture_output=True, text=True, check=True)
        return done.stdout

    return run


@pytest.fixture(scope="session")
def lab(clone, tmp_path_factory):
    """The address and the token of a JupyterLab that notebooks/start opened."""
    folder = tmp_path_factory.mktemp("lab")
    log = folder / "log"
    # Nothing is trusted or remembered from an earlier run, and every cell is on the page at once.
    settings = folder / "settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    options = ["--no-browser", "--NotebookNotary.db_file=:memory:", "--LabApp.expose_app_in_browser=True"]
    options += [f"--LabApp.user_settings_dir={folder}/settings", f"--LabApp.workspaces_dir={folder}/workspaces"]
    with log.open("w") as output:
        server = subprocess.Popen([clone / "notebooks/start", *options], stdout=output, stderr=output, cwd="/")
    try:
        for _ in range(120):
            if found := re.search(r"(http://127\.0\.0\.1:\d+)\S*token=(\w+)", log.read_text()):
                break
            time.sleep(0.5)
        assert found, log.read_text()
        yield found.groups()
    finally:
        server.send_signal(signal.SIGTERM)
        server.wait(60)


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
