"""Moodle's kinds of question as cards, whichever format they came in."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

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
from quizzer.formats.markup.detection import plain_text
from quizzer.kinds.pairs import MAX_PAIRS
from quizzer.text.markup import plain

MATCH_TERMS = "Match each term to its meaning."  # the question under which terms are exported
VERSIONS = "Versions of one question. Add one of them to a quiz at random."  # describes the category of a template
STEP = "Step {}"  # what each step is matched to, where a platform cannot ask for an order
FULL = 99.9  # thirds add up to a little under 100

_NUMBER = re.compile(r"[-+]?(?:\d{1,40}(?:\.\d{0,40})?|\.\d{1,40})(?:[eE][-+]?\d{1,2})?", re.A)
_EMBEDDED = re.compile(r"\{\d*:([A-Z_]{2,20}):((?:\\.|[^\\{}]|\{[^{}]*+\})++)\}", re.DOTALL)
_WILDCARD = re.compile(r"^\*.|[^\\]\*$|[^\W\d]{2} ?\*|(?<!\\)\* ?[^\W\d]{2}")  # in 2*3 or a*b, it means times
_GAP = "\ufddb"


@dataclass(frozen=True)
class WeightedAnswer:
    """One answer to a question, with the share of the mark that it earns."""

    text: str
    credit: float  # a percentage
    feedback: str = ""
    tolerance: str = ""


@dataclass(frozen=True, kw_only=True)
class Gap:
    """One deletion of a cloze, between OPEN and CLOSE, and the feedback on its answers."""

    deletion: str
    feedback: str


def deck_of(category: str) -> str:
    """Return a category as a sub-deck.

    Moodle starts a path with its context and `top`, and doubles a slash within a name.
    """
    path = re.sub(r"^(?:\$\w+\$/?)?(?:top(?:/|$))?", "", category.strip()).replace("//", "-")
    return "/".join(filter(None, map(str.strip, path.split("/"))))


def credit_of(text: str) -> float:
    """Return a percentage that may have a decimal comma."""
    return float(number_in(text.replace(",", ".")))


def number_in(text: str) -> Decimal:
    """Return a number, or raise UnusableError.

    A comma is a decimal point only where it cannot be grouping thousands.
    """
    text = re.sub(r"^(-?\d+),(\d{1,2}|\d{4,})$|^(-?0),(\d+)$", r"\1\3.\2\4", text.strip().replace("−", "-"))
    if not _NUMBER.fullmatch(text):
        wanted = "a number that can be read one way only" if "," in text else "a number"
        raise UnusableError(f"'{text[:40]}' is not {wanted}")
    return Decimal(text)


def between(low: str, high: str) -> tuple[str, str]:
    """Return a range as its middle and a tolerance."""
    start, end = number_in(low), number_in(high)
    return str((start + end) / 2), str(abs(end - start) / 2)


def multiple_choice(
    collector: Collector, question: str, answers: Sequence[WeightedAnswer], feedback: str, single: bool | None = None
) -> CardFields:
    """Return a multiple-choice card. If `single` is None, it has one right option if any earns full marks."""
    best = max((answer.credit for answer in answers), default=0)
    if single:
        answers, also_right = _with_one_best(collector, answers, best)
        feedback = paragraphs(feedback, also_right)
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
        options.append(DraftOption(answer.text, correct=is_right, explanation=(partly + answer.feedback).strip()))
    return collector.choice(question, options, feedback)


def _with_one_best(
    collector: Collector, answers: Sequence[WeightedAnswer], best: float
) -> tuple[list[WeightedAnswer], str]:
    """Return the options with only the first of the best, since any one was enough, and a sentence on the others."""
    winners = [answer for answer in answers if answer.credit == best > 0]
    others = [answer for answer in winners if answer.text != winners[0].text]
    if not others:
        return list(answers), ""
    collector.note("Of several options that are each enough, the first is kept, and the explanation names the others")
    kept = [answer for answer in answers if answer.credit < best or answer.text == winners[0].text]
    return kept, "Also right: " + "; ".join(answer.text for answer in others)


def _right_and_wrong(
    collector: Collector, answers: Sequence[WeightedAnswer]
) -> tuple[list[WeightedAnswer], list[WeightedAnswer]]:
    """Return the answers that earn the most credit, and the others."""
    best = max((answer.credit for answer in answers if answer.text), default=0)
    if best <= 0:
        raise UnusableError("it has no right answer")
    if any(0 < answer.credit < best for answer in answers):
        collector.note("An answer with partial credit counts as wrong")
    right = [answer for answer in answers if answer.credit == best and answer.text]
    wrong = [answer for answer in answers if answer.credit < best]
    return right, wrong


def _feedback_lines(answers: Sequence[WeightedAnswer]) -> str:
    lines = []
    for answer in answers:
        if answer.feedback:
            label = "Otherwise" if answer.text in ("*", "") else answer.text
            lines.append(f"{label}: {answer.feedback}")
    return "\n".join(lines)


def without_wildcards(answer: str) -> str:
    """Return a plain answer from a format that has no wildcards, as `short_answer` takes it."""
    return re.sub(r"(?<!\\)\*", r"\\*", plain_text(answer))


def short_answer(collector: Collector, question: str, answers: Sequence[WeightedAnswer], feedback: str) -> CardFields:
    """Return a typed card or, if an answer has a wildcard, a self-graded one."""
    right, wrong = _right_and_wrong(collector, answers)
    texts = list(dict.fromkeys(answer.text for answer in right))
    explanation = paragraphs(*(answer.feedback for answer in right), feedback, _feedback_lines(wrong))
    if any(_WILDCARD.search(text) for text in texts):
        collector.note("An answer with a * wildcard is self-graded")
        return flashcard(question, "\n".join(texts)) | {"explanation": explanation}
    texts = [re.sub(r"\\\*(?!\*)", "*", text) for text in texts]
    return flashcard(question, texts[0]) | {"typed": "true", "accept": texts[1:], "explanation": explanation}


def numerical(collector: Collector, question: str, answers: Sequence[WeightedAnswer], feedback: str) -> CardFields:
    """Return a number card, whose known mistakes are the wrong numbers."""
    right, wrong = _right_and_wrong(collector, answers)
    key, tolerance = number_in(right[0].text), abs(number_in(right[0].tolerance or "0"))
    if others := [answer.text for answer in right if abs(number_in(answer.text) - key) > tolerance]:
        if not any(number_in(answer.tolerance or "0") for answer in right):
            return short_answer(collector, question, answers, feedback)
        collector.note("Of several right numbers, only the first is graded as right")
    mistakes = [
        answer for answer in wrong if _NUMBER.fullmatch(answer.text) and abs(Decimal(answer.text) - key) > tolerance
    ]
    named = set(mistakes)
    unnamed = [answer for answer in wrong if answer not in named]
    also = f"Also accepted at the source: {', '.join(others)}" if others else ""
    return {
        "question": require_question(question),
        "number": str(key),
        "tolerance": f"{tolerance:f}" if tolerance else "",
        "mistakes": [
            {"number": answer.text} | ({"explanation": answer.feedback} if answer.feedback else {})
            for answer in mistakes
        ],
        "explanation": paragraphs(right[0].feedback, feedback, also, _feedback_lines(unnamed)),
    }


def essay(collector: Collector, question: str, model_answer: str) -> CardFields:
    """Return a self-graded card whose answer is the model answer."""
    if not model_answer:
        raise UnusableError("an essay has no answer to learn")
    collector.note("An essay is self-graded, with its feedback as the answer")
    return flashcard(question, model_answer)


def pairs(
    collector: Collector, question: str, matched: Sequence[tuple[str, str]], feedback: str
) -> CardFields | list[CardFields]:
    """Return a matching question as one card. A glossary, or pairs that no card can hold, become terms."""
    whole = [pair for pair in matched if all(pair)]
    partners = dict(whole)
    fits = len(whole) == len(partners) <= MAX_PAIRS and len(set(partners.values())) > 1
    if not fits or question in ("", MATCH_TERMS):
        return matching(collector, question, matched, feedback)
    if len(whole) < len(matched):
        collector.note("An answer that matches nothing is left out")
    if list(partners) == [STEP.format(place) for place in range(1, len(partners) + 1)]:
        return {"question": question, "steps": list(partners.values()), "explanation": feedback}
    return {"question": question, "pairs": partners, "explanation": feedback}


def matching(collector: Collector, question: str, pairs: Sequence[tuple[str, str]], feedback: str) -> list[CardFields]:
    """Return a term for each pair of a matching question."""
    whole = [pair for pair in pairs if all(pair)]
    if not whole:
        raise UnusableError("it has no pairs to match")
    if len(whole) < len(pairs):
        collector.note("An answer that matches nothing is left out")
    collector.note("Each matching pair is a term")
    terms, definitions = zip(*whole, strict=True)
    is_sorting = len(set(definitions)) < len(definitions)  # several things of one class cannot be asked from the class
    has_long_terms = len("".join(terms)) > 2 * len("".join(definitions)) + 15 * len(whole)
    if has_long_terms and not is_sorting:
        terms, definitions = definitions, terms
    cards = []
    for term, definition in zip(terms, definitions, strict=True):
        card = flashcard(term, definition, both_ways=True)
        card["ask"] = "definition" if is_sorting else ""
        card["explanation"] = paragraphs(question, feedback)
        card["confused_with"] = [] if is_sorting else [plain(other) for other in terms[:7] if other != term]
        cards.append(card)
    return cards


def gap(collector: Collector, answers: Sequence[WeightedAnswer], *, with_options: bool) -> Gap:
    """Return a gap for these answers. Its options are its hint, sorted so that their order tells nothing."""
    right, wrong = _right_and_wrong(collector, answers)
    words = (", " if with_options else " / ").join(dict.fromkeys(answer.text for answer in right))
    margin = right[0].tolerance
    if margin and number_in(margin):
        words += f" ± {margin}"
    if with_options:
        words += HINT + " / ".join(sorted(answer.text for answer in answers))
    return Gap(deletion=OPEN + words + CLOSE, feedback=_feedback_lines([*right, *wrong]))


def gapped(text: str, pattern: re.Pattern[str], convert: Callable[[str], str], gaps: Sequence[Gap]) -> CardFields:
    """Return a cloze in which each match of `pattern` is replaced by the next gap."""
    first, *pieces = convert(pattern.sub(_GAP, text)).split(_GAP)
    if not gaps or len(pieces) != len(gaps):
        raise UnusableError("its gaps cannot be found")
    whole = first + "".join(each.deletion + piece for each, piece in zip(gaps, pieces, strict=True))
    return cloze(whole) | {"explanation": paragraphs(*(each.feedback for each in gaps))}


def has_embedded_answers(text: str) -> bool:
    """Say whether text has answers in Moodle's cloze syntax."""
    return bool(_EMBEDDED.search(text))


def embedded_answers(collector: Collector, text: str, convert: Callable[[str], str]) -> CardFields:
    """Return a cloze from Moodle's embedded answers, such as {1:SHORTANSWER:=right#feedback~%50%half right}."""
    gaps = []
    for kind, body in _EMBEDDED.findall(text):
        entries = [entry for entry in re.split(r"(?<!\\)~", body) if entry.strip()]
        answers = [_embedded_answer(entry, convert, is_numeric=kind.startswith("N")) for entry in entries]
        if kind.startswith(("MR", "MULTIRESPONSE")):
            answers = [replace(answer, credit=100 if answer.credit > 0 else 0) for answer in answers]
        elif len(answers) == 1 and not answers[0].credit:
            answers = [replace(answers[0], credit=100)]
        gaps.append(gap(collector, answers, with_options=kind.startswith("M")))
    collector.note("Embedded answers are self-graded deletions")
    return gapped(text, _EMBEDDED, convert, gaps)


def _embedded_answer(entry: str, convert: Callable[[str], str], *, is_numeric: bool) -> WeightedAnswer:
    [(equals_sign, weight, rest)] = re.findall(r"(?s)\A\s*(=)?(?:%(-?[\d.,]+)%)?(.*)", entry)
    words, *feedback = [re.sub(r'\\([}#~/"\\])', r"\1", part) for part in re.split(r"(?<![\\&])#", rest)]
    tolerance = ""
    if is_numeric:
        words, _, tolerance = words.partition(":")
    credit = credit_of(weight or ("100" if equals_sign else "0"))
    return WeightedAnswer(convert(words), credit=credit, feedback=convert("#".join(feedback)), tolerance=tolerance)
