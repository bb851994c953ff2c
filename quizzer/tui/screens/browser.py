"""The browser: search as you type, over any number of cards, and change or study what is found."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static, Tab, Tabs

from quizzer.app import search
from quizzer.app.live_search import LiveSearch
from quizzer.app.search import Sort
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.screens.browser_actions import ManagingScreen
from quizzer.tui.screens.card import CardScreen
from quizzer.tui.screens.search_dialog import study_search
from quizzer.tui.widgets.card_table import CardTable, card_text
from quizzer.tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_SELECT_TIP = "Select this card, or drop it from the selection"
_LIST_KEYS = "a all · o sort · m move · # tags · d due · @ suspend · x delete · ? more"
_NO_MATCH = (
    "No card matches. Try fewer words, or Tab for another filter.\n"
    "A search can use deck: tag: lesson: mistake: missed:DAYS, and is: with any filter above."
)
_FIRST_RESULTS = 50
_PAUSE_SECONDS = 0.2  # in typing, before the rest of the results are fetched


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Open the browser on the cards in scope."""
    app.push_screen(BrowserScreen(scope))


@dataclass(frozen=True, kw_only=True)
class _Request:
    """What the list is to show."""

    query: str
    states: tuple[str, ...]
    sort: Sort


class BrowserScreen(ManagingScreen):
    """Lists the cards that match a search. Letters type in the search field, and are commands in the list."""

    TITLE = "Browse"
    HELP = (
        'Type to search, within words and with or without accents. "Quotes" make a phrase, -word leaves cards out, '
        "and (cat or dog) finds either. Filters: deck:NAME tag:NAME lesson:NAME mistake:NAME is:due is:missed.\n"
        "The down arrow goes to the list, where letters act on the selected cards, or else on the highlighted one.\n"
        "A leech is a card that keeps being forgotten. A dormant card is in no deck now, but its history is kept."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open_card", "Open", show=False, priority=True, tooltip="Open the card, with its history"),
        # With priority, the focus moves before any keys that are typed ahead are taken as text or as commands.
        Binding("down", "focus_list", "List", priority=True, tooltip="Go to the list, where letters are commands"),
        Binding("slash", "focus_search", "Search", show=False, priority=True, tooltip="Go back to the search field"),
        Binding("space", "select", "Select", tooltip=_SELECT_TIP),
        Binding("f2", "select", "Select", show=False, tooltip=_SELECT_TIP),
        Binding("a,f3", "select_all", "Select all", show=False, tooltip="Select every card found, or none"),
        Binding("e,ctrl+e", "edit", "Edit", priority=True, tooltip="Edit the card"),
        Binding("s,ctrl+s", "study", "Study", tooltip="Study the selected cards, or all that were found"),
        Binding("o,f4", "next_sort", "Sort", show=False, tooltip="Sort by the next column, or click its heading"),
        Binding("O,f5", "reverse_sort", "Reverse", show=False, tooltip="Sort the other way round"),
        Binding("tab", "next_filter", "Next filter", show=False, tooltip="Show the next filter's cards"),
        Binding("shift+tab", "previous_filter", "Previous filter", show=False, tooltip="Show the previous filter's"),
        Binding("up", "up", show=False, priority=True),
        Binding("pageup", "move('page_up')", show=False),
        Binding("pagedown", "move('page_down')", show=False),
        Binding("ctrl+home", "move('scroll_top')", show=False),
        Binding("ctrl+end", "move('scroll_bottom')", show=False),
    ]

    search_field = getters.query_one(TextField)
    filters = getters.query_one(Tabs)
    table = getters.query_one(CardTable)
    detail = getters.query_one("#card-detail", Static)

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope = scope
        self._shown = _Request(query="", states=(), sort=Sort())
        self._sort = Sort()
        self._found = ""
        self._live_search = LiveSearch(self.library)
        self._is_whole_library = self.library.has_every_deck(scope)

    def compose_body(self) -> ComposeResult:
        filters = Tabs(*(Tab(name.capitalize(), id=name) for name in ("all", *search.TABS)))
        filters.can_focus = False
        hint = "Search, or filter with deck:NAME tag:NAME mistake:NAME"
        yield TextField(placeholder=hint, select_on_focus=False)
        yield filters
        yield CardTable(self.library)
        yield Static(id="card-detail")

    @property
    def _request(self) -> _Request:
        states = () if self.filters.active in ("", "all") else (self.filters.active,)
        return _Request(query=self.search_field.value, states=states, sort=self._sort)

    def load(self) -> None:
        if self._is_whole_library:  # cards may have moved to a new deck
            self.scope = self.scope._replace(decks=self.library.whole_scope.decks)
        dormant = len(search.find(self.library, self.scope, states=["dormant"]))
        self.query_one("#dormant", Tab).label = f"Dormant ({dormant:,})" if dormant else "Dormant"
        if self.table.selected:  # a key must never act on a card that is no longer listed
            self.table.selected.intersection_update(self._all_rows())
        self._show_results(cursor=self.table.cursor_row)

    def on_unmount(self) -> None:
        self._live_search.release()  # a closed screen lingers until the collector's next full pass

    @on(TextField.Changed)
    @on(Tabs.TabActivated)
    def search(self) -> None:
        """Search, unless that was done already: keys that arrive together share one search."""
        request = self._request
        if (request.query, request.states) != (self._shown.query, self._shown.states):
            self.table.selected.clear()
        if request != self._shown:
            with self.app.reporting_errors():
                self._show_results()

    def _show_results(self, cursor: int = 0) -> None:
        request = self._shown = self._request
        limit = cursor + _FIRST_RESULTS
        self.workers.cancel_group(self, "rest")
        rows = self._live_search.first_rows(self.scope, request.query, request.states, request.sort, limit)
        self.call_after_refresh(self._prepare_for_keys)
        self.table.show(rows, cursor, request.sort)
        self._show_detail()
        if len(rows) < limit:
            self._show_count(counted(len(rows), "card"))
        else:
            self._show_count(f"{limit:,}+ cards")
            self._fetch_the_rest(request)

    @work
    async def _prepare_for_keys(self) -> None:
        with self.app.reporting_errors():
            await self._live_search.prepare(self.scope, self._shown.query)

    @work(group="rest")
    async def _fetch_the_rest(self, request: _Request) -> None:
        """Complete the list in the background. At 100,000 cards that takes 0.2 s, which is too long for a key."""
        await asyncio.sleep(_PAUSE_SECONDS)
        with self.app.reporting_errors():
            rows = await self._live_search.all_rows(self.scope, request.query, request.states, request.sort)
            if self.is_running:  # a closing screen loses its widgets before its workers are cancelled
                self.table.extend(rows)
                self._show_count(counted(len(rows), "card"))

    def _show_count(self, found: str = "") -> None:
        self._found = found or self._found
        selected = len(self.table.selected)
        self.sub_title = f"{selected:,} selected of {self._found}" if selected else self._found

    @on(CardTable.RowHighlighted)
    def _show_detail(self) -> None:
        if listed := self.table.current:
            self.detail.update(card_text(listed, self.app.palette, with_options=False), layout=False)
        else:
            self.detail.update(_NO_MATCH, layout=False)

    def _all_rows(self) -> list[int]:
        request = self._request
        return search.find(self.library, self.scope, request.query, request.states)

    def chosen_rows(self) -> Sequence[int]:
        self.search()
        if self.table.selected:
            return [row for row in self._all_rows() if row in self.table.selected]
        return [self.table.current.row] if self.table.current else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "focus_list" or self.focused is not self.table

    def on_descendant_focus(self) -> None:
        self.detail.border_title = _LIST_KEYS if self.focused is self.table else ""

    async def action_move(self, table_action: str) -> None:
        await self.table.run_action(table_action)

    def action_focus_list(self) -> None:
        self.search()
        self.set_focus(self.table)

    def action_up(self) -> None:
        if self.table.cursor_row > 0:
            self.table.action_cursor_up()
        else:
            self.action_focus_search()

    def action_focus_search(self) -> None:
        self.set_focus(self.search_field)

    def action_next_filter(self) -> None:
        self.filters.action_next_tab()

    def action_previous_filter(self) -> None:
        self.filters.action_previous_tab()

    def action_select(self) -> None:
        self.search()
        if listed := self.table.current:
            self.table.select(self.table.selected ^ {listed.row})
            self.table.action_cursor_down()
            self._show_count()

    def action_select_all(self) -> None:
        self.search()
        rows = set(self._all_rows())
        self.table.select(set() if rows == self.table.selected else rows)
        self._show_count()

    def action_next_sort(self) -> None:
        columns = ["", *self.table.sortable_columns, ""]
        following = columns.index(self._sort.column) + 1 if self._sort.column in columns else 0
        self._sort = Sort(column=columns[following])
        self.search()

    def action_reverse_sort(self) -> None:
        self._sort = Sort(column=self._sort.column or "question", descending=not self._sort.descending)
        self.search()

    def on_data_table_header_selected(self, event: CardTable.HeaderSelected) -> None:
        column = str(event.column_key.value)
        if column in search.SORT_COLUMNS:
            self._sort = Sort(column=column, descending=self._sort == Sort(column=column))
            self.search()

    @on(CardTable.RowSelected)
    def action_open_card(self) -> None:
        self.search()
        if listed := self.table.current:
            self.app.push_screen(CardScreen(listed.row))

    def action_edit(self) -> None:
        from quizzer.tui.screens.edit import edit_card

        self.search()
        if listed := self.table.current:
            edit_card(self.app, listed.row)

    def action_study(self) -> None:
        self.search()
        rows = list(self.table.selected) or None
        study_search(self.app, self.scope, self._shown.query, self._shown.states, rows)
