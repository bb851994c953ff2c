"""The actions of a screen, as the help and the command palette list them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen

from quizzer.tui.content import text


@dataclass(frozen=True)
class ScreenAction:
    """Something that the user can do now, with every key that does it."""

    node: DOMNode
    binding: Binding
    keys: list[str] = field(default_factory=list)


def actions_of(screen: Screen[Any], key_name: Callable[[Binding], str]) -> list[ScreenAction]:
    """Return the actions that the screen offers now. Bindings without a tooltip, such as cursor keys, are left out."""
    actions: dict[str, ScreenAction] = {}
    for active in screen.active_bindings.values():
        if active.enabled and active.tooltip:
            action = actions.setdefault(active.binding.action, ScreenAction(node=active.node, binding=active.binding))
            if key_name(active.binding) not in action.keys:
                action.keys.append(key_name(active.binding))
    return list(actions.values())


def help_page(introduction: str, actions: list[ScreenAction], key_style: Style) -> RenderableType:
    """Return what a screen is for, followed by a table of its keys."""
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", style=key_style)
    table.add_column()
    for action in actions:
        table.add_row(text(", ".join(action.keys)), text(action.binding.tooltip))
    if introduction:
        return Group(text(introduction + "\n"), table)
    return table
