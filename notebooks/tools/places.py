"""Where set-up keeps things. Clones share the kernel, but each has its own compiled homefun."""

import hashlib
import os
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
NOTEBOOKS = TOOLS.parent
PROJECT = NOTEBOOKS.parent
LECTURES = [NOTEBOOKS / f"{name}.ipynb" for name in ("homefun1", "jugs", "costs")]

HOME = Path(os.environ["HOMEFUN_HOME"])
ENVIRONMENT = Path(sys.prefix)
KERNEL = HOME / "evcxr/bin/evcxr_jupyter"
LOG = HOME / "setup.log"

CLONE = HOME / "clones" / hashlib.sha256(os.fsencode(PROJECT)).hexdigest()[:12]
COMPILED = CLONE / "compiled"
# What a kernel needs in its environment, whoever starts it.
VARIABLES = CLONE / "variables.json"
# While this file exists the kernel is not ready, and it says how far the build is.
PROGRESS = CLONE / "progress"

# Cargo deletes downloads that go unused for three months, so keep ours where it is never asked to.
CARGO_SETTINGS = {"CARGO_HOME": str(HOME / "cargo"), "CARGO_CACHE_AUTO_CLEAN_FREQUENCY": "never"}


def write(path: Path, text: str) -> None:
    """All or nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path) -> str:
    """Empty if there is no such file."""
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except FileNotFoundError:
        return ""
