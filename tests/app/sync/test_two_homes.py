"""Two computers, each with its own copy of the decks and the sync folder, and a carrier that comes when it likes."""

import shutil
from collections import Counter
from contextlib import closing
from datetime import UTC
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from quizzer.app.backup.backups import Reason, back_up, backups
from quizzer.app.backup.restore import restore
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.study.sessions import LibrarySessionStore
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.progress import Action, Rating
from quizzer.store.audit import audit
from quizzer.store.fast import log
from quizzer.store.fast.database import Database
from quizzer.store.items import items_in
from tests.support import Clock

DECKS = ("north", "south")
sides, numbers = st.integers(0, 1), st.integers(0, 3)


def card_text(number, prompt, answer):
    """The tag says which card it truly is, and plays no part in how quizzer recognises it."""
    if number == 3:
        text = f"- cloze: Sentence {prompt} hides {{{{this first thing}}}} and then {{{{its second {answer}}}}}\n"
        text = text.replace(f"Sentence {prompt}", "Sentence" + "!" * prompt)
    else:
        text = f"- question: Prompt {number}, wording {prompt}\n  answer: Answer {number}, wording {answer}\n"
    return text + f"  tags: [card{number}]\n" + f"  id: c{number}\n" * (number == 2)


class Computer:
    def __init__(self, folder, clock):
        self.home, self.decks, self.shared = Home(folder / "home"), folder / "notes", folder / "shared"
        self.clock, self.padding = clock, count()
        self.library = Library(self.home, clock, UTC)
        self.cards = {}  # by number: its deck, and the wordings of its prompt and its answer
        self.deleted = {}
        self.undoable = []

    def save(self):
        self.decks.mkdir(exist_ok=True)
        for deck in DECKS:
            texts = [card_text(number, *rest) for number, (place, *rest) in self.cards.items() if place == deck]
            header = f"{'#' * next(self.padding)}\ncards:\n"  # saves within one tick of the clock differ in size
            (self.decks / f"{deck}.yaml").write_text(header + "".join(texts))

    def items(self):
        return list(items_in(self.library.db, self.library.select([str(self.decks)])))

    def items_of(self, number):
        return [item for item in self.items() if item.card.fields["tags"] == [f"card{number}"]]

    def entries(self):
        return [entry for _, history in log.histories_of(self.library.db) for entry in history]

    def state(self):
        return {(item.card.fields["tags"][0], item.name): item.schedule for item in self.items()}


class TwoHomes(RuleBasedStateMachine):
    @initialize(copied=st.booleans(), second_has_decks=st.booleans())
    def set_up(self, copied, second_has_decks):
        self.folder, self.clock = Path(mkdtemp()), Clock(1.9e9)
        self.about = {}  # every acknowledged entry's uid, with the number of the card that it was made for
        self.wordings, self.restored = count(1), False
        first = Computer(self.folder / "first", self.clock)
        first.cards = {number: (DECKS[number % 2], 0, 0) for number in range(4)}
        first.save()
        self.computers = [first]
        self.answer(0, 0, Rating.GOOD)
        if copied:
            shutil.copytree(first.home.path, self.folder / "second" / "home")
        second = Computer(self.folder / "second", self.clock)
        if copied:
            second.library.forget([str(first.decks)])
        second.cards = dict(first.cards) if second_has_decks else {}
        second.save()
        self.computers.append(second)
        for computer in self.computers:
            share_through(computer.library, computer.shared)

    def acknowledge(self, computer, number, entry):
        LibrarySessionStore(computer.library).record([entry])
        self.about[entry.uid] = number
        computer.undoable.append(entry)

    @rule(side=sides, number=numbers, rating=st.sampled_from(Rating))
    def answer(self, side, number, rating):
        computer = self.computers[side]
        for item in computer.items_of(number):
            self.clock.advance(minutes=500)
            entry = computer.library.entry(item.key, Action.REVIEW)._replace(rating=rating, millis=1000)
            self.acknowledge(
                computer, number, LibrarySessionStore(computer.library).scheduler.review(entry, item.schedule)
            )

    @rule(side=sides, number=numbers, action=st.sampled_from([Action.SUSPEND, Action.RESUME, Action.RESET]))
    def set_aside(self, side, number, action):
        computer = self.computers[side]
        for item in computer.items_of(number):
            self.acknowledge(computer, number, computer.library.entry(item.key, action))

    @rule(side=sides)
    def undo(self, side):
        computer = self.computers[side]
        if computer.undoable:
            last = computer.undoable.pop()
            undoing = computer.library.entry(last.item, Action.UNDO)._replace(target=last.uid)
            self.acknowledge(computer, self.about[last.uid], undoing)
            computer.undoable.pop()

    @rule(side=sides, number=numbers, change=st.sampled_from(["prompt", "answer", "move", "delete"]))
    def edit(self, side, number, change):
        """A card that is not there comes back instead."""
        computer = self.computers[side]
        computer.items()
        if number not in computer.cards:
            computer.cards[number] = computer.deleted.get(number, (DECKS[number % 2], 0, 0))
        elif change == "delete":
            computer.deleted[number] = computer.cards.pop(number)
        else:
            deck, prompt, answer = computer.cards[number]
            computer.cards[number] = {
                "prompt": (deck, next(self.wordings), answer),
                "answer": (deck, prompt, next(self.wordings)),
                "move": (DECKS[deck == DECKS[0]], prompt, answer),
            }[change]
        computer.save()
        computer.items()

    @rule(side=sides, seen_at_once=st.booleans())
    def carry_decks(self, side, seen_at_once):
        target = self.computers[1 - side]
        target.cards = dict(self.computers[side].cards)
        target.save()
        if seen_at_once:
            target.items()

    @rule(side=sides, how=st.sampled_from(["whole", "whole", "half", "newest"]))
    def carry_progress(self, side, how):
        source, target = self.computers[side], self.computers[1 - side]
        sync(source.library)
        files = sorted(source.shared.rglob("*.jsonl"), key=lambda file: file.name)
        for file in files[-1:] if how == "newest" else files:
            copy, content = target.shared / file.relative_to(source.shared), file.read_bytes()
            copy.parent.mkdir(exist_ok=True)
            if not copy.exists() or copy.stat().st_size < len(content):
                copy.write_bytes(content[: len(content) // 2] if how == "half" else content)
        sync(target.library)

    @rule(side=sides)
    def back_up_or_restore(self, side):
        computer = self.computers[side]
        if daily := [backup for backup in backups(computer.home) if backup.reason == Reason.DAILY]:
            restore(computer.home, daily[0].path, self.clock)
            daily[0].path.unlink()
            computer.undoable, self.restored = [], True
        else:
            back_up(computer.library.db, computer.home, Reason.DAILY, computer.library.now)

    @invariant()
    def replay_equals_the_cache(self):
        assert [audit(computer.library.db).faults for computer in self.computers] == [{}, {}]

    @invariant()
    def history_is_on_its_own_card(self):
        for computer in self.computers:
            for _, history in log.histories_of(computer.library.db):
                assert len({self.about[entry.uid] for entry in history if entry.uid in self.about}) <= 1

    def teardown(self):
        try:
            self.carry_decks(0, False)
            for side in (0, 1, 0, 1):
                self.carry_progress(side, "whole")
                for computer in self.computers:
                    computer.items()
            self.check_the_outcome()
        finally:
            for computer in self.computers:
                computer.library.db.close()
            shutil.rmtree(self.folder)

    def check_the_outcome(self):
        first, second = self.computers
        self.replay_equals_the_cache()
        assert [sync(computer.library).sent for computer in self.computers] == [0, 0]
        assert sorted(first.entries()) == sorted(second.entries())
        assert first.state() == second.state()
        logged = Counter(entry.uid for entry in first.entries())
        assert max(logged.values()) == 1
        assert self.about.keys() <= logged.keys() | self.kept_by_restores()
        for number in first.cards:
            histories = log.histories_of(first.library.db, [item.key for item in first.items_of(number)])
            on_card = {entry.uid for _, history in histories for entry in history} & self.about.keys()
            made_for_it = {uid for uid, about in self.about.items() if about == number}
            assert on_card <= made_for_it if self.restored or number == 3 else on_card == made_for_it

    def kept_by_restores(self):
        uids = set()
        for backup in (backup for computer in self.computers for backup in backups(computer.home)):
            with closing(Database(backup.path)) as db:
                uids.update(entry.uid for _, history in log.histories_of(db) for entry in history)
        return uids


TestTwoHomes = TwoHomes.TestCase
TestTwoHomes.settings = settings(max_examples=10, stateful_step_count=25)
