"""Read a test in Python, and print as JSON the scripts that it runs in a browser.

Each script is pushed down to its own line, so that the linter's line numbers are the test's.
"""

import ast
import json
import sys
from collections.abc import Iterator

RUNNERS = {
    "add_init_script",
    "evaluate",
    "evaluate_all",
    "evaluate_handle",
    "execute_script",
    "wait_for_function",
}


def scripts(module: ast.Module) -> Iterator[str]:
    named = {
        ast.unparse(node.targets[0]): node.value
        for node in ast.walk(module)
        if isinstance(node, ast.Assign)
    }
    for node in ast.walk(module):
        match node:
            case ast.Call(ast.Attribute(attr=method), [argument, *_]) if method in RUNNERS:
                script = named.get(ast.unparse(argument), argument)
                if isinstance(script, ast.Constant | ast.JoinedStr):
                    yield "\n" * (script.lineno - 1) + text_of(script)


def text_of(string: ast.expr) -> str:
    """A string, with a word that is valid JavaScript in each gap of an f-string."""
    match string:
        case ast.JoinedStr(pieces):
            return "".join(map(text_of, pieces))
        case ast.Constant(text):
            return str(text)
    return "name"


json.dump(sorted(set(scripts(ast.parse(sys.stdin.buffer.read())))), sys.stdout)
