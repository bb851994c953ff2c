"""Works out formulas, by turning each node of their trees into a function. A formula is never run as code."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from operator import call
from typing import Any

from quizzer.text.arithmetic import (
    CONSTANTS,
    OPERATORS,
    DivisionError,
    FormulaError,
    Value,
    as_number,
    is_short,
    members_of,
    settled,
    whole,
)
from quizzer.text.formula_functions import FUNCTIONS, SLOW, Function
from quizzer.text.formula_parser import KEYWORDS, MAX_LENGTH, NAME, NUMBER, parse

__all__ = [
    "KEYWORDS", "MAX_LENGTH", "NAME", "NUMBER", "Budget", "ExhaustedError", "Formula", "Known", "Value", "formula",
    "holds",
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


Known = Mapping[str, Any]  # the values of variables, by name
Evaluator = Callable[[Known, Budget], Value]

_TRUE = Fraction(1)
_FALSE = Fraction(0)


class Formula:
    """A formula that has been read. Reading it and working it out raise FormulaError."""

    def __init__(self, text: str) -> None:
        self._tree = parse(text)
        self.names = tuple(dict.fromkeys(_names(self._tree)))  # of the variables and constants that it uses
        self._evaluate = _evaluator(self._tree)
        self._steps = _size(self._tree)
        self._lists: dict[bool, set[str]] = {}
        self.is_comparison = isinstance(self._tree, (ast.Compare, ast.BoolOp))
        self.is_always_defined = _is_always_defined(self._tree)

    def value(self, known: Known, budget: Budget) -> Value:
        """Return its value, given the values of its variables."""
        budget.spend(self._steps)
        try:
            return self._evaluate(known, budget)
        except ZeroDivisionError:
            raise DivisionError from None

    def number(self, known: Known, budget: Budget) -> Fraction:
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
    return all(map(as_number, value)) if isinstance(value, tuple) else bool(as_number(value))


def _operands(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.Call):
        return list(node.args)
    if isinstance(node, ast.ListComp):
        loop = node.generators[0]
        return [loop.iter, node.elt, *loop.ifs]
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


def _is_always_defined(node: ast.AST) -> bool:
    """Return whether a tree only adds, subtracts, multiplies and divides by a fixed number."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()) | ast.BinOp(op=ast.Div(), right=ast.Constant()):
            return all(map(_is_always_defined, _operands(node)))
        case ast.UnaryOp(operand=operand):
            return _is_always_defined(operand)
    return isinstance(node, (ast.Name, ast.Constant))


def _list_names(node: Any, is_list: bool) -> Iterator[str]:
    """Yield the names that stand where a list is wanted."""
    operands = _operands(node)
    wanted: Sequence[ast.AST] = []
    match node:
        case ast.Name(id=name) if is_list:
            yield name
        case ast.ListComp(generators=[loop]):
            wanted = [loop.iter]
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


def _evaluator(node: Any) -> Evaluator:
    """Return a function that works out a tree, so that the tree is looked at only once however often it is used."""
    operands = [_evaluator(operand) for operand in _operands(node)]
    match node:
        case ast.Name(id=name):
            return lambda known, _budget: known[name] if name in known else CONSTANTS[name]
        case ast.Constant():
            constant: Any = node.value
            return lambda _known, _budget: constant
        case ast.BinOp(op=sign):
            return partial(_operation, _operator(sign), SLOW if isinstance(sign, ast.Pow) else 1, operands)
        case ast.UnaryOp(op=sign):
            return partial(_call, Function(apply=_operator(sign), cost=1), operands)
        case ast.Compare(ops=signs):
            return partial(_comparison, [_operator(sign) for sign in signs], operands)
        case ast.BoolOp(op=sign):
            return partial(_joined_conditions, all if isinstance(sign, ast.And) else any, operands)
        case ast.IfExp():
            return partial(_either, operands)
        case ast.Subscript():
            return partial(_member, operands)
        case ast.List():
            return lambda known, budget: members_of([entry(known, budget) for entry in operands])
        case ast.ListComp(generators=[ast.comprehension(target=ast.Name(id=name))]):
            return partial(_comprehension, name, _size(node), operands)
    return partial(_call, FUNCTIONS[node.func.id], operands)


def _size(node: ast.AST) -> int:
    """Return the steps that it costs to visit every value and operation in a tree."""
    return 1 + sum(map(_size, _operands(node)))


def _operator(sign: ast.AST) -> Callable[..., Any]:
    return OPERATORS[type(sign).__name__]


def _operation(
    operator: Callable[..., Any], cost: int, operands: Sequence[Evaluator], known: Known, budget: Budget
) -> Value:
    left, right = operands
    return _on_numbers(operator, (left(known, budget), right(known, budget)), budget, cost)


def _comparison(
    operators: Sequence[Callable[..., Any]], operands: Sequence[Evaluator], known: Known, budget: Budget
) -> Value:
    """Return 1 where every link of a chain such as a < b < c holds, and 0 elsewhere."""

    def all_hold(*sides: Any) -> Fraction:
        are_words = all(isinstance(side, str) for side in sides)
        if not are_words:
            sides = tuple(map(as_number, sides))
        return _TRUE if all(map(call, operators, sides, sides[1:])) else _FALSE

    return _on_each(all_hold, [operand(known, budget) for operand in operands], budget, len(operators))


def _joined_conditions(
    join: Callable[[Iterator[bool]], bool], conditions: Sequence[Evaluator], known: Known, budget: Budget
) -> Value:
    return _TRUE if join(holds(condition(known, budget)) for condition in conditions) else _FALSE


def _either(operands: Sequence[Evaluator], known: Known, budget: Budget) -> Value:
    test, body, otherwise = operands
    chosen = body if holds(test(known, budget)) else otherwise
    return chosen(known, budget)


def _member(operands: Sequence[Evaluator], known: Known, budget: Budget) -> Value:
    listed, index = operands
    members = members_of([listed(known, budget)])
    return members[whole(index(known, budget), -len(members), len(members) - 1, "the index")]


def _comprehension(name: str, steps: int, operands: Sequence[Evaluator], known: Known, budget: Budget) -> Value:
    listed, entry, *tests = operands
    inner = dict(known)
    results = []
    for member in members_of([listed(known, budget)]):
        budget.spend(steps)
        inner[name] = member
        if all(holds(test(inner, budget)) for test in tests):
            results.append(entry(inner, budget))
    return members_of(results)


def _call(function: Function, operands: Sequence[Evaluator], known: Known, budget: Budget) -> Value:
    arguments = [operand(known, budget) for operand in operands]
    if function.pools:
        arguments = [members_of(arguments)]
    lists = []
    for argument in arguments[: function.lists]:
        members = members_of([argument])
        if not members and not function.takes_empty:
            raise FormulaError("takes a statistic of an empty list")
        budget.spend(3 * len(members))
        lists.append(members if function.takes_words else list(map(as_number, members)))
    return _on_numbers(partial(function.apply, *lists), arguments[function.lists :], budget, function.cost)


def _on_numbers(function: Callable[..., Any], arguments: Sequence[Value], budget: Budget, cost: int) -> Value:
    """Apply a function that takes no words."""
    for argument in arguments:
        if type(argument) is not Fraction:
            return _on_each(lambda *each: function(*map(as_number, each)), arguments, budget, cost)
    return _apply(function, arguments, budget, cost)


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
    if type(result) is not Fraction:
        if isinstance(result, (tuple, str)):
            budget.spend(len(result))
            return result
        result = Fraction(result)
    if is_short(result):
        return result
    budget.spend(result.denominator.bit_length() // 64)  # long fractions are slower
    return settled(result)
