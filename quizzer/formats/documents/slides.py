"""PowerPoint slides as Markdown."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from lxml import etree
from pptx import Presentation

from quizzer.formats.base import InputFile
from quizzer.formats.documents.colours import colour_names
from quizzer.formats.documents.converted import LINE_BREAK, MAX_OFFICE_TAGS, Converted, as_markdown
from quizzer.formats.documents.equations import latex_of
from quizzer.formats.documents.tables import markdown_table
from quizzer.formats.markup.html import card_text
from quizzer.formats.office_limits import check_limits

_FURNITURE = ("SLIDE_NUMBER", "FOOTER", "DATE")
_TITLE = re.compile(r"(?!\||- ).{1,120}")  # one line that is no table or bullet
_FEWEST_REPEATS = 3


def from_slides(input_file: InputFile, colour: str = "") -> Converted:
    """Return a .pptx file with a section for each title. With `colour`, only text in that colour is bold."""
    check_limits(input_file, max_tags=MAX_OFFICE_TAGS)
    writer = _SlideWriter(colour)
    slides = [writer.slide(slide) for slide in Presentation(io.BytesIO(input_file.data)).slides]
    counts = Counter(block for _, body in slides for block in set(body) if block.startswith("!["))
    logos = {block for block, count in counts.items() if count > max(_FEWEST_REPEATS, len(slides) / 2)}
    blocks: list[str] = []
    last_title = ""
    for title, whole_body in slides:
        body = [block for block in whole_body if block not in logos]
        top = next((block for block in body if not block.startswith("![")), "")
        if not title and _TITLE.fullmatch(top):  # people type titles into plain text boxes too
            body.remove(top)
            title = top.replace("**", "")
        if title and title != last_title:  # slides in a row with one title are one section
            blocks.append(f"{'##' if blocks else '#'} {title}")
            last_title = title
        blocks += body
    writer.converted.markdown = "\n\n".join(blocks)
    return writer.converted


class _SlideWriter:
    """Writes slides, and gathers their pictures and colours."""

    def __init__(self, colour: str) -> None:
        self.converted = Converted()
        self._colour = colour

    def slide(self, slide: Any) -> tuple[str, list[str]]:
        """Return a slide's title and its blocks, which end with the speaker's notes."""
        # A shape with an equation is wrapped, along with a picture of it, where the library does not look.
        for shape in slide.element.xpath(".//*[local-name()='Choice']/p:sp"):
            shape.getparent().getparent().addprevious(shape)
        if slide.element.xpath(".//c:chart"):
            self.converted.notes = ["The slides' charts are left out."]
        title_shape = slide.shapes.title
        has_title = title_shape is not None and title_shape.has_text_frame
        title = self._paragraphs(title_shape.text_frame) if has_title else ""
        blocks = list(self._shapes(shape for shape in slide.shapes if not (has_title and shape == title_shape)))
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
            blocks.append(self._paragraphs(notes))
        return " ".join(title.replace("**", "").split()), list(filter(None, blocks))

    def _shapes(self, shapes: Iterable[Any]) -> Iterator[str]:
        """Yield the Markdown of each shape, from the top of the slide down."""
        for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
            if shape.is_placeholder and shape.placeholder_format.type.name in _FURNITURE:
                continue
            if hasattr(shape, "shapes"):
                yield from self._shapes(shape.shapes)
            elif shape.has_text_frame:
                yield self._paragraphs(shape.text_frame)
            elif getattr(shape, "has_table", False):
                rows = [[self._paragraphs(cell.text_frame) for cell in row.cells] for row in shape.table.rows]
                yield markdown_table(rows, has_header=shape.table.first_row)
            elif picture_ids := shape.element.xpath("self::p:pic//a:blip/@r:embed"):
                picture = shape.part.related_part(picture_ids[0])
                yield f"![]({self.converted.add_picture(picture.blob, picture.content_type)})"
            elif diagram_ids := shape.element.xpath(".//@r:dm"):
                yield _smart_art(shape.part.related_part(diagram_ids[0]).blob)

    def _paragraphs(self, frame: Any) -> str:
        """Return the lines of a text box, with the numbers or letters that PowerPoint adds."""
        lines = []
        counts: dict[int, int] = {}  # of the numbered paragraphs at each level
        for paragraph in frame.paragraphs:
            html = "".join(map(self._html, paragraph._p.iterchildren("*")))
            text = as_markdown(card_text(html.replace("</b><b>", "")))
            counts = {level: count for level, count in counts.items() if level <= paragraph.level}
            marker = "- " if paragraph.level else ""
            if text and (styles := paragraph._p.xpath("a:pPr/a:buAutoNum/@type")):
                count = counts[paragraph.level] = counts.get(paragraph.level, 0) + 1
                marker = f"{chr(ord('a') + (count - 1) % 26)}) " if styles[0].startswith("alpha") else f"{count}. "
            lines.append(marker + text.removeprefix(marker) if text else "")
        return LINE_BREAK.join(lines).strip()

    def _html(self, piece: etree._Element) -> str:
        """Return one piece of a paragraph: a line break, an equation, or text in one style."""
        name = etree.QName(piece).localname
        if name in ("br", "m"):
            return "<br>" if name == "br" else escape(latex_of(piece))
        html = escape(piece.findtext("{*}t") or "")
        style = piece.find("{*}rPr")
        if style is None or not html.strip():
            return html
        if height := style.get("baseline", "").strip("0%"):
            html = f"<sub>{html}</sub>" if height.startswith("-") else f"<sup>{html}</sup>"
        colours = colour_names([each.get("val", "") for each in style.iterfind("*/{*}srgbClr")])
        self.converted.colours |= colours
        is_bold = self._colour in colours if self._colour else style.get("b") in ("1", "true")
        return f"<b>{html}</b>" if is_bold else html


def _smart_art(data: bytes) -> str:
    """Return the words of a diagram as a list."""
    diagram = etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
    texts = ("".join(paragraph.itertext()).strip() for paragraph in diagram.iter("{*}p"))
    return "\n".join(f"- {as_markdown(text)}" for text in texts if text)
