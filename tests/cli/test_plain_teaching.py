from tests.study.test_teaching import DEFINITIONS, LESSON, TYPED


def test_a_lesson_is_printed_once_and_reads_no_line(run, write_deck):
    write_deck(LESSON)
    first = run("study", "--limit", 1, input="\n3\n").output
    assert first.index("page 2 of 2") < first.index("Where is a delta?") < first.index("1 of 1 right")
    assert "Lesson" not in run("study", input="\n3\n").output


def test_an_introduction_does_not_change_the_order_of_a_scripts_questions(run, write_deck):
    write_deck("- {term: Delta, definition: Land at a river's mouth., ask: term}\n" + TYPED)
    output = run("study", input="Delta\nWashington\n").output
    assert output.index("New term: Delta") < output.index("Which term") < output.index("2 of 2 right")


def test_a_preview_shows_the_hint_and_the_points(run, write_deck):
    output = run("preview", write_deck(DEFINITIONS + TYPED)).output
    assert all(text in output for text in ("Hint: A president.", "  - Ignores false alarms"))


def test_letters_suggest_a_grade_or_record_a_confusion(run, write_deck):
    write_deck(DEFINITIONS)
    output = run("study", input="what it finds\na, b\n2\n\na\n").output
    assert "That suggests 2 Hard." in output
    assert "Mistake: Confuses “Precision” with “Recall”" in output


def test_hint_not_knowing_and_an_accepted_wording(run, write_deck):
    write_deck(TYPED)
    output = run("study", input="/hint\n/idk\nDC\n/accept\n").output
    assert all(text in output for text in ("Hint: A president.", "Here is the answer.", "from now on."))
    assert "1 of 1 right" in run("study", "--practice", input="DC\n").output
