"""Word documents and PowerPoint slides as Markdown."""

import io
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any

from quizzer.formats.base import InputFile
from quizzer.formats.documents.converted import LINE_BREAK, Converted, as_markdown, markdown_table
from quizzer.formats.markup.html import Media
from quizzer.formats.office_limits import check_limits
from quizzer.model.media import MEDIA_TYPES

_MAX_TAGS = 2_000_000
# Teachers mark the right option by underlining or highlighting it.
_WORD_STYLES = """
u => u
highlight[color='white'] =>
highlight => mark
p[style-name='Title'] => h1:fresh
"""
_SLIDE_FURNITURE = ("SLIDE_NUMBER", "FOOTER", "DATE")


def from_word(input_file: InputFile) -> Converted:
    """Return a .docx file's text, tables and pictures."""
    import mammoth

    from quizzer.formats.documents.web_page import from_html
    from quizzer.formats.documents.word_numbers import with_written_numbers

    check_limits(input_file, max_tags=_MAX_TAGS)
    media: Media = {}

    def keep_picture(image: Any) -> dict[str, str]:
        with image.open() as file:
            return {"src": _add_picture(file.read(), image.content_type, media)}

    result = mammoth.convert_to_html(
        io.BytesIO(with_written_numbers(input_file.data)),
        style_map=_WORD_STYLES,
        include_embedded_style_map=False,
        external_file_access=False,
        convert_image=mammoth.images.img_element(keep_picture),
    )
    converted = from_html(result.value, input_file.name)
    converted.media |= media
    if any("oMath" in message.message for message in result.messages):
        converted.notes.append("Equations made with Word's equation editor are left out. Check the cards for gaps.")
    return converted


def _add_picture(data: bytes, content_type: str, media: Media) -> str:
    """Add a picture to `media`, and return the path by which Markdown names it."""
    suffix = next((suffix for suffix, known in MEDIA_TYPES.items() if known == content_type), "")
    name = blake2b(data, digest_size=8).hexdigest() + suffix
    media[name] = lambda: [data]
    return f"media/{name}"


def from_slides(input_file: InputFile) -> Converted:
    """Return a .pptx file with a section for each slide, which ends with the speaker's notes."""
    from pptx import Presentation

    check_limits(input_file, max_tags=_MAX_TAGS)
    converted = Converted()
    blocks = []
    last_title = ""
    for number, slide in enumerate(Presentation(io.BytesIO(input_file.data)).slides, 1):
        title_shape = slide.shapes.title
        title = " ".join(title_shape.text.split()) if title_shape is not None else ""
        if not title or title != last_title:  # slides in a row with one title are one section
            blocks.append(f"{'#' if number == 1 else '##'} {as_markdown(title) or f'Slide {number}'}")
        last_title = title
        blocks += _shapes((shape for shape in slide.shapes if shape != title_shape), converted)
        if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
            blocks.append(_paragraphs(notes))
        if slide.element.xpath(".//*[local-name()='oMath' or local-name()='chart' or local-name()='relIds']"):
            converted.notes = [
                "The slides' equations, charts and SmartArt are left out, with any text box they are in."
            ]
    converted.markdown = "\n\n".join(filter(None, blocks))
    return converted


def _shapes(shapes: Iterable[Any], converted: Converted) -> Iterator[str]:
    """Yield the Markdown of each shape, from the top of the slide down."""
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        if shape.is_placeholder and shape.placeholder_format.type.name in _SLIDE_FURNITURE:
            continue
        if hasattr(shape, "shapes"):
            yield from _shapes(shape.shapes, converted)
        elif shape.has_text_frame:
            yield _paragraphs(shape.text_frame)
        elif getattr(shape, "has_table", False):
            yield markdown_table([[as_markdown(cell.text) for cell in row.cells] for row in shape.table.rows])
        elif picture_ids := shape.element.xpath("self::p:pic//a:blip/@r:embed"):
            picture = shape.part.related_part(picture_ids[0])
            yield f"![]({_add_picture(picture.blob, picture.content_type, converted.media)})"


def _paragraphs(frame: Any) -> str:
    """Return the lines of a text box, with their bold words and the numbers or letters that PowerPoint adds."""
    lines = []
    counts: dict[int, int] = {}  # of the numbered paragraphs at each level
    for paragraph in frame.paragraphs:
        text = paragraph.text.replace("\v", "\n")
        bold = "".join(run.text if run.font.bold else "\n" for run in paragraph.runs)
        for words in dict.fromkeys(filter(None, map(str.strip, bold.split("\n")))):
            text = text.replace(words, f"**{words}**", 1)
        counts = {level: count for level, count in counts.items() if level <= paragraph.level}
        marker = "- " if paragraph.level else ""
        if text.strip() and (styles := paragraph._p.xpath("a:pPr/a:buAutoNum/@type")):
            count = counts[paragraph.level] = counts.get(paragraph.level, 0) + 1
            marker = f"{chr(ord('a') + (count - 1) % 26)}) " if styles[0].startswith("alpha") else f"{count}. "
        lines.append(marker + as_markdown(text).removeprefix(marker) if text.strip() else "")
    return LINE_BREAK.join(lines).strip()
