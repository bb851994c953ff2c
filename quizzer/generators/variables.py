"""A template's variables: how each is drawn, and in what order."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from quizzer.generators.expressions import Expression, Placed, TemplateError, definition
from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import KeyPath
from quizzer.text.arithmetic import members_of
from quizzer.text.formula_parser import LOOP
from quizzer.text.formulas import KEYWORDS, NAME, Budget, Known, Value
from quizzer.text.numbers import SHOWN_DECIMALS, leading_zeros, natural, rounded

MAX_VARIABLES = 50

_ONE_OF = re.compile(r"\s*one of\b", re.IGNORECASE)
_QUOTES = ('"', "'", "“")


@dataclass(frozen=True, kw_only=True)
class Values:
    """One draw of the variables. A row's field has a name such as 'compound.mass'."""

    exact: dict[str, Value]
    shown: dict[str, Value]  # as the question prints them, or as worked out from what it prints


@dataclass(frozen=True, kw_only=True)
class _Variable:
    """A variable, or one field of a variable's rows. Its entries are either all expressions or all words."""

    owner: str  # its name under 'variables'. The fields of one owner are drawn from the same row.
    expressions: Sequence[Expression] = ()
    words: Sequence[str] = ()
    may_be_list: bool = False  # a formula can take all its entries at once


class Variables:
    """Draws a card's variables. One entry of a written list is drawn, unless a formula treats it as a list."""

    def __init__(self, declared: Mapping[str, Any], answers: Mapping[str, tuple[str, KeyPath]]) -> None:
        """`answers` has the formula and the place of each part's answer that other formulas may name."""
        if len(declared) > MAX_VARIABLES:
            raise TemplateError(("variables",), f"there are over {MAX_VARIABLES} variables", "Split the card.")
        self.names = dict.fromkeys(name for owner, written in declared.items() for name in _names(owner, written))
        if len(self.names) > 2 * MAX_VARIABLES:
            raise TemplateError(("variables",), "the rows have too many fields", "Split the card.")
        self.names |= dict.fromkeys(answers)
        self._variables: dict[str, _Variable] = {}
        for owner, written in declared.items():
            self._variables |= self._read(owner, written)
        for name, (text, path) in answers.items():
            self._variables[name] = _Variable(owner=name, expressions=[Expression(text, path, self.names)])
        self._order: list[str] = []
        for name in self._variables:
            self._place(name, ())
        self._lists: set[str] = set()
        self._printed: set[str] = set()
        self._precise: set[str] = set()

    @property
    def expressions(self) -> list[Expression]:
        """The ranges and formulas of all the variables."""
        return [expression for variable in self._variables.values() for expression in variable.expressions]

    def prepare(self, users: Iterable[Expression], printed: Collection[str], key: Expression | None) -> None:
        """Take note of the card's other formulas, the variables that its question prints, and its answer's formula."""
        self._lists = {name for user in users for name in user.lists()}
        for name in reversed(self._order):
            expressions = self._variables[name].expressions
            for expression in expressions:
                self._lists |= expression.lists(is_list=name in self._lists and len(expressions) == 1)
        self._printed = set(printed)
        self._precise = self._bypassed_by(key) if key else set()

    def draw(self, dice: StableRandom, budget: Budget) -> Values:
        """Draw every variable, and work out what a learner who sees only the question would take it to be."""
        exact: dict[str, Value] = {}
        shown: dict[str, Value] = {}
        picks: dict[str, int] = {}
        is_rounded = False
        for name in self._order:
            budget.spend(1)
            variable = self._variables[name]
            chosen = self._choose(name, picks, dice)
            if variable.words:
                words = variable.words[chosen]
                exact[name] = shown[name] = words[0] if len(words) == 1 else tuple(words)
                continue
            expressions = variable.expressions[chosen]
            exact[name] = shown[name] = _value_of(expressions, exact, dice, budget)
            if name in self._printed:
                shown[name] = _as_shown(exact[name], precisely=name in self._precise)
                is_rounded = is_rounded or shown[name] != exact[name]
            elif is_rounded and not any(expression.is_random for expression in expressions):
                shown[name] = _value_of(expressions, shown, dice, budget)
        return Values(exact=exact, shown=shown)

    def reworked(self, shown: Known, own: Known, budget: Budget) -> dict[str, Value]:
        """Return a draw with the learner's own values in it, and the hidden variables worked out again from those."""
        values = {**shown, **own}
        changed = set(own)
        for name in self._order:
            if name not in own and self._can_be_reworked(name) and changed & self._inputs(name):
                values[name] = self._variables[name].expressions[0].value(values, budget)
                changed.add(name)
        return values

    def behind(self, names: Iterable[str], stop_at: Collection[str]) -> set[str]:
        """Return these variables and those that they are worked out again from, as far back as `stop_at`."""
        found = set(names)
        for name in reversed(self._order):
            if name in found and name not in stop_at and self._can_be_reworked(name):
                found |= self._inputs(name)
        return found

    def _can_be_reworked(self, name: str) -> bool:
        expressions = self._variables[name].expressions
        return name not in self._printed and len(expressions) == 1 and not expressions[0].is_random

    def _choose(self, name: str, picks: dict[str, int], dice: StableRandom) -> slice:
        """Return which of a variable's entries to use: all of a list, or the one that is picked for its owner."""
        variable = self._variables[name]
        count = len(variable.words or variable.expressions)
        if count == 1 or (variable.may_be_list and name in self._lists):
            return slice(count)
        if variable.owner not in picks:
            picks[variable.owner] = dice.below(count)
        return slice(picks[variable.owner], picks[variable.owner] + 1)

    def _bypassed_by(self, key: Expression) -> set[str]:
        """Return the printed variables whose hidden inputs the key uses directly, so that rounding cannot reach it."""
        asked = self._variables.get(key.text.strip())
        if asked and not self._hidden_inputs(asked.expressions):
            return set()  # the problem is to find the hidden input itself
        used = self._hidden_inputs([key])
        return {name for name in self._printed if used & self._hidden_inputs(self._variables[name].expressions)}

    def _hidden_inputs(self, expressions: Iterable[Expression]) -> set[str]:
        """Return the variables that these depend on, short of any that the question prints."""
        found = {name for expression in expressions for name in expression.names} - self._printed
        for name in reversed(self._order):
            if name in found:
                found |= self._inputs(name) - self._printed
        return found

    def _inputs(self, name: str) -> set[str]:
        return {each for expression in self._variables[name].expressions for each in expression.names}

    def _read(self, owner: str, written: Any) -> dict[str, _Variable]:
        path = ("variables", owner)
        if isinstance(written, str) and not _ONE_OF.match(written):
            return {owner: _Variable(owner=owner, expressions=[definition(written, path, self.names)])}
        entries: list[Any] = _one_of_entries(written) if isinstance(written, str) else written
        if not entries:
            raise TemplateError(path, f"'{owner}' has no values", "List some, or give a range.")
        if not _has_rows(entries):
            with suppress(TemplateError):
                if LOOP.search(loop := f"[{', '.join(entries)}]"):  # YAML reads [v * v for v in x] as a list
                    return {owner: _Variable(owner=owner, expressions=[Expression(loop, path, self.names)])}
            by_path = {(*path, at): entry for at, entry in enumerate(entries)}
            return {owner: self._from_entries(owner, by_path, may_be_list=not isinstance(written, str))}
        fields = {}
        for field in entries[0]:
            by_path = {(*path, at): row[field] for at, row in enumerate(entries)}
            fields[f"{owner}.{field}"] = self._from_entries(owner, by_path, may_be_list=False)
        return fields

    def _from_entries(self, owner: str, entries: Mapping[Any, str], *, may_be_list: bool) -> _Variable:
        """Return a variable of numbers if every entry can be read as such, and otherwise one of words."""
        as_words = _Variable(owner=owner, words=list(entries.values()), may_be_list=may_be_list)
        if any(text.lstrip().startswith(_QUOTES) for text in as_words.words):
            return as_words
        try:
            expressions = [definition(text, path, self.names) for path, text in entries.items()]
        except TemplateError:
            return as_words
        return _Variable(owner=owner, expressions=expressions, may_be_list=may_be_list)

    def _place(self, name: str, waiting: tuple[str, ...]) -> None:
        """Add a variable to the order of drawing, after those that it needs."""
        variable = self._variables[name]
        if name in waiting:
            circle = " needs ".join((*waiting[waiting.index(name) :], name))
            message = f"'{name}' depends on itself: {circle}"
            raise TemplateError(variable.expressions[0].path[:2], message, "Give one a range.")
        if name in self._order:
            return
        for expression in variable.expressions:
            for needed in expression.names:
                self._place(needed, (*waiting, name))
        self._order.append(name)


def _names(owner: str, written: Any) -> list[str]:
    """Return the names that an entry of 'variables' gives to formulas: its own, or one for each field of its rows."""
    path = ("variables", owner)
    _check_name(owner, path)
    if not _has_rows(written):
        return [owner]
    first = next(row for row in written if isinstance(row, dict))
    for at, row in enumerate(written):
        if not isinstance(row, dict) or not row or row.keys() != first.keys():
            message = f"row {at + 1} of '{owner}' does not have the same fields as the others"
            raise TemplateError((*path, at), message, f"Give each row: {', '.join(first)}.")
    for field in first:
        _check_name(field, (*path, 0, field))
    return [f"{owner}.{field}" for field in first]


def _check_name(name: str, path: KeyPath) -> None:
    if not re.fullmatch(NAME, name) or name in KEYWORDS:
        fix = "Use letters, digits and _, starting with a letter."
        if ")" in name:
            fix = "Between { and }, a comma ends a value. Put quotes around a formula that has one."
        raise TemplateError(path, f"'{name}' cannot be a variable's name", fix)


def _has_rows(written: Any) -> bool:
    return isinstance(written, list) and any(isinstance(entry, dict) for entry in written)


def _one_of_entries(written: str) -> list[str]:
    listed = _ONE_OF.sub("", written, count=1).strip().strip("[]")
    return [entry.strip() for entry in listed.split(",") if entry.strip()]


def _value_of(expressions: Sequence[Expression], known: Known, dice: StableRandom, budget: Budget) -> Value:
    """Return the value of one expression, or the list that several make."""
    values = [expression.draw(known, dice, budget) for expression in expressions]
    if len(values) == 1:
        return values[0]
    path = expressions[0].path[:2]
    with Placed(path, str(path[-1])):
        return members_of(values)


def _as_shown(value: Value, *, precisely: bool) -> Value:
    """Return a value with only the digits that a problem prints: twice as many if `precisely`."""
    if isinstance(value, tuple):
        return members_of([_as_shown(member, precisely=precisely) for member in value])
    if isinstance(value, str) or value.denominator == 1:
        return value
    shown = Fraction(natural(value))
    if shown != value and precisely and leading_zeros(value) < SHOWN_DECIMALS:
        return rounded(value, 2 * SHOWN_DECIMALS)
    return shown
