"""What the reader has made is not lost: to a new edition, to one tap, or to Back."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import CHROMIUM_FLAGS
from tests.browser.reader import PHONE, button, conversation, rewrite, say, settle, source_of

# What that release's own scripts stored, when every cell of its day 12 was edited.
RELEASED = json.loads(Path(__file__).with_name("day12_stored_by_2fff61f.json").read_text())
WITH_A_FILE = {"version": 1, "file": {"name": "mine.txt", "bytes": "MTIKMTQK"}, "part": "2"}


@pytest.fixture
def page(open_page):
    with open_page(reduced_motion="reduce") as page:  # Animations would only use up time.
        yield page


def store(page, name, work):
    page.evaluate("([key, work]) => localStorage[key] = work", [key_of(name), json.dumps(work)])


def stored(page, name):
    return json.loads(page.evaluate("key => localStorage[key] ?? 'null'", key_of(name)))


def key_of(name):
    return f"aoc2019.work.{name}"


def values(fields):
    return fields.evaluate_all("fields => fields.map(field => field.value)")


def in_cells(page):
    return values(page.get_by_label("Code of this cell"))


def listed(page):
    return values(page.locator(".live-earlier textarea"))


def test_every_edit_that_a_release_stored_is_in_its_cell_or_listed(page, visit):
    visit(page, "day12")
    store(page, "day12", RELEASED)
    visit(page, "day12")
    assert sorted(in_cells(page) + listed(page)) == sorted(RELEASED["cells"].values())
    expect(page.get_by_label("Your puzzle input")).to_have_value(RELEASED["input"])
    assert stored(page, "day12") == RELEASED
    assert page.errors == []


def test_an_old_edit_runs_only_where_the_books_code_does_what_it_did(page, visit):
    visit(page, "day01")
    setup, exercise = page.locator(".cell").first, page.locator(".cell.tag_exercise")
    solution = page.locator(".cell.tag_solution").last
    edits = {
        f"# An old comment\n\n{source_of(setup)}  # and another": "'same code'",
        f"{source_of(exercise)}\nold_example = 1": "'same exercise'",
        f"{source_of(solution)}\nold_name = 1": "'changed code'",
        "gone()": "'no cell'",
    }
    store(page, "day01", {"version": 1, "cells": edits})
    visit(page, "day01")
    assert in_cells(page) == ["'same code'", "'same exercise'"]
    expect(setup.get_by_text("earlier edition")).to_be_visible()
    assert listed(page) == ["'changed code'", "'no cell'"]
    button(solution, "Show your earlier edit").click()
    expect(page.get_by_label("Earlier edit 1")).to_be_in_viewport()

    button(page, "Delete").last.click()
    assert "gone()" not in stored(page, "day01")["cells"]
    button(page.locator(".live-earlier"), "Undo").click()
    button(setup, "Reset").click()
    exercise.get_by_label("Code of this cell").click()
    rewrite(exercise, "'mended'")
    visit(page, "day01")
    assert in_cells(page) == ["'mended'"]
    assert listed(page) == ["'changed code'", "'no cell'"]


def test_reset_and_forget_can_be_undone(page, visit):
    visit(page, "day01")
    store(page, "day01", WITH_A_FILE)
    store(page, "day02", other := {"version": 1, "answer": "2"})
    visit(page, "day01")
    cell, box = page.locator(".cell.tag_exercise"), page.locator("form.box")
    rewrite(cell, "mine = 1")
    button(cell, "Reset").click()
    assert stored(page, "day01")["cells"] == {}
    button(cell, "Undo reset").click()
    assert in_cells(page) == ["mine = 1"]

    button(box, "Forget this day").click()
    assert (stored(page, "day01"), stored(page, "day02")) == (None, other)
    button(box, "Forget every day").dblclick()
    assert page.evaluate("Object.keys(localStorage).filter(key => /^aoc2019/.test(key))") == []
    assert in_cells(page) == []
    expect(box.get_by_label("Your puzzle input")).to_have_value("")
    box.get_by_label("Your answer").fill("made since")
    button(box, "Undo").click()
    assert in_cells(page) == ["mine = 1"]
    assert stored(page, "day02") == other
    expect(box.get_by_label("Your puzzle input")).to_have_value("12\n14\n")
    expect(box.get_by_label("Part", exact=True)).to_have_value("2")
    expect(box.get_by_label("Your answer")).to_have_value("made since")
    assert page.errors == []


def test_a_second_tab_follows_what_is_made_and_forgotten(page, visit):
    second = page.context.new_page()
    for tab in second, page:
        visit(tab, "day01")
    rewrite(page.locator(".cell.tag_exercise"), "mine = 1")
    page.get_by_label("Your puzzle input").fill("12")
    expect(second.get_by_label("Your puzzle input")).to_have_value("12")
    expect(second.get_by_label("Code of this cell")).to_have_value("mine = 1")
    button(page, "Forget this day").click()
    expect(second.get_by_label("Your puzzle input")).to_have_value("")
    assert in_cells(second) == []


@pytest.fixture
def page_with_a_back_cache(playwright, chromium):
    """Real browsers keep a page alive for Back. Playwright turns that off."""
    with playwright.chromium.launch(
        executable_path=chromium,
        args=CHROMIUM_FLAGS,
        ignore_default_args=["--disable-back-forward-cache"],
    ) as browser:
        yield browser.new_page(reduced_motion="reduce")


def test_forgotten_work_is_gone_from_a_page_that_was_kept_for_back(page_with_a_back_cache, visit):
    page = page_with_a_back_cache
    visit(page, "day01")
    rewrite(page.locator(".cell.tag_exercise"), "mine = 1")
    page.get_by_label("Your puzzle input").fill("12")
    # Playwright cannot look into a page that comes back, so the page tells what it shows.
    page.evaluate(
        """addEventListener("pageshow", ({persisted}) => {
            const editors = document.querySelectorAll(".cell .live-editor").length;
            const input = document.querySelector("#box-input").value;
            sessionStorage.shown = JSON.stringify([persisted, input, editors]);
            location.reload();
        })"""
    )
    visit(page, "day12")
    button(page, "Forget every day").click()
    with page.expect_event("load"):
        page.evaluate("history.back()")
    assert json.loads(page.evaluate("sessionStorage.shown")) == [True, "", 0]


def test_a_game_comes_back_with_the_page_until_it_is_forgotten(page, visit):
    visit(page, "day25")
    game = conversation(page)
    view = game.locator(".aoc-view")
    start = view.text_content()
    say(game, "inv")
    say(game, "xyzzy")
    played = view.text_content()
    assert "xyzzy" in played
    page.goto("about:blank")
    page.go_back()
    expect(view).to_have_text(played)

    page.goto("about:blank")
    visit(page, "day25")
    assert view.text_content() == start
    button(game, "Carry on where you left off").click()
    expect(view).to_have_text(played)
    button(game, "Undo").click()
    expect(view).to_contain_text("> inv")
    button(page, "Forget this day").click()
    assert view.text_content() == start
    say(game, "plugh")
    button(game, "Undo").click()
    settle(page)
    assert "> inv" not in view.text_content()
    assert page.errors == []


def test_no_button_slides_under_the_finger(open_page, visit):
    with open_page(**PHONE) as page:
        visit(page, "day25")
        game = conversation(page)
        buttons = game.locator(".live-buttons")
        buttons.evaluate("it => it.scrollIntoView({block: 'center', behavior: 'instant'})")
        places, offers = set(), set()
        for name in ["north", "east", "south", "west"] * 2 + ["Undo"] * 8:
            if button(buttons, name).count():
                button(buttons, name).tap()
                settle(page)
            places.add(str([button(buttons, each).bounding_box() for each in ("Undo", "Restart")]))
            offers.add(str(buttons.get_by_role("button").all_text_contents()))
        assert len(offers) > 1
        assert len(places) == 1
