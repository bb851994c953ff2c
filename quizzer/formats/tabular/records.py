"""Turning records into cards. A record is a table's row, or an entry of JSON or YAML, with its values by role."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from quizzer.formats.answer_keys import (
    NO_OPTION,
    KeyedQuestion,
    Positions,
    require_agreement,
    right_options,
    without_labels,
)
from quizzer.formats.collector import (
    CardFields,
    Collector,
    DraftOption,
    UnusableError,
    flashcard,
    paragraphs,
    require_question,
    true_or_false,
)
from quizzer.formats.markup.detection import Convert, guess_converter
from quizzer.formats.markup.html import media_name
from quizzer.formats.moodle import banks
from quizzer.formats.tabular.roles import ColumnRole
from quizzer.model.errors import QuizzerError
from quizzer.text.amounts import first_few

YES = ("true", "yes", "y", "1", "x", "t", "correct", "✓", "✔")
NO = ("false", "no", "n", "0", "f", "incorrect", "wrong")

_MOSTLY = 0.7
_TAG_SEPARATOR = re.compile(r"[,;|\n]")
_ANKI_DELETION = re.compile(r"\{\{c\d+::")
_DESCRIBED = {
    "correct": "answer",
    "flag": "answer",
    "option": "options",
    "wrong": "wrong options",
    "why": "options' explanations",
    "extra": "explanation",
    "check": "answer",
    "verdict": "right option",
}


@dataclass(slots=True)
class Record:
    """One row or entry, with its texts as written."""

    where: str
    texts: dict[str, str] = field(default_factory=dict)  # by role
    fault: str = ""  # why it can make no card
    choices: Sequence[DraftOption] = ()
    keys: Sequence[str] = ()  # which name the right choices
    numbers: Sequence[banks.WeightedAnswer] = ()
    typed: Sequence[str] = ()  # the answers accepted
    steps: Sequence[str] = ()  # to put in order
    pairs: Sequence[tuple[str, str]] = ()  # to match

    def set_options(self, choices: Sequence[DraftOption], keys: Sequence[str] = ()) -> None:
        """Set the options and their keys. If nothing else marks the right options, a leading * does."""
        if not keys and [choice.text.lower() for choice in choices] == ["false", "true"]:
            choices = choices[::-1]
        texts = without_labels([choice.text for choice in choices])
        self.choices = [replace(choice, text=text) for choice, text in zip(choices, texts, strict=True)]
        self.keys = keys
        is_marked = keys or any(choice.correct for choice in choices)
        are_bullets = all(text.startswith("*") for text in texts if text)
        if not is_marked and not are_bullets:
            self.choices = [
                replace(choice, text=choice.text.removeprefix("*").strip(), correct=choice.text.startswith("*"))
                for choice in self.choices
            ]

    def set_right_and_wrong(self, right: Sequence[str], wrong: Sequence[str]) -> None:
        """Set the options from answers that are listed apart. They are sorted, so that their order tells nothing."""
        choices = [DraftOption(text, correct=True) for text in right] + [DraftOption(text) for text in wrong]
        self.set_options(sorted(choices))

    def add_text(self, role: str, name: str, text: str) -> None:
        """Add the text of the column or key `name`. Several texts of one role are joined, one to a line."""
        if role == "extra" and name:
            text = f"{name[:1].upper()}{name[1:].replace('_', ' ')}: {text}"
        elif role == "tags" and name.lower() == "tags":  # Anki's are split by spaces; a topic's name is not
            text = _TAG_SEPARATOR.sub("\n", text) if _TAG_SEPARATOR.search(text) else text.replace(" ", "\n")
            text = text.replace("::", "/")
        self.texts[role] = f"{self.texts[role]}\n{text}" if role in self.texts else text


def describe_roles(collector: Collector, noun: str, roles: Iterable[tuple[str, ColumnRole]]) -> None:
    """Tell the user how each named column or key was read. `noun` is "Columns" or "Keys"."""
    by_role: dict[str, list[str]] = defaultdict(list)
    for name, role in roles:
        by_role[_DESCRIBED.get(role.name, role.name)].append(name[:30])
    unused = by_role.pop("-", [])
    used = "; ".join(f"{role} from {first_few(names)}" for role, names in by_role.items())
    collector.say(f"{noun}: {used}.")
    if unused:
        collector.say(f"{noun} left out: {', '.join(unused[:30])}.")


def add_records(
    records: Sequence[Record], collector: Collector, *, first_label: str = "", convert: Convert | None = None
) -> None:
    """Add a card for each record. The markup and the meaning of the keys are decided once, for them all."""
    _refuse_keys_without_options(records, collector)
    convert = convert or guess_converter(_texts(records), collector)
    keyed = [
        KeyedQuestion(where=record.where, options=[choice.text for choice in record.choices], keys=record.keys)
        for record in records
        if record.choices and record.keys
    ]
    resolved = iter(right_options(keyed, collector, first_label=first_label))
    usual_deck = collector.deck
    for record in records:
        collector.deck = record.texts["deck"].replace("::", "/") if "deck" in record.texts else usual_deck
        right = next(resolved) if record.choices and record.keys else NO_OPTION
        collector.add(record.where, _card, record, right, convert, collector)


def _refuse_keys_without_options(records: Sequence[Record], collector: Collector) -> None:
    """Refuse if most answers are the letters of options, which must then be among the texts of no known role."""
    keys = [record.texts.get("answer", "") for record in records if "extra" in record.texts and not record.choices]
    letters = [key for key in keys if re.fullmatch("[A-Ea-e]", key)]
    some_repeat = len(set(letters)) < len(letters)
    if some_repeat and len(letters) > _MOSTLY * len(records) and not collector.options.columns:
        raise QuizzerError(
            f"{collector.name} has answers such as '{letters[0]}', but no options were found. Name them with "
            "--columns, such as NAME=options for a list, or NAME=option for each of several columns."
        )


def _texts(records: Sequence[Record]) -> Iterator[str]:
    for record in records:
        yield from (text for role, text in record.texts.items() if role not in ("id", "source", "code"))
        for choice in record.choices:
            yield from (choice.text, choice.explanation)


def _card(record: Record, right: Positions, convert: Convert, collector: Collector) -> CardFields | list[CardFields]:
    if record.fault:
        raise UnusableError(record.fault)
    if record.pairs:
        pairs = [(convert(left), convert(right)) for left, right in record.pairs]
        return banks.matching(collector, convert(record.texts["question"]), pairs, "")
    card = _question_and_answer(record, right, convert, collector)
    if tags := record.texts.get("tags"):
        card["tags"] = list(dict.fromkeys(filter(None, map(str.strip, tags.split("\n")))))
    for key in ("source", "id"):
        if key in record.texts:
            card[key] = record.texts[key]
    return card


def _question_and_answer(record: Record, right: Positions, convert: Convert, collector: Collector) -> CardFields:
    texts = record.texts
    written_front = texts.get("question") or texts.get("term") or texts.get("cloze", "")
    front = convert(written_front)
    if "code" in texts or "image" in texts:
        front = paragraphs(front, fenced(texts.get("code", "")), _image_mark(texts.get("image", "")))
    back = convert(texts.get("answer") or texts.get("definition", ""))
    explanation = convert(texts["explanation"]) if "explanation" in texts else ""
    if "extra" in texts:
        explanation = paragraphs(explanation, convert(texts["extra"]))
    if record.numbers:
        answers = [replace(answer, feedback=convert(answer.feedback)) for answer in record.numbers]
        return banks.numerical(collector, front, answers, explanation)
    if record.steps:
        return {"question": require_question(front), "steps": list(map(convert, record.steps))}
    if record.typed:
        answers = [banks.WeightedAnswer(convert(text), credit=100) for text in record.typed]
        return banks.short_answer(collector, front, answers, explanation)
    if record.choices:
        return collector.choice(front, _marked_options(record, right, convert), explanation)
    if "correct" in texts:
        return collector.choice(front, true_or_false(texts["correct"].lower() in YES), explanation)
    if "cloze" in texts or _ANKI_DELETION.search(written_front):
        return {"cloze": front, "explanation": paragraphs(back, explanation)}
    return flashcard(front, back, both_ways="question" not in texts) | {"explanation": explanation}


def _marked_options(record: Record, right: Positions, convert: Convert) -> list[DraftOption]:
    """Return the options as card text. `right` has those that the record's keys name."""
    flagged = {position for position, choice in enumerate(record.choices) if choice.correct}
    if record.keys and not right:
        raise UnusableError(f"its answer, '{', '.join(record.keys)[:40]}', names none of its options")
    if len(right) == len(record.choices) and _keys_are_an_order(record):
        raise UnusableError("its answer puts the options in an order, which is not read from this format")
    require_agreement(right, flagged)
    return [
        DraftOption(
            text=choice.text if choice.text.startswith("```") else convert(choice.text),
            correct=position in (right or flagged),
            explanation=convert(choice.explanation),
        )
        for position, choice in enumerate(record.choices)
    ]


def _keys_are_an_order(record: Record) -> bool:
    keys = list(record.keys) if len(record.keys) > 1 else re.findall(r"\w+", "".join(record.keys))
    options = [choice.text for choice in record.choices]
    return len(keys) == len(options) and keys not in (sorted(keys), options)


def fenced(code: str) -> str:
    """Return code in a code fence, unless it is empty or has one."""
    return f"```\n{code}\n```" if code and not code.startswith("```") else code


def _image_mark(source: str) -> str:
    if not source:
        return ""
    if "//" in source:
        return f"[image: {source}]"
    has_brackets = "(" in source or ")" in source
    return f"![]({media_name(source) if has_brackets else source})"
