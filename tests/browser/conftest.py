"""A real browser that can reach this machine only, and the built site to point it at."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from book.extension import runtime
from book.serve import Server
from tests.support import ROOT

PATIENCE_MS = 90_000  # Only a failure waits this long; a busy machine must not cause one.
BUILD_SECONDS = 1200
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
OUTSIDE = re.compile(r"^https?://(?!(127\.0\.0\.1|localhost)[:/])")


def installed(variable, *names):
    """The path of a browser of the system's. The `variable` names one that is not on the PATH."""
    names = [os.environ[variable]] if os.environ.get(variable) else names
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    reason = f"{variable.title()} is not installed: put it on the PATH, or name it in ${variable}"
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium():
    return installed("CHROMIUM", *CHROMIUM_NAMES)


# Playwright holds the thread's event loop while it runs, so it must not outlive its module.
@pytest.fixture(scope="module")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright, chromium):
    with playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS) as browser:
        yield browser


@pytest.fixture(scope="module")
def open_page(browser):
    """`with open_page(**context_options) as page`, for a page with settings of its own.

    `page.outside` lists the requests to other hosts, all aborted. `page.errors` lists console
    errors and uncaught exceptions.
    """

    @contextmanager
    def opened(**options):
        with browser.new_context(**options) as context:
            context.set_default_timeout(PATIENCE_MS)
            page = context.new_page()
            page.outside, page.errors = [], []

            def refuse(route):
                page.outside.append(route.request.url)
                route.abort()

            def note(message):
                if message.type == "error":
                    page.errors.append(f"{message.text} ({message.location.get('url')})")

            context.route(OUTSIDE, refuse)
            page.on("console", note)
            page.on("pageerror", lambda error: page.errors.append(str(error)))
            yield page

    return opened


@pytest.fixture
def page(open_page):
    with open_page() as page:
        yield page


@pytest.fixture(scope="session")
def serve():
    """`serve(folder)` gives a loopback URL, ending in a slash, at which the folder is served."""
    with ExitStack() as servers:

        def start(folder):
            server = servers.enter_context(Server(folder))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return server.url

        yield start


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site, built with warnings as errors, once for all of pytest-xdist's workers.

    `$BUILT_SITE` names a site that is built already, such as `_build/html`.
    """
    if built := os.environ.get("BUILT_SITE"):
        return Path(built).resolve()
    base = tmp_path_factory.getbasetemp()
    output = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    log, status = output / "log", output / "status"
    try:
        output.mkdir()  # Only one worker can succeed, and that one builds.
    except FileExistsError:
        deadline = time.monotonic() + BUILD_SECONDS
        while not (status.exists() and status.read_text()):
            assert time.monotonic() < deadline, "another worker never finished building the site"
            time.sleep(0.5)
    else:
        jupyter_book = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
        with log.open("w") as file:
            code = subprocess.call(
                [*jupyter_book, "build", "-Wq", "--keep-going", "--path-output", output, ROOT],
                stdout=file,
                stderr=file,
                timeout=BUILD_SECONDS,
            )
        status.write_text(str(code))
    assert status.read_text() == "0", f"the site does not build:\n{log.read_text()[-6000:]}"
    return output / "_build" / "html"


@pytest.fixture(scope="session")
def site(chromium, site_folder, serve):
    """The URL of the built site, ending in a slash."""
    return serve(site_folder)


@pytest.fixture(scope="session")
def pyodide(site_folder):
    """The folder of the Python that is served with the site."""
    folder = site_folder / "_static" / "live" / f"pyodide-{runtime.VERSION}"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("npm did not fetch Pyodide")
    return folder


@pytest.fixture(scope="module")
def visit(site, pyodide):
    """`visit(page, "day03")` opens a notebook's page with every cover off."""

    def opened(page, name):
        page.goto(f"{site}notebooks/{name}.html")
        page.wait_for_selector("html[data-live]", state="attached")
        page.evaluate("for (const it of document.querySelectorAll('.cover')) it.open = true")

    return opened
