"""Finding the options that an answer key names. Every reader resolves its keys here.

A key such as "2" may be an option's text, its number from 1 or its index from 0. A file has one way of naming options,
so `right_options` chooses the way that explains the whole file, and refuses if two ways explain it differently.
Each function returns positions in the list of options, and no positions if the key names none.
"""

import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from quizzer.formats.collector import Collector, UnusableError
from quizzer.formats.tabular.roles import OPTION
from quizzer.model.errors import QuizzerError

Positions = frozenset[int]

NO_OPTION: Positions = frozenset()
POSITION = "position"  # as a first label, for keys whose name says that they are not the text of an option
LABELS = re.compile(r"(?i)(?:option ?)?[a-h0-9](?:[,;| ]+[a-h0-9])*[.)]?")

_WAYS = {"text": "its text", "letter": "its letter", "number": "its number from 1", "index": "its index from 0"}
_WAY_BY_FIRST_LABEL = {"1": "number", "0": "index"}
_DIGITS = frozenset("0123456789")
_BETWEEN_LABELS = re.compile(r"(?:[\s,;|/&+]|\band\b)+")
_WORD_AND_LABEL = re.compile(rf"(?i)(?:{OPTION})[ _-]?([a-z]|[1-9]\d?)")
_LABEL_AND_TEXT = re.compile(r"(?s)\(?(?P<letter>[A-Za-z])(?:(?:[.):]| -)\s+|[:)](?=\w\w|\d))(?P<text>.+)")


@dataclass(frozen=True)
class KeyedQuestion:
    """A question's options and its keys, as the file has them."""

    where: str
    options: Sequence[str]  # an empty one keeps its position
    keys: Sequence[str]


def without_labels(options: Sequence[str]) -> Sequence[str]:
    """Remove the letters from options that are all written as "A. Paris", "B. Rome" and so on."""
    texts = []
    for position, option in enumerate(options):
        match = _LABEL_AND_TEXT.fullmatch(option)
        if option and not (match and _letter_position(match["letter"]) == position):
            return options
        texts.append(match["text"] if match else "")
    return texts


def by_text(options: Sequence[str], key: str) -> Positions:
    """Find the option that the key repeats exactly or, failing that, apart from case, spacing and a full stop."""
    for normalise in (str.strip, _loose_spelling):
        wanted = normalise(key)
        found = [position for position, option in enumerate(options) if option and normalise(option) == wanted]
        if found:
            is_one_text = len({options[position] for position in found}) == 1
            return frozenset(found) if is_one_text else NO_OPTION
    return NO_OPTION


def by_letter(options: Sequence[str], key: str) -> Positions:
    """Resolve a key such as "b", "A, C" or "AC"."""
    labels = list(key.rstrip(".)")) if is_letter_run(key.rstrip(".)")) else _labels_in(key)
    if len(set(labels)) < len(labels) or not all(re.fullmatch("[A-Za-z]", label) for label in labels):
        return NO_OPTION
    return _existing(options, [_letter_position(label) for label in labels])


def by_number(options: Sequence[str], key: str, *, first: int) -> Positions:
    """Resolve a key such as "2" or "1, 3", counting from `first`. A key that repeats a number can only be a mask."""
    labels = _labels_in(key)
    if len(set(labels)) < len(labels):
        return (by_mask(options, labels) or NO_OPTION) if len(labels) == len(options) else NO_OPTION
    if not all(re.fullmatch(r"[0-9]{1,2}(\.0)?", label) for label in labels):
        return NO_OPTION
    return _existing(options, [int(float(label)) - first for label in labels])


def by_mask(options: Sequence[str], marks: Sequence[str]) -> Positions | None:
    """Resolve a 1 or 0, or a true or false, for each option. Return None if the marks are not such a mask."""
    words = [mark.lower() for mark in marks]
    is_mask = set(words) <= {"0", "1"} or set(words) <= {"false", "true"}
    if not words or not is_mask or any(options[len(words) :]):
        return None
    return frozenset(position for position, word in enumerate(words) if word in ("1", "true"))


def by_own_label(labels: Sequence[str], keys: Iterable[str]) -> Positions:
    """Resolve keys against the labels that the file itself gives its options."""
    positions = {label.lower(): position for position, label in enumerate(labels)}
    wanted = {key.lower() for key in keys}
    if len(positions) < len(labels) or not wanted <= positions.keys():
        return NO_OPTION
    return frozenset(positions[key] for key in wanted)


def require_agreement(keyed: Set[object], marked: Set[object]) -> None:
    """Raise UnusableError if a question has both a key and marked options, and they differ."""
    if keyed and marked and keyed != marked:
        raise UnusableError("its answer and its marked option disagree")


def is_letter_run(key: str) -> bool:
    """Say whether a key is letters run together in order, such as "ACD", and so probably not a word."""
    return bool(re.fullmatch("[A-H]{2,8}", key)) and list(key) == sorted(set(key))


def by_text_or_letter(options: Sequence[str], keys: Sequence[str]) -> Positions:
    """Resolve keys in the two ways that need no other question to confirm them."""
    if any(key.isdigit() for key in keys):
        return NO_OPTION
    options = without_labels(options)
    return _resolve_all("text", options, keys) or _resolve_all("letter", options, keys)


def by_only_reading(options: Sequence[str], key: str, ways: Iterable[str]) -> Positions:
    """Resolve a key in each of these ways, and accept the result only if those that find an option agree."""
    readings = {_resolve(way, options, key) for way in ways} - {NO_OPTION}
    return readings.pop() if len(readings) == 1 else NO_OPTION


def right_options(
    questions: Sequence[KeyedQuestion], collector: Collector, *, first_label: str = ""
) -> list[Positions]:
    """Resolve the keys of a whole file in one way. `first_label` is what the file calls its first option."""
    if way := collector.options.key:
        found = [_resolve_all(way, question.options, question.keys) for question in questions]
    else:
        readings = _possible_readings(questions, first_label)
        way = max(readings, key=lambda each: sum(map(bool, readings[each])))
        found = readings[way]
        _refuse_chance_matches(collector.name, questions, way, found)
        if first_label != POSITION:
            _refuse_numbers_beside_wrong_ones(collector.name, questions, way)
        _refuse_rival_readings(collector.name, questions, way, readings, first_label)
    if any(found):
        collector.say(f"The right option is named by {_WAYS[way]} (--key changes that).")
    return found


def _possible_readings(questions: Sequence[KeyedQuestion], first_label: str) -> dict[str, list[Positions]]:
    """Resolve every key in every way, except the ways that the file's own labels rule out."""
    readings = {way: [_resolve_all(way, each.options, each.keys) for each in questions] for way in _WAYS}
    if first_label == POSITION and (any(readings["index"]) or any(readings["number"])):
        del readings["text"]
    if labelled := _WAY_BY_FIRST_LABEL.get(first_label):
        other = "index" if labelled == "number" else "number"
        if not _resolved_only_by(readings[other], readings[labelled]):
            del readings[other]
    return readings


def _resolved_only_by(reading: Sequence[Positions], other: Sequence[Positions]) -> int:
    """Count the keys that name an option in the first reading and none in the other."""
    return sum(1 for own, theirs in zip(reading, other, strict=True) if own and not theirs)


def _refuse_chance_matches(file: str, questions: Sequence[KeyedQuestion], way: str, found: list[Positions]) -> None:
    if way != "text" and 0 < 2 * sum(map(bool, found)) < len(questions):
        raise QuizzerError(
            f"{_the_answer(file, questions[found.index(NO_OPTION)])}, like most, names no option. "
            "Say how they are named with --key or, if a table's options are all wrong ones, "
            "use --columns question,answer,wrong,wrong."
        )


def _refuse_numbers_beside_wrong_ones(file: str, questions: Sequence[KeyedQuestion], way: str) -> None:
    """Refuse if every key is one digit, and every question has one-digit options that differ from it."""
    if way in ("number", "index") and all(
        set(each.keys) <= _DIGITS - set(each.options) and not _DIGITS.isdisjoint(each.options) for each in questions
    ):
        raise QuizzerError(
            f"{_the_answer(file, questions[0])} may be an option's place, or the right number beside wrong ones. "
            f"Say which with --key {way} or, for a table, --columns question,answer,wrong,wrong."
        )


def _refuse_rival_readings(
    file: str, questions: Sequence[KeyedQuestion], way: str, readings: dict[str, list[Positions]], first_label: str
) -> None:
    """Refuse if another way explains nearly as many keys, and gives some question a different answer."""
    best = readings[way]
    for rival_way, rival in readings.items():
        lead_needed = 3 * _resolved_only_by(rival, best)
        if rival_way == _WAY_BY_FIRST_LABEL.get(first_label):
            lead_needed += len(questions) // 10
        if _resolved_only_by(best, rival) > lead_needed:
            continue
        for question, own, theirs in zip(questions, best, rival, strict=True):
            if own and theirs and own != theirs:
                first, second = question.options[min(own)][:40], question.options[min(theirs)][:40]
                raise QuizzerError(
                    f"{_the_answer(file, question)} may mean '{first}', by {_WAYS[way]}, or '{second}', by "
                    f"{_WAYS[rival_way]}. Say which with --key {way} or --key {rival_way}."
                )


def _the_answer(file: str, question: KeyedQuestion) -> str:
    return f"{file}, {question.where}: the answer '{question.keys[0][:40]}'"


def _resolve_all(way: str, options: Sequence[str], keys: Sequence[str]) -> Positions:
    found = [_resolve(way, options, key) or _spelled_out(options, key) for key in keys]
    return NO_OPTION.union(*found) if all(found) else NO_OPTION


def _resolve(way: str, options: Sequence[str], key: str) -> Positions:
    if way == "text":
        return by_text(options, key)
    if way == "letter":
        return by_letter(options, key)
    return by_number(options, key, first=1 if way == "number" else 0)


def _spelled_out(options: Sequence[str], key: str) -> Positions:
    """Resolve a key that means the same in any file: "Option B", "B) Rome", or the text of one option or several."""
    if len(key) < 2 or re.fullmatch(r"[\d\s,;|.]+", key):
        return NO_OPTION
    if found := by_text(options, key):
        return found
    if match := _WORD_AND_LABEL.fullmatch(key):
        return by_letter(options, match[1]) or by_number(options, match[1], first=1)
    if match := _LABEL_AND_TEXT.fullmatch(key):
        return by_letter(options, match["letter"]) & by_text(options, match["text"])
    for separator in "|;\n,":
        parts = [by_text(options, part) for part in key.split(separator, 26) if len(part.strip()) > 1]
        if len(parts) == key.count(separator) + 1 > 1 and all(parts):
            return NO_OPTION.union(*parts)
    return NO_OPTION


def _labels_in(key: str) -> list[str]:
    return [label.strip("()[].\"'") for label in _BETWEEN_LABELS.split(key) if label]


def _existing(options: Sequence[str], positions: Sequence[int]) -> Positions:
    all_exist = all(0 <= position < len(options) and options[position] for position in positions)
    return frozenset(positions) if all_exist else NO_OPTION


def _letter_position(letter: str) -> int:
    return ord(letter.lower()) - ord("a")


def _loose_spelling(text: str) -> str:
    return " ".join(text.casefold().split()).rstrip(".")
