"""The card that one question of a typed exam makes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from quizzer.formats.answer_keys import require_agreement, without_labels
from quizzer.formats.collector import (
    CardFields,
    Collector,
    DraftOption,
    UnusableError,
    flashcard,
    paragraphs,
    true_or_false,
)
from quizzer.formats.exam_text.keys import Key, read_key, repeated_option, split_remarks, unstyled, verdict_of
from quizzer.formats.exam_text.labels import TICK, LabelledLine, Role
from quizzer.formats.exam_text.passages import Passage
from quizzer.formats.markup.detection import Convert
from quizzer.formats.markup.lines import joined
from quizzer.kinds.choice import refers_by_position

_TRUTH = re.compile(
    r"(?is)\W{0,2}(?:(?P<true>true|:heavy_check_mark:|:white_check_mark:|[✅✔]\ufe0f?$)|false|:x:|❌$)"
    r"\**(?:\.?\**\s*$|(?:[.,:]\**| [-–—]|\n)\s*(?P<reason>.+))"
)
_PLACEHOLDER = re.compile(r"(?i)(?:(?:option )?[A-H][.:)]?|:|&shy;|&nbsp;|\u200b)?")  # for an option that is below it
_ONLY_LABELS = re.compile(r"(?:[A-Ha-h](?:, ?[A-Ha-h])*|i{1,3}|iv) *(?:$|\n|<br)|(?i:option:? \W?\w\b|[b-h]\) )")
_NAMES_A_LETTER = re.compile(r"\b[A-H]\)? (?:is|are) (?:(?:in)?correct|wrong|right)|\b[A-D] and [B-E]\b")


def text_of(lines: Sequence[LabelledLine], *, labelled: bool = False) -> str:
    """Return the lines as one text, without rules or the labels of explanations. `labelled` drops the first's too."""
    opening = lines[0].text if labelled else ""
    kept = []
    is_below_heading = labelled and bool(lines[0].level)  # which ends its paragraph, and makes an indent code
    has_gap = is_below_heading
    for line in lines[1:] if labelled else lines:
        if line.role in (Role.RULE, Role.FILLER) or (line.role in (Role.EXPLANATION, Role.ANSWER) and not line.text):
            has_gap = has_gap or line.after_gap or line.role is Role.RULE
            continue
        if line.role is Role.EXPLANATION:
            line = replace(line, written=line.written[: line.indent] + line.text)
        kept.append(replace(line, after_gap=True) if has_gap else line)
        has_gap = False
    return joined(kept, opening=opening, keep_indent=is_below_heading)


def stem_text(stem: Sequence[LabelledLine]) -> str:
    """Return a stem without its type, number or heading mark."""
    if stem and ((stem[0].role is Role.QUESTION and not stem[0].text) or re.fullmatch("</?(?:ol|li)>", stem[0].text)):
        return stem_text(stem[1:])
    if stem and stem[0].role is Role.TEXT and stem[0].text.startswith(("- ", "* ", "• ")):
        return text_of([replace(stem[0], text=stem[0].text[2:]), *stem[1:]], labelled=True)
    stem = [replace(line, role=Role.TEXT) if line.role is Role.EXPLANATION else line for line in stem]
    return text_of(stem, labelled=bool(stem) and stem[0].role in (Role.QUESTION, Role.NUMBER, Role.HEADING))


def split_explanation(lines: Sequence[LabelledLine]) -> tuple[Sequence[LabelledLine], Sequence[LabelledLine]]:
    """Return the lines above the first label of an explanation, and the rest."""
    start = next((at for at, line in enumerate(lines) if line.role is Role.EXPLANATION), len(lines))
    return lines[:start], lines[start:]


def open_answer(question: Passage) -> tuple[str, str]:
    """Return the answer and the explanation of a question without options."""
    if not question.key:
        raise UnusableError("it has no answer")
    answer_lines, explanation = split_explanation(question.tail)
    if len(answer_lines) > 1 and not answer_lines[0].text and answer_lines[1].role is Role.ANSWER:
        answer_lines = answer_lines[1:]
    for line in answer_lines[1:]:
        if line.role is Role.ANSWER and line.written[:4] == answer_lines[0].written[:4] and answer_lines[0].text:
            raise UnusableError(f"it has a second answer, at line {line.number}")
    numbers = {line.label for line in question.tail if line.role is Role.ANSWER and line.label}
    if len(numbers) > 1 and not any(line.opens_list for line in question.stem):  # they may answer its parts
        raise UnusableError("it has several numbered answers; if they are options, letter them from A")
    answer = text_of(answer_lines, labelled=True)
    if re.match(r"[Aa]\)", question.head.written):
        raise UnusableError("it has no question")
    if _ONLY_LABELS.match(unstyled(answer)) and sum(bool(line.text) for line in question.stem) > 1:
        raise UnusableError("its answer is a letter, but it has no two options lettered from A")
    return answer, text_of(explanation)


def truth_of(answer: str) -> re.Match[str] | None:
    """Match an answer that is true or false, with any reason after it."""
    return _TRUTH.fullmatch(answer.strip())


def card_of(question: Passage, convert: Convert, collector: Collector) -> CardFields:
    """Return a question's card: a choice if it has options or is true or false, and otherwise self-graded."""
    stem = convert(stem_text(question.stem))
    if question.options:
        return _choice(question, stem, convert, collector)
    answer, explanation = open_answer(question)
    if truth := truth_of(answer):
        reasons = paragraphs(convert(truth["reason"] or ""), convert(explanation))
        return collector.choice(stem, true_or_false(bool(truth["true"])), reasons)
    return flashcard(stem, convert(answer)) | {"explanation": convert(explanation)}


def _choice(question: Passage, stem: str, convert: Convert, collector: Collector) -> CardFields:
    options, marked = _options_and_marks(question, collector)
    key, rest = _key_and_rest(question, options)
    remarks, rest = split_remarks(rest, options)
    if _answers_each_part(question, key, remarks, options):
        raise UnusableError("its letters are parts that each have an answer, and not options")
    right = _right_labels(question, key, marked, remarks)
    choices = [
        DraftOption(text=convert(text), correct=label in right, explanation=convert(remarks.get(label, "")))
        for label, text in options.items()
    ]
    explanation = paragraphs(convert(key.remark), convert(text_of(rest)))
    is_fixed = any(refers_by_position(each.text) for each in choices) or bool(_NAMES_A_LETTER.search(explanation))
    return collector.choice(stem, choices, explanation, fixed=is_fixed)


def _answers_each_part(question: Passage, key: Key, remarks: Mapping[str, str], options: Mapping[str, str]) -> bool:
    """Say whether the lines below "Answer" go through the letters from the first, and call none right or wrong."""
    first, *later = options
    starts_at_first = question.key and not question.key.text and key.labels == {first} and key.remark
    has_verdict = any(verdict_of(remark) is not None for remark in (key.remark, *remarks.values()))
    return bool(starts_at_first) and not has_verdict and any(label in remarks for label in later)


def _options_and_marks(question: Passage, collector: Collector) -> tuple[dict[str, str], set[str]]:
    """Return the options' texts by label, and the labels of those with a cross, a star, a tick or bold."""
    heads = [option[0] for option in question.options]
    texts = [_option_text(option) for option in question.options]
    if heads[0].role is Role.BOX:
        if len(heads) > len(ascii_uppercase):
            raise UnusableError(f"it has more than {len(ascii_uppercase)} options")
        crossed = {label for label, head in zip(ascii_uppercase, heads, strict=False) if head.label.strip()}
        return dict(zip(ascii_uppercase, without_labels(texts), strict=False)), crossed
    options = {head.label.upper(): text for head, text in zip(heads, texts, strict=True)}
    if len(options) < len(heads):
        raise UnusableError("two of its options have the same label")
    ticked = {head.label.upper() for head in heads if head.is_starred or "" != TICK.sub("", head.text) != head.text}
    bold = {head.label.upper() for head in heads if head.is_bold or re.fullmatch(r"\*\*[^*]+\*\*", head.text)}
    if 0 < len(ticked) < len(heads):
        return options | {label: TICK.sub("", options[label]).strip() for label in ticked}, ticked
    if 0 < len(bold) < len(heads) and not question.key:
        collector.note("The option in bold is taken as right")
        return options | {label: options[label].replace("**", "") for label in bold}, bold
    return options, set()


def _option_text(lines: Sequence[LabelledLine]) -> str:
    is_below = len(lines) > 1 and _PLACEHOLDER.fullmatch(lines[0].text)
    return text_of(lines[1:]) if is_below else text_of(lines, labelled=True)


def _key_and_rest(question: Passage, options: Mapping[str, str]) -> tuple[Key, list[LabelledLine]]:
    """Return the key, and the lines after the options that are not part of it."""
    line = question.key
    if not line:
        return Key(), question.tail
    position = question.tail.index(line)
    above = [each for each in question.tail[:position] if each.role is not Role.ANSWER]
    below = question.tail[position + 1 :]
    written = line.text
    if not written and below and below[0].role is not Role.RULE:
        written = re.sub(r"^(?:[-*+]|#+) +", "", below.pop(0).written.strip())
    key = read_key(written, options) if question.numbered_key is None else Key(labels=frozenset(question.numbered_key))
    if not key.labels:
        return Key(remark=written), above + below
    if not re.fullmatch(r"[A-Z, ]+", line.text):  # several right options may be listed, a line each
        while below and (label := repeated_option(below[0], options)) > max(key.labels):
            key = replace(key, labels=key.labels | {label})
            below.pop(0)
    for other in below:
        if other.role is Role.ANSWER and not (again := read_key(other.text, options).labels) <= key.labels:
            raise UnusableError(f"it has a second answer, {', '.join(sorted(again))}, at line {other.number}")
    return key, above + below


def _right_labels(question: Passage, key: Key, marked: set[str], remarks: Mapping[str, str]) -> set[str]:
    """Return the right options, on which the key, the marks and the remarks must agree."""
    require_agreement(key.labels, marked)
    if not key.labels and not marked and key.remark:
        raise UnusableError(f"its answer, '{key.remark[:40]}', names none of its options")
    right = set(key.labels) or marked or {label for label, remark in remarks.items() if verdict_of(remark)}
    right = right or {found[1] for line in question.tail if (found := re.match(r"([A-H]) is correct\b", line.words))}
    if not right:
        has_boxes = question.options[0][0].role is Role.BOX
        raise UnusableError("no option is marked as right" if has_boxes else "it has no answer")
    for label, remark in remarks.items():
        if verdict_of(remark) not in (None, label in right):
            raise UnusableError(f"its answer and the explanation of option {label} disagree")
    return right
