import json

import pytest

from tests.support import cards, study

CARD = "- question: q\n  answer: a\n"
LESSON = "- id: one\n  text: t\n"


def choices(count, right, wrong="[b, c]"):
    return "".join(f"- question: q{n}\n  choices: [{right}, {wrong[1:]}\n  answer: {right}\n" for n in range(count))


def found(run, *arguments):
    return [(p["line"], p["severity"], p["message"]) for p in json.loads(run("lint", "--json", *arguments).stdout)]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("- question: q\n  choices: [a, b]", 2, "no option is right"),
        ("- question: q\n  answer: a\n  choices:\n  - a\n  - a", 5, "repeats option 1, 'a' (line 4)"),
        (f"{CARD}  lesson: on\n".join([f"lessons:\n{LESSON}cards:\n", ""]), 7, "no lesson with the id 'on'"),
        (f"lessons:\n{LESSON}{LESSON}cards:\n{CARD}", 4, "another lesson (line 2)"),
        (f"requires: [ml-glosary]\ncards:\n{CARD}", 1, "no deck called 'ml-glosary'"),
        ("- cloze: a {{b", 1, "never closed"),
        ("- question: q\n  number: 1 / 0", 2, "zero"),
        ("- question: '{a}'\n  variables: {a: 1..9}\n  number: a + a\n  mistakes:\n  - number: 2 * a", 5, "equals"),
        (f"lint_ignore: [duplicate]\ncards:\n{CARD}", 1, "cannot be 'duplicate'"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_errors_fail(run, write_deck, text, line, message):
    write_deck(text)
    ((at, severity, said),) = found(run)
    assert (at, severity, run("lint").exit_code) == (line, "error", 1)
    assert message in said


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("missing-media", "- question: '![](gone.png)'\n  answer: a"),
        ("missing-media", "- question: q\n  answer: a\n  choices: [a, '![](../up.png)']"),
        ("longest-option", choices(5, "a far longer option")),
        ("uneven-explanations", "- question: q\n  answer: a\n  choices: [a, b, {text: c, explanation: why}]"),
        ("by-position", "- question: q\n  answer: red\n  choices: [red, green, Both A and B]"),
        ("duplicate-card", CARD + CARD + "  tags: [x]"),
        ("duplicate-card", "- term: t\n  definition: d\n- term: t\n  definition: e"),
        ("long-definition", "- term: t\n  definition: " + "word " * 51),
        ("long-definition", "- term: t\n  definition: " + "言葉" * 51),
        ("unknown-term", "- term: t\n  definition: d\n  confused_with: [u]"),
        ("unused", CARD + "  typed: no\n  accept: b"),
        ("comma", CARD + "  tags: one, two"),
        ("no-cards", ""),
    ],
    ids=lambda value: value[:20],
)
def test_warnings_fail_only_strictly_and_can_be_switched_off(run, write_deck, code, text):
    write_deck(f"cards:\n{text}")
    result = run("lint")
    assert (result.exit_code, result.stdout.count(": warning: "), run("lint", "--strict").exit_code) == (0, 1, 1)
    assert f"[{code}]" in result.stdout
    write_deck(f"lint_ignore: [{code}]\ncards:\n{text}")
    assert run("lint", "--strict").exit_code == 0


@pytest.mark.parametrize(
    "text",
    [
        choices(9, "False", "[True]"),
        choices(3, "a far longer option"),
        "- question: Roots?\n  answer: 2 and 3\n  choices: [2 and 3, 1 and 6, 1 and 5]",
        "- question: Vitamins?\n  answer: A and D\n  choices: [A and D, B and C, C only]",
        "- question: Which?\n  answer: a\n  choices: [a, b]\n- question: Which?\n  answer: a\n  choices: [a, c]",
        "- question: '`![](not-an-image.png)` or ![](here.png)'\n  answer: a",
        "- term: Mean error (ME)\n  definition: d\n- term: u\n  definition: e\n  confused_with: [mean-error]",
        "requires: [beside, declared]\ncards:\n" + CARD,
    ],
    ids=lambda value: value[:25],
)
def test_good_decks_raise_no_false_alarm(run, write_deck, text):
    write_deck(CARD, "beside.yaml")
    write_deck(f"id: declared\ncards:\n{CARD}", "elsewhere/x.yaml")
    write_deck("", "here.png")
    assert found(run, write_deck(text)) == []


def test_every_problem_shows_in_one_run_with_its_place_and_fix(run, tmp_path, home):
    path = tmp_path / "deck.yaml"
    path.write_text("- question: a: b\n  answer: c\n  lesson: x\n- question: 'open\n- term: t\n")
    result = run("lint", path)
    assert [line.split(": ")[0] for line in result.stdout.splitlines() if line.startswith(str(path))] == [
        f"{path}:{place}" for place in ("1:13", "3:3", "4:13", "5:3")
    ]
    assert "    - question: a: b\n" in result.stdout
    assert "- question: 'a: b'" in result.stdout
    assert "4 errors" in result.stderr
    assert not home.path.exists()


def test_two_decks_with_one_id_are_both_named(run, write_deck):
    first, second = (write_deck(f"id: same\ncards:\n{CARD}", name) for name in ("a.yaml", "b.yml"))
    assert f"{second}:1:1: error: {first} also has the id 'same'" in run("lint").stdout


def test_the_library_is_linted_without_a_change_to_its_store(run, library, tmp_path):
    path = tmp_path / "outside.yaml"
    path.write_text(CARD)
    study(library, str(path))
    version = library.db.value("PRAGMA data_version")
    path.write_text("- question: q")
    assert [line for line, *_ in found(run) + found(run, "outside")] == [1, 1]
    assert library.db.value("PRAGMA data_version") == version
    assert "Did you mean 'outside'" in run("lint", "outsid").stderr


def test_fix_and_ids_keep_progress(run, library, write_deck):
    path = write_deck(CARD)
    study(library)
    write_deck(CARD + "- question: Note: this\n  answer: >5\n")
    assert "can repair 2" in run("lint").stderr
    assert run("lint", "--fix", "--add-ids", "--strict").exit_code == 0
    assert [(card["answer"], bool(card["items"][0]["reviews"])) for card in cards(library)] == [
        ("a", True),
        (">5", False),
    ]
    assert path.read_text().count("- id: ") == 2


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_nothing_to_lint_is_an_error(run, tmp_path, name):
    assert run("lint", tmp_path / name).exit_code == 1


def test_decks_that_require_each_other_are_each_looked_up_once(run, write_deck, monkeypatch):
    looked_up = []
    monkeypatch.setattr("quizzer.app.authoring.finder.declared_id", lambda path: looked_up.append(path) or "")
    paths = [write_deck(f"requires: [d{(n + 1) % 9}]\ncards:\n{CARD}", f"d{n}.yaml") for n in range(9)]
    assert found(run, *paths) == []
    assert sorted(looked_up) == paths
