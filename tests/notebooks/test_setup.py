"""notebooks/start, and the kernel that it sets up."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import nbformat
import places
import pytest
from conftest import serving
from execute import DEPENDENCY, NOTEBOOKS, run_cells
from playwright.sync_api import expect


def result_of(cell):
    return cell.outputs[-1].data["text/plain"]


def test_help_is_help_after_any_verb():
    done = subprocess.run([NOTEBOOKS / "start", "check", "--help"], capture_output=True, text=True, check=True)
    assert done.stdout.startswith("Usage:")


def test_with_no_network_homefun_loads_and_types_are_worked_out(monkeypatch):
    monkeypatch.setenv("CARGO_HTTP_PROXY", "127.0.0.1:9")
    cells = run_cells(
        [DEPENDENCY, 'let text = homefun::Rules::Loopy.to_string().replace("y", "");', "text.len()"]
    ).cells
    assert result_of(cells[-1]) == "4"


def test_a_plain_dep_fetches_what_is_missing():
    for download in places.HOME.glob("cargo/registry/**/*roman*"):
        shutil.rmtree(download) if download.is_dir() else download.unlink()
    assert "XIV" in result_of(run_cells([DEPENDENCY, ':dep roman = "=0.1.6"\nroman::to(14)']).cells[-1])


def test_a_kernel_that_starts_in_the_root_finds_the_crate():
    assert result_of(run_cells([DEPENDENCY, "homefun::MAX_DRAWN_STATES"], places.PROJECT).cells[-1]) == "600"


def test_another_clone_leaves_this_ones_compiled_copy(clone):
    copies = {Path(record.read_text()): record.parent for record in places.HOME.glob("clones/*/project")}
    assert copies[clone] != places.CLONE and (copies[clone] / "compiled").is_dir() and places.COMPILED.is_dir()


@pytest.fixture
def cache(tmp_path):
    """A cache with JupyterLab in it but no kernel, and a folder for programs that stand in for real ones."""
    home = tmp_path / "cache" / places.HOME.name
    home.mkdir(parents=True)
    (home / "env").symlink_to(places.ENVIRONMENT)
    shutil.copy(places.HOME / "env.done", home)
    (tmp_path / "bin").mkdir()
    return home


def pretend(cache, monkeypatch, **scripts):
    folder = cache.parent.parent / "bin"
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("HOMEFUN_CACHE", str(cache.parent))


@pytest.mark.parametrize("source", ["PATH", "conda-forge"])
def test_a_kernel_that_can_be_had_is_not_built(cache, monkeypatch, tmp_path, source):
    if source == "PATH":
        pretend(cache, monkeypatch, evcxr_jupyter=f'exec "{places.KERNEL}" "$@"')
    elif places.HOME.name == "conda":
        offer = f'echo "$@" > {tmp_path}/asked; mkdir -p "$4/bin"; ln -s "{places.KERNEL}" "$4/bin"'
        pretend(cache, monkeypatch, micromamba=offer)
    else:
        pytest.skip("the venv route has no conda")
    with serving(places.PROJECT, tmp_path):
        deadline = time.monotonic() + 120
        while not (cache / "build_kernel.done").exists() and time.monotonic() < deadline:
            time.sleep(0.5)
    assert (cache / "build_kernel.done").exists() and not (cache / "build").exists()
    assert source == "PATH" or "--override-channels --channel conda-forge evcxr==" in (tmp_path / "asked").read_text()


def test_stopping_the_server_stops_the_build(cache, monkeypatch, tmp_path):
    pretend(cache, monkeypatch, evcxr_jupyter=f"echo $$ > {tmp_path}/pid; exec sleep 200.5")
    with serving(places.PROJECT, tmp_path):
        while not (tmp_path / "pid").exists():
            time.sleep(0.2)
    for _ in range(100):
        running = subprocess.run(["ps", "-eo", "args"], capture_output=True, text=True, check=True).stdout
        if "tools/install.py" not in running and "sleep 200.5" not in running:
            return
        time.sleep(0.2)
    pytest.fail(running)


def test_an_early_cell_says_how_far_the_build_is_and_later_runs(page, lab, clone):
    [progress] = [
        record.with_name("progress")
        for record in places.HOME.glob("clones/*/project")
        if record.read_text() == str(clone)
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("6 * 7")])
    notebook.metadata.kernelspec = {"name": "rust", "display_name": "Rust"}
    nbformat.write(notebook, clone / "early.ipynb")
    progress.write_text("building the Rust kernel: 3:20")
    try:
        page.goto(f"{lab.origin}/lab/tree/early.ipynb?token={lab.token}&reset")
        expect(page.get_by_text("Rust | Idle")).to_be_visible()
        page.locator(".jp-CodeCell .cm-content").click()
        page.keyboard.press("ControlOrMeta+Enter")
        expect(page.locator(".jp-OutputArea")).to_contain_text("not ready yet: building the Rust kernel: 3:20")
    finally:
        progress.unlink()
    page.wait_for_timeout(2000)
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".jp-OutputArea")).to_contain_text("42")
    page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
