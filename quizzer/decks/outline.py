"""Where each card's text starts and ends, found without parsing.

This is what lets one broken card spare the rest, and an edit skip the cards that it did not touch.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

_SKIPPED = r"(?:[ \t]*(?:#.*)?\n)*+"
_BARE_LIST = re.compile(rf"{_SKIPPED}(?:---[ \t]*\n{_SKIPPED})?(?=( *)-\s)")
_CARDS_KEY = re.compile(rf"""^["']?cards["']?[ \t]*:[ \t]*(?:#.*)?\n{_SKIPPED}(?=( *)-\s)""", re.I | re.M)
_TOP_LEVEL = re.compile(r"""\n(?=---|\.\.\.|["']?[\w-]+["']?[ \t]*:)""")


class Block(NamedTuple):
    """One card's text, with the comments and blank lines after it."""

    start: int
    end: int
    line: int
    next_line: int


def outline(text: str) -> list[Block]:
    """Empty where the cards are not written as a list of '- ' lines."""
    opening = _BARE_LIST.match(text) or _CARDS_KEY.search(text)
    if not opening:
        return []
    first = opening.end()
    following = _TOP_LEVEL.search(text, first)
    last = following.end() if following else len(text)
    dashes = re.compile(rf"\n{opening[1]}-(?=\s|\Z)").finditer(text, first, last)
    blocks, line = [], text.count("\n", 0, first) + 1
    for start, end in pairwise([first, *(dash.start() + 1 for dash in dashes), last]):
        next_line = line + text.count("\n", start, end)
        blocks.append(Block(start, end, line, next_line))
        line = next_line
    return blocks


def without(text: str, blocks: Iterable[Block]) -> str:
    """The text with these blocks, given in order, turned into comments, so that line numbers hold."""
    pieces, position, blank = [], 0, 0
    for block in blocks:
        if block.start > position:
            pieces += [_filler(blank), text[position : block.start]]
            blank = 0
        position, blank = block.end, blank + block.next_line - block.line
    return "".join([*pieces, _filler(blank), text[position:]])


def _filler(lines: int) -> str:
    return "#" + "\n" * lines if lines else ""  # the comment ends any block text above it
