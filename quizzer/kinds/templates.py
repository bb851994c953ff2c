"""Lets a card of any kind have `variables`. This is imported only for such a card, since arithmetic loads slowly."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING, Any

from quizzer.generators.data import data_formulas, plot_of, table_of
from quizzer.generators.exercise import Exercise
from quizzer.generators.expressions import TemplateError
from quizzer.generators.guessing_advice import guessable_template
from quizzer.generators.stable_random import StableRandom
from quizzer.generators.template import Template, as_data
from quizzer.generators.template_advice import answers_given_away, failed_draws, unfilled_answer, unfilled_braces
from quizzer.kinds.fields import Field, Role, Shape
from quizzer.model.cards import Fields
from quizzer.model.errors import Fault, KeyPath, QuizzerError
from quizzer.model.questions import Mode, Question
from quizzer.text.typed import judge_words

if TYPE_CHECKING:
    from quizzer.kinds.base import Kind

_DRAWS_TO_LINT = 40
_EXTRA_DRAWS = 60  # to find rarer failures, for as long as they are cheap
_STEPS_FOR_EXTRA_DRAWS = 6_000
_DRAWS_TO_PICK_FROM = 2  # for each of several cards
# Other keys, such as 'where', 'mistakes' and 'choices', can be at fault on only some draws.
_SAME_ADVICE_ON_ANY_DRAW = frozenset({
    "question", "answer", "number", "variables", "decimals", "significant", "typed", "solution", "explanation", "hint",
    "id", "tags", "lesson", "needs", "source", "marks",
})  # fmt: skip


def template_of(kind: "Kind", card: Fields, answers: Mapping[str, tuple[str, KeyPath]] | None = None) -> Template:
    """Return a card's template, with each of its texts and formulas in the role that its field declares."""
    template = Template(card, partial(check_with_data, kind), answers)
    for expression in data_formulas(card, template.names):
        template.add_data(expression)
    for field, path, text in _texts(card, kind.fields, ()):
        if field.role in (Role.TEXT, Role.CLOZE):
            template.add_text(text, path, is_cloze=field.role is Role.CLOZE)
        elif field.role in (Role.FORMULA, Role.LIST):
            template.add_formula(text, path, is_list=field.role is Role.LIST)
        elif field.role is Role.CONDITION:
            template.add_condition(text, path)
    return template


def check_with_data(kind: "Kind", card: Fields) -> list[Fault]:
    """Return the faults of a card with fixed values, with those of its table and its plot."""
    faults = list(kind.check(card))
    if any(fault.severity == "error" for fault in faults):
        return faults
    try:
        table_of(card)
        plot_of(card)
    except TemplateError as error:
        faults.append(error.fault)
    return faults


def check_template(kind: "Kind", card: Fields) -> list[Fault]:
    """Return the faults of a card, which has none that is an error if it has a draw that can be asked."""
    if kind.has_siblings:  # its items are found in the card as it is written
        errors = [fault for fault in kind.check(card) if fault.severity == "error"]
        if errors:
            return errors
    try:
        return list(kind.check(kind.template(card).proof()))
    except TemplateError as error:
        return [error.fault]


def advise_template(kind: "Kind", card: Fields) -> Iterator[Fault]:
    """Yield lint's advice on a card with variables, from a trial of many draws."""
    template = kind.template(card)
    dice = StableRandom(Random(0))
    if template.may_fail or not card.keys() <= _SAME_ADVICE_ON_ANY_DRAW:
        draws = list(islice(template.draws(dice), _DRAWS_TO_LINT))
        draws += islice(template.draws(dice, _STEPS_FOR_EXTRA_DRAWS), _EXTRA_DRAWS)
    else:
        draws = [template.proof()]
    yield from unfilled_braces(template)
    yield from unfilled_answer(template, card)
    yield from answers_given_away(template, card)
    yield from failed_draws(template, len(draws))
    yield from kind.advise_draws(draws)
    if "mistakes" in card or kind.options(draws[0]):
        rng = Random(0)
        yield from guessable_template([kind.exercise(drawn, "", rng) for drawn in draws[:_DRAWS_TO_LINT]])


def draw_card(kind: "Kind", card: Fields, rng: Random, open_mistakes: frozenset[str]) -> Fields:
    """Return the card with fresh values."""
    with _asking():
        template = kind.template(card)
        return kind.pick_draw(template.draws(StableRandom(rng)), open_mistakes) or template.proof()


def draw_cards(kind: "Kind", card: Fields, rng: Random) -> Iterator[Fields]:
    """Yield the card with fresh values, without end. If the steps of arithmetic run out, the values repeat."""
    with _asking():
        template = kind.template(card)
        draws = cycle(template.draws(StableRandom(rng)))
        while True:
            yield kind.pick_draw(islice(draws, _DRAWS_TO_PICK_FROM), frozenset()) or template.proof()


@contextmanager
def _asking() -> Iterator[None]:
    """Turn a fault of a template into an error for the learner."""
    try:
        yield
    except TemplateError as error:
        raise QuizzerError(f"This card cannot be asked: {error.fault.message}.") from None


def facts_of(drawn: Fields) -> dict[str, Any]:
    """Return what was drawn for a card, as JSON data."""
    return {"variables": {name: as_data(value) for name, value in drawn.get("drawn", {}).items()}}


def as_exercise(question: Question, drawn: Fields) -> Exercise:
    """Return a question as a problem for a worksheet."""
    prompt, options = question.prompt, question.options
    if question.mode is Mode.ORDER:
        blanks = [f"{left} → ____" for left in question.to_match]
        prompt = "\n".join([prompt.strip(), *blanks, *(f"• {step.text.strip()}" for step in options)])
        options = ()
    ordering = "Give each line its match." if question.to_match else "Put the steps in order."
    instructions = {Mode.ORDER: ordering, Mode.PICK_MANY: "Choose all that apply."}
    return Exercise(
        prompt=prompt,
        answer=question.answer,
        options=options,
        judge=question.judge or (lambda typed: judge_words(typed, accepted=[question.answer])),
        instruction=question.instruction or instructions.get(question.mode, ""),
        solution=question.solution,
        table=question.table,
        plot=question.plot,
        whole=question if question.parts else None,
        explanation=question.explanation,
        facts=facts_of(drawn),
    )


def _texts(record: Fields, declared: Mapping[str, Field], at: KeyPath) -> Iterator[tuple[Field, KeyPath, str]]:
    """Yield each text in a card with its field and its path, in the order in which the fields are declared."""
    for field in declared.values():
        value = record.get(field.name)
        path = (*at, field.name)
        if not value or field.role in (Role.LITERAL, Role.VARIABLES):
            continue
        if field.shape is Shape.RECORDS:
            for index, entry in enumerate(value):
                yield from _texts(entry, field.members, (*path, index))
        else:
            yield from ((field, inner, text) for inner, text in _nested_texts(value, path))


def _nested_texts(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, (dict, list)):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _nested_texts(inner, (*path, step))
