"""Drawing a set of fresh problems, and turning them into data and cards."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, cycle, groupby, islice
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from quizzer.generators.base import Generator
from quizzer.generators.confusion_matrix import NAME, Skill
from quizzer.generators.confusion_matrix import skills as all_skills
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.exercise import Exercise
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named
from quizzer.kinds.generator import Generated
from quizzer.model.cards import Card, Fields
from quizzer.model.questions import Question
from quizzer.text.tables import table_lines
from quizzer.text.typed import folded

if TYPE_CHECKING:
    from quizzer.decks.reader import Deck

_SEEDS = 2**48  # few enough for any reader of JSON to hold exactly


class ProblemSource(NamedTuple):
    """An item that problems can be drawn from."""

    draw: Callable[[Random], Exercise]
    card: Fields


class Drawn(NamedTuple):
    seed: int
    exercise: Exercise
    card: Fields


def generator_sources(generator: Generator) -> list[list[ProblemSource]]:
    """Return every skill of a generator, in the groups that problems are drawn from in turn."""
    if generator.name == NAME:
        return skill_sources(all_skills(), counts=None)

    def source(skill: str) -> ProblemSource:
        return ProblemSource(draw=lambda rng: generator.exercise(skill, rng, frozenset()), card={"tags": [skill]})

    return [[source(skill)] for skill in generator.skills({"generator": generator.name})]


def skill_sources(skills: Iterable[Skill], counts: Counts | None) -> list[list[ProblemSource]]:
    """A group for each form. Raises QuizzerError if the counts do not suit one."""

    def source(skill: Skill) -> ProblemSource:
        if counts is not None:
            skill.exercise(StableRandom(Random(0)), counts=counts)
        return ProblemSource(
            lambda rng: skill.exercise(StableRandom(rng), counts=counts), {"tags": [skill.metric, skill.form]}
        )

    return [list(map(source, group)) for _, group in groupby(skills, key=lambda skill: skill.form)]


def deck_sources(deck: "Deck", only: Collection[Skill] | None, tags: Collection[str]) -> Iterator[list[ProblemSource]]:
    """A group for each card with fresh numbers and any of the tags."""
    for card in deck.cards:
        kind, own_tags = kind_named(card.kind), [*card.fields.get("tags", ()), *deck.header.get("tags", ())]
        if isinstance(kind, Generated) and (not tags or set(map(folded, tags)) & set(map(folded, own_tags))):
            parts = (part.name for part in kind.parts(card.fields) if is_drawn(card, part.name, only))
            fields = {**card.fields, "tags": list(dict.fromkeys(own_tags))}
            if group := [ProblemSource(partial(kind.exercise, card.fields, part), fields) for part in parts]:
                yield group


def is_drawn(card: Card, part: str, only: Collection[Skill] | None) -> bool:
    """Whether an item has fresh numbers and, if skills are named, is one of them."""
    kind = kind_named(card.kind)
    return isinstance(kind, Generated) and kind.is_fresh(card.fields) and (only is None or tuple(part.split()) in only)


def draw(groups: Sequence[Sequence[ProblemSource]], seed: int, count: int) -> Iterator[Drawn]:
    """From each group in turn. The first problem has this seed, so any one can be drawn again from its own."""
    dice = StableRandom(Random(f"after {seed}"))
    turns = cycle(dice.shuffled([cycle(dice.shuffled(group)) for group in groups]))
    for own in islice(chain([seed], iter(partial(dice.below, _SEEDS), None)), count):
        source = next(next(turns))
        yield Drawn(own, source.draw(Random(own)), source.card)


def record(drawn: Drawn) -> dict[str, Any]:
    """As JSON data."""
    exercise, table = drawn.exercise, drawn.exercise.table
    return {
        "seed": drawn.seed,
        "form": None,
        "metric": None,
        "counts": None,
        **exercise.facts,
        "card": drawn.card.get("id"),
        "prompt": _with_table(exercise),
        "table": table and table.rows,
        "answer": exercise.answer,
        "solution": "\n\n".join(filter(None, (exercise.solution, exercise.explanation))),
        "choices": [
            {
                "text": text,
                "correct": correct,
                "explanation": explanation or exercise.solution * correct,
                "mistake": mistake,
            }
            for text, correct, explanation, mistake in exercise.options
        ],
    }


def fixed_card(question: Question, source: Fields) -> Card:
    """One drawn question as a card of its own."""
    explanation = "\n\n".join(filter(None, (question.solution, question.explanation)))
    choices = [{key: value for key, value in option._asdict().items() if value} for option in question.options]
    number = re.fullmatch(r"([-−]?[\d,]+(?:\.\d+)?) ?([^\d/]*)", question.answer)
    if choices:
        kind, fields = "choice", dict[str, Any](choices=choices)
    elif number:
        kind, fields = "number", {"number": number[1].replace(",", "").replace("−", "-"), "unit": number[2]}
        fields |= {key: source[key] for key in ("decimals", "tolerance") if key in source}
    else:
        kind, fields = "basic", {"answer": question.answer}
    fields |= {"explanation": explanation, "tags": source.get("tags"), "source": source.get("source")}
    kept = {key: value for key, value in fields.items() if value or value == 0}
    return Card(kind, {"question": _with_table(question), **kept})


def _with_table(problem: Exercise | Question) -> str:
    prompt = problem.prompt.strip()
    return "\n".join([prompt, "```", *table_lines(problem.table), "```"]) if problem.table else prompt
