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
# Today's input is a video game, in which a ball bounces off a paddle and breaks blocks. [The
# puzzle](https://adventofcode.com/2019/day/13) has us build the arcade cabinet that turns its
# outputs into this picture. You will need the Intcode computer from [day 9](day09.ipynb).

# %% [markdown] tags=["remove-cell"]
# > **Note.** This notebook needs `aoclib`. In a copy of the book, `make lab` provides it. Anywhere
# > else, run `%pip install "FOLDER[viz]"`, where FOLDER is the path of such a copy.

# %% tags=["machinery"]
# Set-up: load the input. Your program needs none of this.
from aoclib import viz
from aoclib.days import day13
from aoclib.viz.scenes import day13 as scenes

text = viz.start(13)

# %% tags=["machinery"]
# Draw the game's first screen.
scenes.first_look(day13.parse(text))

# %% [markdown]
# The program draws by giving its outputs in threes: an x, a y, and the **tile** to put there. A
# tile is 0 for empty space, 1 for a wall, 2 for a block, 3 for the paddle or 4 for the ball. Here
# are the outputs for a tiny screen of our own, with a gap after every three.
#
# ```text
# 0,0,1   0,1,1   0,2,1   2,0,2
# 4,0,2   3,1,4   2,2,3   2,0,0
# ```
#
# The first three numbers put a wall at (0, 0). The last three rub out the block that was drawn
# earlier at (2, 0).

# %% tags=["machinery"]
# Draw the tiny screen.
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
# Run the program with no input, and collect all its outputs in a list. The example has seven 2s in
# its list, but only one block. Which of the outputs are tiles?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# Only every third output is a tile, so take them three at a time. How can you store them so that a
# later tile replaces an earlier one in the same place?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Keep a dictionary from (x, y) to the tile. When the program has halted, count the values that are
# 2.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 1 follows.

# %% [markdown] tags=["was-three-numbers-make-a-tile"]
# ### Reading the outputs in threes
#
# We cannot just count the 2s among the outputs, since some of them are coordinates. Instead we
# build the screen, as a dictionary from `(x, y)` to a tile. If the program draws in the same place
# twice, the new tile replaces the old one.
#
# To go through the outputs in threes, we give `range` a step of 3, so that `i` is 0, 3, 6 and so
# on. The slice `outputs[i : i + 3]` is then the three numbers that start there.

# %% tags=["solution"]
# Your program
import sys

from computer import Computer, load

BLOCK, PADDLE, BALL = 2, 3, 4


def tiles(outputs):
    drawn = {}
    for i in range(0, len(outputs), 3):
        x, y, tile = outputs[i : i + 3]
        drawn[x, y] = tile
    return drawn


# %% [markdown]
# The list `small` holds the outputs of our example. Its block at (2, 0) has become a 0, and only
# the one at (4, 0) is left.

# %%
tiles(small)

# %% [markdown]
# For the real game we use the computer that [day 9](day09.ipynb) saves as `computer.py`. Its `load`
# reads the program from a file, and `Computer(program).run()` returns a list of the outputs.

# %% tags=["solution"]
# Your program
program = load(sys.argv[1])
screen = tiles(Computer(program).run())
part1 = list(screen.values()).count(BLOCK)
print("Part 1:", part1)

# %% [markdown]
# ## Part 2
#
# Put a 2 in address 0 of the memory before you run the program, and the game begins. Whenever it
# asks for input, it is reading the joystick: −1 moves the paddle left, 1 moves it right, and 0
# leaves it where it is. When the program draws at (−1, 0), the third number is the score so far
# instead of a tile. What is the score after the last block breaks?
#
# Have a go at this small game. The orange arrow shows where the ball is heading. The ball bounces
# only if the paddle is directly below it as it lands. If you miss, "Back 5" lets you try again.

# %% tags=["machinery"]
# A small game to play.
scenes.practice_game()

# %% [markdown]
# <details><summary>Hint 1</summary>
#
# The real game takes thousands of moves, so your program will have to play it. As you play above,
# notice how many columns the ball moves for each of your moves. How many can the paddle move?
#
# </details>
#
# <details><summary>Hint 2</summary>
#
# The paddle is as fast as the ball, so you need not work out where the ball will land. What is the
# simplest way to be underneath it when it does?
#
# </details>
#
# <details><summary>Hint 3</summary>
#
# Always move the paddle towards the ball's column. For that, you only need to remember the x at
# which each of them was last drawn.
#
# </details>
#
# <details><summary>Hint 4</summary>
#
# Run the computer until it needs an input, and read everything that it has output. Only then
# compare the two columns, and give it one input. Repeat.
#
# </details>
#
# <details><summary>Hint 5</summary>
#
# The last score comes after the last input, so read the outputs once more when the program halts.
#
# </details>

# %% [markdown]
# > **Spoilers.** The walkthrough of part 2 follows.

# %% [markdown]
# ### What the game draws between moves
#
# Our computer's `run` takes a list of inputs, and returns as soon as the program halts or needs
# another input. The next call carries on from there, and returns only the new outputs. We will call
# the outputs of one call a **frame**.
#
# The first frame is the whole screen. Let us skip past it, and print the next three with the
# joystick left alone.

# %%
cabinet = Computer(program)
cabinet.memory[0] = 2
cabinet.run()  # the first frame
for _ in range(3):
    print(tiles(cabinet.run([0])))

# %% [markdown]
# The game draws only what has changed. The ball is rubbed out with a 0 in one place, and drawn with
# a 4 in the next. The paddle has not moved, so it is not mentioned at all, and we will have to
# remember where we last saw it.

# %% [markdown] tags=["was-follow-the-ball"]
# ### Keeping the paddle under the ball
#
# It may seem that we must predict where the ball will land, with all its bounces off walls and
# blocks. Luckily, the ball moves only one column in a frame, and so can the paddle. If we always
# move towards the ball, it can never get away.
#
# Suppose that the ball is in column 5, heading right, with the paddle below it. In each frame the
# paddle moves first, and then the ball.
#
# | We see the ball at | We see the paddle at | We send | The paddle moves to | The ball moves to |
# | --- | --- | --- | --- | --- |
# | 5 | 5 | 0 | 5 | 6 |
# | 6 | 5 | 1 | 6 | 7 |
# | 7 | 6 | 1 | 7 | 6, after a bounce |
# | 6 | 7 | −1 | 6 | 5 |
#
# In every row, the paddle moves to where we saw the ball. It may look one step behind, but it gets
# under the ball before the ball moves again, even after a bounce. This function chooses the move,
# given the x of each.


# %% tags=["solution"]
# Your program
def towards(ball, paddle):
    if ball > paddle:
        return 1
    if ball < paddle:
        return -1
    return 0


# %% [markdown]
# ### Playing the game
#
# Each time round the loop, we run the game for one frame, note any news of the score, the ball or
# the paddle, and choose the next input. The first run has no input, because we have not seen the
# screen yet.
#
# Our `tiles` stores the score under `(-1, 0)`. We test for that first, so that a score of 3 or 4 is
# not mistaken for the paddle or the ball. The loop ends when `cabinet.halted` is true, but only
# after reading the final frame, which brings the points for the last block.


# %% tags=["solution"]
# Your program
def play(program):
    cabinet = Computer(program)
    cabinet.memory[0] = 2
    inputs = []
    while not cabinet.halted:
        frame = tiles(cabinet.run(inputs))
        for x, y in frame:
            if x == -1:
                score = frame[x, y]
            elif frame[x, y] == BALL:
                ball = x
            elif frame[x, y] == PADDLE:
                paddle = x
        inputs = [towards(ball, paddle)]
    return score


part2 = play(program)
print("Part 2:", part2)

# %% [markdown]
# Here is the whole game, speeded up after the opening. The paddle follows the ball even when it is
# far away. Since nobody is aiming, the last few blocks take a long time to hit.

# %% tags=["machinery"]
# Animate the whole game.
scenes.whole_game(program)

# %% [markdown]
# ## Both stars
#
# Our program has won the game without knowing how the ball bounces. The book's library, `aoclib`,
# plays it too, and should get the same score.

# %% tags=["machinery"]
# Compare both answers with those of the book's library.
viz.check_answers(13, text, part1, part2)

# %% [markdown]
# ## Stuck?

# %% tags=["machinery"]
# List the usual mistakes, and checkpoints for this input.
viz.stuck(13, text)

# %% [markdown]
# ## Going further

# %% [markdown]
# > **Spoilers.** What follows builds on both solutions.

# %% [markdown]
# ### Why the paddle cannot miss
#
# The table in part 2 showed four frames, and a short argument covers all the rest. Suppose that,
# when we are asked for input, the paddle is at most one column from the ball.
#
# 1. The paddle moves first. One step is enough to put it directly below the ball.
# 2. Then the ball moves. If it was about to reach the paddle's row, it bounces off the paddle.
#    Whatever happens, it ends up at most one column from where it was.
#
# So the paddle is at most one column from the ball at the next input too, and therefore at the one
# after that, and so on for ever. A fact that each round passes on to the next is called an
# **invariant**, and finding one is the usual way to show that a loop does its job.
#
# This one shows that the paddle, once it has caught up, keeps the ball in play. It does not show
# that the ball reaches every block. For that we rely on the way that the puzzle was made.

# %% [markdown] tags=["was-one-frame-late"]
# ### What happens if we are one frame late
#
# It is easy to choose the input before reading the latest outputs, and we can see how much that
# matters. The library's `play` accepts any **player**, meaning a function that is given the screen
# and returns a joystick position.

# %%
viz.source(day13.play)

# %% [markdown]
# This player does well for 20 frames, and after that it always sends the move that it chose a frame
# earlier. It is a function inside a function, so that it can keep its list of `moves` from one call
# to the next.


# %%
def late_player():
    moves = []

    def player(screen):
        moves.append(towards(screen.ball, screen.paddle))
        return moves[-1] if len(moves) <= 20 else moves[-2]

    return player


screens = list(day13.play(program, late_player()))
print(f"{len(screens) - 1} frames, {screens[-1].blocks()} blocks left")

# %% [markdown]
# In the upper chart the paddle copies the ball's zigzag. In the lower one it acts on old news, so
# it overshoots when the ball turns, and is out of place when the ball comes down.

# %%
scenes.chase(program, {"On time": day13.follow_ball, "Late": late_player()})

# %% [markdown]
# [Inside an Intcode program](inside_intcode.ipynb) opens this very game with a debugger, and finds
# out how it keeps the score.

# %% [markdown]
# ### Exercise
#
# A lazier player would go straight to where the ball will come down. Given a `cabinet` that is
# waiting for input, find the ball's column when it is next drawn in a given `row`. You need not
# write any rules for bouncing, but you must leave the cabinet as it was.


# %% tags=["exercise"]
def landing(cabinet, row): ...


# A tiny game, which draws the ball at (5, 1) and then at (6, 2).
cabinet = Computer([3, 99, 104, 5, 104, 1, 104, 4] * 2 + [99])
cabinet.memory[11], cabinet.memory[13] = 6, 2
examples = [((cabinet, 1), 5), ((cabinet, 2), 6)]
viz.check(landing, examples)


# %% tags=["hide-cell"]
# Answer
# The program knows the rules, so we let a copy of it play on. While the
# ball is in the air, it does not matter what the paddle does.
def landing(cabinet, row):
    future = cabinet.copy()
    while not future.halted:
        for (x, y), tile in tiles(future.run([0])).items():
            if x >= 0 and (y, tile) == (row, BALL):
                return x


assert viz.check(landing, examples)
