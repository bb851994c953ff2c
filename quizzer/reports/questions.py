"""For authors: how each question has been answered."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.reports.figures import Choice, Leech, QuestionRecord
from quizzer.text.markup import one_line

_WRONG_ANSWERS_SHOWN = 3


class Subject(NamedTuple):
    """An item, as far as it takes to name it."""

    key: int
    deck: int
    name: str
    card: Card


class Given(NamedTuple):
    answer: str  # options picked together are a line each
    times: int
    misses: int


def question_record(subject: Subject, deck: str, given: Sequence[Given]) -> QuestionRecord:
    answers = sum(each.times for each in given)
    difficulty = sum(each.misses for each in given) / answers
    return QuestionRecord(deck, *_naming(subject), answers, difficulty, _choices(subject.card, given))


def leech(subject: Subject, deck: str, lapses: int, suspended: int) -> Leech:
    return Leech(deck, *_naming(subject), lapses, bool(suspended))


def _naming(subject: Subject) -> tuple[int, str, str]:
    card = subject.card
    return card.line, subject.name, one_line(kind_named(card.kind).faces(card.fields)[0])


def _choices(card: Card, given: Sequence[Given]) -> list[Choice]:
    """The written options; for a card with none, the wrong answers that came more than once."""
    if options := kind_named(card.kind).options(card.fields):
        picks: Counter[str] = Counter()
        for each in given:
            picks.update(dict.fromkeys(each.answer.split("\n"), each.times))
        return [Choice(one_line(each.text), each.correct, picks[" ".join(each.text.split())]) for each in options]
    wrong = sorted((each for each in given if each.answer and each.misses > 1), key=lambda each: -each.misses)
    return [Choice(each.answer.replace("\n", ", "), False, each.misses) for each in wrong[:_WRONG_ANSWERS_SHOWN]]
