import json

import pytest

from quizzer.app.importing import saving
from tests.support import cards, study

HEADER = "#separator:pipe\n#html:false\n"
ROWS = ["Capital of Peru|Lima", "Capital of Chad|N'Djamena", "Capital of Laos|Vientiane"]


@pytest.fixture
def bring(tmp_path, run):
    def bring(rows, *options, name="capitals.txt", header=HEADER):
        (path := tmp_path / name).write_text(header + "\n".join(rows) + "\n", encoding="utf-8")
        result = run("import", path, "--json", *options)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    return bring


@pytest.fixture
def deck(home):
    return home.decks / "capitals.yaml"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def answers(library):
    return [card["answer"] for card in cards(library)]


def test_the_deck_is_as_a_person_would_write_it(bring, deck, run):
    assert bring(["Is 1:30 a time?|No", "Half|0.50"])["cards"] == 2
    assert deck.read_text() == (
        "title: capitals\ncards:\n  - question: Is 1:30 a time?\n    answer: 'No'\n\n"
        "  - question: Half\n    answer: '0.50'\n"
    )
    assert run("lint", deck).exit_code == 0


def test_the_index_is_what_reading_the_deck_would_give(bring, library, deck):
    bring(ROWS)
    indexed = cards(library)
    deck.write_text(deck.read_text().replace("title: capitals", "title: other").replace("answer: ", "answer:  "))
    assert cards(library) == indexed


def test_a_dry_run_shows_cards_and_changes_nothing(tmp_path, run, home):
    (tmp_path / "a.txt").write_text(HEADER + ROWS[0] + "\n|no front\n")
    output = run("import", tmp_path / "a.txt", "--dry-run").output
    assert "→ Lima" in output
    assert "Skipped line 4: its front is empty" in output
    assert not list(home.decks.glob("*"))


def test_importing_again_updates_and_keeps_progress(bring, library):
    bring(ROWS)
    study(library)
    summary = bring(["Capital of Peru|Lima, on the coast", ROWS[1], "Capital of Fiji|Suva"])
    assert [summary[change] for change in ("added", "updated", "unchanged", "removed")] == [1, 1, 1, 1]
    assert [(card["answer"], bool(card["items"][0]["reviews"])) for card in cards(library)] == [
        ("Lima, on the coast", True),
        ("N'Djamena", True),
        ("Suva", False),
    ]


def test_the_users_edits_comments_additions_and_deletions_stay(bring, library, deck):
    bring(ROWS)
    edit(deck, "answer: Lima", "answer: Lima!  # mine")
    edit(deck, "  - question: Capital of Chad\n    answer: N'Djamena\n", "  - question: Mine\n    answer: Own\n")
    edit(deck, "title: capitals", "title: My capitals")
    assert not bring([*ROWS, "Capital of Fiji|Suva"])["conflicts"]
    assert answers(library) == ["Lima!", "Own", "Vientiane", "Suva"]
    assert "# mine" in deck.read_text()
    assert "My capitals" in deck.read_text()


def test_a_card_changed_on_both_sides_is_replaced_only_when_asked(bring, library, deck):
    bring(ROWS)
    edit(deck, "Lima", "Lima (mine)")
    theirs = ["Capital of Peru|Lima (theirs)", *ROWS[1:]]
    assert bring(theirs)["conflicts"] == ["Capital of Peru"]
    assert answers(library)[0] == "Lima (mine)"
    assert bring(theirs, "--overwrite")["overwritten"] == 1
    assert answers(library)[0] == "Lima (theirs)"


def test_another_file_of_the_same_name_is_another_deck(bring, library):
    bring(ROWS)
    bring(["Upper-case a|A", "Upper-case b|B"])
    assert [card["deck"] for card in cards(library)] == ["capitals"] * 3 + ["capitals-2"] * 2


def test_ankis_ids_find_a_card_whatever_its_file_is_called(bring, library):
    header = HEADER + "#guid column:1\n"
    bring(["x|hello|world", "y|other|note"], header=header)
    bring(["x|goodbye|moon"], header=header, name="later.txt")
    assert answers(library) == ["moon", "note"]


def test_output_leaves_the_library_alone_and_keeps_a_decks_own_cards(bring, library, tmp_path):
    (output := tmp_path / "mine.yaml").write_text("# mine\n- question: Mine\n  answer: Own\n")
    bring(ROWS[:1], "--output", output)
    assert output.read_text().startswith("# mine\n- question: Mine\n  answer: Own\n")
    assert not cards(library)
    assert [card["answer"] for card in cards(library, str(output))] == ["Own", "Lima"]


def test_an_interrupted_import_leaves_everything_as_it_was(bring, library, deck, run, tmp_path, monkeypatch):
    bring(ROWS)
    before = deck.read_text(), cards(library)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(saving, "_histories_by_key", interrupt)
    (tmp_path / "capitals.txt").write_text(HEADER + "\n".join([*ROWS, "Capital of Fiji|Suva"]))
    assert run("import", tmp_path / "capitals.txt").exit_code == 130
    assert (deck.read_text(), cards(library)) == before


def test_one_bad_file_stops_them_all(tmp_path, run, home):
    (tmp_path / "good.txt").write_text(HEADER + ROWS[0])
    (tmp_path / "bad.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    result = run("import", tmp_path / "good.txt", tmp_path / "bad.png")
    assert (result.exit_code, list(home.decks.glob("*"))) == (1, [])
    assert "bad.png is an image" in result.output


def test_standard_input(run, library):
    assert run("import", input=HEADER + ROWS[0]).exit_code == 0
    assert answers(library) == ["Lima"]


def test_two_pictures_of_one_name_are_both_kept(bring, tmp_path, library, home):
    for name, data in (("a.txt", b"first"), ("b.txt", b"second")):
        (tmp_path / "map.png").write_bytes(data)
        bring([f'{name}|<img src="map.png"> {name}'], name=name, header="#separator:pipe\n")
    files = [answer.split("(")[1].split(")")[0] for answer in answers(library)]
    assert [(home.decks / file).read_bytes() for file in files] == [b"first", b"second"]


LOG = "card_id,review_time,review_rating,review_state,review_duration\n"


def test_a_review_log_comes_back_as_it_went_in_and_only_once(bring, run):
    rows = ["1,1700000000000,3,0,4000", "2,1700000001000,1,0,900", "1,1700300000000,2,2,7000"]
    summary = bring([*rows, "1,1700400000000,0,2,0", "2,soon,3,2,0", rows[0]], header=LOG)
    assert (summary["reviews"], [each["where"] for each in summary["skipped"]]) == (3, ["line 5", "line 6", "line 7"])
    assert bring(rows, header=LOG)["known"] == 3
    assert run("export", "--reviews").stdout == LOG + "\n".join(rows) + "\n"


def test_a_review_log_as_a_spreadsheet_saves_it(bring, run):
    bring(["3;1.700.000.000.000;a;4.000"], header="My log\nReview Rating;Review Time;Card ID;Review Duration\n")
    assert run("export", "--reviews").stdout == LOG + "1,1700000000000,3,2,4000\n"


@pytest.mark.parametrize("options", [("--columns", "answer,question"), ("--header",), ("--markup", "html")])
def test_a_file_is_not_read_another_way_for_want_of_its_options(bring, run, deck, tmp_path, options):
    bring(ROWS, *options, header="")
    before, again = deck.read_text(), run("import", tmp_path / "capitals.txt")
    assert again.exit_code != 0
    assert " ".join(options) in " ".join(again.output.split())
    assert (list(deck.parent.iterdir()), deck.read_text()) == ([deck], before)
    assert bring(ROWS, *options, header="")["added"] == 0
    bring(ROWS, "--format", "table", header="")
    assert bring(ROWS, header="")["unchanged"] == 3


def test_a_deck_keeps_its_comments(bring, deck, tmp_path):
    (tmp_path / "media").mkdir()
    (tmp_path / "media/map.png").write_bytes(b"map")
    rows = ["# From the atlas", "title: Capitals  # for now", "cards:", "  # Andes", "  - question: Peru  # check"]
    rows += [
        "    answer: Lima",
        "",
        "  # Sahel",
        "  - question: Chad ![](media/map.png)",
        "    answer: Abeche  # sic",
    ]
    bring(rows, name="capitals.yaml", header="")
    assert deck.read_text() == (tmp_path / "capitals.yaml").read_text()
    assert (deck.parent / "media/map.png").exists()
    assert bring(rows, name="capitals.yaml", header="")["unchanged"] == 2


def test_a_title_past_the_limit_is_refused_rather_than_written(run, home):
    result = run("import", input=f"{HEADER}#deck:{'x' * 100_001}\n{ROWS[0]}\n")
    assert (result.exit_code, "over the limit" in result.stderr, list(home.decks.glob("*"))) == (1, True, [])
