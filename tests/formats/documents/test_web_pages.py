"""Which tables of a web page hold records, and which only lay it out."""

import pytest

from tests.formats.reading import arrival, cards_in, keys_in

ROWS = "<tr><td><b>Dew</b><td>Wet grass<tr><td><b>Fog</b><td>Low cloud<tr><td><b>Hail</b><td>Falling ice"
PROSE = "The air cools as it rises. Its water then condenses. " * 12


def test_a_table_with_no_header_keeps_its_first_row():
    assert [card["question"] for card in cards_in(f"<html><table>{ROWS}</table>")] == ["Dew", "Fog", "Hail"]


@pytest.mark.parametrize(
    "rows",
    [
        f"<tr><td>Home<td>Weather<tr><td>Links<td>{PROSE}",
        "<tr><td>Home<td>Weather<tr><td>Links<td><h2>Rain</h2>It falls. It wets the ground. It runs off to the sea.",
    ],
    ids=["one cell has most of the text", "a cell has a heading"],
)
def test_a_table_that_lays_out_a_page_gives_no_cards(rows):
    read = arrival(f"<html><table>{rows}</table>")
    assert read.reading.lessons and not read.blocks


def test_options_in_the_rows_of_a_table_belong_to_the_question_above():
    options = "<table><tr><td>A.<td>Dew<tr><td>B.<td>Hail</table>"
    assert keys_in(f"<html><p>1. Which is ice?</p>{options}<p>Answer: B") == [["Hail"]]


def test_a_row_of_links_is_a_menu():
    menu = " | ".join(f'<a href="{number}.html">Part {number}</a>' for number in range(5))
    [lesson] = arrival(f"<html><h1>Rain</h1><p>{menu}<p>{PROSE}").reading.lessons
    assert lesson["text"] == PROSE.strip()


def test_a_cover_sheet_beside_a_table_of_cards_gives_none():
    cover = "<table><tr><td>Year<td>2<td>Room<td>B<tr><td>Week<td>9<td>Hours<td>3</table>"
    cards = cards_in(f"<html>{cover}<table><tr><th>Term<th>Definition{ROWS}</table>")
    assert [card["term"] for card in cards] == ["Dew", "Fog", "Hail"]


def table_of(*rows):
    return "<html><table>" + "".join("<tr><td>" + row.replace(",", "<td>") for row in rows)


def test_one_list_that_is_set_in_columns_gives_no_cards():
    assert not arrival(table_of("cloud,mist", "dew,rain", "fog,sleet", "frost,snow", "hail,wind")).blocks


def test_abbreviations_in_order_are_cards():
    rows = ["Ac,altocumulus", "As,altostratus", "Cb,cumulonimbus", "Ci,cirrus", "Ns,nimbostratus", "St,stratus"]
    assert cards_in(table_of(*rows))[0] == {"question": "Ac", "answer": "altocumulus"}


def test_a_number_in_a_cell_of_its_own_starts_its_question():
    page = table_of("1,Which is ice?", "A.,Dew", "<b>B.</b>,<b>Hail</b>", "C.,Fog")
    assert cards_in(page)[0]["question"] == "Which is ice?"


def test_a_link_to_the_top_is_no_part_of_a_definition():
    entries = "".join(f'<p><b>{term}</b>: Wet. <a href="#top">Up</a>' for term in ("Dew", "Fog", "Hail"))
    assert {card["definition"] for card in cards_in(f"<html>{entries}")} == {"Wet."}


def test_a_page_that_claims_latin_1_keeps_its_curly_quotes():
    page = '<html><meta charset="iso-8859-1"><p>It is called “dew”.'.encode("cp1252")
    assert arrival(page).reading.lessons[0]["text"] == "It is called “dew”."


def test_a_list_of_the_documents_revisions_gives_no_cards():
    revisions = "<tr><th>Date<th>Author<th>Description" + "<tr><td>May<td>The editor<td>A draft" * 2
    glossary = f"<h2>Terms</h2><table><tr><th>Term<th>Definition{ROWS}</table>"
    assert cards_in(f"<html><h2>Revision history</h2><table>{revisions}</table>{glossary}") == cards_in(
        f"<html>{glossary}"
    )


def test_a_section_that_is_too_long_for_one_lesson_becomes_several():
    sentences = [f"Cloud number {number} drifts over the hills and brings no rain." for number in range(2500)]
    lessons = arrival("<html><h1>Sky</h1><h2>Clouds</h2><p>" + "<p>".join(sentences)).reading.lessons
    assert [lesson["title"] for lesson in lessons] == ["Clouds", "Clouds, part 2"]
    assert len({lesson["id"] for lesson in lessons}) == 2
    assert [line for lesson in lessons for line in lesson["text"].splitlines() if line] == sentences
