"""Starting sessions on the library."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from quizzer.app.deck_options import option_of
from quizzer.app.home import bundled_decks
from quizzer.app.library import Library
from quizzer.app.study.teaching import LibraryTeacher, confused_terms
from quizzer.app.study.today import todays_queue
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.labels import label_key
from quizzer.model.progress import Action, Item, LogEntry, Phase, Schedule
from quizzer.model.questions import Question
from quizzer.model.scope import Scope
from quizzer.scheduling.intervals import Scheduler
from quizzer.store.clock_skew import as_of
from quizzer.store.fast import log, queued_items
from quizzer.store.fast.items import StoredGlossary, item_by_key
from quizzer.study.grading import also_accepting
from quizzer.study.queue import QueuedItem
from quizzer.study.session import Session
from quizzer.study.turn_picker import Teacher


class SessionOptions(NamedTuple):
    """What kind of session is wanted."""

    scope: Scope
    limit: int | None = None
    minutes: float | None = None
    practice: bool = False
    mistakes: bool = False
    mistake: str = ""  # with `mistakes`, only this one
    more: bool = False  # go a little past the daily limits


@dataclass(frozen=True, kw_only=True)
class _OpenMistake:
    name: str
    key: int  # of the item on which it is open
    deck: int


class LibrarySessionStore:
    """The `SessionStore` through which a session reaches the library and its log."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.clock = library.clock
        self._reviews_by_day: dict[int, int] = {}
        self.scheduler = Scheduler(
            memory=log.memory_of(library.db),
            settings=library.settings,
            calendar=library.calendar,
            load=self._reviews_due_on,
            retention=self._retention_of if library.settings.decks else None,
        )
        self.teacher: Teacher = LibraryTeacher(library, self.ask)

    def item(self, key: int) -> Item | None:
        """Return the item as it is now, or None if its card is gone."""
        item = item_by_key(self.library.db, key)
        return item and as_of(self.library.db, item, self.library.today)

    def ask(self, item: Item, seed: int) -> Question:
        """Return the item's question, which also takes the wordings that the learner has accepted."""
        glossary = StoredGlossary(self.library.db, item.deck, item.card.line)
        context = AskContext(seed, item.schedule.phase == Phase.REVIEW, item.schedule.open_mistakes, glossary)
        question = kind_named(item.card.kind).ask(item.card.fields, item.name, context)
        return also_accepting(question, partial(log.active_entries, self.library.db, item.key, Action.ACCEPT))

    def entry(self, key: int, action: Action) -> LogEntry:
        """Return a new log entry for the item, dated now."""
        return self.library.entry(key, action)

    def record(self, entries: Sequence[LogEntry], seen: Schedule | None = None) -> Schedule:
        """Save one item's entries, and return its new schedule."""
        schedule = log.record(self.library.db, entries, seen)
        self._reviews_by_day.pop(schedule.due_day, None)
        return schedule

    def _retention_of(self, key: int) -> float:
        item = item_by_key(self.library.db, key)
        return option_of(self.library, item.deck if item else 0, "desired_retention")

    def _reviews_due_on(self, day: int) -> int:
        if day not in self._reviews_by_day:
            self._reviews_by_day[day] = queued_items.reviews_due_on(self.library.db, day)
        return self._reviews_by_day[day]


def add_bundled_course(library: Library) -> Scope:
    """Add the bundled decks to the library, and return their scope."""
    return library.select(list(bundled_decks()))


def start_session(library: Library, options: SessionOptions, rng: Random | None = None) -> Session:
    """Start a session on today's queue, on everything in practice, or on the open mistakes."""
    rng = rng or Random()
    learning: Sequence[QueuedItem] = ()
    if options.mistakes:
        keys = _mistake_keys(library, options)
    elif options.practice:
        keys = queued_items.every_key(library.db, options.scope)
        rng.shuffle(keys)
    else:
        queue = todays_queue(library, options.scope, more=options.more)
        keys = queue.mixed()
        learning = queue.learning
    practice = options.practice or options.mistakes
    store = LibrarySessionStore(library)
    return Session(store, keys, learning, practice=practice, limit=options.limit, minutes=options.minutes, rng=rng)


def _mistake_keys(library: Library, options: SessionOptions) -> list[int]:
    """Return the items with open mistakes, grouped by mistake, with the one that most items share first."""
    wanted = label_key(options.mistake)
    open_by_label: defaultdict[str, list[_OpenMistake]] = defaultdict(list)
    for key, deck, mistakes in queued_items.with_mistakes(library.db, options.scope):
        for mistake in mistakes:
            if wanted in ("", label_key(mistake)):
                open_by_label[label_key(mistake)].append(_OpenMistake(name=mistake, key=key, deck=deck))

    def most_widespread_first(label: str) -> tuple[int, str]:
        return -len({mistake.key for mistake in open_by_label[label]}), label

    keys = []
    for label in sorted(open_by_label, key=most_widespread_first):
        for open_mistake in sorted(open_by_label[label], key=lambda each: each.key):
            keys.append(open_mistake.key)
            confused = confused_terms(library, open_mistake.deck, open_mistake.name)
            keys += [item.key for item in confused if item.name == "term"]  # the two are asked one after the other
    return list(dict.fromkeys(keys))
