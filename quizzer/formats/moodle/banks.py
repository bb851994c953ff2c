"""Moodle's kinds of question as cards, whichever format they came in."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import NamedTuple

from quizzer.formats.collector import (
    CLOSE,
    HINT,
    OPEN,
    CardFields,
    Collector,
    DraftOption,
    UnusableError,
    cloze,
    flashcard,
    paragraphs,
    require_question,
)
from quizzer.text.markup import plain

FULL = 99.9  # thirds add up to a little under 100

_NUMBER = re.compile(r"[-+]?(?:\d{1,40}(?:\.\d{0,40})?|\.\d{1,40})(?:[eE][-+]?\d{1,2})?", re.A)
_EMBEDDED = re.compile(r"\{\d*:([A-Z_]{2,20}):((?:\\.|[^\\{}]|\{[^{}]*+\})++)\}", re.DOTALL)
_GAP = "\ufddb"


class WeightedAnswer(NamedTuple):
    text: str
    credit: float  # a percentage
    feedback: str = ""
    tolerance: str = ""


def deck_of(category: str) -> str:
    """Moodle starts a path with its context and `top`, and doubles a slash within a name."""
    path = re.sub(r"^(?:\$\w+\$/?)?(?:top(?:/|$))?", "", category.strip()).replace("//", "-")
    return "/".join(filter(None, map(str.strip, path.split("/"))))


def credit_of(text: str) -> float:
    return float(number_in(text.replace(",", ".")))


def number_in(text: str) -> Decimal:
    text = re.sub(r"^(-?\d+),(\d{1,2}|\d{4,})$|^(-?0),(\d+)$", r"\1\3.\2\4", text.strip().replace("−", "-"))
    if not _NUMBER.fullmatch(text):
        raise UnusableError(f"'{text[:40]}' is not a number" + " that can be read one way only" * ("," in text))
    return Decimal(text)


def between(low: str, high: str) -> tuple[str, str]:
    """A range as a number and its tolerance."""
    ends = number_in(low), number_in(high)
    return str(sum(ends) / 2), str(abs(ends[1] - ends[0]) / 2)


def multiple_choice(
    collector: Collector, question: str, answers: Sequence[WeightedAnswer], feedback: str, single: bool | None = None
) -> CardFields:
    best = max((answer.credit for answer in answers), default=0)
    single = best >= FULL if single is None else single
    right = [answer.credit > 0 and (answer.credit == best or not single) for answer in answers]
    if single and sum(right) > 1:
        collector.note("Several options earn full marks, so all of them are asked for")
    if any(answer.feedback and not answer.text for answer in answers):
        collector.note("An option with no text is left out")
    options = []
    for answer, is_right in zip(answers, right, strict=True):
        partly = f"Partly right ({answer.credit:.0f}%). " if answer.credit > 0 and not is_right else ""
        if partly:
            collector.note("An answer with partial credit counts as wrong")
        options.append(DraftOption(answer.text, is_right, (partly + answer.feedback).strip()))
    return collector.choice(question, options, feedback)


def _best(collector: Collector, answers: Sequence[WeightedAnswer]) -> tuple[list[WeightedAnswer], list[WeightedAnswer]]:
    best = max((answer.credit for answer in answers if answer.text), default=0)
    if best <= 0:
        raise UnusableError("it has no right answer")
    if any(0 < answer.credit < best for answer in answers):
        collector.note("An answer with partial credit counts as wrong")
    return [a for a in answers if a.credit == best and a.text], [a for a in answers if a.credit < best]


def _remarks(wrong: Sequence[WeightedAnswer]) -> str:
    return "\n".join(f"{'Otherwise' if a.text in ('*', '') else a.text}: {a.feedback}" for a in wrong if a.feedback)


def short_answer(collector: Collector, question: str, answers: Sequence[WeightedAnswer], feedback: str) -> CardFields:
    right, wrong = _best(collector, answers)
    texts = list(dict.fromkeys(answer.text for answer in right))
    explanation = paragraphs(*(answer.feedback for answer in right), feedback, _remarks(wrong))
    if any(re.search(r"^\*.|[^\\]\*$", text) for text in texts):
        collector.note("An answer with a * wildcard is self-graded")
        return flashcard(question, "\n".join(texts)) | {"explanation": explanation}
    texts = [re.sub(r"\\\*(?!\*)", "*", text) for text in texts]
    return flashcard(question, texts[0]) | {"typed": "true", "accept": texts[1:], "explanation": explanation}


def numerical(collector: Collector, question: str, answers: Sequence[WeightedAnswer], feedback: str) -> CardFields:
    right, wrong = _best(collector, answers)
    key, tolerance = number_in(right[0].text), abs(number_in(right[0].tolerance or "0"))
    if others := [answer.text for answer in right if abs(number_in(answer.text) - key) > tolerance]:
        if not any(number_in(answer.tolerance or "0") for answer in right):
            return short_answer(collector, question, answers, feedback)
        collector.note("Of several right numbers, only the first is graded as right")
    slips = [a for a in wrong if _NUMBER.fullmatch(a.text) and abs(Decimal(a.text) - key) > tolerance]
    named = set(slips)
    also = f"Also accepted at the source: {', '.join(others)}" if others else ""
    return {
        "question": require_question(question),
        "number": str(key),
        "tolerance": f"{tolerance:f}" if tolerance else "",
        "mistakes": [{"number": a.text} | ({"explanation": a.feedback} if a.feedback else {}) for a in slips],
        "explanation": paragraphs(right[0].feedback, feedback, also, _remarks([a for a in wrong if a not in named])),
    }


def essay(collector: Collector, question: str, model_answer: str) -> CardFields:
    if not model_answer:
        raise UnusableError("an essay has no answer to learn")
    collector.note("An essay is self-graded, with its feedback as the answer")
    return flashcard(question, model_answer)


def matching(collector: Collector, question: str, pairs: Sequence[tuple[str, str]], feedback: str) -> list[CardFields]:
    whole = [pair for pair in pairs if all(pair)]
    if not whole:
        raise UnusableError("it has no pairs to match")
    if len(whole) < len(pairs):
        collector.note("An answer that matches nothing is left out")
    collector.note("Each matching pair is a term")
    lefts, rights = zip(*whole, strict=True)
    is_sorting = len(set(rights)) < len(rights)  # several things of one class cannot be asked from the class
    if not is_sorting and len("".join(lefts)) > 2 * len("".join(rights)) + 15 * len(whole):
        lefts, rights = rights, lefts
    return [
        flashcard(term, definition, both_ways=True)
        | {"ask": "definition" * is_sorting, "explanation": paragraphs(question, feedback)}
        | {"confused_with": [plain(other) for other in lefts[:7] if other != term and not is_sorting]}
        for term, definition in zip(lefts, rights, strict=True)
    ]


def gap(collector: Collector, answers: Sequence[WeightedAnswer], *, with_options: bool) -> tuple[str, str]:
    """A deletion, and the feedback on it. Its options are sorted, so that their order tells nothing."""
    right, wrong = _best(collector, answers)
    words = (" / " if not with_options else ", ").join(dict.fromkeys(answer.text for answer in right))
    margin = right[0].tolerance
    words += f" ± {margin}" if margin and number_in(margin) else ""
    hint = HINT + " / ".join(sorted(answer.text for answer in answers)) if with_options else ""
    return OPEN + words + hint + CLOSE, _remarks([*right, *wrong])


def gapped(
    text: str, pattern: re.Pattern[str], convert: Callable[[str], str], gaps: Sequence[tuple[str, str]]
) -> CardFields:
    """A cloze, with each match of `pattern` replaced by one of `gaps`, whose text is converted already."""
    pieces = convert(pattern.sub(_GAP, text)).split(_GAP)
    if not gaps or len(pieces) != len(gaps) + 1:
        raise UnusableError("its gaps cannot be found")
    whole = pieces[0] + "".join(deletion + piece for (deletion, _), piece in zip(gaps, pieces[1:], strict=True))
    return cloze(whole) | {"explanation": paragraphs(*(feedback for _, feedback in gaps))}


def has_embedded_answers(text: str) -> bool:
    return bool(_EMBEDDED.search(text))


def embedded_answers(collector: Collector, text: str, convert: Callable[[str], str]) -> CardFields:
    """Moodle's cloze: {1:SHORTANSWER:=right#feedback~%50%half right}."""
    gaps = []
    for kind, body in _EMBEDDED.findall(text):
        answers = []
        for written in filter(str.strip, re.split(r"(?<!\\)~", body)):
            mark, weight, rest = re.findall(r"(?s)\A\s*(=)?(?:%(-?[\d.,]+)%)?(.*)", written)[0]
            words, *feedback = (re.sub(r'\\([}#~/"\\])', r"\1", part) for part in re.split(r"(?<![\\&])#", rest))
            words, _, margin = words.partition(":") if kind[0] == "N" else (words, "", "")
            credit = credit_of(weight) if weight else 100.0 * bool(mark)
            answers.append(WeightedAnswer(convert(words), credit, convert("#".join(feedback)), margin))
        if kind.startswith(("MR", "MULTIRESPONSE")):
            answers = [answer._replace(credit=100 * (answer.credit > 0)) for answer in answers]
        elif len(answers) == 1 and not answers[0].credit:
            answers = [answers[0]._replace(credit=100)]
        gaps.append(gap(collector, answers, with_options=kind[0] == "M"))
    collector.note("Embedded answers are self-graded deletions")
    return gapped(text, _EMBEDDED, convert, gaps)
