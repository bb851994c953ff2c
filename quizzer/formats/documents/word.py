"""Word documents as Markdown. What the library would drop is first written into the document's text."""

import io
from typing import Any
from zipfile import ZipFile

import mammoth
from lxml import etree

from quizzer.formats.base import InputFile
from quizzer.formats.documents.colours import colour_names
from quizzer.formats.documents.converted import MAX_OFFICE_TAGS, Converted
from quizzer.formats.documents.equations import MATHS_NAMESPACE, latex_of
from quizzer.formats.documents.web_page import from_html
from quizzer.formats.documents.word_numbers import WORD_NAMESPACE, text_run, write_labels
from quizzer.formats.office_limits import check_limits

_NAMESPACES = {"w": WORD_NAMESPACE, "m": MATHS_NAMESPACE}
_DOCUMENT = "word/document.xml"
# Teachers mark the right option by underlining or highlighting it. Red may mark a mistake beside it.
_STYLES = """
u => u
highlight[color='white'] =>
highlight[color='red'] =>
highlight => mark
p[style-name='Title'] => h1:fresh
p[style-name='HTML Top of Form'] => !
"""
_LARGEST_SPACER = 60  # bytes; text that is pasted from an old web page brings its blank pictures of one pixel
_COLOURS_OF_RUN = etree.XPath(
    "w:rPr/w:color/@w:val | w:rPr/w:highlight/@w:val | w:rPr/w:shd/@w:fill | ../w:pPr/w:shd/@w:fill",
    namespaces=_NAMESPACES,
)


def from_word(input_file: InputFile, colour: str = "") -> Converted:
    """Return a .docx file's text, tables, equations and pictures. With `colour`, only text in that colour is bold."""
    check_limits(input_file, max_tags=MAX_OFFICE_TAGS)
    converted = Converted()

    def keep_picture(image: Any) -> dict[str, str]:
        with image.open() as file:
            data = file.read()
        is_spacer = len(data) < _LARGEST_SPACER and image.content_type == "image/gif"
        return {"width": "1"} if is_spacer else {"src": converted.add_picture(data, image.content_type)}

    with ZipFile(io.BytesIO(input_file.data)) as archive:
        document = _part(archive, _DOCUMENT)
        converted.colours = _mark_colour(document, colour)
        _write_equations(document)
        if controls := document.xpath("//w:r[w:object/w:control]", namespaces=_NAMESPACES):
            converted.notes.append("What was ticked or typed in a form that is pasted from a web page cannot be read.")
        for control in controls:
            control.getparent().replace(control, text_run("- [ ] "))
        if {"word/numbering.xml", "word/styles.xml"} <= set(archive.namelist()):
            write_labels(document, _part(archive, "word/numbering.xml"), _part(archive, "word/styles.xml"))
        with ZipFile(copy := io.BytesIO(), "w") as changed:
            for name in dict.fromkeys(archive.namelist()):
                changed.writestr(name, etree.tostring(document) if name == _DOCUMENT else archive.read(name))
    result = mammoth.convert_to_html(
        copy,
        style_map=_STYLES,
        include_embedded_style_map=False,
        external_file_access=False,
        convert_image=mammoth.images.img_element(keep_picture),
    )
    page = from_html(result.value, input_file.name)
    converted.markdown = page.markdown
    converted.media |= page.media
    return converted


def _part(archive: ZipFile, name: str) -> etree._Element:
    return etree.fromstring(archive.read(name), etree.XMLParser(resolve_entities=False, no_network=True))


def _mark_colour(document: etree._Element, colour: str) -> set[str]:
    """Return the colours of the text. If `colour` is given, make the text that has it bold, and the rest plain."""
    found = set()
    for run in document.xpath("//w:r[w:t]", namespaces=_NAMESPACES):
        colours = colour_names(_COLOURS_OF_RUN(run))
        found |= colours
        if not colour:
            continue
        etree.strip_elements(run, *(f"{{{WORD_NAMESPACE}}}{mark}" for mark in ("b", "u", "highlight", "rStyle")))
        if colour in colours:
            if run.find("w:rPr", _NAMESPACES) is None:
                run.insert(0, etree.Element(f"{{{WORD_NAMESPACE}}}rPr"))
            etree.SubElement(run.find("w:rPr", _NAMESPACES), f"{{{WORD_NAMESPACE}}}b")
    return found


def _write_equations(document: etree._Element) -> None:
    for equation in document.xpath("//m:oMathPara | //m:oMath[not(parent::m:oMathPara)]", namespaces=_NAMESPACES):
        lines = equation.findall("m:oMath", _NAMESPACES)  # of a display, which stands apart from the text
        text = "\n".join(["", *map(latex_of, lines), ""]) if lines else latex_of(equation)
        equation.getparent().replace(equation, text_run(text))
