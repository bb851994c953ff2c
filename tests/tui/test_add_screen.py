import pytest
from textual import events

from quizzer.app.authoring.adding import DeckChoice
from quizzer.app.authoring.form import FormError, card_from_form
from quizzer.decks.reader import read_deck
from quizzer.kinds import kind_named
from quizzer.tui.screens.add import AddScreen
from quizzer.tui.screens.home import HomeScreen
from tests.support import running, screen_text


def form_on(home, path):
    return running(None, lambda: AddScreen(home, [DeckChoice(title="Deck [/]", path=path)]))


async def choose_kind(pilot, name):
    pilot.app.screen.query_one("#kind").value = kind_named(name)
    await pilot.pause()


async def test_the_form_is_a_key_from_home_and_its_cards_are_there_afterwards(library, home):
    async with running(library, HomeScreen) as pilot:
        await pilot.press("a", "N", "o", "ctrl+s")
        assert "Fill in the definition" in screen_text(pilot)
        await pilot.press("q", "?", "tab", "x", ",", "y", "escape")
        assert "not added yet" in screen_text(pilot)
        await pilot.press("n", "ctrl+s")
        assert "Added to My cards" in screen_text(pilot)
        await pilot.press("escape")
        await pilot.pause()
        assert "My cards" in screen_text(pilot) and pilot.app.screen.title != "Add a card"
    (card,) = read_deck(home.decks / "my-cards.yaml").cards
    assert card.fields == {"term": "No", "definition": "q?", "aliases": ["x", "y"]}


@pytest.mark.parametrize(
    ("kind", "keys", "fields"),
    [
        ("basic", "a enter b down c tab space", {"question": "a\nb", "answer": "c", "typed": True}),
        (
            "choice",
            "q tab r tab space tab tab w tab tab y",
            {"question": "q", "choices": [{"text": "r", "correct": True}, {"text": "w", "explanation": "y"}]},
        ),
        ("cloze", "{ { a } }", {"cloze": "{{a}}"}),
        ("pairs", "q tab a = b : space c enter d : e", {"question": "q", "pairs": {"a=b": "c", "d": "e"}}),
        (
            "masks",
            "q tab a . p n g tab x tab 0 , 0 , 1 , 1",
            {"question": "q", "image": "a.png", "masks": [{"answer": "x", "box": ["0", "0", "1", "1"]}]},
        ),
        ("steps", "q tab a , b enter c", {"question": "q", "steps": ["a,b", "c"]}),
        ("number", "q tab n enter n : [ 1 , 2 ]", {"question": "q", "number": "n", "variables": {"n": ["1", "2"]}}),
        ("generator", "tab down space", {"generator": "confusion-matrix", "metrics": ["precision"]}),
    ],
)
async def test_the_form_adds_every_kind(home, tmp_path, kind, keys, fields):
    async with form_on(home, path := tmp_path / "new.yaml") as pilot:
        await choose_kind(pilot, kind)
        await pilot.press(*keys.split(), "ctrl+s")
    assert [card.fields for card in read_deck(path).cards] == [fields]


async def test_a_refused_card_stays_in_the_form_with_the_reason(home, tmp_path):
    async with form_on(home, path := tmp_path / "new.yaml") as pilot:
        await choose_kind(pilot, "choice")
        await pilot.press(*["q", "tab", "r", "tab", "tab", "tab", "w", "ctrl+s"])
        assert "No option is right." in screen_text(pilot) and "correct:" not in screen_text(pilot)
        assert not path.exists()
        await pilot.press("tab", "space", "ctrl+s")
    assert read_deck(path).cards[0].fields["choices"] == [{"text": "r", "correct": True}, {"text": "w"}]


async def test_what_was_typed_outlasts_a_change_of_kind(home, tmp_path):
    async with form_on(home, tmp_path / "new.yaml") as pilot:
        await choose_kind(pilot, "basic")
        pilot.app.post_message(events.Paste("two\r\nlines"))
        await pilot.pause()
        await pilot.press("tab", "a")
        await choose_kind(pilot, "choice")
        assert pilot.app.screen.form.values["question"] == "two\nlines"
        await choose_kind(pilot, "basic")
        assert pilot.app.screen.form.values["answer"] == "a"


@pytest.mark.parametrize(
    ("kind", "values", "message"),
    [
        ("choice", {"choices": [{"text": ""}, {"text": " ", "explanation": "why"}]}, "Option 2 is empty"),
        ("number", {"number": "n", "variables": "n 1..3"}, "a name, a colon and a value"),
        ("number", {"number": "n", "variables": "n: [1]\nn: [2]"}, "given twice"),
        ("number", {"number": "n", "variables": "n: ['a, b]"}, "cannot be read"),
    ],
)
def test_a_form_that_cannot_be_read_says_why(kind, values, message):
    with pytest.raises(FormError, match=message):
        card_from_form(kind_named(kind), {"question": "q", **values})
