"""Where in a deck's text each key and value stands."""

from functools import cached_property
from typing import Any, NamedTuple

from yaml import events

from quizzer.decks.source import Source
from quizzer.decks.yaml.pitfalls import not_text
from quizzer.decks.yaml.tree import yaml_events
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import Diagnostic, Fault, KeyPath


class Place(NamedTuple):
    """The parser's events for one value. A scalar's `first` and `last` are the same; a list entry has no `key`."""

    key: Any
    first: Any
    last: Any


class Places:
    """For text that parses. It is parsed again when a place is first asked for, which most cards never need."""

    def __init__(self, source: Source) -> None:
        self.source = source

    def get(self, path: KeyPath) -> Place | None:
        return self._places.get(tuple(normal_key(step) if isinstance(step, str) else step for step in path))

    def nearest(self, path: KeyPath) -> Place | None:
        """The place of the path or, where it is not written, of what should hold it."""
        return self.get(path) or (self.nearest(path[:-1]) if path else None)

    def problem(self, fault: Fault, under: KeyPath = ()) -> Diagnostic:
        """The fault, whose path starts from `under`, with its line and column."""
        source, place = self.source, self.nearest((*under, *fault.path))
        if place is None:
            return source.problem(1, 1, fault.message, fault.fix, fault.severity, fault.code)
        if fault.code == "not-text":
            return not_text(fault.message, place.first, place.last, source)
        mark, message = (place.key or place.first).start_mark, fault.message
        if related := fault.related and self.nearest((*under, *fault.related)):
            message += f" (line {source.in_file(related.first.start_mark.line + 1)})"
        return source.problem(mark.line + 1, mark.column + 1, message, fault.fix, fault.severity, fault.code)

    @cached_property
    def _places(self) -> dict[KeyPath, Place]:
        places: dict[KeyPath, Place] = {}
        stream = yaml_events(self.source.text)

        def walk(first: Any, path: KeyPath, key: Any) -> None:
            last = first
            if isinstance(first, events.CollectionStartEvent):
                for index, last in enumerate(stream):
                    if isinstance(last, events.CollectionEndEvent):
                        break
                    if isinstance(first, events.SequenceStartEvent):
                        walk(last, (*path, index), None)
                        continue
                    walk(last, (*path, -1 - index), None)  # keys are numbered from -1 downwards
                    walk(next(stream), (*path, normal_key(getattr(last, "value", ""))), last)
            places[path] = Place(key, first, last)

        for event in stream:
            if isinstance(event, events.NodeEvent) and getattr(event, "value", True):
                walk(event, (), None)
        return places
