"""For authors: how each question has been answered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.reports.figures import Leech, OptionTally, QuestionRecord, ReportedItem
from quizzer.text.markup import one_line

_WRONG_ANSWERS_SHOWN = 3


class Subject(NamedTuple):
    """An item with its card, which is what it takes to name it."""

    key: int
    deck: int
    name: str
    card: Card


class Given(NamedTuple):
    """One answer to an item, and how often it was given and marked wrong."""

    answer: str  # options picked together are a line each
    times: int
    misses: int


def question_record(subject: Subject, deck: str, given: Sequence[Given]) -> QuestionRecord:
    """Return how often an item was missed, and with which answers."""
    answers = sum(each.times for each in given)
    return QuestionRecord(
        **asdict(_named(subject, deck)),
        answers=answers,
        difficulty=sum(each.misses for each in given) / answers,
        options=_tallies(subject.card, given),
    )


def leech(subject: Subject, deck: str, *, lapses: int, suspended: bool) -> Leech:
    """Return the record of an item that keeps being forgotten."""
    return Leech(**asdict(_named(subject, deck)), lapses=lapses, suspended=suspended)


def item_title(card: Card, part: str) -> str:
    """Return one line that names an item in a learner's words."""
    kind = kind_named(card.kind)
    title = one_line(kind.summary(card.fields).prompt)
    if part_title := kind.part_title(card.fields, part):
        title += f" · {one_line(part_title)}"
    return title


def _named(subject: Subject, deck: str) -> ReportedItem:
    card = subject.card
    written, _ = kind_named(card.kind).faces(card.fields)
    title = item_title(card, subject.name)
    return ReportedItem(deck=deck, line=card.line, item=subject.name, prompt=one_line(written), title=title)


def _tallies(card: Card, given: Sequence[Given]) -> list[OptionTally]:
    """Count the written options or, for a card with none, the wrong answers that came more than once."""
    if options := kind_named(card.kind).fixed_options(card.fields):
        picks: Counter[str] = Counter()
        for each in given:
            picks.update(dict.fromkeys(each.answer.split("\n"), each.times))
        return [
            OptionTally(text=one_line(option.text), correct=option.correct, chosen=picks[" ".join(option.text.split())])
            for option in options
        ]
    wrong = sorted((each for each in given if each.answer and each.misses > 1), key=lambda each: -each.misses)
    return [
        OptionTally(text=each.answer.replace("\n", ", "), correct=False, chosen=each.misses)
        for each in wrong[:_WRONG_ANSWERS_SHOWN]
    ]
