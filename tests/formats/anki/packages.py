"""Small Anki packages of each generation, built from the tables up."""

import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime

from quizzer.formats.anki.package import zstd

CREATED = datetime(2030, 1, 1, 12, tzinfo=UTC)
GENERATIONS = ["collection.anki2", "collection.anki21", "collection.anki21b"]
BACK = "{{FrontSide}}\n\n<hr id=answer>\n\n{{Back}}"
BASIC = {"fields": ["Front", "Back"], "templates": [("{{Front}}", BACK)]}
REVERSED = {**BASIC, "templates": [("{{Front}}", BACK), ("{{Back}}", "{{FrontSide}}<hr id=answer>{{Front}}")]}
CLOZE = {"fields": ["Text", "Extra"], "templates": [("{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}")], "cloze": True}

_CARD = dict.fromkeys(["ord", "type", "queue", "due", "ivl", "left", "odue", "odid", "flags"], 0)
_CARD |= {"mod": 1893499200, "factor": 2500, "data": ""}


def note(*fields, guid=None, type=BASIC, deck="Birds", tags="", cards=({},), changed=0):
    """A card may have `reviews`, each made by `review`."""
    identity = {"guid": guid or fields[0], "type": type, "changed": changed}
    return identity | {"fields": fields, "deck": deck, "tags": tags, "cards": cards}


def review(day, ease, interval, type=1, factor=2500):
    return int(CREATED.timestamp() + day * 86_400) * 1000, ease, interval, factor, 4000, type


def package(path, notes, generation=GENERATIONS[2], media=None, config=None):
    media, is_new = media or {}, generation == GENERATIONS[2]
    packed = zstd.compress if is_new else bytes
    listing = b"".join(_field(1, _field(1, name.encode())) for name in media)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(generation, packed(_collection(notes, is_new, config or {"schedVer": 2, "creationOffset": 0})))
        if generation != GENERATIONS[0]:
            archive.writestr(GENERATIONS[0], _collection([note("Please update", "")], False, {}))
        archive.writestr("media", packed(listing) if is_new else json.dumps(dict(enumerate(media))))
        for number, data in enumerate(media.values()):
            archive.writestr(str(number), packed(data))
    return path


def profile(folder, notes, media=None, config=None, preset=None):
    """A profile's folder. `preset` has the options of all its decks, as the old schema writes them."""
    (folder / "collection.media").mkdir(parents=True)
    (folder / GENERATIONS[0]).write_bytes(_collection(notes, False, {"schedVer": 2, **(config or {})}))
    with closing(sqlite3.connect(folder / GENERATIONS[0])) as db, db:
        db.execute("UPDATE col SET dconf = ?", [json.dumps({1: preset})])
    for name, data in (media or {}).items():
        (folder / "collection.media" / name).write_bytes(data)
    return folder


def _collection(notes, is_new, config):
    types = dict(enumerate((each["type"] for each in notes), 1))
    types = {number: each for number, each in types.items() if each not in list(types.values())[: number - 1]}
    decks = {name: number for number, name in enumerate(dict.fromkeys(each["deck"] for each in notes), 1)}
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE col (crt, conf, models, decks, dconf, mod)")
        db.execute("CREATE TABLE notes (id, guid, mid, tags, flds, mod)")
        db.execute(f"CREATE TABLE cards (id, nid, did, {', '.join(_CARD)})")
        db.execute("CREATE TABLE revlog (cid, id, ease, ivl, factor, time, type)")
        (_new_schema if is_new else _old_schema)(db, types, decks, config)
        for number, each in enumerate(notes, 1):
            kind = next(key for key, known in types.items() if known == each["type"])
            _insert(db, "notes", number, each["guid"], kind, each["tags"], "\x1f".join(each["fields"]), each["changed"])
            for place, card in enumerate(each["cards"]):
                columns = _CARD | {"ord": place} | {key: value for key, value in card.items() if key in _CARD}
                _insert(
                    db, "cards", number * 100 + place, number, card.get("did", decks[each["deck"]]), *columns.values()
                )
                for row in card.get("reviews", ()):
                    _insert(db, "revlog", number * 100 + place, *row)
        db.commit()
        return db.serialize()


def _old_schema(db, types, decks, config):
    models = {
        number: {
            "name": f"Type {number}",
            "type": int(each.get("cloze", 0)),
            "css": each.get("css", ""),
            "mod": each.get("changed", 0),
            "flds": [{"name": name} for name in each["fields"]],
            "tmpls": [
                {"name": f"Card {number}", "qfmt": front, "afmt": back}
                for number, (front, back) in enumerate(each["templates"], 1)
            ],
        }
        for number, each in types.items()
    }
    named = {number: {"name": name, "conf": 1} for name, number in decks.items()}
    _insert(db, "col", int(CREATED.timestamp()), *map(json.dumps, (config, models, named, {})), config.get("mod", 0))


def _new_schema(db, types, decks, config):
    db.execute("CREATE TABLE notetypes (id, name, config, mtime_secs)")
    db.execute("CREATE TABLE fields (ntid, ord, name)")
    db.execute("CREATE TABLE templates (ntid, ord, name, config)")
    db.execute("CREATE TABLE decks (id, name, kind)")
    db.execute("CREATE TABLE deck_config (id, config)")
    db.execute("CREATE TABLE config (key, val)")
    _insert(db, "col", int(CREATED.timestamp()), "", "", "", "", config.get("mod", 0))
    for number, each in types.items():
        settings = b"\x08\x01" * each.get("cloze", 0) + _field(3, each.get("css", "").encode())
        _insert(db, "notetypes", number, f"Type {number}", settings, each.get("changed", 0))
        for place, name in enumerate(each["fields"]):
            _insert(db, "fields", number, place, name)
        for place, (front, back) in enumerate(each["templates"]):
            _insert(
                db,
                "templates",
                number,
                place,
                f"Card {place + 1}",
                _field(1, front.encode()) + _field(2, back.encode()),
            )
    for name, number in decks.items():
        _insert(db, "decks", number, name.replace("::", "\x1f"), _field(1, b""))
    for key, value in config.items():
        _insert(db, "config", key, json.dumps(value).encode())


def _insert(db, table, *values):
    db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)


def _field(number, data):
    size = bytes([len(data)]) if len(data) < 128 else bytes([len(data) & 127 | 128, len(data) >> 7])
    return bytes([number << 3 | 2]) + size + data
