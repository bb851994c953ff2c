"""Cloze deletions in a field's HTML, as in {{c1::answer::hint}}."""

import re
from collections.abc import Collection
from dataclasses import dataclass

DELETION = re.compile(r"\{\{c(\d+(?:,\d+)*)::")
EDGE = re.compile(r"(\{\{c\d+(?:,\d+)*::|\}\})")

_MAX_NESTING = 50


@dataclass(kw_only=True, slots=True)
class _OpenDeletion:
    opening: str
    text: str = ""
    hint: str = ""  # with the two colons before it


def numbers_in(html: str) -> set[int]:
    """Return the numbers of a field's deletions."""
    return {int(number[:9]) for group in DELETION.findall(html) for number in group.split(",")}


def with_only(html: str, numbers: Collection[int]) -> str:
    """Return a field in which only these deletions are left, and the others are filled in.

    As in Anki, a deletion that is never closed is not shown. One that hides nothing is left out too.
    """
    stack = [_OpenDeletion(opening="")]
    for piece in EDGE.split(html):
        inner = stack[-1]
        if DELETION.fullmatch(piece) and len(stack) < _MAX_NESTING:
            stack.append(_OpenDeletion(opening=piece))
        elif not inner.opening:
            inner.text += piece
        elif piece == "}}":
            stack.pop()
            stack[-1].text += _closed(inner, numbers)
        else:
            text, colons, hint = piece.partition("::")
            inner.text += text
            inner.hint = colons + hint or inner.hint
    return stack[0].text


def _closed(deletion: _OpenDeletion, numbers: Collection[int]) -> str:
    kept = sorted(number for number in numbers_in(deletion.opening) if number in numbers)
    if not kept or not deletion.text.strip():
        return deletion.text
    return "{{c" + ",".join(map(str, kept)) + "::" + deletion.text + deletion.hint + "}}"
