"""The study screen. It lives for the whole session, and only its lines change."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType

from quizzer.app.study.teaching import lesson_for
from quizzer.model.errors import StaleAnswerError
from quizzer.model.progress import Action, Phase, Rating
from quizzer.model.questions import Mode, Outcome, Response
from quizzer.model.scope import Scope
from quizzer.study.feedback import headline_of, still_to_come
from quizzer.study.grading import self_check
from quizzer.study.session import Session
from quizzer.study.turns import Turn
from quizzer.text.amounts import brief
from quizzer.tui.content import line
from quizzer.tui.pages import draw_page
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.study_keys import STUDY_BINDINGS, is_offered
from quizzer.tui.self_check import SelfCheckForm
from quizzer.tui.sheet import BOLD, Sheet
from quizzer.tui.widgets.answer_panel import AnswerPanel
from quizzer.tui.widgets.key_bar import KeyBar, KeyHint
from quizzer.tui.widgets.title_bar import draw_title

_UNDONE = {Action.BURY: "Burying", Action.SUSPEND: "Suspension", Action.FLAG: "Flag", Action.UNFLAG: "Flag"}


def first_screen(session: Session, scope: Scope, *, mistakes: bool = False) -> QuizzerScreen:
    """Return the screen that starts a session: its first question, or the reason why there is none."""
    if session.turn:
        return StudyScreen(session, scope)
    from quizzer.tui.screens.summary import SummaryScreen

    return SummaryScreen(session, scope, mistakes=mistakes)


def _stage(turn: Turn) -> tuple[object, ...]:
    """Return what decides which page of a turn is on show."""
    return turn.page, turn.revealed, turn.verdict


class StudyScreen(QuizzerScreen):
    """Asks a session's questions one after another."""

    AUTO_FOCUS = ""
    NEEDS_ONLY_STUDY_RULES = True  # of the stylesheet
    HELP = (
        "A lesson or a new term comes before its first question. Answer, read why, and go on. "
        "Every answer is saved at once. Where you grade yourself, show the answer and "
        "press 1 to 4: Again, Hard, Good or Easy."
    )
    BINDINGS: ClassVar[list[BindingType]] = STUDY_BINDINGS

    def __init__(self, session: Session, scope: Scope) -> None:
        super().__init__()
        assert session.turn is not None
        self.session = session
        self.scope = scope
        self.panel = AnswerPanel()
        self.key_bar = KeyBar()
        self._turn = session.turn  # the one on show, which outlasts the session's last
        self._has_started = False
        self._was_edited = False

    def compose_body(self) -> ComposeResult:
        yield self.panel

    def compose_footer(self) -> ComposeResult:
        yield self.key_bar

    def on_mount(self) -> None:
        if not self.session.answers:
            self.app.tell_of_errors(self.library.problems(self.scope))

    def load(self) -> None:
        if self._was_edited:
            self.session.reload()
            self._was_edited = False
        self._show_turn()

    def _show_turn(self) -> None:
        """Bring the screen up to date with the session. An answer that is half given stays as it is."""
        turn = self.session.turn
        if turn is None:
            self.action_back()
            return
        shown = self._turn
        self._turn = turn
        is_same_page = turn.question is shown.question and _stage(turn) == _stage(shown)
        if self._has_started and is_same_page:
            self.refresh_bindings()
        else:
            self._show_page()
        self._has_started = True
        self.title_bar.redraw()

    def _show_page(self) -> None:
        turn = self._turn
        question = turn.question
        deck = turn.page.deck if turn.page else turn.item.deck
        deck_file = self.library.path_of(deck) if deck in self.library.decks else None
        if turn.page:
            self.panel.show_page(partial(draw_page, page=turn.page), deck_file)
        elif turn.verdict:
            self.panel.show_feedback(question, turn.verdict, deck_file, title=headline_of(self.session.answers[-1]))
        elif turn.revealed and (turn.written or question.points or question.confusable):
            self.panel.show_form(SelfCheckForm(turn), deck_file)
        elif turn.revealed:
            self.panel.show_feedback(question, None, deck_file)
        else:
            hint = question.hint if turn.hinted else ""
            self.panel.ask(question, deck_file, own_words=question.in_own_words, hint=hint)

    def draw_title(self, sheet: Sheet) -> None:
        session = self.session
        palette = sheet.palette
        deck = self.library.decks.get(self._turn.page.deck if self._turn.page else self._turn.item.deck)
        title = line(deck.title if deck else "", BOLD)
        for badge in self._badges(self._turn):
            title.append(f" · {badge}", palette.muted)
        done = len(session.answers)
        missed = sum(answer.missed for answer in session.answers)
        score = Text.assemble((f"✓ {done - missed}", palette.right), "  ", (f"✗ {missed}", palette.wrong))
        if not session.endless or session.remaining > 1:
            score.append(f"  {still_to_come(session.remaining, session.repeats)}", palette.muted)
        progress = 0 if session.endless else done / max(done + session.remaining, 1)
        draw_title(sheet, title, score, progress)

    def _badges(self, turn: Turn) -> list[str]:
        if turn.page:
            return []
        schedule = turn.item.schedule
        badges = {
            "practice": self.session.practice,
            "new": schedule.phase == Phase.NEW,
            "changed since you last saw it": schedule.changed,
            "leech": schedule.lapses >= self.library.settings.leech_lapses,
            "⚑ flagged": schedule.flagged,
        }
        return [badge for badge, applies in badges.items() if applies]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return is_offered(self.session, self._turn, action, parameters)

    def key_hint(self, action: str) -> KeyHint | None:
        """Tell the key bar each grade's colour, and how long the item would wait after it."""
        verdict = self._turn.verdict
        if action == "overrule(3)" and verdict and verdict.outcome is Outcome.NEAR:
            return KeyHint(label="It was a typo")
        if not action.startswith("grade") or self.session.turn is None:
            return None
        palette = self.app.palette
        rating = next(rating for rating in Rating if action == f"grade({rating.value})")
        styles = {Rating.AGAIN: palette.wrong, Rating.HARD: palette.warning, Rating.GOOD: palette.right}
        label = rating.name.title()
        if placement := self.session.placements().get(rating):
            label += f" {brief(placement.wait)}"
        return KeyHint(label=label, style=styles.get(rating, palette.accent), is_essential=True)

    def _step(self, change: Callable[[], object], remark: str = "") -> None:
        """Change the session, once the store is free, and show the result."""

        def run() -> None:
            try:
                change()
            except StaleAnswerError as error:
                self.app.tell(str(error), "warning")
            if remark:
                self.key_bar.remark(remark)
            self._show_turn()

        self.app.perform(run)

    def on_answer_panel_answered(self, event: AnswerPanel.Answered) -> None:
        if self.session.turn and self.session.turn.verdict is None:
            self._step(partial(self._respond, event.response))

    def _respond(self, response: Response) -> None:
        turn = self._turn
        if turn.question.mode is not Mode.REVEAL:
            verdict = self.session.respond(response)
            if verdict.outcome is Outcome.UNCLEAR:
                self.panel.show_notice(verdict.message)
        elif isinstance(response, str):
            self.session.reveal(response)
        elif (position := self_check(turn.question, response).described) is not None:
            self.session.described(position)

    def action_next_page(self) -> None:
        if self.panel.view.has_more_below:
            self.panel.action_scroll_view("page_down")
        else:
            self._step(self.session.next_page)

    def action_skip_lesson(self) -> None:
        self._step(self.session.skip_pages)

    def action_know_term(self) -> None:
        self._step(self.session.skip_pages)

    def action_give_up(self) -> None:
        self._step(self.session.give_up)

    def action_hint(self) -> None:
        hint = self.session.take_hint()
        self._show_turn()
        self.panel.show_hint(hint)

    def action_suggested_grade(self) -> None:
        self.action_grade(self._turn.suggested_rating(len(self.panel.response)))

    def action_reveal(self) -> None:
        self._step(self.session.reveal)

    def action_grade(self, rating: int) -> None:
        self._step(partial(self.session.grade, Rating(rating)))

    def action_next(self) -> None:
        self._step(self.session.advance)

    def action_overrule(self, rating: int) -> None:
        self._step(partial(self._overrule, Rating(rating)))

    def _overrule(self, rating: Rating) -> None:
        self.session.overrule(rating)
        self._show_page()

    def action_accept_wording(self) -> None:
        self._step(self.session.accept_wording, "Your wording counts as right from now on.")

    def action_bury(self) -> None:
        self._step(partial(self.session.set_aside, Action.BURY), "Buried until tomorrow.")

    def action_suspend(self) -> None:
        self._step(partial(self.session.set_aside, Action.SUSPEND), "Suspended until you resume it in Browse.")

    def action_flag(self) -> None:
        self._step(self.session.toggle_flag)

    def action_undo(self) -> None:
        self._step(self._undo)

    def _undo(self) -> None:
        if undone := self.session.undo():
            self.key_bar.remark(f"{_UNDONE.get(undone, 'Answer')} undone.")

    def action_edit(self) -> None:
        from quizzer.app.authoring.drafts import row_of_item
        from quizzer.tui.screens.edit import edit_card

        edit_card(self.app, row_of_item(self.library, self._turn.item.key), self._note_edit)

    def _note_edit(self, can_undo: bool) -> None:
        self._was_edited = True

    def action_lesson(self) -> None:
        from quizzer.tui.screens.lesson import LessonScreen

        if lesson := lesson_for(self.library, self._turn.item):
            self.app.push_screen(LessonScreen([lesson]))
        else:
            self.key_bar.remark("This card's lesson is not in its deck.")

    def action_back(self) -> None:
        from quizzer.tui.screens.summary import SummaryScreen

        if self.session.answers or self.session.turn is None:
            self.app.switch_screen(SummaryScreen(self.session, self.scope))
        else:
            super().action_back()
