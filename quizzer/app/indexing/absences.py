"""Handles decks whose files are gone. Such a deck may have moved, or may only be away, as on another git branch.

Nothing can tell the two apart for certain until the deck returns. So its history passes to other decks only on good
evidence, and whatever passed is taken back if it does return.
"""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from pathlib import Path

from quizzer.store.fast import index
from quizzer.store.fast.absent_decks import absent_histories, forget_absent_history, save_absent_history
from quizzer.store.fast.database import Database
from quizzer.store.fast.decks import StoredDeck, stored_decks
from quizzer.study.changes import is_rewording
from quizzer.study.identity import CardSnapshot

MOVED_SHARE = 0.75  # of a deck's cards, which must turn up elsewhere for it to count as moved
_FEWEST_FOR_HALF = 3  # cards; two decks on one subject can have fewer in common by chance


def note_departure(db: Database, deck: int, rows: Collection[int]) -> None:
    """Remember which history a deck had when its file went."""
    if history := index.contents_and_keys(db, rows):
        save_absent_history(db, deck, history)


def note_returns(db: Database, present: Collection[int]) -> dict[int, list[tuple[int, int]]]:
    """Return, for each of the decks that was away, its cards' contents and the rows that have their history now.

    History can pass to a deck that then goes away too. It belongs to the one that left first.
    """
    returns: dict[int, list[tuple[int, int]]] = {}
    reclaimed: set[int] = set()
    for deck, history in absent_histories(db).items():
        if deck not in present and not reclaimed:
            continue
        rows = {
            key: owner.card for key, owner in index.key_owners(db, (key for _, key in history)).items() if owner.card
        }
        history = [(content, key) for content, key in history if key in rows and rows[key] not in reclaimed]
        forget_absent_history(db, deck, keep=[] if deck in present else [key for _, key in history])
        if deck in present:
            returns[deck] = [(content, rows[key]) for content, key in history]
            reclaimed.update(row for _, row in returns[deck])
    return returns


def without_doubtful_moves(
    db: Database,
    pairs: Mapping[CardSnapshot, CardSnapshot],
    away: Mapping[int, StoredDeck],
    locate: Callable[[str], Path],
) -> dict[CardSnapshot, CardSnapshot]:
    """Return the pairs of new and old cards, less those that would take history from a deck that may only be away."""
    leaving = {new: old for new, old in pairs.items() if old.deck in away}
    recognised = {new for new, old in leaving.items() if is_rewording(old.match_text, new.match_text)}
    counts = Counter(leaving[new].deck for new in recognised)
    just_left = {old.deck for old in leaving.values() if old.recent}

    def has_moved(deck: int) -> bool:
        share = 0.5 if deck in just_left and counts[deck] >= _FEWEST_FOR_HALF else MOVED_SHARE
        return counts[deck] >= share * index.count_cards(db, deck)

    moved = set(filter(has_moved, counts))
    # With its folder still there, a file was deleted, perhaps after some of its cards were pasted elsewhere.
    deleted = {deck for deck in counts if locate(str(away[deck].location)).parent.is_dir()}
    names = {deck.id: deck.own_name for deck in stored_decks(db)} if leaving else {}

    def is_likely(new: CardSnapshot, old: CardSnapshot) -> bool:
        if old.deck in moved:
            return True
        return new in recognised and (old.deck in deleted or names[old.deck] == names[new.deck])

    return {new: old for new, old in pairs.items() if new not in leaving or is_likely(new, old)}


def was_copied(db: Database, rows: Collection[int]) -> bool:
    """Say whether so many of a deck's cards were in other decks before it went that it counts as moved."""
    return index.count_with_twins(db, rows) >= MOVED_SHARE * len(rows)
