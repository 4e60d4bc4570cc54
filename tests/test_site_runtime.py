"""How the build gets its packages, with a stand-in for npm, and what it zips for the browser."""

import os
from zipfile import ZipFile

import pytest

from book.extension import runtime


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
    runtime.publish(tmp_path / "live", tmp_path / "cache", runtime.edition())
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


def test_a_new_edition_leaves_nothing_of_the_last_for_a_browser_to_mix_in(npm, tmp_path):
    npm("exit 1")
    live = tmp_path / "live"
    runtime.publish(live, tmp_path / "cache", "edition-1")
    (live / "worker.js").touch()  # as Sphinx copies it
    runtime.publish(live, tmp_path / "cache", "edition-2")
    assert {path.name for path in live.iterdir()} == {"edition-2", "runtime.json"}
    assert {"worker.js", "aoclib.zip"} < {path.name for path in (live / "edition-2").iterdir()}


@pytest.mark.parametrize("part", ["scripts", "library"])
def test_a_change_to_either_the_scripts_or_the_python_makes_a_new_edition(
    part, tmp_path, monkeypatch
):
    monkeypatch.setattr(runtime, part, lambda: {"file": tmp_path / "file"})
    editions = []
    for text in "one", "two", "one":
        (tmp_path / "file").write_text(text)
        editions.append(runtime.edition())
    assert editions[0] == editions[2] != editions[1]
