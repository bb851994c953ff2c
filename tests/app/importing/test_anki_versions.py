"""Packages of one Anki collection that were made at different times, imported in any order."""

from itertools import count

import pytest

from quizzer.app.importing.import_undo import undo_import
from quizzer.app.importing.importer import Import, ImportChoices
from quizzer.app.importing.merging import Overwrite
from quizzer.app.importing.reading import read_path
from quizzer.store.audit import audit
from tests.app.importing.test_anki_trips import items, logged, reviews_by_answer
from tests.formats.anki.packages import BASIC, CLOZE, CREATED, GENERATIONS, note, package, review

LEARNED = [review(0, 4, 4, 0)]
CAPITAL = "{{c1::Paris}} is the capital of {{c2::France}}"


def on(day):
    return int(CREATED.timestamp() + day * 86_400)


def studied(day, **columns):
    """A card that was learned on day 0, and last changed on this day."""
    return {"type": 2, "queue": 2, "due": 4, "ivl": 4, "reviews": LEARNED, "mod": on(day)} | columns


@pytest.fixture
def bring(library, tmp_path):
    numbers = count()

    def bring(*notes, exported=0, generation=GENERATIONS[2], overwrite=Overwrite.NOTHING):
        config = {"schedVer": 2, "creationOffset": 0, "mod": exported}
        path = package(tmp_path / f"{next(numbers)}.apkg", notes, generation, config=config)
        planned = Import(library, [read_path(path)], choices=ImportChoices(overwrite=overwrite))
        planned.apply()
        assert not audit(library.db).faults
        return +planned.plans[0].counts

    return bring


def answers(library):
    return [item.card.fields["answer"] for item in items(library)]


def states(library):
    return [item.schedule._replace(tick=0) for item in items(library)]


def test_an_older_note_is_counted_and_replaces_nothing_unless_asked(library, bring):
    bring(note("wren", "tiny", changed=2))
    assert bring(note("wren", "small", changed=1), note("rook", "black")) == {"older": 1, "added": 1}
    assert answers(library) == ["tiny", "black"]
    bring(note("wren", "small", changed=1), overwrite=Overwrite.EDITS)
    assert answers(library) == ["small", "black"]


def test_an_import_that_was_undone_makes_no_note_older(library, bring):
    bring(note("wren", "small", changed=1))
    bring(note("wren", "huge", changed=3))
    undo_import(library)
    bring(note("wren", "tiny", changed=2))
    assert answers(library) == ["tiny"]


@pytest.mark.parametrize("generation", GENERATIONS[1:])
def test_an_older_note_type_brings_back_neither_its_text_nor_its_cards(library, bring, generation):
    later = BASIC | {"templates": [("{{Front}}", "Size: {{Back}}")], "changed": 2}
    earlier = BASIC | {"templates": [*BASIC["templates"], ("{{Back}}?", "{{Front}}")], "changed": 1}
    bring(note("wren", "small", type=later), generation=generation)
    bring(note("wren", "small", type=earlier, cards=[{}, {}]), generation=generation)
    assert answers(library) == ["Size: small"]


def test_an_older_package_moves_no_card_back_to_its_old_deck(library, bring):
    bring(note("wren", "small", deck="Seen", cards=[studied(2)]), note("rook", "black"))
    before = [item.deck for item in items(library)]
    bring(note("wren", "small", cards=[studied(1)]), note("rook", "black"))
    assert [item.deck for item in items(library)] == before


CHANGES = {
    "review": (studied(0), studied(4, due=14, ivl=10, reviews=[*LEARNED, review(4, 3, 10)])),
    "set due date": (studied(0), studied(2, due=40)),
    "forget": (studied(0), studied(2, type=0, queue=0, reviews=[*LEARNED, review(2, 0, 0, 4, 0)])),
    "suspend": (studied(0), studied(2, queue=-1)),
    "resume": (studied(1, queue=-1), studied(2)),
    "flag": (studied(0), studied(0, flags=1)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_progress_is_taken_from_a_later_package_and_not_undone_by_an_earlier(library, bring, change):
    earlier, later = (note("wren", "small", cards=[card]) for card in CHANGES[change])
    bring(earlier, exported=1)
    first = states(library)
    bring(later, exported=2)
    second = states(library)
    bring(earlier, exported=1)
    assert states(library) == second != first


@pytest.mark.parametrize(
    ("change", "has_record"),
    [*((change, True) for change in CHANGES), *((change, False) for change in ("set due date", "forget", "suspend"))],
)
def test_an_earlier_package_that_comes_second_changes_no_progress(library, bring, change, has_record):
    earlier, later = (note("wren", "small", cards=[card]) for card in CHANGES[change])
    bring(later, exported=2)
    before = states(library)
    if not has_record:  # as on a second computer, which has only the log
        library.db.rows("DELETE FROM import_record")
    bring(earlier, exported=1)
    assert states(library) == before


def test_an_older_note_still_brings_its_later_reviews(library, bring):
    bring(note("wren", "tiny", changed=on(2), cards=[studied(0)]))
    bring(note("wren", "small", changed=on(0), cards=[CHANGES["review"][1]]))
    assert reviews_by_answer(library) == {"tiny": 2}


def test_a_package_without_scheduling_changes_only_the_text(library, bring):
    bring(note("wren", "small", cards=[studied(0, queue=-1, flags=1, reviews=[])]))
    before = states(library)
    bring(note("wren", "Small", changed=on(5), cards=[{"mod": on(5)}]))
    assert (answers(library), states(library)) == (["Small"], before)


@pytest.mark.parametrize(
    ("edited", "cards", "expected"),
    [
        ("{{c2::Paris}} is the capital of {{c1::France}}", 2, {"Paris": 3, "France": 2}),
        ("{{c2::Paris}} is the {{c1::capital}} of {{c3::France}}", 3, {"Paris": 3, "France": 1, "capital": 1}),
        ("Paris is the capital of {{c1::France}}", 2, {"France": 2}),
        ("{{c1::Paris is}} the capital of {{c2::France}}", 2, {"Paris is": 4, "France": 1}),
    ],
)
def test_a_review_stays_with_the_deletion_that_had_the_number_at_the_time(library, bring, edited, cards, expected):
    first = [review(day, 3, 1, int(day > 0)) for day in (0, 1, 2, 4)]
    others = [studied(0, reviews=[review(0.1, 4, 4, 0)]), {}][: cards - 1]
    before = note(CAPITAL, "", guid="capital", type=CLOZE, cards=[studied(1, reviews=first[:2]), others[0]])
    after = note(edited, "", guid="capital", type=CLOZE, changed=on(3), cards=[studied(4, reviews=first), *others])
    bring(before)
    for version in (after, after, before):
        bring(version)
        assert (reviews_by_answer(library), logged(library)) == (expected, 5)
