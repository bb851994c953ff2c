"""The light and dark looks."""

from dataclasses import dataclass

from rich.style import Style
from textual.theme import Theme


@dataclass(frozen=True, kw_only=True)
class Palette:
    """A Textual theme, and its colours as Rich styles for the text that quizzer draws itself."""

    theme: Theme
    muted: Style  # text of less importance
    faint: Style  # rules and borders
    accent: Style
    right: Style
    wrong: Style
    warning: Style
    chip: Style  # a key to press
    panel: Style  # the background of code, and of a highlighted row
    code_theme: str


@dataclass(frozen=True, kw_only=True)
class _Colours:
    background: str
    panel: str
    faint: str
    muted: str
    text: str
    accent: str
    right: str
    wrong: str
    warning: str


_DARK = _Colours(
    background="#15171e",
    panel="#242938",
    faint="#3b4257",
    muted="#98a0b5",
    text="#e4e7ef",
    accent="#82aaff",
    right="#7fd88f",
    wrong="#ff8590",
    warning="#eac57c",
)
_LIGHT = _Colours(
    background="#fcfbf8",
    panel="#e9e8e4",
    faint="#c6c6c4",
    muted="#5d6575",
    text="#20242c",
    accent="#2152c2",
    right="#166e2e",
    wrong="#b81d2d",
    warning="#875800",
)


def _theme(name: str, colours: _Colours) -> Theme:
    return Theme(
        name=f"quizzer-{name}",
        dark=name == "dark",
        primary=colours.accent,
        accent=colours.accent,
        foreground=colours.text,
        background=colours.background,
        surface=colours.panel,
        panel=colours.panel,
        success=colours.right,
        error=colours.wrong,
        warning=colours.warning,
        variables={
            "faint": colours.faint,
            "text-muted": colours.muted,
            "scrollbar": colours.faint,
            "scrollbar-background": colours.background,
            "footer-background": colours.background,
            "footer-key-background": colours.panel,
            "footer-description-foreground": colours.muted,
            "block-cursor-background": colours.faint,
            "block-cursor-foreground": colours.text,
            "block-cursor-text-style": "none",
            "block-cursor-blurred-background": colours.panel,
        },
    )


def _palette(name: str, colours: _Colours, code_theme: str) -> Palette:
    return Palette(
        theme=_theme(name, colours),
        muted=Style(color=colours.muted),
        faint=Style(color=colours.faint),
        accent=Style(color=colours.accent),
        right=Style(color=colours.right),
        wrong=Style(color=colours.wrong),
        warning=Style(color=colours.warning),
        chip=Style(color=colours.accent, bgcolor=colours.panel, bold=True),
        panel=Style(bgcolor=colours.panel),
        code_theme=code_theme,
    )


PALETTES = {
    "dark": _palette("dark", _DARK, code_theme="github-dark"),
    "light": _palette("light", _LIGHT, code_theme="default"),
}
