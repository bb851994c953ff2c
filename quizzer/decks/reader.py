"""A deck file to its cards and its problems."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from quizzer.decks.header import FORMAT, HEADER_FIELDS
from quizzer.decks.outline import Block, outline, without
from quizzer.decks.places import Places
from quizzer.decks.source import DeckError, Source, quote_from, quoted, read_source
from quizzer.decks.syntax import syntax_problems
from quizzer.decks.tree import Tree, build_tree
from quizzer.kinds.cards import make_card
from quizzer.kinds.fields import convert, normal_key
from quizzer.model.cards import Card, Fields, fingerprint
from quizzer.model.errors import Fault, KeyPath, Problem


@dataclass
class Deck:
    source: Source
    header: Fields = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)  # those that were parsed and have no error
    paths: list[KeyPath] = field(default_factory=list)  # of each card, for `place`
    digests: list[int | None] = field(default_factory=list)  # of each card's text, if it may be skipped next time
    skipped: dict[int, int] = field(default_factory=dict)  # digest to line, for the cards that the caller knew
    problems: list[Problem] = field(default_factory=list)
    failed: bool = False  # nothing could be read, so nothing is known about its cards
    parsed_text: str = ""

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @cached_property
    def places(self) -> Places:
        return Places(self.parsed_text)

    def place(self, fault: Fault, under: KeyPath = ()) -> Problem:
        """The fault, found in the header or in the card at `under`, with its line and column."""
        place = self.places.nearest((*under, *fault.path))
        if place is None:
            return self.source.problem(1, 1, fault.message, fault.fix, fault.severity, fault.code)
        mark = (place.key or place.first).start_mark
        if fault.code == "not-text":
            return _not_text(fault, place.first, place.last, self.source)
        related = fault.related and self.places.nearest((*under, *fault.related))
        message = fault.message + (f" (line {related.first.start_mark.line + 1})" if related else "")
        return self.source.problem(mark.line + 1, mark.column + 1, message, fault.fix, fault.severity, fault.code)


def read_deck(path: Path, known: Mapping[int, str] | None = None) -> Deck:
    """`known` gives the digest and id of cards read before, which are then not parsed again."""
    try:
        return parse_deck(read_source(path), known)
    except DeckError as error:
        return Deck(Source("", str(path)), problems=[error.problem], failed=True)


def parse_deck(source: Source, known: Mapping[int, str] | None = None) -> Deck:
    deck = Deck(source)
    try:
        _Reader(deck, known or {}).read()
    except DeckError as error:
        deck = Deck(source, problems=[*deck.problems, error.problem], failed=True)
    once = {problem[1:4]: problem for problem in deck.problems}
    deck.problems = sorted(once.values(), key=lambda problem: (problem.line, problem.column))
    return deck


class _Reader:
    def __init__(self, deck: Deck, known: Mapping[int, str]) -> None:
        self.deck, self.source, self.known = deck, deck.source, known
        self.all_blocks = outline(self.source.text)
        self.blocks: dict[Block, int] = {}  # those to parse, with their digests
        for block in self.all_blocks:
            digest = fingerprint(self.source.text[block.start : block.end].rstrip(" "))
            if digest in known and digest not in deck.skipped:
                deck.skipped[digest] = block.line
            else:
                self.blocks[block] = digest

    def read(self) -> None:
        tree = self.tree() or self.tree_of_sound_cards()
        self.deck.problems += tree.problems
        under, entries = _entries(tree.value)
        if isinstance(tree.value, dict):
            self.read_header({key: value for key, value in tree.value.items() if (key,) != under}, bool(under))
        if not isinstance(entries, list):
            fault = Fault(under, "a deck is a list of cards, alone or under 'cards:'", "Start each card with '- '.")
            raise DeckError(self.deck.place(fault))
        self.read_cards(tree, under, entries)
        self.hold_back_repeated_ids()

    def tree(self, *, checked: bool = True) -> Tree | None:
        """None if it does not parse, or parses into other cards than its layout shows, as after an open quote."""
        self.deck.parsed_text = without(self.source.text, (b for b in self.all_blocks if b not in self.blocks))
        try:
            tree = build_tree(self.deck.parsed_text, self.source)
        except yaml.YAMLError:
            return None
        if self.all_blocks and len(_entries(tree.value)[1] or ()) != len(self.blocks):
            if checked:
                return None
            self.blocks = {}
        return tree

    def tree_of_sound_cards(self) -> Tree:
        for block in list(self.blocks):
            if problems := list(syntax_problems(self.source.text[block.start : block.end], block.line, self.source)):
                self.deck.problems += problems
                del self.blocks[block]
        if tree := self.tree(checked=False):
            return tree
        *others, last = syntax_problems(self.deck.parsed_text, 1, self.source)
        self.deck.problems += others
        raise DeckError(last)

    def read_header(self, raw: dict[str, Any], has_cards: bool) -> None:
        faults: list[Fault] = []
        header = convert(raw, HEADER_FIELDS, (), faults)
        if (header.get("format") or 0) > FORMAT:
            message = f"this deck is in format {header['format']}, and this quizzer reads up to format {FORMAT}"
            raise DeckError(self.deck.place(Fault(("format",), message, "Upgrade quizzer.")))
        self.deck.problems += map(self.deck.place, faults)
        if "cards" in header or any(fault.path == ("id",) for fault in faults):
            raise DeckError(
                self.deck.place(Fault(("cards",), "the deck's 'cards' or 'id' is unclear", "Give it once."))
            )
        if not has_cards:
            fix = "List the cards under 'cards:'. For another tool's file, use 'quizzer import'."
            raise DeckError(self.source.problem(1, 1, "this file has no 'cards'", fix, code="not-a-deck"))
        self.deck.header = {key: value for key, value in header.items() if value}

    def read_cards(self, tree: Tree, under: KeyPath, entries: list[Any]) -> None:
        lines = [block.line for block in self.blocks] or tree.entry_lines.get(id(entries), [1] * len(entries))
        ends = [block.next_line for block in self.blocks]
        digests: list[int | None] = list(self.blocks.values()) or [None] * len(entries)

        def card_at(line: int) -> int:
            index = bisect_right(lines, line) - 1
            return -1 if index >= 0 and ends and line >= max(ends[index], lines[index] + 1) + is_last(index) else index

        def is_last(index: int) -> bool:  # the file may end without a line break
            return ends[index] == len(self.source.lines)

        damaged = {card_at(problem.line) for problem in tree.problems}
        shared = set(map(card_at, tree.shared_lines))
        damaged_lines = {problem.line for problem in tree.problems}
        if -1 in damaged and any("'cards' is given twice" in problem.message for problem in tree.problems):
            raise DeckError(tree.problems[0])
        for index, raw in enumerate(entries):
            if raw == "" and index not in damaged:
                continue
            card, faults = make_card(raw, lines[index])
            if faults:
                problems = (self.deck.place(fault, (*under, index)) for fault in faults)
                self.deck.problems += (problem for problem in problems if problem.line not in damaged_lines)
            if card and index not in damaged:
                self.deck.cards.append(card)
                self.deck.paths.append((*under, index))
                self.deck.digests.append(None if faults or index in shared else digests[index])

    def hold_back_repeated_ids(self) -> None:
        """Neither card is studied, since either could be the one that the history belongs to."""
        deck, lines_by_id = self.deck, defaultdict(list)
        for digest, line in deck.skipped.items():
            lines_by_id[self.known[digest]].append(line)
        for card in deck.cards:
            lines_by_id[card.id].append(card.line)
        repeated = {name: sorted(lines) for name, lines in lines_by_id.items() if name and len(lines) > 1}
        for name, (first, *others) in repeated.items():
            message = f"the id '{name}' is also on the card at line {first}"
            deck.problems += (
                self.source.problem(line, 1, message, "Give the newer card another id.") for line in others
            )
        if repeated:
            deck.skipped = {digest: line for digest, line in deck.skipped.items() if self.known[digest] not in repeated}
            kept = [index for index, card in enumerate(deck.cards) if card.id not in repeated]
            deck.cards, deck.paths = [deck.cards[i] for i in kept], [deck.paths[i] for i in kept]
            deck.digests = [deck.digests[i] for i in kept]


def _entries(root: Any) -> tuple[KeyPath, Any]:
    """The path of the list of cards, and what stands there."""
    if not isinstance(root, dict):
        return (), root or []
    key = next((key for key in root if normal_key(key) == "cards"), None)
    return ((), None) if key is None else ((key,), root[key] or [])


def _not_text(fault: Fault, first: Any, last: Any, source: Source) -> Problem:
    number, column = first.start_mark.line + 1, first.start_mark.column
    line = source.line(number)
    if getattr(first, "flow_style", False) and last.end_mark.line == first.start_mark.line:
        end = last.end_mark.column
        repair = line[:column] + quoted(line[column:end]) + line[end:]
        if line[column] in "[{":
            return source.repairable(number, column + 1, fault.message, repair)
    elif line[:column].strip().endswith("-") and last.end_mark.line - first.start_mark.line <= 1:
        return source.repairable(number, column + 1, fault.message, quote_from(line, column))
    fix = "Put the text in quotes or, for several lines, put | after the key."
    return source.problem(number, column + 1, fault.message, fix, code="quoting")
