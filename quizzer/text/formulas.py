"""Works out formulas by walking their trees. A formula is never run as code."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from quizzer.text.arithmetic import (
    CONSTANTS,
    OPERATORS,
    DivisionError,
    FormulaError,
    Value,
    as_number,
    members_of,
    settled,
    whole,
)
from quizzer.text.formula_functions import FUNCTIONS, SLOW, Function
from quizzer.text.formula_parser import KEYWORDS, MAX_LENGTH, NAME, NUMBER, parse

__all__ = [
    "KEYWORDS", "MAX_LENGTH", "NAME", "NUMBER", "Budget", "ExhaustedError", "Formula", "Value", "formula", "holds",
]  # fmt: skip


class ExhaustedError(Exception):
    """A budget has no steps left."""


class Budget:
    """The steps of arithmetic that are left. Counting them, not seconds, gives the same result on every computer."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        """Take steps from the budget, and raise ExhaustedError if there were too few."""
        self.steps -= steps
        if self.steps < 0:
            raise ExhaustedError


class Formula:
    """A formula that has been read. Reading it and working it out raise FormulaError."""

    def __init__(self, text: str) -> None:
        self._tree = parse(text)
        self.names = tuple(dict.fromkeys(_names(self._tree)))  # of the variables and constants that it uses
        self._lists: dict[bool, set[str]] = {}
        self.is_comparison = isinstance(self._tree, (ast.Compare, ast.BoolOp))

    def value(self, known: Mapping[str, Any], budget: Budget) -> Value:
        """Return its value, given the values of its variables."""
        try:
            return _value(self._tree, known, budget)
        except ZeroDivisionError:
            raise DivisionError from None

    def number(self, known: Mapping[str, Any], budget: Budget) -> Fraction:
        """Return its value, which must be one number."""
        return as_number(self.value(known, budget))

    def lists(self, *, is_list: bool = False) -> set[str]:
        """Return the names that it treats as lists, given whether its own value is treated as one."""
        if is_list not in self._lists:
            self._lists[is_list] = set(_list_names(self._tree, is_list)).intersection(self.names)
        return self._lists[is_list]


@lru_cache(maxsize=4096)
def formula(text: str) -> Formula:
    """Return the formula that a text holds, reading each text only once."""
    return Formula(text)


def holds(value: Value) -> bool:
    """Return whether a condition is met. One on a list is met when every member meets it."""
    return all(as_number(member) for member in members_of([value]))


def _operands(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.Call):
        return list(node.args)
    return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]


def _names(node: Any) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.ListComp):
        loop: Any = node.generators[0]
        yield from _names(loop.iter)
        for inner in (node.elt, *loop.ifs):
            yield from (name for name in _names(inner) if name != loop.target.id)
    else:
        for operand in _operands(node):
            yield from _names(operand)


def _list_names(node: Any, is_list: bool) -> Iterator[str]:
    """Yield the names that stand where a list is wanted."""
    operands = _operands(node)
    wanted: Sequence[ast.AST] = []
    match node:
        case ast.Name(id=name) if is_list:
            yield name
        case ast.ListComp(generators=[loop]):
            operands, wanted = [loop.iter, node.elt, *loop.ifs], [loop.iter]
        case ast.Subscript():
            wanted = [node.value]
        case ast.Call(func=ast.Name(id=name)) if FUNCTIONS[name].lists:
            is_pooled = FUNCTIONS[name].pools and len(operands) > 1
            wanted = [] if is_pooled else node.args[: FUNCTIONS[name].lists]
        case ast.List() | ast.Call(func=ast.Name(id="range")):
            pass
        case _ if is_list:
            wanted = list(operands)
    for operand in operands:
        yield from _list_names(operand, operand in wanted)


def _value(node: Any, known: Mapping[str, Any], budget: Budget) -> Value:
    budget.spend(1)
    value: Any
    match node:
        case ast.Name(id=name):
            value = known[name] if name in known else CONSTANTS[name]
        case ast.Constant():
            value = node.value
        case ast.BinOp(left=left, op=sign, right=right):
            sides = [_value(left, known, budget), _value(right, known, budget)]
            value = _on_numbers(_operator(sign), sides, budget, SLOW if isinstance(sign, ast.Pow) else 1)
        case ast.UnaryOp(op=sign, operand=operand):
            value = _on_numbers(_operator(sign), [_value(operand, known, budget)], budget)
        case ast.Compare():
            value = _comparison(node, known, budget)
        case ast.BoolOp(op=sign, values=operands):
            tests = (holds(_value(operand, known, budget)) for operand in operands)
            value = Fraction(all(tests) if isinstance(sign, ast.And) else any(tests))
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            value = _value(body if holds(_value(test, known, budget)) else otherwise, known, budget)
        case ast.Subscript(value=listed, slice=index):
            members = members_of([_value(listed, known, budget)])
            value = members[whole(_value(index, known, budget), -len(members), len(members) - 1, "the index")]
        case ast.List(elts=entries):
            value = members_of([_value(entry, known, budget) for entry in entries])
        case ast.ListComp():
            value = _comprehension(node, known, budget)
        case _:
            arguments = [_value(argument, known, budget) for argument in node.args]
            value = _call(FUNCTIONS[node.func.id], arguments, budget)
    return value  # type: ignore[no-any-return]


def _operator(sign: ast.AST) -> Callable[..., Any]:
    return OPERATORS[type(sign).__name__]


def _comparison(node: ast.Compare, known: Mapping[str, Any], budget: Budget) -> Value:
    """Return 1 where every link of a chain such as a < b < c holds, and 0 elsewhere."""

    def all_hold(*sides: Any) -> bool:
        are_words = all(isinstance(side, str) for side in sides)
        if not are_words:
            sides = tuple(map(as_number, sides))
        return all(_operator(sign)(sides[at], sides[at + 1]) for at, sign in enumerate(node.ops))

    values = [_value(side, known, budget) for side in (node.left, *node.comparators)]
    return _on_each(all_hold, values, budget, len(node.ops))


def _comprehension(node: Any, known: Mapping[str, Any], budget: Budget) -> Value:
    loop = node.generators[0]
    inner = dict(known)
    results = []
    for member in members_of([_value(loop.iter, known, budget)]):
        inner[loop.target.id] = member
        if all(holds(_value(test, inner, budget)) for test in loop.ifs):
            results.append(_value(node.elt, inner, budget))
    return members_of(results)


def _call(function: Function, arguments: list[Value], budget: Budget) -> Value:
    if function.pools:
        arguments = [members_of(arguments)]
    lists = []
    for argument in arguments[: function.lists]:
        members = members_of([argument])
        if not members and not function.takes_empty:
            raise FormulaError("takes a statistic of an empty list")
        budget.spend(3 * len(members))
        lists.append(members if function.takes_words else [as_number(member) for member in members])
    return _on_numbers(partial(function.apply, *lists), arguments[function.lists :], budget, function.cost)


def _on_numbers(function: Callable[..., Any], arguments: Sequence[Value], budget: Budget, cost: int = 1) -> Value:
    """Apply a function that takes no words."""
    return _on_each(lambda *each: function(*map(as_number, each)), arguments, budget, cost)


def _on_each(function: Callable[..., Any], arguments: Sequence[Value], budget: Budget, cost: int) -> Value:
    """Apply a function to single values, or to lists member by member."""
    lengths = {len(argument) for argument in arguments if isinstance(argument, tuple)}
    if len(lengths) > 1:
        raise FormulaError("combines lists of different lengths. To draw a single value, write it as: one of 2, 5, 10")
    if lengths:
        length = lengths.pop()
        columns = [argument if isinstance(argument, tuple) else [argument] * length for argument in arguments]
        return members_of([_apply(function, row, budget, cost) for row in zip(*columns, strict=True)])
    return _apply(function, arguments, budget, cost)


def _apply(function: Callable[..., Any], arguments: Sequence[Value], budget: Budget, cost: int) -> Value:
    """Apply a function to single values, and pay for it from the budget."""
    budget.spend(cost)
    result = function(*arguments)
    if isinstance(result, (tuple, str)):
        budget.spend(len(result))
        return result
    budget.spend(result.denominator.bit_length() // 64)  # long fractions are slower
    return settled(result if isinstance(result, Fraction) else Fraction(result))
