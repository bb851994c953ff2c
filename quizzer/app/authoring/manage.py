"""Changing many cards at once. Each function is all or nothing, can be undone, and returns what it did in words."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

from quizzer.app.authoring.adding import described
from quizzer.app.authoring.deck_changes import DeckChanges, OpenDeck, changing
from quizzer.app.authoring.undo import remember
from quizzer.app.library import Library
from quizzer.kinds import kind_named
from quizzer.kinds.cards import make_card
from quizzer.model.cards import Card, as_texts
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action, Item, LogEntry, Phase
from quizzer.store.browsing import decks_of
from quizzer.store.fast import log
from quizzer.store.fast.index import snapshots
from quizzer.store.fast.items import items_of_cards
from quizzer.text.amounts import counted
from quizzer.text.dates import read_date, spelled
from quizzer.text.media_names import FILE_FIELD
from quizzer.text.typed import folded

NO_CHANGE = "No card needed changing."

_NAMES = {"id", "lesson", "needs", "tags", FILE_FIELD}  # fields that hold names, and not text to replace in
_MEDIA_FILE = re.compile(r"((?<=\])\([^()\n]*\.\w{3,4}\s*\))")
_LONGEST_DELAY = 36_500  # days
_DONE = {
    Action.SUSPEND: "Suspended",
    Action.RESUME: "Resumed",
    Action.FLAG: "Flagged",
    Action.UNFLAG: "Unflagged",
    Action.RESET: "Reset",
}


def set_item_state(library: Library, key: int, action: Action) -> str:
    """Suspend, resume, flag, unflag or reset one item."""
    with changing(library) as changes:
        return _log(changes, f"{_DONE[action]} 1 item.", [library.entry(key, action)])


def set_state(library: Library, rows: Sequence[int], action: Action) -> str:
    """Suspend, resume, flag, unflag or reset every item of the cards."""
    with changing(library) as changes:
        entries = []
        cards = 0
        for items in _items_by_card(library, rows):
            concerned = [library.entry(item.key, action) for item in items if _is_changed_by(item, action)]
            entries += concerned
            cards += bool(concerned)
        return _log(changes, f"{_DONE[action]} {counted(cards, 'card')}.", entries)


def toggled(library: Library, rows: Sequence[int], on: Action, off: Action) -> Action:
    """Return `on` if it would change any item of the cards, and otherwise `off`."""
    return on if any(_is_changed_by(item, on) for item in items_of_cards(library.db, rows)) else off


def set_due(library: Library, rows: Sequence[int], typed: str) -> str:
    """Make every item of the cards due on a day, given as a date or as a number of days from today."""
    today = date.fromordinal(library.today)
    is_count = re.fullmatch(r"[0-9]{1,4}", typed.strip())
    day = today + timedelta(int(typed)) if is_count else read_date(typed, today)
    if not 0 <= (day - today).days <= _LONGEST_DELAY:
        raise QuizzerError(f"{spelled(day)} is {'past' if day < today else 'too far off'}. Choose a day from today on.")
    with changing(library) as changes:
        cards = list(_items_by_card(library, rows))
        entries = [
            library.entry(item.key, Action.SET_DUE)._replace(phase=Phase.REVIEW, due_day=day.toordinal())
            for items in cards
            for item in items
        ]
        return _log(changes, f"Made {counted(len(cards), 'card')} due on {spelled(day)}.", entries)


def set_tags(library: Library, rows: Sequence[int], *, add: Sequence[str] = (), remove: Sequence[str] = ()) -> str:
    """Add tags to the cards, and take others off. Tags that a deck gives all its cards stay."""
    unwanted = set(map(folded, remove))

    def tagged(card: Card) -> dict[str, Any]:
        tags = [tag for tag in card.fields.get("tags", ()) if folded(tag) not in unwanted]
        for tag in add:
            if tag.strip() and folded(tag) not in map(folded, tags):
                tags.append(tag.strip())
        return {**card.fields, "tags": tags}

    return rewrite(library, rows, tagged, "Changed the tags of")


def replace_text(library: Library, rows: Sequence[int], old: str, new: str) -> str:
    """Replace a text wherever the cards have it, matching its letter case. Ids, tags and files' names stay."""
    if not old:
        raise QuizzerError("Give the text to find.")

    def replaced(card: Card) -> dict[str, Any]:
        declared = kind_named(card.kind).fields
        texts = (name for name in card.fields if name not in _NAMES and not declared[name].allowed)
        return {**card.fields, **{name: _replaced(card.fields[name], old, new) for name in texts}}

    return rewrite(library, rows, replaced, f"Replaced '{old}' with '{new}' in")


def delete(library: Library, rows: Sequence[int]) -> str:
    """Take the cards out of their decks. Their history stays, as that of any dormant card does."""
    with changing(library) as changes:
        total = 0
        for deck, positions in open_decks(changes, rows):
            deck.revision.remove(positions)
            total += len(positions)
        return finish(changes, f"Deleted {counted(total, 'card')}.")


def rewrite(
    library: Library,
    rows: Sequence[int],
    edit: Callable[[Card], Mapping[str, Any]],
    done: str,
    files: Mapping[str, Path] = {},
) -> str:
    """Give cards the fields that `edit` returns for them, and copy `files` to their decks' folders by name."""
    with changing(library) as changes:
        new_cards = {}
        for row, old in cards_in_rows(library, rows).items():
            new = checked_card(edit(old), old)
            if new.fields != old.fields:
                new_cards[row] = new
        for deck, positions in open_decks(changes, list(new_cards)):
            deck.revision.change({position: new_cards[deck.rows[position]] for position in positions})
            deck.edited = {position: deck.rows[position] for position in positions}
            for name, file in files.items():
                changes.copy_file(file, changes.path_of(deck).parent / name)
        return finish(changes, f"{done} {counted(len(new_cards), 'card')}.")


def cards_in_rows(library: Library, rows: Sequence[int]) -> dict[int, Card]:
    """Return those of the cards that are in study, by row."""
    return {snapshot.row: snapshot.card for snapshot in snapshots(library.db, _in_study(library, rows))}


def open_decks(changes: DeckChanges, rows: Sequence[int]) -> Iterator[tuple[OpenDeck, list[int]]]:
    """Open each deck that has any of the cards, and yield it with their positions in it."""
    by_deck = defaultdict(set)
    for row, deck in _in_study(changes.library, rows).items():
        by_deck[deck].add(row)
    for deck, chosen in by_deck.items():
        opened = changes.open(deck, chosen)
        yield opened, [position for position, row in enumerate(opened.rows) if row in chosen]


def checked_card(fields: Mapping[str, Any], old: Card) -> Card:
    """Return the card that has these fields, or raise QuizzerError if it would not load."""
    card, faults = make_card(as_texts(fields), old.line)
    if card is None:
        fault = min(faults, key=lambda fault: fault.severity)
        raise QuizzerError(f"Nothing was changed, since the card at line {old.line} would break. {described(fault)}")
    return card


def finish(changes: DeckChanges, description: str) -> str:
    """Save the changed decks with the record that undoes them, and return what to tell the user."""
    if not changes.decks:
        return NO_CHANGE
    remember(changes, description)
    changes.save()
    copies = (f" {title} is now your own copy, with your progress." for title in changes.copied)
    return description + "".join(copies)


def _log(changes: DeckChanges, description: str, entries: Sequence[LogEntry]) -> str:
    if not entries:
        return NO_CHANGE
    log.add_new(changes.library.db, entries)
    remember(changes, description, entries)
    return description


def _in_study(library: Library, rows: Sequence[int]) -> dict[int, int]:
    """Return the deck of each of the cards that is in study. Raise QuizzerError if none is."""
    decks = decks_of(library.db, rows)
    if rows and not decks:
        raise QuizzerError("That card is in no deck now, so it cannot be changed.")
    return decks


def _items_by_card(library: Library, rows: Sequence[int]) -> Iterator[list[Item]]:
    items = items_of_cards(library.db, _in_study(library, rows))
    return (list(group) for _, group in groupby(items, key=lambda item: (item.deck, item.card)))


def _is_changed_by(item: Item, action: Action) -> bool:
    schedule = item.schedule
    if action in (Action.SUSPEND, Action.RESUME):
        return bool(schedule.suspended) == (action == Action.RESUME)
    if action in (Action.FLAG, Action.UNFLAG):
        return bool(schedule.flagged) == (action == Action.UNFLAG)
    return schedule.phase != Phase.NEW or schedule.answers > 0


def _replaced(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(each, old, new) for key, each in value.items()}
    if isinstance(value, list):
        return [_replaced(each, old, new) for each in value]
    if not isinstance(value, str):
        return value
    pieces = _MEDIA_FILE.split(value)
    pieces[::2] = [piece.replace(old, new) for piece in pieces[::2]]
    return "".join(pieces)
