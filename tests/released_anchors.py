"""The anchors that a released site has had, by page. Readers keep links to them."""

from pathlib import Path

LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
RELEASED_ANCHORS = {page: set(anchors) for page, *anchors in map(str.split, LINES)}
