"""The plug-in that the manual shows is installed, and used through the commands."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from quizzer.generators.base import Generator
from quizzer.plugins import PluginError, Registry
from tests.test_api import PAGE


def example(language):
    return re.search(rf"(?ms)^```{language}\n(.*?)^```$", PAGE.read_text(encoding="utf-8"))[1]


@pytest.fixture
def site(tmp_path):
    """Return a folder that holds the package as an installer leaves it."""
    project = tomllib.loads(example("toml"))["project"]
    metadata = tmp_path / "site" / "quizzer_extras-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: 1.0\n")
    lines = []
    for group, entries in project["entry-points"].items():
        lines += [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
    (metadata / "entry_points.txt").write_text("\n".join(lines))
    (metadata.parent / "quizzer_extras.py").write_text(example("python"), encoding="utf-8")
    return metadata.parent


@pytest.fixture
def command(site):
    """Run quizzer in a process of its own, in which the package is installed."""

    def run(*arguments, input="", status=0):
        path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
        result = subprocess.run(
            [sys.executable, "-B", "-m", "quizzer", *map(str, arguments)],
            input=input,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | {"PYTHONPATH": path},
        )
        assert result.returncode == status, result.stdout + result.stderr
        assert "Traceback" not in result.stderr
        return result

    return run


def reviews(command):
    return [item["reviews"] for card in json.loads(command("cards", "--json").stdout) for item in card["items"]]


def test_a_kind_keeps_its_progress_while_its_plugin_is_away(command, write_deck, site, tmp_path):
    write_deck("- backwards: stressed\n- {question: Peru, answer: Lima}")
    assert "Spell stressed backwards." in command("study", "--limit", 1, input="desserts\n").stdout
    shutil.move(site, tmp_path / "away")
    assert "'backwards' is not installed" in command("study", "--practice", input="\n3\n", status=1).stderr
    command("check", "--rebuild")
    assert reviews(command) == [0]
    shutil.move(tmp_path / "away", site)
    command("check", "--rebuild")
    assert reviews(command) == [1, 0]


def test_a_generator_serves_decks_and_worksheets(command, write_deck):
    problems = json.loads(command("generate", "times-tables", "--count", 4, "--json").stdout)
    factors = [list(map(int, re.findall(r"\d+", problem["prompt"]))) for problem in problems]
    assert [str(left * right) for left, right in factors] == [problem["answer"] for problem in problems]
    assert {left for left, _ in factors} == {7, 8}
    write_deck("- generator: times-tables")
    assert "What is 7 × " in command("study", "--limit", 1, input="1\n").stdout
    assert reviews(command) == [1, 0]


def test_a_broken_plugin_is_named_and_spares_other_cards(command, write_deck, site):
    (site / "quizzer_extras.py").write_text("import a_library_that_is_missing")
    write_deck("- backwards: stressed\n- generator: times-tables\n- {question: Peru, answer: Lima}")
    result = command("study", input="")
    assert "Peru" in result.stdout
    assert result.stderr.count("The plug-in 'backwards' (quizzer.kinds) cannot be used") == 1
    message = command("generate", "times-tables", status=1).stderr
    assert "No module named 'a_library_that_is_missing'. Update or uninstall the package 'quizzer-extras'." in message


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("GENERATOR = 3", "is not an instance of Generator"),
        ("", "has no attribute 'GENERATOR'"),
        ("from quizzer.generators.confusion_matrix import GENERATOR", "must be 'times-tables'"),
    ],
)
def test_a_plugin_of_the_wrong_shape_is_refused(site, monkeypatch, code, reason):
    (site / "quizzer_extras.py").write_text(code)
    monkeypatch.syspath_prepend(site)
    with pytest.raises(PluginError, match=reason):
        Registry("quizzer.generators", Generator, {}).get("times-tables")
    del sys.modules["quizzer_extras"]


def test_built_in_cards_are_read_without_looking_for_plugins(command, write_deck, site):
    (site / "quizzer_extras.py").write_text("raise SystemExit('The plug-in was imported.')")
    write_deck("- generator: confusion-matrix\n- {question: Peru, answer: Lima}\n- {term: Mean, definition: Average}")
    command("due")
