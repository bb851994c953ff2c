import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent


def test_a_wheel_studies_the_bundled_course_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        shipped = set(archive.namelist())
    sources = (path for path in (ROOT / "quizzer").rglob("*.*") if "__pycache__" not in path.parts)
    assert {path.relative_to(ROOT).as_posix() for path in sources} <= shipped

    def installed(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-m", "quizzer", *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, input="1\n", encoding="utf-8")

    assert "of 1 right" in installed("study")
    files = {Path(card["file"]) for card in json.loads(installed("cards", "--json"))}
    assert files == {tmp_path / "site/quizzer/bundled_decks" / deck.name for deck in ROOT.glob("decks/*.yaml")}
