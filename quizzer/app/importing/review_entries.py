"""Another tool's reviews as log entries, worked out a column at a time because there may be millions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise, repeat
from typing import Any

from quizzer.formats.base import CRAMMED, FORGOTTEN, History
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Action, LogEntry, Phase, Rating
from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.replay import ReviewTotals, starts_over

Array = Any  # of NumPy, which is imported only if there are reviews

_REVIEW = int(Action.REVIEW)


def imported_uid(source: Any, action: Any, at: Any) -> Any:
    """Return the id of an imported entry, or an array of them.

    `source` is the fingerprint of what the other tool calls the item.
    """
    # A review adds nothing for its action. The product serves as an `if` that works on arrays too.
    return source ^ at ^ ((action << 50) * (action != _REVIEW))


@dataclass(frozen=True, kw_only=True)
class ReviewArrays:
    """The reviews of some items, one item after another. The arrays after `lasts` have an element for each review."""

    sizes: Array  # of each item
    firsts: Array  # the position of each item's first review
    lasts: Array
    key: Array
    uid: Array
    action: Array
    at: Array
    rating: Array
    millis: Array
    was: Array
    wait: Array


def review_arrays(pasts: Mapping[int, History]) -> ReviewArrays:
    """Return the reviews of these histories, which are given by item key and all have some."""
    import numpy as np

    sizes = np.array([len(past.reviews) // 5 for past in pasts.values()])
    flat = np.concatenate([past.reviews for past in pasts.values()], dtype=np.int64)
    at, rating, millis, was, wait = flat.reshape(-1, 5).T
    key, source = np.repeat([list(pasts), [fingerprint(past.source) for past in pasts.values()]], sizes, axis=1)
    action = np.select([rating == FORGOTTEN, was == CRAMMED], [Action.RESET, Action.PRACTICE], Action.REVIEW)
    return ReviewArrays(
        sizes=sizes,
        firsts=np.cumsum(sizes) - sizes,
        lasts=np.cumsum(sizes) - 1,
        key=key,
        uid=imported_uid(source, action.astype(np.int64), at),  # older numpy has 32 bits on Windows
        action=action,
        at=at,
        rating=rating,
        millis=millis,
        was=was,
        wait=wait,
    )


@dataclass(kw_only=True)
class ConvertedReviews:
    """Some items' reviews as entries. An item with `totals` has them all in `columns`, and the last in `by_item`."""

    by_item: dict[int, list[LogEntry]]
    totals: dict[int, ReviewTotals] = field(default_factory=dict)
    columns: dict[str, Array] = field(default_factory=dict)  # an array for each field; NaN stands for None


class ReviewConverter:
    """Turns histories into log entries. `longest` caps the milliseconds that an answer took."""

    def __init__(self, calendar: StudyCalendar, memory: MemoryModel, longest: int) -> None:
        self._calendar, self._memory, self._longest = calendar, memory, longest
        self._start_of: Callable[[int], float] = cache(lambda day: calendar.start(day).timestamp() * 1000)

    def convert(self, pasts: Mapping[int, History], new: Collection[int] = ()) -> ConvertedReviews:
        """Return the entries of these histories, which are given by item key.

        An item in `new` has nothing in the log. If its history is one unbroken run of reviews, they stay in columns.
        """
        result = ConvertedReviews(by_item={key: [] for key in pasts})
        pasts = {key: past for key, past in pasts.items() if past.reviews}
        if not pasts:
            return result
        import numpy as np

        arrays = review_arrays(pasts)
        sizes, firsts, lasts = arrays.sizes, arrays.firsts, arrays.lasts
        columns, states, is_break = self._columns(pasts, arrays)
        is_break[firsts] = columns["action"][firsts] != _REVIEW
        may_total = np.array([key in new and not past.memory_start for key, past in pasts.items()])
        is_totalled = may_total & ~np.logical_or.reduceat(is_break, firsts)
        in_columns = np.repeat(is_totalled, sizes)
        as_entries = ~in_columns
        as_entries[lasts] = True

        result.columns = {name: column[in_columns] for name, column in columns.items()}
        entries = _entries_from({name: column[as_entries] for name, column in columns.items()})
        ends = np.cumsum(np.where(is_totalled, 1, sizes)).tolist()
        for key, (start, end) in zip(pasts, pairwise([0, *ends]), strict=True):
            result.by_item[key] = entries[start:end]
        is_miss = (columns["rating"] == Rating.AGAIN).astype(int)
        totals = {
            "stability": states[lasts, 0],
            "difficulty": states[lasts, 1],
            "last_day": columns["day"][lasts],
            "reviews": sizes,
            "lapses": np.add.reduceat(is_miss * (columns["was"] == Phase.REVIEW), firsts),
            "answers": sizes,
            "misses": np.add.reduceat(is_miss, firsts),
        }
        rows = zip(*(totals[name][is_totalled].tolist() for name in ReviewTotals._fields), strict=True)
        keys = columns["item"][lasts][is_totalled].tolist()
        result.totals = dict(zip(keys, map(ReviewTotals._make, rows), strict=True))
        return result

    def _columns(self, pasts: Mapping[int, History], arrays: ReviewArrays) -> tuple[dict[str, Array], Array, Array]:
        """Return the entries' fields, the memory state after each, and whether each is other than one more review."""
        import numpy as np

        sizes, key, action = arrays.sizes, arrays.key, arrays.action
        at, rating, was, wait = arrays.at, arrays.rating, arrays.was, arrays.wait
        day = self._days(at)
        is_review, is_reset = action == Action.REVIEW, action == Action.RESET

        run = np.repeat(np.arange(len(sizes)), sizes) + np.cumsum(is_reset)  # reviews of one item with no reset between
        is_first, is_start = np.zeros(len(at), bool), np.zeros(len(at), bool)
        is_first[is_review] = np.diff(run[is_review], prepend=-1) > 0
        is_start[is_review] = is_first[is_review] | starts_over(np.roll(was[is_review], 1), was[is_review], 0)
        states, recall = np.zeros((len(at), 2)), np.full(len(at), np.nan)
        reviews = {"item": key, "at": at, "day": day, "rating": rating, "is_start": is_start}
        states[is_review], recall[is_review] = self._replayed(pasts, {k: v[is_review] for k, v in reviews.items()})

        was = np.where(was > Phase.LEARNING, was, np.where(is_first, Phase.NEW, Phase.LEARNING))
        phase = np.select([wait >= 0, was <= Phase.LEARNING], [Phase.REVIEW, Phase.LEARNING], Phase.RELEARNING)
        due_day = day + np.maximum(wait, 0)  # a wait is in days or, if negative, in seconds
        due_at = np.where(wait < 0, at // 1000 - wait, 0)
        # Only a review has a phase and a due date, and a reset takes no time.
        columns = {
            "tick": at,
            "uid": arrays.uid,
            "item": key,
            "action": action,
            "at": at,
            "day": day,
            "rating": rating,
            "millis": np.where(is_reset, 0, np.minimum(arrays.millis, self._longest)),
            "was": np.where(is_review, was, 0),
            "phase": np.where(is_review, phase, 0),
            "due_day": np.where(is_review, due_day, 0),
            "due_at": np.where(is_review, due_at, 0),
            "recall": recall,
        }
        return columns, states, is_start | ~is_review | (np.diff(at, prepend=0) <= 0)

    def _days(self, times: Array) -> Array:
        """Return the study day of each time."""
        import numpy as np

        first, last = self._calendar.day(times.min() / 1000), self._calendar.day(times.max() / 1000)
        later_starts = list(map(self._start_of, range(first + 1, last + 1)))
        return first + np.searchsorted(later_starts, times, side="right")

    def _replayed(self, pasts: Mapping[int, History], reviews: Mapping[str, Array]) -> tuple[Array, Array]:
        """Return the memory state after each review, and its predicted recall, which is NaN on the day of another."""
        import numpy as np

        is_start, inherited = reviews["is_start"].copy(), {}
        times = [past.memory_start.at for past in pasts.values() if past.memory_start]
        for position in np.flatnonzero(np.isin(reviews["at"], times)).tolist():
            start = pasts[int(reviews["item"][position])].memory_start
            if start and start.at == reviews["at"][position]:
                is_start[position] = True
                inherited[position] = self._memory.starting_state(start.interval, start.ease)
        gaps = np.where(is_start, 0, np.diff(reviews["day"], prepend=0).clip(0))
        starts = np.flatnonzero(is_start).tolist()
        states = np.array(self._memory.states(reviews["rating"].tolist(), gaps.tolist(), starts, inherited)).T
        return states, np.where(gaps, self._memory.curve(gaps / np.roll(states[:, 0], 1)), np.nan)


def _entries_from(columns: Mapping[str, Array]) -> list[LogEntry]:
    """Return an entry for each row of these arrays, which are named after its fields. The rest keep their defaults."""
    import numpy as np

    values: dict[str, Sequence[Any]] = {name: column.tolist() for name, column in columns.items()}
    values["recall"] = np.where(np.isnan(columns["recall"]), np.array(None), columns["recall"]).tolist()
    fields = [values[name] if name in values else repeat(LogEntry._field_defaults[name]) for name in LogEntry._fields]
    return list(map(LogEntry._make, zip(*fields, strict=False)))
