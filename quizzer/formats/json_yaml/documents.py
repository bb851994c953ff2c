"""YAML and JSON as dicts, lists and text exactly as written."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from quizzer.formats.collector import Collector
from quizzer.model.errors import QuizzerError
from quizzer.model.limits import MAX_ALIAS_EXPANSION, MAX_DEPTH

# A string, or else what people type in JSON though it is not allowed: a comment or a closing comma.
_LENIENCY = re.compile(r'("(?:[^"\\]++|\\.?)*+"?)|//.*|/\*(?s:.*?)(?:\*/|\Z)|,(?=\s*+[\]}])')
_CUT = re.compile(r" #(?:\S| (?:of|in|is|or|and|symbol|sign|character)\b)")
# What LaTeX such as \frac, \beta, \rho or \times becomes between double quotes.
_LOST_BACKSLASH = re.compile(r"[\a\b\x1b\f\r\v][A-Za-z]|\t(?:heta|imes|ext[a-z]*\{|ilde|au\b)|\n(?:abla|eq\b)")
_BLOCK_HEADER = re.compile(r"[>|][-+]?\d")  # such as >5


class ParsedMapping(dict[str, Any]):
    line = 0  # in YAML
    fault = ""  # why its values cannot be trusted


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'(?:\s++|//.*+|/\*[^*]*+\*/)*+(?:\[\s*+){0,99}(?:\{\s*+"|\[\s*+["\[])', text[:2000]))


def documents_in(text: str, collector: Collector) -> list[Any]:
    """JSON's true and false are flags, and its null is None. All else is text."""
    if not looks_like_json(text):
        return list(_Builder(text, collector).documents())
    return list(_json(_LENIENCY.sub(lambda match: match[1] or re.sub(".", " ", match[0]), text), collector.name))


def _entry(pairs: list[tuple[str, Any]]) -> ParsedMapping:
    entry = ParsedMapping(pairs)
    if len(entry) < len(pairs) and (twice := next((key for key, value in pairs if entry[key] != value), None)):
        entry.fault = f"it has the key '{twice[:40]}' twice"
    return entry


def _json(text: str, name: str) -> Iterator[Any]:
    """One value, or one on each line."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_entry, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    written, position = re.compile(r"\S"), 0
    while start := written.search(text, position):
        try:
            value, position = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            reason = (
                "it ends too soon. Is the file cut short?"
                if error.pos >= len(text.rstrip())
                else f"{error.msg.removesuffix(' at')}."
            )
            raise QuizzerError(f"{name}:{error.lineno}:{error.colno}: this is not valid JSON: {reason}") from None
        except RecursionError:
            raise _too_deep(name) from None
        level = [value]
        for _ in range(MAX_DEPTH):
            inner = (
                each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)
            )
            level = [each for values in inner for each in values if isinstance(each, dict | list)]
        if level:
            raise _too_deep(name)
        yield value


def _too_deep(place: str) -> QuizzerError:
    return QuizzerError(f"{place}: this is nested over the limit of {MAX_DEPTH} levels.")


class _Builder:
    def __init__(self, text: str, collector: Collector) -> None:
        import yaml

        self.text, self.name, self.note = text, collector.name, collector.note
        self.loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self.events = iter(self.loader(text).get_event, None)
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.size = self.expanded = self.deepest = 0
        self.fault = ""

    @cached_property
    def aliased(self) -> set[str]:
        """The anchors that an alias names. Finding them takes a second pass, which few files need."""
        events = iter(self.loader(self.text).get_event, None)
        return {event.anchor for event in events if type(event).__name__ == "AliasEvent"}

    def documents(self) -> Iterator[Any]:
        import yaml

        try:
            yield from (self.node(event, 0) for event in self.events if isinstance(event, yaml.NodeEvent))
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            place = f"{self.name}:{mark.line + 1}:{mark.column + 1}" if mark else self.name
            reason = getattr(error, "problem", None) or getattr(error, "reason", "")
            if "nesting" in reason:
                raise _too_deep(place) from None
            raise QuizzerError(f"{place}: this is not valid YAML: {reason}. Text there may need quotes.") from None

    def node(self, event: Any, depth: int) -> Any:
        kind, size, deepest = type(event).__name__, self.size, self.deepest
        if kind == "AliasEvent":
            return self.alias(event, depth)
        if depth > MAX_DEPTH:
            raise _too_deep(f"{self.name}:{event.start_mark.line + 1}")
        self.deepest = depth
        if kind == "ScalarEvent":
            value: Any = self.scalar(event)
        else:
            value = self.mapping(event, depth + 1) if kind == "MappingStartEvent" else self.sequence(depth + 1)
        self.size += 1 + (len(value) if kind == "ScalarEvent" else 0)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - depth
        self.deepest = max(deepest, self.deepest)
        return value

    def scalar(self, event: Any) -> str:
        line, end = event.start_mark.line + 1, event.end_mark.index
        if event.tag and not event.tag.startswith("tag:"):
            self.fault = f"YAML takes the '{event.tag[:20]}' on line {line} for a tag; put the text in quotes"
        elif event.anchor and event.anchor not in self.aliased:
            self.fault = f"YAML takes the '&{event.anchor[:20]}' on line {line} for a label; put the text in quotes"
        elif event.style == '"' and _LOST_BACKSLASH.search(event.value):
            self.fault = f"YAML takes a backslash on line {line} for an escape; put the text in single quotes"
        elif not event.value.strip() and _BLOCK_HEADER.match(self.text, event.start_mark.index, end):
            self.fault = f"YAML reads the text on line {line} as empty; put it in quotes"
        elif not event.style and _CUT.match(self.text, end):
            self.fault = f"YAML cuts line {line} at ' #'; put the text in quotes, or two spaces before a comment"
        elif not event.style and event.value and self.text.startswith(" #", end):
            self.note("What follows ' #' is taken as a comment", f"line {line}")
        return str(event.value)

    def alias(self, event: Any, depth: int) -> Any:
        place = f"{self.name}:{event.start_mark.line + 1}"
        if event.anchor not in self.anchors:
            self.fault = f"YAML takes '*{event.anchor[:20]}' for an alias; put the text in quotes"
            return ""
        value, size, height = self.anchors[event.anchor]
        self.size, self.expanded, self.deepest = (
            self.size + size,
            self.expanded + size,
            max(self.deepest, depth + height),
        )
        if self.expanded > MAX_ALIAS_EXPANSION:
            raise QuizzerError(f"{place}: aliases expand past the limit of {MAX_ALIAS_EXPANSION:,} characters.")
        if depth + height > MAX_DEPTH:
            raise _too_deep(place)
        return value

    def until(self, ending: str) -> Iterator[Any]:
        while type(event := next(self.events)).__name__ != ending:
            yield event

    def sequence(self, depth: int) -> list[Any]:
        values = []
        for event in self.until("SequenceEndEvent"):
            outer, self.fault = self.fault, ""
            value = self.node(event, depth)
            if self.fault and depth == 1 and isinstance(value, list):  # a pair has no mapping to carry its fault
                raise QuizzerError(f"{self.name}: {self.fault}.")
            self.fault = outer or self.fault
            values.append(value)
        return values

    def mapping(self, start: Any, depth: int) -> ParsedMapping:
        outer, self.fault = self.fault, ""
        pairs = [(self.node(key, depth), self.node(next(self.events), depth)) for key in self.until("MappingEndEvent")]
        entry = _entry([(key, value) for key, value in pairs if isinstance(key, str)])
        if any(not isinstance(key, str) for key, _ in pairs):
            self.fault = "YAML takes its brackets for a key; put the text in quotes"
        merged = entry.pop("<<", [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            entry.update(
                {key: each for key, each in defaults.items() if key not in entry} if isinstance(defaults, dict) else {}
            )
        entry.line, entry.fault = start.start_mark.line + 1, entry.fault or self.fault
        self.fault = outer or entry.fault  # so that a card has the faults of its options
        return entry
