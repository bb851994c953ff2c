import pytest
from PIL import Image

from quizzer.app.authoring.form import YamlText
from quizzer.app.authoring.form_values import edited_card, form_values
from quizzer.app.authoring.manage import checked_card
from quizzer.app.home import bundled_decks
from quizzer.app.search import find
from quizzer.decks.reader import read_deck
from quizzer.kinds import kind_named
from quizzer.tui.screens.browser import BrowserScreen
from quizzer.tui.screens.report import ReportScreen
from quizzer.tui.screens.study import StudyScreen
from tests.support import cards, running, screen_text, session_on, study

DECK = """\
# Mine
- question: cat  # the pet
  answer: kot

- question: Which barks?
  choices:
    - {text: dog, correct: yes}
    # a tempting one
    - wolf
    - cow

- question: bee
  answer: pszczoła
"""


def browsing(library, **options):
    return running(library, lambda: BrowserScreen(library.select()), **options)


def found(library, query):
    return len(find(library, library.select(), query))


async def test_a_card_is_edited_in_the_middle_of_a_session(library, write_deck):
    path = write_deck(DECK)
    async with running(library, lambda: StudyScreen(session_on(library), library.select())) as pilot:
        await pilot.press("e", "end", "s", "enter", "?")
        await pilot.pause(0.3)
        assert screen_text(pilot).count("cats") == 2  # in the field and in the preview
        await pilot.press("ctrl+s")
        await pilot.pause()
        assert isinstance(pilot.app.screen, StudyScreen) and "cats" in screen_text(pilot)
    assert path.read_text() == DECK.replace("cat  # the pet", "|-  # the pet\n    cats\n    ?")


async def test_options_are_changed_and_cleared_and_an_error_is_not_saved(library, write_deck):
    path = write_deck(DECK)
    async with browsing(library) as pilot:
        await pilot.press("down", "down", "e", "tab", "tab", "space", "ctrl+s")
        assert "Not saved. No option is right" in screen_text(pilot) and path.read_text() == DECK
        await pilot.press("tab", "space", "tab", "tab", "end", "ctrl+u", "tab", "tab", "tab", "end", "s", "ctrl+s")
    assert read_deck(path).cards[1].fields["choices"] == [{"text": "dog", "correct": True}, {"text": "cows"}]
    assert "{text: dog, correct: yes}\n    # a tempting one\n" in path.read_text()


async def test_an_image_is_copied_only_when_the_card_is_saved(library, write_deck, tmp_path):
    path = write_deck(DECK)
    Image.new("RGB", (4, 4)).save(image := tmp_path / "my cat.png")
    async with browsing(library) as pilot:
        await pilot.press("ctrl+e", "end", "ctrl+g")
        pilot.app.screen.query_one("PathField").value = str(image)
        await pilot.press("enter")
        await pilot.pause()
        assert not (path.parent / "media").exists()
        await pilot.press("ctrl+s")
    [copy] = (path.parent / "media").iterdir()
    assert read_deck(path).cards[0].fields["question"] == f"cat![](media/{copy.name})"


@pytest.mark.parametrize(("theirs", "is_saved"), [(("kot", "kotek"), True), (("cat ", "lynx "), False)])
async def test_an_edit_made_meanwhile_in_the_file_is_kept(library, write_deck, theirs, is_saved):
    path = write_deck(DECK)
    async with browsing(library) as pilot:
        await pilot.press("ctrl+e", "end", "s")
        write_deck(meanwhile := DECK.replace(*theirs))
        await pilot.press("ctrl+s")
        assert isinstance(pilot.app.screen, BrowserScreen) == is_saved
    assert path.read_text() == (meanwhile.replace("cat ", "cats ") if is_saved else meanwhile)


async def test_one_more_key_opens_the_users_editor_on_their_own_copy(library, home):
    library.select(["ml-glossary"])
    async with browsing(library) as pilot:
        opened = []
        pilot.app.edit = lambda path, line: opened.append(path)
        await pilot.press("ctrl+e", "ctrl+e")
        await pilot.pause()
        assert isinstance(pilot.app.screen, BrowserScreen)
    assert [path.is_relative_to(home.decks) and path.is_file() for path in opened] == [True]


@pytest.mark.parametrize("name", bundled_decks())
def test_every_bundled_card_comes_back_from_its_form_as_it_went_in(name):
    for card in read_deck(bundled_decks()[name]).cards:
        kind = kind_named(card.kind)
        values = form_values(kind, card.fields)
        assert edited_card(kind, card.fields, values, values) == card.fields
        retyped = checked_card(edited_card(kind, {}, {}, values), card)
        assert form_values(kind, retyped.fields).items() <= values.items() or "choices" in values


def test_a_value_that_no_plain_input_holds_is_edited_as_yaml():
    kind, card = kind_named("term"), {"term": "a", "definition": "b", "aliases": ["x, y", "z"]}
    values = form_values(kind, card)
    assert values["aliases"] == "- x, y\n- z"
    changed = {**values, "aliases": YamlText(values["aliases"] + "\n- w")}
    assert edited_card(kind, card, values, changed)["aliases"] == ["x, y", "z", "w"]


@pytest.mark.parametrize(
    ("keys", "query"),
    [
        ("@", "is:suspended"),
        ("*", "is:flagged"),
        ("n y", "is:new"),
        ("d 0 enter", "is:due"),
        ("# p e t enter", "tag:pet"),
        ("r o enter Z Z enter", "zz"),
        ("m n e w enter", "deck:new"),
        ("x y", "is:dormant"),
    ],
)
async def test_keys_change_the_selected_cards_until_undone(library, write_deck, keys, query):
    write_deck(DECK)
    study(library)
    async with browsing(library) as pilot:
        await pilot.press("down", "space", "down", "space")
        assert "2 selected of 3 cards" in screen_text(pilot)
        await pilot.press(*keys.split())
        await pilot.pause()
        assert (found(library, query), found(library, f"{query} barks")) == (2, 0)
        await pilot.press("u")
        assert found(library, query) == 0


async def test_a_heading_sorts_and_a_new_search_drops_the_selection(library, write_deck):
    write_deck(DECK)
    async with browsing(library) as pilot:
        table = pilot.app.screen.table
        await pilot.press("down", "a", "o")
        assert table.current.summary.prompt == "bee" and "3 selected" in screen_text(pilot)
        await pilot.click(table, offset=(6, 0))
        assert table.current.summary.prompt == "Which barks?" and "Question ↓" in screen_text(pilot)
        await pilot.press("/", "e", "x")
        assert pilot.app.screen.search_field.value == "ex" and "selected" not in screen_text(pilot)


async def test_a_search_is_studied_from_the_browser_and_the_report(library, write_deck):
    write_deck(DECK)
    async with browsing(library) as pilot:
        await pilot.press(*"bee", "ctrl+s", "space", "1")
    assert [card["items"][0]["reviews"] for card in cards(library)] == [0, 0, 1]
    async with running(library, lambda: ReportScreen(library.select())) as pilot:
        await pilot.press("s")
        assert "Missed today  1 card" in screen_text(pilot)
        await pilot.press("enter")
        await pilot.pause()
        assert pilot.app.screen.session.turn.question.prompt == "bee"


async def test_an_options_condition_is_edited_on_a_row_of_its_own(library, write_deck):
    deck = (
        "- question: Is {n} large?\n  variables: {n: 1..9}\n  choices:\n"
        "    - text: Large\n      correct: n > 5\n    - text: Small\n      correct: n <= 5\n"
    )
    path = write_deck(deck)
    async with browsing(library) as pilot:
        await pilot.press("ctrl+e", "tab", "tab", "end", "backspace", "6")
        assert "Correct if      n > 6" in screen_text(pilot)
        await pilot.press("ctrl+s")
    assert path.read_text() == deck.replace("n > 5", "n > 6")


async def test_a_click_highlights_a_row_and_another_opens_its_card(library, write_deck):
    write_deck(DECK)
    async with browsing(library) as pilot:
        browser = pilot.app.screen
        await pilot.click(browser.table, offset=(50, 2))
        assert browser.table.cursor_row == 1 and pilot.app.screen is browser
        await pilot.click(browser.table, offset=(50, 2))
        assert pilot.app.screen.row == browser.table.current.row
