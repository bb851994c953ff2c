"""A deck file to its cards and its problems."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from quizzer.decks.card_spans import Block, CardText, Outline, outline
from quizzer.decks.header import FORMAT, HEADER_FIELDS
from quizzer.decks.shortcut import simple_card
from quizzer.decks.source import DeckError, Source, read_source
from quizzer.decks.yaml.positions import Places
from quizzer.decks.yaml.syntax import mended
from quizzer.decks.yaml.tree import Anchor, Anchors, Entry, ExpansionError, Tree, build_tree
from quizzer.decks.yaml.typos import false_dash, pasted_marks
from quizzer.kinds import kind_for
from quizzer.kinds.cards import FOREIGN_HINT, make_card
from quizzer.kinds.fields import convert, normal_key
from quizzer.model.cards import Card, Fields, fingerprint
from quizzer.model.errors import Diagnostic, Fault, KeyPath


class Flawed(NamedTuple):
    """A card that is left out for an error, yet legible enough to be checked for more."""

    line: int
    written: Fields
    card: Card | None  # if only its YAML is at fault
    places: Places
    path: KeyPath


@dataclass
class Deck:
    source: Source
    header: Fields = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)  # those that were parsed and have no error
    blocks: list[Block] = field(default_factory=list)  # of each card
    digests: list[int | None] = field(default_factory=list)  # of each card's text, if it may be skipped next time
    skipped: dict[int, int] = field(default_factory=dict)  # digest to line, for the cards that the caller knew
    id_lines: dict[str, int] = field(default_factory=dict)  # where each id is first used, even by a card left out
    flawed: list[Flawed] = field(default_factory=list)
    problems: list[Diagnostic] = field(default_factory=list)
    failed: bool = False  # its header could not be read, so nothing is known about its cards
    outline: Outline | None = None
    frame: Places | None = None  # in the header or, without an outline, in the whole deck

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def is_foreign(self) -> bool:
        """Whether it has errors and nothing like a card, as another program's YAML would."""
        is_like_one = self.cards or self.skipped or any(kind_for(flawed.written) for flawed in self.flawed)
        return not is_like_one and self.has_errors

    def places(self, block: Block | None = None) -> Places:
        """In the text that holds a card, or else the header."""
        return Places(block.of(self.source)) if block and self.outline else self.frame or Places(Source(""))


def read_deck(path: Path, known: Mapping[int, str] | None = None) -> Deck:
    """`known` gives the digest and id of cards read before, which are then not parsed again."""
    try:
        return parse_deck(read_source(path), known)
    except DeckError as error:
        return Deck(Source("", str(path)), problems=[error.problem], failed=True)


def declared_id(path: Path) -> str:
    """The 'id' in a deck's header, found without reading its cards. Empty if there is none, or it is unreadable."""
    try:
        source = read_source(path)
    except DeckError:
        return ""
    found = outline(source.text)
    return str(parse_deck(found.header(source) if found else source).header.get("id", "")).strip()


def parse_deck(source: Source, known: Mapping[int, str] | None = None, only: Sequence[CardText] | None = None) -> Deck:
    """With `only`, the other cards of a deck that has an outline are passed over."""
    reader = _Reader(source, known or {})
    deck = reader.deck
    try:
        reader.read(only)
    except DeckError as error:
        deck.problems.append(error.problem)
        deck.failed = True
    problems = tidied(deck.problems, deck.header)
    if deck.is_foreign or deck.failed:
        problems = pasted_marks(source) or problems
    if deck.is_foreign:
        problems = _of_foreign_file(problems)
    if deck.failed:
        return Deck(source, problems=problems, failed=True)
    deck.problems = problems
    return deck


def tidied(problems: list[Diagnostic], header: Fields) -> list[Diagnostic]:
    """In the file's order, each once, and without the warnings that the deck switches off."""
    ignored = {name.strip().lower() for name in header.get("lint_ignore", ())}
    once = {p[1:4]: p for p in problems if p.severity == "error" or p.code not in ignored}
    return sorted(once.values(), key=lambda problem: (problem.line, problem.column))


def _of_foreign_file(problems: list[Diagnostic]) -> list[Diagnostic]:
    """It may be another program's, which must not be repaired, and needs one message rather than one an entry."""
    unknown = [problem for problem in problems if problem.code == "no-kind"]
    if len(unknown) > 3:
        fix = f"{unknown[0].fix.removesuffix(FOREIGN_HINT).strip()} {FOREIGN_HINT}"
        return [unknown[0]._replace(message=f"{unknown[0].message}, like {len(unknown) - 1:,} more", fix=fix)]
    return [problem if problem.code == "look-alike" else problem._replace(repair="") for problem in problems]


class _Reader:
    def __init__(self, source: Source, known: Mapping[int, str]) -> None:
        self.deck, self.source, self.known = Deck(source), source, known
        self.anchors = Anchors()
        self.anchored: list[tuple[int, Anchor]] = []  # with the position of its card
        self.id_lines = self.deck.id_lines
        self.repeated_ids: set[str] = set()

    def read(self, only: Sequence[CardText] | None) -> None:
        found = outline(self.source.text)
        if found and self.read_frame(found.header(self.source), outlined=True):
            self.deck.outline = found
            self.read_blocks(found, found.cards(self.source.text) if only is None else only)
        else:
            self.deck.problems, self.anchors = [], Anchors()
            self.read_frame(self.source, outlined=False)
        if not self.deck.failed:  # or the alias may be in what could not be read
            unused = [anchor.unused for anchor in self.anchors.defined if anchor.unused]
            in_doubt = unused and any(problem.code == "syntax" for problem in self.deck.problems)
            self.deck.problems += (problem._replace(repair="") if in_doubt else problem for problem in unused)
        self.withdraw()

    def parse(self, source: Source) -> tuple[Tree, Places] | None:
        """Notes what is wrong with the YAML. Where quotes are all that is missing, reads on as if they were there."""
        defined = len(self.anchors.defined)
        try:
            tree = build_tree(source, self.anchors)
        except yaml.YAMLError:
            del self.anchors.defined[defined:]
            sound, problems = mended(source)
            if sound is None:
                self.deck.problems += problems
                return None
            source, tree = sound, build_tree(sound, self.anchors)
            tree.problems.extend(problems)
        self.deck.problems += tree.problems
        return tree, Places(source)

    def read_frame(self, source: Source, *, outlined: bool) -> bool:
        """The header, and without an outline the cards too. False if the outline is not of the deck's cards."""
        deck, parsed = self.deck, self.parse(source)
        if parsed is None:
            deck.failed = True
            return True
        tree, deck.frame = parsed
        under, entries = _entries(tree.value)
        if outlined and entries != [""]:
            return False
        if isinstance(tree.value, dict):
            self.read_header(tree, under)
        if not isinstance(entries, list):
            fault = Fault(under, "a deck is a list of cards, alone or under 'cards:'", "Start each card with '- '.")
            raise DeckError(deck.frame.problem(fault))
        if entries and not outlined:
            if id(entries) not in tree.entries:
                raise DeckError(deck.frame.problem(Fault(under, "the cards are elsewhere", "List them here.")))
            for index, (raw, entry) in enumerate(zip(entries, tree.entries[id(entries)], strict=True)):
                self.take(raw, entry, Block(0, len(source.text), 1, (*under, index)), deck.frame)
        return True

    def read_header(self, tree: Tree, under: KeyPath) -> None:
        deck, places = self.deck, self.deck.places()
        faults: list[Fault] = []
        header = convert({k: v for k, v in tree.value.items() if (k,) != under}, HEADER_FIELDS, (), faults)
        if (header.get("format") or 0) > FORMAT:
            message = f"this deck is in format {header['format']}, and this quizzer reads up to format {FORMAT}"
            raise DeckError(places.problem(Fault(("format",), message, "Upgrade quizzer.")))
        if not under:
            fix = "List the cards under 'cards:', each starting with '- '."
            near = next((fault for fault in faults if "'cards'?" in fault.fix), Fault((), "", fix))
            raise DeckError(places.problem(Fault(near.path, "this file has no 'cards'", f"{near.fix} {FOREIGN_HINT}")))
        if "cards" in header:
            raise DeckError(places.problem(Fault(("cards",), "'cards' is given twice", "Join the two lists.")))
        self.report(faults, places, (), tree.problems)
        deck.header = {key: value for key, value in header.items() if value}
        # With its id or its list of cards in doubt, the deck's progress could go astray.
        id_line = (place := places.get(("id",))) and place.first.start_mark.line + 1
        doubts = (p for p in deck.problems if p.code == "repeated-cards" or p.line == id_line)
        deck.failed = any(problem.severity == "error" for problem in doubts)

    def read_blocks(self, found: Outline, cards: Iterable[CardText]) -> None:
        deck, known = self.deck, self.known
        for text, start, line in cards:
            digest = fingerprint(text)
            name = known.get(digest)
            if name is not None and digest not in deck.skipped and name not in self.id_lines:
                deck.skipped[digest] = line
                if name:
                    self.id_lines[name] = line
                continue
            block = Block(start, start + len(text), line)
            raw = simple_card(text, found.indent)
            card, faults = make_card(raw, line) if raw else (None, ())
            if card and not faults and ("id" not in card.fields or self.claim(card.id, line)):
                self.keep(card, block, digest)
                continue
            problems, kept = len(deck.problems), len(deck.cards)
            self.read_block(block, digest)
            if len(deck.cards) == kept and (marks := pasted_marks(block.of(self.source))):
                deck.problems[problems:] = marks  # the others only echo these

    def read_block(self, block: Block, digest: int) -> None:
        source = block.of(self.source)
        slips = list(filter(None, [false_dash(source)]))
        self.deck.problems += slips
        try:
            parsed = self.parse(source.repaired(slips) if slips else source)
        except ExpansionError:
            raise
        except DeckError as error:
            self.deck.problems.append(error.problem)
            return
        if parsed:
            tree, places = parsed
            entry = tree.entries[id(tree.value)][0]._replace(line=block.line, problems=slips + tree.problems)
            self.take(tree.value[0], entry, block, places, None if entry.anchors or entry.has_aliases else digest)

    def take(self, raw: Any, entry: Entry, block: Block, places: Places, digest: int | None = None) -> None:
        if raw == "":
            return
        card, faults = make_card(raw, entry.line)
        written = {normal_key(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}
        name = written["id"].strip() if isinstance(written.get("id"), str) else ""
        if name and not self.claim(name, entry.line):
            message = f"the id '{name}' is also on the card at line {self.id_lines[name]}"
            faults.append(Fault(("id",), message, "Give the newer card another id."))
            self.repeated_ids.add(name)
        self.report(faults, places, block.path, entry.problems)
        if card and not entry.problems:
            self.anchored += ((len(self.deck.cards), anchor) for anchor in entry.anchors)
            self.keep(card, block, None if faults else digest)
        elif written:
            unparsed = places if places is self.deck.frame else Places(places.source)  # which takes little memory
            self.deck.flawed.append(Flawed(entry.line, written, card, unparsed, block.path))

    def claim(self, name: str, line: int) -> bool:
        is_free = name not in self.id_lines
        self.id_lines.setdefault(name, line)
        return is_free

    def keep(self, card: Card, block: Block, digest: int | None) -> None:
        self.deck.cards.append(card)
        self.deck.blocks.append(block)
        self.deck.digests.append(digest)

    def report(self, faults: list[Fault], places: Places, under: KeyPath, damage: list[Diagnostic]) -> None:
        """Leaves out the faults on lines that YAML damaged, which only echo that, but for a misspelt key before it."""
        damaged = {problem.line: problem.column for problem in reversed(damage)} if faults else {}
        for problem in (places.problem(fault, under) for fault in faults):
            if problem.line not in damaged or (
                problem.code == "unknown-key" and problem.column < damaged[problem.line]
            ):
                self.deck.problems.append(problem)

    def withdraw(self) -> None:
        """Takes out cards found wanting later on. Of two with one id, either could be the owner of the history."""
        deck, repeated = self.deck, self.repeated_ids
        damaged = {index for index, anchor in self.anchored if anchor.unused}
        if repeated or damaged:
            deck.skipped = {digest: line for digest, line in deck.skipped.items() if self.known[digest] not in repeated}
            kept = [index for index, card in enumerate(deck.cards) if card.id not in repeated and index not in damaged]
            deck.cards, deck.blocks = [deck.cards[i] for i in kept], [deck.blocks[i] for i in kept]
            deck.digests = [deck.digests[i] for i in kept]


def _entries(root: Any) -> tuple[KeyPath, Any]:
    """The path of the list of cards, and what stands there."""
    if not isinstance(root, dict):
        return (), root or []
    key = next((key for key in root if normal_key(key) == "cards"), None)
    return ((), None) if key is None else ((key,), root[key] or [])
