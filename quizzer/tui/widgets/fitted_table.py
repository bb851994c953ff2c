"""The table whose columns are as wide as their cells."""

from collections.abc import Iterable

from textual.widgets import DataTable
from textual.widgets.data_table import CellType, RowKey


class FittedTable(DataTable[CellType]):
    """Textual's DataTable, which forgets what it drew before it measured new rows.

    DataTable measures them a moment after they are added. If a paint comes first, it keeps their cells cut short.
    """

    def _update_dimensions(self, new_rows: Iterable[RowKey]) -> None:
        super()._update_dimensions(new_rows)
        self._clear_caches()
        self.refresh()
