"""Reading a changed deck again, without parsing what the index already has."""

from pathlib import Path

from quizzer.decks.card_spans import CardText
from quizzer.decks.reader import Deck, parse_deck, read_deck
from quizzer.decks.source import DeckError, Source, read_source
from quizzer.decks.stretches import Stretch, sift, stretches_of
from quizzer.store import index
from quizzer.store.database import Database
from quizzer.store.decks import StoredDeck, header_of

LARGE_DECK = 2**20  # characters


class Rereading:
    """`deck` and `cards` are the file and the index, both without any stretches that they have in common."""

    def __init__(self, db: Database, stored: StoredDeck, stamp: str, path: Path, ready: Deck | None) -> None:
        self._db, self._stored, self._stamp, self._path = db, stored, stamp, path
        self._kept: dict[Stretch, int] = {}
        self._others: list[CardText] | None = None
        same_reader = stored.stamp.split()[:1] == stamp.split()[:1]
        if same_reader and not ready and self._read_around_stretches():
            return
        self._kept, self._others, self.cards = {}, None, index.cards_in(db, stored.id)
        self.deck = ready or read_deck(path, self._known() if same_reader else None)
        if self.deck.skipped and not self._has_same_header():
            self.deck = read_deck(path)

    def save(self, number: int) -> None:
        """Moves the cards of the stretches to their new lines, and notes the deck's stretches for next time."""
        deck, text = self.deck, self.deck.source.text
        index.shift_cards(self._db, number, [(_lines(old), line - old.line) for old, line in self._kept.items()])
        if deck.outline and len(text) >= LARGE_DECK:
            parsed = (card.line for card, digest in zip(deck.cards, deck.digests, strict=True) if digest is not None)
            others = deck.outline.cards(text) if self._others is None else self._others
            found = [old._replace(line=line) for old, line in self._kept.items()]
            found += stretches_of(others, {*parsed, *deck.skipped.values()})
            self._db.set_note(_note(number), [self._stamp, found])
            deck.source, deck.blocks = Source(""), []  # frees a third of its memory for the indexing

    def _read_around_stretches(self) -> bool:
        """False where the cards that were passed over would have made a difference."""
        db, number = self._db, self._stored.id
        stamp, stretches = db.note(_note(number), (None, []))
        if stamp != self._stored.stamp:
            return False
        try:
            source = read_source(self._path)
        except DeckError:
            return False
        self._kept, self._others = sift(source.text, map(Stretch._make, stretches))
        self.cards = index.cards_in(db, number, besides=map(_lines, self._kept))
        self.deck = deck = parse_deck(source, self._known(), self._others)
        repeats = index.rows_with_ids(db, number, deck.id_lines).difference(row for row, *_ in self.cards)
        return bool(deck.outline) and self._has_same_header() and not repeats

    def _known(self) -> dict[int, str]:
        return {digest: name for _, digest, name, _ in self.cards if digest is not None}

    def _has_same_header(self) -> bool:
        """In what every card carries."""
        before, now = header_of(self._db, self._stored.id), self.deck.header
        return all(before.get(key) == now.get(key) for key in ("id", "tags"))


def _lines(stretch: Stretch) -> range:
    return range(stretch.line, stretch.line + stretch.lines)


def _note(deck: int) -> str:
    return f"stretches of deck {deck}"
