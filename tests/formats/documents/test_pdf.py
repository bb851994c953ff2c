"""What the size, place and colour of a PDF's letters mean."""

from quizzer.formats.base import InputFile
from quizzer.formats.documents.pdf import from_pdf
from quizzer.formats.documents.tables import are_records
from tests.formats.documents.files import QUESTIONS, pdf_of, ruled, styled
from tests.formats.reading import cards_in, keys_in

TERMS = [("Hail", "Balls of ice"), ("Dew", "Water on grass"), ("Smog", "Dirty air"), ("Fog", "A low cloud")]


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


def sides_in(*pages):
    return [tuple(card.values()) for card in cards_in(pdf_of(*pages))]


def test_a_ruled_table_goes_on_over_pages_and_a_row_may_be_cut():
    first = ruled(("Term", "Definition"), *TERMS[:2])
    second = ruled(("", "at dawn"), *TERMS[2:])
    assert sides_in([first], [second]) == [TERMS[0], ("Dew", "Water on grass at dawn"), *TERMS[2:]]


def test_a_ruled_box_at_the_top_of_every_page_gives_no_cards():
    box = ruled(("Weather", "Spring"), ("Year 9", "Room B"), top=745)
    rows = [(f"{term} {number}", f"{meaning} {number}") for number in range(3) for term, meaning in TERMS[:2]]
    assert sides_in(*([box, ruled(*rows[at : at + 2])] for at in (0, 2, 4))) == rows


def test_a_header_that_every_page_repeats_names_the_columns():
    header = ("Definition", "Term")
    rows = [(f"{meaning} {number}", f"{term} {number}") for number in range(3) for term, meaning in TERMS[:2]]
    cards = cards_in(pdf_of(*([ruled(header, *rows[at : at + 2], top=780)] for at in (0, 2, 4))))
    assert [(card["definition"], card["term"]) for card in cards] == rows


def test_a_list_of_contents_is_left_out():
    assert markdown_of(["Clouds . . . . . . . . . . . . . . 2", "Fog is a low cloud."]) == "Fog is a low cloud."


def test_a_split_word_keeps_its_hyphen_only_if_it_is_two_words():
    text = markdown_of(["The sea has a level. It is meas-", "ured as sea-", "level height."])
    assert text.split() == ["The", "sea", "has", "a", "level.", "It", "is", "measured", "as", "sea-level", "height."]


def test_terms_and_definitions_that_only_line_up_are_a_table():
    assert sides_in([ruled(*TERMS, with_rules=False)]) == TERMS


def test_numbers_that_line_up_are_no_table():
    for rows in ([(f"{at}.", back) for at, (_, back) in enumerate(TERMS)], [(term, "12") for term, _ in TERMS]):
        assert "|" not in markdown_of([ruled(*rows, with_rules=False)])


def test_a_footer_of_full_lines_does_not_cut_a_definition_short():
    footer = "These words have other meanings too, and only the ones that this course needs are given here."
    pages = [
        [footer, footer.upper(), str(page), ruled(("", "and" + " so on" * page), *rows, top=600, with_rules=False)]
        for page, rows in enumerate(
            [(t + m, back) for m in marks for t, back in TERMS] for marks in ("abcx", "defy", "ghiz")
        )
    ]
    assert "| Fogx | A low cloud and so on |" in markdown_of(*pages)


def test_an_unusual_header_and_a_later_row_in_bold_are_no_cards():
    bold = tuple(styled(name, "/B 10 Tf", "/F 10 Tf") for name in ("Winds", "Week two"))
    rows = [*TERMS, bold, ("Gale", "A strong wind")]
    assert sides_in([ruled(("Sky", "Short description"), *rows)]) == [row for row in rows if row != bold]


def test_definitions_that_start_alike_are_no_index():
    rows = [(term, "This is a word that" + " goes on and on" * 6) for term in ("Air", "Bise", "Cloud", "Dew", "Eddy")]
    assert are_records(rows)


def test_a_definition_with_no_rules_goes_on_below_a_split_word():
    wrapped = ("Rime", "Ice that forms over-) Tj T* (night on cold twigs) Tj T* (and wires")
    assert sides_in([ruled(*TERMS, wrapped, with_rules=False)])[-1][1].endswith("twigs and wires")
