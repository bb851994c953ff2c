"""YAML's syntax errors, in an author's words."""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any

import yaml

from quizzer.decks.damage import value_start
from quizzer.decks.source import Source, quote_from, quoted
from quizzer.decks.tree import yaml_events
from quizzer.model.errors import Problem

_MAX_REPAIRS = 20
_INDENT_FIX = "Line up a card's keys under each other, with spaces, and start each card or option with '- '."


def syntax_problems(text: str, first_line: int, source: Source) -> Iterator[Problem]:
    """What keeps `text`, which starts at `first_line` of the source, from parsing. Goes on while it can repair."""
    error = _error_in(text)
    lines = text.split("\n") if error else []
    for _ in range(_MAX_REPAIRS):
        if error is None:
            return
        repaired = _repair(lines, error)
        if repaired is None:
            yield _unrepaired(error, lines, first_line, source)
            return
        index, column, message, error = repaired
        yield source.repairable(first_line + index, column + 1, message, lines[index])


def _error_in(text: str) -> Any:
    try:
        deque(yaml_events(text), maxlen=0)
    except yaml.MarkedYAMLError as error:
        return error
    return None


def _repair(lines: list[str], error: Any) -> tuple[int, int, str, Any] | None:
    """Quotes the line at fault, if that gets the parser past it. Gives where, why, and the next error."""
    marks = (error.problem_mark, error.context_mark)
    for index in dict.fromkeys(mark.line for mark in marks if mark and mark.line < len(lines)):
        line = lines[index]
        start = value_start(line)
        message = _why_quote(line[start:].rstrip())
        if not message or not line[:start].strip():
            continue
        inside = re.fullmatch(r'"([^"]*\\[^"]*)"\s*', line[start:])
        lines[index] = line[:start] + quoted(inside[1]) if inside else quote_from(line, start)
        after = _error_in("\n".join(lines))
        if after is None or (after.problem_mark.line > index and _is_further_on(after, error, lines)):
            return index, start, message, after
        lines[index] = line
    return None


def _is_further_on(after: Any, before: Any, lines: list[str]) -> bool:
    """False where the quotes only cut off a text that goes on to the next line."""
    line = lines[after.problem_mark.line] if after.problem_mark.line < len(lines) else ""
    return after.problem_mark.line != before.problem_mark.line and bool(line[: value_start(line)].strip())


def _why_quote(value: str) -> str:
    if re.fullmatch(r'"[^"]*\\[^"]*"', value):
        return "in double quotes a backslash starts an escape; single quotes keep it"
    if re.fullmatch(r'"[^"]*|\'[^\']*|\[[^\]]*|\{[^}]*', value):
        return ""  # more likely left open than meant as text
    if re.fullmatch(r"'.*'", value) and value.count("'") % 2:
        return ""  # an apostrophe inside quotes
    if value[:1] in tuple("\"'`@%*&!|>[]{},?-"):
        return f"text that starts with {value[0]} needs quotes around the whole of it"
    return "text with a colon in it needs quotes" if re.search(r":(\s|$)", value) else ""


def _unrepaired(error: Any, lines: list[str], first_line: int, source: Source) -> Problem:
    mark, detail = error.problem_mark, f"{error.context} {error.problem}"
    line = lines[mark.line] if mark.line < len(lines) else ""
    value = line[value_start(line) :].rstrip()
    if "\t" in line[: len(line) - len(line.lstrip())]:
        message, fix = "this line is indented with a tab", "Indent with spaces."
    elif "recursion" in detail or "depth" in detail or "nest" in detail:
        message, fix = "this is nested far too deep", "Flatten it."
    elif "escape" in detail or "hexdecimal" in detail:
        message, fix = "in double quotes a backslash starts an escape", "Double it, or use single quotes."
    elif "quoted scalar" in detail or "flow" in detail:
        mark = error.context_mark or mark
        message = "a quote or bracket that opens here is not closed as it should be"
        fix = "Close it. Inside brackets, put quotes around text that has any of : , [ ] { }"
    elif value.startswith("'") and value.count("'") > 2:
        message, fix = "an apostrophe ends these quotes early", "Double it (it''s), or use double quotes."
    elif "simple key" in detail:
        mark = error.context_mark
        message, fix = "this line is not 'key: value'", "Put ': ' after the key, or indent it to continue a text."
    elif "mapping values" in detail:
        message = "a colon here is read as ending a key"
        fix = "If it is a key, line it up with the others and check the line above for ': '. If text, quote it."
    else:
        message, fix = "this line does not line up with those above it", _INDENT_FIX
    return source.problem(first_line + min(mark.line, len(lines) - 1), mark.column + 1, message, fix, code="syntax")
