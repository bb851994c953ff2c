"""Going through the cards that an import suggests: each is accepted, edited or rejected with one key."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from quizzer.app.authoring.drafts import DraftChecker
from quizzer.app.authoring.form import card_from_form
from quizzer.app.authoring.form_values import form_values
from quizzer.app.importing.suggestions import Suggestion
from quizzer.kinds import kind_named
from quizzer.model.errors import QuizzerError
from quizzer.text.markup import plain
from quizzer.tui.content import text
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.card_writing import CardWritingScreen
from quizzer.tui.widgets.card_form import CardForm


class SuggestionsScreen(QuizzerScreen):
    """Shows one suggestion at a time, and calls `done` with those that were accepted and those not yet seen."""

    TITLE = "Suggested cards"
    AUTO_FOCUS = "VerticalScroll"
    HELP = "Each card is made from a line of a lesson, and opens that lesson. Escape keeps those accepted so far."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,enter", "accept", "Accept", tooltip="Keep this card"),
        Binding("e", "edit", "Edit", tooltip="Change this card, and keep it"),
        Binding("n", "reject", "Reject", tooltip="Leave this card out"),
        Binding("u", "undo", "Undo", show=False, tooltip="Go back to the card before"),
        Binding("a", "accept_rest", "All", tooltip="Keep this card and all those after it"),
    ]

    def __init__(
        self, suggestions: Sequence[Suggestion], done: Callable[[list[Suggestion], list[Suggestion]], object]
    ) -> None:
        super().__init__()
        self._suggestions = suggestions
        self._done = done
        self._verdicts: list[Suggestion | None] = []  # none for a card that was rejected

    @property
    def _remaining(self) -> Sequence[Suggestion]:
        return self._suggestions[len(self._verdicts) :]

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Static(id="prompt", classes="heading")
            yield Static(id="answer")
            yield Static(id="passage", classes="muted")

    def load(self) -> None:
        if not self._remaining:
            return
        suggestion = self._remaining[0]
        prompt, answer = suggestion.sides
        accepted = sum(map(bool, self._verdicts))
        self.sub_title = f"{len(self._verdicts) + 1} of {len(self._suggestions)} · {accepted} accepted"
        self.query_one("#prompt", Static).update(text(plain(prompt)))
        self.query_one("#answer", Static).update(text(plain(answer)))
        self.query_one("#passage", Static).update(text(plain(f"From “{suggestion.lesson}”\n{suggestion.passage}")))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._verdicts) if action == "undo" else True

    def _decide(self, verdicts: Sequence[Suggestion | None]) -> None:
        if not self._remaining:  # a key that was typed ahead
            return
        self._verdicts += verdicts
        if self._remaining:
            self.load()
        else:
            self.action_back()

    def action_accept(self) -> None:
        self._decide(self._remaining[:1])

    def action_accept_rest(self) -> None:
        self._decide(self._remaining)

    def action_reject(self) -> None:
        self._decide([None])

    def action_undo(self) -> None:
        self._verdicts.pop()
        self.load()

    def action_edit(self) -> None:
        self.app.push_screen(EditSuggestionScreen(self._remaining[0], lambda edited: self._decide([edited])))

    def action_back(self) -> None:
        self.app.back()
        self._done([verdict for verdict in self._verdicts if verdict], list(self._remaining))


class EditSuggestionScreen(CardWritingScreen):
    """The form for a suggested card, whose deck is not saved yet."""

    TITLE = "Edit the suggested card"
    HELP = "Tab and the arrow keys move between fields. Escape leaves the card as it was suggested."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Accept", priority=True, tooltip="Keep the card as it is now written"),
    ]

    def __init__(self, suggestion: Suggestion, done: Callable[[Suggestion], object]) -> None:
        super().__init__()
        self._suggestion = suggestion
        self._done = done

    def compose_body(self) -> ComposeResult:
        kind = kind_named(self._suggestion.block.card.kind)
        yield from self.compose_form(CardForm(kind, form_values(kind, self._suggestion.fields)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "add_image"

    def written_card(self) -> Mapping[str, Any]:
        return card_from_form(self.form.kind, self.form.values)

    def checker(self) -> DraftChecker:
        return DraftChecker(self.library.home.decks / ".suggested.yaml", self.library.home, {})

    def action_save(self) -> None:
        try:
            edited = self._suggestion.edited(self.written_card())
        except QuizzerError as error:
            self.refuse(str(error))
            return
        self.app.back()
        self._done(edited)
