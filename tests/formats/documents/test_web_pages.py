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
