"""Finding cards by a search, and studying what it finds."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from quizzer.app.library import Library
from quizzer.app.records import deck_names
from quizzer.kinds import kind_named
from quizzer.model.cards import lessons_of
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Item
from quizzer.model.scope import Scope
from quizzer.store import browsing
from quizzer.store.fast import index
from quizzer.store.fast.decks import header_of
from quizzer.store.fast.items import items_of_cards
from quizzer.store.fast.search import searchable
from quizzer.store.search import Search, best_named
from quizzer.study.session import Session
from quizzer.text.markup import one_line, plain
from quizzer.text.query import AllOf, SearchTerm, parse_query

if TYPE_CHECKING:
    from quizzer.generators.confusion_matrix import Skill
    from quizzer.store.shortlist import Shortlister  # Importing it loads NumPy.

TABS = (
    "due",
    "new",
    "flagged",
    "suspended",
    "missed",
    "leech",
    "dormant",
)  # the browser's filters
SORT_COLUMNS = ("question", "answer", "deck", "due", "lapses")


@dataclass(frozen=True, kw_only=True)
class Sort:
    """The order of a list of cards. With no column, the best match comes first."""

    column: str = ""
    descending: bool = False


@dataclass(frozen=True, kw_only=True)
class ReadySearch:
    """A search that is offered for study, with the number of cards that it finds."""

    title: str
    query: str
    cards: int


_BEST_FIRST = Sort()
_READY = {"Missed today": "is:missed", "Missed in 7 days": "missed:7", "Flagged": "is:flagged", "Leeches": "is:leech"}
_MISTAKES_OFFERED = 20


def find(
    library: Library,
    scope: Scope,
    query: str = "",
    states: Sequence[str] = (),
    *,
    sort: Sort = _BEST_FIRST,
    limit: int | None = None,
    shortlister: "Shortlister | None" = None,
) -> list[int]:
    """Return the rows of the cards that match the query and are in all the states. See `text/query.py`."""
    search = _search(library, query, states)
    decks = scope.decks
    if search.wants_dormant and library.has_every_deck(scope):
        decks = list(deck_names(library))  # with the decks that are gone
    if sort.column == "deck":
        titles = _deck_titles(library)
        decks = sorted(decks, key=lambda deck: searchable(titles[deck]))
    scope = scope._replace(decks=decks)
    if sort.column == "answer":  # only a card's kind can say what its answer is
        return _by_answer(library, browsing.find_cards(library.db, scope, search), descending=sort.descending)[:limit]
    return browsing.find_cards(
        library.db, scope, search, sort=sort.column, descending=sort.descending, limit=limit, shortlister=shortlister
    )


def ready_searches(library: Library, scope: Scope, mistakes: Sequence[str]) -> list[ReadySearch]:
    """Return the usual searches to study, and one for each of the first mistakes, unless they find nothing."""
    queries = dict(_READY)
    for mistake in mistakes[:_MISTAKES_OFFERED]:
        without_quotes = max(re.split('["“”]', mistake), key=len)  # a phrase cannot hold them
        queries[f"Mistake: {one_line(mistake)}"] = f'mistake:"{without_quotes}"'
    found = (
        ReadySearch(title=title, query=query, cards=len(find(library, scope, query)))
        for title, query in queries.items()
    )
    return [search for search in found if search.cards]


def find_keys(
    library: Library, scope: Scope, query: str, states: Sequence[str] = (), rows: Sequence[int] | None = None
) -> list[int]:
    """Return the keys of the items to study for a search, or raise QuizzerError if there are none."""
    keys = browsing.find_items(library.db, scope, _search(library, query, states), rows)
    if keys:
        return keys
    if find(library, scope, query, states, limit=1):
        raise QuizzerError("There is nothing to study: what matches is suspended, or is in no deck now.")
    raise QuizzerError("No card matches that search, so there is nothing to study.")


def items_found(library: Library, scope: Scope, query: str, only: "Collection[Skill] | None" = None) -> list[Item]:
    """Return the items to drill for a search. With `only`, return just those of these skills."""
    from quizzer.app.generate import is_drawn

    keys = set(find_keys(library, scope, query))
    items = (item for item in items_of_cards(library.db, find(library, scope, query)) if item.key in keys)
    return [item for item in items if only is None or is_drawn(item.card, item.name, only)]


def start_search_session(
    library: Library,
    keys: Sequence[int],
    *,
    practice: bool = False,
    limit: int | None = None,
    minutes: float | None = None,
) -> Session:
    """Start a session on the items that a search found, whether or not they are due."""
    from quizzer.app.study.sessions import LibrarySessionStore

    store = LibrarySessionStore(library)
    return Session(store, keys, practice=practice, asks_all=True, limit=limit, minutes=minutes)


def _search(library: Library, query: str, states: Sequence[str]) -> Search:
    parts = (*parse_query(query).parts, *(SearchTerm(value=state, filter="is") for state in states))
    return Search(
        query=AllOf(parts),
        today=library.today,
        leech_lapses=library.settings.leech_lapses,
        decks_named=lambda name: _decks_named(library, name),
        lessons_named=lambda name: _lessons_named(library, name),
    )


def _decks_named(library: Library, typed: str) -> list[int]:
    """Return the decks that have the text in their name, their title or their folder in the home."""
    names, titles = deck_names(library), _deck_titles(library)
    places = {deck.id: deck.location.partition("home:")[2].rpartition("/")[0] for deck in library.decks.values()}
    wanted = _as_path(typed)
    return [deck for deck in names if wanted in _as_path(f"{places.get(deck, '')}/{names[deck]} {titles[deck]}")]


def _as_path(name: str) -> str:
    """Return a deck's name with bare slashes between its levels, however they are written. Anki writes `::`."""
    return searchable(name).replace("::", "/").replace(" / ", "/")


def _deck_titles(library: Library) -> dict[int, str]:
    return deck_names(library) | {deck.id: deck.title for deck in library.decks.values() if deck.title}


def _lessons_named(library: Library, typed: str) -> set[str]:
    """Return the ways in which a card can refer to the lessons that have this id or title."""
    references: dict[str, set[str]] = {}
    for deck in library.decks.values():
        for lesson in lessons_of(header_of(library.db, deck.id)).values():
            full_name = f"{deck.name}/{lesson.id}"
            for name in (lesson.id, lesson.title, full_name):
                references.setdefault(name, set()).update((lesson.id, full_name))
    return {reference for name in best_named(typed, references) for reference in references[name]}


def _by_answer(library: Library, rows: Sequence[int], *, descending: bool) -> list[int]:
    answers = {
        card.row: searchable(plain(kind_named(card.card.kind).summary(card.card.fields).answer))
        for card in index.snapshots(library.db, rows)
    }
    return sorted(rows, key=answers.__getitem__, reverse=descending)
