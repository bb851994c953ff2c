"""A card that keeps its history through a change of meaning is asked again at once."""

import shutil
from datetime import UTC

import pytest

from quizzer.app.backup.checks import check
from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.app.study.today import todays_queue
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.model.progress import Action, Phase
from quizzer.store.fast import log
from quizzer.store.fast.items import item_by_key
from quizzer.store.items import items_in
from tests.support import cards, session_on, study

CHOICE = "- {{question: 'Which has a double bond?', choices: [{}], answer: {}}}\n"


def basic(answer, question="What is the capital of Australia?"):
    return f"- question: {question}\n  answer: {answer}\n"


def asked_as_changed(library):
    """The names of the items that the next session asks and marks as changed."""
    queue = todays_queue(library, library.select())
    items = [item_by_key(library.db, each.key) for each in [*queue.learning, *queue.reviews, *queue.new]]
    return sorted(item.name for item in items if item.schedule.changed)


@pytest.fixture
def learn(library, write_deck):
    def learn_for_two_days(text):
        write_deck(text)
        for _ in range(2):
            library.clock.advance(days=1)
            study(library)

    return learn_for_two_days


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        (basic("Sydney"), basic("Canberra"), [""]),
        (basic("alkane"), basic("alkene"), [""]),
        (basic("typical"), basic("atypical"), [""]),
        (basic("Henry VII"), basic("Henry VIII"), [""]),
        (basic("1914"), basic("1941"), [""]),
        (basic("x < 3"), basic("x > 3"), [""]),
        (basic("'-4'"), basic("4"), [""]),
        (basic("Co"), basic("CO"), [""]),
        (basic("Canberra"), basic("Canberra", "What is not the capital of Australia?"), [""]),
        (basic("Yes") + "  id: a\n", basic("Yes", "Is it wet?") + "  id: a\n", [""]),
        (CHOICE.format("alkane, alkene", "alkane"), CHOICE.format("alkane, alkene", "alkene"), [""]),
        ("- {question: Span, number: 3, unit: m}\n", "- {question: Span, number: 3, unit: km}\n", [""]),
        ("- {question: Order, steps: [a, b, c]}\n", "- {question: Order, steps: [b, a, c]}\n", [""]),
        (
            "- {term: Mode, definition: The middle}\n",
            "- {term: Mode, definition: The commonest}\n",
            ["definition", "term"],
        ),
        ("- cloze: The capital of {{Peru}} is {{Cusco}}\n", "- cloze: The capital of {{Peru}} is {{Lima}}\n", ["c2"]),
        (basic("Canbera"), basic("Canberra"), []),
        (basic("Canberar"), basic("canberra."), []),
        (basic("Canberra"), basic("'**Canberra**'"), []),
        (
            basic("Canberra", "Waht is teh capitol ofAustralia"),
            basic("Canberra", "What is the capital of Australia?"),
            [],
        ),
        (basic("It keeps them seperate from others"), basic("It keeps them separate from the others"), []),
        (basic("Canberra"), basic("Canberra") + "  explanation: Since 1913.\n", []),
        (CHOICE.format("alkane, alkene", "alkene"), CHOICE.format("alkene, ether, salt", "alkene"), []),
        ("- cloze: The capital of Peru is {{Lima}}\n", "- cloze: The capital of {{Peru}} is {{Lima}}\n", []),
    ],
)
def test_only_a_change_of_meaning_is_asked_again(library, write_deck, learn, before, after, changed):
    learn(before)
    reviews = sum(item["reviews"] for item in cards(library)[0]["items"])
    write_deck(after)
    assert asked_as_changed(library) == changed
    assert sum(item["reviews"] for item in cards(library)[0]["items"]) == reviews
    study(library)
    assert asked_as_changed(library) == []
    assert not check(library).faults


def test_a_change_that_is_taken_back_leaves_the_schedule_as_it_was(library, write_deck, learn):
    learn(basic("Canberra"))
    before = cards(library)
    write_deck(basic("Sydney"))
    library.refresh()
    write_deck(basic("Canberra"))
    assert cards(library) == before


def test_a_card_that_was_never_seen_stays_new(library, write_deck):
    write_deck(basic("Sydney"))
    library.refresh()
    write_deck(basic("Canberra"))
    assert cards(library)[0]["items"][0]["phase"] == "new"


def test_the_daily_limit_does_not_hold_a_change_back(library, write_deck, learn):
    learn(basic("Sydney"))
    library.settings = library.settings._replace(reviews_per_day=0)
    write_deck(basic("Canberra"))
    assert session_on(library).turn.item.schedule.changed


def test_plain_mode_says_that_a_card_changed(run, write_deck):
    write_deck(basic("Sydney"))
    assert "changed" not in run("study", "--plain", input="\n4\n").output
    write_deck(basic("Canberra"))
    assert "changed since you last saw it" in run("study", "--plain", input="").output


@pytest.mark.parametrize("deck_first", [True, False])
@pytest.mark.parametrize("answered_here", [True, False])
def test_a_second_computer_asks_a_change_unless_the_first_has(
    library, write_deck, learn, tmp_path, deck_first, answered_here
):
    other = Library(Home(tmp_path / "other"), library.clock, UTC)

    def carry_deck():
        shutil.copytree(library.home.decks, other.home.decks, dirs_exist_ok=True)
        other.refresh()

    def carry_log():
        sync(library)
        sync(other)

    for each in (library, other):
        share_through(each, tmp_path / "shared")
    learn(basic("Sydney"))
    carry_deck()
    carry_log()
    write_deck(basic("Canberra"))
    library.refresh()
    if answered_here:
        study(library)
    library.clock.advance(minutes=5)
    for carry in (carry_deck, carry_log) if deck_first else (carry_log, carry_deck):
        carry()
    sync(other)
    sync(library)
    assert asked_as_changed(other) == asked_as_changed(library) == ([] if answered_here else [""])
    other.db.close()


def test_a_release_that_rewords_a_bundled_deck_asks_again_only_what_has_another_key(library, tmp_path, monkeypatch):
    def release(definition, key):
        choice = CHOICE.format("Ethane, Ethene", key)
        (bundled / "course.yaml").write_text(f"- {{term: Fog, definition: {definition}}}\n{choice}")

    (bundled := tmp_path / "bundled").mkdir()
    monkeypatch.setattr("quizzer.app.home.BUNDLED", bundled)
    release("A low cloud", "Ethane")
    for _ in range(2):
        library.clock.advance(days=1)
        study(library, "course")
    release("A cloud that lies on the ground", "Ethene")
    assert asked_as_changed(library) == [""]


@pytest.mark.parametrize(
    ("fields", "before", "after", "is_asked"),
    [
        ("typed: true, answer: {}", "Sydney", "Canberra", True),
        ("typed: true, answer: {}", "the second law of motion", "the third law of motion", True),
        ("accept: [Bombay], answer: {}", "Bombay", "Mumbai", False),
        ("answer: {}", "Sydney", "Canberra", True),
        ("answer: {}", "Water that hangs low in the air", "A cloud that lies on the ground", False),
        ("number: {}", "42", "24", True),
        ("number: {}", "0.5", "1/2", False),
        ("number: 3, unit: {}", "m", "km", True),
        ("variables: {{a: 2..9, b: 11..19}}, number: {}", "a + b", "a * b", True),
        ("steps: [{}]", "Wash, Rinse, Dry", "Rinse, Wash, Dry", True),
        ("parts: [{{question: First, number: 1}}, {{question: Next, number: {}}}]", "2", "3", True),
    ],
)
def test_a_release_that_corrects_an_answer_asks_again(library, tmp_path, monkeypatch, fields, before, after, is_asked):
    def release(answer):
        (bundled / "course.yaml").write_text(
            f"id: course\ncards:\n- {{id: a, question: Which, {fields.format(answer)}}}"
        )

    (bundled := tmp_path / "bundled").mkdir()
    monkeypatch.setattr("quizzer.app.home.BUNDLED", bundled)
    release(before)
    [item] = items_in(library.db, library.select(["course"]))
    log.record(
        library.db, [library.entry(item.key, Action.SET_DUE)._replace(phase=Phase.REVIEW, due_day=library.today + 9)]
    )
    release(after)
    [item] = items_in(library.db, library.select())
    assert bool(item.schedule.changed) == is_asked
