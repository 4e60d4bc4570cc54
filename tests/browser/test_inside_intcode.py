"""The Intcode appendix on the reader's own program."""

from playwright.sync_api import expect

import aoclib
from tests.browser.reader import PHONE, button, conversation, run_chapter, say, settle
from tests.support import REAL_INPUTS


def test_the_box_gives_one_days_program_to_the_cells_and_the_controls(open_page, visit):
    real = REAL_INPUTS / "set-h" / "day19.txt"
    drone = real.read_text("utf-8-sig") if real.exists() else aoclib.load(19)
    last = drone.count(",")  # A real program is longer than the book's.
    with open_page(**PHONE) as page:
        visit(page, "inside_intcode")
        page.get_by_role("link", name="Bring your own input").click()
        assert "day 13" in run_chapter(page, drone)
        page.get_by_label("Which day").select_option("19")
        assert run_chapter(page, drone) == "The chapter above now shows your input."
        beam = page.locator("#the-shape-of-the-beam")
        expect(beam).to_contain_text("Using your input.")
        expect(beam).to_contain_text("agree with the drone at all 2,500 points")
        expect(page.locator("#where-the-adventure-keeps-its-text")).to_contain_text(
            "Using the book"
        )

        explorer = page.locator("#read-any-program")
        explorer.get_by_label("Show", exact=True).select_option("main")
        settle(page)
        expect(explorer.locator(".aoc-view")).to_contain_text("def main():")
        expect(explorer.locator(".aoc-view canvas").first).to_be_visible()

        debugger = conversation(page)
        debugger.locator("select").select_option("Day 19")
        say(debugger, f"memory {last - 2}")
        expect(debugger).to_contain_text(f"[{last - 2}]={drone.split(',')[-3]}")
        debugger.get_by_label("Or paste a program").fill("104,7,99")
        expect(debugger.locator("select")).to_have_value("The pasted program")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390

        button(page, "Back to the book’s").click()
        expect(beam).not_to_contain_text("Using your input.")
        page.reload()
        expect(page.get_by_label("Which day")).to_have_value("19")
        assert page.errors == page.outside == []
