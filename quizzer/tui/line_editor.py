"""One line of typed text."""

import re

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from quizzer.text.control import printable
from quizzer.tui.sheet import BOLD, Sheet

_MAX_TYPED = 2000


class LineEditor:
    def __init__(self, text: str = "") -> None:
        self.before, self.after = text, ""  # the text on each side of the cursor

    @property
    def text(self) -> str:
        return self.before + self.after

    def press(self, key: str) -> bool:
        before, after = self.before, self.after
        edits = {
            "space": (before + " ", after),
            "backspace": (before[:-1], after),
            "delete": (before, after[1:]),
            "left": (before[:-1], before[-1:] + after),
            "right": (before + after[:1], after[1:]),
            "home": ("", before + after),
            "end": (before + after, ""),
            "ctrl+u": ("", after),
            "ctrl+w": (re.sub(r"\S*\s*$", "", before, count=1), after),
        }
        if len(key) == 1:
            self.insert(key)
        elif key in edits:
            self.before, self.after = edits[key]
        return len(key) == 1 or key in edits

    def insert(self, text: str) -> None:
        one_line = re.sub(r"\r\n|[\t\n\v\f\r\x85\u2028\u2029]", " ", text)  # terminals paste line ends as CR
        self.before = (self.before + printable(one_line))[:_MAX_TYPED]

    def scrolled(self, width: int) -> "LineEditor":
        """Return the part around the cursor that fits on one line of this width."""
        room = max(width - 4, 2)  # less the prompt, and the cursor on a wide character
        shown = LineEditor(self.before[-room:])
        while cell_len(shown.before) > room:
            shown.before = shown.before[1:]
        shown.after = self.after[:room]
        while cell_len(shown.text) > room + 2:
            shown.after = shown.after[:-1]
        return shown

    def draw(self, sheet: Sheet, placeholder: str = "", label: str = "") -> None:
        sheet.cursor = (min(2 + cell_len(label + self.before), sheet.width), len(sheet.lines))
        typed = Text.assemble(self.before, (self.after[:1] or " ", Style(reverse=True)), self.after[1:])
        typed.append("" if self.text else placeholder, sheet.palette.muted)
        sheet.add(typed, Text.assemble((f"❯ {label}", sheet.palette.accent + BOLD)))
