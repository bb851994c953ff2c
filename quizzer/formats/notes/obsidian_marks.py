"""The marks of Obsidian and its Spaced Repetition plug-in that stand within a line: links, deletions and schedules."""

import re
from datetime import datetime

from quizzer.formats.base import EARLIEST, LONGEST_WAIT, Draft, History
from quizzer.formats.collector import CLOSE, HINT, NUMBERED, OPEN
from quizzer.formats.markup.markdown import CODE_SPAN, MATHS
from quizzer.model.cards import Part
from quizzer.model.progress import Phase

SCHEDULE = re.compile(r"<!--SR:([^<>]*)-->")

_KEPT = rf"(?P<kept>```(?s:.*?)(?:```|\Z)|{CODE_SPAN}|{MATHS})"
_DELETION = re.compile(
    rf"{_KEPT}|==(?![\s=])(?P<highlighted>(?:(?!==)(?s:.)){{1,999}}+)(?<!\s)=="
    r"(?:\^\[(?P<hint>[^\[\]]*)\])?(?:\[\^(?:(?P<number>\d{1,3})|[ahs]+)\])?"
    r"|\{\{(?P<braced>(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})++)\}\}"
)
_INSIDE_DELETION = re.compile(
    r"(?s)(?:(?:c?(?P<number>\d{1,3})|[ahs]+(?=;;))(?:;;|::)|c(?P<short>\d{1,3}):)?(?P<words>.+?)(?:(?:;;|::)(?P<hint>.*))?"
)
_OWN_MARKS = re.compile(
    rf"{_KEPT}|(?P<embed>!)?\[\[(?P<target>[^\[\]|]*)(?:\|(?P<alias>[^\[\]]*))?\]\]"
    r"|==(?![\s=])(?P<highlighted>[^=\n]+)==|%%[^%]*%%|<!--SR:[^<>]*>| \^[\w-]{6,20}$|(?<=^> )\[![\w-]+\][+-]? ?"
    r"|(?P<table_end>(?<=\|)\n(?=[^|\n]+$))",
    re.M,
)
_DUE = re.compile(r"(?:fsrs,)?(?P<day>2[01]\d\d-\d\d-\d\d)[^,]*,(?P<interval>\d{1,5})\b")
_NOT_YET_STUDIED = "2000-01-01"


def with_deletions_marked(text: str, *, braces: bool) -> str:
    """Put highlights and, with `braces`, text in double braces between OPEN and CLOSE."""

    def mark(match: re.Match[str]) -> str:
        parts = _INSIDE_DELETION.fullmatch(match["highlighted"] or (match["braced"] if braces else "") or "")
        if not parts:
            return match[0]
        number = parts["number"] or parts["short"] or match["number"]
        hint = parts["hint"] or match["hint"]
        return OPEN + (number + NUMBERED if number else "") + parts["words"] + (HINT + hint if hint else "") + CLOSE

    return _DELETION.sub(mark, text)


def as_usual_markdown(text: str) -> str:
    """Rewrite Obsidian's own marks as Markdown, or remove them."""
    return _OWN_MARKS.sub(_usual, text).strip()


def _usual(match: re.Match[str]) -> str:
    if match["embed"] and re.search(r"\.\w{3,4}$", match["target"]):
        return f"![](<{match['target']}>)"
    if match["highlighted"]:
        return f"**{match['highlighted']}**"
    if match["table_end"]:
        return "\n\n"  # so that the next line is not one more row
    return match["kept"] or match["alias"] or match["target"] or ""


def history_of(draft: Draft, schedule: str) -> dict[str, History] | None:
    """Return the due date and interval that a schedule has for each item in turn, or None if it does not fit."""
    names = _item_names(draft)
    entries = [_DUE.match(entry.strip()) for entry in schedule.split("!") if entry.strip()]
    if len(entries) > len(names):
        return None
    history = {}
    for name, entry in zip(names, entries, strict=False):
        try:
            due = datetime.fromisoformat(f"{entry['day'] if entry else ''}T12:00Z")
        except ValueError:
            return None
        if entry and entry["day"] != _NOT_YET_STUDIED:
            interval = min(max(int(entry["interval"]), 1), LONGEST_WAIT)
            history[name] = History(
                source=f"{draft.deck}\0{draft.fields}\0{name}",
                phase=Phase.REVIEW,
                due_day=due.toordinal(),
                changed=max(int(due.timestamp() - interval * 86_400) * 1000, EARLIEST),
                interval=interval,
            )
    return history


def _item_names(draft: Draft) -> list[str]:
    if "cloze" not in draft.fields:
        return ["definition", "term"] if "term" in draft.fields else [Part().name]
    numbers = re.findall(r"(?<!\\)\{\{(?:c(\d+)::)?", draft.fields["cloze"])
    in_order = sorted(set(map(int, numbers))) if all(numbers) else range(1, len(numbers) + 1)
    return [f"c{number}" for number in in_order]
