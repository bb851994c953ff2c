"""Looking cards up, and changing their items by hand."""

import re
from collections.abc import Sequence

from quizzer.app.library import Library
from quizzer.app.records import deck_names
from quizzer.model.progress import Action, LogEntry
from quizzer.model.scope import Scope
from quizzer.store import browsing, index
from quizzer.store.fast import log
from quizzer.study.identity import CardSnapshot
from quizzer.text.typed import folded

_WORD = re.compile(r'(?:(deck|tag|is):)?(?:"([^"]*)"?|(\S*))')
_RELINK_CANDIDATES = 3000  # a rewritten card is among the latest to appear


def find(library: Library, scope: Scope, query: str = "", states: Sequence[str] = ()) -> list[int]:
    """Card rows. The query has words, "phrases", and filters such as deck:bio, tag:cells or is:due."""
    parts: dict[str, list[str]] = {"": [], "deck": [], "tag": [], "is": list(states)}
    for filter_name, phrase, word in _WORD.findall(folded(query)):
        if (phrase or word).strip():
            parts[filter_name].append(phrase or word)
    states = [state for state in browsing.STATES if any(state.startswith(typed) for typed in parts["is"])]
    if parts["is"] and not states:
        return []
    decks = scope.decks
    if "dormant" in states and all(deck.failed or deck.id in decks for deck in library.decks.values()):
        decks = list(deck_names(library))
    if parts["deck"]:
        names = deck_names(library)
        titled = {
            deck: folded(f"{names[deck]} {library.decks[deck].title if deck in library.decks else ''}")
            for deck in decks
        }
        decks = [deck for deck in decks if any(typed in titled[deck] for typed in parts["deck"])]
    scope = Scope(decks, parts["tag"] or scope.tags)
    return browsing.find_cards(library.db, scope, parts[""], states, library.today, library.settings.leech_lapses)


def apply(library: Library, key: int, action: Action) -> LogEntry:
    """Gives the entry, for `take_back`."""
    entry = library.entry(key, action)
    log.record(library.db, [entry])
    return entry


def take_back(library: Library, entry: LogEntry) -> None:
    log.record(library.db, [library.entry(entry.item, Action.UNDO)._replace(target=entry.uid)])


def history_of(library: Library, key: int) -> list[LogEntry]:
    """What was not undone, latest first."""
    entries = dict(log.histories_of(library.db, [key])).get(key, [])
    undone = {entry.target for entry in entries if entry.action == Action.UNDO}
    return [e for e in reversed(entries) if e.uid not in undone and e.action not in (Action.UNDO, Action.LINK)]


def likely_successors(library: Library, dormant_row: int, count: int = 5) -> list[CardSnapshot]:
    """The cards in study that are most like a dormant one, from its own deck first."""
    from rapidfuzz.fuzz import token_set_ratio

    def words(card: CardSnapshot) -> str:
        return folded(f"{card.match_text.prompts[0]} {card.match_text.answer}")

    (old,) = index.sightings(library.db, [dormant_row])
    rows = {
        row
        for decks in ([old.deck], list(library.decks))
        for row in browsing.newest_cards(library.db, decks, _RELINK_CANDIDATES)
    }
    studied, before = index.with_history(library.db, rows), words(old)

    def likelihood(new: CardSnapshot) -> float:
        return token_set_ratio(before, words(new)) + 20 * (new.deck == old.deck) + 20 * (new.row not in studied)

    return sorted(index.sightings(library.db, rows), key=likelihood, reverse=True)[:count]
