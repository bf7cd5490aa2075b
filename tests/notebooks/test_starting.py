"""Every page starts, in Chromium and in Firefox: on a slow link, and after each reload.

Playwright cannot drive Debian's Firefox, so the page is served with a script that reports on it.
"""

import json
import os
import queue
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from browsing import LECTURES
from playwright.sync_api import expect

SLOW_LOADS, QUICK_LOADS = 2, 8
PROBE = """<script>addEventListener("load", () => setTimeout(async () => {
  const report = [...document.querySelectorAll(".homefun")].map((root) => {
    const before = root.innerText;
    [...root.querySelectorAll("button:enabled")].find((one) => /Next|Show remoteness/.test(one.textContent))?.click();
    root.querySelector(".sandbox g[role=button]")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const panels = root.querySelectorAll(".panel").length;
    const isWhole = panels === root.querySelectorAll(".still img").length || !!root.querySelector(".sandbox");
    return isWhole && root.innerText !== before && !root.querySelector(".still").checkVisibility();
  });
  await fetch("/", { method: "POST", body: JSON.stringify(report) });
  location.reload();
}, 100));</script>"""
# With no names to look up, Firefox cannot call home.
FIREFOX_SETTINGS = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'


@contextmanager
def probed(page):
    """The address of `page`, and a queue that gets a report for each time that it is loaded."""
    body, reports, loads = (page + PROBE).encode(), queue.Queue(), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/" else 204)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            if self.path == "/":
                loads.append(self.path)
                size = len(body) // 25 + 1 if len(loads) <= SLOW_LOADS else len(body)
                for at in range(0, len(body), size):
                    self.wfile.write(body[at : at + size])
                    time.sleep(0.05)

        def do_POST(self):
            reports.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", reports
        finally:
            server.shutdown()


@pytest.fixture(params=["chromium", "firefox"])
def visit(request, page, tmp_path):
    if request.param == "chromium":
        yield lambda address: page.goto(address, wait_until="commit")
        return
    (tmp_path / "user.js").write_text(FIREFOX_SETTINGS)
    command, running = ["firefox-esr", "--headless", "--no-remote", "--profile", tmp_path], []
    yield lambda address: running.append(subprocess.Popen([*command, address], start_new_session=True))
    for firefox in running:
        os.killpg(firefox.pid, signal.SIGKILL)
        firefox.wait()


def assert_always_starts(visit, html):
    count = html.count('class="homefun ')
    assert count > 0
    with probed(html) as (address, reports):
        visit(address)
        for _ in range(SLOW_LOADS + QUICK_LOADS):
            assert reports.get(timeout=90) == [True] * count


@pytest.mark.parametrize("verb", ["steps", "play"])
def test_a_page_starts(visit, homefun, verb):
    assert_always_starts(visit, homefun(verb, "jugs:8,5,3", "-o", "-"))


@pytest.mark.parametrize("name", LECTURES)
def test_a_handout_starts(visit, handouts, name):
    assert_always_starts(visit, (handouts / f"{name}.html").read_text())


@pytest.mark.parametrize("verb", ["steps", "play"])
def test_a_page_that_is_cut_short_says_that_its_script_failed(page, homefun, tmp_path, verb):
    (tmp_path / "cut.html").write_text(homefun(verb, "jugs:8,5,3", "-o", "-")[:-300])
    page.goto((tmp_path / "cut.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("script failed")
    expect(page.locator(".still img")).to_be_visible()
    assert "notebook" not in page.locator("body").inner_text()
