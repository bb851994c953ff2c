"""The study screen. It lives for the whole session, and only its lines change."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text
from textual import events

from quizzer.app.study.sessions import lesson_for
from quizzer.model.errors import StaleAnswerError
from quizzer.model.progress import Action, Phase, Rating
from quizzer.model.questions import Mode, Outcome
from quizzer.model.scope import Scope
from quizzer.store.items import dormant_card_of
from quizzer.study.feedback import still_to_come
from quizzer.study.grading import OPTION_KEYS
from quizzer.study.session import Session, Turn
from quizzer.text.amounts import brief
from quizzer.tui.answering import Typing, answering
from quizzer.tui.keys import Key, key_line
from quizzer.tui.media import media_keys, pictures
from quizzer.tui.questions import draw_feedback, draw_question
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, Sheet, safe, spread

_UNDONE = {Action.BURY: "Burying", Action.SUSPEND: "Suspension", Action.FLAG: "Flag", Action.UNFLAG: "Flag"}
_SET_ASIDE = {Action.BURY: "Buried until tomorrow.", Action.SUSPEND: "Suspended until you resume it in Browse."}


def first_screen(session: Session, scope: Scope, *, mistakes: bool = False) -> BaseScreen:
    if session.turn:
        return StudyScreen(session, scope)
    from quizzer.tui.screens.summary import SummaryScreen

    return SummaryScreen(session, scope, mistakes=mistakes)


class StudyScreen(BaseScreen):
    def __init__(self, session: Session, scope: Scope) -> None:
        super().__init__()
        assert session.turn is not None
        self.session, self.scope, self.turn = session, scope, session.turn
        self.answer = answering(self.turn.question)
        self.notice, self.was_edited = "", False
        self.remark = ""  # what the last key did; above the keys, where a toast would cover the next question
        self.key_bar.styles.height = 3

    def on_mount(self) -> None:
        if not self.session.answers:
            self.quizzer.tell_of_errors(self.quizzer.library.problems(self.scope))

    def resume(self) -> None:
        if self.was_edited:
            self.was_edited = False
            self.session.reload()
        super().resume()

    def update(self, *, keep_place: bool = False) -> None:
        turn = self.session.turn
        if turn is None:
            self.leave()
            return
        if turn.question is not self.turn.question:
            self.answer, self.notice = answering(turn.question), ""
        if turn.question is not self.turn.question or turn.revealed != self.turn.revealed:
            self.quizzer.held.page_turned()
        self.turn, self.is_typing = turn, self.answer.is_typing and not turn.revealed
        super().update(keep_place=keep_place)

    def leave(self) -> None:
        from quizzer.tui.screens.summary import SummaryScreen

        if self.session.answers or self.session.turn is None:
            self.app.switch_screen(SummaryScreen(self.session, self.scope))
        else:
            super().leave()

    def draw(self, sheet: Sheet) -> None:
        turn = self.turn
        sheet.picture = pictures(self, turn.item.deck)
        if not turn.revealed:
            draw_question(sheet, self.answer, self.notice)
            return
        title = ""
        if turn.verdict and (turn.verdict.outcome is Outcome.RIGHT) == self.session.answers[-1].missed:
            title = "Counted as a guess" if turn.verdict.outcome is Outcome.RIGHT else "Counted as a typo, and right"
        draw_feedback(sheet, turn.question, turn.verdict, title)

    def draw_top(self, sheet: Sheet) -> None:
        session, palette, library = self.session, sheet.palette, self.quizzer.library
        deck = library.decks.get(self.turn.item.deck)
        title = safe(" ".join(deck.title.split()) if deck else "", BOLD)
        title.append("".join(f" · {badge}" for badge in self._badges(self.turn)), palette.muted)
        done, left = len(session.answers), session.remaining
        missed = sum(answer.missed for answer in session.answers)
        score = Text.assemble((f"✓ {done - missed}", palette.right), "  ", (f"✗ {missed}", palette.wrong))
        if not session.endless or left > 1:
            score.append(f"  {still_to_come(left, session.repeats)}", palette.muted)
        sheet.lines.append(spread(title, score, sheet.width))
        filled = 0 if session.endless else sheet.width * done // max(done + left, 1)
        sheet.lines.append(Text.assemble(("━" * filled, palette.accent), ("─" * (sheet.width - filled), palette.faint)))

    def _badges(self, turn: Turn) -> list[str]:
        schedule = turn.item.schedule
        badges = {
            "practice": self.session.practice,
            "new": schedule.phase == Phase.NEW,
            "changed since you last saw it": schedule.changed,
            "leech": schedule.lapses >= self.quizzer.library.settings.leech_lapses,
            "⚑ flagged": schedule.flagged,
        }
        return [badge for badge, applies in badges.items() if applies]

    def draw_keys(self, sheet: Sheet) -> None:
        keys = [key for key in self.usable_keys() if key.hint]
        answer_keys = [key for key in keys if key.style]
        more = Text.assemble(("  ↑↓ scroll", sheet.palette.warning)) if self.page.overflows else Text()
        remark = safe(self.remark, sheet.palette.warning)
        sheet.lines += [remark, key_line(sheet, answer_keys) + more, key_line(sheet, keys[len(answer_keys) :])]

    def keys(self) -> Sequence[Key]:
        session, has_lesson = self.session, "lesson" in self.turn.item.card.fields
        bury, suspend = (partial(self.set_aside, action) for action in _SET_ASIDE)
        flag = partial(self.act, session.toggle_flag)
        return [
            *self._answer_keys(),
            Key("l f2", "Lesson", self.open_lesson, hint=has_lesson, about="Read this card's lesson"),
            *media_keys(self, self.turn.item.deck, self.turn.question, revealed=self.turn.revealed),
            Key("u ctrl+z", "Undo", self.undo, about="Undo, as far back as the session goes"),
            Key("e ctrl+e", "Edit", self.edit, about="Edit this card in your editor"),
            Key("- ctrl+b", "Bury", bury, commits=True, about="Bury: skip this item until tomorrow"),
            Key("@ ctrl+s", "Suspend", suspend, hint=False, commits=True, about="Suspend: skip it until you resume it"),
            Key("* ctrl+f", "Flag", flag, hint=False, about="Flag it, to find it later in Browse"),
        ]

    def help_keys(self) -> Sequence[Key]:
        always = {
            "space enter": "Show the answer, then Good; or go on",
            "1…4": "Grade: Again, Hard, Good, Easy",
            "1…9": "Pick an option or a step",
            "g": "I guessed: count a right answer as Again",
            "y": "It was a typo: count a near miss as right",
        }
        others = [key for key in self.usable_keys() if not key.style]
        return [*(Key(names, label, print) for names, label in always.items()), *others]

    def _answer_keys(self) -> list[Key]:
        session, turn, palette = self.session, self.turn, self.quizzer.palette
        key = partial(Key, commits=True, style=BOLD)
        if turn.verdict:
            keys = [key("space enter", "Next", partial(self.act, session.advance))]
            overrule = partial(self.act, session.overrule)
            offers = {Rating.AGAIN: key("g", "I guessed", overrule), Rating.GOOD: key("y", "It was a typo", overrule)}
            return keys + [offer for rating, offer in offers.items() if rating == session.overruling()]
        if turn.revealed:
            waits = {rating: f" {brief(placement.wait)}" for rating, placement in session.placements().items()}
            styles = (palette.wrong, palette.warning, palette.right, palette.accent)
            names = ("1", "2", "3 space enter", "4")
            grade = partial(self.act, session.grade)
            return [
                key(name, rating.name.title() + waits.get(rating, ""), partial(grade, rating), style=style)
                for name, rating, style in zip(names, Rating, styles, strict=True)
            ]
        if turn.question.mode is Mode.REVEAL:
            return [key("space enter", "Show answer", partial(self.act, session.reveal))]
        if turn.question.mode is Mode.PICK_ONE:
            return [key(f"1…{min(len(turn.question.options), 9)}", "Pick", str)]
        return [key("enter", "Check, or give up if empty" if self.is_typing else "Check", self.submit)]

    def commits(self, name: str) -> bool:
        return name in list(OPTION_KEYS) or super().commits(name)

    def press(self, name: str) -> bool:
        if self.remark:
            self.remark_on("")
        if self.turn.revealed or not self.answer.press(name):
            return super().press(name)
        if self.answer.is_complete:
            self.submit()
        else:
            self.page.show(self.draw, keep_place=not self.is_typing)
        return True

    def on_paste(self, event: events.Paste) -> None:
        if self.is_typing and isinstance(self.answer, Typing):
            self.answer.insert(event.text.strip())
            self.update()

    def submit(self) -> None:
        if self.answer.can_submit:
            self.act(self._respond)
        else:
            self.remark_on(self.answer.lacking)

    def remark_on(self, remark: str) -> None:
        self.remark = remark
        self.key_bar.redraw()

    def _respond(self) -> None:
        response = self.answer.response
        if self.answer.is_complete:
            self.answer.restore(())  # so that nothing looks chosen if the answer cannot be saved
        verdict = self.session.respond(response)
        self.notice = verdict.message if verdict.outcome is Outcome.UNCLEAR else ""

    def act(self, action: Callable[..., object], *arguments: object) -> None:
        try:
            action(*arguments)
        except StaleAnswerError as error:
            self.quizzer.tell(str(error), "warning")
        self.update()

    def set_aside(self, action: Action) -> None:
        self.session.set_aside(action)
        self.remark = _SET_ASIDE[action]
        self.update()

    def undo(self) -> None:
        undone = self.session.undo()
        self.remark = f"{_UNDONE.get(undone, 'Answer')} undone." if undone else "There is nothing to undo."
        self.update()

    def edit(self) -> None:
        item = self.turn.item
        self.quizzer.edit(self.quizzer.library.path_of(item.deck), item.card.line)
        self.perform(self.show_edit)

    def show_edit(self) -> None:
        library, item = self.quizzer.library, self.turn.item
        library.refresh()
        self.quizzer.tell_of_errors(self.quizzer.library.problems(self.scope))
        if row := dormant_card_of(library.db, item.key):
            from quizzer.tui.screens.card import RelinkScreen

            self.was_edited = True
            self.app.push_screen(RelinkScreen(row))
        else:
            self.act(self.session.reload)

    def open_lesson(self) -> None:
        from quizzer.tui.screens.lesson import LessonScreen

        if lesson := lesson_for(self.quizzer.library, self.turn.item):
            self.app.push_screen(LessonScreen([lesson]))
        else:
            self.remark_on("This card has no lesson.")
