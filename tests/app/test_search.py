import json
from random import Random

import pytest

from quizzer.app import browse
from quizzer.app.search import Sort, find, find_keys, start_search_session
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action
from tests.support import answer, cards, session_on

DECK = """
lessons:
  - {id: pets, title: Pets at home, text: Cats and dogs.}
cards:
  - {question: cat, answer: kot, tags: [pet, small], lesson: pets}
  - {question: dog, answer: pies, tags: [pet]}
  - {question: cow, answer: krowa, tags: [farm]}
  - {question: Łódź, answer: a city or a boat}
  - {question: f(x), answer: '-5'}
  - question: sum
    choices: [{text: four, correct: true}, {text: five, mistake: Off by one}]
"""


def prompts(library, query, **options):
    rows = find(library, library.select(), query, **options)
    return [card.summary.prompt for card in browse.listed_cards(library, rows)]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("cat or cow", "cat cow"),
        ("cat OR dog pies", "cat dog"),
        ("(cat or dog) pies", "dog"),
        ("(cat or dog", "cat dog"),
        ('("cat" or "dog") kot', "cat"),
        ("tag:pet -cat", "dog"),
        ("tag:pet and tag:small", "cat"),
        ("-(tag:pet or tag:farm) -sum", "Łódź f(x)"),
        ("-is:flagged tag:farm", "cow"),
        ("lodz", "Łódź"),
        ("city or", "Łódź"),
        ("(f(x))", "f(x)"),
        ('"-5"', "f(x)"),
        ("lesson:pets", "cat"),
        ('lesson:"at home"', "cat"),
        ("lesson:other", ""),
        ("missed:soon", ""),
        ("cow tag: ()", "cow"),
    ],
)
def test_a_search_combines_words_and_filters(library, write_deck, query, found):
    write_deck(DECK)
    assert prompts(library, query) == found.split()


def test_any_typing_is_a_search_or_a_clear_refusal(library, write_deck):
    write_deck(DECK)
    scope, rng = library.select(), Random(1)
    pieces = ["(", ")", "-", '"', " ", " or ", " and ", "cat", "is:", "tag:", "missed:", "mistake:", "9", "*", "\0"]
    for _ in range(200):
        rows = find(library, scope, "".join(rng.choices(pieces, k=rng.randint(1, 9))))
        assert len(rows) == len(set(rows)) <= 6
    assert find(library, scope, "-(x or " * 10 + "cat") is not None
    for query, limit in (("(" * 50 + "a", "10 deep"), ("a " * 500, "200 words")):
        with pytest.raises(QuizzerError, match=limit):
            find(library, scope, query)


def test_mistakes_and_misses_are_found_until_they_are_undone_or_old(library, write_deck, clock):
    write_deck(DECK)
    session = start_search_session(library, find_keys(library, library.select(), "sum"))
    answer(session, right=False)
    for query in ('mistake:"off by one"', "mistake:OFF", "is:missed", "missed:today", "missed:7"):
        assert prompts(library, query) == ["sum"]
    assert start_search_session(library, find_keys(library, library.select(), "is:missed")).turn
    clock.now += 2 * 86_400
    assert (prompts(library, "is:missed"), prompts(library, "missed:3")) == ([], ["sum"])
    session.undo()
    assert prompts(library, "mistake:off or missed:3") == []


def test_cards_sort_by_each_column(library, write_deck):
    write_deck("title: Z\ncards:\n- {question: b, answer: z}\n- {question: Ć, answer: x}", "a.yaml")
    write_deck("title: A\ncards:\n- {question: a, answer: y}", "b.yaml")
    answer(session_on(library, "b"))
    orders = {"question": "a b Ć", "answer": "Ć a b", "deck": "a b Ć", "due": "a b Ć"}
    for column, expected in orders.items():
        assert prompts(library, "", sort=Sort(column=column)) == expected.split()
    assert prompts(library, "", sort=Sort(column="question", descending=True), limit=2) == ["Ć", "b"]


def test_only_the_flagged_item_of_a_card_is_studied(library, write_deck):
    write_deck("- cloze: '{{One}} and {{two}}'")
    scope = library.select()
    second = find_keys(library, scope, "")[1]
    browse.apply(library, second, Action.FLAG)
    assert find_keys(library, scope, "is:flagged") == [second]
    browse.apply(library, second, Action.SUSPEND)
    with pytest.raises(QuizzerError, match="suspended"):
        find_keys(library, scope, "is:flagged")


@pytest.mark.parametrize(("command", "reviews"), [("study", 1), ("drill", 0)])
def test_commands_ask_only_what_a_search_finds(run, library, write_deck, command, reviews):
    write_deck(DECK)
    output = run(command, "--search", "tag:farm", "--limit", "1", input="\n3\n").output
    assert "krowa" in output and "kot" not in output
    assert [card["items"][0]["reviews"] for card in cards(library)] == [0, 0, reviews, 0, 0, 0]
    assert "No card matches" in run(command, "--search", "zebra").output
    assert len(json.loads(run("cards", "--search", "cat or dog", "--json").stdout)) == 2


def test_a_deck_inside_folders_is_found_as_an_anki_user_names_it(library):
    for place in ("me/languages/french", "me/languages/spanish", "you/languages/latin"):
        (folder := library.home.decks / place).mkdir(parents=True)
        (folder / f"{folder.name}-verbs.yaml").write_text(f"- {{question: {folder.name}, answer: a}}")
    assert prompts(library, "deck:Languages::French") == ["french"]
    assert [library.decks[deck].name for deck in library.select(["Spanish"]).decks] == ["spanish-verbs"]
    with pytest.raises(QuizzerError, match="Several folders are called 'languages': me/languages, you/languages"):
        library.select(["languages"])
