"""Reads a deck file into its cards and its problems."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from quizzer.decks.card_runs import runs_of_cards, values_if_sound
from quizzer.decks.card_spans import CardListSpan, CardSpan, CardText, find_card_list
from quizzer.decks.deck import Deck, InvalidCard, problems_to_show
from quizzer.decks.header import FORMAT, HEADER_FIELDS
from quizzer.decks.source import DeckError, Source, read_source
from quizzer.decks.yaml.positions import Positions
from quizzer.decks.yaml.syntax import repair_syntax
from quizzer.decks.yaml.tree import Anchor, Anchors, ExpansionError, Findings, YamlDocument, YamlList, build_tree
from quizzer.decks.yaml.typos import false_dash, pasted_marks
from quizzer.kinds.cards import FOREIGN_HINT, make_card
from quizzer.kinds.fields import convert, normal_key
from quizzer.model.cards import fingerprint
from quizzer.model.errors import Diagnostic, Fault, KeyPath

__all__ = ["Deck", "declared_id", "parse_deck", "read_deck"]

_MAX_UNKNOWN_ENTRIES = 3  # another program's file with more than these gets one message for them all


def read_deck(path: Path, known: Mapping[int, str] | None = None) -> Deck:
    """Read a deck file. `known` maps the digest of each card read before to its id; those are not parsed again."""
    try:
        return parse_deck(read_source(path), known)
    except DeckError as error:
        return Deck(Source("", str(path)), problems=[error.problem], failed=True)


def declared_id(path: Path) -> str:
    """Return the 'id' in a deck's header without reading its cards, or "" if there is none that can be read."""
    try:
        source = read_source(path)
    except DeckError:
        return ""
    card_list = find_card_list(source.text)
    header = parse_deck(card_list.header(source) if card_list else source).header
    return str(header.get("id", "")).strip()


def parse_deck(source: Source, known: Mapping[int, str] | None = None) -> Deck:
    """Read a deck from its text. Whatever is wrong with it is listed in the deck's problems, never raised."""
    reader = _DeckReader(source, known or {})
    deck = reader.deck
    try:
        reader.read()
    except DeckError as error:
        deck.problems.append(error.problem)
        deck.failed = True
    problems = problems_to_show(deck.problems, deck.header)
    if deck.is_foreign or deck.failed:
        problems = pasted_marks(source) or problems
    if deck.is_foreign:
        problems = _problems_of_foreign_file(problems)
    if deck.failed:
        return Deck(source, problems=problems, failed=True)
    deck.problems = problems
    return deck


def _problems_of_foreign_file(problems: list[Diagnostic]) -> list[Diagnostic]:
    """Return the problems to show for what may be another program's file, which must not be repaired."""
    unknown = [problem for problem in problems if problem.code == "no-kind"]
    if len(unknown) > _MAX_UNKNOWN_ENTRIES:
        first = unknown[0]
        fix = f"{first.fix.removesuffix(FOREIGN_HINT).strip()} {FOREIGN_HINT}"
        return [first._replace(message=f"{first.message}, like {len(unknown) - 1:,} more", fix=fix)]
    return [problem if problem.code == "look-alike" else problem._replace(repair="") for problem in problems]


class _DeckReader:
    """Fills in a deck: card by card where the cards are a list of '- ' lines, and otherwise as one document."""

    def __init__(self, source: Source, known: Mapping[int, str]) -> None:
        self.deck = Deck(source)
        self.source = source
        self.known = known
        self.anchors = Anchors()
        self.anchors_by_card: dict[int, list[Anchor]] = {}  # by position among the deck's cards
        self.id_lines: dict[str, int] = {}  # where each id is first used, even by a card that is left out
        self.repeated_ids: set[str] = set()

    def read(self) -> None:
        card_list = find_card_list(self.source.text)
        if card_list and self.read_around_cards(card_list):
            self.deck.card_list = card_list
            self.read_each_card(card_list)
        else:
            self.deck.problems = []
            self.anchors = Anchors()
            self.read_as_one_document()
        if not self.deck.failed:  # otherwise the alias may be in the text that could not be read
            self.report_unused_anchors()
        self.drop_doubtful_cards()

    def parse(self, source: Source) -> tuple[YamlDocument, Positions] | None:
        """Parse YAML and report its problems. Where only quotes are missing, read on as if they were there."""
        defined = len(self.anchors.defined)
        try:
            document = build_tree(source, self.anchors)
        except yaml.YAMLError:
            del self.anchors.defined[defined:]
            repaired, problems = repair_syntax(source)
            if repaired is None:
                self.deck.problems += problems
                return None
            source = repaired
            document = build_tree(source, self.anchors)
            document.problems.extend(problems)
        self.deck.problems += document.problems
        return document, Positions(source)

    def parse_top_level(self, source: Source) -> YamlDocument | None:
        """Parse the text that holds the header. The deck fails if it cannot be parsed."""
        parsed = self.parse(source)
        if parsed is None:
            self.deck.failed = True
            return None
        document, self.deck.top_level = parsed
        return document

    def read_around_cards(self, card_list: CardListSpan) -> bool:
        """Read the header alone. Return False if the list that was found turns out not to be the deck's cards."""
        document = self.parse_top_level(card_list.header(self.source))
        if document is None:
            return True
        cards_path, entries = _find_cards(document.value)
        if entries != [""]:
            return False
        self.read_header(document, cards_path)
        return True

    def read_as_one_document(self) -> None:
        document = self.parse_top_level(self.source)
        if document is None:
            return
        positions = self.deck.positions()
        cards_path, entries = _find_cards(document.value)
        self.read_header(document, cards_path)
        if not isinstance(entries, list):
            message = "a deck is a list of cards, alone or under 'cards:'"
            raise DeckError(positions.problem(Fault(cards_path, message, "Start each card with '- '.")))
        if not entries:
            return
        if not isinstance(entries, YamlList):  # it is an alias of a list further in
            raise DeckError(positions.problem(Fault(cards_path, "the cards are elsewhere", "List them here.")))
        for index, (raw, findings) in enumerate(zip(entries, entries.findings, strict=True)):
            span = CardSpan(start=0, end=len(self.source.text), line=1, path=(*cards_path, index))
            self.add_card(raw, findings, span, positions)

    def read_header(self, document: YamlDocument, cards_path: KeyPath) -> None:
        if not isinstance(document.value, dict):  # a bare list of cards has no header
            return
        deck, positions = self.deck, self.deck.positions()
        faults: list[Fault] = []
        written = {key: value for key, value in document.value.items() if (key,) != cards_path}
        header = convert(written, HEADER_FIELDS, (), faults)
        if fatal := _fatal_header_fault(header, cards_path, faults):
            raise DeckError(positions.problem(fatal))
        self.report(faults, positions, (), document.problems)
        deck.header = {key: value for key, value in header.items() if value}
        # With its id or its list of cards in doubt, the deck's progress could go astray.
        id_position = positions.get(("id",))
        id_line = id_position.first.start_mark.line + 1 if id_position else None
        doubts = (problem for problem in deck.problems if problem.code == "repeated-cards" or problem.line == id_line)
        deck.failed = any(problem.severity == "error" for problem in doubts)

    def read_each_card(self, card_list: CardListSpan) -> None:
        for run in runs_of_cards(card_list.cards(self.source.text)):
            digests = [fingerprint(card.text) for card in run]
            are_new = self.known.keys().isdisjoint(digests)
            values = values_if_sound(run) if are_new else None
            for position, (card, digest) in enumerate(zip(run, digests, strict=True)):
                if are_new or not self.skip_if_known(card, digest):
                    self.read_listed_card(card, digest, values[position] if values else None)

    def skip_if_known(self, card: CardText, digest: int) -> bool:
        """Note the line of a card that the caller has read before, and return whether it is one."""
        known_id = self.known.get(digest)
        if known_id is None or digest in self.deck.skipped or known_id in self.id_lines:
            return False
        self.deck.skipped[digest] = card.line
        if known_id:
            self.id_lines[known_id] = card.line
        return True

    def read_listed_card(self, card: CardText, digest: int, value: Any) -> None:
        """Read one card of the list. `value` is what its YAML holds, if that is known and has no problems."""
        deck = self.deck
        span = CardSpan(start=card.start, end=card.start + len(card.text), line=card.line)
        problems_before, cards_before = len(deck.problems), len(deck.cards)
        if value is None:
            self.read_card(span, digest)
        else:
            findings = Findings(line=card.line, problems=[], anchors=[], has_aliases=False)
            self.add_card(value, findings, span, None, digest)
        if len(deck.cards) == cards_before and (marks := pasted_marks(span.excerpt(self.source))):
            deck.problems[problems_before:] = marks  # the card's other problems only follow from these

    def read_card(self, span: CardSpan, digest: int) -> None:
        source = span.excerpt(self.source)
        typos = []
        if wrong_dash := false_dash(source):
            typos = [wrong_dash]
            self.deck.problems += typos
            source = source.repaired(typos)
        try:
            parsed = self.parse(source)
        except ExpansionError:
            raise
        except DeckError as error:
            self.deck.problems.append(error.problem)
            return
        if parsed is None:
            return
        document, positions = parsed
        findings = document.value.findings[0]
        findings.line = span.line
        findings.problems = typos + document.problems
        depends_on_others = findings.anchors or findings.has_aliases
        self.add_card(document.value[0], findings, span, positions, None if depends_on_others else digest)

    def add_card(
        self, raw: Any, findings: Findings, span: CardSpan, positions: Positions | None, digest: int | None = None
    ) -> None:
        """Check one entry of the list, and add it to the deck's cards or to its invalid ones.

        Without `positions`, they are those of the card's own text.
        """
        if raw == "":
            return
        deck = self.deck
        card, faults = make_card(raw, findings.line)
        written = card.fields if card and not findings.problems else _by_normal_key(raw)
        if repeat := self.check_id(written.get("id"), findings.line):
            faults.append(repeat)
        if faults:
            self.report(faults, positions or deck.positions(span), span.path, findings.problems)
        if card and not findings.problems:
            if findings.anchors:
                self.anchors_by_card[len(deck.cards)] = findings.anchors
            deck.cards.append(card)
            deck.spans.append(span)
            deck.digests.append(None if faults else digest)
        elif written:
            if positions is None or positions is not deck.top_level:
                # A fresh one holds no parsed events, which saves memory.
                positions = Positions(positions.source) if positions else deck.positions(span)
            invalid = InvalidCard(line=findings.line, written=written, card=card, positions=positions, path=span.path)
            deck.invalid_cards.append(invalid)

    def check_id(self, written_id: Any, line: int) -> Fault | None:
        """Record where an id is used, and return a fault if an earlier card has it."""
        name = written_id.strip() if isinstance(written_id, str) else ""
        if name in self.id_lines:
            self.repeated_ids.add(name)
            message = f"the id '{name}' is also on the card at line {self.id_lines[name]}"
            return Fault(("id",), message, "Give the newer card another id.")
        if name:
            self.id_lines[name] = line
        return None

    def report(
        self, faults: list[Fault], positions: Positions, under: KeyPath, yaml_problems: list[Diagnostic]
    ) -> None:
        """Add the faults to the deck's problems, except those that only follow from a YAML problem on their line."""
        damage_starts = {problem.line: problem.column for problem in reversed(yaml_problems)}
        for fault in faults:
            problem = positions.problem(fault, under)
            column = damage_starts.get(problem.line)
            if column is None or (problem.code == "unknown-key" and problem.column < column):
                self.deck.problems.append(problem)

    def report_unused_anchors(self) -> None:
        unused = [anchor.unused for anchor in self.anchors.defined if anchor.unused]
        if unused and any(problem.code == "syntax" for problem in self.deck.problems):
            unused = [problem._replace(repair="") for problem in unused]  # the alias may be on the broken card
        self.deck.problems += unused

    def drop_doubtful_cards(self) -> None:
        """Take out cards with an unused anchor, and all that share an id, since any of them may own its history."""
        deck, repeated = self.deck, self.repeated_ids
        damaged = {index for index, anchors in self.anchors_by_card.items() if any(each.unused for each in anchors)}
        if not repeated and not damaged:
            return
        deck.skipped = {digest: line for digest, line in deck.skipped.items() if self.known[digest] not in repeated}
        kept = [index for index, card in enumerate(deck.cards) if card.id not in repeated and index not in damaged]
        deck.cards = [deck.cards[index] for index in kept]
        deck.spans = [deck.spans[index] for index in kept]
        deck.digests = [deck.digests[index] for index in kept]


def _by_normal_key(raw: Any) -> dict[str, Any]:
    return {normal_key(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}


def _fatal_header_fault(header: Mapping[str, Any], cards_path: KeyPath, faults: list[Fault]) -> Fault | None:
    """Return the fault, if there is one, that keeps every card of the deck from being read."""
    if (header.get("format") or 0) > FORMAT:
        message = f"this deck is in format {header['format']}, and this quizzer reads up to format {FORMAT}"
        return Fault(("format",), message, "Upgrade quizzer.")
    if not cards_path:
        fix = "List the cards under 'cards:', each starting with '- '."
        misspelt = next((fault for fault in faults if "'cards'?" in fault.fix), Fault((), "", fix))
        return Fault(misspelt.path, "this file has no 'cards'", f"{misspelt.fix} {FOREIGN_HINT}")
    if "cards" in header:
        return Fault(("cards",), "'cards' is given twice", "Join the two lists.")
    return None


def _find_cards(root: Any) -> tuple[KeyPath, Any]:
    """Return the path at which the list of cards belongs, and the value that is there."""
    if not isinstance(root, dict):
        return (), root or []
    key = next((key for key in root if normal_key(key) == "cards"), None)
    if key is None:
        return (), None
    return (key,), root[key] or []
