"""A deck as a learner sees it, following its file."""

from collections.abc import Sequence
from functools import partial
from random import Random

from rich.text import Text
from textual import events

from quizzer.app.authoring.preview import Preview
from quizzer.model.cards import lessons_of
from quizzer.model.errors import Diagnostic, QuizzerError
from quizzer.model.questions import Mode, Outcome, Verdict
from quizzer.study.grading import judge, judge_picks
from quizzer.text.amounts import counted
from quizzer.tui.answering import Answering, Typing, answering
from quizzer.tui.keys import Key, key_line
from quizzer.tui.media import media_keys, pictures
from quizzer.tui.questions import draw_feedback, draw_question
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, Sheet, safe

_POLL_SECONDS = 0.025
_PROBLEMS_SHOWN = 20


class PreviewScreen(BaseScreen):
    def __init__(self, preview: Preview, seed: int | None = None) -> None:
        super().__init__()
        self.preview, self.rng = preview, Random(seed)
        self.seed = self.rng.getrandbits(32)
        self.part, self.learned, self.revealed = 0, False, False
        self.answer: Answering | None = None
        self.verdict: Verdict | None = None
        self.notice = ""
        self.lesson: BaseScreen | None = None
        self.key_bar.styles.height = 3
        self.ask()

    def on_mount(self) -> None:
        self.set_interval(_POLL_SECONDS, self.follow)

    def follow(self) -> None:
        line = self.preview.spot.line
        if not self.preview.follow():
            return
        stayed = self.preview.spot.line == line
        self.part *= stayed
        self.ask(revealed=self.revealed)
        self.update(keep_place=stayed)
        if self.app.screen is self.lesson:
            self.open_lesson()

    def ask(self, *, revealed: bool = False) -> None:
        spot = self.preview.spot
        self.heading = self.preview.reading.deck.header.get("title", self.preview.path.name)
        self.answer, self.verdict, self.notice, self.revealed, self.is_typing = None, None, "", revealed, False
        self.part = min(self.part, len(spot.parts) - 1)
        try:
            if spot.card:
                part = spot.parts[self.part]
                self.answer = answering(self.preview.question(spot.card, part, self.seed, learned=self.learned))
        except QuizzerError as error:
            self.notice = str(error)

    def draw(self, sheet: Sheet) -> None:
        problems = self.preview.spot.problems
        for problem in problems[:_PROBLEMS_SHOWN]:
            _draw_problem(sheet, problem)
        if problems:
            sheet.rule()
            sheet.gap()
        sheet.picture = pictures(self, self.preview.path)
        if self.answer is None:
            waiting = "Press e to edit the file. This page follows it as you save."
            sheet.add(safe(self.notice or waiting, sheet.palette.muted))
        elif self.revealed:
            draw_feedback(sheet, self.answer.question, self.verdict)
        else:
            draw_question(sheet, self.answer, self.notice)
        sheet.focus *= not problems

    def status(self, sheet: Sheet) -> Text:
        preview, palette, parts = self.preview, sheet.palette, self.preview.spot.parts
        errors = sum(problem.severity == "error" for problem in preview.reading.problems)
        warnings = len(preview.reading.problems) - errors
        where = [f"{preview.index + 1:,}/{len(preview.reading.spots):,}", f"line {preview.spot.line or 1}"]
        where += [parts[self.part]] * (len(parts) > 1) + ["learned"] * self.learned
        status = safe(" · ".join(where) + "  ", palette.muted)
        if preview.is_checking:
            return status.append("checking…", palette.muted)
        if errors:
            return status.append(f"✗ {counted(errors, 'error')}", palette.wrong)
        return status.append(
            *(f"! {counted(warnings, 'warning')}", palette.warning) if warnings else ("✓", palette.right)
        )

    def draw_keys(self, sheet: Sheet) -> None:
        keys = [key for key in self.usable_keys() if key.hint]
        first = [key for key in keys if key.style]
        more = Text.assemble(("  ↑↓ scroll", sheet.palette.warning)) if self.page.overflows else Text()
        sheet.lines += [Text(), key_line(sheet, first) + more, key_line(sheet, keys[len(first) :])]

    def keys(self) -> Sequence[Key]:
        key, card = partial(Key, style=BOLD), self.preview.spot.card
        if self.is_typing:
            return [key("enter", "Check", self.submit), key("escape", "Stop typing", self.ask_again)]
        keys = [key("right n", "Next", partial(self.step, 1)), key("left p", "Previous", partial(self.step, -1))]
        if self.answer:
            keys.append(key("space", "Question" if self.revealed else "Answer", self.flip))
            mode = Mode.REVEAL if self.revealed else self.answer.question.mode
            if mode is Mode.TYPE:
                keys.append(key("enter", "Type an answer", self.start_typing))
            elif mode is not Mode.REVEAL:
                keys.append(key("1…9", "Pick", str) if mode is Mode.PICK_ONE else key("enter", "Check", self.submit))
            keys += media_keys(self, self.preview.path, self.answer.question, revealed=self.revealed)
        return [
            *keys,
            Key("e", "Edit", self.edit),
            Key("r", "Redraw", self.redraw),
            Key("!", "Next problem", self.next_problem, hint=bool(self.preview.reading.problems)),
            Key("l f2", "Lesson", self.open_lesson, hint=bool(card and "lesson" in card.fields)),
            Key("v", "When new" if self.learned else "When learned", self.switch_stage),
            Key("]", "Next card, past its other items", partial(self.jump, 1), hint=False),
            Key("[", "Previous card", partial(self.jump, -1), hint=False),
        ]

    def press(self, name: str) -> bool:
        if not self.is_typing and super().press(name):
            return True
        is_open = self.answer and not self.revealed and self.is_typing == self.answer.is_typing
        if not (is_open and self.answer and self.answer.press(name)):
            return self.is_typing and super().press(name)
        if self.answer.is_complete:
            self.submit()
        self.update(keep_place=not self.revealed)
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.is_typing and isinstance(self.answer, Typing):
            self.answer.insert(event.text.strip())
            self.update()

    def submit(self) -> None:
        if self.answer and self.answer.can_submit:
            question, response = self.answer.question, self.answer.response
            verdict = judge(question, response) if isinstance(response, str) else judge_picks(question, response)
            if verdict.outcome is Outcome.UNCLEAR:
                self.notice = verdict.message
            else:
                self.verdict, self.revealed, self.is_typing = verdict, True, False
            self.update()

    def ask_again(self, *, revealed: bool = False) -> None:
        self.ask(revealed=revealed)
        self.update()

    def start_typing(self) -> None:
        self.is_typing = True
        self.update()

    def flip(self) -> None:
        self.ask_again(revealed=not self.revealed)

    def redraw(self) -> None:
        self.seed = self.rng.getrandbits(32)
        self.ask_again(revealed=self.revealed and not self.verdict)

    def switch_stage(self) -> None:
        self.learned = not self.learned
        self.ask_again()

    def step(self, by: int) -> None:
        self.part += by
        if not 0 <= self.part < len(self.preview.spot.parts):
            self.preview.go(self.preview.index + by)
            self.part = 0 if by > 0 else len(self.preview.spot.parts) - 1
        self.ask_again()

    def jump(self, by: int) -> None:
        self.preview.go(self.preview.index + by)
        self.part = 0
        self.ask_again()

    def next_problem(self) -> None:
        spots, here = self.preview.reading.spots, self.preview.index
        steps = (by for by in range(1, len(spots) + 1) if spots[(here + by) % len(spots)].problems)
        if by := next(steps, 0):
            self.jump(by)
        else:
            self.quizzer.tell("There are no problems.")

    def edit(self) -> None:
        spot = self.preview.spot
        self.quizzer.edit(self.preview.path, spot.problems[0].line if spot.problems else spot.line or 1)
        self.follow()

    def open_lesson(self) -> None:
        from quizzer.tui.screens.lesson import LessonScreen

        card = self.preview.spot.card
        name = card.fields.get("lesson", "").strip() if card else ""
        if lesson := lessons_of(self.preview.reading.deck.header).get(name):
            show = self.app.push_screen if self.is_active else self.app.switch_screen
            self.lesson = LessonScreen([lesson])
            show(self.lesson)
        elif self.is_active:
            self.quizzer.tell("This card has no lesson.")


def _draw_problem(sheet: Sheet, problem: Diagnostic) -> None:
    palette = sheet.palette
    sign, style = ("✗", palette.wrong) if problem.severity == "error" else ("!", palette.warning)
    sheet.add(safe(f"Line {problem.line}: {problem.message}", style), Text.assemble((f"{sign} ", style + BOLD)))
    if problem.source.strip():
        sheet.add(safe(problem.source.strip()[:200], palette.panel), "  ")
    if problem.fix:
        sheet.add(safe(problem.fix[:2000], palette.muted), "  ")
