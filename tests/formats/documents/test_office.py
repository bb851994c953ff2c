"""What Word and PowerPoint hold besides plain text: colours, equations, numbers, tables and pictures."""

import io

import pytest
from lxml import etree
from pptx import Presentation
from pptx.dml.color import RGBColor

from quizzer.formats.base import InputFile
from quizzer.formats.documents.equations import MATHS_NAMESPACE, latex_of
from quizzer.formats.documents.slides import from_slides
from tests.formats.documents.files import OPTIONS, QUESTIONS, picture, run, slides, word
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

GREEN, RED = '<w:color w:val="00B050"/>', '<w:color w:val="FF0000"/>'
X, TWO = "<r><t>x</t></r>", "<r><t>2</t></r>"
SQUARE = f'<oMath xmlns="{MATHS_NAMESPACE}"><sSup><e>{X}</e><sup>{TWO}</sup></sSup></oMath>'


def quiz(*styles):
    options = [run(text, style) for text, style in zip(OPTIONS, styles, strict=True)]
    return word(paragraph for question in QUESTIONS for paragraph in (run(question), *options))


def saved(deck):
    deck.save(file := io.BytesIO())
    return file.getvalue()


def markdown_of(deck):
    return from_slides(InputFile("slides.pptx", saved(deck))).markdown


@pytest.mark.parametrize("styles", [("", RED, ""), (RED, GREEN, ""), ("", '<w:shd w:fill="FFFF00"/>', "")])
def test_the_option_in_colour_is_right_and_green_comes_before_red(styles):
    assert keys_in(quiz(*styles)) == [["Hail"]] * 3


def test_a_colour_that_every_option_has_marks_none():
    assert skipped_in(quiz(RED, RED, RED)) == [f"“{question}”: it has no answer" for question in QUESTIONS]


def test_a_colour_does_not_overrule_a_written_answer():
    assert keys_in(word([run("1. Which is ice?"), run("A. Dew", RED), run("B. Hail"), run("Answer: B")])) == [["Hail"]]


def test_the_option_in_colour_on_a_slide_is_right():
    deck = Presentation(io.BytesIO(slides(*((question, "\n".join(OPTIONS)) for question in QUESTIONS))))
    for slide in deck.slides:
        slide.placeholders[1].text_frame.paragraphs[1].runs[0].font.color.rgb = RGBColor(0, 176, 80)
    assert keys_in(saved(deck)) == [["Hail"]] * 3


@pytest.mark.parametrize(
    ("parts", "latex"),
    [
        (f"<f><num>{X}</num><den>{TWO}</den></f>", r"\frac{x}{2}"),
        (f"<rad><deg/><e>{X}</e></rad>", r"\sqrt{x}"),
        (f'<nary><naryPr><chr m:val="∑"/></naryPr><sub>{TWO}</sub><sup/><e>{X}</e></nary>', "∑_{2} x"),
        (f'<d><dPr><begChr m:val="{{"/><endChr m:val="}}"/></dPr><e>{X}</e><e>{TWO}</e></d>', r"\{x|2\}"),
        (f"<m><mr><e>{X}</e><e>{TWO}</e></mr><mr><e>{X}</e></mr></m>", r"\begin{matrix}x & 2 \\ x\end{matrix}"),
        ("<r><t>𝑝=5%</t></r>", r"p=5\%"),
    ],
)
def test_an_equation_becomes_latex(parts, latex):
    equation = etree.fromstring(f'<oMath xmlns="{MATHS_NAMESPACE}" xmlns:m="{MATHS_NAMESPACE}">{parts}</oMath>')
    assert latex_of(equation) == rf"\({latex}\)"


def test_an_equation_in_word_stays_in_its_question():
    [card] = cards_in(word([run("Q: What is the slope of ") + SQUARE + run("?"), run("A: Twice x")]))
    assert card["question"] == "What is the slope of ${x}^{2}$?"


def test_a_slide_keeps_its_automatic_letters_its_powers_and_its_equations():
    deck = Presentation(io.BytesIO(slides(("Area", "m\nSide"))))
    first, second = deck.slides[0].placeholders[1].text_frame.paragraphs
    power = first.add_run()
    power.text = "2"
    power.font._rPr.set("baseline", "30000")
    second._p.append(etree.fromstring(f"<m>{SQUARE}</m>"))
    for paragraph in (first, second):
        properties = paragraph._p.get_or_add_pPr()
        etree.SubElement(properties, properties.tag.replace("pPr", "buAutoNum"), type="alphaLcParenR")
    assert markdown_of(deck) == "# Area\n\na) m²  \nb) Side${x}^{2}$"


def test_a_text_box_can_be_a_title_and_a_picture_on_every_slide_is_a_logo():
    deck = Presentation()
    for title in ("Rain", "Snow", "Hail", "Fog"):
        shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
        shapes.add_picture(io.BytesIO(picture("PNG")), 0, 0)
        shapes.add_textbox(0, 20, 9, 9).text = "It is wet."
        shapes.add_textbox(0, 10, 9, 9).text = title
    assert markdown_of(deck).startswith("# Rain\n\nIt is wet.\n\n## Snow\n\nIt is wet.")


def test_lines_in_bold_above_long_sections_are_headings_and_not_terms():
    text = run("The air cools as it rises, and its water condenses. " * 6)
    read = arrival(word(part for title in ("Rain", "Snow", "Hail") for part in (run(title, "<w:b/>"), text)))
    assert not read.blocks
    assert [lesson["title"] for lesson in read.reading.lessons] == ["Rain", "Snow", "Hail"]


def test_format_names_the_layout_of_a_documents_text():
    data = word(map(run, [f"{n}. Why does it snow on hill {n} when it rains on the plain?" for n in range(1, 5)]))
    assert "--format prose" in arrival(data).reading.how[-1]
    [lesson] = arrival(data, format="prose").reading.lessons
    assert "Why does it snow on hill 4" in lesson["text"]


def test_a_number_in_a_paragraph_of_its_own_joins_the_next():
    lines = ["1.", "Why does it rain?", "2.", "What is dew?", "Answer key", "1.", "Air cools.", "2.", "Water."]
    assert cards_in(word(map(run, lines)))[1] == {"question": "What is dew?", "answer": "Water."}


def test_the_buttons_of_a_pasted_form_are_options_and_never_an_answer():
    options = ["<w:r><w:object><w:control/></w:object></w:r>" + run(text) for text in ("Dew", "Hail")]
    skipped = skipped_in(word(paragraph for question in QUESTIONS for paragraph in (run(question), *options)))
    assert skipped == [f"“{question}”: no option is marked as right" for question in QUESTIONS]
