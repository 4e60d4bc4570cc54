"""Make the plain `pytest --nbval notebooks` compare like with like."""

from importlib import import_module
from tempfile import TemporaryDirectory

import pytest

# Compressors and font renderers differ between builds, and so do packed frames and images.
# An animation's digest is still compared, and so is every word round a picture.
PACKED_DATA = r'(?<=data-film=")[^"]+|(?<=;base64,)[^"]+'


def pytest_configure(config):
    # Matplotlib announces that it is building its font cache. Let it do so here, not in a cell.
    import_module("matplotlib.font_manager")
    # The stored outputs come from the book's inputs, so the kernels must not find a reader's.
    no_inputs, patch = TemporaryDirectory(), pytest.MonkeyPatch()
    patch.setenv("AOC_INPUTS", no_inputs.name)
    patch.setenv("PYTHONHASHSEED", "0")
    config.add_cleanup(no_inputs.cleanup)
    config.add_cleanup(patch.undo)


def pytest_collectstart(collector):
    if hasattr(collector, "sanitize_patterns"):
        collector.sanitize_patterns[PACKED_DATA] = "..."
