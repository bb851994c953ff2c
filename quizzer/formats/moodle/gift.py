"""GIFT, Moodle's text format for question banks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, UnusableError, paragraphs, true_or_false
from quizzer.formats.markup.markdown import converter, is_markdown
from quizzer.formats.moodle import banks
from quizzer.formats.moodle.banks import WeightedAnswer

# An escaped character is held as a noncharacter until the item has been taken apart.
_HELD = {character: chr(0xFDE0 + index) for index, character in enumerate("\\:#={}~n")}
_RELEASED = str.maketrans({held: "\n" if character == "n" else character for character, held in _HELD.items()})
_BRACES = re.compile(r"\{([^{}]*)\}")
_ANSWERS = r"\{\s*+(?:[=~#]|%100%|(?i:t|f|true|false)\s*+[#}])"
_LATEX = re.compile(r"(?:\\[A-Za-z]++|(?<!_)[_^}])\{")  # as in \frac{f}{T}, whose braces hold no answers
_MARKUP = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
# The ways in which authors lay out the signs before answers: at the start of lines, as in "=a ~b", or as in "= a ~ b".
_LINE_EACH = r"(?m)^([=~])"
_ATTACHED = r"(?<!\S)(~|=(?![\s=]))"
_SPACED = r"(?<!\S)([=~])"
_FEEDBACK = re.compile(r"(?<!&)#|#(?!\w+;)")
_BLANK = "_____"
_CATEGORY = "$CATEGORY:"
_ESCAPE = re.compile(r"\\([\\:#={}~n])")


def _recognise(input_file: InputFile) -> Recognition:
    text = input_file.text[:100_000]
    is_xml_or_json = re.match(r'\s*(?:<[?a-z]|\[\s*[{\["]|\{\s*")', text)
    has_markdown_code = "\n```" in text and not re.search(r"\[markdown\]|^::", text, re.M)
    if is_xml_or_json or has_markdown_code:
        return Recognition.NO
    items = [item.text for item in _items(text) if not item.text.startswith(_CATEGORY)]
    braced = [_LATEX.sub("", item) for item in items if "{" in item]
    answered = sum(1 for item in braced if re.search(rf"{_ANSWERS}|\{{\s*\}}$|^::.*::", item))
    if items and 2 * answered >= len(items):
        return Recognition.YES
    if is_markdown(input_file):  # a few braces in notes are maths
        return Recognition.NO
    return Recognition.MAYBE if any(re.search(_ANSWERS, item) for item in braced) else Recognition.NO


@dataclass
class _GiftItem:
    """A question or a category line, as it is gathered from the file."""

    line: int = 0
    lines: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    has_open_brace: bool = False

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()

    def ends_before(self, line: str, *, after_blank: bool) -> bool:
        """Say whether a stripped line starts another item. A missing brace must not take the next question with it."""
        if not self.lines or re.fullmatch(r"::.*::", self.lines[-1]):  # a title may stand apart from its question
            return False
        if not after_blank:
            return line.startswith(("::", _CATEGORY)) and line != "::"
        opens_answers = "{" in line and not line.startswith(("=", "~", "#"))
        return line.startswith(("::", _CATEGORY)) or opens_answers or not self.has_open_brace

    def add(self, number: int, indent: str, line: str) -> None:
        self.line = self.line or number
        self.lines.append(line if self.has_open_brace else indent + line)
        if "{" in line or "}" in line:
            self.has_open_brace = line.rfind("{") > line.rfind("}")


def _items(text: str) -> Iterator[_GiftItem]:
    """Yield the file's items, with their escaped characters held."""
    item = _GiftItem()
    after_blank = False
    for number, written in enumerate(text.split("\n"), 1):
        line = _ESCAPE.sub(lambda escape: _HELD[escape[1]], written).strip()
        if item.ends_before(line, after_blank=after_blank):
            yield item
            item = _GiftItem()
        is_comment = line.startswith("//")
        after_blank = not line or (after_blank and is_comment)
        if line.startswith(_CATEGORY):
            if line != _CATEGORY:
                yield _GiftItem(line=number, lines=[line])
        elif is_comment:
            item.comments.append(written)
        elif line or item.has_open_brace:
            item.add(number, written.removesuffix(written.lstrip()), line)
    if item.lines:
        yield item


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    for item in _items(input_file.text):
        if item.text.startswith(_CATEGORY):
            collector.deck = banks.deck_of(item.text.removeprefix(_CATEGORY).translate(_RELEASED))
            continue
        line, comments = item.line, " ".join(item.comments)
        for question in _questions(item.text):
            collector.add(f"line {line}", _QuestionParser(collector).cards, question, comments)
            line += question.count("\n") + 1
            comments = ""  # they belong to the first question
    return collector.finish()


def _questions(item: str) -> list[str]:
    """Split an item into questions, of which there are several if the blank lines between them were left out."""
    pieces = re.split(r"(?<=\})\n", item)
    return pieces if all(len(re.findall(_ANSWERS, piece)) == 1 for piece in pieces) else [item]


class _QuestionParser:
    """Turns one question into cards."""

    def __init__(self, collector: Collector) -> None:
        self.collector = collector
        self.markup = collector.options.markup or "moodle"

    def cards(self, item: str, comments: str) -> list[CardFields]:
        title = ""
        if item.startswith("::") and "::" in item[2:]:
            title, _, item = item[2:].partition("::")
            self.collector.say("The names of questions are not kept.")
        if markup := _MARKUP.match(item):
            self.markup, item = markup[1], item[markup.end() :]
        built = self.built(item.strip(), title)
        labels = re.findall(r"\[(id|tag):((?:\\\]|[^\[\]])++)\]", comments)
        labels = [(kind, text.replace(r"\]", "]").strip()) for kind, text in labels]
        tags = [text for kind, text in labels if kind == "tag"]
        card_id = next((text for kind, text in labels if kind == "id"), "")
        if isinstance(built, list):
            return [card | {"tags": tags} for card in built]
        return [built | {"tags": tags, "id": card_id}]

    def text(self, written: str, markup: str = "") -> str:
        """Return GIFT text as card text. A [format] before it overrides `markup` and the question's format."""
        if own := _MARKUP.match(written):
            markup, written = own[1], written[own.end() :]
        return converter(markup or self.markup, self.collector)(written.translate(_RELEASED).strip())

    def built(self, item: str, title: str) -> CardFields | list[CardFields]:
        """Find the braces that hold the answers, and return the question's card or cards."""
        if banks.has_embedded_answers(item):
            return banks.embedded_answers(self.collector, item, self.text)
        groups = list(_BRACES.finditer(item))
        if len(groups) > 1:  # the braces of maths or code, left unescaped
            groups = [group for group in groups if re.match(_ANSWERS, group[0])] or groups
        if not groups:
            is_broken = "{" in item or "}" in item
            raise UnusableError("its braces do not pair up" if is_broken else "it is a description, with no answers")
        if len(groups) > 1:
            return self.gaps(item, groups)
        before, after = item[: groups[0].start()], item[groups[0].end() :]
        if before.count("{") != before.count("}") or after.count("{") != after.count("}"):
            raise UnusableError("its answers hold a brace with no backslash before it")
        has_words_after = re.search(r"\w", re.sub(r"<[^<>]*>", "", after))
        is_after_sentence = not after.strip() or before.rstrip().endswith(("?", ".", ":", "!", ">"))
        stands_alone = is_after_sentence and not has_words_after
        question = self.text(before if stands_alone else before + _BLANK + after) or self.text(title)
        body, _, feedback = groups[0][1].partition("####")
        return self.answered(question, body.strip(), self.text(feedback))

    def gaps(self, item: str, groups: list[re.Match[str]]) -> CardFields:
        """Return a cloze for a question with several pairs of braces."""
        if not all(group[1].lstrip().startswith(("=", "~")) for group in groups):
            raise UnusableError("it has several pairs of braces; a blank line or a backslash may be missing")
        bodies = [group[1].partition("####") for group in groups]
        gaps = [banks.gap(self.collector, self.answers(body), with_options="~" in body) for body, _, _ in bodies]
        card = banks.gapped(item, re.compile(r"\{\s*[=~][^{}]*\}"), self.text, gaps)
        self.collector.note("Several gaps in one question are self-graded deletions")
        return card | {"explanation": paragraphs(card["explanation"], *(self.text(body[2]) for body in bodies))}

    def answered(self, question: str, body: str, feedback: str) -> CardFields | list[CardFields]:
        """Tell the type of question from `body`, the text between its braces, and build it."""
        collector = self.collector
        if not body:
            return banks.essay(collector, question, feedback)
        if body[0] == "#":
            return banks.numerical(
                collector, question, list(map(_with_tolerance, self.answers(body[1:], "plain"))), feedback
            )
        verdict, *remarks = body.split("#", 2)
        if verdict.strip().upper() in ("T", "TRUE", "F", "FALSE"):
            if_wrong, if_right = map(self.text, [*remarks, "", ""][:2])
            return collector.choice(question, true_or_false(verdict[0] in "tT", if_right, if_wrong), feedback)
        entries = _entries(body)
        if any(sign == "~" for sign, _ in entries):
            return banks.multiple_choice(collector, question, self.answers(body), feedback)
        written = [entry.partition("->") for _, entry in entries]
        if len(written) > 1 and any(arrow and "#" not in left for left, arrow, _ in written):
            if not all(arrow for _, arrow, _ in written):
                raise UnusableError("one of its matching pairs has no ->")
            pairs = [(self.text(left), self.text(right)) for left, _, right in written]
            return banks.matching(collector, question, pairs, feedback)
        return banks.short_answer(collector, question, self.answers(body, "plain"), feedback)

    def answers(self, body: str, markup: str = "") -> list[WeightedAnswer]:
        answers, entries = [], _entries(body)
        for sign, entry in entries:
            weight = re.match(r"\s*%(-?[\d.,]+)%", entry)
            words, *rest = _FEEDBACK.split(entry[weight.end() :] if weight else entry, maxsplit=1)
            feedback = "".join(rest)
            if not weight and re.fullmatch(r"\s*[A-G]#\s*", entry):  # a note, or a language
                words = entry
            usual_credit = 0 if sign == "~" else 100
            credit = banks.credit_of(weight[1]) if weight else usual_credit
            if not sign and entries[1:] and not markup:
                raise UnusableError("its first option has no = or ~")
            text = self.text(words, markup)
            if not text and self.markup == "moodle":  # the answer is itself a tag, such as <br>
                text = self.text(words, "plain")
            answers.append(WeightedAnswer(text, credit=credit, feedback=self.text(feedback)))
        return answers


def _entries(body: str) -> list[tuple[str, str]]:
    """Return each answer with its sign, = or ~.

    Authors often leave an = in their text unescaped, where Moodle would start a second right answer, so a sign counts
    only if it is laid out as the others are.
    """
    body = re.sub(r"(?<!\S)~=", "=", body.strip())
    inline = len(re.findall(r"[ \t][=~][^\s=>~]", re.sub(r"#.*", "", body)))
    layouts = []
    if len(re.findall(_LINE_EACH, body)) > max(1, 2 * inline):
        layouts.append(_LINE_EACH)
    if re.search(r"\s[=~]", body) and not re.search(r"[^\s#]~", body):
        layouts.append(_SPACED if body[1:2].isspace() else _ATTACHED)
    for layout in [*layouts, "([=~])"]:
        first, *rest = re.split(layout, body)
        entries = list(zip(rest[::2], rest[1::2], strict=True))
        if first.strip():
            entries.insert(0, ("", first))
        if any(sign != "~" or re.match(r"\s*%\d", entry) for sign, entry in entries):
            break
    signs = [sign for sign, _ in entries]
    if "~" in signs and signs.count("=") > 1 and layout not in (_LINE_EACH, _ATTACHED):
        raise UnusableError("an = in its options may be text or a second right answer; write \\= for text")
    return entries


def _with_tolerance(answer: WeightedAnswer) -> WeightedAnswer:
    """Split an answer written as "low..high" or "number:tolerance"."""
    if ".." in answer.text:
        low, _, high = answer.text.partition("..")
        number, tolerance = banks.between(low, high)
    else:
        number, _, tolerance = answer.text.partition(":")
    return replace(answer, text=number.strip(), tolerance=tolerance.strip())


READER = Reader(name="gift", title="GIFT", recognise=_recognise, read=_read)
