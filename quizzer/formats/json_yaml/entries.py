"""A card of another tool's YAML or JSON, read by the names of its keys."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from quizzer.formats.answer_keys import surely_named
from quizzer.formats.collector import DraftOption, UnusableError, paragraphs
from quizzer.formats.json_yaml.documents import ParsedMapping
from quizzer.formats.moodle import banks
from quizzer.formats.tabular.records import NO, YES, Record, fenced, put
from quizzer.formats.tabular.roles import EXTRA, FRONTS, Role, bare, is_side, roles_of

ANSWERING = ("answer", "correct", "definition", "options", "option", "cloze", "wrong")

_TEXTS: tuple[str, ...] = (
    "text",
    "answer",
    "answertext",
    "option",
    "optiontext",
    "choice",
    "content",
    "body",
    "value",
    "label",
    "title",
)
_TEXTS += ("name", "statement", "description", "question", "stem")
_FLAGS = ("correct", "iscorrect", "right", "isright", "isanswer", "iscorrectanswer", "istrue", "valid", "isvalid")
_LABELS = ("label", "letter", "key", "id", "value")
_REASONS = ("feedback", "explanation", "rationale", "reason", "why", "comment")
_VAGUE = ("key", "solution", "response")
_ABSENT = ("null", "~", "Null", "NULL")


class Offered(NamedTuple):
    label: str
    choice: DraftOption


def text_of(value: Any) -> str:
    if isinstance(value, str):
        return value.strip("\n").rstrip()
    if isinstance(value, list):
        return "\n".join(filter(None, map(text_of, value)))
    if isinstance(value, dict):
        if len(value) == 1 and bare(name := next(iter(value))) in _TEXTS:
            return text_of(value[name])
        return "\n".join(f"{key}: {text}" for key, each in value.items() if (text := text_of(each)))
    return "" if value is None else str(value).lower()


@lru_cache(maxsize=1024)
def roles_in(names: tuple[str, ...], given: tuple[str, ...]) -> Sequence[Role]:
    roles = list(roles_of(names, given))
    words = list(map(bare, names))
    found = {role.name for role in roles}
    if not found & set(FRONTS) and found & set(ANSWERING) - {"correct"}:
        stem = next((word for word in ("text", "title", "content", "body", "name", "description") if word in words), "")
        front = "term" if "definition" in found else "question"
        roles = [Role(front) if word == stem else role for word, role in zip(words, roles, strict=True)]
    elif "term" in found and not found & set(ANSWERING):
        roles = [Role("definition") if word == "description" else role for word, role in zip(words, roles, strict=True)]
    elif not found & {*FRONTS, *ANSWERING} and len(sides := [word for word in words if is_side(word)]) == 2:
        paired = {sides[0]: Role("question"), sides[1]: Role("answer")}
        roles = [paired.get(word, role) for word, role in zip(words, roles, strict=True)]
    return roles if given else _one_of_each(words, roles)


def _one_of_each(words: Sequence[str], roles: list[Role]) -> list[Role]:
    """Where two keys could be one side of the card, the plainer name wins and the other is extra."""
    found = {role.name for role in roles}
    spare = {"term"} if "question" in found else set()
    has_answer = any(
        role.name in ("answer", "correct") and word not in (*_VAGUE, "answers")
        for word, role in zip(words, roles, strict=True)
    )
    spare |= {"definition"} if has_answer and "question" in found else set()
    is_answered = has_answer or "definition" in found
    spare_words = _VAGUE if is_answered else ("key", "response") * ("answers" in words)  # "solution" may name one
    return [
        EXTRA if role.name in spare or word in spare_words else role for word, role in zip(words, roles, strict=True)
    ]


def record_of(entry: ParsedMapping, roles: Sequence[Role], where: str) -> Record:
    record = Record(where, {})
    try:
        _fill(record, entry, roles)
    except UnusableError as error:
        record.fault = str(error)
    record.fault = entry.fault or record.fault
    return record


def _fill(record: Record, entry: ParsedMapping, roles: Sequence[Role]) -> None:
    by_role: dict[str, list[tuple[str, Role, Any]]] = defaultdict(list)
    for (name, value), role in zip(entry.items(), roles, strict=False):
        by_role[role.name].append((name, role, value))
    kind = text_of(entry.get("type")).lower()
    if kind == "numeric" and isinstance(entry.get("answers"), list):
        record.numbers = list(map(_measured, entry["answers"]))
        by_role["answer"].clear()
    offered = _offered(by_role)
    if not offered and (by_role["answer"] or by_role["definition"]):
        if any(text_of(value).lower() == "false" for _, _, value in by_role["correct"]):
            raise UnusableError("its answer is marked as not correct")
        for part in ("correct", "wrong"):  # a tally of the learner's tries
            by_role[part] = [
                x for x in by_role[part] if not re.fullmatch(r"\d+|true", text_of(x[2])) or isinstance(x[2], list)
            ]
    given = by_role["correct"] + by_role["answer"]
    if offered and not any(role.label == "several" for _, role, _ in given):
        kept = _one_key(given, [each.choice for each in offered])
        by_role["extra"] += [each for each in given if each not in kept and _is_prose(each[2], offered)]
        given = kept
    keys = [key for _, _, value in given for key in _keys(value)]
    for part in (*FRONTS, "definition", "explanation", "extra", "tags", "deck", "id", "source", "code", "image"):
        for name, _, value in by_role[part]:
            if (text := text_of(value)) and (text not in _ABSENT or part in (*FRONTS, "definition")):
                put(record.texts, part, name, text)
    if wrong := [key for _, _, value in by_role["wrong"] for key in _keys(value)]:
        record.offer([], keys, wrong)
    elif offered:
        _offer(record, offered, keys)
    elif [key.lower() for key in keys] in (["true"], ["false"]) and (
        isinstance(given[0][2], bool) or re.match("tf|bool|true", kind)
    ):
        record.texts["correct"] = keys[0]
    elif keys:
        record.texts["answer"] = "\n".join(text_of(value) for _, _, value in given)


def _is_prose(value: Any, offered: Sequence[Offered]) -> bool:
    return isinstance(value, str) and " " in value and not surely_named([x.choice.text for x in offered], [value])


def _one_key(given: list[tuple[str, Role, Any]], choices: Sequence[DraftOption]) -> list[tuple[str, Role, Any]]:
    """Two keys say the same thing twice, or one of them is something else, so they never add up."""
    options = [choice.text for choice in choices]
    if any(choice.correct for choice in choices):
        given = [each for each in given if bare(each[0]) not in _VAGUE]
    if len(given) < 2:
        return given
    if masks := [each for each in given if isinstance(each[2], dict) and _keys(each[2])]:
        return masks[:1]
    sure = {at: surely_named(options, _keys(value)) for at, (_, _, value) in enumerate(given)}
    sure = {at: places for at, places in sure.items() if 0 < len(places) < len(options)}
    if len(set(sure.values())) > 1:
        raise UnusableError("its two answers disagree")
    return [given[min(sure)]] if sure else [each for each in given if _keys(each[2])][:1]


def _offered(by_role: dict[str, list[tuple[str, Role, Any]]]) -> list[Offered]:
    """`answers` holds the options if several are listed and nothing else does."""
    if not (by_role["options"] or by_role["option"] or by_role["wrong"]):
        for each in by_role["answer"]:
            if bare(each[0]) == "answers" and isinstance(each[2], list | dict) and len(each[2]) > 1:
                by_role["options"], by_role["answer"] = [each], [x for x in by_role["answer"] if x is not each]
    if by_role["options"]:
        return _options(by_role["options"][0][2])
    flags = {role.label for _, role, value in by_role["flag"] if text_of(value).lower() in YES}
    reasons = {role.label: text_of(value) for _, role, value in by_role["why"]}
    options = sorted(by_role["option"], key=lambda each: (len(each[1].label), each[1].label))
    return [
        Offered(r.label, DraftOption(text_of(x), r.label in flags, reasons.get(r.label, ""))) for _, r, x in options
    ]


def _keys(value: Any) -> list[str]:
    if isinstance(value, dict) and all(text_of(each).lower() in (*YES, *NO, "") for each in value.values()):
        return [name.removesuffix("_correct") for name, each in value.items() if text_of(each).lower() in YES]
    return list(filter(None, map(text_of, value if isinstance(value, list) else [value])))


def _options(value: Any) -> list[Offered]:
    if isinstance(value, list):
        if value and all(
            isinstance(x, list) and len(x) == 2 and text_of(x[1]).lower() in ("true", "false") for x in value
        ):
            return [Offered("", DraftOption(text_of(text), text_of(flag).lower() == "true")) for text, flag in value]
        return list(map(_option, value))
    if not isinstance(value, dict):
        return [Offered("", DraftOption(text.strip())) for text in re.split(r"[|\n]", text_of(value)) if text]
    if isinstance(value.get("text"), list) and isinstance(value.get("label"), list):
        return [
            Offered(text_of(a), DraftOption(text_of(b))) for a, b in zip(value["label"], value["text"], strict=False)
        ]
    if (
        all(text_of(each).lower() in ("true", "false") for each in value.values())
        and max(map(len, value), default=0) > 1
    ):
        return [Offered("", DraftOption(name, text_of(each).lower() == "true")) for name, each in value.items()]
    return [Offered(name, _option(each).choice) for name, each in value.items()]


def _option(value: Any) -> Offered:
    if not isinstance(value, dict):
        return Offered("", DraftOption(text_of(value)))
    texts = {bare(name): text_of(each) for name, each in value.items()}
    name = next((name for name in _TEXTS if name in texts), "")
    if len(texts) == 1 and not name and "code" not in texts:
        (key,), (text,) = value, texts.values()
        if key in ("x", "o", "correct", "wrong", "incorrect"):
            return Offered("", DraftOption(text, key in ("x", "correct")))
        if text.lower() in ("true", "false") and len(key) > 1:
            return Offered("", DraftOption(key, text.lower() == "true"))
        return Offered(key, DraftOption(text)) if len(key) == 1 else Offered("", DraftOption(f"{key}: {text}"))
    if not name and "code" not in texts:
        raise UnusableError(f"an option of it has no text, only {', '.join(value)[:60]}")
    label = next((texts[key] for key in _LABELS if key in texts and key != name), "")
    reason = next((texts[key] for key in _REASONS if texts.get(key, "~") not in _ABSENT), "")
    is_right = any(texts.get(flag, "").lower() in YES for flag in _FLAGS)
    return Offered(label, DraftOption(paragraphs(texts.get(name, ""), fenced(texts.get("code", ""))), is_right, reason))


def _offer(record: Record, offered: Sequence[Offered], keys: Sequence[str]) -> None:
    """A key that is an option's own label needs no reading, unless it is a number that is also an option."""
    labels, wanted = [each.label.lower() for each in offered], {key.lower() for key in keys}
    choices = [each.choice for each in offered]
    if keys and len(set(labels)) == len(labels) and wanted <= set(labels):
        named = [label in wanted for label in labels]
        if any(c.text.isdigit() and c.text in wanted and not right for c, right in zip(choices, named, strict=True)):
            if labels not in ([str(at + first) for at in range(len(labels))] for first in (0, 1)):
                raise UnusableError("its answer is both the label of one option and the text of another")
        elif any(c.correct for c in choices) and named != [c.correct for c in choices]:
            raise UnusableError("its answer and its marked option disagree")
        else:
            choices, keys = [c._replace(correct=right) for c, right in zip(choices, named, strict=True)], ()
    elif len(keys) == len(choices) and {key.lower() for key in keys} == {"true", "false"} and len(keys) > 2:
        choices, keys = [c._replace(correct=key.lower() == "true") for c, key in zip(choices, keys, strict=True)], ()
    record.offer(choices, keys, [])


def _measured(answer: Any) -> banks.WeightedAnswer:
    """As jupyterquiz writes a number: a value, a range, or the default for all others."""
    if not isinstance(answer, dict):
        return banks.WeightedAnswer(text_of(answer), 100)
    credit, feedback = 100.0 * (text_of(answer.get("correct")).lower() in YES), text_of(answer.get("feedback"))
    ends = answer.get("range")
    if not (isinstance(ends, list) and len(ends) == 2):
        return banks.WeightedAnswer(text_of(answer.get("value")), credit, feedback)
    if not credit:
        return banks.WeightedAnswer(" to ".join(map(text_of, ends)), credit, feedback)
    number, tolerance = banks.between(*map(text_of, ends))
    return banks.WeightedAnswer(number, credit, feedback, tolerance)
