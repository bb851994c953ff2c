"""Changes to the files of decks in the library, which take effect together with the index or not at all."""

import json
import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock

from quizzer.app import staging
from quizzer.app.authoring.card_media import files_named
from quizzer.app.authoring.rewrite import contents_of
from quizzer.app.gc_control import gc_paused
from quizzer.app.library import Library
from quizzer.app.output_files import unused_path
from quizzer.decks.deck import Deck
from quizzer.decks.edits import Revision, encoded_like
from quizzer.decks.source import DeckError, decoded
from quizzer.model.errors import QuizzerError
from quizzer.store.fast import index


@dataclass(kw_only=True)
class OpenDeck:
    """A deck whose text is being changed."""

    location: str  # where it will be saved
    source: Path  # where it was read from, which differs for a bundled deck
    original: bytes | None  # None for a new file
    start: str  # its text before any change
    revision: Revision
    rows: list[int]  # the row in the index of each card that the revision read
    edited: dict[int, int] = field(default_factory=dict)  # the earlier row of each changed card, by its new position

    def __post_init__(self) -> None:
        # Each card's place among all of the deck's before the change, by row.
        self.numbers = dict(zip(self.rows, card_numbers(self.revision.deck), strict=True))

    @property
    def data(self) -> bytes:
        """What the file is to hold."""
        return encoded_like(self.revision.text, self.original or b"")


class DeckChanges:
    """Collects changes to decks and other files. Get one from `changing`."""

    def __init__(self, library: Library, stage: staging.Stage) -> None:
        self.library = library
        self.stage = stage
        self.decks: list[OpenDeck] = []
        self.copied: list[str] = []  # the titles of the bundled decks that became the user's own
        self.files: dict[Path, Path] = {}  # images and sounds to copy, by where they go

    def open(self, deck: int, rows: Collection[int] | None) -> OpenDeck:
        """Open a deck to change the cards in these rows, or any with None. A bundled deck is copied to the home."""
        library = self.library
        location, source = library.decks[deck].location, library.path_of(deck)
        cards = index.cards_in(library.db, deck)
        is_bundled = library.decks[deck].is_bundled
        known = {} if is_bundled or rows is None else _untouched(cards, set(rows))
        original = contents_of(source)
        text = decoded(original or b"", source)
        revision = Revision(text, str(source), known)
        if revision.deck.failed:
            raise QuizzerError(f"Nothing was changed, since a deck cannot be read.\n{revision.deck.problems[0]}")
        if is_bundled:
            location = self._copy_bundled(deck, revision)
        elif not os.access(source, os.W_OK):
            raise QuizzerError(f"{source} is read-only, so nothing was changed.")
        opened = OpenDeck(
            location=location,
            source=source,
            original=original,
            start=text,
            revision=revision,
            rows=_rows_of(library, deck, revision.deck),
        )
        self.decks.append(opened)
        return opened

    def create(self, path: Path, start: str) -> OpenDeck:
        """Open a deck that is not there yet, in the home or in a folder that is studied."""
        location = self.library.home.location(path)
        revision = Revision(start, str(path))
        self.decks.append(
            OpenDeck(location=location, source=path, original=None, start=start, revision=revision, rows=[])
        )
        return self.decks[-1]

    def path_of(self, deck: OpenDeck) -> Path:
        """Return where an open deck will be saved."""
        return self.library.home.locate(deck.location)

    def copy_file(self, source: Path, target: Path) -> None:
        """Have an image or a sound copied, unless its place is taken already."""
        if target.resolve() not in self.files and not target.exists():
            self.files[target.resolve()] = source
            self.stage.add(target, source.read_bytes())

    def save(self) -> None:
        """Stage the decks, and index them as they will be."""
        for deck in self.decks:
            self.stage.add(self.path_of(deck), deck.data)
        if self.decks:
            ready = {deck.location: deck.revision.deck for deck in self.decks}
            self.library.index_pending(ready, {deck.location: deck.edited for deck in self.decks})

    def check_unchanged(self) -> None:
        """Raise QuizzerError if another program has written to a deck since it was opened."""
        for deck in self.decks:
            if contents_of(deck.source) != deck.original:
                raise QuizzerError(f"{deck.source} was changed by another program meanwhile, so nothing was changed.")

    def _copy_bundled(self, deck: int, revision: Revision) -> str:
        """Have the user's own copy take a bundled deck's place in the library, and return the copy's location."""
        library, bundled = self.library, self.library.decks[deck]
        source, wanted = library.path_of(deck), library.home.decks / bundled.location.removeprefix("bundled:")
        target = unused_path(wanted)
        content = [dict(revision.deck.header), *(dict(card.fields) for card in revision.deck.cards)]
        for name, file in files_named(content, source).items():
            self.copy_file(file, target.parent / name)
        library.stop_reading({bundled.location})
        self.copied.append(bundled.title)
        return library.home.location(target)


@contextmanager
def changing(library: Library) -> Iterator[DeckChanges]:
    """Yield a collector of changes, in a transaction with the index up to date. Its `save` must be called."""
    library.refresh()  # by itself, so that what it reads is kept even if the change is refused
    try:
        with library.db.writing(), FileLock(library.home.decks_lock), gc_paused():
            library.refresh()
            changes = DeckChanges(library, staging.Stage(library.db, library.home))
            try:
                yield changes
            except DeckError as error:
                raise QuizzerError(str(error.problem)) from error
            changes.stage.seal()
            changes.check_unchanged()  # last, so that no slow step comes between this and the files' arrival
    finally:
        staging.clear(library.db, library.home)
        library.refresh()


def card_numbers(deck: Deck) -> list[int]:
    """Return the place of each card that was read among all of a deck's, counting those that were skipped."""
    skipped = sorted(deck.skipped.values())
    return [position + bisect_left(skipped, card.line) for position, card in enumerate(deck.cards)]


def _rows_of(library: Library, number: int, deck: Deck) -> list[int]:
    """Return the row of each card that was read. Several cards can share a line, as in a deck written as JSON."""
    lines = {card.line for card in deck.cards}
    candidates = [row for row, _, _, line in index.cards_in(library.db, number) if line in lines]
    rows = defaultdict(list)
    for indexed in index.snapshots(library.db, candidates):
        rows[indexed.card.line, json.dumps(indexed.card.fields, sort_keys=True)].append(indexed.row)
    try:
        return [rows[card.line, json.dumps(card.fields, sort_keys=True)].pop(0) for card in deck.cards]
    except IndexError:
        raise QuizzerError(f"{deck.source.file} was changed by another program meanwhile. Try again.") from None


def _untouched(cards: list[index.IndexedCard], rows: set[int]) -> dict[int, str]:
    """Return the ids, by digest, of the cards whose text stays as it is, so that a large deck is not read again.

    A card's text runs up to the next card, so it can change when that one goes, or when one is added after it.
    """
    touched = set()
    for position, (row, digest, _, _) in enumerate(cards):
        if row in rows:
            touched |= {digest, cards[position - 1][1]}
    last_line = max((line for _, digest, _, line in cards if digest is not None), default=0)
    touched |= {digest for _, digest, _, line in cards if line == last_line}
    return {digest: name for _, digest, name, _ in cards if digest is not None and digest not in touched}
