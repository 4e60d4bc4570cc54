import json
import re
import zlib
from base64 import b64decode
from io import BytesIO
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageSequence

from aoclib import viz
from aoclib.viz.colours import channels, contrast
from aoclib.viz.output import DENSITY


def pixels(picture):
    return Image.open(BytesIO(picture.png)).convert("RGB")


def cell_colours(film, index):
    """The colour at the middle of each cell of a drawn frame, in reading order."""
    image, laid_out = pixels(film.still(index)), film.film()
    left, top, width, _ = laid_out["area"]
    side = width / laid_out["columns"]
    return [
        image.getpixel(((left + (x + 0.5) * side) * DENSITY, (top + (y + 0.5) * side) * DENSITY))
        for y in range(laid_out["rows"])
        for x in range(laid_out["columns"])
    ]


def test_frames_replay_what_was_painted_and_passing_cells_pass():
    rng = Random(1)
    points = [(x, y) for y in range(-2, 1) for x in range(-1, 3)]
    film, painted, expected = viz.Animation(alt="a"), {}, []
    for _ in range(25):
        staying, passing = (
            {point: rng.choice(viz.SERIES[:3]) for point in rng.sample(points, count)}
            for count in (1, 3)
        )
        painted |= staying
        film.paint(staying)
        film.frame("", cells=passing)
        expected.append([channels((painted | passing).get(point, viz.PAPER)) for point in points])
    assert [cell_colours(film, index) for index in range(len(film))] == expected


def test_a_frame_stores_only_what_changed():
    film = viz.Animation(alt="a")
    for n in range(3):
        film.paint({(x, 0): viz.SKY if x == n else viz.WALL for x in range(50)})
        film.frame("")
    assert [len(frame.cells) // 2 for frame in film.film()["frames"]] == [50, 2, 2]


def test_thousands_of_frames_of_a_large_maze_stay_small():
    film = viz.Animation(alt="a")
    film.paint({(x, y): viz.WALL for x in range(130) for y in range(130)})
    for n in range(5000):
        film.paint({(n % 130, n // 130): viz.SKY})
        film.frame(f"Step {n}", cells={(n % 130, n // 130): viz.ORANGE})
    html = film.html()
    assert len(html) < 80_000
    packed = re.search('data-film="(.*?)"', html)[1]
    assert len(json.loads(zlib.decompress(b64decode(packed)))["frames"]) == 5000


def test_a_named_mark_is_replaced_and_removed_while_others_stay():
    film = viz.Animation(alt="a", bounds=(0, 0, 4, 1))
    film.draw(viz.Dot((1, 0.5), viz.GREEN, 20))
    for marks in [viz.Dot((2, 0.5), viz.SKY, 20)], [viz.Dot((3, 0.5), viz.PINK, 20)], []:
        film.draw(*marks, name="dot")
        film.frame("")
    seen = [[pixels(film.still(n)).getpixel((300 * x, 150)) for x in (1, 2, 3)] for n in range(3)]
    green, sky, pink, paper = map(channels, (viz.GREEN, viz.SKY, viz.PINK, viz.PAPER))
    assert seen == [[green, sky, paper], [green, paper, pink], [green, paper, paper]]


def test_a_label_changes_ink_with_its_cell():
    film = viz.Animation(alt="a")
    film.label({(0, 0): "k"})
    for ground in viz.FLOOR, viz.YELLOW:
        film.paint({(0, 0): ground})
        film.frame("")
    inks = [shapes[0][1] for frame in film.film()["frames"] for _, shapes in frame.labels]
    assert inks == [viz.INK, viz.PAPER]


def test_the_view_makes_room_for_text_and_dots():
    film = viz.Animation(alt="a")
    film.draw(viz.Text((0, 0), "a long name on the left"), viz.Dot((1000, 300), radius=30))
    image = pixels(film.still())
    ink = Image.eval(image.getchannel("R"), lambda red: red > 100).getbbox()
    assert min(ink[0], ink[1], image.width - ink[2], image.height - ink[3]) > 0


@pytest.mark.parametrize(
    "marks",
    [
        [],
        [viz.Dot((5, 5))],
        [viz.Line([(0, 0), (10**9, 0)])],
        [viz.Line([(0, 0), (0, 0)], arrow=True)],
        [viz.Line([]), viz.Box((1, 1), (0, 0), width=2)],
        [viz.Text((0, 0), "two\nlines " * 99)],
    ],
)
def test_degenerate_scenes_can_be_drawn(marks):
    film = viz.Animation(alt="a")
    film.frame("", *marks)
    assert 0 < film.still().width <= 600 >= film.still().height > 0


def test_the_digest_follows_the_frames():
    def described(colour):
        film = viz.Animation(alt="a")
        film.frame("", cells={(0, 0): colour})
        return repr(film)

    assert described(viz.SKY) == described(viz.SKY) != described(viz.RED)


def test_a_bundle_serves_a_kernel_the_site_and_the_gallery():
    film = viz.Animation(alt='a "walk"', cover=True)
    film.frame("", cells={(0, 0): viz.SKY})
    data, metadata = film._repr_mimebundle_()
    assert data.keys() == {"text/html", "image/png", "text/plain"}
    assert metadata == {"cover": {"alt": 'a "walk"'}}
    assert 'alt="a &quot;walk&quot;"' in data["text/html"]


def test_the_widget_starts_on_the_poster():
    film = viz.Animation(alt="a", poster=-2)
    for _ in range(5):
        film.frame("")
    box = film.widget().frame
    assert (box.min, box.value, box.max) == (0, 3, 4)


def test_a_grid_still(tmp_path):
    picture = viz.grid(["# ", " #"], {"#": viz.WALL}, alt="a")
    picture.save(tmp_path / "grid.png")
    image = Image.open(tmp_path / "grid.png").convert("RGB")
    assert [image.getpixel((x, 48)) for x in (48, 144)] == [channels(viz.WALL), channels(viz.PAPER)]


def test_a_chart_is_the_same_every_time_and_takes_any_text():
    def drawn():
        figure, axes = viz.subplots()
        axes.plot([1, 3, 2])
        axes.set_title(viz.plain(r"$\notmaths$"))
        return viz.chart(figure, alt="a", caption="<b>")

    assert drawn().png == drawn().png
    assert drawn().width == 600
    assert "&lt;b&gt;" in drawn().html()


def test_colours_stand_out_from_the_paper():
    assert all(contrast(colour, viz.PAPER) >= 3 for colour in [*viz.SERIES, viz.WALL])
    assert all(contrast(ink, viz.FLOOR) >= 4.5 for ink in (viz.INK, viz.MUTED))


def test_the_ramp_only_gets_lighter():
    lightness = [contrast(viz.ramp(n / 12), "#000000") for n in range(13)]
    assert lightness == sorted(set(lightness))


# Linear approximations of what is seen without the red or the green cones: red and green merge.
@pytest.mark.parametrize("red_share", [0.11, 0.29], ids=["protanopia", "deuteranopia"])
def test_the_series_stay_apart_without_red_and_green(red_share):
    def seen(colour):
        red, green, blue = ((value / 255) ** 2.2 for value in channels(colour))
        merged = red_share * red + (1 - red_share) * green
        return [255 * value ** (1 / 2.2) for value in (merged, blue)]

    for one, other in combinations(viz.SERIES, 2):
        assert max(abs(a - b) for a, b in zip(seen(one), seen(other), strict=True)) > 30


def growing_row(frames):
    film = viz.Animation(alt="A row <grows>.", fps=5)
    for x in range(frames):
        film.paint({(x, 0): viz.SKY})
        film.frame(f"{x}")
    return film


def test_it_is_saved_in_the_format_that_the_name_asks_for(tmp_path):
    film = growing_row(4)
    for name in "a.gif", "a.PNG", "a.html":
        film.save(tmp_path / name)
    with Image.open(tmp_path / "a.gif") as gif, Image.open(tmp_path / "a.PNG") as png:
        assert (gif.format, gif.n_frames, gif.info["duration"]) == ("GIF", 4, 200)
        assert png.format == "PNG"
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert page.startswith("<!doctype html>")
    assert film.html() in page


@pytest.mark.parametrize("fps", [1, 7, 15])
def test_a_gif_of_one_second_lasts_one_second(tmp_path, fps):
    film = growing_row(fps)
    film.fps = fps
    film.save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) == 1000


@pytest.mark.parametrize("name", ["a.mp4", "a", "a.jpg"])
def test_a_format_that_cannot_be_written_is_refused(tmp_path, name):
    for thing in growing_row(2), growing_row(2).still():
        with pytest.raises(ValueError, match=r"must end in \.png"):
            thing.save(tmp_path / name)
    assert list(tmp_path.iterdir()) == []
