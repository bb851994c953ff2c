"""What is left of today's limits, for each group of decks that share one."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from quizzer.app.deck_options import WHOLE_LIBRARY, decks_by_table, table_of, value_in
from quizzer.app.library import Library
from quizzer.model.progress import Phase
from quizzer.store.fast import queued_items
from quizzer.store.fast.plans import answers_on

LIMIT_OPTIONS = {Phase.NEW: "new_per_day", Phase.REVIEW: "reviews_per_day"}


@dataclass(frozen=True, kw_only=True)
class Allowance:
    """How many more items some decks may have today between them."""

    decks: list[int]
    left: int


def allowances(library: Library, decks: Iterable[int], phase: Phase, planned: Collection[int]) -> list[Allowance]:
    """Return the allowances of new items or of reviews for some decks.

    `planned` are the decks with an exam, which has its own budget and uses up no limit.
    """
    option = LIMIT_OPTIONS[phase]
    done = Counter({WHOLE_LIBRARY: queued_items.answered(library.db, library.today).get(phase, 0)})
    if planned or library.settings.decks:
        by_deck = Counter(review.deck for review in answers_on(library.db, library.today) if review.was == phase)
        for deck, answers in by_deck.items():
            done[WHOLE_LIBRARY] -= answers
            if deck not in planned:
                done[table_of(library, deck, option)] += answers
    return [
        Allowance(decks=sharing, left=max(int(value_in(library.settings, table, option)) - done[table], 0))
        for table, sharing in decks_by_table(library, decks, option).items()
    ]
