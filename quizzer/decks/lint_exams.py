"""Checks the exams that a deck defines, by setting each of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from quizzer.decks.deck import Deck
from quizzer.generators.stable_random import StableRandom
from quizzer.kinds import kind_named
from quizzer.model.errors import Fault, QuizzerError
from quizzer.study.exam_definitions import defined_exam, exam_faults
from quizzer.study.exam_sampling import ExamCandidate, by_tag, choose
from quizzer.text.typed import folded


def faults_in_exams(deck: Deck, deck_called: Callable[[str], Deck | None]) -> Iterator[Fault]:
    """Yield the faults in a deck's exams. They may draw on the decks that it requires."""
    exams = deck.header.get("exams", ())
    if not exams:
        return
    required = (deck_called(folded(name)) for name in deck.header.get("requires", ()))
    decks = {each.source.text: each for each in (deck, *required) if each}
    questions = _questions_in(decks.values())
    first_use: dict[str, int] = {}
    for index, written in enumerate(exams):
        name = written.get("id", "").strip()
        faults = list(exam_faults(written))
        if name and not faults and not deck.has_errors:  # with errors, the missing cards may be those that did not load
            faults += _shortfall(defined_exam(written).counts, questions)
        if name and first_use.setdefault(name.casefold(), index) != index:
            faults.append(Fault(("id",), f"the id '{name}' is also on another exam", "Give each exam its own id."))
        yield from (fault._replace(path=("exams", index, *fault.path)) for fault in faults)


def _shortfall(counts: Mapping[str, int], questions: list[ExamCandidate]) -> Iterator[Fault]:
    try:
        choose(by_tag(questions, counts), counts, StableRandom(Random(0)))
    except QuizzerError as error:
        message, _, hint = str(error).partition(". ")
        message = message[0].lower() + message[1:].removesuffix(".")
        yield Fault(("topics",), message, hint or "Add cards with that tag, or change the topic.")


def _questions_in(decks: Iterable[Deck]) -> list[ExamCandidate]:
    """Return a stand-in for each question that one paper could take from the decks."""
    questions: list[ExamCandidate] = []
    for number, deck in enumerate(decks):
        for card in deck.cards:
            kind = kind_named(card.kind)
            tags = "\n".join(["", *map(folded, [*card.fields.get("tags", ()), *deck.header.get("tags", ())]), ""])
            for _ in range(1 if kind.has_siblings else len(kind.parts(card.fields))):
                key = len(questions)
                questions.append(ExamCandidate(key=key, deck=number, family=key, tags=tags, kind=card.kind))
    return questions
