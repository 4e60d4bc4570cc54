import pytest

import aoclib
from tests.support import REAL_INPUTS, needs_real_inputs, real_cases


@needs_real_inputs
@pytest.mark.parametrize("case", real_cases(), ids=lambda case: case["file"])
def test_known_answers(case):
    raw = (REAL_INPUTS / case["file"]).read_bytes()
    known = {part: case[f"part{part}"] for part in (1, 2) if f"part{part}" in case}
    assert {part: str(aoclib.solve(case["day"], part, raw)) for part in known} == known
