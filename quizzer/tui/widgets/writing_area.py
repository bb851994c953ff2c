"""The box in which a learner writes an answer in their own words."""

from textual import events
from textual.widgets import TextArea

from quizzer.text.control import printable_lines


class WritingArea(TextArea):
    """A text area under a question. It is in a module of its own because TextArea is slow to import."""

    def __init__(self) -> None:
        super().__init__(compact=True, highlight_cursor_line=False)
        self.cursor_blink = False

    def type_text(self, text: str) -> None:
        """Put text at the cursor, in place of any that is selected."""
        self.replace(printable_lines(text), *self.selection, maintain_selection_offset=False)

    def on_hide(self, event: events.Hide) -> None:
        # The event can arrive after the next question has shown the area again, and would take its focus away.
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        # TextArea's own handler runs next.
        event.text = printable_lines(event.text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the keys to the screen while nothing is written, so that undo, flag and scrolling still work."""
        return bool(self.text) or action == "paste"
