"""The home screen: the decks, what is due, and a key for every feature."""

from collections.abc import Sequence
from datetime import date
from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import ComposeResult

from quizzer.app.home import bundled_decks
from quizzer.app.study.lifecycle import sync_if_enabled
from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.app.study.today import Counts, counts_by_deck, counts_of, todays_plans, todays_queue, what_is_next
from quizzer.model.scope import Scope
from quizzer.store.decks import header_of
from quizzer.text.amounts import counted
from quizzer.text.markup import one_line
from quizzer.tui.keys import Key, key_lines
from quizzer.tui.page import SCROLL_KEYS, Bar, moved
from quizzer.tui.screens.painted import BaseScreen, TextScreen
from quizzer.tui.screens.study import first_screen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, fitted, safe, spread

# Each is a module in this folder with `open_screen(app, scope)`, imported when its key is pressed.
_FEATURES = (
    ("l", "Lessons", "lesson", "Read the lessons of the chosen row"),
    ("d", "Drill", "drill", "Drill problems with fresh numbers, without end"),
    ("x", "Mock exam", "exam", "Sit a mock exam"),
    ("g", "Exam plan", "plan", "Plan for an exam date"),
    ("r", "Report", "report", "Report on your progress"),
    ("b /", "Browse", "browser", "Browse and search the cards"),
    ("a", "Add", "add", "Add a card"),
    ("i", "Import", "importing", "Import from Anki, a spreadsheet or notes"),
    ("s", "Sync, backup", "maintenance", "Sync, back up or restore"),
)
_PLANS_SHOWN = 3
_WELCOME = """\
Quizzes and flashcards that come back just before you would forget them, and tell you why an answer was wrong.

Press **Enter** to start the bundled course on evaluating machine-learning models. It mixes glossary terms, \
multiple-choice questions and problems with fresh numbers.

For your own material, press **a** to add a card or **i** to import a deck, or run `quizzer new NAME`."""


class _Row(NamedTuple):
    deck: int  # 0 for the whole library
    title: str
    counts: Counts
    errors: int = 0


class HomeScreen(BaseScreen):
    heading = "quizzer"

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[_Row] = []
        self.cursor = 0
        self.warn_once = cache(lambda notice: self.quizzer.tell(notice, "warning"))
        self.everything = Scope(())
        self.today = ""
        self.exams: list[str] = []
        self.columns, self.detail = Bar("columns"), Bar("detail")
        self.key_bar.styles.height, self.detail.styles.height = 3, 4

    def compose(self) -> ComposeResult:
        yield from (self.top, self.columns, self.page, self.detail, self.key_bar)

    def resume(self) -> None:
        library = self.quizzer.library
        sync_if_enabled(library, self.warn_once)
        self.everything = scope = library.select()
        counts, total = counts_by_deck(library, scope), counts_of(todays_queue(library, scope))
        self.rows = [_Row(0, "Everything", total)] * bool(library.decks)
        for deck in library.decks.values():
            errors = sum(problem.severity == "error" for problem in deck.problems)
            self.rows.append(_Row(deck.id, deck.title, counts.get(deck.id, Counts()), errors))
        self.today = f"Today: {counted(sum(total), 'item')}. Enter starts."
        if sum(each.new for each in counts.values()) > total.new:
            self.today += " The decks share one daily limit of new items."
        if not total.new + total.due:
            self.today = f"{what_is_next(library, scope)} Press p to practise."
        self.exams = self.plan_lines()
        self.detail.styles.height = max(4, 3 + len(self.exams))
        self.cursor = min(self.cursor, max(len(self.rows) - 1, 0))
        self.update()

    def plan_lines(self) -> list[str]:
        library = self.quizzer.library
        if not (days := todays_plans(library)):
            return []
        from quizzer.app.plans.wording import when, work_today

        lines = [f"Exam {when(day.plan, library.today)} · {work_today(day)} · {day.plan.name}" for day in days]
        return lines if len(lines) <= _PLANS_SHOWN else [*lines[: _PLANS_SHOWN - 1], "Press g for the other exams."]

    def update(self, *, keep_place: bool = False) -> None:
        if self.rows:
            self.page.show_rows(len(self.rows), self.draw_row, self.cursor)
        else:
            self.page.show(lambda sheet: sheet.write(_WELCOME))
        self.columns.show(self.draw_columns)
        self.detail.show(self.draw_detail)
        self.update_bars()

    def status(self, sheet: Sheet) -> Text:
        day = date.fromordinal(self.quizzer.library.today)
        return safe(f"{day:%A} {day.day} {day:%B}", sheet.palette.muted)

    def draw_columns(self, sheet: Sheet) -> None:
        if self.rows:
            names = "".join(f"{name.title():>10}" for name in Counts._fields)
            sheet.add(spread(safe("  Deck", sheet.palette.muted), safe(f"{names} ", sheet.palette.muted), sheet.width))

    def draw_row(self, sheet: Sheet, index: int) -> Text:
        row, palette, chosen = self.rows[index], sheet.palette, index == self.cursor
        title = safe(" ".join(row.title.split()), NO_STYLE if row.deck else BOLD)
        if row.errors:
            title.append(f"  ! {counted(row.errors, 'error')}", palette.wrong)
        styles: tuple[Style, ...] = (palette.accent, palette.warning, palette.right)
        cells = (
            (f"{n:>10,}", style + BOLD if n else palette.muted) for n, style in zip(row.counts, styles, strict=True)
        )
        marker = ("❯ " if chosen else "  ", palette.accent)
        line = spread(Text.assemble(marker, title), Text.assemble(*cells, " "), sheet.width)
        line.stylize_before(palette.panel if chosen else NO_STYLE)
        return line

    def draw_detail(self, sheet: Sheet) -> None:
        if not self.rows:
            return
        sheet.rule()
        row, library = self.rows[self.cursor], self.quizzer.library
        if not row.deck:
            sheet.add(safe(self.today))
            for line in self.exams:
                sheet.add(fitted(safe(line, sheet.palette.accent), sheet.width))
            return
        header, about = header_of(library.db, row.deck), library.decks[row.deck].name
        if header.get("requires"):
            about += f" · best after {', '.join(header['requires'])}"
        sheet.add(
            fitted(safe(about + " · press ! for its problems" * bool(row.errors), sheet.palette.muted), sheet.width)
        )
        sheet.add(safe(one_line(header.get("description", ""))))

    def draw_keys(self, sheet: Sheet) -> None:
        sheet.lines += key_lines(sheet, [key for key in self.usable_keys() if key.hint], 3)

    def keys(self) -> Sequence[Key]:
        features = [
            Key(names, label, partial(self.open_feature, module), about=about)
            for names, label, module, about in _FEATURES
        ]
        if not self.rows:
            return [Key("enter", "Start", self.start_course, style=BOLD), *(k for k in features if k.names in "ais")]
        return [
            Key(
                "enter space",
                "Study",
                self.study,
                commits=True,
                style=BOLD,
                about="Study what is due in the chosen row",
            ),
            Key("+", "More", partial(self.study, more=True), about="Study a little past today's limits"),
            Key(
                "p",
                "Practise",
                partial(self.study, practice=True),
                about="Practise anything; the schedule stays as it is",
            ),
            Key("m", "Mistakes", partial(self.study, mistakes=True), about="Practise the mistakes that are still open"),
            *features,
            Key("e", "Edit the deck", self.edit, hint=False),
            Key("!", "Show the problems in decks", self.show_problems, hint=False),
            Key("c", "Add the bundled course", self.add_course, hint=False),
        ]

    def press(self, name: str) -> bool:
        name = {"j": "down", "k": "up"}.get(name, name)
        if name not in SCROLL_KEYS or not self.rows:
            return super().press(name)
        self.cursor = moved(name, self.cursor, len(self.rows), self.page.size.height)
        self.update()
        return True

    def on_click(self, event: events.Click) -> None:
        row = self.page.row_at(event) if self.rows else None
        if row == self.cursor:
            self.handle("enter")
        elif row is not None:
            self.cursor = row
            self.update()

    @property
    def scope(self) -> Scope:
        deck = self.rows[self.cursor].deck if self.rows else 0
        return Scope([deck] if deck in self.everything.decks else []) if deck else self.everything

    def study(self, *, more: bool = False, practice: bool = False, mistakes: bool = False) -> None:
        if not self.scope.decks:
            self.show_problems()
            return
        sync_if_enabled(self.quizzer.library, self.warn_once)  # this screen may have stood open for days
        session = start_session(
            self.quizzer.library, SessionOptions(self.scope, practice=practice, mistakes=mistakes, more=more)
        )
        self.app.push_screen(first_screen(session, self.scope, mistakes=mistakes))

    def add_course(self) -> None:
        self.quizzer.library.select(list(map(str, bundled_decks().values())))
        self.resume()

    def start_course(self) -> None:
        self.add_course()
        self.study()

    def open_feature(self, module: str) -> None:
        import_module(f"{__package__}.{module}").open_screen(self.quizzer, self.scope)

    def edit(self) -> None:
        if deck := self.rows[self.cursor].deck:
            problems = self.quizzer.library.decks[deck].problems
            self.quizzer.edit(self.quizzer.library.path_of(deck), problems[0].line if problems else 1)
            self.perform(self.resume)
        else:
            self.quizzer.tell("Move to a deck first.")

    def show_problems(self) -> None:
        text = "\n\n".join(map(str, self.quizzer.library.problems(self.scope))) or "There are none."
        self.app.push_screen(TextScreen("Problems in decks", lambda sheet: sheet.add(safe(text))))
