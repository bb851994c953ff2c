"""Slips in a line's indent, dash or colon: typed in haste or in another script, or copied along from a page."""

import re
from collections.abc import Iterator

from quizzer.decks.card_spans import FALSE_DASH
from quizzer.decks.header import HEADER_FIELDS, card_keys
from quizzer.decks.source import Source
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import Diagnostic

_ODD = re.compile("[\xa0\u2002-\u200a\u202f\u3000：]|^```", re.M)
_BLOCK = re.compile(r":\s[|>][-+]?$")
_UNSPACED = re.compile(r"( *+(?:- ++)?)([A-Za-z_]++):(?=[^\s/:])")
_OPENING = re.compile(r"(\s*+(?:-\s++)?)(?:([A-Za-z_]++)(?::\s|:$|：\s?))?")


def pasted_marks(source: Source) -> list[Diagnostic]:
    """For text that has errors already: in any other, these are part of what a card says."""
    problems = []
    for number, line in _outside_blocks(source) if _ODD.search(source.text) else ():
        if line.startswith("```"):
            problems.append(source.problem(number, 1, "this Markdown fence is no part of a deck", "Remove the line."))
        elif odd := _ODD.search(line, 0, end := _syntax_end(line)):
            wanted = "colon" if odd[0] == "：" else "space"
            message = f"this looks like a {wanted}, but is another character (U+{ord(odd[0]):04X})"
            start = re.sub(r"：\s?", ": ", line[:end]).replace("\u3000", "  " if odd.start() == 0 else " ")
            problem = source.repairable(number, odd.start() + 1, message, _ODD.sub(" ", start) + line[end:])
            problems.append(problem._replace(code="look-alike"))
    return problems


def unspaced_keys(source: Source) -> Iterator[Diagnostic]:
    """`answer:text`, for text that does not parse. A line indented under a text only goes on with that text."""
    text_depth = len(source.text)
    for number, line in _outside_blocks(source):
        if not line.strip() or _indent(line) > text_depth:
            continue
        slip = _UNSPACED.match(line)
        # An option may well read `id:42`, so after a dash it is a key only if another lines up under it.
        if slip and _is_key(slip[2]) and ("-" not in slip[1] or _indent(source.line(number + 1)) == len(slip[1])):
            repair = f"{slip[0]} {line[slip.end() :]}"
            yield source.repairable(number, slip.end(), "a space is missing after ':'", repair)
        text_depth = len(source.text) if line.rstrip().endswith(":") else len(line) - len(line.lstrip(" -"))


def false_dash(card: Source) -> Diagnostic | None:
    """For a card that opens with `-question:`, or with a word processor's dash or bullet."""
    slip = re.match(rf"( *+)({FALSE_DASH})", card.text)
    if not slip:
        return None
    message = "a space is missing after '-'" if slip[2] == "-" else f"a card starts with '-', not '{slip[2][0]}'"
    return card.repairable(1, len(slip[1]) + 1, message, f"{slip[1]}- {card.line(1)[slip.end() :]}")


def _outside_blocks(source: Source) -> Iterator[tuple[int, str]]:
    """The numbered lines that are not part of a text after | or >."""
    block_depth = None
    for number, line in enumerate(source.lines, 1):
        if block_depth is None or line[: block_depth + 1].strip():
            block_depth = len(line) - len(line.lstrip(" -\xa0")) if _BLOCK.search(line) else None
            yield number, line


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_key(word: str) -> bool:
    return normal_key(word) in card_keys() or normal_key(word) in HEADER_FIELDS


def _syntax_end(line: str) -> int:
    """Where the indent, the dash and the key give way to text."""
    opening = _OPENING.match(line)
    assert opening
    return opening.end() if _is_key(opening[2] or "") else opening.end(1) * ("-" in opening[1])
