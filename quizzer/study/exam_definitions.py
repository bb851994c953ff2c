"""The exams that a deck defines in its header."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from quizzer.model.cards import Fields
from quizzer.model.errors import Fault
from quizzer.study.exam import MAX_MINUTES, MAX_QUESTIONS, ExamOptions
from quizzer.text.typed import folded

_AMOUNT = re.compile(r"\s*([0-9]{1,9}(?:[.,][0-9]{1,2})?)\s*(?:%|min|mins|minutes)?\s*")


@dataclass(frozen=True, kw_only=True)
class ExamDefinition:
    """One of a deck's own exams."""

    id: str
    title: str
    options: ExamOptions
    counts: Mapping[str, int]  # questions by tag; if empty, all the material is sampled


def written_exams(header: Fields) -> dict[str, Fields]:
    """Return a header's exams as they are written, by id."""
    return {written["id"].strip(): written for written in header.get("exams") or () if written.get("id")}


def exam_faults(written: Fields) -> Iterator[Fault]:
    """Yield what is wrong with an exam's own values."""
    if "minutes" in written and not 0 < _amount(written["minutes"]) <= MAX_MINUTES:
        yield Fault(("minutes",), f"'minutes' must be a number above 0, up to {MAX_MINUTES:,}", "Write 90, say.")
    if "pass" in written and not 0 <= _amount(written["pass"]) <= 100:
        yield Fault(("pass",), "'pass' must be a percentage from 0 to 100", "Write 60, say.")
    topics = written.get("topics") or {}
    unreadable = [tag for tag, count in topics.items() if not re.fullmatch(r"\s*[0-9]{1,9}\s*", str(count))]
    for tag in unreadable:
        yield Fault(("topics", tag), f"'{tag}' needs a whole number of questions", f"Write '{tag}: 5', say.")
    if unreadable:
        return
    total = _total(written)
    if not 1 <= total <= MAX_QUESTIONS:
        message = f"an exam has from 1 to {MAX_QUESTIONS:,} questions, not {total:,}"
        yield Fault(("topics" if topics else "questions",), message, "Change the count.")
    elif written.get("questions") not in (None, total):
        yield Fault(("questions",), f"the topics add up to {total} questions", "Remove 'questions'.")


def defined_exam(written: Fields) -> ExamDefinition:
    """Return the exam that a header's entry defines. The entry must have no faults."""
    name = written["id"].strip()
    options = ExamOptions(questions=_total(written), seed=written.get("seed"), paper=name)
    if "minutes" in written:
        options = options._replace(minutes=_amount(written["minutes"]))
    if "pass" in written:
        options = options._replace(pass_mark=_amount(written["pass"]))
    title = " ".join((written.get("title") or name).split())
    return ExamDefinition(id=name, title=title, options=options, counts=_counts(written))


def _counts(written: Fields) -> dict[str, int]:
    counts: dict[str, int] = {}
    for tag, count in (written.get("topics") or {}).items():
        counts[folded(tag)] = counts.get(folded(tag), 0) + int(count)
    return {tag: count for tag, count in counts.items() if count}


def _total(written: Fields) -> int:
    if written.get("topics"):
        return sum(_counts(written).values())
    return ExamOptions().questions if written.get("questions") is None else int(written["questions"])


def _amount(text: str) -> float:
    """Return the number in text such as 60, 60% or 90 minutes. Any other text gives -1, which no range allows."""
    match = _AMOUNT.fullmatch(text)
    return float(match[1].replace(",", ".")) if match else -1
