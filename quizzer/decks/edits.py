"""Changes to a deck's text that leave the rest of it as it is. Each is checked by reading the result."""

import codecs
import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, count, takewhile
from typing import Any, NamedTuple

from quizzer.decks.card_spans import CardSpan
from quizzer.decks.reader import Deck, parse_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml, flow_yaml, scalar
from quizzer.kinds import kind_named
from quizzer.model.cards import Card, Fields, fingerprint
from quizzer.model.errors import QuizzerError

_ROUNDS_OF_REPAIR = 5  # one slip can hide the next
_TRAILING_REMARKS = re.compile(r"#.*\n|[ \t]*+\n")


class Splice(NamedTuple):
    """New text for a stretch of a Source, in which every line ends with \\n."""

    start: int
    end: int
    text: str


class Revision:
    """A deck's text with its own line ends, and what it reads as, from one edit to the next."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.deck = text, parse_deck(Source(text, file))

    def repair(self) -> int:
        """Makes the repairs that have only one reading, such as quotes. Gives how many lines changed."""
        repaired: set[int] = set()
        for _ in range(_ROUNDS_OF_REPAIR):
            before = self.deck
            repairs = {problem.line: problem.repair for problem in before.problems if problem.repair}
            if not repairs:
                break
            starts = [0, *accumulate(len(line) + 1 for line in before.source.lines)]
            self._apply(Splice(starts[line - 1], starts[line] - 1, text) for line, text in repairs.items())
            now = iter(self.deck.cards)
            self._expect(self.deck.failed <= before.failed and all(card in now for card in before.cards))
            repaired.update(repairs)
        return len(repaired)

    def add_ids(self) -> int:
        """Gives one to each card that loads and has none, and says how many."""
        before = self._placed()
        taken = {card.id for card in before.cards} | {str(flawed.written.get("id")) for flawed in before.flawed}
        splices, expected = [], []
        for card, span in zip(before.cards, before.spans, strict=True):
            name = card.id or next(name for name in _ids_for(card) if name not in taken)
            taken.add(name)
            expected.append(card.fields if card.id else {**card.fields, "id": name})
            splices += [] if card.id else _id_splice(before, span, name)
        if splices:
            self._apply(splices)
            self._expect_cards(before, expected)
        return len(splices)

    def append(self, written: Mapping[str, Any], fields: Fields) -> Card:
        """Adds a card after the last. `fields` is what it must then read as."""
        before = self._placed()
        self._apply([_card_splice(before, written)])
        self._expect_cards(before, [*(card.fields for card in before.cards), fields])
        return self.deck.cards[-1]

    def _placed(self) -> Deck:
        """The deck, unless it was read whole as if quotes had been added, which shifts every place in it."""
        deck = self.deck
        if not (deck.outline or deck.failed) and deck.positions().source is not deck.source:
            raise QuizzerError(f"{deck.source.file} was left as it is. Run 'quizzer lint --fix' on it first.")
        return deck

    def _apply(self, splices: Iterable[Splice]) -> None:
        # A Source counts \r\n as one character.
        doubles = [match.start() - index for index, match in enumerate(re.finditer("\r\n", self.text))]
        first_end = re.search(r"\r\n?|\n", self.text)
        pieces, done = [], 0
        for start, end, text in sorted(splices):
            pieces += [
                self.text[done : start + bisect_left(doubles, start)],
                text.replace("\n", first_end[0] if first_end else "\n"),
            ]
            done = end + bisect_left(doubles, end)
        self.text = "".join([*pieces, self.text[done:]])
        self.deck = parse_deck(Source(self.text, self.deck.source.file))

    def _expect_cards(self, before: Deck, expected: list[Fields]) -> None:
        after = self.deck
        self._expect(len(after.cards) == len(expected) and _is_same(after.header, before.header))
        self._expect(all(map(_is_same, (card.fields for card in after.cards), expected)))

    def _expect(self, is_sound: bool) -> None:
        if not is_sound:
            file = self.deck.source.file
            raise QuizzerError(f"{file} was left as it is, since the change would alter other text. Edit it by hand.")


def encoded_like(text: str, original: bytes) -> bytes:
    """In the encoding of `original`, with a byte order mark if that has one."""
    encoding = json.detect_encoding(original)
    if encoding in ("utf-16", "utf-32"):  # as these stand, they write this machine's byte order
        return f"\ufeff{text}".encode(encoding + ("-le" if original.startswith(codecs.BOM_UTF16_LE) else "-be"))
    return text.encode(encoding)


def _is_same(read: Any, meant: Any) -> bool:
    """But for line breaks at the end of a text, which never show: a block that ended the file gains one."""
    if read == meant or type(read) is not type(meant):
        return bool(read == meant)
    if isinstance(read, dict):
        return read.keys() == meant.keys() and all(_is_same(read[key], meant[key]) for key in read)
    if isinstance(read, list):
        return len(read) == len(meant) and all(map(_is_same, read, meant))
    return isinstance(read, str) and read.rstrip("\n") == meant.rstrip("\n")


def _ids_for(card: Card) -> Iterator[str]:
    """A few words and a hash: with words alone, a later card could take the id and history of a deleted one."""
    prompts, answer, options = kind_named(card.kind).match_text(card.fields)
    words = "-".join(re.findall(r"[^\W_]+", prompts[0][:200].lower())[:4])[:30].rstrip("-") or "card"
    mark = fingerprint("\0".join([prompts[0], answer, *sorted(options)]))
    return (f"{words}-{fingerprint(f'{mark} {card.line if twin else 0} {twin}') % 16**5:05x}" for twin in count())


def _id_splice(deck: Deck, span: CardSpan, name: str) -> list[Splice]:
    text = deck.source.text[span.start : span.end] if deck.outline else ""
    if (dash := re.match(r" *- +(?=[A-Za-z])", text)) and not re.search(r"(?i)\bid\W*:", text):
        at = span.start + dash.end()
        return [Splice(at, at, f"id: {scalar(name, '')}\n{' ' * dash.end()}")]
    positions = deck.positions(span)
    card, blank = positions.get(span.path), positions.get((*span.path, "id"))
    key = positions.get((*span.path, -1))
    if blank:
        start, end = (span.start + mark.index for mark in (blank.key.end_mark, blank.last.end_mark))
        return [Splice(start, end, f": {scalar(name, '')}")]
    if not card or not key:  # it is only an alias
        return []
    at = span.start + key.first.start_mark.index
    if card.first.flow_style:
        return [Splice(at, at, f'"id": "{name}", ')]
    return [Splice(at, at, f"id: {scalar(name, '')}\n{' ' * key.first.start_mark.column}")]


def _card_splice(deck: Deck, card: Mapping[str, Any]) -> Splice:
    text = deck.source.text
    if deck.outline:
        start, end, indent = deck.outline
        is_packed = "\n\n" not in text[start:end].rstrip() and f"\n{indent}- " in text[start:end]
        return _after_text(text, end, "\n" * (not is_packed) + card_yaml(card, indent))
    place = deck.positions().get(("cards",)) or deck.positions().get(())
    if place is None:
        return _after_text(text, len(text), card_yaml(card, ""), keep_remarks=True)
    if not hasattr(place.first, "flow_style"):  # nothing stands there yet
        line_end = text.find("\n", place.last.end_mark.index) + 1 or len(text)
        return _after_text(text, line_end, card_yaml(card, " " * (place.key.start_mark.column + 2 if place.key else 0)))
    start, end = place.first.start_mark.index, place.last.start_mark.index
    if not place.first.flow_style:
        indent = " " * (place.first.end_mark.column - text.startswith("-", place.first.end_mark.index - 1))
        return _after_text(text, text.rfind("\n", 0, end) + 1 if end < len(text) else end, card_yaml(card, indent))
    entries = (deck.positions().get((*(("cards",) if place.key else ()), index)) for index in count())
    written = list(takewhile(bool, entries))
    if not written and place.key and not place.key.start_mark.column and text[end + 1 : end + 2] in ("", "\n"):
        return Splice(place.key.end_mark.index, end + 1, ":\n" + card_yaml(card).removesuffix("\n"))
    at = written[-1].last.end_mark.index if written and written[-1] else start + 1
    return Splice(at, at, ", " * bool(written) + flow_yaml(card))


def _after_text(text: str, end: int, lines: str, *, keep_remarks: bool = False) -> Splice:
    """Whole lines at `end`, or above the blank lines and comments there, which head what follows."""
    while (
        not keep_remarks and end and _TRAILING_REMARKS.fullmatch(text, start := text.rfind("\n", 0, end - 1) + 1, end)
    ):
        if end == len(text) and text[start] == "#":
            break
        end = start
    return Splice(end, end, "\n" * bool(end and text[end - 1] != "\n") + lines)
