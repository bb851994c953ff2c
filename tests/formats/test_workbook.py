import io
from datetime import date, time, timedelta
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from quizzer.formats.tabular import workbook
from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

CARDS = [["Question", "Answer"], ["P?", "p"]]


def saved(sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_sheet(xml):
    with ZipFile(io.BytesIO(saved({"One": CARDS}))) as old, ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, xml if name.endswith("sheet1.xml") else old.read(name))
    return data.getvalue()


def test_each_sheet_of_cards_is_a_deck_and_the_others_are_named():
    sheets = {"About": [["Read this first"]], "Quiz": [["Week 1"], [], *CARDS], "Old": CARDS}
    sheets |= {"Words": [["perro", "dog"], ["gato", "cat"]], "Scores": [["Date", "Score"], [date(2030, 1, 2), 5]]}
    data = saved(sheets, lambda book: setattr(book["Old"], "sheet_state", "hidden"))
    drafts = arrival(data).blocks.values()
    assert [(draft.deck, draft.fields["answer"]) for draft in drafts] == [
        ("Quiz", "p"),
        ("Words", "dog"),
        ("Words", "cat"),
    ]
    assert [line.partition(":")[0] for line in skipped_in(data)] == ["sheet 'About'", "sheet 'Old'", "sheet 'Scores'"]


def test_cells_read_as_the_sheet_shows_them():
    cells = [
        (0.1 + 0.2, "General", "0.3"),
        (1969, "General", "1969"),
        (0.00001, "General", "0.00001"),
        (0.125, "0%", "13%"),
        (7, "000", "007"),
        (-1234.5, '#,##0.00\\ "€"', "-1,234.50 €"),
        (1.75, "# ?/?", "1 3/4"),
        (6.02e23, "0.00E+00", "6.02E+23"),
        (True, "General", "TRUE"),
        (date(1969, 7, 20), "mm-dd-yy", "1969-07-20"),
        (date(1969, 7, 1), "mmmm yyyy", "July 1969"),
        (time(1, 30), "h:mm", "1:30"),
        (timedelta(hours=30), "[h]:mm:ss", "30:00:00"),
    ]

    def styled(book):
        for row, (_, style, _) in enumerate(cells, 2):
            book["One"].cell(row, 2).number_format = style

    data = saved({"One": [CARDS[0], *(["Q?", value] for value, _, _ in cells)]}, styled)
    assert [card["answer"] for card in cards_in(data)] == [shown for _, _, shown in cells]


def test_a_bold_first_row_is_a_header():
    def bold(book):
        book["One"]["A1"].font = book["One"]["B1"].font = Font(bold=True)

    assert cards_in(saved({"One": [["Metal", "Sign"], ["Iron", "Fe"]]}, bold)) == [{"question": "Iron", "answer": "Fe"}]


def test_kahoots_template():
    answers = [f"Answer {n} - max 75 characters" for n in range(1, 5)]
    header = [None, "Question - max 120 characters", *answers, "Time limit (sec) – 5, 10, 20 or 240 secs"]
    rows = [[], [None, "Quiz template"], [], [*header, "Correct answer(s) - choose at least one"]]
    rows += [[1, "2+2?", 3, 4, 5, 6, 20, 2], [2, "Primes?", 2, 3, 4, None, 20, "1,2"], [3]]
    assert keys_in(saved({"One": rows})) == [["4"], ["2", "3"]]


SHEET = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{}</sheetData></worksheet>'
)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: saved({"One": CARDS})[:3000], "cut short"),
        (lambda: with_sheet(SHEET[:90]), "cut short"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "an old Office file"),
        (lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "c">]>' + SHEET), "XML entities"),
        (lambda: with_sheet(" " * 2**20), "expands past"),
        (lambda: with_sheet(SHEET.format("<a>" * 9000 + "</a>" * 9000)), "levels of nested tags"),
        (lambda: with_sheet(SHEET.format("<row/>" * 30_000)), "XML tags"),
        (lambda: with_sheet(SHEET.format('<row r="1"><c r="XFD1"><v>1</v></c></row>')), "cells"),
    ],
)
def test_a_bad_workbook_is_refused(make, message, monkeypatch):
    monkeypatch.setattr("quizzer.formats.office_limits.MAX_EXPANDED_BYTES", 2**20)
    for limit, value in {"MAX_TAGS": 20_000, "MAX_CELLS": 1000}.items():
        monkeypatch.setattr(workbook, limit, value)
    with pytest.raises(QuizzerError, match=message):
        arrival(make())


def test_the_summary_says_that_pictures_are_left_out():
    plain = saved({"One": CARDS})
    with ZipFile(pictured := io.BytesIO(plain), "a") as archive:
        archive.writestr("xl/media/image1.png", b"picture")
    assert "pictures" in " ".join(arrival(pictured.getvalue()).reading.how)
    assert "pictures" not in " ".join(arrival(plain).reading.how)
