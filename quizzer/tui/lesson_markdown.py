"""Reading a lesson's Markdown, so that all of its text shows and none of it acts on the terminal."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from quizzer.text.control import printable
from quizzer.text.markup import replace_maths


def with_plain_maths(markdown: str) -> str:
    """Return the Markdown with its maths as Unicode."""
    return replace_maths(markdown, lambda maths: re.sub(r"([*_\\|<\[`])", r"\\\1", maths))


def lesson_parser() -> MarkdownIt:
    """Return the parser for lessons."""
    # With HTML on, the <int> of List<int> would vanish.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.push("printable", _remove_controls)
    return parser


def _remove_controls(state: StateCore) -> None:
    """Replace control characters after parsing, since an entity such as &#x202e; is decoded into one."""
    tokens = list(state.tokens)
    while tokens:
        token = tokens.pop()
        token.content = printable(token.content)
        tokens.extend(token.children or ())
