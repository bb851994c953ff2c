"""Feeds damaged archives, packages, documents, backups and class results to the commands that read them.

The only allowed failure is a message. Starts from files that quizzer writes; name documents to add them.
"""

import argparse
import io
import os
import shutil
import sys
import time
import traceback
from collections import Counter, defaultdict
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from damage import damaged_file

from quizzer.cli.main import main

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
        output.flush()
        assert b"If it is a file's name" not in output.buffer.getvalue(), "the content is blamed on a name"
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
