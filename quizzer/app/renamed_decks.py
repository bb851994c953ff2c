"""Finding a deck that a plan, a mock exam or a lesson was saved for, after its name has changed.

A name changes with the deck's file or id, or when a namesake comes or goes. Its items keep their keys on every
computer, so a few of those, its anchors, are saved beside the name.
"""

from collections import Counter
from collections.abc import Sequence

from quizzer.app.library import Library
from quizzer.store.fast.items import item_by_key, key_at

_ANCHOR_PLACES = (0.0, 0.5, 1.0)  # from a deck's first card to its last, since any one of them may be deleted


def anchors_of(library: Library, decks: Sequence[int]) -> list[int]:
    """Return the first anchor of each deck, then the second of each, and so on."""
    return [key_at(library.db, deck, place) for place in _ANCHOR_PLACES for deck in decks]


def current_names(library: Library, names: Sequence[str], anchors: Sequence[int]) -> list[str]:
    """Return what each of the decks that had these names is called now. One that is not found keeps its name."""
    usable = {deck.id: deck.name for deck in library.usable_decks}
    in_use = set(usable.values())

    def current_name(position: int, name: str) -> str:
        items = (item_by_key(library.db, key) for key in anchors[position :: len(names)])
        holders = Counter(usable[item.deck] for item in items if item and item.deck in usable)
        return max(holders, key=holders.__getitem__, default=name)

    return [name if name in in_use else current_name(position, name) for position, name in enumerate(names)]
