"""Draws the variables of a card of any kind, and makes from each draw a card with fixed values."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from random import Random
from typing import Any

from quizzer.generators.expressions import Expression, TemplateError
from quizzer.generators.placeholders import TemplateText
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.variables import Variables
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault, KeyPath
from quizzer.text.formulas import Budget, ExhaustedError, Value

MAX_STEPS = 200_000  # of arithmetic, in the search for one problem
UNMET = "unmet"  # the code of the fault of a condition under 'where' that a draw does not meet

_COST_OF_FAILURE = 500  # steps. An unmet condition costs nothing, since it is worth more tries.
_PROMPTS = ("question", "cloze")
_KEYS = ("answer", "accept")  # the texts that say what is right


class Template:
    """A card with variables. Add its texts and formulas, and then draw from it. Raises TemplateError.

    A drawn card has its texts filled in and its conditions settled. It has no 'variables' or 'where', and holds the
    values under 'drawn' and those of its formulas, by their texts, under 'results'.
    `check` gives the faults of a drawn card, which is thrown away if it has an error.
    `answers` has the formula and the place of each part's answer that other formulas may name.
    """

    def __init__(
        self,
        card: Fields,
        check: Callable[[Fields], Iterable[Fault]] = lambda card: (),
        answers: Mapping[str, tuple[str, KeyPath]] | None = None,
    ) -> None:
        self._card = card
        self._check = check
        self._variables = Variables(card.get("variables", {}), answers or {})
        self.names = self._variables.names
        self._where = [Expression(text, ("where", at), self.names) for at, text in enumerate(card.get("where", ()))]
        self._formulas: list[Expression] = []
        self._conditions: list[Expression] = []
        self._data: list[Expression] = []
        self.texts: list[TemplateText] = []
        self.failures: Counter[Fault] = Counter()  # of the draws that were thrown away

    def add_text(self, text: str, path: KeyPath, *, is_cloze: bool = False) -> None:
        """Have a text's formulas in braces filled in."""
        if "{" in text:
            self.texts.append(TemplateText(text, path, self.names, is_cloze=is_cloze))

    def add_formula(self, text: str, path: KeyPath, *, is_list: bool = False) -> None:
        """Have a formula tried on each draw. The drawn card keeps its text, and the first is taken for the answer's."""
        self._formulas.append(Expression(text, path, self.names, is_list=is_list))

    def add_condition(self, text: str, path: KeyPath) -> None:
        """Have a condition replaced by true or false."""
        self._conditions.append(Expression(text, path, self.names))

    def add_data(self, expression: Expression) -> None:
        """Take note of a formula whose values a table or a plot shows."""
        self._data.append(expression)

    @property
    def may_fail(self) -> bool:
        """Whether one of its formulas could work on some draws and fail on others."""
        return any(expression.may_fail for expression in (*self._variables.expressions, *self._expressions()))

    def inputs_of(self, path: KeyPath, stop_at: Collection[str]) -> set[str]:
        """Return the variables on which the key under a path depends, going no further back than `stop_at`."""
        self._prepare()
        in_texts = [expression for text in self._key_texts(path) for expression in text.expressions]
        expressions = [each for each in (*self._formulas, *self._conditions) if each.path[: len(path)] == path]
        return self._variables.behind((name for each in (*expressions, *in_texts) for name in each.names), stop_at)

    def reworked(self, drawn: Fields, own: Mapping[str, Value], path: KeyPath) -> Fields:
        """Return a drawn card whose key under a path is worked out from the learner's own values."""
        self._prepare()
        budget = Budget(MAX_STEPS)
        try:
            values = self._variables.reworked(drawn["drawn"], own, budget)
            for condition in self._conditions:
                if condition.path[: len(path)] == path:
                    drawn = _replaced(drawn, condition.path, condition.holds(values, budget))
            for text in self._key_texts(path):
                drawn = _replaced(drawn, text.path, text.filled(values, budget))
        except ExhaustedError:
            raise TemplateError(path, "this card needs too much arithmetic") from None
        return {**drawn, "drawn": values, "results": {}}

    def _key_texts(self, path: KeyPath) -> list[TemplateText]:
        return [text for text in self.texts if text.path[: len(path)] == path and text.path[len(path)] in _KEYS]

    def proof(self) -> Fields:
        """Return a drawn card that is always the same, so that a card which has one can always be asked."""
        for drawn in self.draws(StableRandom(Random(0))):
            return drawn
        if not self.failures:
            raise TemplateError(("variables",), "this card needs too much arithmetic", "Use shorter lists or formulas.")
        # What fails last in a draw is the cause: the conditions before it were met.
        fault = max(self.failures, key=lambda fault: (self._stage(fault), self.failures[fault]))
        raise TemplateError(fault.path, fault.message, fault.fix)

    def draws(self, dice: StableRandom, steps: int = MAX_STEPS) -> Iterator[Fields]:
        """Yield drawn cards until the steps of arithmetic run out."""
        self._prepare()
        budget = Budget(steps)
        with suppress(ExhaustedError):
            while True:
                budget.spend(5)
                try:
                    yield self._draw(dice, budget)
                except TemplateError as error:
                    self.failures[error.fault] += 1
                    budget.spend(0 if error.fault.code == UNMET else _COST_OF_FAILURE)
                if not self.names:
                    return

    def _expressions(self) -> list[Expression]:
        """Return every formula that is not a variable's own."""
        in_texts = [expression for text in self.texts for expression in text.expressions]
        return [*self._where, *self._formulas, *self._conditions, *self._data, *in_texts]

    def _prepare(self) -> None:
        in_texts = [expression for text in self.texts for expression in text.expressions]
        printed = [each.text.strip() for each in in_texts if each.path[-1] in _PROMPTS]
        printed += [each.text.strip() for each in (*in_texts, *self._data) if each.path[0] == "table"]
        self._variables.prepare(
            users=self._expressions(),
            printed=[name for name in printed if name in self.names],
            key=next((each for each in self._formulas if not each.is_list), None),
        )

    def _draw(self, dice: StableRandom, budget: Budget) -> Fields:
        values = self._variables.draw(dice, budget)
        for condition in self._where:
            if not condition.holds(values.exact, budget):
                message = f"no values were found that meet '{condition.text.strip()[:60]}'"
                fix = "Loosen it, or compute a variable from the others."
                raise TemplateError(condition.path, message, fix, code=UNMET)
        results = {
            each.text: each.value(values.shown, budget) if each.is_list else each.number(values.shown, budget)
            for each in self._formulas
        }
        drawn = {key: value for key, value in self._card.items() if key not in ("variables", "where")}
        for condition in self._conditions:
            drawn = _replaced(drawn, condition.path, condition.holds(values.shown, budget))
        for text in self.texts:
            drawn = _replaced(drawn, text.path, text.filled(values.shown, budget))
        drawn["drawn"] = values.shown
        drawn["results"] = results
        for fault in self._check(drawn):
            if fault.severity == "error":
                raise TemplateError(fault.path, fault.message, fault.fix, code=fault.code)
        return drawn

    def _stage(self, fault: Fault) -> int:
        """Return how far a draw got before it had this fault."""
        paths = [("variables",), *(each.path for each in (*self._where, *self._formulas))]
        reached = (at for at, path in enumerate(paths) if fault.path[: len(path)] == path)
        return next(reached, len(paths))


def as_data(value: Value) -> Any:
    """Return a drawn value as JSON data."""
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    return value if isinstance(value, str) else [as_data(member) for member in value]


def _replaced(data: Any, path: Sequence[str | int], value: Any) -> Any:
    """Return a copy of nested dicts and lists that has this value at the path."""
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = _replaced(data[path[0]], path[1:], value)
    return copy
