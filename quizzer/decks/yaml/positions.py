"""Finds the line and column of each key and value in a deck's text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from yaml import events

from quizzer.decks.source import Source
from quizzer.decks.yaml.pitfalls import not_text
from quizzer.decks.yaml.tree import yaml_events
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import Diagnostic, Fault, KeyPath

FIRST_KEY = -1  # in a path, the keys of a mapping are numbered -1, -2 and so on


@dataclass(frozen=True, kw_only=True, slots=True)
class Position:
    """The parser's events for one value. A scalar's `first` and `last` are the same; a list entry has no `key`."""

    key: Any
    first: Any
    last: Any


class Positions:
    """The positions in a text that parses. They are worked out on first use, since most cards never need them."""

    def __init__(self, source: Source) -> None:
        self.source = source

    def get(self, path: KeyPath) -> Position | None:
        """Return the position of the value at a path, or None if it is not written."""
        return self._by_path.get(tuple(normal_key(step) if isinstance(step, str) else step for step in path))

    def nearest(self, path: KeyPath) -> Position | None:
        """Return the position of the value at a path or, if it is not written, of what should hold it."""
        return self.get(path) or (self.nearest(path[:-1]) if path else None)

    def problem(self, fault: Fault, under: KeyPath = ()) -> Diagnostic:
        """Return a fault as a diagnostic with its line and column. The fault's path starts from `under`."""
        source = self.source
        position = self.nearest((*under, *fault.path))
        if position is None:
            return source.problem(1, 1, fault.message, fault.fix, fault.severity, fault.code)
        if fault.code == "not-text":
            return not_text(fault.message, position.first, position.last, source)
        message = fault.message
        if fault.related and (related := self.nearest((*under, *fault.related))):
            message += f" (line {source.in_file(related.first.start_mark.line + 1)})"
        mark = (position.key or position.first).start_mark
        return source.problem(mark.line + 1, mark.column + 1, message, fault.fix, fault.severity, fault.code)

    @cached_property
    def _by_path(self) -> dict[KeyPath, Position]:
        found: dict[KeyPath, Position] = {}
        stream = yaml_events(self.source.text)
        for event in stream:
            is_empty_document = isinstance(event, events.ScalarEvent) and not event.value
            if isinstance(event, events.NodeEvent) and not is_empty_document:
                _record(stream, found, event, path=())
        return found


def _record(stream: Iterator[Any], found: dict[KeyPath, Position], first: Any, path: KeyPath, key: Any = None) -> None:
    """Add to `found` the position of the value that starts with the event `first`, and of all that is inside it."""
    last = first
    if isinstance(first, events.CollectionStartEvent):
        for index, event in enumerate(stream):
            if isinstance(event, events.CollectionEndEvent):
                last = event
                break
            if isinstance(first, events.SequenceStartEvent):
                _record(stream, found, event, (*path, index))
            else:
                _record(stream, found, event, (*path, FIRST_KEY - index))
                _record(stream, found, next(stream), (*path, normal_key(getattr(event, "value", ""))), key=event)
    found[path] = Position(key=key, first=first, last=last)
