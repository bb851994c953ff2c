"""Settings as people read and type them, on the settings screen and in the `settings` command."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quizzer.app.config import checked_value, choices_of, setting_name
from quizzer.app.config_edits import save_settings
from quizzer.app.deck_options import nearest_table, tables_above, tables_for, value_in
from quizzer.app.library import Library
from quizzer.app.organising import DeckOrFolder, decks_in
from quizzer.kinds.fields import FLAGS
from quizzer.model.errors import QuizzerError, did_you_mean
from quizzer.model.scope import Scope
from quizzer.model.settings import DECK_OPTIONS, LIBRARY_OPTIONS, Settings
from quizzer.scheduling.workload import simulated_reviews
from quizzer.store.fast.log import memory_of

RETENTION = "desired_retention"

_FEW_REVIEWS = 5  # a day; below this, only the change in proportion is worth giving
_LISTS = ("easy_days", "learning_steps", "relearning_steps")
_STEPS = "Waits on the same day, such as 1m 10m 2h. If empty, only a missed item returns, until it is right."
# A label and an explanation for each setting, in the order of the form.
_WORDING = {
    "new_per_day": ("New items a day", "How many items you meet for the first time each day."),
    "reviews_per_day": ("Reviews a day", "The most reviews in a day. The rest wait for the next."),
    RETENTION: ("Retention", "The chance of recall, from 70% to 99%, at which an item comes due."),
    "easy_days": ("Easy days", "Weekdays that get about half as many reviews, such as: sat sun"),
    "learning_steps": ("Learning steps", _STEPS),
    "relearning_steps": ("Relearning steps", _STEPS),
    "learn_ahead_minutes": (
        "Learn ahead (minutes)",
        "With nothing else left, a step is asked this much early.",
    ),
    "day_starts_at": ("Day starts at (hour)", "The hour, from 0 to 23, at which a study day begins."),
    "max_interval_days": ("Longest interval (days)", "The most days between two reviews of an item."),
    "leech_lapses": ("Leech after (lapses)", "An item that is forgotten this many times is marked as a leech."),
    "max_answer_seconds": ("Longest answer (seconds)", "An answer that takes more seconds is recorded as this long."),
    "backups_kept": ("Backups kept", "How many daily backups of your progress are kept."),
    "play_sounds": ("Play sounds", "Whether a card's sound plays as it is shown. Ctrl+R plays it either way."),
    "theme": ("Theme", "The colours that quizzer starts with."),
}


@dataclass(frozen=True, kw_only=True)
class SettingField:
    """One setting of the library, a folder or a deck."""

    name: str
    label: str
    explanation: str
    own: str  # its value as it would be typed, or empty if it is not set here
    inherited: str  # the value that applies if it is not set here
    source: str  # where that comes from
    choices: tuple[str, ...]


class SettingsForm:
    """The settings of one deck or folder or, without one, of the whole library."""

    def __init__(self, library: Library, chosen: DeckOrFolder | None = None) -> None:
        self._library = library
        self._chosen = chosen
        self._own_tables: list[str] = []
        self._tables_above: list[str] = []
        if chosen:
            own, *self._tables_above = tables_above(chosen.place)
            self._own_tables = [own] if chosen.deck is None else tables_for(library.decks[chosen.deck])[:2]

    def fields(self) -> list[SettingField]:
        """Return the settings that can be made here."""
        names = DECK_OPTIONS if self._chosen else dict.fromkeys([*_WORDING, *LIBRARY_OPTIONS])
        return [self._field(name) for name in names]

    def value_of(self, name: str, typed: str) -> Any:
        """Return what to write in the file for a typed value, or None for an empty one. Raise QuizzerError if wrong."""
        if name not in LIBRARY_OPTIONS:
            hint = did_you_mean(name, LIBRARY_OPTIONS) or "'quizzer settings' lists them."
            raise QuizzerError(f"'{name}' is not a setting. {hint}")
        if not typed.strip():
            return None
        value = _as_value(name, typed.strip())
        try:
            checked_value(name, value)
        except ValueError as error:
            reason = f"must be from 70% to 99%, not {typed.strip()}" if name == RETENTION else error
            raise QuizzerError(f"{self._field(name).label} {reason}.") from error
        return value

    def save(self, typed: Mapping[str, str]) -> None:
        """Save some settings, each as it was typed. An empty one is inherited again."""
        changes = {setting_name(name): self.value_of(setting_name(name), text) for name, text in typed.items()}
        table = ""
        if self._chosen:
            written = [name for name in self._own_tables if name in self._library.settings.decks]
            table = written[0] if written else self._chosen.place
        save_settings(self._library, changes, table)

    def load_at(self, typed_retention: str) -> str:
        """Return a sentence on what a retention would do to the daily load, or nothing if it is the present one."""
        from quizzer.store.backlog import reviews_a_day  # loads SQLModel

        library = self._library
        field = self._field(RETENTION)
        now = self.value_of(RETENTION, field.own or field.inherited)
        wanted = self.value_of(RETENTION, typed_retention.strip() or field.inherited)
        if wanted == now:
            return ""
        parameters = memory_of(library.db).parameters
        ratio = simulated_reviews(parameters, wanted) / simulated_reviews(parameters, now)
        change = f"{ratio:.1f} times as many" if ratio >= 2 else f"{abs(ratio - 1):.0%} {_more_or_fewer(ratio)}"
        sentence = f"In the long run, {_as_text(RETENTION, wanted)} takes about {change} reviews"
        daily = reviews_a_day(library.db, Scope(self._decks_following_retention()))
        if daily < _FEW_REVIEWS:
            return f"{sentence}."
        return f"{sentence}: {daily * ratio:,.0f} a day in place of {daily:,.0f}."

    def _decks_following_retention(self) -> list[int]:
        """Return the decks for which a retention that is set here counts, since nothing nearer sets it."""
        library = self._library
        decks = decks_in(library, self._chosen) if self._chosen else library.decks.values()
        reaching = {"", *self._own_tables, *self._tables_above}
        return [deck.id for deck in decks if nearest_table(library.settings, tables_for(deck), RETENTION) in reaching]

    def _field(self, name: str) -> SettingField:
        settings = self._library.settings
        own: Any
        if self._chosen and name in DECK_OPTIONS:
            table = nearest_table(settings, self._own_tables, name)
            own = value_in(settings, table, name) if table else None
            above = nearest_table(settings, self._tables_above, name)
            inherited = value_in(settings, above, name)
            source = above or "the library"
        else:
            inherited = getattr(Settings(), name)
            own = None if getattr(settings, name) == inherited else getattr(settings, name)
            source = "default"
        label, explanation = _WORDING.get(name, (name.replace("_", " ").capitalize(), ""))
        return SettingField(
            name=name,
            label=label,
            explanation=explanation,
            own="none" if own == () else _as_text(name, own),
            inherited=_as_text(name, inherited),
            source=source,
            choices=("true", "false") if isinstance(inherited, bool) else choices_of(name),
        )


def _more_or_fewer(ratio: float) -> str:
    return "more" if ratio > 1 else "fewer"


def _as_text(name: str, value: Any) -> str:
    if value is None:
        return ""
    if name == RETENTION:
        return f"{value * 100:g}%"
    if isinstance(value, tuple):
        return " ".join(each[:3] if isinstance(each, str) else f"{each:g}m" for each in value)
    return str(value).lower()


def _as_value(name: str, typed: str) -> Any:
    """Return typed text as the value that it stands for, or unchanged if it stands for none."""
    if name in _LISTS:
        words = re.findall(r"\d+(?:\.\d+)? ?[smh]\b|[^\s,;\"'\[\]]+", typed.lower())
        return [_as_number(word) for word in words if word not in ("none", "and")]
    if name == RETENTION:
        number = _as_number(typed.removesuffix("%").strip().replace(",", "."))
        is_percentage = not isinstance(number, str) and (number > 1 or typed.endswith("%"))
        return round(float(number) / 100, 6) if is_percentage else number
    if isinstance(getattr(Settings(), name), bool):
        return FLAGS.get(typed.lower(), typed)
    return _as_number(re.sub(r"(?<=\d)[, ](?=\d{3}\b)", "", typed.strip("\"'")))


def _as_number(text: str) -> float | str:
    if re.fullmatch(r"\d{1,20}", text):
        return int(text)
    return float(text) if re.fullmatch(r"\d*\.\d+", text) else text
