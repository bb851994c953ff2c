"""Problems from a `number` card."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from quizzer.generators.exercise import Exercise, Figures
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.variables import Expression, TemplateError, Variables
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault
from quizzer.text.arithmetic import CONSTANTS
from quizzer.text.formulas import NUMBER, Budget, ExhaustedError, Value, holds
from quizzer.text.markup import one_line
from quizzer.text.numbers import CURRENCIES, Notation, leading_zeros, natural
from quizzer.text.typed_numbers import WrongAnswer, places_in

MAX_STEPS = 200_000  # of arithmetic, in the search for one problem
MAX_DECIMALS = 20
MAX_MISTAKES = 25

_TRIES_FOR_DISTINCT = 12
_WITH_UNIT = re.compile(rf"([{''.join(CURRENCIES)}]?)([-+]?{NUMBER})(?: ?([%°]\w?)| ([^\W\d]\S*))?")
_BRACES = re.compile(r"\{(\w+)\}")
_TAKES_ARGUMENT = re.compile(r"(?:\\[A-Za-z]+(?:\{[^{}]*\})?|[\^_])\Z")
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


class Draw(NamedTuple):
    values: Mapping[str, Value | str]
    key: Fraction
    wrong: list[Fraction]


class Template:
    """Raises TemplateError for a card that cannot be read."""

    def __init__(self, card: Fields) -> None:
        self._card = card = _unit_apart(card)
        declared = card.get("variables", {})
        if card.get("decimals", 0) > MAX_DECIMALS:
            raise TemplateError(("decimals",), f"'decimals' is over the limit of {MAX_DECIMALS}", "Ask for fewer.")
        if len(card.get("mistakes", ())) > MAX_MISTAKES:
            raise TemplateError(("mistakes",), f"there are over {MAX_MISTAKES} mistakes", "Keep the likeliest.")
        self._tolerance, self._relative = _tolerance(card.get("tolerance", ""))
        self._key = Expression(card["number"], ("number",), declared)
        self._where = [Expression(text, ("where", at), declared) for at, text in enumerate(card.get("where", ()))]
        mistakes = enumerate(card.get("mistakes", ()))
        self._wrong = [Expression(each["number"], ("mistakes", at, "number"), declared) for at, each in mistakes]
        printed = _BRACES.findall(card.get("question", ""))
        self._variables = Variables(declared, [self._key, *self._where, *self._wrong], printed)
        self.failures: Counter[Fault] = Counter()  # of the draws that were thrown away

    def proof(self) -> Draw:
        """A draw that is always the same, so that a card which has one can always be asked."""
        for draw in self.draws(StableRandom(Random(0))):
            return draw
        if not self.failures:
            raise TemplateError(("number",), "this card needs too much arithmetic", "Use shorter lists or formulas.")
        # What fails last in a draw is the cause: the conditions before it were met.
        fault = max(self.failures, key=lambda fault: (self._stage(fault), self.failures[fault]))
        raise TemplateError(*fault[:3])

    def draws(self, dice: StableRandom, steps: int = MAX_STEPS) -> Iterator[Draw]:
        budget = Budget(steps)
        with suppress(ExhaustedError):
            while True:
                budget.spend(5)
                try:
                    drawn = self._variables.draw(dice, budget)
                    self._meet_conditions(drawn.exact, dice, budget)
                    values = drawn.shown
                    key = self._key.number(values, budget)
                    yield Draw(values, key, [wrong.number(values, budget) for wrong in self._wrong])
                except TemplateError as error:
                    self.failures[error.fault] += 1
                    budget.spend(0 if error.fault.code else 500)  # an unmet condition is worth more tries
                if not self._card.get("variables"):
                    return

    def exercise(self, dice: StableRandom, open_mistakes: Collection[str] = ()) -> Exercise:
        """Prefers numbers on which every mistake gives an answer of its own."""
        best: tuple[tuple[int, int], Draw, Figures] | None = None
        for draw in islice(self.draws(dice), _TRIES_FOR_DISTINCT):
            figures = self._figures(draw, open_mistakes)
            merit = (sum(slip.mistake in open_mistakes for slip in figures.slips.values()), len(figures.slips))
            if best is None or merit > best[0]:
                best = merit, draw, figures
            if len(figures.slips) == len(self._wrong):
                break
        draw, figures = best[1:] if best else (draw := self.proof(), self._figures(draw, open_mistakes))
        prompt, solution = (filled(self._card.get(key, ""), draw.values) for key in ("question", "solution"))
        exercise = figures.exercise(prompt, solution, dice)._replace(
            explanation=filled(self._card.get("explanation", ""), draw.values),
            facts={"variables": {name: _as_data(value) for name, value in draw.values.items()}},
        )
        return self._as_written(exercise)

    def figures(self) -> Figures:
        """Return the key and the mistakes of a card with fixed numbers, and how its answer is written."""
        return self._figures(self.proof())

    def passing_mistakes(self, draw: Draw) -> list[int]:
        """The positions of the mistakes that would count as right."""
        # Values whose whole parts are two apart never round alike, and most are such.
        floor = draw.key.numerator // draw.key.denominator
        near = [
            at
            for at, value in enumerate(draw.wrong)
            if self._tolerance or abs(value.numerator // value.denominator - floor) < 2
        ]
        if not near:
            return []
        figures = Figures(draw.key, self._notation_for(draw.key), ())
        return [at for at in near if figures.passes(draw.wrong[at])]

    def _figures(self, draw: Draw, open_mistakes: Collection[str] = ()) -> Figures:
        slips = (
            WrongAnswer(one_line(each.get("mistake", "")), value, filled(each.get("explanation", ""), draw.values))
            for each, value in zip(self._card.get("mistakes", ()), draw.wrong, strict=True)
        )
        return Figures(draw.key, self._notation_for(draw.key), slips, open_mistakes)

    def _notation_for(self, key: Fraction) -> Notation:
        return self._notation(self._card["decimals"] if "decimals" in self._card else self._decimals(key))

    def _notation(self, decimals: int) -> Notation:
        return Notation(decimals, self._card.get("unit", "").strip(), self._tolerance, self._relative)

    def _decimals(self, key: Fraction) -> int:
        written = self._card["number"].strip().lstrip("+-")
        if re.fullmatch(NUMBER, written):
            return places_in(written)
        return 0 if key.denominator == 1 else 2 + leading_zeros(key)

    def _as_written(self, exercise: Exercise) -> Exercise:
        """6.022e23 is easier to read than its 24 digits."""
        written = self._card["number"].strip()
        if "e" in written.lower() and re.fullmatch(f"[-+]?{NUMBER}", written) and "decimals" not in self._card:
            return exercise._replace(answer=self._notation(0).with_unit(written))
        return exercise

    def _meet_conditions(self, values: Mapping[str, Any], dice: StableRandom, budget: Budget) -> None:
        for condition in self._where:
            if not holds(condition.value(values, dice, budget)):
                message = f"no values were found that meet '{condition.text.strip()[:60]}'"
                raise TemplateError(
                    condition.path, message, "Loosen it, or compute a variable from the others.", "unmet"
                )

    def _stage(self, fault: Fault) -> int:
        paths = [source.path for source in (*self._where, self._key, *self._wrong)]
        return paths.index(fault.path) if fault.path in paths else -1


def filled(text: str, values: Mapping[str, Value | str]) -> str:
    """Return the text with each {name} replaced. A negative value gets brackets where a formula needs them."""

    def replaced(match: re.Match[str]) -> str:
        if match[1] not in values:
            return match[0]
        value = values[match[1]]
        before = text[max(match.start() - 60, 0) : match.start()]
        # In \frac{a}{b} the braces belong to the maths as well.
        is_argument = has_maths and _TAKES_ARGUMENT.search(before)
        if isinstance(value, tuple):
            value = ", ".join(each if isinstance(each, str) else natural(each) for each in value)
        elif not isinstance(value, str):
            is_second_argument = is_argument and before.endswith("}")
            follows_operator = _OPERATOR_BEFORE.search(before) and not is_second_argument
            needs_brackets = value < 0 and (follows_operator or _POWER_AFTER.match(text, match.end()))
            value = f"({natural(value)})" if needs_brackets else natural(value)
        return f"{{{value}}}" if is_argument else value

    has_maths = "$" in text
    return _BRACES.sub(replaced, text) if values else text


def _unit_apart(card: Fields) -> Fields:
    """A fixed answer may be written with its unit, as in 50%, $5 or 9.81 m/s."""
    is_plain = "variables" not in card and "unit" not in card and len(card["number"]) < 100
    match = _WITH_UNIT.fullmatch(card["number"].strip()) if is_plain else None
    if not match or match[4] in CONSTANTS or (match[1] and (match[3] or match[4])):
        return card
    return {**card, "number": match[2], "unit": match[1] or match[3] or match[4] or ""}


def _tolerance(text: str) -> tuple[Fraction | None, bool]:
    if not text:
        return None, False
    match = re.fullmatch(rf"(?:±|\+/?-)? ?({NUMBER}) ?(%?)", text.strip()) if len(text) < 100 else None
    if not match:
        raise TemplateError(("tolerance",), f"'tolerance' cannot be '{text[:60]}'", "Write it as 0.5 or as 2%.")
    return Fraction(match[1]) / (100 if match[2] else 1), bool(match[2])


def _as_data(value: Value | str) -> Any:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    return value if isinstance(value, str) else [_as_data(member) for member in value]
