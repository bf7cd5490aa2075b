"""Passes on what the kernel says, but cuts a flood of printing short and explains a cell's death.

It also holds back a cell's end until its printing has come, which evcxr sends from another thread. And it is
the kernel's only client: evcxr can hang for good if one client leaves as another comes, as at any start.
"""

import json
import re
import signal
import socket
import subprocess
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import psutil
import zmq
from jupyter_client.session import Session

LOOPBACK = "127.0.0.1"
# A cell ends when it is quiet for a moment or, as a thread of its own may print for ever, after a while.
QUIET_SECONDS, MOST_SECONDS = 0.1, 3
MOST_LINES, MOST_CHARACTERS = 1000, 100_000
CUT_SHORT = (
    f"… The rest is not shown: a cell may print {MOST_LINES:,} lines, or {MOST_CHARACTERS:,} characters.\n"
    "If it does not end, interrupt it. To keep a long table, use save_printed.\n"
)
OVERFLOW = "Stack overflow: a recursion went too deep, or would never have ended."
CAUSES: dict[int, str] = {
    signal.SIGKILL: "Interrupted. (If not by you, then by the system, for using too much memory.)",
    signal.SIGSEGV: OVERFLOW,
    signal.SIGILL: OVERFLOW,  # On a Mac.
    signal.SIGABRT: "The cell crashed. Any lines above say why.",
}
GO_ON = "You can go on. Only variables are lost, not functions or constants."
NOT_A_STATE = "the trait `State` is not implemented"
DERIVE = "It cannot be a state: a type of your own needs #[derive(Clone, PartialEq, Eq, Hash, Debug)]."


def explained(error: dict[str, Any]) -> dict[str, Any]:
    """The kernel names only the signal that ended a cell's process, and drops advice on a cell's last expression."""
    if error["evalue"].startswith(NOT_A_STATE):
        return error | {"traceback": [*error["traceback"], DERIVE]}
    ended = re.search(r"Subprocess terminated with (?:status: )?signal:? (\d+)", error["evalue"])
    cause = CAUSES.get(int(ended[1])) if ended else None
    return error | {"evalue": cause, "traceback": [cause, GO_ON]} if cause else error


class Relay:
    """Takes the ports that Jupyter chose. The kernel is given others, in `own_file`."""

    def __init__(self, connection_file: Path, own_file: Path) -> None:
        ports = json.loads(connection_file.read_text())
        self.session = Session(key=ports["key"].encode())
        context = zmq.Context()
        context.sndhwm = context.rcvhwm = 0  # Drop nothing.
        context.linger = 500
        context.router_handover = 1  # A page that reconnects keeps its name.
        self.jupyter, self.kernel = context.socket(zmq.PUB), context.socket(zmq.SUB)
        pairs = {"iopub_port": (self.jupyter, self.kernel)}
        self.leads_to: dict[zmq.Socket[bytes], zmq.Socket[bytes]] = {}
        for port in "shell_port", "stdin_port", "control_port", "hb_port":
            outer, inner = pairs[port] = context.socket(zmq.ROUTER), context.socket(zmq.DEALER)
            inner.identity = b"relay"  # The kernel asks for input by the name under which the cell came.
            self.leads_to |= {outer: inner, inner: outer}
        self.shell, self.orders = pairs["shell_port"][0], pairs["control_port"][0]
        address = f"ipc://{ports['ip']}-" if ports["transport"] == "ipc" else f"tcp://{ports['ip']}:"
        for port, (outer, _) in pairs.items():
            outer.bind(f"{address}{ports[port]}")
        with ExitStack() as spares:
            own = {port: spares.enter_context(socket.create_server((LOOPBACK, 0))).getsockname()[1] for port in pairs}
        own_file.write_text(json.dumps(ports | own | {"transport": "tcp", "ip": LOOPBACK}))
        self.kernel.subscribe(b"")
        for port, (_, inner) in pairs.items():
            inner.connect(f"tcp://{LOOPBACK}:{own[port]}")
        self.is_running = self.may_interrupt = False
        self.printed = Counter[tuple[str, str]]()
        self.paused: list[psutil.Process] = []
        self.idle: list[bytes] = []
        self.deadline = 0.0

    def run(self, kernel: subprocess.Popen[bytes]) -> int:
        try:
            while kernel.poll() is None:
                # The kernel gives a late line to whichever cell came last, so the next one waits here.
                sources = [source for source in self.leads_to if source is not self.shell or not self.is_running]
                seconds = 0.02 if self.paused and not self.idle else QUIET_SECONDS
                ready, _, _ = zmq.select([self.kernel, *sources], [], [], seconds)
                for source in ready:
                    frames = source.recv_multipart()
                    if source is self.kernel:
                        self.pass_on(frames, kernel)
                    elif source not in (self.shell, self.orders) or self.may_ask(frames):
                        self.leads_to[source].send_multipart(frames)
                if not ready:
                    self.resume()
                if self.idle and not self.paused and (not ready or time.monotonic() > self.deadline):
                    self.jupyter.send_multipart(self.idle)
                    self.idle, self.is_running = [], False
        finally:
            self.resume()
        return kernel.returncode

    def is_full(self, stream: str) -> bool:
        """Each stream has its own allowance, so that a flood of println does not hide the panic after it."""
        return self.printed[stream, "lines"] > MOST_LINES or self.printed[stream, "characters"] > MOST_CHARACTERS

    def may_ask(self, frames: list[bytes]) -> bool:
        """An interrupt kills the process that runs cells, even an idle one. So each cell gets one at most."""
        header = b"".join(frames[-4:-3])
        if b'"execute_request"' in header:
            self.is_running, self.printed = True, Counter()
        if b'"interrupt_request"' not in header:
            return True
        allowed, self.may_interrupt = self.may_interrupt, False
        return allowed

    def pass_on(self, frames: list[bytes], kernel: subprocess.Popen[bytes]) -> None:
        *route, _signature, header, cell, metadata, packed = frames
        kind, content = json.loads(header)["msg_type"], json.loads(packed)
        if kind == "status" and json.loads(cell).get("msg_type") == "execute_request":
            self.may_interrupt = content["execution_state"] == "busy"
            if not self.may_interrupt:
                self.idle, self.deadline = frames, time.monotonic() + MOST_SECONDS
                return
        elif kind == "error":
            self.may_interrupt = False
            content = explained(content)
        elif kind == "stream":
            stream = content["name"]
            if self.is_full(stream):
                if not self.paused:
                    self.pause(kernel)
                return
            self.printed[stream, "lines"] += 1  # The kernel sends each line by itself.
            self.printed[stream, "characters"] += len(content["text"])
            if self.is_full(stream):
                content["text"] = CUT_SHORT
        parts = [header, cell, metadata, json.dumps(content).encode()]
        self.jupyter.send_multipart([*route, self.session.sign(parts), *parts])

    def pause(self, kernel: subprocess.Popen[bytes]) -> None:
        """A cell prints far faster than the kernel sends, and later cells would wait behind those lines.

        So the cell's process is held until they have come.
        """
        with suppress(psutil.NoSuchProcess):
            self.paused = psutil.Process(kernel.pid).children()
            for process in self.paused:
                process.suspend()

    def resume(self) -> None:
        while self.paused:
            with suppress(psutil.NoSuchProcess):
                self.paused.pop().resume()
