"""Parsing a text once into blocks: headings, paragraphs, list items, code, tables, rules and comments.

Every line that is not blank is in exactly one block. A block keeps its lines as they were written, so that a reader
can show them as Markdown or as plain text.
"""

import re
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(
    r"\s*+(---|\+\+\+) *\n(?![QC]:)((?:[\w-]+ *[:=].*\n(?:[ \t-].*\n|\n)*?){1,200}?)\1 *(?:\n|\Z)"
)
# People open a fence after a label too, as in "A: ```python" or "- [x] ```".
_FENCE = re.compile(r"(?:\[.\] +|\w[.):] *){0,2}(?P<fence>`{3,}+(?=[^`]*$)|~{3,}+)(?P<language>.*)")


class BlockKind(Enum):
    """What a block is. A list item is a paragraph with a marker."""

    HEADING = "heading"
    PARAGRAPH = "paragraph"
    CODE = "code"
    TABLE = "table"
    RULE = "rule"
    COMMENT = "comment"


@dataclass(frozen=True, kw_only=True)
class Block:
    """One block of a document."""

    kind: BlockKind
    line: int  # the number of its first line, from 1
    lines: tuple[str, ...] = ()  # as written
    text: str = ""  # its Markdown without the marks of a heading, list, quote or fence
    level: int = 0  # of a heading
    marker: str = ""  # such as "-" or "3.", if the block starts a list item
    depth: int = 0  # how many lists it is inside
    rows: tuple[tuple[str, ...], ...] = ()  # a table's cells, the header first
    is_unclosed: bool = False  # a code fence that is never closed ends at the first blank line


@dataclass(frozen=True, kw_only=True)
class Document:
    """A text as its front matter and its blocks."""

    front_matter: str
    blocks: tuple[Block, ...]


_KINDS = {
    "heading_open": BlockKind.HEADING,
    "paragraph_open": BlockKind.PARAGRAPH,
    "fence": BlockKind.CODE,
    "table_open": BlockKind.TABLE,
    "hr": BlockKind.RULE,
    "comment": BlockKind.COMMENT,
}


@lru_cache(maxsize=1)  # each reader in turn is asked about the same text
def parse_document(text: str) -> Document:
    """Return the blocks of a text, which may be Markdown or plain."""
    matter = _FRONT_MATTER.match(text[:20_000])
    if matter:
        text = "\n" * matter[0].count("\n") + text[matter.end() :]
    lines = text.split("\n")
    starts = _blocks_without_lines(_parser().parse(text))
    blocks = []
    for block, following in zip_longest(starts, starts[1:]):
        own = lines[block.line - 1 : following.line - 1 if following else None]
        while own and not own[-1].strip():
            own.pop()
        blocks.append(replace(block, lines=tuple(own)))
    return Document(front_matter=matter[2] if matter else "", blocks=tuple(blocks))


def _blocks_without_lines(tokens: "list[Token]") -> list[Block]:
    """Flatten markdown-it's tokens into blocks that know only where they start."""
    blocks = []
    depth = 0
    item = None  # the list item that the next block starts
    for position, token in enumerate(tokens):
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        is_empty_item = token.type == "list_item_close" and item
        if token.type == "list_item_open":
            item = item or token
        elif token.type in _KINDS or is_empty_item:
            line = ((item or token).map or [0])[0] + 1
            marker = item.info + item.markup if item else ""
            blocks.append(_block(tokens, position, line=line, marker=marker, depth=depth))
            item = None
    return blocks


def _block(tokens: "list[Token]", position: int, *, line: int, marker: str, depth: int) -> Block:
    token = tokens[position]
    kind = _KINDS.get(token.type, BlockKind.PARAGRAPH)
    has_inline = token.type in ("heading_open", "paragraph_open")
    return Block(
        kind=kind,
        line=line,
        text=tokens[position + 1].content if has_inline else token.content,
        level=int(token.tag[1]) if kind is BlockKind.HEADING else 0,
        marker=marker,
        depth=depth,
        rows=_table_rows(tokens, position) if kind is BlockKind.TABLE else (),
        is_unclosed=token.meta.get("unclosed", False),
    )


def _table_rows(tokens: "list[Token]", position: int) -> tuple[tuple[str, ...], ...]:
    rows: list[list[str]] = []
    while (token := tokens[position]).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "inline":
            rows[-1].append(token.content)
        position += 1
    return tuple(map(tuple, rows))


@cache
def _parser() -> "MarkdownIt":
    """Return a parser for text as people type it, in which neither an indent nor a tag hides what follows."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table")
    parser.disable(["code", "html_block", "reference", "inline", "text_join"])
    interrupts = ["paragraph", "blockquote", "list"]
    parser.block.ruler.at("fence", _fence, {"alt": interrupts})
    parser.block.ruler.after("fence", "comment", _comment, {"alt": interrupts})
    parser.block.ruler.after("heading", "unspaced_heading", _unspaced_heading, {"alt": interrupts})
    parser.block.ruler.at("lheading", _underlined_heading)
    return parser


def _line(state: "StateBlock", number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _fence(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Read fenced code, however it is indented. Unlike CommonMark's, an unclosed fence does not swallow the rest."""
    opening = _FENCE.match(_line(state, start))
    if not opening or silent:
        return bool(opening)
    stop = next((at for at in range(start + 1, end) if _line(state, at).startswith(opening["fence"])), end)
    is_closed = stop < end and not re.match(r"\w", _line(state, stop).lstrip("`~"))
    if not is_closed:
        stop = next((at for at in range(start + 1, stop) if state.isEmpty(at)), stop)
    token = state.push("fence", "code", 0)
    token.content = state.getLines(start + 1, stop, state.sCount[start], False)
    token.meta["unclosed"] = not is_closed
    state.line = stop + 1 if is_closed else stop
    token.map = [start, state.line]
    return True


def _comment(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Read an HTML comment that has its lines to itself."""
    if not _line(state, start).startswith("<!--"):
        return False
    later = (at for at in range(start + 1, end) if "-->" in _line(state, at) or "<!--" in _line(state, at))
    stop = start if "-->" in _line(state, start) else next(later, start)
    if not _line(state, stop).rstrip().endswith("-->"):
        return False
    if not silent:
        state.push("comment", "", 0).map = [start, stop + 1]
        state.line = stop + 1
    return True


def _unspaced_heading(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Read "##Title" as a heading, as older Markdown did. One # before a word is a tag."""
    match = re.fullmatch(r"(#{2,6})(\w.*?)[ #]*", _line(state, start)[:2000])
    if match and not silent:
        state.push("heading_open", f"h{len(match[1])}", 0).map = [start, start + 1]
        state.push("inline", "", 0).content = match[2]
        state.line = start + 1
    return bool(match)


def _underlined_heading(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    """Read one underlined line as a heading. Dashes under a sentence, a label or several lines are a rule."""
    from markdown_it.rules_block import lheading

    if start + 1 >= end or re.search(r"::|: |[.>]\s*$", _line(state, start)):
        return False
    return lheading(state, start, start + 2, silent)
