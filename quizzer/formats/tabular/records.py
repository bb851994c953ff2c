"""Cards from rows or entries whose values have roles."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from quizzer.formats.answer_keys import KeyedQuestion, Positions, right_options, without_labels
from quizzer.formats.base import Draft
from quizzer.formats.collector import (
    CardFields,
    Collector,
    DraftOption,
    UnusableError,
    flashcard,
    paragraphs,
    true_or_false,
)
from quizzer.formats.markup.detection import Convert, guess_converter
from quizzer.formats.markup.html import media_name
from quizzer.formats.moodle import banks
from quizzer.formats.tabular.roles import Role
from quizzer.text.amounts import first_few

YES = ("true", "yes", "y", "1", "x", "t", "correct", "✓", "✔")
NO = ("false", "no", "n", "0", "f", "incorrect", "wrong")


class Record:
    """One row or entry. Its texts are as written."""

    __slots__ = ("choices", "fault", "keys", "numbers", "texts", "typed", "where")

    def __init__(self, where: str, texts: dict[str, str]) -> None:
        self.where, self.texts, self.fault = where, texts, ""  # by role
        self.choices: Sequence[DraftOption] = ()
        self.keys: Sequence[str] = ()
        self.numbers: Sequence[banks.WeightedAnswer] = ()
        self.typed: Sequence[str] = ()  # the answers accepted

    def offer(self, choices: Sequence[DraftOption], keys: Sequence[str], wrong: Sequence[str]) -> None:
        """Options with their keys, or a right answer with wrong ones, which are sorted so as to hide it."""
        if wrong and not choices:
            choices = sorted([*(DraftOption(key, True) for key in keys), *map(DraftOption, wrong)])
            keys = ()
        if [choice.text.lower() for choice in choices] == ["false", "true"] and not keys:
            choices = choices[::-1]
        texts = without_labels([choice.text for choice in choices])
        if not keys and not any(choice.correct for choice in choices) and not all(t[:1] == "*" for t in texts if t):
            choices = [choice._replace(correct=text[:1] == "*") for choice, text in zip(choices, texts, strict=True)]
            texts = [text.removeprefix("*").strip() for text in texts]
        self.choices = [DraftOption(text, *choice[1:]) for choice, text in zip(choices, texts, strict=True)]
        self.keys = keys


class Layout(NamedTuple):
    names: Sequence[str]
    roles: Sequence[Role]

    def describe(self, collector: Collector, noun: str) -> None:
        by_role: dict[str, list[str]] = {}
        for name, role in zip(self.names, self.roles, strict=False):
            by_role.setdefault(_DESCRIBED.get(role.name, role.name), []).append(name[:30])
        unused = by_role.pop("-", [])
        collector.say(
            f"{noun}: " + "; ".join(f"{role} from {first_few(names)}" for role, names in by_role.items()) + "."
        )
        collector.say(f"{noun} left out: {', '.join(unused[:30])}." if unused else "")


_DESCRIBED = {"correct": "answer", "flag": "answer", "option": "options", "wrong": "wrong options"}
_DESCRIBED |= {"why": "options' explanations", "extra": "explanation", "check": "answer", "verdict": "right option"}


def add_records(
    entries: Sequence[Record | Draft], collector: Collector, *, first_label: str = "", convert: Convert | None = None
) -> None:
    """A draft among them is finished already."""
    records = [each for each in entries if isinstance(each, Record)]
    convert = convert or guess_converter(_texts(records), collector)
    keyed = [
        KeyedQuestion(each.where, [c.text for c in each.choices], each.keys)
        for each in records
        if each.choices and each.keys
    ]
    places = iter(right_options(keyed, collector, first_label=first_label))
    deck = collector.deck
    for record in entries:
        if not isinstance(record, Record):
            collector.reading.drafts.append(record)
            continue
        collector.deck = record.texts["deck"].replace("::", "/") if "deck" in record.texts else deck
        right = next(places) if record.choices and record.keys else None
        collector.add(record.where, _card, record, right, convert, collector)


def _texts(records: Sequence[Record]) -> Iterator[str]:
    for record in records:
        yield from (text for role, text in record.texts.items() if role not in ("id", "source", "code"))
        for choice in record.choices:
            yield from (choice.text, choice.explanation)


def _card(record: Record, right: Positions | None, convert: Convert, collector: Collector) -> CardFields:
    texts = record.texts
    if record.fault:
        raise UnusableError(record.fault)
    front = texts.get("question") or texts.get("term") or texts.get("cloze", "")
    back = texts.get("answer") or texts.get("definition", "")
    is_cloze = "cloze" in texts or ("{{c" in front and re.search(r"\{\{c\d+::", front))
    front, back = convert(front), convert(back)
    if len(texts) == 2 and back and not (is_cloze or record.choices or "correct" in texts):
        return flashcard(front, back, both_ways="term" in texts)
    front = paragraphs(front, fenced(texts.get("code", "")), _picture(texts.get("image", "")))
    explanation = paragraphs(convert(texts.get("explanation", "")), convert(texts.get("extra", "")))
    if record.numbers:
        answers = [answer._replace(feedback=convert(answer.feedback)) for answer in record.numbers]
        card = banks.numerical(collector, front, answers, explanation)
    elif record.typed:
        answers = [banks.WeightedAnswer(convert(text), 100) for text in record.typed]
        card = banks.short_answer(collector, front, answers, explanation)
    elif record.choices:
        card = collector.choice(front, _marked(record, right, convert), explanation)
    elif "correct" in texts:
        card = collector.choice(front, true_or_false(texts["correct"].lower() in YES), explanation)
    elif is_cloze:
        card = {"cloze": front, "explanation": paragraphs(back, explanation)}
    else:
        card = flashcard(front, back, both_ways="question" not in texts) | {"explanation": explanation}
    return card | {"tags": tags_in(texts.get("tags", "")), "source": texts.get("source"), "id": texts.get("id")}


def _marked(record: Record, right: Positions | None, convert: Convert) -> list[DraftOption]:
    flagged = {at for at, choice in enumerate(record.choices) if choice.correct}
    if right is not None and not right:
        raise UnusableError(f"its answer, '{', '.join(record.keys)[:40]}', names none of its options")
    keys = list(record.keys) if record.keys[1:] else re.findall(r"\w+", "".join(record.keys))
    if (
        right
        and len(right) == len(keys) == len(record.choices)
        and keys not in (sorted(keys), [c.text for c in record.choices])
    ):
        raise UnusableError("its answer puts the options in an order, which is not read from this format")
    if right and flagged and right != flagged:
        raise UnusableError("its answer and its marked option disagree")
    return [
        DraftOption(text if text.startswith("```") else convert(text), at in (right or flagged), convert(explanation))
        for at, (text, _, explanation) in enumerate(record.choices)
    ]


def fenced(code: str) -> str:
    return f"```\n{code}\n```" if code and not code.startswith("```") else code


def _picture(source: str) -> str:
    if not source or "//" in source:
        return source and f"[image: {source}]"
    return f"![]({source if re.fullmatch(r'[^()]+', source) else media_name(source)})"


def tags_in(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, map(str.strip, text.split("\n"))))) if text else []


def put(texts: dict[str, str], role: str, name: str, value: Any) -> None:
    """Several values of one role are joined. An unknown one goes into the explanation under its own name."""
    if role == "extra" and name:
        value = f"{name[:1].upper()}{name[1:].replace('_', ' ')}: {value}"
    elif role == "tags" and name.lower() == "tags":  # Anki's are split by spaces; a topic's name is not
        value = re.sub(r"[,;|]" if re.search(r"[,;|\n]", value) else " ", "\n", value).replace("::", "/")
    texts[role] = f"{texts[role]}\n{value}" if role in texts else value
