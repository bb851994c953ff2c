"""The dialect of Aiken in which a line above a question names its type, and code stands between <pre> lines."""

import re

from quizzer.formats.collector import CardFields, Collector, UnusableError, require_question
from quizzer.formats.exam_text.cards import card_of, open_answer, split_explanation, stem_text, text_of
from quizzer.formats.exam_text.passages import Passage
from quizzer.formats.markup.detection import Convert, plain_text
from quizzer.formats.moodle import banks


def plain_with_code(text: str) -> str:
    """Return card text that shows plain text as typed, and what is between lines of <pre> and </pre> as code."""
    pieces = re.split(r"(?ms)^<pre> *\n((?:(?!^<pre>|```).)+?)\n</pre> *$", text)
    shown = (f"```\n{piece}\n```" if position % 2 else plain_text(piece) for position, piece in enumerate(pieces))
    return "\n".join(filter(None, shown))


def card_of_type(question: Passage, convert: Convert, collector: Collector) -> CardFields | list[CardFields]:
    """Return the cards of a question whose first line names its type."""
    body, feedback = split_explanation(question.lines)
    match question.head.label:
        case "description":
            raise UnusableError("it is a description, with no answers")
        case "essay":
            return banks.essay(collector, convert(stem_text(body)), convert(text_of(feedback)))
        case "cloze":
            return banks.embedded_answers(collector, stem_text(body), convert)
        case "matching":
            stem, *sides = re.split(r"(?m)^\w{1,2}[.)] (.*)\nmatch:(.*)", stem_text(body))
            pairs = list(zip(map(convert, sides[::3]), map(convert, sides[1::3]), strict=True))
            return banks.matching(collector, convert(stem), pairs, convert(text_of(feedback)))
        case "order":
            return _steps(question, convert)
        case "shortanswer" | "numerical":
            answer, explanation = open_answer(question)
            answers = [banks.WeightedAnswer(plain_text(each), credit=100) for each in answer.split(", ")]
            build = banks.numerical if question.head.label == "numerical" else banks.short_answer
            return build(collector, convert(stem_text(question.stem)), answers, convert(explanation))
    return card_of(question, convert, collector)


def _steps(question: Passage, convert: Convert) -> CardFields:
    steps = {option[0].label.upper(): text_of(option, labelled=True) for option in question.options}
    order = re.findall(r"\w+", question.key.text.upper()) if question.key else []
    if sorted(order) != sorted(steps):
        raise UnusableError("its answer does not list each step once")
    stem = require_question(convert(stem_text(question.stem)))
    return {"question": stem, "steps": [convert(steps[label]) for label in order]}
