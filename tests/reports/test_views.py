import json
from html.parser import HTMLParser

import pytest
from rich.console import Console

from quizzer.app.reports import build_report
from quizzer.reports.render.html import page
from quizzer.reports.render.terminal import TerminalBlocks
from quizzer.reports.sections import outline, with_headings
from quizzer.tui.screens.report import ReportScreen
from tests.support import running, screen_text

AWKWARD = "</td><script>alert(1)</script> [red]{x} &amp; 再現率"
DECK = json.dumps(
    {
        "title": AWKWARD + "\x1b[2J",
        "cards": [
            {
                "question": AWKWARD * 4,
                "tags": ["<b> it's"],
                "shuffle": False,
                "choices": [{"text": "a", "correct": True}, {"text": AWKWARD, "mistake": AWKWARD}],
            }
        ],
    }
)


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def drawn(blocks, width, *, charts=True):
    lines = Console(width=width).render_lines(TerminalBlocks(blocks=blocks, styles={}, charts=charts))
    return ["".join(segment.text for segment in line).rstrip() for line in lines]


async def settled(pilot, *keys):
    """Press each key once the report is ready, and return the screen's text."""
    for key in (None, *keys):
        if key:
            await pilot.press(key)
        await pilot.pause()
        await pilot.app.workers.wait_for_complete()
        await pilot.pause()
    return screen_text(pilot)


def test_an_empty_library_says_what_to_do(run):
    assert "'quizzer study' starts" in run("report").stdout
    data = json.loads(run("report", "--json").stdout)
    expected = {
        "reviews": 0,
        "streak_days": 0,
        "retention": None,
        "decks": [],
        "topics": [],
        "mistakes": [],
        "exam": None,
    }
    assert data.items() >= expected.items() and len(data["forecast"]) == 30
    assert "no cards here yet" in run("report", "--html", "-").stdout


def test_a_single_review_gives_every_view_and_no_expected_score(run, write_deck, tmp_path):
    write_deck(DECK)
    run("study", "--limit", 1, input="2\n")
    text = run("report").stdout
    assert "too little evidence" in text and "Expected" not in text and "\x1b" not in text
    assert """quizzer study --tag '<b> it'"'"'s' --practice""" in text
    assert "░" in text and "░" not in run("report", "--plain").stdout
    data = json.loads(run("report", "--json", "--html", tmp_path / "r.html").stdout)
    assert (data["reviews"], data["streak_days"], data["readiness"]["score"]) == (1, 1, None)
    assert data["mistakes"][0].items() >= {"mistake": AWKWARD, "count": 1}.items()
    html = Parsed((tmp_path / "r.html").read_text(encoding="utf-8"))
    assert html.text.count(AWKWARD) >= 7 and "\x1b" not in html.text
    assert "svg" in html.tags and "script" not in html.tags and not html.attributes & {"src", "href"}


def test_looking_at_a_deck_does_not_add_it(run):
    assert json.loads(run("report", "ml-glossary", "--json").stdout)["decks"][0]["seen"] == 0
    assert json.loads(run("report", "--json").stdout)["decks"] == []


def test_the_page_never_takes_the_place_of_a_deck(run, write_deck):
    path = write_deck(DECK)
    result = run("report", "--html", path)
    assert (result.exit_code, path.read_text(encoding="utf-8")) == (1, DECK) and "nothing was written" in result.stderr


@pytest.mark.parametrize("width", [50, 70, 100])
def test_nothing_is_cut_off_at_any_width(library, studied, write_deck, answer_on, width):
    write_deck(DECK, "z.yaml")
    answer_on(0, 5, 1, answer=AWKWARD, mistake=AWKWARD)
    sections = outline(build_report(library, library.select()))
    text = "\n".join(drawn(with_headings(sections), width))
    assert "…" not in text and text.count("率") == "".join(drawn(with_headings(sections), 500)).count("率") >= 7


def test_the_page_shows_the_figures(library, studied):
    text = " ".join(Parsed(page("T", "S", outline(build_report(library, library.select())))).text.split())
    for figure in ("75.0% true retention, in 4 reviews", "2 day streak (longest 4)", "12 Feb 2030: 3 answers"):
        assert figure in text


async def test_each_piece_of_advice_is_a_key_away_from_a_session(library, studied):
    async with running(library, lambda: ReportScreen(library.select())) as pilot:
        assert "1  Deck     chem  1 of 3 answers right" in await settled(pilot)
        await pilot.press("5")
        assert "Which organelle makes ATP?" in screen_text(pilot) and "1 left" in screen_text(pilot)
        await settled(pilot, "escape", "3")
        assert "Is ATP a protein?" in screen_text(pilot)


async def test_the_screen_refreshes_its_own_page_and_keeps_another(library, studied, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    mine = tmp_path / "quizzer-report-2030-03-04.html"
    mine.write_text("mine")
    async with running(library, lambda: ReportScreen(library.select())) as pilot:
        await settled(pilot, "w", "d", "w")
    assert mine.read_text() == "mine"
    assert set(tmp_path.glob("*.html")) == {mine, tmp_path / "quizzer-report-2030-03-04-2.html"}


async def test_tabs_filters_and_the_page(library, studied, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(library, lambda: ReportScreen(library.select())) as pilot:
        await settled(pilot, "right")
        assert "Acid ↔ Base" in screen_text(pilot)
        await settled(pilot, "right", "right", "right")
        assert "8 reviews" in screen_text(pilot)
        await settled(pilot, "f", "down", "enter")
        assert "Report · Biology" in screen_text(pilot) and "6 reviews" in screen_text(pilot)
        await settled(pilot, "d", "w")
        assert "26 Feb 2030 to 4 Mar 2030" in screen_text(pilot) and "2 reviews" in screen_text(pilot)
    assert "<h1>Biology</h1>" in (tmp_path / "quizzer-report-2030-03-04.html").read_text(encoding="utf-8")
