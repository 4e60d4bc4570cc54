"""The book's palette: Okabe and Ito's colour-blind-safe hues, tuned for a dark ground."""

Colour = str  # as "#rrggbb"

PAPER = "#14182b"
FLOOR = "#272e4a"
WALL = "#66708f"
MUTED = "#a9b1c7"
INK = "#f1f3f9"

ORANGE = "#f0a30a"
SKY = "#62bdf0"
GREEN = "#12a67c"
YELLOW = "#f5ec6e"
PINK = "#d983b3"
BLUE = "#3678d8"
RED = "#e0561b"
SERIES = (ORANGE, SKY, GREEN, YELLOW, PINK, BLUE, RED)

# Each stop is lighter than the last, so the order survives any loss of hue.
RAMP_STOPS = ("#2b3a7a", BLUE, SKY, YELLOW)
RAMP_SHADES = 48


def channels(colour: Colour) -> tuple[int, int, int]:
    """Red, green and blue, each from 0 to 255."""
    red, green, blue = bytes.fromhex(colour.removeprefix("#"))
    return red, green, blue


def blend(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `start` to `end`."""
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ramp(share: float) -> Colour:
    """A colour for an amount from 0 to 1. There are few shades, so that frames pack well."""
    shade = round(min(max(share, 0), 1) * RAMP_SHADES)
    position = shade * (len(RAMP_STOPS) - 1) / RAMP_SHADES
    stop = min(int(position), len(RAMP_STOPS) - 2)
    return blend(RAMP_STOPS[stop], RAMP_STOPS[stop + 1], position - stop)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(ground: Colour) -> Colour:
    """Whichever of INK and PAPER is easier to read on `ground`."""
    return max(INK, PAPER, key=lambda ink: contrast(ink, ground))


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
