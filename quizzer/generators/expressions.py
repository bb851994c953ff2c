"""A card's formulas and random draws, each of which knows its place in the card and reports failures there."""

import re
from collections.abc import Callable, Collection
from fractions import Fraction
from functools import lru_cache
from math import lcm
from statistics import NormalDist

from quizzer.generators.stable_random import StableRandom
from quizzer.model.errors import Fault, KeyPath
from quizzer.text.arithmetic import CONSTANTS, MAX_LIST, FormulaError, whole
from quizzer.text.formulas import MAX_LENGTH, NUMBER, Budget, Formula, Known, Value, formula, holds
from quizzer.text.numbers import exponent_of, rounded
from quizzer.text.typed_numbers import places_in

_SEVERAL = r"(?:(?P<count>\S+) (?P<how>of|distinct) )?"
_STEP = r"(?: (?:step|by) (?P<step>.+))?"
_RANGE = re.compile(rf"{_SEVERAL}(?P<low>.+?)(?:\.\.\.?|…| to )(?P<high>.+?){_STEP}")
_NORMAL = re.compile(rf"{_SEVERAL}normal ?\((?P<parameters>.+?)\){_STEP}")
_QUOTED = re.compile(r"""["'“]""")
_DASHED = re.compile(r"([0-9.]{1,20})[-–]([0-9.]{1,20})")
_HINTS = {  # for a formula that cannot be read
    r"\{\w+\}": "In a formula, write names without braces.",
    r"^[-+]?[0-9.]+([, ][0-9.]+)+$": "Use a point for decimals, and nothing between thousands.",
    r"^[^\[(]*,": "Put a list in square brackets.",
    r"[\w)] [xX] [\w(]": "Write * to multiply.",
    r"&|\|": "Join conditions with 'and' or 'or'.",
    r"\b[0-9]+[^\W\d]": "Write 2 * a for 2a, and give any unit under 'unit'.",
    "": "Write a number without its unit, or arithmetic such as 2 * (a + b).",
}


class TemplateError(Exception):
    """A card's variables or formulas cannot be read, or fail on a draw."""

    def __init__(self, path: KeyPath, message: str, fix: str = "", code: str = "") -> None:
        self.fault = Fault(path, message, fix, code=code)


class Placed:
    """A context in which a formula's failure becomes a TemplateError at its place in the card."""

    def __init__(self, path: KeyPath, text: str, fix: str = "Change it, or the values that it is given.") -> None:
        self._path, self._text, self._fix = path, text, fix

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, FormulaError):
            problem, _, own_fix = str(error).partition(". ")
            message = f"the formula '{self._text.strip()[:60]}' {problem}"
            raise TemplateError(self._path, message, own_fix or self._fix) from None


class Expression:
    """A formula at a place in a card. With `is_list`, it is meant to give a list."""

    is_random = False

    def __init__(self, text: str, path: KeyPath, declared: Collection[str], *, is_list: bool = False) -> None:
        self.text = text
        self.path = path
        self.is_list = is_list
        self._declared = declared
        self._formulas: list[Formula] = []
        self.names: list[str] = []  # of the variables that it uses
        self._read()

    @property
    def may_fail(self) -> bool:
        """Whether it could work on some draws and fail on others, as a division or a range up to a variable can."""
        is_always_defined = all(each.is_always_defined for each in self._formulas)
        return bool(self.names) and (self.is_random or not is_always_defined)

    def lists(self, *, is_list: bool = False) -> set[str]:
        """Return the variables that it treats as lists, given whether its own value is treated as one."""
        is_list = (is_list or self.is_list) and not self.is_random
        return {name for each in self._formulas for name in each.lists(is_list=is_list)}

    def value(self, known: Known, budget: Budget) -> Value:
        """Return the formula's value."""
        with Placed(self.path, self.text):
            return self._formulas[0].value(known, budget)

    def number(self, known: Known, budget: Budget) -> Fraction:
        """Return the formula's value, which must be one number."""
        with Placed(self.path, self.text):
            return self._formulas[0].number(known, budget)

    def holds(self, known: Known, budget: Budget) -> bool:
        """Return whether the formula, as a condition, is met."""
        with Placed(self.path, self.text):
            return holds(self._formulas[0].value(known, budget))

    def draw(self, known: Known, dice: StableRandom, budget: Budget) -> Value:
        """Return a value for the variable that this defines."""
        return self.value(known, budget)

    def _read(self) -> None:
        self._add(self.text)

    def _add(self, text: str) -> Formula:
        """Read a formula that is all or part of the expression."""
        with Placed(self.path, self.text, _hint(self.text[:MAX_LENGTH])):
            parsed = formula(text)
        for name in parsed.names:
            if name in self._declared:
                self.names.append(name)
            elif name not in CONSTANTS:
                message = f"'{name}' is not a number or a variable of this card"
                raise TemplateError(self.path, message, unknown_name_fix(name, self._declared))
        self._formulas.append(parsed)
        return parsed


class _RandomDraw(Expression):
    """One random value or, with a count such as '5 of', a list of them."""

    is_random = True

    def __init__(self, match: re.Match[str], path: KeyPath, declared: Collection[str]) -> None:
        self._written = match.groupdict("")
        super().__init__(match[0], path, declared)
        self._count = self._add(self._written["count"] or "1")

    def _several(self, draw_one: Callable[[], Fraction], known: Known, budget: Budget) -> Value:
        if not self._written["how"]:
            budget.spend(4)
            return draw_one()
        count = whole(self._count.number(known, budget), 1, MAX_LIST, "the count")
        drawn: list[Fraction] = []
        while len(drawn) < count:
            budget.spend(3)
            value = draw_one()
            if self._written["how"] != "distinct" or value not in drawn:
                drawn.append(value)
        return tuple(drawn)


class _Range(_RandomDraw):
    """Equally likely values between two ends, such as 10..50 step 5."""

    def _read(self) -> None:
        low, high = self._written["low"], self._written["high"]
        self._low = self._add(low)
        self._high = self._add(high)
        self._step = self._add(self._written["step"] or _last_decimal(low, high))

    def draw(self, known: Known, dice: StableRandom, budget: Budget) -> Value:
        with Placed(self.path, self.text):
            ratios = [end.number(known, budget).as_integer_ratio() for end in (self._low, self._high, self._step)]
            # Over one denominator the rest is on whole numbers, which are many times faster than fractions.
            denominator = lcm(*[bottom for _, bottom in ratios])
            low, high, step = [top * denominator // bottom for top, bottom in ratios]
            if high < low or step <= 0:
                raise FormulaError("is an empty range. Put the smaller end first, and keep the step above zero.")
            size = (high - low) // step + 1
            if self._written["how"] == "distinct" and self._count.number(known, budget) > size:
                raise FormulaError("has too few values for all to differ. Widen the range.")
            return self._several(lambda: Fraction(low + step * dice.below(size), denominator), known, budget)


class _Normal(_RandomDraw):
    """Values from a normal distribution, rounded to a step, such as normal(50, 10) step 1."""

    def _read(self) -> None:
        self._parameters = self._add(f"[{self._written['parameters']}]")
        self._step = self._add(self._written["step"]) if self._written["step"] else None

    def draw(self, known: Known, dice: StableRandom, budget: Budget) -> Value:
        with Placed(self.path, self.text):
            match self._parameters.value(known, budget):
                case (Fraction() as mean, Fraction() as sd) if sd > 0:
                    pass
                case _:
                    raise FormulaError("needs a mean and a standard deviation above zero. Write it as normal(50, 10).")
            step = self._step.number(known, budget) if self._step else Fraction(10) ** (exponent_of(sd) - 1)
            if step <= 0:
                raise FormulaError("needs a step above zero")

            def draw_one() -> Fraction:
                share = (dice.below(10**12) + 0.5) / 10**12
                z = Fraction(f"{NormalDist().inv_cdf(share):.9f}")  # a float's last digits vary with the platform
                return step * rounded((mean + sd * z) / step, 0)

            return self._several(draw_one, known, budget)


def definition(text: str, path: KeyPath, declared: Collection[str]) -> Expression:
    """Return what defines a variable: a range, a normal draw or a formula."""
    if ends := _DASHED.fullmatch(text.strip()):
        message = f"'{ends[0]}' would be read as a subtraction"
        raise TemplateError(path, message, f"For a range, write {ends[1]}..{ends[2]}.")
    if len(text) <= MAX_LENGTH and not _QUOTED.search(text):
        spaced = " ".join(text.split())
        if match := _NORMAL.fullmatch(spaced):
            return _Normal(match, path, declared)
        if match := _RANGE.fullmatch(spaced):
            return _Range(match, path, declared)
    return Expression(text, path, declared)


def unknown_name_fix(name: str, declared: Collection[str]) -> str:
    """Return what to do about an unknown name. None is guessed at, since x2 in place of x1 gives another answer."""
    if not declared:
        return "Declare it under 'variables'. For an answer in words, use 'answer'."
    if columns := [each for each in declared if each.startswith(f"{name}.")]:
        return f"It is a row. Name one of its fields: {', '.join(columns)}."
    return f"Declare it under 'variables', which has {', '.join(declared)}. In a formula, put words in quotes."


@lru_cache(maxsize=4096)
def _hint(text: str) -> str:
    return next(hint for pattern, hint in _HINTS.items() if re.search(pattern, text))


def _last_decimal(*ends: str) -> str:
    """Return the step of a range that names none: 0.1..0.9 moves in tenths."""
    numbers = [end.strip().lstrip("+-") for end in ends]
    places = [places_in(number) for number in numbers if re.fullmatch(NUMBER, number)]
    return f"1e-{max(places, default=0)}"
