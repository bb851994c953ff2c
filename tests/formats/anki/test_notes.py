import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.app.importing.reading import read_path
from quizzer.formats.anki.templates import parse, render
from quizzer.formats.base import InputFile
from quizzer.formats.registry import reader_for
from quizzer.model.errors import QuizzerError
from tests.formats.anki.packages import BACK, CLOZE, REVERSED, note, package


@pytest.fixture
def read(tmp_path):
    return lambda *notes: read_path(package(tmp_path / "a.apkg", notes))


def fields_of(arrival):
    return [{key: value for key, value in block.card.fields.items() if key != "id"} for block in arrival.blocks]


def custom(front, back, *fields, css=""):
    return {"fields": list(fields or ("Front", "Back", "More")), "templates": [(front, back)], "css": css}


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (custom("{{ Front }}{{#More}}!{{/More}}{{^More}}?{{/More}}", BACK), {"question": "wren!", "answer": "small"}),
        (custom("{{Front}}", "{{Front}}<hr>{{Back}}"), {"question": "wren", "answer": "small"}),
        (custom("{{Front}}", "{{Front}}<br>{{More}}<hr id='answer'/>{{Back}}"), {"answer": "brown\n\nsmall"}),
        (custom("{{Front}} {{hint:More}}", BACK), {"question": "wren", "explanation": "More: brown"}),
        (custom("{{Front}}<p class='a b'>{{More}}</p>", BACK, css=".b{display:none}"), {"question": "wren"}),
        (custom("{{Front}}<p class=b>{{More}}", BACK, css="@media x{.b{display:none}}"), {"question": "wren\n\nbrown"}),
        (custom("{{Front}}{{type:Back}}", "{{Front}}<hr id=answer>{{type:Back}}"), {"answer": "small", "typed": True}),
        (custom("{{edit:Front}}{{tts en_GB:More}}", BACK), {"question": "wren"}),
        (custom("<script>show('{{Front}}')</script>", "{{Back}}"), {"question": "wren", "answer": "small"}),
        (custom("{{Front}}<a onclick='x()'>Show</a>", BACK), {"question": "wren"}),
        (custom("{{Subdeck}}: {{Front}}", BACK), {"question": "Birds: wren"}),
    ],
)
def test_a_card_shows_what_its_templates_show(read, kind, expected):
    assert expected.items() <= fields_of(read(note("wren", "small", "brown", type=kind)))[0].items()


def test_readings_of_japanese(read):
    kind = custom("{{kanji:Front}}", "{{furigana:Front}}<br>{{kana:Front}}")
    (card,) = fields_of(read(note("日本[にほん]の 鳥[とり]", type=kind)))
    assert card == {"question": "日本の鳥", "answer": "日本(にほん)の鳥(とり)\nにほんのとり"}


def test_only_the_cards_that_anki_has_are_made(read):
    arrival = read(note("a", "b", type=REVERSED, cards=[{}, {}]), note("c", "d", type=REVERSED, cards=[{"ord": 1}]))
    assert [(card["question"], "reverse" in card) for card in fields_of(arrival)] == [("a", True), ("d", False)]


def test_new_cards_keep_their_order(read):
    arrival = read(note("late", "x", cards=[{"due": 9}]), note("early", "y", cards=[{"due": 2}]))
    assert [card["question"] for card in fields_of(arrival)] == ["early", "late"]


def test_fields_that_no_card_shows_are_named(read):
    arrival = read(note("wren", "small", "private", type=custom("{{Front}}", BACK)))
    assert any("the fields More" in line for line in arrival.reading.how)


def test_cloze_keeps_its_numbers_and_other_braces_stay_text(read):
    arrival = read(note("{{c1::a {{c3::b::hint}}}} {{name}}", "more", type=CLOZE, cards=[{}, {"ord": 1}, {"ord": 2}]))
    assert fields_of(arrival) == [{"cloze": r"{{c1::a {{c3::b::hint}}}} \{{name}}", "explanation": "more"}]
    assert arrival.items == 2
    assert [each.reason for each in arrival.reading.skipped] == ["its deletion is empty, or no longer in the note"]


@pytest.mark.parametrize(
    ("text", "reason"), [("plain", "no deletion"), ("{{c1::image-occlusion:rect}}", "mask cannot be read")]
)
def test_cloze_notes_that_cannot_be_asked_are_reported(read, text, reason):
    assert reason in read(note(text, "", type=CLOZE)).reading.skipped[0].reason


LETTERED = custom("{{Question}}", "{{Ans}}", "Question", "option_1 (A)", "option_2 (B)", "option_3 (C)", "Ans")
MASKED = custom("{{Question}}", "{{Answers}}", "Question", "Q_1", "Q_2", "Q_3", "Answers")


@pytest.mark.parametrize(
    ("kind", "key", "right"),
    [
        (LETTERED, "b", ["1"]),
        (LETTERED, "A, C", ["7", "9"]),
        (LETTERED, "9", ["9"]),
        (LETTERED, "1", None),  # the first option, or the one that reads 1
        (LETTERED, "D", None),
        (MASKED, "1 0 1", ["7", "9"]),
        (MASKED, "1 0", None),
    ],
)
def test_a_key_is_read_only_where_it_is_clear(read, kind, key, right):
    arrival = read(note("Which?", "7", "1", "9", key, type=kind))
    (card,) = fields_of(arrival)
    assert (card["answer"] if "choices" in card else None) == right
    assert any("unclear key" in line for line in arrival.reading.how) == (right is None)


@pytest.mark.parametrize(("style", "answer"), [("display:none", ["x"]), ("", "so")])
def test_the_first_choice_is_right_only_where_a_script_shuffles_them(read, style, answer):
    kind = custom("{{Front}}<div style='" + style + "'>{{Choices}}</div>", BACK, "Front", "Choices", "Back")
    assert fields_of(read(note("Which?", "x<br>y", "so", type=kind)))[0]["answer"] == answer


@given(st.lists(st.sampled_from(["{{", "}}", "#", "/", "^", "A", ":", "kana", "<a ", "class=b", ">", "<!--"])))
def test_any_template_renders_and_leaves_no_known_field_unfilled(pieces):
    assert render(parse("{{A}}" + "".join(pieces), ".b{display:none}"), {"A": "x"}).startswith("x")


def text(content):
    incoming = InputFile("a.txt", content.encode())
    assert reader_for(incoming).name == "anki-text"
    return reader_for(incoming).read(incoming)


def test_text_follows_its_header():
    reading = text(
        "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags:all\n"
        '"#1";Basic (and reversed card);A::B;"two\n# lines";<b>back</b>\n# a comment\n\n2;Cloze;A;{{c1::x}} y;more\n'
    )
    found = [(draft.deck, draft.where, *list(draft.fields.values())[:3]) for draft in reading.drafts]
    assert found == [
        ("A/B", "line 7", "two # lines", "**back**", "true"),
        ("A", "line 11", "{{c1::x}} y", "more", ["all"]),
    ]


def test_plain_text_stays_as_typed():
    (draft,) = text("#html:false\nList<int> & `x`\t\\(a<b\\)\n").drafts
    assert draft.fields == {"question": r"List<int> & \`x\`", "answer": "$a<b$"}


def test_text_saved_by_a_spreadsheet():
    (draft,) = text("#separator:comma,,\n#html:true,,\n#tags column:3,,\n<b>a</b>,b,t\n").drafts
    assert draft.fields == {"question": "**a**", "answer": "b", "tags": ["t"]}
    with pytest.raises(QuizzerError, match="no row has the separator 'tab'"):
        text("#separator:tab\n#deck column:1\nd;a;b\n")


@pytest.mark.parametrize(
    ("header", "skipped"),
    [
        ("Verbs, week 3\t\t\n\t\t\n#separator:tab\n#html:true\n#tags column:3\n", ["line 1"]),
        ('"#separator:tab"\t""\t""\n"#html:true"\n"#tags column:3"\n', []),
        ('"Verbs"\t""\n"#html:true"\t""\n"#columns:Front"\t"Back"\t"Tags"\n', ["line 1"]),
    ],
)
def test_a_header_is_found_under_a_title_and_inside_quotes(header, skipped):
    reading = text(f'{header}"#tags: <b>a</b>"\t"b"\t"t"\n')
    assert [draft.fields for draft in reading.drafts] == [{"question": "#tags: **a**", "answer": "b", "tags": ["t"]}]
    assert [each.where for each in reading.skipped] == skipped


def test_text_pasted_in_a_fence_or_padded_is_the_same_notes():
    (clean,) = text("#separator:tab\n#guid column:1\ng\ta\tb\n").drafts
    (pasted,) = text("```txt\n#separator:tab\n#guid column:1\n g \ta\tb\n```\n").drafts
    assert (pasted.fields, pasted.where) == (clean.fields, "line 4")


def test_text_that_is_cut_short_inside_quotes_is_refused():
    with pytest.raises(QuizzerError, match=r"a\.txt:3: a quote is never closed"):
        text('#separator:tab\na\tb\nc\t"d\ne')


@pytest.mark.parametrize(("field", "key"), [("Answer", "oak"), ("Answer", "2"), ("Back", "B")])
def test_a_key_beside_a_list_of_choices_names_the_right_one(read, field, key):
    kind = custom("{{Front}}<div hidden>{{Choices}}</div>", "{{" + field + "}}", "Front", "Choices", field)
    assert fields_of(read(note("Acorns?", "ash<br>oak<br>elm", key, type=kind)))[0]["answer"] == ["oak"]


@pytest.mark.parametrize(("other", "answer"), [("0", ["oak"]), ("3", ["ash"])])
def test_all_notes_of_a_type_settle_where_numbers_count_from(read, other, answer):
    kind = custom("{{Front}}", "{{Ans}}", "Front", "A", "B", "C", "Ans")
    notes = [note(f"Tree {key}?", "ash", "oak", "elm", key, type=kind) for key in ("1", other)]
    assert {card["question"]: card["answer"] for card in fields_of(read(*notes))}["Tree 1?"] == answer


def test_a_folded_hint_stays_off_the_front(read):
    kind = custom("{{Front}}<details><summary>Hint</summary>{{Hint}}</details>", "{{Back}}", "Front", "Back", "Hint")
    (card,) = fields_of(read(note("Acorns?", "oak", "three letters", type=kind)))
    assert (card["question"], card["explanation"]) == ("Acorns?", "Hint: three letters")
