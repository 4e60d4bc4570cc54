"""How the build gets Pyodide, with a stand-in for npm, and what it zips for the browser."""

import hashlib
import os
from zipfile import ZipFile

import pytest
from sphinx.errors import ExtensionError

from book.extension import runtime

TARBALL = f"pyodide-{runtime.VERSION}.tgz"


@pytest.fixture
def npm(tmp_path, monkeypatch):
    """`npm(script)` makes a shell script the only npm. The pinned hash is that of b"pinned"."""
    if os.name != "posix":
        pytest.skip("the stand-in for npm is a shell script")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(runtime, "SHA256", hashlib.sha256(b"pinned").hexdigest())

    def install(script):
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "npm").chmod(0o755)

    return install


def test_the_package_is_fetched_once(npm, tmp_path):
    npm(f"printf pinned > {TARBALL}")
    fetched = runtime.pyodide_tarball(tmp_path / "cache")
    assert fetched.read_bytes() == b"pinned"
    npm("exit 1")
    assert runtime.pyodide_tarball(tmp_path / "cache") == fetched


def test_a_damaged_cache_is_replaced(npm, tmp_path):
    (tmp_path / TARBALL).write_text("pin")
    npm(f"printf pinned > {TARBALL}")
    assert runtime.pyodide_tarball(tmp_path).read_bytes() == b"pinned"


def test_a_package_with_another_hash_stops_the_build(npm, tmp_path):
    npm(f"printf other > {TARBALL}")
    with pytest.raises(ExtensionError, match="SHA-256"):
        runtime.pyodide_tarball(tmp_path / "cache")
    assert list((tmp_path / "cache").iterdir()) == []


def test_when_npm_fails_the_site_offers_the_cdn(npm, tmp_path):
    npm("exit 1")
    runtime.publish(tmp_path / "box", tmp_path / "cache")
    assert runtime.CDN in (tmp_path / "box" / "runtime.json").read_text()


def test_the_zip_has_the_solvers_and_the_coach_but_no_drawing(tmp_path):
    runtime.zip_library(tmp_path / "aoclib.zip")
    with ZipFile(tmp_path / "aoclib.zip") as archive:
        names = archive.namelist()
    assert {"bridge.py", "aoclib/days/day01.py", "aoclib/coach/day01.py"} <= set(names)
    assert not [name for name in names if "/viz/" in name or name.endswith(".pyc")]
