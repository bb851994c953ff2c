"""YAML's syntax errors, in an author's words, and repair_syntax where that lets the reading go on."""

import re
from collections import deque
from itertools import islice
from typing import Any

import yaml

from quizzer.decks.source import Source, quote_from, quoted
from quizzer.decks.yaml.pitfalls import value_start
from quizzer.decks.yaml.tree import yaml_events
from quizzer.decks.yaml.typos import unspaced_keys
from quizzer.model.errors import Diagnostic

_REPAIR_BUDGET = 2_000_000  # characters parsed again, since each repair costs a parse
_INDENT_FIX = "Line up a card's keys under each other, with spaces, and start each card or option with '- '."


def repair_syntax(source: Source) -> tuple[Source | None, list[Diagnostic]]:
    """What keeps the text from parsing, and the text with that put right, if quotes and spaces are all it takes."""
    problems = list(unspaced_keys(source))
    source = source.repaired(problems)
    error, lines = _error_in(source.text), list(source.lines)
    for _ in range(min(_REPAIR_BUDGET // (len(source.text) + 1), 50) + 1):
        repaired = error and _repair(lines, error)
        if not repaired:
            break
        index, column, message, error = repaired
        problems.append(source.repairable(index + 1, column + 1, message, lines[index]))
    if error:
        return None, [*problems, _unrepaired(error, lines, source)]
    return Source("\n".join(lines), source.file, source.first_line), problems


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
        message, repair = _quoting(line, start)
        if not message or not line[:start].strip():
            continue
        lines[index] = repair
        after = _error_in("\n".join(lines))
        if after is None or (after.problem_mark.line > index and _is_further_on(after, error, lines)):
            return index, start, message, after
        lines[index] = line
    return None


def _is_further_on(after: Any, before: Any, lines: list[str]) -> bool:
    """False where the quotes only cut off a text that goes on to the next line."""
    line = lines[after.problem_mark.line] if after.problem_mark.line < len(lines) else ""
    return after.problem_mark.line != before.problem_mark.line and bool(line[: value_start(line)].strip())


def _quoting(line: str, start: int) -> tuple[str, str]:
    """Why the line's value needs other quotes, and the line with them; nothing where that would be a guess."""
    value = line[start:].rstrip()
    requoted = line[:start] + quoted(value[1:-1])
    if re.fullmatch(r'"[^"\\]*+\\[^"]*+"', value):
        return "in double quotes a backslash starts an escape; single quotes keep it", requoted
    if re.fullmatch(r"'(?:[^']|(?<=\w)'(?=\w))+'", value) and value.count("'") > 2:
        return "an apostrophe ends these quotes early", requoted
    if re.fullmatch(r""""[^"]*|'[^']*|\[[^\]]*|\{[^}]*|'.*'|".*"|\[[^\],]*+,.*\]|\{\w+: .*\}|&\w+""", value):
        return "", line  # more likely left open, or a list with a slip in it, than meant as text
    if value[:1] in tuple("\"'`@%*&!|>[]{},?-"):
        return f"text that starts with {value[0]} needs quotes around the whole of it", quote_from(line, start)
    return "text with a colon in it needs quotes" if re.search(r":(\s|$)", value) else "", quote_from(line, start)


def _unrepaired(error: Any, lines: list[str], source: Source) -> Diagnostic:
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
    """For a key under a bare option, or level with an option's dash."""
    option = re.match(r"( *- +)(text: )?(.*)", lines[index - 1]) if index else None
    if not option or (not option[2] and ": " in option[3]):
        return ""
    return f"Write:\n{option[1]}text: {option[3]}\n{' ' * len(option[1])}{lines[index].lstrip()}"


def _unspaced(lines: list[str], index: int, source: Source) -> Diagnostic | None:
    """`key:text` or `-text`, which the parser stumbles over on that line or the next that has anything on it."""
    written = (at for at in range(min(index, len(lines)) - 1, -1, -1) if lines[at].strip())
    for at in (index, *islice(written, 1)):
        if at < len(lines) and (slip := re.match(r" *+(?:(?:- +)?[a-z_]++:(?=[^\s/])|-(?=[^\W\d]))", lines[at])):
            fix = f"Write:\n{slip[0]} {lines[at][slip.end() :]}"
            return source.problem(at + 1, slip.end(), f"a space is missing after '{slip[0][-1]}'", fix, code="syntax")
    return None
