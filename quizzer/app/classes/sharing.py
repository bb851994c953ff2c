"""Writing one learner's results for their teacher."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter

from quizzer.app.exams.results import deck_ids, mock_results
from quizzer.app.files import write_whole
from quizzer.app.library import Library
from quizzer.app.study.teaching import lesson_for
from quizzer.kinds import kind_named
from quizzer.model.cards import tags_of
from quizzer.model.errors import QuizzerError
from quizzer.model.labels import labels_in
from quizzer.model.progress import Item, Rating
from quizzer.model.scope import Scope
from quizzer.reports.classes.results import (
    MAX_NAME_LENGTH,
    SharedDeck,
    SharedMock,
    SharedQuestion,
    SharedResults,
    deck_version,
    question_id,
)
from quizzer.reports.figures import Period
from quizzer.reports.questions import item_title
from quizzer.store.answers import answers_in, first_answer_id
from quizzer.store.fast.decks import header_of
from quizzer.store.items import items_in
from quizzer.store.tables import EntryRow
from quizzer.text.amounts import counted
from quizzer.text.markup import one_line
from quizzer.text.typed import folded


def results_to_share(library: Library, scope: Scope, name: str) -> SharedResults:
    """Return the learner's results on these decks, with nothing about any other."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise QuizzerError(f"Give the name that your teacher knows you by, in at most {MAX_NAME_LENGTH} characters.")
    with library.db.reading():
        answers = answers_in(library.db, scope)
        by_item = defaultdict(list)
        for answer in answers:
            by_item[answer.owner].append(answer)
        return SharedResults(
            quizzer_results=1,
            name=name,
            learner=str(first_answer_id(library.db) or ""),
            written=library.now.astimezone(),
            answers=len(answers),
            seconds=sum(answer.millis for answer in answers) // 1000,
            days=len({answer.day for answer in answers}),
            mocks=_mocks(library, scope),
            decks=tuple(_deck(library, deck, by_item) for deck in scope.decks),
        )


def write_results(path: Path, results: SharedResults) -> None:
    """Write results as JSON."""
    write_whole(path, TypeAdapter(SharedResults).dump_json(results, exclude_defaults=True) + b"\n")


def contents(results: SharedResults) -> str:
    """Return what the learner is told that their file holds."""
    questions = sum(len(deck.questions) for deck in results.decks)
    return (
        f"It holds the name {results.name} and, for {', '.join(deck.title for deck in results.decks)}:\n"
        f"  - how much you have studied: {counted(results.answers, 'answer')} on {counted(results.days, 'day')}, "
        "and the time they took\n"
        f"  - your first answer to each of {counted(questions, 'question')}: right or wrong, and the option picked\n"
        "  - the mistakes that you have made, and which are still open\n"
        f"  - your score in {counted(len(results.mocks), 'mock exam')}\n"
        "It holds nothing that you typed, and nothing about your other decks."
    )


def _mocks(library: Library, scope: Scope) -> tuple[SharedMock, ...]:
    """Return the mock exams that covered these decks alone. Any other would tell of another deck."""
    names = set(deck_ids(library, scope))
    return tuple(
        SharedMock(at=result.at, title=result.title, score=result.score, passed=result.passed)
        for result in mock_results(library, scope, Period())
        if names.issuperset(result.decks)
    )


def _deck(library: Library, deck: int, answers: dict[int, list[EntryRow]]) -> SharedDeck:
    items = list(items_in(library.db, Scope([deck])))
    deck_tags = header_of(library.db, deck).get("tags", ())
    return SharedDeck(
        # The folders that tell two decks of one name apart differ from one learner to the next.
        name=library.decks[deck].name.rpartition("/")[2],
        title=library.decks[deck].title,
        version=deck_version(item.card for item in items),
        items=len(items),
        questions=tuple(
            _question(library, item, answers[item.key], deck_tags) for item in items if item.key in answers
        ),
    )


def _question(library: Library, item: Item, answers: Sequence[EntryRow], deck_tags: Sequence[str]) -> SharedQuestion:
    card, first = item.card, answers[0]
    options = kind_named(card.kind).fixed_options(card.fields)
    given = first.answer.split("\n")
    picked = tuple(position for position, option in enumerate(options) if " ".join(option.text.split()) in given)
    key = tuple(position for position, option in enumerate(options) if option.correct)
    lesson = lesson_for(library, item)
    return SharedQuestion(
        id=question_id(card, item.name),
        title=item_title(card, item.name),
        topics=tuple(dict.fromkeys(map(folded, tags_of(card.fields, deck_tags)))),
        lesson=lesson.title if lesson else "",
        options=tuple(one_line(option.text) for option in options),
        key=key,
        picked=picked,
        # Picks are judged by today's key, which may have been corrected since.
        right=picked == key if picked else first.rating != Rating.AGAIN,
        mistakes=tuple(sorted({label for answer in answers for label in labels_in(answer.mistake)})),
        open_mistakes=tuple(sorted(item.schedule.open_mistakes)),
    )
