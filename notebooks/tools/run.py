"""The check, refresh and export verbs of notebooks/start."""

import copy
import difflib
import json
import os
import sys
from pathlib import Path

import nbformat
from execute import NotebookError, code_cells, describe, execute, is_meant_to_fail, shown_error
from handout import site
from nbformat import NotebookNode
from places import LECTURES, NOTEBOOKS, write

MOST_BYTES = 1_000_000
# Every page that export writes has one of these.
OUR_PAGES = (b"<title>homefun</title>", b'<nav><a href="index.html">Contents</a>')


def read(path: Path) -> NotebookNode:
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (OSError, ValueError, AttributeError, nbformat.ValidationError) as error:
        raise NotebookError(f"cannot be read as a notebook: {error}") from error
    return notebook


def shown(cell: NotebookNode) -> list[str]:
    """A cell's outputs as lines to compare, whatever its execution count."""
    outputs = [output.get("data") or output.get("text") for output in cell.outputs]
    return json.dumps(outputs, indent=1, sort_keys=True, ensure_ascii=False).split("\\n")


def run(notebook: NotebookNode, path: Path) -> NotebookNode:
    """Runs it in place. A cell that is there to show an error must show one."""
    for cell in code_cells(execute(notebook, path.parent)):
        has_error = shown_error(cell) or any(output.output_type == "error" for output in cell.outputs)
        if is_meant_to_fail(cell) and not has_error:
            raise NotebookError(f"{describe(notebook, cell)} is tagged raises-exception, but raises none")
    return notebook


def check(path: Path) -> None:
    saved = read(path)
    if path.stat().st_size >= MOST_BYTES:
        raise NotebookError(f"is larger than the limit of {MOST_BYTES:,} bytes")
    fresh = run(copy.deepcopy(saved), path)
    for old, new in zip(code_cells(saved), code_cells(fresh), strict=True):
        if shown(old) != shown(new):
            changes = list(difflib.unified_diff(shown(old), shown(new), "saved", "now", n=1, lineterm=""))
            excerpt = "\n".join(line[:120] for line in changes[:16])
            raise NotebookError(f"{describe(saved, old)} is out of date; run notebooks/start refresh\n{excerpt}")


def refresh(path: Path) -> None:
    write(path, nbformat.writes(run(read(path), path)) + "\n")


def export(notebooks: dict[str, NotebookNode], folder: Path) -> None:
    index, files = folder / "index.html", site(notebooks)
    try:
        for path in (folder / name for name in files):
            if path.exists() and not any(mark in path.read_bytes() for mark in OUR_PAGES):
                sys.exit(f"error: {path} is another site's. Give a folder of its own, such as {folder / 'homefun'}")
        for name, text in files.items():
            write(folder / name, text)
    except OSError as error:
        sys.exit(f"error: cannot write to {folder}: {error.strerror}")
    print(f"export: open {index}")


def main(verb: str, arguments: list[str]) -> int:
    chosen = [] if verb == "export" else [Path(argument).resolve() for argument in arguments]
    first = [path for path in [*LECTURES, NOTEBOOKS / "your_puzzle.ipynb"] if path.exists()]
    failures, pages = 0, {}
    for path in chosen or first + sorted(set(NOTEBOOKS.glob("*.ipynb")) - set(first)):
        os.environ["JPY_SESSION_NAME"] = str(path)  # As Jupyter's server tells a kernel.
        try:
            if verb != "export":
                {"check": check, "refresh": refresh}[verb](path)
            elif path.stem == "index":
                raise NotebookError("its page would replace the contents; give it another name")
            else:
                pages[path.stem] = read(path)
            print(f"{verb}: {path.name}: ok", flush=True)
        except (NotebookError, OSError) as error:
            print(f"error: {path.name}: {error}", file=sys.stderr, flush=True)
            failures += 1
    if pages:
        export(pages, Path(arguments[0]))
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
