"""From plain data to a checked card, wherever the data came from."""

from typing import Any

from quizzer.kinds import all_kinds, kind_for
from quizzer.kinds.fields import convert, normal_key
from quizzer.model.cards import Card
from quizzer.model.errors import Fault, did_you_mean


def make_card(raw: Any, line: int = 0) -> tuple[Card | None, list[Fault]]:
    """`raw` is nested dicts, lists and strings. There is no card when any fault is an error."""
    kind = kind_for(set(map(normal_key, raw))) if isinstance(raw, dict) else None
    if kind is None:
        return None, [_unknown_kind(raw)]
    faults: list[Fault] = []
    fields = convert(raw, kind.fields, (), faults)
    if not (faults and has_error(faults)):
        faults += kind.check(fields)
    return None if faults and has_error(faults) else Card(kind.name, fields, line), faults


def has_error(faults: list[Fault]) -> bool:
    return any(fault.severity == "error" for fault in faults)


def _unknown_kind(raw: Any) -> Fault:
    keys = [kind.key for kind in all_kinds()]
    for key in raw if isinstance(raw, dict) else ():
        if suggestion := did_you_mean(normal_key(key), keys):
            return Fault((key,), f"'{key}' is not a key, so this card is of no known kind", suggestion)
    fix = "Start it with 'question:', 'term:' or 'cloze:'. For another tool's file, use 'quizzer import'."
    return Fault((), "this entry is not a card", fix)
