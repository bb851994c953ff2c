"""Anki's daily limits and desired retention, as options of quizzer's decks and folders."""

import struct
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, get_args

from quizzer.formats.anki.protobuf import members
from quizzer.model.settings import Settings

Options = dict[str, float]

_RETENTION = "desired_retention"
_LIMITS = ("new_per_day", "reviews_per_day")
# The numbers of the fields in a preset, and in a deck that overrides its preset.
_IN_PRESET = {"new_per_day": 9, "reviews_per_day": 10, _RETENTION: 37}
_IN_DECK = {"new_per_day": 7, "reviews_per_day": 6, _RETENTION: 10}


def options_from_protobuf(deck: bytes, presets: Mapping[int, bytes]) -> Options:
    """Return the options of a deck in the new schema, or none if its preset was left out of the package."""
    own = dict(members(deck))
    if own.get(1) not in presets:
        return {}
    preset = dict(members(presets[own[1]]))
    values = {name: own.get(_IN_DECK[name], preset.get(number, 0)) for name, number in _IN_PRESET.items()}
    if values[_RETENTION]:
        (values[_RETENTION],) = struct.unpack("<f", values[_RETENTION])
    return _within_limits(values)


def options_from_json(deck: Mapping[str, Any], presets: Mapping[str, Any]) -> Options:
    """Return the options of a deck in the old schema, or none if its preset was left out of the package."""
    preset = presets.get(str(deck.get("conf")))
    if not preset:
        return {}
    own_percentage = deck.get("desiredRetention") or 0
    values = {_RETENTION: own_percentage / 100 or preset.get("desiredRetention") or 0}
    for name, own_key, group in (("new_per_day", "newLimit", "new"), ("reviews_per_day", "reviewLimit", "rev")):
        own = deck.get(own_key)
        values[name] = preset.get(group, {}).get("perDay") if own is None else own
    return _within_limits(values)


def _within_limits(values: Mapping[str, Any]) -> Options:
    """Return the values that are numbers, each brought within the range that quizzer allows."""
    options = {}
    for name, value in values.items():
        kind, (low, high) = get_args(Settings.__annotations__[name])
        if isinstance(value, int | float) and (value > 0 or name in _LIMITS):
            options[name] = kind(round(max(low, min(value, high)), 2))
    return options


def options_to_set(options: Mapping[str, Options], in_use: set[str]) -> dict[str, Options]:
    """Return the options that each deck needs of its own, given those of every deck by its path.

    `in_use` has the decks that hold cards. The others matter only as parents.
    """
    children: dict[str, set[str]] = defaultdict(set)
    for deck in in_use:
        while deck:
            parent = deck.rpartition("/")[0]
            children[parent].add(deck)
            deck = parent
    needed: dict[str, Options] = defaultdict(dict)
    for name in _IN_PRESET:
        in_force = {"": Settings._field_defaults[name]}
        for parent in sorted(children):  # a parent sorts before its children
            values = {deck: options[deck][name] for deck in children[parent] if name in options.get(deck, ())}
            own = _own_values(name, values, in_force[parent], is_top=not parent)
            for deck in sorted(children[parent]):
                in_force[deck] = own.get(deck, in_force[parent])
                if deck in own:
                    needed[deck][name] = own[deck]
    return dict(needed)


def _own_values(name: str, values: Options, inherited: float, *, is_top: bool) -> Options:
    """Return which of these sibling decks need a value of their own.

    In Anki a parent's limit also caps its sub-decks, whereas here a deck's own limit is apart from its folder's. So a
    sub-deck keeps its own only if it is lower, and if the lower limits add up to no more than the parent's.
    """
    if name == _RETENTION or (is_top and len(values) == 1):
        return {deck: value for deck, value in values.items() if value != inherited}
    if is_top:
        return values  # Anki gives each a limit of its own, where quizzer's decks would share one
    lower = {deck: value for deck, value in values.items() if value < inherited}
    return lower if sum(lower.values()) <= inherited else {deck: 0 for deck in lower if not lower[deck]}
