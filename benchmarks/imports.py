"""Times `quizzer import` on files, each into an empty home, and prints a Markdown table.

The command runs in a pseudo-terminal, so it draws its progress bar. Linux only.

    python benchmarks/imports.py FOLDER/cards.tsv FOLDER/collection.apkg --peer ANKI_PYTHON
"""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from speed import launch, run, shown

# Run by an interpreter that has Anki's library. Its start-up and its empty collection are not timed.
PEER = """
import sys, time
from anki import collection as anki
folder, path = sys.argv[1:]
empty, start = anki.Collection(folder + "/collection.anki2"), time.perf_counter()
if path.endswith(".apkg"):
    options = anki.ImportAnkiPackageOptions(with_scheduling=True)
    empty.import_anki_package(anki.ImportAnkiPackageRequest(package_path=path, options=options))
else:
    empty.import_csv(anki.ImportCsvRequest(path=path, metadata=empty.get_csv_metadata(path, None)))
print(time.perf_counter() - start)
"""


def time_import(quizzer, home, file):
    """Seconds, seconds of CPU and peak megabytes."""
    screen, terminal = os.openpty()
    env = os.environ | {"QUIZZER_HOME": str(home), "TERM": "xterm-256color"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    start, painted = time.perf_counter(), b""
    child = subprocess.Popen([quizzer, "import", file], env=env, stdout=terminal, stderr=terminal)
    os.close(terminal)
    with suppress(OSError), open(screen, "rb", buffering=0) as output:  # raised once the child has gone
        while chunk := output.read(1 << 16):
            painted = chunk
    _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        raise SystemExit(f"{file} was not imported: {painted.decode(errors='replace')}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def time_peer(python, file):
    with tempfile.TemporaryDirectory() as folder:
        return float(subprocess.run([python, "-c", PEER, folder, file], capture_output=True, check=True).stdout)


def measure(arguments, file):
    """One run."""
    with tempfile.TemporaryDirectory() as folder:
        home, quizzer = Path(folder), arguments.command
        figures = {"Making the store": run([quizzer, "decks"], home)}
        figures["Import"], figures["CPU"], figures["Peak memory"] = time_import(quizzer, home, file)
        figures["First launch after it"] = launch(quizzer, home)[0]
        figures["Importing it again"] = time_import(quizzer, home, file)[0]
    return figures | ({"Anki": time_peer(arguments.peer, file)} if arguments.peer else {})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", nargs="+")
    parser.add_argument("--command", default=shutil.which("quizzer"), help="the installed quizzer to time")
    parser.add_argument("--peer", help="a Python that has the anki package, to time on the same files")
    parser.add_argument("--runs", type=int, default=3, help="of which the median is shown")
    arguments = parser.parse_args()
    for number, file in enumerate(arguments.files):
        runs = [measure(arguments, file) for _ in range(arguments.runs)]
        figures = {name: median(each[name] for each in runs) for name in runs[0]}
        figures["Peak memory"] = f"{figures['Peak memory']:.0f} MB"
        if arguments.peer:
            figures["Import / Anki"] = f"{figures['Import'] / figures['Anki']:.1f}"
        if not number:
            print(f"| File | {' | '.join(figures)} |\n{'|---' * (len(figures) + 1)}|")
        print(f"| {'/'.join(Path(file).parts[-2:])} | {' | '.join(map(shown, figures.values()))} |", flush=True)


if __name__ == "__main__":
    main()
