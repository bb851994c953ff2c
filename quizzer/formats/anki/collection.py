"""The tables of an Anki collection, in its old and its new schema."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone
from typing import Any, NamedTuple

from quizzer.formats.anki.options import Options, options_from_json, options_from_protobuf
from quizzer.formats.anki.protobuf import members, text_in
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.base import CRAMMED, EARLIEST, FORGOTTEN, LATEST, LONGEST_WAIT, History, MemoryStart, NoteVersion
from quizzer.model.progress import Phase, is_memory_state

_SUSPENDED = -1
_USUAL_EASE = 2500  # in thousandths
_DAY_SECONDS = 86_400
_SECONDS = 1_000_000_000  # a `due` above this is a moment, and below it a day
_LEARNING, _REVIEW, _RELEARNING = int(Phase.LEARNING), int(Phase.REVIEW), int(Phase.RELEARNING)

_NOTES = "SELECT id, guid, mid, tags, CAST(flds AS BLOB), CAST(mod AS INT) FROM notes ORDER BY id"
_PROGRESS = "SELECT 1 FROM revlog UNION ALL SELECT 1 FROM cards WHERE type OR queue OR flags LIMIT 1"
# A card in a filtered deck keeps its own deck and due date aside.
_CARDS = """
    SELECT nid, id, ord, CASE WHEN odid THEN odid ELSE did END, type, queue,
        CAST(CASE WHEN odid AND odue THEN odue ELSE due END AS INT), CAST(ivl AS INT), left, flags, CAST(mod AS INT),
        CAST(factor AS INT)
    FROM cards ORDER BY id"""


class AnkiCard(NamedTuple):
    """A row of Anki's `cards` table."""

    note: int
    id: int
    ordinal: int
    deck: int
    type: int
    queue: int
    due: int
    interval: int
    left: int
    flags: int
    changed: int
    ease: int


class Note(NamedTuple):
    """A row of Anki's `notes` table."""

    id: int
    guid: str
    type: int
    tags: str
    fields: bytes
    changed: int


class Collection:
    """Reads the note types, decks, notes and reviews of an open collection."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self.note_types: dict[int, NoteType] = {}
        self.decks: dict[int, list[str]] = {}  # the levels of each name
        self.descriptions: dict[int, str] = {}
        self.options: dict[int, Options] = {}
        row = db.execute("SELECT crt, conf, models, decks, dconf, CAST(mod AS INT) FROM col").fetchone()
        created, settings, note_types, decks, presets, self._changed = row
        if db.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
            config = self._read_tables()
        else:
            config = json.loads(settings or "{}")
            self._read_json(json.loads(note_types), json.loads(decks), json.loads(presets or "{}"))
        # A package that was exported without scheduling has every card as new, which says nothing of the user's.
        self._has_progress = bool(db.execute(_PROGRESS).fetchone())
        self._has_old_scheduler = config.get("schedVer", 1) == 1
        hour = config.get("rollover")
        self.day_starts_at = hour % 24 if isinstance(hour, int) else None
        minutes_west = config.get("creationOffset")
        zone = None if minutes_west is None else timezone(timedelta(minutes=-minutes_west))
        self._first_day = datetime.fromtimestamp(created, zone).toordinal()

    def _read_json(self, note_types: dict[str, Any], decks: dict[str, Any], presets: dict[str, Any]) -> None:
        """Read the note types and decks of the old schema."""
        for number, model in note_types.items():
            fields = [field["name"] for field in model["flds"]]
            names = [template.get("name", "") for template in model["tmpls"]]
            templates = [(template["qfmt"], template["afmt"]) for template in model["tmpls"]]
            is_cloze = model.get("type") == 1
            self.note_types[int(number)] = NoteType(
                name=model["name"],
                is_cloze=is_cloze,
                fields=fields,
                templates=templates,
                template_names=names,
                css=model.get("css") or "",
                changed=model["mod"] if isinstance(model.get("mod"), int) else 0,
            )
        for number, deck in decks.items():
            self.decks[int(number)] = deck["name"].split("::")
            self.descriptions[int(number)] = deck.get("desc") or ""
            self.options[int(number)] = options_from_json(deck, presets)

    def _read_tables(self) -> dict[str, Any]:
        """Read the note types and decks of the new schema, and return the scheduler's settings."""
        db = self._db
        fields, templates, names = defaultdict(list), defaultdict(list), defaultdict(list)
        for owner, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields[owner].append(name)
        for owner, name, config in db.execute("SELECT ntid, name, config FROM templates ORDER BY ntid, ord"):
            names[owner].append(name)
            templates[owner].append((text_in(config, 1), text_in(config, 2)))
        for number, name, config, changed in db.execute("SELECT id, name, config, mtime_secs FROM notetypes"):
            is_cloze = dict(members(config)).get(1) == 1
            self.note_types[number] = NoteType(
                name=name,
                is_cloze=is_cloze,
                fields=fields[number],
                templates=templates[number],
                template_names=names[number],
                css=text_in(config, 3),
                changed=int(changed),
            )
        presets = dict(db.execute("SELECT id, config FROM deck_config"))
        for number, name, kind in db.execute("SELECT id, name, kind FROM decks"):
            self.decks[number] = name.split("\x1f")
            normal = dict(members(kind)).get(1, b"")  # a filtered deck has another field instead
            self.descriptions[number] = text_in(normal, 4)
            self.options[number] = options_from_protobuf(normal, presets)
        settings = db.execute("SELECT key, val FROM config WHERE key IN ('schedVer', 'creationOffset', 'rollover')")
        return {key: json.loads(value) for key, value in settings}

    def notes(self) -> list[tuple[Note, list[AnkiCard]]]:
        """Return each note with its cards, deck by deck: those already studied, then the new ones in Anki's order."""
        cards: dict[int, list[AnkiCard]] = defaultdict(list)
        for card in map(AnkiCard._make, self._db.execute(_CARDS)):
            cards[card.note].append(card)
        rows = self._db.execute(_NOTES)
        notes = [(note, cards.pop(note.id, [])) for note in map(Note._make, rows)]
        for number, orphans in cards.items():
            notes.append((Note(id=number, guid="", type=0, tags="", fields=b"", changed=0), orphans))
        return sorted(notes, key=lambda pair: self._queue_position(pair[1]))

    def _queue_position(self, cards: Sequence[AnkiCard]) -> tuple[list[str], int]:
        """Return a note's deck, and its first place in Anki's queue of new cards, or -1 if it has been studied."""
        if not cards:
            return [], 0
        return self.decks.get(cards[0].deck, []), min([-1 if card.type else card.due for card in cards])

    def version(self, note: Note, cards: Iterable[AnkiCard]) -> NoteVersion:
        """Return when a note, its type and any of its cards last changed."""
        text = (note.changed or 0, self.note_types[note.type].changed)
        if not self._has_progress:
            return NoteVersion(*text)
        return NoteVersion(*text, cards=max([card.changed for card in cards]), collection=self._changed or 0)

    @contextmanager
    def gathering_reviews(self) -> Iterator[dict[int, Sequence[int]]]:
        """Give a dict that has each card's reviews once the block ends.

        Another thread gathers them meanwhile, which saves 0.6 s for a million.
        """
        reviews: dict[int, Sequence[int]] = {}
        if not self._db.execute("SELECT 1 FROM revlog").fetchone():
            yield reviews
            return
        from quizzer.formats.anki.revlog import reviews_by_card  # NumPy is slow to import

        with ThreadPoolExecutor(max_workers=1) as worker:
            gathered = worker.submit(reviews_by_card, self._db, has_old_scheduler=self._has_old_scheduler)
            yield reviews
        reviews.update(gathered.result())

    def history(self, source: str, card: AnkiCard, reviews: Sequence[int]) -> History:
        """Return a card's reviews and state, with every number brought within quizzer's limits."""
        phase = card.type if card.type in (_LEARNING, _REVIEW, _RELEARNING) else int(Phase.NEW)
        due_day = due_at = 0
        if phase and card.due > _SECONDS:
            due_at = min(card.due, LATEST // 1000)
            if phase == _REVIEW:
                phase = _RELEARNING
        elif phase:
            due_day = self._first_day + max(min(card.due, 2 * LONGEST_WAIT), -LONGEST_WAIT)
        return History(
            source=source,
            reviews=reviews,
            phase=phase,
            due_day=due_day,
            due_at=due_at,
            steps_left=card.left % 1000 if phase in (_LEARNING, _RELEARNING) else 0,
            suspended=card.queue == _SUSPENDED,
            flagged=bool(card.flags & 7),
            changed=min(max(card.changed * 1000, EARLIEST), LATEST) if self._has_progress else 0,
            interval=max(min(card.interval, LONGEST_WAIT), 1),
            memory_start=self._memory_start(card, reviews) if phase else None,
        )

    def _memory_start(self, card: AnkiCard, reviews: Sequence[int]) -> MemoryStart | None:
        """Return what Anki starts the memory state from, if the card's learning steps are not in its history.

        That is the state that it stored with FSRS on, or else the first interval of a day or more since any reset, or
        else the card's present interval.
        """
        if reviews and reviews[3] == _LEARNING and FORGOTTEN not in reviews[1::5]:  # as nearly all histories do
            return None
        since_reset: list[tuple[int, int]] = []
        has_learning = False
        for at, rating, _, was, wait in History(source="", reviews=reviews).rows:
            if rating == FORGOTTEN:
                since_reset, has_learning = [], False
            elif was != CRAMMED:
                since_reset.append((at, wait))
                has_learning |= was == _LEARNING
        if has_learning:
            return None
        last = since_reset[-1][0] if since_reset else 0
        present = MemoryStart(
            at=last, interval=min(card.interval, LONGEST_WAIT), ease=(card.ease or _USUAL_EASE) / 1000
        )
        if stored := self._stored_start(card, present):
            return stored
        for at, wait in since_reset:
            if wait >= 1 or wait <= -_DAY_SECONDS:
                (ease,) = self._db.execute("SELECT CAST(factor AS INT) FROM revlog WHERE id = ?", [at]).fetchone()
                return MemoryStart(at=at, interval=max(wait, 1), ease=(ease or _USUAL_EASE) / 1000)
        return present if card.interval >= 1 else None

    def _stored_start(self, card: AnkiCard, present: MemoryStart) -> MemoryStart | None:
        """Return the memory state that Anki stored for a card, dated at its last review, or None if it stored none."""
        (text,) = self._db.execute("SELECT data FROM cards WHERE id = ?", [card.id]).fetchone()
        try:
            data = json.loads(text)
            state, reviewed = (float(data["s"]), float(data["d"])), int(data.get("lrt", 0)) * 1000
        except (ValueError, LookupError, TypeError, OverflowError):
            return None
        if not is_memory_state(*state):
            return None
        at = present.at or (reviewed if EARLIEST <= reviewed <= LATEST else 0)
        return present._replace(at=at, interval=max(present.interval, 0), state=state)
