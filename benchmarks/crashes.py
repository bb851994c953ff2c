"""Kills the real program at random moments, and checks that nothing acknowledged is lost or half written.

A run that ends before its moment comes does not count, and another is drawn. Not for Windows.
"""

import argparse
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pexpect

from quizzer.app.backup.backups import Reason, backups
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.progress import Action
from quizzer.store.audit import audit
from quizzer.store.fast import local_state, log
from quizzer.store.fast.database import Database
from quizzer.store.fast.migrations import latest_format
from quizzer.store.items import items_in

QUIZZER = [sys.executable, "-m", "quizzer"]
# This stands in for a later release: the program, with one more step, which rewrites the log.
LATER_RELEASE = """
from quizzer.cli.main import main
from quizzer.store.fast import migrations

def step(db):
    db.rows("ALTER TABLE entry ADD COLUMN added")
    for _ in range(20):
        db.rows("UPDATE entry SET added = coalesce(added, 0) + 1")

migrations.STEPS = [*migrations.STEPS, step]
main()
"""
SETTINGS = "new_per_day = 9999\nreviews_per_day = 9999\n"


def deck_text(cards, wording="Question"):
    return "".join(f"- question: {wording} {n}?\n  answer: The answer to number {n}\n" for n in range(cards))


@contextmanager
def opened(home):
    library = Library(home)
    with closing(library.db):
        library.refresh()
        yield library


def answer_everything(library, times):
    """Reviews from long ago, so that every item is due."""
    past = {"rating": 3, "phase": 2, "day": library.today - 90, "due_day": library.today - 80}
    keys = [item.key for item in items_in(library.db, library.select())]
    entries = (library.entry(key, Action.REVIEW)._replace(**past) for key in keys for _ in range(times))
    log.append(library.db, (entry._replace(at=entry.at - n, tick=entry.at - n) for n, entry in enumerate(entries)))


def reviews(library):
    """Of each item in study, once the store has passed its check."""
    assert not audit(library.db).faults
    return [item.schedule.reviews for item in items_in(library.db, library.select())]


class Scenario:
    """Works on `folder`, which is put back as `prepare` left it before each run."""

    arguments = ()
    program = QUIZZER
    typed = ""

    def __init__(self, folder, cards):
        self.folder, self.cards, self.home = folder / "live", cards, Home(folder / "live" / "home")
        self.environment = os.environ | {"QUIZZER_HOME": str(self.home.path), "TERM": "xterm-256color"}
        self.deck = self.home.decks / "deck.yaml"
        self.home.decks.mkdir(parents=True)
        self.home.config.write_text(SETTINGS)
        self.deck.write_text(deck_text(cards))
        with opened(self.home) as library:
            answer_everything(library, 3)
            self.prepare(library)
        self.template = shutil.copytree(self.folder, folder / "template")

    def prepare(self, library):
        pass

    def reset(self):
        shutil.rmtree(self.folder)
        shutil.copytree(self.template, self.folder)

    def run(self, seconds=None, arguments=None):
        """Whether it was killed, and what it printed."""
        command = [*self.program, *(arguments or self.arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, env=self.environment, cwd=self.folder, text=True, **pipes) as process:
            try:
                output, _ = process.communicate(self.typed, seconds)
            except subprocess.TimeoutExpired:
                process.kill()
                output, _ = process.communicate()
        assert process.returncode <= 0, output
        return process.returncode < 0, output


class PlainStudy(Scenario):
    """Through the sync and the backup that end a sitting."""

    arguments = ("study", "--plain", "--limit", "150")
    typed = "\n3\n" * 150

    def prepare(self, library):
        share_through(library, self.folder / "shared")
        local_state.update_state(library.db, reviews_at_last_fit=10**9)

    def verify(self, output):
        acknowledged = max(len(re.findall(r"Question \d+\?", output)) - 1, 0)  # by the next question's showing
        with opened(self.home) as library:
            saved = sum(reviews(library)) - 3 * self.cards
            assert acknowledged <= saved <= acknowledged + 1, (acknowledged, saved)
            assert not sync(library).notices
        for backup in backups(self.home):
            with closing(Database(backup.path)) as db:
                assert not audit(db).faults
        return "some answers" if saved else "no answer yet"


class AppStudy(PlainStudy):
    def run(self, seconds=None, arguments=None):
        if arguments:
            return super().run(seconds, arguments)
        child = pexpect.spawn(QUIZZER[0], [*QUIZZER[1:], "study"], env=self.environment, timeout=120)
        child.delaybeforesend, shown = None, []
        killer = threading.Timer(seconds or 600, os.kill, [child.pid, 9])
        killer.start()
        with suppress(pexpect.EOF, OSError):
            while len(shown) < 40:
                child.expect(r"Question \d+\?")
                if (question := child.after.decode()) not in shown:
                    shown.append(question)
                    child.send(" ")
                    child.expect("The answer to")
                    child.send("3")
            child.send("\x03")
            child.expect(pexpect.EOF)
        killer.cancel()
        killer.join()
        child.close()
        return child.signalstatus == 9, " ".join(shown)


class Import(Scenario):
    arguments = ("import", "other.apkg")

    def prepare(self, library):
        self.run(arguments=["export", "--output", "other.apkg"])
        self.deck.unlink()
        library.db.close()
        self.home.store.unlink()

    def verify(self, output):
        with opened(self.home) as library:
            found = reviews(library)
            assert found in ([], [3] * self.cards)
            assert not library.problems()
        self.run()
        with opened(self.home) as library:
            assert reviews(library) == [3] * self.cards
        return "all imported" if found else "nothing imported"


class DeckEdit(Scenario):
    arguments = ("add", "deck", "--question", "Added?", "--answer", "Indeed")

    def verify(self, output):
        assert self.deck.read_text().startswith(deck_text(self.cards))
        added = self.deck.read_text().removeprefix(deck_text(self.cards))
        with opened(self.home) as library:
            assert reviews(library) == [3] * self.cards + [0] * bool(added)
            assert not library.problems()
        assert not added or "Indeed" in added
        return "card added" if added else "deck as it was"


class FollowingAnEdit(Scenario):
    """Every prompt has been reworded in an editor."""

    arguments = ("due",)

    def prepare(self, library):
        self.deck.write_text(deck_text(self.cards, "Reworded"))

    def verify(self, output):
        with closing(Database(self.home.store)) as db:
            added = log.last_id(db) - 3 * self.cards
        assert added in (0, 2 * self.cards)  # a link and a change for each
        with opened(self.home) as library:
            assert reviews(library) == [3] * self.cards
        return "followed" if added else "not yet followed"


class Migration(Scenario):
    arguments = ("due",)
    program = (sys.executable, "-c", LATER_RELEASE)

    def verify(self, output):
        with closing(sqlite3.connect(self.home.store)) as db:
            upgraded = "added" in [column[1] for column in db.execute("PRAGMA table_info(entry)")]
            version = db.execute("PRAGMA user_version").fetchone()[0]
        assert upgraded == (version > latest_format())
        assert not upgraded or [backup.reason for backup in backups(self.home)] == [Reason.MIGRATION]
        self.run(arguments=["check"])
        with closing(sqlite3.connect(self.home.store)) as db:
            assert db.execute("SELECT added, count(*) FROM entry GROUP BY 1").fetchall() == [(20, 3 * self.cards)]
        return "upgraded" if upgraded else "not upgraded"


class Sync(Scenario):
    """With another computer's answers to receive, and its own to send."""

    arguments = ("sync",)

    def prepare(self, library):
        self.other = Home(self.folder / "other")
        shutil.copytree(self.home.decks, self.other.decks)
        share_through(library, self.folder / "shared")
        with opened(self.other) as other:
            share_through(other, self.folder / "shared")
            for _ in range(2):
                answer_everything(other, 1)
                sync(other)

    def verify(self, output):
        with opened(self.home) as library, opened(self.other) as other:
            before = set(reviews(library))
            assert before in ({3}, {4}, {5})
            assert not sync(other).notices + sync(library).notices + sync(other).notices
            assert reviews(library) == reviews(other) == [5] * self.cards
        return f"{min(before) - 3} of 2 files received"


class Restore(Scenario):
    arguments = ("restore", "earlier.zip")

    def prepare(self, library):
        self.run(arguments=["backup", "earlier.zip"])
        answer_everything(library, 1)
        self.deck.write_text(deck_text(self.cards + 1))

    def verify(self, output):
        with opened(self.home) as library:
            restored = (found := reviews(library)) == [3] * self.cards
        assert restored or found == [4] * self.cards + [0]
        assert not restored or [backup.reason for backup in backups(self.home)] == [Reason.RESTORE]
        return "restored" if restored else "as it was"


class AllOrNothing(Scenario):
    """A change after which the home must be as it was, or as a whole run leaves it, with every review."""

    def __init__(self, folder, cards):
        super().__init__(folder, cards)
        self.states = {self.state(): "as it was"}
        self.run()
        assert self.state() not in self.states
        self.states[self.state()] = "changed"

    def state(self):
        with opened(self.home) as library:
            assert not library.problems()
            found = sorted(reviews(library))
        assert found.count(3) == self.cards
        decks = sorted((str(path), path.read_text()) for path in self.home.decks.rglob("*.yaml"))
        return repr([found, decks, self.home.config.read_text()])

    def verify(self, output):
        return self.states[self.state()]


class EditingCards(AllOrNothing):
    arguments = ("edit", "deck", "--replace", "Question", "Riddle")


class MovingCards(AllOrNothing):
    arguments = ("edit", "deck", "--search", "1", "--move", "other.yaml")


class MovingADeck(AllOrNothing):
    arguments = ("decks", "deck", "--move", "folder")


class Settings(AllOrNothing):
    arguments = ("settings", "deck", "--set", "new_per_day=5")


class InstallingACourse(AllOrNothing):
    arguments = ("import", "course.zip")

    def prepare(self, library):
        with ZipFile(self.folder / "course.zip", "w") as archive:
            for week in ("First", "Second"):
                archive.writestr(f"{week}.yaml", deck_text(self.cards, week))


SCENARIOS = [PlainStudy, AppStudy, Import, DeckEdit, FollowingAnEdit, Migration, Sync, Restore]
SCENARIOS += [EditingCards, MovingCards, MovingADeck, Settings, InstallingACourse]


def kill_repeatedly(kind, folder, kills, rng, cards):
    """What was found after each kill. The moments are spread evenly from the end of Python's start-up."""
    scenario, times = kind(folder, cards), []
    for arguments in (["--version"], None):
        scenario.reset()
        start = time.perf_counter()
        _, output = scenario.run(arguments=arguments)
        times.append(time.perf_counter() - start)
    scenario.verify(output)
    outcomes = []
    while len(outcomes) < kills:
        scenario.reset()
        killed, output = scenario.run(moment := rng.uniform(*times))
        outcome = scenario.verify(output)
        if killed:
            outcomes.append(outcome)
        else:
            times = [min(times[0], moment / 2), moment]
    return outcomes


def main(kills, seed, cards):
    rng = Random(seed)
    print("| During | Kills | Found afterwards |\n|---|---|---|")
    for number, kind in enumerate(SCENARIOS):
        with tempfile.TemporaryDirectory() as folder:
            outcomes = kill_repeatedly(kind, Path(folder), len(range(number, kills, len(SCENARIOS))), rng, cards)
        found = ", ".join(f"{outcome}: {count}" for outcome, count in sorted(Counter(outcomes).items()))
        print(f"| {kind.__name__} | {len(outcomes)} | {found} |", flush=True)
    print(f"\nNothing was lost or half written in {kills} kills.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=260)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cards", type=int, default=3000)
    main(**vars(parser.parse_args()))
