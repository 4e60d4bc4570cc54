"""Cells that run on the page: on the reader's input, with their edits, and as controls."""

import pytest
from playwright.sync_api import expect

import aoclib
from tests.browser.reader import (
    PHONE,
    button,
    conversation,
    rewrite,
    run,
    run_chapter,
    say,
    settle,
    source_of,
)
from tests.support import REAL_INPUTS, ROOT

NOTEBOOKS = sorted(path.stem for path in ROOT.glob("notebooks/*.ipynb"))
MASSES = "1000\n2000\n3001\n"


@pytest.fixture
def page(open_page):
    with open_page(reduced_motion="reduce") as page:  # Animations would only use up time.
        yield page


def drive(page, panel):
    """Use each kind of field that a control has. Returns whether anything that it shows changed."""
    seen = {panel.locator(".aoc-view").inner_html()}

    def look():
        settle(page)
        assert panel.locator(".live-status").text_content() == ""
        seen.add(panel.locator(".aoc-view").inner_html())

    for slider in panel.locator(".live-slider input").all():
        slider.press("ArrowLeft" if slider.evaluate("it => it.value == it.max") else "ArrowRight")
        look()
        if len(seen) == 1:  # One step may make no difference.
            slider.press("Home")
            look()
    for choice in panel.locator(".live-choice select").all():
        choice.select_option(index=choice.evaluate("it => (it.selectedIndex + 1) % it.length"))
        look()
    for board in panel.locator(".live-board").all():
        tiles = board.locator("button").all()
        for tile in tiles[len(tiles) // 3 :]:  # Some tiles are fixed.
            tile.click()
            look()
            if len(seen) > 1:
                break
    for line in panel.locator(".live-command input").all():
        line.fill(line.get_attribute("placeholder") or "look")
        line.press("Enter")
        look()
    for name in panel.locator(".live-buttons button").all_text_contents():
        if name != "Start clock" and button(panel.locator(".live-buttons"), name).count():
            button(panel.locator(".live-buttons"), name).click()
            look()
    for text in panel.locator(".live-textbox :is(input, textarea)").all():
        text.fill("<b>?")
        text.blur()
        look()
    return len(seen) > 1


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_runs_and_its_controls_answer(open_page, visit, name):
    with open_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce") as page:
        visit(page, name)
        assert page.workers == []
        assert "Jupyter" not in "".join(page.locator(".aoc-controls").all_text_contents())
        if name.startswith("day"):
            real = REAL_INPUTS / "set-a" / f"{name}.txt"
            text = real.read_text("utf-8-sig") if real.exists() else aoclib.load(int(name[3:]))
            said = run_chapter(page, text)
            assert page.locator(".live-fault").all_text_contents() == []
            assert said == "The chapter above now shows your input."
            expect(page.locator("#both-stars")).to_contain_text("Part 1 agrees with aoclib.")
            assert "NOT agree" not in page.locator("#both-stars").text_content()
            notes = page.locator(".live-about:not([hidden])").all_text_contents()
            assert all(note.startswith("A chart") for note in notes)
        else:
            for each in button(page, "Run").all()[-3:]:
                each.click()
                settle(page)
            assert page.locator(".live-fault").all_text_contents() == []
        for panel in page.locator(".aoc-controls").all():
            assert drive(page, panel)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.errors == page.outside == []


def test_the_page_says_whose_input_it_shows_and_goes_back(page, visit):
    visit(page, "day01")
    outputs = page.locator(".cell_output pre", has_text="Part 1:")
    books = outputs.first.text_content()
    assert "day 1" in run_chapter(page, "not masses")
    assert outputs.first.text_content() == books
    run_chapter(page, MASSES)
    expect(outputs.first).to_contain_text("Part 1: 1993")
    expect(page.get_by_text("Showing your input.")).to_be_in_viewport()
    button(page, "Back to the book’s").click()
    assert outputs.first.text_content() == books
    expect(page.locator(".live-whose")).to_have_text("This page shows the book’s input.")


def test_a_cell_is_edited_run_stopped_kept_and_reset(page, visit):
    visit(page, "day01")
    cell = page.locator(".cell.tag_solution").last
    output = cell.locator(".cell_output")
    books = output.locator("pre").text_content().strip()
    rewrite(cell, "print('<b>', part1)\n1 / 0")
    page.keyboard.press("Control+Enter")
    expect(output).to_contain_text("Line 2 of this cell")
    expect(output).to_contain_text(f"<b> {aoclib.solve(1, 1, aoclib.load(1))}")

    rewrite(cell, "while True: pass")
    button(cell, "Run").click()
    button(cell, "Stop").click()
    expect(cell.locator(".live-about")).to_contain_text("Stopped")
    assert output.text_content().strip() == ""

    visit(page, "day01")
    expect(cell.locator("textarea")).to_have_value("while True: pass")
    button(cell, "Run").click()
    button(cell, "Stop").click()
    expect(cell.locator(".live-about")).to_contain_text("from an earlier run")
    button(cell, "Reset").click()
    assert run(cell) == books
    assert page.errors == []


def test_an_output_says_when_an_earlier_cell_has_changed_and_goes_with_the_edit(page, visit):
    visit(page, "day01")
    first, last = page.locator(".cell.tag_solution").first, page.locator(".cell.tag_solution").last
    note, books = last.locator(".live-about"), last.locator(".cell_output pre").text_content()
    rewrite(first, f"{source_of(first)}\nprint = lambda *_, show=print: show('mine')")
    expect(note).to_contain_text("before you changed an earlier cell")
    assert run(last) == "mine"
    expect(note).to_contain_text("made with your edit")
    button(first, "Reset").click()
    assert last.locator(".cell_output pre").text_content() == books
    expect(page.locator(".live-about:not([hidden])")).to_have_count(0)

    exercise, answer = page.locator(".cell.tag_exercise"), page.locator(".cell.tag_hide-cell")
    rewrite(last, f"{source_of(last)}  # The exercise does not need this cell.")
    expect(page.locator("#both-stars .live-about").first).to_be_visible()
    expect(exercise.locator(".live-about")).to_be_hidden()
    rewrite(exercise, "from aoclib import viz\ndef f():\n    1 / 0\nviz.check(f, [((), 1)])")
    assert "at line 3" in run(exercise)
    rewrite(exercise, "while True: pass")
    answer.locator("summary").click()
    run(answer)
    expect(answer.locator(".live-about")).to_have_text("It ran, and its checks pass.")
    assert page.errors == []


def test_on_a_phone_the_editor_keeps_a_long_line_whole(open_page, visit):
    with open_page(**PHONE) as page:
        visit(page, "day01")
        cell = page.locator(".cell.tag_exercise")
        rewrite(cell, "if True:\n    print(" + "1, " * 40 + ")")
        short, long = (line.bounding_box() for line in cell.locator(".cm-line").all())
        assert long["height"] == pytest.approx(short["height"], abs=1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_on_a_phone_the_debuggers_reply_comes_into_view(open_page, visit):
    with open_page(**PHONE) as page:
        visit(page, "inside_intcode")
        panel = conversation(page)
        to_the_foot = "it => it.scrollIntoView({block: 'end', behavior: 'instant'})"
        panel.locator(".live-inputs").evaluate(to_the_foot)
        say(panel, "step 2")
        expect(panel.locator("pre", has_text="step 2")).to_be_in_viewport(ratio=0.99)
        panel.locator(".live-inputs").evaluate(to_the_foot)
        button(panel, "Back").tap()
        expect(panel.locator("pre", has_text=") back")).to_be_in_viewport()


NOTE_CALLS = """
window.calls = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
    window.calls.push(message.name);
    post.call(this, message);
};
"""


def test_for_a_reader_who_has_used_python_a_control_is_ready_before_it_is_touched(page, visit):
    page.add_init_script(NOTE_CALLS)
    visit(page, "day25")
    assert page.workers == []
    say(conversation(page), "inv")
    page.goto("about:blank")
    visit(page, "day25")
    runs = 1 + page.locator(".aoc-controls").count()
    page.wait_for_function("runs => window.calls.length > runs", arg=runs)
    expect(page.locator(".live-bar")).to_be_hidden()
    say(conversation(page), "inv")
    assert page.evaluate("window.calls")[1:] == ["cells.run"] * runs + ["cells.handle"]


def test_a_page_of_an_earlier_edition_asks_to_be_reloaded(page, visit):
    visit(page, "day01")
    newer = {"url": "pyodide/", "bytes": 1, "edition": "edition-0"}
    page.route("**/runtime.json", lambda route: route.fulfill(json=newer))
    assert "Reload the page" in run_chapter(page, MASSES)
    assert page.workers == []


def test_an_old_browser_is_told_which_ones_work(page, site):
    page.add_init_script("HTMLScriptElement.supports = undefined")
    page.goto(f"{site}notebooks/day25.html")
    for place in ".box-result", ".aoc-unrun":
        expect(page.locator(place).first).to_contain_text("Firefox 121")


def test_what_is_done_while_python_loads_is_not_lost(page, visit):
    held = []
    page.context.route("**/runtime.json", lambda route: held.append(route))
    visit(page, "day24")
    tiles = page.locator(".live-board").first.locator("button")
    before = [tiles.nth(n).get_attribute("aria-label") for n in range(3)]
    for n in 0, 1, 1, 2:
        tiles.nth(n).click()
    held.pop().continue_()
    settle(page)
    assert page.locator(".live-status").first.text_content() == ""
    changed = [tiles.nth(n).get_attribute("aria-label") != before[n] for n in range(3)]
    assert changed == [True, False, True]


def test_the_arcade_takes_keys_and_runs_by_its_clock(page, visit):
    visit(page, "day13")
    game = page.locator(".aoc-controls[tabindex]").first
    game.press("ArrowLeft")
    settle(page)
    screen = game.locator("aoc-still").first
    before = screen.get_attribute("data-frame")
    button(game, "Start clock").click()
    expect(screen).not_to_have_attribute("data-frame", before)
    assert page.errors == []
