import pytest
from PIL import Image

from quizzer.app import media
from quizzer.app.images import fitted_image
from quizzer.app.media import media_path
from quizzer.model.errors import QuizzerError
from quizzer.tui.screens.study import StudyScreen
from tests.support import running, screen_text, session_on


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../outside.png", "outside the deck's folder"),
        ("link.png", "outside the deck's folder"),
        ("https://example.org/a.png", "on the network"),
        ("run.sh", "not a kind"),
        ("drawing.svg", "not a kind"),
        ("absent.png", "is not in"),
    ],
)
def test_only_media_inside_the_decks_folder_is_reached(tmp_path, name, message):
    (folder := tmp_path / "decks").mkdir()
    for path in (tmp_path / "outside.png", folder / "run.sh", folder / "drawing.svg"):
        path.touch()
    (folder / "link.png").symlink_to(tmp_path / "outside.png")
    with pytest.raises(QuizzerError, match=message):
        media_path(folder / "deck.yaml", name)


def test_a_thumbnail_fits_and_a_damaged_image_has_none(tmp_path):
    Image.new("RGB", (100, 50), "red").save(tmp_path / "red.png")
    assert fitted_image(tmp_path / "red.png", 4, 20).tobytes() == b"\xff\0\0" * 8
    (tmp_path / "cut.png").write_bytes((tmp_path / "red.png").read_bytes()[:60])
    assert fitted_image(tmp_path / "cut.png", 4, 20) is None


async def test_a_cards_image_is_drawn_and_opens_on_a_key(library, write_deck, monkeypatch):
    deck = write_deck("- question: '![a flag](flag.png)'\n  answer: Red")
    Image.new("RGB", (8, 4), "red").save(deck.with_name("flag.png"))
    opened = []
    monkeypatch.setattr(media, "open_media", opened.append)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    async with running(library, lambda: StudyScreen(session_on(library), library.select())) as pilot:
        assert screen_text(pilot).count("▀" * 8) == 2
        await pilot.press("o")
    assert opened == [deck.with_name("flag.png").resolve()]


def test_plain_mode_opens_the_answers_sound_only_once_it_is_shown(write_deck, run, monkeypatch):
    deck = write_deck("- question: A wren\n  answer: '![song](wren.mp3)'")
    deck.with_name("wren.mp3").touch()
    opened = []
    monkeypatch.setattr(media, "open_media", opened.append)
    assert "no image or sound" in run("study", input="/open\n\n/open\n").output
    assert [path.name for path in opened] == ["wren.mp3"]
