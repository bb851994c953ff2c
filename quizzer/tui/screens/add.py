"""The screen that adds cards to a deck, one after another."""

import asyncio
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import Label, Select

from quizzer.app.authoring.adding import DeckChoice, RefusedCardError, add_card, decks_to_add_to
from quizzer.app.authoring.drafts import DraftChecker
from quizzer.app.authoring.form import FormError, FormValues, card_from_form, described_for_form
from quizzer.app.authoring.form_values import form_values
from quizzer.app.home import Home
from quizzer.kinds import all_kinds, kind_named
from quizzer.kinds.base import Kind
from quizzer.model.cards import Card
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.content import line, text
from quizzer.tui.screens.card_writing import CardWritingScreen
from quizzer.tui.widgets.card_form import CardForm

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_FIRST_KINDS = ("term", "basic", "choice", "cloze", "steps", "number")  # any others follow


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    """Open the form on the user's own decks."""
    app.push_screen(AddScreen(app.library.home, decks_to_add_to(app.library, scope)))


class AddScreen(CardWritingScreen):
    """Adds each card to the end of a deck's file. It needs no library, and records no progress."""

    TITLE = "Add a card"
    HELP = (
        "Tab and the arrow keys move between fields. Enter starts a new line in a long field, and space ticks a box. "
        "The deck, the kind and the tags stay for the next card."
    )
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", "Add", priority=True, tooltip="Add the card to the deck"),
        Binding("ctrl+n", "choose_kind", "Kind", tooltip="Choose the kind of card"),
    ]

    def __init__(self, home: Home, decks: Sequence[DeckChoice], start: Card | None = None) -> None:
        """Offer these decks, with the first one chosen. With `start`, the form is filled in, and adds one card."""
        super().__init__()
        self._home = home
        self._start = start
        self._decks = {deck.path: deck.title for deck in decks}
        self._added = 0
        self._checker: DraftChecker | None = None
        self._set_aside: dict[str, FormValues] = {}  # what was typed under other kinds, by kind

    def compose_body(self) -> ComposeResult:
        kinds = dict.fromkeys([*map(kind_named, _FIRST_KINDS), *all_kinds()])
        first = kind_named(self._start.kind) if self._start else next(iter(kinds))
        values = form_values(first, self._start.fields) if self._start else {}
        kind_options = [(line(kind.title or kind.name.capitalize()), kind) for kind in kinds]
        deck_options = [(line(title), path) for path, title in self._decks.items()]
        with HorizontalGroup(classes="field"):
            yield Label("Deck")
            yield Select(deck_options, allow_blank=False, compact=True, id="deck")
        with HorizontalGroup(classes="field"):
            yield Label("Kind")
            yield Select(kind_options, value=first, allow_blank=False, compact=True, id="kind")
        yield from self.compose_form(CardForm(first, values))

    def on_mount(self) -> None:
        self._first_values = self.form.values

    def written_card(self) -> Mapping[str, Any]:
        return card_from_form(self.form.kind, self.form.values)

    def checker(self) -> DraftChecker:
        path = self.query_one("#deck", Select).value
        assert isinstance(path, Path)
        if self._checker is None or self._checker.path != path:
            self._checker = DraftChecker(path, self._home, self.files)
        return self._checker

    @on(Select.Changed, "#kind")
    async def _change_kind(self, event: Select.Changed) -> None:
        """Show another kind's form, with the texts that both have. The rest comes back if the user does."""
        old, new = self.form.kind, event.value
        assert isinstance(new, Kind)
        if new is old:
            return
        values = self._set_aside[old.name] = self.form.values
        shared = {name: values[name] for name, field in old.fields.items() if new.fields.get(name) == field}
        await self._show_form(new, {**self._set_aside.get(new.name, {}), **shared})

    async def _show_form(self, kind: Kind, values: FormValues) -> None:
        holder = self.query_one("#fields")
        async with holder.batch():
            await self.form.remove()
            await holder.mount(CardForm(kind, values))
        self.form.focus_field()
        self.show_preview()

    def action_choose_kind(self) -> None:
        picker = self.query_one("#kind", Select)
        self.set_focus(picker)
        picker.action_show_overlay()

    async def action_save(self) -> None:
        kind, values, palette = self.form.kind, self.form.values, self.app.palette
        path = self.checker().path
        try:
            written = card_from_form(kind, values)
            self.notice.update(text("Adding…", palette.muted))
            # A large deck takes a while to check. Keys typed meanwhile wait for the next card's form.
            added = await asyncio.to_thread(add_card, path, written, self._home, self.files_in(written))
        except RefusedCardError as error:
            field = next(iter(error.fault.path), next(iter(kind.fields)))
            self.refuse(f"The card was not added. {described_for_form(error.fault)}", field)
            return
        except (QuizzerError, OSError) as error:
            self.refuse(str(error), error.field.name if isinstance(error, FormError) else "")
            return
        if self._start:
            self.app.back()
            self.app.tell(f"Added to {self._decks[path]}.")
            return
        self._added += 1
        self._checker = None  # the deck has one more card
        self._set_aside.clear()
        self.sub_title = f"{counted(self._added, 'card')} added"
        await self._show_form(kind, {"tags": values.get("tags")})
        notice = text(f"✓ Added to {self._decks[path]}, at line {added.line}.", palette.right)
        for warning in added.warnings:
            notice += text(f" {described_for_form(warning)}", palette.warning)
        self.notice.update(notice)

    def action_back(self) -> None:
        is_untouched = self._start and self.form.values == self._first_values
        if self.form.has_text(besides="tags") and not is_untouched:
            self.after_asking("This card is not added yet. Drop it?", self.app.back)
        else:
            self.app.back()
