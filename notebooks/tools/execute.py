"""Running a notebook on the real kernel, so that any trouble in a cell is an error that names it."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode
from places import NOTEBOOKS

CELL_SECONDS = int(os.environ.get("HOMEFUN_CELL_SECONDS", "300"))
DEPENDENCY = ':dep homefun-classroom = { path = "../classroom" }'


class NotebookError(Exception):
    """Something is wrong with a notebook; the message says where and what."""


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def index_of(cell: NotebookNode, cells: list[NotebookNode]) -> int:
    """By identity, since two cells may be equal."""
    return [id(other) for other in cells].index(id(cell))


def describe(notebook: NotebookNode, cell: NotebookNode) -> str:
    number = index_of(cell, code_cells(notebook)) + 1
    return f"code cell {number} ({cell.source.strip().partition(chr(10))[0][:60]})"


def complaint(cell: NotebookNode) -> str:
    """What it wrote to standard error, which is the kernel's only report of a panic or a failed `?`."""
    return "".join(output.text for output in cell.outputs if output.get("name") == "stderr").strip()


def is_meant_to_fail(cell: NotebookNode) -> bool:
    return "raises-exception" in cell.metadata.get("tags", [])


def shown_error(cell: NotebookNode) -> str | None:
    """The error that homefun showed as this cell's result."""
    results = [output.get("data", {}) for output in cell.outputs]
    return next((data["text/plain"] for data in results if 'class="homefun-error"' in data.get("text/html", "")), None)


@contextmanager
def running_kernel(client: NotebookClient) -> Iterator[None]:
    """A kernel that cannot start says why only on its own standard error, so keep that."""
    with tempfile.TemporaryFile() as log, tempfile.TemporaryDirectory(dir="/tmp") as sockets, ExitStack() as stack:
        # Jupyter lets go of the TCP ports that it picks, and two kernels that start at once may get the same.
        client.config.KernelManager.update(transport="ipc", ip=f"{sockets}/kernel")
        try:
            stack.enter_context(client.setup_kernel(stdout=subprocess.DEVNULL, stderr=log))
        except RuntimeError as error:
            log.seek(0)
            said = log.read().decode(errors="replace").partition("Stack backtrace")[0].strip()
            raise NotebookError(f"the kernel did not start:\n{said or error}") from None
        yield


def execute(notebook: NotebookNode, folder: Path = NOTEBOOKS, cell_seconds: int = CELL_SECONDS) -> NotebookNode:
    """Runs every cell in place."""
    client = NotebookClient(
        notebook,
        kernel_name="rust",
        timeout=cell_seconds,
        startup_timeout=300,
        coalesce_streams=True,
        record_timing=False,
        resources={"metadata": {"path": str(folder)}},
    )

    def failure(cell: NotebookNode, fault: str) -> NotebookError:
        plain = re.sub(r"\x1b\[[0-9;]*m", "", fault)
        return NotebookError(f"{describe(notebook, cell)} failed:\n{plain}")

    with running_kernel(client):
        assert client.kc is not None
        about = client.wait_for_reply(client.kc.kernel_info())
        assert about is not None
        notebook.metadata["language_info"] = about["content"]["language_info"]
        for cell in code_cells(notebook):
            try:
                client.execute_cell(cell, index_of(cell, notebook.cells))
            except (CellTimeoutError, DeadKernelError):
                client.shutdown_kernel = "immediate"
                raise failure(cell, f"still running after {cell_seconds} seconds, or the kernel died") from None
            except CellExecutionError:
                said = [complaint(cell), *(line for output in cell.outputs for line in output.get("traceback", []))]
                raise failure(cell, "\n".join(said).strip()) from None
            if fault := complaint(cell) or (not is_meant_to_fail(cell) and shown_error(cell)):
                raise failure(cell, fault)
    return notebook


def run_cells(sources: list[str], folder: Path = NOTEBOOKS, cell_seconds: int = CELL_SECONDS) -> NotebookNode:
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return execute(nbformat.v4.new_notebook(cells=cells), folder, cell_seconds)
