"""The built site: its links and weights, and every page in a phone-sized browser."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from aoclib import days
from book.extension.runtime import EDITOR_MODULES
from tests.released_anchors import RELEASED_ANCHORS
from tests.support import ROOT, every_day

PAGES = re.findall(r"(?:root|file): (\S+)", (ROOT / "_toc.yml").read_text(encoding="utf-8"))
ANIMATED_DAYS = (3, 8, 10, 11, 12, 13, 15, 17, 18, 19, 20, 21, 23, 24, 25)
SCROLLS_SIDEWAYS = """[...document.querySelectorAll("article :is(pre, .highlight, .aoc-table)")]
    .filter((block) => block.scrollWidth > block.clientWidth + 1)
    .map((block) => block.textContent.slice(0, 60))"""
INK_AND_PAPER = """words => words.filter((word) => word.closest(".highlight-python, .cell_input"))
    .map((word) => [word.className, getComputedStyle(word).color,
                    getComputedStyle(word.closest("pre")).backgroundColor])"""
PHONE = {"width": 390, "height": 844}


@pytest.fixture(scope="module")
def html(site_folder):
    """Every page of the site, parsed, by its path."""
    paths = [site_folder / f"{name}.html" for name in [*PAGES, "search"]]
    return {path.resolve(): BeautifulSoup(path.read_bytes(), "html.parser") for path in paths}


@pytest.fixture
def article(html, site_folder):
    return lambda name: html[(site_folder / f"{name}.html").resolve()].select_one("article")


def local_targets(path, soup, selector):
    """The file and the anchor that each chosen element points to, if it is on the site."""
    for element in soup.select(selector):
        url = urlsplit(element.get("href", element.get("src")))
        if not url.scheme and not url.netloc:
            file = (path.parent / unquote(url.path)).resolve() if url.path else path
            yield file, unquote(url.fragment)


def test_every_notebook_and_page_is_in_the_contents():
    files = [*ROOT.glob("notebooks/*.ipynb"), *ROOT.glob("book/*.md")]
    assert {f"{file.parent.name}/{file.stem}" for file in files} == set(PAGES)


def test_no_internal_link_or_anchor_is_broken(html):
    anchors = {path: {tag["id"] for tag in soup.select("[id]")} for path, soup in html.items()}
    broken = [
        f"{path.name} -> {file.name}#{anchor}"
        for path, soup in html.items()
        for file, anchor in local_targets(path, soup, "[href], [src]")
        if not file.is_file() or (anchor and anchor not in anchors[file])
    ]
    assert broken == []


def test_every_released_link_to_a_heading_still_works(article):
    for name, anchors in RELEASED_ANCHORS.items():
        assert anchors - {tag["id"] for tag in article(name).select("[id]")} == set(), name


def test_each_page_with_its_pictures_weighs_under_a_megabyte(html):
    for path, soup in html.items():
        pictures = {file for file, _ in local_targets(path, soup, "img[src]")}
        assert sum(file.stat().st_size for file in [path, *pictures]) < 1_000_000, path.name


def test_every_picture_has_alt_text(article):
    for name in PAGES:
        for picture in article(name).select("img"):
            assert " " in picture.get("alt", ""), name  # Sphinx's default is the file's name.


def test_the_gallery_has_a_different_picture_for_each_day(article):
    cards = article("book/index").select(".gallery a")
    assert [card["href"] for card in cards] == [f"../notebooks/day{n:02}.html" for n in days.DAYS]
    assert len({card.img["src"] for card in cards}) == 25


def test_the_index_of_techniques_reaches_into_every_chapter(article):
    links = " ".join(link["href"] for link in article("book/techniques").select("a"))
    assert {int(day) for day in re.findall(r"day(\d\d)\.html#\w", links)} == set(days.DAYS)


def test_no_link_in_the_index_of_techniques_stops_above_a_cover(article):
    links = " ".join(link["href"] for link in article("book/techniques").select("a"))
    for page, anchor in re.findall(r"(notebooks/day\d\d)\.html#(\S+)", links):
        assert article(page).select_one(f".cover #{anchor}"), f"{page}#{anchor}"


def test_the_threads_page_folds_each_days_method(article):
    methods = article("book/threads").select("li")
    assert methods
    assert all("Spoilers" in method.find_parent("details").summary.text for method in methods)


def test_the_site_has_its_licences_and_little_of_mathjax(site_folder, pyodide):
    licences = (site_folder / "licences.txt").read_text(encoding="utf-8-sig")
    named = " ".join(re.findall("^=+\n(.+)\n=+$", licences, re.MULTILINE))
    for name in "CPython", "Pyodide", "MathJax", "Pagefind", "Font Awesome", *EDITOR_MODULES:
        assert name in named
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in licences
    assert sum(file.stat().st_size for file in site_folder.glob("_static/mathjax/**/*")) < 2_000_000


@every_day
def test_a_chapter_has_a_picture_library_source_and_its_own_box(article, day):
    chapter = article(f"notebooks/day{day:02}")
    assert chapter.select(".cell_output img")
    assert chapter.select(".library-source .highlight-python")
    assert chapter.select(".aoc-player") or day not in ANIMATED_DAYS
    (box,) = chapter.select("#stuck form.box")
    assert box["data-day"] == str(day)
    assert tuple(int(option.text) for option in box.select("#box-part option")) == days.parts(day)
    for part in days.parts(day):
        ways_out = {link["href"] for link in chapter.select(f"#part-{part} > .to-the-box a")}
        assert ways_out == {"#stuck", "#" + box.parent["id"]}
    assert len(chapter.select("details.cover:not([open])")) == len(days.parts(day)) + 1
    assert chapter.select_one(f"#both-stars a[download][href$='solutions/day{day:02}.py']")
    assert "%pip" not in chapter.text  # That note is only for Jupyter.


def test_shown_source_names_the_file_that_it_is_in(article):
    listings = [listing for name in PAGES for listing in article(name).select(".library-source")]
    assert listings
    for listing in listings:
        files = re.findall(r"aoclib/\S+\.py", listing.p.text)
        code = "".join((ROOT / file).read_text(encoding="utf-8") for file in files)
        assert listing.pre.text.split("\n")[0] in code, listing.text


@pytest.mark.parametrize("name", [*PAGES, "search"])
def test_a_page_works_on_a_phone(open_page, site, name):
    with open_page(viewport=PHONE, reduced_motion="reduce") as page:
        page.goto(f"{site}{name}.html")
        if name.startswith("notebooks/day"):
            see_the_picture_and_no_machinery(page)
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        expect(page.locator("article .math:not(:has(mjx-container))")).to_have_count(0)
        assert page.locator("mjx-merror").all_text_contents() == []
        for player in page.locator(".aoc-player").all():
            see_it_advance(page, player)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert page.evaluate(SCROLLS_SIDEWAYS) == []
        assert page.errors == []
        assert page.outside == []


def see_the_picture_and_no_machinery(page):
    picture = page.locator("article :is(.aoc-picture, .aoc-player) :is(img, canvas):visible").first
    box = picture.bounding_box()
    assert box["y"] + box["height"] <= PHONE["height"]
    page.evaluate(
        "for (const it of document.querySelectorAll('details:not(.machinery)')) it.open = true"
    )
    way_to_the_stars = page.locator("article").inner_text().partition("\nGoing further")[0]
    assert not re.findall(r".*\b(?:viz|scenes)\b.*", way_to_the_stars)


def see_it_advance(page, player):
    canvas = player.locator("canvas")
    canvas.press("Home")
    expect(player).to_have_attribute("data-frame", "0")
    first = canvas.evaluate("canvas => canvas.toDataURL()")
    player.get_by_role("button", name="Play").click()
    expect(player).not_to_have_attribute("data-frame", "0")
    page.wait_for_function(
        "([canvas, first]) => canvas.toDataURL() !== first", arg=[canvas.element_handle(), first]
    )
    canvas.press("End")


def test_the_front_door_leads_to_a_chapter_by_gallery_and_by_menu(open_page, site):
    with open_page(viewport=PHONE) as page:
        page.goto(site)
        page.locator(".gallery img").nth(23).click()
        expect(page).to_have_title(re.compile("^Day 24: "))
        page.wait_for_load_state()
        page.locator("button.primary-toggle:visible").click()
        page.locator(".bd-sidebar-primary").get_by_role("link", name="Day 1: ").click()
        expect(page).to_have_title(re.compile("^Day 1: "))


def test_show_everything_is_remembered_and_can_be_taken_back(page, site):
    page.goto(f"{site}notebooks/day01.html")
    for button, opened in ("Show everything", 3), ("Cover the walkthroughs", 0):
        page.get_by_role("button", name=button).click()
        page.reload()
        expect(page.locator(".cover[open]")).to_have_count(opened)
    assert "aoc2019" not in page.evaluate("Object.keys(localStorage).join()")


def test_a_cover_opens_without_javascript(open_page, site):
    with open_page(java_script_enabled=False) as page:
        page.goto(f"{site}notebooks/day01.html")
        answer = page.locator(".cell_output", has_text="Part 1:").first
        expect(answer).to_be_hidden()
        page.get_by_text("Show the walkthrough of part 1").click()
        expect(answer).to_be_visible()


def test_a_reload_keeps_the_open_folds_and_the_place(open_page, site):
    with open_page(viewport=PHONE) as page:
        page.goto(f"{site}notebooks/day22.html#part-1")
        page.get_by_text("Show the walkthrough of part 2").click()
        expect(page.get_by_text("Hide the walkthrough of part 2")).to_be_visible()
        expect(page.get_by_text("Show the walkthrough of part 2")).to_be_hidden()
        heading = page.locator("#part-2 h3").last
        wait_until_settled(page)
        heading.evaluate("heading => scrollBy(0, heading.getBoundingClientRect().top - 400)")
        page.reload()
        wait_until_settled(page)
        assert page.locator(".cover[open]").evaluate_all("all => all.map(it => it.id)") == [
            "part-2-uncovered"
        ]
        see_at(page, heading, 400)


@pytest.mark.parametrize("place", ["day16.html#exercise", "day22.html#stuck"])
def test_a_deep_link_settles_on_its_heading(open_page, site, place):
    with open_page(viewport=PHONE) as page:
        page.goto(f"{site}notebooks/{place}")
        wait_until_settled(page)
        see_at(page, page.locator(":target"), 64)


def wait_until_settled(page):
    page.wait_for_selector("html[data-live]", state="attached")
    expect(page.locator("article .math:not(:has(mjx-container))")).to_have_count(0)


def see_at(page, element, top):
    page.wait_for_function(
        "([element, top]) => Math.abs(element.getBoundingClientRect().top - top) < 3",
        arg=[element.element_handle(), top],
    )


def test_the_menus_of_a_phone_show_today_and_get_out_of_the_way(open_page, site):
    with open_page(viewport=PHONE) as page:
        page.goto(f"{site}notebooks/day25.html")
        page.locator("button.secondary-toggle:visible").click()
        page.locator(".bd-toc").get_by_role("link", name="Stuck?").click()
        expect(page.locator(".bd-sidebar-secondary")).to_be_hidden()
        page.locator("button.primary-toggle:visible").click()
        today = page.locator(".bd-sidebar-primary a.current")
        expect(today).to_be_focused()
        expect(today).to_be_in_viewport(ratio=0.9)


def test_paper_gets_the_folds_open_in_dark_ink_and_no_buttons_but_a_boards(open_page, site):
    with open_page(color_scheme="dark") as page:
        page.goto(f"{site}notebooks/day18.html")
        wait_until_settled(page)
        page.emulate_media(media="print")
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
        expect(page.locator("article details:not([open], .machinery)")).to_have_count(0)
        expect(page.locator("article button:not(.live-board *):visible")).to_have_count(0)
        expect(page.locator(".live-board button").first).to_be_visible()
        expect(page.locator("details.hide .cell_input").first).to_have_css("animation-name", "none")
        expect(page.locator("html")).to_have_attribute("data-theme", "light")
        page.evaluate("dispatchEvent(new Event('afterprint'))")
        expect(page.locator("article details[open]")).to_have_count(0)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_all_highlighted_code_has_the_contrast_that_wcag_asks_for(open_page, site, theme):
    with open_page(color_scheme=theme) as page:
        page.goto(f"{site}notebooks/day09.html")
        pairs = page.locator("article pre span:not(:has(*))").evaluate_all(INK_AND_PAPER)
    assert len(pairs) > 100
    assert {(kind, ink) for kind, ink, paper in pairs if contrast(ink, paper) < 4.5} == set()


def contrast(*colours):
    def luminance(colour):
        scale = 1 if colour.startswith("color(") else 255
        shares = [float(number) / scale for number in re.findall(r"[\d.]+", colour)]
        linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_front_page_has_no_button_for_contents_that_it_lacks(open_page, site):
    with open_page(viewport=PHONE) as page:
        page.goto(f"{site}book/index.html")
        expect(page.locator("button.primary-toggle:visible")).to_have_count(1)
        expect(page.locator("button.secondary-toggle:visible")).to_have_count(0)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_site_follows_the_readers_theme(open_page, site, theme):
    with open_page(color_scheme=theme) as page:
        page.goto(f"{site}notebooks/day24.html")
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        output = page.locator(".cell_output .text_html").first
        expect(output).to_have_css("background-color", "rgba(0, 0, 0, 0)")
        assert page.errors == []
