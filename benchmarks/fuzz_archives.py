"""Feeds damaged course archives, QTI packages, documents and class results to the commands that read them.

The only allowed failure is a message. Starts from files that quizzer writes; name documents to add them.
"""

import argparse
import io
import json
import os
import re
import sys
import time
import traceback
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from fuzz_readers import damaged

from quizzer.cli.main import main

ODD_VALUES = ["", "0", "-1", "1e999", "nan", "99999999999999999999", "a b", "../a", "%", "true"]
ODD_JSON = [0, -1, 99, 10**12, 0.5, "", "\x1b[2J", "=1", "0001-01-01T00:00:00+14:00", [], [99], [-1, -1], [""], True]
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
    """Write a course, a QTI package and a learner's results, and return their paths."""
    os.environ["QUIZZER_HOME"] = str(folder / "home")
    course, package, results = folder / "course.zip", folder / "qti.zip", folder / "results.json"
    assert quizzer("new", "starter")
    assert quizzer("export", "starter", "--format", "course", "--output", course)
    assert quizzer("export", "starter", "--format", "qti", "--draws", "1", "--output", package)
    quizzer("study", "starter", "--plain", typed="1\n\n" * 40)
    assert quizzer("report", "starter", "--share", results, "--name", "Learner")
    return [course, package, results]


def damaged_bytes(data, rng):
    at = rng.randrange(len(data) + 1)
    near_end = max(len(data) - rng.randrange(200), 0)  # where a zip archive or a PDF lists its contents
    at = rng.choice([at, near_end])
    return rng.choice([data[:at], data[:at] + rng.randbytes(1) + data[at + 1 :]])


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


def damaged_archive(path, rng):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    texts = [name for name in members if name.endswith((".xml", ".rels", ".yaml", ".qti"))]
    for name in rng.choices(texts, k=rng.choice([1, 3, 6])):
        text = members.pop(name, b"").decode(errors="replace")
        if rng.random() < 0.95:
            members[name] = damaged_markup(text, rng).encode(errors="replace")
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def damaged_json(value, rng):
    if not value or not isinstance(value, dict | list):
        return rng.choice(ODD_JSON)
    keys = list(value) if isinstance(value, dict) else range(len(value))
    nested = [key for key in keys if isinstance(value[key], dict | list)]
    key = rng.choice([*keys, *nested * 5])
    value[key] = damaged_json(value[key], rng) if rng.random() < 0.9 else rng.choice(ODD_JSON)
    return value


def damaged_file(path, rng):
    if path.suffix in (".json", ".ipynb"):
        return json.dumps(damaged_json(json.loads(path.read_bytes()), rng)).encode()
    if is_zipfile(path) and rng.random() < 0.7:
        return damaged_archive(path, rng)
    return damaged_bytes(path.read_bytes(), rng)


def check(original, data, folder):
    """Return whether the damaged file was taken. A course arrives as an update of the sound one."""
    os.environ["QUIZZER_HOME"] = str(folder / "home")
    (folder / "in").mkdir()
    path = folder / "in" / original.name
    path.write_bytes(data)
    if original.name == "results.json":
        sound = original.read_text(encoding="utf-8")
        (folder / "in" / "other.json").write_text(sound.replace("Learner", "Other"), encoding="utf-8")
        written = quizzer("report", "--class", folder / "in", "--html", folder / "a.html", "--csv", folder / "a.csv")
        return quizzer("report", "--class", folder / "in") and written
    if original.name == "course.zip":
        assert quizzer("import", original)
    is_taken = quizzer("import", path)
    assert not is_taken or quizzer("check"), "the store fails its check"
    return is_taken


def fuzz(seconds, seed, documents):
    rng, counts, faults = Random(seed), Counter(), set()
    with TemporaryDirectory() as sources:
        originals = [*own_files(Path(sources)), *documents]
        end = time.process_time() + seconds
        while (start := time.process_time()) < end:
            original = rng.choice(originals)
            data = damaged_file(original, rng)
            try:
                with TemporaryDirectory() as folder:
                    counts[original.name, check(original, data, Path(folder))] += 1
                assert time.process_time() - start < SLOW_SECONDS, "too slow"
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (frame.filename, frame.lineno) not in faults:
                    faults.add((frame.filename, frame.lineno))
                    print(f"{original.name}: {traceback.format_exc(limit=-4)}")
    for name in sorted({name for name, _ in counts}):
        print(f"{name}: {counts[name, True]:,} read, {counts[name, False]:,} refused")
    print(f"{len(faults)} kinds of fault in {counts.total():,} files")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(fuzz(**vars(parser.parse_args())))
