"""`aoclib test` with real processes."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from aoclib.cli import main
from aoclib.coach.tester import process, trials

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses sh and signals")

PYTHON = [sys.executable, "-S"]
SOLVE = """
masses = [int(word) for word in file.read().split()]
print("Part 1:", sum(mass // 3 - 2 for mass in masses))
fuel = lambda mass: mass // 3 - 2 + fuel(mass // 3 - 2) if mass > 8 else 0
print("Part 2:", sum(map(fuel, masses)))
"""
FROM_STDIN = "import sys\nfile = sys.stdin" + SOLVE
STARTS_A_CHILD = "sleep 60 & echo $! >> pids; cat > /dev/null; wait"


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(trials, "RANDOM_CASES", 1)
    monkeypatch.setattr(trials, "FULL_SIZE_CASES", 1)
    for name in "work", "temporary":
        (tmp_path / name).mkdir()
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path / "none"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.chdir(tmp_path / "work")


@pytest.fixture
def aoclib_test(capsys):
    def call(options, *command):
        try:
            status = main(["test", *options.split(), "--", *command])
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return call


def script(source, name="day.py"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source)
    return [*PYTHON, name]


def has_ended(pid):
    for _ in range(100):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True).stdout
        if state.strip()[:1] in (b"", b"Z"):
            return True
        time.sleep(0.05)
    return False


def test_the_input_arrives_on_standard_input_and_as_a_path(aoclib_test):
    assert aoclib_test("1", *script(FROM_STDIN))[0] == 0
    assert aoclib_test("1", *script("import sys\nfile = open(sys.argv[1])" + SOLVE), "{}")[0] == 0
    awk = "{ sum += int($1 / 3) - 2 } END { print sum }"
    assert aoclib_test("1 --part 1", "awk", awk, "{}")[0] == 0


@pytest.mark.parametrize(
    "name, opens",
    [
        ("input.txt", "'input.txt'"),
        ("input.txt", "Path(__file__).resolve().parent / 'input.txt'"),
        ("../data/1.txt", "Path(__file__).parent / '../data/1.txt'"),
    ],
)
def test_a_fixed_name_is_served_and_no_file_is_changed(aoclib_test, name, opens):
    writes = "open('notes.txt', 'w').write('changed')\n"
    command = script(
        f"import helper\nfrom pathlib import Path\n{writes}file = open({opens}){SOLVE}",
        "src/day.py",
    )
    for path in "input.txt", "src/input.txt", "data/1.txt", "notes.txt", "src/helper.py":
        script("1234\n", path)
    before = {path: path.read_bytes() for path in Path("..").rglob("*") if path.is_file()}
    assert aoclib_test(f"1 --as {name}", *command)[0] == 0
    assert before == {path: path.read_bytes() for path in Path("..").rglob("*") if path.is_file()}


def test_json_has_a_line_for_each_part(capsys):
    assert main(["test", "1", "--json", "--", *script(FROM_STDIN.replace("> 8", "> 9"))]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(first) == ["day", "part", "outcome", "cases"] and first["outcome"] == "passed"
    assert list(second)[4:] == ["input", "expected", "got", "hint"]
    assert (second["outcome"], int(second["got"])) == ("wrong", int(second["expected"]) - 1)


def test_the_printed_command_repeats_the_failure(aoclib_test):
    _, shown = aoclib_test("1", *script(FROM_STDIN.replace("> 8", "> 9")))
    again = subprocess.run(
        shown.split("To repeat it:\n")[1].splitlines()[0],
        shell=True,
        capture_output=True,
        text=True,
    )
    assert f"Your answer: {again.stdout.split()[-1]}\n" in shown


def test_a_saved_case_is_repeated_alone_with_its_answer(aoclib_test):
    command = script("file = open('in')" + SOLVE.replace("> 8", "> 9"))
    _, shown = aoclib_test("1 --as in", *command)
    options = shown.split("aoclib test ")[1].split(" -- ")[0]
    status, again = aoclib_test(options, *command)
    assert status == 1 and "part 1" not in again and "Right answer" in again
    Path(options.split()[2]).write_text("111\n111\n")
    assert "part 1" in aoclib_test(options, *command)[1]


def test_part_1_does_not_wait_for_a_hang_in_part_2(aoclib_test):
    command = script(FROM_STDIN.replace("fuel =", "import time; time.sleep(600)\nfuel ="))
    assert aoclib_test("1 --part 1 --timeout 600", *command)[0] == 0


def test_a_crash_shows_the_programs_own_error(aoclib_test):
    status, shown = aoclib_test("1", *script(FROM_STDIN.replace("sum(map", "total(map")))
    assert status == 1 and "part 1: passed" in shown and "part 2: crashed" in shown
    assert "NameError: name 'total'" in shown


def test_a_hang_is_stopped_with_its_children(aoclib_test):
    status, shown = aoclib_test("4 --part 1 --timeout 0.3", "sh", "-c", STARTS_A_CHILD)
    assert status == 1 and "timed out" in shown
    assert all(map(has_ended, Path("pids").read_text().split()))


def test_endless_output_is_cut_off(aoclib_test, monkeypatch):
    monkeypatch.setattr(process, "FLOOD", 10_000)
    status, shown = aoclib_test("12 --part 1", "sh", "-c", "cat > /dev/null; yes again")
    assert status == 1 and "printed without end" in shown and len(shown) < 3000


def test_a_program_that_never_reads_is_told_how_to(aoclib_test):
    status, shown = aoclib_test("1", "echo", "1234")
    assert status == 1 and "never read its input" in shown and "--as NAME" in shown


@pytest.mark.parametrize(
    "options, command, message",
    [
        ("1", ["no-such-program"], "was not found"),
        ("1", [], "give your program's command"),
        ("1 python", [], "Put -- before"),
        ("25 --part 2", ["true"], "has no part 2"),
        ("1 --timeout 0", ["true"], "not a positive number"),
        ("1 --as /input.txt", ["true"], "relative path"),
        ("1 --as " + "../" * 40 + ".", ["true"], "relative path"),
    ],
)
def test_a_wrong_call_has_status_2(aoclib_test, options, command, message):
    status, shown = aoclib_test(options, *command)
    assert status == 2 and message in shown


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_nothing_behind(stop):
    tester = subprocess.Popen(
        [sys.executable, "-m", "aoclib", "test", "1", "--", "sh", "-c", STARTS_A_CHILD],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (os.path.exists("pids") and Path("pids").read_text()):
        assert tester.poll() is None
        time.sleep(0.05)
    tester.send_signal(stop)
    assert b"Traceback" not in tester.communicate()[1] and tester.returncode == 130
    assert has_ended(Path("pids").read_text().split()[0])
    assert not os.listdir(os.environ["TMPDIR"])
