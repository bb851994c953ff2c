import json

import pytest

DECK = """
- question: Capital of Peru?
  answer: Lima
- question: Average by class?
  answer: macro
  typed: true
- question: Zero over zero?
  shuffle: false
  choices:
    - {text: Zero, explanation: Only a convention., mistake: Reads undefined as zero}
    - {text: Undefined, correct: true, explanation: Nothing divides by zero.}
"""


def reviews(run, *decks):
    return [item["reviews"] for card in json.loads(run("cards", *decks, "--json").stdout) for item in card["items"]]


def test_a_plain_session_reads_lines_and_ends_cleanly(run, write_deck):
    write_deck(DECK)
    result = run("study", input="\n9\n3\nmicro\n/typo\n1\n")
    assert result.exit_code == 0
    assert result.stdout.index("Only a convention.") < result.stdout.index("Nothing divides by zero.")
    assert "2 of 3 right" in result.stdout
    assert "Mistake: Reads undefined as zero" in result.stdout
    assert reviews(run) == [1, 1, 1]
    assert run("due").stdout == "0 due, 1 learning, 0 new\n"


def test_plain_commands_undo_and_suspend(run, write_deck):
    write_deck(DECK)
    run("study", input="\n4\n/undo\n/suspend\n/quit\nmacro\n")
    assert reviews(run) == [0, 0, 0]
    assert "Capital of Peru?" in run("cards", "--suspended").stdout


def test_when_nothing_is_due_it_says_when_and_offers_practice(run, write_deck):
    write_deck("- {question: Q, answer: A}")
    run("study", input="\n4\n")
    result = run("study")
    assert "Nothing is due. Next: 1 review on" in result.stdout
    assert "--practice" in result.stderr


def test_a_path_joins_the_library_when_studied_and_not_when_listed(run, tmp_path):
    path = tmp_path / "outside.yaml"
    path.write_text(DECK)
    assert (reviews(run, path), reviews(run)) == ([0, 0, 0], [])
    run("study", path, input="\n4\n")
    assert reviews(run) == [1, 0, 0]
    assert (run("decks", "--forget", "outside").exit_code, reviews(run)) == (0, [])
    assert reviews(run, path.rename(tmp_path / "renamed.yaml")) == [1, 0, 0]


def test_files_of_one_name_are_two_decks_and_a_second_with_one_id_is_left_out(run, write_deck):
    write_deck(DECK, "bio/week1.yaml")
    write_deck(DECK, "chem/week1.yaml")
    assert [deck["id"] for deck in json.loads(run("decks", "--json").stdout)] == ["bio/week1", "chem/week1"]
    assert "bio/week1, chem/week1" in run("study", "week1").stderr
    first, second = (write_deck("id: same\ncards:" + DECK, name) for name in ("a.yaml", "b.yaml"))
    result = run("cards", "--json")
    assert f"{second}:1:1: error: this file is left out, since {first} has the id" in result.stderr
    assert {card["deck"] for card in json.loads(result.stdout)} == {"bio/week1", "chem/week1", "same"}


def test_a_bad_card_or_deck_does_not_stop_the_others(run, write_deck):
    write_deck("- question: a: b\n  answer: c" + DECK)
    broken = write_deck("title: [", "broken.yaml")
    result = run("study", input="\n3\n")
    assert (result.exit_code, reviews(run)) == (0, [1, 0, 0])
    assert "deck.yaml:1:" in result.stderr
    assert run("study", broken).exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["study", "ml-glosary"], 1, "Did you mean 'ml-glossary'?"),
        (["studdy"], 2, "Did you mean 'study'?"),
        (["study", "--limit", "0"], 2, "--limit"),
        (["study", "ml-glossary", "--tag", "nonsense"], 1, "No card here has the tag 'nonsense'"),
    ],
)
def test_a_wrong_call_says_what_was_meant(run, arguments, code, message):
    result = run(*arguments)
    assert result.exit_code == code
    assert message in result.stderr


def test_escape_bytes_are_text_in_every_output(run, write_deck):
    write_deck('title: "T\\e[2J"\ncards:\n- {question: "Q\\e[2J\\x9b\\u202e", answer: "A\\e[2J"}')
    for arguments in (["study"], ["cards"], ["cards", "--json"], ["decks"]):
        assert not set(run(*arguments, input="\n1\n").output) & set("\x1b\x9b\u202e")
    assert json.loads(run("cards", "--json").stdout)[0]["prompt"] == "Q\x1b[2J\x9b\u202e"


def test_plain_mode_answers_a_bad_grade_and_a_burial(run, write_deck):
    write_deck("- {question: Q, answer: A}")
    shown = run("study", input="\n9\n/bury\n").stdout
    assert ("from 1 to 4" in shown, "Buried until tomorrow" in shown) == (True, True)


@pytest.mark.parametrize("command", ["study", "decks", "cards", "report", "export", "exam"])
def test_many_warnings_come_as_one_with_a_pointer_to_lint(run, write_deck, command):
    write_deck("".join(f"- {{question: Q{number}, answer: A, tgas: x}}\n" for number in range(8)))
    said = run(command, input="").stderr
    assert (said.count("warning:"), said.count("Did you mean 'tags'?"), "quizzer lint" in said) == (1, 1, True)
