"""A form that adds cards to a deck, one after another."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.text import Text
from textual import events

from quizzer.app.authoring.new import add_card, described
from quizzer.app.home import Home
from quizzer.kinds.choice import MAX_OPTIONS
from quizzer.model.errors import QuizzerError
from quizzer.model.scope import Scope
from quizzer.text.amounts import counted
from quizzer.tui.keys import Key
from quizzer.tui.line_editor import LineEditor
from quizzer.tui.screens.painted import BaseScreen
from quizzer.tui.sheet import BOLD, Sheet, safe

if TYPE_CHECKING:
    from quizzer.tui.app import QuizzerApp

_LABEL_WIDTH = 14
_OWN_DECK = "my-cards"


class _Row(NamedTuple):
    name: str
    label: str
    hint: str = ""  # none on a row that must be filled
    choices: Sequence[str] = ()  # for a row that is picked rather than typed


_QUESTION = _Row("question", "Question")
_KINDS = {
    "Term": [
        _Row("term", "Term"),
        _Row("definition", "Definition"),
        _Row("aliases", "Other names", "optional, with commas between"),
    ],
    "Question": [_QUESTION, _Row("answer", "Answer"), _Row("typed", "Grading", choices=("By yourself", "Typed"))],
    "Multiple choice": [_QUESTION, _Row("answer", "Right option")],
    "Cloze": [_Row("cloze", "Text")],
}
_LAST = [
    _Row("explanation", "Explanation", "optional, shown after the answer"),
    _Row("tags", "Tags", "optional, with commas between"),
]


def open_screen(app: "QuizzerApp", scope: Scope) -> None:
    library = app.library
    own = [deck for deck in library.decks.values() if not deck.location.startswith("bundled:") and not deck.failed]
    own.sort(key=lambda deck: list(scope.decks) != [deck.id])
    decks = {deck.name: library.path_of(deck.id) for deck in own}
    spare = {_OWN_DECK: decks.get(_OWN_DECK, library.home.decks / f"{_OWN_DECK}.yaml")}
    is_chosen = own and list(scope.decks) == [own[0].id]
    app.push_screen(AddScreen(library.home, decks | spare if is_chosen else spare | decks))


class AddScreen(BaseScreen):
    heading = "Add a card"
    is_typing = True

    def __init__(self, home: Home, decks: Mapping[str, Path]) -> None:
        """`decks` are those on offer, by name, the likeliest first."""
        super().__init__()
        self.home, self.decks = home, decks
        self.editors: dict[str, LineEditor] = defaultdict(LineEditor)
        self.picked: dict[str, int] = defaultdict(int)
        self.cursor, self.added = 1, 0
        self.wrong_options = 1  # on show; it never falls within a card, so no row vanishes under the cursor
        self.notice, self.is_trouble, self.is_leaving = "", False, False

    @property
    def kind(self) -> str:
        return list(_KINDS)[self.picked["kind"]]

    @property
    def rows(self) -> list[_Row]:
        rows = [_Row("deck", "Deck", choices=list(self.decks)), _Row("kind", "Kind", choices=list(_KINDS))]
        rows += _KINDS[self.kind]
        if self.kind == "Multiple choice":
            numbers = range(1, self.wrong_options + 1)
            has_one = any(self.text(f"wrong {number}") for number in numbers)
            for number in numbers:
                rows.append(_Row(f"wrong {number}", "Wrong option", "optional" if has_one or number > 1 else ""))
                rows += [_Row(f"why {number}", "  Why not", "optional")] * bool(self.text(f"wrong {number}"))
        return rows + _LAST

    def update(self, *, keep_place: bool = False) -> None:
        if self.text(f"wrong {self.wrong_options}") and self.wrong_options < MAX_OPTIONS - 1:
            self.wrong_options += 1
        super().update(keep_place=keep_place)

    def text(self, name: str) -> str:
        return self.editors[name].text.strip()

    def written(self) -> dict[str, Any]:
        texts = {row.name: self.text(row.name) for row in self.rows if self.text(row.name)}
        card: dict[str, Any] = {name: text for name, text in texts.items() if " " not in name}
        for name in card.keys() & {"aliases", "tags"}:
            card[name] = [word.strip() for word in re.split("[,、，]", card[name]) if word.strip()]
        if self.kind == "Multiple choice":
            choices = [{"text": card.pop("answer"), "correct": "true"}]
            for name in (name for name in texts if name.startswith("wrong")):
                why = texts.get(name.replace("wrong", "why"))
                choices.append({"text": texts[name]} | ({"explanation": why} if why else {}))
            card = {"question": card["question"], "choices": choices} | card
        return card | ({"typed": "true"} if self.kind == "Question" and self.picked["typed"] else {})

    def draw(self, sheet: Sheet) -> None:
        palette = sheet.palette
        for index, row in enumerate(self.rows):
            label, is_here = f"{row.label:<{_LABEL_WIDTH}}", index == self.cursor
            hint = "with {{double braces}} around the words to hide" if row.name == "cloze" else row.hint
            lead = Text.assemble((f"❯ {label}", palette.accent + BOLD) if is_here else (f"  {label}", palette.muted))
            if row.choices:
                sheet.add(self._choices(sheet, row), lead, f"row{index}")
            elif is_here:
                self.editors[row.name].draw(sheet, hint, label)
            else:
                sheet.add(safe(self.text(row.name)) or safe(hint, palette.muted), lead, f"row{index}")
            sheet.focus = len(sheet.lines) if is_here else sheet.focus
            if row.name == "kind":
                sheet.gap()
        if self.notice:
            sign, style = ("! ", palette.warning) if self.is_trouble else ("✓ ", palette.right)
            sheet.gap()
            sheet.add(safe(self.notice, style), Text.assemble((sign, style + BOLD)))
            sheet.focus = len(sheet.lines)

    def _choices(self, sheet: Sheet, row: _Row) -> Text:
        picked = self.picked[row.name]
        if row.name == "deck":
            more = f"  ({picked + 1} of {len(row.choices)})" * (len(row.choices) > 1)
            return Text.assemble(safe(row.choices[picked]), (more, sheet.palette.muted))
        marks = (("●", BOLD) if at == picked else ("○", sheet.palette.muted) for at in range(len(row.choices)))
        return Text("  ").join(
            safe(f"{mark} {name}", style) for (mark, style), name in zip(marks, row.choices, strict=True)
        )

    def status(self, sheet: Sheet) -> Text:
        return safe(f"{counted(self.added, 'card')} added" if self.added else "", sheet.palette.muted)

    def keys(self) -> Sequence[Key]:
        rows = self.rows
        is_last, can_pick = self.cursor == len(rows) - 1, len(rows[self.cursor].choices) > 1
        return [
            Key("enter ctrl+s" if is_last else "ctrl+s", "Add", self.save, style=BOLD),
            Key("tab down" if is_last else "enter tab down", "Next field", partial(self.move, self.cursor + 1)),
            *[Key("right space", "Change", partial(self.pick, 1))] * can_pick,
            *[Key("left", "Change back", partial(self.pick, -1), hint=False)] * can_pick,
            Key("up shift+tab", "Previous", partial(self.move, self.cursor - 1)),
        ]

    def press(self, name: str) -> bool:
        row = self.rows[self.cursor]
        self.is_leaving &= name == "escape"
        if name.startswith("row"):
            self.move(int(name.removeprefix("row")))
        elif row.choices and len(name) == 1:  # typing goes to the first field, so that no letter is lost
            self.cursor = next(at for at, each in enumerate(self.rows) if at > self.cursor and not each.choices)
            return self.press(name)
        elif not row.choices and self.editors[row.name].press(name):
            self.notice = ""
            self.update()
        else:
            return super().press(name)
        return True

    def on_paste(self, event: events.Paste) -> None:
        if not (row := self.rows[self.cursor]).choices:
            self.editors[row.name].insert(event.text.strip())
            self.update()

    def move(self, to: int) -> None:
        self.cursor = to % len(self.rows)
        self.update()

    def pick(self, by: int) -> None:
        row = self.rows[self.cursor]
        self.picked[row.name] = (self.picked[row.name] + by) % len(row.choices)
        self.notice = ""
        self.update()

    def save(self) -> None:
        rows = self.rows
        if empty := [row for row in rows if not (row.choices or row.hint or self.text(row.name))]:
            self.cursor = rows.index(empty[0])
            self.report(f"Fill in the {empty[0].label.lower()} first.", trouble=True)
            return
        name = list(self.decks)[self.picked["deck"]]
        try:
            line, warnings = add_card(self.decks[name], self.written(), self.home)
        except (QuizzerError, OSError) as error:
            self.report(str(error), trouble=True)
            return
        self.editors = defaultdict(LineEditor, tags=self.editors["tags"])
        self.cursor, self.added, self.wrong_options = 2, self.added + 1, 1
        self.report(" ".join([f"Added to {name}, at line {line}.", *map(described, warnings)]), trouble=bool(warnings))

    def report(self, notice: str, *, trouble: bool) -> None:
        self.notice, self.is_trouble = notice, trouble
        self.update()

    def leave(self) -> None:
        if self.is_leaving or not any(self.text(row.name) for row in self.rows[:-1]):
            super().leave()
        else:
            self.is_leaving = True
            self.report("This card is not added yet. Ctrl+S adds it; Esc again drops it.", trouble=True)
