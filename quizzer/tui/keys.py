"""What keys do, as data, so that the key bar, the help page and the mouse all follow from one list."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from rich.style import Style
from rich.text import Text
from textual import events

from quizzer.tui.sheet import Sheet, pressing

_SHOWN_AS = {"escape": "esc", "up": "↑", "down": "↓", "left": "←", "right": "→", "backspace": "⌫"}


class Key(NamedTuple):
    names: str  # characters or Textual's key names, separated by spaces; the first is shown
    label: str
    action: Callable[[], object]
    hint: bool = True  # shown in the key bar, as far as there is room; all are on the help page
    commits: bool = False  # does something that a held key must not carry on to the next page
    style: Style | None = None
    about: str = ""  # for the help page, where the label does not say enough

    @property
    def shown(self) -> str:
        first = self.names.split()[0]
        return _SHOWN_AS.get(first, first)


def key_line(sheet: Sheet, keys: Sequence[Key]) -> Text:
    """Clickable hints. Where they do not all fit, the last two, which leave and help, are the last to give way."""
    chips = [_chip(sheet, key) for key in keys]
    while len(chips) > 1 and sum(chip.cell_len + 2 for chip in chips) - 2 > sheet.width:
        del chips[-min(3, len(chips))]
    return Text("  ").join(chips)


def key_lines(sheet: Sheet, keys: Sequence[Key], count: int) -> list[Text]:
    """Exactly `count` lines of hints, with the unused ones first."""
    rows: list[list[Key]] = [[]]
    used = 0
    for key in keys:
        width = _chip(sheet, key).cell_len
        if used + width > sheet.width and len(rows) < count:
            rows.append([])
            used = 0
        rows[-1].append(key)
        used += width + 2
    return [Text()] * (count - len(rows)) + [key_line(sheet, row) for row in rows]


def _chip(sheet: Sheet, key: Key) -> Text:
    chip = Text.assemble((f" {key.shown} ", sheet.palette.chip), (f" {key.label}", key.style or sheet.palette.muted))
    chip.stylize(pressing(key.names.split()[0]))
    return chip


def key_name(event: events.Key, *, typing: bool) -> str:
    """Return the character, or else Textual's name for the key.

    Unless text is being typed, the full-width characters of an input method count as the plain ones.
    """
    character = event.character or ""
    if not typing:
        character = normalize("NFKC", character)
    if character == " ":
        return "space"
    return character if len(character) == 1 and character.isprintable() else event.key
