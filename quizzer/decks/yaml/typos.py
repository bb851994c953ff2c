"""Finds typos in a line's indent, dash or colon, including characters pasted from a page or another script."""

import re
from collections.abc import Iterator

from quizzer.decks.card_spans import FALSE_DASH
from quizzer.decks.header import HEADER_FIELDS, is_card_key
from quizzer.decks.source import Source
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import Diagnostic

_PASTED_MARK = re.compile("[\xa0\u2002-\u200a\u202f\u3000：]|^```", re.M)
_BLOCK_START = re.compile(r":\s[|>][-+]?$")
_UNSPACED = re.compile(r"(?P<before> *+(?:- ++)?)(?P<key>[A-Za-z_]++):(?=[^\s/:])")
_FALSE_DASH = re.compile(rf"(?P<indent> *+)(?P<dash>{FALSE_DASH})")
_OPENING = re.compile(r"(?P<before>\s*+(?:-\s++)?)(?:(?P<key>[A-Za-z_]++)(?::\s|:$|：\s?))?")


def pasted_marks(source: Source) -> list[Diagnostic]:
    """Return problems for Markdown fences, and for characters that only look like a space or a colon.

    Call it only on text that has errors already: in any other, these are part of what a card says.
    """
    if not _PASTED_MARK.search(source.text):
        return []
    problems = []
    for number, line in _outside_blocks(source):
        if line.startswith("```"):
            problems.append(source.problem(number, 1, "this Markdown fence is no part of a deck", "Remove the line."))
        elif problem := _look_alike(source, number, line):
            problems.append(problem)
    return problems


def _look_alike(source: Source, number: int, line: str) -> Diagnostic | None:
    """Return a problem if the line's indent, dash or key has a false space or colon."""
    end = _syntax_end(line)
    mark = _PASTED_MARK.search(line, 0, end)
    if not mark:
        return None
    wanted = "colon" if mark[0] == "：" else "space"
    message = f"this looks like a {wanted}, but is another character (U+{ord(mark[0]):04X})"
    opening = re.sub(r"：\s?", ": ", line[:end])
    opening = opening.replace("\u3000", "  " if mark.start() == 0 else " ")  # as an indent, it is two columns wide
    repair = _PASTED_MARK.sub(" ", opening) + line[end:]
    return source.repairable(number, mark.start() + 1, message, repair)._replace(code="look-alike")


def unspaced_keys(source: Source) -> Iterator[Diagnostic]:
    """Yield a problem for each line like `answer:text`. Call it only on text that does not parse."""
    text_indent = None  # a line that is indented further than this only continues the text above it
    for number, line in _outside_blocks(source):
        if not line.strip() or (text_indent is not None and _indent(line) > text_indent):
            continue
        typo = _UNSPACED.match(line)
        if typo and _is_key(typo["key"]):
            # An option may well read `id:42`, so after a dash it is a key only if another lines up under it.
            before_key = typo["before"]
            if "-" not in before_key or _indent(source.line(number + 1)) == len(before_key):
                repair = f"{typo[0]} {line[typo.end() :]}"
                yield source.repairable(number, typo.end(), "a space is missing after ':'", repair)
        text_indent = None if line.rstrip().endswith(":") else len(line) - len(line.lstrip(" -"))


def false_dash(card: Source) -> Diagnostic | None:
    """Return a problem for a card that opens with `-question:`, or with a word processor's dash or bullet."""
    typo = _FALSE_DASH.match(card.text)
    if not typo:
        return None
    indent, dash = typo["indent"], typo["dash"]
    message = "a space is missing after '-'" if dash == "-" else f"a card starts with '-', not '{dash[0]}'"
    return card.repairable(1, len(indent) + 1, message, f"{indent}- {card.line(1)[typo.end() :]}")


def _outside_blocks(source: Source) -> Iterator[tuple[int, str]]:
    """Yield each line, with its number, that is not part of a text after | or >."""
    block_indent = None
    for number, line in enumerate(source.lines, 1):
        if block_indent is None or line[: block_indent + 1].strip():
            block_indent = len(line) - len(line.lstrip(" -\xa0")) if _BLOCK_START.search(line) else None
            yield number, line


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_key(word: str) -> bool:
    return is_card_key(word) or normal_key(word) in HEADER_FIELDS


def _syntax_end(line: str) -> int:
    """Return the offset at which a line's indent, dash and key end and its text begins."""
    opening = _OPENING.match(line)
    assert opening
    if _is_key(opening["key"] or ""):
        return opening.end()
    return opening.end("before") if "-" in opening["before"] else 0
