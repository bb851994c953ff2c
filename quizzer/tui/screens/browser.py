"""The browser: search as you type, over any number of cards."""

import asyncio
from typing import TYPE_CHECKING, ClassVar

from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static, Tab, Tabs

from quizzer.app import search
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.card import CardScreen
from quizzer.tui.widgets.card_table import CardTable, card_text
from quizzer.tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_FIRST_RESULTS = 50
_PAUSE_SECONDS = 0.2  # in typing, before the rest of the results are fetched


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Open the browser on the cards in scope."""
    app.push_screen(BrowserScreen(scope))


class BrowserScreen(QuizzerScreen):
    """Lists the cards that match a search. The search field keeps the focus, and passes cursor keys to the table."""

    TITLE = "Browse"
    HELP = (
        'Type to search, within words and with or without accents. "Quotes" make a phrase. '
        "Narrow the search with deck:NAME, tag:NAME or is:due.\n"
        "A leech is a card that keeps being forgotten. A dormant card is in no deck now, but its history is kept."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open_card", "Open", priority=True, tooltip="Open the card, with its history"),
        Binding("tab", "next_filter", "Next filter", tooltip="Show the next filter's cards"),
        Binding("shift+tab", "previous_filter", "Previous filter", show=False, tooltip="Show the previous filter's"),
        Binding("up", "move('cursor_up')", show=False),
        Binding("down", "move('cursor_down')", show=False),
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
        self._searched = ("", "all")

    def compose_body(self) -> ComposeResult:
        filters = Tabs(*(Tab(name.capitalize(), id=name) for name in ("all", *search.TABS)))
        table = CardTable(self.library)
        filters.can_focus = table.can_focus = False
        yield TextField(placeholder="Search, or filter with deck:NAME tag:NAME", select_on_focus=False)
        yield filters
        yield table
        yield Static(id="card-detail")

    def load(self) -> None:
        dormant = len(search.find(self.library, self.scope, states=["dormant"]))
        self.query_one("#dormant", Tab).label = f"Dormant ({dormant:,} to relink)" if dormant else "Dormant"
        self._show_results(cursor=self.table.cursor_row)

    @on(TextField.Changed)
    @on(Tabs.TabActivated)
    def search(self) -> None:
        """Search, unless that was done already: keys that arrive together share one search."""
        if self._searched != (self.search_field.value, self.filters.active):
            with self.app.reporting_errors():
                self._show_results()

    def _show_results(self, cursor: int = 0) -> None:
        query, state = self._searched = self.search_field.value, self.filters.active or "all"
        states = [] if state == "all" else [state]
        limit = cursor + _FIRST_RESULTS
        self.workers.cancel_node(self)
        rows = search.find(self.library, self.scope, query, states, limit=limit)
        self.table.show(rows, cursor)
        self._show_detail()
        if len(rows) < limit:
            self.sub_title = counted(len(rows), "card")
        else:
            self.sub_title = f"{limit:,}+ cards"
            self._fetch_the_rest(query, states)

    @work
    async def _fetch_the_rest(self, query: str, states: list[str]) -> None:
        """Complete the list in the background. At 100,000 cards that takes 0.2 s, which is too long for a key."""
        await asyncio.sleep(_PAUSE_SECONDS)
        with self.app.reporting_errors():
            rows = await asyncio.to_thread(
                search.find_on_own_connection, self.library, self.scope, query, states, search.Sort()
            )
            self.table.extend(rows)
            self.sub_title = counted(len(rows), "card")

    @on(CardTable.RowHighlighted)
    def _show_detail(self) -> None:
        if listed := self.table.current:
            self.detail.update(card_text(listed, self.app.palette, with_options=False), layout=False)
        else:
            self.detail.update("No card matches. Try fewer words, or Tab for another filter.", layout=False)

    async def action_move(self, table_action: str) -> None:
        await self.table.run_action(table_action)

    def action_next_filter(self) -> None:
        self.filters.action_next_tab()

    def action_previous_filter(self) -> None:
        self.filters.action_previous_tab()

    @on(CardTable.RowSelected)
    def action_open_card(self) -> None:
        self.search()
        if listed := self.table.current:
            self.app.push_screen(CardScreen(listed.row))
