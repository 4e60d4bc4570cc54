"""Intcode has no subtraction and no `not`, so programs spell them out. Put them back."""

import ast

OPPOSITES = {ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq}


class Simplifier(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        match self.generic_visit(node):
            case ast.BinOp() if not any(isinstance(it, ast.Name) for it in ast.walk(node)):
                return ast.parse(str(eval(ast.unparse(node), {})), mode="eval").body
            case ast.BinOp(a, ast.Mult(), b) if "-1" in (ast.unparse(a), ast.unparse(b)):
                return ast.UnaryOp(ast.USub(), a if ast.unparse(b) == "-1" else b)
            case ast.BinOp(a, ast.Add(), ast.UnaryOp(ast.USub(), b)):
                return ast.BinOp(a, ast.Sub(), b)
            case ast.BinOp(ast.UnaryOp(ast.USub(), a), ast.Add(), b) if not has_calls(node):
                return ast.BinOp(b, ast.Sub(), a)
            case ast.Compare(ast.Compare() as test, [ast.Eq()], [ast.Constant(0)]):
                return negated(test)
            case ast.UnaryOp(ast.Not(), test):
                return negated(test)
            case ast.BoolOp(word, [ast.BoolOp(same, tests), *rest]) if type(same) is type(word):
                return ast.BoolOp(word, tests + rest)
        return node


def has_calls(node: ast.AST) -> bool:
    return any(isinstance(it, ast.Call) for it in ast.walk(node))


def negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return inner
        case ast.Compare(left, [sign], right):
            return ast.Compare(left, [OPPOSITES[type(sign)]()], right)
        case ast.BoolOp(word, tests):
            other = ast.Or() if isinstance(word, ast.And) else ast.And()
            return ast.BoolOp(other, list(map(negated, tests)))
    return ast.UnaryOp(ast.Not(), test)
