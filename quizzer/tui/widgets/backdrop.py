"""The base of the containers that lie behind a question."""

from textual.widget import Widget


class Backdrop(Widget):
    """A container that shows nothing but its background, which Textual then paints far more quickly."""

    @property
    def BLANK(self) -> bool:  # type: ignore[override]
        """Whether to take that quick way, which would keep its colour under NO_COLOR."""
        return not self.app.no_color
