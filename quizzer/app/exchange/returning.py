"""Cards that were exported from this library, and come back in a package with the reviews made elsewhere."""

import re
from collections import defaultdict
from collections.abc import Mapping

from quizzer.app.exchange.merging import Block
from quizzer.app.exchange.placing import record_name
from quizzer.app.library import Library
from quizzer.formats.draft import WORLDWIDE_ID, Draft, History
from quizzer.store import index
from quizzer.study.identity import sighting

_SOURCE = re.compile(r"q(-?[0-7]?[0-9a-f]{1,15}) \d+")


def note_name(key: int) -> str:
    """What an exported card is called, after the key of its first item."""
    return f"q{key:x}"


def returning(library: Library, blocks: Mapping[Block, Draft], name: str) -> dict[Block, dict[int, History]]:
    """Those of the cards that the library has already, each with its histories by item key.

    Cards that the file, here called `name`, may have put there itself are left for merging to update.
    """
    keys = {
        block: int(found[1], 16)
        for block, draft in blocks.items()
        if draft.history
        and (found := _SOURCE.fullmatch(next(iter(draft.history.values())).source))
        and not block.card.id.startswith(WORLDWIDE_ID)
    }
    rows = {key: held.card for key, held in index.holders(library.db, keys.values()).items() if held.card and held.deck}
    cards = {card.row: card for card in index.sightings(library.db, rows.values())}
    decks = {card.deck for card in cards.values()}
    imported = {deck for deck in decks if library.db.note(record_name(library, library.path_of(deck)))}
    own = re.compile(rf"home:{re.escape(name)}(-\d+)?[/.]")
    seats = defaultdict(list)
    for seat in index.seats_of(library.db, cards):
        seats[seat.card].append(seat)
    returned = {}
    for block, key in keys.items():
        if not (card := cards.get(rows.get(key, 0))):
            continue
        is_same = card.content == sighting(card.deck, block.card).content
        if card.deck not in imported or (is_same and not own.match(library.decks[card.deck].location)):
            pasts = blocks[block].history
            returned[block] = {s.key: pasts[s.name] for s in seats[card.row] if s.deck and s.name in pasts}
    return returned
