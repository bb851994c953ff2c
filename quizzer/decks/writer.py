"""Plain data as the YAML that a person would write."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from quizzer.decks.source import quoted

_ESCAPED = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff"
_NEEDS_ESCAPES = re.compile(f"[{_ESCAPED}]")
_NEEDS_QUOTES = re.compile(r"""\A(?:[\s\[\]{},#&*!|>'"%@`]|[-?:](?:\s|\Z)|\Z|<<\Z|=\Z)|:\s|\s#|[\s:]\Z|\t""")
_FITS_BRACKETS = re.compile(r"[^\W\d][\w ./-]{0,30}(?<! )")
_FITS_BLOCK = re.compile(r"\S.*\S\n?|\S\n", re.DOTALL)
_TO_ESCAPE = re.compile(rf'[{_ESCAPED}\n\t\\"]')


def deck_yaml(header: Mapping[str, Any], cards: Iterable[Mapping[str, Any]]) -> str:
    return "".join(_entries(header, "")) + "cards:\n" + "\n".join(card_yaml(card) for card in cards)


def card_yaml(card: Mapping[str, Any], indent: str = "  ") -> str:
    """One entry of a list, with its dash at `indent`. Values are strings, flags, numbers, lists and dicts."""
    return f"{indent}- " + "".join(_entries(card, indent + "  "))[len(indent) + 2 :]


def scalar(value: Any, indent: str) -> str:
    """The text that follows a key or a dash. A block's lines stand at `indent`."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if _NEEDS_ESCAPES.search(text) or ("\n" in text and not _FITS_BLOCK.fullmatch(text)):
        return '"' + _TO_ESCAPE.sub(_escape, text) + '"'
    if "\n" in text:
        lines = "".join(f"\n{indent}{line}" if line else "\n" for line in text.removesuffix("\n").split("\n"))
        return ("|" if text.endswith("\n") else "|-") + lines
    return quoted(text) if _NEEDS_QUOTES.search(text) else text


def _entries(mapping: Mapping[str, Any], indent: str) -> Iterator[str]:
    inner = indent + "  "
    for key, value in mapping.items():
        if isinstance(value, Mapping):
            yield f"{indent}{key}:\n" + "".join(_entries(value, inner))
        elif not isinstance(value, list | tuple):
            yield f"{indent}{key}: {scalar(value, inner)}\n"
        elif len(value) <= 6 and all(isinstance(each, str) and _FITS_BRACKETS.fullmatch(each) for each in value):
            yield f"{indent}{key}: [{', '.join(value)}]\n"
        else:
            yield f"{indent}{key}:\n"
            for each in value:
                yield (
                    card_yaml(each, inner) if isinstance(each, Mapping) else f"{inner}- {scalar(each, inner + '  ')}\n"
                )


def _escape(match: re.Match[str]) -> str:
    # \n and \t are spelt by number, since before some letters they would be taken for LaTeX that lost its backslash.
    code = ord(match[0])
    return "\\" + match[0] if match[0] in '\\"' else f"\\x{code:02x}" if code < 256 else f"\\u{code:04x}"
