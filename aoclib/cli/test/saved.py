"""Keep the latest failing case of each part, so that the reader can run it again."""

import hashlib
import os
import sys
from pathlib import Path
from tempfile import gettempdir


def name(day: int, part: int, text: str) -> str:
    """It holds a digest, so that no other input passes for a case and has its answer shown."""
    digest = hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()
    return f"day{day:02}-part{part}-{digest[:8]}.txt"


def save(day: int, part: int, text: str) -> Path:
    user = "" if sys.platform == "win32" else f"-{os.getuid()}"  # Elsewhere /tmp is shared.
    folder = Path(gettempdir(), f"aoclib-cases{user}")
    folder.mkdir(mode=0o700, exist_ok=True)
    for earlier in folder.glob(f"day{day:02}-part{part}-*.txt"):
        earlier.unlink(missing_ok=True)
    path = folder / name(day, part, text)
    path.write_bytes(text.encode(errors="surrogateescape"))
    return path
