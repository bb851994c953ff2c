"""A template's variables: how each is drawn, and in what order."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Any

from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import Fault, KeyPath, did_you_mean
from quizzer.text.arithmetic import CONSTANTS, MAX_LIST, FormulaError, whole
from quizzer.text.arithmetic import members_of as joined
from quizzer.text.formulas import KEYWORDS, MAX_LENGTH, NAME, NUMBER, Budget, Formula, Value, formula
from quizzer.text.numbers import SHOWN_DECIMALS, Exact, leading_zeros, natural, rounded
from quizzer.text.typed_numbers import places_in

MAX_VARIABLES = 50

_RANGE = re.compile(r"(?:(\S+) (of|distinct) )?(.+?)(?:\.\.\.?|…| to )(.+?)(?: (?:step|by) (.+))?")
_DASHED = re.compile(r"([0-9.]{1,20})[-–]([0-9.]{1,20})")
_HINTS = (  # for a formula that cannot be read
    (r"\{\w+\}", "In a formula, write names without braces."),
    (r"^[-+]?[0-9.]+([, ][0-9.]+)+$", "Use a point for decimals, and nothing between thousands."),
    (r"^[^\[(]*,", "Put a list in square brackets."),
    (r"[\w)] [xX] [\w(]", "Write * to multiply."),
    (r"&|\|", "Join conditions with 'and' or 'or'."),
    (r"\b[0-9]+[^\W\d]", "Write 2 * a for 2a, and give any unit under 'unit'."),
    ("", "Write a number without its unit, or arithmetic such as 2 * (a + b)."),
)
_ONE_OF = re.compile(r"\s*one of\b", re.IGNORECASE)


class TemplateError(Exception):
    def __init__(self, path: KeyPath, message: str, fix: str = "", code: str = "") -> None:
        self.fault = Fault(path, message, fix, code=code)


def _placed(error: FormulaError, path: KeyPath, text: str, fix: str = "") -> TemplateError:
    """A formula's failure, with its place in the card."""
    problem, _, hint = str(error).partition(". ")
    fix = hint or fix or "Change it, or the values that it is given."
    return TemplateError(path, f"the formula '{text.strip()[:60]}' {problem}", fix)


class Expression:
    """A formula, a range, or several values from a range."""

    def __init__(self, text: str, path: KeyPath, known: Iterable[str], *, ranges: bool = False) -> None:
        self.text, self.path = text, path
        if ranges and (ends := _DASHED.fullmatch(text.strip())):
            message = f"'{ends[0]}' would be read as a subtraction"
            raise TemplateError(path, message, f"For a range, write {ends[1]}..{ends[2]}.")
        try:
            self._how, self.formulas = _parts(text) if ranges else ("", (formula(text),))
        except FormulaError as error:
            raise _placed(error, path, text, _hint(text[:MAX_LENGTH])) from None
        self._first, self._range = self.formulas[0], self.formulas[1:]
        self._is_fixed = not any(each.names for each in self.formulas)
        self._grid: tuple[Exact, Exact, int, int] | None = None
        self.names = [name for each in self.formulas for name in each.names if name in known or name not in CONSTANTS]
        for name in self.names:
            if name not in known:
                fix = did_you_mean(name, known) or "Declare it under 'variables'. For an answer in words, use 'answer'."
                raise TemplateError(path, f"'{name}' is not a number or a variable of this card", fix)

    @property
    def is_random(self) -> bool:
        """Whether it draws from a range, and so gives another value each time."""
        return bool(self._range)

    def lists(self, *, is_list: bool = False) -> set[str]:
        formulas = () if self._is_fixed else self.formulas
        return {name for each in formulas for name in each.lists(is_list=is_list and not self._range)}

    def number(self, known: Mapping[str, Any], budget: Budget) -> Fraction:
        try:
            return self._first.number(known, budget)
        except FormulaError as error:
            raise _placed(error, self.path, self.text) from None

    def value(self, known: Mapping[str, Any], dice: StableRandom, budget: Budget) -> Value:
        try:
            if not self._range:
                return self._first.value(known, budget)
            if self._grid is None or not self._is_fixed:
                self._grid = self._lay_out(known, budget)
        except FormulaError as error:
            raise _placed(error, self.path, self.text) from None
        low, step, size, wanted = self._grid
        if not self._how:
            budget.spend(3)
            return Fraction(low + step * dice.below(size))
        drawn: list[int] = []
        while len(drawn) < wanted:
            budget.spend(3)
            if (index := dice.below(size)) not in drawn or self._how != "distinct":
                drawn.append(index)
        return tuple(Fraction(low + step * index) for index in drawn)

    def _lay_out(self, known: Mapping[str, Any], budget: Budget) -> tuple[Exact, Exact, int, int]:
        """A range's first value, its step, how many values it has, and how many to draw."""
        *ends, count = (each.number(known, budget) for each in self.formulas)
        low, high, step = (end.numerator if end.denominator == 1 else end for end in ends)  # ints are much quicker
        if high < low or step <= 0:
            raise FormulaError("is an empty range. Put the smaller end first, and keep the step above zero.")
        wanted, size = whole(count, 1, MAX_LIST, "the count"), (high - low) // step + 1
        if self._how == "distinct" and wanted > size:
            raise FormulaError("has too few values for all to differ. Widen the range.")
        return low, step, size, wanted


@lru_cache(maxsize=4096)
def _parts(text: str) -> tuple[str, tuple[Formula, ...]]:
    """How several are drawn, with a range's low end, high end, step and count, or else with the one formula."""
    match = _RANGE.fullmatch(" ".join(text.split())) if len(text) <= MAX_LENGTH else None
    if not match:
        return "", (formula(text),)
    count, how, low, high, step = match.groups("")
    return how, tuple(map(formula, (low, high, step or _step(low, high), count or "1")))


def _hint(text: str) -> str:
    return next(hint for pattern, hint in _HINTS if re.search(pattern, text))


def _step(*ends: str) -> str:
    """0.1..0.9 moves in tenths."""
    numbers = (end.strip().lstrip("+-") for end in ends)
    return f"1e-{max((places_in(number) for number in numbers if re.fullmatch(NUMBER, number)), default=0)}"


def _entries(one_of: str) -> list[str]:
    return [entry.strip() for entry in _ONE_OF.sub("", one_of, 1).strip().strip("[]").split(",") if entry.strip()]


def _value_of(
    name: str, sources: Sequence[Expression], known: Mapping[str, Any], dice: StableRandom, budget: Budget
) -> Value:
    """Return the value of a variable's one source, or the list that its several sources make."""
    values = [source.value(known, dice, budget) for source in sources]
    try:
        return joined(values) if len(values) > 1 else values[0]
    except FormulaError as error:
        raise _placed(error, ("variables", name), name) from None


def _as_shown(value: Value, *, precisely: bool) -> Value:
    """Return a value with only the digits that a problem prints: twice as many if `precisely`."""
    if isinstance(value, tuple):
        return joined([_as_shown(member, precisely=precisely) for member in value])
    if isinstance(value, str) or value.denominator == 1 or (shown := Fraction(natural(value))) == value:
        return value
    if precisely and leading_zeros(value) < SHOWN_DECIMALS:
        return rounded(value, 2 * SHOWN_DECIMALS)
    return shown


@dataclass(frozen=True, kw_only=True)
class Values:
    """One draw of the variables."""

    exact: dict[str, Value | str]
    shown: dict[str, Value | str]  # as the question prints them, or as worked out from what it prints


class Variables:
    """One entry of a written list is drawn, unless a formula treats it as a list and it does not say `one of`."""

    def __init__(
        self, declared: Mapping[str, str | list[str]], users: Sequence[Expression], printed: Collection[str]
    ) -> None:
        """The first of `users` is the key, and `printed` names the variables that the question shows."""
        if len(declared) > MAX_VARIABLES:
            raise TemplateError(("variables",), f"there are over {MAX_VARIABLES} variables", "Split the card.")
        self._picked = {name for name, text in declared.items() if isinstance(text, str) and _ONE_OF.match(text)}
        self._declared = declared = {
            name: _entries(str(written)) if name in self._picked else written for name, written in declared.items()
        }
        self._sources: dict[str, list[Expression]] = {}
        words: dict[str, TemplateError] = {}
        for name in declared:
            if not re.fullmatch(NAME, name) or name in KEYWORDS:
                fix = "Use letters, digits and _, starting with a letter."
                raise TemplateError(("variables", name), f"'{name}' cannot be a variable's name", fix)
            if not declared[name]:
                raise TemplateError(("variables", name), f"'{name}' has no values", "List some, or give a range.")
            try:
                self._sources[name] = self._read(name)
            except TemplateError as error:
                if isinstance(declared[name], str):
                    raise
                words[name], self._sources[name] = error, []
        for source in chain(users, *self._sources.values()) if words else ():
            for name in source.names:
                if name in words:
                    raise words[name]
        self._order: list[str] = []
        for name in declared:
            self._place(name, ())
        self._lists = {name for user in users for name in user.lists()}
        for name in reversed(self._order):
            is_list = name in self._lists and isinstance(declared[name], str)
            self._lists.update(*(source.lists(is_list=is_list) for source in self._sources[name]))
        self._printed = {name for name in printed if name in declared}
        self._precise = self._bypassed_by(users[0])

    def draw(self, dice: StableRandom, budget: Budget) -> Values:
        """Draw every variable, and work out what a learner who sees only the question would take it to be."""
        exact: dict[str, Value | str] = {}
        shown: dict[str, Value | str] = {}
        is_rounded = False
        for name in self._order:
            sources = self._sources[name]
            budget.spend(1)
            if not sources:
                exact[name] = shown[name] = dice.pick(self._declared[name])
                continue
            if len(sources) > 1 and (name not in self._lists or name in self._picked):
                sources = [dice.pick(sources)]
            exact[name] = shown[name] = value = _value_of(name, sources, exact, dice, budget)
            if name in self._printed:
                shown[name] = _as_shown(value, precisely=name in self._precise)
                is_rounded = is_rounded or shown[name] != value
            elif is_rounded and not any(source.is_random for source in sources):
                shown[name] = _value_of(name, sources, shown, dice, budget)
        return Values(exact=exact, shown=shown)

    def _bypassed_by(self, key: Expression) -> set[str]:
        """Return the printed variables whose hidden inputs the key uses directly, so that rounding cannot reach it."""
        if key.text.strip() in self._sources and not self._hidden_inputs(self._sources[key.text.strip()]):
            return set()  # the problem is to find the hidden input itself
        used = self._hidden_inputs([key])
        return {name for name in self._printed if used & self._hidden_inputs(self._sources[name])}

    def _hidden_inputs(self, sources: Iterable[Expression]) -> set[str]:
        """Return the variables that these depend on, short of any that the question prints."""
        found = {name for source in sources for name in source.names} - self._printed
        for name in reversed(self._order):
            if name in found:
                found |= {each for source in self._sources[name] for each in source.names} - self._printed
        return found

    def _read(self, name: str) -> list[Expression]:
        written, path = self._declared[name], ("variables", name)
        if isinstance(written, str):
            return [Expression(written, path, self._declared, ranges=True)]
        return [Expression(text, (*path, at), self._declared, ranges=True) for at, text in enumerate(written)]

    def _place(self, name: str, waiting: tuple[str, ...]) -> None:
        if name in waiting:
            circle = " needs ".join((*waiting[waiting.index(name) :], name))
            raise TemplateError(("variables", name), f"'{name}' depends on itself: {circle}", "Give one a range.")
        if name not in self._order:
            for source in self._sources[name]:
                for needed in source.names:
                    self._place(needed, (*waiting, name))
            self._order.append(name)
