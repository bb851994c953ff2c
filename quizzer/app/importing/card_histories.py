"""Passing imported histories to the version of each card that stays in its deck, which may have been edited."""

from collections.abc import Mapping

from quizzer.app.importing.deck_text import CardBlock
from quizzer.formats.base import History
from quizzer.kinds import kind_named
from quizzer.model.cards import Card
from quizzer.study.identity import match_parts

CardHistories = Mapping[CardBlock, Mapping[str, History]]
"""Histories by card, and then by item name."""


def passed_on(histories: CardHistories, versions: Mapping[CardBlock, CardBlock]) -> CardHistories:
    """Return the histories, with those of each card that has another version given to that version's items."""
    passed = {}
    for block, by_name in histories.items():
        version = versions.get(block, block)
        is_edited = version.digest != block.digest and version.card.kind and block.card.kind
        passed[version] = _renamed(by_name, _new_names(block.card, version.card)) if is_edited else by_name
    return passed


def _new_names(old: Card, new: Card) -> dict[str, str]:
    """Return what each item of a card is called in its edited self, if it is recognised there."""
    moved = match_parts(old, new)
    names = {part.signature: part.name for part in kind_named(new.kind).parts(new.fields)}
    signatures = {part.name: moved.get(part.signature) for part in kind_named(old.kind).parts(old.fields)}
    return {name: names[signature] for name, signature in signatures.items() if signature in names}


def _renamed(by_name: Mapping[str, History], names: Mapping[str, str]) -> dict[str, History]:
    """Return the histories by their new names. One that has none keeps its old name, unless that is another's now."""
    unrecognised = by_name.keys() - names.keys() - set(names.values())
    return {names.get(name, name): past for name, past in by_name.items() if name in names or name in unrecognised}
