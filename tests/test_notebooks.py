"""What nbval does not check: the pairs, each chapter's parts, and a reader's own inputs."""

import os
import re
import shutil
from statistics import median

import jupytext
import nbformat
import pytest
from docutils.nodes import make_id

import aoclib
from aoclib import coach
from aoclib.days import DAYS, parts
from aoclib.reading import inputs
from book import refresh, solutions
from tests.released_anchors import RELEASED_ANCHORS
from tests.support import REAL_INPUTS, ROOT, every_day, needs_real_inputs, real_cases

ANIMATED = {3, 8, 10, 11, 12, 13, 15, 17, 18, 19, 20, 21, 23, 24, 25}
HEADINGS = ["Part 1", "Part 2", "Both stars", "Stuck?", "Going further"]
NAMES = sorted({*refresh.names(), *(f"day{day:02}" for day in DAYS)})

every_notebook = pytest.mark.parametrize("name", NAMES)


def stored(name):
    return nbformat.read(refresh.NOTEBOOKS / f"{name}.ipynb", 4)


def cells(notebook, kind):
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def outputs(notebook):
    return outputs_of(notebook.cells)


def html(notebook):
    return "".join(output.get("data", {}).get("text/html", "") for output in outputs(notebook))


def prose(notebook):
    return "\n\n".join(cell.source for cell in cells(notebook, "markdown"))


def tags(cell):
    return cell.metadata.get("tags", [])


def contents(notebook):
    return [(cell.cell_type, cell.source, cell.metadata.get("tags")) for cell in notebook.cells]


@every_notebook
def test_the_twins_are_in_step(name):
    notebook = stored(name)
    assert notebook.metadata.jupytext.formats == "ipynb,py:percent"
    assert contents(jupytext.read(refresh.NOTEBOOKS / f"{name}.py")) == contents(notebook)


@every_notebook
def test_every_cell_was_run_in_order_without_complaint(name):
    notebook = stored(name)
    counts = [cell.execution_count for cell in cells(notebook, "code")]
    assert counts == list(range(1, len(counts) + 1))
    for output in outputs(notebook):
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert refresh.WIDGET_VIEW not in output.get("data", {})


@every_notebook
def test_nothing_is_hidden_from_nbval(name):
    for cell in cells(stored(name), "code"):
        marks = cell.source + " ".join(cell.metadata.get("tags", []))
        assert not re.search("nbval|raises.exception|pytest_validate|skip-execution", marks, re.I)


@every_notebook
def test_no_output_comes_from_a_readers_input_or_names_this_machine(name):
    shown = str(outputs(stored(name)))
    assert "Using your input" not in shown
    assert str(ROOT) not in shown


@every_notebook
def test_the_markdown_works_in_both_jupyter_and_the_site(name):
    text = prose(stored(name))
    assert not re.search(r"^(```|:::)\{|\[!TIP\]|alert-info", text, re.MULTILINE)
    assert text.count("<details>") == text.count("</summary>\n\n") == text.count("</details>")


@every_notebook
def test_no_prose_has_slipped_into_a_code_cell(name):
    for cell in cells(stored(name), "code"):
        assert not re.search(r"^# (#|<details>)", cell.source, re.MULTILINE)
        assert not cell.source.splitlines()[-1].startswith("#")


@every_notebook
def test_every_picture_has_alt_text(name):
    notebook = stored(name)
    for image in re.findall("<img [^>]*>", html(notebook)):
        assert re.search(r'alt="[^"]{20,}"', image)
    for output in outputs(notebook):  # A bare matplotlib figure would have none.
        assert "image/png" not in output.get("data", {}) or "text/html" in output.data


@every_day
def test_a_chapter_has_its_pictures_and_controls(day):
    notebook = stored(f"day{day:02}")
    (cover,) = (output for output in outputs(notebook) if "cover" in output.get("metadata", {}))
    assert "image/png" in cover.data
    assert day not in ANIMATED or 'class="aoc-player' in html(notebook)
    assert 'class="aoc-controls' in html(notebook)


@every_day
def test_a_chapter_has_its_parts(day):
    notebook = stored(f"day{day:02}")
    text = prose(notebook)
    assert text.startswith(f"# Day {day}: ")
    assert f"https://adventofcode.com/2019/day/{day}" in text
    assert len(re.findall("<summary>[^<]*hint", text, re.I)) >= 2
    assert any("text/markdown" in output.get("data", {}) for output in outputs(notebook))
    assert re.findall("^## (.*)", text, re.MULTILINE) == [
        heading for heading in HEADINGS if (day, heading) != (25, "Part 2")
    ]
    assert agreements(notebook) == len(parts(day))
    assert f"Day {day}: {len(coach.known_mistakes(day))} mistakes" in str(outputs(notebook))


@every_day
def test_a_chapter_opens_with_a_few_words_and_its_picture(day):
    words, note, set_up, picture, *_ = stored(f"day{day:02}").cells
    assert len(re.sub(r"\]\(.*?\)", "", words.source.partition("\n")[2]).split()) <= 75
    assert "remove-cell" in tags(note)
    assert f"viz.start({day})" in set_up.source
    assert any("cover" in output.get("metadata", {}) for output in picture.get("outputs", []))


@every_day
def test_the_machinery_is_tagged_and_explained_and_nothing_else_names_it(day):
    for cell in stored(f"day{day:02}").cells:
        if "machinery" in tags(cell):
            assert cell.source.startswith("# "), cell.source
        elif "remove-cell" not in tags(cell):
            way_to_the_stars, further, _ = cell.source.partition("## Going further")
            assert not re.search(r"\b(viz|scenes)\b", way_to_the_stars), cell.source
            assert cell.cell_type == "code" or "utf-8-sig" not in cell.source or day == 1
            if further:
                break
        for output in cell.get("outputs", []):
            shown = output.get("text") or output.data.get("text/markdown", "")
            assert not re.search(r"\b(viz|scenes)\b", shown), cell.source


@every_day
def test_the_readers_program_is_labelled_and_nothing_else_is(day):
    for cell in cells(stored(f"day{day:02}"), "code"):
        for tag, label in solutions.LABELS.items():
            assert cell.source.startswith(label + "\n") == (tag in tags(cell)), cell.source
            assert not {tag, "machinery"} <= set(tags(cell))


@every_notebook
def test_a_released_heading_is_kept_or_its_successor_is_tagged(name):
    notebook = stored(name)
    headings = re.findall("^#+ (.*)", prose(notebook), re.MULTILINE)
    anchors = {make_id(heading) for heading in headings} | {"check-your-own-input"}
    anchors |= {tag[4:] for cell in notebook.cells for tag in tags(cell) if tag.startswith("was-")}
    assert RELEASED_ANCHORS.get(f"notebooks/{name}", set()) - anchors == set()


def agreements(notebook):
    return str(outputs(notebook)).count(" agrees with aoclib.")


def uncovered(notebook):
    """The cells that the site shows before any cover is opened."""
    is_covered = False
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and cell.source.startswith(("## ", "> **Spoilers")):
            is_covered = False
        if not is_covered:
            yield cell
        if cell.cell_type == "markdown" and "> **Spoilers.**" in cell.source:
            is_covered = True


@every_day
def test_no_answer_solution_or_telling_heading_is_left_uncovered(day):
    notebook = stored(f"day{day:02}")
    shown = list(uncovered(notebook))
    assert prose(notebook).count("> **Spoilers.**") == len(parts(day)) + 1
    assert not any({"solution", "computer"} & set(cell.metadata.get("tags", [])) for cell in shown)
    assert not any("### " in cell.source.partition("> **Spoilers")[0] for cell in shown)
    printed = [output.get("text") or output.data["text/plain"] for output in outputs_of(shown)]
    for part in parts(day):
        answer = str(aoclib.solve(day, part, aoclib.load(day)))
        assert len(answer) < 4 or answer not in re.findall(r"\w+", str(printed).replace(",", ""))


def outputs_of(chosen):
    return [output for cell in chosen for output in cell.get("outputs", [])]


def test_the_way_to_both_stars_is_short():
    def words(day):
        before = prose(stored(f"day{day:02}")).partition("## Both stars")[0]
        shown = re.sub("<details>.*?</details>", "", before, flags=re.DOTALL)
        return len(re.findall(r"\S*\w\S*", shown))  # A table's bars are not words.

    counts = {day: words(day) for day in DAYS}
    assert median(counts.values()) <= 1000, counts
    assert max(counts.values()) <= 1600, counts


@every_day
def test_a_chapter_has_an_exercise_whose_answer_is_folded_and_tested(day):
    code = cells(stored(f"day{day:02}"), "code")
    answers = [cell for cell in code if "hide-cell" in cell.metadata.get("tags", [])]
    assert answers
    (starter,) = (cell for cell in code if "exercise" in cell.metadata.get("tags", []))
    assert "Not yet" in starter.outputs[-1].data["text/plain"]
    for cell in answers:
        assert cell.metadata.jupyter.source_hidden
        assert re.search(r"^\s*assert ", cell.source, re.MULTILINE)


def test_the_notebooks_are_light():
    sizes = [path.stat().st_size for path in refresh.NOTEBOOKS.glob("*.ipynb")]
    assert max(sizes) < 800_000
    assert sum(sizes) < 15_000_000


@needs_real_inputs
@every_notebook
def test_it_runs_on_a_readers_own_inputs(name):
    people = "set-d"
    notebook = stored(name)
    refresh.run(notebook, refresh.NOTEBOOKS, REAL_INPUTS / people)
    assert [output for output in outputs(notebook) if output.get("name") == "stderr"] == []
    words = str([output.get("text") for output in outputs(notebook)])
    for case in real_cases():
        if case["file"] == f"{people}/{name}.txt":
            assert "Using your input" in words
            assert agreements(notebook) == len(parts(case["day"]))


def test_a_second_refresh_changes_no_byte_and_ignores_a_readers_input(tmp_path, monkeypatch):
    shutil.copy(refresh.NOTEBOOKS / "day24.py", tmp_path)
    assert refresh.refresh(tmp_path / "day24")
    (tmp_path / "day24.txt").write_text("#....\n" * 5)
    monkeypatch.setenv("AOC_INPUTS", str(tmp_path))
    assert inputs.own_input(24)
    assert not refresh.refresh(tmp_path / "day24")


def test_either_twin_can_be_edited_and_a_failure_saves_nothing(tmp_path):
    stem, script, ipynb = (tmp_path / name for name in ("sum", "sum.py", "sum.ipynb"))

    def edit(path, old, new, other):
        path.write_text(path.read_text().replace(old, new))
        os.utime(other, (0, 0))

    script.write_text("# %%\n20 + 22\n")
    refresh.refresh(stem)
    edit(ipynb, "20 + 22", "20 + 23", script)
    refresh.refresh(stem)
    assert "20 + 23" in script.read_text()
    assert outputs(nbformat.read(ipynb, 4))[0].data["text/plain"] == "43"

    before = ipynb.read_bytes()
    edit(script, "20 + 23", "20 / 0", ipynb)
    ran, report = refresh.attempt(stem, None)
    assert not ran
    assert "ZeroDivisionError" in report
    assert ipynb.read_bytes() == before


@every_notebook
def test_it_says_how_to_get_aoclib(name):
    assert "[viz]" in prose(stored(name))
