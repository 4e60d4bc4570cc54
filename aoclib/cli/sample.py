"""`aoclib sample`."""

import sys
from argparse import Namespace

from aoclib import samples
from aoclib.reading import inputs


def sample(args: Namespace) -> int:
    if args.seed is None:
        content = inputs.read(inputs.sample_path(args.day))
    else:
        content = samples.generate(args.day, args.seed).text.encode()
    sys.stdout.buffer.write(content)  # as bytes, so that the line ends are the same everywhere
    return 0
