"""Builds nested dicts, lists and strings from YAML, and reports any text that YAML would silently change.

Every scalar stays the text that was written, so `0.80` and `no` are not turned into a number and a flag.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import yaml
from yaml import events

from quizzer.decks.source import DeckError, Source
from quizzer.decks.yaml import pitfalls
from quizzer.model.errors import Diagnostic
from quizzer.model.limits import MAX_ALIAS_EXPANSION, MAX_DEPTH

_MAX_PROBLEMS_ON_A_LINE = 100
_CARD_LIST_DEPTH = 2  # a list of cards is the whole document, or the value of one of its keys

# The parser refuses these, skips them or takes them for line breaks, so they pass through as private-use characters.
_AWKWARD = [*range(9), 11, 12, *range(14, 32), *range(0x7F, 0xA0), 0x2028, 0x2029, 0xFEFF, 0xFFFE, 0xFFFF]
_HIDE = {code: 0x10FF00 + index for index, code in enumerate(_AWKWARD)}
_RESTORE = {hidden: code for code, hidden in _HIDE.items()}
_HAS_AWKWARD = re.compile("[" + "".join(map(chr, _AWKWARD)) + "]")

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(kw_only=True)
class Anchor:
    """A value that is labelled with `&name`, so that an alias `*name` can repeat it."""

    value: Any
    size: int  # in characters, with its own aliases expanded
    levels: int  # how deeply it is nested inside
    unused: Diagnostic | None  # the problem to report unless an alias names it


@dataclass
class Anchors:
    """The anchors of one file. A deck's cards are parsed one at a time, and share these."""

    named: dict[str, Anchor] = field(default_factory=dict)
    defined: list[Anchor] = field(default_factory=list)
    aliases: int = 0  # how many have been met
    expanded: int = 0  # how many characters they stand for


@dataclass(kw_only=True, slots=True)
class Findings:
    """What the builder noticed inside one value."""

    line: int
    problems: list[Diagnostic]
    anchors: list[Anchor]
    has_aliases: bool

    @property
    def all_problems(self) -> list[Diagnostic]:
        """Return the problems, including anchors that nothing uses. Ask only once the whole file has been read."""
        return self.problems + [anchor.unused for anchor in self.anchors if anchor.unused]


class YamlMapping(dict[str, Any]):
    """A mapping, with what was noticed anywhere inside it."""

    __slots__ = ("findings",)
    findings: Findings


class YamlList(list[Any]):
    """A list at or just under the top of a document, with what was noticed inside each of its entries."""

    __slots__ = ("findings",)
    findings: list[Findings]


@dataclass(frozen=True, kw_only=True, slots=True)
class YamlDocument:
    """The value of one YAML document, and the problems found in it."""

    value: Any
    problems: list[Diagnostic]


class ExpansionError(DeckError):
    """The aliases of the whole file expand past their limit, whichever card holds the last one."""


def yaml_events(text: str) -> Iterator[Any]:
    """Return the parser's events. Their marks are positions in `text`, whatever characters it holds."""
    if not _HAS_AWKWARD.search(text):
        return iter(_Loader(text).get_event, None)
    return map(_restore_characters, iter(_Loader(text.translate(_HIDE)).get_event, None))


def _restore_characters(event: Any) -> Any:
    if isinstance(event, events.ScalarEvent):
        event.value = event.value.translate(_RESTORE)
    return event


def build_documents(source: Source) -> list[YamlDocument]:
    """Return every document of a file. Raise YAMLError for bad syntax, or DeckError past a limit."""
    builder = _TreeBuilder(source, Anchors())
    found = [builder.read_with_findings(event, 0) for event in builder.events if isinstance(event, events.NodeEvent)]
    return [YamlDocument(value=value, problems=findings.all_problems) for value, findings in found]


def build_tree(source: Source, anchors: Anchors) -> YamlDocument:
    """Return the one document of a deck or a card. Raise YAMLError for bad syntax, or DeckError past a limit.

    Unused anchors are left in `anchors`, since a later card may still use them.
    """
    builder = _TreeBuilder(source, anchors)
    root = ""
    for event in builder.events:
        if isinstance(event, events.NodeEvent):
            value = builder.read_value(event, 0)
            if value and root:
                fix = "Remove the '---' line above it, or move what follows to a file of its own."
                raise DeckError(builder.problem(event, "a second deck starts here, and a file holds one", fix))
            root = value or root
    return YamlDocument(value=root, problems=builder.problems)


class _TreeBuilder:
    """Turns the parser's events into values. Each `read_` method takes the event that starts its value."""

    def __init__(self, source: Source, anchors: Anchors) -> None:
        self.source = source
        self.anchors = anchors
        self.events = yaml_events(source.text)
        self.problems: list[Diagnostic] = []
        self.in_brackets = False
        self.deepest = 0  # the greatest depth reached inside the value being read
        self.last_event: Any = None  # the one that ended the latest value

    def problem(self, event: Any, message: str, fix: str) -> Diagnostic:
        return self.source.problem(event.start_mark.line + 1, event.start_mark.column + 1, message, fix)

    def report(self, problem: Diagnostic | None) -> None:
        if problem is None:
            return
        self.problems.append(problem)
        if len(self.problems) > _MAX_PROBLEMS_ON_A_LINE:
            earlier = self.problems[-_MAX_PROBLEMS_ON_A_LINE]
            if earlier.line == problem.line:
                raise DeckError(earlier)

    def read_value(self, event: Any, depth: int) -> Any:
        if type(event) is events.AliasEvent:
            return self.read_alias(event, depth)
        if event.anchor:
            return self.read_anchored(event, depth)
        return self.read_content(event, depth)

    def read_content(self, event: Any, depth: int) -> Any:
        if type(event) is events.ScalarEvent:
            value: Any = event.value
            self.last_event = event
            if problem := pitfalls.in_scalar(event, self.source, self.in_brackets):
                self.report(problem)
        else:
            self.reach_depth(event, depth + 1)
            was_in_brackets = self.in_brackets
            self.in_brackets = was_in_brackets or bool(event.flow_style)
            is_mapping = type(event) is events.MappingStartEvent
            value = self.read_mapping(event, depth + 1) if is_mapping else self.read_list(depth + 1)
            self.in_brackets = was_in_brackets
        if event.tag:
            self.report(pitfalls.tagged(event, self.source, self.in_brackets))
        return value

    def reach_depth(self, event: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise DeckError(self.problem(event, f"this is nested over the limit of {MAX_DEPTH} levels", "Flatten it."))
        self.deepest = max(self.deepest, depth)

    def read_anchored(self, event: Any, depth: int) -> Any:
        expanded_before, deepest_before = self.anchors.expanded, self.deepest
        self.deepest = depth
        value = self.read_content(event, depth)
        written = self.last_event.end_mark.index - event.start_mark.index
        anchor = Anchor(
            value=value,
            size=max(written + self.anchors.expanded - expanded_before, 1),
            levels=self.deepest - depth,
            unused=pitfalls.unused_anchor(event, self.source, self.in_brackets),
        )
        self.deepest = max(self.deepest, deepest_before)
        self.anchors.named[event.anchor] = anchor
        self.anchors.defined.append(anchor)
        return value

    def read_alias(self, event: Any, depth: int) -> Any:
        self.last_event = event
        self.anchors.aliases += 1
        anchor = self.anchors.named.get(event.anchor)
        if anchor is None:
            self.report(pitfalls.unknown_alias(event, self.source, self.in_brackets))
            return "*" + event.anchor
        anchor.unused = None
        self.anchors.expanded += anchor.size
        if self.anchors.expanded > MAX_ALIAS_EXPANSION:
            message = f"aliases expand past the limit of {MAX_ALIAS_EXPANSION:,} characters"
            raise ExpansionError(self.problem(event, message, "Use fewer or smaller ones."))
        self.reach_depth(event, depth + anchor.levels)
        return anchor.value

    def read_with_findings(self, event: Any, depth: int) -> tuple[Any, Findings]:
        before = self.counts()
        value = self.read_value(event, depth)
        return value, self.findings_since(before, event)

    def counts(self) -> tuple[int, int, int]:
        """Return how many problems, anchors and aliases have been met so far."""
        return len(self.problems), len(self.anchors.defined), self.anchors.aliases

    def findings_since(self, counts: tuple[int, int, int], start: Any) -> Findings:
        problems, anchors, aliases = counts
        return Findings(
            line=self.source.in_file(start.start_mark.line + 1),
            problems=self.problems[problems:],
            anchors=self.anchors.defined[anchors:],
            has_aliases=self.anchors.aliases > aliases,
        )

    def read_list(self, depth: int) -> list[Any]:
        values = YamlList()
        values.findings = []
        while type(event := next(self.events)) is not events.SequenceEndEvent:
            before = self.counts()
            values.append(self.read_value(event, depth))
            if depth <= _CARD_LIST_DEPTH:
                values.findings.append(self.findings_since(before, event))
        if self.in_brackets:
            self.last_event = event
        return values if depth <= _CARD_LIST_DEPTH else list(values)

    def read_mapping(self, start: Any, depth: int) -> YamlMapping:
        before = self.counts()
        values = YamlMapping()
        key_events: dict[str, Any] = {}
        while type(event := next(self.events)) is not events.MappingEndEvent:
            key = self.read_value(event, depth)
            value = self.read_value(next(self.events), depth)
            if type(key) is not str:
                key = ""
                self.report(pitfalls.bracketed_key(event, self.source))
            elif key in values:
                self.report(pitfalls.repeated_key(key, event, key_events[key], self.source))
            elif self.in_brackets and not value:
                self.report(pitfalls.cut_at_comma(event, self.source))
            values[key] = value
            key_events[key] = event
        if self.in_brackets:
            self.last_event = event
        if "<<" in values:
            values = _merge_defaults(values)
        values.findings = self.findings_since(before, start)
        return values


def _merge_defaults(values: YamlMapping) -> YamlMapping:
    """Return the mapping with YAML's merge key `<<` replaced by the keys of the mappings that it names."""
    merged = YamlMapping()
    others = values.pop("<<")
    for defaults in reversed(others) if isinstance(others, list) else [others]:
        merged.update(defaults if isinstance(defaults, dict) else {"<<": defaults})
    merged.update(values)
    return merged
