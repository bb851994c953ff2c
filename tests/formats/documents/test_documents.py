"""Word, PowerPoint, PDF, HTML, reStructuredText, notebooks and .ods files, and those that cannot be read."""

import pytest

from quizzer.formats.base import InputFile
from quizzer.formats.documents import pdf, pdf_lines, readers
from quizzer.model.errors import QuizzerError
from tests.formats.documents.files import notebook, pdf_of, picture, run, slides, word, zipped
from tests.formats.reading import arrival, cards_in, keys_in, skipped_in

TERMS = {"Dew": "Water on cold grass.", "Fog": "A cloud on the ground.", "Hail": "Ice that falls."}
CARDS = [{"term": term, "definition": definition} for term, definition in TERMS.items()]
QUIZ = ["1. Which is ice?", "A. Dew", "B. Hail", "Answer: B", "2. Which is a cloud?", "A. Fog", "B. Dew", "Answer: A"]


GLOSSARIES = {
    "word": lambda: word(run(f"{term}: ", "<w:b/>") + run(meaning) for term, meaning in TERMS.items()),
    "html": lambda: "<html><nav>Home</nav><dl>" + "".join(f"<dt>{t}<dd>{d}" for t, d in TERMS.items()),
    "rst": lambda: (
        ".. _top:\n\n" + "".join(f"{t}\n  {d}\n\n" for t, d in TERMS.items()).replace("Ice", ":ref:`Ice <a>`")
    ),
    "sphinx": lambda: ".. glossary::\n\n" + "".join(f"   {t}\n\n      {d}\n\n" for t, d in TERMS.items()),
    "notebook": lambda: notebook(*(("markdown", f"**{t}**: {d}") for t, d in TERMS.items())),
}


@pytest.mark.parametrize("kind", GLOSSARIES)
def test_a_glossary_gives_the_same_terms_in_any_document(kind):
    assert cards_in(GLOSSARIES[kind]()) == CARDS


@pytest.mark.parametrize(
    "make",
    [
        lambda: word(map(run, QUIZ)),
        lambda: pdf_of([*QUIZ[:4], "Page 1 of 2"], [*QUIZ[4:], "Page 2 of 2"]),
        lambda: slides((QUIZ[0], "\n".join(QUIZ[1:4])), (QUIZ[4], "\n".join(QUIZ[5:]))),
        lambda: "<html><p>" + "<br>".join(QUIZ),
    ],
    ids=["word", "pdf", "slides", "html"],
)
def test_a_quiz_gives_the_same_cards_in_any_document(make):
    assert cards_in(make()) == [
        {"question": "Which is ice?", "choices": ["Dew", "Hail"], "answer": "Hail"},
        {"question": "Which is a cloud?", "choices": ["Fog", "Dew"], "answer": "Fog"},
    ]


def test_a_highlighted_option_in_word_is_right_unless_the_highlight_is_white():
    white, yellow = (f'<w:highlight w:val="{colour}"/>' for colour in ("white", "yellow"))
    question = [run("1. Which is ice?"), run("A. Dew", white), run("B. Hail", yellow), run("C. Fog")]
    assert keys_in(word(question)) == [["Hail"]]


def test_the_numbers_and_letters_that_word_adds_go_on_past_other_text():
    def item(depth, text):
        return f'<w:pPr><w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr></w:pPr>{run(text)}'

    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{style}"/><w:lvlText w:val="{label}"/></w:lvl>'
        for depth, (style, label) in enumerate([("decimal", "%1."), ("upperLetter", "%2)")])
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    first = [item(0, "Which is ice?"), item(1, "Dew"), item(1, "Hail"), run("Explanation: It is frozen.")]
    second = [item(0, "Which is a cloud?"), item(1, "Fog"), item(1, "Dew")]
    key = map(run, ["Answers", "1. B", "2. A"])
    assert keys_in(word([*first, *second, *key], numbering)) == [["Hail"], ["Fog"]]


def test_a_merged_cell_does_not_move_the_cells_beside_it():
    rows = "<tr><th>Tags<th>Term<th>Definition<tr><td rowspan=2>sky<td>Dew<td>Wet grass<tr><td>Fog<td>Low cloud"
    assert [(card["term"], card["tags"]) for card in cards_in(f"<html><table>{rows}")] == [
        ("Dew", ["sky"]),
        ("Fog", ["sky"]),
    ]


def test_a_sentence_goes_on_down_a_narrow_column_of_a_pdf():
    page = ["Weather is the state of the air at one place and at one time of day.", "", "Dew is the film of water"]
    data = pdf_of([*page, "that forms on cold grass."])
    assert "water that forms" in pdf.from_pdf(InputFile("notes.pdf", data)).markdown


def test_a_line_of_a_pdf_may_hold_only_a_mark_that_is_dropped(monkeypatch):
    letter_at = pdf_lines.raw.FPDFText_GetUnicode
    monkeypatch.setattr(
        pdf_lines.raw, "FPDFText_GetUnicode", lambda *at: 2 if letter_at(*at) == ord("~") else letter_at(*at)
    )
    assert "Fog" in pdf.from_pdf(InputFile("notes.pdf", pdf_of(["Dew", "~", "Fog"]))).markdown


def test_a_skipped_question_is_named_by_its_words():
    assert skipped_in(word(map(run, QUIZ[:-1]))) == ["“2. Which is a cloud?”: it has no answer"]


def test_text_that_looks_like_markup_stays_text():
    lines = ["1. Which tag is bold?", "A. &lt;b&gt;", "B. __init__", "C. a*b*c", "Answer: A"]
    assert cards_in(word(map(run, lines)))[0]["choices"] == ["<b>", "__init__", "a*b*c"]


def test_slides_and_wrapped_lines_become_lessons():
    lessons = arrival(slides(("Rain", "It falls."), ("Rain", "It wets."), ("Snow", "It drifts."))).reading.lessons
    assert [(each["title"], each["text"]) for each in lessons] == [
        ("Rain", "It falls.\n\nIt wets."),
        ("Snow", "It drifts."),
    ]
    [lesson] = arrival(pdf_of(["Warm air rises and cools and then", "forms a cloud."])).reading.lessons
    assert lesson["text"] == "Warm air rises and cools and then forms a cloud."


def test_restructuredtext_opens_no_other_file(tmp_path):
    (other := tmp_path / "other.svg").write_text("<svg>private</svg>")
    directives = f".. include:: {other}\n\n.. raw:: html\n   :file: {other}\n\n.. csv-table::\n   :file: {other}\n\n"
    reading = arrival(f"{directives}.. image:: {other}\n   :loading: embed\n\n" + "Rain falls. " * 30).reading
    assert "private" not in str(reading.lessons) and "Rain falls." in str(reading.lessons)
    assert "include, raw" in " ".join(reading.how)


def test_an_ods_sheet_is_a_table():
    rows = [("Term", "Definition"), *TERMS.items()]
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f'<content><table:table table:name="A">{table}</table:table></content>',
    }
    assert cards_in(zipped(members)) == CARDS


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: picture("PDF"), "scanned PDF.*OCR"),
        (lambda: picture("JPEG"), "is an image"),
        (lambda: b"\xd0\xcf\x11\xe0" + "WordDocument\0".encode("utf-16-le"), r"\(\.doc\).*save it as \.docx"),
        (lambda: "version https://git-lfs.github.com/spec/v1\nsize 9", "Git LFS pointer"),
        (lambda: rb"{\rtf1 Dew: water}", "Rich Text"),
        (lambda: zipped({"mimetype": "application/vnd.oasis.opendocument.text"}), r"\.odt"),
        (lambda: zipped({"notes.md": "Dew"}), "Unpack it"),
        (lambda: GLOSSARIES["word"]()[:200], "cut short"),
        (lambda: b"%PDF-1.4 and no more", "damaged"),
        (lambda: "<html><h1>Quiz</h1><script>ask()</script>", "made by a script"),
        (lambda: "<html>" + "<div>" * 3000 + "Dew", "levels of nested tags"),
        (lambda: pdf_of(["a"], ["b"], ["c"]), "2 pages"),
        (lambda: "<html>" + "word " * 300, "1,000 characters"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_for_what_it_is(make, message, monkeypatch):
    monkeypatch.setattr(pdf, "MAX_PAGES", 2)
    monkeypatch.setattr(readers, "MAX_CHARACTERS", 1000)
    with pytest.raises(QuizzerError, match=message):
        arrival(make())


def test_numbered_statements_with_a_bullet_in_bold_are_questions():
    item = "<li>Cloud {} is white.<ul><li>True<li><b>False</b></ul>"
    assert keys_in("<html><ol>" + "".join(map(item.format, range(4)))) == [["False"]] * 4


def test_a_term_may_end_in_a_dash_above_its_definition():
    assert cards_in("<html><ul>" + "".join(f"<li><b>{t} –</b><br>{d}" for t, d in TERMS.items())) == CARDS


def test_the_commas_of_a_short_note_make_no_table():
    read = arrival("<html><h2>Rain</h2><p>It falls, wets, and runs off.<p>It soaks, cools, and dries.")
    assert not read.blocks and len(read.reading.lessons) == 1


def test_a_note_that_starts_with_a_link_is_not_json():
    assert arrival("[[Rain]] is water that falls. It wets the ground. It runs to the sea.").reader == "prose"


def test_half_of_a_character_in_a_notebook_becomes_a_question_mark():
    cards = cards_in(notebook(("markdown", "**Dew**: Water \ud83d on grass.\n\n**Fog**: Cloud.\n\n**Hail**: Ice.")))
    assert [card["definition"] for card in cards] == ["Water ? on grass.", "Cloud.", "Ice."]


def test_a_long_text_that_asks_a_few_questions_is_lessons():
    text = ["Air cools as it rises, and its water condenses."] * 20
    data = word(map(run, ["Q: Why does it rain?", *text, "A: It cools.", "Q: And why not snow?", *text]))
    read = arrival(data)
    assert not read.blocks and not read.reading.skipped
    assert "And why not snow?" in read.reading.lessons[0]["text"]
    assert len(arrival(data, format="markdown-exam").blocks) == 1


def test_one_colon_does_not_make_a_document_a_table():
    assert not arrival("<html><p>Weather: a short guide").blocks


def test_restructuredtext_with_too_many_faults_is_refused(monkeypatch):
    monkeypatch.setattr("quizzer.formats.documents.text_documents.MAX_RST_FAULTS", 2)
    assert arrival("Dew forms at night.\n\n" + "An `open quote.\n\n" * 2, format="rst").reading.lessons
    with pytest.raises(QuizzerError, match="limit of 2 faults"):
        arrival("Dew forms at night.\n\n" + "An `open quote.\n\n" * 3, format="rst")
