"""GIFT, which Moodle imports."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape
from itertools import groupby, pairwise

from quizzer.formats.export_bundle import ExportBundle, Writer
from quizzer.formats.markup.html_writer import card_html, image
from quizzer.generators.calculation import Calculation
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.cards import Card, Fields
from quizzer.model.media import MEDIA_TYPES
from quizzer.model.questions import Mode, Option, Question
from quizzer.text.amounts import counted
from quizzer.text.markup import MARK, UNMARK, one_line
from quizzer.text.numbers import Exact, Notation, fixed, rounded

_GAP = "\ufdd8"  # a noncharacter, which holds a deletion's place while the text becomes HTML
_FEWEST_PAIRS, _MOST_PAIRS = 2, 6
_REMARKS = {
    "term": "The terms of {} became matching questions, without their aliases.",
    "essay": "GIFT has no self-graded question, so {} became essays, with the answer as feedback.",
    "cloze": "GIFT has one gap to a question, so the deletions of {} became separate questions.",
    "arrow": "GIFT allows -> only in an answer that stands alone, so other accepted answers of {} are left out.",
    "mistake": "GIFT has no names for mistakes, so those on {} are left out.",
}


def write(bundle: ExportBundle) -> bytes:
    """Return the cards as GIFT. Neighbouring terms with the same tags become matching questions."""
    writer, blocks = _QuestionWriter(bundle), []
    for deck, cards in groupby(bundle.cards, lambda each: each.deck):
        blocks.append(f"$CATEGORY: {' '.join(deck.split())}")
        for tags, run in groupby((each.card for each in cards), _matching_group):
            alike = list(run)
            if tags is None or len(alike) < _FEWEST_PAIRS:
                blocks += (item for card in alike for item in writer.items(card))
            else:
                groups = -(-len(alike) // _MOST_PAIRS)
                ends = [len(alike) * group // groups for group in range(groups + 1)]
                blocks += (writer.matching(alike[start:end]) for start, end in pairwise(ends))
    bundle.remarks += (_REMARKS[name].format(counted(count, "card")) for name, count in (+writer.counts).items())
    return "".join(f"{block}\n\n" for block in blocks).encode()


def _matching_group(card: Card) -> Sequence[str] | None:
    """Return a term's tags if its definition is plain enough for a matching question's menu, or else None."""
    definition = card.fields.get("definition", "").strip()
    is_plain = card.kind == "term" and one_line(definition) == definition and "->" not in definition
    return list(card.fields.get("tags", ())) if is_plain else None


class _QuestionWriter:
    """Writes cards as GIFT questions, and counts what GIFT cannot hold."""

    def __init__(self, bundle: ExportBundle) -> None:
        self._media, self.counts = bundle.media, Counter[str]()

    def items(self, card: Card) -> Iterator[str]:
        kind, fields = kind_named(card.kind), card.fields
        parts = kind.parts(fields)[-1:] if card.kind == "term" else kind.parts(fields)
        start = _opening(fields.get("tags", ()), card.id if len(parts) == 1 and card.kind != "cloze" else "")
        self.counts["mistake"] += any("mistake" in each for each in fields.get("choices") or fields.get("mistakes", ()))
        self.counts["cloze"] += card.kind == "cloze"
        for part in parts:
            question = kind.ask(fields, part.name, AskContext(0))
            yield start + (self._gap(question) if card.kind == "cloze" else self._question(card, question))

    def _question(self, card: Card, question: Question) -> str:
        prompt = [question.prompt, question.instruction]
        feedback = [question.solution, question.explanation]
        if question.mode in (Mode.PICK_ONE, Mode.PICK_MANY):
            lines = self._choices(kind_named(card.kind).options(card.fields) or question.options)
        elif question.to_match and "->" not in question.answer:
            lines = [
                f"={self._text(left)} -> {_plain(one_line(right))}" for left, right in card.fields["pairs"].items()
            ]
        elif card.kind == "number":
            lines = self._numbers(card.fields)
        elif question.mode is Mode.TYPE:
            is_reversed = card.kind == "basic" and question.answer != card.fields["answer"]
            others = [] if is_reversed else [*card.fields.get("accept", ()), *card.fields.get("aliases", ())]
            lines = self._typed([question.answer, *others])
        else:
            lines, feedback = [], [question.answer, *feedback]
            prompt += (f"{left} → ____" for left in question.to_match)
            prompt += (f"• {option.text}" for option in question.options)
            self.counts["essay"] += 1
        text = "\n".join(line.strip() for line in prompt if line)
        return f"{self._text(text)} {self._braces(lines, *feedback)}"

    def matching(self, terms: Sequence[Card]) -> str:
        self.counts["term"] += len(terms)
        entries = [card.fields for card in terms]
        pairs = [f"={self._text(each['term'])} -> {_plain(each['definition'])}" for each in entries]
        feedback = (f"{each['term'].strip()}: {each['explanation']}" for each in entries if "explanation" in each)
        opening = _opening(entries[0].get("tags", ()), "")
        return f"{opening}Match each term to its meaning. {self._braces(pairs, *feedback)}"

    def _choices(self, options: Sequence[Option]) -> list[str]:
        """Return the options. If several are right, each earns its share, and any wrong one loses all."""
        right = sum(option.correct for option in options)
        shares = iter(_shares(right))
        lines = []
        for option in options:
            mark = "=" if option.correct else "~"
            if right > 1:
                mark = f"~%{next(shares)}%" if option.correct else "~%-100%"
            lines.append(mark + self._text(option.text) + self._why(option.explanation))
        return lines

    def _numbers(self, fields: Fields) -> list[str]:
        """Return the key and then each known mistake, with the margins within which quizzer recognises them."""
        figures = Calculation(fields).figures()
        lines = ["#", *(f"={each}" for each in _ranges(figures.key or 0, figures.notation))]
        for mistake in figures.wrong_answers.values():
            lines += (
                f"=%0%{each}{self._why(mistake.explanation)}" for each in _ranges(mistake.value or 0, figures.notation)
            )
        return lines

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
        self.counts["arrow"] += len(lines) < len(answers)
        return lines

    def _gap(self, question: Question) -> str:
        braces = self._braces(self._typed([question.answer]), question.explanation)
        text, gaps = re.subn(rf"{MARK}\[(.*?)\]{UNMARK}", _gap_with_hint, question.prompt, flags=re.DOTALL)
        whole = self._text(text)
        if gaps == whole.count(_GAP) == 1 and not re.search(r"\\[(\[]", whole):
            return whole.replace(_GAP, braces)
        return f"{whole.replace(_GAP, '[…]')} {braces}"

    def _braces(self, lines: list[str], *feedback: str) -> str:
        general = "\n\n".join(text.strip() for text in feedback if text)
        opening, lines = ("{#", lines[1:]) if lines[:1] == ["#"] else ("{", lines)
        if general:
            lines = [*lines, f"####{self._text(general)}"]
        return "\n    ".join([opening, *lines]) + "\n}"

    def _why(self, explanation: str) -> str:
        return f" #{self._text(explanation)}" if explanation else ""

    def _text(self, text: str) -> str:
        html = card_html(text, self._embedded)
        return _escaped(re.sub(r"\A[%\[]", lambda sign: f"&#{ord(sign[0])};", html))  # or it is a weight or a format

    def _embedded(self, name: str, alt: str) -> str:
        kind = MEDIA_TYPES.get(self._media[name].suffix.lower(), "application/octet-stream")
        source = f"data:{kind};base64,{b64encode(self._media[name].read_bytes()).decode()}"
        return image(source, alt) if kind.startswith("image") else f'<audio controls src="{escape(source)}"></audio>'


def _opening(tags: Sequence[str], card_id: str) -> str:
    """Return what comes before a question's text: a comment with its id and tags, and its format."""
    labels = [f"[tag:{_label(tag)}]" for tag in tags]
    if card_id:
        labels.insert(0, f"[id:{_label(card_id)}]")
    return f"// {' '.join(labels)}\n[html]" if labels else "[html]"


def _shares(right: int) -> list[str]:
    """Return percentages that add up to 100. Below 10%, the only grade that Moodle imports by default is 5%."""
    if 10 < right <= 20:
        return ["10"] * (20 - right) + ["5"] * (2 * right - 20)
    return [f"{100 / right:.5f}".rstrip("0").rstrip(".")] * right


def _ranges(value: Exact, notation: Notation) -> list[str]:
    """Return each 'number:margin' that counts as this value: the tolerance around it, or all that rounds as it does."""
    decimals = notation.decimals_of(value)
    shown = rounded(value, decimals)
    if notation.tolerance:
        margin = notation.margin(value)
        within = f"{_decimal(value)}:{_decimal(margin)}"
        return [within] if abs(shown - value) <= margin else [within, f"{_decimal(shown)}:0"]
    if not notation.decimals and not notation.significant and shown == value:
        return [f"{_decimal(value)}:0"]
    return [f"{fixed(shown, max(decimals, 0))}:{_decimal(Fraction(10) ** -decimals / 2)}"]


def _decimal(value: Exact) -> str:
    """Return a number as precisely as Moodle holds it, which is as a float."""
    return str(value.numerator) if value.denominator == 1 else repr(float(value))


def _gap_with_hint(deletion: re.Match[str]) -> str:
    return _GAP if deletion[1] == "…" else f"{_GAP} ({deletion[1]})"


def _typed_answer(text: str) -> str:
    """Return an answer that Moodle compares as it stands, and reads no wildcard or name of a format in."""
    answer = _plain(text).replace("*", r"\*")
    return f"[plain]{answer}" if re.match(r"\[(html|moodle|plain|markdown)\]", answer) else answer


def _plain(text: str) -> str:
    """Return text without markup, for places where Moodle does not read HTML."""
    return _escaped(one_line(text))


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\r", "").replace("\n", r"\n")


def _label(text: str) -> str:
    return " ".join(text.split()).replace("]", r"\]")


WRITER = Writer(name="gift", write=write)
