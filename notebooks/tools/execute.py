"""Running a notebook on the real kernel, so that any trouble in a cell is an error that names it."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import nbformat
from jupyter_client.blocking.client import BlockingKernelClient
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


def first_complaint(listener: BlockingKernelClient) -> tuple[int, str] | None:
    """The place of the first code cell that wrote to standard error, and what it wrote.

    That is the kernel's only report of a panic or a failed `?`, and it can come after the cell
    is said to be done. So we send a last word down the same stream, and read up to it.
    """
    last_word = "homefun: the end of the notebook"
    listener.execute(f'eprintln!("{last_word}");')
    place, texts = -1, dict[int, str]()
    while last_word not in texts.get(place, ""):
        message = listener.get_iopub_msg(timeout=CELL_SECONDS)
        content = message["content"]
        if message["msg_type"] == "execute_input" and last_word not in content["code"]:
            place += 1
        elif content.get("name") == "stderr":
            texts[place] = texts.get(place, "") + content["text"]
    complaints = ((place, text.replace(last_word, "").strip()) for place, text in texts.items())
    return next(((max(place, 0), text) for place, text in complaints if text), None)


def is_meant_to_fail(cell: NotebookNode) -> bool:
    return "raises-exception" in cell.metadata.get("tags", [])


def shown_error(cell: NotebookNode) -> str | None:
    """The error that homefun showed as this cell's result."""
    results = [output.get("data", {}) for output in cell.outputs]
    return next((data["text/plain"] for data in results if 'class="homefun-error"' in data.get("text/html", "")), None)


@contextmanager
def running_kernel(client: NotebookClient) -> Iterator[None]:
    """A kernel that cannot start says why only on its own standard error, so keep that."""
    with tempfile.TemporaryFile() as log, ExitStack() as stack:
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
    cells = [cell for cell in code_cells(notebook) if cell.source.strip()]

    def failure(place: int, fault: str) -> NotebookError:
        plain = re.sub(r"\x1b\[[0-9;]*m", "", fault)
        return NotebookError(f"{describe(notebook, cells[place])} failed:\n{plain}")

    with running_kernel(client):
        assert client.km is not None
        listener = BlockingKernelClient()
        listener.load_connection_info(client.km.get_connection_info())
        listener.start_channels()
        try:
            listener.wait_for_ready(CELL_SECONDS)
            about = listener.kernel_info(reply=True, timeout=CELL_SECONDS)
            notebook.metadata["language_info"] = about["content"]["language_info"]
            for place, cell in enumerate(cells):
                try:
                    client.execute_cell(cell, index_of(cell, notebook.cells))
                except (CellTimeoutError, DeadKernelError):
                    client.shutdown_kernel = "immediate"
                    raise failure(place, f"still running after {cell_seconds} seconds, or the kernel died") from None
                except CellExecutionError:
                    said = "\n".join(line for output in cell.outputs for line in output.get("traceback", []))
                    # An earlier cell's failed `?` may be why this one does not compile.
                    raise failure(*first_complaint(listener) or (place, said)) from None
                if (fault := shown_error(cell)) and not is_meant_to_fail(cell):
                    raise failure(place, fault)
            if complaint := first_complaint(listener):
                raise failure(*complaint)
        finally:
            listener.stop_channels()
    return notebook


def run_cells(sources: list[str], folder: Path = NOTEBOOKS, cell_seconds: int = CELL_SECONDS) -> NotebookNode:
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    return execute(nbformat.v4.new_notebook(cells=cells), folder, cell_seconds)
