"""Bring each notebook and its .py twin into step, and run it to refresh the stored outputs.

Whichever twin was edited last is the one that counts. Outputs are always made from the book's own
inputs, and hold nothing that differs from run to run, so a second refresh changes no byte.
"""

import argparse
import os
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import jupytext  # type: ignore[import-untyped]
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError
from traitlets.config import Config

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # when run as a script
from book import solutions

Notebook = Any  # nbformat's nodes are dictionaries with attributes

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
KERNEL = Config({"KernelManager": {"transport_encryption": "auto"}})
METADATA = {
    "jupytext": {
        "formats": "ipynb,py:percent",
        "cell_metadata_filter": "tags,-all",
        "notebook_metadata_filter": "-jupytext.text_representation.jupytext_version",
    },
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
}
# The site folds a cell that is tagged "hide-cell". Jupyter goes by its own metadata.
FOLDED = {
    "jupyter": {"source_hidden": True, "outputs_hidden": True},
    "mystnb": {"code_prompt_show": "Show the answer", "code_prompt_hide": "Hide the answer"},
}


def names(folder: Path = NOTEBOOKS) -> list[str]:
    """The notebooks in a folder, even those that have only one twin so far."""
    paths = [*folder.glob("*.ipynb"), *folder.glob("*.py")]
    return sorted({path.stem for path in paths} - {"conftest", "computer"})


def read_newer(stem: Path) -> Notebook:
    """The cells of the twin that was saved last, without outputs."""
    twins = [stem.with_suffix(suffix) for suffix in (".py", ".ipynb")]
    newer = max(filter(Path.exists, twins), key=lambda twin: twin.stat().st_mtime_ns)
    notebook = jupytext.read(newer)
    notebook.metadata = nbformat.from_dict(METADATA)  # type: ignore[no-untyped-call]
    # Going through the text form drops whatever the .py twin could not hold.
    notebook = jupytext.reads(as_script(notebook), "py:percent")
    notebook.metadata = nbformat.from_dict(METADATA)  # type: ignore[no-untyped-call]
    notebook.cells = [cell for cell in notebook.cells if cell.source.strip()]
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
    return notebook


def as_script(notebook: Notebook) -> str:
    return str(jupytext.writes(notebook, "py:percent"))


def run(notebook: Notebook, folder: Path, inputs: Path | None = None) -> None:
    """Run every cell in a new kernel, on a folder of inputs or else on the book's own."""
    with TemporaryDirectory() as empty:
        environment = {"AOC_INPUTS": str(inputs or empty), "PYTHONHASHSEED": "0"}
        client = NotebookClient(
            notebook, timeout=300, startup_timeout=180, record_timing=False, config=KERNEL
        )
        client.execute(cwd=str(folder), env=os.environ | environment)


def settle(notebook: Notebook) -> None:
    """Drop what changes from run to run, and fold the answers."""
    notebook.metadata = nbformat.from_dict(METADATA)  # type: ignore[no-untyped-call]
    for cell in notebook.cells:
        tags = cell.metadata.get("tags", [])
        cell.metadata = ({"tags": tags} if tags else {}) | (FOLDED if "hide-cell" in tags else {})
        if cell.cell_type != "code":
            continue
        outputs: list[Any] = []
        for output in cell.outputs:
            if WIDGET_VIEW in output.get("data", {}):
                continue
            # How a stream is cut into messages depends on timing.
            if outputs and "name" in output and outputs[-1].get("name") == output.name:
                outputs[-1].text += output.text
            else:
                outputs.append(output)
        cell.outputs = outputs


def refresh(stem: Path) -> bool:
    """Refresh one pair, and say whether either file changed."""
    notebook = read_newer(stem)
    script = as_script(notebook)
    run(notebook, stem.parent)
    settle(notebook)
    stored = nbformat.writes(notebook) + "\n"  # type: ignore[no-untyped-call]
    if as_script(read_newer(stem)) != script:  # It was edited while it ran: keep the edit.
        return refresh(stem)
    changed = [write(stem.with_suffix(".ipynb"), stored), write(stem.with_suffix(".py"), script)]
    if stem == NOTEBOOKS / "day09" and (computer := solutions.joined(notebook, "computer")):
        write(solutions.COMPUTER, computer)
    if any(changed):  # Jupytext refuses to open a pair whose .py twin is the older.
        stem.with_suffix(".py").touch()
    return any(changed)


def write(path: Path, text: str) -> bool:
    if path.exists() and path.read_bytes() == text.encode():
        return False
    path.write_bytes(text.encode())
    return True


def attempt(stem: Path, inputs: Path | None) -> tuple[bool, str]:
    """Whether the notebook ran, and a line about it."""
    try:
        if inputs:
            run(read_newer(stem), stem.parent, inputs)
            return True, f"ran on {inputs}; nothing saved"
        outcome = "refreshed" if refresh(stem) else "unchanged"
    except (CellExecutionError, CellTimeoutError) as error:
        return False, f"failed; nothing saved\n{error}"
    return True, f"{outcome}, {stem.with_suffix('.ipynb').stat().st_size // 1000} KB"


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as day07; by default, all")
    parser.add_argument(
        "--inputs", type=Path, metavar="FOLDER", help="run on these inputs, and save nothing"
    )
    options = parser.parse_args(argv)
    chosen = [Path(name).stem for name in options.names] or names()
    if unknown := sorted(set(chosen) - set(names())):
        parser.error(f"no such notebook: {', '.join(unknown)}")
    if options.inputs and not options.inputs.is_dir():
        parser.error(f"no such folder: {options.inputs}")

    # Matplotlib announces that it is building its font cache. Let it do so here, not in a cell.
    import_module("matplotlib.font_manager")
    job = partial(attempt, inputs=options.inputs and options.inputs.resolve())
    status = 0
    with ProcessPoolExecutor(min(len(chosen), os.cpu_count() or 1, 4) or 1) as pool:
        results = pool.map(job, [NOTEBOOKS / name for name in chosen])
        for name, (ran, report) in zip(chosen, results, strict=True):
            print(f"{name}: {report}", flush=True)
            status |= not ran
    return status


if __name__ == "__main__":
    sys.exit(main())
