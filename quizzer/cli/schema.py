"""The `schema` command."""

import click

from quizzer.cli.output import show_json
from quizzer.decks.schema import deck_schema


@click.command("schema")
def command() -> None:
    """Print the deck format's JSON Schema, which gives editors completion and hover help.

    Example: quizzer schema > deck.schema.json
    """
    show_json(deck_schema())
