"""What a file holds besides the cards comes through an import."""

import json
import re

import pytest

from quizzer.store.items import items_in
from tests.formats.anki.packages import CLOZE, note, package, review
from tests.formats.reading import cards_in

LESSONS = """\
lessons:  # in teaching order
  # Week one
  - id: bends  # rename later
    title: Bends
    text: |
      # Why rivers bend
      Water runs fastest on the outside.
"""
CARDS = "cards:  # checked\n  # Easy ones\n  - question: Which bank erodes?\n    answer: The outer\n    lesson: bends\n"


@pytest.mark.parametrize(
    "text",
    [
        "title: Rivers  # for now\n" + LESSONS + CARDS,
        "# No title\n" + LESSONS + CARDS,
        "---\nformat: 1  # the first\ntitle: Rivers\n" + CARDS + LESSONS.rstrip(),
    ],
)
def test_comments_among_lessons_are_kept(run, home, tmp_path, text):
    (source := tmp_path / "rivers.yaml").write_text(text)
    run("import", source)
    written = (home.decks / "rivers.yaml").read_text()
    assert LESSONS in written
    assert sorted(re.findall("#.*", written)) == sorted(re.findall("#.*", text))
    assert run("lint", "--strict").exit_code == 0

    source.write_text(text.replace("fastest", "quickest"))
    assert json.loads(run("import", source, "--json").stdout)["conflicts"] == []
    assert (home.decks / "rivers.yaml").read_text() == written.replace("fastest", "quickest")


def test_the_address_of_an_anki_link_shows_only_after_the_answer():
    row = "<a class=x href='https://example.org/Lima?a=1&amp;b=2'>This city</a>\tLima"
    (card,) = cards_in(f"#separator:tab\n#html:true\n{row}\n")
    assert card == {"question": "This city", "answer": "Lima", "source": "https://example.org/Lima?a=1&b=2"}


@pytest.mark.parametrize("other_back", ["small", "small and brown"])
def test_packages_with_the_same_notes_each_bring_their_reviews(run, tmp_path, other_back):
    def studied(name, back, days):
        card = {"type": 2, "queue": 2, "due": 20, "ivl": 5, "reviews": [review(day, 3, 5) for day in days]}
        return package(tmp_path / name, [note("wren", back, cards=[card])])

    run("import", studied("phone.apkg", "small", [0, 3, 9]), studied("laptop.apkg", other_back, [0, 5]))
    assert "4 reviews" in run("export", "--reviews").stderr
    assert run("check").exit_code == 0


@pytest.mark.parametrize("at_once", [True, False])
def test_media_names_differ_in_more_than_letter_case(run, home, tmp_path, at_once):
    packages = [
        package(tmp_path / f"{bird}.apkg", [note(f'<img src="{name}">', bird)], media={name: bird.encode()})
        for bird, name in [("wren", "Bird.png"), ("robin", "bird.png")]
    ]
    for _ in range(2):
        for files in [packages] if at_once else [packages[:1], packages[1:]]:
            run("import", *files)
    saved = {path.name.casefold(): path.read_bytes() for path in (home.decks / "media").iterdir()}
    assert sorted(saved.values()) == [b"robin", b"wren"]


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ("The old city of {{c2::Lima}} is the capital of {{c1::Peru}}", {"c2": 2, "c1": 3}),
        ("The {{old}} city of {{Lima}} is the capital of {{Peru}}", {"c1": 0, "c2": 2, "c3": 3}),
        ("The old city of Lima is the capital of {{Peru}}", {"c1": 3}),
        ("The old city of {{c1::Lima, on the coast,}} is the capital of {{c2::Peru}}", {"c1": 2, "c2": 3}),
    ],
)
def test_reviews_go_to_their_own_deletion_of_a_cloze_that_was_edited_here(run, library, tmp_path, edited, expected):
    text = "The old city of {{c1::Lima}} is the capital of {{c2::Peru}}"

    def studied(*days_of_each):
        state = {"type": 2, "queue": 2, "due": 20, "ivl": 5}
        cards = [state | {"reviews": [review(day, 3, 5) for day in days]} for days in days_of_each]
        return package(tmp_path / "cities.apkg", [note(text, "", type=CLOZE, cards=cards)])

    run("import", studied([0], [1, 2]))
    deck = library.home.decks / "cities.yaml"
    deck.write_text(deck.read_text().replace(text, edited))
    run("import", studied([0, 5], [1, 2, 6]))
    library.refresh()
    assert {item.name: item.schedule.reviews for item in items_in(library.db, library.select())} == expected
