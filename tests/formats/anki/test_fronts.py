"""Cards show what Anki shows, and no more."""

import pytest

from quizzer.app.importing.reading import read_path
from quizzer.formats.anki.notes import shown
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.model.errors import QuizzerError
from quizzer.model.questions import Outcome
from tests.formats.anki.packages import BACK, CLOZE, note, package
from tests.formats.anki.test_notes import custom, fields_of, text

OCCLUSION = custom("{{cloze:Shapes}}{{Image}}", "{{Extra}}{{Header}}", "Shapes", "Image", "Header", "Extra")
OCCLUSION["cloze"] = True


@pytest.fixture
def read(tmp_path):
    return lambda *notes, **options: read_path(package(tmp_path / "a.apkg", notes, **options))


def cloze_type(front):
    return custom(front, front, "A", "B") | {"cloze": True}


@pytest.mark.parametrize(
    ("front", "fields", "expected"),
    [
        ("{{cloze:A}}<br>{{cloze:B}}", ("x {{c1::a}}", "a {{c2::b}}"), ["x {{c1::a}}", "a {{c2::b}}"]),
        ("{{cloze:A}} {{#c2}}{{B}}{{/c2}}", ("{{c1::a}} {{c2::b::h}}", "c"), ["{{c1::a}} b", "a {{c2::b::h}} c"]),
        ("{{kana:cloze:A}}", ("{{c1,2::山[やま]}}です", ""), ["{{c1,2::やま}}です"]),
        ("{{cloze:A}}", ("{{c0::z}} {{c1::a {{c2::b}}}} {{c3::open", ""), ["z {{c1::a {{c2::b}}}}"]),
    ],
)
def test_a_deletion_has_only_its_own_text_around_it(read, front, fields, expected):
    arrival = read(note(*fields, type=cloze_type(front), cards=[{}, {}]))
    assert [card["cloze"] for card in fields_of(arrival)] == expected
    assert [name for draft in arrival.blocks.values() for name in draft.history] == ["c1", "c2"]


def test_typed_answers(read):
    accents = custom("{{Front}}{{type:nc:Back}}", "{{type:nc:Back}}")
    typed_cloze = CLOZE | {"templates": [("{{cloze:Text}}{{type:cloze:Text}}", "{{cloze:Text}}")]}
    assert fields_of(read(note("pupil", "élève", type=accents), note("a {{c1::b}}", "", type=typed_cloze))) == [
        {"question": "pupil", "answer": "élève", "typed": True, "accept": ["eleve"]},
        {"cloze": "a {{c1::b}}", "typed": True},
    ]


@pytest.mark.parametrize(
    ("front", "back", "right", "wrong"),
    [
        ("{{type:nc:Back}}", "café", "cafe", "cave"),
        ("{{type:nc:Back}}", "cafe", "café", "cave"),
        ("{{type:Back}}", "café", "café", "cafe"),
        ("{{type:Back}}", "<ruby>山<rt>やま</rt></ruby>", "山やま", "やま"),
        ("{{type:nc:Back}}", "<ul><li>blé </li><li>café</li></ul>", "ble café", "café"),
        ("{{^Back}}{{type:Front}}{{/Back}}{{#Back}}{{type:Back}}{{/Back}}", "café", "café", "coffee"),
    ],
)
def test_what_anki_marks_right_is_right(read, front, back, right, wrong):
    [card] = fields_of(read(note("coffee", back, type=custom("{{Front}}" + front, "{{FrontSide}}"))))
    judge = kind_named("basic").ask(card, "", AskContext(0)).judge
    assert judge(right).outcome is Outcome.RIGHT
    assert judge(wrong).outcome is not Outcome.RIGHT


def test_a_card_is_typed_only_where_anki_shows_a_box_for_its_answer(read):
    optional = custom("{{Front}}{{#Type}}{{type:Back}}{{/Type}}", BACK, "Front", "Back", "Type")
    cloze = cloze_type("{{cloze:A}}{{type:B}}")
    assert fields_of(read(note("a", "b", "", type=optional), note("c {{c1::d}}", "e", type=cloze))) == [
        {"question": "a", "answer": "b"},
        {"cloze": "c {{c1::d}}", "explanation": "e"},
    ]


@pytest.mark.parametrize(
    ("front", "expected"),
    [
        ("{{Card}}: {{Front}}", "Card 1: wren"),
        ("{{Front}} [anki:tts lang=en_GB]{{Back}}[/anki:tts]", "wren"),
        ("{{=<% %>=}}<%Front%>", "wren"),
    ],
)
def test_rarer_parts_of_templates(read, front, expected):
    assert fields_of(read(note("wren", "small", "", type=custom(front, BACK))))[0]["question"] == expected


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("a <i>Troglodytes </i>wren", "a *Troglodytes* wren"),
        ("<div>a</div><div><em>b c</em>.</div>", "a\n*b c*."),
        ("un<i>do</i>ne", "undone"),
        ("<i>the {{c1::wren}}</i>", "*the* {{c1::*wren*}}"),
        (r"<i>let \(\frac a b\)</i>", r"*let* $\frac a b$"),
        ("<i><b>both</b></i>", "**both**"),
        ("a *star* b", r"a \*star* b"),
    ],
)
def test_italics(html, expected):
    assert shown(html, {}) == expected


@pytest.mark.parametrize(("hide_all", "items"), [(":oi=1", [["mask 1", "mask 2"]]), ("", [["mask 1"], ["mask 1"]])])
def test_image_occlusion_becomes_masks(read, hide_all, items):
    shapes = (
        "{{c1::image-occlusion:rect:left=.1:top=.2:width=.3:height=.9" + hide_all + "}}"
        "{{c3::image-occlusion:ellipse:left=.5:top=.1:rx=.1:ry=.05}}"
        "{{c3::image-occlusion:polygon:left=.7:top=.3:points=0,0 .1,0 .1,.1}}"
    )
    notes = note(shapes, '<img src="map.png">', "Rivers", "", type=OCCLUSION, cards=[{}, {"ord": 2}])
    arrival = read(notes, media={"map.png": b""})
    found = fields_of(arrival)
    assert [" ".join(mask["box"]) for card in found for mask in card["masks"]] == ["0.1 0.2 0.3 0.8", "0.5 0.1 0.3 0.3"]
    assert (found[0]["question"], found[0]["image"]) == ("Rivers", "media/map.png")
    assert [list(draft.history) for draft in arrival.blocks.values()] == items


def test_the_add_ons_image_is_never_shown_without_its_mask(read):
    add_on = custom("{{Question Mask}}{{Image}}", "{{Image}}", "Image", "Question Mask")
    drawing = b'<svg width="200" height="100"><g><rect class="qshape" x="50" y="10" width="20" height="30"/></g></svg>'
    notes = [note('<img src="map.png">', f'<img src="{name}.svg">', type=add_on, guid=name) for name in "qz"]
    arrival = read(*notes, media={"map.png": b"", "q.svg": drawing})
    assert [card["masks"][0]["box"] for card in fields_of(arrival)] == [["0.25", "0.1", "0.1", "0.3"]]
    assert [each.reason for each in arrival.reading.skipped] == ["its mask is not among the media"]


@pytest.mark.parametrize("content", ["#columns:Back\tFront\tTags\nhola\thello\tes\n", "tags:es\nhello\thola\n"])
def test_text_exports_name_their_columns_and_tags(content):
    assert [draft.fields for draft in text(content).drafts] == [{"question": "hello", "answer": "hola", "tags": ["es"]}]


def test_named_columns_with_another_separator_than_the_one_declared_are_refused():
    with pytest.raises(QuizzerError, match="no row has the separator"):
        text("#separator:Tab\n#columns:Back;Front\nhola;hello\n")
