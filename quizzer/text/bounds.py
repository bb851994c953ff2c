"""The least and the most that a formula can give, which proves without trial that it never fails."""

import ast
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import product
from typing import Any

from quizzer.text.arithmetic import CONSTANTS, ON_EACH, OPERATORS, FormulaError, settled
from quizzer.text.formulas import Formula

Bounds = tuple[Fraction, Fraction]

_ZERO = Fraction()
_TRUTH = (_ZERO, Fraction(1))
_STEADY = {"abs", "sqrt", "log", "ln", "log2", "log10", "exp", "floor", "ceil", "round"}  # on each side of zero
_AMONG = {"min", "max", "mean", "median"}


class UnprovedError(Exception):
    """The formula may fail, may give a list, or is beyond this reasoning."""


def bounds(formula: Formula, known: Mapping[str, Bounds]) -> Bounds:
    try:
        return _bounds(formula.tree, formula, known)
    except (FormulaError, ZeroDivisionError):
        raise UnprovedError from None


def spanning(parts: Iterable[Bounds]) -> Bounds:
    lows, highs = zip(*parts, strict=True)
    return min(lows), max(highs)


def _bounds(node: Any, formula: Formula, known: Mapping[str, Bounds]) -> Bounds:
    def of(*children: ast.expr) -> list[Bounds]:
        return [_bounds(child, formula, known) for child in children]

    match node:
        case ast.Name(name) if name in formula.numbers:
            return (formula.numbers[name],) * 2
        case ast.Name():
            word = formula.word(node)
            return known[word] if word in known else (CONSTANTS[word],) * 2
        case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
            of(*(child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)))
            return _TRUTH
        case ast.UnaryOp(sign, operand):
            return _at_corners(OPERATORS[type(sign).__name__], of(operand))
        case ast.BinOp(left, sign, right):
            return _of_operator(type(sign).__name__, *of(left, right))
        case ast.IfExp(test, body, otherwise):
            return spanning(of(test, body, otherwise)[1:])
        case ast.Call(function, arguments):
            called, parts = formula.word(function), of(*arguments)
            if called in _AMONG and len(parts) > 1:
                return spanning(parts)
            if called in _STEADY and all(low == high for low, high in parts[1:]):
                return _at_corners(ON_EACH[called][0], parts)
    raise UnprovedError


def _of_operator(name: str, left: Bounds, right: Bounds) -> Bounds:
    if name == "Add":
        return settled(left[0] + right[0]), settled(left[1] + right[1])
    if name == "Pow" and left[0] < 0 and right[0] != right[1]:
        raise UnprovedError
    found = _at_corners(OPERATORS[name], [left, right])
    return spanning([(_ZERO, _ZERO), right]) if name == "Mod" else found


def _at_corners(function: Callable[..., Any], parts: list[Bounds]) -> Bounds:
    """These functions turn or fail only at zero, so they are greatest and least there or at the ends."""
    points = (
        (low,) if low is high else (low, _ZERO, high) if low.numerator < 0 < high.numerator else (low, high)
        for low, high in parts
    )
    values = sorted(function(*corner) for corner in product(*points))
    return settled(Fraction(values[0])), settled(Fraction(values[-1]))
