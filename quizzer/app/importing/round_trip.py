"""Cards that were exported from this library, and come back in a package with the reviews made elsewhere."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizzer.app.importing.deck_text import CardBlock
from quizzer.app.library import Library
from quizzer.formats.anki.exported_notes import is_two_way
from quizzer.formats.anki.notes import card_id
from quizzer.formats.anki.original import ordinals
from quizzer.formats.base import WORLDWIDE_ID, Draft, History
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.store.fast import index
from quizzer.store.fast.imports import import_record
from quizzer.store.fast.index import ItemSlot
from quizzer.study.identity import match_parts, snapshot_of

_SOURCE = re.compile(r"q(-?[0-7]?[0-9a-f]{1,15}) \d+")
_DRAWN_SOURCE = re.compile(r"q-?[0-9a-f]{1,16}\.\d+ \d+")


@dataclass(frozen=True, kw_only=True)
class _SourceNote:
    """The note that a draft was read from."""

    guid: str
    key: int  # of the item that the note is named after
    is_edited: bool  # in Anki, so the draft holds what it shows there


def returning(library: Library, blocks: Mapping[CardBlock, Draft], name: str) -> dict[CardBlock, dict[int, History]]:
    """Return those of the cards that the library has already, each with its histories by item key.

    Cards that the file, here called `name`, may have put there itself are left for merging to update.
    """
    origins = {block: origin for block, draft in blocks.items() if (origin := _source_note(block, draft))}
    if not origins:
        return {}
    from quizzer.app.importing.anki_notes import AnkiNotes  # SQLModel is slow to import

    holders = index.key_owners(library.db, (origin.key for origin in origins.values()))
    slots = defaultdict(list)
    for slot in index.slots_of(library.db, {holder.card for holder in holders.values() if holder.card}):
        slots[slot.card].append(slot)
    in_study = [row for row, own in slots.items() if row and any(slot.deck for slot in own)]
    cards = {card.row: card for card in index.snapshots(library.db, in_study)}
    decks = {card.deck for card in cards.values()}
    imported = {deck for deck in decks if import_record(library.db, library.decks[deck].location)}
    own = re.compile(rf"home:{re.escape(name)}(-\d+)?[/.]")
    notes = AnkiNotes(library.db)
    returned = {}
    for block, origin in origins.items():
        holder = holders.get(origin.key)
        if not holder or not (card := cards.get(holder.card or 0)):
            continue
        exported = notes.keys_of(origin.guid)
        if card.card.id.startswith(WORLDWIDE_ID):  # any file with its id updates it, unless that file came from here
            is_own = bool(exported)
        else:
            is_same = card.content == snapshot_of(card.deck, block.card).content
            is_own = (is_same or bool(exported)) and not own.match(library.decks[card.deck].location)
        if is_own or origin.is_edited or card.deck not in imported:
            by_name = _keys_by_name(block.card, card.card, slots[card.row])
            by_ordinal = exported or _usual_keys(card.card, slots[card.row], holder.item)
            returned[block] = _by_key(blocks[block].history, by_name, by_ordinal)
    return _joined(returned)


def edited_copies(
    returned: Mapping[CardBlock, Mapping[int, History]], blocks: Mapping[CardBlock, Draft]
) -> dict[CardBlock, Draft]:
    """Return the notes that were edited in Anki, to be added without the histories that went to the user's cards."""
    copies = {}
    for block, pasts in returned.items():
        draft = blocks[block]
        origin = _source_note(block, draft)
        if origin and origin.is_edited:
            given = {past.source for past in pasts.values()}
            rest = {name: past for name, past in draft.history.items() if past.source not in given}
            copies[block] = draft._replace(history=rest)
    return copies


def was_exported(past: History) -> bool:
    """Return whether a history belongs to a note that quizzer wrote."""
    return bool(_SOURCE.fullmatch(past.source) or _DRAWN_SOURCE.fullmatch(past.source))


def _source_note(block: CardBlock, draft: Draft) -> _SourceNote | None:
    past = next(iter(draft.history.values()), None)
    if not past or not (found := _SOURCE.fullmatch(past.source)):
        return None
    guid = f"q{found[1]}"
    return _SourceNote(guid=guid, key=int(found[1], 16), is_edited=block.card.id.startswith(card_id(guid)))


def _keys_by_name(exported: Card, current: Card, slots: Sequence[ItemSlot]) -> dict[str, int]:
    """Return the key of each item of the exported card, following it through any edits made since."""
    if exported.kind != current.kind:
        return {}
    moved = match_parts(exported, current)
    keys = {slot.signature: slot.key for slot in slots}
    parts = kind_named(exported.kind).parts(exported.fields)
    signatures = {part.name: moved.get(part.signature, part.signature) for part in parts}
    return {name: keys[signature] for name, signature in signatures.items() if signature in keys}


def _usual_keys(card: Card, slots: Sequence[ItemSlot], named_after: int) -> dict[int, int]:
    """Return the keys by ordinal that are safe to assume of an export that this store has no record of."""
    if card.kind == "cloze":
        return {}  # its numbers shift when a deletion is added
    if not is_two_way(card):
        return {0: named_after}
    keys = {slot.name: slot.key for slot in slots if slot.deck}
    return {ordinal: keys[name] for ordinal, name in ordinals(list(keys)).items()}


def _by_key(
    pasts: Mapping[str, History], by_name: Mapping[str, int], by_ordinal: Mapping[int, int]
) -> dict[int, History]:
    found = {by_name[name]: past for name, past in pasts.items() if name in by_name}
    for name, past in pasts.items():
        ordinal = int(past.source.rpartition(" ")[2])
        if name not in by_name and ordinal in by_ordinal:
            found.setdefault(by_ordinal[ordinal], past)
    return found


def _joined(returned: dict[CardBlock, dict[int, History]]) -> dict[CardBlock, dict[int, History]]:
    """Return the same, except that an item which Anki has in several notes gets the reviews of them all."""
    pasts = defaultdict(list)
    for own in returned.values():
        for key, past in own.items():
            pasts[key].append(past)
    return {
        block: {key: _with_reviews_of(past, pasts[key]) for key, past in own.items()} for block, own in returned.items()
    }


def _with_reviews_of(past: History, alike: Sequence[History]) -> History:
    if len(alike) == 1:
        return past
    latest = max(alike, key=lambda each: max(each.columns[0], default=0))
    rows = sorted({row for each in alike for row in each.rows})
    return latest._replace(source=past.source, reviews=[number for row in rows for number in row])
