import pytest

from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

EXAM = "1. Acorns?\nA) ash\nB) oak\n\n2. Keys?\nA) ash\nB) oak\n\n"


@pytest.mark.parametrize(
    "sheet",
    [
        "## Answer Key\n|#|Topic|Answer|Why|\n|--|--|--|--|\n| 1 | A | B | Cups. |\n| 2 | B | **A** | Wings. |\n",
        "## Answers and explanations\n1. **B** - Cups.\n2. **A**\n   Wings.\n\n## Scoring\nOne mark each.\n",
        "<details><summary>Reveal</summary>\n\n**Q1: B** - Cups.\n\n**Q2: A** - Wings.\n</details>\n",
        "Answer Section\nMULTIPLE CHOICE\n1. ANS: B PTS: 1\nCups.\n2. ANS: A PTS: 1 DIF: Easy\nWings.\n",
        "# Answer key, with a word on each\n**Q1 — B ★.** Cups.\n**Q2 — A.** Wings.\n### Scoring\nOne mark each.\n",
        "Solutions\n1. Acorns?\nAnswer: B\nCups.\n2. Keys?\nAnswer: A\nWings.\n",
    ],
)
def test_closing_answers_bring_their_explanations(sheet):
    found = [(card["answer"], card["explanation"]) for card in cards_in(EXAM + sheet)]
    assert found == [("oak", "Cups."), ("ash", "Wings.")]


@pytest.mark.parametrize(
    "exam",
    [f"{EXAM}Answers\n1. B\n2. A\n\n{EXAM}Answers\n1. A\n2. B\n", f"{EXAM}{EXAM}Answers\n1. B\n2. A\n1. A\n2. B\n"],
)
def test_numbers_may_start_again_in_each_part(exam):
    assert keys_in(exam) == [["oak"], ["ash"], ["ash"], ["oak"]]


def test_one_list_is_not_shared_out_between_two_parts():
    assert len(skipped_in(f"{EXAM}{EXAM}Answers\n1. B\n2. A\n")) == 4


def test_questions_after_the_answers_are_not_swallowed():
    read = arrival(f"{EXAM}Answers\n1. B\n2. A\n\n3. Cones?\nA) fir\nB) oak\n")
    assert (len(read.blocks), len(read.reading.skipped)) == (2, 1)


def test_answers_on_one_line():
    assert keys_in(f"{EXAM}Answers: 1-b, 2-a\n") == [["oak"], ["ash"]]


def test_questions_without_options():
    cards = cards_in("## Trees\n1. Acorns?\n2. Cones?\n\n## Answers\n1. The oak.\n2. The fir.\n")
    assert [card["answer"] for card in cards] == ["The oak.", "The fir."]


def test_answers_folded_at_the_end_may_hold_numbered_lists():
    fold = "<details><summary>Q{} Answer</summary>\n\n**{}**\n\n1. Look.\n2. Think.\n</details>\n\n"
    assert keys_in(EXAM + fold.format(1, "B") + fold.format(2, "A")) == [["oak"], ["ash"]]


def test_remarks_on_numbered_options_are_no_list_of_answers():
    question = "## Question {}\nAcorns?\n1. ash\n2. oak\n\nSolution:\nThe answer is 2. oak\n\n- 1. No.\n- 2. So.\n"
    assert keys_in(question.format(7) + question.format(8)) == [["oak"], ["oak"]]
