"""Turns a search into the condition that cards, or their items, must meet."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import ColumnElement, and_, false, func, not_, or_, true
from sqlmodel import col, select

from quizzer.model.labels import labels_in
from quizzer.model.progress import Phase, Rating
from quizzer.store.conditions import IS_ANSWER, ITEM_IN_STUDY, NOT_SUSPENDED, NOT_UNDONE
from quizzer.store.fast.database import Database
from quizzer.store.fast.scope import tag_mark
from quizzer.store.fast.search import searchable
from quizzer.store.session import fetch_values, not_empty, one_of, unindexed
from quizzer.store.status import Status
from quizzer.store.tables import CardRow, CardTextRow, EntryRow, ItemRow, SearchTextRow
from quizzer.text.query import AllOf, AnyOf, Not, Query, SearchTerm

STATES = ("due", "new", "flagged", "suspended", "leech", "missed", "dormant")

_LONGEST_PATTERN = 1000  # characters; SQLite refuses a very long pattern
_DAY_OF_EPOCH = date(1970, 1, 1).toordinal()
_MILLISECONDS_IN_A_DAY = 86_400_000

Condition = ColumnElement[bool]


@dataclass(frozen=True, kw_only=True)
class Search:
    """A query, with what is needed to know the meaning of its filters."""

    query: AllOf
    today: int
    leech_lapses: int
    decks_named: Callable[[str], Collection[int]]
    lessons_named: Callable[[str], Collection[str]]  # gives the values that a card's `lesson` may have

    @property
    def words(self) -> list[str]:
        """The words that every match has, longest first."""
        terms = (part for part in self.query.parts if isinstance(part, SearchTerm) and not part.filter)
        return sorted((searchable(term.value) for term in terms), key=len, reverse=True)

    @property
    def reads_text(self) -> bool:
        """Whether the condition needs each card's row of `search_text`."""
        return any(not term.filter for term in _terms_in(self.query))

    @property
    def wants_dormant(self) -> bool:
        """Whether dormant cards may match, as they do only when `is:dormant` is asked for."""
        return any(term.filter == "is" and "dormant" in _states_named(term.value) for term in _terms_in(self.query))


def condition_of(
    db: Database, search: Search, *, by_item: bool = False, among: Collection[int] | None = None
) -> Condition:
    """Return the condition on a card's row or, with `by_item`, on an item's row joined to its card's.

    A card meets a filter such as `is:due` if any of its items does. With `among`, for a query that reads texts, only
    the cards in those rows match.
    """

    def of_items(condition: Condition) -> Condition:
        if by_item:
            return condition
        in_study = true() if search.wants_dormant else ITEM_IN_STUDY
        has_card = col(ItemRow.card).is_not(None) if among is None else one_of(ItemRow.card, among)
        cards = select(ItemRow.card).where(condition, in_study, has_card)
        return unindexed(CardRow.id).in_(cards.correlate(None))

    def of_state(state: str) -> Condition:
        return col(CardRow.status) == Status.DORMANT if state == "dormant" else of_items(_item_states(search)[state])

    filters: Mapping[str, Callable[[str], Condition]] = {
        "": lambda word: has_word(searchable(word)),
        "deck": lambda name: one_of(unindexed(CardRow.deck), search.decks_named(name)),
        "tag": lambda tag: func.instr(CardRow.tags, tag_mark(tag)) > 0,
        "lesson": lambda name: _has_lesson(search.lessons_named(name)),
        "is": lambda name: or_(false(), *map(of_state, _states_named(name))),
        "mistake": lambda name: of_items(_made_mistake(db, name)),
        "missed": lambda days: of_items(_missed_within(search.today, days)),
    }

    def of_query(query: Query) -> Condition:
        if isinstance(query, SearchTerm):
            return filters[query.filter](query.value)
        if isinstance(query, Not):
            return not_(of_query(query.part))
        parts = map(of_query, query.parts)
        return or_(*parts) if isinstance(query, AnyOf) else and_(true(), *parts)

    matching = of_query(search.query)
    return matching if among is None else and_(one_of(SearchTextRow.id, among), matching)


def has_word(word: str) -> Condition:
    """Return the condition that a card's text has a word. GLOB scans several times quicker than `instr`."""
    escaped = "".join(f"[{letter}]" if letter in "*?[" else letter for letter in word[:_LONGEST_PATTERN])
    text = col(SearchTextRow.text)
    return and_(text.bool_op("GLOB")(f"*{escaped}*"), func.instr(text, word) > 0)


def best_named(typed: str, names: Collection[str]) -> list[str]:
    """Return the names that are the typed one or, if none is, those that contain it."""
    wanted = searchable(typed)
    exact = [name for name in names if searchable(name) == wanted]
    return exact or [name for name in names if wanted in searchable(name)]


def _terms_in(query: Query) -> list[SearchTerm]:
    if isinstance(query, SearchTerm):
        return [query]
    parts = [query.part] if isinstance(query, Not) else query.parts
    return [term for part in parts for term in _terms_in(part)]


def _states_named(start: str) -> list[str]:
    """Return the first state that starts with these letters, if any does."""
    return [state for state in STATES if state.startswith(start)][:1]


def _item_states(search: Search) -> dict[str, Condition]:
    return {
        "due": and_(col(ItemRow.phase) > Phase.NEW, col(ItemRow.due_day) <= search.today, NOT_SUSPENDED),
        "new": and_(col(ItemRow.phase) == Phase.NEW, col(ItemRow.due_day) == 0, NOT_SUSPENDED),
        "flagged": col(ItemRow.flagged).is_(True),
        "suspended": col(ItemRow.suspended).is_(True),
        "leech": col(ItemRow.lapses) >= search.leech_lapses,
        "missed": _missed_within(search.today, "today"),
    }


def _missed_within(today: int, days: str) -> Condition:
    """Return the condition that an item was answered wrongly "today", or in a number of days that ends with today."""
    if "today".startswith(days):
        days = "1"
    if not (days.isascii() and days.isdigit() and len(days) < 6):
        return false()
    misses = select(EntryRow.id).where(
        EntryRow.owner == ItemRow.key, IS_ANSWER, EntryRow.rating == Rating.AGAIN, EntryRow.day > today - int(days)
    )
    # An item's tick is never before its latest entry, so most items need no look at the log.
    earliest = (today - int(days) - _DAY_OF_EPOCH - 1) * _MILLISECONDS_IN_A_DAY
    return and_(col(ItemRow.tick) >= earliest, misses.exists())


def _made_mistake(db: Database, name: str) -> Condition:
    """Return the condition that a mistake was ever made on an item."""
    has_mistake = not_empty(EntryRow.mistake)
    recorded = fetch_values(db, select(EntryRow.mistake).where(has_mistake).distinct())
    names = set(best_named(name, {label for lines in recorded for label in labels_in(lines)}))
    is_named = one_of(EntryRow.mistake, [lines for lines in recorded if names.intersection(labels_in(lines))])
    return col(ItemRow.key).in_(select(EntryRow.owner).where(has_mistake, is_named, NOT_UNDONE))


def _has_lesson(names: Collection[str]) -> Condition:
    lesson = func.trim(func.json_extract(CardTextRow.fields, "$.lesson"))
    names_a_lesson = col(CardTextRow.fields).bool_op("GLOB")('*"lesson":*')  # quicker than reading every card's JSON
    cards = select(CardTextRow.id).where(names_a_lesson, one_of(lesson, names))
    return unindexed(CardRow.id).in_(cards.correlate(None)) if names else false()
