"""What the size, place and colour of a PDF's letters mean."""

from quizzer.formats.base import InputFile
from quizzer.formats.documents.pdf import from_pdf
from tests.formats.documents.files import QUESTIONS, pdf_of, styled
from tests.formats.reading import keys_in


def markdown_of(*pages):
    return from_pdf(InputFile("notes.pdf", pdf_of(*pages))).markdown


def test_small_letters_above_and_below_the_line_are_powers_and_indices():
    power, index = styled("6", "/F 6 Tf 4 Ts", "/F 10 Tf 0 Ts"), styled("2", "/F 6 Tf -2 Ts", "/F 10 Tf 0 Ts")
    assert markdown_of([f"A cloud holds 10{power} kg of H{index}O."]) == "A cloud holds 10⁶ kg of H₂O."


def test_bold_words_stay_bold_anywhere_in_a_line():
    assert markdown_of([f"Ice is {styled('hail', '/B 10 Tf', '/F 10 Tf')} here."]) == "Ice is **hail** here."


def test_the_option_in_colour_is_right():
    options = ["A. Dew", styled("B. Hail", "0 0.6 0 rg", "0 g"), "C. Fog"]
    assert keys_in(pdf_of([line for question in QUESTIONS for line in (question, *options)])) == [["Hail"]] * 3
