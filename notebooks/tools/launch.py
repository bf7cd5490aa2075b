"""The verbs of notebooks/start, once it has installed Python."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NoReturn
from urllib.parse import quote

import environment
import install
from environment import SetupError
from jupyter_core.paths import jupyter_data_dir
from places import HOME, LECTURES, NOTEBOOKS, PROGRESS, PROJECT, TOOLS, write


def finish_set_up() -> None:
    if install.is_done():
        PROGRESS.unlink(missing_ok=True)
    else:
        install.install()


def set_up_behind_the_server() -> None:
    """The server holds one end of a pipe. However it ends, the build sees that close."""
    write(PROGRESS, "starting the set-up")
    watched, held = os.pipe()
    os.set_inheritable(held, True)
    subprocess.Popen([sys.executable, TOOLS / "install.py"], stdin=watched, start_new_session=True)


def serve(root: Path, page: str, options: list[str]) -> NoReturn:
    os.chdir(root)
    ours = ["--ip=127.0.0.1", f"--ServerApp.root_dir={root}", f"--LabApp.default_url={page}"]
    # A snap's browser, or one outside WSL, cannot open Jupyter's redirect file in the cache folder.
    ours.append("--ServerApp.use_redirect_file=False")
    ours.append("--Application.log_level=ERROR")
    ours += ["--KernelSpecManager.allowed_kernelspecs=rust", "--MappingKernelManager.default_kernel_name=rust"]
    # Jupyter refuses root unless told, and containers often have no other user.
    if os.geteuid() == 0:
        ours.append("--allow-root")
    given = {option.partition("=")[0] for option in options}
    ours = [option for option in ours if option.partition("=")[0] not in given]
    os.execv(sys.executable, [sys.executable, "-m", "jupyterlab", *ours, *options])


def present(arguments: list[str]) -> NoReturn:
    notebook = LECTURES[0]
    if arguments and not arguments[0].startswith("-"):
        name = arguments.pop(0)
        notebook = (Path(name) if Path(name).is_file() else (NOTEBOOKS / name).with_suffix(".ipynb")).resolve()
    if not notebook.is_file():
        raise SetupError(f"there is no notebook {notebook}")
    finish_set_up()
    # Only a trusted notebook's saved step-throughs have their buttons, and one lecture leads to the next.
    trusted = LECTURES if notebook in LECTURES else [notebook]
    if subprocess.call([sys.executable, "-m", "jupyter", "trust", *trusted], stdout=subprocess.DEVNULL):
        raise SetupError(f"{notebook} cannot be read as a notebook")
    root = PROJECT if notebook.is_relative_to(PROJECT) else notebook.parent
    serve(root, f"/rise/{quote(notebook.relative_to(root).as_posix())}", arguments)


def register(users_jupyter: Path) -> NoReturn:
    if users_jupyter.is_relative_to(HOME):
        raise SetupError("run register in a terminal of your own, and not in one that notebooks/start opened")
    environment.register_kernel(users_jupyter, "HOMEFUN_MAX_STATES")
    print(f"homefun: registered the kernel Rust in {users_jupyter / 'kernels/rust'}. To undo that, delete the folder")
    sys.exit(0)


def become(command: list[str]) -> NoReturn:
    try:
        os.execvp(command[0], command)
    except OSError as error:
        raise SetupError(f"cannot run {command[0]}: {error.strerror}") from None


def main(arguments: list[str]) -> NoReturn:
    verb = arguments[0] if arguments else "-"
    notebook_tool = [sys.executable, str(TOOLS / "run.py"), *arguments]
    users_jupyter = Path(jupyter_data_dir())
    environment.use_own_jupyter_folders()
    if verb == "export":  # It runs no cell, so it needs neither Rust nor the kernel.
        become(notebook_tool)
    environment.enter()
    if verb == "slides":
        present(arguments[1:])
    if verb.startswith("-"):
        if install.is_done():
            finish_set_up()
        else:
            set_up_behind_the_server()
        serve(PROJECT, f"/lab/tree/notebooks/{LECTURES[0].name}", arguments)
    finish_set_up()
    if verb == "register":
        register(users_jupyter)
    become(arguments[1:] if verb == "run" else notebook_tool)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (SetupError, OSError) as fault:
        print(f"error: {fault}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
