"""Imports run one way, and the drawing libraries load only for Jupyter."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter

from tests.support import ROOT

LAYERS = ["cli", "viz", "coach", "samples", "days", "intcode", "reading"]  # then the shared modules
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "aoclib").rglob("*.py")
}


def imported(name):
    """The modules of aoclib that a module imports, inside its functions too."""
    for node in ast.walk(ast.parse(FILES[name].read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in FILES)
        elif isinstance(node, ast.ImportFrom) and node.module in FILES:
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (module if module in FILES else node.module for module in inner)


def depth(name):
    folder = [*name.split("."), ""][1]
    return LAYERS.index(folder) if folder in LAYERS else len(LAYERS)


def test_no_module_imports_from_a_layer_above_it():
    upward = [
        (name, other)
        for name in FILES.keys() - {"aoclib", "aoclib.__main__"}
        for other in imported(name)
        if depth(other) < depth(name)
    ]
    assert upward == []


def test_there_is_no_circle_outside_the_compiler():
    graph = {name: set(imported(name)) for name in FILES if ".compiler." not in name}
    assert set(TopologicalSorter(graph).static_order()) >= graph.keys()


def test_scenes_are_built_with_the_standard_library_alone():
    modules = [name for name in FILES if ".scenes." in name]
    script = f"""
import {", ".join(modules)}
from aoclib import viz

def view(size):
    film = viz.Animation(alt="a")
    film.frame("one", viz.Dot((size, 0)))
    return [film, film.still()]

assert "<aoc-still" in viz.page.html(viz.Controls(view, "Drag.", size=viz.Slider(1, 0, 5)))
"""
    subprocess.run([sys.executable, "-S", "-c", script], cwd=ROOT, check=True)  # -S: no packages
