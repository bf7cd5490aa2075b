"""notebooks/start once it has set up, and the kernel that it has set up."""

import os
import shutil
import subprocess
from pathlib import Path

import install
import nbformat
import places
import pytest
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
        [DEPENDENCY, 'let text = homefun_classroom::Rules::Loopy.to_string().replace("y", "");', "text.len()"]
    ).cells
    assert result_of(cells[-1]) == "4"


def test_a_plain_dep_fetches_what_is_missing():
    for download in places.HOME.glob("cargo/registry/**/*roman*"):
        shutil.rmtree(download) if download.is_dir() else download.unlink()
    assert "XIV" in result_of(run_cells([DEPENDENCY, ':dep roman = "=0.1.6"\nroman::to(14)']).cells[-1])


def test_a_kernel_that_starts_in_the_root_finds_the_crate():
    assert result_of(run_cells([DEPENDENCY, "homefun_classroom::MAX_DRAWN_STATES"], places.PROJECT).cells[-1]) == "600"


@pytest.mark.parametrize("crate", [".", "classroom"])
def test_an_edit_to_either_crate_reaches_the_next_kernel(clone, crate):
    source = clone / crate / "src/lib.rs"
    saved, dates = source.read_text(), source.stat()
    source.write_text(f"{saved}\n/// Only for this test.\npub const EDITED: u8 = 7;\n")
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(install, "PROJECT", clone)
            assert install.sources().endswith(str(int(source.stat().st_mtime)))
        cells = run_cells([DEPENDENCY, "homefun_classroom::EDITED"], clone / "notebooks").cells
        assert result_of(cells[-1]) == "7"
    finally:
        source.write_text(saved)
        os.utime(source, ns=(dates.st_atime_ns, dates.st_mtime_ns))


def test_another_clone_leaves_this_ones_compiled_copy(clone):
    copies = {Path(record.read_text()): record.parent for record in places.HOME.glob("clones/*/project")}
    assert copies[clone] != places.CLONE and (copies[clone] / "compiled").is_dir() and places.COMPILED.is_dir()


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
