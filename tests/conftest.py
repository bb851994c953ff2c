import gc
import os
from datetime import UTC, datetime
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from quizzer.app.home import Home
from quizzer.app.library import Library
from quizzer.cli.main import quizzer
from tests.support import Clock

pytest_plugins = ["tests.quick_screens", "tests.quick_stores"]

gc.set_threshold(50_000)  # as the command does; with Python's 700, the collector keeps walking every test's objects
settings.register_profile(
    "seeded", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis mixes in the constants of the modules loaded so far, so a test's examples would depend on those before it.
providers._get_local_constants = lambda: providers._local_constants


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests themselves are never garbage


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty home of its own."""
    monkeypatch.setenv("QUIZZER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ANKI_BASE", str(tmp_path / "Anki2"))
    return Home.default()


@pytest.fixture
def clock():
    return Clock(datetime(2030, 3, 4, 9, tzinfo=UTC).timestamp())


@pytest.fixture
def library(home, clock):
    opened = Library(home, clock, UTC)
    yield opened
    opened.db.close()


@pytest.fixture
def write_deck(home):
    """Writes YAML into the home's decks folder, and gives the path."""

    def write(text, name="deck.yaml"):
        path = home.decks / name
        path.parent.mkdir(parents=True, exist_ok=True)
        before = path.stat().st_mtime_ns if path.exists() else 0
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        if path.stat().st_mtime_ns <= before:  # a test can save twice within one tick of the file system's clock
            os.utime(path, ns=(before + 1000, before + 1000))
        return path

    return write


@pytest.fixture
def run():
    """Runs the command in this process. An exception, which a user would see as a traceback, fails the test."""

    def invoke(*arguments, input=None):
        return CliRunner().invoke(quizzer, list(map(str, arguments)), input=input, catch_exceptions=False)

    return invoke


def _folder(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


@pytest.fixture
def samples():
    return _folder("QUIZZER_SAMPLES")


@pytest.fixture
def revlogs():
    return _folder("QUIZZER_REVLOGS")


def pytest_make_parametrize_id(val, argname):
    """Keep a file's bytes out of a test's name. A zip holds the time, so workers would collect different names."""
    return argname if isinstance(val, bytes) else None
