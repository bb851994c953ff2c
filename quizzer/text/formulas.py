"""Formulas: parsed by `ast`, walked here, and never run as code."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from quizzer.model.errors import did_you_mean
from quizzer.text.arithmetic import CONSTANTS, ON_ALL, ON_EACH, OPERATORS, DivisionError, FormulaError, settled, whole

MAX_LENGTH = 500
MAX_DEPTH = 60
MAX_LIST = 100
NUMBER = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,3}(?![0-9]))?"
NAME = r"[^\W\d]\w*"
KEYWORDS = ("and", "or", "not", "if", "else")

Value = Fraction | tuple[Fraction, ...]

_TOKEN = re.compile(rf"({NUMBER})|({NAME})|(\*\*|//|[<>=!]=|\S)")
_SPELLINGS = {"^": "**", "=": "==", "×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
_SIGNS = {"+", "-", "*", "/", "%", "**", "//", "<", ">", "<=", ">=", "==", "!=", "(", ")", "[", "]", ","}
_PLAIN_NODES = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Subscript, ast.List)
_SLOW = 30  # steps charged for a root, power or logarithm


class ExhaustedError(Exception):
    pass


class Budget:
    """Steps of arithmetic left. Counting them, not seconds, gives the same result on every computer."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise ExhaustedError


class Formula:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise FormulaError(f"is over the limit of {MAX_LENGTH} characters")
        # Python sees only stand-ins, so that 0.1 stays exact and `lambda` can be a name.
        self._words: dict[str, str] = {}
        self.numbers: dict[str, Fraction] = {}
        self._gathers = False  # it has a function of a whole list, or an index
        if text.isascii() and text.isdigit():  # as most ends of ranges are, and the parser is slow
            self.tree: ast.expr = ast.Name("_0")
            self.numbers["_0"], self.names = settled(Fraction(int(text))), tuple[str, ...]()
            return
        try:
            self.tree = ast.parse(" ".join(map(self._stand_in, _TOKEN.finditer(text))), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError):
            raise FormulaError("cannot be read as arithmetic") from None
        self.names = tuple(dict.fromkeys(self._check(self.tree, 0)))

    def value(self, known: Mapping[str, Any], budget: Budget) -> Value:
        try:
            return self._value(self.tree, known, budget)
        except ZeroDivisionError:
            raise DivisionError from None

    def number(self, known: Mapping[str, Any], budget: Budget) -> Fraction:
        value = self.value(known, budget)
        if isinstance(value, tuple):
            raise FormulaError("gives a list where one number is needed")
        return value

    def lists(self, *, is_list: bool = False) -> set[str]:
        """The names that it treats as lists, given whether its own value is treated as one."""
        return set(self._lists(self.tree, is_list)) if self.names and (is_list or self._gathers) else set()

    def _stand_in(self, token: re.Match[str]) -> str:
        number, word, sign = token.groups()
        name = f"_{token.start()}"
        if number:
            self.numbers[name] = settled(Fraction(number))
        elif word in KEYWORDS:
            return str(word)
        elif word:
            self._words[name] = word
        elif (name := _SPELLINGS.get(sign, sign)) not in _SIGNS:
            raise FormulaError(f"cannot hold '{sign}'")
        return name

    def _check(self, node: ast.AST, depth: int) -> Iterator[str]:
        """Refuses all but arithmetic, and yields the names of variables."""
        if depth > MAX_DEPTH:
            raise FormulaError(f"is over the limit of {MAX_DEPTH} operations deep")
        if isinstance(node, ast.Name):
            yield from filter(None, [self.word(node)])
            return
        children: Sequence[ast.AST] = [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        if isinstance(node, ast.Call) and not node.keywords:
            self._check_call(self.word(node.func), len(children := node.args))
            self._gathers |= self.word(node.func) in ON_ALL
        elif not isinstance(node, _PLAIN_NODES) or (isinstance(node, ast.List) and not children):
            raise FormulaError("cannot be read as arithmetic")
        self._gathers |= isinstance(node, ast.Subscript)
        for child in children:
            yield from self._check(child, depth + 1)

    def _check_call(self, name: str, count: int) -> None:
        functions = [*ON_EACH, *ON_ALL]
        if not name:
            raise FormulaError("needs a * before the bracket")
        if name not in functions:
            hint = did_you_mean(name.lower(), functions) or f"The functions are {', '.join(functions)}."
            raise FormulaError(f"calls '{name}', which is not a function. {hint}".removesuffix("."))
        if not count or (name in ON_EACH and count not in ON_EACH[name][1]):
            raise FormulaError(f"gives '{name}' the wrong number of arguments")

    def word(self, node: ast.AST) -> str:
        return self._words.get(node.id, "") if isinstance(node, ast.Name) else ""

    def _lists(self, node: ast.AST, is_list: bool) -> Iterator[str]:
        if is_list and self.word(node):
            yield self.word(node)
        if isinstance(node, ast.Call) and self.word(node.func) in ON_ALL:
            is_list = len(node.args) == 1
        for child in ast.iter_child_nodes(node):
            wanted = child is node.value if isinstance(node, ast.Subscript) else is_list
            yield from self._lists(child, wanted and not isinstance(node, ast.List))

    def _value(self, node: Any, known: Mapping[str, Any], budget: Budget) -> Value:
        budget.spend(1)
        if type(node) is ast.Name:
            word = self._words.get(node.id)
            value: Value = self.numbers[node.id] if word is None else known.get(word, CONSTANTS.get(word))
            return value
        if type(node) is ast.BinOp:
            sides = self._value(node.left, known, budget), self._value(node.right, known, budget)
            return _each(_operator(node.op), sides, budget, _SLOW if type(node.op) is ast.Pow else 1)
        return self._rarer_value(node, known, budget)

    def _rarer_value(self, node: Any, known: Mapping[str, Any], budget: Budget) -> Value:
        def of(child: ast.expr) -> Value:
            return self._value(child, known, budget)

        match node:
            case ast.UnaryOp(sign, operand):
                return _each(_operator(sign), [of(operand)], budget)
            case ast.Compare(left, signs, others):
                sides = [of(left), *map(of, others)]
                tests = [_each(_operator(sign), sides[at : at + 2], budget) for at, sign in enumerate(signs)]
                return tests[0] if len(tests) == 1 else _each(lambda *each: all(each), tests, budget)
            case ast.BoolOp(sign, operands):
                return Fraction((all if isinstance(sign, ast.And) else any)(holds(of(each)) for each in operands))
            case ast.IfExp(test, body, otherwise):
                return of(body if holds(of(test)) else otherwise)
            case ast.Subscript(values, index):
                members = joined([of(values)])
                return members[whole(of(index), -len(members), len(members) - 1, "the index")]
            case ast.List(entries):
                return joined([of(entry) for entry in entries])
        return _call(self.word(node.func), [of(argument) for argument in node.args], budget)


@lru_cache(maxsize=4096)
def formula(text: str) -> Formula:
    return Formula(text)


def holds(value: Value) -> bool:
    """A test on a list holds when it holds for every member."""
    return all(value) if isinstance(value, tuple) else bool(value)


def joined(values: Sequence[Value]) -> tuple[Fraction, ...]:
    members = tuple(member for value in values for member in (value if isinstance(value, tuple) else (value,)))
    if len(members) > MAX_LIST:
        raise FormulaError(f"makes a list of over {MAX_LIST} values")
    return members


def _operator(sign: ast.AST) -> Callable[..., Any]:
    return OPERATORS[type(sign).__name__]


def _call(name: str, arguments: list[Value], budget: Budget) -> Value:
    if name in ON_EACH:
        return _each(ON_EACH[name][0], arguments, budget, _SLOW)
    members = joined(arguments)
    budget.spend(3 * len(members))
    result = ON_ALL[name](members)
    return result if isinstance(result, tuple) else Fraction(result)


def _each(function: Callable[..., Any], arguments: Sequence[Any], budget: Budget, cost: int = 1) -> Value:
    """Applies a function to numbers, or to lists member by member."""
    if tuple not in map(type, arguments):
        result = function(*arguments)
        budget.spend(cost + result.denominator.bit_length() // 64)
        return settled(result if type(result) is Fraction else Fraction(result))
    lengths = {len(argument) for argument in arguments if isinstance(argument, tuple)}
    if len(lengths) > 1:
        raise FormulaError("combines lists of different lengths. To draw a single value, write it as: one of 2, 5, 10")
    columns = [argument if isinstance(argument, tuple) else [argument] * max(lengths) for argument in arguments]
    return joined([_each(function, row, budget, cost) for row in zip(*columns, strict=True)])
