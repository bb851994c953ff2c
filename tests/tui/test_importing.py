from textual import events

from quizzer.tui.screens.importing import ImportScreen
from tests.formats.anki.packages import note, profile
from tests.support import cards, running
from tests.tui.jobs import shown_after

TEXT = "#separator:pipe\nCapital of Peru|Lima\nCapital of Laos|Vientiane\n"


async def paste(pilot, text):
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()


async def test_a_file_is_chosen_shown_imported_and_undone(library, tmp_path, monkeypatch):
    (tmp_path / "[b]").mkdir()
    (tmp_path / "[b]" / "capitals.txt").write_text(TEXT)
    monkeypatch.chdir(tmp_path)
    async with running(library, ImportScreen) as pilot:
        assert "capitals.txt" in await shown_after(pilot, "[", "enter")
        assert "→ Vientiane" in await shown_after(pilot, "down", "down", "enter")
        assert not cards(library)
        assert "Saved 1 deck" in await shown_after(pilot, "enter")
        assert len(cards(library)) == 2
        assert "Removed: capitals.yaml" in await shown_after(pilot, "f8")
        await shown_after(pilot, "y")
    assert not cards(library)


async def test_a_failure_is_shown_and_pasted_text_can_be_corrected(library):
    async with running(library, ImportScreen) as pilot:
        assert "xq: No such file" in await shown_after(pilot, "x", "q", "enter")
        await paste(pilot, TEXT)
        assert "2 cards" in await shown_after(pilot)
        await shown_after(pilot, "escape", "pagedown")
        await paste(pilot, "Is [/] a tag?|No")
        shown = await shown_after(pilot, "ctrl+s")
        assert "3 cards" in shown and "Is [/] a tag?" in shown


async def test_options_are_fields_and_messages_name_them(library, tmp_path):
    (path := tmp_path / "metals.csv").write_text("Metal,Sign\n<b>Iron</b>,Fe\n")
    async with running(library, ImportScreen) as pilot:
        await paste(pilot, str(path))
        await shown_after(pilot, "f4")
        for name, value in {"header": "yes", "markup": "plain", "encoding": "klingon"}.items():
            pilot.app.screen.query_one(f"#{name}").value = value
        assert "Options › Encoding" in await shown_after(pilot, "ctrl+s")
        pilot.app.screen.query_one("#encoding").value = ""
        shown = await shown_after(pilot, "ctrl+s")
        assert "1 card," in shown and "<b>Iron</b>" in shown


async def test_edits_are_overwritten_only_after_a_yes(library, tmp_path, run, home):
    (path := tmp_path / "my capitals.txt").write_text(TEXT)
    run("import", path)
    deck = home.decks / "my-capitals.yaml"
    deck.write_text(deck.read_text().replace("Lima", "Mine"))
    path.write_text(TEXT.replace("Lima", "Theirs"))
    async with running(library, ImportScreen) as pilot:
        await paste(pilot, f"'{path}' ")
        assert "that you have edited: Capital of Peru" in await shown_after(pilot, "enter")
        assert "1 kept as you edited them" in await shown_after(pilot, "enter")
        await shown_after(pilot, "enter")
        assert cards(library)[0]["answer"] == "Mine"
        for key in ("escape", "enter", "y", "enter"):
            await shown_after(pilot, key)
    assert cards(library)[0]["answer"] == "Theirs"


async def test_a_namesake_is_updated_and_cut_down_only_after_a_yes_to_each(library, tmp_path, run):
    (tmp_path / "capitals.txt").write_text(TEXT + "Capital of Fiji|Suva\nCapital of Mali|Bamako\n")
    run("import", tmp_path / "capitals.txt")
    (path := tmp_path / "capitals (1).txt").write_text(TEXT)
    async with running(library, ImportScreen) as pilot:
        await paste(pilot, str(path))
        assert "Update that deck?" in await shown_after(pilot, "enter")
        assert "Remove them" in await shown_after(pilot, "y")
        assert "2 removed" in await shown_after(pilot, "y")
        assert len(cards(library)) == 4
        assert "Undo import" in await shown_after(pilot, "enter")
    assert len(cards(library)) == 2


async def test_quitting_stops_a_job_that_waits_for_another_process(library, tmp_path, threads):
    (path := tmp_path / "capitals.txt").write_text(TEXT)
    async with running(library, ImportScreen) as pilot:
        await paste(pilot, str(path))
        await shown_after(pilot, "enter")
        threads.are_awaited = False
        with library.db.writing():
            await pilot.press("enter")
            await pilot.pause(0.3)
            await pilot.press("ctrl+c")
            await pilot.pause()
            assert pilot.app.return_code == 0
    assert not cards(library)


async def test_settings_that_come_from_anki_apply_at_once(library, tmp_path):
    preset = {"new": {"perDay": 7}, "rev": {"perDay": 200}}
    folder = profile(tmp_path / "p", [note("wren", "small")], config={"rollover": 2}, preset=preset)
    async with running(library, lambda: ImportScreen(folder)) as pilot:
        await shown_after(pilot)
        assert "Saved 1 deck" in await shown_after(pilot, "enter")
    assert (library.calendar.starts_at, library.settings.decks) == (2, {"p": {"new_per_day": 7}})


async def test_a_tab_that_was_just_chosen_stays_when_a_dialog_closes(library):
    async with running(library, ImportScreen) as pilot:
        screen = pilot.app.screen
        screen.action_show_tab("text")
        screen.post_message(events.ScreenResume())  # as a job that ends at once would cause
        await pilot.pause()
        assert screen.query_one("TabbedContent").active == "text"
        assert screen.focused is screen.query_one("TextArea")
