"""What every release has written must open whole. `make_fixture.py` adds a format's fixture."""

import json
import shutil
from contextlib import closing
from datetime import UTC
from pathlib import Path

import pytest

from quizzer.app.backup.checks import check, rebuild
from quizzer.app.backup.restore import restore
from quizzer.app.home import SYNC_SUBFOLDER
from quizzer.app.library import Library
from quizzer.app.sync.shared_folder import share_through, sync
from quizzer.store.fast.database import Database
from tests.store.make_fixture import LAST_DAY, progress_of
from tests.support import Clock, study

RELEASED_FORMATS = [1, 2]
SCHEMA = """
    SELECT m.name, c.name, c.type, c."notnull", c.pk FROM sqlite_master AS m, pragma_table_info(m.name) AS c
    UNION SELECT tbl_name, name, sql, 0, 0 FROM sqlite_master WHERE type != 'table'"""


@pytest.fixture(params=RELEASED_FORMATS)
def fixture(request):
    return Path(__file__).with_name(f"format-{request.param}")


def as_a_home(fixture, home):
    shutil.copytree(fixture / "home", home.path)
    return Library(home, Clock(LAST_DAY), UTC)


def from_its_archive(fixture, home):
    restore(home, fixture / "backup.zip", Clock(LAST_DAY))
    return Library(home, Clock(LAST_DAY), UTC)


def from_its_sync_files(fixture, home):
    """Keys are worked out afresh here, so this also fails if a card's key changes."""
    shutil.copytree(fixture / "home" / "decks", home.decks)
    shutil.copytree(fixture / SYNC_SUBFOLDER, home.path.parent / SYNC_SUBFOLDER)
    library = Library(home, Clock(LAST_DAY), UTC)
    share_through(library, home.path.parent)
    assert not sync(library).notices
    return library


@pytest.mark.parametrize("opened", [as_a_home, from_its_archive, from_its_sync_files])
def test_a_released_format_opens_whole(fixture, home, opened):
    expected = json.loads((fixture / "progress.json").read_text(encoding="utf-8"))
    library = opened(fixture, home)
    with closing(library.db):
        assert (progress_of(library), check(library).faults) == (expected, {})
        rebuild(library)
        assert progress_of(library) == expected
        library.clock.advance(days=60)
        assert study(library).answers


def test_a_change_to_the_tables_comes_with_a_migration(fixture, home, tmp_path):
    with closing(as_a_home(fixture, home).db) as upgraded, closing(Database(tmp_path / "new.db")) as new:
        assert upgraded.rows(SCHEMA) == new.rows(SCHEMA), "Add a step to store/migrations.py, and make its fixture."
