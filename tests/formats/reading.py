"""Importing a file's bytes as far as checked cards."""

import io

from quizzer.app.importing.reading import read_stream
from quizzer.formats.base import ReadOptions


def arrival(data, format="", **options):
    data = data.encode() if isinstance(data, str) else data
    return read_stream(io.BytesIO(data), "file", ReadOptions.given(**options), format, None)


def cards_in(data, **options):
    """As they are written to the deck. Nothing may be skipped."""
    read = arrival(data, **options)
    assert not read.reading.skipped
    return [draft.fields for draft in read.blocks.values()]


def keys_in(data, **options):
    """The right options of each card."""
    return [[text for text, is_right in options_of(card) if is_right] for card in cards_in(data, **options)]


def options_of(card):
    right = card.get("answer", [])
    right = [right] if isinstance(right, str) else right
    return [(c, c in right) if isinstance(c, str) else (c["text"], "correct" in c) for c in card["choices"]]


def skipped_in(data, **options):
    return [f"{each.where}: {each.reason}" for each in arrival(data, **options).reading.skipped]
