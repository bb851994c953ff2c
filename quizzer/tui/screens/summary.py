"""The end of a session, or why there was none."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from quizzer.app.study.sessions import SessionOptions, start_session
from quizzer.app.study.today import todays_queue, what_is_next
from quizzer.model.scope import Scope
from quizzer.study.session import Session
from quizzer.study.summary import Miss, summarise
from quizzer.text.markup import one_line
from quizzer.tui.keys import Key, key_lines
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.screens.study import first_screen
from quizzer.tui.sheet import BOLD, Sheet, safe


class SummaryScreen(BaseScreen):
    def __init__(self, session: Session, scope: Scope, *, mistakes: bool = False) -> None:
        super().__init__()
        self.session, self.scope, self.summary = session, scope, summarise(session.answers)
        self.heading = (
            "Session summary" if session.answers else "No mistakes are open" if mistakes else "Nothing is due"
        )
        self.next, self.has_more = "", False
        self.key_bar.styles.height = 3

    def resume(self) -> None:
        library = self.quizzer.library
        self.next = what_is_next(library, self.scope)
        more = todays_queue(library, self.scope, more=True)
        self.has_more = bool(more.new or more.reviews)
        super().resume()

    def draw(self, sheet: Sheet) -> None:
        summary, palette = self.summary, sheet.palette
        if summary.answered:
            sheet.add(safe(summary.score, BOLD))
            right = round(sheet.width * summary.right / summary.answered)
            sheet.add(Text.assemble(("█" * right, palette.right), ("░" * (sheet.width - right), palette.wrong)))
        sheet.add(safe(self.next))
        if not summary.answered:
            sheet.gap()
            sheet.add(Text("Press p to practise: it asks anything and leaves the schedule as it is."))
        if summary.mistakes:
            sheet.heading("Mistakes")
        for mistake, count in summary.mistakes:
            sheet.add(safe(mistake), Text.assemble((f"{count:>2}× ", palette.warning)))
        if summary.misses:
            sheet.heading("Missed")
        for miss in summary.misses:
            _draw_miss(sheet, miss)

    def draw_keys(self, sheet: Sheet) -> None:
        sheet.lines += [Text(), *key_lines(sheet, [key for key in self.usable_keys() if key.hint], 2)]

    def keys(self) -> Sequence[Key]:
        request = SessionOptions(self.scope)
        keys = [Key("enter", "Done", self.leave, commits=True)]
        if self.session.turn:
            keys.append(Key("c", "Continue", self.go_on, about="Continue where you left off"))
        elif self.has_more:
            keys.append(Key("+", "Study more", partial(self.start, request._replace(more=True))))
        if self.summary.mistakes:
            keys.append(Key("m", "Drill mistakes", partial(self.start, request._replace(mistakes=True))))
        keys.append(Key("p", "Practise", partial(self.start, request._replace(practice=True))))
        keys.append(Key("down", "Scroll", partial(self.page.scroll_by_key, "down"), self.page.overflows))
        return [*keys, Key("u ctrl+z", "Undo", self.undo, hint=bool(self.summary.answered))]

    def start(self, request: SessionOptions) -> None:
        session = start_session(self.quizzer.library, request)
        self.app.switch_screen(first_screen(session, self.scope, mistakes=request.mistakes))

    def undo(self) -> None:
        if self.session.undo():
            self.go_on()

    def go_on(self) -> None:
        self.app.switch_screen(first_screen(self.session, self.scope))


def _draw_miss(sheet: Sheet, miss: Miss) -> None:
    palette = sheet.palette
    prompt, room = one_line(miss.prompt), sheet.width - 6
    if len(prompt) > 2 * room:  # a long question sets the scene first and asks last
        prompt = f"{prompt[:room].rsplit(' ', 1)[0]} … {prompt[-room:].split(' ', 1)[-1]}"
    sheet.add(safe(prompt, BOLD))
    sheet.write(miss.answer, lead=Text.assemble(("  ✓ ", palette.right)))
    if miss.given or miss.why:
        given = safe(f"{miss.given}  ".lstrip()) + safe(miss.why, palette.muted)
        sheet.add(given, Text.assemble(("  ✗ ", palette.wrong)))
    sheet.gap()
