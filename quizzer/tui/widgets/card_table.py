"""A table of any number of cards, and the text that shows one of them."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text
from textual.strip import Strip
from textual.widgets import DataTable

from quizzer.app import browse
from quizzer.app.browse import ListedCard
from quizzer.app.library import Library
from quizzer.app.search import Sort
from quizzer.kinds import kind_named
from quizzer.text.control import printable
from quizzer.text.markup import plain
from quizzer.tui.content import line, text
from quizzer.tui.palette import Palette

_BATCH = 20  # rows; a DataTable takes over a second to add 20,000
_SELECTED, _UNSELECTED = "●  ", "   "  # before a question
_HEADINGS = {"question": f"{_UNSELECTED}Question", "answer": "Answer", "deck": "Deck", "due": "Due", "lapses": "Lapses"}
_DIM = Style(dim=True)
_NARROWEST = 13
_STATUS_WIDTH = 11
_LAPSES_WIDTH = 8
_SCROLL_BAR_WIDTH = 1
_WIDTH_FOR_ANSWERS = 96
_LONGEST_CELL = 300  # characters, which is more than any column shows


class CardTable(DataTable[Segments]):
    """Lists cards, and adds rows as the cursor or the scroll bar nears the last one."""

    def __init__(self, library: Library, **options: Any) -> None:
        super().__init__(cursor_type="row", **options)
        self._library = library
        self._card_rows: Sequence[int] = ()
        self._rows_read = 0
        self._cards: list[ListedCard] = []
        self._widths: dict[str, int] = {}
        self._sort = Sort()
        self.selected: set[int] = set()  # the rows of the selected cards

    @property
    def current(self) -> ListedCard | None:
        """The card under the cursor, if there is any."""
        return self._cards[self.cursor_row] if self._cards else None

    @property
    def sortable_columns(self) -> list[str]:
        """The columns on show, from left to right."""
        return list(self._widths)

    def show(self, card_rows: Sequence[int], cursor: int = 0, sort: Sort | None = None) -> None:
        """List these cards in this order, with the cursor at a position among them. `sort` marks a heading."""
        widths, sort = self._column_widths(), sort or self._sort
        has_new_columns = (widths, sort) != (self._widths, self._sort)
        self._card_rows = ()  # clearing scrolls the table, which must not add rows
        self.clear(columns=has_new_columns)
        self._card_rows = card_rows
        self._rows_read = 0
        self._cards = []
        self._widths, self._sort = widths, sort
        if has_new_columns:
            for column, width in widths.items():
                arrow = (" ↓" if sort.descending else " ↑") if column == sort.column else ""
                self.add_column(_HEADINGS[column] + arrow, width=width, key=column)
        self._fill_past(cursor)
        self.move_cursor(row=cursor)

    def select(self, rows: set[int]) -> None:
        """Make these cards the selected ones."""
        changed, self.selected = self.selected ^ rows, rows
        for listed in self._cards:
            if listed.row in changed:
                self.update_cell(str(listed.row), "question", self._cell(listed, "question"))

    def extend(self, card_rows: Sequence[int]) -> None:
        """Add cards to the end of the list, passing over those that it has already."""
        known = set(self._card_rows)
        self._card_rows = [*self._card_rows, *(row for row in card_rows if row not in known)]
        self._fill_past(self.cursor_row)

    def _column_widths(self) -> dict[str, int]:
        """Return the width of each column that there is room for. The question gets what the others leave."""
        width = self.size.width or self.app.size.width  # the first rows come before the table is laid out
        others = {"answer": width // 5, "deck": width // 5, "due": _STATUS_WIDTH, "lapses": _LAPSES_WIDTH}
        if width < _WIDTH_FOR_ANSWERS:
            del others["answer"], others["lapses"]
        padding = 2 * self.cell_padding * (len(others) + 1)
        return {"question": max(width - sum(others.values()) - padding - _SCROLL_BAR_WIDTH, _NARROWEST), **others}

    def _fill_past(self, position: int) -> None:
        """Add rows until there is a screenful after a position, or there are no more cards."""
        while self.row_count <= position + self.size.height and self._rows_read < len(self._card_rows):
            batch = self._card_rows[self._rows_read : self._rows_read + _BATCH]
            self._rows_read += len(batch)
            for listed in browse.listed_cards(self._library, batch):
                self._cards.append(listed)
                self.add_row(*(self._cell(listed, column) for column in self._widths), key=str(listed.row))

    def _cell(self, listed: ListedCard, column: str) -> Segments:
        """Return a cell that is padded or cut to its column's width."""
        width = self._widths[column]
        cell = printable(" ".join(self._value(listed, column)[:_LONGEST_CELL].split()))
        if column == "question":
            cell = (_SELECTED if listed.row in self.selected else _UNSELECTED) + cell
        cell = set_cell_size(cell, width - 1) + "…" if cell_len(cell) > width else set_cell_size(cell, width)
        return Segments([Segment(f" {cell} ", None if column == "question" else _DIM)])

    def render_line(self, y: int) -> Strip:
        """Join a row's cells as they are. DataTable would lay each out again, in 15 of the 50 ms that a key has."""
        row = self.scroll_offset.y + y - self.header_height
        if y < self.header_height or row >= self.row_count:
            return super().render_line(y)
        style = self.rich_style + Style.from_meta({"row": row, "column": 0})  # by which DataTable knows a click's row
        if row == self.cursor_row:
            style += self.get_component_rich_style("datatable--cursor")
        segments = (segment for cell in self.get_row_at(row) for segment in cell.segments)
        return Strip(Segment.apply_style(segments, style)).adjust_cell_length(self.size.width, style)

    def _value(self, listed: ListedCard, column: str) -> str:
        if column == "question":
            return plain(listed.summary.prompt)
        if column == "answer":
            return plain(listed.summary.answer)
        if column == "lapses":
            return str(sum(item.schedule.lapses for item in listed.items) or "")
        if column == "deck":  # the folders that start a long title are the same for many decks
            fits = len(listed.deck_title) <= self._widths["deck"]
            return listed.deck_title if fits else listed.deck_title.rpartition(" / ")[2]
        return browse.card_status(self._library, listed)

    def on_resize(self) -> None:
        if self._widths != self._column_widths():
            self.show(self._card_rows, self.cursor_row)
        self._fill_past(self.cursor_row)

    def on_data_table_row_highlighted(self) -> None:
        self._fill_past(self.cursor_row)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._fill_past(round(new_value) + self.size.height)


def card_text(listed: ListedCard, palette: Palette, *, with_options: bool = True) -> Text:
    """Return a card's prompt, its answer or options, and its explanation."""
    summary = listed.summary
    kind = kind_named(listed.card.kind)
    options = kind.options(kind.example(listed.card.fields)) if with_options else ()
    lines = [text(plain(summary.prompt).strip(), "bold")]
    for option in options:
        mark = text("✓ ", palette.right) if option.correct else text("  ")
        lines.append(mark + line(plain(option.text)))
    if not options:
        lines.append(text(plain(summary.answer).strip()))
    if summary.explanation:
        lines.append(text(plain(summary.explanation).strip(), palette.muted))
    return Text("\n").join(lines)
