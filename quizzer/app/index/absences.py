"""Decks whose files are gone. Such a deck may have moved, or may only be away, as on another git branch.

Nothing can tell the two apart for certain until the deck returns. So its history passes to other decks only on good
evidence, and whatever passed is taken back if it does return.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from quizzer.store import index
from quizzer.store.database import Database
from quizzer.store.decks import StoredDeck, stored_decks
from quizzer.study.changes import means_the_same
from quizzer.study.identity import Sighting

MOVED_SHARE = 0.75  # of a deck's cards, which must turn up elsewhere for it to count as moved


def note_departure(db: Database, deck: int, rows: Collection[int]) -> None:
    """Remember which history a deck had when its file went."""
    db.set_note(_note(deck), index.contents_and_keys(db, rows))


def note_return(db: Database, deck: int) -> list[tuple[int, int]]:
    """Return the content of each card that the deck left with, and the row of the card that has its history now."""
    had = db.note(_note(deck))
    if not had:
        return []
    db.set_note(_note(deck), None)
    holders = index.holders(db, (key for _, key in had))
    return [(content, row) for content, key in had if key in holders and (row := holders[key].card)]


def without_doubtful_moves(
    db: Database,
    pairs: Mapping[Sighting, Sighting],
    away: Mapping[int, StoredDeck],
    locate: Callable[[str], Path],
) -> dict[Sighting, Sighting]:
    """Return the pairs of new and old cards, less those that would take history from a deck that may only be away."""
    leaving = {new: old for new, old in pairs.items() if old.deck in away}
    unchanged = {new for new, old in leaving.items() if means_the_same(old.likeness, new.likeness)}
    counts = Counter(leaving[new].deck for new in unchanged)
    moved = {deck for deck, count in counts.items() if count >= MOVED_SHARE * index.count_cards(db, deck)}
    # With its folder still there, a file was deleted, perhaps after some of its cards were pasted elsewhere.
    deleted = {deck for deck in counts if locate(str(away[deck].location)).parent.is_dir()}
    names = {deck.id: deck.own_name for deck in stored_decks(db)} if leaving else {}

    def is_likely(new: Sighting, old: Sighting) -> bool:
        if old.deck in moved:
            return True
        return new in unchanged and (old.deck in deleted or names[old.deck] == names[new.deck])

    return {new: old for new, old in pairs.items() if new not in leaving or is_likely(new, old)}


def was_copied(db: Database, rows: Collection[int]) -> bool:
    """Say whether so many of a deck's cards were in other decks before it went that it counts as moved."""
    return index.count_with_twins(db, rows) >= MOVED_SHARE * len(rows)


def _note(deck: int) -> str:
    return f"history of absent deck {deck}"
