"""The results of past mock exams, and the title of what an exam covers."""

import json
from collections.abc import Sequence

from quizzer.app.library import Library
from quizzer.app.renamed_decks import current_names
from quizzer.model.progress import LIBRARY, Action
from quizzer.model.scope import Scope
from quizzer.reports.exam_results import MockResult
from quizzer.reports.figures import Period
from quizzer.store.fast import log
from quizzer.text.typed import folded


def save_result(library: Library, result: MockResult, anchors: Sequence[int]) -> None:
    """Add a result to the log, with the anchors of its decks."""
    data = json.dumps(result.as_stored() | {"anchors": anchors})
    log.record(library.db, [library.entry(LIBRARY, Action.EXAM)._replace(data=data)])


def mock_results(library: Library, scope: Scope | None, period: Period) -> list[MockResult]:
    """Return the results of the period's exams that asked about any of the scope, latest first."""
    entries = reversed(log.active_entries(library.db, LIBRARY, Action.EXAM))
    results = [_result_in(library, entry.data) for entry in entries if period.first <= entry.day <= period.last]
    if scope is None:
        return results
    names = set(deck_ids(library, scope))
    tags = {folded(tag) for tag in scope.tags}
    return [result for result in results if names & set(result.decks) and (not tags or tags & _tags_of(result))]


def deck_ids(library: Library, scope: Scope) -> list[str]:
    """Return the ids by which users name the scope's decks, in order."""
    return sorted(library.decks[deck].name for deck in scope.decks)


def scope_title(library: Library, scope: Scope) -> str:
    """Return a short title for a choice of decks and tags, such as "Cells, Genes and 2 more, tagged week-1"."""
    titles = [" ".join(library.decks[deck].title.split()) for deck in scope.decks]
    if len(titles) <= 2:
        title = ", ".join(titles) or "No decks"
    elif library.has_every_deck(scope):
        title = "All decks"
    else:
        title = f"{titles[0]}, {titles[1]} and {len(titles) - 2} more"
    return f"{title}, tagged {' or '.join(scope.tags)}" if scope.tags else title


def _result_in(library: Library, data: str) -> MockResult:
    """Return a stored result, with the names that its decks have now."""
    stored = json.loads(data)
    decks = current_names(library, stored["decks"], stored.get("anchors", ()))
    return MockResult.from_stored(stored | {"decks": decks})


def _tags_of(result: MockResult) -> set[str]:
    return {folded(tag) for tag in result.tags} | {score.topic for score in result.topics}
