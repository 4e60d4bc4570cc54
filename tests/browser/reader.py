"""What a reader does on a notebook's page."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "reduced_motion": "reduce"}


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


def run(cell):
    button(cell, "Run").click()
    settle(cell.page)
    return cell.locator(".cell_output").text_content().strip()


def source_of(cell):
    return cell.locator("template[data-source]").get_attribute("data-source")


def conversation(page):
    """The page's control that takes typed commands."""
    return page.locator(".aoc-controls:has(.live-command)").first


def say(panel, line):
    panel.locator(".live-command input").fill(line)
    panel.locator(".live-command input").press("Enter")
    settle(panel.page)
