"""What the box runs: a pinned Pyodide, and a zip of aoclib."""

import hashlib
import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sphinx.errors import ExtensionError
from sphinx.util import logging

import aoclib

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"  # of npm's tarball
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
FETCHED_BYTES = 12_262_519  # the last three, which are all that the progress bar can follow
UNUSED_IN_A_BROWSER = {"viz", "samples", "cli", "__pycache__"}

logger = logging.getLogger(__name__)


def publish(folder: Path, cache: Path) -> None:
    """Fill `folder` with what the worker loads, and a `runtime.json` that says where it is."""
    folder.mkdir(parents=True, exist_ok=True)
    zip_library(folder / "aoclib.zip")
    if tarball := pyodide_tarball(cache):
        url = f"pyodide-{VERSION}/"
        unpack(tarball, folder / url)
    else:
        url = CDN
        logger.info("Pyodide is not served with this site: readers will be offered %s", CDN)
    (folder / "runtime.json").write_text(json.dumps({"url": url, "bytes": FETCHED_BYTES}))


def pyodide_tarball(cache: Path) -> Path | None:
    """The npm package with the pinned hash, from the cache or from npm; None if neither has it."""
    tarball = cache / f"pyodide-{VERSION}.tgz"
    if is_pinned(tarball):
        return tarball
    if not (npm := shutil.which("npm")):
        logger.info("npm is not installed.")
        return None
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=1"]
        try:
            subprocess.run(command, cwd=scratch, capture_output=True, check=True, timeout=300)
        except (OSError, subprocess.SubprocessError) as error:
            logger.info("npm could not fetch Pyodide: %s", error)
            return None
        fetched = Path(scratch, tarball.name)
        if not is_pinned(fetched):
            raise ExtensionError(
                f"npm's {tarball.name} does not have the SHA-256 hash pinned in {__file__}, so "
                "it will not be served. Check which registry npm uses, and build again."
            )
        return fetched.replace(tarball)


def is_pinned(tarball: Path) -> bool:
    return tarball.is_file() and hashlib.sha256(tarball.read_bytes()).hexdigest() == SHA256


def unpack(tarball: Path, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    with tarfile.open(tarball) as package:
        for member in package:
            name = member.name.removeprefix("package/")
            if name in FILES and (file := package.extractfile(member)):
                (folder / name).write_bytes(file.read())


def zip_library(target: Path) -> None:
    """Zip aoclib and the bridge to it. The same source always gives the same zip."""
    package = Path(aoclib.__file__).parent
    sources = {"bridge.py": Path(__file__).with_name("bridge.py")}
    for path in sorted(package.rglob("*")):
        inside = path.relative_to(package.parent)
        if path.is_file() and UNUSED_IN_A_BROWSER.isdisjoint(inside.parts):
            sources[inside.as_posix()] = path
    with ZipFile(target, "w") as archive:
        for name, path in sources.items():
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
