"""Columns whose names do not say what they hold."""

import pytest

from quizzer.model.errors import QuizzerError
from tests.formats.reading import arrival, cards_in, keys_in, options_of


def test_only_columns_that_stand_together_are_options():
    rows = "Paper,Question,W,X,Y,Answer\nMay,Which is ice?,Dew,Hail,Fog,B\nJune,Which is cloud?,Dew,Hail,Fog,C\n"
    assert options_of(cards_in(rows)[0]) == [("Dew", False), ("Hail", True), ("Fog", False)]


def test_a_column_of_file_names_holds_pictures():
    [card] = cards_in("Question,Answer,Scan\nWhich cloud is this?,Cirrus,sky.png\n")
    assert "sky.png)" in card["question"] and "explanation" not in card


def test_letters_for_answers_with_no_options_are_refused():
    rows = (
        "Question,Picks,Answer\nWhich is ice?,Dew or Hail,B\nWhich is wet?,Sun or Dew,B\nWhich is low?,Fog or Sun,A\n"
    )
    with pytest.raises(QuizzerError, match="no options were found"):
        arrival(rows)


def test_a_header_in_traditional_chinese_may_have_a_remark():
    assert keys_in("題幹（必填）,選項A,選項B,正確答案\n何者是冰？,露,雹,B\n") == [["雹"]]


def test_a_sign_in_a_markdown_cell_is_no_list_or_quote():
    cards = cards_in("| Question | Answer |\n|---|---|\n| Sum? | + |\n| Strong wind? | > 6 |\n", markup="markdown")
    assert [card["answer"] for card in cards] == ["+", "> 6"]


@pytest.mark.parametrize("ending", ["?", "."])
def test_a_first_column_that_repeats_is_a_topic_and_not_the_question(ending):
    rows = [("Ice", "hail"), ("Ice", "sleet"), ("Ice", "frost"), ("Air", "wind"), ("Air", "haze"), ("Air", "smog")]
    cards = cards_in("".join(f"{topic}|Describe {word}{ending}|All about {word}\n" for topic, word in rows))
    assert cards[3] == {"question": f"Describe wind{ending}", "answer": "All about wind", "tags": ["Air"]}


def test_a_question_that_repeats_stays_the_question():
    rows = "".join(f"What is this cloud?\t{name}\tSeen on day {day}\n" for day, name in enumerate("ABCDEF"))
    assert {card["question"] for card in cards_in(rows)} == {"What is this cloud?"}


def test_the_colon_of_an_address_parts_no_card():
    read = arrival("dew:water on grass\nhail:balls of ice\nfog:low cloud\nhttps://example.org/clouds\n")
    assert [draft.fields["term"] for draft in read.blocks.values()] == ["dew", "hail", "fog"]
    assert [each.where for each in read.reading.skipped] == ["line 4"]


def test_a_few_sentences_are_not_split_at_their_commas():
    notes = (
        "Covers rain, snow and hail (that is, all that falls) in the hills.\n\n"
        "Gauges are read each morning by a volunteer, who sends the figure in.\n\n"
        "Some people doubt the older figures for the valley, or find them too low.\n"
    )
    assert not arrival(notes).blocks
