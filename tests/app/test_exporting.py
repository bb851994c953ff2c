import csv
import io
import sqlite3
import zipfile
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.app.home import Home
from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.app.library import Library
from quizzer.decks.reader import read_deck
from quizzer.formats.anki.exported_notes import note_of
from quizzer.formats.anki.notes import shown
from quizzer.formats.markup.html_writer import card_html, image
from quizzer.model.cards import Card
from quizzer.store.items import items_in
from quizzer.text.markup import spans
from tests.support import cards, study

DECK = r"""
    title: Every kind
    cards:
      - question: '=SUM(A1) & <b>, {a: b} ~ #1'
        answer: "'+1"
        explanation: |-
          **Bold**, `code` and $x^2$
          on two lines
        tags: [first, two words]
        id: plain
      - question: Type the sign
        answer: minus
        accept: [dash]
      - question: Which are even?
        choices:
          - {text: '2', correct: true, explanation: One pair.}
          - {text: '-3', explanation: One is left over., mistake: Ignores the remainder}
          - {text: '4', correct: true}
      - question: Which is odd?
        choices: [{text: '2', explanation: 'It halves: 1 = 1'}, {text: '3', correct: true}]
      - term: Prime
        definition: Has two divisors.
        aliases: [prime number]
      - term: Square
        definition: A number times itself.
      - cloze: '{{Two}} is the only {{even::parity}} prime'
      - question: In order?
        steps: [Brackets, Powers, Products]
      - question: Half of 5?
        number: '2.5'
        tolerance: '0.1'
        mistakes: [{number: '2', explanation: Rounded down.}]
"""


@pytest.fixture
def export(run, tmp_path):
    def export(name, *options):
        result = run("export", "--output", tmp_path / name, "--force", *options)
        assert result.exit_code == 0, result.output
        return tmp_path / name

    return export


def returned(path):
    arrival = read_path(path)
    assert not arrival.reading.skipped
    return [block.card[:2] for block in arrival.blocks]


@pytest.mark.parametrize("name", ["out.csv", "out.apkg"])
def test_export_then_import_gives_the_same_cards(write_deck, export, name):
    written = read_deck(write_deck(DECK)).cards
    assert len(written) == 9
    assert returned(export(name)) == [card[:2] for card in written]


def test_no_cell_is_a_formula(write_deck, run):
    write_deck(DECK)
    cells = [cell for row in csv.reader(io.StringIO(run("export").stdout)) for cell in row]
    assert "'-3" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))]


def test_a_key_edited_in_one_of_its_two_columns_is_not_guessed(write_deck, export):
    write_deck("- question: Odd?\n  choices: [two, three]\n  answer: three")
    path = export("out.csv")
    path.write_bytes(path.read_bytes().replace(b",B,", b",A,"))
    assert "name different options" in read_path(path).reading.skipped[0].reason


def test_a_package_carries_progress_and_media(write_deck, export, library, home, tmp_path):
    write_deck(DECK + "      - question: '![a map](maps/a b.png)'\n        answer: Peru\n")
    (home.decks / "maps").mkdir()
    (home.decks / "maps/a b.png").write_bytes(b"picture")
    study(library)
    before = [card["items"] for card in cards(library)]
    path, shared = export("out.apkg"), export("shared.apkg", "--no-progress")
    assert read_path(shared).reviews == 0
    other = Library(Home(tmp_path / "other"), library.clock, library.calendar.zone)
    Import(other, [read_path(path)]).apply()
    assert [card["items"] for card in cards(other)] == before
    assert cards(other)[-1]["prompt"] == "![a map](media/a b.png)"
    assert (other.home.decks / "media/a b.png").read_bytes() == b"picture"
    assert sum(item.schedule.reviews for item in items_in(other.db, other.select())) == 10
    other.db.close()


@pytest.mark.parametrize("names", [["a/map.png", "a/map-2.png", "b/map.png"], ["a/Map.png", "b/map.png"]])
def test_each_exported_image_has_a_name_of_its_own(write_deck, export, home, names):
    write_deck("".join(f"- {{question: '![a map]({name})', answer: Peru}}\n" for name in names))
    for name in names:
        (home.decks / name).parent.mkdir(exist_ok=True)
        (home.decks / name).write_text(name)
    media = read_path(export("out.apkg")).reading.media
    by_name = {name.casefold(): b"".join(read()).decode() for name, read in media.items()}
    assert sorted(by_name.values()) == sorted(names)


@pytest.mark.parametrize("name", ["phone.apkg", "deck.apkg"])
def test_reviews_made_elsewhere_return_to_the_cards_they_left(write_deck, export, library, home, tmp_path, name):
    written = write_deck(DECK)
    path = export(name)
    with zipfile.ZipFile(path) as archive:
        member = next(each for each in archive.namelist() if each.startswith("collection"))
        collection = archive.extract(member, tmp_path)
    with closing(sqlite3.connect(collection)) as db, db:
        db.execute("UPDATE cards SET type = 2, queue = 2, due = 40, ivl = 39")
        db.execute("INSERT INTO revlog SELECT mod * 1000 + id % 99991, id, 0, 4, 39, 0, 2500, 3000, 0 FROM cards")
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(collection, member)
    written.write_text(edited := written.read_text().replace("Type the sign", "Name the sign"))
    for _ in range(2):
        planned = Import(library, [read_path(path)])
        planned.apply()
        assert planned.plans[0].counts == {"returned": 9}
        assert (list(home.decks.iterdir()), written.read_text()) == ([written], edited)
        schedules = [item.schedule for item in items_in(library.db, library.select())]
        assert [(each.reviews, each.due_day - each.last_day) for each in schedules] == [(1, 39)] * 12


def test_a_later_export_updates_the_library_that_imported_the_first(write_deck, export, library, tmp_path):
    other = Library(Home(tmp_path / "other"), library.clock, library.calendar.zone)
    for text in DECK, DECK.replace("Type the sign", "Name the sign"):
        write_deck(text)
        Import(other, [read_path(export("deck.apkg"))]).apply()
        assert [card["prompt"] for card in cards(other)] == [card["prompt"] for card in cards(library)]
    other.db.close()


@pytest.mark.parametrize("suffix", [".mp3", ".wav", ".m4a", ".webp", ".mov"])
def test_gift_carries_media(write_deck, export, home, suffix):
    write_deck(f"- question: '![it](a{suffix})'\n  answer: Peru\n  typed: true")
    (home.decks / f"a{suffix}").write_bytes(b"content")
    [(name, read)] = read_path(export("out.gift")).reading.media.items()
    assert (name[-len(suffix) :], b"".join(read())) == (suffix, b"content")


@pytest.mark.parametrize("name", ["out.csv", "out.apkg"])
def test_generated_cards_are_drawn(write_deck, export, name):
    write_deck(
        """
        - question: What is {a} + 1?
          variables: {a: 1000..9000}
          number: a + 1
        - generator: confusion-matrix
          metrics: [recall]
          forms: [value]
        """
    )
    drawn = returned(export(name, "--draws", 4, "--seed", 1))
    assert len({fields["question"] for _, fields in drawn}) == 8
    for _, fields in drawn[:4]:
        assert int(fields["question"][8:].split()[0].replace(",", "")) + 1 == int(fields["number"])
    assert returned(export(name, "--draws", 4, "--seed", 1)) == drawn


def test_anki_is_given_deletions_that_it_reads_as_quizzer_does():
    _, fields = note_of(
        Card("cloze", {"cloze": r"$x = {{\frac{1}{2^{n}}}}$, {{std\::sort::hint}}"}), {0: "c1", 1: "c2"}
    )
    assert fields[0] == r"\(x = {{c1::\frac{1}{2^{n} } }}\), {{c2::std:&#58;sort::hint}}"


WORDS = ["a", "<b>", "&amp;", "`x < y`", "**bold**", "$a_1 < b$", "2*3", "\\$5", "![m](media/m.png)", "é", "x\ny"]


@given(st.lists(st.sampled_from(WORDS), min_size=1))
def test_card_text_survives_html(words):
    text = " ".join(words)
    assert merged(shown(card_html(text, image), {})) == merged(text)


def merged(text):
    return [(letter, span.styles, span.detail) for span in spans(text) for letter in span.text if letter != " "]


@pytest.mark.parametrize("arguments", [["-o", "deck.yaml"], ["-o", "a.pdf"], ["--reviews", "--format", "gift"]])
def test_a_wrong_call_writes_nothing(write_deck, run, tmp_path, monkeypatch, arguments):
    write_deck(DECK)
    monkeypatch.chdir(tmp_path)
    assert run("export", *arguments).exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
