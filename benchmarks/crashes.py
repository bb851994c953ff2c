"""Kills the real program while it writes, and checks that nothing acknowledged is lost or half written.

Not for Windows.
"""

import argparse
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from collections import Counter
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pexpect

from benchmarks.kill_points import Kill, Run, run_command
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
ROOT = Path(__file__).parents[1]
LONGEST_DELAY = 0.003  # seconds; about as long as a commit takes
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
    typed = ""

    def __init__(self, folder, cards):
        self.folder, self.cards, self.home = folder / "live", cards, Home(folder / "live" / "home")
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

    def command(self, *arguments):
        run_command(arguments, self.home.path)

    def run(self, kill=None):
        return run_command(self.arguments, self.home.path, self.typed, kill)

    def verify(self, output):
        """Check the home after a run, and say in a few words what was found."""
        raise NotImplementedError


class PlainStudy(Scenario):
    """Through the sync and the backup that end a sitting."""

    arguments = ("study", "--plain", "--limit", "10")
    typed = "\n3\n" * 10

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
    def run(self, kill=None):
        listing = self.folder / "writes"
        program = f"from benchmarks.kill_points import *; run_until_killed(['study'], {str(listing)!r}, {kill})"
        environment = os.environ | {"QUIZZER_HOME": str(self.home.path), "TERM": "xterm-256color"}
        child = pexpect.spawn(sys.executable, ["-c", program], cwd=ROOT, env=environment, timeout=120)
        child.delaybeforesend = None
        shown = []
        with suppress(pexpect.EOF, OSError):
            while len(shown) < 10:
                child.expect(r"Question \d+\?")
                if (question := child.after.decode()) not in shown:
                    shown.append(question)
                    child.send(" ")
                    child.expect("The answer to")
                    child.send("3")
            child.send("\x03")
            child.expect(pexpect.EOF)
        child.close()
        return Run(was_killed=child.signalstatus == 9, output=" ".join(shown), writes=listing.read_text().split())


class ImportingAnki(Scenario):
    """A package with its reviews, into a new home."""

    arguments = ("import", "other.apkg")

    def prepare(self, library):
        self.command("export", "--output", "other.apkg")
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
    """The home that the tests keep from the first release."""

    arguments = ("due",)

    def prepare(self, library):
        library.db.close()
        shutil.rmtree(self.home.path)
        shutil.copytree(ROOT / "tests/store/format-1/home", self.home.path)
        self.before = self.contents()
        upgraded = shutil.copytree(self.home.path, self.folder / "upgraded")
        with opened(Home(upgraded)) as other:
            self.expected = reviews(other)

    def contents(self):
        with closing(sqlite3.connect(self.home.store)) as db:
            return [db.execute("PRAGMA user_version").fetchone()[0], *db.iterdump()]

    def verify(self, output):
        is_upgraded = (contents := self.contents()) != self.before
        assert not is_upgraded or contents[0] == latest_format()
        with opened(self.home) as library:
            assert reviews(library) == self.expected
        assert Reason.MIGRATION in [backup.reason for backup in backups(self.home)]
        return "upgraded" if is_upgraded else "not upgraded"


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
        self.command("backup", "earlier.zip")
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
        found = self.states[self.state()]
        if found == "as it was":
            self.run()
            assert self.states[self.state()] == "changed"
        return found


class AddingACard(AllOrNothing):
    arguments = ("add", "deck", "--question", "Added?", "--answer", "Indeed")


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


class ImportingATable(AllOrNothing):
    arguments = ("import", "words.csv")

    def prepare(self, library):
        self.write_table("old", self.cards)

    def write_table(self, wording, count):
        rows = "".join(f"word {n},{wording} meaning {n}\n" for n in range(count))
        (self.folder / "words.csv").write_text("question,answer\n" + rows)


class ImportingAgain(ImportingATable):
    """Every answer has changed, and there is one more row."""

    def prepare(self, library):
        self.write_table("old", self.cards)
        self.command("import", "words.csv")
        self.write_table("new", self.cards + 1)


class UndoingAnImport(ImportingAgain):
    arguments = ("import", "--undo")

    def prepare(self, library):
        super().prepare(library)
        self.command("import", "words.csv")


SCENARIOS = [PlainStudy, AppStudy, ImportingAnki, ImportingATable, ImportingAgain, UndoingAnImport, InstallingACourse]
SCENARIOS += [AddingACard, FollowingAnEdit, EditingCards, MovingCards, MovingADeck, Settings, Sync, Restore, Migration]


def random_kill(writes, rng):
    """Choose a kind of write first, so that the few commits and renames are hit as often as the many statements."""
    kind = rng.choice(sorted(set(writes)))
    write = rng.choice([number for number, each in enumerate(writes) if each == kind])
    return Kill(write=write, delay=rng.choice([0, rng.uniform(0, LONGEST_DELAY)]))


def kill_repeatedly(kind, folder, kills, rng, cards):
    """Return what was found after each kill. A run that ends before its kill does not count."""
    scenario = kind(folder, cards)
    scenario.reset()
    whole = scenario.run()
    scenario.verify(whole.output)
    outcomes = []
    while len(outcomes) < kills:
        scenario.reset()
        run = scenario.run(kill := random_kill(whole.writes, rng))
        try:
            outcome = scenario.verify(run.output)
        except Exception as error:
            error.add_note(f"After {kill} of {kind.__name__}, whose last writes were {run.writes[-8:]}")
            raise
        if run.was_killed:
            outcomes.append(outcome)
    return outcomes


def main(kills, seed, cards, only):
    rng = Random(seed)
    chosen = [kind for kind in SCENARIOS if re.search(only, kind.__name__)]
    print("| During | Found afterwards |\n|---|---|")
    for kind in chosen:
        with tempfile.TemporaryDirectory() as folder:
            outcomes = kill_repeatedly(kind, Path(folder), kills, rng, cards)
        found = ", ".join(f"{outcome}: {count}" for outcome, count in sorted(Counter(outcomes).items()))
        print(f"| {kind.__name__} | {found} |", flush=True)
    print(f"\nNothing was lost or half written in {kills * len(chosen)} kills.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=30, help="for each scenario")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cards", type=int, default=1000)
    parser.add_argument("--only", default="", help="a pattern for the names of scenarios")
    main(**vars(parser.parse_args()))
