"""Reading `config.toml`."""

import json
import re
from pathlib import Path
from typing import Any, get_args

from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.settings import Settings

_MINUTES = {"s": 1 / 60, "m": 1, "h": 60}


def read_settings(path: Path) -> Settings:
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
            line = next(
                (n for n, line in enumerate(text.split("\n"), 1) if re.match(rf"\W*{re.escape(key)}\b", line)), 1
            )
            raise QuizzerError(f"{path}:{line}: '{key}' {error}") from error
    return Settings(**settings)


def _checked(name: str, value: Any) -> Any:
    if name not in Settings._fields:
        raise ValueError(f"is not a setting. {did_you_mean(name, Settings._fields) or ', '.join(Settings._fields)}")
    declared: Any = Settings.__annotations__[name]
    if isinstance(Settings._field_defaults[name], str):
        if str(value).lower() not in get_args(declared):
            raise ValueError(f"must be {' or '.join(map(repr, get_args(declared)))}, not {value!r}")
        return value.lower()
    kind, (low, high) = get_args(declared)
    is_list = kind not in (int, float)
    numbers = [_in_minutes(each) for each in value] if is_list and isinstance(value, list) else [value]
    allowed = (int,) if kind is int else (int, float)
    if not all(type(number) in allowed and low <= number <= high for number in numbers):
        what = "a list of minutes, each" if is_list else "a whole number" if kind is int else "a number"
        raise ValueError(f"must be {what} from {low:g} to {high:,g}, not {value!r}")
    return tuple(numbers) if is_list else value


def _in_minutes(step: Any) -> Any:
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([smh])", step) if isinstance(step, str) else None
    return float(match[1]) * _MINUTES[match[2]] if match else step
