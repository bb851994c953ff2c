"""The manual cannot drift: its commands run, its decks load, and it names every command, option and setting."""

import re
import shlex
import shutil
import tomllib
from pathlib import Path

import click
import pytest

from quizzer.cli.main import COMMANDS, quizzer
from quizzer.model.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "benchmarks/README.md", *sorted(ROOT.glob("docs/*.md"))]
REFERENCE = ROOT / "docs" / "commands.md"


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", text_of(page))


def prose(page):
    return re.sub(r"(?ms)^(`{3,}).*?^\1$|`[^`\n]*\]\([^`\n]*`", "", text_of(page))


def commands_on(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines() if line.startswith("quizzer ")]


def command_named(name):
    return quizzer.get_command(click.Context(quizzer), name)


def options_of(name):
    return [option for option in command_named(name).params if isinstance(option, click.Option)]


@pytest.mark.parametrize("page", [page for page in PAGES if commands_on(page)], ids=lambda page: page.name)
def test_documented_commands_run(page, run, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "work" / "data")
    monkeypatch.chdir(tmp_path / "work")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "work"))
    for line in commands_on(page):
        command, _, target = line.partition(" > ")
        result = run(*shlex.split(command, comments=True)[1:], input="")
        assert result.exit_code == 0, f"{line}\n{result.output}"
        if target:
            Path(target.split()[0]).write_text(result.stdout, encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "yaml")], ids=lambda page: page.name)
def test_documented_decks_lint_clean(page, run, write_deck):
    for block in blocks(page, "yaml"):
        deck = write_deck(block)
        deck.with_name("river.png").touch()
        result = run("lint", "--strict", deck)
        assert result.exit_code == 0, f"{block}\n{result.output}"


def test_the_reference_lists_every_command_with_exactly_its_options():
    rows = re.findall(r"(?m)^\| \[?`([a-z]+)[^|]*\|([^|]*)\|$", text_of(REFERENCE).split("\n## ")[0])
    documented = {name: set(re.findall(r"--[\w-]+", options)) for name, options in rows}
    assert documented == {
        name: {flag for option in options_of(name) for flag in option.opts + option.secondary_opts if flag[:2] == "--"}
        for name in COMMANDS
    }


@pytest.mark.parametrize("name", COMMANDS)
def test_help_explains_each_option_and_has_an_example_that_parses(name):
    assert all(option.help for option in options_of(name))
    example = re.search(rf"Example: quizzer {name}\b([^>|\n]*)", command_named(name).help)
    command_named(name).make_context(name, shlex.split(example[1]))


def test_the_reference_shows_every_setting_with_its_default():
    documented = tomllib.loads(blocks(REFERENCE, "toml")[0])
    defaults = {name: value for name, value in Settings()._asdict().items() if value is not None}
    del defaults["decks"]
    assert documented == {name: list(value) if isinstance(value, tuple) else value for name, value in defaults.items()}


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", text_of(ROOT / "README.md")))
    assert listed == {page.name for page in (ROOT / "docs").glob("*.md")}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", prose(target))
            assert anchor in {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings}
