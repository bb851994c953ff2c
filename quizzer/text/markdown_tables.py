"""Finding Markdown tables in card text."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

MAX_COLUMNS = 50

Alignment = Literal["left", "center", "right"]

_RULE_CELL = re.compile(r":?-+:?")
_FENCE = re.compile(r" {0,3}`{3,}[^`]*")
# A bar does not end a cell if it is escaped, or is inside code or maths such as $P(A|B)$.
_BAR_OR_SKIPPED = r"\\.|`[^`]{1,200}`|\$(?!\s)[^$]{1,200}(?<![\s|])\$(?!\d)|\$\|[^$]{1,200}\|\$|(\|)"


@dataclass(frozen=True, kw_only=True)
class MarkdownTable:
    """A table whose cells are card text. Every row has a cell for each column."""

    headings: list[str]
    rows: list[list[str]]
    alignments: list[Alignment]


def split_tables(text: str) -> list[str | MarkdownTable]:
    """Return card text as its tables and the text between them. Nothing in a code block is a table."""
    if "|" not in text or "-" not in text:
        return [text]
    lines = text.split("\n")
    blocks: list[str | MarkdownTable] = []
    start = position = 0
    in_code = False
    while position < len(lines):
        if _FENCE.fullmatch(lines[position]):
            in_code = not in_code
        if not in_code and (table := _table_at(lines, position)):
            blocks += ["\n".join(lines[start:position]), table]
            start = position = position + 2 + len(table.rows)
        else:
            position += 1
    if not blocks:
        return [text]
    blocks.append("\n".join(lines[start:]))
    return [block for block in blocks if not isinstance(block, str) or block.strip()]


def with_html_tables(text: str, html_of: Callable[[str], str]) -> str:
    """Return card text as HTML. `html_of` writes each cell, and the text between the tables."""
    blocks = split_tables(text)
    return "".join(html_of(block) if isinstance(block, str) else _table_html(block, html_of) for block in blocks)


def _table_html(table: MarkdownTable, html_of: Callable[[str], str]) -> str:
    def row(tag: str, cells: list[str]) -> str:
        html = (
            f'<{tag} style="text-align: {alignment}">{html_of(cell)}</{tag}>'
            for cell, alignment in zip(cells, table.alignments, strict=True)
        )
        return f"<tr>{''.join(html)}</tr>"

    rows = [row("th", table.headings), *(row("td", cells) for cells in table.rows)]
    return f'<table border="1" cellpadding="4" style="border-collapse: collapse">{"".join(rows)}</table>'


def _table_at(lines: list[str], first: int) -> MarkdownTable | None:
    """Return the table whose headings are on this line. It ends at a line with no bar, or with too many cells."""
    if first + 1 >= len(lines) or "|" not in lines[first] or "|" not in lines[first + 1]:
        return None
    rule = _cells(lines[first + 1])
    if len(rule) > MAX_COLUMNS or not all(map(_RULE_CELL.fullmatch, rule)):
        return None
    headings = _cells(lines[first])
    if len(headings) != len(rule):
        return None
    rows = []
    for position in range(first + 2, len(lines)):
        cells = _cells(lines[position])
        if "|" not in lines[position] or len(cells) > len(rule):
            break
        rows.append(cells + [""] * (len(rule) - len(cells)))
    return MarkdownTable(headings=headings, rows=rows, alignments=[_alignment(cell) for cell in rule])


def _cells(line: str) -> list[str]:
    line = line.strip().removeprefix("|")
    cells = []
    start = 0
    for match in re.finditer(_BAR_OR_SKIPPED, line):
        if match[1]:
            cells.append(line[start : match.start()])
            start = match.end()
    if line[start:] or not cells:
        cells.append(line[start:])
    return [cell.strip().replace("\\|", "|") for cell in cells]


def _alignment(rule: str) -> Alignment:
    if not rule.endswith(":"):
        return "left"
    return "center" if rule.startswith(":") else "right"


def table_text(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table as Markdown. Any bars in its cells must already be escaped."""
    rule = ["---"] * len(headings)
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, rule, *rows))
