# ---
# jupyter:
#   jupytext:
#     cell_metadata_filter: tags,-all
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Day 13: Care Package
#
# Today's input is a video game. [The puzzle](https://adventofcode.com/2019/day/13) has us build the
# arcade cabinet that it runs in, first the screen and then the joystick, and then beat it. The game
# is breakout: keep a ball in the air with a paddle until it has broken every block.
#
# That sounds like a job for a clever player, one that works out where the ball will land. The idea
# of the day is that **feedback can stand in for foresight**: a player that corrects itself in every
# frame needs to know nothing about bouncing.
#
# You need the finished Intcode machine of [day 9](day09.ipynb), able to pause for input as on
# [day 7](day07.ipynb).

# %%
from aoclib import viz
from aoclib.days import day13
from aoclib.intcode import Machine
from aoclib.viz.scenes import day13 as scenes

text = viz.load(13)
program = day13.parse(text)

# %% [markdown]
# ## Three numbers make a tile
#
# The program draws by giving outputs in threes: an x, a y, and the **tile** to put there. A tile is
# 0 for nothing, 1 for a wall, 2 for a block, 3 for the paddle or 4 for the ball. In this tiny
# example, the last three numbers rub out a block that was drawn earlier.

# %%
small = [0, 0, 1,  0, 1, 1,  0, 2, 1,  2, 0, 2,  4, 0, 2,  3, 1, 4,  2, 2, 3,  2, 0, 0]  # fmt: skip
scenes.drawn_by(small)

# %% [markdown]
# Part 1 asks how many blocks are on the screen when the program halts.
#
# <details><summary>Hint 1: a nudge</summary>
#
# The example has seven 2s in it, and one block. Which of the outputs are tiles?
#
# </details>
#
# <details><summary>Hint 2: the whole idea</summary>
#
# Take the outputs three at a time, and store each tile in a dictionary under its (x, y). Then count
# the values that are 2.
#
# </details>
#
# The quick way is a slice ([day 8](day08.ipynb)): `outputs[2::3]` is every third output, starting
# from the first tile.

# %%
outputs = Machine(program).run()
print(f"{len(outputs) // 3} tiles are drawn, and {outputs[2::3].count(2)} of them are blocks.")
print(f"In the example, that method finds {small[2::3].count(2)} blocks.")

# %% [markdown]
# This counts the blocks that were ever drawn, and not those that are still there, so it gets the
# example wrong. It works on the real game only because that draws each place once. Part 2 will draw
# over tiles all the time, so we keep a proper screen: a sparse grid as on [day 11](day11.ipynb), in
# which a new tile replaces the old. (The score, the ball and the paddle are for part 2.)

# %%
viz.source(day13, "EMPTY", "SCORE", "Screen")

# %% [markdown]
# `zip(values, values, values)` is a handy way to take things in threes. All three arguments are the
# same [iterator](https://docs.python.org/3/glossary.html#term-iterator), so each one picks up where
# the one before left off. `first_screen` runs the program and draws its outputs on a `Screen`.

# %%
assert day13.part1(program) == outputs[2::3].count(2)
print("Part 1:", day13.part1(program))

# %% [markdown]
# ## Part 2: play it
#
# The cabinet has no coin slot, but a 2 in address 0 counts as payment, and the game begins. Whenever
# the program asks for input, it is reading the joystick: −1 moves the paddle left, 1 moves it right,
# and 0 leaves it alone. Three outputs that begin with −1, 0 are not a tile: the third is the score so
# far. We need the score after the last block breaks.
#
# If you are in Jupyter, have a go first. The ball bounces only if the paddle is right below it as it
# lands, and "Back 5" takes back a miss. You will soon catch yourself using the winning method.

# %%
scenes.playable(program)

# %% [markdown]
# <details><summary>Hint 1: a nudge</summary>
#
# How many columns can the ball move between two inputs? How many can the paddle?
#
# </details>
#
# <details><summary>Hint 2: the method</summary>
#
# Remember the x at which the ball was last drawn, and the same for the paddle. You need nothing
# else.
#
# </details>
#
# <details><summary>Hint 3: the whole idea</summary>
#
# Run until the program asks for input, and draw all that it gave you. Only then compare the two
# columns, and give one input that moves the paddle towards the ball. When it halts, there are still
# outputs to read.
#
# </details>
#
# ## The program sets the pace
#
# Call everything that the program draws between two inputs a **frame**. The first frame is the
# whole screen. After that it draws only what changes. `new_game` pays and draws that first frame.
# Here are the next few, as (x, y, tile), with the joystick left alone.

# %%
cabinet, screen = day13.new_game(program)
for frame in range(1, 5):
    drawn = cabinet.run(0)
    print(f"Frame {frame}:", *zip(drawn[::3], drawn[1::3], drawn[2::3], strict=True))

# %% [markdown]
# The ball is rubbed out in one place and drawn in the next. A frame in which the paddle moves or a
# block breaks is longer, so there is no fixed number of outputs to wait for. The one sure sign that
# a frame is over is that the program asks for input, which is just when `Machine.run` returns.
#
# So a game is a loop of look, decide, run. A **player** is any function from the screen to a
# joystick position, and `play` takes one as an argument. It is a generator
# ([day 1](day01.ipynb)) that yields the screen after every frame, so we can watch the game as well as
# learn how it ends.

# %%
viz.source(day13.new_game, day13.play)

# %% [markdown]
# ## Follow the ball
#
# The obvious plan is to predict: trace the ball's path through the blocks, and be waiting where it
# comes down. For that we would have to discover the game's rules for every kind of bounce, and copy
# them exactly. Before all that work, try a player that only moves towards the ball. `True` and
# `False` count as 1 and 0, so one subtraction gives −1, 0 or 1.

# %%
viz.source(day13.follow_ball)

# %% [markdown]
# Why should that be enough? Call the distance between the two columns the **gap**, and suppose that
# it is at most 1 when we are asked for input.
#
# 1. The paddle moves first. One step closes the gap, so it is now exactly below the ball.
# 2. Then the ball moves. If it was about to reach the paddle's row, it bounces off the paddle.
#    Whatever it bounces off, it ends up at most one column from where it was.
#
# So the gap is at most 1 at the next input too, and at the one after, for ever. A fact that each
# round hands on to the next is an **invariant**. This one says that the paddle, once it has caught
# up, cannot miss. The argument rests on how the game behaves, so let us check it in every frame.

# %%
gaps = [abs(screen.ball - screen.paddle) for screen in day13.play(program)]
caught_up = next(frame for frame, gap in enumerate(gaps) if gap <= 1)
assert max(gaps[caught_up:]) <= 1
print(f"The gap is at most 1 from frame {caught_up} to the last, frame {len(gaps) - 1:,}.")

# %% [markdown]
# There is no time to spare, though. A common mistake is to decide after every tile that is drawn,
# and add each decision to the machine's queue of inputs. The program takes only one a frame, so the
# rest pile up, and it ends up obeying orders that were meant for long ago. We can try the mildest
# case of that, a player that plays well for 20 frames, after which its orders arrive one frame late.
# It is a function inside a function ([day 20](day20.ipynb)), so that it can keep its list of
# `orders` from one call to the next.


# %%
def late_player():
    orders = []

    def player(screen):
        orders.append(day13.follow_ball(screen))
        return orders[-1] if len(orders) <= 20 else orders[-2]

    return player


def outcome(player):
    screens = list(day13.play(program, player))
    return f"{len(screens) - 1:,}", screens[-1].blocks()


viz.table(
    ["Player", "Frames played", "Blocks left"],
    [
        ("never moves", *outcome(lambda screen: 0)),
        ("follows the ball, but late", *outcome(late_player())),
        ("follows the ball", *outcome(day13.follow_ball)),
    ],
)

# %% [markdown]
# In the upper chart the paddle copies the ball's zigzag, one frame behind. In the lower one it acts
# on old news. It overshoots when the ball turns, and is out of place when the ball comes down.

# %%
scenes.chase(
    program, {"On time": day13.follow_ball, "One frame late, from frame 20 on": late_player()}
)

# %% [markdown]
# ## The score is in the last frame
#
# The points for the last block come after the last input. A loop that stops as soon as the machine
# has halted, without drawing what it said on the way, reports the score of one block earlier.
# `play` yields that last screen too, and `*_, screen = ...` keeps it. A lost game halts as well, so
# we make sure that no block is left.

# %%
viz.source(day13.part2)

# %%
print("Part 2:", day13.part2(program))

# %% [markdown]
# Here is every frame of the game. Watch the paddle shadow the ball even when the ball is far away,
# and skip ahead to see how long the last few blocks take. Nobody is aiming: the invariant keeps the
# ball in play, but does not promise that it reaches every block. For that we rely on the puzzle, and
# `play` gives up on a game that never ends.

# %%
scenes.whole_game(program)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(13, text)

# %% [markdown]
# ## Going further: a lazy player
#
# Our paddle hardly ever rests. Win the same game with far fewer moves, by going straight to where
# the ball will come down. You may not write any rules for bouncing.
#
# <details><summary>A hint</summary>
#
# The program knows the rules, and `cabinet.copy()` gives you a second one to ask.
#
# </details>
#
# <details><summary>Why the answer works</summary>
#
# While the ball is in the air, the paddle has no effect on it. So a copy of the machine, run with
# the joystick at rest, shows where the ball will next be in the row above the paddle. We can always
# get there in time: the ball set off from our column, and is no faster than we are. It then bounces
# just as it did before, so the score is the same.
#
# </details>


# %% tags=["hide-cell"]
# Answer
def is_landing(screen):
    return screen.tiles.get((screen.ball, paddle_row - 1)) == day13.BALL


def next_landing(cabinet):
    future, preview = cabinet.copy(), day13.Screen()
    while not (future.halted or is_landing(preview)):
        preview.draw(future.run(0))
    return preview.ball


cabinet, screen = day13.new_game(program)
paddle_row = next(y for (_, y), tile in screen.tiles.items() if tile == day13.PADDLE)
target, moves = next_landing(cabinet), 0
while not cabinet.halted:
    joystick = (target > screen.paddle) - (target < screen.paddle)
    moves += abs(joystick)
    bounces = is_landing(screen)
    screen.draw(cabinet.run(joystick))
    if bounces:
        target = next_landing(cabinet)

assert screen.score == day13.part2(program)
print(f"{moves:,} moves, where following the ball takes {sum(gap > 0 for gap in gaps[:-1]):,}.")
