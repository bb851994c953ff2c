"""A record of the latest changes made to cards, so that each can be undone, even by a later command."""

import gzip
import json
import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from hashlib import blake2b
from pathlib import Path

from quizzer.app.authoring.deck_changes import DeckChanges, card_numbers, changing
from quizzer.app.files import write_whole
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.decks.edits import Revision
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action, LogEntry
from quizzer.store.fast import log

CHANGES_KEPT = 30


@dataclass(frozen=True, kw_only=True)
class _EarlierDeck:
    """What a deck's file held before a change."""

    location: str
    text: str
    digest: str  # of the file just after the change


@dataclass(frozen=True, kw_only=True)
class _Place:
    """Where a changed card is, and where it was. The numbers count the cards of a deck that load."""

    location: str
    number: int
    earlier_location: str
    earlier_number: int


def remember(changes: DeckChanges, description: str, entries: Sequence[LogEntry] = ()) -> None:
    """Stage the record of a change, whose decks are complete but not yet saved."""
    decks = [_EarlierDeck(location=deck.location, text=deck.start, digest=_digest(deck.data)) for deck in changes.decks]
    record = {
        "description": description,
        "entries": [[entry.item, entry.uid] for entry in entries],
        "decks": list(map(asdict, decks)),
        "places": list(map(asdict, _places(changes))),
    }
    home = changes.library.home
    records = _records(home)
    number = int(records[-1].name.split(".")[0]) + 1 if records else 1
    changes.stage.add(_folder(home) / f"{number:09}.json.gz", gzip.compress(json.dumps(record).encode(), 1))
    for old in records[: 1 - CHANGES_KEPT]:
        changes.stage.remove(old)


def undo(library: Library) -> str:
    """Take back the latest change, and return a sentence that says what it was."""
    with changing(library) as changes:
        if not (records := _records(library.home)):
            raise QuizzerError("There is nothing to undo.")
        record = json.loads(gzip.decompress(records[-1].read_bytes()))
        decks = [_EarlierDeck(**deck) for deck in record["decks"]]
        changes.stage.remove(records[-1])
        if not (refusal := _refusal(library, decks)):
            _restore(changes, decks, [_Place(**place) for place in record["places"]])
            undoing = [library.entry(item, Action.UNDO)._replace(target=uid) for item, uid in record["entries"]]
            log.add_new(library.db, undoing)
    if refusal:
        raise QuizzerError(refusal)
    return f"Undone: {record['description']}"


def _refusal(library: Library, decks: Sequence[_EarlierDeck]) -> str:
    """Return why the decks cannot be put back, if they cannot, after saving their earlier texts for the user."""
    in_library = {deck.location for deck in library.decks.values()}
    for deck in decks:
        path = library.home.locate(deck.location)
        if deck.location not in in_library or _digest(path.read_bytes()) != deck.digest:
            folder = library.home.path / "earlier" / time.strftime("%Y-%m-%d-%H%M%S")
            for number, each in enumerate(decks, 1):
                write_whole(folder / f"{number}-{library.home.locate(each.location).name}", each.text.encode())
            return f"{path} has changed since, so that was not undone. Its text from before is in {folder}."
    return ""


def _restore(changes: DeckChanges, decks: Sequence[_EarlierDeck], places: Sequence[_Place]) -> None:
    ids = {deck.location: deck.id for deck in changes.library.decks.values()}
    opened = {deck.location: changes.open(ids[deck.location], None) for deck in decks}
    for place in places:
        opened[place.earlier_location].edited[place.earlier_number] = opened[place.location].rows[place.number]
    for deck in decks:
        opened[deck.location].revision = Revision(deck.text, str(opened[deck.location].source))
    changes.save()


def _places(changes: DeckChanges) -> list[_Place]:
    earlier = {row: (deck.location, number) for deck in changes.decks for row, number in deck.numbers.items()}
    places = []
    for deck in changes.decks:
        numbers = card_numbers(deck.revision.deck)
        for position, row in deck.edited.items():
            location, number = earlier[row]
            places.append(
                _Place(
                    location=deck.location, number=numbers[position], earlier_location=location, earlier_number=number
                )
            )
    return places


def _folder(home: Home) -> Path:
    return home.path / ".undo"


def _records(home: Home) -> list[Path]:
    return sorted(_folder(home).glob("[0-9]*.json.gz"))


def _digest(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
