from quizzer.app.backup.backups import backups
from quizzer.store.fast.rescue import answers_in
from quizzer.tui.screens.home import HomeScreen
from quizzer.tui.screens.maintenance import MaintenanceScreen
from tests.support import running, screen_text, study
from tests.tui.jobs import shown_after

CARD = "- question: Capital of Peru?\n  answer: Lima\n"


async def test_backing_up_restoring_and_checking(library, write_deck):
    write_deck(CARD)
    async with running(library, HomeScreen) as pilot:
        assert "None yet" in await shown_after(pilot, "s")
        assert "Made by you" in await shown_after(pilot, "b")
        study(library)
        await shown_after(pilot, "r", "n")
        assert answers_in(library.db) == 1
        assert "Restored 0 answers" in await shown_after(pilot, "r", "y")
        assert (answers_in(library.db), len(backups(library.home))) == (0, 2)
        library.select()
        library.db.rows("UPDATE item SET lapses = 1")
        assert "1 schedule" in await shown_after(pilot, "c")
        assert "sound" in await shown_after(pilot, "R")


async def test_naming_a_sync_folder(library, write_deck, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_deck(CARD)
    study(library)
    async with running(library, MaintenanceScreen) as pilot:
        assert "not a folder" in await shown_after(pilot, "f", *"q/r", "enter")
        assert "1 sent" in await shown_after(pilot, "s", *"[b]", "enter")
        assert library.sync_folder == tmp_path / "[b]"
        assert "Sync is off" in await shown_after(pilot, "o")


async def test_restoring_an_archive_from_elsewhere(library, write_deck, tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    write_deck(CARD)
    run("backup", "kept.zip")
    study(library)
    async with running(library, MaintenanceScreen) as pilot:
        assert "no backup or file" in await shown_after(pilot, "a", "z", "enter", "y")
        assert "Restored 0 answers" in await shown_after(pilot, "a", "k", "enter", "y")
    assert answers_in(library.db) == 0


async def test_a_table_that_is_painted_before_its_rows_are_measured_shows_them_whole(library):
    async with running(library, MaintenanceScreen) as pilot:
        await pilot.press("b")
        pilot.app.screen.load()
        screen_text(pilot)
        assert "Made by you" in await shown_after(pilot)
