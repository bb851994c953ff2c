"""Starting sessions on the library."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from quizzer.app.library import Library
from quizzer.app.study.today import todays_queue
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Lesson, lessons_of
from quizzer.model.labels import label_key
from quizzer.model.progress import Action, Item, LogEntry, Phase, Schedule
from quizzer.model.questions import Question
from quizzer.model.scope import Scope
from quizzer.scheduling.intervals import Scheduler
from quizzer.store.clock_skew import as_of
from quizzer.store.fast import log, queued_items
from quizzer.store.fast.decks import header_of
from quizzer.store.fast.items import StoredGlossary, dormant_card_of, item_by_key, terms_mentioning
from quizzer.study.queue import QueuedItem
from quizzer.study.session import Session
from quizzer.text.markup import one_line


class SessionOptions(NamedTuple):
    """What kind of session is wanted."""

    scope: Scope
    limit: int | None = None
    minutes: float | None = None
    practice: bool = False
    mistakes: bool = False
    mistake: str = ""  # with `mistakes`, only this one
    more: bool = False


class LibrarySessionStore:
    """The `Ledger` through which a session reaches the library and its log."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._loads: dict[int, int] = {}
        self.scheduler = Scheduler(log.memory_of(library.db), library.settings, library.calendar, self._load)

    def item(self, key: int) -> Item | None:
        item = item_by_key(self.library.db, key)
        return item and as_of(self.library.db, item, self.library.today)

    def ask(self, item: Item, seed: int) -> Question:
        glossary = StoredGlossary(self.library.db, item.deck, item.card.line)
        context = AskContext(seed, item.schedule.phase == Phase.REVIEW, item.schedule.open_mistakes, glossary)
        return kind_named(item.card.kind).ask(item.card.fields, item.name, context)

    def entry(self, key: int, action: Action) -> LogEntry:
        return self.library.entry(key, action)

    def record(self, entries: Sequence[LogEntry], seen: Schedule | None = None) -> Schedule:
        schedule = log.record(self.library.db, entries, seen)
        self._loads.pop(schedule.due_day, None)
        return schedule

    def session(
        self,
        keys: Iterable[int],
        learning: Iterable[QueuedItem] = (),
        *,
        practice: bool = False,
        limit: int | None = None,
        minutes: float | None = None,
        rng: Random | None = None,
    ) -> Session:
        return Session(
            self, self.scheduler, self.library.clock, rng or Random(), keys, learning,
            practice=practice, limit=limit, minutes=minutes,
        )  # fmt: skip

    def _load(self, day: int) -> int:
        if day not in self._loads:
            self._loads[day] = queued_items.reviews_due_on(self.library.db, day)
        return self._loads[day]


def start_session(library: Library, request: SessionOptions, rng: Random | None = None) -> Session:
    rng = rng or Random()
    learning: Sequence[QueuedItem] = ()
    if request.mistakes:
        keys = _mistake_keys(library, request)
    elif request.practice:
        keys = queued_items.every_key(library.db, request.scope)
        rng.shuffle(keys)
    else:
        queue = todays_queue(library, request.scope, more=request.more)
        keys, learning = queue.mixed(), queue.learning
    practice = request.practice or request.mistakes
    return LibrarySessionStore(library).session(
        keys, learning, practice=practice, limit=request.limit, minutes=request.minutes, rng=rng
    )


def dormant_card_after_edit(library: Library, item: Item) -> int | None:
    """Read the edited decks again, and return the row of the item's card if it is no longer recognised in them."""
    library.refresh()
    return dormant_card_of(library.db, item.key)


def lesson_for(library: Library, item: Item) -> Lesson | None:
    name = item.card.fields.get("lesson")
    return lessons_of(header_of(library.db, item.deck)).get(name.strip()) if name else None


def _mistake_keys(library: Library, request: SessionOptions) -> list[int]:
    """The most widespread mistake first. Two confused terms come one after the other."""
    from quizzer.kinds.term import confused_pair

    found = [
        (m, key, deck)
        for key, deck, mistakes in queued_items.with_mistakes(library.db, request.scope)
        for m in mistakes
    ]
    spread = Counter(label for label, _ in {(label_key(mistake), key) for mistake, key, _ in found})

    def place(row: tuple[str, int, int]) -> tuple[int, str, int]:
        mistake, key, _ = row
        return -spread[label_key(mistake)], label_key(mistake), key

    keys = []
    for mistake, key, deck in sorted(found, key=place):
        if label_key(request.mistake) in ("", label_key(mistake)):
            keys.append(key)
            for name in confused_pair(mistake):
                terms = terms_mentioning(library.db, deck, name)
                keys += [
                    item.key for item in terms if item.name == "term" and one_line(item.card.fields["term"]) == name
                ]
    return list(dict.fromkeys(keys))
