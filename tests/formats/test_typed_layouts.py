"""Ways in which people mark options, keys and terms when they type them."""

import pytest

from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in
from tests.formats.test_misreadings import read_note

TERMS = {"Hail": "Balls of ice that fall", "Dew": "Water on grass at dawn", "Fog": "A cloud on the ground"}
KEYED = "### Which is ice?\n- [ ] Dew\n- [x] Hail\n\n### Which is wet?\n- [x] Dew\n- [ ] Dust\n\n"


def terms_in(entries):
    drafts = read_note(f"# Glossary\n\n{entries}").drafts
    return {draft.fields["term"]: draft.fields["definition"] for draft in drafts}


def sides_in(text):
    return [tuple(card.values()) for card in cards_in(text)]


@pytest.mark.parametrize(
    "question",
    [
        "Which is ice?\n● A) Dew\n● B) Hail\n\nAnswer -> B ; Hail\n",
        "1. Which is ice?\n   - ==a) Dew==\n   - *b) Hail*\n   - c) Fog\n\n**Answer:** b\n",
        "1. **Which is ice?**\n   - a) Dew\n   - ==b) Hail==\n   - c) Fog\n",
        "<ol>\n<li>\n\nWhich is ice?\n\n- A: Dew\n- B: Hail\n\n"
        "<details><summary>Answer</summary>\n\n#### Option: B\n\n</details>\n",
    ],
)
def test_options_and_keys_are_read_through_their_decoration(question):
    assert keys_in(question) == [["Hail"]]
    assert cards_in(question)[0]["question"].strip("*") == "Which is ice?"


def test_a_key_whose_options_were_not_read_makes_no_flashcard():
    text = "Question 1: Which is ice?\n~ a) Dew\n~ b) Hail\nAnswer: b) Hail\n"
    assert skipped_in(text) == ["line 1: its answer is a letter, but it has no two options lettered from A"]


@pytest.mark.parametrize(
    "card", ["Question. {}\n\nAnswer. {}", "Q){}\n\nA){}", "Q. {}\nA. {}", "1. **Q:** {}\n**A:** {}"]
)
def test_labels_are_no_part_of_a_card(card):
    sides = [(f"What is {term}?", definition) for term, definition in TERMS.items()]
    assert sides_in("\n\n".join(card.format(*each) for each in sides)) == sides


def test_a_verdict_in_brackets_is_the_key_and_ends_its_card():
    text = "1. Hail is ice. (True)\n2. Dew is dry.(FALSE)\n\nThat was the first half\n"
    assert keys_in(text) == [["True"], ["False"]]
    assert not any("explanation" in card for card in cards_in(text))


def test_a_checklist_among_questions_is_no_question():
    assert keys_in(KEYED + "### To revise\n- [x] Ice\n- [x] Rain\n- [ ] Wind\n") == [["Hail"], ["Dew"]]
    assert keys_in(KEYED + "### Select the wet ones\n- [x] Fog\n- [x] Rain\n- [ ] Wind\n")[2] == ["Fog", "Rain"]


def test_solutions_in_an_answer_are_no_key_sheet():
    text = "## 1. Ice\n\n### Q1: What is hail?\n**Answer:** Ice.\n\n## 2. Harm\n\n### Q2: What does it break?\n"
    text += "**Answer:** Glass.\n\n**Solutions:**\n1. Nets\n2. Shutters\n"
    hail, harm = cards_in(text)
    assert hail["answer"] == "Ice." and harm["answer"].endswith("Shutters")


def test_code_that_a_question_points_to_is_not_its_answer():
    text = "".join(
        f"{at}. What does this code print?\n\n   ```\n   print({at})\n   ```\n\n   &nbsp;\n\n" for at in "123"
    )
    with pytest.raises(QuizzerError, match="3 lines ask something"):
        read_note(text)


@pytest.mark.parametrize(
    "entry",
    ["{}: {}", "1. {}: {}", "{}:\n\n{}", "- __{}__: {}", "**{}-** {}", "**{} - **{}", "**{} -**{}", "**{}:** {}\n\nZ"],
)
def test_the_entries_of_a_glossary_are_terms(entry):
    assert terms_in("\n\n".join(entry.format(*each) for each in TERMS.items())) == TERMS


def test_a_label_in_a_glossary_is_no_term():
    text = "".join(f"{term}: {back}\nExample: in May\n\n" for term, back in TERMS.items())
    assert list(terms_in(text)) == list(TERMS)


def test_a_heading_above_a_table_is_no_term():
    tables = (
        f"## {term}\n\n| Italian | English |\n|---|---|\n| {term}o | {back} |\n\n" for term, back in TERMS.items()
    )
    assert sides_in("# Vocabulary\n\n" + "".join(tables)) == [(f"{term}o", back) for term, back in TERMS.items()]


def test_wider_gaps_part_cards_whose_sides_are_paragraphs():
    sides = [(f"[...] is {back.lower()}.", term) for term, back in TERMS.items()] + [
        ("Both are wet:\ndew\n[...]", "Fog")
    ]
    assert sides_in("\n\n\n\n".join(map("\n\n".join, sides))) == sides


@pytest.mark.parametrize("header", ["Sky\tShort description", "Weather\tGloss"])
def test_an_unusual_header_is_told_from_the_cells_below_it(header):
    rows = [*TERMS.items(), ("Smog", "Air that is full of smoke")]
    assert sides_in("\n".join([header, *map("\t".join, rows)])) == rows
    assert sides_in("\n".join(["Ice\tFrozen water", *map("\t".join, rows)]))[0] == ("Ice", "Frozen water")


def test_emoji_do_not_hide_the_names_in_a_header():
    text = "| # | ✏️ Question | ✅ Answer |\n|---|---|---|\n| 1 | What is hail? | Ice |\n\nFold it here.\n"
    assert sides_in(f"# Weather\n\n{text}") == [("What is hail?", "Ice")]


def test_a_key_sheet_may_have_arrows():
    text = (
        "1. Which is ice?\nA) Dew\nB) Hail\n\n2. Is dew wet?\n\n## Answer key\n\n1 → B\n\n**Part two:**\n\n2 → True\n"
    )
    assert keys_in(text) == [["Hail"], ["True"]]
    assert "explanation" not in cards_in(text)[0]


def test_the_only_option_that_was_kept_loses_its_letter():
    text = "".join(f"### Q{at}: What is {term}?\n\n- B: {TERMS[term]}\n\n" for at, term in enumerate(TERMS, 1))
    assert [back for _, back in sides_in(text)] == list(TERMS.values())


def test_a_topic_above_a_question_is_part_of_its_front():
    text = "".join(f"What is {term}?\n{back}\n\n" for term, back in TERMS.items()) + "Wind:\nWhat is a gale?\nA storm\n"
    assert sides_in(text)[-1] == ("Wind:\nWhat is a gale?", "A storm")


def test_options_numbered_as_answers_make_no_card():
    text = "1. Is hail dry?\n\nA1. True\n\n**A2. False**\n\n2. Is dew wet?\n\n**A1. True**\n\nA2. False\n"
    assert not arrival(text).blocks
    assert "several numbered answers" in skipped_in(text)[0]


def test_a_term_may_be_two_runs_of_bold_but_no_address():
    entries = "".join(f"**{term}** **alert**\n\n{back}\n\n" for term, back in TERMS.items())
    entries += "**Gale**\n**(http://example.org/gale)**\n\nA wind\n"
    assert list(terms_in(entries)) == [f"{term} alert" for term in TERMS]
