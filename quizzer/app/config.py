"""Reading `config.toml`."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.settings import DECK_OPTIONS, LIBRARY_OPTIONS, WEEKDAYS, Settings

_MINUTES = {"s": 1 / 60, "m": 1, "h": 60}


class _BadSettingError(Exception):
    """A setting is wrong. `keys` lead to it from the top of the file."""

    def __init__(self, keys: tuple[str, ...], reason: str) -> None:
        super().__init__(f"'{keys[-1]}' {reason}")
        self.keys = keys


def read_settings(path: Path) -> Settings:
    """Return the settings in a file, or the defaults if there is none. A bad setting is an error with its line."""
    return parse_settings(_text_of(path), path) if path.exists() else Settings()


def written_settings(path: Path) -> set[str]:
    """Return the names of the library's settings that a valid file sets, even if to their defaults."""
    import tomllib

    return set(map(setting_name, tomllib.loads(_text_of(path)))) if path.exists() else set()


def _text_of(path: Path) -> str:
    try:
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except (OSError, ValueError) as error:
        raise QuizzerError(f"{path}: {error}.") from error


def parse_settings(text: str, path: Path) -> Settings:
    """Return the settings in the text of the file at this path."""
    import tomllib

    try:
        written = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        advice = "Write one 'name = value' to a line, with text in quotes"
        if "table declaration" in str(error):
            advice = 'Put a name with a space, a slash or an accent in quotes, as in [decks."spanish/verbs"]'
        raise QuizzerError(f"{path}: {error}. {advice}.") from error
    try:
        plain = {key: value for key, value in written.items() if setting_name(key) != "decks"}
        settings = _checked_table(plain, (), LIBRARY_OPTIONS)
        decks: dict[str, dict[str, float]] = {}
        for keys, table in deck_tables(written):
            if options := _checked_table(_values_in(table), keys, DECK_OPTIONS):
                decks.setdefault(table_name(*keys[1:]), {}).update(options)
    except _BadSettingError as error:
        raise QuizzerError(f"{path}:{_line_of(error.keys, text)}: {error}") from error
    return Settings(**settings, decks=decks)


def setting_name(key: str) -> str:
    """Return the setting that a key stands for, whatever its letter case and with dashes or underscores."""
    return key.lower().replace("-", "_")


def table_name(*parts: str) -> str:
    """Return the name of a deck or folder in the form by which `Settings.decks` is looked up."""
    from unicodedata import normalize

    return normalize("NFC", "/".join(parts)).casefold().replace("\\", "/").strip("/")


def deck_tables(document: Mapping[str, Any]) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Yield each table under `decks`, with the keys that lead to it. `[decks.a.b]` means the same as "a/b"."""
    for key, decks in document.items():
        if setting_name(key) != "decks":
            continue
        if not isinstance(decks, Mapping) or _values_in(decks):
            raise _BadSettingError((key,), "needs the name of a deck or folder, as in [decks.spanish]")
        yield from _tables_in(decks, (key,))


def _tables_in(table: Mapping[str, Any], keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield (*keys, key), value
            yield from _tables_in(value, (*keys, key))


def _values_in(table: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in table.items() if not isinstance(value, Mapping)}


def _checked_table(table: Mapping[str, Any], keys: tuple[str, ...], allowed: Collection[str]) -> dict[str, Any]:
    settings = {}
    for key, value in table.items():
        name = setting_name(key)
        if name not in allowed:
            reason = f"is not a setting. {did_you_mean(name, allowed) or ', '.join(allowed)}"
            if name in LIBRARY_OPTIONS:
                reason = "is for the whole library. Move it above the first [decks.NAME] line."
            raise _BadSettingError((*keys, key), reason)
        try:
            settings[name] = checked_value(name, value)
        except ValueError as error:
            raise _BadSettingError((*keys, key), str(error)) from error
    return settings


def _line_of(keys: tuple[str, ...], text: str) -> int:
    """Return the number of the line that sets a key, which `tomllib` does not report."""
    offset = 0
    for key in keys:
        if found := re.compile(rf"(?m)^[^#\n]*?(?<![\w-])({re.escape(key)})(?![\w/-])").search(
            text, text.rfind("\n", 0, offset) + 1
        ):
            offset = found.start(1)
    return text.count("\n", 0, offset) + 1


def choices_of(name: str) -> tuple[str, ...]:
    """Return the words that a setting chooses one of, or none if it is another kind of setting."""
    arguments = get_args(Settings.__annotations__[name])
    return arguments if all(isinstance(argument, str) for argument in arguments) else ()


def checked_value(name: str, value: Any) -> Any:
    """Return a setting's value, or raise ValueError with the rest of a sentence that starts with its name."""
    declared = Settings.__annotations__[name]
    if name == "easy_days":
        return _checked_weekdays(value)
    if declared is bool:
        if not isinstance(value, bool):
            raise ValueError(f"must be true or false, not {value!r}")
        return value
    if choices := choices_of(name):
        return _checked_choice(value, choices)
    kind, (low, high) = get_args(declared)
    return _checked_numbers(value, kind, low, high)


def _checked_choice(value: Any, choices: tuple[str, ...]) -> str:
    choice = str(value).lower()
    if choice not in choices:
        raise ValueError(f"must be {' or '.join(map(repr, choices))}, not {value!r}")
    return choice


def _checked_weekdays(value: Any) -> tuple[str, ...]:
    """Return the full names of some weekdays, which may be written as their first two letters or more."""
    chosen = set()
    for written in value if isinstance(value, list) else [value]:
        matches = [day for day in WEEKDAYS if day.startswith(str(written).strip().lower())]
        if len(matches) != 1:
            raise ValueError(f'must be a list of weekdays, such as ["sat", "sun"], not {written!r}')
        chosen.update(matches)
    return tuple(day for day in WEEKDAYS if day in chosen)


def _checked_numbers(value: Any, kind: type, low: float, high: float) -> Any:
    """Return a number of the given kind, or for any other kind a tuple of minutes, if all are within the limits."""
    is_list = kind not in (int, float)
    numbers = [_in_minutes(each) for each in value] if is_list and isinstance(value, list) else [value]
    allowed = (int,) if kind is int else (int, float)
    if not all(type(number) in allowed and low <= number <= high for number in numbers):
        what = {int: "a whole number", float: "a number"}.get(kind, "a list of minutes, each")
        raise ValueError(f"must be {what} from {low:g} to {high:,g}, not {value!r}")
    return tuple(numbers) if is_list else value


def _in_minutes(step: Any) -> Any:
    """Return a step such as "30s" or "2h" as minutes, and anything else unchanged."""
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([smh])", step) if isinstance(step, str) else None
    return float(match[1]) * _MINUTES[match[2]] if match else step
