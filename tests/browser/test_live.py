"""Cells that run on the page: on the reader's input, with their edits, and as controls."""

import json
import re

import pytest
from playwright.sync_api import expect

import aoclib
from tests.support import REAL_INPUTS, ROOT

NOTEBOOKS = sorted(path.stem for path in ROOT.glob("notebooks/*.ipynb"))
MASSES = "1000\n2000\n3001\n"
STORED_V1 = {
    "version": 1,
    "file": {"name": "mine.txt", "bytes": "MTIKMTQK"},
    "part": "2",
    "answer": "4",
    "program": "print(4)",
}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def settle(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def run_chapter(page, text):
    page.get_by_label("Your puzzle input").fill(text)
    button(page, "Run the chapter on my input").click()
    expect(page.locator(".box-result")).not_to_be_empty()
    return page.locator(".box-result").text_content()


def rewrite(cell, source):
    if button(cell, "Edit").is_visible():
        button(cell, "Edit").click()
    cell.locator(".cm-content").fill(source)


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
            for run in button(page, "Run").all()[-3:]:
                run.click()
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

    rewrite(cell, "while True: print('again')")
    button(cell, "Run").click()
    expect(output).to_contain_text("again")
    button(cell, "Stop").click()
    expect(cell).to_contain_text("Stopped.")

    page.reload()
    expect(cell.locator("textarea")).to_have_value("while True: print('again')")
    assert page.workers == []
    visit(page, "day01")
    button(cell, "Reset").click()
    button(cell, "Run").click()
    settle(page)
    assert output.text_content().strip() == books
    assert page.errors == []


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


def test_stored_work_of_version_1_opens_and_is_forgotten(page, visit):
    visit(page, "day01")
    source = page.locator("template[data-source]").first.get_attribute("data-source")
    work = json.dumps(STORED_V1 | {"cells": {source: "print(1)"}})
    page.evaluate("work => localStorage['aoc2019.work.day01'] = work", work)
    visit(page, "day02")
    expect(page.get_by_label("Your program")).to_have_value("")
    visit(page, "day01")
    expect(page.get_by_label("Your puzzle input")).to_have_value("12\n14\n")
    expect(page.get_by_label("Your program")).to_have_value("print(4)")
    expect(page.get_by_label("Code of this cell")).to_have_value("print(1)")
    page.get_by_label("Your answer").fill("5")
    page.reload()
    expect(page.get_by_label("Your answer")).to_have_value("5")
    expect(page.get_by_label(re.compile("^Part$"))).to_have_value("2")
    button(page, "Forget this day").click()
    expect(page.get_by_label("Your puzzle input")).to_have_value("")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "aoc2019" in key]
