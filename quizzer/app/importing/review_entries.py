"""Another tool's reviews as log entries, worked out a column at a time because there may be millions."""

from array import array
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from operator import attrgetter
from typing import Any

from quizzer.formats.base import CRAMMED, FORGOTTEN, History
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Action, LogEntry, Phase, Rating
from quizzer.scheduling.days import StudyCalendar
from quizzer.scheduling.memory import MemoryModel
from quizzer.scheduling.replay import starts_over
from quizzer.store.fast.bulk_log import SettledItems

Array = Any  # of NumPy, which is imported only if there are reviews

_REVIEW, _SET_DUE, _LEARNED = int(Action.REVIEW), int(Action.SET_DUE), int(Phase.REVIEW)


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
    source: Array  # the fingerprint of what the other tool calls the item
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
    flat = array("q")
    for past in pasts.values():
        flat.extend(past.reviews)
    at, rating, millis, was, wait = np.frombuffer(flat, np.int64).reshape(-1, 5).T.copy()
    key, source = np.repeat([list(pasts), [fingerprint(past.source) for past in pasts.values()]], sizes, axis=1)
    action = np.select([rating == FORGOTTEN, was == CRAMMED], [Action.RESET, Action.PRACTICE], Action.REVIEW)
    return ReviewArrays(
        sizes=sizes,
        firsts=np.cumsum(sizes) - sizes,
        lasts=np.cumsum(sizes) - 1,
        key=key,
        source=source,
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
    """Some items' reviews as entries. Each item is either in `by_item` or in `settled`."""

    by_item: dict[int, list[LogEntry]]
    settled: SettledItems | None = None


class ReviewConverter:
    """Turns histories into log entries. `longest` caps the milliseconds that an answer took."""

    def __init__(self, calendar: StudyCalendar, memory: MemoryModel, longest: int) -> None:
        self._calendar, self._memory, self._longest = calendar, memory, longest
        self._start_of: Callable[[int], float] = cache(lambda day: calendar.start(day).timestamp() * 1000)

    def convert(self, pasts: Mapping[int, History], new: Collection[int] = ()) -> ConvertedReviews:
        """Return the entries of these histories, which are given by item key.

        An item in `new` has nothing in the log. Most have an unbroken run of reviews that left them learned, and those
        are settled here, all at once. Replaying them one by one would take 4.5 s more for a million reviews.
        """
        with_reviews = {key: past for key, past in pasts.items() if past.reviews}
        result = ConvertedReviews(by_item={key: [] for key in pasts if key not in with_reviews})
        if not with_reviews:
            return result
        import numpy as np

        arrays = review_arrays(with_reviews)
        columns, states, is_break = self._columns(with_reviews, arrays)
        is_break[arrays.firsts] = columns["action"][arrays.firsts] != _REVIEW
        is_settled = np.array([key in new and _is_simply_learned(past) for key, past in with_reviews.items()])
        is_settled &= ~np.logical_or.reduceat(is_break, arrays.firsts)
        in_columns = np.repeat(is_settled, arrays.sizes)

        for entry in _entries_from(_rows_of(columns, ~in_columns)):
            result.by_item.setdefault(entry.item, []).append(entry)
        if is_settled.any():
            last = _rows_of(columns, arrays.lasts)
            due_dates = self._due_dates(with_reviews, arrays)
            is_moved = (last["phase"] != _LEARNED) | (last["due_day"] != due_dates["due_day"])
            schedules = _totals(columns, arrays, states) | {
                "key": last["item"],
                "phase": due_dates["phase"],
                "due_day": due_dates["due_day"],
                "tick": np.where(is_moved, due_dates["tick"], last["tick"]),
            }
            result.settled = SettledItems(
                reviews=_rows_of(columns, in_columns),
                due_dates=_rows_of(due_dates, is_settled & is_moved),
                schedules=_rows_of(schedules, is_settled),
            )
        return result

    def _due_dates(self, pasts: Mapping[int, History], arrays: ReviewArrays) -> dict[str, Array]:
        """Return the fields of the entry that would give each learned item its due date, just after its last review."""
        import numpy as np

        at = arrays.at[arrays.lasts] + 1
        return {
            "tick": at,
            "uid": imported_uid(arrays.source[arrays.lasts], _SET_DUE, at),
            "item": arrays.key[arrays.lasts],
            "action": np.full(len(at), _SET_DUE),
            "at": np.maximum(at, [past.changed for past in pasts.values()]),
            "day": self._days(at),
            "phase": np.full(len(at), _LEARNED),
            "due_day": np.array([past.due_day for past in pasts.values()]),
        }

    def _columns(self, pasts: Mapping[int, History], arrays: ReviewArrays) -> tuple[dict[str, Array], Any, Array]:
        """Return the entries' fields, the state after each review, and whether each is other than one more review."""
        import numpy as np

        sizes, key, action = arrays.sizes, arrays.key, arrays.action
        at, rating, was, wait = arrays.at, arrays.rating, arrays.was, arrays.wait
        day = self._days(at)
        is_review, is_reset = action == Action.REVIEW, action == Action.RESET

        run = np.repeat(np.arange(len(sizes)), sizes) + np.cumsum(is_reset)  # reviews of one item with no reset between
        is_first, is_start = np.zeros(len(at), bool), np.zeros(len(at), bool)
        is_first[is_review] = np.diff(run[is_review], prepend=-1) > 0
        is_start[is_review] = is_first[is_review] | starts_over(np.roll(was[is_review], 1), was[is_review], 0)
        recall = np.full(len(at), np.nan)
        reviews = {"item": key, "at": at, "day": day, "rating": rating, "is_start": is_start}
        states, recall[is_review] = self._replayed(pasts, _rows_of(reviews, is_review))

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

    def _replayed(self, pasts: Mapping[int, History], reviews: Mapping[str, Array]) -> tuple[list[Any], Array]:
        """Return the memory state after each review, and its predicted recall, which is NaN on the day of another."""
        import numpy as np

        is_start, inherited = reviews["is_start"].copy(), {}
        times = [past.memory_start.at for past in pasts.values() if past.memory_start]
        for position in np.flatnonzero(np.isin(reviews["at"], times)).tolist():
            start = pasts[int(reviews["item"][position])].memory_start
            if start and start.at == reviews["at"][position]:
                is_start[position] = True
                inherited[position] = self._memory.starting_state(start.interval, start.ease, start.state)
        gaps = np.where(is_start, 0, np.diff(reviews["day"], prepend=0).clip(0))
        starts = np.flatnonzero(is_start).tolist()
        states = self._memory.states(reviews["rating"].tolist(), gaps.tolist(), starts, inherited)
        stability = np.fromiter(map(attrgetter("stability"), states), float, len(states))
        return states, np.where(gaps, self._memory.curve(gaps / np.roll(stability, 1)), np.nan)


def _is_simply_learned(past: History) -> bool:
    """Return whether an item's reviews and its due day are all that there is to say of it."""
    has_more = past.due_at or past.steps_left or past.suspended or past.flagged or past.memory_start
    return past.phase == _LEARNED and not has_more


def _totals(columns: Mapping[str, Array], arrays: ReviewArrays, states: Sequence[Any]) -> dict[str, Array]:
    """Return the fields of each item's schedule that follow from its reviews, if those are an unbroken run."""
    import numpy as np

    reviews_so_far = np.cumsum(columns["action"] == _REVIEW)
    last_states = [states[count - 1] for count in reviews_so_far[arrays.lasts].tolist()]
    is_miss = (columns["rating"] == Rating.AGAIN).astype(int)
    return {
        "stability": np.array([state.stability for state in last_states]),
        "difficulty": np.array([state.difficulty for state in last_states]),
        "last_day": columns["day"][arrays.lasts],
        "reviews": arrays.sizes,
        "lapses": np.add.reduceat(is_miss * (columns["was"] == Phase.REVIEW), arrays.firsts),
        "answers": arrays.sizes,
        "misses": np.add.reduceat(is_miss, arrays.firsts),
    }


def _rows_of(columns: Mapping[str, Array], chosen: Array) -> dict[str, Array]:
    return {name: column[chosen] for name, column in columns.items()}


def _entries_from(columns: Mapping[str, Array]) -> list[LogEntry]:
    """Return an entry for each row of arrays that are named after its fields. The rest keep their defaults."""
    import numpy as np

    values = {name: column.tolist() for name, column in columns.items()}
    values["recall"] = np.where(np.isnan(columns["recall"]), np.array(None), columns["recall"]).tolist()
    fields = [values[name] if name in values else repeat(LogEntry._field_defaults[name]) for name in LogEntry._fields]
    return list(map(LogEntry._make, zip(*fields, strict=False)))
