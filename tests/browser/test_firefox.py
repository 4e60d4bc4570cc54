"""The player, a control and "Test my program", in the system's own Firefox.

Playwright drives only its own build, so these tests speak WebDriver BiDi themselves.
"""

import json
import re
import subprocess
import time
from contextlib import closing

import pytest
import websocket

from tests.browser.conftest import PATIENCE_MS, installed

# With no names to look up, it can reach only the address that it is given.
PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
PART_1 = "print(sum(int(line) // 3 - 2 for line in open('input.txt')))"


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := look()):
        assert time.monotonic() < deadline, f"never true: {what}"
        time.sleep(0.2)
    return found


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert "result" in reply, reply
        return reply["result"]

    def evaluate(self, script):
        target = {"context": self.tab}
        done = self.send("script.evaluate", expression=script, target=target, awaitPromise=False)
        assert "result" in done, done
        return done["result"].get("value")

    def until(self, script):
        return eventually(lambda: self.evaluate(script), script)

    def visit(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")
        self.until("document.documentElement.dataset.live")
        self.evaluate("window.$ = (selector) => document.querySelector(selector)")
        self.evaluate("for (const it of document.querySelectorAll('.cover')) it.open = true")

    def click(self, selector):
        self.until(f"Boolean($({selector!r}))")
        self.evaluate(f"$({selector!r}).scrollIntoView({{behavior: 'instant'}})")
        self.evaluate(f"$({selector!r}).click()")

    def type(self, selector, text):
        self.evaluate(f"$({selector!r}).focus()")
        self.evaluate(f"document.execCommand('insertText', false, {text!r})")


@pytest.fixture(scope="module")
def firefox(tmp_path_factory, pyodide):
    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text(PREFERENCES)
    program = installed("FIREFOX", "firefox-esr", "firefox")
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port=0"]
    log = profile / "log"
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            said = eventually(lambda: re.search(r"(ws://\S+)\n", log.read_text()), "it listens")
            url = f"{said[1]}/session"
            options = {"suppress_origin": True, "http_no_proxy": ["*"]}
            with closing(websocket.create_connection(url, PATIENCE_MS / 1000, **options)) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


def test_a_program_is_tested(firefox, site):
    firefox.visit(f"{site}notebooks/day01.html")
    firefox.type("#box-program", PART_1)
    firefox.click(".box [value=test]")
    said = firefox.until("$('.box-result').textContent")
    assert "part 1: passed" in said
    assert "part 2: no answer" in said


def test_the_player_plays_and_a_control_answers(firefox, site):
    firefox.visit(f"{site}notebooks/day25.html")
    firefox.evaluate("$('.aoc-player').scrollIntoView({behavior: 'instant'})")
    firefox.click(".aoc-player [aria-label='Next frame']")
    frame = firefox.evaluate("$('.aoc-player').dataset.frame")
    firefox.click(".aoc-player [aria-label=Play]")
    firefox.until(f"$('.aoc-player').dataset.frame !== '{frame}'")

    firefox.type(".live-command input", "inv")
    firefox.click(".live-line button")
    firefox.until("$('.aoc-controls:has(.live-line) .aoc-view').textContent.includes('> inv')")
