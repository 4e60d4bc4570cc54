import json

import ipywidgets as widgets
from bs4 import BeautifulSoup

from aoclib import InputError, viz
from aoclib.days import day01


def halve(number):
    if number % 2:
        raise InputError(f"<b>{number}</b> is odd.")
    return f"<i>{number // 2}</i>"


def on_screen(controls):
    (child,) = controls.widget.children[-1].children
    return child


def test_a_change_runs_the_view_again_and_its_text_stays_text():
    controls = viz.Controls(halve, "Try it.", number=widgets.IntSlider(4))
    assert controls.set(number=10).shown == "<i>5</i>"
    assert "&lt;i&gt;5" in on_screen(controls).value


def test_a_refusal_is_shown_until_the_input_is_mended():
    controls = viz.Controls(halve, "Try it.", number=widgets.IntSlider(3))
    assert (controls.shown, controls.error) == (None, "<b>3</b> is odd.")
    assert "&lt;b&gt;3" in on_screen(controls).value
    assert controls.set(number=2).error is None


def test_a_button_acts_and_then_shows():
    presses = []
    buttons = {"More": lambda: presses.append(1), "Bad": lambda: halve(1)}
    controls = viz.Controls(lambda: str(len(presses)), "Press.", buttons=buttons)
    assert controls.press("More").press("More").text == "2"
    assert "is odd" in controls.press("Bad").text


def test_an_animation_gets_a_widget_that_runs_scripts_and_the_old_one_is_closed():
    def view(frames):
        film = viz.Animation(alt="a")
        for _ in range(frames):
            film.frame("")
        return ["Some text", film]

    controls = viz.Controls(view, "Try it.", frames=widgets.IntSlider(2))
    old = on_screen(controls)
    assert "3 frames" in controls.set(frames=3).text
    assert "<script>" in on_screen(controls).outputs[0]["data"]["text/html"]
    assert old.comm is None


def test_the_stored_html_describes_the_fields_and_keeps_their_text_as_text():
    tricky = """'"><script>&amp;"""
    controls = viz.Controls(lambda words: words, "Type.", words=viz.TextBox(tricky))
    for html in controls.html(), viz.page.html(controls):
        stored = BeautifulSoup(html, "html.parser")
        assert json.loads(stored.div["data-controls"])["fields"][0]["value"] == tricky
        assert (stored.pre.text, stored.script) == (tricky, None)


def test_a_refusal_gives_no_advice_about_files():
    controls = viz.Controls(lambda text: str(day01.parse(text)), "Type.", text=viz.TextBox("x"))
    assert "unexpected 'x'" in controls.text
    assert "save" not in controls.text


def test_each_kind_of_field_works_through_its_widget():
    controls = viz.Controls(
        lambda **values: str(values),
        "Try it.",
        size=viz.Slider(5, 1, 9),
        mode=viz.Choice("b", "abc"),
        word=viz.TextBox("x"),
        grid=viz.Tiles(["#.", ".@"], viz.cycle("#."), {"#": viz.WALL}),
    )
    fields = controls.widget.fields
    assert [fields[name].value for name in ("size", "mode", "word")] == [5, "b", "x"]
    fields["size"].value, fields["mode"].value, fields["word"].value = 7, "c", "y"
    for tile in fields["grid"].children[1::2]:
        tile.click()
    assert controls.values == {"size": 7, "mode": "c", "word": "y", "grid": ("##", ".@")}
    assert controls.set(size=99).values["size"] == fields["size"].value == 9


def test_only_enter_sends_a_command():
    sent = []
    controls = viz.Controls(lambda: str(sent), "Type.", line=viz.Command(sent.append))
    box = controls.widget.fields["line"]
    box.value = "nor"
    assert sent == [] and box.placeholder.endswith("nor")
    for _ in range(2):  # in the order in which a browser sends them
        box._handle_custom_msg({"event": "submit"}, [])
        box.set_state({"value": "north"})
    assert (sent, box.value) == (["north", "north"], "")


def test_buttons_come_and_go_and_a_late_click_does_nothing():
    items = ["mug"]
    controls = viz.Controls(
        lambda: str(items), "Take.", buttons=lambda: dict.fromkeys(items, items.pop)
    )
    controls.widget.row.children[0].click()
    assert controls.widget.row.children == ()
    assert controls.handle({"press": "mug"}).text == "[]"


def test_the_clock_ticks_only_while_it_runs_and_can_stop_itself():
    left = [1, 2]
    clock = viz.Clock(lambda: bool(left.pop() - 1))
    controls = viz.Controls(lambda: str(left), "Wait.", clock=clock)
    assert controls.handle({"tick": True}).text == "[1, 2]"
    play = controls.widget.clock
    play.playing = True
    for tick in 1, 2, 3:
        play.value = tick
    assert (left, clock.running, play.playing) == ([], False, False)
