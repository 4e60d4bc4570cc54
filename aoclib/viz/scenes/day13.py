"""Day 13's scenes: the cabinet's screen, played by the solver or by the reader."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from aoclib import viz
from aoclib.days import day13
from aoclib.days.day13 import BALL, BLOCK, EMPTY, PADDLE, WALL, Screen
from aoclib.grid import Point, bounds
from aoclib.intcode import Program
from aoclib.samples.day13 import cabinet, reached
from aoclib.viz import MUTED, ORANGE, PAPER, SKY, Dot, Line, Text

COLOURS = {EMPTY: PAPER, WALL: viz.WALL, BLOCK: viz.BLUE, PADDLE: viz.INK, BALL: PAPER}
LEGEND: dict[str, viz.Colour | viz.Mark] = {
    "wall (1)": COLOURS[WALL],
    "block (2)": COLOURS[BLOCK],
    "paddle (3)": COLOURS[PADDLE],
    "ball (4)": Dot((0, 0), ORANGE),
}
JOYSTICK = {"◀ Left": -1, "Stay": 0, "Right ▶": 1}
AUTOPILOT_FRAMES = 50
REWIND_FRAMES = 5
KEYS = dict(zip(["ArrowLeft", "ArrowDown", "ArrowRight"], JOYSTICK, strict=True))
OPENING, STRIDE = 400, 12  # The film has every frame at first, and then one in so many.


def drawn_by(outputs: list[int]) -> viz.Picture:
    """A small screen, with its coordinates."""
    screen = Screen()
    screen.draw(outputs)
    xs, ys = bounds(screen.tiles)
    scene = viz.Animation(
        alt="A tiny screen with a wall, a block, a ball and a paddle, and numbered axes.",
        legend=LEGEND,
    )
    scene.paint({(x, y): viz.FLOOR for x in xs for y in ys})
    scene.paint({at: COLOURS[tile] for at, tile in screen.tiles.items() if COLOURS[tile] != PAPER})
    scene.draw(*(Text((x, ys[0] - 0.9), str(x), MUTED) for x in xs))
    scene.draw(*(Text((xs[0] - 0.9, y), str(y), MUTED) for y in ys))
    scene.frame(_status(screen), *_balls(screen.tiles.items(), radius=14))
    return scene.still()


def first_look(program: Program) -> viz.Picture:
    """The screen before the game, with no count of its blocks."""
    scene = viz.Animation(
        alt="An arcade screen: a field of blocks between walls, with a ball and a paddle below.",
        legend=LEGEND,
        cover=True,
    )
    tiles = day13.first_screen(program).tiles.items()
    scene.paint({at: COLOURS[tile] for at, tile in tiles})
    scene.draw(*_balls(tiles))
    return scene.still()


def chase(program: Program, players: Mapping[str, Callable[[Screen], int]]) -> viz.Picture:
    """The columns of the ball and of the paddle, early in a game by each player."""
    figure, panels = viz.subplots(
        len(players), height=2.2 * len(players), sharex=True, sharey=True, squeeze=False
    )
    for (axes,), (name, player) in zip(panels, players.items(), strict=True):
        frames = [(s.ball, s.paddle) for s in islice(day13.play(program, player), 61)]
        balls, paddles = zip(*frames, strict=True)
        axes.plot(balls, color=ORANGE)
        axes.plot(paddles, "o", color=SKY, markersize=4)
        if len(frames) <= 60:
            axes.annotate("  game over", (len(frames) - 1, balls[-1]), va="center")
        axes.set(title=viz.plain(name), ylabel="column")
        axes.yaxis.get_major_locator().set_params(integer=True, nbins=4)
    axes.set_xlabel("frame")
    return viz.chart(
        figure,
        alt="The column of the ball and of the paddle in each frame. A paddle that follows the "
        "ball traces the same zigzag, one frame later.",
        legend={"ball": Line([], ORANGE), "paddle": Dot((0, 0), SKY)},
    )


def whole_game(program: Program) -> viz.Animation:
    film = viz.Animation(
        alt="A whole game of breakout. The paddle stays below the ball until no block is left.",
        legend=LEGEND,
        fps=40,
        poster=OPENING - 1,
    )
    shown: dict[Point, int] = {}

    def shoot(screen: Screen) -> None:
        changed = screen.tiles.items() - shown.items()
        shown.update(changed)
        film.paint({at: COLOURS[tile] for at, tile in changed})
        film.frame(_status(screen), *_balls(screen.tiles.items()))

    for number, screen in enumerate(day13.play(program)):
        if number < OPENING or number % STRIDE == 0:
            shoot(screen)
    shoot(screen)
    return film


class Arcade:
    """A game that goes on by one frame at a time, whenever it is told to."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.replay([])

    def replay(self, moves: list[int]) -> None:
        """Start afresh, and play these joystick positions."""
        self.cabinet, self.screen = day13.new_game(self.program)
        self.moves: list[int] = []
        for position in moves:
            self.joystick = position
            self.advance()
        self.joystick = 0

    def advance(self) -> None:
        if not self.cabinet.halted:
            earned = self.screen.score
            self.screen.draw(self.cabinet.run(self.joystick))
            self.screen.score = self.screen.score or earned  # A lost game wipes its score.
            self.moves.append(self.joystick)

    def autopilot(self) -> None:
        for _ in range(AUTOPILOT_FRAMES):
            self.joystick = day13.follow_ball(self.screen)
            self.advance()
        self.joystick = 0

    def course(self) -> list[Line]:
        """An arrow for the ball's next step, if the joystick stays as it is."""
        future = Screen()
        if not self.cabinet.halted:
            future.draw(self.cabinet.copy().run(self.joystick))
        now, then = (_ball_cells(screen.tiles.items()) for screen in (self.screen, future))
        return [
            Line([(x, y), (x + 1.5 * (x2 - x), y + 1.5 * (y2 - y))], ORANGE, arrow=True)
            for (x, y), (x2, y2) in zip(now, then, strict=False)
        ]

    def view(self) -> viz.Picture:
        state = f"Frame {len(self.moves)}"
        if self.cabinet.halted:
            state = "Game over" if self.screen.blocks() else "You win"
        scene = viz.Animation(
            alt="The cabinet's screen: blocks, a paddle, and a ball with an arrow for its course.",
            legend=LEGEND,
        )
        tiles = self.screen.tiles.items()
        scene.paint({at: COLOURS[tile] for at, tile in tiles})
        scene.frame(f"{state}. {_status(self.screen)}", *self.course(), *_balls(tiles))
        return scene.still()


def playable(program: Program, autopilot: bool = True) -> viz.Controls:
    """Breakout for the reader: a frame for each click, or against a clock.

    The autopilot shows how part 2 is solved.
    """
    arcade = Arcade(program)

    def tick() -> bool:
        arcade.advance()
        return not arcade.cabinet.halted

    clock = viz.Clock(tick, seconds=0.5)

    def push(position: int) -> Callable[[], None]:
        def action() -> None:
            arcade.joystick = position
            if not clock.running:
                arcade.advance()
                arcade.joystick = 0

        return action

    def go_back(moves: list[int]) -> None:
        clock.running = False
        arcade.replay(moves)

    buttons = {name: push(position) for name, position in JOYSTICK.items()}
    buttons[f"Back {REWIND_FRAMES}"] = lambda: go_back(arcade.moves[:-REWIND_FRAMES])
    if autopilot:
        buttons[f"Autopilot × {AUTOPILOT_FRAMES}"] = arcade.autopilot
    buttons["New game"] = lambda: go_back([])
    return viz.Controls(
        arcade.view,
        "Each click moves the game on by one step. On the website, you can also click the game "
        "and use the keys ← (left), ↓ (stay) and → (right). For a harder game, start the clock: "
        "the joystick then stays where you put it.",
        buttons=buttons,
        keys=KEYS,
        clock=clock,
    )


def practice_game() -> viz.Controls:
    """A small game of our own, which gives away neither an answer nor a method."""
    blocks = {(x, y): 10 for x in range(2, 13) for y in (2, 3)}
    program = day13.parse(cabinet(15, 11, reached(15, 11, blocks, frames=120)))
    return playable(program, autopilot=False)


def _ball_cells(tiles: Iterable[tuple[Point, int]]) -> list[Point]:
    return [at for at, tile in tiles if tile == BALL]


def _balls(tiles: Iterable[tuple[Point, int]], radius: float = 6) -> list[Dot]:
    return [Dot(at, ORANGE, radius) for at in _ball_cells(tiles)]


def _status(screen: Screen) -> str:
    score = "" if screen.score is None else f"Score: {screen.score:,}. "
    return f"{score}Blocks: {screen.blocks()}"
