"""Users' text, made safe to put in a widget.

Most widgets read a plain string as markup, so `[/]` in a card would crash the app. They take a `Text` as it is.
"""

from rich.style import StyleType
from rich.text import Text

from quizzer.text.control import printable


def text(value: str, style: StyleType = "") -> Text:
    """Return the string as literal text, without characters that would act on the terminal."""
    return Text.assemble((printable(value), style))


def line(value: str, style: StyleType = "") -> Text:
    """Return the string as one line of literal text, for a title or a table's cell."""
    return text(" ".join(value.split()), style)
