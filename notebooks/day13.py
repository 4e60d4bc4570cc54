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
#     display_name: Python 3 (ipykernel)
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Day 13: Care Package
#
# Today's input is a video game. [The puzzle](https://adventofcode.com/2019/day/13) has us build the
# arcade cabinet that it runs in, first the screen and then the joystick, and then beat it. You need
# the Intcode computer of [day 9](day09.ipynb), able to pause for input.
#
# In the first cell, `viz` and `scenes` only draw, and your own program needs neither. `viz.start`
# makes the later cells run as if you had typed `python day13.py input.txt`.

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %%
from aoclib import viz
from aoclib.viz.scenes import day13 as scenes

text = viz.start(13)

# %% [markdown]
# The program draws by giving outputs in threes: an x, a y, and the **tile** to put there. A tile is
# 0 for nothing, 1 for a wall, 2 for a block, 3 for the paddle or 4 for the ball. In this tiny
# example, the last three numbers rub out a block that was drawn earlier.

# %%
small = [0, 0, 1, 0, 1, 1, 0, 2, 1, 2, 0, 2]
small += [4, 0, 2, 3, 1, 4, 2, 2, 3, 2, 0, 0]
scenes.drawn_by(small)

# %% [markdown]
# ## Part 1
#
# How many blocks are on the screen when the program halts?
#
# <details><summary>Hint 1</summary>
#
# The example has seven 2s in it, and one block. Which of the outputs are tiles?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Take the outputs three at a time, and store each tile in a dictionary under its (x, y). Then count
# the values that are 2.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown]
# ### Three numbers make a tile
#
# The screen is a dictionary from `(x, y)` to a tile, so a new tile simply replaces the old one.
# `range` with a third number counts in steps of that size.
#
# `computer.py` is the file that [day 9](day09.ipynb) builds. `run(inputs)` goes on until the program
# halts or wants another input, and returns the outputs on the way.

# %% tags=["solution"]
import sys

from computer import Computer, load

BLOCK, PADDLE, BALL = 2, 3, 4


def tiles(outputs):
    drawn = {}
    for i in range(0, len(outputs), 3):
        x, y, tile = outputs[i : i + 3]
        drawn[x, y] = tile
    return drawn


program = load(sys.argv[1])
screen = tiles(Computer(program).run())
part1 = list(screen.values()).count(BLOCK)
print("Part 1:", part1)

# %% [markdown]
# In the example, the block at (2, 0) has been rubbed out.

# %%
tiles(small)

# %% [markdown]
# ## Part 2
#
# The cabinet has no coin slot, but a 2 in address 0 counts as payment, and the game begins. Whenever
# the program asks for input, it is reading the joystick: −1 moves the paddle left, 1 moves it right,
# and 0 leaves it alone. Three outputs that begin with −1, 0 are not a tile: the third is the score so
# far. We need the score after the last block breaks.
#
# Have a go first (`day13`, from the book's library, only loads the game). The ball bounces only if
# the paddle is right below it as it lands, and "Back 5" takes back a miss.

# %%
from aoclib.days import day13

scenes.playable(day13.parse(text))

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# How many columns can the ball move between two inputs? How many can the paddle?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Remember the x at which the ball was last drawn, and the same for the paddle. You need nothing
# else.
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Run until the program asks for input, and read all that it gave you. Only then compare the two
# columns, and give one input that moves the paddle towards the ball. When it halts, there are still
# outputs to read.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### Follow the ball
#
# Call everything that the program draws between two inputs a **frame**. The first frame is the whole
# screen. After that it draws only what changes. Here are the next few, with the joystick left alone.

# %%
cabinet = Computer(program)
cabinet.memory[0] = 2
cabinet.run()
for _ in range(3):
    print(tiles(cabinet.run([0])))


# %% [markdown]
# The ball is rubbed out in one place and drawn in the next. A frame in which the paddle moves or a
# block breaks is longer, so there is no fixed number of outputs to wait for. The one sure sign that
# a frame is over is that the program asks for input, which is just when `run` returns.
#
# The obvious plan is to predict: trace the ball's path through the blocks, and be waiting where it
# comes down. For that we would have to copy the game's rules for every kind of bounce. Before all that
# work, try only moving towards the ball.


# %% tags=["solution"]
def towards(ball, paddle):
    if ball > paddle:
        return 1
    if ball < paddle:
        return -1
    return 0


# %% [markdown]
# That is enough, because the paddle is as fast as the ball. So the game is a loop of run, look,
# decide. Only the columns matter, so the code names each y `_` and ignores it. Three things are
# easy to get wrong.
#
# - Look for the score first. A score of 3 or 4 is not the paddle or the ball.
# - Give one input a frame. More would pile up, and be obeyed long after they were meant.
# - Look once more after the program halts. The points for the last block come after the last input.
#   So our loop reads what `run` returns before it tests `halted`.


# %% tags=["solution"]
def play(program):
    cabinet = Computer(program)
    cabinet.memory[0] = 2
    inputs = []
    while not cabinet.halted:
        for (x, _), tile in tiles(cabinet.run(inputs)).items():
            if x == -1:
                score = tile
            elif tile == BALL:
                ball = x
            elif tile == PADDLE:
                paddle = x
        inputs = [towards(ball, paddle)]
    return score


part2 = play(program)
print("Part 2:", part2)

# %% [markdown]
# Here is the game, frame by frame at first and then in a hurry. Watch the paddle shadow the ball even
# when the ball is far away, and how long the last few blocks take when nobody is aiming.

# %%
scenes.whole_game(program)

# %% [markdown]
# ## Both stars
#
# Game over. `aoclib`, the book's library, plays the same game and compares.

# %%
viz.check_answers(13, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %%
viz.stuck(13, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Why the paddle cannot miss
#
# A short argument shows that following the ball is no fluke. Call the distance between the two
# columns the **gap**, and suppose that it is at most 1 when we are asked for input.
#
# 1. The paddle moves first. One step closes the gap, so it is now exactly below the ball.
# 2. Then the ball moves. If it was about to reach the paddle's row, it bounces off the paddle.
#    Whatever it bounces off, it ends up at most one column from where it was.
#
# So the gap is at most 1 at the next input too, and at the one after, for ever. A fact that each
# round hands on to the next is an **invariant**. This one says that the paddle, once it has caught
# up, cannot miss.
# It keeps the ball in play, but does not promise that it reaches every block. For that we rely on the
# puzzle.
#
# ### One frame late
#
# There is no time to spare, as a slightly slow player shows. In the library, a **player** is any
# function from the screen to a joystick position, and `play` hands over the screen after each frame.

# %%
viz.source(day13.play)


# %% [markdown]
# This one plays well for 20 frames, after which its orders arrive one frame late. It is a function
# inside a function, so that it can keep its list of `orders` from one call to the next.


# %%
def late_player():
    orders = []

    def player(screen):
        orders.append(towards(screen.ball, screen.paddle))
        return orders[-1] if len(orders) <= 20 else orders[-2]

    return player


screens = list(day13.play(program, late_player()))
print(f"{len(screens) - 1} frames, {screens[-1].blocks()} blocks left")

# %% [markdown]
# In the upper chart the paddle copies the ball's zigzag, one frame behind. In the lower one it acts
# on old news. It overshoots when the ball turns, and is out of place when the ball comes down.

# %%
scenes.chase(program, {"On time": day13.follow_ball, "Late": late_player()})


# %% [markdown]
# [Inside an Intcode program](inside_intcode.ipynb) opens this very game with a debugger, and finds
# out how it keeps the score.
#
# ### Exercise
#
# A lazier player would go straight to where the ball will come down. Given a waiting `cabinet`, find
# the ball's column when it is next drawn in a given `row`. Write no rules for bouncing, and leave the
# cabinet as it was.


# %% tags=["exercise"]
def landing(cabinet, row): ...


# A tiny game, which draws the ball at (5, 1) and then at (6, 2).
cabinet = Computer([3, 99, 104, 5, 104, 1, 104, 4] * 2 + [99])
cabinet.memory[11], cabinet.memory[13] = 6, 2
examples = [((cabinet, 1), 5), ((cabinet, 2), 6)]
viz.check(landing, examples)


# %% tags=["hide-cell"]
# Answer
# The program knows the rules, and a copy of it can be asked. While the
# ball is in the air, the paddle has no effect on it.
def landing(cabinet, row):
    future = cabinet.copy()
    while not future.halted:
        for (x, y), tile in tiles(future.run([0])).items():
            if x >= 0 and (y, tile) == (row, BALL):
                return x


assert viz.check(landing, examples)
