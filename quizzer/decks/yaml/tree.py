"""YAML to nested dicts, lists and strings, noting whatever YAML would damage on the way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml
from yaml import events

from quizzer.decks.source import DeckError, Source
from quizzer.decks.yaml import pitfalls
from quizzer.model.errors import Diagnostic
from quizzer.model.limits import MAX_ALIAS_EXPANSION, MAX_DEPTH

_MAX_PROBLEMS_ON_A_LINE = 100

# The parser refuses these, skips them or takes them for line breaks, so they pass through as private-use characters.
_AWKWARD = [*range(9), 11, 12, *range(14, 32), *range(0x7F, 0xA0), 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF]
_HIDE = {code: 0x10FF00 + index for index, code in enumerate(_AWKWARD)}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}
_HAS_AWKWARD = re.compile("[" + "".join(map(chr, _AWKWARD)) + "]")

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Anchor:
    value: Any
    size: int  # in characters, with its own aliases expanded
    unused: Diagnostic | None  # until an alias names it


@dataclass
class Anchors:
    """What the separately parsed parts of one deck share."""

    named: dict[str, Anchor] = field(default_factory=dict)
    defined: list[Anchor] = field(default_factory=list)
    aliases: int = 0
    expanded: int = 0


class Entry(NamedTuple):
    """What was noticed inside one entry of a list."""

    line: int
    problems: list[Diagnostic]
    anchors: list[Anchor]
    has_aliases: bool


class Tree(NamedTuple):
    value: Any
    problems: list[Diagnostic]
    entries: dict[int, list[Entry]]  # by id() of a list at or just under the top


class ExpansionError(DeckError):
    """The whole deck is past its limit, whichever card took it there."""


def yaml_events(text: str) -> Iterator[Any]:
    """The parser's events. Their marks index `text`, whatever characters it holds."""
    if not _HAS_AWKWARD.search(text):
        return iter(_Loader(text).get_event, None)
    return map(_shown, iter(_Loader(text.translate(_HIDE)).get_event, None))


def _shown(event: Any) -> Any:
    if isinstance(event, events.ScalarEvent):
        event.value = event.value.translate(_SHOW)
    return event


def build_tree(source: Source, anchors: Anchors) -> Tree:
    """Raises YAMLError, or DeckError past a limit."""
    builder, root = _Builder(source, anchors), ""
    for event in builder.events:
        if isinstance(event, events.NodeEvent):
            value = builder.node(event, 0)
            if value and root:
                fix = "Remove the '---' line above it, or move what follows to a file of its own."
                raise DeckError(builder.problem(event, "a second deck starts here, and a file holds one", fix))
            root = value or root
    return Tree(root, builder.problems, builder.entries)


class _Builder:
    def __init__(self, source: Source, anchors: Anchors) -> None:
        self.source, self.anchors = source, anchors
        self.events = yaml_events(source.text)
        self.problems: list[Diagnostic] = []
        self.entries: dict[int, list[Entry]] = {}
        self.kept: list[Any] = []  # the lists in `entries`, so that no other takes the id() of one
        self.flow = 0  # how many [ ] and { } are open
        self.last: Any = None  # the event that ended the latest node

    def problem(self, event: Any, message: str, fix: str) -> Diagnostic:
        return self.source.problem(event.start_mark.line + 1, event.start_mark.column + 1, message, fix)

    def note(self, problem: Diagnostic | None) -> None:
        if problem:
            self.problems.append(problem)
            many = len(self.problems) > _MAX_PROBLEMS_ON_A_LINE
            if many and self.problems[-_MAX_PROBLEMS_ON_A_LINE].line == problem.line:
                raise DeckError(self.problems[-_MAX_PROBLEMS_ON_A_LINE])

    def node(self, event: Any, depth: int) -> Any:
        kind, expanded_before = type(event), self.anchors.expanded
        if kind is events.ScalarEvent:
            value, self.last = event.value, event
            self.note(pitfalls.in_scalar(event, self.source, self.flow > 0))
        elif kind is events.AliasEvent:
            return self.alias(event)
        elif depth >= MAX_DEPTH:
            raise DeckError(self.problem(event, f"this is nested over the limit of {MAX_DEPTH} levels", "Flatten it."))
        else:
            self.flow += bool(event.flow_style)
            value = self.mapping(depth + 1) if kind is events.MappingStartEvent else self.sequence(depth + 1)
            self.flow -= bool(event.flow_style)
        if event.tag:
            self.note(pitfalls.tagged(event, self.source, self.flow > 0))
        if event.anchor:
            size = self.last.end_mark.index - event.start_mark.index + self.anchors.expanded - expanded_before
            anchor = Anchor(value, max(size, 1), pitfalls.unused_anchor(event, self.source, self.flow > 0))
            self.anchors.named[event.anchor] = anchor
            self.anchors.defined.append(anchor)
        return value

    def alias(self, event: Any) -> Any:
        self.last = event
        self.anchors.aliases += 1
        anchor = self.anchors.named.get(event.anchor)
        if anchor is None:
            self.note(pitfalls.unknown_alias(event, self.source, self.flow > 0))
            return "*" + event.anchor
        anchor.unused = None
        self.anchors.expanded += anchor.size
        if self.anchors.expanded > MAX_ALIAS_EXPANSION:
            message = f"aliases expand past the limit of {MAX_ALIAS_EXPANSION:,} characters"
            raise ExpansionError(self.problem(event, message, "Use fewer or smaller ones."))
        return anchor.value

    def sequence(self, depth: int) -> list[Any]:
        values, entries, anchors = [], [], self.anchors
        for event in self.events:
            if type(event) is events.SequenceEndEvent:
                break
            problems, defined, aliases = len(self.problems), len(anchors.defined), anchors.aliases
            values.append(self.node(event, depth))
            if depth <= 2:
                line = self.source.in_file(event.start_mark.line + 1)
                entries.append(
                    Entry(line, self.problems[problems:], anchors.defined[defined:], anchors.aliases > aliases)
                )
        if depth <= 2:
            self.entries[id(values)] = entries
            self.kept.append(values)
        if self.flow:
            self.last = event
        return values

    def mapping(self, depth: int) -> dict[str, Any]:
        values: dict[str, Any] = {}
        keys: dict[str, Any] = {}
        for event in self.events:
            if type(event) is events.MappingEndEvent:
                break
            key = self.node(event, depth)
            value = self.node(next(self.events), depth)
            if type(key) is not str:
                key = ""
                self.note(pitfalls.bracketed_key(event, self.source))
            elif key in values:
                self.note(pitfalls.repeated_key(key, event, keys[key], self.source))
            elif self.flow and not value:
                self.note(pitfalls.cut_at_comma(event, self.source))
            values[key], keys[key] = value, event
        if self.flow:
            self.last = event
        return _merged(values) if "<<" in values else values


def _merged(values: dict[str, Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    others = values.pop("<<")
    for defaults in reversed(others) if isinstance(others, list) else [others]:
        merged.update(defaults if isinstance(defaults, dict) else {"<<": defaults})
    return merged | values
