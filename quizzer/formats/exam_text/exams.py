"""One question of a typed exam taken apart, and the card that it makes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from quizzer.formats.answer_keys import KeyedQuestion, right_options, without_labels
from quizzer.formats.collector import (
    CardFields,
    Collector,
    DraftOption,
    UnusableError,
    flashcard,
    paragraphs,
    true_or_false,
)
from quizzer.formats.exam_text.answer_lines import named, remarks, repeats_option
from quizzer.formats.exam_text.blocks import blocks_of
from quizzer.formats.exam_text.key_sheets import key_sheet
from quizzer.formats.exam_text.lines import TICK, Tagged
from quizzer.formats.markup.detection import Convert

_LETTER_NAMED = re.compile(
    r"\b[A-H]\)? (?:is|are) (?:in)?correct|\b[A-H]\)? (?:is|are) (?:wrong|right)|\b[A-D] and [B-E]\b"
)
_PLACEHOLDER = re.compile(r"(?i)(?:(?:option )?[A-H][.:)]?|:|&shy;|&nbsp;|\u200b)?")


@dataclass
class ExamQuestion:
    lines: list[Tagged]
    stem: list[Tagged]
    options: list[list[Tagged]] = field(default_factory=list)
    answer: Tagged | None = None
    tail: list[Tagged] = field(default_factory=list)  # all else, after the options
    by_number: set[str] | None = None  # what a key such as "3" names, which the whole file decides

    @property
    def where(self) -> str:
        return f"line {self.lines[0].number}"

    @property
    def is_prose(self) -> bool:
        return not (self.answer or self.lines[0].kind in ("marker", "type")) and (
            not self.options
            or (self.options[0][0].kind == "number" and not any(o[0].mark == "*" for o in self.options))
        )


def questions_in(lines: list[Tagged], collector: Collector) -> list[ExamQuestion]:
    lines, sheet = key_sheet(lines)
    if sheet and not any(line.opens_options for line in lines):  # so only their numbers tell the questions apart
        lines = [
            x._replace(kind="marker") if x.kind == "number" and re.match(r"[*_]*\d+\.", x.text) else x for x in lines
        ]
    questions = list(map(_taken_apart, blocks_of(lines)))
    by_label = defaultdict(list)
    for each in questions:
        by_label[each.lines[0].label].append(each)
    for label, answers in sheet.items():
        asked = by_label[label]
        asked = asked if len(asked) == len(answers) else [each for each in asked if each.options]
        if len(asked) != len(answers):
            collector.note("An answer that fits no one question is left out", f"line {answers[0][0].number}")
            continue
        for each, said in zip(asked, answers, strict=True):
            each.answer, each.tail = said[0], each.tail + said
            collector.say("Answers are from the list at the end.")
    numbered = [
        (each, KeyedQuestion(each.where, [option[0].rest for option in each.options], [each.answer.rest]))
        for each in questions
        if each.answer and re.fullmatch(r"[\d, ]+", each.answer.rest) and each.options
        if all(option[0].label == str(at) for at, option in enumerate(each.options, 1))
    ]
    places = right_options([keyed for _, keyed in numbered], collector, first_label="1")
    for (each, _), right in zip(numbered, places, strict=True):
        each.by_number = {str(at + 1) for at in right}
    return questions


def _taken_apart(lines: list[Tagged]) -> ExamQuestion:
    first = next((at for at, line in enumerate(lines) if line.opens_options and at), 0)
    answers = [at for at, line in enumerate(lines) if line.kind == "answer"]
    end = next((at for at in answers if at > first and lines[at].rest), 0) if first else 0
    if answers and not (
        end and not lines[answers[0]].label and any(line.kind in ("letter", "box") for line in lines[first + 1 : end])
    ):
        end = answers[0]
    elif answers:  # "Answer:" may head the options, or an explanation that comes before the key
        end = next(at for at in answers if at > first)
    before, after = (lines[:end], lines[end:]) if answers else (lines, [])
    starts = _option_starts(before, after[0].rest if after else "")
    question = ExamQuestion(lines, before[: starts[0]] if starts else before, tail=after)
    if starts:
        question.options = [before[start:stop] for start, stop in pairwise(starts)]
        last = before[starts[-1] :]
        kept = _length_of_last(last, question.options)
        question.options.append(last[:kept])
        question.tail = last[kept:] + after
        if len({option[0].number for option in question.options}) < len(starts):  # two columns read downwards
            question.options.sort(key=lambda option: option[0].label)
    if after:
        question.answer = next((line for line in after if line.kind == "answer" and line.rest), after[0])
        question.answer = question.answer if starts else after[0]
    return question


def _option_starts(lines: Sequence[Tagged], key: str) -> list[int]:
    """Of the last list, since the question may have one of its own."""
    if boxes := [at for at, line in enumerate(lines) if line.kind == "box"]:
        return boxes
    second = next((at for at, line in enumerate(lines) if at and line.label in ("B", "b", "2")), 0)
    stop = next((at for at, line in enumerate(lines) if line.kind == "why" and at > second), len(lines))
    runs = []
    for kind, firsts in ("letter", "A"), ("letter", "a"), ("number", "1"):
        run: list[int] = []
        for at, line in enumerate(lines[:stop]):
            if line.kind != kind or line.label.islower() != firsts.islower() or (kind == "number" and not at):
                continue
            if line.label == firsts:
                run = [at]
            elif run and (kind == "number" or ord(line.label) - ord(firsts) <= len(run) + 2):
                run.append(at)
        runs += [run] if len(run) > 1 else []
    is_digit = key[:1].isdigit() and len(runs) > 1 and runs[-1][0] > runs[0][-1]
    lettered = [run for run in runs if lines[run[0]].kind == "letter"]
    return runs[-1] if is_digit or (runs and not lettered) else max(lettered, key=lambda run: run[-1], default=[])


def _pieces(lines: Sequence[Tagged]) -> Iterator[list[Tagged]]:
    """Paragraphs, blocks of code and the gaps between them."""
    return (list(run) for _, run in groupby(lines, lambda line: line.kind if line.kind in ("blank", "code") else ""))


def _length_of_last(lines: list[Tagged], others: Sequence[list[Tagged]]) -> int:
    """The last option has as many paragraphs or blocks as the others do. What follows is explanation."""
    counts = [sum(piece[0].kind != "blank" for piece in _pieces(option)) for option in others]
    allowed = max(
        min(counts, default=1), 1 + bool(_PLACEHOLDER.fullmatch(lines[0].rest) and not lines[0].rest.isalpha())
    )
    takes_code = any(line.kind == "code" for option in others for line in option)
    length = 0
    for piece in _pieces(lines):
        is_own = allowed > 0 or (takes_code and piece[0].kind == "code" and allowed == 0) or piece[0].kind == "blank"
        for line in piece:
            ends = line.kind in ("why", "rule", "heading") or re.match(r"(?i)\s*(?:<details|\[ref|\[source)", line.text)
            if length and (not is_own or (ends and line.kind != "code")):
                return length
            length += 1
        allowed -= piece[0].kind != "blank"
    return length


def text_of(lines: Sequence[Tagged], *, labelled: bool = False) -> str:
    """With `labelled`, the first line loses its label."""
    head = [lines[0].rest] if labelled else []
    written = [line for line in lines[len(head) :] if line.kind not in ("blank", "rule")]
    indent = len(written[0].text) - len(written[0].text.lstrip()) if written and not (head and lines[0].level) else 0
    texts = head
    for before, line in pairwise(lines if head else [*lines[:1], *lines]):
        if line.kind == "rule" and (
            before.kind in ("blank", "rule") or not written or line.number > written[-1].number
        ):
            continue
        text = line.rest if line.kind in ("why", "options") else line.text
        texts += [text[:indent].lstrip() + text[indent:]] if text or line.kind != "why" else []
    return "\n".join(texts).strip("\n").rstrip()


def stem_of(question: ExamQuestion) -> str:
    lines = question.stem[1:] if question.stem and question.stem[0].kind == "type" else question.stem
    while lines and (lines[0].kind == "blank" or (lines[0].kind == "marker" and not lines[0].rest)):
        lines = lines[1:]
    if lines and lines[0].level:  # a heading ends its paragraph
        lines = [lines[0], Tagged(0, "", "blank"), *lines[1:]]
    text = text_of(lines, labelled=bool(lines) and lines[0].kind in ("marker", "number", "heading"))
    return re.sub(r"\A(.*)\n\n\n", r"\1\n\n", text)


def answer_of(question: ExamQuestion) -> tuple[str, str]:
    """Of a question without options: all that it gives as its answer, and its explanation."""
    if not question.answer:
        raise UnusableError("it has no answer")
    why = next((at for at, line in enumerate(question.tail) if line.kind == "why"), len(question.tail))
    answer = text_of(question.tail[:why], labelled=True)
    if question.lines[0].kind == "letter" and question.lines[0].label in "Aa" and question.lines[0].text[1] == ")":
        raise UnusableError("it has no question")
    if re.fullmatch(r"[A-Ha-h](?:, ?[A-Ha-h])*", answer) and any(
        x.kind in ("letter", "number") for x in question.stem[1:]
    ):
        raise UnusableError("its answer is a letter, but it has no two options lettered from A")
    return answer, text_of(question.tail[why:])


def card_of(question: ExamQuestion, convert: Convert, collector: Collector) -> CardFields:
    stem = convert(stem_of(question))
    is_steps = question.answer and not question.answer.rest and question.options and question.lines[0].kind == "marker"
    if question.options and not (is_steps and _is_open(question)):
        return _choice(question, stem, convert, collector)
    if question.options:
        stem = convert(stem_of(ExamQuestion([], question.lines[: question.lines.index(question.tail[0])])))
    answer, explanation = answer_of(question)
    if answer.lower().rstrip(".") in ("true", "false"):
        return collector.choice(stem, true_or_false(answer[0] in "tT"), convert(explanation))
    return flashcard(stem, convert(answer)) | {"explanation": convert(explanation)}


def _is_open(question: ExamQuestion) -> bool:
    """A numbered list may be part of a question that is answered in prose."""
    said = next((line.text.strip() for line in question.tail[1:] if line.kind != "blank"), "")
    options = {option[0].label: option[0].rest for option in question.options}
    return question.options[0][0].kind == "number" and len(said) > 20 and not named(said, options)[0]


def _choice(question: ExamQuestion, stem: str, convert: Convert, collector: Collector) -> CardFields:
    from quizzer.kinds.choice import refers_by_position

    heads = [option[0] for option in question.options]
    texts = [_option_text(option) for option in question.options]
    labels = [head.label.upper() for head in heads]
    if heads[0].kind == "box":
        marked = [label == "X" for label in labels]
        labels, texts = [chr(ord("A") + at) for at in range(min(len(heads), 99))], list(without_labels(texts[:99]))
    else:
        marked = [head.mark == "*" or bool(TICK.search(head.rest) and TICK.sub("", head.rest)) for head in heads]
        if not (any(marked) or question.answer) and any(marked := [_is_bold(head) for head in heads]):
            collector.note("The option in bold is taken as right")
            texts = [text.replace("**", "") if is_bold else text for text, is_bold in zip(texts, marked, strict=True)]
        marked = [False] * len(marked) if all(marked) else marked
        texts = [TICK.sub("", text).strip() if ticked else text for text, ticked in zip(texts, marked, strict=True)]
    if len(set(labels)) < len(labels):
        raise UnusableError("two of its options have the same label")
    options = dict(zip(labels, texts, strict=True))
    right, said, tail = _right(question, options, {label for label, x in zip(labels, marked, strict=False) if x})
    reasons, tail = remarks(tail, options, right)
    choices = [DraftOption(convert(text), at in right, convert(reasons.get(at, ""))) for at, text in options.items()]
    explanation = paragraphs(convert(said), convert(text_of(tail)))
    is_fixed = any(refers_by_position(each.text) for each in choices) or bool(_LETTER_NAMED.search(explanation))
    return collector.choice(stem, choices, explanation, fixed=is_fixed)


def _is_bold(head: Tagged) -> bool:
    return head.mark == "bold" or bool(re.fullmatch(r"\*\*[^*]+\*\*", head.rest))


def _option_text(lines: list[Tagged]) -> str:
    below = text_of(lines[1:])
    if below and _PLACEHOLDER.fullmatch(lines[0].rest):
        return below
    return text_of(lines, labelled=True)


def _as_key(line: Tagged) -> str:
    return f"{line.label}) {line.rest}" if line.kind in ("letter", "number") else line.text.strip().removeprefix("- ")


def _right(question: ExamQuestion, options: dict[str, str], marked: set[str]) -> tuple[set[str], str, list[Tagged]]:
    """The right options, what else the key says, and the lines that are not the key."""
    answer = question.answer
    if not answer:
        if not marked:
            raise UnusableError(
                "no option is marked as right" if question.options[0][0].kind == "box" else "it has no answer"
            )
        return marked, "", question.tail
    at = question.tail.index(answer) if answer in question.tail else len(question.tail)
    before = [line for line in question.tail[:at] if line.kind != "answer"]
    after, key = question.tail[at + 1 :], answer.rest
    if not key:
        at = next((at for at, line in enumerate(after) if line.kind != "blank"), len(after))
        key, after = "".join(map(_as_key, after[at : at + 1])), after[at + 1 :]
    right, said = named(key, options) if question.by_number is None else (question.by_number, "")
    if not right and not marked:
        raise UnusableError(f"its answer, '{key[:40]}', names none of its options" if key else "it has no answer")
    listed = next((at for at, line in enumerate(after) if not repeats_option(line, options)), len(after))
    more = {line.label.upper() for line in after[:listed]}
    if more and right and min(more) > max(right) and (not answer.rest or not re.fullmatch(r"[A-Z, ]+", key)):
        right, after = right | more, after[listed:]
    listing = next((line.number for line in question.tail if line.opens_options), None)
    for line in (answer, *after):
        if line.kind == "answer" and line.rest and listing and listing < line.number:
            raise UnusableError(f"the options at line {listing} may be another question's")
        if (
            line.kind == "answer"
            and line is not answer
            and not (again := named(line.rest, options)[0]) <= right | marked
        ):
            raise UnusableError(f"it has a second answer, {', '.join(sorted(again))}, at line {line.number}")
    if right and marked and right != marked:
        raise UnusableError("its answer and its marked option disagree")
    return right or marked, said if right else key, before + after
