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
from aoclib.cli.test.terminal import typed
from aoclib.coach.tester import mirror, process, trials

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses sh and signals")

PYTHON = [sys.executable, "-S"]
SOLVE = """
masses = [int(word) for word in file.read().split()]
print("Part 1:", sum(mass // 3 - 2 for mass in masses))
fuel = lambda mass: mass // 3 - 2 + fuel(mass // 3 - 2) if mass > 8 else 0
print("Part 2:", sum(map(fuel, masses)))
"""
FROM_STDIN = "import sys\nfile = sys.stdin" + SOLVE
STARTS_CHILDREN = (
    'for child in "" "timeout 60" setsid; do $child sleep 60 & echo $! >> "$PIDS"; done; '
    "cat > /dev/null; wait"
)
MASSES = "123456\n98765\n54321\n"


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setattr(trials, "RANDOM_CASES", 1)
    monkeypatch.setattr(trials, "FULL_SIZE_CASES", 1)
    for name in "work", "temporary":
        (tmp_path / name).mkdir()
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path / "none"))
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    monkeypatch.setenv("PIDS", str(tmp_path / "work" / "pids"))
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


def test_a_file_that_one_case_leaves_does_not_answer_the_next(aoclib_test):
    keeps = "import os, sys\nif not os.path.exists('kept'):\n"
    keeps += "    print(sys.stdin.read(), file=open('kept', 'w'), flush=True)\nfile = open('kept')"
    assert aoclib_test("1", *script(keeps + SOLVE))[0] == 0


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


def files():
    found = (path for path in Path("..").rglob("*") if "temporary" not in path.parts)
    return {path: path.is_file() and path.read_bytes() for path in found}


@pytest.mark.parametrize("options, given", [("--as input.txt", []), ("", []), ("", ["{}"])])
def test_no_write_by_a_relative_path_reaches_the_readers_files(aoclib_test, options, given):
    written = ["../answers/day01.txt", ".cache/seen", "large.log", "linked/note", "target/built"]
    Path("../elsewhere").mkdir()
    Path("linked").symlink_to("../elsewhere")
    Path("loop").symlink_to(".")
    for path in written:
        script("x" * (2**21 if "large" in path else 1), path)
    script(MASSES, "input.txt")
    writes = f"for path in {written}:\n    open(path, 'r+').write('changed')\n"
    command = script(f"{writes}open('new', 'w')\nfile = open('input.txt'){SOLVE}")
    before = files()
    assert aoclib_test(f"1 {options}", *command, *given)[0] == 0
    assert files() == before


def test_only_what_is_named_is_copied_from_outside_the_project(tmp_path):
    for path in "../private/key", "../shared/code.py", ".hidden/key", ".venv/pyvenv.cfg", "a/b":
        script("", path)
    copy = mirror.Mirror(
        tmp_path / "temporary", script("up = '..'\nimport shared.code\n# in .venv, and not private")
    )
    assert {os.path.relpath(path) for path in copy.files} == {"day.py", "a/b", "../shared/code.py"}
    assert not any(path.is_symlink() for path in copy.root.rglob("*"))
    copy = mirror.Mirror(tmp_path / "again", script("print('shared')"))
    assert {os.path.relpath(path) for path in copy.files} == {"day.py", "a/b"}


def test_what_is_too_large_to_copy_is_refused_only_if_it_is_needed(aoclib_test):
    with open("table.bin", "wb") as table:
        table.truncate(2 * mirror.MOST_BYTES)
    assert aoclib_test("1", *script(FROM_STDIN + "# not table.bin"))[0] == 0
    status, shown = aoclib_test("1", *script("open('table.bin')\n" + FROM_STDIN))
    assert status == 2 and "table.bin, which is too large to copy" in shown


@pytest.mark.parametrize(
    "name", ["input.txt", "masses", "inputs/01.txt", "../data/day1.in", "day01/input"]
)
def test_the_readers_input_is_found_and_their_example_is_left_alone(aoclib_test, name):
    script(MASSES, name)
    for other in "example.txt", "inputs/04.txt", "day02/input", "answers/day01.txt":
        script("12\n" * 50, other)
    script("14\n" * 50, "input2.txt")
    example = "assert open('example.txt').read() == '12\\n' * 50\n"
    status, shown = aoclib_test("1", *script(f"{example}file = open({name!r}){SOLVE}"))
    assert status == 0 and f"Your input was read from {name}." in shown


def test_of_two_inputs_with_one_name_the_one_in_the_named_folder_is_the_readers(aoclib_test):
    script(MASSES, "data/mine/day01.txt")
    script(MASSES + "77777\n", "data/theirs/day01.txt")
    status, shown = aoclib_test("1", *script(f"file = open('data/mine/day01.txt'){SOLVE}"))
    assert status == 0 and "Your input was read from data/mine/day01.txt." in shown


def test_a_program_that_solves_some_other_input_is_not_called_wrong_on_this_one(aoclib_test):
    script(MASSES, "input.txt")
    shown = aoclib_test("1", *script(f"import io\nfile = io.StringIO('90210 77777'){SOLVE}"))[1]
    assert "could not be tested" in shown and "On your input" not in shown


def test_it_says_where_it_looked_for_an_input(aoclib_test, monkeypatch):
    monkeypatch.delenv("AOC_INPUTS")
    monkeypatch.setattr("aoclib.reading.inputs.scan", lambda folder: {})
    assert "near your program or in inputs (no such folder)" in aoclib_test("1", "true")[1]


def test_a_year_is_a_grid_and_a_day_with_no_program_is_missing(aoclib_test):
    script(FROM_STDIN, "day01.py")
    status, shown = aoclib_test("1 2 25", *PYTHON, "day{dd}.py")
    rows = [row.split()[:3] for row in shown.splitlines()[1:4]]
    assert rows == [["1", "passed", "passed"], ["2", "missing", "missing"], ["25", "missing"]]
    assert status == 0
    script("raise KeyError('day four')", "day04.py")
    status, shown = aoclib_test("1 3 4 --json", *PYTHON, "-m", "day{dd}")
    found = [json.loads(line) for line in shown.splitlines() if line.startswith("{")]
    assert [it["outcome"] for it in found[::2]] == ["passed", "missing", "crashed"]
    assert status == 1


def test_saved_cases_do_not_pile_up(aoclib_test):
    for slip in "> 9", "> 30", "> 2000":
        aoclib_test("1", *script(FROM_STDIN.replace("> 8", slip)))
    assert len([path for path in Path("../temporary").rglob("*") if path.is_file()]) == 1


def test_a_command_is_quoted_for_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    words = ["python", r"C:\My files\day.py", "{}", r"C:\case.txt"]
    assert typed(words) == r'python "C:\My files\day.py" "{}" C:\case.txt'


def test_json_has_a_line_for_each_part(capsys):
    assert main(["test", "1", "--json", "--", *script(FROM_STDIN.replace("> 8", "> 9"))]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert list(first) == ["day", "part", "outcome", "cases", "own", "remarks"]
    assert first["outcome"] == "passed"
    assert list(second)[4:8] == ["input", "expected", "got", "hint"]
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
    status, shown = aoclib_test("4 --part 1 --timeout 0.3", "sh", "-c", STARTS_CHILDREN)
    assert status == 1 and "timed out" in shown
    assert all(map(has_ended, Path("pids").read_text().split()))


def test_endless_output_is_cut_off(aoclib_test, monkeypatch):
    monkeypatch.setattr(process, "FLOOD", 10_000)
    status, shown = aoclib_test("12 --part 1", "sh", "-c", "cat > /dev/null; yes again")
    assert status == 1 and "prints without end" in shown and len(shown) < 3000


def test_a_program_that_never_reads_is_told_how_to(aoclib_test):
    status, shown = aoclib_test("1", "echo", "1234")
    assert status == 1 and "never read its input" in shown and "--as NAME" in shown


@pytest.mark.parametrize(
    "options, command, message",
    [
        ("1", ["no-such-program"], "was not found"),
        ("1", [], "give your program's command"),
        ("25 --part 2", ["true"], "has no part 2"),
        ("1", ["python", "-encodedCommand"], "PowerShell"),
        ("1 2 --input day01.txt", ["true"], "takes a folder"),
        ("1 --timeout 0", ["true"], "not a positive number"),
        ("1 --as /input.txt", ["true"], "relative path"),
        ("1 --as " + "../" * 40 + ".", ["true"], "relative path"),
    ],
)
def test_a_wrong_call_has_status_2(aoclib_test, options, command, message):
    status, shown = aoclib_test(options, *command)
    assert status == 2 and message in shown


def test_a_command_with_no_dashes_before_it_is_a_wrong_call(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["test", "1", "python", "day01.py"])
    assert "Put -- before" in capsys.readouterr().err


@pytest.mark.parametrize("moment", [(subprocess.Popen, "__init__"), (os, "kill")])
def test_an_interruption_while_a_program_starts_or_is_ended_leaves_no_child(
    aoclib_test, monkeypatch, moment
):
    plain, pids = getattr(*moment), Path("pids")

    def interrupted(*arguments, **options):
        monkeypatch.setattr(*moment, plain)
        plain(*arguments, **options)
        while not (pids.exists() and len(pids.read_text().split()) == 3):
            time.sleep(0.01)
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(*moment, interrupted)
    assert aoclib_test("1 --timeout 2", "sh", "-c", STARTS_CHILDREN)[0] == 130
    assert all(map(has_ended, pids.read_text().split()))


@pytest.mark.parametrize("days", [["1"], ["1", "2", "3"]])
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_leaves_nothing_behind(stop, days):
    tester = subprocess.Popen(
        [sys.executable, "-m", "aoclib", "test", *days, "--", "sh", "-c", STARTS_CHILDREN],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (os.path.exists("pids") and Path("pids").read_text()):
        assert tester.poll() is None
        time.sleep(0.05)
    tester.send_signal(stop)
    assert b"Traceback" not in tester.communicate()[1] and tester.returncode == 130
    assert all(map(has_ended, Path("pids").read_text().split()))
    assert not os.listdir(os.environ["TMPDIR"])
