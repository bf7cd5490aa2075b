"""The last two steps of set-up. Usage: install.py register|warm HOME"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from execute import DEPENDENCY, NOTEBOOKS, NotebookError, run_cells


def register(home: Path) -> None:
    """Registers the kernel in this environment, to be started through kernel.py."""
    subprocess.run([home / "evcxr/bin/evcxr_jupyter", "--install"], check=True, stdout=subprocess.DEVNULL)
    # A copy, since the cache outlives any one clone.
    launcher = shutil.copy(NOTEBOOKS / "tools/kernel.py", home)
    path = home / "env/share/jupyter/kernels/rust/kernel.json"
    spec = json.loads(path.read_text())
    spec["argv"][:1] = [sys.executable, str(launcher), str(home)]
    path.write_text(json.dumps(spec, indent=2))
    # No pop-up about Jupyter's news in front of a class, and no call to the network for it.
    settings = home / "env/etc/jupyter/labconfig/page_config.json"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps({"disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}}))


def warm(home: Path) -> None:
    """Has a kernel compile homefun, and keeps what it built for every later kernel."""
    draft = home / "compiled.new"
    shutil.rmtree(draft, ignore_errors=True)
    keep = f"""std::process::Command::new("cp").arg("-pR")
        .arg(std::env::var("EVCXR_TMPDIR")? + "/target").arg(r###"{draft}"###).status()?.success()"""
    run_cells([DEPENDENCY, f"assert!({keep});"])
    for scratch in draft.glob("**/incremental"):
        shutil.rmtree(scratch)
    shutil.rmtree(home / "compiled", ignore_errors=True)
    draft.rename(home / "compiled")


if __name__ == "__main__":
    try:
        {"register": register, "warm": warm}[sys.argv[1]](Path(sys.argv[2]))
    except NotebookError as error:
        sys.exit(f"error: could not compile homefun for the kernel: {error}")
