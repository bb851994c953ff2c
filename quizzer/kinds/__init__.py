"""The kinds of card: quizzer's own, a module each, and those that plug-ins add."""

from collections.abc import Collection
from random import Random

from quizzer.kinds.base import AskContext, Kind, card_fields
from quizzer.model.cards import Fields
from quizzer.model.questions import Question
from quizzer.plugins import PluginError, Registry

_BASIC = "basic"  # it is tried last, since its key 'question' is on other kinds of card too
_BUILT_IN = ("choice", "cloze", "generator", "masks", "number", "pairs", "parts", "steps", "term", _BASIC)

KINDS = Registry[Kind]("quizzer.kinds", Kind, {name: f"{__name__}.{name}:KIND" for name in _BUILT_IN})


def kind_named(name: str) -> Kind:
    """Return the kind of a card that has been read, or a stand-in if its plug-in has since gone or broken."""
    try:
        return KINDS.get(name) or _UnavailableKind(f"The plug-in for cards of the kind '{name}' is not installed.")
    except PluginError as error:
        return _UnavailableKind(str(error))


def all_kinds() -> tuple[Kind, ...]:
    """Return every kind, with the plain question last."""
    return tuple(sorted(KINDS, key=lambda kind: kind.name == _BASIC))


def kind_for(keys: Collection[str]) -> Kind | None:
    """Return the kind of a card that has these keys, or None if no kind's key is among them."""
    built_in = next((kind for kind in map(kind_named, KINDS.built_in) if kind.key in keys), None)
    if built_in and all(key in built_in.fields for key in keys):
        return built_in
    return next((kind for kind in KINDS.plugins() if kind.key in keys), built_in)


class _UnavailableKind(Kind):
    """Stands in for a missing plug-in, so that its cards can still be listed, and removed with their progress kept."""

    name = key = "unavailable"
    fields = card_fields()

    def __init__(self, reason: str) -> None:
        self._reason = reason

    def faces(self, card: Fields) -> tuple[str, str]:
        texts = (value for key, value in card.items() if key not in self.fields and isinstance(value, str))
        return next(texts, ""), ""

    def question(self, card: Fields, part: str, context: AskContext, rng: Random) -> Question:
        raise PluginError(f"{self._reason} To go on without it, run 'quizzer check --rebuild'. Progress is kept.")
