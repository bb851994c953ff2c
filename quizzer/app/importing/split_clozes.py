"""Keeps a deletion's progress when an Anki note that was one cloze card comes again as several."""

from collections.abc import Iterable, Mapping

from quizzer.app.importing.deck_text import CardBlock
from quizzer.app.library import Library
from quizzer.formats.base import WORLDWIDE_ID, History
from quizzer.model.progress import Action
from quizzer.store.fast import log
from quizzer.store.fast.imports import item_keys_by_card_id


def keys_before_split(library: Library, arriving: Iterable[tuple[CardBlock, Mapping[str, History]]]) -> dict[str, int]:
    """Return the present keys of the deletions that are about to leave their note's first card, by history source."""
    sources: dict[tuple[str, str], str] = {}
    for block, histories in arriving:
        if block.card.kind == "cloze" and block.card.id.startswith(WORLDWIDE_ID) and "." in block.card.id:
            note = block.card.id.partition(".")[0]
            sources |= {(note, name): history.source for name, history in histories.items()}
    keys = item_keys_by_card_id(library.db, {note for note, _ in sources}) if sources else {}
    return {source: keys[place] for place, source in sources.items() if place in keys}


def follow_split(library: Library, old_keys: Mapping[str, int], histories: Mapping[int, History]) -> None:
    """Make each deletion that has left its card one item with what it was. `histories` are given by the new keys."""
    links = [
        library.entry(key, Action.LINK)._replace(target=old_keys[history.source])
        for key, history in histories.items()
        if history.source in old_keys and old_keys[history.source] not in histories
    ]
    if links:
        log.append(library.db, links)
