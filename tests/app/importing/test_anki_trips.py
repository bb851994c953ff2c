"""Cards that go to Anki and come back."""

import io
import os
import re
import sqlite3
import zipfile
from contextlib import closing
from itertools import count
from random import Random

import pytest

from quizzer.app.exporting import export_cards
from quizzer.app.home import Home
from quizzer.app.importing.importer import Import
from quizzer.app.importing.reading import read_path
from quizzer.app.library import Library
from quizzer.app.records import card_records
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.progress import Action, Phase, Rating
from quizzer.store.fast import log
from quizzer.store.fast.format_1 import remember_cloze_numbers
from quizzer.store.items import items_in
from tests.formats.anki.packages import note, package, review

CLOZE = "- cloze: 'The old city of {{Paris}} has long been the capital of {{France}}, on the river Seine.'"
QUESTIONS = "".join(f"- {{question: Question {number}, answer: Answer {number}}}\n" for number in range(6))


class Anki:
    """Stands in for Anki: it knows notes by guid and cards by ordinal, and keeps the newer version of a note."""

    def __init__(self, folder, clock):
        self.folder, self.clock, self.db, self.ids = folder, clock, None, count(1)

    def load(self, data):
        (self.folder / "in.apkg").write_bytes(data)
        with zipfile.ZipFile(self.folder / "in.apkg") as archive:
            collection = archive.extract("collection.anki2", self.folder)
        with closing(sqlite3.connect(collection)) as new:
            if self.db is None:
                new.backup(db := sqlite3.connect(":memory:"))
                self.db = db
                return
            for row in new.execute("SELECT * FROM notes").fetchall():
                self._merge(new, row)

    def _merge(self, new, note):
        old_id, guid, _, modified, _, _, fields = note[:7]
        if not self.db.execute("SELECT 1 FROM notes WHERE guid = ?", [guid]).fetchone():
            self._insert("notes", (next(self.ids), *note[1:]))
        update = "UPDATE notes SET flds = ?1, mod = ?2 WHERE guid = ?3 AND mod < ?2"
        self.db.execute(update, [fields, modified, guid])
        [note_id] = self.db.execute("SELECT id FROM notes WHERE guid = ?", [guid]).fetchone()
        for card in new.execute("SELECT * FROM cards WHERE nid = ?", [old_id]):
            if not self.db.execute("SELECT 1 FROM cards WHERE nid = ? AND ord = ?", [note_id, card[3]]).fetchone():
                self._insert("cards", (next(self.ids), note_id, *card[2:]))

    def _insert(self, table, row):
        self.db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    def fields(self):
        return [fields.split("\x1f") for (fields,) in self.db.execute("SELECT flds FROM notes ORDER BY id")]

    def deletions(self):
        return {words: int(number) - 1 for number, words in re.findall(r"\{\{c(\d+)::(.*?)\}\}", self.fields()[0][0])}

    def review(self, ordinal):
        """Answer Easy on the first card with this ordinal."""
        self.clock.advance(seconds=5)
        [card] = self.db.execute("SELECT id FROM cards WHERE ord = ? ORDER BY nid", [ordinal]).fetchone()
        self.db.execute("UPDATE cards SET type = 2, queue = 2, due = 10, ivl = 9 WHERE id = ?", [card])
        self._insert("revlog", (int(self.clock() * 1000), card, 0, 4, 9, 0, 2500, 3000, 0))

    def edit(self, old, new):
        self.clock.advance(seconds=5)
        update = "UPDATE notes SET flds = replace(flds, ?1, ?2), mod = ?3 WHERE instr(flds, ?1)"
        self.db.execute(update, [old, new, int(self.clock())])

    def package(self):
        self.db.commit()
        with zipfile.ZipFile(path := self.folder / "phone.apkg", "w") as archive:
            archive.writestr("collection.anki2", self.db.serialize())
        return path


@pytest.fixture
def anki(tmp_path, library):
    anki = Anki(tmp_path, library.clock)
    yield anki
    anki.db.close()


def send(library, anki, *decks, progress=True):
    library.clock.advance(seconds=5)
    with library.view(decks, fresh=True) as (viewed, scope):
        export_cards(viewed, scope, "apkg", 1, Random(0), file := io.BytesIO(), progress=progress)
    anki.load(file.getvalue())


def bring_back(library, anki):
    Import(library, [read_path(anki.package())]).apply()


def items(library):
    return list(items_in(library.db, library.select()))


def reviews_by_answer(library):
    """Return the number of reviews of each item that has any, by its answer."""
    studied = (item for item in items(library) if item.schedule.reviews)
    return {
        kind_named(item.card.kind).ask(item.card.fields, item.name, AskContext(0)).answer: item.schedule.reviews
        for item in studied
    }


def logged(library, action=Action.REVIEW):
    return library.db.value("SELECT count(*) FROM entry WHERE action = ?", [action])


def log_at_once(library, action, **fields):
    """Log one entry for every item in the same millisecond, as the end of a mock exam does."""
    library.clock.advance(seconds=5)
    with library.db.writing():
        log.append(library.db, [library.entry(item.key, action)._replace(**fields) for item in items(library)])


def sit_exam(library):
    due = {"phase": Phase.REVIEW, "due_day": library.today + 3}
    log_at_once(library, Action.REVIEW, rating=Rating.GOOD, millis=900, **due)


def forget_exports(library):
    """Leave the store as it is on another computer, or as the first release left it."""
    library.db.rows("DELETE FROM exported_note")


def test_entries_of_one_millisecond_come_back_once(write_deck, library, anki):
    write_deck(QUESTIONS)
    sit_exam(library)
    log_at_once(library, Action.RESET)
    sit_exam(library)
    before = list(card_records(library, items(library)))
    for _ in range(3):
        send(library, anki)
        bring_back(library, anki)
        assert (logged(library), logged(library, Action.RESET)) == (12, 6)
        assert list(card_records(library, items(library))) == before


def test_a_review_in_anki_just_after_one_here_is_added(write_deck, library, anki):
    write_deck(QUESTIONS)
    log_at_once(library, Action.REVIEW, rating=Rating.EASY, millis=3000, phase=Phase.REVIEW, due_day=library.today)
    send(library, anki, progress=False)
    anki.review(0)
    bring_back(library, anki)
    assert logged(library) == 7


@pytest.mark.parametrize("exports_again", [True, False])
@pytest.mark.parametrize(
    ("old", "new"),
    [("the capital", "the {{capital}}"), ("old city", "old {{city}}"), ("{{Paris}}", "Paris"), ("Seine", "{{Seine}}")],
)
def test_an_edited_cloze_keeps_the_reviews_of_each_deletion(write_deck, library, anki, old, new, exports_again):
    write_deck(CLOZE)
    send(library, anki)
    anki.review(anki.deletions()["France"])
    write_deck(CLOZE.replace(old, new))
    if exports_again:
        send(library, anki)
        assert len(anki.fields()) == 1
        assert anki.deletions()["France"] == 1
        assert len(anki.deletions()) == CLOZE.replace(old, new).count("{{")
    forget_exports(library)  # the package alone must be enough
    for _ in range(2):
        bring_back(library, anki)
        assert reviews_by_answer(library) == {"France": 1}
        assert len(library.decks) == 1


def test_a_cloze_exported_before_the_store_was_upgraded_keeps_its_numbers(write_deck, library, anki):
    write_deck(CLOZE)
    send(library, anki)
    forget_exports(library)
    remember_cloze_numbers(library.db)
    deck = write_deck(CLOZE.replace("old city", "old {{city}}"))
    os.utime(deck, (library.clock() + 1, library.clock() + 1))
    send(library, anki)
    assert anki.deletions() == {"Paris": 0, "France": 1, "city": 2}


def test_a_removed_deletion_keeps_its_reviews_and_lends_them_to_no_other(write_deck, library, anki):
    write_deck(CLOZE)
    send(library, anki)
    anki.review(anki.deletions()["Paris"])
    write_deck(edited := CLOZE.replace("{{Paris}}", "Paris").replace("old city", "old {{city}}"))
    send(library, anki)
    assert anki.deletions() == {"city": 2, "France": 1}
    bring_back(library, anki)
    assert (reviews_by_answer(library), logged(library)) == ({}, 1)
    write_deck(edited.replace("Paris", "{{Paris}}"))
    assert reviews_by_answer(library) == {"Paris": 1}


def test_another_library_reads_renumbered_deletions(write_deck, library, anki, tmp_path):
    write_deck(CLOZE)
    send(library, anki)
    write_deck(CLOZE.replace("old city", "old {{city}}"))
    send(library, anki)
    anki.review(anki.deletions()["France"])
    other = Library(Home(tmp_path / "other"), library.clock, library.calendar.zone)
    bring_back(other, anki)
    assert reviews_by_answer(other) == {"France": 1}
    other.db.close()


@pytest.mark.parametrize(("before", "after"), [("term", "both"), ("both", "term")])
def test_a_term_keeps_its_card_when_a_direction_is_added_or_removed(write_deck, library, anki, before, after):
    term = "- {term: Prime, definition: Has two divisors., ask: %s}"
    write_deck(term % before)
    send(library, anki)
    anki.review(0 if before == "term" else 1)
    write_deck(term % after)
    send(library, anki)
    bring_back(library, anki)
    assert reviews_by_answer(library) == {"Prime": 1}
    assert anki.fields()[0][0 if before == "term" else 3] == "Has two divisors."


@pytest.mark.parametrize("in_library", [True, False])
def test_only_a_changed_card_replaces_its_note(write_deck, library, anki, tmp_path, in_library):
    deck = write_deck(QUESTIONS)
    if not in_library:
        deck = deck.rename(tmp_path / "outside.yaml")
    deck.write_text(text := "id: numbered\ncards:\n" + QUESTIONS.replace("Answer 2", "Answer 2, id: two"))
    send(library, anki, str(deck))
    anki.edit("Answer 1", "Edited on the phone")
    deck.write_text(text.replace("Answer 2", "Edited in the deck"))
    send(library, anki, str(deck))
    assert [fields[1] for fields in anki.fields()[:3]] == ["Answer 0", "Edited on the phone", "Edited in the deck"]
    assert len(anki.fields()) == 6


def test_a_note_edited_in_anki_gives_its_reviews_to_the_card_it_came_from(write_deck, library, anki):
    write_deck(QUESTIONS)
    sit_exam(library)
    send(library, anki)
    anki.edit("Answer 0", "Edited on the phone")
    anki.review(0)
    for _ in range(2):
        bring_back(library, anki)
        assert (reviews_by_answer(library)["Answer 0"], logged(library)) == (2, 7)
        answers = [item.card.fields["answer"] for item in items(library)]
        assert (len(answers), answers.count("Edited on the phone")) == (7, 1)
        send(library, anki)


def test_a_cloze_that_anki_has_as_two_notes_gets_the_reviews_of_both(write_deck, library, anki):
    write_deck(CLOZE)
    send(library, anki)
    anki.review(anki.deletions()["France"])
    forget_exports(library)
    write_deck(CLOZE.replace("old city", "old {{city}}"))
    send(library, anki)
    assert len(anki.fields()) == 2
    anki.review(2)
    bring_back(library, anki)
    assert reviews_by_answer(library) == {"France": 2}


@pytest.mark.parametrize("studies_original", [True, False])
def test_a_card_that_came_from_anki_returns_from_both_of_its_notes(write_deck, library, anki, studies_original):
    deck = write_deck("- {question: Capital of Peru, answer: Lima}")
    send(library, anki)
    deck.unlink()
    anki.db.execute("UPDATE notes SET guid = 'made in Anki'")
    anki.edit("Lima", "Lima, on the coast")
    if studies_original:
        anki.review(0)
    bring_back(library, anki)
    send(library, anki)
    anki.review(0)  # the copy has the lower id
    for _ in range(2):
        bring_back(library, anki)
        assert (reviews_by_answer(library), len(items(library))) == ({"Lima, on the coast": 1 + studies_original}, 1)


@pytest.mark.parametrize(
    ("reviews", "ease"),
    [
        ([review(0, 1, -60, 0), review(1, 3, 1, 0), review(2, 2, 2), review(4, 1, -60), review(5, 4, 3, 2)], 2150),
        ([review(0, 4, 4, 0), *(review(day, 1, 1) for day in range(1, 9))], 1300),
        ([review(0, 2, 9, factor=1700), review(9, 4, 30, factor=1850)], 1850),
        ([], 1900),
    ],
)
def test_a_card_goes_back_with_the_ease_that_it_came_with(library, anki, tmp_path, reviews, ease):
    card = {"type": 2, "queue": 2, "due": 50, "ivl": 30, "factor": ease, "reviews": reviews}
    Import(library, [read_path(package(tmp_path / "a.apkg", [note("wren", "small", cards=[card])]))]).apply()
    send(library, anki)
    assert anki.db.execute("SELECT factor FROM cards").fetchall() == [(ease,)]


def test_a_card_has_the_same_id_in_every_export(write_deck, library, anki):
    exported = []
    for text in (QUESTIONS, f"{CLOZE}\n{QUESTIONS}"):
        write_deck(text)
        send(library, anki)
        exported.append(set(anki.db.execute("SELECT cards.id, sfld FROM cards JOIN notes ON notes.id = nid")))
        anki.db.close()
        anki.db = None  # the deck is deleted there
    send(library, anki)
    assert exported[0] < exported[1]


def test_a_review_of_a_drawn_question_comes_back_once(write_deck, library, anki):
    for numbers in ("1..9", "100..900"):
        write_deck(f"- {{id: next, question: 'After {{a}}', variables: {{a: {numbers}}}, number: a + 1}}")
        send(library, anki, "deck")
        if numbers == "1..9":
            anki.review(0)
        bring_back(library, anki)
        assert logged(library) == 1
