"""Treats each part of a problem as a card of its own, and works later parts out from the learner's earlier answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction

from quizzer.generators.calculation import Calculation, unit_apart
from quizzer.generators.expressions import TemplateError
from quizzer.generators.template import Template
from quizzer.kinds import basic, choice, number
from quizzer.kinds.base import AskContext, Kind
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault, KeyPath
from quizzer.model.questions import FollowThrough, Mode, Outcome, Question, part_label
from quizzer.text.formulas import KEYWORDS, NAME
from quizzer.text.typed_readings import read_number

MAX_PARTS = 12

_OF_EVERY_PART = ("solution", "id", "typed")


def with_units_apart(card: Fields) -> Fields:
    """Return the card with the unit of each fixed answer, as in 50%, moved to its part's 'unit'."""
    return {**card, "parts": [unit_apart(part) if "number" in part else part for part in card["parts"]]}


def named_answers(card: Fields) -> dict[str, tuple[str, KeyPath]]:
    """Return the formula and the place of each number that has an id. Raise TemplateError if a part is ill-formed."""
    if len(card["parts"]) > MAX_PARTS:
        raise TemplateError(("parts",), f"there are over {MAX_PARTS} parts", "Split the card.")
    answers: dict[str, tuple[str, KeyPath]] = {}
    for at, part in enumerate(card["parts"]):
        if sum(("number" in part, "choices" in part or "answer" in part)) != 1:
            message = f"part {part_label(at)} needs exactly one of 'number', 'choices' and 'answer'"
            raise TemplateError(("parts", at), message, "Say how it is answered.")
        name = part.get("id", "").strip()
        if not name or "number" not in part:
            continue
        path = ("parts", at, "id")
        if not re.fullmatch(NAME, name) or name in KEYWORDS:
            raise TemplateError(
                path, f"'{name}' cannot be a part's id", "Use letters, digits and _, as for a variable."
            )
        is_variable = name in card.get("variables", {})
        if name in answers or (is_variable and part["number"].strip() != name):
            raise TemplateError(path, f"'{name}' already names another value", "Give this part another id.")
        if not is_variable:
            answers[name] = (part["number"], ("parts", at, "number"))
    return answers


def check_parts(drawn: Fields) -> Iterator[Fault]:
    """Yield the faults that each part of a drawn card has as a card of its own."""
    for at, part in enumerate(drawn["parts"]):
        kind = _kind_of(part)
        for key in part:
            if key not in kind.fields and key not in _OF_EVERY_PART:
                message = f"'{key}' does nothing on a part that is answered in this way"
                yield Fault(("parts", at, key), message, "Remove it.", "warning", "unused")
        yield from (_within(fault, at) for fault in kind.check(_as_card(drawn, at)))


def advise_parts(draws: Sequence[Fields]) -> Iterator[Fault]:
    """Yield lint's advice on each part, given many draws of the card."""
    for at, part in enumerate(draws[0]["parts"]):
        faults = _kind_of(part).advise_draws([_as_card(drawn, at) for drawn in draws])
        yield from (_within(fault, at) for fault in faults)


class ProblemInParts:
    """One draw of a card in parts."""

    def __init__(self, drawn: Fields, template: Template, context: AskContext) -> None:
        self._drawn = drawn
        self._template = template
        self._seed = context.seed

    def question(self) -> Question:
        """Return the whole problem as one question."""
        parts = tuple(self._part(self._drawn, at) for at in range(len(self._drawn["parts"])))
        answer = "\n".join(f"{part_label(at)} {part.answer.strip()}" for at, part in enumerate(parts))
        return Question(Mode.PARTS, self._drawn["question"], answer, parts=parts, follow_through=self._follow_through)

    def _part(self, drawn: Fields, at: int) -> Question:
        part = drawn["parts"][at]
        # With no open mistakes a number is always typed, so that there is a value of the learner's own to carry on.
        asked = _kind_of(part).ask(_as_card(drawn, at), "", AskContext(seed=self._seed + at))
        return asked._replace(solution=part.get("solution", ""))

    def _follow_through(self, earlier: Sequence[str]) -> Iterator[FollowThrough]:
        """Yield the next part as worked from these answers: with the digits typed, and with all those behind them."""
        at = len(earlier)
        used = self._template.inputs_of(("parts", at), stop_at=self._ids(earlier))
        sources = tuple(position for name, position in self._ids(earlier).items() if name in used)
        if not sources:
            return
        for keeps_digits in (False, True):
            try:
                own = self._own_values(earlier, keeps_digits=keeps_digits)
                part = self._part(self._reworked(own, at), at)
            except TemplateError:  # such as the root of a negative answer, from which nothing follows
                continue
            yield FollowThrough(question=part, sources=sources)

    def _ids(self, earlier: Sequence[str]) -> dict[str, int]:
        """Return the position of each answered part whose number has an id."""
        answered = zip(self._drawn["parts"], earlier, strict=False)
        return {
            part["id"].strip(): at
            for at, (part, typed) in enumerate(answered)
            if "id" in part and "number" in part and typed.strip()
        }

    def _own_values(self, earlier: Sequence[str], *, keeps_digits: bool) -> dict[str, Fraction]:
        own: dict[str, Fraction] = {}
        for name, at in self._ids(earlier).items():
            calculations = [Calculation(_as_card(self._drawn, at))]
            with suppress(TemplateError):
                calculations.append(Calculation(_as_card(self._reworked(own, at), at)))
            value = _value_meant(earlier[at], calculations, keeps_digits=keeps_digits)
            if value is not None:
                own[name] = value
        return own

    def _reworked(self, own: Mapping[str, Fraction], at: int) -> Fields:
        """Return the card with one part's key worked from the learner's values. What they were shown stays as it is."""
        reworked = self._template.reworked(self._drawn, own, ("parts", at))
        card = _as_card(reworked, at)
        if "number" in card:
            Calculation(card)  # raises if its formula fails on those values
        return reworked


def _value_meant(typed: str, calculations: Sequence[Calculation], *, keeps_digits: bool) -> Fraction | None:
    """Return the value of a typed answer or, with `keeps_digits`, the known value that it is a rounding of."""
    notation = calculations[0].notation
    readings, has_percent = read_number(typed, notation)
    if not readings or readings[0].value is None:
        return None
    value = readings[0].value
    if has_percent and notation.unit != "%":
        value /= 100
    for calculation in calculations:
        figures = calculation.figures()
        verdict = figures.judge(typed)
        meant = [wrong.value for wrong in calculation.wrong if verdict.mistake and wrong.mistake == verdict.mistake]
        if verdict.outcome is Outcome.RIGHT:
            meant = [calculation.key]
        if meant and meant[0] is not None:
            exact = Fraction(meant[0])
            is_share = notation.unit == "%" and abs(100 * value - exact) < abs(value - exact)  # 0.8 for 80%
            if keeps_digits:
                return exact
            return 100 * value if is_share else value
    is_share = notation.unit == "%" and not has_percent and abs(value) <= 1 < abs(calculations[0].key)
    return 100 * value if is_share else value


def _kind_of(part: Fields) -> Kind:
    if "number" in part:
        return number.KIND
    return choice.KIND if "choices" in part else basic.KIND


def _as_card(drawn: Fields, at: int) -> Fields:
    """Return one part of a drawn card as a drawn card of its own kind."""
    card = {**drawn["parts"][at], "drawn": drawn["drawn"]}
    if _kind_of(card) is basic.KIND:
        answer, *others = card["answer"]
        card |= {"answer": answer, "accept": [*others, *card.get("accept", ())], "typed": True}
    return card


def _within(fault: Fault, at: int) -> Fault:
    related = ("parts", at, *fault.related) if fault.related else fault.related
    return fault._replace(path=("parts", at, *fault.path), related=related)
