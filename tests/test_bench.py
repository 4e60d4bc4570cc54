import re
import subprocess
import sys

from tests.support import ROOT


def test_the_table_survives_inputs_that_either_solver_cannot_answer(tmp_path):
    (tmp_path / "day01.txt").write_text("30\n300\n")
    (tmp_path / "day04.txt").write_text("nonsense")
    (tmp_path / "day14.txt").write_text(f"{10**30} ORE => {10**30} FUEL\n")
    table = subprocess.check_output(
        [sys.executable, ROOT / "book" / "bench.py", tmp_path, "--repeats", "1"], text=True
    )
    assert re.search(r"\| 1 \| [\d.]+ \| [\d.]+ \|", table)
    assert re.search(r"\| 14 \| [\d.]+ \| failed \|", table)
    assert "day04.txt: aoclib refuses it" in table
