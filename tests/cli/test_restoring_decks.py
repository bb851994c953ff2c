"""An archive holds each deck with all that it shows, and a restore gives each back once."""

import json
import shutil
from zipfile import ZipFile

import pytest

from quizzer.app.backup.backups import backups

CARDS = "- question: Powerhouse of the cell?\n  answer: Mitochondria\n- question: Green organ?\n  answer: Leaf\n"
LATER = "- question: Unit of heredity?\n  answer: Gene\n"
PICTURED = CARDS + "  explanation: '![](pictures/leaf.png)'\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_text() for path in folder.rglob("*")}


def review_counts(run):
    return sorted(card["items"][0]["reviews"] for card in json.loads(run("cards", "--json").stdout))


@pytest.fixture
def back_up(run, tmp_path):
    """Answers the two cards once each, writes an archive, and gives its path."""

    def back_up(*decks):
        assert run("study", *decks, input="\n4\n" * 2).exit_code == 0
        assert run("backup", tmp_path / "backup.zip").exit_code == 0
        return tmp_path / "backup.zip"

    return back_up


@pytest.mark.parametrize("is_in_home", [True, False])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("- question: '![](Bayes'' rule.png)'\n  answer: a", "Bayes' rule.png"),
        ("- question: See ![](two\n    lines.png)\n  answer: a", "two lines.png"),
        ('- question: "![](caf\\xe9.png)"\n  answer: a', "café.png"),
        ("- question: See ![](.hidden/a.png)\n  answer: a", ".hidden/a.png"),
        ("lessons:\n- id: a\n  title: A\n  text: '![](l''a.png)'\ncards:\n" + LATER, "l'a.png"),
        (LATER + "- question: See ![](a.png)\n  answer: [unclosed", "a.png"),
    ],
)
def test_an_archive_holds_every_image_that_is_shown(back_up, home, tmp_path, text, name, is_in_home):
    folder = home.decks if is_in_home else tmp_path / "notes"
    write(folder / name, "picture")
    with ZipFile(back_up(write(folder / "deck.yaml", text))) as archive:
        assert archive.read(f"decks/{name}" if is_in_home else f"elsewhere/notes/{name}") == b"picture"


def test_an_image_shown_through_a_link_is_restored_under_that_name(run, back_up, home, tmp_path):
    write(tmp_path / "notes/real/leaf.png", "picture")
    (tmp_path / "notes/pictures").symlink_to("real")
    archive = back_up(write(tmp_path / "notes/bio.yaml", PICTURED))
    shutil.rmtree(tmp_path / "notes")
    run("restore", archive)
    assert (home.decks / "notes/pictures/leaf.png").read_text() == "picture"


@pytest.mark.parametrize("header", ["", "id: bio\ncards:\n"])
@pytest.mark.parametrize(("name", "added"), [("biology.yaml", ""), ("term 1/bio.yml", LATER)])
def test_a_renamed_deck_is_not_doubled_and_the_restore_can_be_taken_back(run, back_up, home, header, name, added):
    path = write(home.decks / "science/bio.yaml", header + CARDS)
    archive = back_up()
    shutil.rmtree(path.parent)
    write(home.decks / name, header + CARDS + added)
    write(home.decks / "other.yaml", "- question: Powerhouse of the cell?\n  answer: Mitochondries\n")
    before = (files_in(home.decks), review_counts(run))
    assert name in run("restore", archive).stdout.replace("\\", "/")
    assert set(files_in(home.decks)) == {"science", "science/bio.yaml", "other.yaml"}
    assert review_counts(run) == [0, 1, 1]
    run("restore", backups(home)[0].number)
    assert (files_in(home.decks), review_counts(run)) == before


def test_a_copy_made_later_is_not_taken_for_a_rename(run, back_up, home):
    path = write(home.decks / "bio.yaml", CARDS)
    archive = back_up()
    write(path, CARDS + LATER)
    write(home.decks / "copy.yaml", CARDS)
    run("restore", archive)
    assert files_in(home.decks) == {"bio.yaml": CARDS, "copy.yaml": CARDS}


@pytest.mark.parametrize("start", ["home/decks/notes", "notes"])
def test_a_deck_that_moved_to_a_path_outside_stays_there(run, back_up, home, tmp_path, start):
    write(tmp_path / start / "pictures/leaf.png", "picture")
    archive = back_up(write(tmp_path / start / "bio.yaml", PICTURED))
    (tmp_path / start).rename(tmp_path / "moved")
    run("study", tmp_path / "moved", input="")
    run("restore", archive)
    assert review_counts(run) == [1, 1]
    assert not [*home.decks.rglob("*.yaml"), *home.path.glob("restored")]


@pytest.mark.parametrize("remains", ["", "# to do\n", "title: Biology\ncards: []\n"])
def test_an_emptied_deck_outside_comes_back_once(run, back_up, home, tmp_path, remains):
    write(tmp_path / "notes/pictures/leaf.png", "picture")
    path = write(tmp_path / "notes/bio.yaml", PICTURED)
    archive = back_up(path)
    write(path, remains)
    for _ in range(2):
        assert str(path) in run("restore", archive).stdout
        assert (review_counts(run), path.read_text()) == ([1, 1], remains)
    assert (home.decks / "notes/pictures/leaf.png").is_file()


def test_a_deck_from_outside_takes_no_other_decks_place(run, back_up, home, tmp_path):
    archive = back_up(write(tmp_path / "notes/bio.yaml", CARDS))
    shutil.rmtree(tmp_path / "notes")
    namesake = write(home.decks / "notes/bio.yaml", LATER)
    run("restore", archive)
    assert (namesake.read_text(), review_counts(run)) == (LATER, [0, 1, 1])


@pytest.mark.parametrize("link", [None, "decks", "decks/linked", "decks/bio.yaml"])
def test_an_edited_deck_outside_is_left_alone_and_its_backup_given_beside_it(run, back_up, home, tmp_path, link):
    path = write(tmp_path / "notes/bio.yaml", CARDS)
    if link:
        (home.path / link).parent.mkdir(parents=True, exist_ok=True)
        (home.path / link).symlink_to(path if link.endswith(".yaml") else path.parent)
    archive = back_up() if link else back_up(path)
    write(path, CARDS + LATER)
    account = run("restore", archive).stdout
    (copy,) = (home.path / "restored").rglob("*.yaml")
    assert (files_in(path.parent), copy.read_text()) == ({"bio.yaml": CARDS + LATER}, CARDS)
    assert (str(copy) in account, review_counts(run)) == (True, [0, 1, 1])


def test_nothing_is_written_through_a_link_to_settings_or_to_a_deleted_deck(run, back_up, home, tmp_path):
    path, settings = write(tmp_path / "notes/bio.yaml", CARDS), write(tmp_path / "notes/config", "new_per_day = 7")
    home.decks.mkdir(parents=True)
    (home.decks / "linked").symlink_to(path.parent)
    home.config.symlink_to(settings)
    archive = back_up()
    path.unlink()
    write(settings, "new_per_day = 8")
    run("restore", archive)
    assert (files_in(path.parent), review_counts(run)) == ({"config": "new_per_day = 8"}, [1, 1])
    assert (home.path / "restored/config.toml").read_text() == "new_per_day = 7"


def test_taking_a_restore_back_forgets_again_a_deck_that_was_forgotten(run, back_up, home, tmp_path):
    path = write(tmp_path / "notes/bio.yaml", CARDS)
    archive = back_up(path)
    run("decks", "--forget", path)
    run("restore", archive)
    assert review_counts(run) == [1, 1]
    run("restore", backups(home)[0].number)
    assert review_counts(run) == []


def test_an_own_copy_of_a_bundled_deck_is_not_doubled_by_a_backup_from_before_it(run, home, tmp_path, monkeypatch):
    monkeypatch.setattr("quizzer.app.home.BUNDLED", write(tmp_path / "bundled/cells.yaml", CARDS).parent)
    run("study", "cells", input="\n4\n" * 2)
    run("backup", tmp_path / "backup.zip")
    run("edit", "cells", "--add-tag", "mine")
    assert run("restore", tmp_path / "backup.zip").exit_code == 0
    assert review_counts(run) == [1, 1]
    assert "mine" in (home.decks / "cells.yaml").read_text()
