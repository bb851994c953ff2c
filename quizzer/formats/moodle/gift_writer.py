"""GIFT, which Moodle imports."""

import re
from base64 import b64encode
from collections.abc import Sequence
from itertools import groupby

from quizzer.formats.export_bundle import ExportBundle, Writer
from quizzer.formats.markup.html_writer import card_html
from quizzer.formats.moodle.questions import (
    BankAnswer,
    BankQuestion,
    QuestionBank,
    QuestionType,
    credits_of,
    image_or_sound,
)
from quizzer.model.media import MEDIA_TYPES
from quizzer.text.markup import MARK, UNMARK, one_line

_MEDIA_TYPES = {**MEDIA_TYPES, ".svg": "image/svg+xml"}  # plots are SVG
_GAP = "\ufdd8"  # a noncharacter, which holds a deletion's place while the text becomes HTML


def write(bundle: ExportBundle) -> bytes:
    """Return the cards as GIFT, with a category for each deck."""
    writer, blocks = _QuestionWriter(bundle), []
    for deck, sections in groupby(writer.bank.sections(bundle.cards), lambda section: section.deck):
        blocks.append(f"$CATEGORY: {' '.join(deck.split())}")
        blocks += (writer.question(question) for section in sections for question in section.questions)
    bundle.remarks += writer.bank.remarks()
    return "".join(f"{block}\n\n" for block in blocks).encode()


class _QuestionWriter:
    """Writes questions in GIFT's syntax."""

    def __init__(self, bundle: ExportBundle) -> None:
        self._media = bundle.media
        self.bank = QuestionBank("GIFT")

    def question(self, question: BankQuestion) -> str:
        opening = _opening(question.tags, question.card_id)
        lines = self._answers(question)
        if lines is None:
            return opening + self._as_essay(question)
        braces = self._braces(lines, question.feedback)
        if MARK in question.prompt:
            return opening + self._with_gap(question.prompt, braces)
        return f"{opening}{self._text(question.prompt)} {braces}"

    def _answers(self, question: BankQuestion) -> list[str] | None:
        """Return the lines between a question's braces, or None if GIFT cannot mark it."""
        answers = question.answers
        match question.type:
            case QuestionType.CHOICE:
                return self._choices(answers)
            case QuestionType.SHORT_ANSWER:
                return self._typed([answer.text for answer in answers])
            case QuestionType.NUMERICAL:
                return ["#", *map(self._number, answers)]
            case QuestionType.MATCHING if not any("->" in pair.text or "->" in pair.partner for pair in answers):
                return [f"={self._text(pair.text)} -> {_escaped(pair.partner)}" for pair in answers]
            case QuestionType.ESSAY:
                return []
        return None

    def _as_essay(self, question: BankQuestion) -> str:
        """Return steps or pairs as an essay. What is to be placed is listed alphabetically, which tells nothing."""
        self.bank.losses["essay"] += 1
        answers = question.answers
        if question.type is QuestionType.MATCHING:
            places = [f"{pair.text} → ____" for pair in answers]
            key = [f"{pair.text} → {pair.partner}" for pair in answers]
        else:
            places = []
            key = [f"{number}. {step.text}" for number, step in enumerate(answers, 1)]
        listed = sorted(f"• {answer.partner or answer.text}" for answer in answers)
        prompt = "\n".join([question.prompt, *places, *listed])
        feedback = "\n".join([*key, "", question.feedback]).strip()
        return f"{self._text(prompt)} {self._braces([], feedback)}"

    def _choices(self, options: Sequence[BankAnswer]) -> list[str]:
        marks = {"100": "=", "0": "~"}
        return [
            marks.get(credit, f"~%{credit}%") + self._text(option.text) + self._why(option.feedback)
            for option, credit in zip(options, credits_of(options), strict=True)
        ]

    def _number(self, answer: BankAnswer) -> str:
        mark = "=" if answer.correct else "=%0%"
        return f"{mark}{answer.text}:{answer.margin}{self._why(answer.feedback)}"

    def _typed(self, answers: Sequence[str]) -> list[str]:
        """Return the accepted answers, the key first.

        Moodle takes any list of answers with -> in it for matching pairs, and has no escape for that. An answer that
        stands alone needs no = before it, and is read as typed.
        """
        key, *others = map(_typed_answer, answers)
        if "->" in key:
            lines = [f"%100%{key}"]
        else:
            kept = [key, *(text for text in others if "->" not in text)]
            lines = [f"=%100%{text}" if text.startswith("%") else f"={text}" for text in kept]
        self.bank.losses["arrow"] += len(lines) < len(answers)
        return lines

    def _with_gap(self, prompt: str, braces: str) -> str:
        text, gaps = re.subn(rf"{MARK}\[(.*?)\]{UNMARK}", _gap_with_hint, prompt, flags=re.DOTALL)
        whole = self._text(text)
        if gaps == whole.count(_GAP) == 1 and not re.search(r"\\[(\[]", whole):
            return whole.replace(_GAP, braces)
        return f"{whole.replace(_GAP, '[…]')} {braces}"

    def _braces(self, lines: list[str], feedback: str) -> str:
        opening, lines = ("{#", lines[1:]) if lines[:1] == ["#"] else ("{", lines)
        if feedback:
            lines = [*lines, f"####{self._text(feedback)}"]
        return "\n    ".join([opening, *lines]) + "\n}"

    def _why(self, explanation: str) -> str:
        return f" #{self._text(explanation)}" if explanation else ""

    def _text(self, text: str) -> str:
        html = card_html(text, self._embedded)
        return _escaped(re.sub(r"\A[%\[]", lambda sign: f"&#{ord(sign[0])};", html))  # or it is a weight or a format

    def _embedded(self, name: str, alt: str) -> str:
        kind = _MEDIA_TYPES.get(self._media[name].suffix.lower(), "application/octet-stream")
        return image_or_sound(name, f"data:{kind};base64,{b64encode(self._media[name].read_bytes()).decode()}", alt)


def _opening(tags: Sequence[str], card_id: str) -> str:
    """Return what comes before a question's text: a comment with its id and tags, and its format."""
    labels = [f"[tag:{_label(tag)}]" for tag in tags]
    if card_id:
        labels.insert(0, f"[id:{_label(card_id)}]")
    return f"// {' '.join(labels)}\n[html]" if labels else "[html]"


def _gap_with_hint(deletion: re.Match[str]) -> str:
    return _GAP if deletion[1] == "…" else f"{_GAP} ({deletion[1]})"


def _typed_answer(text: str) -> str:
    """Return an answer that Moodle compares as it stands, and reads no wildcard or name of a format in."""
    answer = _escaped(one_line(text)).replace("*", r"\*")
    return f"[plain]{answer}" if re.match(r"\[(html|moodle|plain|markdown)\]", answer) else answer


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\r", "").replace("\n", r"\n")


def _label(text: str) -> str:
    return " ".join(text.split()).replace("]", r"\]")


WRITER = Writer(name="gift", write=write)
