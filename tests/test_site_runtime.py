"""How the build gets its packages, with a stand-in for npm, and what it zips for the browser."""

import os
from zipfile import ZipFile

import pytest

from book.extension import runtime
from book.live.needs import needed


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """`npm(script)` makes a shell script the only npm."""
    if os.name != "posix":
        pytest.skip("the stand-in for npm is a shell script")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def test_every_package_is_pinned_by_hash_and_names_no_registry():
    packages = [package for path, package in runtime.LOCKED.items() if path]
    assert all("integrity" in package and "resolved" not in package for package in packages)


def test_the_packages_are_fetched_once(npm, tmp_path):
    npm("/bin/mkdir -p node_modules/pyodide")
    fetched = runtime.installed(tmp_path / "cache")
    assert (fetched / "pyodide").is_dir()
    npm("exit 1")
    assert runtime.installed(tmp_path / "cache") == fetched


def test_when_npm_fails_the_build_says_why_and_the_site_offers_the_cdn(npm, tmp_path, capsys):
    npm("echo 'npm error code EINTEGRITY' >&2; exit 1")
    runtime.publish(tmp_path / "live", tmp_path / "cache")
    warning = capsys.readouterr().err
    assert warning.startswith("WARNING")
    assert "EINTEGRITY" in warning
    assert runtime.CDN in (tmp_path / "live" / "runtime.json").read_text()
    assert list((tmp_path / "cache").iterdir()) == []


def test_the_zip_has_what_a_chapter_needs(tmp_path):
    runtime.zip_library(tmp_path / "aoclib.zip")
    with ZipFile(tmp_path / "aoclib.zip") as archive:
        names = set(archive.namelist())
    assert {"book/live/cells.py", "aoclib/viz/page.py", "aoclib/samples/data/day01.txt"} <= names
    assert not [name for name in names if name.endswith(".pyc")]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["a = 1", "b = 2", "a"], [1, 3]),
        (["a = []", "a.append(1)", "scenes.draw(a)", "a"], [1, 2, 4]),
        (["def f(): return a", "a = 1", "f()"], [1, 2, 3]),
        (["a = []", "def f(): a.append(1)", "f()", "a"], [1, 2, 3, 4]),
        (["a = 1", "a += 1"], [1, 2]),
        (["x = 1", "def f(x): return x", "x = 2\nf(x)"], [2, 3]),
        (["def f(:", "b = (", "f()"], [1, 3]),
    ],
)
def test_a_cell_needs_the_setup_and_the_cells_that_make_its_names(cells, expected):
    assert needed(["import sys", *cells], len(cells)) == [0, *expected]
