"""Decks and cards as plain data."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import groupby
from typing import Any

from quizzer.app.library import Library
from quizzer.app.study.today import DueCounts, counts_by_deck
from quizzer.kinds import kind_named
from quizzer.kinds.choice import condition_of
from quizzer.model.cards import Card, tags_of
from quizzer.model.progress import Item, Phase
from quizzer.model.scope import Scope
from quizzer.store.fast.decks import card_counts, header_of, stored_decks


def deck_records(library: Library, scope: Scope) -> list[dict[str, Any]]:
    """Return the decks in scope and those that failed to load, each with its share of today's session."""
    counts = counts_by_deck(library, scope)
    cards = card_counts(library.db)
    return [
        {
            "id": deck.name,
            "title": deck.title,
            "file": str(library.path_of(deck.id)),
            "cards": 0 if deck.failed else cards[deck.id],
            **counts.get(deck.id, DueCounts())._asdict(),
            "errors": sum(problem.severity == "error" for problem in deck.problems),
        }
        for deck in library.decks.values()
        if deck.id in counts or deck.failed
    ]


def deck_names(library: Library) -> dict[int, str]:
    """Return each deck's name by its id. Decks that are gone are included, since dormant cards belong to them."""
    names = {deck.id: deck.own_name for deck in stored_decks(library.db)}
    return names | {deck.id: deck.name for deck in library.decks.values()}


def card_records(library: Library, items: Iterable[Item]) -> Iterator[dict[str, Any]]:
    """Yield each card with the progress of its items. A card's items must be next to each other in `items`."""
    names = deck_names(library)
    header = cache(partial(header_of, library.db))
    for number, in_deck in groupby(items, key=lambda item: item.deck):
        file = str(library.path_of(number)) if number in library.decks else None
        deck_tags = header(number).get("tags", [])
        for card, parts in groupby(in_deck, key=lambda item: item.card):
            kind = kind_named(card.kind)
            prompt, answer = kind.faces(card.fields)
            yield {
                "deck": names[number],
                "id": card.id or None,
                "kind": card.kind,
                "prompt": prompt,
                "answer": answer,
                "tags": tags_of(card.fields, deck_tags),
                "file": file,
                "line": card.line,
                "explanation": card.fields.get("explanation", ""),
                "lesson": card.fields.get("lesson"),
                "choices": _choice_records(card),
                "items": [_item_record(library, item) for item in parts],
            }


def _choice_records(card: Card) -> list[dict[str, Any]]:
    """Return a card's options. `correct` is null for one that is right only in some draws."""
    records = [option._asdict() for option in kind_named(card.kind).options(card.fields)]
    for record, choice in zip(records, card.fields.get("choices", ()), strict=False):
        if condition_of(choice):
            record["correct"] = None
    return records


def _item_record(library: Library, item: Item) -> dict[str, Any]:
    schedule = item.schedule
    calendar = library.calendar
    due = None
    if schedule.phase != Phase.NEW:
        moment = calendar.moment(schedule.due_at) if schedule.due_at else calendar.start(schedule.due_day)
        due = moment.isoformat()
    return {
        "name": item.name or "card",
        "reviews": schedule.reviews,
        "due": due,
        "suspended": bool(schedule.suspended),
        "phase": Phase(schedule.phase).name.lower(),
        "flagged": bool(schedule.flagged),
        "lapses": schedule.lapses,
        "leech": schedule.lapses >= library.settings.leech_lapses,
        "stability": schedule.stability or None,
        "difficulty": schedule.difficulty or None,
        "mistakes": sorted(schedule.open_mistakes),
    }
