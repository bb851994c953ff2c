"""Exam plans: the list of them, and a form that shows what a plan would give while it is filled in."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events

from quizzer.app.library import Library
from quizzer.app.plans.outlook import promise_of
from quizzer.app.plans.saved import covering, exam_day, new_name, plans, remove_plan, save_plan, scope_of
from quizzer.app.plans.wording import headline, promised, work_today
from quizzer.app.study.today import todays_plans
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.scope import Scope
from quizzer.scheduling.plans import MAX_MINUTES, Plan, read_target
from quizzer.tui.keys import Key
from quizzer.tui.line_editor import LineEditor
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, NO_STYLE, Sheet, safe

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_FIELDS = {
    "Exam date": "such as 1 March, or in 6 weeks",
    "Minutes a day": "",
    "Target score, %": "",
    "Decks": "all of them; or titles or ids, with commas",
    "Name": "optional",
}
_LABEL_WIDTH = 18


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    library = app.library
    decks = [library.decks[deck].name for deck in scope.decks] if len(scope.decks) == 1 else []
    blank = Plan("", 0, decks=decks)
    app.push_screen(PlansScreen(blank) if plans(library) else PlanForm(library, blank))


class PlansScreen(BaseScreen):
    heading = "Exam plans"

    def __init__(self, blank: Plan) -> None:
        super().__init__()
        self.blank, self.cursor = blank, 0
        self.shown: list[tuple[Plan, list[str]]] = []
        self.removed: list[Plan] = []

    def resume(self) -> None:
        library = self.quizzer.library
        self.shown = [
            (day.plan, [*promised(day.plan, promise_of(library, day.plan)), f"Today: {work_today(day)}."])
            for day in todays_plans(library)
        ]
        self.move(0)

    def draw(self, sheet: Sheet) -> None:
        for row, (plan, lines) in enumerate(self.shown):
            chosen = row == self.cursor
            sheet.gap()
            sheet.focus = len(sheet.lines) if chosen else sheet.focus
            marker = Text.assemble(("❯ " if chosen else "  ", sheet.palette.accent))
            sheet.add(safe(headline(plan, self.quizzer.library.today), BOLD), marker)
            for line in lines:
                sheet.add(safe(line, NO_STYLE if chosen else sheet.palette.muted), "  ")
        if not self.shown:
            sheet.add(Text("No exam is planned. Press n to set one."))

    def keys(self) -> Sequence[Key]:
        keys = [Key("n", "New exam", partial(self.open_form, self.blank))]
        if self.shown:
            plan = self.shown[self.cursor][0]
            keys.insert(0, Key("enter e", "Change", partial(self.open_form, plan), commits=True, style=BOLD))
            keys.append(Key("delete backspace", "Remove", partial(self.drop, plan)))
            keys.append(Key("down j", "Next", partial(self.move, 1), hint=len(self.shown) > 1))
            keys.append(Key("up k", "Previous", partial(self.move, -1), hint=False))
        return keys + [Key("u ctrl+z", "Undo", self.undo)] * bool(self.removed)

    def move(self, step: int) -> None:
        self.cursor = max(min(self.cursor + step, len(self.shown) - 1), 0)
        self.update()

    def open_form(self, plan: Plan) -> None:
        self.app.push_screen(PlanForm(self.quizzer.library, plan))

    def drop(self, plan: Plan) -> None:
        remove_plan(self.quizzer.library, plan)
        self.removed.append(plan)
        self.resume()

    def undo(self) -> None:
        save_plan(self.quizzer.library, self.removed.pop())
        self.resume()


class PlanForm(BaseScreen):
    is_typing = True

    def __init__(self, library: Library, plan: Plan) -> None:
        """A plan without a day is a new one."""
        super().__init__()
        self.library, self.before, self.cursor = library, plan, 0
        self.heading = "Change the exam plan" if plan.day else "Plan for an exam"
        day = date.fromordinal(plan.day).isoformat() if plan.day else ""
        decks = [library.decks[deck].name for deck in scope_of(library, plan).decks] if plan.decks else []
        texts = (day, str(plan.minutes), f"{plan.target * 100:g}", ", ".join(decks), plan.name)
        self.editors = [LineEditor(text) for text in texts]
        self._promises: dict[str, list[str]] = {}

    def draw(self, sheet: Sheet) -> None:
        palette = sheet.palette
        for row, ((label, hint), editor) in enumerate(zip(_FIELDS.items(), self.editors, strict=True)):
            if row == self.cursor:
                editor.draw(sheet, hint, label=f"{label:<{_LABEL_WIDTH}}")
            else:
                value = safe(editor.text) if editor.text else safe(hint, palette.muted)
                sheet.add(value, safe(f"  {label:<{_LABEL_WIDTH}}", palette.muted))
        sheet.rule()
        plan, lines = self.result()
        if plan:
            sheet.add(safe(headline(plan, self.library.today), BOLD))
        for line in lines:
            sheet.add(safe(line, NO_STYLE if plan or not self.editors[0].text else palette.warning))

    def keys(self) -> Sequence[Key]:
        return [
            Key("enter", "Save", self.save, commits=True, style=BOLD),
            Key("down tab", "Next field", partial(self.move, 1)),
            Key("up shift+tab", "Previous field", partial(self.move, -1), hint=False),
        ]

    def press(self, name: str) -> bool:
        if self.editors[self.cursor].press(name):
            self.update()
            return True
        return super().press(name)

    def on_paste(self, event: events.Paste) -> None:
        self.editors[self.cursor].insert(event.text)
        self.update()

    def move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % len(self.editors)
        self.update()

    def save(self) -> None:
        plan, _ = self.result()
        if plan is None:  # the page says why
            return
        with self.library.db.writing():
            if self.before.day:
                remove_plan(self.library, self.before)
            save_plan(self.library, plan)
        self.leave()

    def result(self) -> tuple[Plan | None, list[str]]:
        """The plan as filled in and what it would give, or what is wrong."""
        try:
            plan = self._plan(*(editor.text.strip() for editor in self.editors))
            if (terms := repr(plan._replace(name=""))) not in self._promises:
                self._promises[terms] = promised(plan, promise_of(self.library, plan))
            return plan, self._promises[terms]
        except QuizzerError as error:
            return None, [str(error)]

    def _plan(self, day: str, minutes: str, target: str, decks: str, name: str) -> Plan:
        library = self.library
        if not day:
            raise QuizzerError("Type the exam's date, to see the score that your time would buy.")
        if not (minutes.isdecimal() and 1 <= int(minutes) <= MAX_MINUTES):
            raise QuizzerError(f"The minutes must be a whole number from 1 to {MAX_MINUTES}.")
        if name.casefold() in {plan.name.casefold() for plan in plans(library) if plan.name != self.before.name}:
            raise QuizzerError(f"Another plan is called '{name}'.")
        try:
            share = read_target(target)
        except ValueError as error:
            raise QuizzerError(str(error)) from error
        chosen = self._decks(decks)
        plan = Plan(name or new_name(library, chosen), exam_day(library, day), int(minutes), target=share)
        return covering(library, plan, chosen)

    def _decks(self, typed: str) -> list[int]:
        usable = [deck for deck in self.library.decks.values() if not deck.failed]
        titles = Counter(deck.title.casefold() for deck in usable)
        known = {deck.title.casefold(): deck.id for deck in usable if titles[deck.title.casefold()] == 1}
        known |= {deck.name.casefold(): deck.id for deck in usable}
        typed = typed.casefold()
        names = [typed] if typed in known else [name for name in re.split(r"\s*,\s*", typed) if name]
        for name in names:
            if name not in known:
                raise QuizzerError(f"There is no deck called '{name}'. {did_you_mean(name, known)}")
        return list(dict.fromkeys(known[name] for name in names))
