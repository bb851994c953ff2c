"""Reading a lesson's Markdown, so that all of its text shows and none of it acts on the terminal."""

import re
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from quizzer.text.control import printable
from quizzer.text.markup import replace_maths

PICTURE = "picture"  # the type of the token that stands for an image


def with_plain_maths(markdown: str) -> str:
    """Return the Markdown with its maths as Unicode."""
    return replace_maths(markdown, lambda maths: re.sub(r"([*_\\|<\[`])", r"\\\1", maths))


def lesson_parser() -> MarkdownIt:
    """Return the parser for lessons."""
    # With HTML on, the <int> of List<int> would vanish.
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.push("pictures", _add_pictures)
    parser.core.ruler.push("printable", _remove_controls)
    return parser


def _add_pictures(state: StateCore) -> None:
    """Put each image's caption in its place, and a block for the image after the outermost block around it."""
    tokens: list[Token] = []
    pictures: list[Token] = []
    for token in state.tokens:
        tokens.append(token)
        for child in token.children or ():
            if child.type == "image":
                file = unquote(str(child.attrs["src"]))
                pictures.append(Token(PICTURE, "", 0, content=file, block=True))
                child.type = "text"
                child.content = f"[{child.content or file}]"
        if token.level == 0 and token.nesting < 1:
            tokens += pictures
            pictures = []
    state.tokens = tokens


def _remove_controls(state: StateCore) -> None:
    """Replace control characters after parsing, since an entity such as &#x202e; is decoded into one."""
    tokens = list(state.tokens)
    while tokens:
        token = tokens.pop()
        token.content = printable(token.content)
        tokens.extend(token.children or ())
