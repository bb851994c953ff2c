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
from quizzer.formats.suggestions import facts, formulas, sentences
from quizzer.formats.suggestions.definitions import names_a_class
from quizzer.formats.suggestions.terms import stems, with_topic

_ABOUT_THE_COURSE = re.compile(
    r"(?i)\b(?:index|sources|provenance|objectives|agenda|outline|topics|syllabus|further reading|resources)\b"
)
# These names, such as "Week 3", say nothing of the subject or are too long to repeat.
_NO_SUBJECT = re.compile(r"(?i)\d|notes|guide|summary|readme|index|untitled|lecture|midterm|^final$|^(?:\S+ ){4}")
_OPENING = re.compile(r"(?i)notes|overview|introduction")  # such a lesson is about the subject of the whole document
# What is listed under these words makes sense only with them.
_ASIDE = re.compile(
    r"(?i)\b(?:examples?|exercises?|homework|tasks?|scenario|analogy|use cases?|when to use|(?:dis)?advantages|benefits"
    r"|pros|cons|criticisms?|strengths|weaknesses|limitations|drawbacks|tips|best practices|takeaways|features"
    r"|applications?|relationships? to|related)\b|^\W*(?:where|why|given|write)\b"
)
# A title, such as "The stages of a storm". A sentence that only mentions steps seldom says what they are the steps of.
_SEQUENCE = re.compile(
    r"(?i)(?:\S+ ){0,3}(?:steps|stages|phases|workflow) (?:of|in|to|for) [^.]*(?<!follows)"
    r"|(?:[\w-]+ ){1,4}(?:steps|stages|phases|workflow|(?:life ?)?cycle|process)(?: \([^()]*\))?"
)
# Steps that are introduced like this are something to do once, and not something to learn.
_INSTRUCTIONS = re.compile(
    r"(?i)\b(?:I|you|your|we|our|this|these|here|let|set ?up|install\w*|configur\w+|implement\w*|using|lab|next"
    r"|when|if)\b|!\[|[_`$]"
)
# Such a step works a program, needs symbols from elsewhere, or gives away its place in the order.
_UNFIT_STEP = re.compile(r"(?i)\b(?:click|press|ctrl|visit|steps?|\w+\d)\b|!\[|[$`:]")
_FILLER = stems("steps stages phases process workflow three four five six seven main basic typical general follow")
_MEANING_COLUMN = re.compile(r"(?i)definition|meaning|description|explanation|what it (?:is|means)")
_NUMBERING = re.compile(r"^[^\w$(]*(?:(?:[\d.]+|[A-Z]|[IVX]+)(?:[.):]|\.\d+) +)?|[^\w)?'’$]{1,80}$")
_PLURAL = re.compile(r"[^\Wsuica]s\W*$")  # such a heading names a subject, and the line below only starts on it
_DECORATION = re.compile(
    r"^(?:[·•] |\[!\w+\][-+]? |\*\*Def(?:inition)?\.\*\* )+|(?<=\S) \\?!\[[^\[\]]*\]\([^()]*\)$| \^[\w-]+$"
)
_HIGHLIGHT = re.compile(r"(?:\*\*)?==(?![\s=])([^=\n*]+)(?<! )==(?:\*\*)?")
_ASPECTS = re.compile(r"(?i)(?:feature|aspect|characteristic|parameter)s?|property|criteria|basis")
_GLOSSARY = re.compile(r"(?i)\b(?:terms|terminology|definitions|vocab\w*|glossary)\b")
_FEWEST_OF_A_KIND = 3
_SHORT_DOCUMENT = 1000  # characters, which leave no room to use a term twice
_STEPS = range(3, 9)  # how many can be put in order from memory


@dataclass(frozen=True, kw_only=True)
class LessonPassage:
    """A line, a sentence, a row or a list of a lesson, with the card that it suggests if it suggests one."""

    text: str
    card: CardFields | None = None


def subject_in(*names: str) -> str:
    """Return the first of a document's names that says what it is about, in words."""
    subjects = (_without_number(re.sub(r"^[\d\W_]+|_|-(?=[a-z])", " ", name).strip()) for name in names)
    return next((subject for subject in subjects if subject and not _NO_SUBJECT.search(subject)), "")


def suggested_passages(title: str, markdown: str, subject: str = "", document: str = "") -> list[LessonPassage]:
    """Return the passages that suggest cards. A lesson about the course itself has none.

    Questions start with `subject`, which is that of the whole document.
    `document` is all of its text as Markdown, in lower case.
    """
    if _ABOUT_THE_COURSE.search(title):
        return []
    topic = subject if subject and _OPENING.fullmatch(title) else title
    found = [passage for passage in passages(topic, markdown) if passage.card]
    is_run = sum("term" in (passage.card or {}) for passage in found) >= _FEWEST_OF_A_KIND
    if len(document) > _SHORT_DOCUMENT:
        found = [passage for passage in found if _is_treated_as_a_term(passage, document, is_in_run=is_run)]
    for passage in found:
        if passage.card and "question" in passage.card:
            passage.card["question"] = with_topic(passage.card["question"], subject)
    return found


def _is_treated_as_a_term(passage: LessonPassage, document: str, *, is_in_run: bool) -> bool:
    """Say whether notes show that the words which a passage defines are a term, and not just its subject or label.

    A heading shows that by itself, as does a start such as "the process of". Bold also marks mere labels, and a run of
    definitions may hold a remark, so those need a second sign.
    """
    if not passage.card or "term" not in passage.card:
        return True
    term = passage.card["term"].partition(" (")[0].casefold().removesuffix("s")
    definition = passage.card["definition"].lower()
    is_plain_to_see = definition.startswith("the ") and names_a_class(definition, "")
    if is_plain_to_see or re.search(rf"(?m)^#.*\b{re.escape(term)}", document):
        return True
    is_sentence = sentences.is_defining_sentence(passage.text)
    if f"**{term}" in document:
        return is_sentence or is_in_run or document.count(term) > 2
    return is_in_run and (" " in term or passage.text.startswith(("A ", "An ")))


def passages(title: str, markdown: str) -> Iterator[LessonPassage]:
    """Yield all the passages of a lesson, in order."""
    topic = _without_number(title)
    blocks = parse_document(markdown).blocks
    above = topic  # the line that introduces what follows
    parents: list[str] = []  # the latest line at each depth of list
    known_terms = _known_terms(blocks, topic)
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
                found += _line(line, above, topic, known_terms, is_item=bool(block.marker))
                above = above if line.startswith("![") else line
            parents.append(above)
        yield from (LessonPassage(text=passage.text) if is_aside else passage for passage in found)


def _without_number(heading: str) -> str:
    return _NUMBERING.sub("", _card_text(heading).replace("**", ""))


def _card_text(markdown: str) -> str:
    return from_markdown(_HIGHLIGHT.sub(r"**\1**", markdown[:MAX_LENGTH]), Collector(InputFile("lesson", b"")))


def _lines(block: Block) -> list[str]:
    """Return a paragraph's lines as card text. They are joined only if the author has wrapped sentences."""
    is_wrapped = re.search(r"[a-z,]\n[a-z]", block.text)
    line_start = r"(?=\*\*[^*\n]+(?::\*\*|\*\*:)|\$\$.)" if is_wrapped else r"(?=[A-Z*!]|\$.*\$)"
    # A new line inside a formula is left alone.
    text = re.sub(rf"(\$\$[^$]+\$\$)|(?<![ \\])\n{line_start}", lambda found: found[1] or "  \n", block.text)
    pieces = re.split(r"\n|(\$\$[^$]+\$\$)$", _card_text(text), flags=re.MULTILINE)
    return [_DECORATION.sub("", piece.strip()) for piece in pieces if piece and piece.strip()]


def _known_terms(blocks: Sequence[Block], topic: str) -> set[str]:
    """Return the labels of a lesson's lists that are surely terms.

    Those are all the labels of a glossary, and those with the same last word, as in a list of the kinds of bias.
    """
    items = (_card_text(block.text) for block in blocks if block.marker and block.depth == 1)
    terms = {term for term, _ in map(sentences.split_definition, items) if term}
    if _GLOSSARY.search(topic):
        return terms
    kinds = {term: term.casefold().split()[-1] for term in terms if " " in term}
    counts = Counter(kinds.values())
    return {term for term, kind in kinds.items() if counts[kind] >= _FEWEST_OF_A_KIND}


def _line(line: str, above: str, topic: str, known_terms: set[str], *, is_item: bool) -> Iterator[LessonPassage]:
    card = formulas.from_line(line, topic) or formulas.from_maths(line, above, topic)
    label = re.split(r":| [-–—] ", line)[0]
    if (is_item or line.startswith("**") or len(label.split()) <= 3) and not _ASIDE.search(label):
        card = card or sentences.from_label(line, topic, known_terms)
    if (above == topic or above.startswith("**")) and not _PLURAL.search(above):
        card = card or sentences.from_heading(above, line)
    if card or line.startswith("$$"):
        yield LessonPassage(text=line, card=card)
        return
    for sentence in sentences.sentences_of(line):
        yield LessonPassage(text=sentence, card=sentences.from_sentence(sentence, topic) or facts.from_date(sentence))


def _numbered_list(blocks: Sequence[Block], start: int, above: str, topic: str) -> Iterator[LessonPassage]:
    """Yield the list that starts at a block as steps to put in order, if what introduces it speaks of an order."""
    depth = blocks[start].depth
    rest = takewhile(lambda block: block.depth >= depth and block.marker != "1.", blocks[start + 1 : start + 50])
    items = [block for block in (blocks[start], *rest) if block.depth == depth and block.marker[:1].isdigit()]
    steps = [_card_text(item.text).replace("**", "").strip(":#") for item in items]
    introduction = (
        sentences.sentences_of(above)[-1].replace("**", "").rstrip(":.").removesuffix(" is").removesuffix(" are")
    )
    name = with_topic(introduction, topic)
    # The words beside "steps" must say what they are the steps of.
    is_named = _SEQUENCE.fullmatch(introduction) and len(stems(introduction) - _FILLER) > 1
    are_fit = all(len(step.split()) <= facts.LONGEST_ANSWER and not _UNFIT_STEP.search(step) for step in steps)
    if is_named and not _INSTRUCTIONS.search(name) and len(steps) in _STEPS and are_fit:
        card = {"question": f"{name}. Put the steps in order.", "steps": steps}
        yield LessonPassage(text=" → ".join(steps), card=card)


def _rows(table: Block, topic: str) -> Iterator[LessonPassage]:
    """Yield each cell of a table with the names of its row and its column."""
    header, *rows = ([_card_text(cell).replace("**", "") for cell in row] for row in table.rows)
    is_turned = _ASPECTS.fullmatch(header[0]) and len(header) > 2  # each column is then a thing, and each row an aspect
    for label, *cells in rows:
        for column, cell in zip(header[1:], cells, strict=True):
            name, aspect = (column, label) if is_turned and not _MEANING_COLUMN.fullmatch(column) else (label, column)
            if cell:
                yield LessonPassage(text=f"{name} — {aspect}: {cell}", card=_cell_card(name, aspect, cell, topic))


def _cell_card(name: str, aspect: str, cell: str, topic: str) -> CardFields | None:
    """Return the card for a cell, if its aspect makes sense without the rest of the table."""
    if _MEANING_COLUMN.fullmatch(aspect):
        return sentences.term_card(name, cell, is_known_term=aspect.lower() == "definition")
    if aspect.lower() in ("formula", "equation"):
        return formulas.from_line(f"{name} = {cell.rpartition(' = ')[2]}", topic)
    return facts.from_aspect(name, aspect, cell, topic)
