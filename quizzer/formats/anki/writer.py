"""An Anki package, in the oldest layout, which every Anki on every phone opens."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time
from hashlib import sha1
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from quizzer.formats.anki.exported_notes import NOTE_TYPES, note_of
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.base import FORGOTTEN, History
from quizzer.formats.export_bundle import Archive, ExportBundle, ExportedCard, Writer
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Phase, Rating

# The columns of Anki's tables after `id`. They are integers unless marked as text.
_TABLES = {
    "col": "crt mod scm ver dty usn ls conf:text models:text decks:text dconf:text tags:text",
    "notes": "guid:text mid mod usn tags:text flds:text sfld csum flags data:text",
    "cards": "nid did ord mod usn type queue due ivl factor reps lapses left odue odid flags data:text",
    "revlog": "cid usn ease ivl lastIvl factor time type",
}
_COLUMN_NAMES = {table: ["id", *columns.replace(":text", "").split()] for table, columns in _TABLES.items()}
_UNSYNCED = -1  # in a `usn` column
_SUSPENDED, _NEW, _LEARNING, _REVIEW, _LEARNING_BY_DAY = -1, 0, 1, 2, 3  # Anki's queues
_MANUAL = 4  # the type of a reset in the review log
# Without FSRS, Anki lengthens an interval by the card's ease, which each answer to a learned card moves.
_STARTING_EASE, _LOWEST_EASE, _HIGHEST_EASE = 2500, 1300, 65_535  # in thousandths
_EASE_STEPS = {Rating.AGAIN: -200, Rating.HARD: -150, Rating.GOOD: 0, Rating.EASY: 150}
_REVIEW_TYPES = {Phase.NEW: 0, Phase.LEARNING: 0, Phase.REVIEW: 1, Phase.RELEARNING: 2}


def write(bundle: ExportBundle) -> Archive:
    """Return the cards, with their history and media, as an .apkg file."""
    with closing(sqlite3.connect(":memory:")) as db:
        for table, rows in _CollectionRows(bundle).tables.items():
            _create_table(db, table, rows)
        db.execute("CREATE TABLE graves (usn integer NOT NULL, oid integer NOT NULL, type integer NOT NULL)")
        db.commit()
        collection = _file_of(db)
    media = {str(number): path for number, path in enumerate(bundle.media.values())}
    return {"collection.anki2": collection, "media": json.dumps(dict(enumerate(bundle.media))).encode(), **media}


def _create_table(db: sqlite3.Connection, table: str, rows: list[tuple[Any, ...]]) -> None:
    columns = ["id integer PRIMARY KEY"]
    for column in _TABLES[table].split():
        name, _, kind = column.partition(":")
        columns.append(f"{name} {kind or 'integer'} NOT NULL")
    db.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
    db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' for _ in columns)})", rows)


def _file_of(db: sqlite3.Connection) -> bytes:
    """Return a database as the bytes of its file. `Connection.serialize` would need SQLite 3.36."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "collection")
        with closing(sqlite3.connect(path)) as copy:
            db.backup(copy)
        return path.read_bytes()


class _CollectionRows:
    """Builds the rows of each of Anki's tables."""

    def __init__(self, bundle: ExportBundle) -> None:
        self._now, self._today = int(bundle.now), bundle.today
        due_days = (past.due_day for each in bundle.cards for past in each.history.values() if past.due_day)
        self._first_day = max(min(min(due_days, default=self._today), self._today) - 1, date(1971, 1, 1).toordinal())
        self._first_id = self._now * 1000 - 10 * len(bundle.cards)  # ids are times, and Anki distrusts future ones
        self._card_ids: set[int] = set()
        self._times: set[int] = set()
        self.tables: dict[str, list[tuple[Any, ...]]] = {table: [] for table in _TABLES}
        for each in bundle.cards:
            self._add_note(each)
        self._add_collection(dict.fromkeys(each.deck for each in bundle.cards))

    def _add_row(self, table: str, **values: Any) -> None:
        """Add a row, with 0 in each integer column that is not given."""
        self.tables[table].append(tuple(values.get(name, 0) for name in _COLUMN_NAMES[table]))

    def _add_note(self, exported: ExportedCard) -> None:
        note_id = self._first_id + len(self.tables["notes"])
        note_type, fields = note_of(exported.card, exported.items)
        tags = ["_".join(tag.split()) for tag in exported.card.fields.get("tags", ())]
        sort_field = re.sub(r"<[^<>]*>", "", fields[0])
        self._add_row(
            "notes",
            id=note_id,
            guid=exported.name,
            mid=_id(note_type.name),
            mod=exported.modified,
            usn=_UNSYNCED,
            tags=f" {' '.join(tags)} " if tags else "",
            flds="\x1f".join(fields),
            sfld=sort_field,
            csum=int(sha1(sort_field.encode(), usedforsecurity=False).hexdigest()[:8], 16),
            data="",
        )
        for ordinal, name in sorted(exported.items.items()):
            # Anki keeps a deleted card's reviews, and gives them back only to a card with the same id.
            card_id = _unused(_id(f"{exported.name} {ordinal}"), self._card_ids)
            past = exported.history.get(name, History(source=""))
            eases = _eases(past)
            state = self._state(past, eases[-1], exported.memory.get(name))
            self._add_row(
                "cards",
                id=card_id,
                nid=note_id,
                did=_id(exported.deck),
                ord=ordinal,
                mod=self._now,
                usn=_UNSYNCED,
                **state,
            )
            self._add_reviews(card_id, past, eases[1:])

    def _state(self, past: History, ease: int, memory: tuple[float, float] | None) -> dict[str, Any]:
        """Return the columns of `cards` that hold progress."""
        is_new = past.phase == Phase.NEW
        if is_new:
            queue, due = _NEW, len(self.tables["notes"])
        elif past.due_at:
            queue, due = _LEARNING, past.due_at
        else:
            queue = _REVIEW if past.phase == Phase.REVIEW else _LEARNING_BY_DAY
            due = past.due_day - self._first_day
        data = ""
        if memory:
            stability, difficulty = memory
            data = json.dumps({"s": round(stability, 4), "d": round(difficulty, 3)})
        return {
            "type": int(past.phase),
            "queue": _SUSPENDED if past.suspended else queue,
            "due": due,
            "ivl": 0 if is_new else past.interval,
            "factor": 0 if is_new else ease,
            "reps": past.answers,
            "lapses": sum(rating == 1 and phase == Phase.REVIEW for _, rating, _, phase, _ in past.rows),
            "left": past.steps_left,
            "flags": int(past.flagged),
            "data": data,
        }

    def _add_reviews(self, card: int, past: History, eases: list[int]) -> None:
        before = 0
        for (at, rating, millis, was, wait), ease in zip(past.rows, eases, strict=True):
            at = _unused(at, self._times)  # the time is the row's id
            factor, kind = (0, _MANUAL) if rating == FORGOTTEN else (ease, _REVIEW_TYPES[Phase(was)])
            # A plain tuple in the order of _TABLES, since there may be millions.
            self.tables["revlog"].append((at, card, _UNSYNCED, rating, wait, before, factor, millis, kind))
            before = wait

    def _add_collection(self, decks: dict[str, None]) -> None:
        names = {1: "Default"} | {_id(deck): deck.replace("/", "::") for deck in decks}
        self._add_row(
            "col",
            id=1,
            crt=int(datetime.combine(date.fromordinal(self._first_day), time(12), UTC).timestamp()),
            mod=self._now * 1000,
            scm=self._now * 1000,
            ver=11,
            conf=json.dumps({"schedVer": 2, "creationOffset": 0, "nextPos": len(self.tables["notes"]) + 1}),
            models=json.dumps({_id(note_type.name): _model(note_type) for note_type in NOTE_TYPES}),
            decks=json.dumps({number: _deck(number, name) for number, name in names.items()}),
            dconf=json.dumps({1: _PRESET}),
            tags="{}",
        )


def _eases(past: History) -> list[int]:
    """Return the ease that Anki would have given a card before its first review, and after each."""
    start = past.memory_start
    # A lower one is FSRS's difficulty, which Anki logs in the same place.
    imported = round(start.ease * 1000) if start and start.ease * 1000 >= _LOWEST_EASE else _STARTING_EASE
    eases = [imported]
    for at, rating, _, was, _ in past.rows:
        if start and at <= start.at:
            ease = imported
        elif rating == FORGOTTEN or was < Phase.REVIEW:
            ease = _STARTING_EASE
        else:
            ease = eases[-1] + (_EASE_STEPS[Rating(rating)] if was == Phase.REVIEW else 0)
        eases.append(max(ease, _LOWEST_EASE))
    return [min(ease, _HIGHEST_EASE) for ease in eases]


def _unused(number: int, taken: set[int]) -> int:
    """Take and return the first number, from this one on, that is not taken."""
    while number in taken:
        number += 1
    taken.add(number)
    return number


def _id(name: str) -> int:
    """Return the id of a note type, a deck or a card. It is the same in every export, so that Anki knows it again."""
    return 1 if name == "Default" else 1_500_000_000_000 + fingerprint(name) % 10**11


def _model(note_type: NoteType) -> dict[str, Any]:
    field = {"sticky": False, "rtl": False, "font": "Arial", "size": 20}
    return {
        "id": _id(note_type.name),
        "name": note_type.name,
        "type": int(note_type.is_cloze),
        "css": note_type.css,
        "mod": 0,
        "usn": -1,
        "sortf": 0,
        "did": 1,
        "latexPre": "",
        "latexPost": "",
        "req": [],
        "tags": [],
        "flds": [
            {"name": name, "ord": place, "collapsed": place > 2, **field} for place, name in enumerate(note_type.fields)
        ],
        "tmpls": [
            {"name": f"Card {place + 1}", "ord": place, "qfmt": front, "afmt": back, "bqfmt": "", "bafmt": ""}
            for place, (front, back) in enumerate(note_type.templates)
        ],
    }


def _deck(number: int, name: str) -> dict[str, Any]:
    today = {f"{count}Today": [0, 0] for count in ("lrn", "rev", "new", "time")}
    return {
        "id": number,
        "name": name,
        "mod": 0,
        "usn": -1,
        "desc": "",
        "dyn": 0,
        "conf": 1,
        "collapsed": False,
        **today,
    }


_PRESET = {
    "id": 1,
    "name": "Default",
    "mod": 0,
    "usn": 0,
    "maxTaken": 60,
    "autoplay": True,
    "timer": 0,
    "replayq": True,
    "new": {
        "delays": [1, 10],
        "ints": [1, 4, 0],
        "initialFactor": _STARTING_EASE,
        "order": 1,
        "perDay": 20,
        "bury": True,
    },
    "rev": {"perDay": 200, "ease4": 1.3, "ivlFct": 1, "maxIvl": 36_500, "hardFactor": 1.2, "bury": True},
    "lapse": {"delays": [10], "mult": 0, "minInt": 1, "leechFails": 8, "leechAction": 1},
}


WRITER = Writer(name="apkg", write=write, binary=True)
