"""Which options an answer key names. A file has one way of naming them, so it is decided for the whole file."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from quizzer.formats.collector import Collector
from quizzer.formats.tabular.roles import OPTION
from quizzer.model.errors import QuizzerError

Positions = frozenset[int]

POSITION = "position"  # as a first label, for keys whose name says that they are not the text of an option
LABELS = re.compile(r"(?i)(?:option ?)?[a-h0-9](?:[,;| ]+[a-h0-9])*[.)]?")

_WAYS = {"text": "its text", "letter": "its letter", "number": "its number from 1", "index": "its index from 0"}
_DIGITS = frozenset("0123456789")
_JOINS = re.compile(r"(?:[\s,;|/&+]|\band\b)+")
_NAMED = re.compile(rf"(?i)(?:{OPTION})[ _-]?([a-z]|[1-9]\d?)")
_LABELLED = re.compile(r"(?s)\(?([A-Za-z])(?:[.):]| -)\s+(.+)")


class KeyedQuestion(NamedTuple):
    where: str
    options: Sequence[str]  # an empty one keeps its place
    keys: Sequence[str]


def without_labels(options: Sequence[str]) -> Sequence[str]:
    """If they are written "A. Paris", "B. Rome" and so on."""
    matches = [_LABELLED.fullmatch(option) for option in options]
    for at, (option, match) in enumerate(zip(options, matches, strict=True)):
        if option and not (match and ord(match[1].lower()) - ord("a") == at):
            return options
    return [match[2] if match else "" for match in matches]


def by_text(options: Sequence[str], key: str) -> Positions:
    """The closest spelling that leaves no doubt."""
    for fold in (str.strip, lambda text: " ".join(text.casefold().split()).rstrip(".")):
        wanted = fold(key)
        places = [at for at, option in enumerate(options) if option and fold(option) == wanted]
        if places:
            return frozenset(places if len({options[at] for at in places}) == 1 else ())
    return frozenset()


def by_label(way: str, options: Sequence[str], key: str) -> Positions:
    labels = [label.strip("()[].\"'") for label in _JOINS.split(key) if label]
    if len(set(labels)) < len(labels):  # a mask, such as 0 1 0, or nothing
        is_mask = len(labels) == len(options) and set(labels) <= {"0", "1"} and way != "letter"
        return frozenset(at for at, label in enumerate(labels) if is_mask and label == "1")
    if way == "letter" and re.fullmatch(r"[A-H]{2,8}", key) and list(key) == sorted(set(key)):
        labels = list(key)
    if way == "letter" and all(re.fullmatch("[A-Za-z]", label) for label in labels):
        places = [ord(label.lower()) - ord("a") for label in labels]
    elif way != "letter" and all(re.fullmatch(r"[0-9]{1,2}(\.0)?", label) for label in labels):
        places = [int(float(label)) - (way == "number") for label in labels]
    else:
        return frozenset()
    return frozenset(places if all(0 <= at < len(options) and options[at] for at in places) else ())


def _in_full(options: Sequence[str], key: str) -> Positions:
    """A key that reads the same in any file: "Option B", "B) Rome", or the words of one option or several."""
    if len(key) < 2 or re.fullmatch(r"[\d\s,;|.]+", key):
        return frozenset()
    if places := by_text(options, key):
        return places
    if named := _NAMED.fullmatch(key):
        return by_label("number" if named[1].isdigit() else "letter", options, named[1])
    if labelled := _LABELLED.fullmatch(key):
        return by_label("letter", options, labelled[1]) & by_text(options, labelled[2])
    for sign in "|;\n,":
        parts = [by_text(options, part) for part in key.split(sign, 26) if len(part.strip()) > 1]
        if len(parts) == key.count(sign) + 1 > 1 and all(parts):
            return frozenset().union(*parts)
    return frozenset()


def _places(way: str, options: Sequence[str], keys: Sequence[str]) -> Positions:
    found = [
        (by_text(options, key) if way == "text" else by_label(way, options, key)) or _in_full(options, key)
        for key in keys
    ]
    return frozenset().union(*found) if all(found) else frozenset()


def surely_named(options: Sequence[str], keys: Sequence[str]) -> Positions:
    """By text or letter, which need no other entry to settle them."""
    if any(map(str.isdigit, keys)):
        return frozenset()
    options = without_labels(options)
    return _places("text", options, keys) or _places("letter", options, keys)


def _may_all_be_wrong(questions: Sequence[KeyedQuestion]) -> bool:
    """Whether every question has a one-digit option, as its key is, and yet no key is among them."""
    return all(
        set(keys) <= _DIGITS - set(options) and not _DIGITS.isdisjoint(options) for _, options, keys in questions
    )


def right_options(
    questions: Sequence[KeyedQuestion], collector: Collector, *, first_label: str = ""
) -> list[Positions]:
    """Empty for a key that names no option. `first_label` is what the file calls its first option."""
    forced = collector.options.key
    readings = {way: [_places(way, *question[1:]) for question in questions] for way in ([forced] if forced else _WAYS)}
    if first_label == POSITION and not forced and any(map(any, (readings["index"], readings["number"]))):
        del readings["text"]
    labelled = {"1": "number", "0": "index"}.get(first_label)
    if labelled and not forced:
        other = "index" if labelled == "number" else "number"
        if not any(b and not a for a, b in zip(readings[labelled], readings[other], strict=True)):
            del readings[other]
    best = max(readings, key=lambda way: sum(map(bool, readings[way])))
    if not forced and best != "text" and 0 < 2 * sum(map(bool, readings[best])) < len(questions):  # so by chance
        question = questions[readings[best].index(frozenset())]
        raise QuizzerError(
            f"{collector.name}, {question.where}: the answer '{question.keys[0][:40]}', like most, names no option. "
            "Say how they are named with --key or, if a table's options are all wrong ones, "
            "use --columns question,answer,wrong,wrong."
        )
    if not forced and first_label != POSITION and best in ("number", "index") and _may_all_be_wrong(questions):
        raise QuizzerError(
            f"{collector.name}, {questions[0].where}: the answer '{questions[0].keys[0][:40]}' may be an option's "
            f"place, or the right number beside wrong ones. Say which with --key {best} or, for a table, "
            "--columns question,answer,wrong,wrong."
        )
    for way, rival in readings.items():
        pairs = list(zip(readings[best], rival, strict=True))
        ahead, behind = sum(bool(a and not b) for a, b in pairs), sum(bool(b and not a) for a, b in pairs)
        differing = [at for at, (a, b) in enumerate(pairs) if a and b and a != b]
        if differing and ahead <= 3 * behind + (way == labelled) * len(questions) // 10:
            question = questions[differing[0]]
            first, second = (question.options[min(places)][:40] for places in pairs[differing[0]])
            raise QuizzerError(
                f"{collector.name}, {question.where}: the answer '{question.keys[0][:40]}' may mean '{first}', by "
                f"{_WAYS[best]}, or '{second}', by {_WAYS[way]}. Say which with --key {best} or --key {way}."
            )
    if any(readings[best]):
        collector.say(f"The right option is named by {_WAYS[best]} (--key changes that).")
    return readings[best]
