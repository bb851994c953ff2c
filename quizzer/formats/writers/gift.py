"""GIFT, which Moodle imports."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby, pairwise

from quizzer.formats.writers import Shipment
from quizzer.formats.writers.html import card_html, image
from quizzer.kinds import kind_named
from quizzer.kinds.base import Occasion
from quizzer.model.cards import Card, Fields
from quizzer.model.media import MEDIA_TYPES
from quizzer.model.questions import Mode, Option, Question
from quizzer.text.amounts import counted
from quizzer.text.markup import MARK, UNMARK, one_line

_FEWEST_PAIRS, _MOST_PAIRS = 2, 6
_REMARKS = {
    "term": "The terms of {} became matching questions, without their aliases.",
    "essay": "GIFT has no self-graded question, so {} became essays, with the answer as feedback.",
    "cloze": "GIFT has one gap to a question, so the deletions of {} became separate questions.",
    "mistake": "GIFT has no names for mistakes, so those on {} are left out.",
}


def write(shipment: Shipment) -> bytes:
    writer, blocks = _Writer(shipment), []
    for deck, cards in groupby(shipment.cards, lambda each: each.deck):
        blocks.append(f"$CATEGORY: {' '.join(deck.split())}")
        for tags, run in groupby((each.card for each in cards), _matched_under):
            alike = list(run)
            if tags is None or len(alike) < _FEWEST_PAIRS:
                blocks += (item for card in alike for item in writer.items(card))
            else:
                groups = -(-len(alike) // _MOST_PAIRS)
                ends = [len(alike) * group // groups for group in range(groups + 1)]
                blocks += (writer.matching(alike[start:end]) for start, end in pairwise(ends))
    shipment.remarks += (_REMARKS[name].format(counted(count, "card")) for name, count in (+writer.counts).items())
    return "".join(f"{block}\n\n" for block in blocks).encode()


def _matched_under(card: Card) -> Sequence[str] | None:
    """A term's tags, if its definition is plain enough for the menu of a matching question."""
    definition = card.fields.get("definition", "").strip()
    is_plain = card.kind == "term" and one_line(definition) == definition and "->" not in definition
    return list(card.fields.get("tags", ())) if is_plain else None


class _Writer:
    def __init__(self, shipment: Shipment) -> None:
        self._media, self.counts = shipment.media, Counter[str]()

    def items(self, card: Card) -> Iterator[str]:
        kind, fields = kind_named(card.kind), card.fields
        start = _opening(fields.get("tags", ()), "" if card.kind == "cloze" else card.id)
        self.counts["mistake"] += any("mistake" in each for each in fields.get("choices") or fields.get("mistakes", ()))
        if card.kind == "cloze":
            self.counts["cloze"] += 1
            yield from (start + self._gap(kind.ask(fields, part.name, Occasion(0))) for part in kind.parts(fields))
            return
        prompt, answer = kind.faces(fields)
        question = kind.ask(fields, "definition", Occasion(0))
        feedback = [question.solution, question.explanation]
        if options := kind.options(fields):
            lines = self._choices(options)
        elif card.kind == "number" and (numbers := self._numbers(fields, question)):
            lines = numbers
        elif question.mode is Mode.TYPE:
            lines = [f"={_plain(text)}" for text in (question.answer, *fields.get("accept", ()))]
        else:
            lines, feedback = [], [answer, *feedback]
            self.counts["essay"] += 1
        yield f"{start}{self._text(prompt)} {self._braces(lines, *feedback)}"

    def matching(self, terms: Sequence[Card]) -> str:
        self.counts["term"] += len(terms)
        entries = [card.fields for card in terms]
        pairs = [f"={self._text(each['term'])} -> {_plain(each['definition'])}" for each in entries]
        feedback = (f"{each['term'].strip()}: {each['explanation']}" for each in entries if "explanation" in each)
        opening = _opening(entries[0].get("tags", ()), "")
        return f"{opening}Match each term to its meaning. {self._braces(pairs, *feedback)}"

    def _choices(self, options: Sequence[Option]) -> list[str]:
        """With several right options, each earns its share, and any wrong one loses all."""
        right = sum(option.correct for option in options)
        share = f"{100 / right:.5f}".rstrip("0").rstrip(".")
        marks = {True: "=", False: "~"} if right == 1 else {True: f"~%{share}%", False: "~%-100%"}
        return [marks[option.correct] + self._text(option.text) + self._why(option.explanation) for option in options]

    def _numbers(self, fields: Fields, question: Question) -> list[str]:
        """None unless the answer is a plain number."""
        number = re.match(r"-?\d+(?:\.(\d+))?(?![\d/])", one_line(question.answer).replace(",", "").replace("−", "-"))
        if not number:
            return []
        tolerance = fields.get("tolerance", "0").strip()
        margin = f"{abs(float(number[0])) * float(tolerance[:-1]) / 100:g}" if tolerance[-1] == "%" else tolerance
        wrong = (each for each in fields.get("mistakes", ()) if re.fullmatch(r"-?[\d.]+", each["number"]))
        return [
            "#",
            f"={number[0]}:{margin}",
            *(f"=%0%{w['number']}:0{self._why(w.get('explanation', ''))}" for w in wrong),
        ]

    def _gap(self, question: Question) -> str:
        braces = self._braces([f"={_plain(question.answer)}"], question.explanation)
        before, *gaps = re.split(f"{MARK}.*?{UNMARK}", question.prompt, flags=re.DOTALL)
        whole = self._text("\ufdd8".join([before, *gaps]))
        if len(gaps) == 1 and whole.count("\ufdd8") == 1 and not re.search(r"\\[(\[]", whole):
            return whole.replace("\ufdd8", braces)
        return f"{whole.replace(chr(0xFDD8), '[…]')} {braces}"

    def _braces(self, lines: list[str], *feedback: str) -> str:
        general = "\n\n".join(text.strip() for text in feedback if text)
        opening, lines = ("{#", lines[1:]) if lines[:1] == ["#"] else ("{", lines)
        return "\n    ".join([opening, *lines, *[f"####{self._text(general)}"] * bool(general)]) + "\n}"

    def _why(self, explanation: str) -> str:
        return f" #{self._text(explanation)}" if explanation else ""

    def _text(self, text: str) -> str:
        html = card_html(text, self._embedded)
        return _escaped(re.sub(r"\A[%\[]", lambda sign: f"&#{ord(sign[0])};", html))  # or it is a weight or a format

    def _embedded(self, name: str, alt: str) -> str:
        kind = MEDIA_TYPES.get(self._media[name].suffix.lower(), "application/octet-stream")
        source = f"data:{kind};base64,{b64encode(self._media[name].read_bytes()).decode()}"
        return image(source, alt) if kind.startswith("image") else f'<audio controls src="{escape(source)}"></audio>'


def _opening(tags: Sequence[str], name: str) -> str:
    labels = [f"[id:{_label(name)}]"] * bool(name) + [f"[tag:{_label(tag)}]" for tag in tags]
    return f"// {' '.join(labels)}\n" * bool(labels) + "[html]"


def _plain(text: str) -> str:
    """A typed answer is compared as it stands, and is not HTML."""
    return _escaped(one_line(text))


def _escaped(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text).replace("\n", r"\n")


def _label(text: str) -> str:
    return " ".join(text.split()).replace("]", r"\]")
