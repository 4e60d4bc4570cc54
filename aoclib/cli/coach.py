"""`aoclib check` and `aoclib checkpoints`."""

import json
import sys
from argparse import Namespace

from aoclib import coach, days
from aoclib.cli.source import Source, print_doubt, read_constants


def check(args: Namespace) -> int:
    if args.part not in days.parts(args.day):
        args.wrong_call(f"day {args.day} has no part {args.part}")
    if not args.values:
        args.wrong_call("give the ANSWER to check")
    constants = read_constants(args, args.day)
    verdict = coach.check(args.day, args.part, " ".join(args.values), chosen_input(args), constants)
    summary = {
        "day": args.day,
        "part": args.part,
        "outcome": verdict.outcome,
        "mistakes": list(dict.fromkeys(mistake.name for mistake in verdict.mistakes)),
        "remarks": verdict.remarks,
        "example": verdict.example,
        "sample": Source(args.input).is_sample(args.day),
    }
    print(json.dumps(summary) if args.json else verdict)
    return int(verdict.outcome != "right")


def checkpoints(args: Namespace) -> int:
    raw = chosen_input(args)
    for label, value in coach.checkpoints(args.day, raw):
        print(f"{label}:\n{value}" if "\n" in value else f"{label}: {value}")
    print_doubt(args.day, raw)
    return 0


def chosen_input(args: Namespace) -> bytes:
    source = Source(args.input)
    if source.is_sample(args.day):
        stream = sys.stderr if getattr(args, "json", False) else sys.stdout
        print(f"This is for {source.sample_notice()}.", file=stream)
    return source.read(args.day)
