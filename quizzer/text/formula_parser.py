"""Reads a formula into a syntax tree that holds nothing but arithmetic."""

import ast
import inspect
import re
from fractions import Fraction
from functools import cache
from typing import Any

from quizzer.text.arithmetic import FormulaError, settled
from quizzer.text.formula_functions import FUNCTIONS

MAX_LENGTH = 500
MAX_DEPTH = 60
NUMBER = r"(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3}(?![0-9]))?"
NAME = r"[^\W\d]\w*"
KEYWORDS = ("and", "or", "not", "if", "else")

_TOKEN = re.compile(
    rf"""(?P<number>{NUMBER})|(?P<name>{NAME}(?:\.{NAME})?)|(?P<words>"[^"]*"|'[^']*'|“[^”]*”)|\*\*|//|[<>=!]=|\S"""
)
LOOP = re.compile(rf"\bfor\s+{NAME}\s+in\b")  # elsewhere, 'for' and 'in' can be the names of variables
_SPELLINGS = {"^": "**", "=": "==", "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_SIGNS = {"+", "-", "*", "/", "%", "**", "//", "<", ">", "<=", ">=", "==", "!=", "(", ")", "[", "]", ","}
_ALLOWED = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Subscript, ast.List, ast.comprehension)
_OPERATORS = (ast.operator, ast.unaryop, ast.boolop, ast.cmpop, ast.expr_context)
_INSTEAD = {
    "!": ". Write factorial(n).",
    ":": ". Divide with /, or take part of a list with first(x, n) or last(x, n).",
}
_UNREADABLE = "cannot be read as arithmetic"


def parse(text: str) -> ast.AST:
    """Return a formula's tree, whose constants are fractions and words. Raise FormulaError for anything else."""
    if len(text) > MAX_LENGTH:
        raise FormulaError(f"is over the limit of {MAX_LENGTH} characters")
    if text.isascii() and text.isdigit():  # most ends of ranges are, and Python's parser is slow
        return _constant(settled(Fraction(int(text))))
    # Python sees only stand-ins for numbers and names, so that 0.1 stays exact and `lambda` can be a name.
    keywords = (*KEYWORDS, "for", "in") if LOOP.search(text) else KEYWORDS
    leaves: dict[str, ast.expr] = {}
    source = []
    for token in _TOKEN.finditer(text):
        if token.lastgroup and token[0] not in keywords:
            stand_in = f"_{token.start()}"
            leaves[stand_in] = _leaf(token)
            source.append(stand_in)
        elif token[0] in keywords or _SPELLINGS.get(token[0], token[0]) in _SIGNS:
            source.append(_SPELLINGS.get(token[0], token[0]))
        else:
            raise FormulaError(f"cannot hold '{token[0]}'{_INSTEAD.get(token[0], '')}")
    try:
        tree = ast.parse(" ".join(source), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise FormulaError(_UNREADABLE) from None
    checked: ast.AST = _Checker(leaves).visit(tree)
    return checked


def _leaf(token: re.Match[str]) -> ast.expr:
    if token["number"]:
        return _constant(settled(Fraction(token[0])))
    if token["words"]:
        return _constant(token[0][1:-1])
    return ast.Name(token[0])


def _constant(value: Any) -> ast.Constant:
    return ast.Constant(value)


class _Checker(ast.NodeTransformer):
    """Puts numbers and names back in place of their stand-ins, and refuses whatever is not arithmetic."""

    def __init__(self, leaves: dict[str, ast.expr]) -> None:
        self._leaves = leaves
        self._depth = 0

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, _OPERATORS) and not isinstance(node, (ast.In, ast.NotIn)):
            return node
        if self._depth > MAX_DEPTH:
            raise FormulaError(f"is over the limit of {MAX_DEPTH} operations deep")
        if isinstance(node, ast.Name):
            return self._leaves[node.id]
        self._depth += 1
        self.generic_visit(node)
        self._depth -= 1
        match node:
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return _checked_call(name, node.args)
            case ast.Call(keywords=[]):
                raise FormulaError("needs a * before the bracket")
            case ast.ListComp() | ast.GeneratorExp():
                if len(node.generators) == 1 and isinstance(node.generators[0].target, ast.Name):
                    return ast.ListComp(node.elt, node.generators)
            case ast.List(elts=[]):
                pass
            case _ if isinstance(node, _ALLOWED):
                return node
        raise FormulaError(_UNREADABLE)


def _checked_call(name: str, written: list[ast.expr]) -> ast.Call:
    """Return a call whose arguments are all in their places, even those that were named, as in sd = 2."""
    if name not in FUNCTIONS:
        # A name that only looks alike, as var does to pvar, would give another answer, so none is suggested.
        hint = f"Write '{name.lower()}'" if name.lower() in FUNCTIONS else f"The functions are {', '.join(FUNCTIONS)}"
        raise FormulaError(f"calls '{name}', which is not a function. {hint}.")
    if FUNCTIONS[name].pools and written:
        return ast.Call(ast.Name(name), written, [])
    signature = _signature(name)
    nameable = signature.parameters if name.endswith(("_pdf", "_cdf", "_pmf", "_quantile")) else {}
    unnamed, named = [], {}
    for argument in written:
        match argument:
            case ast.Compare(left=ast.Name(id=key), ops=[ast.Eq()], comparators=[value]) if key in nameable:
                named[key] = value
            case _:
                unnamed.append(argument)
    try:
        bound = signature.bind(*unnamed, **named)
    except (TypeError, ValueError):
        raise FormulaError(f"gives '{name}' the wrong number of arguments") from None
    if named:
        bound.apply_defaults()
    arguments = [each if isinstance(each, ast.expr) else _constant(each) for each in bound.args]
    return ast.Call(ast.Name(name), arguments, [])


@cache
def _signature(name: str) -> inspect.Signature:
    function = FUNCTIONS[name]
    return inspect.signature((lambda values: values) if function.pools else function.apply)
