"""Where in a deck's text each key and value stands."""

from typing import Any, NamedTuple

from yaml import events

from quizzer.decks.tree import yaml_events
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import KeyPath


class Place(NamedTuple):
    """The parser's events for one value. A scalar's `first` and `last` are the same; a list entry has no `key`."""

    key: Any
    first: Any
    last: Any


class Places:
    def __init__(self, text: str) -> None:
        self._places: dict[KeyPath, Place] = {}
        self._events = yaml_events(text)
        for event in self._events:
            if isinstance(event, events.NodeEvent) and getattr(event, "value", True):
                self._walk(event, (), None)

    def get(self, path: KeyPath) -> Place | None:
        return self._places.get(tuple(normal_key(step) if isinstance(step, str) else step for step in path))

    def nearest(self, path: KeyPath) -> Place | None:
        """The place of the path or, where it is not written, of what should hold it."""
        return self.get(path) or (self.nearest(path[:-1]) if path else None)

    def _walk(self, first: Any, path: KeyPath, key: Any) -> None:
        last = first
        if isinstance(first, events.CollectionStartEvent):
            for index, last in enumerate(self._events):
                if isinstance(last, events.CollectionEndEvent):
                    break
                if isinstance(first, events.SequenceStartEvent):
                    self._walk(last, (*path, index), None)
                    continue
                self._walk(last, (*path, -1), None)
                self._walk(next(self._events), (*path, normal_key(getattr(last, "value", ""))), last)
        self._places[path] = Place(key, first, last)
