"""Plain cell-by-cell solvers for the maze days, and random small mazes to try them on."""

from collections import deque
from string import ascii_lowercase, ascii_uppercase


def beside(x, y):
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def cells_of(text):
    return {(x, y): c for y, row in enumerate(text.split("\n")) for x, c in enumerate(row)}


def text_of(cells):
    width, height = (max(axis) + 1 for axis in zip(*cells, strict=True))
    return "\n".join("".join(cells.get((x, y), " ") for x in range(width)) for y in range(height))


def plain_distances(start, moves):
    steps, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        yield state, steps[state]
        for there in moves(state):
            if there not in steps:
                steps[there] = steps[state] + 1
                queue.append(there)


def plain_tour(text, robots=None, held=""):
    """Day 18, one step of one robot at a time. None if no tour collects every key."""
    cells = cells_of(text)
    wanted = {c for c in cells.values() if c.islower()}

    def moves(state):
        places, keys = state
        for number, place in enumerate(places):
            for there in beside(*place):
                c = cells[there]
                if c != "#" and (not c.isupper() or c.lower() in keys):
                    moved = (*places[:number], there, *places[number + 1 :])
                    yield moved, keys | {c} if c.islower() else keys

    start = robots or tuple(place for place, c in cells.items() if c == "@"), frozenset(held)
    return next((n for (_, keys), n in plain_distances(start, moves) if keys == wanted), None)


def random_vault(rng, *, size, walls, keys, doors):
    """A room with walls scattered in it, so that it has loops, corridors and open ground."""
    width, height = size
    inside = [(x, y) for x in range(1, width - 1) for y in range(1, height - 1)]
    cells = {(x, y): "#" for x in range(width) for y in range(height)}
    cells |= {cell: "." for cell in inside if rng.random() > walls}
    # One letter more than the keys gives some doors no key, and a letter may have two doors.
    marks = ["@", *ascii_lowercase[:keys], *rng.choices(ascii_uppercase[: keys + 1], k=doors)]
    return text_of(cells | dict(zip(rng.sample(inside, len(marks)), marks, strict=True)))


def random_doughnut(rng, portals, walls):
    """The text of a day 20 maze, and its portals as (inner tile, outer tile), AA's and ZZ's."""
    cells = {}
    for x in range(2, 21):
        for y in range(2, 21):
            if not (6 < x < 16 and 6 < y < 16):
                is_rim = {x, y} & {2, 20} or (5 < x < 17 and 5 < y < 17)
                cells[x, y] = "#" if is_rim or rng.random() < walls else "."

    def gates(low, high, along, sign):
        found = [((n, low), (0, -sign)) for n in along] + [((n, high), (0, sign)) for n in along]
        found += [((y, x), (dy, dx)) for (x, y), (dx, dy) in found]
        return rng.sample(found, len(found))

    def open_gate(name, free):
        (x, y), (dx, dy) = free.pop()
        for n, c in enumerate(".." + (name if dx + dy > 0 else name[::-1]), -1):
            cells[x + n * dx, y + n * dy] = c
        return x, y

    outer, inner = gates(2, 20, range(5, 18, 2), 1), gates(6, 16, (9, 11, 13), -1)
    names = rng.sample([a + b for a in "ABCZ" for b in "ABCZ" if a + b not in "AAxZZ"], portals)
    pairs = [(open_gate(name, inner), open_gate(name, outer)) for name in names]
    start, end = open_gate("AA", outer), open_gate("ZZ", outer)
    return text_of(cells), pairs, start, end


def plain_route(text, pairs, start, end, levels, jump=1):
    """Day 20, a step at a time over `levels` (flat if None): the steps to ZZ on each level."""
    cells, change = cells_of(text), 0 if levels is None else 1
    jumps = {inner: (outer, change) for inner, outer in pairs}
    jumps |= {outer: (inner, -change) for inner, outer in pairs}
    best, queue = {(start, 0): 0}, deque([(start, 0)])
    while queue:
        place, level = state = queue.popleft()
        moves = [((there, level), 1) for there in beside(*place) if cells.get(there) == "."]
        if place in jumps and level + jumps[place][1] in (levels or [0]):
            moves.append(((jumps[place][0], level + jumps[place][1]), jump))
        for there, steps in moves:
            if there not in best or best[state] + steps < best[there]:
                best[there] = best[state] + steps
                queue.append(there)
    return {level: steps for (place, level), steps in best.items() if place == end}
