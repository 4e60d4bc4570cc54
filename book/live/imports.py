"""Tell under which names a pasted program imports its Intcode computer."""

import ast
import re
import sys
from collections import defaultdict

TELLING_NAME = re.compile(r"(?i)comput|int_?code|machine|vm|cpu")
DEFINITION = re.compile(r"(?m)^(?:async def|def|class) \w+|^\w[\w, ]*(?=(?::.*)?=)")


def computer_modules(program: str, computer: str) -> list[str]:
    """A pasted computer is any missing module that has all that the program takes from it.

    The book's own computer, which stands in for an empty one, goes only by a telling name.
    """
    defined = set(re.findall(r"\w+", " ".join(DEFINITION.findall(computer))))
    modules = wanted(program)
    fitting = [name for name, taken in modules.items() if defined and taken <= defined]
    telling = [name for name in modules if TELLING_NAME.search(name)]
    found = [name for name in fitting if name in telling or modules[name]] or telling or fitting
    return [name for name in found if name.rpartition(".")[0] not in found]


def wanted(program: str) -> dict[str, set[str]]:
    """Each module that is not the standard library's, with the names that are taken from it."""
    try:
        nodes = list(ast.walk(ast.parse(program)))
    except (SyntaxError, ValueError):
        return {}
    fields = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.Attribute):
            fields[ast.unparse(node.value)].add(node.attr)
    modules: dict[str, set[str]] = defaultdict(set)
    for node in nodes:
        for it in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            used = fields[it.asname or it.name]
            if package := getattr(node, "module", None):
                modules[package] |= {it.name} - {"*"}
                if used:  # It may be a module in a package, as in `from lib import intcode`.
                    modules[f"{package}.{it.name}"] |= used
            else:
                modules[it.name] |= used
    known = {*sys.stdlib_module_names, "aoclib"}
    return {name: taken for name, taken in modules.items() if name.split(".")[0] not in known}
