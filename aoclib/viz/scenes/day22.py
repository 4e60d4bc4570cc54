"""Day 22's scenes: a deck laid round a clock face, and a shuffle to play with."""

from itertools import pairwise
from math import cos, sin, tau

from aoclib import viz
from aoclib.days.day22 import Shuffle, inverse, parse, repeated, whole_shuffle
from aoclib.errors import InputError
from aoclib.viz.marks import Place
from aoclib.viz.output import Legend

MOST_DRAWN = 41  # cards
LEGEND: Legend = {
    "card 0": viz.Dot((0, 0), viz.ORANGE),
    "other cards": viz.Dot((0, 0), viz.SKY),
    "from card 0 to card 1": viz.Line([], viz.ORANGE),
    "from each card to the next": viz.Line([], viz.WALL),
}


def moves_in_rows(lines: list[str], size: int) -> viz.Picture:
    """A new deck spread out in a row, and below it what each move by itself makes of it."""
    decks = {"a new deck": Shuffle(1, 0, size)}
    decks |= {line: whole_shuffle(parse(line), size) for line in lines}
    scene = viz.Animation(
        alt="A row of numbered cards in order, and the same cards after each kind of move.",
        cover=True,
    )
    for row, (title, shuffle) in enumerate(decks.items()):
        scene.draw(viz.Text((-0.5, 2 * row - 0.85), title, viz.INK, 21, "left"))
        for card in range(size):
            scene.paint({(shuffle(card), 2 * row): viz.ramp(card / size)})
            scene.label({(shuffle(card), 2 * row): str(card)})
    scene.frame("The top of the deck is on the left. Each move starts from a new deck.")
    return scene.still()


def clock(shuffle: Shuffle, centre: Place, radius: float) -> list[viz.Mark]:
    """A new deck after `shuffle`, with position 0 at the top. Lengths are in pixels."""
    card_radius = min(radius * 0.17, 20, 0.46 * tau * radius / shuffle.size)

    def spot(position: int, distance: float) -> Place:
        angle = tau * position / shuffle.size
        return centre[0] + distance * sin(angle), centre[1] - distance * cos(angle)

    cards = range(shuffle.size)
    corners = [spot(shuffle(card), radius - card_radius - 2) for card in [*cards, 0]]
    first, *others = pairwise(corners)
    marks: list[viz.Mark] = [viz.Line(stride, viz.WALL, 1.5) for stride in others]
    marks.append(viz.Line(first, viz.ORANGE, 3, arrow=True))
    for card in cards:
        at = spot(shuffle(card), radius)
        marks.append(viz.Dot(at, viz.SKY if card else viz.ORANGE, card_radius))
        marks.append(viz.Text(at, str(card), viz.PAPER, round(1.15 * card_radius)))
    return marks


def moves_on_clocks(lines: list[str], size: int) -> viz.Picture:
    """A new deck, and what each move by itself makes of it."""
    shuffles = {"a new deck": Shuffle(1, 0, size)}
    shuffles |= {line: whole_shuffle(parse(line), size) for line in lines}
    scene = viz.Animation(
        alt="A cut turns the ring of cards, a new stack flips it, and an increment makes a star.",
        legend=LEGEND,
    )
    for index, (title, shuffle) in enumerate(shuffles.items()):
        x, y = 300 * (index % 2), 285 * (index // 2)
        scene.draw(viz.Text((x, y - 134), title, viz.INK, 19), *clock(shuffle, (x, y), 96))
    scene.frame("Position 0, the top of the deck, is at twelve o'clock. Positions run clockwise.")
    return scene.still()


def shuffled_clock(moves: str, size: int, times: int) -> viz.Picture:
    shuffle = repeated(whole_shuffle(parse(moves), size), times)
    scene = viz.Animation(
        alt="The shuffled cards round a clock face, with equal gaps from each to the next.",
        legend=LEGEND,
        bounds=(-300, -225, 300, 225),
    )
    scene.frame(_in_words(shuffle), *clock(shuffle, (0, 0), 200))
    return scene.still()


def _in_words(shuffle: Shuffle) -> str:
    card_at = inverse(shuffle)
    deck = " ".join(str(card_at(position)) for position in range(min(shuffle.size, MOST_DRAWN)))
    return f"x goes to ({shuffle.a} * x + {shuffle.b}) % {shuffle.size}. From the top: {deck}"


def shuffler(moves: str, size: int) -> viz.Controls:
    def view(moves: str, size: int, times: int) -> viz.Picture | str:
        if size < 2:
            raise InputError("A deck needs at least two cards.")
        if size <= MOST_DRAWN:
            return shuffled_clock(moves, size, times)
        shuffle = repeated(whole_shuffle(parse(moves), size), times)
        return f"{size:,} cards are too many to draw.\n{_in_words(shuffle)} …"

    return viz.Controls(
        view,
        "Edit the moves, change the deck, or repeat the shuffle until the cards come home.",
        moves=viz.TextBox(moves, lines=5),
        size=viz.Slider(size, min(size, 2), max(size, MOST_DRAWN), label="Cards"),
        times=viz.Slider(1, 0, 41, label="Shuffles"),
    )
