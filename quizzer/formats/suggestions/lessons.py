"""The cards that a lesson suggests, from its lines, formulas, tables and numbered lists."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from quizzer.formats.base import InputFile
from quizzer.formats.collector import CardFields, Collector
from quizzer.formats.markup.blocks import Block, BlockKind, parse_document
from quizzer.formats.markup.markdown import MAX_LENGTH, from_markdown
from quizzer.formats.suggestions import sentences

_ABOUT_THE_COURSE = re.compile(
    r"(?i)\b(?:index|sources|provenance|objectives|agenda|outline|topics|syllabus|further reading|resources)\b"
)
# What is listed under these words makes sense only with them.
_ASIDE = re.compile(
    r"(?i)\b(?:examples?|exercises?|homework|tasks?|scenario|use cases?|when to use|(?:dis)?advantages|benefits|pros"
    r"|cons|limitations|drawbacks|tips|best practices|takeaways|features)\b|^\W*(?:where|why|given|write)\b"
)
_SEQUENCE = re.compile(r"(?i)\b(?:steps?|stages|phases|process|procedure|workflow|sequence|order|cycle|algorithm)\b")
_MEANING_COLUMN = re.compile(r"(?i)definition|meaning|description|explanation|what it (?:is|means)")
_DISPLAYED_MATHS = re.compile(r"\$\$[^$]*=[^$]*\$\$")
_NOUN_PHRASE = re.compile(
    r"(?!.*\b(?:is|are|was|can|will|has|depends)\b)(?:An?|The) (?:[\w-]+ ){1,3}(?:of|that|which|used) "
)
_STEPS = range(3, 9)  # how many can be put in order from memory
_LONGEST_STEP = 25  # words


@dataclass(frozen=True, kw_only=True)
class LessonPassage:
    """A line, a sentence, a row or a list of a lesson, with the card that it suggests if it suggests one."""

    text: str
    card: CardFields | None = None


def suggested_passages(title: str, markdown: str) -> list[LessonPassage]:
    """Return the passages that suggest cards. A lesson about the course itself has none."""
    return [] if _ABOUT_THE_COURSE.search(title) else [each for each in passages(title, markdown) if each.card]


def passages(title: str, markdown: str) -> Iterator[LessonPassage]:
    """Yield all the passages of a lesson, in order."""
    topic = _without_number(title)
    blocks = parse_document(markdown).blocks
    above = topic  # the line that introduces what follows
    parents: list[str] = []  # the latest line at each depth of list
    for position, block in enumerate(blocks):
        found: list[LessonPassage] = []
        parents = (parents + [""] * block.depth)[: block.depth]
        is_aside = any(len(words.split()) < 12 and _ASIDE.search(words) for words in (topic, *parents))
        is_aside = is_aside or block.depth > 1  # an inner list is about the item above it
        if block.kind is BlockKind.HEADING:
            topic = above = _without_number(block.text)
        elif block.kind is BlockKind.TABLE:
            found += _rows(block, topic)
        elif block.kind is BlockKind.PARAGRAPH:
            if block.marker in ("1.", "1)"):
                found += _numbered_list(blocks, position, above, topic)
            for line in _lines(block):
                found += _line(line, above, topic, is_item=bool(block.marker))
                above = above if line.startswith("![") else line
            parents.append(above)
        yield from (LessonPassage(text=passage.text) if is_aside else passage for passage in found)


def _without_number(heading: str) -> str:
    return re.sub(r"^[\W\d]*[.):] +", "", _card_text(heading).replace("**", ""))


def _card_text(markdown: str) -> str:
    return from_markdown(markdown[:MAX_LENGTH], Collector(InputFile("lesson", b"")))


def _lines(block: Block) -> list[str]:
    """Return a paragraph's lines as card text. A formula, or a line that starts in bold, is a line of its own."""
    text = re.sub(r"(?<![ \\])\n(?=\*\*[^*\n]+(?::\*\*|\*\*:)|\$\$.)", "  \n", block.text)
    pieces = re.split(r"\n|(\$\$[^$]+\$\$)$", _card_text(text), flags=re.MULTILINE)
    return [piece.strip() for piece in pieces if piece and piece.strip()]


def _line(line: str, above: str, topic: str, *, is_item: bool) -> Iterator[LessonPassage]:
    if _DISPLAYED_MATHS.fullmatch(line):
        name = topic if re.match(r"(?i)\W*formula", above) else above
        yield LessonPassage(text=line, card=sentences.formula_card(name, line))
        return
    may_have_label = is_item or line.startswith("**") or len(line.partition(":")[0].split()) <= 3
    if card := sentences.from_formula(line) or (sentences.from_label(line, topic) if may_have_label else None):
        yield LessonPassage(text=line, card=card)
        return
    is_under_term = above == topic or re.fullmatch(r"\*\*[^*]+\*\*:?", above)
    if is_under_term and _NOUN_PHRASE.match(line) and (card := sentences.term_card(above, line)):
        yield LessonPassage(text=line, card=card)
        return
    for sentence in sentences.sentences_of(line):
        yield LessonPassage(text=sentence, card=sentences.from_sentence(sentence, topic))


def _numbered_list(blocks: Sequence[Block], start: int, above: str, topic: str) -> Iterator[LessonPassage]:
    """Yield the list that starts at a block as steps to put in order, if what introduces it speaks of an order."""
    depth = blocks[start].depth
    rest = takewhile(lambda block: block.depth >= depth and block.marker != "1.", blocks[start + 1 : start + 50])
    items = [block for block in (blocks[start], *rest) if block.depth == depth and block.marker[:1].isdigit()]
    steps = [_card_text(item.text).replace("**", "").rstrip(":") for item in items]
    name = sentences.sentences_of(above)[-1].replace("**", "").rstrip(":.")
    if not _SEQUENCE.search(name) or len(name.split()) < 3:
        name = topic if name == topic or not _SEQUENCE.search(name) else f"{topic}: {name}"
    if (
        _SEQUENCE.search(name)
        and "![" not in name
        and len(steps) in _STEPS
        and all(len(step.split()) <= _LONGEST_STEP for step in steps)
    ):
        card = {"question": f"{name}. Put the steps in order.", "steps": steps}
        yield LessonPassage(text=" → ".join(steps), card=card)


def _rows(table: Block, topic: str) -> Iterator[LessonPassage]:
    """Yield each cell of a table with the name of its row. Cells of figures are examples, and suggest nothing."""
    header, *rows = ([_card_text(cell).replace("**", "") for cell in row] for row in table.rows)
    context = f"{topic}: " if sentences.term_in(topic) else ""
    for name, *cells in rows:
        for column, cell in zip(header[1:], cells, strict=True):
            card = None
            if _MEANING_COLUMN.fullmatch(column):
                card = sentences.term_card(name, cell)
            elif len(header) == 2 and _is_fact(name, column, cell):  # a wider table compares, and is read as a whole
                card = {"question": f"{context}{name} — {column.rstrip('?')}?", "answer": cell}
            if cell:
                yield LessonPassage(text=f"{name} — {column}: {cell}", card=card)


def _is_fact(name: str, column: str, cell: str) -> bool:
    """Say whether a cell says something of a named thing. A word or two, such as "Yes", only compares it."""
    is_named = sentences.term_in(name) and _has_words(column) and not _ASIDE.match(column)
    return bool(is_named) and len(cell.split()) > 2 and _has_words(cell)


def _has_words(cell: str) -> bool:
    return bool(re.search(r"[^\W\d]{2}", cell)) and not re.search(r"= ?\d|https?:|!\[", cell)
