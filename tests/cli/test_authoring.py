from concurrent.futures import ThreadPoolExecutor

import pytest

from quizzer.app.authoring.adding import add_card
from quizzer.decks.reader import read_deck
from quizzer.kinds import all_kinds
from tests.support import cards, study

DECK = "# mine\n- id: one\n  question: q\n  answer: a\n"


def test_a_new_deck_has_each_kind_and_is_ready_to_study(run, home, library):
    path = home.decks / "my-notes.yaml"
    assert run("new", "my-notes").stdout == f"{path}\n"
    kinds = {kind.name for kind in all_kinds()} - {"masks"}  # masks need an image
    assert {card.kind for card in read_deck(path).cards} == kinds
    assert path.with_name(path.read_text().splitlines()[0].partition("$schema=")[2]).is_file()
    assert run("lint", "--strict", "my-notes").exit_code == 0
    study(library, "my-notes")
    assert all(any(item["reviews"] for item in card["items"]) for card in cards(library))


@pytest.mark.parametrize("name", ["deck", "ml-glossary", "a:b", ".hidden", ""])
def test_new_never_overwrites_or_hides_a_deck(run, write_deck, name):
    path = write_deck(DECK, "deck.yml")
    assert (run("new", name).exit_code, list(path.parent.iterdir()), path.read_text()) == (1, [path], DECK)


def test_a_file_name_is_made_where_it_says(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "bio/1.5 cells.yaml")
    run("add", "words.yml", "--term", "t", "--definition", "d")
    assert read_deck(tmp_path / "bio/1.5 cells.yaml").header == {"title": "1.5 cells"}
    assert (tmp_path / "words.yml").read_text() == "title: Words\ncards:\n  - term: t\n    definition: d\n"


@pytest.mark.parametrize(
    ("options", "fields"),
    [
        ("--term|No|--definition|a: #b|--alias|1.10", {"term": "No", "definition": "a: #b", "aliases": ["1.10"]}),
        ("--question|r|--answer|>5|--typed|--tag|t", {"question": "r", "answer": ">5", "typed": True, "tags": ["t"]}),
        (
            "--question|r|--choice|x|--choice|y|--answer|y",
            {"question": "r", "choices": [{"text": "x"}, {"text": "y"}], "answer": ["y"]},
        ),
        ("--cloze|{{a}}\nb|--id|two", {"cloze": "{{a}}\nb", "id": "two"}),
    ],
)
def test_a_card_is_added_from_options(run, write_deck, options, fields):
    path = write_deck(DECK)
    assert f"{path}:6" in run("add", "deck", *options.split("|")).stderr
    assert path.read_text().startswith(DECK)
    assert read_deck(path).cards[1].fields == fields


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("deck", 2, "needs a terminal"),
        ("deck --term t", 2, "--definition"),
        ("deck --term t --definition d --answer a", 2, "--answer does not go with --term"),
        ("deck --question r --choice a --choice b", 2, "--answer"),
        ("deck --question r --choice red --choice b --answer rde", 1, "Did you mean 'red'"),
        ("deck --question r --answer a --id one", 1, "line 2"),
        ("deck --question r --answer a --lesson x", 1, "no lesson"),
        ("deck --question q --answer a --id one", 1, "already"),
        ("dek --question r --answer a", 1, "Did you mean 'deck'"),
        ("ml-glossary --question r --answer a", 1, "bundled"),
    ],
)
def test_a_bad_card_is_refused(run, write_deck, arguments, status, message):
    path = write_deck(DECK)
    result = run("add", *arguments.split())
    assert (result.exit_code, path.read_text()) == (status, DECK)
    assert message in result.stderr


def test_a_broken_card_does_not_stop_an_addition_but_an_unreadable_deck_does(run, write_deck):
    for text, status in ((DECK + "- question: 'open\n", 0), ("services: {}\n", 1), ("- name: task\n", 1)):
        path = write_deck(text)
        assert run("add", path, "--cloze", "{{a}}").exit_code == status
        assert (path.read_text() == text) == bool(status)


def test_a_repeated_term_is_added_with_a_warning(run, write_deck):
    write_deck("- term: t\n  definition: d")
    assert "also at line 1" in run("add", "deck", "--term", "t", "--definition", "e").stderr


def test_cards_added_side_by_side_all_arrive(write_deck, home):
    path = write_deck(DECK)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: add_card(path, {"cloze": f"{{{{{n}}}}}"}, home), range(8)))
    assert len(read_deck(path).cards) == 9


def test_a_plain_preview_prints_each_question_and_records_nothing(run, write_deck, home):
    write_deck("- cloze: '{{x}} and {{y}}'\n- question: broken")
    result = run("preview", "deck")
    assert (result.exit_code, home.store.exists()) == (1, False)
    assert "x and […]\n--\nAnswer: y" in result.stdout
    assert "'answer' is missing" in result.stderr
