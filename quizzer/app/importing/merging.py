"""Merging a newer version of an imported file into its decks, around the user's own edits.

Each card is compared three ways: as last imported, as it stands in its deck, and as it arrives.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path

from quizzer.app.importing.edited_cards import reworded, same_answer, sides_of, similar_sides
from quizzer.decks.card_spans import outline
from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.model.cards import Card, fingerprint
from quizzer.model.errors import QuizzerError
from quizzer.store.import_records import ImportRecord
from quizzer.text.markup import one_line

_FEW_REMOVALS = 10
_ID_LINE = re.compile(r"(?m)(?<=^  - )(id: .*)\n    |^    (id: .*)\n")


class Overwrite(IntEnum):
    NOTHING = 0
    CONFLICTS = 1  # edits to cards that changed at their source too
    EDITS = 2


class Block:
    """One card's YAML, at an indent of two."""

    __slots__ = ("_card", "digest", "text", "vouched")

    def __init__(self, text: str, card: Card | None = None, *, vouched: bool = False) -> None:
        self.text, self._card = text, card
        self.vouched = vouched  # reading the text would give `card`, and no warning
        self.digest = fingerprint(text.rstrip() + "\n\n")

    @property
    def card(self) -> Card:
        self._card = self._card or next(iter(parse_deck(Source(self.text)).cards), Card("", {}))
        return self._card

    @property
    def prompt(self) -> str:
        fields = self.card.fields
        return str(fields.get("question") or fields.get("term") or fields.get("cloze") or self.text)

    @property
    def key(self) -> int:
        return fingerprint(self.card.id or self.prompt)

    def says_the_same_as(self, other: "Block") -> bool:
        """Return whether the two give the same card, however each is laid out."""
        return self.card.kind == other.card.kind and self.card.fields == other.card.fields


@dataclass(eq=False)
class DeckFile:
    path: Path
    original: str | None = None  # none for a file that does not exist
    head: str = ""
    blocks: list[Block] = field(default_factory=list)
    tail: str = ""
    indent: str = "  "
    record: ImportRecord = field(default_factory=ImportRecord)

    @classmethod
    def parse(cls, path: Path, text: str, record: ImportRecord) -> "DeckFile":
        if not (found := outline(text)):
            if text.strip() and not text.rstrip().endswith("cards:"):
                raise QuizzerError(f"{path} is not a deck that cards can be added to. Choose another --output.")
            return cls(path, text, text.rstrip() + "\n" if text.strip() else "", record=record)
        blocks = [Block(_indented(card, found.indent, "  ")) for card, _, _ in found.cards(text)]
        return cls(path, text, text[: found.start], blocks, text[found.end :], found.indent, record)

    @property
    def deck_id(self) -> str:
        """The id that the deck declares, if any."""
        return str(parse_deck(Source(self.head)).header.get("id", ""))

    def texts(self) -> list[str]:
        texts = [block.text if block.text[-1] == "\n" else block.text + "\n" for block in self.blocks]
        if texts and not self.tail:
            texts[-1] = texts[-1].rstrip("\n") + "\n"
        return [_indented(text, "  ", self.indent) for text in texts]

    def text(self) -> str:
        return self.head + "".join(self.texts()) + self.tail


@dataclass(slots=True, eq=False)
class _Slot:
    key: int
    file: DeckFile  # whose record has it
    base: int | None = None
    local: Block | None = None
    holder: DeckFile | None = None  # where `local` stands
    arrival: Block | None = None


class Merge:
    def __init__(self, files: Sequence[DeckFile], overwrite: Overwrite, *, remove_many: bool) -> None:
        self.overwrite = overwrite
        self._remove_many = remove_many
        self.counts: Counter[str] = Counter()
        self.conflicts: list[str] = []
        self.outcome: dict[Block, Block] = {}  # for each arrival, what now stands for it
        self._files = list(files)
        self._slots = [_Slot(key, file, digest) for file in files for key, digest in file.record.get("cards", ())]
        holders = {block: file for file in files for block in file.blocks}
        claimed = _claim(self._slots, holders)
        for block, file in holders.items():
            if block not in claimed:
                claimed[block] = _Slot(block.key, file)
                self._slots.append(claimed[block])
            claimed[block].local, claimed[block].holder = block, file
        self._replaced: dict[Block | None, Block | None] = {}
        self._added: dict[tuple[DeckFile, Block | None], list[Block]] = defaultdict(list)  # by the card before

    def head(self, file: DeckFile, head: str) -> None:
        """The title, lessons and all else above the cards."""
        base, arriving = file.record.get("head"), fingerprint(head)
        if file.original and file.head != head and fingerprint(file.head) != base:
            if base is None or file.tail or "cards" not in file.head:
                return  # the user's own deck, or one laid out afresh
            if not self._gives_way(f"the title and lessons of {file.path.name}", changed=arriving != base):
                return
        file.head, file.record["head"] = head, arriving

    def cards(self, arrivals: dict[Block, DeckFile], *, partial: bool) -> None:
        """Each arrival comes with the file of its sub-deck."""
        claimed = _claim(self._slots, arrivals)
        self._follow_edits(claimed, list(arrivals))
        if not partial:
            self._follow_rewording(claimed, list(arrivals))
        before: dict[DeckFile, Block | None] = {}
        for block, target in arrivals.items():
            if (slot := claimed.get(block)) is None:
                slot = _Slot(block.key, target)
                self._slots.append(slot)
            slot.arrival = block
            chosen = self._choose(slot, block)
            moves = slot.holder is slot.file and slot.file is not target and slot.base and "deck" in slot.file.record
            if slot.local and slot.holder and not moves:
                self._replaced[slot.local], before[slot.holder] = chosen, slot.local
            elif chosen:
                self._replaced[slot.local], slot.file = None, target
                self._added[target, before.get(target)].append(chosen)
            if chosen:
                self.outcome[block] = chosen
        self._remove_absent(arrivals, partial=partial)
        self._rewrite(dict.fromkeys([*self._files, *arrivals.values()]))

    def _follow_edits(self, claimed: dict[Block, _Slot], arrivals: Sequence[Block]) -> None:
        """Find the imported cards that look deleted only because the user edited their id or prompt."""
        matched = set(claimed.values())
        own = {slot.local: slot for slot in self._slots if slot.local and not slot.base and slot not in matched}
        lost = {block: slot for block, slot in claimed.items() if not slot.local}
        if not (own and lost):
            return
        for arrival, local in _edited_pairs(list(lost), list(own), arrivals).items():
            lost[arrival].local, lost[arrival].holder = local, own[local].holder
            own[local].local = None

    def _follow_rewording(self, claimed: dict[Block, _Slot], arrivals: Sequence[Block]) -> None:
        """Treat a prompt that was corrected in the file as an update, and not as a removal and a new card."""
        matched = set(claimed.values())
        old = {
            slot: sides_of(slot.local.card) for slot in self._slots if slot.local and slot.base and slot not in matched
        }
        new = {block: sides_of(block.card) for block in arrivals if old and block not in claimed}
        for slot, block in reworded(old, new).items():
            slot.key, claimed[block] = block.key, slot

    def _choose(self, slot: _Slot, arrival: Block) -> Block | None:
        local = slot.local
        plain = local  # an id that the user added, as `lint --add-ids` does, is no edit and is kept
        if local and local.digest not in (slot.base, arrival.digest) and not arrival.card.id:
            plain = _without_id(local)
        if local is None and slot.base is None:
            self.counts["added"] += 1
        elif plain and plain.digest == slot.base != arrival.digest:
            self.counts["updated"] += 1
        elif plain and (plain.digest == arrival.digest or plain.says_the_same_as(arrival)):
            self.counts["unchanged"] += 1
            slot.base = arrival.digest
            return local
        elif not self._gives_way(arrival.prompt, changed=arrival.digest != slot.base):
            return local
        slot.base = arrival.digest
        return _with_id_of(local, arrival) if local and plain is not local else arrival

    def _remove_absent(self, arrivals: Iterable[Block], *, partial: bool) -> None:
        """Remove the imported cards that the file no longer has, unless they are many and the user has not agreed."""
        absent = [slot for slot in self._slots if slot.base and not slot.arrival]
        notes = {_note(block) for block in arrivals} if partial and absent else set()
        leaving = []
        for slot in absent:
            if partial and not (slot.local and _note(slot.local) in notes):
                self.counts["absent"] += bool(slot.local)
            elif slot.local:
                leaving.append(slot)
            else:
                slot.base = None
        imported = sum(bool(slot.base and slot.local) for slot in self._slots)
        if not self._remove_many and _are_many(len(leaving), imported):
            self.counts["spared"] += len(leaving)
            return
        for slot in leaving:
            assert slot.local
            is_untouched = slot.base in (slot.local.digest, _without_id(slot.local).digest)
            if is_untouched or self._gives_way(slot.local.prompt, changed=True):
                self.counts["removed"] += 1
                self._replaced[slot.local] = slot.base = None

    def _gives_way(self, what: str, *, changed: bool) -> bool:
        gives_way = self.overwrite >= (Overwrite.CONFLICTS if changed else Overwrite.EDITS)
        self.counts["overwritten" if gives_way else "kept"] += 1
        if changed and not gives_way:
            self.conflicts.append(one_line(what))
        return gives_way

    def _rewrite(self, files: Iterable[DeckFile]) -> None:
        for file in files:
            follows = any(block in self._replaced and self._replaced[block] for block in file.blocks)
            blocks = self._added.pop((file, None), []) if follows else []
            for block in file.blocks:
                blocks += filter(None, [self._replaced.get(block, block), *self._added.get((file, block), ())])
            file.blocks, file.record["cards"] = blocks + self._added.get((file, None), []), []
        for slot in self._slots:
            if slot.base:
                slot.file.record["cards"].append((slot.key, slot.base))


def _claim(slots: list[_Slot], blocks: Iterable[Block]) -> dict[Block, _Slot]:
    """One to one: by the same text, and then by id or prompt."""
    claimed: dict[Block, _Slot] = {}
    tests: list[tuple[Callable[[_Slot], int | None], Callable[[Block], int]]] = [
        (lambda slot: slot.base, lambda block: block.digest),
        (lambda slot: slot.local.digest if slot.local else None, lambda block: block.digest),
        (lambda slot: slot.key, lambda block: block.key),
    ]
    for of_slot, of_block in tests:
        taken = set(claimed.values())
        free: dict[int | None, deque[_Slot]] = defaultdict(deque)
        for slot in slots:
            if slot not in taken:
                free[of_slot(slot)].append(slot)
        for block in blocks if free else ():
            if block not in claimed and (waiting := free.get(of_block(block))):
                claimed[block] = waiting.popleft()
    return claimed


def _edited_pairs(lost: Sequence[Block], own: Sequence[Block], arrivals: Sequence[Block]) -> dict[Block, Block]:
    """Pair arrivals that are missing from the deck with the cards there that no import is known to have made."""
    by_prompt: dict[str, deque[Block]] = defaultdict(deque)
    for block in own:
        by_prompt[block.prompt].append(block)
    pairs = {block: by_prompt[block.prompt].popleft() for block in lost if by_prompt[block.prompt]}
    # All arrivals take part, so that an answer which several cards have pairs none of them.
    old = {block: sides_of(block.card) for block in arrivals}
    new = {block: sides_of(block.card) for blocks in by_prompt.values() for block in blocks}
    by_answer = same_answer(old, new)
    pairs |= {block: by_answer[block] for block in lost if block in by_answer and block not in pairs}
    taken = set(pairs.values())
    old = {block: old[block] for block in lost if block not in pairs}
    return pairs | similar_sides(old, {block: sides for block, sides in new.items() if block not in taken})


def _are_many(removed: int, imported: int) -> bool:
    return removed > _FEW_REMOVALS or (removed > 1 and 4 * removed > imported) or 0 < removed == imported


def _without_id(block: Block) -> Block:
    text = _ID_LINE.sub("", block.text, count=1)
    return block if text == block.text else Block(text)


def _with_id_of(local: Block, arrival: Block) -> Block:
    found = _ID_LINE.search(local.text)
    assert found
    line = found[1] or found[2]
    block = Block(re.sub(r"(?m)^  - (?=\w)", lambda _: f"  - {line}\n    ", arrival.text, count=1))
    return block if block.card.kind else arrival


def _note(block: Block) -> str:
    return block.card.id.partition(".")[0]


def _indented(text: str, old: str, new: str) -> str:
    if old == new:
        return text
    return "\n".join(new + line[len(old) :] if line and line.startswith(old) else line for line in text.split("\n"))
