"""From plain data to a checked card, wherever the data came from."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from quizzer.kinds import all_kinds, kind_for, kind_named
from quizzer.kinds.base import VARIABLES, WHERE, Kind, card_fields
from quizzer.kinds.data_fields import PLOT, TABLE
from quizzer.kinds.fields import convert, nearest, normal_key, usual_name
from quizzer.model.cards import Card, Fields
from quizzer.model.errors import Fault

FOREIGN_HINT = "For another tool's file, use 'quizzer import'."

_WORKED_OUT = frozenset({VARIABLES.name, WHERE.name, TABLE.name, PLOT.name})
# An error in one of these does not get in the way of a kind's own checks.
_COMMON = card_fields().keys() - _WORKED_OUT


def make_card(raw: Any, line: int = 0) -> tuple[Card | None, list[Fault]]:
    """Check nested dicts, lists and strings, and return the card with its faults. An error leaves no card."""
    keys = tuple(raw) if isinstance(raw, dict) else ()
    kind = _kind_of(keys)
    if kind is None:
        return None, [_unknown_kind(keys)]
    faults: list[Fault] = []
    fields = convert(raw, kind.fields, (), faults)
    if faults and kind.name == "basic":
        faults = [_as_other_kind(fault) if fault.code == "unknown-key" else fault for fault in faults]
    if not (faults and has_error(faults)):
        faults += _checked(kind, fields)
    elif all(normal_key(str(fault.path[0])) in _COMMON for fault in faults if fault.severity == "error"):
        faults += _checked(kind, {key: value for key, value in fields.items() if key not in _COMMON})
    return None if faults and has_error(faults) else Card(kind.name, fields, line), faults


def advice_on(kind: Kind, card: Fields) -> Iterable[Fault]:
    """Return lint's advice on a card that loads."""
    if "variables" not in card:
        return kind.advise(card)
    from quizzer.kinds.templates import advise_template

    return advise_template(kind, card)


def _checked(kind: Kind, card: Fields) -> Iterable[Fault]:
    if _WORKED_OUT.isdisjoint(card):
        return kind.check(card)
    from quizzer.kinds.templates import (
        check_template,
        check_with_data,
    )  # exact arithmetic is too slow to import at every launch

    if "variables" in card or "where" in card:
        return check_template(kind, card)
    return dict.fromkeys(check_with_data(kind, card))


def has_error(faults: list[Fault]) -> bool:
    """Return whether any fault is an error, and not just a warning."""
    return any(fault.severity == "error" for fault in faults)


@lru_cache(maxsize=256)
def _as_other_kind(fault: Fault) -> Fault:
    """Improve an unknown key's hint where the card looks like another kind whose own key is misspelt or missing."""
    name = usual_name(normal_key(str(fault.path[0])))
    others = [kind for kind in all_kinds() if "question" in kind.fields and name not in kind_named("basic").fields]
    if hint := nearest(name, (kind.key for kind in others if kind.name != "basic")):
        return fault._replace(fix=hint)
    owner = next((kind for kind in others if name in kind.fields), None)
    return fault._replace(fix=f"It belongs on a card with '{owner.key}'.") if owner else fault


@lru_cache(maxsize=256)
def _kind_of(keys: tuple[str, ...]) -> Kind | None:
    return kind_for(set(map(normal_key, keys)))


@lru_cache(maxsize=256)
def _unknown_kind(keys: tuple[str, ...]) -> Fault:
    """Return the fault for an entry whose keys fit no kind of card."""
    known = {name for kind in all_kinds() for name in kind.fields}
    for key in keys:
        name = normal_key(key)
        if name not in known and (hint := nearest(usual_name(name), (kind.key for kind in all_kinds()))):
            return Fault((key,), f"'{key}' is not a key, so this card is of no known kind", hint, code="no-kind")
    if keys and known.issuperset(map(normal_key, keys)):
        fix = "Add one. If this belongs to the card above, remove the '- ' and line it up with that card's keys."
        return Fault((), "this card has no 'question', 'term' or 'cloze'", fix, code="no-kind")
    fix = f"Start it with 'question: ', 'term: ' or 'cloze: '. {FOREIGN_HINT}"
    return Fault((), "this entry is not a card", fix, code="no-kind")
