"""Breakout. It draws the screen and halts, unless address 0 was set to 2: then it plays."""

from aoclib.intcode.runtime import first_opcode, read, write

EMPTY = 0
WALL = 1
BLOCK = 2
PADDLE = 3
BALL = 4

WIDTH = 5
HEIGHT = 5
FLOOR = HEIGHT - 2  # the paddle's row
POINTS = [0] * (WIDTH * HEIGHT)  # for breaking the block in each place
TILES = [0] * (WIDTH * HEIGHT)  # row by row, without the ball and the paddle

ball_x = 1
ball_y = 1
paddle = 2
blocks = 0
score = 0


def draw(x: int, y: int, value: int) -> None:
    write(x)
    write(y)
    write(value)


def draw_screen() -> None:
    global blocks
    at = 0
    for y in range(HEIGHT):
        for x in range(WIDTH):
            tile = TILES[at]
            if x == ball_x and y == ball_y:
                tile = BALL
            elif x == paddle and y == FLOOR:
                tile = PADDLE
            blocks += tile == BLOCK
            draw(x, y, tile)
            at += 1


def hit(x: int, y: int) -> None:
    """The ball bounces off this tile. If it is a block, it breaks."""
    global blocks, score
    at = y * WIDTH + x
    if TILES[at] == BLOCK:
        TILES[at] = EMPTY
        blocks -= 1
        score += POINTS[at]
        draw(x, y, EMPTY)
        draw(-1, 0, score)


def move_paddle(joystick: int) -> None:
    global paddle
    target = paddle + (1 if joystick > 0 else -1)
    if 0 < target < WIDTH - 1:
        draw(paddle, FLOOR, EMPTY)
        TILES[FLOOR * WIDTH + paddle] = EMPTY
        paddle = target
        TILES[FLOOR * WIDTH + paddle] = PADDLE
        draw(paddle, FLOOR, PADDLE)


def play() -> None:
    global ball_x, ball_y
    dx = 1
    dy = 1
    TILES[FLOOR * WIDTH + paddle] = PADDLE
    draw(-1, 0, 0)
    while blocks and ball_y < FLOOR:
        joystick = read()
        if joystick:
            move_paddle(joystick)
        at = ball_y * WIDTH + ball_x
        while True:  # Bounce until the way is clear: sideways, up or down, or off a corner.
            if TILES[at + dx]:
                hit(ball_x + dx, ball_y)
                dx = -dx
            elif TILES[at + dy * WIDTH]:
                hit(ball_x, ball_y + dy)
                dy = -dy
            elif TILES[at + dy * WIDTH + dx]:
                hit(ball_x + dx, ball_y + dy)
                dx = -dx
                dy = -dy
            else:
                break
        draw(ball_x, ball_y, EMPTY)
        ball_x += dx
        ball_y += dy
        draw(ball_x, ball_y, BALL)
    if blocks:
        draw(-1, 0, 0)  # A lost game scores nothing.


def main() -> None:
    if TILES[-1] != WALL:
        return  # That is the program's last number, so this copy is cut short.
    draw_screen()
    if first_opcode() == 2:
        play()


if __name__ == "__main__":
    main()
