"""Starting a session on a search, and the list of searches that the report offers."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import ModalScreen
from textual.widgets import OptionList

from quizzer.app.search import ReadySearch, find_keys, ready_searches, start_search_session
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.content import line

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp


def study_search(
    app: "QuizzerApp", scope: Scope, query: str, states: Sequence[str] = (), rows: Sequence[int] | None = None
) -> None:
    """Start a session on what a search finds. With `rows`, only those cards are asked."""
    from quizzer.tui.screens.study import first_screen

    def start() -> None:
        session = start_search_session(app.library, find_keys(app.library, scope, query, states, rows))
        app.push_screen(first_screen(session, scope))

    app.perform(start)


def offer_searches(app: "QuizzerApp", scope: Scope, mistakes: Sequence[str]) -> None:
    """Let the user choose one of the usual searches to study, or go to the browser for any other."""
    from quizzer.tui.screens.browser import open_screen as open_browser

    def chosen(query: str | None) -> None:
        if query:
            app.call_later(study_search, app, scope, query)  # once the dialog has closed
        elif query is not None:
            app.call_later(open_browser, app, scope)

    app.push_screen(SearchDialog(ready_searches(app.library, scope, mistakes)), chosen)


class SearchDialog(ModalScreen[str]):
    """Asks which search to study. Its result is a query, which is empty for a search of the user's own."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss", "Close")]

    def __init__(self, searches: Sequence[ReadySearch]) -> None:
        super().__init__()
        self._searches = searches

    def compose(self) -> ComposeResult:
        prompts = (
            Text.assemble(line(each.title), (f"  {counted(each.cards, 'card')}", "dim")) for each in self._searches
        )
        options = OptionList(*prompts, "Any other search…", classes="dialog")
        options.border_title = "Study"
        options.border_subtitle = "esc closes"
        yield options

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        queries = [*(search.query for search in self._searches), ""]
        self.dismiss(queries[event.option_index])
