"""Moodle's XML format for question banks."""

import binascii
import re
from collections.abc import Callable
from difflib import get_close_matches
from hashlib import blake2b
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, tostring

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, UnusableError, paragraphs, require_question, true_or_false
from quizzer.formats.markup.detection import plain_text
from quizzer.formats.markup.html import media_name
from quizzer.formats.markup.markdown import converter
from quizzer.formats.markup.xml import parse_xml
from quizzer.formats.moodle import banks, calculated
from quizzer.formats.moodle.banks import WeightedAnswer
from quizzer.model.errors import QuizzerError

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


def _read(input_file: InputFile) -> ParsedFile:
    collector, number = Collector(input_file), 0
    collector.say("The names, marks and stock feedback of questions are not kept.")
    if (root := parse_xml(input_file)).tag != "quiz":
        raise QuizzerError(
            f"{input_file.name} is XML, but not Moodle's: it starts with <{root.tag[-40:]}>, not <quiz>."
        )
    for node in root.iterfind("question"):
        if node.get("type") == "category":
            collector.deck = banks.deck_of(node.findtext("category/text") or "")
            if node.findtext("info/text") == banks.VERSIONS:  # a template's draws are no deck of their own
                collector.deck = collector.deck.rpartition("/")[0]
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
        hint = paragraphs(*map(self.text, self.node.iterfind("hint")))
        return [card | {"hint": hint, "tags": tags} for card in cards]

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
        if right is None:
            raise UnusableError("it has no answer")
        margin = banks.number_in(right.findtext("tolerance") or "0")
        tolerance = f"{margin:f}" if right.findtext("tolerancetype") == "2" else f"{(margin * 100).normalize():f}%"
        explanation = paragraphs(self.text(right.find("feedback")), self.feedback)
        card: CardFields = {
            "question": calculated.with_formulas(require_question(self.question)),
            "variables": calculated.variables_of(self.node),
            "number": calculated.formula_of(self.written(right)),
            "unit": self.unit(),
        }
        return card | {"tolerance": tolerance if margin else "", "explanation": calculated.with_formulas(explanation)}

    def essay(self) -> CardFields:
        guide = self.text(self.node.find("graderinfo"))
        if guide and self.feedback.startswith(f"{guide}\n\n"):  # the feedback gives the model answer, and then more
            return banks.essay(self.collector, self.question, guide) | {"explanation": self.feedback[len(guide) + 2 :]}
        return banks.essay(self.collector, self.question, paragraphs(self.feedback, guide))

    def matching(self) -> CardFields | list[CardFields]:
        pairs = [(self.text(node), self.text(node.find("answer"))) for node in self.node.iterfind("subquestion")]
        return banks.pairs(self.collector, self.question, pairs, self.feedback)

    def ordering(self) -> CardFields:
        """Return a card of steps. Moodle takes their order from the file, whatever their fractions are."""
        steps = [answer.text for answer in self.answers()]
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
