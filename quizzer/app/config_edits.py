"""Changing `config.toml`, so that its comments and layout stay, and so do changes made in another program."""

import json
from collections.abc import Collection, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from filelock import FileLock

from quizzer.app.config import checked_value, deck_tables, parse_settings, setting_name, table_name
from quizzer.app.deck_names import place_of
from quizzer.app.files import replacing
from quizzer.app.library import Library
from quizzer.decks.edits import encoded_like
from quizzer.model.errors import QuizzerError
from quizzer.model.settings import DECK_OPTIONS, Settings

Table = MutableMapping[str, Any]


def save_settings(library: Library, changes: Mapping[str, Any], table: str = "") -> None:
    """Change settings of the library or, with `table`, of a deck or folder. A value of None removes the setting.

    Raise QuizzerError if a value is wrong, or if one of these settings was changed in the file since it was read.
    """
    for name, value in changes.items():
        _check(name, value, table)
    with _editing(library) as (document, current):
        for name in changes:
            if _value(current, table, name) != _value(library.settings, table, name):
                library.use_settings(current)
                raise QuizzerError(
                    f"'{name}' was changed in {library.home.config} meanwhile, so nothing was saved. "
                    "Save again to replace that change."
                )
        for name, value in changes.items():
            _set(document, table, name, value)


def save_deck_options(library: Library, options: Mapping[Path, Mapping[str, float]]) -> None:
    """Give options to deck files and folders in the library, keeping any option that one already has."""
    with _editing(library) as (document, current):
        sources = library.sources
        for path, values in options.items():
            place = place_of(library.home.location(path), sources) or path.stem
            for name, value in values.items():
                _check(name, value, place)
                if _value(current, place, name) is None:
                    _set(document, place, name, value)


def rename_tables(library: Library, new_names: Mapping[str, str], keep: Collection[str] = ()) -> None:
    """Give the options of decks and folders to their new names. The tables in `keep` are copied, and also stay."""
    with _editing(library) as (document, current):
        for old, new in new_names.items():
            if old not in current.decks or old == table_name(new):
                continue
            for name in DECK_OPTIONS:
                _set(document, new, name, None)
            for table in _tables_called(document, old):
                for key in [key for key, value in table.items() if not isinstance(value, Mapping)]:
                    _set(document, new, key, table[key])  # tomlkit's value carries the comment on its line
                    if old not in keep:
                        _set(document, old, setting_name(key), None)


def _check(name: str, value: Any, table: str) -> None:
    if table and name not in DECK_OPTIONS:
        raise QuizzerError(f"'{name}' is for the whole library. A deck can have {', '.join(DECK_OPTIONS)}.")
    try:
        if value is not None:
            checked_value(name, value)
    except ValueError as error:
        raise QuizzerError(f"'{name}' {error}.") from error


def _value(settings: Settings, table: str, name: str) -> Any:
    return settings.decks.get(table_name(table), {}).get(name) if table else getattr(settings, name)


def _tables_called(document: Table, name: str) -> list[Table]:
    wanted = table_name(name)
    return [table for keys, table in deck_tables(document) if table_name(*keys[1:]) == wanted]


def _set(document: Table, table_called: str, name: str, value: Any) -> None:
    """Write a setting where it is written already, however its name is spelt there, or else add it."""
    tables = _tables_called(document, table_called) if table_called else [document]
    written = [(table, key) for table in tables for key in table if setting_name(key) == name]
    for table, key in written:
        if value is None:
            del table[key]
        else:
            table[key] = value
    if value is not None and not written:
        (tables[0] if tables else _new_table(document, table_called))[name] = value
    if value is None and table_called:
        _drop_if_empty(document, table_called)


def _new_table(document: Table, name: str) -> Table:
    key = next((key for key in document if setting_name(key) == "decks"), "decks")
    if key not in document:
        document[key] = tomlkit.table(is_super_table=True)
    is_inline = isinstance(document[key], tomlkit.items.InlineTable)
    document[key][name] = tomlkit.inline_table() if is_inline else tomlkit.table()
    table: Table = document[key][name]
    return table


def _drop_if_empty(document: Table, name: str) -> None:
    """Remove the heading of a table that has neither an option nor a comment left."""
    for keys, table in list(deck_tables(document)):
        if table_name(*keys[1:]) == table_name(name) and not table and "#" not in _text_of(table):
            parent = document
            for key in keys[:-1]:
                parent = parent[key]
            del parent[keys[-1]]


def _text_of(table: Any) -> str:
    return str(table.as_string() + table.trivia.comment) if isinstance(table, tomlkit.items.Item) else ""


@contextmanager
def _editing(library: Library) -> Iterator[tuple[Table, Settings]]:
    """Yield the file as a document to change, and as settings. Save it afterwards, and put it in force."""
    path = library.home.config
    with FileLock(library.home.path / ".config.lock"):
        original = _contents(path)
        before = original.decode(json.detect_encoding(original))
        current = parse_settings(before, path)
        document = tomlkit.parse(before.replace("\r\n", "\n"))
        yield document, current
        after = document.as_string().replace("\n", "\r\n" if "\r\n" in before else "\n")
        settings = parse_settings(after, path)
        if settings != current or (after != before and after.strip()):
            with replacing(path) as draft:
                draft.write_bytes(encoded_like(after, original))
                if _contents(path) != original:
                    raise QuizzerError(f"{path} was changed by another program meanwhile. Try again.")
        library.use_settings(settings)


def _contents(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
