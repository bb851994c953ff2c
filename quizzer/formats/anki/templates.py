"""Anki's card templates."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape

from quizzer.formats.anki.deletions import EDGE

_BUTTON = re.compile(r"<(a|div|span)\s[^<>]*?\b(?:onclick|href)=[^<>]*+>[^<>{}]*+</\1>", re.I)
ANSWER_RULE = "\ufdd7"  # a noncharacter, where the back's copy of the front ends
MAX_NESTING = 50

_TAG = re.compile(r"(?<!\{)\{\{++([^{}]{0,500})\}\}+")
_OTHER_DELIMITERS = "{{=<% %>=}}"
_UNSHOWN = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.DOTALL)
_RULE = re.compile(r"""<hr\s[^<>]{0,200}?\bid=["']?answer\b[^<>]{0,200}>""", re.I)
_FURIGANA = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")
_READINGS = {"furigana": r"<ruby>\1<rt>\2</rt></ruby>", "kana": r"\2", "kanji": r"\1"}
_SILENT = re.compile(r"type|hint|cloze-only|tts\b.*")
_BLANK = re.compile(r"(?:\s|\u200b|</?(?:br|div) ?/?>)*+", re.I)


@dataclass(frozen=True, kw_only=True)
class NoteType:
    """The fields that a kind of Anki note has, and the templates that make cards of them."""

    name: str
    fields: Sequence[str]
    templates: Sequence[tuple[str, str]]  # front and back
    template_names: Sequence[str] = ()
    is_cloze: bool = False
    css: str = ""
    changed: int = 0  # seconds since the epoch


@dataclass(frozen=True, kw_only=True)
class Slot:
    """A place for a field's value, written {{filter:Field}}."""

    field: str
    filters: Sequence[str]  # in the order applied

    @property
    def shows_deletions(self) -> bool:
        """Whether it shows its field as a cloze."""
        return "cloze" in self.filters and "type" not in self.filters


@dataclass(frozen=True, kw_only=True)
class Conditional:
    """A part that shows only if a field is filled, as {{#Field}} does, or empty, as {{^Field}} does."""

    field: str
    when_filled: bool
    pieces: list["Piece"]

    def shows_for(self, values: Mapping[str, str]) -> bool:
        """Say whether it shows for a note with these fields."""
        return self.when_filled != is_blank(values.get(self.field, ""))


Piece = str | Slot | Conditional


def with_usual_braces(template: str) -> str:
    """Return a template that asks for <% %> around its tags with braces around them instead."""
    if not template.lstrip().startswith(_OTHER_DELIMITERS):
        return template
    return re.sub(r"<%([^%{}]{0,500})%>", r"{{\1}}", template.lstrip().removeprefix(_OTHER_DELIMITERS))


def parse(template: str, css: str = "") -> list[Piece]:
    """Return a template's pieces, without scripts and their buttons, and with what the style sheet hides marked."""
    template = _BUTTON.sub("", _UNSHOWN.sub("", template))
    template = _hide(_RULE.sub(ANSWER_RULE, template, count=1), css)
    open_sections = [Conditional(field="", when_filled=True, pieces=[])]
    for position, text in enumerate(_TAG.split(template)):
        pieces, tag = open_sections[-1].pieces, text.strip()
        if position % 2 == 0:
            pieces.append(text)
        elif tag.startswith(("#", "^")) and len(open_sections) < MAX_NESTING:
            open_sections.append(Conditional(field=tag[1:].strip(), when_filled=tag[0] == "#", pieces=[]))
            pieces.append(open_sections[-1])
        elif tag.startswith("/"):
            if len(open_sections) > 1 and tag[1:].strip() == open_sections[-1].field:
                open_sections.pop()
        elif tag != "FrontSide":
            field, *filters = (part.strip() for part in reversed(tag.split(":")))
            pieces.append(Slot(field=field, filters=filters))
    return open_sections[0].pieces


def render(pieces: Sequence[Piece], values: Mapping[str, str]) -> str:
    """Return the HTML of a parsed template for a note's fields.

    A value named "cloze:Field" is what that field shows as a cloze.
    """
    html = ""
    for piece in pieces:
        if isinstance(piece, str):
            html += piece
        elif isinstance(piece, Slot):
            value = values.get(piece.field, "")
            if piece.shows_deletions:
                value = values.get(f"cloze:{piece.field}", value)
            html += _filtered(value, piece.filters)
        elif piece.shows_for(values):
            html += render(piece.pieces, values)
    return html


def slots(pieces: Sequence[Piece], values: Mapping[str, str] | None = None) -> Iterator[Slot]:
    """Yield every slot of a parsed template or, given a note's fields, those that show for that note."""
    for piece in pieces:
        if isinstance(piece, Slot):
            yield piece
        elif isinstance(piece, Conditional) and (values is None or piece.shows_for(values)):
            yield from slots(piece.pieces, values)


def fields_named(template: str, *, in_conditions: bool = False) -> list[str]:
    """Return the names in a template's tags, including those inside scripts."""
    tags = (tag.strip() for tag in _TAG.findall(template))
    return [
        tag.lstrip("#^/").split(":")[-1].strip() for tag in tags if in_conditions or not tag.startswith(("#", "^", "/"))
    ]


def is_blank(html: str) -> bool:
    """Say whether Anki takes a field for empty."""
    return bool(_BLANK.fullmatch(html))


def _filtered(html: str, filters: Sequence[str]) -> str:
    """Apply a slot's filters. One that is not known here belongs to an add-on, and Anki ignores it too."""
    for name in filters:
        if name in _READINGS:
            pieces = EDGE.split(html.replace("&nbsp;", " "))  # a reading never spans the edge of a deletion
            html = "".join(_FURIGANA.sub(_READINGS[name], piece) for piece in pieces)
        elif name == "text":
            html = re.sub(r"<[^<>]*>", "", html)
        elif _SILENT.fullmatch(name):
            return ""
    return html


def _hide(template: str, css: str) -> str:
    """Mark what the CSS hides by a single class or id. Other rules depend on the device or on a script."""
    css = re.sub(r"/\*.*?(?:\*/|\Z)|@media[^{]*+\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}", "", css, flags=re.DOTALL)
    hidden: dict[tuple[str, str], bool] = {}
    for selectors, _, rules in (block.rpartition("{") for block in css.split("}")):
        for name, value in re.findall(r"(display|visibility)\s*:\s*([\w-]+)", rules):
            hidden |= {(each.strip(), name): value in ("none", "hidden") for each in selectors.split(",")}
    marks = {selector for (selector, _), hides in hidden.items() if hides}

    def marked(match: re.Match[str]) -> str:
        sign = "." if match[1].lower() == "class" else "#"
        is_hidden = any(sign + name in marks for name in match[2].strip("\"'").split())
        return f"{match[0]} hidden" if is_hidden else match[0]

    return re.sub(r"""(?i)\s(class|id)=("[^"<>]*"|'[^'<>]*'|[\w-]+)""", marked, template) if marks else template


def as_html(text: str) -> str:
    """Return plain text as HTML."""
    return escape(text, quote=False).replace("\n", "<br>") if "<" in text or "&" in text or "\n" in text else text
