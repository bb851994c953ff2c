"""Importing a folder or a vault, prose alone, and suggested cards."""

import pytest

from quizzer.app.importing.folders import read_files
from quizzer.app.importing.importer import Import
from quizzer.app.importing.suggestions import suggestions_for, with_accepted
from quizzer.app.importing.validate import InvalidCardError
from quizzer.decks.reader import read_deck

NOTES = (
    "# Weather\n\n## Water\n\nDew is the film of water that forms on cold grass. "
    "Fog is the low cloud of tiny drops that touches the ground.\n"
)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def imported(library, path, accept=lambda suggestions: []):
    files = read_files(path)
    accepted = accept(suggestions_for(Import(library, files).plans))
    planned = Import(library, [with_accepted(file, accepted) for file in files])
    planned.apply()
    return planned.plans


def test_a_folder_becomes_a_folder_of_decks_and_names_what_it_leaves_out(library, tmp_path):
    files = {"a/words.csv": "term,definition\nuno,one\n", "b/words.csv": "term,definition\ndos,two\n"}
    folder = write(tmp_path / "Term 1", files | {"old.rtf": r"{\rtf1 x}", "run.py": "a, b", ".git/x.csv": "a,b"})
    (folder / "link.csv").symlink_to(folder / "a/words.csv")
    for change in ("added", "unchanged"):
        plans = imported(library, folder)
        decks = [deck.relative_to(library.home.decks).as_posix() for plan in plans for deck in plan.decks]
        assert decks == ["term-1/a/words.yaml", "term-1/b/words.yaml"]
        assert sum(plan.counts[change] for plan in plans) == 2
    reasons = [each.reason for plan in plans for each in plan.file.reading.skipped]
    assert len(reasons) == 2 and "Rich Text" in reasons[0]


@pytest.mark.parametrize(
    ("extra", "place", "is_found"),
    [({".obsidian/app.json": "{}"}, "art/x", True), ({}, "attachments", True), ({}, "private", False)],
)
def test_an_attachment_is_found_by_name_in_its_vault(library, tmp_path, extra, place, is_found):
    vault = write(
        tmp_path / "v", {"notes/a.md": "#flashcards\nWhose?::![[f (2).png]]\n", f"{place}/f (2).png": "x"} | extra
    )
    [plan] = imported(library, vault / "notes/a.md")
    assert (plan.media, len(plan.missing_media)) == (is_found, not is_found)


def test_a_lecture_that_ends_with_open_questions_keeps_its_lessons(library, tmp_path):
    sections = "".join(f"<h2>Part {name}</h2><p>{'Warm air rises and cools as it goes. ' * 8}" for name in "WXYZ")
    quiz = "<h2>Quiz</h2><p><b>Q1: Why does it rain?</b><p><b>Q2: What is fog?</b><p><b>Q3: What is dew?</b>"
    [plan] = imported(library, write(tmp_path, {"notes.html": f"<html>{sections}{quiz}"}) / "notes.html")
    lessons = read_deck(plan.decks[0]).header["lessons"]
    assert [lesson["title"] for lesson in lessons] == ["Part W", "Part X", "Part Y", "Part Z", "Quiz"]
    assert "What is fog?" in lessons[-1]["text"] and not plan.file.reading.drafts


def test_a_lessons_image_is_copied(library, tmp_path):
    write(tmp_path, {"notes.md": f"{NOTES}\n![Dew](art/dew.png)\n", "art/dew.png": "x"})
    [plan] = imported(library, tmp_path / "notes.md")
    assert "![Dew](media/dew.png)" in plan.decks[0].read_text()
    assert (plan.decks[0].parent / "media/dew.png").read_text() == "x"


def test_accepted_cards_outlive_later_imports_and_are_not_suggested_again(library, tmp_path):
    path = write(tmp_path, {"notes.md": NOTES}) / "notes.md"
    [first] = imported(library, path)
    imported(library, path, lambda found: [found[0].retyped("  - {term: Dew, definition: Mine, lesson: water}")])
    path.write_text(NOTES + "It lifts by noon.\n")
    imported(library, path)
    [last] = imported(library, path, lambda found: found)
    assert last.decks == first.decks and last.counts == {"added": 1}
    deck = read_deck(last.decks[0])
    assert {card.fields["definition"] for card in deck.cards} == {
        "Mine",
        "the low cloud of tiny drops that touches the ground.",
    }
    assert "by noon" in deck.header["lessons"][0]["text"] and not deck.problems


def test_an_accepted_card_keeps_its_lesson_when_a_section_is_put_above_it(library, tmp_path):
    notes = "# Weather\n\n{}## 2. Water\n\n### Words\n\nDew is the film of water that forms on cold grass.\n"
    path = write(tmp_path, {"notes.md": notes.format("")}) / "notes.md"
    imported(library, path, lambda found: found)
    path.write_text(notes.format("## 2. Wind\n\n### Words\n\nIt blows.\n\n").replace("2. Water", "3. Water"))
    [plan] = imported(library, path)
    deck = read_deck(plan.decks[0])
    lessons = {lesson["id"]: lesson["text"] for lesson in deck.header["lessons"]}
    assert len(lessons) == 2 and lessons[deck.cards[0].fields["lesson"]].startswith("Dew")


@pytest.mark.parametrize("name", ["map (2).png", "art/map (2).png"])
@pytest.mark.parametrize("text", ["#flashcards\nWhere?::![[{}]]\n", NOTES + "\n![Map](<{}>)\n"])
def test_an_image_with_brackets_in_its_name_is_copied(library, tmp_path, text, name):
    write(tmp_path, {"n/a.md": text.format(name), f"n/{name}": "x"})
    [plan] = imported(library, tmp_path / "n/a.md")
    assert not plan.missing_media
    assert [file.read_text() for file in plan.decks[0].parent.glob("media/*")] == ["x"]


def test_other_notes_at_the_same_path_make_another_deck(library, tmp_path):
    [first] = imported(library, write(tmp_path, {"notes.md": NOTES}) / "notes.md")
    write(tmp_path, {"notes.md": "# Rome\n\n## Kings\n\nSeven kings ruled before there were consuls.\n"})
    [second] = imported(library, tmp_path / "notes.md")
    assert second.decks != first.decks


def test_a_term_that_is_explained_twice_is_suggested_once(library, tmp_path):
    again = "\nThe **dew** measures how far the still night air has cooled near the ground.\n"
    files = read_files(write(tmp_path, {"notes.md": NOTES + again}) / "notes.md")
    assert [each.sides[0] for each in suggestions_for(Import(library, files).plans)] == ["Dew", "Fog"]


def test_a_retyped_suggestion_must_be_a_card(library, tmp_path):
    files = read_files(write(tmp_path, {"notes.md": NOTES}) / "notes.md")
    with pytest.raises(InvalidCardError):
        suggestions_for(Import(library, files).plans)[0].retyped("  - term: Dew")


def test_a_vaults_prose_has_its_links_as_words_and_its_images_copied(library, tmp_path):
    note = f"{NOTES}See [[mist|haze]].\n\n![[wet grass.png]]\n\n![](art/low%20cloud.png)\n"
    write(tmp_path / "v", {"a/notes.md": note, "art/wet grass.png": "x", "art/low cloud.png": "y"})
    [plan] = imported(library, tmp_path / "v")
    assert plan.media == 2 and "See haze." in plan.decks[0].read_text()
    assert not read_deck(plan.decks[0]).problems
