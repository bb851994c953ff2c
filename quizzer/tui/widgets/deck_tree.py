"""The home screen's tree of folders and decks."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, ClassVar

from rich.style import Style
from rich.text import Text
from textual import events, getters
from textual.binding import Binding, BindingType
from textual.widgets import Tree
from textual.widgets.tree import TreeNode

from quizzer.app.deck_tree import TreeRow
from quizzer.model.deck_progress import DeckProgress
from quizzer.text.amounts import counted, percent
from quizzer.tui.content import line
from quizzer.tui.widgets.progress_bar import progress_bar

_COUNT_WIDTHS = {"New": 6, "Learning": 10, "Due": 7}
_CLICK_TO_FOLD = Style.from_meta({"toggle": True})
_PERCENT_WIDTH = 5
_NARROWEST_WITH_BARS = 60


class DeckTree(Tree[TreeRow]):
    """Shows each folder's and deck's progress and its share of today's session, under a row of totals."""

    if TYPE_CHECKING:
        from quizzer.tui.app import QuizzerApp

        app = getters.app(QuizzerApp)

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "screen.study", "Study", tooltip="Study what is due in the chosen row"),
        Binding("left", "fold", "Fold", show=False, tooltip="Fold the folder, or go to the one around this row"),
        Binding("right", "unfold", "Unfold", show=False, tooltip="Show what is in the folder"),
        Binding("j", "cursor_down", show=False),
        Binding("k", "cursor_up", show=False),
    ]

    def __init__(self) -> None:
        super().__init__("")
        self.show_guides = False
        self.guide_depth = 2
        self.auto_expand = False

    @property
    def chosen(self) -> TreeRow | None:
        """The row under the cursor."""
        return (self.cursor_node or self.root).data

    def show(self, total: TreeRow, folded: Collection[str], place: str | None = None) -> None:
        """Replace the rows. The cursor goes to the row at `place`, or else stays with the row that it was on."""
        before = self.chosen or total
        line_before = max(self.cursor_line, 0)
        self.reset("", total)
        self.root.allow_expand = False
        self.root.expand()
        nodes = list(self._add_rows(self.root, total, folded, place or ""))
        if place is None:
            same = [node for row, node in nodes if (row.deck or row.place) == (before.deck or before.place)]
        else:
            same = [node for row, node in nodes if row.place == place]
        last_line = self.last_line  # Tree numbers its lines only when they are first asked for
        self.move_cursor(same[0] if same else self.get_node_at_line(min(line_before, last_line)))

    def _add_rows(
        self, parent: TreeNode[TreeRow], folder: TreeRow, folded: Collection[str], revealed: str
    ) -> Iterator[tuple[TreeRow, TreeNode[TreeRow]]]:
        """Add and yield all that is inside a folder. The folders around the place `revealed` are opened."""
        for row in folder.children:
            is_open = row.place not in folded or revealed.startswith(f"{row.place}/")
            node = parent.add("", row, expand=is_open, allow_expand=row.deck is None)
            yield row, node
            yield from self._add_rows(node, row, folded, revealed)

    def folded_places(self) -> set[str]:
        """Return the places of the folders that are folded."""
        folded = set()
        waiting = list(self.root.children)
        while waiting:
            node = waiting.pop()
            waiting += node.children
            if node.data and node.allow_expand and node.is_collapsed:
                folded.add(node.data.place)
        return folded

    def action_fold(self) -> None:
        node = self.cursor_node
        if node and node.allow_expand and node.is_expanded:
            node.collapse()
        else:
            self.action_cursor_parent()

    def action_unfold(self) -> None:
        if (node := self.cursor_node) and node.allow_expand:
            node.expand()

    def headings(self) -> Text:
        """Return the names of the columns, spaced like the rows."""
        names = "Seen".rjust(self._bar_width + _PERCENT_WIDTH)
        names += "".join(name.rjust(width) for name, width in _COUNT_WIDTHS.items())
        return Text(" Deck".ljust(self._row_width - len(names) - 1) + names, no_wrap=True)

    def render_label(self, node: TreeNode[TreeRow], base_style: Style, style: Style) -> Text:
        """Return a row: the deck's title on the left, and its figures in columns on the right."""
        if node.data is None:
            return Text()
        figures = self._progress(node.data.progress) + self._counts(node.data)
        marker = self._marker(node)
        title = self._title(node.data, self.get_label_width(node) - marker.cell_len - figures.cell_len - 1)
        row = Text.assemble(marker, title, figures, " ")
        row.stylize_before(style)
        return row

    def get_label_width(self, node: TreeNode[TreeRow]) -> int:
        """Return the room after a row's indent. Tree would otherwise draw every row just to measure it."""
        width = self._row_width
        while node.parent:
            width -= self.guide_depth
            node = node.parent
        return max(width, 0)

    def on_click(self, event: events.Click) -> None:
        """Move to the clicked row. Only a click on the row that is already chosen selects it."""
        clicked = event.style.meta.get("line")
        if clicked is not None and clicked != self.cursor_line and not event.style.meta.get("toggle"):
            event.prevent_default()
            self.cursor_line = clicked

    @property
    def _row_width(self) -> int:
        return self.size.width - self.styles.scrollbar_size_vertical

    @property
    def _bar_width(self) -> int:
        return self._row_width // 5 if self._row_width >= _NARROWEST_WITH_BARS else 0

    def _marker(self, node: TreeNode[TreeRow]) -> Text:
        """Return what comes before a title. For a folder it is an arrow, which Tree lets a click turn."""
        if not node.allow_expand:
            return Text(" " if node.is_root else "  ")
        return Text.assemble(("▾ " if node.is_expanded else "▸ ", self.app.palette.muted + _CLICK_TO_FOLD))

    def _title(self, deck: TreeRow, width: int) -> Text:
        errors = Text()
        if deck.errors:
            errors.append(f"  ! {counted(deck.errors, 'error')}", self.app.palette.wrong)
        title = line(deck.title, "bold" if deck.deck is None else "")
        title.truncate(max(width - errors.cell_len - 1, 1), overflow="ellipsis")
        title += errors
        title.truncate(max(width, 1), pad=True)
        return title

    def _progress(self, progress: DeckProgress) -> Text:
        """Return a bar of the mature, the other seen and the unseen items, and the share that is seen."""
        palette, width = self.app.palette, self._bar_width
        if not progress.items:
            return Text(" " * (width + _PERCENT_WIDTH))
        share = percent(progress.seen / progress.items).rjust(_PERCENT_WIDTH)
        return Text.assemble(progress_bar(progress, width, palette), (share, palette.muted))

    def _counts(self, deck: TreeRow) -> Text:
        palette = self.app.palette
        cells = Text()
        for heading, count, colour in (
            ("New", deck.today.new, palette.accent),
            ("Learning", deck.today.learning, palette.warning),
            ("Due", deck.today.due, palette.right),
        ):
            style = colour + Style(bold=True) if count else palette.muted
            cells.append(f"{count:>{_COUNT_WIDTHS[heading]},}", style)
        return cells
