from textual import events

from quizzer.tui.screens.importing import ImportScreen
from tests.support import cards, running, screen_text

TEXT = "#separator:pipe\nCapital of Peru|Lima\nCapital of Laos|Vientiane\n"


async def settled(pilot):
    while pilot.app.screen.work:
        await pilot.pause(0.02)
    await pilot.pause(0.2)  # or the next Enter counts as a held key
    return screen_text(pilot)


async def test_a_file_is_chosen_shown_and_imported(library, tmp_path, monkeypatch):
    (tmp_path / "capitals.txt").write_text(TEXT)
    monkeypatch.chdir(tmp_path)
    async with running(library, ImportScreen) as pilot:
        await pilot.press("c", "tab", "enter")
        assert "→ Vientiane" in await settled(pilot)
        assert not cards(library)
        await pilot.press("enter")
        assert "Saved 1 deck" in await settled(pilot)
    assert len(cards(library)) == 2


async def test_a_failure_is_shown_and_pasted_text_is_read(library):
    async with running(library, ImportScreen) as pilot:
        await pilot.press("x", "q", "enter")
        assert "xq: No such file" in await settled(pilot)
        pilot.app.screen.post_message(events.Paste(TEXT))
        await pilot.pause()
        assert "2 cards" in await settled(pilot)


async def test_options_are_typed_after_the_path(library, tmp_path):
    (path := tmp_path / "metals.csv").write_text("Metal,Sign\n<b>Iron</b>,Fe\n")
    async with running(library, ImportScreen) as pilot:
        pilot.app.screen.post_message(events.Paste(f"{path} --header --markup plain"))
        await pilot.press("enter")
        shown = await settled(pilot)
        assert "1 card," in shown and "<b>Iron</b>" in shown


async def test_edits_are_overwritten_only_by_their_own_key(library, tmp_path, run, home):
    (path := tmp_path / "my capitals.txt").write_text(TEXT)
    run("import", path)
    deck = home.decks / "my-capitals.yaml"
    deck.write_text(deck.read_text().replace("Lima", "Mine"))
    path.write_text(TEXT.replace("Lima", "Theirs"))
    async with running(library, ImportScreen) as pilot:
        pilot.app.screen.post_message(events.Paste(f"'{path}' "))
        await pilot.press("enter")
        assert "Changed both by you and in the file: Capital of Peru" in await settled(pilot)
        await pilot.press("w")
        await settled(pilot)
    assert cards(library)[0]["answer"] == "Theirs"


async def test_a_namesake_is_updated_and_cut_down_only_by_their_own_keys(library, tmp_path, run):
    (tmp_path / "capitals.txt").write_text(TEXT + "Capital of Fiji|Suva\nCapital of Mali|Bamako\n")
    run("import", tmp_path / "capitals.txt")
    (path := tmp_path / "capitals (1).txt").write_text(TEXT)
    async with running(library, ImportScreen) as pilot:
        pilot.app.screen.post_message(events.Paste(str(path)))
        await pilot.press("enter")
        assert "capitals.yaml is left as it is" in await settled(pilot)
        await pilot.press("u")
        assert "2 no longer in the file" in await settled(pilot)
        await pilot.press("r")
        assert "2 removed" in await settled(pilot)
        assert len(cards(library)) == 4
        await pilot.press("enter")
        assert "import --undo" in await settled(pilot)
    assert len(cards(library)) == 2
