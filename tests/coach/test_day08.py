import textwrap

import aoclib
from aoclib import coach
from aoclib.coach.mistakes import day08
from aoclib.ocr import write_letters

TEXT = aoclib.load(8)


def checksum(size, choose):
    _, layer = choose((piece.count("0"), piece) for piece in textwrap.wrap(TEXT, size))
    return layer.count("1") * layer.count("2")


def test_most_zeros():
    assert coach.check(8, 1, checksum(150, max), TEXT).mistakes == (day08.most_zeros,)


def test_rows_as_layers():
    rows = ["0" + "1" * 12 + "2" * 12] + ["00" + "1" * 20 + "222"] * 11
    assert coach.check(8, 1, 12 * 12, "".join(rows)).mistakes == (day08.rows_as_layers,)


def test_newline_as_layer():
    pieces = [TEXT[i : i + 150] for i in range(0, len(TEXT), 150)]
    layer = sorted(pieces, key=lambda piece: piece.count("0"))[0]
    verdict = coach.check(8, 1, layer.count("1") * layer.count("2"), TEXT)
    assert day08.newline_as_layer in verdict.mistakes


def test_back_to_front():
    front, back = write_letters("CHAIR"), write_letters("BOOKS")
    text = "".join("01"[(i % 25, i // 25) in lit] for lit in (front, back) for i in range(150))
    assert coach.check(8, 2, "books", text).mistakes == (day08.back_to_front,)


def test_checkpoints():
    text = "0" * 140 + "1" * 10 + "0" * 7 + "1" * 140 + "222"
    assert [value for _, value in coach.checkpoints(8, text)] == ["2", "2", "7", "0" * 25, "10"]
