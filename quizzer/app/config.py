"""Reading `config.toml`."""

import json
import re
from pathlib import Path
from typing import Any, get_args

from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.settings import Settings

_MINUTES = {"s": 1 / 60, "m": 1, "h": 60}


def read_settings(path: Path) -> Settings:
    """Return the settings in a file, or the defaults if there is none. A bad setting is an error with its line."""
    if not path.exists():
        return Settings()
    import tomllib

    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
        written = tomllib.loads(text)
    except (OSError, ValueError, RecursionError) as error:
        raise QuizzerError(f"{path}: {error}. Write one 'name = value' to a line, with text in quotes.") from error
    settings = {}
    for key, value in written.items():
        name = key.lower().replace("-", "_")
        try:
            settings[name] = _checked(name, value)
        except ValueError as error:
            raise QuizzerError(f"{path}:{_line_of(key, text)}: '{key}' {error}") from error
    return Settings(**settings)


def _line_of(key: str, text: str) -> int:
    """Return the number of the line that sets a key, which `tomllib` does not report."""
    lines = enumerate(text.split("\n"), 1)
    return next((number for number, line in lines if re.match(rf"\W*{re.escape(key)}\b", line)), 1)


def _checked(name: str, value: Any) -> Any:
    """Return a setting's value, or raise ValueError with the rest of a sentence that starts with its name."""
    if name not in Settings._fields:
        raise ValueError(f"is not a setting. {did_you_mean(name, Settings._fields) or ', '.join(Settings._fields)}")
    declared = get_args(Settings.__annotations__[name])
    if isinstance(Settings._field_defaults[name], str):
        return _checked_choice(value, declared)
    kind, (low, high) = declared
    return _checked_numbers(value, kind, low, high)


def _checked_choice(value: Any, choices: tuple[str, ...]) -> str:
    choice = str(value).lower()
    if choice not in choices:
        raise ValueError(f"must be {' or '.join(map(repr, choices))}, not {value!r}")
    return choice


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
