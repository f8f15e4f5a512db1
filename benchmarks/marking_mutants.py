"""Small changes to a Python program, made mechanically: one for each place where a rule fits."""

import ast
import copy
import difflib
from collections.abc import Iterator
from typing import NamedTuple

_LOOK_ALIKES = [("startord", "slutord"), ("svenska", "gamla"), ("word", "child"), ("i", "0")]
_OPPOSITES: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.IsNot: [ast.Is],
    ast.And: [ast.Or],
    ast.Add: [ast.Sub],
}
_SLICES = ["[1:]", "[:-1]", "[::2]", "[::-1]", "[:2]", "[:700]"]


class Mutant(NamedTuple):
    change: str
    source: str


def mutants(source: str) -> list[Mutant]:
    """All the different programs that one change gives."""
    tree = _without_prose(ast.parse(source))
    found = {ast.unparse(tree): ""}
    for parent in list(ast.walk(tree)):
        for field, value in list(ast.iter_fields(parent)):
            for changed in _changes(parent, field, value):
                setattr(parent, field, changed)
                text = ast.unparse(ast.fix_missing_locations(tree))
                setattr(parent, field, value)
                if _compiles(text):
                    found.setdefault(text, _describe(ast.unparse(tree), text))
    return [Mutant(change, text) for text, change in found.items() if change]


def _changes(parent: ast.AST, field: str, value: object) -> Iterator[object]:
    """Other values for one field of a node."""
    if isinstance(value, ast.expr):
        yield from _other_expressions(value)
        if field == "test":
            yield from map(_expression, [f"not ({ast.unparse(value)})", "True", "False"])
        if field == "iter":
            yield from (_expression(ast.unparse(value) + cut) for cut in _SLICES)
    elif isinstance(value, ast.AST):
        yield from (other() for other in _OPPOSITES.get(type(value), []))
    elif isinstance(value, list) and field == "body" and not isinstance(parent, ast.Module):
        yield from _other_blocks(value)
    elif isinstance(value, list) and field in ("args", "ops", "values"):
        for i, item in enumerate(value):
            for other in _changes(parent, "", item):
                yield [*value[:i], other, *value[i + 1 :]]


def _other_expressions(node: ast.expr) -> Iterator[ast.expr]:
    text = ast.unparse(node)
    match node:
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Constant(value=str(letters)) if letters.startswith("abc"):
            yield from (ast.Constant(letters.replace(letter, "")) for letter in letters)
        case ast.Name(id=name, ctx=ast.Load()):
            yield from (_expression(b) for a, b in _LOOK_ALIKES if a == name)
            yield from (_expression(a) for a, b in _LOOK_ALIKES if b == name)
        case ast.BoolOp(values=operands):
            yield from operands
        case ast.BinOp(left=left, right=right):
            yield from (left, right)
        case ast.Call(func=ast.Name(id="len")):
            yield from map(_expression, [f"{text} - 1", f"{text} + 1"])
        case ast.Call(func=ast.Attribute(attr="split")):
            yield from (_expression(text + cut) for cut in _SLICES)
        case ast.Call(args=[*others, _]):
            yield ast.Call(node.func, others, node.keywords)
        case ast.Attribute(value=owner, ctx=ast.Load()):
            yield owner


def _other_blocks(block: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
    """Leave a statement out, swap two, leave early, or indent by one step too few or too many."""
    for i, statement in enumerate(block):
        before, after = block[:i], block[i + 1 :]
        yield [*before, ast.Pass(), *after]
        yield [*before, *after[:1], statement, *after[1:]]
        for leave in (ast.Break(), ast.Continue(), ast.Return()):
            yield [*before, statement, leave, *after]
            if isinstance(statement, ast.If) and not statement.orelse:
                yield [*before, ast.If(statement.test, statement.body, [leave]), *after]
        if isinstance(statement, ast.If | ast.For | ast.While):
            shorter, longer = copy.copy(statement), copy.copy(statement)
            shorter.body = statement.body[:-1] or [ast.Pass()]
            longer.body = [*statement.body, *after[:1]]
            yield [*before, shorter, statement.body[-1], *after]
            yield [*before, longer, *after[1:]]


def _without_prose(tree: ast.Module) -> ast.Module:
    """Changing a docstring or a type annotation would change nothing."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            del node.body[0]
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _compiles(text: str) -> bool:
    try:
        compile(text, "bfs.py", "exec")
    except SyntaxError:  # such as a break outside a loop
        return False
    return True


def _describe(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), lineterm="", n=1)
    return "\n".join(list(lines)[3:])
