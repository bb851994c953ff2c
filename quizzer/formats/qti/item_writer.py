"""Writing one question as a QTI 1.2 <item>. Canvas understands only the patterns that its own exports use."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from hashlib import blake2b
from random import Random
from urllib.parse import quote
from xml.etree.ElementTree import Element

from quizzer.formats.markup.html_writer import card_html
from quizzer.formats.markup.xml import add
from quizzer.formats.moodle.banks import STEP
from quizzer.formats.moodle.questions import BankAnswer, BankQuestion, QuestionType, image_or_sound
from quizzer.text.markup import one_line

MEDIA_FOLDER = "media"

_RESPONSE = "response1"
_FIRST_OPTION, _FIRST_PARTNER = 1001, 2001  # Canvas numbers its answers


def identifier(*names: str) -> str:
    """Return an XML identifier that is the same for the same names."""
    return "g" + blake2b("\n".join(names).encode(errors="replace"), digest_size=16).hexdigest()


def _embed(name: str, alt: str) -> str:
    return image_or_sound(name, f"%24IMS-CC-FILEBASE%24/{MEDIA_FOLDER}/{quote(name)}", alt)


def _add_html(parent: Element, text: str) -> None:
    add(parent, "material/mattext", f"<div>{card_html(text, _embed)}</div>", texttype="text/html")


def _add_text(parent: Element, text: str) -> None:
    """Add card text as HTML only if it needs that, since Canvas edits a plain answer more easily."""
    if card_html(text, _embed) == text.strip():
        add(parent, "material/mattext", text.strip(), texttype="text/plain")
    else:
        _add_html(parent, text)


class ItemWriter:
    """Adds one <item>. Each type has a method, which returns Canvas's name for that type."""

    def __init__(self, parent: Element, question: BankQuestion, losses: Counter[str]) -> None:
        self._question = question
        self._losses = losses
        self._item = add(parent, "item", ident=identifier("item", question.key), title=question.name)
        self._metadata = add(self._item, "itemmetadata/qtimetadata")
        self._presentation = add(self._item, "presentation")
        self._processing = add(self._item, "resprocessing")

    def write(self) -> None:
        """Fill in the item."""
        question = self._question
        self._losses["hint"] += bool(question.hint)
        self._losses["tags"] += bool(question.tags)
        _add_html(self._presentation, question.text)
        add(self._processing, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
        if question.feedback:
            add(self._give_feedback("general_fb", question.feedback), "other")
        canvas_type = _TYPES[question.type](self)
        for label, entry in (("question_type", canvas_type), ("points_possible", question.marks)):
            field = add(self._metadata, "qtimetadatafield")
            add(field, "fieldlabel", label)
            add(field, "fieldentry", entry)

    def _give_feedback(self, ident: str, text: str) -> Element:
        """Add feedback, and return the element that is to say when it shows."""
        rule = add(self._processing, "respcondition", **{"continue": "Yes"})
        condition = add(rule, "conditionvar")
        add(rule, "displayfeedback", feedbacktype="Response", linkrefid=ident)
        _add_html(add(add(self._item, "itemfeedback", ident=ident), "flow_mat"), text)
        return condition

    def _give_full_marks(self) -> Element:
        """Add a rule that gives full marks, and return the element that is to say when."""
        rule = add(self._processing, "respcondition", **{"continue": "No"})
        condition = add(rule, "conditionvar")
        add(rule, "setvar", "100", action="Set", varname="SCORE")
        return condition

    def _add_text_box(self, **attributes: str) -> None:
        response = add(self._presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
        add(add(response, "render_fib", **attributes), "response_label", ident="answer1", rshuffle="No")

    def choice(self) -> str:
        """Add a question with options, and return the name of its type."""
        options = list(self._question.answers)
        if self._question.shuffle:
            Random(self._question.prompt).shuffle(options)  # authors often write the right option first
        several = sum(option.correct for option in options) > 1
        cardinality = "Multiple" if several else "Single"
        menu = add(add(self._presentation, "response_lid", ident=_RESPONSE, rcardinality=cardinality), "render_choice")
        numbered = {str(number): option for number, option in enumerate(options, _FIRST_OPTION)}
        for ident, option in numbered.items():
            _add_text(add(menu, "response_label", ident=ident), option.text)
            if option.feedback:
                add(self._give_feedback(f"{ident}_fb", option.feedback), "varequal", ident, respident=_RESPONSE)
        condition = add(self._give_full_marks(), "and") if several else self._give_full_marks()
        for ident, option in numbered.items():
            if option.correct or several:
                add(condition, "varequal" if option.correct else "not/varequal", ident, respident=_RESPONSE)
        return "multiple_answers_question" if several else "multiple_choice_question"

    def short_answer(self) -> str:
        """Add a question with a typed answer, and return the name of its type."""
        self._add_text_box()
        condition = self._give_full_marks()
        for answer in self._question.answers:
            add(condition, "varequal", one_line(answer.text), respident=_RESPONSE)
        return "short_answer_question"

    def numerical(self) -> str:
        """Add a question whose answer is a number, and return the name of its type."""
        self._add_text_box(fibtype="Decimal")
        right = [answer for answer in self._question.answers if answer.correct]
        self._losses["wrong number"] += len(right) < len(self._question.answers)
        for answer in right:
            value, margin = Decimal(answer.text), Decimal(answer.margin)
            either = add(self._give_full_marks(), "or")
            add(either, "varequal", f"{value:f}", respident=_RESPONSE)
            within = add(either, "and")
            add(within, "vargte", f"{value - margin:f}", respident=_RESPONSE)
            add(within, "varlte", f"{value + margin:f}", respident=_RESPONSE)
        return "numerical_question"

    def ordering(self) -> str:
        """Add steps to match with their places, and return the name of its type."""
        steps = self._question.answers
        self._losses["steps"] += 1
        self._losses["menu"] += any(one_line(step.text) != step.text.strip() for step in steps)
        places = [
            BankAnswer(text=STEP.format(place), partner=one_line(step.text)) for place, step in enumerate(steps, 1)
        ]
        return self._add_pairs(places)

    def matching(self) -> str:
        """Add pairs to match, and return the name of its type."""
        return self._add_pairs(self._question.answers)

    def _add_pairs(self, pairs: Sequence[BankAnswer]) -> str:
        partners = sorted({pair.partner for pair in pairs})  # so that their order tells nothing
        idents = {partner: str(number) for number, partner in enumerate(partners, _FIRST_PARTNER)}
        for number, pair in enumerate(pairs, _FIRST_OPTION):
            response = add(self._presentation, "response_lid", ident=f"response_{number}")
            _add_text(response, pair.text)
            menu = add(response, "render_choice")
            for partner, ident in idents.items():
                add(add(menu, "response_label", ident=ident), "material/mattext", partner)
            rule = add(self._processing, "respcondition")
            add(rule, "conditionvar/varequal", idents[pair.partner], respident=f"response_{number}")
            add(rule, "setvar", f"{100 / len(pairs):.2f}", action="Add", varname="SCORE")
        return "matching_question"

    def essay(self) -> str:
        """Add a question that a person marks, and return the name of its type."""
        self._add_text_box()
        add(add(self._processing, "respcondition", **{"continue": "No"}), "conditionvar/other")
        return "essay_question"


_TYPES = {
    QuestionType.CHOICE: ItemWriter.choice,
    QuestionType.SHORT_ANSWER: ItemWriter.short_answer,
    QuestionType.NUMERICAL: ItemWriter.numerical,
    QuestionType.ORDERING: ItemWriter.ordering,
    QuestionType.MATCHING: ItemWriter.matching,
    QuestionType.ESSAY: ItemWriter.essay,
}
