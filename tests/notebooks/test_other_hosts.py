"""Stand-ins for what VS Code, Binder and a Mac do differently."""

import json
import os
import shutil
import signal
import sys

import environment
import places
import pytest
from execute import DEPENDENCY, run_cells
from jupyter_client.kernelspec import KernelSpecManager
from playwright.sync_api import expect
from relay import explained

# Whether petgraph is newer than this kernel.
WAS_COMPILED = """std::process::Command::new("sh").arg("-c")
    .arg("cd $EVCXR_TMPDIR && find . -name 'libpetgraph*' -newer ../connection.json").output()?.stdout.len() > 0"""


def test_a_kernel_needs_no_path_and_ignores_an_activated_conda(monkeypatch, tmp_path):
    assert "PATH" not in KernelSpecManager().get_kernel_spec("rust").env
    host = environment.rustc("--print", "host-tuple").upper().replace("-", "_")
    linker = tmp_path / "x86_64-conda-linux-gnu-cc"
    linker.symlink_to(shutil.which("cc"))
    monkeypatch.setenv(f"CARGO_TARGET_{host}_LINKER", str(linker))
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.delenv("RUSTUP_TOOLCHAIN")
    assert run_cells([DEPENDENCY, WAS_COMPILED]).cells[-1].outputs[-1].data["text/plain"] == "false"


def test_a_mac_links_with_its_own_tools(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(environment, "VARIABLES", tmp_path / "variables.json")
    monkeypatch.setattr(sys, "platform", "darwin")
    environment.enter()
    variables = json.loads((tmp_path / "variables.json").read_text())
    [linker] = [value for name, value in variables.items() if name.endswith("_LINKER")]
    assert linker.endswith("/bin/cc") and not linker.startswith(str(places.HOME))


@pytest.mark.parametrize("number", [signal.SIGSEGV, signal.SIGILL])
def test_a_stack_overflow_is_explained_whichever_signal_ends_it(number):
    error = {"evalue": f"Subprocess terminated with status: signal: {number.value}", "traceback": []}
    assert explained(error)["evalue"].startswith("Stack overflow")


@pytest.mark.parametrize(("verb", "button"), [("check", "Check"), ("play", "Undo"), ("steps", "Next")])
def test_a_page_starts_where_its_scripts_are_not_run_in_place(page, homefun, verb, button):
    page.evaluate("html => (document.body.innerHTML = html)", homefun(verb, "loopy", "-o", "-"))
    expect(page.get_by_role("button", name=button)).to_be_visible(timeout=5000)
