"""A deck as pieces of text, so that an import can change some cards and leave the rest as they are written."""

from dataclasses import dataclass, field
from pathlib import Path

from quizzer.decks.card_spans import find_card_list
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.model.cards import Card, fingerprint
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.imports import ImportRecord


class CardBlock:
    """One card's YAML, at an indent of two."""

    __slots__ = ("_card", "_key", "digest", "is_checked", "text")

    def __init__(self, text: str, card: Card | None = None, *, is_checked: bool = False) -> None:
        self.text, self._card = text, card
        self.is_checked = is_checked  # reading the text would give `card`, and no warning
        self._key: int | None = None
        self.digest = fingerprint(text.rstrip() + "\n\n")

    @property
    def card(self) -> Card:
        """The card that the text gives, which has no kind if the text is not valid."""
        self._card = self._card or next(iter(parse_deck(Source(self.text)).cards), Card("", {}))
        return self._card

    @property
    def prompt(self) -> str:
        """What the card asks, as it is written."""
        fields = self.card.fields
        return str(fields.get("question") or fields.get("term") or fields.get("cloze") or self.text)

    @property
    def key(self) -> int:
        """The fingerprint that finds this card in a later version of its file."""
        if self._key is None:
            self._key = fingerprint(self.card.id or self.prompt)
        return self._key

    @property
    def note(self) -> str:
        """The part of the card's id that it shares with the other cards of its Anki note."""
        return self.card.id.partition(".")[0]

    def take_card_of(self, other: "CardBlock") -> None:
        """Spare this text a parse, if the other is the same and was checked. It saves 9 s at 100,000 cards."""
        if other.is_checked and self.text.rstrip("\n") == other.text.rstrip("\n"):
            self._card, self.is_checked = other.card, True

    def says_the_same_as(self, other: "CardBlock") -> bool:
        """Return whether the two give the same card, however each is laid out."""
        return self.card.kind == other.card.kind and self.card.fields == other.card.fields


@dataclass(eq=False)
class DeckFile:
    """A deck's text, cut into the part above the cards, the cards, and the part below them."""

    path: Path
    original: str | None = None  # none for a file that does not exist
    head: str = ""
    blocks: list[CardBlock] = field(default_factory=list)
    tail: str = ""
    indent: str = "  "
    record: ImportRecord = field(default_factory=ImportRecord)
    is_dropped: bool = False  # its course no longer has it, so the import deletes it

    @classmethod
    def parse(cls, path: Path, text: str, record: ImportRecord) -> "DeckFile":
        """Cut up a deck's text, or raise QuizzerError if cards cannot be added to it."""
        if not (found := find_card_list(text)):
            if text.strip() and not text.rstrip().endswith("cards:"):
                raise QuizzerError(f"{path} is not a deck that cards can be added to. Choose another --output.")
            return cls(path, text, text.rstrip() + "\n" if text.strip() else "", record=record)
        blocks = [CardBlock(_indented(card, found.indent, "  ")) for card, _, _ in found.cards(text)]
        return cls(path, text, text[: found.start], blocks, text[found.end :], found.indent, record)

    @property
    def deck_id(self) -> str:
        """The id that the deck declares, if any."""
        return str(parse_deck(Source(self.head)).header.get("id", ""))

    @property
    def is_worth_saving(self) -> bool:
        """Whether it has cards or lessons, or is on disk already."""
        return bool(self.blocks) or self.original is not None or "lessons" in parse_deck(Source(self.head)).header

    def texts(self) -> list[str]:
        """Return each card's text, at the deck's own indent."""
        texts = [block.text if block.text[-1] == "\n" else block.text + "\n" for block in self.blocks]
        if texts and not self.tail:
            texts[-1] = texts[-1].rstrip("\n") + "\n"
        return [_indented(text, "  ", self.indent) for text in texts]

    def text(self) -> str:
        """Return the whole deck as it would be saved."""
        return self.head + "".join(self.texts()) + self.tail


def _indented(text: str, old: str, new: str) -> str:
    if old == new:
        return text
    return "\n".join(new + line[len(old) :] if line and line.startswith(old) else line for line in text.split("\n"))
