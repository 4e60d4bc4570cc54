"""What the page loads when it is used: Pyodide and CodeMirror from npm, and a zip of our Python."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import aoclib

LIVE = Path(__file__).parent.parent / "live"
SCRIPTS = LIVE.parent / "static" / "live"
PACKAGE = Path(aoclib.__file__).parent
RECIPE = [LIVE / name for name in ("package.json", "package-lock.json", "precompile.mjs")]
LOCKED = json.loads(RECIPE[1].read_bytes())["packages"]
VERSION = LOCKED["node_modules/pyodide"]["version"]
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
CDN_BYTES = 12_300_000
FETCHED = ("pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")  # with a progress bar
FILES = ("pyodide.mjs", "pyodide.asm.mjs", *FETCHED)
NOT_THE_EDITOR = {"", "pyodide", *LOCKED["node_modules/pyodide"]["dependencies"]}
EDITOR_MODULES = {
    name: f"editor/{name.lstrip('@').replace('/', '-')}-{package['version']}.js"
    for path, package in LOCKED.items()
    if (name := path.removeprefix("node_modules/")) not in NOT_THE_EDITOR
}
UNUSED_IN_A_BROWSER = {"cli", "__pycache__"}


def edition() -> str:
    """A name that changes whenever our scripts or our Python do."""
    digest = hashlib.sha256()
    for name, path in (scripts() | library()).items():
        digest.update(name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return f"edition-{digest.hexdigest()[:10]}"


def publish(folder: Path, cache: Path, edition: str) -> None:
    """Fill `folder` with what the page loads, and a `runtime.json` that says where Python is.

    The scripts and the Python that they call share a folder named after the edition, and no other
    copy is left. So whatever a browser has cached, it cannot mix two editions.
    """
    for earlier in folder.glob("edition-*"):
        shutil.rmtree(earlier)
    for name in *scripts(), "aoclib.zip":
        (folder / name).unlink(missing_ok=True)
    (folder / edition).mkdir(parents=True)
    for name, path in scripts().items():
        shutil.copyfile(path, folder / edition / name)
    zip_library(folder / edition / "aoclib.zip")
    url, size = CDN, CDN_BYTES
    if packages := installed(cache):
        url = f"pyodide-{VERSION}/"
        (folder / url).mkdir(exist_ok=True)
        for name in FILES:
            shutil.copyfile(packages / "pyodide" / name, folder / url / name)
        size = sum((folder / url / name).stat().st_size for name in FETCHED)
        copy_editor(packages, folder)
    described = {"url": url, "bytes": size, "edition": edition}
    (folder / "runtime.json").write_text(json.dumps(described))


def installed(cache: Path) -> Path | None:
    """The locked packages, from the cache or from npm, which checks their hashes."""
    recipe = hashlib.sha256(b"".join(path.read_bytes() for path in RECIPE)).hexdigest()
    packages = cache / f"npm-{recipe[:12]}" / "node_modules"
    if packages.is_dir():
        return packages
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        for path in RECIPE:
            shutil.copy(path, scratch)
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=1"]
        if reason := failure(install, scratch):
            warn(
                f"npm could not fetch Python and the editor. Readers will be offered Python from "
                f"{CDN}, and will edit cells as plain text.\n{reason}"
            )
            return None
        pyodide = Path(scratch, "node_modules", "pyodide").resolve()
        precompile = ["node", "precompile.mjs", str(pyodide), str(pyodide / "python_stdlib.zip")]
        if reason := failure(precompile, scratch):
            warn(f"Python will start more slowly, as node could not precompile it.\n{reason}")
        packages.parent.mkdir(exist_ok=True)
        if not packages.is_dir():  # Another build may have been quicker.
            pyodide.parent.rename(packages)
    return packages


def failure(command: list[str], folder: str) -> str | None:
    """Run a command. If it fails, the reason."""
    if not (program := shutil.which(command[0])):
        return f"{command[0]} is not installed."
    try:
        done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, timeout=300)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    said = done.stderr.decode(errors="replace").strip()[-2000:]
    return (said or f"It ended with status {done.returncode}.") if done.returncode else None


def warn(message: str) -> None:
    # Not through Sphinx, whose warnings stop `make book`: the site still works.
    print(f"WARNING: {message}", file=sys.stderr)


def copy_editor(packages: Path, folder: Path) -> None:
    (folder / "editor").mkdir(exist_ok=True)
    for name, target in EDITOR_MODULES.items():
        manifest = json.loads((packages / name / "package.json").read_bytes())
        entry = manifest.get("module") or manifest["exports"]["import"]
        licence = (packages / name / "LICENSE").read_bytes()
        (folder / target).write_bytes(
            b"/*\n%s*/\n" % licence + (packages / name / entry).read_bytes()
        )


def scripts() -> dict[str, Path]:
    """What an edition serves, by name. Sphinx itself versions start.js and our style sheets."""
    modules = [path for path in sorted(SCRIPTS.glob("*.js")) if path.name != "start.js"]
    player = [PACKAGE / "viz" / "player.js", PACKAGE / "viz" / "player.css"]
    return {path.name: path for path in [*modules, *player]}


def library() -> dict[str, Path]:
    """The files of aoclib and `book.live`, by their names in the zip."""
    sources = {"book/__init__.py": LIVE.with_name("__init__.py")}
    sources |= {f"book/live/{path.name}": path for path in sorted(LIVE.glob("*.py"))}
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE.parent)
        if path.is_file() and UNUSED_IN_A_BROWSER.isdisjoint(inside.parts):
            sources[inside.as_posix()] = path
    return sources


def zip_library(target: Path) -> None:
    """The same source always gives the same zip."""
    with ZipFile(target, "w") as archive:
        for name, path in library().items():
            archive.writestr(ZipInfo(name), path.read_bytes(), ZIP_DEFLATED)
