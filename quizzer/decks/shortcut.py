"""Cards made only of simple `key: text` lines, read several times faster than the parser can. Large decks are such."""

import re
from functools import lru_cache
from typing import Any

_RUN = r"[^:#\n\t]*+"
_PLAIN = rf"""(?![\s\-?:,\[\]{{}}#&*!|>'"%@`]|$){_RUN}(?:(?::(?=\S)|(?<=\S)#){_RUN})*+(?<! )"""
_WORD = r"\w[\w ./-]*+(?<! )"
_PAIR = r"\w{1,40}: \w[\w ./*+^()-]*+(?<! )"


def simple_card(text: str, indent: str) -> dict[str, Any] | None:
    """What the parser makes of one entry of a list; None if any line needs the parser, or might be damaged by it."""
    card: dict[str, Any] = {}
    for key, plain, in_quotes, words, pairs in _line(indent).findall(text):
        if not key or key in card:
            return None
        card[key] = plain or (words.split(", ") if words else in_quotes.replace("''", "'"))
        if pairs:
            card[key] = dict(pair.split(": ") for pair in pairs.split(", "))
            if len(card[key]) < pairs.count(":"):
                return None
    return card


@lru_cache(maxsize=4)
def _line(indent: str) -> re.Pattern[str]:
    value = rf"({_PLAIN})|'((?:[^'\n]++|'')*+)'|\[({_WORD}(?:, {_WORD})*+)\]|\{{({_PAIR}(?:, {_PAIR})*+)\}}"
    return re.compile(rf"(?:\A{indent}- |{indent}  )([A-Za-z_]{{1,40}}): (?:{value})(?:\n+|\Z)|[\s\S]+")
