"""Looking cards up, and changing their items by hand."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from quizzer.app.indexing import item_assignment
from quizzer.app.library import Library
from quizzer.app.records import card_records, deck_names
from quizzer.kinds import kind_named
from quizzer.kinds.base import CardSummary
from quizzer.model.cards import Card
from quizzer.model.progress import Action, Item, LogEntry, Phase
from quizzer.store import browsing
from quizzer.store.fast import index, log
from quizzer.store.fast.items import dormant_card_of, items_by_card, items_of_cards
from quizzer.study.identity import CardSnapshot
from quizzer.text.amounts import brief
from quizzer.text.typed import folded

_RELINK_CANDIDATES = 3000  # a rewritten card is among the latest to appear
_SUCCESSORS_OFFERED = 5
_RELINK_BONUS = 20  # points, beside the 100 of a perfect match of words
_SECONDS_IN_A_DAY = 86_400


@dataclass(frozen=True, kw_only=True)
class ListedCard:
    """A card with its items, as the browser shows it."""

    row: int
    card: Card
    deck: int
    deck_title: str
    items: Sequence[Item]
    is_dormant: bool  # it is in no deck now, and only its history is kept

    @cached_property
    def summary(self) -> CardSummary:
        """The card in a learner's words."""
        return kind_named(self.card.kind).summary(self.card.fields)


def listed_cards(library: Library, rows: Iterable[int]) -> Iterator[ListedCard]:
    """Yield the cards in these rows, leaving out any that is no longer stored."""
    by_card = items_by_card(library.db, rows)
    in_study = browsing.decks_of(library.db, list(by_card))
    for row, items in by_card.items():
        first = items[0]
        deck = library.decks.get(first.deck)
        yield ListedCard(
            row=row,
            card=first.card,
            deck=first.deck,
            deck_title=(deck.title or deck.name) if deck else deck_names(library)[first.deck],
            items=items,
            is_dormant=row not in in_study,
        )


def is_dormant(library: Library, key: int) -> bool:
    """Return whether an item's card has left its deck, and is kept only for its history."""
    return dormant_card_of(library.db, key) is not None


def records_of(library: Library, rows: Iterable[int]) -> Iterator[dict[str, Any]]:
    """Yield the cards in these rows as data for JSON."""
    return card_records(library, items_of_cards(library.db, rows))


def summaries_of(library: Library, rows: Iterable[int]) -> Iterator[tuple[str, CardSummary]]:
    """Yield the place of the card in each row, such as "biology:12", with its summary."""
    names = deck_names(library)
    previous = None
    for item in items_of_cards(library.db, rows):
        if (item.deck, item.card) != previous:
            yield f"{names[item.deck]}:{item.card.line}", kind_named(item.card.kind).summary(item.card.fields)
        previous = item.deck, item.card


def item_status(library: Library, item: Item) -> str:
    """Return where an item stands in a word or two, such as "new" or "in 3d"."""
    schedule = item.schedule
    days_left = schedule.due_day - library.today
    if schedule.suspended:
        status = "suspended"
    elif schedule.phase == Phase.NEW:
        status = "new"
    elif days_left <= 0:
        status = "due"
    else:
        status = f"in {brief(days_left * _SECONDS_IN_A_DAY)}"
    return f"{status} ⚑" if schedule.flagged else status


def card_status(library: Library, listed: ListedCard) -> str:
    """Return the status of the item that most needs attention: one suspended, one flagged, or the next one due."""

    def priority(item: Item) -> tuple[bool, bool, bool, int]:
        schedule = item.schedule
        return not schedule.suspended, not schedule.flagged, schedule.phase == Phase.NEW, schedule.due_day

    return "dormant" if listed.is_dormant else item_status(library, min(listed.items, key=priority))


def recall_now(library: Library, item: Item) -> float:
    """Return the chance that an item which has been reviewed is remembered today."""
    return log.memory_of(library.db).recall(item.schedule.stability, library.today - item.schedule.last_day)


def apply(library: Library, key: int, action: Action) -> LogEntry:
    """Suspend, flag or reset an item, and return the log entry that `take_back` undoes."""
    entry = library.entry(key, action)
    log.record(library.db, [entry])
    return entry


def take_back(library: Library, entry: LogEntry) -> None:
    """Undo an entry of the log."""
    log.record(library.db, [library.entry(entry.item, Action.UNDO)._replace(target=entry.uid)])


def history_of(library: Library, key: int) -> list[LogEntry]:
    """Return the entries of an item that were not undone, latest first."""
    entries = dict(log.histories_of(library.db, [key])).get(key, [])
    undone = {entry.target for entry in entries if entry.action == Action.UNDO}
    shown = (entry for entry in reversed(entries) if entry.action not in (Action.UNDO, Action.LINK))
    return [entry for entry in shown if entry.uid not in undone]


def likely_successors(library: Library, dormant_row: int) -> list[ListedCard]:
    """Return the cards in study that are most like a dormant one, favouring unstudied ones of its deck and kind."""
    from rapidfuzz.fuzz import token_set_ratio

    def words(card: CardSnapshot) -> str:
        return folded(f"{card.match_text.prompts[0]} {card.match_text.answer}")

    def likelihood(new: CardSnapshot) -> float:
        score = token_set_ratio(old_words, words(new))
        if new.deck == old.deck:
            score += _RELINK_BONUS
        if new.card.kind == old.card.kind:
            score += _RELINK_BONUS
        if new.row not in studied:
            score += _RELINK_BONUS
        return score

    (old,) = index.snapshots(library.db, [dormant_row])
    old_words = words(old)
    rows = set(browsing.newest_cards(library.db, [old.deck], _RELINK_CANDIDATES))
    rows.update(browsing.newest_cards(library.db, list(library.decks), _RELINK_CANDIDATES))
    studied = index.with_history(library.db, rows)
    ranked = sorted(index.snapshots(library.db, rows), key=likelihood, reverse=True)
    return list(listed_cards(library, [card.row for card in ranked[:_SUCCESSORS_OFFERED]]))


def relink(library: Library, dormant_row: int, live_row: int) -> None:
    """Give a dormant card's history to a card in study."""
    item_assignment.relink(library.db, dormant_row, live_row, library.entry)
