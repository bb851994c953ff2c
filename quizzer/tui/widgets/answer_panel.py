"""The one widget in which questions are answered, whether in a study session, an exam or a preview."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Label

from quizzer.model.questions import Question, Response, Verdict
from quizzer.study.grading import OPTION_KEYS
from quizzer.study.part_turns import PartTurns
from quizzer.tui.answer_forms import AnswerForm, OwnWordsForm, form_for
from quizzer.tui.card_media import CardMedia
from quizzer.tui.media import draw_picture
from quizzer.tui.questions import draw_feedback, draw_part, draw_question
from quizzer.tui.sheet import Sheet
from quizzer.tui.widgets.backdrop import Backdrop
from quizzer.tui.widgets.key_bar import KeyHint
from quizzer.tui.widgets.painted import Draw
from quizzer.tui.widgets.question_view import QuestionView
from quizzer.tui.widgets.text_field import TextField

if TYPE_CHECKING:
    from quizzer.tui.widgets.writing_area import WritingArea

_LONGEST_ANSWER = 2000
_WRITING_ROWS = 4


class _AnswerField(TextField):
    def on_hide(self, event: events.Hide) -> None:
        # The event can arrive after the next question has shown the field again, and would take its focus away.
        event.prevent_default()

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Skip Textual's restyling, as the panel does."""


class AnswerPanel(Vertical, Backdrop, can_focus=True):
    """Shows a question, takes the answer by key, click or paste, and posts `Answered`.

    The screen judges or saves the answer, and then calls `show_feedback`, `show_notice` or `ask`. While the panel has
    the focus, keys are handled strictly in turn and a held key acts once: see `quizzer.tui.keyboard`.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "pick(0)", "Pick", key_display="1…9", tooltip="Pick an option or a step by its number"),
        *(Binding(key, f"pick({position})", show=False) for position, key in enumerate(OPTION_KEYS) if position),
        Binding("down", "move(1)", "Move", key_display="↑↓", tooltip="Move among the options"),
        Binding("up", "move(-1)", show=False),
        Binding("enter,space", "pick_here", "Pick", tooltip="Pick the highlighted option"),
        Binding("enter", "submit", "Check", priority=True, tooltip="Give your answer; an empty one is “I don't know”"),
        Binding("backspace", "unpick", "Take back", show=False, tooltip="Take back the last pick"),
        Binding("shift+tab", "previous_part", "Back", priority=True, tooltip="Go back to the part before"),
        Binding("o,ctrl+o", "open_media", "Open media", tooltip="Open the card's images and sounds"),
        Binding("ctrl+r,f5", "replay", "Replay", tooltip="Play the card's sounds again"),
        Binding("down", "scroll_view('down')", "Scroll", key_display="↑↓"),
        Binding("pagedown", "scroll_view('page_down')", show=False),
        Binding("up", "scroll_view('up')", show=False),
        Binding("pageup", "scroll_view('page_up')", show=False),
        Binding("home", "scroll_view('home')", show=False),
        Binding("end", "scroll_view('end')", show=False),
    ]

    if TYPE_CHECKING:
        from quizzer.tui.app import QuizzerApp

        app = getters.app(QuizzerApp)

    class Answered(Message):
        """The learner has given a whole answer."""

        def __init__(self, response: Response) -> None:
            super().__init__()
            self.response = response

    def __init__(self, *, submit_label: str = "Check", is_exam: bool = False) -> None:
        """With `is_exam`, a single choice stays marked and in `response` once it is posted."""
        super().__init__()
        self.view = QuestionView()
        self.field = _AnswerField(placeholder="Type your answer", max_length=_LONGEST_ANSWER, select_on_focus=False)
        self.field.cursor_blink = False
        self.preface: Draw | None = None  # drawn above every page, such as a card's problems in a preview
        self._field_row = Horizontal(Label("❯"), self.field, id="answer-row")
        self._field_row.display = False
        self._writing_area: WritingArea | None = None  # made when it is first needed
        self._submit_label = submit_label
        self._is_exam = is_exam
        self._form: AnswerForm | None = None  # None unless a question is waiting for its answer
        self._parts: PartTurns | None = None  # of a problem in parts, whose current part the form then holds
        self._media = CardMedia()
        self._notice = ""
        self._hint = ""
        self._cursor_moved = False  # since the last pick

    def compose(self) -> ComposeResult:
        yield self.view
        yield self._field_row

    @property
    def response(self) -> Response:
        """The answer so far."""
        return self._parts.response_with(self._form_response) if self._parts and self._form else self._form_response

    @property
    def _form_response(self) -> Response:
        if self._form is None:
            return ""
        if self._open_writing_area:
            return self._open_writing_area.text[:_LONGEST_ANSWER]
        return self.field.value if self._form.takes_text else self._form.response

    @property
    def is_typing(self) -> bool:
        """Whether letters are text and not commands."""
        return self._field_row.display or isinstance(self._form, OwnWordsForm)

    @property
    def _open_field(self) -> Widget | None:
        return self.field if self._field_row.display else self._open_writing_area

    @property
    def _open_writing_area(self) -> "WritingArea | None":
        return self._writing_area if self._writing_area and self._writing_area.display else None

    def ask(
        self,
        question: Question,
        deck_file: Path | None = None,
        *,
        response: Response = "",
        written: bool = False,
        typing: bool = True,
        own_words: bool = False,
        hint: str = "",
    ) -> None:
        """Show a question, with any `response` given before. Its images are looked for beside `deck_file`.

        With `written`, a self-graded question takes a written answer. Without `typing`, the text field stays closed
        until `start_typing`. With `own_words`, the answer is a paragraph, which the learner will check themselves.
        """
        self._parts = PartTurns(question, str(response or ""), is_exam=self._is_exam) if question.parts else None
        if self._parts:
            self._form = form_for(self._parts.part, self._parts.response_to(self._parts.position))
        else:
            self._form = OwnWordsForm(question) if own_words else form_for(question, response, written=written)
        self._hint = hint
        self._media.turn_to(question, deck_file, revealed=False, plays_sounds=self.app.plays_sounds)
        self._notice = ""
        self._cursor_moved = False
        self.field.reset(self._form.text)
        self._turn_page(self._draw_question, typing=typing and self._form.takes_text and not own_words)

    def start_typing(self) -> None:
        """Open the text field of a question that was asked without `typing`."""
        if self._form and self._form.takes_text:
            self._turn_page(self._draw_question, typing=True)

    def show_feedback(
        self, question: Question, verdict: Verdict | None, deck_file: Path | None = None, *, title: str = ""
    ) -> None:
        """Show the answer and what explains it. `title` replaces the verdict's own headline."""
        self._form = None
        self._media.turn_to(question, deck_file, revealed=True, plays_sounds=self.app.plays_sounds)
        self._turn_page(partial(draw_feedback, question=question, verdict=verdict, title=title))

    def show_form(self, form: AnswerForm, deck_file: Path | None = None) -> None:
        """Show a form that draws its whole page, once the answer is revealed."""
        self._form = form
        self._media.turn_to(form.question, deck_file, revealed=True, plays_sounds=self.app.plays_sounds)
        self._turn_page(form.draw)

    def show_page(self, draw: Draw, deck_file: Path | None = None) -> None:
        """Show something that takes no answer."""
        self._form = None
        self._media.clear(deck_file)
        self._turn_page(draw)

    def show_hint(self, hint: str) -> None:
        """Show card text under the question until it is answered."""
        self._hint = hint
        self._show_change()

    def type_character(self, character: str) -> None:
        """Put a typed character in the open text field. A space before any writing submits the empty answer."""
        if not isinstance(self._form, OwnWordsForm):
            self.field.replace(character, *self.field.selection)
        elif character.isspace() and not self.response:
            self.action_submit()
        else:
            self._start_writing(self._form).type_text(character)

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self._form, OwnWordsForm) and not self._form.has_started:
            self._start_writing(self._form).type_text(event.text)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Hide the screen's letter keys while a letter would start the writing."""
        return self.is_typing and character is not None and character.isprintable()

    def _start_writing(self, form: OwnWordsForm) -> "WritingArea":
        """Open the text area, unless it is open, and return it."""
        if self._writing_area is None:
            from quizzer.tui.widgets.writing_area import WritingArea

            self._writing_area = WritingArea()
            self.mount(self._writing_area)
        if not form.has_started:
            form.has_started = True
            self._writing_area.load_text("")
            self._writing_area.display = True
            self.view.show(partial(self._draw_page, self._draw_question), rows_below=_WRITING_ROWS)
            self.take_focus()
        return self._writing_area

    def show_notice(self, notice: str) -> None:
        """Show card text under the question, such as why the answer could not be judged."""
        self._notice = notice
        self.view.follow_cursor()

    def is_help_key(self, character: str | None) -> bool:
        """Return whether a typed character asks for help: a question mark that cannot be the start of the answer."""
        if character != "?" or self._form is None or self.response:
            return False
        if self._is_exam:  # Nothing in an exam may depend on the right answer, so there it is always text.
            return False
        return not self._form.question.answer.lstrip("`*").startswith("?")

    def on_unmount(self) -> None:
        self._media.clear()

    def action_replay(self) -> None:
        self._media.replay()

    def _turn_page(self, draw: Draw, *, typing: bool = False) -> None:
        self.app.held.page_turned()
        if typing != self._field_row.display:
            self._field_row.display = typing
        if self._open_writing_area:
            self._open_writing_area.display = False
        self.view.show(partial(self._draw_page, draw), rows_below=int(typing))
        if self.display:
            self.take_focus()
        self.refresh_bindings()

    def take_focus(self) -> None:
        """Focus the text field if it is open, or else the panel. Unlike `focus`, this acts before the next key."""
        self.screen.set_focus(self._open_field or self, scroll_visible=False)

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Skip Textual's restyling, since the focus changes no style here. It was a quarter of a typed check."""

    def allow_focus(self) -> bool:
        """Keep a click or Tab from taking the focus out of the open text field."""
        return self._open_field is None

    def _draw_page(self, draw: Draw, sheet: Sheet) -> None:
        if self.preface:
            self.preface(sheet)
        has_preface = bool(sheet.lines)
        if self._media.deck_file:
            sheet.picture = partial(draw_picture, self.app, self._media.deck_file)
        draw(sheet)
        if has_preface:
            sheet.focus = 0

    def _draw_question(self, sheet: Sheet) -> None:
        if self._form and self._parts:
            draw_part(sheet, self._parts, self._form, self._notice, self._hint)
        elif self._form:
            draw_question(sheet, self._form, self._notice, self._hint)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        form = self._form
        if action == "open_media":
            return bool(self._media.to_open)
        if action == "replay":
            return bool(self._media.to_replay)
        if action == "previous_part":
            return bool(form and self._parts and self._parts.position)
        if action == "scroll_view":
            return self.view.overflows
        if action not in ("pick", "move", "pick_here", "unpick", "submit"):
            return True
        if form is None:
            return False
        if action == "pick":
            return parameters[0] in form.positions
        takes_several = form.option_count > 0 and not form.submits_on_pick
        # Enter picks an option that the cursor has just reached, and otherwise submits.
        enter_picks = self._cursor_moved and form.cursor not in form.picked
        return {
            "move": form.option_count > 0,
            "pick_here": form.cursor is not None,
            "unpick": bool(form.picked),
            "submit": self.is_typing or (takes_several and not enter_picks),
        }[action]

    def key_hint(self, action: str) -> KeyHint | None:
        """Tell the key bar which keys pick, and what Enter is called here."""
        if action == "pick(0)" and self._form:
            return KeyHint(key=f"1…{min(self._form.option_count, 9)}")
        if action == "move(1)" or (action.startswith("scroll_view") and self._form):
            return KeyHint(is_minor=True)
        if action == "open_media" and self.is_typing:
            return KeyHint(key="ctrl+o")
        if action == "submit" and self._parts and not self._parts.is_last:
            return KeyHint(label="Next part")
        if action == "submit":
            return KeyHint(label="Show answer" if isinstance(self._form, OwnWordsForm) else self._submit_label)
        return None

    def on_click(self, event: events.Click) -> None:
        position = event.style.meta.get("option")
        is_first_click = event.chain == 1  # the second would land on the next question
        if is_first_click and not self.app.is_waiting and self.check_action("pick", (position,)):
            self.action_pick(event.style.meta["option"])

    def action_pick(self, position: int) -> None:
        form = self._form
        assert form is not None
        form.pick(position)
        self._cursor_moved = False
        self._notice = ""
        if form.submits_on_pick:
            self._hand_over()
            if not self._is_exam:
                form.picked.clear()  # so that nothing looks chosen if the answer cannot be saved
                return
        self._show_change()

    def action_pick_here(self) -> None:
        assert self._form is not None and self._form.cursor is not None
        self.action_pick(self._form.cursor)

    def action_unpick(self) -> None:
        assert self._form is not None
        self._form.picked.pop()
        self._show_change()

    def action_move(self, step: int) -> None:
        form = self._form
        assert form is not None
        if step < 0 and not form.cursor and self.view.scroll_y:
            self.action_scroll_view("up")  # back to the start of a long question
            return
        if form.cursor is None:
            form.cursor = 0 if step > 0 else form.option_count - 1
        else:
            form.cursor = (form.cursor + step) % form.option_count
        self._cursor_moved = True
        self._show_change()

    def _show_change(self) -> None:
        self.view.follow_cursor()
        self.refresh_bindings()

    def action_submit(self) -> None:
        assert self._form is not None
        if self._form.still_needed:
            self.show_notice(self._form.still_needed)
        else:
            self._hand_over()

    def _hand_over(self) -> None:
        """Post the answer, unless a problem in parts has another part to ask or cannot take this one."""
        parts = self._parts
        if parts and (reason := parts.why_refused(self._form_response)):
            self.show_notice(reason)
        elif parts and not parts.is_last:
            self._turn_to_part(parts, 1)
        else:
            self.post_message(self.Answered(self.response))

    def action_previous_part(self) -> None:
        assert self._parts is not None
        self._turn_to_part(self._parts, -1)

    def _turn_to_part(self, parts: PartTurns, step: int) -> None:
        parts.write(self._form_response)
        parts.position += step
        self._form = form_for(parts.part, parts.response_to(parts.position))
        self._notice = ""
        self._cursor_moved = False
        self.field.reset(self._form.text)
        self._turn_page(self._draw_question, typing=self._form.takes_text)

    def action_scroll_view(self, direction: str) -> None:
        getattr(self.view, f"scroll_{direction}")(animate=False)

    def action_open_media(self) -> None:
        self._media.open()
