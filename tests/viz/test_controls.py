import ipywidgets as widgets

from aoclib import InputError, viz
from aoclib.viz.live import WIDGET_VIEW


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


def test_the_site_gets_the_first_view_and_is_told_where_the_controls_are():
    data, _ = viz.Controls(halve, "Try it.", number=widgets.IntSlider(4))._repr_mimebundle_()
    assert WIDGET_VIEW in data
    assert "&lt;i&gt;2" in data["text/html"]
    assert "in Jupyter" in data["text/html"]
