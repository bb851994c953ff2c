"""YAML that parses, but not as the text that its writer meant."""

import json

import pytest

GOOD = "- front: Capital of Peru?\n  back: Lima\n"


def imported(run, tmp_path, text):
    path = tmp_path / "cards.yaml"
    path.write_text(text)
    result = run("import", path)
    return result.output, [card["prompt"] for card in json.loads(run("cards", "--json").stdout)]


@pytest.mark.parametrize(
    "written",
    ["&c is an address", "&amp", "[&a one, two]", '"\\frac{a}{b}"', ">5", "x\n  hint: #1 rule"],
)
def test_a_card_that_yaml_would_change_is_skipped_with_the_reason(run, tmp_path, written):
    output, prompts = imported(run, tmp_path, f"{GOOD}- front: Damaged\n  back: {written}\n")
    assert prompts == ["Capital of Peru?"]
    assert "quotes" in output


def test_a_damaged_pair_names_its_line(run, tmp_path):
    output, prompts = imported(run, tmp_path, "- [Peru, Lima]\n- [C, &c is an address]\n")
    assert prompts == []
    assert "on line 2, '&c'" in output


def test_an_anchor_that_is_used_and_a_real_escape_are_read(run, tmp_path):
    text = '- {front: One, back: &same Lima}\n- {front: Two, back: *same}\n- {front: Three, back: "a\\nb\\u00a0c"}\n'
    assert imported(run, tmp_path, text)[1] == ["One", "Two", "Three"]
