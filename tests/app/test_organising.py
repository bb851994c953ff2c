import json
import shutil

import pytest

from quizzer.app import organising
from quizzer.app.authoring.manage import set_tags
from quizzer.app.deck_media import media_names
from quizzer.app.overview import overview
from quizzer.app.removed_decks import bring_back, removals, remove
from quizzer.model.errors import QuizzerError
from quizzer.store.fast.index import cards_in
from tests.formats.anki.packages import note, package
from tests.support import cards, plain_deck, study


@pytest.fixture
def studied(library, write_deck):
    write_deck("title: Unit 10\ncards:\n" + plain_deck("a", 3), "spanish/verbs/ten.yaml")
    write_deck("title: unit 2\ncards:\n" + plain_deck("b", 2), "spanish/verbs/two.yaml")
    write_deck("- {question: '![](media/map.png)', answer: Peru}", "maps.yaml")
    write_deck("a map", "media/map.png")
    library.home.config.write_text(
        '[decks.spanish]\nnew_per_day = 4 # gently\n[decks."spanish/verbs/ten"]\nnew_per_day = 7\n'
        "[decks.maps]\nreviews_per_day = 5\n"
    )
    library.reload_settings()
    study(library)


def reviews(library):
    return {card["prompt"]: card["items"][0]["reviews"] for card in cards(library)}


def find(library, name):
    return organising.find_in_tree(library, name)


def test_folders_hold_their_childrens_totals_in_title_order(library, studied, clock):
    organising.make_folder(library, "Art")
    clock.advance(days=60)
    rows = [(row.title, row.today.due) for row in overview(library).total.descendants()]
    assert rows == [("Art", 0), ("maps", 1), ("Spanish", 5), ("Verbs", 5), ("unit 2", 2), ("Unit 10", 3)]


def test_progress_and_options_follow_a_folder(library, studied):
    before = reviews(library)
    organising.rename(library, find(library, "spanish"), "Español A1")
    organising.move(library, find(library, "español a1"), "languages")
    assert reviews(library) == before and all(before.values())
    assert library.settings.decks == {
        "languages/español a1": {"new_per_day": 4},
        "languages/español a1/verbs/ten": {"new_per_day": 7},
        "maps": {"reviews_per_day": 5},
    }
    assert "new_per_day = 4 # gently" in library.home.config.read_text(encoding="utf-8")


def test_a_deck_takes_its_media_and_options_along(library, studied):
    before = reviews(library)
    moved = organising.move(library, find(library, "maps"), "Spanish")
    assert moved.place == "spanish/maps" and media_names(library.path_of(moved.deck)) == ["media/map.png"]
    assert reviews(library) == before and library.settings.decks["spanish/maps"] == {"reviews_per_day": 5}


def test_namesakes_keep_their_own_progress_when_one_moves(library, write_deck):
    write_deck(plain_deck("a", 3), "one/words.yaml")
    write_deck(plain_deck("a", 3), "two/words.yaml")
    study(library, "one/words")
    organising.rename(library, find(library, "one"), "first")
    seen = {name: [card["items"][0]["reviews"] > 0 for card in cards(library, name)] for name in ("first", "two")}
    assert seen == {"first": [True] * 3, "two": [False] * 3}


@pytest.mark.parametrize(
    ("obstacle", "name", "folder", "message"),
    [
        ("spanish/media/map.png", "maps", "spanish", "is a different file"),
        ("spanish/maps.yml", "home/maps", "spanish", "already"),
        ("", "spanish", "spanish/verbs", "inside itself"),
        ("", "maps", "../outside", "cannot be a folder's name"),
        ("", "maps", "media", "kept for other files"),
    ],
)
def test_a_move_that_would_do_harm_changes_nothing(library, studied, write_deck, obstacle, name, folder, message):
    if obstacle:
        write_deck(plain_deck("z", 1), obstacle)
    files = sorted(library.home.decks.rglob("*"))
    with pytest.raises(QuizzerError, match=message):
        organising.move(library, find(library, name), folder)
    assert sorted(library.home.decks.rglob("*")) == files


@pytest.mark.parametrize(
    "text",
    [
        "# Mine\ntitle: Old # kept\ncards:\n- {question: Q, answer: A}\n",
        "# Mine\nTitle: >\n  Old\ncards:\n- {question: Q, answer: A}\n",
        "# Mine\ntitle:\ncards:\n- {question: Q, answer: A}\n",
        "# Mine\r\n---\r\ncards:\r\n  - {question: Q, answer: A}\r\n",
        "# Mine\n- question: Q\n  answer: A\n",
        "# Mine\n[{question: Q, answer: A}]",
        '# Mine\n{"cards": [{"question": "Q", "answer": "A"}]}',
    ],
)
def test_a_deck_is_renamed_however_it_is_written(library, write_deck, text):
    path = write_deck(text)
    study(library)
    before = reviews(library)
    renamed = organising.rename(library, find(library, "deck"), "New: #1, [b]")
    assert library.decks[renamed.deck].title == "New: #1, [b]" and reviews(library) == before
    assert path.read_text().startswith("# Mine\n")


def test_what_is_removed_comes_back_whole(library, studied, tmp_path):
    outside = tmp_path / "outside.yaml"
    outside.write_text(plain_deck("o", 1))
    study(library, str(outside))
    before = reviews(library)
    for name in ("maps", "spanish", "outside"):
        remove(library, find(library, name))
    (library.home.decks / "media/map.png").unlink()
    assert not library.decks and outside.exists()
    for removal in removals(library.home):
        bring_back(library, removal)
    assert reviews(library) == before and not removals(library.home)
    assert (library.home.decks / "media/map.png").read_text() == "a map"


def test_a_studied_folder_outside_the_home_is_named_as_in_the_tree_and_comes_back_as_one(library, tmp_path):
    (tmp_path / "course/week").mkdir(parents=True)
    (tmp_path / "course/week/one.yaml").write_text(plain_deck("o", 1))
    scope = library.select([str(tmp_path / "course")])
    assert library.select(["course/week"]) == library.select(["course"]) == scope
    bring_back(library, remove(library, find(library, "course/week")))
    assert [deck.place for deck in library.decks.values()] == ["course/week/one"]


def test_bringing_back_never_replaces_a_file(library, studied, write_deck):
    removal = remove(library, find(library, "maps"))
    path = write_deck(plain_deck("new", 1), "maps.yaml")
    with pytest.raises(QuizzerError, match="in the way"):
        bring_back(library, removal)
    assert "new0" in path.read_text() and removals(library.home) == [removal]


def test_a_new_deck_is_empty_and_has_a_name_of_its_own(library, studied):
    made = organising.make_deck(library, "Maps", "spanish")
    assert made.place == "spanish/maps-2" and library.decks[made.deck].title == "Maps"
    assert not cards(library, "maps-2") and all(problem.severity != "error" for problem in library.problems())


def test_an_import_updates_its_deck_after_a_rename_and_a_move(run, tmp_path):
    words = tmp_path / "words.csv"
    words.write_text("question,answer\nuno,one\ndos,two\n")
    run("import", words)
    assert "Renamed" in run("decks", "words", "--rename", "Numbers").output
    assert "Moved Numbers to spanish" in run("decks", "Numbers", "--move", "spanish").output
    words.write_text("question,answer\nuno,one\ndos,two\ntres,three\n")
    run("import", words)
    (deck,) = json.loads(run("decks", "--json").stdout)
    assert (deck["title"], deck["cards"]) == ("Numbers", 3) and "spanish" in deck["file"]


def test_the_commands_remove_bring_back_set_options_and_agree_on_counts(run, write_deck):
    write_deck(plain_deck("a", 40), "f/a.yaml")
    write_deck(plain_deck("b", 40), "f/b.yaml")
    write_deck(plain_deck("c", 40), "c.yaml")
    assert "set here" in run("settings", "f", "--set", "new-per-day=30").output
    assert [deck["new"] for deck in json.loads(run("decks", "--json").stdout)] == [15, 15, 20]
    assert run("due").output == "0 due, 0 learning, 50 new\n"
    assert run("decks", "f", "nothing", "--remove").exit_code == 1 and "50 new" in run("due").output
    run("decks", "f", "--remove")
    assert "20 new" in run("due").output
    assert "Brought back F" in run("decks", "--bring-back").output and "50 new" in run("due").output


def tree_of(library):
    library.refresh()
    return ["  " * row.place.count("/") + row.title for row in overview(library).total.descendants()]


SUB_DECKS = ["Spanish", "Spanish::Nouns", "Spanish::Verbs", "Spanish::Verbs::Past", "Spanish::Verbs::Present"]


def anki_package(folder, decks):
    path = folder / "spanish.apkg"
    package(path, [note(f"{deck}?", "yes", guid=deck, deck=deck) for deck in decks])
    return path


def anki_text(folder, decks):
    path = folder / "spanish.txt"
    path.write_text("#separator:tab\n#deck column:3\n" + "".join(f"{deck}?\tyes\t{deck}\n" for deck in decks))
    return path


@pytest.mark.parametrize("write", [anki_package, anki_text])
def test_imported_sub_decks_are_folders_and_are_updated_wherever_they_are_moved(library, run, tmp_path, write):
    run("import", write(tmp_path, SUB_DECKS))
    assert tree_of(library) == ["Spanish", "  Nouns", "  Spanish", "  Verbs", "    Past", "    Present", "    Verbs"]
    run("import", write(tmp_path, [*SUB_DECKS, "Spanish::Verbs::Future"]))
    assert "    Future" in tree_of(library) and len(cards(library)) == 6
    organising.rename(library, find(library, "spanish/verbs/"), "Tenses")
    organising.move(library, find(library, "nouns"), "words")
    before = tree_of(library)
    run("import", write(tmp_path, [*SUB_DECKS, "Spanish::Verbs::Future"]))
    assert tree_of(library) == before and len(cards(library)) == 6


def test_sub_decks_imported_into_one_file_are_titled_after_the_deck_that_they_are_in(run, tmp_path):
    run("import", anki_text(tmp_path, ["Languages::Nouns", "Languages::Verbs"]), "--output", tmp_path / "all.yaml")
    assert (tmp_path / "all.yaml").read_text().startswith("title: Languages\n")


def test_a_backup_holds_removed_decks_and_gives_them_back_beside_those_removed_since(library, studied, run, tmp_path):
    before = reviews(library)
    run("decks", "maps", "--remove")
    run("backup", tmp_path / "backup.zip")
    shutil.rmtree(library.home.removed)
    (library.home.decks / "media/map.png").unlink()
    run("decks", "two", "--remove")
    for _ in range(2):
        assert run("restore", tmp_path / "backup.zip").exit_code == 0
        assert [removal.place for removal in removals(library.home)] == ["maps", "spanish/verbs/two"]
    assert run("decks", "maps", "--bring-back").exit_code == 0
    assert reviews(library) == before
    assert (library.home.decks / "media/map.png").read_text() == "a map"


@pytest.mark.parametrize("removed", ["copy", "original"])
def test_an_own_copy_replaces_its_bundled_deck_when_either_comes_back(library, tmp_path, monkeypatch, removed):
    def make_own_copy():
        [deck] = library.select(["course"]).decks
        set_tags(library, [cards_in(library.db, deck)[0][0]], add=["mine"])

    (bundled := tmp_path / "bundled").mkdir()
    monkeypatch.setattr("quizzer.app.home.BUNDLED", bundled)
    (bundled / "course.yaml").write_text(plain_deck("a", 4))
    study(library, "course", limit=1)
    if removed == "copy":
        make_own_copy()
    removal = remove(library, organising.find_in_tree(library, "course"))
    study(library, "course")
    progress = reviews(library)
    if removed == "original":
        make_own_copy()
    bring_back(library, removal)
    assert [deck.location for deck in library.decks.values()] == ["home:course.yaml"]
    assert reviews(library) == progress
