"""The player's features, on a page that holds nothing else."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from aoclib import viz

FRAMES = 60
MARKUP = "<img src=x onerror=alert(1)></script> $x$"


def wandering():
    """An animation that uses every kind of cell, label and mark."""
    rng = Random(0)
    film = viz.Animation(alt="A walk", legend={"wall": viz.WALL, MARKUP: viz.SKY}, fps=5, poster=9)
    film.paint({(x, y): viz.FLOOR for x in range(20) for y in range(10)})
    for n in range(FRAMES):
        here = (rng.randrange(20), rng.randrange(10))
        film.paint({here: rng.choice(viz.SERIES)})
        film.label({here: "a", (n % 20, 0): None})
        film.draw(viz.Line([(0, n / 7), (3, n / 7)], viz.SKY, arrow=True))
        film.draw(viz.Box((8, 2), (9 + n % 5, 6), viz.PINK, n % 2 * 3), name="box")
        caption = MARKUP if n == 1 else f"Step {n}" + " and a long tail of words" * 9 * (n == 2)
        film.frame(caption, viz.Dot(here, viz.INK, 9, n % 2), cells={(19, n % 10): viz.RED})
    return film


FILM = wandering()


def show(page, before="", copies=1):
    page.set_content(f"<!doctype html><body style='margin:0'>{before}{FILM.html() * copies}")
    player = page.locator(".aoc-player").first
    expect(player).to_have_attribute("data-frames", str(FRAMES))
    return player


def frame(player):
    return int(player.get_attribute("data-frame"))


def run_for(page, milliseconds):
    """Move the page's clock on, so that no test depends on how fast the machine is."""
    page.clock.run_for(milliseconds)


@pytest.fixture
def calm(open_page):
    """A player that waits to be asked, on a page whose clock is stopped."""
    with open_page(reduced_motion="reduce") as page:
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        yield show(page)
        assert page.errors == page.outside == []


def test_it_plays_once_it_is_in_view_and_rests_when_it_is_not(page):
    player = show(page, before="<div style='height:3000px'></div>")
    assert (player.get_attribute("data-playing"), frame(player)) == ("false", 9)
    player.scroll_into_view_if_needed()
    expect(player).to_have_attribute("data-playing", "true")
    page.wait_for_function("player => player.dataset.frame > 10", arg=player.element_handle())
    page.evaluate("scrollTo(0, 0)")
    expect(player).to_have_attribute("data-playing", "false")
    assert frame(player) < FRAMES - 1


def test_reduced_motion_keeps_it_on_the_poster(calm):
    calm.screenshot()  # The page has now been laid out and seen.
    run_for(calm.page, 2000)
    assert frame(calm) == 9
    expect(calm).not_to_contain_text("Run this cell")


def test_play_pause_and_speed(calm):
    calm.get_by_role("button", name="Play").click()
    run_for(calm.page, 1100)
    assert frame(calm) == 5
    calm.get_by_label("Speed").select_option("4")
    run_for(calm.page, 1000)
    assert frame(calm) == 25
    calm.get_by_role("button", name="Pause").click()
    run_for(calm.page, 1000)
    assert frame(calm) == 25


def test_it_stops_at_the_end_and_plays_again_from_the_start(calm):
    calm.get_by_role("slider").fill(str(FRAMES - 2))
    calm.get_by_role("button", name="Play").click()
    run_for(calm.page, 1000)
    assert (calm.get_attribute("data-playing"), frame(calm)) == ("false", FRAMES - 1)
    calm.get_by_role("button", name="Play").click()
    assert frame(calm) == 0


def test_stepping_and_scrubbing_change_the_caption(calm):
    calm.get_by_role("button", name="Next frame").click()
    expect(calm.locator(".aoc-caption")).to_have_text("Step 10")
    calm.get_by_role("slider", name="Frame").fill("30")
    calm.get_by_role("button", name="Previous frame").click()
    expect(calm.locator(".aoc-caption")).to_have_text("Step 29")


def test_the_keyboard(calm):
    keyboard = calm.page.keyboard
    keyboard.press("Tab")
    expect(calm.get_by_role("img", name="A walk")).to_be_focused()
    keys = ["End", "ArrowRight", "Home", "ArrowLeft", "Shift+ArrowRight", "ArrowLeft"]
    for key, expected in zip(keys, [FRAMES - 1, FRAMES - 1, 0, 0, 10, 9], strict=True):
        keyboard.press(key)
        assert frame(calm) == expected
    keyboard.press("+")
    expect(calm.get_by_label("Speed")).to_have_value("2")
    keyboard.press("Space")
    assert calm.get_attribute("data-playing") == "true"
    keyboard.press("Tab")
    keyboard.press("Space")  # on the button now, which must not count twice
    assert calm.get_attribute("data-playing") == "false"


def test_captions_and_legends_stay_text(calm):
    calm.get_by_role("slider").fill("1")
    expect(calm.locator(".aoc-caption")).to_have_text(MARKUP)
    expect(calm.locator(".aoc-legend")).to_contain_text(MARKUP)
    assert calm.page.locator("img").count() == 0


def test_two_players_on_a_page_keep_apart(open_page):
    with open_page(reduced_motion="reduce") as page:
        show(page, copies=2)
        first, second = page.locator(".aoc-player").all()
        second.get_by_role("button", name="Next frame").click()
        assert (frame(first), frame(second), page.errors) == (9, 10, [])


def test_the_canvas_agrees_with_the_poster_in_any_order(open_page):
    def difference(screenshot, index):
        pictures = (screenshot, FILM.still(index).png)
        canvas, poster = (Image.open(BytesIO(png)).convert("RGB").reduce(8) for png in pictures)
        return max(ImageStat.Stat(ImageChops.difference(canvas, poster)).mean)

    with open_page(reduced_motion="reduce", device_scale_factor=2) as page:
        player = show(page)
        for index in (40, 3, 58, 21):
            player.get_by_role("slider").fill(str(index))
            screenshot = player.locator("canvas").screenshot()
            assert difference(screenshot, index) < 2 < difference(screenshot, index + 1)


def test_it_is_sharp_and_steady_on_a_phone(open_page):
    phone = {"viewport": {"width": 360, "height": 700}, "device_scale_factor": 3}
    with open_page(reduced_motion="reduce", **phone) as page:
        player = show(page)
        canvas, slider = player.locator("canvas"), player.get_by_role("slider")
        expect(canvas).to_have_js_property("width", 3 * round(canvas.bounding_box()["width"]))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        player.screenshot()
        place = slider.bounding_box()
        slider.fill("2")  # the frame with the long caption
        assert slider.bounding_box() == place


def test_without_scripts_there_is_a_poster_and_a_way_on(open_page):
    with open_page(java_script_enabled=False) as page:
        page.set_content(FILM.html())
        expect(page.get_by_role("img", name="A walk")).to_be_visible()
        expect(page.get_by_text("Run this cell")).to_be_visible()
