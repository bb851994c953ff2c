"""Feeds damaged archives, packages, documents, backups and class results to the commands that read them.

The only allowed failure is a message. Starts from files that quizzer writes; name documents to add them.
"""

import argparse
import io
import json
import os
import re
import shutil
import sqlite3
import sys
import time
import traceback
from collections import Counter, defaultdict
from contextlib import closing, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from fuzz_readers import damaged

from quizzer.cli.main import main
from quizzer.formats.anki.package import zstd
from quizzer.formats.anki.profiles import DATABASE_START

ODD_VALUES = ["", "0", "-1", "1e999", "nan", "99999999999999999999", "a b", "../a", "%", "true"]
ODD_JSON = [0, -1, 99, 10**12, 0.5, "", "\x1b[2J", "=1", "0001-01-01T00:00:00+14:00", [], [99], [-1, -1], [""], True]
ODD_CELLS = [None, 0, -1, 99, 2**40, 2**63 - 1, -(2**63), 0.5, 1e308, "", "a", "{}", "[]", "\x1f", b"", b"\xff"]
ZSTD_START = b"\x28\xb5\x2f\xfd"
SLOW_SECONDS = 5


def quizzer(*arguments, typed=""):
    """Run a command in this process, and return whether it succeeded."""
    sys.argv = ["quizzer", *map(str, arguments)]
    sys.stdin = io.TextIOWrapper(io.BytesIO(typed.encode()))
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    try:
        with redirect_stdout(output), redirect_stderr(output):
            main()
    except SystemExit as ending:
        return not ending.code
    return True


def own_files(folder):
    """Write a course, a QTI package, an Anki package, a backup and a learner's results, and return their paths."""
    os.environ["QUIZZER_HOME"] = str(folder / "home")
    paths = [folder / name for name in ("course.zip", "qti.zip", "anki.apkg", "backup.zip", "results.json")]
    course, qti, anki, backup, results = paths
    assert quizzer("new", "starter")
    quizzer("study", "starter", "--plain", typed="1\n\n" * 40)
    assert quizzer("export", "starter", "--format", "course", "--output", course)
    assert quizzer("export", "starter", "--format", "qti", "--draws", "1", "--output", qti)
    assert quizzer("export", "starter", "--draws", "1", "--output", anki)
    assert quizzer("backup", backup)
    assert quizzer("report", "starter", "--share", results, "--name", "Learner")
    return paths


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


def check(original, data, folder):
    """Return whether the damaged file was taken. A course arrives as an update of the sound one."""
    os.environ["QUIZZER_HOME"] = str(folder / "home")
    (folder / "in").mkdir()
    if original.name == "backup.zip":
        shutil.copytree(original.with_name("home"), folder / "home")
    path = folder / "in" / original.name
    path.write_bytes(data)
    if original.name == "results.json":
        sound = original.read_text(encoding="utf-8")
        (folder / "in" / "other.json").write_text(sound.replace("Learner", "Other"), encoding="utf-8")
        written = quizzer("report", "--class", folder / "in", "--html", folder / "a.html", "--csv", folder / "a.csv")
        return quizzer("report", "--class", folder / "in") and written
    if original.name == "backup.zip":
        is_taken = quizzer("restore", path)
        assert quizzer("check"), "the store fails its check"
        return is_taken
    if original.name == "course.zip":
        assert quizzer("import", original)
    is_taken = quizzer("import", path)
    assert not is_taken or quizzer("check"), "the store fails its check"
    return is_taken


def fuzz(seconds, seed, documents, keep):
    rng, counts, faults = Random(seed), Counter(), set()
    with TemporaryDirectory() as sources:
        originals = defaultdict(list)
        for path in own_files(Path(sources)):
            originals[path.name].append(path)
        for path in documents:
            originals[path.suffix].append(path)
        end = time.process_time() + seconds
        while (start := time.process_time()) < end:
            kind = rng.choice(list(originals))
            original = rng.choice(originals[kind])
            data = damaged_file(original, rng)
            try:
                with TemporaryDirectory() as folder:
                    counts[kind, check(original, data, Path(folder))] += 1
                assert time.process_time() - start < SLOW_SECONDS, "too slow"
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (frame.filename, frame.lineno) not in faults:
                    faults.add((frame.filename, frame.lineno))
                    print(f"{len(faults)}-{original.name}: {traceback.format_exc(limit=-4)}", flush=True)
                    if keep:
                        (keep / f"{len(faults)}-{original.name}").write_bytes(data)
    for name in sorted({name for name, _ in counts}):
        print(f"{name}: {counts[name, True]:,} read, {counts[name, False]:,} refused")
    print(f"{len(faults)} kinds of fault in {counts.total():,} files")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the files that show a fault")
    sys.exit(fuzz(**vars(parser.parse_args())))
