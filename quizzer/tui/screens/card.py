"""One card with its items' history, and the relinking of a dormant one."""

from typing import ClassVar

from rich.text import Text
from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Label, OptionList, Static

from quizzer.app import browse
from quizzer.app.authoring import manage
from quizzer.app.authoring.undo import undo
from quizzer.app.browse import ListedCard
from quizzer.kinds import kind_named
from quizzer.model.labels import labels_in
from quizzer.model.progress import Action, Item, LogEntry, Rating
from quizzer.text.amounts import brief, percent
from quizzer.text.markup import one_line
from quizzer.tui.content import line
from quizzer.tui.screens.base import QuizzerScreen
from quizzer.tui.screens.dialogs import ConfirmDialog
from quizzer.tui.widgets.card_table import card_text
from quizzer.tui.widgets.fitted_table import FittedTable

_HISTORY_SHOWN = 200
_ITEM_TITLE_WIDTH = 34
_EVENTS = {
    Action.SUSPEND: "Suspended",
    Action.RESUME: "Resumed",
    Action.BURY: "Put off for a day",
    Action.FLAG: "Flagged",
    Action.UNFLAG: "Flag removed",
    Action.RESET: "Reset to new",
    Action.SET_DUE: "Due date set",
    Action.CHANGED: "Card edited",
    Action.ACCEPT: "Your wording accepted",
}


class CardScreen(QuizzerScreen):
    """Shows a card, each way in which it is asked, and the history of the one under the cursor."""

    AUTO_FOCUS = "#items"
    HELP = "A card may be asked in several ways, each with its own progress. The keys act on the highlighted one."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("k", "relink", "Relink", tooltip="Give this card's history to the card that it became"),
        Binding("e", "edit", "Edit", tooltip="Edit the card"),
        Binding("at", "suspend", "Suspend", tooltip="Keep the item out of study, or bring it back"),
        Binding("asterisk", "flag", "Flag", tooltip="Flag the item, or remove its flag"),
        Binding("r", "reset", "Reset", show=False, tooltip="Start the item again as new"),
        Binding("u,ctrl+z", "undo", "Undo", show=False, tooltip="Undo the last change"),
    ]

    items_table = getters.query_one("#items", DataTable)
    listed: ListedCard | None = None

    def __init__(self, row: int) -> None:
        super().__init__()
        self.row = row
        self._changes = 0  # how many were made here and not undone

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(classes="card-text"):
            yield Static(id="card")
        yield Label("This card is in no deck now. If it was rewritten, press k to pass its history on.", id="dormant")
        yield FittedTable(id="items", cursor_type="row")
        with VerticalScroll(id="history"):
            yield Static(id="events")

    @property
    def item(self) -> Item:
        """The item under the cursor."""
        assert self.listed is not None
        return self.listed.items[self.items_table.cursor_row]

    def load(self) -> None:
        self.listed = listed = next(browse.listed_cards(self.library, [self.row]), None)
        if listed is None:
            self.app.back()
            return
        self.title = listed.deck_title
        self.sub_title = "Dormant" if listed.is_dormant else f"Line {listed.card.line}"
        self.query_one("#card", Static).update(card_text(listed, self.app.palette))
        self.query_one("#dormant").display = listed.is_dormant
        table, cursor = self.items_table, self.items_table.cursor_row
        table.clear(columns=True)
        table.add_columns("Asked as", "Status", "Recall", "Reviews", "Lapses")
        table.add_rows(self._item_cells(listed, item) for item in listed.items)
        table.move_cursor(row=cursor)
        self._show_history()
        self.refresh_bindings()

    def _item_cells(self, listed: ListedCard, item: Item) -> list[Text]:
        library, schedule = self.library, item.schedule
        title = line(one_line(kind_named(item.card.kind).part_title(item.card.fields, item.name)) or "As written")
        title.truncate(_ITEM_TITLE_WIDTH, overflow="ellipsis")
        status = "dormant" if listed.is_dormant else browse.item_status(library, item)
        if schedule.lapses >= library.settings.leech_lapses:
            status += ", leech"
        recall = percent(browse.recall_now(library, item)) if schedule.reviews else "–"
        figures = (recall, str(schedule.reviews), str(schedule.lapses))
        return [title, line(status), *(Text(figure, justify="right") for figure in figures)]

    @on(DataTable.RowHighlighted)
    def _show_history(self) -> None:
        if self.listed is None:
            return
        palette = self.app.palette
        mistakes = sorted(self.item.schedule.open_mistakes)
        lines = [Text.assemble(("Open mistake: ", palette.warning), line(one_line(name))) for name in mistakes]
        history = browse.history_of(self.library, self.item.key)[:_HISTORY_SHOWN]
        lines.append(line("History" if history else "Not studied yet.", palette.muted))
        lines += map(self._event, history)
        self.query_one("#events", Static).update(Text("\n").join(lines))

    def _event(self, entry: LogEntry) -> Text:
        palette = self.app.palette
        when = (f"{self.library.calendar.moment(entry.at / 1000):%Y-%m-%d %H:%M}  ", palette.muted)
        if not entry.rating:
            return Text.assemble(when, _EVENTS.get(Action(entry.action), "Changed"))
        grade = f"{Rating(entry.rating).name.title():<6}"
        result = (f"✓ {grade}", palette.right) if entry.rating > Rating.AGAIN else (f"✗ {grade}", palette.wrong)
        said = one_line("; ".join(labels_in(entry.mistake)) or entry.answer)
        if entry.action == Action.PRACTICE:
            said += " (practice)"
        return Text.assemble(when, result, (f"{brief(entry.millis / 1000):>4}  ", palette.muted), line(said))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "relink":
            return self.listed is not None and self.listed.is_dormant
        if action in ("edit", "suspend", "flag", "reset", "undo"):
            return self.listed is not None and not self.listed.is_dormant
        return True

    @on(DataTable.RowSelected)
    def action_relink(self) -> None:
        if self.check_action("relink", ()):
            self.app.push_screen(RelinkScreen(self.row))

    def action_suspend(self) -> None:
        self._change(Action.RESUME if self.item.schedule.suspended else Action.SUSPEND)

    def action_flag(self) -> None:
        self._change(Action.UNFLAG if self.item.schedule.flagged else Action.FLAG)

    def action_reset(self) -> None:
        self._change(Action.RESET)

    def _change(self, action: Action) -> None:
        key = self.item.key

        def change() -> None:
            manage.set_item_state(self.library, key, action)
            self._changes += 1
            self.load()
            if action is Action.RESET:
                self.app.tell("Reset to new. Press u to undo.")

        self.app.perform(change)

    def action_undo(self) -> None:
        self.app.perform(self._undo)

    def _undo(self) -> None:
        """Undo this screen's latest change or, when there is none, a reset made earlier."""
        latest = browse.history_of(self.library, self.item.key)[:1]
        self.app.clear_notifications()
        if self._changes:
            self.app.tell(undo(self.library))
            self._changes -= 1  # only now, since the step runs again if the store was busy
        elif latest and latest[0].action == Action.RESET:
            browse.take_back(self.library, latest[0])
        else:
            self.app.tell("There is nothing to undo.")
        self.load()

    def action_edit(self) -> None:
        from quizzer.tui.screens.edit import edit_card

        edit_card(self.app, self.row, self._count_edit)

    def _count_edit(self, can_undo: bool) -> None:
        self._changes += can_undo


class RelinkScreen(QuizzerScreen):
    """Offers the cards that a dormant one may have become, and gives its history to the one chosen."""

    TITLE = "Relink a dormant card"
    AUTO_FOCUS = "OptionList"
    HELP = "This card was rewritten too much to be recognised. Choose what it became, and that card gets its history."
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True, tooltip="Give the history to the highlighted card"),
        *(Binding(str(number), f"choose({number - 1})", show=False) for number in range(1, 6)),
    ]

    options = getters.query_one(OptionList)

    def __init__(self, row: int) -> None:
        super().__init__()
        self.row = row
        self._candidates: list[ListedCard] = []

    def compose_body(self) -> ComposeResult:
        with VerticalScroll(classes="card-text"):
            yield Static(id="card")
        yield Label(classes="heading")
        yield OptionList(compact=True)

    def load(self) -> None:
        palette = self.app.palette
        for dormant in browse.listed_cards(self.library, [self.row]):
            self.query_one("#card", Static).update(card_text(dormant, palette))
            self._candidates = browse.likely_successors(self.library, self.row)
        heading = "Which card did it become?" if self._candidates else "There is no card to give its history to."
        self.query_one(".heading", Label).update(heading)
        self.options.clear_options()
        for number, listed in enumerate(self._candidates, 1):
            prompt = line(one_line(listed.summary.prompt))
            answer = line(one_line(listed.summary.answer), palette.muted)
            self.options.add_option(Text.assemble((f" {number} ", palette.accent), prompt, "\n   ", answer))
        self.options.action_first()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(event.option_index)

    def action_choose(self, position: int | None = None) -> None:
        if position is None:
            position = self.options.highlighted or 0
        if position >= len(self._candidates):
            return
        chosen = self._candidates[position]

        def relink() -> None:
            browse.relink(self.library, self.row, chosen.row)
            self.app.tell("The history was passed on.")
            self.app.back()

        def answered(is_confirmed: bool | None) -> None:
            if is_confirmed:
                self.app.call_later(self.app.perform, relink)  # once the dialog has closed

        question = f"Give its history to this card? That cannot be undone.\n\n{one_line(chosen.summary.prompt)[:300]}"
        self.app.push_screen(ConfirmDialog(question, yes="Relink"), answered)
