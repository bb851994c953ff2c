"""Past mock exams, and how what they covered is named."""

from quizzer.app.library import Library
from quizzer.model.progress import LIBRARY, Action
from quizzer.model.scope import Scope
from quizzer.reports.exam_results import MockResult
from quizzer.reports.figures import Period
from quizzer.store.fast import log
from quizzer.text.amounts import counted
from quizzer.text.typed import folded


def mock_results(library: Library, scope: Scope | None, period: Period) -> list[MockResult]:
    """Latest first: those that asked about any of the scope."""
    entries = log.active_entries(library.db, LIBRARY, Action.EXAM)
    results = [MockResult.from_json(e.data) for e in reversed(entries) if period.first <= e.day <= period.last]
    if scope is None:
        return results
    names, tags = set(deck_ids(library, scope)), set(map(folded, scope.tags))
    return [
        result
        for result in results
        if names.intersection(result.decks)
        and (not tags or tags.intersection([*map(folded, result.tags), *(each.topic for each in result.topics)]))
    ]


def deck_ids(library: Library, scope: Scope) -> list[str]:
    return sorted(library.decks[deck].name for deck in scope.decks)


def scope_title(library: Library, scope: Scope) -> str:
    titles = [" ".join(library.decks[deck].title.split()) for deck in scope.decks]
    title = ", ".join(titles) if len(titles) <= 2 else counted(len(titles), "deck")
    return f"{title}, tagged {' or '.join(scope.tags)}" if scope.tags else title or "No decks"
