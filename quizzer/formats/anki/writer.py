"""An Anki package, in the oldest layout, which every Anki on every phone opens."""

import io
import json
import re
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, date, datetime, time
from hashlib import sha1
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from quizzer.formats.anki.exported_notes import NOTE_TYPES, note_of
from quizzer.formats.anki.templates import NoteType
from quizzer.formats.base import FORGOTTEN, History
from quizzer.formats.export_bundle import ExportBundle, ExportedCard, Writer
from quizzer.model.cards import fingerprint
from quizzer.model.progress import Phase

_TABLES = {
    "col": "crt mod scm ver dty usn ls conf:text models:text decks:text dconf:text tags:text",
    "notes": "guid:text mid mod usn tags:text flds:text sfld csum flags data:text",
    "cards": "nid did ord mod usn type queue due ivl factor reps lapses left odue odid flags data:text",
    "revlog": "cid usn ease ivl lastIvl factor time type",
}
_EASE = 2500  # Anki's starting ease, for those who study without FSRS
_REVIEW_TYPES = {Phase.NEW: 0, Phase.LEARNING: 0, Phase.REVIEW: 1, Phase.RELEARNING: 2}


def write(bundle: ExportBundle) -> bytes:
    with closing(sqlite3.connect(":memory:")) as db:
        for table, columns in _TABLES.items():
            typed = (
                f"{name} {kind or 'integer'} NOT NULL" for name, _, kind in (c.partition(":") for c in columns.split())
            )
            db.execute(f"CREATE TABLE {table} (id integer PRIMARY KEY, {', '.join(typed)})")
        db.execute("CREATE TABLE graves (usn integer NOT NULL, oid integer NOT NULL, type integer NOT NULL)")
        for table, rows in _Rows(bundle).tables.items():
            db.executemany(f"INSERT INTO {table} VALUES (?{', ?' * len(_TABLES[table].split())})", rows)
        db.commit()
        collection = _file_of(db)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", strict_timestamps=False) as archive:
        archive.writestr("collection.anki2", collection, zipfile.ZIP_DEFLATED, 1)
        archive.writestr("media", json.dumps(dict(enumerate(bundle.media))))
        for number, path in enumerate(bundle.media.values()):
            archive.write(path, str(number))
    return buffer.getvalue()


def _file_of(db: sqlite3.Connection) -> bytes:
    """Return a database as the bytes of its file. `Connection.serialize` would need SQLite 3.36."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "collection")
        with closing(sqlite3.connect(path)) as copy:
            db.backup(copy)
        return path.read_bytes()


class _Rows:
    def __init__(self, bundle: ExportBundle) -> None:
        self._now, self._today = int(bundle.now), bundle.today
        due_days = (past.due_day for each in bundle.cards for past in each.history.values() if past.due_day)
        self._first_day = max(min(min(due_days, default=self._today), self._today) - 1, date(1971, 1, 1).toordinal())
        self._first_id = self._now * 1000 - 10 * len(bundle.cards)  # ids are times, and Anki distrusts future ones
        self._times: set[int] = set()
        self.tables: dict[str, list[tuple[Any, ...]]] = {table: [] for table in _TABLES}
        for each in bundle.cards:
            self._add_note(each)
        self._add_collection(dict.fromkeys(each.deck for each in bundle.cards))

    def _add_note(self, each: ExportedCard) -> None:
        card, note = each.card, self._first_id + len(self.tables["notes"])
        note_type, fields = note_of(card, each.items)
        tags = "".join(f" {'_'.join(tag.split())}" for tag in card.fields.get("tags", ()))
        first = re.sub(r"<[^<>]*>", "", fields[0])
        checksum = int(sha1(first.encode(), usedforsecurity=False).hexdigest()[:8], 16)
        self.tables["notes"].append(
            (
                note,
                each.name,
                _id(note_type.name),
                each.modified,
                -1,
                tags and tags + " ",
                "\x1f".join(fields),
                first,
                checksum,
                0,
                "",
            )
        )
        for ordinal, name in sorted(each.items.items()):
            number, past = self._first_id + len(self.tables["cards"]), each.history.get(name, History(""))
            state = self._state(past, each.memory.get(name))
            self.tables["cards"].append((number, note, _id(each.deck), ordinal, self._now, -1, *state))
            self._add_reviews(number, past)

    def _state(self, past: History, memory: tuple[float, float] | None) -> tuple[Any, ...]:
        """The columns from `type` on."""
        interval = past.interval
        if past.phase == Phase.NEW:
            queue, due, interval = 0, len(self.tables["notes"]), 0
        elif past.due_at:
            queue, due = 1, past.due_at
        else:
            queue, due = 2 if past.phase == Phase.REVIEW else 3, past.due_day - self._first_day
        lapses = sum(rating == 1 and was == Phase.REVIEW for _, rating, _, was, _ in past.rows)
        data = json.dumps({"s": round(memory[0], 4), "d": round(memory[1], 3)}) if memory else ""
        counts = (interval, _EASE * bool(past.phase), past.answers, lapses, past.steps_left)
        return int(past.phase), -1 if past.suspended else queue, due, *counts, 0, 0, int(past.flagged), data

    def _add_reviews(self, card: int, past: History) -> None:
        before = 0
        for at, rating, millis, was, wait in past.rows:
            while at in self._times:  # the time is the row's id
                at += 1
            self._times.add(at)
            ease, kind = (0, 4) if rating == FORGOTTEN else (_EASE, _REVIEW_TYPES[Phase(was)])
            self.tables["revlog"].append((at, card, -1, rating, wait, before, ease, millis, kind))
            before = wait

    def _add_collection(self, decks: dict[str, None]) -> None:
        created = int(datetime.combine(date.fromordinal(self._first_day), time(12), UTC).timestamp())
        settings = {"schedVer": 2, "creationOffset": 0, "nextPos": len(self.tables["notes"]) + 1}
        models = {_id(note_type.name): _model(note_type) for note_type in NOTE_TYPES}
        named = {1: "Default"} | {_id(deck): deck.replace("/", "::") for deck in decks if deck != "Default"}
        parts: tuple[Any, ...] = (
            settings,
            models,
            {number: _deck(number, name) for number, name in named.items()},
            {1: _PRESET},
            {},
        )
        self.tables["col"].append(
            (1, created, self._now * 1000, self._now * 1000, 11, 0, 0, 0, *map(json.dumps, parts))
        )


def _id(name: str) -> int:
    """The same in every export, so that Anki knows the note type or deck again."""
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
    "new": {"delays": [1, 10], "ints": [1, 4, 0], "initialFactor": _EASE, "order": 1, "perDay": 20, "bury": True},
    "rev": {"perDay": 200, "ease4": 1.3, "ivlFct": 1, "maxIvl": 36_500, "hardFactor": 1.2, "bury": True},
    "lapse": {"delays": [10], "mult": 0, "minInt": 1, "leechFails": 8, "leechAction": 1},
}


WRITER = Writer(name="apkg", write=write, binary=True)
