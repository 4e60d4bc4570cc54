from aoclib.viz.scenes import day01 as scenes


def test_the_slider_adds_up_the_rounds():
    panel = scenes.mass_slider(1000)
    assert "needs 483 fuel in all" in panel.text
    assert "needs 0 fuel in all" in panel.set(mass=1).text


def test_the_bars_fit_any_masses():
    for masses in [0], [10**1000, 5]:
        assert scenes.stacked_bars(masses).width <= 600
