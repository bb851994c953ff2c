"""Changing `config.toml`, so that its comments and layout stay, and so do changes made in another program."""

import json
import tomllib
from collections.abc import Collection, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomlkit
from filelock import FileLock
from tomlkit.items import InlineTable, Item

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
    with _editing(library) as file:
        for name in changes:
            if _value(file.settings, table, name) != _value(library.settings, table, name):
                library.use_settings(file.settings)
                raise QuizzerError(
                    f"'{name}' was changed in {library.home.config} meanwhile, so nothing was saved. "
                    "Save again to replace that change."
                )
        for name, value in changes.items():
            file.set(table, name, value)


def save_deck_options(library: Library, options: Mapping[Path, Mapping[str, float]]) -> None:
    """Give options to deck files and folders in the library, keeping any option that one already has."""
    with _editing(library) as file:
        sources = library.sources
        decks = {deck.location: deck for deck in library.decks.values()}
        for path, values in options.items():
            location = library.home.location(path)
            place = place_of(location, sources) or path.stem
            own_tables = [place, decks[location].name] if location in decks else [place]
            for name, value in values.items():
                _check(name, value, place)
                if all(_value(file.settings, table, name) is None for table in own_tables):
                    file.set(place, name, value)


def rename_tables(library: Library, new_names: Mapping[str, str], keep: Collection[str] = ()) -> None:
    """Give the options of decks and folders to their new names. The tables in `keep` are copied, and also stay."""
    with _editing(library) as file:
        for old, new in new_names.items():
            if old not in file.settings.decks or old == table_name(new):
                continue
            options = file.options_in(old)
            for name in DECK_OPTIONS:
                file.set(new, name, options.get(name))
                if old not in keep:
                    file.set(old, name, None)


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


class _ConfigFile:
    """The settings file while it is edited. `settings` is what it held beforehand."""

    def __init__(self, text: str, settings: Settings) -> None:
        self.settings = settings
        self.document = tomlkit.parse(text)
        self._keys: dict[str, list[tuple[str, ...]]] = {"": [()]}  # the keys that lead to the tables of each name
        for keys, _ in deck_tables(self.document):
            self._keys.setdefault(table_name(*keys[1:]), []).append(keys)

    def options_in(self, table_called: str) -> dict[str, Any]:
        """Return a deck's or folder's options as tomlkit's values, which carry the comments on their lines."""
        tables = map(self._table_at, self._keys.get(table_name(table_called), ()))
        written = ((setting_name(key), value) for table in tables for key, value in table.items())
        return {name: value for name, value in written if not isinstance(value, Mapping)}

    def set(self, table_called: str, name: str, value: Any) -> None:
        """Write a setting where it is written already, however its name is spelt there, or else add it."""
        paths = self._keys.setdefault(table_name(table_called), [])
        written = [(keys, key) for keys in paths for key in self._table_at(keys) if setting_name(key) == name]
        if value is None:
            for keys, key in written:
                del self._table_at(keys)[key]
                if keys and self._drop_if_empty(keys):
                    paths.remove(keys)
            return
        if not paths:
            paths.append(self._add_table(table_called))
        for keys, key in written or [(paths[0], name)]:
            self._table_at(keys)[key] = value

    def _table_at(self, keys: tuple[str, ...]) -> Table:
        table: Table = self.document
        for key in keys:
            table = table[key]
        return table

    def _add_table(self, name: str) -> tuple[str, ...]:
        key = next((key for key in self.document if setting_name(key) == "decks"), "decks")
        if key not in self.document:
            self.document[key] = tomlkit.table(is_super_table=True)
        decks = self._table_at((key,))
        # A heading cannot go among lines such as `decks.a.new_per_day = 5`, or between braces.
        is_dotted = any(each and each.key == key and each.is_dotted() for each, _ in self.document.body)
        is_inline = is_dotted or isinstance(decks, InlineTable)
        decks[name] = tomlkit.inline_table() if is_inline else tomlkit.table()
        return key, name

    def _drop_if_empty(self, keys: tuple[str, ...]) -> bool:
        """Remove a table that has neither an option nor a comment left, and say whether it went."""
        table = self._table_at(keys)
        if table or (isinstance(table, Item) and "#" in table.as_string() + table.trivia.comment):
            return False
        del self._table_at(keys[:-1])[keys[-1]]
        return True


@contextmanager
def _editing(library: Library) -> Iterator[_ConfigFile]:
    """Yield the file to change. Save it afterwards, and put it in force."""
    path = library.home.config
    with FileLock(library.home.path / ".config.lock"):
        original = _contents(path)
        before = original.decode(json.detect_encoding(original))
        current = parse_settings(before, path)
        file = _ConfigFile(before.replace("\r\n", "\n"), current)
        yield file
        after = file.document.as_string().replace("\n", "\r\n" if "\r\n" in before else "\n")
        settings = parse_settings(after, path)
        if settings != current:
            if _plain_values(tomllib.loads(after)) != _plain_values(file.document.unwrap()):
                raise QuizzerError(f"{path} was left as it is, since other settings would change. Edit it by hand.")
            with replacing(path) as draft:
                draft.write_bytes(encoded_like(after, original))
                if _contents(path) != original:
                    raise QuizzerError(f"{path} was changed by another program meanwhile. Try again.")
        library.use_settings(settings)


def _plain_values(table: Mapping[str, Any]) -> dict[str, Any]:
    """Return a table without the empty tables inside it, which need not be written."""
    values = {key: _plain_values(value) if isinstance(value, Mapping) else value for key, value in table.items()}
    return {key: value for key, value in values.items() if value != {}}


def _contents(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""
