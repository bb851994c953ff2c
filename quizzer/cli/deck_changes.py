"""The options of the `decks` command that change the library."""

from collections.abc import Sequence

import click

from quizzer.app import organising, removed_decks
from quizzer.app.deck_tree import parent_of
from quizzer.app.library import Library
from quizzer.cli.output import say


def change_decks(library: Library, change: str, names: Sequence[str], value: str) -> None:
    """Do what one option asks to the named decks and folders. `value` is the option's own, if it takes one."""
    if change == "new_folder":
        if names:
            raise click.UsageError("--new-folder takes no decks. --move also makes the folder that it needs.")
        library.refresh()
        say(f"Made the folder {organising.make_folder(library, value).place}.")
    elif change == "bring_back":
        _bring_back(library, names)
    elif not names:
        raise click.UsageError(f"Name the decks to {change}.")
    elif change == "forget":
        for deck in library.forget(names):
            say(f"Forgot {deck.name}. Study it again to get it back with its progress.")
    elif change == "rename" and len(names) > 1:
        raise click.UsageError("Rename one deck or folder at a time.")
    else:
        # Every name is looked up first, so that a typo in the last one leaves everything as it was.
        for chosen in dict.fromkeys([organising.find_in_tree(library, name) for name in names]):
            say(_changed(library, change, chosen, value))


def _changed(library: Library, change: str, chosen: organising.DeckOrFolder, value: str) -> str:
    """Rename, move or remove a deck or folder, and return a sentence that says so."""
    title = organising.title_of(library, chosen)
    if change == "rename":
        return f"Renamed {title} to {organising.title_of(library, organising.rename(library, chosen, value))}."
    if change == "move":
        return f"Moved {title} to {parent_of(organising.move(library, chosen, value).place) or 'the top'}."
    removed_decks.remove(library, chosen)
    return f"Removed {title}. 'quizzer decks --bring-back' brings it back with its progress."


def _bring_back(library: Library, names: Sequence[str]) -> None:
    for name in names or [""]:
        removal = removed_decks.removal_called(library.home, name)
        removed_decks.bring_back(library, removal)
        say(f"Brought back {removal.title}.")
