"""Day 24 in a real JupyterLab, first as a fresh clone shows it and then with a kernel running."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tests.support import ROOT

START_SECONDS = 180
IS_IDLE = "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab_url(chromium, home):
    """A Lab on loopback that has a copy of the chapter, and none of the user's own settings."""
    work = home / "work"
    work.mkdir()
    for twin in ("day24.ipynb", "day24.py"):
        shutil.copy(ROOT / "notebooks" / twin, work)
    token = secrets.token_hex()
    environment = os.environ | {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTER_TOKEN": token,
        "IPYTHONDIR": str(home / "ipython"),
    }
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with (home / "log").open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "jupyterlab", *options],
            cwd=work,
            env=environment,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + START_SECONDS
        while not (about := "".join(map(read, home.glob("runtime/jpserver-*.json")))):
            assert server.poll() is None and time.monotonic() < deadline, read(home / "log")
            time.sleep(0.2)
        yield f"http://127.0.0.1:{json.loads(about)['port']}/lab/tree/day24.ipynb?token={token}"
    finally:
        server.terminate()
        server.wait(60)


def read(path):
    return path.read_text()


def test_the_chapter_works_in_lab(lab_url, home, open_page):
    """One test, since each step needs the last and Lab is slow to start."""
    with open_page(reduced_motion="reduce", viewport={"width": 1200, "height": 1000}) as page:
        page.goto(lab_url)
        check_untrusted(page)
        run_all_cells(page)
        check_player(page)
        check_editor(page)
        expect(page.locator("[data-mime-type$=stderr]")).to_have_count(0)
        check_restart(page)
        save_and_come_back(page)
        assert read(home / "work" / "day24.py") == read(ROOT / "notebooks" / "day24.py")
        assert page.outside == []


def check_untrusted(page):
    """Lab strips the scripts from a notebook that was run elsewhere, which leaves the poster."""
    player = page.locator(".aoc-player").first
    expect(player).to_contain_text("Run this cell")
    expect(player.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)
    hint = page.locator("details", has_text="Hint 1").first
    expect(hint.locator("summary")).to_be_visible()
    expect(hint.locator("p")).to_be_hidden()
    expect(page.get_by_text("This is Floyd").first).to_be_hidden()


def run_all_cells(page):
    """Run the notebook, and come to rest at its first player.

    "Run All" also scrolls to the last cell, once Lab has had idle time to draw it. On a busy
    machine that is after the run, and a player pauses when it leaves the screen. Asking Lab for
    another scroll cancels that one.
    """
    page.wait_for_function(IS_IDLE)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    page.locator(".aoc-framed canvas").first.evaluate(
        """canvas => {
            const notebook = jupyterapp.shell.currentWidget.content;
            return notebook.scrollToCell(notebook.widgets.find(cell => cell.node.contains(canvas)));
        }"""
    )


def check_player(page):
    expect(page.locator(".aoc-stored .aoc-player").first).to_be_hidden()
    live = page.locator(".aoc-framed").first
    player, box = live.locator(".aoc-player"), live.get_by_role("spinbutton")
    player.get_by_role("button", name="Play").click()
    expect(player).to_have_attribute("data-playing", "true")
    page.wait_for_function("player => player.dataset.frame >= 2", arg=player.element_handle())

    player.get_by_role("img").click()
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    expect(player).to_have_attribute("data-frame", "1")
    expect(player).to_contain_text("Minute 1:")
    expect(box).to_have_value("1")

    box.fill("7")
    expect(player).to_have_attribute("data-frame", "7")


def check_editor(page):
    editor = page.locator(".aoc-live", has_text="Tap a tile")
    bugs = editor.get_by_title("bug", exact=True)
    expect(bugs.first).to_be_attached()
    for left in reversed(range(bugs.count())):
        bugs.first.click()
        expect(bugs).to_have_count(left)
    expect(editor).to_contain_text("Its rating is 0.")


def check_restart(page):
    """A control that has lost its kernel gives way to the note on how to get it back."""
    page.wait_for_function(IS_IDLE)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(page.locator(".aoc-live:visible")).to_have_count(0)
    expect(page.locator(".aoc-unrun:visible").first).to_contain_text("Run this cell")


def save_and_come_back(page):
    """The widgets have gone with their kernel, and the stored player takes their place."""
    page.wait_for_function(IS_IDLE)
    page.evaluate("jupyterapp.commands.execute('docmanager:save')")
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    page.reload()
    errors = page.get_by_text("model not found")
    expect(errors.first).to_be_attached()
    expect(errors.locator("visible=true")).to_have_count(0)
    expect(page.locator(".aoc-stored .aoc-player canvas").first).to_be_visible()
    expect(page.locator(".aoc-stored .aoc-controls img").first).to_be_visible()
