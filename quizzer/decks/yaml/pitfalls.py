"""Finds text that YAML accepts but silently changes, and offers the line as it should be.

The functions take the parser's events, whose lines and columns count from 0.
"""

import re
from typing import Any

from quizzer.decks.header import textless_keys
from quizzer.decks.source import LONG_LINE, Source, quote_from, quoted
from quizzer.kinds import kind_for
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import Diagnostic

# After \n or \t only a LaTeX command is suspect, since both escapes are often meant.
_LOST_BACKSLASH = re.compile(
    r"(?<!\\)(?:\\\\)*+(\\(?:[abefrvLNP][A-Za-z]+|_|(?:nu|neq?|neg|nabla|not|notin|theta|tau|text[a-z]*|times|tanh?"
    r"|top?|tilde|tfrac|triangle)(?![A-Za-z])))|\b[A-Z]:(\\[nt0])(?=[a-z])"
)
_BLOCK_WITH_INDENT = re.compile(r"[>|][-+]?\d")  # such as >5
_THOUSANDS = re.compile(r",(\d{3})(?!\d)")
_PREFIX = re.compile(r"\s*+(?:- +)*+(?:([A-Za-z_][\w-]*+(?: [\w-]++)?|<<): +)?")
_SWALLOWED_ENTRY = re.compile(r"\n *+(?=- )")
_TYPE_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map")}
_QUOTE_IT = "Put the whole text in quotes."


def value_start(line: str) -> int:
    """Return the offset at which a line's value begins, after any dashes and key."""
    match = _PREFIX.match(line)
    return match.end() if match else 0


def in_scalar(event: Any, source: Source, in_brackets: bool) -> Diagnostic | None:
    """Return the problem, if there is one, with a single piece of text."""
    if event.style:
        return _in_quotes_or_block(event, source)
    text, end = source.text, event.end_mark.index
    if text[end : end + 2] == " #":
        return _cut_at_hash(event, source)
    if " - " in event.value and (entry := _SWALLOWED_ENTRY.search(text, event.start_mark.index, end)):
        line = event.start_mark.line + text.count("\n", event.start_mark.index, entry.end()) + 1
        fix = "Line its dash up with those of its list. For a text of several lines, put | after the key."
        return source.problem(line, len(entry[0]), "this line is read as more of the text above it", fix, code="syntax")
    return _cut_at_thousands(event, source) if in_brackets else None


def _in_quotes_or_block(event: Any, source: Source) -> Diagnostic | None:
    text, start, end = source.text, event.start_mark.index, event.end_mark.index
    if event.style == '"':
        return _lost_backslash(event, text[start:end], source)
    if event.style in (">", "|") and not event.value.strip() and _BLOCK_WITH_INDENT.match(text, start, end):
        return _needs_quotes(event, source, f"text that starts with {event.style} is read as empty")
    return None


def _cut_at_thousands(event: Any, source: Source) -> Diagnostic | None:
    """Return a problem for a number such as the 1,000 in `[1,000, 2,000]`, which YAML reads as two entries."""
    rest = _THOUSANDS.match(source.text, event.end_mark.index)
    if not rest or not re.search(r"(?<![\d.])\d{1,3}$", event.value):
        return None
    other_commas_are_spaced = ", " in source.line(event.start_mark.line + 1)[:LONG_LINE]
    if not rest[1].startswith("0") and not other_commas_are_spaced:
        return None  # [100,200] may well be two numbers
    fix = f"Put the whole entry in quotes, as in {quoted(event.value + rest[0])}, or a space after the comma."
    return _problem_at(event, source, "inside brackets a comma ends the entry, so this number is cut in two", fix)


def tagged(event: Any, source: Source, in_brackets: bool) -> Diagnostic | None:
    """Return a problem for text such as `!important`, which YAML takes for a tag. Standard tags are allowed."""
    if event.tag in _TYPE_TAGS and getattr(event, "value", True):
        return None
    return _needs_quotes(event, source, "text that starts with ! loses its first word", in_brackets)


def unused_anchor(event: Any, source: Source, in_brackets: bool) -> Diagnostic:
    """Return the problem for text such as `&c is an address`, whose first word YAML takes for an anchor."""
    message = f"'&{event.anchor}' is read as a label that nothing uses, and is dropped from the text"
    if not hasattr(event, "value") or event.style:
        return _problem_at(
            event, source, message, f"Remove it, or use it with *{event.anchor}. If it is text, quote it all."
        )
    return _needs_quotes(event, source, message, in_brackets)


def unknown_alias(event: Any, source: Source, in_brackets: bool) -> Diagnostic:
    """Return the problem for text such as `*args`, which YAML takes for an alias."""
    message = f"'*{event.anchor}' is read as a reference, and no &{event.anchor} precedes it"
    # No repair is offered, since it may be a misspelt alias and not text.
    return _needs_quotes(event, source, message, in_brackets)._replace(repair="")


def repeated_key(key: str, event: Any, first: Any, source: Source) -> Diagnostic:
    """Return the problem for a key that a mapping already has at the event `first`."""
    message = f"'{key}' is given twice, here and on line {source.in_file(first.start_mark.line + 1)}"
    fix = "Keep one of them. If a new card or option starts here, put '- ' before it."
    return _problem_at(event, source, message, fix)._replace(code=f"repeated-{normal_key(key)[:20]}")


def bracketed_key(event: Any, source: Source) -> Diagnostic:
    """Return the problem for text such as `{{word}}`, which YAML reads as a mapping used as a key."""
    message = "text that starts with a bracket is not read as text"
    number = event.start_mark.line + 1
    line = source.line(number)
    start = event.start_mark.column - 1
    if start < 0 or not line.startswith("{{", start) or start != value_start(line):
        return _problem_at(event, source, message, _QUOTE_IT)
    return source.repairable(number, start + 1, message, quote_from(line, start))


def cut_at_comma(key: Any, source: Source) -> Diagnostic | None:
    """Return a problem for the `b` in `{text: a, b}`, which YAML reads as a key with no value."""
    before = source.text[max(key.start_mark.index - 80, 0) : key.start_mark.index].rstrip()
    if source.text.startswith(":", key.end_mark.index) or not before.endswith(","):
        return None
    cut = getattr(key, "value", "")
    return _problem_at(key, source, f"inside braces a comma ends the text, so '{cut}' is cut off", _QUOTE_IT)


def not_text(message: str, first: Any, last: Any, source: Source) -> Diagnostic:
    """Return the problem for a list or a mapping, from the event `first` to `last`, where text is needed."""
    number, column = first.start_mark.line + 1, first.start_mark.column
    line = source.line(number)
    if getattr(first, "flow_style", False):
        if last.end_mark.line + 1 == number and len(line) < LONG_LINE and line.startswith(("[", "{"), column):
            end = last.end_mark.column
            return source.repairable(number, column + 1, message, line[:column] + quoted(line[column:end]) + line[end:])
    elif kind_for([line[column:].partition(":")[0]]):
        fix = "Line its dash up with those of the other cards. If it is text, put it in quotes."
        return _problem_at(first, source, "this card is indented as a part of the one above", fix)
    elif line[:column].strip().endswith("-"):
        later_lines = source.text[first.start_mark.index : last.end_mark.index].split("\n")[1:]
        if all(not each.strip() or each.lstrip().startswith("#") for each in later_lines):
            return source.repairable(number, column + 1, message, quote_from(line, column))
    return _problem_at(first, source, message, "Put the text in quotes or, for several lines, put | after the key.")


def _problem_at(event: Any, source: Source, message: str, fix: str) -> Diagnostic:
    return source.problem(event.start_mark.line + 1, event.start_mark.column + 1, message, fix, code="quoting")


def _needs_quotes(event: Any, source: Source, message: str, in_brackets: bool = False) -> Diagnostic:
    """Return a problem that quotes would solve, with a repair if the text is all that is left of its line."""
    number, column = event.start_mark.line + 1, event.start_mark.column
    spans_lines = event.end_mark.line + 1 != number and getattr(event, "value", "more").strip()
    if in_brackets or spans_lines or column != value_start(source.line(number)):
        return _problem_at(event, source, message, _QUOTE_IT)
    return source.repairable(number, column + 1, message, quote_from(source.line(number), column))


def _cut_at_hash(event: Any, source: Source) -> Diagnostic | None:
    """Return a problem for text such as `issue #5`, whose end YAML takes for a comment."""
    number, cut = event.end_mark.line + 1, event.end_mark.column
    line = source.line(number)
    prefix = _PREFIX.match(line)
    if prefix and normal_key(prefix[1] or "") in textless_keys():
        return None  # a flag or a count cannot go on past the #
    message = "' #' starts a comment, so the rest of this line is lost"
    if not event.value and line[cut + 2 : cut + 3].strip():
        return source.repairable(number, cut + 2, message, quote_from(line, cut + 1))
    start = event.start_mark.column if event.value else cut + 1
    as_text = quote_from(line, start) if event.start_mark.line + 1 == number else "(the whole text in single quotes)"
    fix = f"If it is text, write:\n{as_text}\nIf it is a comment, put two spaces before it:\n{line[:cut]} {line[cut:]}"
    return source.problem(number, cut + 2, message, fix, code="quoting")


def _lost_backslash(event: Any, written: str, source: Source) -> Diagnostic | None:
    """Return a problem for LaTeX or a Windows path in double quotes, where a backslash starts an escape."""
    lost = _LOST_BACKSLASH.search(written) if "\\" in written else None
    if not lost:
        return None
    message = f"in double quotes '{lost[1] or lost[2]}' loses its backslash and first letter"
    number, line = event.start_mark.line + 1, source.line(event.start_mark.line + 1)
    # Other escapes, which may be meant, would stop working in single quotes.
    if "\n" in written or written[0] != '"' or re.search(r'\\(?:[\\"]|[nt][^a-z]|[ux][0-9A-Fa-f]{2})', written):
        return _problem_at(event, source, message, "Double each backslash that is meant, or use single quotes.")
    repair = line[: event.start_mark.column] + quoted(written[1:-1]) + line[event.end_mark.column :]
    return source.repairable(number, event.start_mark.column + 1, message, repair)
