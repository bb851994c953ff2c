"""The footer of the screens that ask questions."""

from collections.abc import Iterable
from dataclasses import dataclass

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import ActiveBinding, Binding

from quizzer.tui.content import line
from quizzer.tui.sheet import NO_STYLE, Sheet
from quizzer.tui.widgets.painted import PaintedWidget

_GAP = "  "


@dataclass(frozen=True, kw_only=True)
class KeyHint:
    """How a key appears in the bar, where that depends on the question. What is left out comes from the binding."""

    key: str = ""
    label: str = ""
    style: Style | None = None
    is_minor: bool = False  # the first to be left out when the bar is full
    is_essential: bool = False  # the last to be left out


def _hint_for(active: ActiveBinding) -> KeyHint:
    key_hint = getattr(active.node, "key_hint", None)
    return (key_hint and key_hint(active.binding.action)) or KeyHint()


def _width(chips: Iterable[Text]) -> int:
    return sum(chip.cell_len + len(_GAP) for chip in chips) - len(_GAP)


class KeyBar(PaintedWidget):
    """Shows the active bindings that have `show` set, as Footer does, under a line for a passing remark.

    It follows `refresh_bindings`. The owner of a binding may define `key_hint(action)` to return a KeyHint for it.
    """

    def __init__(self) -> None:
        super().__init__()
        self._remark = ""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda screen: self.redraw(), immediate=True)

    def remark(self, remark: str) -> None:
        """Say what the last key did, until the next one. A toast would cover the next question."""
        if remark != self._remark:
            self._remark = remark
            self.redraw()

    def draw(self, sheet: Sheet) -> None:
        shown: dict[str, ActiveBinding] = {}
        for active in self.screen.active_bindings.values():
            if active.binding.show and active.enabled and active.binding.action != "command_palette":
                shown.setdefault(active.binding.action, active)
        hints = {action: _hint_for(active) for action, active in shown.items()}
        chip_of = {action: self._chip(sheet, active.binding, hints[action]) for action, active in shown.items()}
        if _width(chip_of.values()) > sheet.width:
            chip_of = {action: chip for action, chip in chip_of.items() if not hints[action].is_minor}
        spare = sorted(list(chip_of)[:-1], key=lambda action: not hints[action].is_essential)  # Help, the last, stays
        while spare and _width(chip_of.values()) > sheet.width:
            del chip_of[spare.pop()]
        sheet.lines += [line(self._remark, sheet.palette.warning), Text(_GAP).join(chip_of.values())]

    def _chip(self, sheet: Sheet, binding: Binding, hint: KeyHint) -> Text:
        # A range such as 1…4 is no one key to press.
        clickable = NO_STYLE if hint.key else Style.from_meta({"key": binding.key})
        return Text.assemble(
            (f" {hint.key or self.app.get_key_display(binding)} ", sheet.palette.chip + clickable),
            (f" {hint.label or binding.description}", (hint.style or sheet.palette.muted) + clickable),
        )

    def on_click(self, event: events.Click) -> None:
        key = event.style.meta.get("key")
        if key and event.chain == 1:  # a double click acts once
            self.app.simulate_key(key)
