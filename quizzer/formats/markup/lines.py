"""The lines of a document's blocks. People put a question, its options and its key in one paragraph, a line each."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from quizzer.formats.markup.blocks import Block, BlockKind, parse_document

_ASKS = re.compile(
    r"[?？؟]\W{0,5}(?:\([^()]{1,40}\)\W{0,3})?$|___"
    r"|(?<!\S)(?:\.{5}|…{2})[.…]*+(?! ?\d+\W*$)"  # dots are a blank too, unless they lead to a page number
    r"|^\W{0,4}(?:Explain|Describe|Define|Name|List|Compare|Give|Write|State|Calculate|Find|Solve|Prove) "
)


@dataclass(frozen=True, kw_only=True, slots=True)
class Line:
    """One line of a document. Blank lines are kept only in code."""

    number: int
    written: str
    block: Block
    after_gap: bool = False  # a blank line is above it
    is_code: bool = False
    level: int = 0  # of a heading

    @property
    def indent(self) -> int:
        """The number of spaces and tabs before the text."""
        return len(self.written) - len(self.written.lstrip())

    @property
    def words(self) -> str:
        """The line without its indent, or the marks of a heading or quotation."""
        if self.level:
            return f"{self.block.marker} {self.block.text}".strip()
        return self.written.lstrip("> \t").strip()


@lru_cache(maxsize=1)
def lines_of(text: str, *, with_comments: bool = False) -> tuple[Line, ...]:
    """Return the lines of a text's blocks, without front matter or the underlining of headings."""
    lines: list[Line] = []
    end = -1  # the number of the last line that was not blank
    for block in parse_document(text).blocks:
        if block.kind is BlockKind.COMMENT and not with_comments:
            continue
        for number, written in enumerate(block.lines, block.line):
            is_first = number == block.line
            has_label = is_first and not written.lstrip("> \t-*+").startswith(("```", "~~~"))
            is_code = block.kind is BlockKind.CODE and not has_label
            if not is_code and written.strip() in ("", ">"):
                continue
            if is_first or not block.level:
                after_gap = number > end + 1
                lines.append(
                    Line(
                        number=number,
                        written=written if is_code else written.replace("\xa0", " "),
                        block=block,
                        after_gap=after_gap,
                        is_code=is_code,
                        level=block.level,
                    )
                )
            end = number
    return tuple(lines)


def joined(lines: Sequence[Line], *, opening: str = "", keep_indent: bool = False) -> str:
    """Return the lines as one text, below `opening`, and by default without the first one's indent."""
    indent = lines[0].indent if lines and not keep_indent else 0
    texts = [opening]
    for line in lines:
        if line.after_gap:
            texts.append("")
        texts.append(line.written[:indent].lstrip() + line.written[indent:])
    return "\n".join(texts).strip("\n").rstrip()


def asks(text: str) -> bool:
    """Say whether a text reads as a question: it has a question mark or a blank, or sets a task."""
    return bool(_ASKS.search(text[-2000:]))


def line_ranges(lines: Iterable[Line], wanted: set[int]) -> list[str]:
    """Describe the lines whose numbers are wanted, with "lines 3-7" for those that no other line parts."""
    runs: list[list[int]] = [[]]
    for line in lines:
        if line.number in wanted:
            runs[-1].append(line.number)
        elif runs[-1]:
            runs.append([])
    return [f"line {run[0]}" if len(run) == 1 else f"lines {run[0]}-{run[-1]}" for run in runs if run]
