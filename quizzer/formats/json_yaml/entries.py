"""A card of another tool's YAML or JSON, read by the names of its keys."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from quizzer.formats.answer_keys import (
    NO_OPTION,
    Positions,
    by_mask,
    by_own_label,
    by_text_or_letter,
    require_agreement,
)
from quizzer.formats.collector import DraftOption, UnusableError
from quizzer.formats.json_yaml.documents import fault_of
from quizzer.formats.json_yaml.values import ABSENT, LabelledOption, is_boolean, is_yes, options_in, text_of
from quizzer.formats.moodle import banks
from quizzer.formats.tabular.records import NO, YES, Record
from quizzer.formats.tabular.roles import EXTRA, FRONTS, ColumnRole, bare, is_side, roles_of

ANSWERING = ("answer", "correct", "definition", "options", "option", "cloze", "wrong")

_STEMS = ("text", "title", "content", "body", "name", "description")
_TEXT_ROLES = (*FRONTS, "definition", "explanation", "extra", "tags", "deck", "id", "source", "code", "image")
_VAGUE = ("key", "solution", "response")


@dataclass(frozen=True, kw_only=True)
class _Member:
    """One key of an entry, with its value."""

    name: str
    role: ColumnRole
    value: Any

    @property
    def text(self) -> str:
        return text_of(self.value)


_Members = dict[str, list[_Member]]  # by the name of their role


@lru_cache(maxsize=1024)
def roles_in(names: tuple[str, ...], given: tuple[str, ...]) -> Sequence[ColumnRole]:
    """Return the role of each of an entry's keys. `given` is --columns."""
    roles = roles_of(names, given)
    words = [bare(name) for name in names]
    sides = _missing_sides(words, {role.name for role in roles})
    roles = [ColumnRole(sides[word]) if word in sides else role for word, role in zip(words, roles, strict=True)]
    return roles if given else _one_of_each(words, roles)


def _missing_sides(words: Sequence[str], found: set[str]) -> dict[str, str]:
    """Return roles for vague keys such as "title", where no clearer key holds that side of the card."""
    has_front = not found.isdisjoint(FRONTS)
    answering = found & set(ANSWERING)
    if not has_front and answering - {"correct"}:
        stem = next((word for word in _STEMS if word in words), "")
        return {stem: "term" if "definition" in found else "question"}
    if "term" in found and not answering:
        return {"description": "definition"}
    languages = [word for word in words if is_side(word)]
    if not has_front and not answering and len(languages) == 2:
        return dict(zip(languages, ("question", "answer"), strict=True))
    return {}


def _one_of_each(words: Sequence[str], roles: list[ColumnRole]) -> list[ColumnRole]:
    """Where two keys could be the same side of the card, keep the plainer name and make the other extra."""
    found = {role.name for role in roles}
    named = list(zip(words, roles, strict=True))
    has_answer = any(role.name in ("answer", "correct") and word not in (*_VAGUE, "answers") for word, role in named)
    extra_roles: tuple[str, ...] = ()
    extra_words: tuple[str, ...] = ()
    if "question" in found:
        extra_roles = ("term", "definition") if has_answer else ("term",)
    if has_answer or "definition" in found:
        extra_words = _VAGUE
    elif "answers" in words:
        extra_words = ("key", "response")  # but not "solution", which may name one of the answers
    return [EXTRA if role.name in extra_roles or word in extra_words else role for word, role in named]


def record_of(entry: dict[str, Any], roles: Sequence[ColumnRole], where: str) -> Record:
    """Return an entry as a record, which has a fault if it can make no card."""
    members: _Members = defaultdict(list)
    for (name, value), role in zip(entry.items(), roles, strict=False):
        members[role.name].append(_Member(name=name, role=role, value=value))
    record = Record(where)
    try:
        _fill(record, entry, members)
    except UnusableError as error:
        record.fault = str(error)
    record.fault = fault_of(entry) or record.fault
    return record


def _fill(record: Record, entry: dict[str, Any], members: _Members) -> None:
    kind = text_of(entry.get("type")).lower()
    if kind == "numeric" and isinstance(entry.get("answers"), list):
        record.numbers = [_numeric_answer(answer) for answer in entry["answers"]]
        members["answer"].clear()
    options = _take_options(members)
    if not options and (members["answer"] or members["definition"]):
        _drop_tallies(members)
    answers = members["correct"] + members["answer"]
    if options and not any(answer.role.label == "several" for answer in answers):
        choices = [option.choice for option in options]
        kept = _one_key(answers, choices)
        members["extra"] += [answer for answer in answers if answer not in kept and _is_prose(answer.value, choices)]
        answers = kept
    _add_texts(record, members)
    keys = _keys_in(answers)
    if wrong := _keys_in(members["wrong"]):
        record.set_right_and_wrong(keys, wrong)
    elif options:
        _set_options(record, options, keys)
    elif _is_true_or_false(answers, kind):
        record.texts["correct"] = keys[0]
    elif keys:
        record.texts["answer"] = "\n".join(answer.text for answer in answers)


def _add_texts(record: Record, members: _Members) -> None:
    for role in _TEXT_ROLES:
        may_be_null = role in (*FRONTS, "definition")  # a card may be about the word "null"
        for member in members[role]:
            if member.text and (may_be_null or member.text not in ABSENT):
                record.add_text(role, member.name, member.text)


def _drop_tallies(members: _Members) -> None:
    """Remove a flashcard's `correct` and `wrong` where they only count the learner's tries."""
    if any(member.text.lower() == "false" for member in members["correct"]):
        raise UnusableError("its answer is marked as not correct")
    for role in ("correct", "wrong"):
        members[role] = [
            member
            for member in members[role]
            if isinstance(member.value, list) or not re.fullmatch(r"\d+|true", member.text)
        ]


def _is_true_or_false(answers: Sequence[_Member], kind: str) -> bool:
    keys = _keys_in(answers)
    if len(keys) != 1 or not is_boolean(keys[0]):
        return False
    return isinstance(answers[0].value, bool) or kind.startswith(("tf", "bool", "true"))


def _is_prose(value: Any, choices: Sequence[DraftOption]) -> bool:
    return isinstance(value, str) and " " in value and not by_text_or_letter([each.text for each in choices], [value])


def _one_key(answers: list[_Member], choices: Sequence[DraftOption]) -> list[_Member]:
    """Return the clearest answer, if any. Two answers never add up: they agree, or one of them is something else."""
    if any(choice.correct for choice in choices):
        answers = [answer for answer in answers if bare(answer.name) not in _VAGUE]
    if len(answers) < 2:
        return answers
    filled = [answer for answer in answers if _keys(answer.value)]
    if masks := [answer for answer in filled if isinstance(answer.value, dict)]:
        return masks[:1]
    options = [choice.text for choice in choices]
    by_meaning: dict[Positions, _Member] = {}
    for answer in filled:
        named = by_text_or_letter(options, _keys(answer.value))
        if 0 < len(named) < len(options):
            by_meaning.setdefault(named, answer)
    if len(by_meaning) > 1:
        raise UnusableError("its two answers disagree")
    return list(by_meaning.values()) or filled[:1]


def _take_options(members: _Members) -> list[LabelledOption]:
    """Return the entry's options. If nothing else holds them, they are taken out of a list named `answers`."""
    if members["options"]:
        return options_in(members["options"][0].value)
    if not members["option"] and not members["wrong"]:
        for member in members["answer"]:
            if bare(member.name) == "answers" and isinstance(member.value, list | dict) and len(member.value) > 1:
                members["answer"].remove(member)
                return options_in(member.value)
    flagged = {member.role.label for member in members["flag"] if is_yes(member.value)}
    reasons = {member.role.label: member.text for member in members["why"]}
    options = []
    for member in sorted(members["option"], key=lambda each: (len(each.role.label), each.role.label)):
        label = member.role.label
        choice = DraftOption(member.text, correct=label in flagged, explanation=reasons.get(label, ""))
        options.append(LabelledOption(choice, label=label))
    return options


def _keys_in(members: Sequence[_Member]) -> list[str]:
    return [key for member in members for key in _keys(member.value)]


def _keys(value: Any) -> list[str]:
    """Return the answer keys in a value, which is one key, a list of them, or a mapping of each to true or false."""
    if isinstance(value, dict) and all(text_of(each).lower() in (*YES, *NO, "") for each in value.values()):
        return [name.removesuffix("_correct") for name, each in value.items() if text_of(each).lower() in YES]
    return list(filter(None, map(text_of, value if isinstance(value, list) else [value])))


def _set_options(record: Record, options: Sequence[LabelledOption], keys: Sequence[str]) -> None:
    """Mark the right options if this entry alone settles them, or else leave its keys for the whole file."""
    choices = [option.choice for option in options]
    right = _by_entry_labels(options, keys)
    if not right and len(keys) == len(choices) > 2 and {key.lower() for key in keys} == {"true", "false"}:
        right = by_mask([choice.text for choice in choices], keys) or NO_OPTION
    if right:
        record.set_options([replace(choice, correct=position in right) for position, choice in enumerate(choices)])
    else:
        record.set_options(choices, keys)


def _by_entry_labels(options: Sequence[LabelledOption], keys: Sequence[str]) -> Positions:
    """Resolve keys that are the options' own labels, unless one is a number that is also another option's text."""
    labels = [option.label for option in options]
    right = by_own_label(labels, keys)
    if not right:
        return NO_OPTION
    other_texts = [option.choice.text for position, option in enumerate(options) if position not in right]
    if any(text.isdigit() and text in keys for text in other_texts):
        numbers = [str(number) for number in range(len(labels) + 1)]
        if labels not in (numbers[:-1], numbers[1:]):
            raise UnusableError("its answer is both the label of one option and the text of another")
        return NO_OPTION
    marked = {position for position, option in enumerate(options) if option.choice.correct}
    require_agreement(right, marked)
    return right


def _numeric_answer(answer: Any) -> banks.WeightedAnswer:
    """Read one of jupyterquiz's numeric answers: a value, a range, or the default for all other numbers."""
    if not isinstance(answer, dict):
        return banks.WeightedAnswer(text_of(answer), credit=100)
    credit = 100 if is_yes(answer.get("correct")) else 0
    text, tolerance = text_of(answer.get("value")), ""
    ends = answer.get("range")
    if isinstance(ends, list) and len(ends) == 2:
        low, high = map(text_of, ends)
        text, tolerance = banks.between(low, high) if credit else (f"{low} to {high}", "")
    return banks.WeightedAnswer(text, credit=credit, feedback=text_of(answer.get("feedback")), tolerance=tolerance)
