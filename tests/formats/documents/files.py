"""Small documents, built for tests."""

import io
import json
from zipfile import ZipFile

from PIL import Image
from pptx import Presentation

QUESTIONS = ["1. Which is ice?", "2. Which is hard?", "3. Which falls?"]
OPTIONS = ["A. Dew", "B. Hail", "C. Fog"]


def zipped(members):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return file.getvalue()


def run(text, style=""):
    return f'<w:r><w:rPr>{style}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def word(paragraphs, numbering=""):
    body = "".join(f"<w:p>{runs}</w:p>" for runs in paragraphs)
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    parts = {"document": f"<w:body>{body}</w:body>", "numbering": numbering, "styles": ""}
    return zipped({f"word/{name}.xml": f'<w:{name} xmlns:w="{space}">{xml}</w:{name}>' for name, xml in parts.items()})


def slides(*pages):
    deck = Presentation()
    for title, body in pages:
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text = title
        slide.placeholders[1].text = body
    deck.save(file := io.BytesIO())
    return file.getvalue()


def pdf_of(*pages):
    font = "<</Type/Font/Subtype/Type1/BaseFont/Courier{}>>".format
    fonts = f"<</Font<</F{font('')}/B{font('-Bold')}>>>>"
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for lines in pages:
        shown = "BT /F 10 Tf 12 TL 50 700 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources{fonts}/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(shown)}>>\nstream\n{shown}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def styled(text, start, end):
    """A piece of a PDF's line, between two of the format's operators."""
    return f") Tj {start} ({text}) Tj {end} ("


def ruled(*rows, top=690, with_rules=True):
    """A line of a PDF that draws a table of two columns, by default with a rule around each cell."""
    bottom = top - 20 * len(rows)
    rules = [f"{left} {bottom} 1 {top - bottom} re f" for left in (50, 200, 550)]
    rules += [f"50 {level} 500 1 re f" for level in range(bottom, top + 1, 20)]
    cells = [
        f"BT {left} {top - 14 - 20 * number} Td ({text}) Tj ET"
        for number, row in enumerate(rows)
        for left, text in zip((55, 205), row, strict=True)
    ]
    return f") Tj ET {' '.join(rules + cells if with_rules else cells)} BT ("


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": kind, "source": [text]} for kind, text in cells], "nbformat": 4})


def picture(kind):
    Image.new("RGB", (4, 4)).save(file := io.BytesIO(), kind)
    return file.getvalue()
