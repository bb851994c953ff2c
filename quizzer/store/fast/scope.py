"""The SQL conditions that select a scope, which is the part of the library that a query is about."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from quizzer.model.scope import Scope
from quizzer.store.fast.sql import in_json_list, to_json_list
from quizzer.store.status import Status
from quizzer.text.typed import folded


class ScopeSql(NamedTuple):
    """A scope's conditions, and the parameters to bind with them."""

    decks: Sequence[int]
    tags: Sequence[str] = ()  # a card needs any one of them

    @property
    def parameters(self) -> dict[str, Any]:
        """The values of `:decks` and `:tags`."""
        marks = list(map(tag_mark, self.tags))
        return {"decks": to_json_list(self.decks), "tags": marks[0] if len(marks) == 1 else to_json_list(marks)}

    @property
    def card_tags(self) -> str:
        """The condition that the `card` row has one of the tags."""
        if len(self.tags) == 1:  # several times quicker than opening a list for each row
            return "instr(card.tags, :tags)"
        return "EXISTS (SELECT 1 FROM json_each(:tags) WHERE instr(card.tags, value))" if self.tags else "1"

    @property
    def item_tags(self) -> str:
        """The condition that the `item` row's card has one of the tags."""
        return f"EXISTS (SELECT 1 FROM card WHERE card.id = item.card AND {self.card_tags})" if self.tags else "1"

    @property
    def cards(self) -> str:
        """The condition that the `card` row is in study and in scope."""
        return f"card.deck {in_json_list(':decks')} AND card.status = {Status.LIVE} AND {self.card_tags}"

    @property
    def items(self) -> str:
        """The condition that the `item` row is in study and in scope.

        The plus keeps SQLite from looking the decks up one by one.
        """
        return f"item.deck IS NOT NULL AND +item.deck {in_json_list(':decks')} AND {self.item_tags}"


def sql_of(scope: Scope) -> ScopeSql:
    """Return the SQL conditions that select the scope."""
    return ScopeSql(decks=scope.decks, tags=scope.tags)


def tag_mark(tag: str) -> str:
    """Return a tag as it is written in the `tags` column."""
    return f"\n{folded(tag)}\n"
