"""The cards that a lesson suggests, from its lines, formulas, tables and numbered lists."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from quizzer.formats.base import InputFile
from quizzer.formats.collector import CardFields, Collector
from quizzer.formats.markup.blocks import Block, BlockKind, parse_document
from quizzer.formats.markup.markdown import MAX_LENGTH, from_markdown
from quizzer.formats.suggestions import formulas, sentences
from quizzer.formats.suggestions.definitions import stands_alone
from quizzer.formats.suggestions.terms import has_every_word, term_in, with_topic

_ABOUT_THE_COURSE = re.compile(
    r"(?i)\b(?:index|sources|provenance|objectives|agenda|outline|topics|syllabus|further reading|resources)\b"
)
# What is listed under these words makes sense only with them.
_ASIDE = re.compile(
    r"(?i)\b(?:examples?|exercises?|homework|tasks?|scenario|use cases?|when to use|(?:dis)?advantages|benefits|pros"
    r"|cons|limitations|drawbacks|tips|best practices|takeaways|features|applications|relationships? to|related)\b"
    r"|^\W*(?:where|why|given|write)\b"
)
_SEQUENCE = re.compile(r"(?i)\b(?:steps|stages|phases|workflow|cycle|algorithm)\b")
# Steps that are introduced like this are something to do once, and not something to learn.
_INSTRUCTIONS = re.compile(r"(?i)\b(?:I|you|your|we|our|this|these|set ?up|install\w*|lab|next)\b|!\[|[_`]|: steps$")
_ON_A_SCREEN = re.compile(r"(?i)\b(?:click|press|ctrl|visit)\b|!\[")
_MEANING_COLUMN = re.compile(r"(?i)definition|meaning|description|explanation|what it (?:is|means)")
_FACT_COLUMN = re.compile(r"(?i)(?:\w+ )?(?:function|purpose|role|distinction|difference|formula)|what it does")
_DISPLAYED_MATHS = re.compile(r"\$\$[^$]*=[^$]*\$\$")
_DEFINITION_START = re.compile(r"(?i)an? |any |the \w+ (?:of|that|which|by which|where|between) ")
_PLURAL = re.compile(r"[^\Wsuica]s\W*$")  # such a heading names a subject, and the line below only starts on it
_DECORATION = re.compile(r"^(?:[·•] |\[!\w+\][-+]? |\*\*Def(?:inition)?\.\*\* )+|(?<=\S) \\?!\[[^\[\]]*\]\([^()]*\)$")
_FEWEST_OF_A_KIND = 3
_STEPS = range(3, 9)  # how many can be put in order from memory
_LONGEST_ANSWER = 20  # words, in a step or a cell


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
    kinds = _kinds_listed(blocks)
    for position, block in enumerate(blocks):
        found: list[LessonPassage] = []
        parents = (parents + [""] * block.depth)[: block.depth]
        is_aside = any(len(words.split()) < 12 and _ASIDE.search(words) for words in (topic, *parents))
        if block.kind is BlockKind.HEADING:
            topic = above = _without_number(block.text)
        elif block.kind is BlockKind.TABLE:
            found += _rows(block, topic)
        elif block.kind is BlockKind.PARAGRAPH:
            if block.marker in ("1.", "1)"):
                found += _numbered_list(blocks, position, above, topic)
            for line in _lines(block):
                found += _line(line, above, topic, kinds, is_item=bool(block.marker))
                above = above if line.startswith("![") else line
            parents.append(above)
        yield from (LessonPassage(text=passage.text) if is_aside else passage for passage in found)


def _without_number(heading: str) -> str:
    return re.sub(r"^[\W\d]*(?:[.):]|\.\d+) +|[^\w)?'’]+$", "", _card_text(heading).replace("**", ""))


def _card_text(markdown: str) -> str:
    return from_markdown(markdown[:MAX_LENGTH], Collector(InputFile("lesson", b"")))


def _lines(block: Block) -> list[str]:
    """Return a paragraph's lines as card text. A formula, or a line that starts in bold, is a line of its own."""
    text = re.sub(r"(?<![ \\])\n(?=\*\*[^*\n]+(?::\*\*|\*\*:)|\$\$.)", "  \n", block.text)
    pieces = re.split(r"\n|(\$\$[^$]+\$\$)$", _card_text(text), flags=re.MULTILINE)
    return [_DECORATION.sub("", piece.strip()) for piece in pieces if piece and piece.strip()]


def _kinds_listed(blocks: Sequence[Block]) -> set[str]:
    """Return the words that end several labels, as "bias" does in a list of the kinds of bias."""
    items = (block.text for block in blocks if block.marker and block.depth == 1)
    labels = {term.casefold() for term, _ in map(sentences.split_definition, items)}
    counts = Counter(label.split()[-1] for label in labels if " " in label)
    return {word for word, count in counts.items() if count >= _FEWEST_OF_A_KIND}


def _line(line: str, above: str, topic: str, kinds: set[str], *, is_item: bool) -> Iterator[LessonPassage]:
    if _DISPLAYED_MATHS.fullmatch(line):
        yield LessonPassage(text=line, card=formulas.from_displayed(line, above, topic))
        return
    card = formulas.from_line(line, topic)
    if is_item or line.startswith("**") or len(line.partition(":")[0].split()) <= 3:
        card = card or sentences.from_label(line, topic, kinds)
    if _DEFINITION_START.match(line) and (above == topic or above.startswith("**")) and not _PLURAL.search(above):
        card = card or sentences.term_card(above, line)
    if card:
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
    introduction = sentences.sentences_of(above)[-1].replace("**", "").rstrip(":.")
    name = with_topic(introduction, topic)
    names_a_sequence = _SEQUENCE.search(introduction) and len(name.split()) > 2 and not _INSTRUCTIONS.search(name)
    are_short = all(len(step.split()) <= _LONGEST_ANSWER and not _ON_A_SCREEN.search(step) for step in steps)
    if names_a_sequence and len(steps) in _STEPS and are_short:
        card = {"question": f"{name}. Put the steps in order.", "steps": steps}
        yield LessonPassage(text=" → ".join(steps), card=card)


def _rows(table: Block, topic: str) -> Iterator[LessonPassage]:
    """Yield each cell of a table with the name of its row. Its column says whether it is worth a card."""
    header, *rows = ([_card_text(cell).replace("**", "") for cell in row] for row in table.rows)
    for name, *cells in rows:
        for column, cell in zip(header[1:], cells, strict=True):
            card = None
            if _MEANING_COLUMN.fullmatch(column):
                card = sentences.term_card(name, cell, is_known_term=column.lower() == "definition")
            elif _FACT_COLUMN.fullmatch(column) and term_in(name) and _is_short_answer(cell, name):
                card = {"question": with_topic(f"{name} — {column}?", topic), "answer": cell}
            if cell:
                yield LessonPassage(text=f"{name} — {column}: {cell}", card=card)


def _is_short_answer(cell: str, name: str) -> bool:
    return 2 < len(cell.split()) <= _LONGEST_ANSWER and stands_alone(cell) and not has_every_word(cell, name)
