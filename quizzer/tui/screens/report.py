"""The report, a tab at a time, and the list that narrows it to a deck or a topic."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events

from quizzer.app.output_files import is_report_page, unused_path, write_report_page
from quizzer.app.reports import build_report, period_of, request_for
from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.model.scope import Scope
from quizzer.reports.blocks import Section
from quizzer.reports.figures import Advice
from quizzer.reports.sections import outline, subtitle
from quizzer.store.items import tags_in
from quizzer.tui.charts import draw_block
from quizzer.tui.keys import Key
from quizzer.tui.page import SCROLL_KEYS, moved
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.screens.study import first_screen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, pressing, safe, spread

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_PERIODS = (None, 7, 30, 90, 365)
_ROWS = 100


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    app.push_screen(ReportScreen(scope))


class ReportScreen(BaseScreen):
    def __init__(self, scope: Scope) -> None:
        super().__init__()
        self.scope, self.period, self.tab = scope, 0, "Overview"
        self.sections: Sequence[Section] = ()
        self.advice: Sequence[Advice] = ()

    @property
    def tabs(self) -> list[str]:
        return list(dict.fromkeys(section.tab for section in self.sections))

    def resume(self) -> None:
        library = self.quizzer.library
        self.scope = self.scope._replace(decks=[deck for deck in self.scope.decks if deck in library.decks])
        self.report = build_report(library, self.scope, period_of(library, _PERIODS[self.period]))
        self.sections, self.advice = outline(self.report, _ROWS), self.report.next
        self.turn_to(self.tab if self.tab in self.tabs else self.tabs[0])

    def draw_top(self, sheet: Sheet) -> None:
        if not self.sections:
            return
        palette, title = sheet.palette, safe(f"Report · {self.report.title}", BOLD)
        sheet.lines.append(spread(title, safe(subtitle(self.report), palette.muted), sheet.width))
        tabs = [
            safe(f" {tab} ", (palette.chip if tab == self.tab else palette.muted) + pressing(tab)) for tab in self.tabs
        ]
        while sum(tab.cell_len for tab in tabs) > sheet.width and tabs[0].plain.strip() != self.tab:
            del tabs[0]
        sheet.lines.append(Text().join(tabs))
        sheet.rule()

    def draw(self, sheet: Sheet) -> None:
        for section in self.sections:
            if section.tab == self.tab:
                sheet.heading(section.title)
                for position, block in enumerate(section.blocks):
                    if position:
                        sheet.gap()
                    draw_block(sheet, block)

    def keys(self) -> Sequence[Key]:
        numbers = "1" if len(self.advice) == 1 else f"1…{len(self.advice)}"
        return [
            *[Key(numbers, "Study it", str, style=BOLD)] * bool(self.advice and self.tab == "Overview"),
            Key(
                "enter", "Study what is due", partial(self.study, SessionOptions(self.scope)), hint=False, commits=True
            ),
            Key("right tab", "Next tab", partial(self.turn, 1)),
            Key("left shift+tab", "Previous tab", partial(self.turn, -1), hint=False),
            Key("f /", "Filter", self.choose_scope),
            Key("d", "Days", self.next_period),
            Key("w", "Web page", self.write_page),
        ]

    def press(self, name: str) -> bool:
        steps = {str(number): advice for number, advice in enumerate(self.advice, 1) if self.tab == "Overview"}
        if name in self.tabs:
            self.turn_to(name)
        elif name not in steps:
            return super().press(name)
        elif not self.quizzer.held.repeating:
            self.study(request_for(self.quizzer.library, self.scope, steps[name]))
        return True

    def study(self, request: SessionOptions) -> None:
        session = start_session(self.quizzer.library, request)
        self.app.push_screen(first_screen(session, request.scope, mistakes=request.mistakes))

    def turn(self, step: int) -> None:
        if tabs := self.tabs:
            self.turn_to(tabs[(tabs.index(self.tab) + step) % len(tabs)])

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        self.update()

    def next_period(self) -> None:
        self.period = (self.period + 1) % len(_PERIODS)
        self.resume()

    def choose_scope(self) -> None:
        library = self.quizzer.library
        decks = [deck for deck in library.decks.values() if not deck.failed]
        here = Scope(self.scope.decks)
        choices = [
            ("", "Everything", Scope([deck.id for deck in decks])),
            *(("Deck", deck.title, Scope([deck.id])) for deck in decks),
            *(("Topic", tag, here._replace(tags=[tag])) for tag in sorted(tags_in(library.db, here))),
        ]
        self.app.push_screen(FilterScreen(choices, partial(setattr, self, "scope")))

    def write_page(self) -> None:
        from quizzer.reports.render.html import page

        path = unused_path(Path(f"quizzer-report-{self.report.today}.html").absolute(), reusable=is_report_page)
        write_report_page(path, page(self.report.title, subtitle(self.report), outline(self.report)))
        self.quizzer.tell(f"Wrote {path}")


class FilterScreen(BaseScreen):
    heading = "Report on"

    def __init__(self, choices: Sequence[tuple[str, str, Scope]], choose: Callable[[Scope], None]) -> None:
        super().__init__()
        self.choices, self.choose, self.cursor = choices, choose, 0

    def update(self, *, keep_place: bool = False) -> None:
        self.page.show_rows(len(self.choices), self.draw_row, self.cursor)
        self.update_bars()

    def draw_row(self, sheet: Sheet, position: int) -> Text:
        (kind, name, _), palette, chosen = self.choices[position], sheet.palette, position == self.cursor
        start = Text.assemble(("❯ " if chosen else "  ", palette.accent), (f"{kind:<7}", palette.muted))
        line = fitted(start + safe(" ".join(name.split())), sheet.width)
        line.stylize_before(palette.panel if chosen else NO_STYLE)
        return line

    def keys(self) -> Sequence[Key]:
        return [Key("enter", "Choose", self.pick, commits=True, style=BOLD)]

    def press(self, name: str) -> bool:
        if name not in SCROLL_KEYS:
            return super().press(name)
        self.cursor = moved(name, self.cursor, len(self.choices), self.page.size.height)
        self.update()
        return True

    def on_click(self, event: events.Click) -> None:
        if self.is_active and (row := self.page.row_at(event)) is not None:
            self.cursor = row
            self.pick()

    def pick(self) -> None:
        self.choose(self.choices[self.cursor][2])
        self.leave()
