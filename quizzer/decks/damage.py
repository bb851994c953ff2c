"""Text that YAML accepts but silently changes, each case with the line as it should be."""

import re
from typing import Any

from quizzer.decks.source import Source, quote_from, quoted
from quizzer.model.errors import Problem

# After \n or \t only a LaTeX command is suspect, since both escapes are often meant.
_LOST_BACKSLASH = re.compile(
    r"(?<!\\)(?:\\\\)*(\\(?:[abefrvLNP][A-Za-z]+|_|(?:nu|neq?|neg|nabla|not|notin|theta|tau|text[a-z]*|times|tanh?"
    r"|top?|tilde|tfrac|triangle)(?![A-Za-z])))|\b[CD]:(\\[nt0])"
)
_THOUSANDS = re.compile(r",(\d{3})(?!\d)")
_PREFIX = re.compile(r"\s*(?:- +)*(?:[A-Za-z_][\w-]*(?: [\w-]+)?: +)?")


def value_start(line: str) -> int:
    """Where the value begins, after any dashes and key."""
    match = _PREFIX.match(line)
    return match.end() if match else 0


def in_scalar(event: Any, text: str, source: Source, *, in_flow: bool) -> Problem | None:
    start, end = event.start_mark.index, event.end_mark.index
    if event.style == '"':
        return _lost_backslash(event, text[start:end], source)
    if event.style in (">", "|") and not event.value.strip() and re.match(r"[>|][-+]?[\d+-]", text[start:end]):
        return _needs_quotes(event, source, f"text that starts with {event.style} is read as empty")
    if event.style:
        return None
    if text[end : end + 2] == " #":
        return _cut_at_hash(event, source) if event.value or text[end + 2 : end + 3].strip() else None
    group = _THOUSANDS.match(text, end) if in_flow and re.search(r"(?<![\d.])\d{1,3}$", event.value) else None
    if group and (group[1][0] == "0" or ", " in source.line(event.start_mark.line + 1)):
        fix = f"Put the whole entry in quotes, as in {quoted(event.value + group[0])}, or a space after the comma."
        return _at(event, source, "inside brackets a comma ends the entry, so this number is cut in two", fix)
    return None


def tagged(event: Any, source: Source, *, in_flow: bool) -> Problem | None:
    if event.tag == "tag:yaml.org,2002:str":
        return None
    message = "text that starts with ! loses its first word"
    return _at(event, source, message, "Put it in quotes.") if in_flow else _needs_quotes(event, source, message)


def unused_anchor(event: Any, source: Source) -> Problem:
    message = f"'&{event.anchor}' is read as a label that nothing uses, and is dropped from the text"
    if not getattr(event, "value", None) and event.start_mark.line != event.end_mark.line:
        return _at(event, source, message, f"Remove it, or use it with *{event.anchor}.")
    return _needs_quotes(event, source, message)


def unknown_alias(event: Any, source: Source) -> Problem:
    problem = _needs_quotes(
        event, source, f"'*{event.anchor}' is read as a reference, and no &{event.anchor} precedes it"
    )
    return problem._replace(repair="")  # it may as well be a misspelt reference


def bracketed_key(event: Any, source: Source) -> Problem:
    line = source.line(event.start_mark.line + 1)
    start = value_start(line)
    message = "text that starts with a bracket is not read as text"
    if line[start : start + 2] != "{{":
        return _at(event, source, message, "Put the whole text in quotes.")
    return source.repairable(event.start_mark.line + 1, start + 1, message, quote_from(line, start))


def cut_at_comma(key: Any, text: str, source: Source) -> Problem | None:
    before = text[max(key.start_mark.index - 80, 0) : key.start_mark.index].rstrip()
    if text[key.end_mark.index : key.end_mark.index + 1] == ":" or not before.endswith(","):
        return None
    message = f"inside braces a comma ends the text, so '{key.value}' is cut off"
    return _at(key, source, message, "Put the whole text in quotes.")


def _at(event: Any, source: Source, message: str, fix: str) -> Problem:
    return source.problem(event.start_mark.line + 1, event.start_mark.column + 1, message, fix, code="quoting")


def _needs_quotes(event: Any, source: Source, message: str) -> Problem:
    number, column = event.start_mark.line + 1, event.start_mark.column
    if column != value_start(source.line(number)):
        return _at(event, source, message, "Put it in quotes.")
    return source.repairable(number, column + 1, message, quote_from(source.line(number), column))


def _cut_at_hash(event: Any, source: Source) -> Problem:
    number, cut = event.end_mark.line + 1, event.end_mark.column
    line = source.line(number)
    message = "' #' starts a comment, so the rest of this line is lost"
    if not event.value:
        return source.repairable(number, cut + 2, message, quote_from(line, cut + 1))
    one_line = event.start_mark.line == event.end_mark.line
    as_text = quote_from(line, event.start_mark.column) if one_line else "(the whole text in single quotes)"
    fix = f"If it is text, write:\n{as_text}\nIf it is a comment, put two spaces before it:\n{line[:cut]} {line[cut:]}"
    return source.problem(number, cut + 2, message, fix, code="quoting")


def _lost_backslash(event: Any, written: str, source: Source) -> Problem | None:
    lost = _LOST_BACKSLASH.search(written) if "\\" in written else None
    if not lost:
        return None
    message = f"in double quotes '{lost[1] or lost[2]}' loses its backslash and first letter"
    if "\n" in written or re.search(r'\\[\\"]', written):
        return _at(event, source, message, "Double each backslash that is meant, or use single quotes.")
    number, line = event.start_mark.line + 1, source.line(event.start_mark.line + 1)
    repair = line[: event.start_mark.column] + quoted(written[1:-1]) + line[event.end_mark.column :]
    return source.repairable(number, event.start_mark.column + 1, message, repair)
