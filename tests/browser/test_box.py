"""The box on each chapter, which runs aoclib in the reader's browser."""

import json
import os
import re
import shutil
import subprocess
import sys
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import aoclib
from aoclib import coach, days
from book.extension import runtime
from tests.support import REAL_INPUTS, ROOT, needs_real_inputs, real_cases

MASSES = "1000\n2000\n3001\n"  # 331 + 664 + 998 = 1993 in part 1, but 1998 if added up first


class Box:
    """The box as a reader sees it."""

    def __init__(self, page, url):
        page.goto(url)
        if url.startswith("http"):
            page.wait_for_selector("html[data-live]", state="attached")
        self.page, self.form = page, page.locator("form.box")
        self.input = page.get_by_label("Your puzzle input")
        self.answer = page.get_by_label("Your answer")
        self.status = self.form.locator("[role=status]")
        self.result = self.form.locator(".box-result")

    def button(self, name):
        return self.form.get_by_role("button", name=name, exact=True)

    def choose(self, content, name="input.txt"):
        with self.page.expect_file_chooser() as chooser:
            self.form.get_by_text("Choose a file").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    def press(self, name):
        self.button(name).click()
        return self.lines()

    def lines(self):
        expect(self.result).not_to_be_empty()
        return self.result.locator(".box-line").all_text_contents()

    def become(self, day):
        """Act as another chapter's box, which saves starting Python again."""
        self.form.evaluate("(form, day) => form.dataset.day = day", day)


@pytest.fixture(scope="module")
def shared_box(open_page, site, pyodide):
    with open_page() as page:
        yield Box(page, f"{site}notebooks/day01.html")


@pytest.fixture
def box(shared_box):
    """Day 1's box, with Python left running from the test before."""
    shared_box.become(1)
    yield shared_box
    assert shared_box.page.errors == []
    assert shared_box.page.outside == []


def solved(day, text):
    return [f"Part {part} {aoclib.solve(day, part, text)}" for part in days.parts(day)]


def refusal(day, text):
    with pytest.raises(aoclib.InputError) as caught:
        aoclib.solve(day, 1, text)
    return caught.value.cause


@needs_real_inputs
def test_it_solves_all_25_days_of_a_real_set(box):
    cases = [case for case in real_cases() if case["file"].startswith("set-a/")]
    assert len(cases) == 25
    for case in cases:
        box.become(case["day"])
        box.choose((REAL_INPUTS / case["file"]).read_bytes())
        answers = [f"Part {part} {case[f'part{part}']}" for part in days.parts(case["day"])]
        assert box.press("Solve") == answers


def test_it_shows_the_coachs_checkpoints_for_every_sample(box):
    for day in days.DAYS:
        text = aoclib.load(day)
        box.become(day)
        box.choose(text.encode())
        expected = [f"{c.label.replace('`', '')} {c.value}" for c in coach.checkpoints(day, text)]
        assert box.press("Show checkpoints") == expected


def test_it_judges_an_answer_and_keeps_the_right_one_back(box):
    box.input.fill(MASSES)
    box.answer.fill("")
    box.answer.press_sequentially("1998")
    outcome, advice, *_ = box.press("Check my answer")
    assert outcome == "Part 1: 1998 That answer is too high."
    assert advice == coach.check(1, 1, 1998, MASSES).lines()[1].replace("`", "")
    assert "1993" not in box.form.text_content()
    assert "aoclib" not in box.result.text_content()

    box.answer.fill(" 1,993 ")
    expect(box.result).to_be_empty()
    box.answer.press("Enter")
    assert box.lines() == ["Part 1: 1,993 That answer is right."]

    box.form.get_by_label("Part", exact=True).select_option("2")
    expect(box.result).to_be_empty()
    assert box.press("Check my answer")[0] == "Part 2: 1,993 That answer is too low."
    box.form.get_by_label("Part", exact=True).select_option("1")


FUEL = """
masses = [int(line) for line in SOURCE]
def fuel(mass):
    return 0 if mass < 9 else mass // 3 - 2 + fuel(mass // 3 - 2)
print("Part 1:", sum(mass // 3 - 2 for mass in masses))
print("Part 2:", sum(map(fuel, masses)))
"""


def write(box, name, text):
    """The field is a text area at first, and the editor once it has been used."""
    field = box.form.locator(f"label[for=box-{name}] + .live-editor")
    if field.locator("textarea").count():
        field.locator("textarea").fill("#")
    field.locator(".cm-content").press("ControlOrMeta+a")
    box.page.keyboard.insert_text(text)
    return field


def report_on(box, program, own=""):
    box.input.fill(own)
    write(box, "program", program)
    return "\n".join(box.press("Test my program"))


@pytest.mark.parametrize(
    "source",
    [
        "sys.stdin",
        "open(sys.argv[1])",
        "open('../inputs/01.in')",
        "Path(__file__).with_name('data').read_text().split()",
        "fileinput.input()",
        "os.read(0, 10**6).split()",
        "open(sys.stdin.fileno())",
        "open('/dev/stdin')",
    ],
)
def test_a_right_program_passes_however_it_reads(box, source):
    program = "import fileinput, os, sys\nfrom pathlib import Path" + FUEL.replace("SOURCE", source)
    report = report_on(box, program, MASSES)
    assert report.startswith("Right on your input")
    assert report.count("passed") == 2


def test_the_readers_input_keeps_its_line_ends(box):
    write(box, "program", FUEL.replace("SOURCE", "open(0, newline='') if '\\r' not in line"))
    box.choose(MASSES.replace("\n", "\r\n").encode())
    assert "Windows line ends" in "".join(box.press("Test my program"))


DEPTHS = """
import functools, sys
orbits = dict(line.strip().split(")")[::-1] for line in sys.stdin)
@functools.cache
def depth(body):
    return sum(1 + depth(it) for it in [orbits.get(body)] if it)
print("Part 1:", sum(map(depth, orbits)))
"""


def test_a_cached_function_can_recurse_deeply(box):
    box.become(6)
    names = ["COM", *(f"{number:03}" for number in range(480))]
    box.form.get_by_label("What to test").select_option("1")
    report = report_on(box, DEPTHS, "\n".join(f"{a}){b}" for a, b in [*pairwise(names)][::-1]))
    box.form.get_by_label("What to test").select_option("")
    assert "Right on your input" in report


@pytest.mark.parametrize(
    ("program", "said"),
    [
        ("input()\n1 / 0", "Line 2 of your program"),
        ("def f(n): return sum(f(it) for it in [n])\nf(input())", "plain for loop"),
        ("import numpy", "there is no 'numpy' here"),
        ("print('<b>bold</b>', input())", "<b>bold</b>"),
        ("input()\nwhile True: pass", "part 1: timed out"),
        ("import itertools\nsum(itertools.repeat(0))", "Your program timed out"),
    ],
)
def test_a_faulty_program_is_told_its_fault(box, program, said):
    assert said in report_on(box, program)
    assert box.form.locator("b").count() == 0


def test_the_line_is_found_and_marked_and_the_report_stays_while_it_is_mended(box):
    right = FUEL.replace("SOURCE", "open(0)").lstrip()
    assert "part 2: wrong" in report_on(box, right.replace("< 9", "<= 9"))
    with box.page.expect_download() as download:
        box.button("Download it").click()
    assert aoclib.solve(1, 2, download.value.path().read_text()) > 0

    box.button("Find the line").click()
    clue = box.result.locator(".box-clue").first
    expect(clue).to_contain_text("One small change on line 3 of your program")
    expect(box.form.locator(".cm-marked")).to_contain_text("mass <= 9")
    expect(clue.get_by_text("mass < 9")).to_be_hidden()
    clue.get_by_role("button", name="Show the change").click()
    expect(clue.get_by_text("mass < 9")).to_be_visible()

    at_once = "button => (button.click(), getSelection().toString())"  # before a key can be pressed
    assert "mass <= 9" in box.button("Go to line 3").evaluate(at_once)
    box.page.keyboard.insert_text(right.split("\n")[2])
    expect(box.result).to_contain_text(re.compile("before your edit.*part 2: wrong", re.S))
    assert "".join(box.press("Test my program")).count("passed") == 2
    expect(box.form.locator(".cm-marked")).to_have_count(0)


def test_a_pasted_computer_goes_by_any_name(page, site, pyodide):
    box = Box(page, f"{site}notebooks/day09.html")
    write(box, "computer", "def run():  # the ship\n    return [input()][1]")
    for imports in "import ship", "from lib import ship", "import tools.ship as ship":
        assert "Line 2 of ship.py" in report_on(box, f"{imports}\nship.run()")
    assert "no 'numpy' here" in report_on(box, "import ship, numpy\nship.run(numpy.zeros(3))")


def test_constants_can_be_set_and_the_verdict_is_in_view_on_a_phone(open_page, site, pyodide):
    with open_page(viewport={"width": 390, "height": 660}) as page:
        box = Box(page, f"{site}notebooks/day12.html")
        box.input.fill(text := aoclib.load(12))
        box.form.get_by_label("Constants").fill("steps=10")
        box.answer.fill(str(days.solver(12, 1)(days.module(12).parse(text), steps=10)))
        assert re.fullmatch(r"Part 1, with steps=10: .* is right.", box.press("Check my answer")[0])
        expect(box.result).to_be_in_viewport(ratio=0.99)


def test_the_input_is_in_no_request(box):
    requests = []
    box.page.context.on("request", lambda request: requests.append(request))
    box.input.fill("987654")
    box.answer.fill("1")
    for name in "Check my answer", "Show checkpoints", "Solve":
        box.press(name)
    assert not any("987654" in request.url or request.method != "GET" for request in requests)
    expect(box.form).to_contain_text("never leaves this browser")


def test_it_asks_for_what_is_missing(box):
    box.input.fill(" ")
    assert box.press("Solve") == ["Paste your input or choose its file."]
    expect(box.input).to_be_focused()
    box.input.fill(MASSES)
    box.answer.fill("")
    assert box.press("Check my answer") == ["Type the answer that your program gave."]
    expect(box.answer).to_be_focused()


def test_a_file_goes_through_as_bytes_until_it_is_typed_over(box):
    box.choose(MASSES.replace("\n", "\r\n").encode("utf-16"))
    expect(box.input).to_have_value(MASSES)
    assert box.press("Solve") == solved(1, MASSES)
    box.choose(MASSES.encode("utf-32"))  # which the text area cannot even show
    assert box.press("Solve") == solved(1, MASSES)
    box.input.fill("300")
    expect(box.result).to_be_empty()
    assert box.press("Solve") == solved(1, "300")


def test_a_file_can_be_dropped(box):
    carried = box.page.evaluate_handle(
        """() => {
            const transfer = new DataTransfer();
            transfer.items.add(new File(["600\\n900\\n"], "dropped.txt"));
            return transfer;
        }"""
    )
    box.input.dispatch_event("drop", {"dataTransfer": carried})
    expect(box.input).to_have_value("600\n900\n")
    assert box.press("Solve") == solved(1, "600\n900")


@pytest.mark.parametrize("kind", ["another day's", "binary", "huge"])
def test_a_wrong_file_gets_aoclibs_own_message(box, kind):
    content = {
        "another day's": aoclib.load(12).encode(),
        "binary": bytes(range(256)),
        "huge": b"12\n" * 2_000_000,
    }[kind]
    box.choose(content)
    (message,) = box.press("Solve")
    assert message.startswith(refusal(1, content))
    assert "--" not in message
    assert kind == "another day's" or box.input.input_value() == ""


def test_one_part_is_solved_when_the_other_has_no_answer(box):
    box.become(6)
    box.input.fill("COM)A\nA)B\n")  # with no YOU and no SAN
    first, second = box.press("Solve")
    assert first == "Part 1 3"
    assert "YOU" in second


def test_html_stays_text(box):
    wires = "R1,U1\n<img src=x onerror=alert(1)><b>"
    box.become(3)
    box.choose(wires.encode(), name="<img src=y>.txt")
    (message,) = box.press("Solve")
    assert message.startswith(refusal(3, wires))
    assert "<" in message
    expect(box.form).to_contain_text("<img src=y>.txt")
    assert box.form.locator("img, b").count() == 0


def test_work_can_be_cancelled_and_started_again(box):
    # The click must come while Python is busy, however quick this machine is.
    box.status.evaluate(
        """status => new MutationObserver((_, observer) => {
            if (status.textContent !== "Working…") return;
            observer.disconnect();
            document.querySelector(".box .live-activity button").click();
        }).observe(status, {childList: true})"""
    )
    box.become(9)
    box.input.fill("1105,1,0")  # jumps to itself
    box.button("Solve").click()
    expect(box.result).to_have_text("Cancelled.")
    box.become(1)
    box.input.fill(MASSES)
    assert box.press("Solve") == solved(1, MASSES)


def test_an_input_changed_while_python_loads_is_the_one_answered(page, site, pyodide):
    page.context.route("**/pyodide.asm.wasm", lambda _: None)  # holds the download back
    box = Box(page, f"{site}notebooks/day01.html")
    box.input.fill(MASSES)
    box.button("Solve").click()
    expect(box.status).to_have_text("Loading Python…")
    box.input.fill("300")
    page.context.unroute("**/pyodide.asm.wasm")
    assert box.lines() == solved(1, "300")


def test_loading_waits_for_first_use_shows_progress_and_can_be_cancelled(page, site, pyodide):
    page.context.route("**/pyodide.asm.wasm", lambda _: None)  # holds the download back
    box = Box(page, f"{site}notebooks/day01.html")
    box.input.fill(MASSES)
    assert page.workers == []
    box.button("Solve").press("Enter")
    expect(box.status).to_have_text("Loading Python…")
    expect(box.form.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.\d"))
    box.button("Cancel").press("Enter")
    expect(box.result).to_have_text("Cancelled.")
    expect(box.button("Solve")).to_be_focused()
    expect(box.form.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize("file", ["runtime.json", "worker.js", "pyodide.asm.mjs", "*.wasm"])
def test_a_failed_download_is_reported(page, site, pyodide, file):
    page.context.route(f"**/{file}", lambda route: route.fulfill(status=503))
    box = Box(page, f"{site}notebooks/day01.html")
    box.input.fill(MASSES)
    assert box.press("Solve")[0].startswith("Python could not run")


def test_from_a_file_url_it_says_to_run_make_serve(page, site_folder):
    box = Box(page, (site_folder / "notebooks" / "day01.html").as_uri())
    expect(box.result).to_contain_text("make serve")
    assert page.workers == []


def test_the_progress_bar_knows_the_size_of_the_download(pyodide):
    sizes = [file.stat().st_size for file in pyodide.iterdir() if file.suffix != ".mjs"]
    assert sum(sizes) == json.loads(pyodide.with_name("runtime.json").read_text())["bytes"]


def test_wasm_served_with_the_wrong_type_still_runs(page, site, pyodide):
    wasm = {"path": pyodide / "pyodide.asm.wasm", "content_type": "text/plain"}
    page.context.route("**/*.wasm", lambda route: route.fulfill(**wasm))
    box = Box(page, f"{site}notebooks/day01.html")
    box.input.fill(MASSES)
    assert box.press("Solve") == solved(1, MASSES)


def test_a_stalled_download_is_reported(page, site, pyodide):
    page.context.route("**/pyodide.mjs", lambda _: None)
    page.clock.install()
    box = Box(page, f"{site}notebooks/day01.html")
    box.input.fill(MASSES)
    with page.expect_worker():
        box.button("Solve").click()
    page.clock.fast_forward(30_000)
    assert "stalled" in box.lines()[0]


@pytest.fixture
def site_without_npm(tmp_path, serve):
    """A book of empty chapters, built with nothing on the PATH and nothing in the cache."""
    shutil.copytree(ROOT / "book", tmp_path / "book", ignore=shutil.ignore_patterns("*.md"))
    shutil.copy(ROOT / "_config.yml", tmp_path)
    contents = "root: book/index\nentries: [glob: notebooks/*, file: book/techniques]"
    (tmp_path / "_toc.yml").write_text(contents)
    for name in "index", "techniques":
        (tmp_path / "book" / f"{name}.md").write_text("# Empty")
    (tmp_path / "notebooks").mkdir()
    headings = "# Empty\n## The debugger"  # The appendix puts its box after that section.
    title = {"cell_type": "markdown", "metadata": {}, "source": headings}
    notebook = {"cells": [title], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    for real in ROOT.glob("notebooks/*.ipynb"):
        (tmp_path / "notebooks" / real.name).write_text(json.dumps(notebook))
        shutil.copy(real.with_suffix(".py"), tmp_path / "notebooks")  # for the downloads
    jupyter_book = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    subprocess.run(
        [*jupyter_book, "build", "-Wq", "."],
        cwd=tmp_path,
        env=os.environ | {"PATH": ""},
        check=True,
        timeout=600,
    )
    return serve(tmp_path / "_build" / "html")


def test_without_npm_the_cdn_is_used_only_after_a_click_that_says_so(
    page, pyodide, site_without_npm
):
    asked = []

    def answer_from_the_local_copy(route):
        asked.append(route.request.url.removeprefix(runtime.CDN))
        route.fulfill(path=pyodide / asked[-1], headers={"Access-Control-Allow-Origin": "*"})

    page.context.route(f"{runtime.CDN}*", answer_from_the_local_copy)
    box = Box(page, f"{site_without_npm}notebooks/day01.html")
    box.input.fill(MASSES)
    box.button("Solve").click()
    expect(box.button("Load Python from cdn.jsdelivr.net")).to_be_focused()
    assert asked == []
    assert box.press("Load Python from cdn.jsdelivr.net") == solved(1, MASSES)
    assert set(asked) == set(runtime.FILES)
    assert page.errors == []
    assert page.outside == []
