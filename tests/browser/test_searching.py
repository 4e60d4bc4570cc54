"""The search page, asked what a stuck reader asks."""

import re

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def search(open_page, site):
    """`search(query)` gives each result's link, its title and the line under it."""
    with open_page() as page:
        page.goto(f"{site}search.html")

        def results(query):
            page.locator(".bd-search-container input").fill(query)
            page.wait_for_function(
                "query => new URLSearchParams(location.search).get('q') === query", arg=query
            )
            return page.locator("#search-results li").evaluate_all(
                """items => items.map(({ children: [link, line] }) =>
                    [link.getAttribute("href"), link.textContent, line.textContent])"""
            )

        yield results
        assert page.errors == []
        assert page.outside == []


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("day3", "day03.html#day-3-"),
        ("13", "day13.html#day-13-"),
        ("Day 1", "day01.html#day-1-"),
        ("2019 day 16", "day16.html#day-16-"),
        ("aoc 2019 day twenty-two", "day22.html#day-22-"),
        ("day 16 part 2", "day16.html#part-2$"),
        ("day 16 part two", "day16.html#part-2$"),
        ("day16p2", "day16.html#part-2$"),
        ("day 22 hint", "day22.html#part-1$"),
        ("hints for day 22 part 2", "day22.html#part-2$"),
        ("day 7 part 2 solution", "day07.html#part-2-uncovered"),
        ("stuck on day 9", "day09.html#stuck"),
        ("day 25 part 2", "day25.html#both-stars"),
        ("day 4 zebra", "day04.html"),
        ("1202", "day02.html"),
        ("10,007", "day22.html"),
        ("10007", "day22.html"),
        ("FFT", "day16.html"),
        ("trailing newline", "how-to-read.html"),
        ("utf-8-sig", "how-to-read.html"),
    ],
)
def test_the_first_result_is_the_place_asked_for(search, query, place):
    link, *_ = search(query)[0]
    assert re.search(place, link)


@pytest.mark.parametrize(
    ("query", "row"),
    [
        ("A*", "A* search"),
        ("astar", "A* search"),
        ("a star", "A* search"),
        ("binary search", "Binary search"),
        ("Dijkstra", "Dijkstra"),
        ("memoization", "Memoisation"),
        ("bfs", "Breadth-first"),
    ],
)
def test_a_technique_leads_first_to_where_it_is_taught(search, site_folder, query, row):
    index = (site_folder / "book" / "techniques.html").read_text(encoding="utf-8")
    taught = re.search(rf'<td><p>{re.escape(row)}.*?href="\.\./(.*?)"', index, re.DOTALL)[1]
    assert search(query)[0][0] == taught


@pytest.mark.parametrize("query", ["paddle", "score", "modular", "open", "import", "queue"])
def test_only_a_chapters_opening_and_the_manual_are_quoted_and_never_their_code(search, query):
    found = search(query)
    assert found
    for link, _, line in found:
        if not line.startswith(("Under a cover", "This page may give")) and line:
            assert re.search(r"#day-\d|(index|how-to-read|own-input|testing|credits)\.html", link)
            assert "import sys" not in line


def test_a_word_that_is_nowhere_finds_nothing(search):
    assert search("fzzt") == []


def test_a_result_quotes_nothing_from_under_a_cover_and_its_link_opens_it(page, site):
    page.goto(f"{site}search.html?q=day 16 Lucas")
    result = page.locator("#search-results li").first
    expect(result).to_contain_text("Under a cover")
    assert "Lucas" not in page.locator("#search-results").inner_text()
    result.get_by_role("link").click()
    expect(page.locator(".cover[open]")).to_contain_text("Lucas")
    assert "Lucas" not in page.locator(".bd-toc").text_content()
