"""The `edit` command."""

from collections.abc import Sequence
from typing import Any

import click

from quizzer.app.authoring import manage, moving
from quizzer.app.authoring.undo import undo
from quizzer.app.library import Library
from quizzer.app.search import find
from quizzer.cli.options import decks_argument, tag_option
from quizzer.cli.output import progress, say
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action


@click.command("edit")
@decks_argument
@click.option("--search", metavar="QUERY", help="Only the cards that this search finds. 'quizzer cards' lists them.")
@tag_option
@click.option("--move", metavar="DECK", help="Move them, with progress and media. NAME.yaml starts a deck.")
@click.option("--add-tag", multiple=True, metavar="TAG", help="Give them a tag. Repeatable.")
@click.option("--remove-tag", multiple=True, metavar="TAG", help="Take a tag off them. Repeatable.")
@click.option("--replace", nargs=2, metavar="OLD NEW", help="Replace a text in them, matching its letter case.")
@click.option("--delete", is_flag=True, help="Take them out of their decks. Their history is kept.")
@click.option("--suspend", is_flag=True, help="Keep them out of study.")
@click.option("--resume", is_flag=True, help="Bring them back into study.")
@click.option("--flag", is_flag=True, help="Flag them.")
@click.option("--unflag", is_flag=True, help="Remove their flags.")
@click.option("--reset", is_flag=True, help="Start them again as new.")
@click.option("--set-due", metavar="DATE", help="Make them due on a date, or in a number of days.")
@click.option("--undo", is_flag=True, help="Take back the latest change, made here or in the app.")
def command(decks: Sequence[str], search: str | None, tags: Sequence[str], **options: Any) -> None:
    """Change many cards at once: those of each DECK, or those that a search or a tag finds.

    Example: quizzer edit --search "is:leech tag:verbs" --suspend
    """
    given = {name: value for name, value in options.items() if value not in (None, False, ())}
    if len(given) != 1 and given.keys() != {"add_tag", "remove_tag"}:
        raise click.UsageError("Give one change, such as --suspend or --move DECK. --help lists them.")
    names_cards = bool(decks or tags or (search or "").strip())
    if "undo" in given and names_cards:
        raise click.UsageError("--undo goes alone. It takes back the latest change, to whichever cards.")
    if "undo" not in given and not names_cards:
        raise click.UsageError("Say which cards to change, with a DECK, --search or --tag.")
    with Library() as library, progress("Changing the cards"):
        if "undo" in given:
            done = undo(library)
        elif rows := find(library, library.select(decks, tags), search or ""):
            done = _change(library, rows, given)
        else:
            raise QuizzerError("No card matches, so nothing was changed.")
    say(done)


def _change(library: Library, rows: Sequence[int], given: dict[str, Any]) -> str:
    if "move" in given:
        return moving.move(library, rows, moving.destination_called(library, given["move"]))
    if "replace" in given:
        return manage.replace_text(library, rows, *given["replace"])
    if "delete" in given:
        return manage.delete(library, rows)
    if "set_due" in given:
        return manage.set_due(library, rows, given["set_due"])
    if "add_tag" in given or "remove_tag" in given:
        return manage.set_tags(library, rows, add=given.get("add_tag", ()), remove=given.get("remove_tag", ()))
    [name] = given
    return manage.set_state(library, rows, Action[name.upper()])
