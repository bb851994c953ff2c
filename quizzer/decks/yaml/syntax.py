"""Explains YAML's syntax errors in an author's words, and repairs those that quotes or a space would solve."""

import re
from dataclasses import dataclass
from itertools import islice
from typing import Any

import yaml

from quizzer.decks.source import Source, quote_from, quoted
from quizzer.decks.yaml.pitfalls import value_start
from quizzer.decks.yaml.tree import yaml_events
from quizzer.decks.yaml.typos import unspaced_keys
from quizzer.model.errors import Diagnostic

_REPAIR_BUDGET = 2_000_000  # characters parsed again, since each repair costs a parse
_MAX_REPAIRS = 50
_INDICATORS = tuple("\"'`@%*&!|>[]{},?-")  # characters that YAML gives a meaning when they start a value
# A quote or a bracket that was left open, or a list with a typo in it.
_PROBABLY_NOT_TEXT = re.compile(r""""[^"]*|'[^']*|\[[^\]]*|\{[^}]*|'.*'|".*"|\[[^\],]*+,.*\]|\{\w+: .*\}|&\w+""")
_INDENT_FIX = "Line up a card's keys under each other, with spaces, and start each card or option with '- '."


@dataclass(frozen=True, kw_only=True)
class _Requoting:
    """Why a line's value needs other quotes, and the line with them."""

    reason: str
    line: str


@dataclass(frozen=True, kw_only=True)
class _Repair:
    """A repair that gets the parser past its error. `index` and `column` count from 0."""

    index: int
    column: int
    requoting: _Requoting
    next_error: Any


def repair_syntax(source: Source) -> tuple[Source | None, list[Diagnostic]]:
    """Return the text as repaired, or None if quotes and spaces are not enough, and what kept it from parsing."""
    problems = list(unspaced_keys(source))
    source = source.repaired(problems)
    lines = list(source.lines)
    error = _error_in(source.text)
    for _ in range(min(_REPAIR_BUDGET // (len(source.text) + 1), _MAX_REPAIRS) + 1):
        repair = _find_repair(lines, error) if error else None
        if repair is None:
            break
        requoting = repair.requoting
        lines[repair.index] = requoting.line
        problems.append(source.repairable(repair.index + 1, repair.column + 1, requoting.reason, requoting.line))
        error = repair.next_error
    if error:
        return None, [*problems, _explain(error, lines, source)]
    return Source("\n".join(lines), source.file, source.first_line), problems


def _error_in(text: str) -> Any:
    """Return the parser's first error in a text, or None."""
    try:
        for _ in yaml_events(text):
            pass
    except yaml.MarkedYAMLError as error:
        return error
    return None


def _find_repair(lines: list[str], error: Any) -> _Repair | None:
    """Try quotes on each line that the error points to, and return the first try that gets the parser further."""
    marks = (error.problem_mark, error.context_mark)
    for index in dict.fromkeys(mark.line for mark in marks if mark and mark.line < len(lines)):
        start = value_start(lines[index])
        requoting = _requote(lines[index], start)
        if requoting is None or not lines[index][:start].strip():
            continue
        tried = [*lines[:index], requoting.line, *lines[index + 1 :]]
        after = _error_in("\n".join(tried))
        if after is None or (after.problem_mark.line > index and _is_another_error(after, error, tried)):
            return _Repair(index=index, column=start, requoting=requoting, next_error=after)
    return None


def _is_another_error(after: Any, before: Any, lines: list[str]) -> bool:
    """Say whether the parser got to a new entry. If not, the quotes only cut off a text of several lines."""
    line = lines[after.problem_mark.line] if after.problem_mark.line < len(lines) else ""
    return after.problem_mark.line != before.problem_mark.line and bool(line[: value_start(line)].strip())


def _requote(line: str, start: int) -> _Requoting | None:
    """Return the line with the value candidate `start` in single quotes, or None where that would be a guess."""
    value = line[start:].rstrip()
    quotes_replaced = line[:start] + quoted(value[1:-1])
    if re.fullmatch(r'"[^"\\]*+\\[^"]*+"', value):
        reason = "in double quotes a backslash starts an escape; single quotes keep it"
        return _Requoting(reason=reason, line=quotes_replaced)
    if re.fullmatch(r"'(?:[^']|(?<=\w)'(?=\w))+'", value) and value.count("'") > 2:
        return _Requoting(reason="an apostrophe ends these quotes early", line=quotes_replaced)
    if _PROBABLY_NOT_TEXT.fullmatch(value):
        return None
    if value.startswith(_INDICATORS):
        reason = f"text that starts with {value[0]} needs quotes around the whole of it"
        return _Requoting(reason=reason, line=quote_from(line, start))
    if re.search(r":(\s|$)", value):
        return _Requoting(reason="text with a colon in it needs quotes", line=quote_from(line, start))
    return None


def _explain(error: Any, lines: list[str], source: Source) -> Diagnostic:
    """Return a diagnostic for an error that could not be repaired."""
    mark, detail = error.problem_mark, f"{error.context} {error.problem}"
    line = lines[mark.line] if mark.line < len(lines) else ""
    value = line[value_start(line) :].rstrip()
    if "\t" in line[: len(line) - len(line.lstrip())] or line.lstrip().startswith("-\t"):
        message, fix = "this line is indented with a tab", "Indent with spaces."
    elif "recursion" in detail or "depth" in detail or "nest" in detail:
        message, fix = "this is nested far too deep", "Flatten it."
    elif "escape" in detail or "hexdecimal" in detail:
        message, fix = "in double quotes a backslash starts an escape", "Double it, or use single quotes."
    elif "quoted scalar" in detail or "flow" in detail:
        mark = error.context_mark or mark
        message = "a quote or bracket that opens here is not closed as it should be"
        fix = "Close it. Inside brackets, put quotes around text that has any of : , [ ] { }"
    elif value.startswith(("'", '"')) and value.count(value[0]) > 2:
        message = "a quotation mark inside the text ends it early"
        fix = "Put single quotes around the whole text, and double each one inside it (it''s)."
    elif unspaced := _unspaced(lines, mark.line, source):
        return unspaced
    elif re.match(r" *(?:correct|explanation|mistake): ", line) and (fix := _option_fix(lines, mark.line)):
        message = "this key is not part of the option above it"
    elif "simple key" in detail:
        mark = error.context_mark
        message, fix = "this line is not 'key: value'", "Put ': ' after the key, or indent it to continue a text."
    elif "mapping values" in detail:
        message = "a colon here is read as ending a key"
        fix = "If it is a key, line it up with the others and check the line above for ': '. If text, quote it."
    else:
        message, fix = "this line does not line up with those above it", _INDENT_FIX
    return source.problem(min(mark.line + 1, len(lines)), mark.column + 1, message, fix, code="syntax")


def _option_fix(lines: list[str], index: int) -> str:
    """Return the fix for a key that is under a bare option or level with its dash, or "" if it is neither."""
    option = re.match(r"( *- +)(text: )?(.*)", lines[index - 1]) if index else None
    if not option or (not option[2] and ": " in option[3]):
        return ""
    return f"Write:\n{option[1]}text: {option[3]}\n{' ' * len(option[1])}{lines[index].lstrip()}"


def _unspaced(lines: list[str], index: int, source: Source) -> Diagnostic | None:
    """Return a problem for `key:text` or `-text` on this line or the one above, where the parser may not notice."""
    above = (row for row in reversed(range(min(index, len(lines)))) if lines[row].strip())
    for candidate in (index, *islice(above, 1)):
        line = lines[candidate] if candidate < len(lines) else ""
        if typo := re.match(r" *+(?:(?:- +)?[a-z_]++:(?=[^\s/])|-(?=[^\W\d]))", line):
            message = f"a space is missing after '{typo[0][-1]}'"
            fix = f"Write:\n{typo[0]} {line[typo.end() :]}"
            return source.problem(candidate + 1, typo.end(), message, fix, code="syntax")
    return None
