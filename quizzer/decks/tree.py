"""YAML to nested dicts, lists and strings, noting whatever YAML would damage on the way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml
from yaml import events

from quizzer.decks import damage
from quizzer.decks.source import DeckError, Source
from quizzer.model.errors import Problem

MAX_DEPTH = 32
MAX_ALIAS_EXPANSION = 5_000_000  # characters

# The parser refuses these or takes them for line breaks, so they pass through it as private-use characters.
_AWKWARD = [*range(9), 11, 12, *range(14, 32), *range(0x7F, 0xA0), 0x2028, 0x2029, 0xFFFE, 0xFFFF]
_HIDE = {code: 0x10FF00 + index for index, code in enumerate(_AWKWARD)}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}
_HAS_AWKWARD = re.compile("[" + "".join(map(chr, _AWKWARD)) + "]")

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class Tree:
    value: Any = ""
    problems: list[Problem] = field(default_factory=list)
    entry_lines: dict[int, list[int]] = field(default_factory=dict)  # by id() of a list at or just under the top
    shared_lines: list[int] = field(default_factory=list)  # lines with an anchor or an alias


def yaml_events(text: str) -> Iterator[Any]:
    """The parser's events. Their marks index `text`, whatever characters it holds."""
    if not _HAS_AWKWARD.search(text):
        return iter(_Loader(text).get_event, None)
    return map(_shown, iter(_Loader(text.translate(_HIDE)).get_event, None))


def _shown(event: Any) -> Any:
    if isinstance(event, events.ScalarEvent):
        event.value = event.value.translate(_SHOW)
    return event


def build_tree(text: str, source: Source) -> Tree:
    """`text` is the source's, perhaps with some cards blanked. Raises YAMLError, or DeckError past a limit."""
    builder = _Builder(text, source)
    for event in builder.events:
        if not isinstance(event, events.NodeEvent):
            continue
        value = builder.node(event, 0)
        if value and builder.tree.value:
            fix = "Remove the '---' line above it, or move what follows to a file of its own."
            raise DeckError(builder.problem(event, "a second deck starts here, and a file holds one", fix))
        builder.tree.value = value or builder.tree.value
    for name in builder.anchors.keys() - builder.used:
        builder.tree.problems.append(damage.unused_anchor(builder.anchors[name][1], source))
    return builder.tree


class _Builder:
    def __init__(self, text: str, source: Source) -> None:
        self.text, self.source = text, source
        self.events = yaml_events(text)
        self.tree = Tree()
        self.anchors: dict[str, tuple[Any, Any, int]] = {}  # value, event, expanded size
        self.used: set[str] = set()
        self.expanded = 0
        self.flow = 0  # how many [ ] and { } are open
        self.last: Any = None  # the event that ended the latest node

    def problem(self, event: Any, message: str, fix: str) -> Problem:
        return self.source.problem(event.start_mark.line + 1, event.start_mark.column + 1, message, fix)

    def note(self, problem: Problem | None) -> None:
        if problem:
            self.tree.problems.append(problem)

    def node(self, event: Any, depth: int) -> Any:
        kind, expanded_before = type(event), self.expanded
        if kind is events.ScalarEvent:
            value, self.last = event.value, event
            end = event.end_mark.index
            if event.style or self.flow or self.text[end : end + 2] == " #" or not value:
                self.note(damage.in_scalar(event, self.text, self.source, in_flow=self.flow > 0))
        elif kind is events.AliasEvent:
            return self.alias(event)
        elif depth >= MAX_DEPTH:
            raise DeckError(self.problem(event, f"this is nested over the limit of {MAX_DEPTH} levels", "Flatten it."))
        else:
            self.flow += bool(event.flow_style)
            value = self.mapping(depth + 1) if kind is events.MappingStartEvent else self.sequence(depth + 1)
            self.flow -= bool(event.flow_style)
        if event.tag:
            self.note(damage.tagged(event, self.source, in_flow=self.flow > 0))
        if event.anchor:
            size = self.last.end_mark.index - event.start_mark.index + self.expanded - expanded_before
            self.anchors[event.anchor] = (value, event, size)
            self.tree.shared_lines.append(event.start_mark.line + 1)
        return value

    def alias(self, event: Any) -> Any:
        self.last = event
        self.tree.shared_lines.append(event.start_mark.line + 1)
        if event.anchor not in self.anchors:
            self.note(damage.unknown_alias(event, self.source))
            return "*" + event.anchor
        value, _, size = self.anchors[event.anchor]
        self.used.add(event.anchor)
        self.expanded += size
        if self.expanded > MAX_ALIAS_EXPANSION:
            message = f"aliases expand past the limit of {MAX_ALIAS_EXPANSION:,} characters"
            raise DeckError(self.problem(event, message, "Use fewer or smaller ones."))
        return value

    def sequence(self, depth: int) -> list[Any]:
        values: list[Any] = []
        lines = []
        for event in self.events:
            if type(event) is events.SequenceEndEvent:
                break
            lines.append(event.start_mark.line + 1)
            values.append(self.node(event, depth))
        if depth <= 2:
            self.tree.entry_lines[id(values)] = lines
        return values

    def mapping(self, depth: int) -> dict[str, Any]:
        values: dict[str, Any] = {}
        lines: dict[str, int] = {}
        for event in self.events:
            if type(event) is events.MappingEndEvent:
                break
            key = self.node(event, depth)
            value = self.node(next(self.events), depth)
            if type(key) is not str:
                key = ""
                self.note(damage.bracketed_key(event, self.source))
            elif key in values:
                fix = "Keep one of them. If a new card or option starts here, put '- ' before it."
                self.note(self.problem(event, f"'{key}' is given twice, here and on line {lines[key]}", fix))
            elif self.flow and not value:
                self.note(damage.cut_at_comma(event, self.text, self.source))
            values[key], lines[key] = value, event.start_mark.line + 1
        if "<<" in values:
            merged = values.pop("<<")
            for defaults in merged if isinstance(merged, list) else [merged]:
                values = (defaults if isinstance(defaults, dict) else {"<<": defaults}) | values
        return values
