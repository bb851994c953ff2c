"""Merging a newer version of an imported file into its decks, around the user's own edits.

Each card is compared three ways: as last imported, as it stands in its deck, and as it arrives.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Sequence, Set
from dataclasses import dataclass
from enum import IntEnum

from quizzer.app.importing.deck_text import CardBlock, DeckFile
from quizzer.app.importing.edited_cards import reworded, same_answer, sides_of, similar_sides
from quizzer.model.cards import fingerprint
from quizzer.text.markup import one_line

_FEW_REMOVALS = 10
_ID_LINE = re.compile(r"(?m)(?<=^  - )(id: .*)\n    |^    (id: .*)\n")


class Overwrite(IntEnum):
    """Which of the user's own edits an import may replace."""

    NOTHING = 0
    CONFLICTS = 1  # edits to cards that changed at their source too
    EDITS = 2


@dataclass(slots=True, eq=False, kw_only=True)
class _Slot:
    """One card in its three versions, any of which may be missing."""

    key: int
    file: DeckFile  # whose record has it
    base: int | None = None  # the digest of the card as it was last imported
    local: CardBlock | None = None  # as it stands in the deck
    holder: DeckFile | None = None  # where `local` stands
    arrival: CardBlock | None = None  # as it is in the file


class Merge:
    """A merge into the decks that an earlier import made. It changes their `DeckFile`s, and nothing on disk."""

    def __init__(self, files: Sequence[DeckFile], overwrite: Overwrite, *, remove_many: bool) -> None:
        self.overwrite = overwrite
        self._remove_many = remove_many
        self.counts: Counter[str] = Counter()
        self.conflicts: list[str] = []
        self.outcome: dict[CardBlock, CardBlock] = {}  # for each arrival, what now stands for it
        self._files = list(files)
        self._slots = [
            _Slot(key=key, file=file, base=digest) for file in files for key, digest in file.record.get("cards", ())
        ]
        holders = {block: file for file in files for block in file.blocks}
        claimed = _claim(self._slots, holders)
        for block, file in holders.items():
            if block not in claimed:
                claimed[block] = _Slot(key=block.key, file=file)
                self._slots.append(claimed[block])
            claimed[block].local, claimed[block].holder = block, file
        self._replaced: dict[CardBlock | None, CardBlock | None] = {}
        self._added: dict[tuple[DeckFile, CardBlock | None], list[CardBlock]] = defaultdict(list)  # by the card before

    def head(self, file: DeckFile, head: str) -> None:
        """Merge the title, the lessons and all else above a deck's cards."""
        base, arriving = file.record.get("head"), fingerprint(head)
        if file.original and file.head != head and fingerprint(file.head) != base:
            if base is None or file.tail or "cards" not in file.head:
                return  # the user's own deck, or one laid out afresh
            if not self._gives_way(f"the title and lessons of {file.path.name}", changed=arriving != base):
                return
        file.head, file.record["head"] = head, arriving

    def cards(self, arrivals: dict[CardBlock, DeckFile], *, partial: bool, older: Set[CardBlock] = frozenset()) -> None:
        """Merge the arriving cards, each of which comes with the file of its sub-deck.

        Those in `older` were imported before in a later version, which stays unless the user overwrites all edits.
        """
        if self.overwrite is Overwrite.EDITS:
            older = frozenset()
        claimed = _claim(self._slots, arrivals)
        self._follow_edits(claimed, list(arrivals))
        if not partial:
            self._follow_rewording(claimed, list(arrivals))
        before: dict[DeckFile, CardBlock | None] = {}
        for block, target in arrivals.items():
            if (slot := claimed.get(block)) is None:
                slot = _Slot(key=block.key, file=target)
                self._slots.append(slot)
            slot.arrival = block
            chosen = self._keep_later(slot, block) if block in older else self._choose(slot, block)
            moves = slot.holder is slot.file and slot.file is not target and slot.base and "deck" in slot.file.record
            if slot.local and slot.holder and (block in older or not moves):
                self._replaced[slot.local] = chosen
                before[slot.holder] = slot.local
            elif chosen:
                self._replaced[slot.local] = None
                slot.file = target
                self._added[target, before.get(target)].append(chosen)
            if chosen:
                self.outcome[block] = chosen
        if partial or not older:  # an older file lacks the cards that were added since
            self._remove_absent((block for block in arrivals if block not in older), partial=partial)
        self._rewrite(dict.fromkeys([*self._files, *arrivals.values()]))

    def updates(self) -> dict[CardBlock, CardBlock]:
        """Return what now stands for each card that was in a deck and has arrived again."""
        return {
            slot.local: self.outcome[slot.arrival]
            for slot in self._slots
            if slot.local and slot.arrival in self.outcome
        }

    def hand_over(self, arrivals: Collection[CardBlock]) -> None:
        """Record these arrivals as the user's own cards, which no later import updates or removes."""
        for slot in self._slots if arrivals else ():
            if slot.arrival in arrivals and slot.base:
                slot.file.record["cards"].remove((slot.key, slot.base))

    def _follow_edits(self, claimed: dict[CardBlock, _Slot], arrivals: Sequence[CardBlock]) -> None:
        """Find the imported cards that look deleted only because the user edited their id or prompt."""
        matched = set(claimed.values())
        own = {slot.local: slot for slot in self._slots if slot.local and not slot.base and slot not in matched}
        lost = {block: slot for block, slot in claimed.items() if not slot.local}
        if not (own and lost):
            return
        for arrival, local in _edited_pairs(list(lost), list(own), arrivals).items():
            lost[arrival].local, lost[arrival].holder = local, own[local].holder
            own[local].local = None

    def _follow_rewording(self, claimed: dict[CardBlock, _Slot], arrivals: Sequence[CardBlock]) -> None:
        """Treat a prompt that was corrected in the file as an update, and not as a removal and a new card."""
        matched = set(claimed.values())
        old = {
            slot: sides_of(slot.local.card) for slot in self._slots if slot.local and slot.base and slot not in matched
        }
        new = {block: sides_of(block.card) for block in arrivals if old and block not in claimed}
        for slot, block in reworded(old, new).items():
            slot.key = block.key
            claimed[block] = slot

    def _keep_later(self, slot: _Slot, arrival: CardBlock) -> CardBlock | None:
        """Return what the deck has in place of a card's older version, and count it."""
        self.counts["unchanged" if arrival.digest == slot.base else "older"] += 1
        return slot.local

    def _choose(self, slot: _Slot, arrival: CardBlock) -> CardBlock | None:
        """Return the version of a card that stays in the deck, or None if the user's deletion of it stands."""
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
            plain.take_card_of(arrival)
            return local
        elif not self._gives_way(arrival.prompt, changed=arrival.digest != slot.base):
            return local
        slot.base = arrival.digest
        return _with_id_of(local, arrival) if local and plain is not local else arrival

    def _remove_absent(self, arrivals: Iterable[CardBlock], *, partial: bool) -> None:
        """Remove the imported cards that the file no longer has, unless they are many and the user has not agreed."""
        absent = [slot for slot in self._slots if slot.base and not slot.arrival]
        notes = {block.note for block in arrivals} if partial and absent else set()
        leaving = []
        for slot in absent:
            if partial and not (slot.local and slot.local.note in notes):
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
                self._replaced[slot.local] = None
                slot.base = None

    def _gives_way(self, what: str, *, changed: bool) -> bool:
        """Return whether an edit of the user's is replaced, and count it. `changed` says that the file changed too."""
        gives_way = self.overwrite >= (Overwrite.CONFLICTS if changed else Overwrite.EDITS)
        self.counts["overwritten" if gives_way else "kept"] += 1
        if changed and not gives_way:
            self.conflicts.append(one_line(what))
        return gives_way

    def _rewrite(self, files: Iterable[DeckFile]) -> None:
        """Put the chosen cards in their files, and record them for the next import."""
        for file in files:
            follows = any(block in self._replaced and self._replaced[block] for block in file.blocks)
            blocks = self._added.pop((file, None), []) if follows else []
            for block in file.blocks:
                blocks += filter(None, [self._replaced.get(block, block), *self._added.get((file, block), ())])
            file.blocks, file.record["cards"] = blocks + self._added.get((file, None), []), []
        for slot in self._slots:
            if slot.base:
                slot.file.record["cards"].append((slot.key, slot.base))


def _claim(slots: list[_Slot], blocks: Iterable[CardBlock]) -> dict[CardBlock, _Slot]:
    """Pair blocks with slots one to one: by the same text, and then by id or prompt."""
    claimed: dict[CardBlock, _Slot] = {}
    tests: list[tuple[Callable[[_Slot], int | None], Callable[[CardBlock], int]]] = [
        (lambda slot: slot.base, lambda block: block.digest),
        (lambda slot: slot.local.digest if slot.local else None, lambda block: block.digest),
        (lambda slot: slot.key, lambda block: block.key),
    ]
    for of_slot, of_block in tests:
        if len(claimed) == len(slots):
            break
        taken = set(claimed.values())
        free: dict[int | None, deque[_Slot]] = defaultdict(deque)
        for slot in slots:
            if slot not in taken:
                free[of_slot(slot)].append(slot)
        for block in blocks:
            if block not in claimed and (waiting := free.get(of_block(block))):
                claimed[block] = waiting.popleft()
    return claimed


def _edited_pairs(
    lost: Sequence[CardBlock], own: Sequence[CardBlock], arrivals: Sequence[CardBlock]
) -> dict[CardBlock, CardBlock]:
    """Pair arrivals that are missing from the deck with the cards there that no import is known to have made."""
    by_prompt: dict[str, deque[CardBlock]] = defaultdict(deque)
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
    are_all = removed > 0 and removed == imported
    are_over_a_quarter = removed > 1 and 4 * removed > imported
    return are_all or are_over_a_quarter or removed > _FEW_REMOVALS


def _without_id(block: CardBlock) -> CardBlock:
    text = _ID_LINE.sub("", block.text, count=1)
    return block if text == block.text else CardBlock(text)


def _with_id_of(local: CardBlock, arrival: CardBlock) -> CardBlock:
    found = _ID_LINE.search(local.text)
    assert found
    line = found[1] or found[2]
    block = CardBlock(re.sub(r"(?m)^  - (?=\w)", lambda _: f"  - {line}\n    ", arrival.text, count=1))
    return block if block.card.kind else arrival
