"""A program's map for other tools: as JSON, or in Graphviz's DOT."""

import json
from collections.abc import Iterator

from aoclib.intcode.disassembler import Listing
from aoclib.intcode.mapping import Map


def as_json(chart: Map) -> str:
    """`end` is one past a block's last cell."""
    functions = [
        {
            "entry": function.entry,
            "calls": function.calls,
            "blocks": [{"start": b.start, "end": b.end, "next": b.next} for b in function.blocks],
        }
        for function in chart.functions.values()
    ]
    return json.dumps({"functions": functions})


def as_dot(chart: Map) -> str:
    """A box for each block, and a frame for each function. Calls are blue, and guesses dashed."""
    return "\n".join(["digraph intcode {", *(f"  {line}" for line in _statements(chart)), "}"])


def _statements(chart: Map) -> Iterator[str]:
    listing = Listing(chart)
    yield 'node [shape=box, fontname="monospace"];'
    for function in chart.functions.values():
        yield f"subgraph cluster_{function.name} {{"
        yield f'  label="{function.name}";'
        for block in function.blocks:
            lines = (f"{each.address}: {listing.meaning(each)}\\l" for each in block.instructions)
            yield f'  b{block.start} [label="{"".join(lines)}"];'
        yield "}"
    for function in chart.functions.values():
        for block in function.blocks:
            sure = chart.code.exits(block.instructions[-1])
            for start in block.next:
                yield f"b{block.start} -> b{start}{'' if start in sure else ' [style=dashed]'};"
            style = "dashed" if block.is_indirect else "solid"
            for entry in block.calls:
                yield f"b{block.start} -> b{entry} [color=blue, style={style}];"
