"""Keeps each deletion's progress when an Anki note comes again with its deletions renumbered, reworded or split up.

Anki keeps a history with a deletion's number, whereas an item is known by the words that it hides.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizzer.app.importing.card_histories import CardHistories
from quizzer.app.library import Library
from quizzer.formats.base import History
from quizzer.model.progress import Action
from quizzer.store.fast import log
from quizzer.store.fast.imports import item_keys_by_card_id


@dataclass(frozen=True, kw_only=True)
class EarlierItem:
    """The item that one of Anki's cards stood for until its note was edited."""

    key: int
    edited: int  # seconds since the epoch
    siblings: frozenset[int]  # the keys of all the items of its card


def earlier_items(
    library: Library, arriving: Sequence[CardHistories], edits: Mapping[str, int]
) -> dict[str, EarlierItem]:
    """Return, by history source, the items of the notes in `edits`, which has the time of each one's edit by its id.

    Call it before the new cards are indexed.
    """
    cards = [
        (block, histories)
        for of_file in (arriving if edits else ())
        for block, histories in of_file.items()
        if block.note in edits
    ]
    keys = item_keys_by_card_id(library.db, {name for block, _ in cards for name in (block.card.id, block.note)})
    earlier = {}
    for block, histories in cards:
        own = keys.get(block.note, {}) | keys.get(block.card.id, {})
        for name in histories.keys() & own.keys():
            item = EarlierItem(key=own[name], edited=edits[block.note], siblings=frozenset(own.values()))
            earlier[histories[name].source] = item
    return earlier


def follow_changes(
    library: Library, earlier: Mapping[str, EarlierItem], arriving: Sequence[Mapping[int, History]]
) -> dict[int, History]:
    """Link each deletion that was reworded or has left its card with what it was. `arriving` is by the new keys.

    Return the reviews that the renumbered cards had before the edit, by the items that they then stood for.
    """
    histories = {key: past for of_file in (arriving if earlier else ()) for key, past in of_file.items()}
    links, before_edit = [], {}
    for key, past in histories.items():
        old = earlier.get(past.source)
        if old is None or old.key == key:
            continue
        if old.key in histories or key in old.siblings:
            before_edit[old.key] = past.only_reviews(until=old.edited)
        else:
            links.append(library.entry(key, Action.LINK)._replace(target=old.key))
    if links:
        log.append(library.db, links)
    return before_edit
