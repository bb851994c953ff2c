import sys
import time

import pytest
from PIL import Image
from rich.console import Console
from rich.text import Text

from quizzer.decks.yaml.writer import card_yaml
from quizzer.formats.markup.html_writer import card_html, image
from quizzer.model.questions import Mode, Option, Question
from quizzer.study.grading import judge_picks
from quizzer.text.markup import plain
from quizzer.tui.media import sharp_drawing, with_sixels
from quizzer.tui.palette import PALETTES
from quizzer.tui.questions import draw_feedback
from quizzer.tui.screens.study import StudyScreen
from quizzer.tui.sheet import Sheet
from tests.support import running, session_on
from tests.tui.jobs import shown_after

TABLE = "Which?\n| Event | Chance |\n|---|--:|\n| $P(A|B)$ | **0.5** |\n| a \\| <b> | 1 |"


@pytest.fixture
def sheet():
    return Sheet(Console(), PALETTES["dark"], 60)


def words_on(sheet):
    return [line.plain.split() for line in sheet.lines]


def test_a_drawn_image_replaces_its_description(sheet):
    sheet.picture = lambda name, width: [Text("###")] if name == "wren.png" else []
    sheet.write("Which bird?\n![a wren](wren.png) ![its song](wren.mp3)")
    assert words_on(sheet) == [["Which", "bird?"], ["###"], ["[its", "song]"]]


def test_a_markdown_table_is_a_table_everywhere(sheet):
    sheet.write(TABLE)
    assert ["P(A|B)", "│", "0.5"] in words_on(sheet)
    assert plain(TABLE).splitlines() == ["Which?", "Event    Chance", "P(A|B)      0.5", "a | <b>       1"]
    assert '<td style="text-align: left">a | &lt;b&gt;</td>' in card_html(TABLE, image)


def test_a_printed_exam_has_the_table(run, write_deck, tmp_path):
    write_deck(card_yaml({"question": TABLE, "answer": "a"}, ""))
    run("exam", "deck", "--output", tmp_path / "paper.html")
    assert "a | &lt;b&gt;</td>" in (tmp_path / "paper.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("text", ["a | b\n---", "|x| - 1\n|y| - 2", "a | b\n-|-|-"])
def test_other_bars_stay_text(text):
    assert plain(text) == text


def test_a_table_in_code_stays_as_written():
    assert plain("```\na | b\n--|--\n```") == "a | b\n--|--"


def test_feedback_on_steps_shows_both_orders(sheet):
    question = Question(Mode.ORDER, "q", "", (Option("boil"), Option("pour")), order=(0, 1))
    draw_feedback(sheet, question, judge_picks(question, [1, 0]))
    assert words_on(sheet)[-3:] == [
        ["Your", "order", "Right", "order"],
        ["✗", "1.", "pour", "boil"],
        ["✗", "2.", "boil", "pour"],
    ]


def test_the_terminal_is_not_asked_if_there_is_no_image(tmp_path, monkeypatch):
    monkeypatch.delenv("TMUX", raising=False)
    monkeypatch.setattr("os.isatty", lambda descriptor: True)
    monkeypatch.delattr("quizzer.tui.sharp_images", raising=False)
    monkeypatch.setitem(sys.modules, "quizzer.tui.sharp_images", None)  # importing it now fails
    assert sharp_drawing([tmp_path]) is None
    (tmp_path / "media").mkdir()
    (tmp_path / "media/a.PNG").touch()
    with pytest.raises(ImportError):
        sharp_drawing([tmp_path])


def test_each_line_of_a_sixel_image_carries_its_own_strip(tmp_path, monkeypatch):
    from quizzer.tui import sharp_images

    monkeypatch.setattr(sharp_images.renderable, "Image", sharp_images.renderable.SixelImage)
    cell = sharp_images.get_cell_size()
    Image.new("RGB", (4 * cell.width, 3 * cell.height), "red").save(tmp_path / "red.png")
    console = Console()
    lines = sharp_images.sharp_lines(console, tmp_path / "red.png", 40, 10)
    assert [line.cell_len for line in lines] == [4, 4, 4]
    for line in lines:
        [codes] = [segment.text for segment in with_sixels(line.render(console)) if segment.control]
        assert codes.startswith(f'\x1b7\x1b[4D\x1bP0;1;0q"1;1;{4 * cell.width};{cell.height}')


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in player is a shell script")
@pytest.mark.parametrize(("setting", "expected"), [("true", ["q", "q", "a"]), ("false", ["q"])])
async def test_sounds_play_with_each_side_and_replay(
    library, home, write_deck, tmp_path, monkeypatch, setting, expected
):
    deck = write_deck("- {question: '![sound](q.mp3)', answer: '![sound](a.mp3)'}")
    for name in "qa":
        deck.with_name(f"{name}.mp3").touch()
    (log := tmp_path / "played").touch()
    (tmp_path / "mpg123").write_text(f'#!/bin/sh\necho "$2" >> "{log}"\n')
    (tmp_path / "mpg123").chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    library.settings = library.settings._replace(play_sounds=setting == "true")
    library.refresh()

    def played(count):
        deadline = time.monotonic() + 5
        while len(log.read_text().splitlines()) < count and time.monotonic() < deadline:
            time.sleep(0.01)
        return [line[-5] for line in log.read_text().splitlines()]

    async with running(library, lambda: StudyScreen(session_on(library), library.select())) as pilot:
        first = expected.count("q")
        played(first - 1)
        await pilot.press("ctrl+r")
        played(first)
        await pilot.press("space")
        assert played(len(expected)) == expected


async def test_the_keys_for_media_never_push_a_grade_out_of_the_key_bar(library, write_deck):
    write_deck("- {question: 'hola ![sound](q.mp3)', answer: hello}").with_name("q.mp3").touch()
    library.settings = library.settings._replace(play_sounds=False)
    library.refresh()
    async with running(library, lambda: StudyScreen(session_on(library), library.select())) as pilot:
        shown = await shown_after(pilot, "space")
    assert all(grade in shown for grade in ("Again", "Hard", "Good", "Easy"))
