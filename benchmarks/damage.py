"""Ways to damage a file, for the fuzzers."""

import io
import json
import re
import sqlite3
from contextlib import closing, suppress
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from fuzz_decks import PIECES

from quizzer.formats.anki.package import zstd
from quizzer.formats.anki.profiles import DATABASE_START

MARKS = [
    *PIECES,
    *(",", ";", '""', "::", "->", "####", "%50%", "%-100%", "{=a}", "{#1:0}", "{T}", "1..2", "1e99", "{{c1::a}}", "=="),
    *("<b>", "</b>", "<br>", "<pre>", "&amp;", "&#0;", "&#xd800;", "<img src=a.png>", "]]>", "[html]", "[markdown]"),
    *("\nQ: ", "\nA: ", "\nC: ", "\n- [x] ", "\nA. ", "\nAnswer: B\n", "\n# ", "\n?\n", "\ufdd8", "\ufdda", "\ufde0"),
]
ODD_VALUES = ["", "0", "-1", "1e999", "nan", "99999999999999999999", "a b", "../a", "%", "true"]
ODD_JSON = [0, -1, 99, 10**12, 0.5, True, "", "\x1b[2J", "\ud800", "=1", "0001-01-01T00:00:00+14:00"]
ODD_JSON += [[], [99], [-1, -1], [""]]
ODD_CELLS = [None, 0, -1, 99, 2**40, 2**63 - 1, -(2**63), 0.5, 1e308, "", "a", "{}", "[]", "\x1f", b"", b"\xff"]
ZSTD_START = b"\x28\xb5\x2f\xfd"
REPEATS = 20_000  # enough to show work that grows as the square


def damaged(text, rng):
    """Cut, repeat or insert pieces, with no regard for the format."""
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        at, lines, way = rng.randrange(len(text) + 1), text.split("\n"), rng.randrange(8)
        if way == 0:
            text = text[:at] + text[at + rng.choice([1, 2, 10, 5000]) :]
        elif way == 1:
            lines.insert(rng.randrange(len(lines)), rng.choice(lines))
            text = "\n".join(lines)
        elif way == 2:
            text = text.replace(rng.choice(text[:2500].split() or ["a"]), rng.choice(MARKS), 3)
        else:
            piece = "".join(rng.choices(MARKS, k=rng.choice([1, 1, 2])))
            text = text[:at] + piece * (REPEATS if rng.random() < 0.01 else 1) + text[at:]
    return text


def damaged_bytes(data, rng):
    at = rng.randrange(len(data) + 1)
    near_end = max(len(data) - rng.randrange(200), 0)  # where a zip archive or a PDF lists its contents
    at = rng.choice([at, at, near_end])
    return data[:at] if rng.random() < 0.1 else data[:at] + rng.randbytes(1) + data[at + 1 :]


def damaged_markup(text, rng):
    """Change a value or drop an element, which leaves XML well formed. Other text is damaged in any way."""
    values = list(re.finditer(r'(?<==")[^"<]*|(?<=>)[^<>\s][^<>]*(?=<)', text))
    elements = list(re.finditer(r"<[^<>]+/>|<([\w:]+)[^<>]*>[^<>]*</\1>", text))
    if not (values and elements) or rng.random() < 0.1:
        return damaged(text, rng)
    if rng.random() < 0.5:
        return text.replace(rng.choice(elements)[0], "")
    value = rng.choice(values)
    return text[: value.start()] + rng.choice([*ODD_VALUES, rng.choice(values)[0]]) + text[value.end() :]


def damaged_collection(data, rng):
    """Change one value in an Anki collection, or remove one row."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
        db.deserialize(data[:18] + b"\1\1" + data[20:])  # a database in memory cannot have a write-ahead log
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        table = rng.choice([name for name in tables if db.execute(f"SELECT * FROM {name}").fetchone()] or tables)
        column = rng.choice(db.execute(f"SELECT * FROM {table}").description)[0]
        old = rng.choice(db.execute(f'SELECT "{column}" FROM {table}').fetchall() or [(None,)])[0]
        if isinstance(old, str | bytes) and old and rng.random() < 0.8:
            new = damaged_member(old, rng) if isinstance(old, bytes) else damaged_text(old, rng)
        else:
            new = rng.choice(ODD_CELLS)
        with suppress(sqlite3.IntegrityError), db:
            if rng.random() < 0.1:
                db.execute(f'DELETE FROM {table} WHERE "{column}" = ?', [old])
            else:
                db.execute(f'UPDATE {table} SET "{column}" = ? WHERE "{column}" = ?', [new, old])
        return db.serialize()


def damaged_text(text, rng):
    try:
        return json.dumps(damaged_json(json.loads(text), rng))
    except ValueError:
        return damaged_markup(text, rng)


def damaged_member(data, rng):
    """Damage a file in a way that suits its content, so that the damage gets past the first check."""
    if data.startswith(ZSTD_START):
        return zstd.compress(damaged_member(zstd.decompress(data), rng))
    if data.startswith(DATABASE_START) and b"CREATE TABLE revlog" in data:
        return damaged_collection(data, rng)
    try:
        return damaged_text(data.decode(), rng).encode(errors="replace")
    except UnicodeDecodeError:
        return damaged_bytes(data, rng)


def damaged_archive(path, rng):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    weights = [_weight(name) for name in members]
    for name in rng.choices(list(members), weights, k=rng.choice([1, 3, 6])):
        members[name] = damaged_member(members[name], rng)
    if rng.random() < 0.1:
        del members[rng.choice(list(members))]
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data, ZIP_STORED if name == "mimetype" else None)  # as OpenDocument requires
    return file.getvalue()


def _weight(name):
    """Return how often a member of an archive is damaged. Those that hold the cards matter most."""
    return 20 if re.search(r"^collection|(document|content|slide\d+|sheet\d+|Strings)\.xml$", name) else 1


def damaged_json(value, rng):
    if not value or not isinstance(value, dict | list):
        return rng.choice(ODD_JSON)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    nested = [key for key in keys if isinstance(value[key], dict | list)]
    key = rng.choice([*keys, *nested * 5])
    value[key] = damaged_json(value[key], rng) if rng.random() < 0.9 else rng.choice(ODD_JSON)
    return value


def damaged_file(path, rng):
    data = path.read_bytes()
    if data.startswith(b"PK") and rng.random() < 0.8:
        return damaged_archive(path, rng)
    for _ in range(rng.choice([1, 3, 10])):
        data = damaged_member(data, rng) if path.suffix in (".json", ".ipynb") else damaged_bytes(data, rng)
    return data
