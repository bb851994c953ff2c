"""The browser: search as you type, over any number of cards."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from quizzer.app.browse import find
from quizzer.app.records import deck_names
from quizzer.kinds import kind_named
from quizzer.model.progress import Item
from quizzer.model.scope import Scope
from quizzer.store.browsing import STATES
from quizzer.store.items import items_of_cards
from quizzer.text.amounts import counted
from quizzer.text.markup import one_line
from quizzer.tui.keys import Key
from quizzer.tui.line_editor import LineEditor
from quizzer.tui.page import Bar, moved
from quizzer.tui.screens.card import CardScreen, standing
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, pressing, safe

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_FILTERS = ("all", *STATES)
_MOVES = {
    "up": "up",
    "down": "down",
    "pageup": "pageup",
    "pagedown": "pagedown",
    "ctrl+home": "home",
    "ctrl+end": "end",
}


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    app.push_screen(BrowserScreen(scope))


class BrowserScreen(BaseScreen):
    heading = "Browse"
    is_typing = True

    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope, self.editor, self.filter = scope, LineEditor(), _FILTERS[0]
        self.rows: list[int] = []
        self.cursor = self.dormant = 0
        self.names: dict[int, str] = {}
        self._searched: tuple[str, str] | None = None
        self.search_bar, self.detail = Bar("search"), Bar("detail")
        self.top.styles.height, self.search_bar.styles.height, self.detail.styles.height = 2, 3, 6

    def compose(self) -> ComposeResult:
        yield from (self.top, self.search_bar, self.page, self.detail, self.key_bar)

    def resume(self) -> None:
        library, cursor = self.quizzer.library, self.cursor
        self.names, self.dormant = deck_names(library), len(find(library, self.scope, states=["dormant"]))
        self._searched = None
        self.search()
        self.move_to(cursor)

    def search(self) -> None:
        if self._searched != (self.editor.text, self.filter):
            self._searched = self.editor.text, self.filter
            with self.reporting():
                states = [self.filter] if self.filter in STATES else []
                self.rows, self.cursor = find(self.quizzer.library, self.scope, self.editor.text, states), 0
        self.update()

    def move_to(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self.rows) - 1), 0)
        self.update()

    def update(self, *, keep_place: bool = False) -> None:
        if self.rows:
            self.page.show_rows(len(self.rows), self.draw_row, self.cursor)
        else:
            self.page.show(
                lambda sheet: sheet.add(Text("No card matches. Try fewer words, or Tab for another filter."))
            )
        self.search_bar.show(self.draw_search)
        self.detail.show(self.draw_detail)
        self.update_bars()

    def status(self, sheet: Sheet) -> Text:
        return safe(counted(len(self.rows), "card"), sheet.palette.muted)

    def draw_search(self, sheet: Sheet) -> None:
        self.editor.scrolled(sheet.width).draw(sheet, "Search, or filter with deck:NAME tag:NAME")
        palette, tabs = sheet.palette, Text()
        for name in _FILTERS:
            waiting = name == "dormant" and self.dormant
            label = f"{name} ({self.dormant:,} to relink)" if waiting else name
            style = palette.chip if name == self.filter else palette.warning if waiting else palette.muted
            tabs.append(f"[{label}]" if name == self.filter else f" {label} ", style + pressing(f"filter-{name}"))
        sheet.lines[1:] = [tabs]

    def items_at(self, index: int) -> list[Item]:
        return list(items_of_cards(self.quizzer.library.db, self.rows[index : index + 1]))

    def draw_row(self, sheet: Sheet, index: int) -> Text:
        items, palette, chosen = self.items_at(index), sheet.palette, index == self.cursor
        if not items:
            return Text()
        card = items[0].card
        prompt = one_line(kind_named(card.kind).match_text(card.fields).prompts[0])
        shown = min(
            items,
            key=lambda item: (not item.schedule.suspended, not item.schedule.flagged, item.schedule.due_day or 1e9),
        )
        line = Text.assemble(
            ("❯ " if chosen else "  ", palette.accent),
            fitted(safe(prompt, BOLD if chosen else NO_STYLE), sheet.width - 34),
            fitted(safe(f"  {self.names.get(items[0].deck, '')}", palette.muted), 19),
            fitted(safe(f"  {standing(self.quizzer.library, shown)}", palette.muted), 13),
        )
        line.stylize_before(palette.panel if chosen else NO_STYLE)
        return line

    def draw_detail(self, sheet: Sheet) -> None:
        for item in self.items_at(self.cursor)[:1]:
            sheet.rule()
            sheet.write(kind_named(item.card.kind).faces(item.card.fields)[1])
            sheet.write(item.card.fields.get("explanation", ""), sheet.palette.muted)
            sheet.lines[5:] = []

    def keys(self) -> Sequence[Key]:
        return [
            Key("enter", "Open the card", self.open_card, commits=True),
            Key("tab", "Next filter", partial(self.step_filter, 1)),
            Key("shift+tab", "Previous filter", partial(self.step_filter, -1), hint=False),
        ]

    def step_filter(self, step: int) -> None:
        self.press(f"filter-{_FILTERS[(_FILTERS.index(self.filter) + step) % len(_FILTERS)]}")

    def press(self, name: str) -> bool:
        if name in _MOVES:
            self.move_to(moved(_MOVES[name], self.cursor, len(self.rows), self.page.size.height))
        elif name.startswith("filter-"):
            self.filter = name.removeprefix("filter-")
            self.search()
        elif self.editor.press(name):
            self.call_later(self.search)  # after any keys that are already waiting, so that they share one search
        else:
            return super().press(name)
        return True

    def on_paste(self, event: events.Paste) -> None:
        self.editor.insert(event.text)
        self.search()

    def on_click(self, event: events.Click) -> None:
        row = self.page.row_at(event) if self.rows else None
        if row == self.cursor:
            self.open_card()
        elif row is not None:
            self.move_to(row)

    def open_card(self) -> None:
        self.search()
        if self.rows:
            self.app.push_screen(CardScreen(self.rows[self.cursor]))
