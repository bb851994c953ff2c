"""What comes along with text copied from a page, or typed in another script, and looks like sound YAML."""

import re

from quizzer.decks.header import HEADER_FIELDS, card_keys
from quizzer.decks.source import Source
from quizzer.kinds.fields import normal_key
from quizzer.model.errors import Problem

_ODD = re.compile("[\xa0\u2002-\u200a\u202f\u3000：]|^```", re.M)
_BLOCK = re.compile(r":\s[|>][-+]?$")
_OPENING = re.compile(r"(\s*+(?:-\s++)?)(?:([A-Za-z_]++)(?::\s|:$|：\s?))?")


def pasted_marks(source: Source) -> list[Problem]:
    """For text that has errors already: in any other, these are part of what a card says."""
    problems, block_depth = [], None
    for number, line in enumerate(source.lines if _ODD.search(source.text) else (), 1):
        if block_depth is not None and not line[: block_depth + 1].strip():
            continue
        block_depth = len(line) - len(line.lstrip(" -\xa0")) if _BLOCK.search(line) else None
        if line.startswith("```"):
            problems.append(source.problem(number, 1, "this Markdown fence is no part of a deck", "Remove the line."))
        elif odd := _ODD.search(line, 0, end := _syntax_end(line)):
            wanted = "colon" if odd[0] == "：" else "space"
            message = f"this looks like a {wanted}, but is another character (U+{ord(odd[0]):04X})"
            start = re.sub(r"：\s?", ": ", line[:end]).replace("\u3000", "  " if odd.start() == 0 else " ")
            problem = source.repairable(number, odd.start() + 1, message, _ODD.sub(" ", start) + line[end:])
            problems.append(problem._replace(code="look-alike"))
    return problems


def _syntax_end(line: str) -> int:
    """Where the indent, the dash and the key give way to text."""
    opening = _OPENING.match(line)
    assert opening
    key = normal_key(opening[2] or "")
    return opening.end() if key in card_keys() or key in HEADER_FIELDS else opening.end(1) * ("-" in opening[1])
