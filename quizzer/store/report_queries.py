"""The sums that a report is made from. Over the whole library, none of them reads through the log."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

import sqlalchemy
from sqlalchemy import CTE, ColumnElement, and_, func, literal, or_, true, union_all
from sqlmodel import col, select

from quizzer.model.cards import Card
from quizzer.model.labels import count_labels, labels_in
from quizzer.model.progress import Action, Phase, Rating
from quizzer.model.scope import Scope
from quizzer.reports.figures import Period
from quizzer.reports.history import Sums
from quizzer.reports.mastery import Standing
from quizzer.reports.mistakes import Made, merged, windows
from quizzer.reports.questions import Given, Subject
from quizzer.scheduling.calibration import Calibration
from quizzer.scheduling.memory import MemoryModel
from quizzer.store.conditions import (
    CARD_IN_STUDY,
    IS_ANSWER,
    ITEM_IN_STUDY,
    ITEM_OF_CARD,
    NOT_SUSPENDED,
    NOT_UNDONE,
    TEXT_OF_CARD,
    has_tags,
)
from quizzer.store.fast.database import Database
from quizzer.store.mastery import standing_of
from quizzer.store.session import count, fetch, fetch_first, fetch_values, listed, not_empty, one_of, stream, unindexed
from quizzer.store.tables import CardRow, CardTextRow, DeckRow, EntryRow, ItemRow
from quizzer.store.totals import RECALL_UNITS, stored_totals, totals_from_log

_MISSES = func.count().filter(col(EntryRow.rating) == Rating.AGAIN)
_ASSUMED_RIGHT = 2.0  # answers, so that one miss does not outrank nine in ten


class ReportQueries:
    """The queries for one report, which is about a scope and a period."""

    def __init__(self, db: Database, scope: Scope, period: Period, *, everything: bool) -> None:
        """With `everything`, the history also has the answers to decks that have left the library."""
        self._db = db
        self._period = period
        self._everything = everything
        self._is_tagged = bool(scope.tags)
        # Dormant cards are among these, since the work on them was still done.
        in_scope = and_(one_of(CardRow.deck, scope.decks), has_tags(scope))
        self._cards = select(CardRow.id).where(in_scope).correlate(None)
        self._is_most = everything or 2 * count(db, CardRow, in_scope) > count(db, CardRow)
        if not self._is_most:  # they are listed once, rather than searched for by each query
            self._cards = listed(fetch_values(db, self._cards))
        self._keys = select(ItemRow.key).where(col(ItemRow.card).in_(self._cards))
        self._items = self._items_in(scope)
        self._answered = and_(IS_ANSWER, self._in_period(col(EntryRow.day)))

    def totals(self) -> tuple[list[Sums], list[Sums]]:
        """Return the sums by day, for all time, and by band of predicted recall, for the period."""
        total = self._totals_in_scope().c
        is_review = total.action == Action.REVIEW
        is_test = and_(is_review, total.band >= 0)
        sums = {
            "reviews": func.sum(total.answers).filter(is_review),
            "answers": func.sum(total.answers),
            "millis": func.sum(total.millis),
            "tests": func.sum(total.answers).filter(is_test),
            "passed": func.sum(total.passed).filter(is_test),
            "predicted": func.total(total.recall).filter(is_test) * (1 / RECALL_UNITS),
        }
        columns = [func.coalesce(value, 0) for value in sums.values()]
        days = sqlalchemy.select(literal("day"), total.day, *columns).group_by(total.day)
        bands = sqlalchemy.select(literal("band"), total.band, *columns).group_by(total.band)
        # As one query, so that the log is summed once for both.
        both = union_all(days.having(sums["answers"] != 0), bands.where(is_test, self._in_period(total.day)))
        found: dict[str, list[Sums]] = {"day": [], "band": []}
        for grouping, key, *values in sorted(stream(self._db, both)):
            found[grouping].append(Sums(key=key, **dict(zip(sums, values, strict=True))))
        return found["day"], found["band"]

    def standing(self, memory: MemoryModel, calibration: Calibration, today: int) -> Standing:
        """Return how well the items are known, by deck and by set of tags."""
        return standing_of(self._db, self._items, memory, calibration, today)

    def mistakes(self, last: int) -> list[Made]:
        """Return the mistakes made in the period, with their counts in the two windows that end on day `last`."""
        day = col(EntryRow.day)
        recent, earlier = windows(last)
        query = sqlalchemy.select(
            col(EntryRow.mistake),
            func.count().filter(self._in_period(day)).label("times"),
            func.count().filter(day.between(recent.first, recent.last)).label("recent"),
            func.count().filter(day.between(earlier.first, earlier.last)).label("earlier"),
            func.min(day).label("first_day"),
            func.max(day).label("last_day"),
        ).where(not_empty(EntryRow.mistake), NOT_UNDONE, day <= self._period.last)
        if not self._everything:
            query = query.where(unindexed(EntryRow.owner).in_(self._keys))
        groups = (Made(**row._asdict()) for row in stream(self._db, query.group_by(col(EntryRow.mistake))))
        made = (group._replace(mistake=label) for group in groups for label in labels_in(group.mistake))
        return [each for each in merged(made) if each.times]

    def overrides(self) -> Counter[int]:
        """Count the period's answers whose grade the learner changed, by the grade that they were first given."""
        query = select(EntryRow.data, func.count()).where(not_empty(EntryRow.data), self._answered)
        if not self._everything:
            query = query.where(unindexed(EntryRow.owner).in_(self._keys))
        counts: Counter[int] = Counter()
        for data, answers in fetch(self._db, query.group_by(col(EntryRow.data))):
            counts[json.loads(data)["judged"]] += answers
        return counts

    def open_mistakes(self) -> Counter[str]:
        """Count the items on which each mistake is open."""
        query = select(ItemRow.mistakes).where(not_empty(ItemRow.mistakes), NOT_SUSPENDED, ITEM_IN_STUDY, self._items)
        return count_labels(labels_in(labels) for labels in fetch_values(self._db, query))

    def due_by_day(self, until: int) -> dict[int, int]:
        """Count the items that are due on each day before `until`."""
        query = select(ItemRow.due_day, func.count()).group_by(col(ItemRow.phase), col(ItemRow.due_day))
        query = query.where(ItemRow.phase > Phase.NEW, ItemRow.due_day < until, NOT_SUSPENDED, self._items)
        if not self._is_tagged:  # then the index of due days has all that the query needs
            query = query.where(ITEM_IN_STUDY)
        counts: Counter[int] = Counter()
        for day, items in fetch(self._db, query):
            counts[day] += items
        return counts

    def leeches(self, lapses: int) -> list[tuple[int, int, int]]:
        """Return the key, the lapses and the suspension of each item with at least so many lapses, worst first."""
        query = select(ItemRow.key, ItemRow.lapses, ItemRow.suspended).where(ItemRow.lapses >= lapses, self._items)
        return list(fetch(self._db, query.order_by(col(ItemRow.lapses).desc(), col(ItemRow.key))))

    def hardest(self, limit: int | None) -> list[int]:
        """Return the keys of the items answered in the period, with the highest share of misses first."""
        if self._period == Period():
            query = select(ItemRow.key).where(ItemRow.answers > 0, self._items)
            query = query.order_by(_ratio(col(ItemRow.misses), col(ItemRow.answers)).desc())
        else:
            # For most of the library, one pass through the log is quicker than looking each item's entries up.
            owner = unindexed(EntryRow.owner) if self._is_most else col(EntryRow.owner)
            query = select(EntryRow.owner).where(self._answered, owner.in_(select(ItemRow.key).where(self._items)))
            query = query.group_by(owner).order_by(_ratio(_MISSES, func.count()).desc(), owner)
        return fetch_values(self._db, query.limit(limit or None))

    def answers_to(self, keys: Iterable[int]) -> dict[int, list[Given]]:
        """Return the different answers that each item was given in the period."""
        query = select(EntryRow.owner, EntryRow.answer, func.count(), _MISSES)
        query = query.where(one_of(EntryRow.owner, keys), self._answered)
        given = defaultdict(list)
        for key, answer, times, misses in fetch(self._db, query.group_by(col(EntryRow.owner), col(EntryRow.answer))):
            given[key].append(Given(answer=answer, times=times, misses=misses))
        return given

    def subjects(self, keys: Iterable[int]) -> dict[int, Subject]:
        """Return what each of the items asks."""
        columns: list[Any] = [ItemRow.key, ItemRow.deck, ItemRow.name, CardRow.kind, CardTextRow.fields, CardRow.line]
        query = sqlalchemy.select(*columns).where(one_of(ItemRow.key, keys), ITEM_OF_CARD, TEXT_OF_CARD)
        return {
            key: Subject(key=key, deck=deck, name=name, card=Card(kind, json.loads(fields), line))
            for key, deck, name, kind, fields, line in stream(self._db, query)
        }

    def _in_period(self, day: Any) -> ColumnElement[bool]:
        return and_(day >= self._period.first, day <= self._period.last)

    def _items_in(self, scope: Scope) -> ColumnElement[bool]:
        """Return the condition that an item is in study and in scope, for one pass through the items."""
        deck = unindexed(ItemRow.deck)
        other_decks = select(DeckRow.id).where(~one_of(DeckRow.id, scope.decks))
        left_out = fetch_first(self._db, select(CardRow.id).where(col(CardRow.deck).in_(other_decks), CARD_IN_STUDY))
        in_decks = deck.is_not(None) if left_out is None else one_of(deck, scope.decks)
        return and_(in_decks, unindexed(ItemRow.card).in_(self._cards) if scope.tags else true())

    def _totals_in_scope(self) -> CTE:
        """Return the rows of `total` for the scope, from the answers inside it or, if they are fewer, those outside."""
        owner, card = col(EntryRow.owner), col(ItemRow.card)
        if self._everything:
            return stored_totals().cte()
        if not self._is_most:
            return totals_from_log(owner.in_(self._keys)).cte()
        outside = select(ItemRow.key).where(or_(card.is_(None), card.not_in(self._cards)))
        return union_all(stored_totals(), totals_from_log(owner.in_(outside), sign=-1)).cte()


def _ratio(misses: Any, answers: Any) -> ColumnElement[float]:
    """Return the share of answers that were misses, by which the hardest items are ranked."""
    share: ColumnElement[float] = misses / (answers + _ASSUMED_RIGHT)
    return share
