import json
import re

import pytest

from tests.formats.reading import arrival, cards_in, keys_in, options_of, skipped_in

EXAM = [
    {"question": "Which is a gas?", "choices": ["Iron", "`Ne`"], "answer": "`Ne`"},
    {"question": "Which is a metal?", "choices": ["Tin", "Argon"], "answer": "Tin"},
]


def twice(shape):
    """The two questions of EXAM in one layout."""
    first = {"n": 1, "q": "Which is a gas?", "a": "Iron", "b": "`Ne`", "key": "B", "right": "`Ne`", "x": " ", "y": "x"}
    second = {
        "n": 2,
        "q": "Which is a metal?",
        "a": "Tin",
        "b": "Argon",
        "key": "A",
        "right": "Tin",
        "x": "X",
        "y": " ",
    }
    return "# Elements\n\n" + "\n".join(shape.format(**each) for each in (first, second))


@pytest.mark.parametrize(
    "shape",
    [
        "#### Q{n}. {q}\n\n- [{x}] {a}\n- [{y}] {b}\n",
        "### {q}\n\n* [{x}] {a}\n* [{y}] {b}\n\n**[⬆ Back to Top](#top)**\n",
        "{n}. {q}\n   - [{x}] A. {a}\n   - [{y}] B. {b}",
        "{q}\n\n- [{x}] {a}\n- [{y}] {b}\n",
        "## Question {n}\n\n{q}\n\n1. [{x}] {a}\n1. [{y}] {b}\n",
        "{n}. {q}\n    - A. {a}\n    - B. {b}\n\n    <details><summary>Answer</summary>\n"
        "      Correct answer: {key}\n    </details>\n",
        "###### {n}. {q}\n\n- A: {a}\n- B: {b}\n\n<details><summary><b>Answer</b></summary>\n<p>\n\n"
        "#### Answer: {key}\n\n</p>\n</details>\n\n---\n",
        "**{n}. {q}**\n\nA) {a}  \nB) {b}\n\n**Answer: {key}) {right}**\n",
        "**Question {n}**\n{q}\n*   a) {a}\n*   b) {b}\n*   **Correct Answer:** {key}\n\n---\n",
        "**{q}**\n\n- A. {a}\n- B. {b}\n\n<details>\n<summary>Show</summary>\n\n**{key}. {right}**\n\n</details>\n",
        "## Question {n}\n### {q}\n**Options:**\n- **A.** {a}\n- **B.** {b}\n\n### Answer\n\n{key}\n",
        "### {n}. {q}\n- [ ] A) {a}\n- [ ] B) {b}\n\n> Answer: **{key}**\n",
        "{n}. {q} <br>\nA. {a} <br>\nB. {b} <br>\n<b>Answer: {key}</b>\n",
        "* **Q{n}:** {q}\n  a) {a}\n  b) {b}\n\n  Answer: {key}\n",
        "- {q}\n  A) {a}\n  B) {b}\n  Answer: {key}\n",
        "Q: {q}\nA: {a}\nB: {b}\n\n**Answer**: {key}\n",
    ],
)
def test_an_exam_reads_the_same_in_any_layout(shape):
    assert [card | {"question": card["question"].strip("*")} for card in cards_in(twice(shape))] == EXAM
    assert arrival(twice(shape)).reading.title == "Elements"


def test_code_belongs_to_the_option_above_it_and_is_never_syntax():
    code = "```\n# one\n- [x] two\n```"
    (card,) = cards_in(
        f"## Q1. Pick\n\n- [ ] A\n\n{code}\n\n- [x] B\n\n```\nb\n```\n\nSince *b*.\n\n[Reference](https://a.example/b_(c))\n"
    )
    assert options_of(card) == [(code, False), ("```\nb\n```", True)]
    assert (card["explanation"], card["source"]) == ("Since b.", "https://a.example/b_(c)")


def test_an_explanation_is_kept_out_of_the_last_option():
    (card,) = cards_in("## Q1. Pick\n\n- [x] a\n- [x] b\n- [ ] c\n\n```\nwhy\n```\n")
    assert card == {
        "question": "Pick",
        "choices": ["a", "b", "c"],
        "answer": ["a", "b"],
        "explanation": "```\nwhy\n```",
    }


def test_an_indented_explanation_is_not_code():
    text = "1. Gas?\n    - A. Tin\n    - B. Neon\n\n    Answer: B\n\n    Explanation: It glows.\n\n    It is noble.\n"
    assert cards_in(text)[0]["explanation"] == "It glows.\n\nIt is noble."


def test_a_question_with_no_key_or_two_is_skipped():
    text = "## Q1. A?\n- [ ] a\n- [ ] b\n## Q2. B?\n- [x] a\n- [ ] b\n\nAnswer: B\n## Q3. C?\n- [x] a\n- [ ] b\n"
    assert skipped_in(text) == [
        "line 1: no option is marked as right",
        "line 4: its answer and its marked option disagree",
    ]


def test_a_plus_in_a_box_marks_the_right_option():
    assert keys_in("### Q1.\nGas?\n\n    []  Tin\n    [+]  Neon\n") == [["Neon"]]


def test_a_tick_or_bold_marks_the_right_option_and_does_not_show():
    assert keys_in("### 1. Gas?\n- A. Tin\n- B. Neon ✅\n### 2. Metal?\n- **A. Tin**\n- B. Neon\n") == [
        ["Neon"],
        ["Tin"],
    ]


def test_hashcards():
    text = (
        '---\nname = "Sums"\n---\n<!-- Q: no -->\nQ: What is\n*one*?\nA:\n```\nQ: a[0]\n```\n\n---\nA note.\n\n'
        "C: [$x[0]$] and `a[1]` \\[sic\\] in [a [b] c], see [this](https://a.example)\n\n## More\n\n"
        "Q: a::b\nA:c\n---\nd::e\n"
    )
    assert cards_in(text) == [
        {"question": "What is one?", "answer": "```\nQ: a[0]\n```"},
        {"cloze": "{{$x[0]$}} and `a{{1}}` [sic] in {{a [b] c}}, see this (https://a.example)"},
        {"question": "a::b", "answer": "c"},
        {"question": "d", "answer": "e"},
    ]
    assert arrival(text).reading.title == "Sums"


def test_broken_hashcards_are_reported():
    text = "Q: a\nA: b\nQ: alone\nC: none\nC: [open\nQ: c\nA: d\nA: e\n---\nA: f"
    assert [each.partition(":")[0] for each in skipped_in(text, format="hashcards")] == [
        f"line {at}" for at in (3, 4, 5, 6, 10)
    ]


def test_obsidian():
    text = (
        "Prose with `a::b` and a == b.\n\n#flashcards/words\n## Nouns\n- chat::cat\nchien:::[[Dogs|dog]] ^ab12cd\n\n"
        "Two\nlines\n?\n`x::y`\nz::w\n\n## Front\n??\nback\n\n#flashcards/facts ==Rome==^[city] is in ==2;;Italy==.\n"
    )
    assert [(draft.deck, *draft.fields.values()) for draft in arrival(text).blocks.values()] == [
        ("words", "chat", "cat"),
        ("words", "chien", "dog"),
        ("words", "Two\nlines", "`x::y`\nz::w"),
        ("words", "Front", "back"),
        ("facts", "{{Rome::city}} is in {{c2::Italy}}."),
    ]


def test_obsidian_due_dates_are_kept(run):
    text = (
        "#flashcards\na::b\nc::d <!--SR:!2031-02-03,40,250-->\ne:::f\n<!--SR:!2031-03-04,5,250!2000-01-01,1,250-->\n\n"
        "==g== and ==h==\n<!--SR:!2031-04-05,6,250!2031-05-06,7,250-->\n"
    )
    for _ in range(2):
        assert run("import", input=text).exit_code == 0
    cards = json.loads(run("cards", "pasted", "--json").stdout)
    assert [{item["name"]: (item["due"] or "")[:10] for item in card["items"]} for card in cards] == [
        {"card": ""},
        {"card": "2031-02-03"},
        {"definition": "2031-03-04", "term": ""},
        {"c1": "2031-04-05", "c2": "2031-05-06"},
    ]


def test_an_obsidian_card_with_its_own_separator_is_reported_until_that_is_named():
    text = "a ->> b\n<!--SR:!2031-02-03,40,250-->\n"
    assert "--separator" in skipped_in(text)[0]
    assert cards_in(text, separator="->>") == [{"question": "a", "answer": "b"}]


def test_a_reason_on_the_line_of_the_key_keeps_its_marks():
    (card,) = cards_in("## Q1. Pick\n- A. x\n- B. y\n\n**Answer:** **B** - `y` is **good**\n")
    assert (card["answer"], card["explanation"]) == ("y", "`y` is **good**")


@pytest.mark.parametrize("name", ["aws-details", "javascript-details", "linkedin-git", "linkedin-python"])
def test_the_samples_keys_agree_with_a_plain_search(samples, name):
    text = (samples / f"markdown/{name}.md").read_text(encoding="utf-8")
    keys = re.findall(r"(?m)(?:Correct answer|^#### Answer): ([A-F, ]+)$", text)
    expected = [[ord(letter) - ord("A") for letter in re.findall("[A-F]", key)] for key in keys]
    for question in () if keys else re.split(r"(?m)^#### Q", text):
        options = re.findall(r"(?m)^- \[([ x])\](.*)", question)
        if len(set(options)) < len(options) and "```" not in question:
            options = list(dict.fromkeys(options))
        expected += filter(None, [[at for at, (mark, _) in enumerate(options) if mark == "x"]])
    cards = [draft.fields for draft in arrival(text).blocks.values()]
    assert [[at for at, (_, is_right) in enumerate(options_of(card)) if is_right] for card in cards] == expected


@pytest.mark.parametrize("right", ["**oak**", "oak ✅", "oak\n\n**Answer:** oak"])
def test_options_may_be_plain_bullets(right):
    assert keys_in(f"## Acorns?\n- ash\n- {right}\n\n## Cups?\n- elm\n- {right}\n") == [["oak"], ["oak"]]


@pytest.mark.parametrize("key", ["The correct answer is **B**. It has cups.", "> ✅ **Correct Answer: B)** oak"])
def test_a_key_with_bold_inside_it(key):
    assert keys_in(f"### 1. Acorns?\nA. ash\nB. oak\n\n{key}\n") == [["oak"]]


@pytest.mark.parametrize(
    "code", ["*args, *kwargs in a*b*c", "2*3*4", "(a+b)*(c+d)*(e)", "x**2 + y**2", "*.py or *.txt", "*test*.py"]
)
def test_the_stars_of_code_are_not_read_as_emphasis(code):
    cards = cards_in(f"Q: **Which** *one*?\nA: {code}\n\nQ: And?\nA: **S**alt\n", markup="markdown")
    assert [(card["question"], card["answer"]) for card in cards] == [("**Which** one?", code), ("And?", "Salt")]
