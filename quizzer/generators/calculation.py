"""The key, the mistakes and the notation of a `number` card whose values are fixed or have been drawn."""

import re
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache

from quizzer.generators.exercise import Exercise, Figures
from quizzer.generators.expressions import Expression, TemplateError
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.template import MAX_STEPS
from quizzer.model.cards import Fields
from quizzer.model.errors import KeyPath
from quizzer.text.arithmetic import CONSTANTS
from quizzer.text.formulas import NUMBER, Budget, ExhaustedError
from quizzer.text.markup import one_line
from quizzer.text.numbers import CURRENCIES, Notation, leading_zeros
from quizzer.text.typed_numbers import WrongAnswer, places_in

MAX_DIGITS = 20  # decimals or significant figures
MAX_MISTAKES = 25

_USUAL_SIGNIFICANT = 3
_SHORT = 100  # characters of a number with its unit, or of a tolerance
_WITH_UNIT = re.compile(
    rf"(?P<currency>[{''.join(CURRENCIES)}]?)(?P<number>[-+]?{NUMBER})(?: ?(?P<sign>[%°]\w?)| (?P<word>[^\W\d]\S*))?"
)
_TOLERANCE = re.compile(rf"(?:±|\+/?-)? ?(?P<amount>{NUMBER}) ?(?P<percent>%?)")

_name_of_mistake = lru_cache(maxsize=1024)(one_line)  # every draw of a card has the same names


class Calculation:
    """Works out a card's formulas on its drawn values. Raises TemplateError."""

    def __init__(self, card: Fields) -> None:
        self._card = unit_apart(card)
        self._values = card.get("drawn", {})
        self._results: Mapping[str, Fraction] = card.get("results", {})
        self._budget = Budget(MAX_STEPS)
        self.key = self._number(self._card["number"], ("number",))
        self.notation = notation_of(self._card, self.key)
        self.wrong = [
            WrongAnswer(
                mistake=_name_of_mistake(each.get("mistake", "")),
                value=self._number(each["number"], ("mistakes", at, "number")),
                explanation=each.get("explanation", ""),
            )
            for at, each in enumerate(card.get("mistakes", ()))
        ]

    def figures(self, open_mistakes: Collection[str] = ()) -> Figures:
        """Return the key with those mistakes that can be told from it and from each other."""
        return Figures(self.key, self.notation, self.wrong, open_mistakes)

    def exercise(self, dice: StableRandom, open_mistakes: Collection[str] = ()) -> Exercise:
        """Return the problem, with options drawn from its mistakes."""
        card = self._card
        exercise = self.figures(open_mistakes).exercise(card.get("question", ""), card.get("solution", ""), dice)
        written = card["number"].strip()
        is_e_notation = "e" in written.lower() and re.fullmatch(f"[-+]?{NUMBER}", written)
        if is_e_notation and self.notation.adapts:  # 6.022e23 is easier to read than its 24 digits
            exercise = exercise._replace(answer=self.notation.with_unit(written))
        return exercise._replace(explanation=card.get("explanation", ""))

    def passing_mistakes(self) -> list[int]:
        """Return the positions of the mistakes that would count as right."""
        figures = Figures(self.key, self.notation, ())
        return [at for at, wrong in enumerate(self.wrong) if figures.passes(wrong.value)]

    def _number(self, text: str, path: KeyPath) -> Fraction:
        if text in self._results:
            return self._results[text]
        try:
            return Expression(text, path, self._values).number(self._values, self._budget)
        except ExhaustedError:
            raise TemplateError(path, "this card needs too much arithmetic", "Use shorter lists or formulas.") from None


def check_limits(card: Fields) -> None:
    """Raise TemplateError if a card asks for an answer in a way that cannot be met."""
    for key in ("decimals", "significant"):
        if card.get(key, 0) > MAX_DIGITS:
            raise TemplateError((key,), f"'{key}' is over the limit of {MAX_DIGITS}", "Ask for fewer.")
    if card.get("significant") == 0:
        raise TemplateError(("significant",), "'significant' cannot be 0", "Ask for 1 or more.")
    if "decimals" in card and ("significant" in card or card.get("scientific")):
        message = "'decimals' cannot go with significant figures or scientific notation"
        raise TemplateError(("decimals",), message, "Keep only one way of rounding.")
    if len(card.get("mistakes", ())) > MAX_MISTAKES:
        raise TemplateError(("mistakes",), f"there are over {MAX_MISTAKES} mistakes", "Keep the likeliest.")
    _with_tolerance(Notation(), card.get("tolerance", ""))


def notation_of(card: Fields, key: Fraction) -> Notation:
    """Return how a card's answer is written, given its value."""
    notation = _with_tolerance(Notation(unit=card.get("unit", "").strip()), card.get("tolerance", ""))
    if "significant" in card or card.get("scientific"):
        significant = card.get("significant", _USUAL_SIGNIFICANT)
        notation = notation._replace(significant=significant, scientific=card.get("scientific", False))
        return notation._replace(decimals=max(notation.decimals_of(key), 0))
    if "decimals" in card:
        return notation._replace(decimals=card["decimals"])
    written = card["number"].strip().lstrip("+-")
    if re.fullmatch(NUMBER, written):
        decimals = places_in(written)
    else:
        decimals = 0 if key.denominator == 1 else 2 + leading_zeros(key)
    return notation._replace(decimals=decimals, adapts=True)


def unit_apart(card: Fields) -> Fields:
    """Return the card with the unit of a fixed answer, as in 50%, $5 or 9.81 m/s, moved to 'unit'."""
    if card.get("variables") or card.get("drawn") or "unit" in card or len(card["number"]) >= _SHORT:
        return card
    match = _WITH_UNIT.fullmatch(card["number"].strip())
    if not match or match["word"] in CONSTANTS:
        return card
    units = [unit for unit in match.group("currency", "sign", "word") if unit]
    return {**card, "number": match["number"], "unit": units[0]} if len(units) == 1 else card


def _with_tolerance(notation: Notation, text: str) -> Notation:
    if not text:
        return notation
    match = _TOLERANCE.fullmatch(text.strip()) if len(text) < _SHORT else None
    if not match:
        raise TemplateError(("tolerance",), f"'tolerance' cannot be '{text[:60]}'", "Write it as 0.5 or as 2%.")
    if match["percent"]:
        return notation._replace(tolerance=Fraction(match["amount"]) / 100, relative=True)
    return notation._replace(tolerance=Fraction(match["amount"]))
