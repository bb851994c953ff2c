"""Moodle's XML format for question banks."""

import binascii
import re
from collections.abc import Callable
from decimal import Decimal
from difflib import get_close_matches
from hashlib import blake2b
from html import escape
from html.entities import html5
from typing import Any
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, fromstring, tostring

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, UnusableError, paragraphs, require_question, true_or_false
from quizzer.formats.markup.detection import plain_text
from quizzer.formats.markup.html import media_name
from quizzer.formats.markup.markdown import converter
from quizzer.formats.moodle import banks
from quizzer.formats.moodle.banks import WeightedAnswer
from quizzer.model.errors import QuizzerError

MAX_DEPTH = 100

_STOCK_FEEDBACK = 50  # characters; "Your answer is correct." is shorter in any language
_ENGLISH_STOCK = re.compile(r"Your answer is (?:partially |in)?correct\.")
_SLOT = re.compile(r"\[\[(\d{1,3})\]\]")
_NO = ("false", "0")


def _is_stock(text: str, combined: list[str]) -> bool:
    """Tell whether Moodle filled in this feedback. In any language, its three sentences differ by a word or so."""
    if len(text) > _STOCK_FEEDBACK:
        return False
    others = [other for other in combined if other != text]
    return bool(_ENGLISH_STOCK.fullmatch(text) or get_close_matches(text, others, cutoff=0.7))


def _recognise(input_file: InputFile) -> Recognition:
    """Accept any other XML as MAYBE, so that reading can say that it is not Moodle's."""
    text = input_file.text[:100_000].lstrip()
    if text.startswith("<") and re.search(r"<quiz[\s>]|<!DOCTYPE quiz", text):
        return Recognition.YES
    return Recognition.MAYBE if text.startswith("<?xml") else Recognition.NO


class _LimitedTreeBuilder(TreeBuilder):
    """Builds the XML tree, and stops the parser at entity definitions or at too deep a nesting."""

    def __init__(self, name: str, *, has_entities: bool) -> None:
        super().__init__()
        self.name = name
        self.has_entities = has_entities
        self.depth = 0

    def doctype(self, *_: str | None) -> None:
        if self.has_entities:
            raise QuizzerError(f"{self.name} defines XML entities, which Moodle never does. Remove its DOCTYPE.")

    def start(self, tag: Any, attributes: Any) -> Element:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise QuizzerError(f"{self.name} is over the limit of {MAX_DEPTH} levels of nested tags.")
        return super().start(tag, attributes)

    def end(self, tag: str) -> Element:
        self.depth -= 1
        return super().end(tag)


def _root(input_file: InputFile) -> Element:
    """Parse the file, allowing HTML's entities and bare ampersands, which are common though XML forbids them."""

    def defined(match: re.Match[str]) -> str:
        """Return an ampersand and its entity as valid XML. CDATA, comments and numbered entities stay."""
        name = match[2] or ""
        return match[1] or (escape(html5[name]) if name in html5 else f"&amp;{name}")

    text = re.sub(r"<\?xml[^<>]*>", "", input_file.text, count=1)
    text = re.sub(r"(?s)(<!\[CDATA\[.*?(?:\]\]>|\Z)|<!--.*?(?:-->|\Z)|&#\w+;)|&(\w+;)?", defined, text)
    parser = XMLParser(target=_LimitedTreeBuilder(input_file.name, has_entities="<!ENTITY" in text))
    try:
        return fromstring(text, parser)
    except ParseError as error:
        reason = str(error).partition(":")[0]
        raise QuizzerError(f"{input_file.name}:{error.position[0]}: broken XML ({reason}). Is it cut short?") from error


def _read(input_file: InputFile) -> ParsedFile:
    collector, number = Collector(input_file), 0
    collector.say("The names, marks and stock feedback of questions are not kept.")
    if (root := _root(input_file)).tag != "quiz":
        raise QuizzerError(
            f"{input_file.name} is XML, but not Moodle's: it starts with <{root.tag[-40:]}>, not <quiz>."
        )
    for node in root.iterfind("question"):
        if node.get("type") == "category":
            collector.deck = banks.deck_of(node.findtext("category/text") or "")
        else:
            number += 1
            collector.add(f"question {number}", _XmlQuestion(collector, node).cards)
    return collector.finish()


class _XmlQuestion:
    """Turns one <question> into cards, with a method for each type."""

    def __init__(self, collector: Collector, node: Element) -> None:
        self.collector, self.node = collector, node

    def cards(self) -> list[CardFields]:
        kind = self.node.get("type", "").lower()
        if kind == "description":
            raise UnusableError("it is a description, with no answers")
        if kind not in _KINDS:
            raise UnusableError(f"questions of the type '{kind[:40]}' are not supported")
        self.question = self.text(self.node.find("questiontext")) or self.text(self.node.find("name"))
        if picture := self.setting("image_base64"):  # as Moodle 1.9 attaches one
            self.question += f"\n![](media/{self.stored(self.setting('image').rpartition('/')[2], picture)})"
        combined = [self.text(self.node.find(f"{case}correctfeedback")) for case in ("", "partially", "in")]
        own = dict.fromkeys(text for text in combined if not _is_stock(text, combined))
        self.feedback = paragraphs(self.text(self.node.find("generalfeedback")), *own)
        built = _KINDS[kind](self)
        cards = built if isinstance(built, list) else [built | {"id": self.setting("idnumber")}]
        tags = [text for tag in self.node.iterfind("tags/tag/text") if (text := (tag.text or "").strip())]
        hints = paragraphs(*(f"Hint: {text}" for hint in self.node.iterfind("hint") if (text := self.text(hint))))
        return [card | {"explanation": paragraphs(card.get("explanation", ""), hints), "tags": tags} for card in cards]

    def setting(self, path: str) -> str:
        return (self.node.findtext(path) or "").strip()

    def written(self, node: Element | None) -> str:
        """Return a node's text, with each file's name made unique, since many questions have an image.png."""
        if node is None or (inner := node.find("text")) is None:
            return ""
        text = (inner.text or "") + "".join(tostring(child, encoding="unicode") for child in inner)
        names = {(name := file.get("name", "")): self.stored(name, file.text or "") for file in node.iterfind("file")}

        def renamed(match: re.Match[str]) -> str:
            return quote(names.get(name := unquote(match[1].rpartition("/")[2].partition("?")[0]), name))

        return re.sub(r'@@PLUGINFILE@@/([^"\'<>]*)', renamed, text)

    def stored(self, name: str, encoded: str) -> str:
        """Add a Base64 file to the media, and return its name there."""
        try:
            data = binascii.a2b_base64(encoded)
        except ValueError:
            raise UnusableError("one of its files is damaged") from None
        name = media_name(f"{blake2b(data, digest_size=4).hexdigest()}-{name}")
        self.collector.reading.media[name] = lambda: [data]
        return name

    def converter(self, node: Element | None) -> Callable[[str], str]:
        return converter(("" if node is None else node.get("format")) or self.collector.options.markup, self.collector)

    def text(self, node: Element | None) -> str:
        return self.converter(node)(self.written(node))

    def answers(self, *, typed: bool = False) -> list[WeightedAnswer]:
        return [
            WeightedAnswer(
                text=plain_text(self.written(node) or node.text or "") if typed else self.text(node),
                credit=banks.credit_of(node.get("fraction") or node.findtext("fraction") or "0"),
                feedback=self.text(node.find("feedback")),
                tolerance=(node.findtext("tolerance") or "").strip(),
            )
            for node in self.node.iterfind("answer")
        ]

    def choice(self) -> CardFields:
        single = self.setting("single").lower()
        is_single: bool | None = bool(single) and single not in _NO
        if not single and self.node.get("type") == "multichoice":
            is_single = None  # the credits decide
        card = banks.multiple_choice(self.collector, self.question, self.answers(), self.feedback, is_single)
        return card | ({"shuffle": "false"} if self.setting("shuffleanswers").lower() in _NO else {})

    def true_false(self) -> CardFields:
        answers = self.answers()
        right = [answer for answer in answers if answer.credit > 0]
        if len(right) != 1:
            raise UnusableError("it needs exactly one right answer")
        if right[0].text.lower() not in ("true", "false"):
            return self.choice()
        if_wrong = paragraphs(*(answer.feedback for answer in answers if answer.credit <= 0))
        options = true_or_false(right[0].text.lower() == "true", right[0].feedback, if_wrong)
        return self.collector.choice(self.question, options, self.feedback)

    def short_answer(self) -> CardFields:
        return banks.short_answer(self.collector, self.question, self.answers(typed=True), self.feedback)

    def numerical(self) -> CardFields:
        card = banks.numerical(self.collector, self.question, self.answers(typed=True), self.feedback)
        return card | ({"unit": self.unit()} if "number" in card else {})

    def unit(self) -> str:
        units = self.node.iterfind("units/unit")
        names = (u.findtext("unit_name") for u in units if banks.number_in(u.findtext("multiplier") or "1") == 1)
        return (next(names, "") or "").strip()

    def calculated(self) -> CardFields:
        """Return a number card whose variables are the wildcards, so that numbers are drawn afresh here too."""
        right = max(self.node.iterfind("answer"), key=lambda a: banks.credit_of(a.get("fraction", "0")), default=None)
        if right is None or "{=" in self.question:
            raise UnusableError("it has no answer" if right is None else "it has a formula within its text")
        variables = {}
        for dataset in self.node.iterfind("dataset_definitions/dataset_definition"):
            low, high, places = (dataset.findtext(f"{key}/text") or "0" for key in ("minimum", "maximum", "decimals"))
            step = Decimal(10) ** -min(abs(int(banks.number_in(places))), 10)
            name = (dataset.findtext("name/text") or "").strip()
            variables[name] = f"{banks.number_in(low)}..{banks.number_in(high)} step {step:f}"
        formula = re.sub(r"\{(\w+)\}", r"\1", self.written(right)).replace("pi()", "pi").strip()
        formula = re.sub(r"\bpow ?\(([^(),]+),([^(),]+)\)", r"((\1)**(\2))", formula)
        margin = banks.number_in(right.findtext("tolerance") or "0")
        tolerance = f"{margin:f}" if right.findtext("tolerancetype") == "2" else f"{(margin * 100).normalize():f}%"
        explanation = paragraphs(self.text(right.find("feedback")), self.feedback)
        card: CardFields = {
            "question": require_question(self.question),
            "variables": variables,
            "number": formula,
            "unit": self.unit(),
        }
        return card | {"tolerance": tolerance if margin else "", "explanation": explanation}

    def essay(self) -> CardFields:
        model_answer = paragraphs(self.feedback, self.text(self.node.find("graderinfo")))
        return banks.essay(self.collector, self.question, model_answer)

    def matching(self) -> list[CardFields]:
        pairs = [(self.text(node), self.text(node.find("answer"))) for node in self.node.iterfind("subquestion")]
        return banks.matching(self.collector, self.question, pairs, self.feedback)

    def ordering(self) -> CardFields:
        """Return a card of steps. The fractions, where they differ, give their order."""
        steps = [answer.text for answer in sorted(self.answers(), key=lambda answer: answer.credit)]
        return {"question": require_question(self.question), "steps": steps, "explanation": self.feedback}

    def cloze(self) -> CardFields:
        node = self.node.find("questiontext")
        card = banks.embedded_answers(self.collector, self.written(node), self.converter(node))
        return card | {"explanation": paragraphs(card["explanation"], self.feedback)}

    def missing_words(self) -> CardFields:
        node = self.node.find("questiontext")
        boxes = [(self.text(box), box.findtext("group")) for box in self.node if box.tag in ("selectoption", "dragbox")]
        slots = list(map(int, _SLOT.findall(text := self.written(node))))
        if len(slots) > 200 or not all(0 < slot <= len(boxes) for slot in slots):
            raise UnusableError("its gaps do not match its words")
        gaps = []
        for slot in slots:
            _, wanted_group = boxes[slot - 1]
            answers = [
                WeightedAnswer(word, credit=100 if number == slot else 0)
                for number, (word, group) in enumerate(boxes, 1)
                if group == wanted_group
            ]
            gaps.append(banks.gap(self.collector, answers, with_options=True))
        self.collector.note("Missing words are self-graded deletions")
        return banks.gapped(text, _SLOT, self.converter(node), gaps) | {"explanation": self.feedback}


_KINDS: dict[str, Callable[[_XmlQuestion], CardFields | list[CardFields]]] = {
    **dict.fromkeys(("multichoice", "multichoiceset", "oumultiresponse"), _XmlQuestion.choice),
    **dict.fromkeys(("matching", "match", "ddmatch"), _XmlQuestion.matching),
    **dict.fromkeys(("cloze", "multianswer"), _XmlQuestion.cloze),
    **dict.fromkeys(("gapselect", "ddwtos"), _XmlQuestion.missing_words),
    **dict.fromkeys(("calculated", "calculatedsimple"), _XmlQuestion.calculated),
    "truefalse": _XmlQuestion.true_false,
    "shortanswer": _XmlQuestion.short_answer,
    "numerical": _XmlQuestion.numerical,
    "essay": _XmlQuestion.essay,
    "ordering": _XmlQuestion.ordering,
}

READER = Reader(name="moodle-xml", title="Moodle XML", recognise=_recognise, read=_read)
