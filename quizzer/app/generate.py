"""Drawing a set of fresh problems, and turning them into data and cards."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import chain, cycle, groupby, islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from quizzer.generators.base import Generator
from quizzer.generators.confusion_matrix import NAME, Skill
from quizzer.generators.confusion_matrix import skills as all_skills
from quizzer.generators.confusion_matrix.counts import Counts
from quizzer.generators.exercise import Exercise
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named
from quizzer.model.cards import Card, Fields, tags_of
from quizzer.model.questions import Question
from quizzer.text.markup import MARK, UNMARK
from quizzer.text.tables import table_lines
from quizzer.text.typed import folded

if TYPE_CHECKING:
    from quizzer.decks.reader import Deck

_SEEDS = 2**48  # few enough for any reader of JSON to hold exactly
_TRIES = 100  # at drawing a problem that the set does not have yet


@dataclass(frozen=True, kw_only=True, eq=False)
class ProblemSource:
    """An item that problems can be drawn from."""

    draw: Callable[[Random], Exercise]
    card: Fields
    deck_file: Path | None = None  # beside which its images are


@dataclass(frozen=True, kw_only=True)
class DrawnProblem:
    """A problem, with the seed that draws it again and the fields of the card that it came from."""

    seed: int
    exercise: Exercise
    card: Fields
    deck_file: Path | None = None


def generator_sources(generator: Generator) -> list[list[ProblemSource]]:
    """Return every skill of a generator, in the groups that problems are drawn from in turn."""
    if generator.name == NAME:
        return skill_sources(all_skills(), counts=None)

    def source(skill: str) -> ProblemSource:
        card = {"generator": generator.name}
        return ProblemSource(
            draw=lambda rng: kind_named("generator").exercise(card, skill, rng), card={"tags": [skill]}
        )

    return [[source(skill)] for skill in generator.skills({"generator": generator.name})]


def skill_sources(skills: Iterable[Skill], counts: Counts | None) -> list[list[ProblemSource]]:
    """Return the skills in a group for each form. Raise QuizzerError if the counts do not suit one of them."""

    def source(skill: Skill) -> ProblemSource:
        if counts is not None:
            skill.exercise(StableRandom(Random(0)), counts=counts)  # fails now, before anything is written
        return ProblemSource(
            draw=lambda rng: skill.exercise(StableRandom(rng), counts=counts), card={"tags": [skill.metric, skill.form]}
        )

    return [list(map(source, group)) for _, group in groupby(skills, key=lambda skill: skill.form)]


def deck_sources(deck: "Deck", only: Collection[Skill] | None, tags: Collection[str]) -> Iterator[list[ProblemSource]]:
    """Yield a group for each card that has fresh numbers and, if tags are given, any one of them."""
    wanted = {folded(tag) for tag in tags}
    file = Path(deck.source.file)
    for card in deck.cards:
        kind = kind_named(card.kind)
        own_tags = tags_of(card.fields, deck.header.get("tags", ()))
        if wanted and wanted.isdisjoint(map(folded, own_tags)):
            continue
        parts = [part.name for part in kind.parts(card.fields) if is_drawn(card, part.name, only)]
        fields = {**card.fields, "tags": own_tags}
        if parts:
            draws = (partial(kind.exercise, card.fields, part) for part in parts)
            yield [ProblemSource(draw=draw, card=fields, deck_file=file) for draw in draws]


def is_drawn(card: Card, part: str, only: Collection[Skill] | None) -> bool:
    """Return whether an item has fresh numbers and, if skills are named, is one of them."""
    kind = kind_named(card.kind)
    return kind.is_fresh(card.fields) and (only is None or tuple(part.split()) in only)


def draw(groups: Sequence[Sequence[ProblemSource]], seed: int, count: int) -> Iterator[DrawnProblem]:
    """Yield problems from each group in turn, with none twice unless its source runs out of different ones.

    The first has this seed, so any one can be drawn again from its own.
    """
    rng = StableRandom(Random(f"after {seed}"))
    endless_groups = [cycle(rng.shuffled(group)) for group in groups]
    turns = cycle(rng.shuffled(endless_groups))
    seeds = chain([seed], iter(lambda: rng.below(_SEEDS), None))
    seen: set[int] = set()
    run_out: set[ProblemSource] = set()
    for _ in range(count):
        group = next(turns)
        source = next(group)
        for own_seed in islice(seeds, 1 if source in run_out else _TRIES):
            exercise = source.draw(Random(own_seed))
            content = hash((exercise.prompt, exercise.table, exercise.plot, exercise.answer))
            if content not in seen:
                break
        else:
            run_out.add(source)
        seen.add(content)
        yield DrawnProblem(seed=own_seed, exercise=exercise, card=source.card, deck_file=source.deck_file)


def record(drawn: DrawnProblem) -> dict[str, Any]:
    """Return a problem as JSON data."""
    exercise = drawn.exercise
    data = {
        "seed": drawn.seed,
        "form": None,
        "metric": None,
        "counts": None,
        **exercise.facts,
        "card": drawn.card.get("id"),
        **_asked(exercise),
    }
    if exercise.plot:
        series = [asdict(each) | {"kind": each.kind.value} for each in exercise.plot.series]
        data["plot"] = asdict(exercise.plot) | {"series": series}
    if exercise.whole:
        data["parts"] = [_asked(part) for part in exercise.whole.parts]
    return data


def _asked(exercise: Exercise | Question) -> dict[str, Any]:
    """Return the texts and options of a problem, or of one of its parts, as JSON data."""
    return {
        "prompt": _with_table(exercise),
        "table": exercise.table.rows if exercise.table else None,
        "answer": exercise.answer,
        "solution": _full_solution(exercise),
        "choices": [
            {
                "text": option.text,
                "correct": option.correct,
                "explanation": option.explanation or (exercise.solution if option.correct else ""),
                "mistake": option.mistake,
            }
            for option in exercise.options
        ],
    }


def _full_solution(problem: Exercise | Question) -> str:
    return "\n\n".join(part for part in (problem.solution, problem.explanation) if part)


def _with_table(problem: Exercise | Question) -> str:
    prompt = problem.prompt.strip().replace(MARK, "").replace(UNMARK, "")
    return "\n".join([prompt, "```", *table_lines(problem.table), "```"]) if problem.table else prompt
