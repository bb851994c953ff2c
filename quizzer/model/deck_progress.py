"""How far a learner has come through a deck or a lesson."""

from dataclasses import dataclass

MATURE_DAYS = 21


@dataclass(frozen=True, kw_only=True)
class DeckProgress:
    """How many items there are, how many of them were seen, and how many of those are mature."""

    items: int = 0
    seen: int = 0
    mature: int = 0

    def __add__(self, other: "DeckProgress") -> "DeckProgress":
        return DeckProgress(
            items=self.items + other.items, seen=self.seen + other.seen, mature=self.mature + other.mature
        )
