"""Changes a deck's text and leaves the rest of it as it is. Each change is checked by reading the result."""

import codecs
import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, count
from typing import Any

from quizzer.decks.card_splices import change_splices, removal_splices
from quizzer.decks.deck import Deck
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.decks.splices import NewCard, Splice, card_splice, id_splice, title_splice
from quizzer.kinds import kind_named
from quizzer.model.cards import Card, Fields, fingerprint
from quizzer.model.errors import QuizzerError

_ROUNDS_OF_REPAIR = 5  # one error can hide the next


class Revision:
    """A deck that is being edited: its text, with the file's own line ends, and the deck that this text gives.

    An edit raises QuizzerError if it would change anything that it was not meant to.
    """

    def __init__(self, text: str, file: str, known: Mapping[int, str] | None = None) -> None:
        """`known` has the ids, by digest, of cards that need no reading since no edit will touch or border on them."""
        self.text = text
        self._known = known
        self.deck = parse_deck(Source(text, file), known)

    def repair(self) -> int:
        """Make the repairs that are unambiguous, such as missing quotes, and return how many lines changed."""
        repaired: set[int] = set()
        for _ in range(_ROUNDS_OF_REPAIR):
            before = self.deck
            repairs = {problem.line: problem.repair for problem in before.problems if problem.repair}
            if not repairs:
                break
            starts = [0, *accumulate(len(line) + 1 for line in before.source.lines)]
            self._apply(Splice(start=starts[line - 1], end=starts[line] - 1, text=new) for line, new in repairs.items())
            newly_failed = self.deck.failed and not before.failed
            self._require(not newly_failed and _has_in_order(self.deck.cards, before.cards))
            repaired.update(repairs)
        return len(repaired)

    def add_ids(self) -> int:
        """Give an id to each card that loads and has none, and return how many were added."""
        before = self._editable_deck()
        taken = {card.id for card in before.cards} | {
            str(invalid.written.get("id")) for invalid in before.invalid_cards
        }
        splices = []
        expected = []
        for card, span in zip(before.cards, before.spans, strict=True):
            if card.id:
                expected.append(card.fields)
                continue
            name = next(name for name in _ids_for(card) if name not in taken)
            taken.add(name)
            expected.append({**card.fields, "id": name})
            if splice := id_splice(before, span, name):
                splices.append(splice)
        if splices:
            self._apply(splices)
            self._require_cards(before, expected)
        return len(splices)

    def append(self, written: Mapping[str, Any], fields: Fields) -> Card:
        """Add a card after the last one, and return it. `fields` is what it must be read back as."""
        return self.extend([NewCard(written=written)], [fields])[0]

    def extend(self, new: Sequence[NewCard], fields: Sequence[Fields]) -> list[Card]:
        """Add cards after the last one, and return them. `fields` is what they must be read back as."""
        before = self._editable_deck()
        self._apply([card_splice(before, new)])
        self._require_cards(before, [*(card.fields for card in before.cards), *fields])
        return self.deck.cards[-len(new) :]

    def change(self, changes: Mapping[int, Card]) -> None:
        """Turn cards, given by their positions in `deck.cards`, into others. Each keeps its position."""
        before = self._editable_deck()
        self._apply(change_splices(before, changes))
        self._require_cards(before, [changes.get(position, card).fields for position, card in enumerate(before.cards)])

    def remove(self, positions: Sequence[int]) -> None:
        """Take out the cards at these positions in `deck.cards`."""
        before, gone = self._editable_deck(), set(positions)
        self._apply(removal_splices(before, positions))
        self._require_cards(before, [card.fields for position, card in enumerate(before.cards) if position not in gone])

    def set_title(self, title: str) -> None:
        """Give the deck a title, or change the one that it has."""
        before = self._editable_deck()
        if before.failed:
            raise QuizzerError(f"{before.source.file} cannot be read, so it was left as it is. Fix it first.")
        if splice := title_splice(before, title):
            self._apply([splice])
        self._require(_is_same(self.deck.header, {**before.header, "title": title}))
        self._require(_is_same([card.fields for card in self.deck.cards], [card.fields for card in before.cards]))

    def _editable_deck(self) -> Deck:
        """Return the deck, unless it could be read only by adding quotes, which shifts every position in it."""
        deck = self.deck
        if not (deck.card_list or deck.failed) and deck.positions().source is not deck.source:
            raise QuizzerError(f"{deck.source.file} was left as it is. Run 'quizzer lint --fix' on it first.")
        return deck

    def _apply(self, splices: Iterable[Splice]) -> None:
        # A Source counts \r\n as one character, so an offset in the file is larger by the number of these before it.
        crlf_offsets = [match.start() - index for index, match in enumerate(re.finditer("\r\n", self.text))]
        first_line_end = re.search(r"\r\n?|\n", self.text)
        line_end = first_line_end[0] if first_line_end else "\n"
        pieces = []
        copied = 0
        for splice in sorted(splices, key=lambda splice: splice.start):
            pieces.append(self.text[copied : splice.start + bisect_left(crlf_offsets, splice.start)])
            pieces.append(splice.text.replace("\n", line_end))
            copied = splice.end + bisect_left(crlf_offsets, splice.end)
        pieces.append(self.text[copied:])
        self.text = "".join(pieces)
        self.deck = parse_deck(Source(self.text, self.deck.source.file), self._known)

    def _require_cards(self, before: Deck, expected: list[Fields]) -> None:
        after = self.deck
        self._require(_is_same(after.header, before.header) and after.skipped.keys() == before.skipped.keys())
        self._require(_is_same([card.fields for card in after.cards], expected))

    def _require(self, is_as_meant: bool) -> None:
        if not is_as_meant:
            file = self.deck.source.file
            raise QuizzerError(f"{file} was left as it is, since the change would alter other text. Edit it by hand.")


def encoded_like(text: str, original: bytes) -> bytes:
    """Return text in the encoding of `original`, with a byte order mark if that has one."""
    encoding = json.detect_encoding(original)
    if encoding in ("utf-16", "utf-32"):  # under these names, Python would write this machine's byte order
        byte_order = "-le" if original.startswith(codecs.BOM_UTF16_LE) else "-be"
        return f"\ufeff{text}".encode(encoding + byte_order)
    return text.encode(encoding)


def _has_in_order(cards: list[Card], wanted: list[Card]) -> bool:
    """Say whether all the wanted cards are among the cards, in the same order."""
    remaining = iter(cards)
    return all(card in remaining for card in wanted)


def _is_same(read: Any, meant: Any) -> bool:
    """Compare two values, ignoring line breaks at the end of a text: one that ended the file gains a break."""
    if read == meant:
        return True
    if isinstance(read, dict) and isinstance(meant, dict):
        return read.keys() == meant.keys() and all(_is_same(read[key], meant[key]) for key in read)
    if isinstance(read, list) and isinstance(meant, list):
        return len(read) == len(meant) and all(map(_is_same, read, meant))
    return isinstance(read, str) and isinstance(meant, str) and read.rstrip("\n") == meant.rstrip("\n")


def _ids_for(card: Card) -> Iterator[str]:
    """Yield ids to try for a card, each made of its first words and a hash.

    With words alone, a later card could take the id, and so the history, of a deleted one.
    """
    text = kind_named(card.kind).match_text(card.fields)
    prompt = text.prompts[0]
    first_words = re.findall(r"[^\W_]+", prompt[:200].lower())[:4]
    stem = "-".join(first_words)[:30].rstrip("-") or "card"
    content = fingerprint("\0".join([prompt, text.answer, *sorted(text.options)]))
    for attempt in count():
        line = card.line if attempt else 0  # spares the thousandth copy of a card a thousand attempts
        suffix = fingerprint(f"{content} {line} {attempt}") % 16**5
        yield f"{stem}-{suffix:05x}"
