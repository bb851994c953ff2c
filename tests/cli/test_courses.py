import json
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

ROCKS = """\
# Written for the spring term.
id: rocks
title: Rocks
cards:
  - question: What is this? ![](pictures/granite.png)
    answer: Granite
  - question: What does limestone become under heat?
    answer: Marble
  - question: Which rock floats on water?
    answer: Pumice
lessons:
  - {id: heat, title: Heat, text: Heat changes rocks.}
"""
RIVERS = "- question: Where does a river end?\n  answer: At its mouth\n"


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "teacher"
    (folder / "pictures").mkdir(parents=True)
    (folder / "week-2").mkdir()
    (folder / "rocks.yaml").write_text(ROCKS)
    (folder / "week-2" / "rivers.yaml").write_text(RIVERS)
    (folder / "pictures" / "granite.png").write_bytes(b"first")
    (folder / "marks.csv").write_text("private")
    return folder


@pytest.fixture
def pack(run, source, tmp_path):
    def export(name="geology.zip", folder=source):
        result = run("export", folder, "--output", tmp_path / name, "--force")
        assert result.exit_code == 0, result.output
        return tmp_path / name

    return export


def reviews(run):
    return {card["prompt"]: card["items"][0]["reviews"] for card in json.loads(run("cards", "--json").stdout)}


def test_a_course_holds_decks_and_media_and_installs_as_written(run, pack, home):
    archive = pack()
    assert sorted(ZipFile(archive).namelist()) == ["pictures/granite.png", "rocks.yaml", "week-2/rivers.yaml"]

    assert run("import", archive).exit_code == 0

    assert (home.decks / "geology" / "rocks.yaml").read_text() == ROCKS
    assert (home.decks / "geology" / "week-2" / "rivers.yaml").read_text() == RIVERS
    assert (home.decks / "geology" / "pictures" / "granite.png").read_bytes() == b"first"
    assert "4 unchanged" in run("import", archive).output


def test_a_newer_course_updates_keeps_progress_and_edits_and_can_be_undone(run, pack, source, home):
    run("import", pack())
    run("study", "--plain", input="\n4\n" * 4)
    installed = home.decks / "geology" / "rocks.yaml"
    installed.write_text(ROCKS.replace("Pumice", "Pumice, which is full of gas"))
    (source / "rocks.yaml").write_text(ROCKS.replace("Marble", "Marble rock").replace("changes", "melts"))
    (source / "week-2" / "rivers.yaml").write_text(RIVERS + "- question: What is a delta?\n  answer: Silt\n")
    (source / "pictures" / "granite.png").write_bytes(b"second")

    said = run("import", pack("geology-v2.zip")).output

    assert "New: What is a delta?" in said and "Changed: What does limestone" in said and "lessons" in said
    assert all(words in installed.read_text() for words in ("Marble rock", "full of gas", "melts"))
    assert sorted(reviews(run).values()) == [0, 1, 1, 1, 1]
    assert (installed.parent / "pictures" / "granite.png").read_bytes() == b"second"
    assert run("import", "--undo").exit_code == 0
    assert (installed.parent / "pictures" / "granite.png").read_bytes() == b"first"
    assert list(reviews(run).values()) == [1, 1, 1, 1]


def test_another_course_with_the_same_names_replaces_nothing(run, pack, tmp_path, home):
    run("import", pack())
    other = tmp_path / "other"
    (other / "week-2").mkdir(parents=True)
    (other / "rocks.yaml").write_text("- {question: Who sang first?, answer: Nobody knows}")
    (other / "week-2" / "rivers.yaml").write_text("- {question: Which key is it in?, answer: D minor}")

    run("import", pack(folder=other))

    assert len(reviews(run)) == 6
    assert (home.decks / "geology" / "rocks.yaml").read_text() == ROCKS


def test_a_deck_that_is_studied_from_a_clone_is_not_installed_twice(run, pack, source):
    run("study", source, "--plain", input="")
    result = run("import", pack())
    assert result.exit_code == 1 and "already study 'rocks'" in result.output


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"../outside.yaml": RIVERS}, "outside its own folder"),
        ({"/tmp/outside.yaml": RIVERS}, "outside its own folder"),
        ({"..\\outside.yaml": RIVERS}, "outside its own folder"),
        ({"a.yaml": RIVERS, "A.yaml": RIVERS}, "two decks of one name"),
        ({"a.yaml": RIVERS + "- question: No answer\n"}, "a.yaml:3"),
        ({"a.yaml": RIVERS, "large.png": " " * 2000}, "limit"),
        ({"a.yaml": RIVERS, "quizzer-backup.json": "{}"}, "quizzer restore"),
    ],
)
def test_a_bad_archive_is_refused_and_writes_nothing(run, tmp_path, monkeypatch, members, message):
    monkeypatch.setattr("quizzer.app.classes.course_archive.MAX_COURSE_BYTES", 1000)
    with ZipFile(tmp_path / "bad.zip", "w", ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)

    result = run("import", tmp_path / "bad.zip")

    assert result.exit_code == 1 and message in result.output
    assert not list(tmp_path.rglob("*.yaml"))


def test_media_outside_a_decks_folder_is_not_written(run, tmp_path):
    with ZipFile(tmp_path / "course.zip", "w") as archive:
        archive.writestr("a.yaml", "- {question: '![](../../x.png)', answer: X}")
        archive.writestr("../../x.png", "image")

    assert "missing" in run("import", tmp_path / "course.zip").output
    assert not list(tmp_path.rglob("x.png"))


def test_a_dropped_deck_is_removed_and_undo_brings_it_back(run, pack, source, home):
    run("import", pack())
    (source / "week-2" / "rivers.yaml").unlink()
    rivers = home.decks / "geology" / "week-2" / "rivers.yaml"

    assert "Deck removed: rivers.yaml" in run("import", pack()).output
    assert not rivers.exists() and "rivers" not in run("decks").output

    run("import", "--undo")
    assert rivers.read_text() == RIVERS


@pytest.mark.parametrize("edited", [RIVERS + "- {question: My own, answer: card}\n", "# My note\n" + RIVERS])
def test_a_dropped_deck_stays_if_the_learner_wrote_in_it(run, pack, source, home, edited):
    run("import", pack())
    (source / "week-2" / "rivers.yaml").unlink()
    rivers = home.decks / "geology" / "week-2" / "rivers.yaml"
    rivers.write_text(edited)
    run("import", pack())
    assert "My " in rivers.read_text()


def test_a_reworded_card_is_named_as_changed(run, pack, source):
    run("import", pack())
    (source / "rocks.yaml").write_text(ROCKS.replace("floats on water", "floats on the water"))
    said = run("import", pack()).output
    assert "Changed: Which rock floats on the water?" in said and "Gone" not in said
