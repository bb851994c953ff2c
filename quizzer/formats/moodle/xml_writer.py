"""Writing Moodle XML."""

from base64 import b64encode
from urllib.parse import quote
from xml.etree.ElementTree import Element

from quizzer.formats.export_bundle import ExportBundle, Writer
from quizzer.formats.markup.html_writer import card_html
from quizzer.formats.markup.xml import add, xml_bytes
from quizzer.formats.moodle.banks import VERSIONS
from quizzer.formats.moodle.questions import (
    BankAnswer,
    BankQuestion,
    QuestionBank,
    QuestionType,
    Section,
    credits_of,
    image_or_sound,
)
from quizzer.text.markup import one_line

_ID_LENGTH = 100  # of Moodle's column for ID numbers


def write(bundle: ExportBundle) -> bytes:
    """Return the cards as Moodle XML, with a category for each deck, and one within it for each item's draws."""
    bank = QuestionBank("Moodle")
    quiz = Element("quiz")
    for section in bank.sections(bundle.cards):
        category = add(quiz, "question", type="category")
        add(category, "category/text", _category(section))
        if section.group:
            add(add(category, "info", format="plain_text"), "text", VERSIONS)
        for question in section.questions:
            _QuestionWriter(add(quiz, "question"), question, bundle).write()
    bundle.remarks += bank.remarks()
    if any(each.template for each in bundle.cards):
        bundle.remarks.append("Each item's draws have a category of their own: add one random question from it.")
    return xml_bytes(quiz)


def _category(section: Section) -> str:
    """Return a section's path. Moodle reads a doubled slash as part of a name."""
    names = [_as_name(name) for name in (*section.deck.split("/"), section.group.replace("/", "//"))]
    return "/".join(["$course$", "top", *(name.strip("/") for name in names if name.strip("/"))])


def _as_name(text: str) -> str:
    """Return text on one line, and with nothing that Moodle would strip from a name as a tag."""
    return " ".join(text.split()).replace("<", "‹").replace(">", "›")


class _QuestionWriter:
    """Fills in one <question>, with a method for each type."""

    def __init__(self, node: Element, question: BankQuestion, bundle: ExportBundle) -> None:
        self._node = node
        self._question = question
        self._media = bundle.media

    def write(self) -> None:
        node, question = self._node, self._question
        moodle_type, write_answers = _TYPES[question.type]
        node.set("type", moodle_type)
        add(node, "name/text", _as_name(question.name))
        self._html(node, "questiontext", question.text)
        self._html(node, "generalfeedback", question.feedback)
        add(node, "defaultgrade", question.marks)
        if 0 < len(question.card_id) <= _ID_LENGTH:
            add(node, "idnumber", question.card_id)
        write_answers(self)
        if question.hint:
            self._html(node, "hint", question.hint)
        if question.tags:
            tags = add(node, "tags")
            for tag in question.tags:
                add(tags, "tag/text", tag)

    def _html(self, parent: Element, tag: str, text: str, **attributes: str) -> Element:
        """Add an element that holds card text as HTML, and each file that the text shows."""
        shown: dict[str, None] = {}

        def embed(name: str, alt: str) -> str:
            shown[name] = None
            return image_or_sound(name, f"@@PLUGINFILE@@/{quote(name)}", alt)

        node = add(parent, tag, format="html", **attributes)
        add(node, "text", card_html(text, embed))
        for name in shown:
            add(
                node, "file", b64encode(self._media[name].read_bytes()).decode(), name=name, path="/", encoding="base64"
            )
        return node

    def _plain_answer(self, text: str, answer: BankAnswer) -> Element:
        node = add(self._node, "answer", fraction="100" if answer.correct else "0", format="plain_text")
        add(node, "text", text)
        self._html(node, "feedback", answer.feedback)
        return node

    def choice(self) -> None:
        options = self._question.answers
        add(self._node, "single", "true" if sum(option.correct for option in options) == 1 else "false")
        add(self._node, "shuffleanswers", "true" if self._question.shuffle else "false")
        add(self._node, "answernumbering", "ABCD")
        for option, credit in zip(options, credits_of(options), strict=True):
            self._html(self._html(self._node, "answer", option.text, fraction=credit), "feedback", option.feedback)

    def short_answer(self) -> None:
        add(self._node, "usecase", "0")
        for answer in self._question.answers:
            self._plain_answer(one_line(answer.text).replace("*", r"\*"), answer)  # a bare * is a wildcard

    def numerical(self) -> None:
        for answer in self._question.answers:
            add(self._plain_answer(answer.text, answer), "tolerance", answer.margin)
        if self._question.unit:
            unit = add(self._node, "units/unit")
            add(unit, "multiplier", "1")
            add(unit, "unit_name", self._question.unit)
            add(self._node, "unitgradingtype", "0")  # the unit may be left out
            add(self._node, "showunits", "0")  # it is typed after the number

    def ordering(self) -> None:
        steps = self._question.answers
        add(self._node, "layouttype", "VERTICAL")
        add(self._node, "selecttype", "ALL")
        add(self._node, "selectcount", str(len(steps)))
        add(self._node, "gradingtype", "ALL_OR_NOTHING")
        add(self._node, "shownumcorrect", "1")  # without it, Moodle makes empty hints
        for place, step in enumerate(steps, 1):
            self._html(self._node, "answer", step.text, fraction=str(place))

    def matching(self) -> None:
        add(self._node, "shuffleanswers", "true")
        for pair in self._question.answers:
            add(self._html(self._node, "subquestion", pair.text), "answer/text", pair.partner)

    def essay(self) -> None:
        add(self._node, "responseformat", "editor")
        self._html(self._node, "graderinfo", self._question.answers[0].text)


_TYPES = {
    QuestionType.CHOICE: ("multichoice", _QuestionWriter.choice),
    QuestionType.SHORT_ANSWER: ("shortanswer", _QuestionWriter.short_answer),
    QuestionType.NUMERICAL: ("numerical", _QuestionWriter.numerical),
    QuestionType.ORDERING: ("ordering", _QuestionWriter.ordering),
    QuestionType.MATCHING: ("matching", _QuestionWriter.matching),
    QuestionType.ESSAY: ("essay", _QuestionWriter.essay),
}

WRITER = Writer(name="xml", write=write)
