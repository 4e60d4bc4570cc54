"""What can be typed after `aoclib intcode`."""

from argparse import ArgumentParser
from collections.abc import Callable

TOOLS = {
    "run": "run a program, printing one output on each line",
    "debug": "step through a program, forwards and backwards",
    "disassemble": "list a program as assembly",
    "decompile": "turn a program into Python that runs",
    "graph": "print a program's functions and blocks, in Graphviz's DOT",
    "assemble": "turn assembly into a program",
    "compile": "turn a subset of Python into a program",
}
EPILOGS = {
    "run": "There is no instruction budget unless you give --limit instructions=N.",
    "debug": "Commands are read from standard input, typed or piped. The command help lists them.",
}


def add_intcode_tools(
    intcode: ArgumentParser,
    accept_limits: Callable[[ArgumentParser], None],
    set_command: Callable[[ArgumentParser, str, str], None],
) -> None:
    tools = intcode.add_subparsers(required=True, metavar="TOOL")
    for name, about in TOOLS.items():
        tool = tools.add_parser(name, help=about, description=about, epilog=EPILOGS.get(name))
        about = "a file" if name == "debug" else "a file, or - for standard input"
        tool.add_argument("file", metavar="FILE", help=about)
        if name in ("run", "debug"):
            about = "its inputs: numbers, or with --ascii the first lines to type"
            tool.add_argument("values", nargs="*", metavar="VALUE", help=about)
            tool.add_argument("--ascii", action="store_true", help="talk to the program in text")
        if name == "disassemble":
            about = "show only what each instruction means, which will not assemble"
            tool.add_argument("--plain", action="store_true", help=about)
        if name == "graph":
            tool.add_argument("--json", action="store_true", help="print JSON instead")
        accept_limits(tool)
        set_command(tool, "intcode", f"{name}_file")
