"""Two computers share decks and progress, and whatever their user does, no card or review is lost, doubled or moved.

Everything goes through the commands. QUIZZER_STORIES sets how many stories are tried, and QUIZZER_SEED picks others.
"""

import json
import os
import re
import tempfile
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import count
from pathlib import Path

import time_machine
import yaml
from click.testing import CliRunner
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from quizzer.cli.main import quizzer

SOURCES = ("es", "fr")  # folders that each hold a vocab.csv
computers = st.sampled_from(("laptop", "desktop"))
positions = st.integers(0, 99)


def pick(things, position):
    things = list(things)
    return things[position % len(things)]


def words(*ingredients):
    """Return three made-up words that no other ingredients give."""
    letters = "".join(chr(ord("a") + byte % 26) for byte in sha256(repr(ingredients).encode()).digest())
    return f"{letters[:6]} {letters[6:12]} {letters[12:18]}"


@dataclass(frozen=True, kw_only=True)
class Card:
    """A card, which the test knows by the number in its tag.

    Without an id, only one side is ever edited, since a card with two new sides is rightly a new card.
    """

    number: int
    edits: int = 0

    @property
    def style(self):
        return pick(("new prompt", "new answer", "id", "term", "moves", "cloze"), self.number)

    @property
    def prompt(self):
        if self.style == "new prompt":  # reworded, and still about the same things
            return f"{words('prompt', self.number)} {words('wording', self.edits)[:6]}"
        return words("prompt", self.number, self.edits if self.style == "id" else 0)

    @property
    def answer(self):
        return words("answer", self.number, self.edits if self.style in ("new answer", "id", "term") else 0)

    @property
    def tag(self):
        return f"card{self.number}"

    def fields(self):
        if self.style == "term":
            return {"term": self.prompt, "definition": self.answer, "tags": [self.tag]}
        if self.style == "cloze":  # each edit adds a deletion before the others
            hidden = [words("deletion", self.number, edit) for edit in range(self.edits, -1, -1)]
            return {"cloze": self.prompt + "".join(f" and {{{{{text}}}}}" for text in hidden), "tags": [self.tag]}
        fields = {"question": self.prompt, "answer": self.answer, "tags": [self.tag]}
        if self.style == "id":
            fields["id"] = self.tag
        if self.style in ("id", "moves"):
            fields["typed"] = True
        return fields


@dataclass(frozen=True, kw_only=True)
class Review:
    number: int
    tag: str


@dataclass(kw_only=True)
class Deck:
    name: str
    id: str | None
    cards: list[Card]
    is_away: bool = False


@dataclass(kw_only=True)
class Home:
    """What one computer should hold besides the shared decks."""

    reviews: set[Review] = field(default_factory=set)
    imported: dict[str, list[Card]] = field(default_factory=dict)

    def copy(self):
        return Home(reviews=set(self.reviews), imported=dict(self.imported))


@dataclass(frozen=True, kw_only=True)
class Backup:
    computer: str
    path: Path
    home: Home
    decks: list[Deck]

    def can_follow(self, decks):
        """Tell whether each deck is still known for what it was: by its id, its name or its cards."""
        pairs = zip(self.decks, decks, strict=True)
        return all(old.id or old.name == new.name or set(old.cards) <= set(new.cards) for old, new in pairs)


class TwoComputers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.root = Path(self.scratch.name)
        self.folder = self.root / "shared" / "decks"
        self.now = datetime(2030, 3, 4, 9, tzinfo=UTC)
        self.numbers = count()
        self.saves = count(1)
        self.homes = {"laptop": Home(), "desktop": Home()}
        self.decks = [Deck(name=f"deck{n}", id=name, cards=self.new_cards(5)) for n, name in enumerate([None, "own"])]
        self.sources = {source: self.new_cards(5) for source in SOURCES}
        self.deleted = []
        self.backups = []
        self.synced = set()

    def teardown(self):
        self.scratch.cleanup()

    def run(self, computer, *arguments, input=""):
        home = {"QUIZZER_HOME": str(self.root / computer)}
        self.now += timedelta(minutes=2)
        with time_machine.travel(self.now):
            result = CliRunner(env=home).invoke(quizzer, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    def new_cards(self, amount):
        return [Card(number=next(self.numbers)) for _ in range(amount)]

    def new_path(self, suffix):
        return self.root / f"file{next(self.saves)}{suffix}"

    def path_of(self, deck):
        return (self.root if deck.is_away else self.folder) / f"{deck.name}.yaml"

    def write(self, path, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        moment = 1_700_000_000 + next(self.saves)  # two saves can fall within one tick of the file system's clock
        os.utime(path, (moment, moment))

    def save(self, deck):
        header = {"id": deck.id} if deck.id else {}
        cards = [card.fields() for card in deck.cards]
        self.write(self.path_of(deck), yaml.safe_dump(header | {"cards": cards}, sort_keys=False))

    @property
    def present(self):
        return [deck for deck in self.decks if not deck.is_away]

    def cards_on(self, computer):
        lists = [deck.cards for deck in self.present] + list(self.homes[computer].imported.values())
        return [card for cards in lists for card in cards]

    def record(self, computer, card):
        self.homes[computer].reviews.add(Review(number=next(self.saves), tag=card.tag))

    @initialize()
    def start(self):
        for deck in self.decks:
            self.save(deck)
        for source in SOURCES:
            self.import_source(source)
        for computer in self.homes:
            self.write(self.root / computer / "config.toml", "new_per_day = 1000\n")
            self.run(computer, "study", self.folder)
            self.answer(computer, amount=20 if computer == "laptop" else 4)
        self.back_up("laptop")

    @rule(computer=computers, amount=st.integers(1, 6))
    def answer(self, computer, amount):
        """Type 1 at every prompt, which is Again, a wrong answer or the first option."""
        shown = self.run(computer, "study", "--limit", amount, input="1\n" * 2 * amount)
        for question in re.findall(r"(?m)^\[.*\]\n(.*)", shown):
            (card,) = [card for card in self.cards_on(computer) if card.prompt in question or card.answer in question]
            self.record(computer, card)

    @rule(computer=computers)
    def sit_exam(self, computer):
        if typed := [card for deck in self.present for card in deck.cards if "typed" in card.fields()]:
            tags = [f"--tag={card.tag}" for card in typed]
            self.run(computer, "exam", *tags, input="no idea\n" * len(typed) + "/submit\n")
            for card in typed:
                self.record(computer, card)

    @rule(days=st.integers(1, 40))
    def wait(self, days):
        self.now += timedelta(days=days)

    @rule(which=positions, position=positions)
    def edit_card(self, which, position):
        deck = pick(self.present, which)
        card = pick(deck.cards, position)
        deck.cards[deck.cards.index(card)] = replace(card, edits=card.edits + 1)
        self.save(deck)

    @rule(which=positions, position=positions)
    def add_card(self, which, position):
        deck = pick(self.present, which)
        deck.cards.insert(position % len(deck.cards), *self.new_cards(1))
        self.save(deck)

    @rule(which=positions, position=positions)
    def delete_card(self, which, position):
        deck = pick(self.present, which)
        if len(deck.cards) > 4:
            self.deleted.append((deck, deck.cards.pop(position % len(deck.cards))))
            self.save(deck)

    @precondition(lambda self: self.deleted)
    @rule()
    def bring_card_back(self):
        deck, card = self.deleted.pop()
        deck.cards.append(card)
        self.save(deck)

    @precondition(lambda self: len(self.present) > 1)
    @rule(which=positions)
    def move_card(self, which):
        source, target = pick(self.present, which), pick(self.present, which + 1)
        if card := next((card for card in source.cards if card.style == "moves"), None):
            source.cards.remove(card)
            target.cards.insert(0, card)
            self.save(source)
            self.save(target)

    @rule(which=positions)
    def rename_deck(self, which):
        deck = pick(self.present, which)
        old = self.path_of(deck)
        deck.name = f"renamed{next(self.saves)}"
        old.rename(self.path_of(deck))

    @rule(which=positions)
    def take_deck_away_or_return_it(self, which):
        deck = pick(self.decks, which)
        if deck.is_away or len(self.present) > 1:
            old = self.path_of(deck)
            deck.is_away = not deck.is_away
            old.rename(self.path_of(deck))

    @rule(which=positions)
    def get_a_conflicted_copy_and_delete_it(self, which):
        deck = pick(self.present, which)
        if deck.id:
            copy = self.folder / f"{deck.name} (conflicted copy).yaml"
            self.write(copy, self.path_of(deck).read_text(encoding="utf-8"))
            self.every_card_has_its_own_reviews()
            copy.unlink()

    @rule(source=st.sampled_from(SOURCES), position=positions, grows=st.booleans())
    def change_source_and_import(self, source, position, grows):
        cards = self.sources[source]
        card = pick(cards, position)
        if card.style != "id":  # a table has no ids
            cards[cards.index(card)] = replace(card, edits=card.edits + 1)
        cards += self.new_cards(1 if grows else 0)
        self.import_source(source)

    def import_source(self, source):
        path = self.root / source / "vocab.csv"
        rows = "".join(f"{card.prompt},{card.answer},{card.tag}\n" for card in self.sources[source])
        self.write(path, "question,answer,tags\n" + rows)
        self.run("laptop", "import", path)
        self.homes["laptop"].imported[source] = list(self.sources[source])

    @rule(sender=computers, receiver=computers, which=positions)
    def go_to_anki_and_back(self, sender, receiver, which):
        deck, package = pick(self.present, which), self.new_path(".apkg")
        self.run(sender, "export", self.path_of(deck), "--output", package)
        self.run(receiver, "import", package)
        tags = {card.tag for card in deck.cards}
        self.homes[receiver].reviews |= {review for review in self.homes[sender].reviews if review.tag in tags}

    @rule(computer=computers)
    def back_up(self, computer):
        path = self.new_path(".zip")
        self.run(computer, "backup", path)
        home = self.homes[computer].copy()
        self.backups.append(Backup(computer=computer, path=path, home=home, decks=deepcopy(self.decks)))

    @precondition(lambda self: self.present == self.decks)  # a restore rightly puts back a deck that is gone
    @rule(position=positions, regrets=st.booleans())
    def restore(self, position, regrets):
        backup = pick(self.backups, position)
        if not backup.can_follow(self.decks):
            return
        self.run(backup.computer, "restore", backup.path)
        if regrets:
            listed = json.loads(self.run(backup.computer, "restore", "--json"))
            latest = max(each["number"] for each in listed if each["reason"] == "before-restore")
            self.run(backup.computer, "restore", latest)
        else:
            self.homes[backup.computer] = backup.home.copy()

    @rule(computer=computers)
    def sync(self, computer):
        self.run(computer, "sync", self.folder.parent)
        self.run(computer, "sync", "--off")
        self.synced |= self.homes[computer].reviews
        self.homes[computer].reviews |= self.synced

    @rule(computer=computers)
    def check_store(self, computer):
        self.run(computer, "check")

    @invariant()
    def every_card_has_its_own_reviews(self):
        for computer, home in self.homes.items():
            reviews = Counter(review.tag for review in home.reviews)
            expected = [(card.tag, reviews[card.tag]) for card in self.cards_on(computer)]
            listed = json.loads(self.run(computer, "cards", "--json"))
            found = [(card["tags"][0], sum(item["reviews"] for item in card["items"])) for card in listed]
            assert sorted(found) == sorted(expected), computer

    @invariant()
    def the_log_has_each_review_once(self):
        """This also covers the reviews of cards that are deleted, away or on the other computer."""
        for computer, home in self.homes.items():
            rows = self.run(computer, "export", "--reviews").splitlines()[1:]
            assert len(rows) == len(home.reviews), computer


def test_a_review_that_arrives_through_anki_and_then_by_sync_counts_once():
    story = TwoComputers()
    story.start()
    story.sit_exam(computer="laptop")
    story.go_to_anki_and_back(sender="laptop", receiver="desktop", which=0)
    for computer in ("desktop", "laptop", "desktop"):
        story.sync(computer=computer)
        story.check_store(computer=computer)
        story.every_card_has_its_own_reviews()
        story.the_log_has_each_review_once()
    story.teardown()


def test_no_card_or_review_is_lost_doubled_or_moved():
    stories = int(os.environ.get("QUIZZER_STORIES", "8"))
    seeded = seed(int(os.environ.get("QUIZZER_SEED", "0")))(TwoComputers)
    options = settings(
        max_examples=stories, stateful_step_count=25, phases=[Phase.generate], report_multiple_bugs=False
    )
    run_state_machine_as_test(seeded, settings=options)
