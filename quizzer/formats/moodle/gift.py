"""GIFT, Moodle's text format for question banks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from quizzer.formats.base import InputFile, ParsedFile, Reader, Recognition
from quizzer.formats.collector import CardFields, Collector, UnusableError, paragraphs, true_or_false
from quizzer.formats.markup.markdown import converter
from quizzer.formats.moodle import banks
from quizzer.formats.moodle.banks import WeightedAnswer

# An escaped character is held as a noncharacter until the item has been taken apart.
_HELD = {character: chr(0xFDE0 + index) for index, character in enumerate("\\:#={}~n")}
_RELEASED = str.maketrans({held: "\n" if character == "n" else character for character, held in _HELD.items()})
_BRACES = re.compile(r"\{([^{}]*)\}")
_ANSWERS = r"\{\s*+(?:[=~#]|%100%|(?i:t|f|true|false)\s*+[#}])"
_MARKUP = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
_LINE_EACH, _ATTACHED, _SPACED = r"(?m)^([=~])", r"(?<!\S)(~|=(?![\s=]))", r"(?<!\S)([=~])"
_FEEDBACK = re.compile(r"(?<!&)#|#(?!\w+;)")
_BLANK = "_____"


def _recognise(input_file: InputFile) -> Recognition:
    text = input_file.text[:100_000]
    is_xml_or_json = re.match(r'\s*(?:<[?a-z]|\[\s*[{\["]|\{\s*")', text)
    is_markdown = "\n```" in text and not re.search(r"\[markdown\]|^::", text, re.M)
    if is_xml_or_json or is_markdown:
        return Recognition.NO
    items = [item for _, item, _ in _items(text) if not item.startswith("$CATEGORY:")]
    answered = sum(1 for item in items if "{" in item and re.search(rf"{_ANSWERS}|\{{\s*\}}$|^::.*::", item))
    if items and 2 * answered >= len(items):
        return Recognition.YES
    return Recognition.MAYBE if answered and re.search(_ANSWERS, text) else Recognition.NO


def _items(text: str) -> Iterator[tuple[int, str, str]]:
    """Each with its line and its comments."""
    lines: list[str] = []
    comments: list[str] = []
    start, is_open, after_blank = 0, False, False
    for number, line in enumerate([*text.split("\n"), "$CATEGORY:"], 1):
        bare = re.sub(r"\\([\\:#={}~n])", lambda escape: _HELD[escape[1]], line).strip()
        # A missing brace must not take the next question with it.
        starts = bare.startswith(("::", "$CATEGORY:")) or (after_blank and not is_open)
        starts |= after_blank and "{" in bare and not bare.startswith(("=", "~", "#"))
        if lines and starts and not re.fullmatch(r"::.*::", lines[-1]) and (bare != "::" or after_blank):
            yield start, "\n".join(lines).strip(), " ".join(comments)
            lines, comments, is_open = [], [], False
        after_blank = not bare or (after_blank and bare.startswith("//"))
        if bare.startswith("$CATEGORY:"):
            yield from [(number, bare, "")] * (bare != "$CATEGORY:")
        elif bare.startswith("//"):
            comments.append(line)
        elif bare or (lines and is_open):
            start = start if lines else number
            lines.append(line[: len(line) - len(line.lstrip())] * (not is_open) + bare)
            is_open = bare.rfind("{") > bare.rfind("}") or (is_open and "}" not in bare)
    if lines:
        yield start, "\n".join(lines), ""


def _read(input_file: InputFile) -> ParsedFile:
    collector = Collector(input_file)
    for line, item, comments in _items(input_file.text):
        if item.startswith("$CATEGORY:"):
            collector.deck = banks.deck_of(item.removeprefix("$CATEGORY:").translate(_RELEASED))
        else:
            for question in _questions(item):
                collector.add(f"line {line}", _Item(collector).cards, question, comments)
                line, comments = line + question.count("\n") + 1, ""
    return collector.finish()


def _questions(item: str) -> list[str]:
    """More than one where the blank lines between them were left out."""
    pieces = re.split(r"(?<=\})\n", item)
    return pieces if all(len(re.findall(_ANSWERS, piece)) == 1 for piece in pieces) else [item]


class _Item:
    def __init__(self, collector: Collector) -> None:
        self.collector, self.markup = collector, collector.options.markup or "moodle"

    def cards(self, item: str, comments: str) -> list[CardFields]:
        title = ""
        if item.startswith("::") and "::" in item[2:]:
            title, _, item = item[2:].partition("::")
            self.collector.say("The names of questions are not kept.")
        if markup := _MARKUP.match(item):
            self.markup, item = markup[1], item[markup.end() :]
        built = self.built(item.strip(), title)
        labels = re.findall(r"\[(id|tag):((?:\\\]|[^\[\]])++)\]", comments)
        tags, ids = ([text.replace(r"\]", "]").strip() for kind, text in labels if kind == k] for k in ("tag", "id"))
        if isinstance(built, list):
            return [card | {"tags": tags} for card in built]
        return [built | {"tags": tags, "id": "".join(ids[:1])}]

    def text(self, written: str, markup: str = "") -> str:
        own = _MARKUP.match(written)
        markup, written = (own[1], written[own.end() :]) if own else (markup or self.markup, written)
        return converter(markup, self.collector)(written.translate(_RELEASED).strip())

    def built(self, item: str, title: str) -> CardFields | list[CardFields]:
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
        stands_alone = not re.search(r"\w", re.sub(r"<[^<>]*>", "", after)) and (
            not after.strip() or before.rstrip().endswith(("?", ".", ":", "!", ">"))
        )
        question = self.text(before if stands_alone else before + _BLANK + after) or self.text(title)
        body, _, feedback = groups[0][1].partition("####")
        return self.answered(question, body.strip(), self.text(feedback))

    def gaps(self, item: str, groups: list[re.Match[str]]) -> CardFields:
        if not all(group[1].lstrip().startswith(("=", "~")) for group in groups):
            raise UnusableError("it has several pairs of braces; a blank line or a backslash may be missing")
        bodies = [group[1].partition("####") for group in groups]
        gaps = [banks.gap(self.collector, self.answers(body), with_options="~" in body) for body, _, _ in bodies]
        card = banks.gapped(item, re.compile(r"\{\s*[=~][^{}]*\}"), self.text, gaps)
        self.collector.note("Several gaps in one question are self-graded deletions")
        return card | {"explanation": paragraphs(card["explanation"], *(self.text(body[2]) for body in bodies))}

    def answered(self, question: str, body: str, feedback: str) -> CardFields | list[CardFields]:
        collector = self.collector
        if not body:
            return banks.essay(collector, question, feedback)
        if body[0] == "#":
            return banks.numerical(collector, question, list(map(_measured, self.answers(body[1:], "plain"))), feedback)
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
            words, feedback, *_ = *_FEEDBACK.split(entry[weight.end() if weight else 0 :], 1), ""
            if not weight and re.fullmatch(r"\s*[A-G]#\s*", entry):  # a note, or a language
                words = entry
            credit = banks.credit_of(weight[1]) if weight else 100.0 * (sign != "~")
            if not sign and entries[1:] and not markup:
                raise UnusableError("its first option has no = or ~")
            text = self.text(words, markup) or self.text(words, "plain") * (self.markup == "moodle")  # such as <br>
            answers.append(WeightedAnswer(text, credit, self.text(feedback)))
        return answers


def _entries(body: str) -> list[tuple[str, str]]:
    """Each answer with its sign. Authors often leave an = in their text unescaped, where Moodle would start a second
    right answer, so a sign counts only if it is laid out as the others are."""
    body = re.sub(r"(?<!\S)~=", "=", body.strip())
    inline = len(re.findall(r"[ \t][=~][^\s=>~]", re.sub(r"#.*", "", body)))
    layouts = [_LINE_EACH] * (len(re.findall(_LINE_EACH, body)) > max(1, 2 * inline))
    if re.search(r"\s[=~]", body) and not re.search(r"[^\s#]~", body):
        layouts.append(_SPACED if body[1:2].isspace() else _ATTACHED)
    for layout in [*layouts, "([=~])"]:
        first, *rest = re.split(layout, body)
        entries = [("", first)] * bool(first.strip()) + list(zip(rest[::2], rest[1::2], strict=True))
        if any(sign != "~" or re.match(r"\s*%\d", entry) for sign, entry in entries):
            break
    signs = [sign for sign, _ in entries]
    if "~" in signs and signs.count("=") > 1 and layout not in (_LINE_EACH, _ATTACHED):
        raise UnusableError("an = in its options may be text or a second right answer; write \\= for text")
    return entries


def _measured(answer: WeightedAnswer) -> WeightedAnswer:
    low, dots, high = answer.text.partition("..")
    number, tolerance = banks.between(low, high) if dots else map(str.strip, answer.text.partition(":")[::2])
    return replace(answer, text=number, tolerance=tolerance)


READER = Reader(name="gift", title="GIFT", recognise=_recognise, read=_read)
