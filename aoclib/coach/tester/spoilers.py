"""Keep the answers to the reader's own input out of all that they are shown."""

import re

from aoclib.coach.tester.report import ESCAPE
from aoclib.coach.tester.trials import Trial

SEPARATOR = r"[,_'’. \u00a0\u202f]?"
NUMBER = re.compile(r"(?<![Ll]ine )(?<![\d.])\d{1,99}(?:\.\d+)?(?:[eE]\+?\d\d?)?")


def masked(text: str, own: Trial) -> str:
    """`text` without the answers, however they are written, or any number that is close to one."""
    answers = own.answers.values()
    numbers = [abs(it) for it in answers if isinstance(it, int) and 99 < abs(it) < 1e99]

    def hide(match: re.Match[str]) -> str:
        is_close = any(abs(float(match[0]) - it) <= max(2, it / 1000) for it in numbers)
        return "…" if is_close else match[0]

    text = NUMBER.sub(hide, ESCAPE.sub("", text))
    for answer in answers:
        between = r"[,'\" ]*" if isinstance(answer, str) else SEPARATOR
        spelt = between.join(str(answer).lstrip("-"))
        text = re.sub(rf"(?i)(?<!line )(?<!\d){spelt}(?!\d)", "…", text)
    return text


def gives_away(trial: Trial, own: Trial) -> bool:
    """Whether a case that was cut from their input has an answer much like one of theirs."""
    return any(
        is_like(ours, its) for ours in trial.answers.values() for its in own.answers.values()
    )


def is_like(one: int | str, other: int | str) -> bool:
    if isinstance(one, int) and isinstance(other, int):
        return abs(one - other) <= max(2, abs(other) // 10)
    if isinstance(one, str) and isinstance(other, str):
        return 2 * sum(a == b for a, b in zip(one, other, strict=False)) >= len(other)
    return False
