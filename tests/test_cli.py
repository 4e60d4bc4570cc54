import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

import aoclib
from aoclib import coach, samples
from aoclib.reading import inputs
from tests.support import command

MASSES = b"30\n300\n"  # 8 + 98 for part 1; 8 + (98 + 30 + 8) for part 2
WRITE_42 = b"from aoclib.intcode.runtime import write\nwrite(6 * 7)\n"
ECHO_A_LINE = b"3,12,4,12,1008,12,10,13,1006,13,0,99,0,0"


def rows(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_has_a_line_for_each_part():
    done = command("solve", 1, "--input", "-", "--json", stdin=MASSES)
    found = rows(done)
    assert all(row.pop("seconds") >= 0 for row in found)
    assert found == [{"day": 1, "part": 1, "answer": "106"}, {"day": 1, "part": 2, "answer": "144"}]
    assert done.returncode == 0


def test_a_bare_solve_answers_49_parts_and_says_that_they_are_samples():
    done = command("solve")
    assert sum(line.endswith("ms  sample") for line in done.stdout.splitlines()) == 49
    assert "the book's sample" in done.stdout
    assert done.returncode == 0


def test_the_default_folder_is_filled_out_with_samples(tmp_path):
    (tmp_path / "1.txt").write_bytes(MASSES)
    environment = os.environ | {"AOC_INPUTS": str(tmp_path)}
    found = rows(command("solve", 1, 4, "--part", 1, "--json", env=environment))
    assert [(row["day"], row.get("sample")) for row in found] == [(1, None), (4, True)]
    assert found[0]["answer"] == "106"


def test_a_given_folder_solves_its_days_and_goes_on_after_a_refusal(tmp_path):
    (tmp_path / "day02.txt").write_bytes(b"")
    (tmp_path / "Day04.in").write_text("111111-111122")
    done = command("solve", "--input", tmp_path, "--json")
    found = [(row["day"], row.get("answer")) for row in rows(done)]
    assert found == [(2, None), (2, None), (4, "10"), (4, "1")]
    assert (done.returncode, done.stderr) == (1, "")


def test_a_given_folder_is_never_filled_out_with_samples(tmp_path):
    done = command("solve", 3, "--input", tmp_path)
    assert "no input for day 3" in done.stdout
    assert done.returncode == 1


def test_the_name_of_a_file_can_give_the_day(tmp_path):
    (tmp_path / "day01.txt").write_bytes(MASSES)
    assert rows(command("solve", "--input", tmp_path / "day01.txt", "--json"))[0]["answer"] == "106"


@pytest.mark.parametrize("days", [[], [1], [1, 2]])
def test_a_missing_path(days):
    done = command("solve", *days, "--input", "nowhere")
    assert "does not exist" in done.stdout + done.stderr
    assert done.returncode == 1


@pytest.mark.parametrize(
    "call",
    [
        "",
        "solve 26",
        "solve 25 --part 2",
        "solve --input -",
        "solve 1 2 --input -",
        "solve --limit speed=3",
        "check 25 2 1",
        "sample one",
        "intcode",
    ],
)
def test_wrong_calls(call):
    done = command(*call.split())
    assert done.returncode == 2
    assert "usage:" in done.stderr


def test_version():
    assert command("--version").stdout == f"aoclib {aoclib.__version__}\n"


def test_limits_far_beyond_this_computers_memory():
    done = command("solve", 1, "--limit", f"file_bytes={10**17}", "--input", "-", stdin=MASSES)
    assert done.returncode == 0
    far_write = b"1101,1,1,%d,99" % 10**16
    done = command("intcode", "run", "-", "--limit", f"cells={10**17}", stdin=far_write)
    assert "no room for address" in done.stderr


def test_a_limit_from_the_command_line():
    done = command("solve", 9, "--limit", "instructions=1,000")
    assert "instructions=1,000" in done.stdout
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [("106", "right"), ("107", "too high"), ("-5", "too low"), ("x", "wrong")],
)
def test_check(answer, outcome):
    done = command("check", 1, 1, answer, "--input", "-", stdin=MASSES)
    assert f"is {outcome}." in done.stdout
    assert "106" not in done.stdout
    assert done.returncode == (outcome != "right")


def test_check_as_json_names_the_mistake_and_not_the_answer():
    done = command("check", 1, 2, 654, "--input", "-", "--json", stdin=b"1969")
    [found] = rows(done)
    assert (found["day"], found["part"], found["outcome"]) == (1, 2, "too low")
    assert found["mistakes"] and "966" not in done.stdout and done.returncode == 1


def test_inputs_in_the_working_folder_are_used_by_a_checkouts_command(tmp_path):
    (tmp_path / "inputs").mkdir()
    (tmp_path / "inputs" / "day01.txt").write_bytes(MASSES)
    environment = os.environ | {"AOC_INPUTS": ""}
    found = rows(command("solve", 1, "--json", env=environment, cwd=tmp_path))
    assert found[0]["answer"] == "106"


def test_checkpoints():
    shown = command("checkpoints", 12).stdout
    assert all(label in shown for label, _ in coach.checkpoints(12, aoclib.load(12)))


def test_sample():
    assert command("sample", 4).stdout == inputs.sample_path(4).read_text()
    assert command("sample", 4, "--seed", 5).stdout == samples.generate(4, 5).text


def test_intcode_run_prints_an_output_a_line():
    done = command("intcode", "run", "-", 6, -7, stdin=b"3,0,3,1,2,0,1,0,4,0,104,1,99")
    assert (done.stdout, done.returncode) == ("-42\n1\n", 0)


def test_intcode_run_keeps_the_outputs_that_come_before_a_fault():
    for program, cause in ((b"104,7,3,0,99", "waits for input"), (b"104,7,42", "unknown opcode")):
        done = command("intcode", "run", "-", stdin=program)
        assert (done.stdout, done.returncode) == ("7\n", 1)
        assert cause in done.stderr


def test_intcode_run_talks_in_ascii(tmp_path):
    (program := tmp_path / "echo.txt").write_bytes(ECHO_A_LINE)
    assert command("intcode", "run", program, "--ascii", stdin=b"north\r\n").stdout == "north\n"
    assert command("intcode", "run", program, "south", "--ascii").stdout == "south\n"
    assert command("intcode", "run", program, "--ascii", "west").stdout == "west\n"


def test_intcode_run_prints_a_number_of_any_allowed_width():
    program = b"1102,1%s,1%s,0,4,0,99" % (b"0" * 3000, b"0" * 3000)
    done = command("intcode", "run", "-", "--limit", "number_bits=30000", stdin=program)
    assert done.stdout == "1" + "0" * 6000 + "\n"


def test_intcode_run_has_a_budget_only_when_asked():
    count_down = b"1001,10,-1,10,1005,10,0,104,1,99,6000000"
    assert command("intcode", "run", "-", stdin=count_down).stdout == "1\n"
    done = command("intcode", "run", "-", "--limit", "instructions=99", stdin=count_down)
    assert "instructions=99" in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_ends_an_endless_run_cleanly(tmp_path):
    (program := tmp_path / "endless.txt").write_text("104,1,1105,1,2")
    with subprocess.Popen(
        [sys.executable, "-m", "aoclib", "intcode", "run", program],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an order to ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"1\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip() == b""
        assert process.returncode == 130


def test_the_toolchain_from_source_to_output():
    compiled = command("intcode", "compile", "-", stdin=WRITE_42).stdout
    listing = command("intcode", "disassemble", "-", stdin=compiled.encode()).stdout
    assert command("intcode", "assemble", "-", stdin=listing.encode()).stdout == compiled
    assert command("intcode", "run", "-", stdin=compiled.encode()).stdout == "42\n"


def test_importing_aoclib_loads_no_day_and_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import aoclib; print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not [name for name in loaded if name.startswith("aoclib.days.")]
    assert {name.split(".")[0] for name in loaded} <= {*sys.stdlib_module_names, "aoclib"}


@pytest.mark.parametrize("answer", [["-5000"], ["-5,000"], ["-5_000"], ["-5", "000"]])
def test_a_negative_answer_is_not_taken_for_an_option(answer):
    done = command("check", 9, 1, *answer, "--input", "-", stdin=b"3,0,104,-5000,99")
    assert (done.returncode, done.stdout) == (0, "That answer is right.\n")


@pytest.mark.parametrize("rest", [[], ["106", "--inptu", "-"]])
def test_a_check_with_no_answer_or_an_unknown_option_is_a_wrong_call(rest):
    assert command("check", 1, 1, *rest).returncode == 2


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a Unix shell and a full device")
@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        ("solve 1 --input - <&-", "Standard input is closed"),
        ("solve 1 --input - 0>/dev/null", "Cannot read standard input"),
        ("solve 1 >&-", "Standard output is closed"),
        ("solve 1 >/dev/full", "No space left"),
        ("sample 6 >/dev/full", "No space left"),
        ("check 1 1 5 --input missing 2>/dev/full", ""),
        ("check 1 1 5 --input missing 2>&-", ""),
    ],
)
def test_a_closed_or_full_stream(call, complaint):
    line = f"{shlex.quote(sys.executable)} -m aoclib {call}"
    done = subprocess.run(line, shell=True, capture_output=True, text=True)
    assert done.returncode == 1
    assert complaint in done.stdout + done.stderr
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr
