"""The light and dark looks."""

from typing import NamedTuple

from rich.style import Style
from textual.theme import Theme


class Palette(NamedTuple):
    theme: Theme
    muted: Style
    faint: Style
    accent: Style
    right: Style
    wrong: Style
    warning: Style
    chip: Style  # a key to press
    panel: Style  # the ground of code, and of a selected row
    code_theme: str


def _palette(name: str, colours: str) -> Palette:
    ground, panel, faint, muted, text, accent, right, wrong, warning = colours.split()
    theme = Theme(
        f"quizzer-{name}", accent, accent=accent, foreground=text, background=ground, surface=panel, panel=panel,
        success=right, error=wrong, warning=warning, dark=name == "dark",
        variables={
            "faint": faint, "text-muted": muted, "scrollbar": faint, "scrollbar-background": ground,
            "footer-background": ground, "footer-key-background": panel, "footer-description-foreground": muted,
            "block-cursor-background": faint, "block-cursor-foreground": text, "block-cursor-text-style": "none",
            "block-cursor-blurred-background": panel,
        },
    )  # fmt: skip
    plain = (Style(color=colour) for colour in (muted, faint, accent, right, wrong, warning))
    muted_style, faint_style, accent_style, right_style, wrong_style, warning_style = plain
    chip = Style(color=accent, bgcolor=panel, bold=True)
    code_theme = "github-dark" if theme.dark else "default"
    return Palette(
        theme, muted_style, faint_style, accent_style, right_style, wrong_style, warning_style, chip,
        Style(bgcolor=panel), code_theme,
    )  # fmt: skip


PALETTES = {
    "dark": _palette("dark", "#15171e #242938 #3b4257 #98a0b5 #e4e7ef #82aaff #7fd88f #ff8590 #eac57c"),
    "light": _palette("light", "#fcfbf8 #e9e8e4 #c6c6c4 #5d6575 #20242c #2152c2 #166e2e #b81d2d #875800"),
}
