"""Finds the formulas in braces in a template's text, and puts their values in their place."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from quizzer.generators.expressions import Expression, TemplateError
from quizzer.model.errors import KeyPath
from quizzer.text.formulas import MAX_LENGTH, NAME, Budget, Value, formula
from quizzer.text.markup import maths_ranges
from quizzer.text.numbers import exponent_of, natural, times_power_of_ten

VARIABLE = re.compile(rf"{NAME}(?:\.{NAME})?")

_CONTEXT = 200  # how many characters before a brace decide what it is
_PLAIN_EXPONENTS = range(-10, 15)  # outside these, a value with few digits is shown in scientific notation
_BRACES = re.compile(rf"\{{([^{{}}]{{1,{MAX_LENGTH}}})\}}")
_COMMAND_BEFORE = re.compile(r"(?:\\(?P<command>[A-Za-z]+)(?:\[[^\[\]]*\])?|[\^_])\Z")
# The argument of these LaTeX commands is a symbol or a name, and never a value.
_TAKE_A_SYMBOL = re.compile(
    r"bar|overline|(?:wide)?(?:hat|tilde)|vec|overrightarrow|d?dot|check|math(?:bb|cal|frak|scr)|boldsymbol"
    r"|operatorname|begin|end"
)
_OPERATOR_BEFORE = re.compile(
    r"""(?: [+−×·÷/√] \s*
          | [\w)}%$] [ ]* (?: - | \* ) [ ]*  # not the mark of a list, nor of bold text
          | (?: ^ | [\s$(] ) -
          | \\ (?: times | cdot | div | pm ) \s*
          | [0-9)}]  # as in 2{x}
        ) \Z""",
    re.VERBOSE,
)
_POWER_AFTER = re.compile(r"\}? ?(?:[\^⁰¹²³⁴-⁹⁻]|\*\* ?[0-9(])")


@dataclass(frozen=True, kw_only=True)
class Braces:
    """A pair of braces with no others inside, and what its surroundings make of it."""

    inside: str
    start: int
    end: int
    is_escaped: bool
    is_doubled: bool  # it opens with exactly two braces
    in_maths: bool
    command: str | None  # the LaTeX command whose argument it is: "" for ^ and _, and None if it is no argument


class TemplateText:
    """A text of a card. Braces that hold a formula of the card's variables show its value, and others stay."""

    def __init__(self, text: str, path: KeyPath, declared: Collection[str], *, is_cloze: bool = False) -> None:
        self.text = text
        self.path = path
        self.is_cloze = is_cloze
        self.formulas: dict[Braces, Expression] = {}
        self.left: list[Braces] = []  # those that show as they are written
        for braces in _braces_in(text):
            is_deletion = is_cloze and braces.is_doubled
            if not is_deletion and (expression := _formula_in(braces, path, declared)):
                self.formulas[braces] = expression
            else:
                self.left.append(braces)

    @property
    def expressions(self) -> list[Expression]:
        """The formulas whose values it shows."""
        return [expression for braces, expression in self.formulas.items() if not braces.is_escaped]

    def filled(self, values: Mapping[str, Value], budget: Budget) -> str:
        """Return the text with each formula's value in its place."""
        pieces = []
        done = 0
        for braces, expression in self.formulas.items():
            if braces.is_escaped:
                pieces += [self.text[done : braces.start - 1], self.text[braces.start : braces.end]]
            else:
                shown = self._shown(expression.value(values, budget), braces)
                budget.spend(len(shown) // 20)
                pieces += [self.text[done : braces.start], shown]
            done = braces.end
        return "".join([*pieces, self.text[done:]])

    def _shown(self, value: Value, braces: Braces) -> str:
        shown = value_text(value)
        is_argument = braces.command is not None
        if (shown.startswith("-") or "×" in shown) and isinstance(value, Fraction):
            before = self.text[max(braces.start - _CONTEXT, 0) : braces.start]
            follows_operator = _OPERATOR_BEFORE.search(before) and not is_argument
            if follows_operator or _POWER_AFTER.match(self.text, braces.end):
                shown = f"({shown})"
        return f"{{{shown}}}" if is_argument else shown  # in \frac{a}{b} the braces belong to the maths as well


def filled(text: str, values: Mapping[str, Value], steps: int = 100_000) -> str:
    """Return a text with these values in place of the formulas in its braces."""
    return TemplateText(text, (), values).filled(values, Budget(steps))


def value_text(value: Value) -> str:
    """Return a value as a problem prints it."""
    if isinstance(value, tuple):
        return ", ".join(map(value_text, value))
    if isinstance(value, str):
        return value
    if value.denominator == 1 and abs(value.numerator) < 10**_PLAIN_EXPONENTS.stop:
        return str(value.numerator)
    exponent = exponent_of(value)
    if exponent not in _PLAIN_EXPONENTS:
        digits = Fraction(natural(value)) / Fraction(10) ** exponent
        if Fraction(natural(digits)) == digits:
            return times_power_of_ten(natural(digits), exponent)
    return natural(value)


def _formula_in(braces: Braces, path: KeyPath, declared: Collection[str]) -> Expression | None:
    """Return the formula that braces hold, or None if they are text."""
    if braces.command is not None:
        # LaTeX's own braces, as in x^{n-1}, show a value only if they hold just its name.
        is_name = VARIABLE.fullmatch(braces.inside)
        if not is_name or _TAKE_A_SYMBOL.fullmatch(braces.command):
            return None
    try:
        expression = Expression(braces.inside, path, declared)
    except TemplateError:
        return None
    is_set = formula(braces.inside).is_comparison  # such as {x > 0}
    return expression if expression.names and not is_set else None


def _braces_in(text: str) -> Iterator[Braces]:
    maths = iter(maths_ranges(text) if "$" in text else ())
    current = next(maths, None)
    for match in _BRACES.finditer(text):
        while current is not None and current.stop <= match.start():
            current = next(maths, None)
        in_maths = current is not None and match.start() in current
        before = text[max(match.start() - _CONTEXT, 0) : match.start()]
        backslashes = len(before) - len(before.rstrip("\\"))
        yield Braces(
            inside=match[1],
            start=match.start(),
            end=match.end(),
            is_escaped=backslashes % 2 == 1,
            is_doubled=before.endswith("{") and not before.endswith("{{"),
            in_maths=in_maths,
            command=_command_before(before) if in_maths else None,
        )


def _command_before(before: str) -> str | None:
    """Return the LaTeX command that would take braces after this text as its argument, or None."""
    if match := _COMMAND_BEFORE.search(before):
        return match["command"] or ""
    if not before.endswith("}"):
        return None
    depth = 0
    for at in reversed(range(len(before))):
        depth += {"}": 1, "{": -1}.get(before[at], 0)
        if not depth:  # the previous braces open here, and these may be their command's second argument
            first = _COMMAND_BEFORE.search(before[:at].removesuffix("\\"))
            return first["command"] if first and not _TAKE_A_SYMBOL.fullmatch(first["command"] or "") else None
    return None
