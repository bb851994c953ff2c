import codecs
from random import Random
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizzer.decks import source as source_module
from quizzer.decks.edits import Revision
from quizzer.decks.reader import parse_deck, read_deck
from quizzer.decks.source import Source
from tests.support import cards, study

GOOD = "- question: before\n  answer: a\n{}\n- question: after\n  answer: b\n"


def load(text):
    return parse_deck(Source(dedent(text).lstrip("\n")))


def prompts(deck):
    return [card.fields["question"] for card in deck.cards]


@pytest.mark.parametrize("text", ["No", "0.80", "1:30", "010", "2024-13-45", "null", "~", "=", "C#", "a:b", "1_000"])
def test_text_is_kept_as_written(text):
    deck = load(f"- question: q  # a comment\n  answer: {text}")
    assert (deck.problems, deck.cards[0].fields["answer"]) == ([], text)


@pytest.mark.parametrize(
    "text",
    [
        *("#fff", ">5", ">= 5", "!=", "!important x", "!!x", "&x is its address", "[0, 1]", "[]", "{x}", "{{x}} y"),
        *("Note: this", "Ends in a colon:", "`ls`", "@home", "% of rows", "* all", '"a" and b', "[1] is first", "-"),
        *("{n} rows", "|x|", "? what", "it's: so"),
    ],
)
def test_damaged_text_is_reported_with_the_line_that_keeps_it(text):
    deck = load(GOOD.format(f"- question: q\n  answer: {text}"))
    (problem,) = deck.problems
    assert (problem.line, problem.severity, prompts(deck)) == (4, "error", ["before", "after"])
    assert load(f"- question: q\n{problem.repair}").cards[0].fields["answer"] == text


@pytest.mark.parametrize("text", [r"\frac{a}{b}", r"\theta", r"\sum x", r"C:\new", r"\d+"])
def test_backslashes_in_double_quotes_are_reported(text):
    (problem,) = load(f'- question: q\n  answer: "{text}"').problems
    assert problem.repair == f"  answer: '{text}'"


@pytest.mark.parametrize(
    ("card", "line", "message", "fix"),
    [
        ("answer: the # of rows", 4, "starts a comment", "answer: 'the # of rows'\nIf it is a comment"),
        ("answer: a\n  source: # of rows", 5, "starts a comment", "source: '# of rows'"),
        ("answer: a\n  answer: b", 5, "here and on line 4", "Keep one"),
        ("answer: a\n  Answer: b", 5, "given twice", "Keep one"),
        ("number: a\n  variables: {a: 1, a: 2}", 5, "given twice", "Keep one"),
        ("answer: 'it's'", 4, "apostrophe", "'it''s'"),
        ('answer: "open', 4, "not closed", "Close it"),
        ("answer: *args", 4, "reference", "'*args'"),
        ("answer:a", 4, "space is missing", "answer: a"),
        ("answer: a\n\tsource: b", 5, "tab", "spaces"),
        ("answer: a\n    source: b", 5, "colon", "line it up"),
        ("answer: a\nsource: b", 5, "line up", "Line up"),
        ("steps:\n    - Note: this\n\n    - b", 5, "needs text", "- 'Note: this'"),
        ("steps:\n    - a\n     - b\n    - c", 6, "more of the text above", "dash"),
        ("steps:\n    - a\n    - cloze: b", 6, "part of the one above", "dash"),
        ("answer:\xa0a", 4, "looks like a space", "  answer: a"),
        ("answer：答え：一", 4, "looks like a colon", "  answer: 答え：一"),
        ("answer: a\n```", 5, "Markdown fence", "Remove"),
        ("explanation: |\n    answer：text", 3, "'answer' is missing", "Add"),
        ("choices:\n    - a\n      correct: true", 6, "option above", "    - text: a\n      correct: true"),
        ("choices:\n    - text: a\n    correct: true", 6, "option above", "    - text: a\n      correct: true"),
        ("steps: [1,000, 2]", 4, "cut in two", "'1,000'"),
        ("choices:\n    - {text: a, b, correct: true}\n    - c", 5, "'b' is cut off", "quotes"),
        ("answer: " + "[" * 40 + "]" * 40, 4, "limit of 32", "Flatten"),
        ("answer: " + "[" * 100_000, 4, "nested", "Flatten"),
        ("answer: [" + "a," * 100_000 + "] x", 4, "starts with [", "'[a,a"),
        ("answer: " + "x" * 100_001, 4, "limit of 100,000", "Split"),
        ("answer: a\n  typed: perhaps", 5, "true or false", "type the answer"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_card_is_explained_and_spares_the_others(card, line, message, fix):
    deck = load(GOOD.format(f"- question: q\n  {card}"))
    (problem,) = deck.problems
    assert (problem.line, prompts(deck)) == (line, ["before", "after"])
    assert message in problem.message
    assert fix in problem.fix


@pytest.mark.parametrize("dash", ["-", "– ", "—", "• ", "* "])
@pytest.mark.parametrize("before", ["", "cards:\n", "- question: before\n  answer: a\n"])
def test_a_false_dash_spoils_only_its_own_card_and_is_repaired(before, dash):
    text = f"{before}{dash}question: q\n  answer: a\n- question: after\n  answer: b\n"
    deck, revision = load(text), Revision(text, "deck")
    assert (len(deck.problems), prompts(deck)) == (1, ["before"] * ("before" in before) + ["after"])
    assert (revision.repair(), revision.text) == (1, text.replace(f"{dash}question: q", "- question: q"))


def test_several_slips_in_one_card_show_at_once_and_are_repaired():
    text = "title:T\ncards:\n-question: 'What's this?'\n  answer:Three: no more\n  source: 'a\n    lesson:one'\n"
    revision = Revision(text, "deck")
    assert [problem.line for problem in revision.deck.problems] == [1, 3, 3, 4, 4]
    revision.repair()
    (card,) = revision.deck.cards
    assert card.fields == {"question": "What's this?", "answer": "Three: no more", "source": "a lesson:one"}


def test_an_option_that_looks_like_a_key_without_its_space_is_left_alone():
    revision = Revision("- question:Which: one\n  choices:\n  - id:42\n  - b\n  answer:b\n", "deck")
    revision.repair()
    assert revision.text == "- question: 'Which: one'\n  choices:\n  - id:42\n  - b\n  answer: b\n"


@pytest.mark.parametrize(
    ("card", "fix"),
    [
        ("term: t\n  defintion: d", "'definition:' in place of 'defintion:'"),
        ("term: t\n  Answer: d", "'definition:' in place of 'Answer:'"),
        ("question: q\n  definition: d", "'answer:' in place of 'definition:'"),
        ("question: q\n  answer:", "after the colon"),
        ("question: It is {{hidden}}", "'cloze:' in place of 'question:'"),
        ("question: q\n  choices:\n  - text: a\n  - correct: true", "belongs to the entry above"),
        ("question: q\n  steps:\n    1. a\n    2. b", "with '- '"),
        ("question: q\n  number: 2 x 3", "* to multiply"),
    ],
)
def test_the_fix_names_the_slip_behind_an_error(card, fix):
    (error,) = (problem for problem in load(f"- {card}").problems if problem.severity == "error")
    assert fix in error.fix


def test_a_misspelt_key_shows_beside_damage_to_its_text():
    problems = load("- question: q\n  answer: a\n  explanaton: the # of rows").problems
    assert [problem.code for problem in problems] == ["unknown-key", "quoting"]


def test_a_key_that_lost_its_indent_spoils_only_its_card():
    deck = load("cards:\n  - question: q\nanswer: a\n  - question: r\n    answer: b\ntitle: Last")
    assert ([problem.line for problem in deck.problems], prompts(deck)) == ([3], ["r"])
    assert deck.header == {"title": "Last"}


def test_a_card_with_a_syntax_error_has_its_other_problems_reported():
    deck = load("- question: Note: this\n  choices: [a, a]\n  explanaton: `x`\n  lesson: one\n  tag: b")
    assert [(problem.line, problem.severity) for problem in deck.problems] == [
        *((1, "error"), (2, "error"), (2, "error"), (3, "warning"), (3, "error"), (5, "warning"))
    ]


def test_a_comment_after_a_flag_is_not_ambiguous():
    deck = load("format: 1 # first\ncards: # all\n- question: q\n  answer: a\n  typed: yes # graded")
    assert (deck.problems, deck.cards[0].fields["typed"]) == ([], True)


def test_an_unknown_key_is_a_warning_that_suggests_the_nearest():
    text = "titel: T\ncards:\n- question: q\n  answer: a\n  subject: s"
    deck = load(text)
    assert [(p.line, p.severity, p.fix) for p in deck.problems] == [
        (1, "warning", "Did you mean 'title'?"),
        (5, "warning", "Did you mean 'tags'?"),
    ]
    assert prompts(deck) == ["q"]
    assert load("lint_ignore: unknown-key\n" + text).problems == []


@pytest.mark.parametrize(("key", "hint"), [("options", "'choices'?"), ("choises", "'choices'?"), ("unit", "'number'.")])
def test_a_key_of_another_kind_points_to_that_kind(key, hint):
    assert load(f"- question: q\n  answer: a\n  {key}: [a, b]").problems[0].fix.endswith(hint)


def test_both_cards_with_one_id_are_held_back_even_if_one_is_broken():
    deck = load(GOOD.format("- id: x\n  question: q\n  answer: a\n- question: r\n  id: x"))
    assert prompts(deck) == ["before", "after"]
    assert (deck.problems[-1].line, deck.problems[-1].message) == (7, "the id 'x' is also on the card at line 3")


@pytest.mark.parametrize(
    "text",
    [
        "Title: T\nCARDS:\n- Question: q\n  ANSWER: a",
        "%YAML 1.1\n---\ncards:\n\n  # first\n  -\n    question: q\n    answer: a\n  -\n...\n",
        "--- # deck\n- {question: q, answer: a}\n---\n",
        '{"cards": [{"question": "q", "answer": "a"}]}',
        "  cards:\n    - question: q\n      answer: !!str a",
        "description: |\n  cards:\n  - not: these\ncards:\n-   question: q\n    answer: >-\n      a\n",
    ],
)
def test_layouts_all_give_the_same_card(text):
    deck = parse_deck(Source(text))
    assert (deck.problems, [card.fields for card in deck.cards]) == ([], [{"question": "q", "answer": "a"}])


def test_a_damaged_card_in_a_bracketed_deck_spares_the_others():
    deck = load('[{"question": "\\frac", "answer": "a"}, {"question": "q", "answer": "b"}]')
    assert (len(deck.problems), prompts(deck)) == (1, ["q"])


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_encodings_and_line_ends_all_load(tmp_path, mark, encoding):
    path = tmp_path / "deck.yml"
    path.write_bytes(mark + "- question: 日本😀\r\n  answer: |\r\n    é\r\n- question: a #b\r\n".encode(encoding))
    deck = read_deck(path)
    assert deck.cards[0].fields == {"question": "日本😀", "answer": "é\n"}
    assert [(problem.line, problem.column) for problem in deck.problems] == [(4, 15)]


def test_anchors_aliases_and_merges_work_across_cards_and_the_header():
    deck = load("tags: &t [x]\ncards:\n- &one\n  question: q\n  answer: a\n- <<: *one\n  question: r\n  tags: *t")
    assert (deck.problems, deck.cards[1].fields) == ([], {"question": "r", "answer": "a", "tags": ["x"]})


BOMB = "a: &a0 [x, x]\n" + "".join(f"a{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)) + "cards:"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\ncards:\n- question: q\n  new: a", "format 2"),
        ("title: T\nquestions:\n- question: q", "no 'cards'"),
        ("just words", "a list of cards"),
        ("cards:\n- question: q\n  answer: a\ncards:\n- question: r\n  answer: b", "given twice"),
        ("id: a\nid: b\ncards:\n- question: q\n  answer: a", "given twice"),
        ("- question: q\n  answer: a\n---\n- question: r\n  answer: b", "second deck"),
        ("title: 'open\ncards:\n- question: q\n  answer: a", "not closed"),
        (BOMB, "limit of 5,000,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_deck_that_cannot_be_read_fails_with_one_message(text, message):
    deck = load(text)
    assert (deck.failed, deck.cards, len(deck.problems)) == (True, [], 1)
    assert message in deck.problems[0].message


def test_a_broken_header_does_not_hide_the_problems_of_cards():
    assert [problem.line for problem in load("title: 'open\ncards:\n- question: q").problems] == [1, 3]


def test_a_title_that_only_lacks_quotes_does_not_stop_the_cards():
    deck = load("title: One: two\ncards:\n- question: q\n  answer: a")
    assert (deck.problems[0].repair, prompts(deck)) == ("title: 'One: two'", ["q"])


def test_unreadable_files_say_why(tmp_path, monkeypatch):
    path = tmp_path / "deck.yaml"
    assert "cannot be read" in read_deck(path).problems[0].message
    path.write_bytes("- question: q\n  answer: café".encode("cp1252"))
    assert read_deck(path).problems[0][1:4] == (2, 14, "this is not UTF-8 text")
    monkeypatch.setattr(source_module, "MAX_BYTES", 10)
    assert "over the limit" in read_deck(path).problems[0].message


def test_another_tools_flashcards_study_as_they_are(library, samples):
    study(library, str(samples / "yaml" / "flash-sample.yaml"))
    assert [card["items"][0]["reviews"] > 0 for card in cards(library)] == [True] * 5


BLOCKS = [
    *(f"- question: q{n}\n  answer: a\n" for n in range(3)),
    *(f"- id: x{n // 2}\n  question: r{n}\n  answer: a\n\n# note\n" for n in range(3)),
    "- question: kept\n  answer: |+\n    a\n\n",
    '- question: "open\n  answer: a\n',
    '- question: closed"\n  answer: a\n',
    "- question: stray\n  answer: a\nsource: s\n",
    "- question: warned\n  answer: a\n  extra: b\n",
    "- question: &shared anchored\n  answer: a\n",
    "- question: *shared\n  answer: b\n",
    "- id: x0\n  question: a: b\n",
    " - question: out of line\n",
    "tags: [late]\n",
    "---\n",
]
decks = st.lists(st.sampled_from(BLOCKS), max_size=7).map("".join)


@settings(max_examples=200)
@given(st.sampled_from(["", "cards:\n"]), decks, decks, decks)
def test_reading_only_what_changed_equals_reading_it_all(header, kept, removed, added):
    before = parse_deck(Source(header + removed + kept))
    known = {digest: card for digest, card in zip(before.digests, before.cards, strict=True) if digest is not None}
    source = Source(header + kept + added)
    whole, partial = parse_deck(source), parse_deck(source, {digest: card.id for digest, card in known.items()})
    cards = partial.cards + [known[digest]._replace(line=line) for digest, line in partial.skipped.items()]
    assert sorted(cards, key=lambda card: card.line) == whole.cards
    assert (partial.problems, partial.header, partial.failed) == (whole.problems, whole.header, whole.failed)


def test_an_edit_parses_only_the_card_that_changed():
    before = load(GOOD.format("- question: q\n  answer: a"))
    after = parse_deck(Source(GOOD.format("- question: r\n\n  answer: a")), dict.fromkeys(before.digests, ""))
    assert (prompts(after), list(after.skipped.values())) == (["r"], [1, 6])


@pytest.mark.parametrize("seed", range(3))
def test_cards_parsed_together_read_as_they_do_alone(monkeypatch, seed):
    rng = Random(seed)
    pieces = [*"'\"[]{}#:\t", "\n", "\n- ", "\n-id: x", "&a ", "*a", "|+\n", "!", "\n  id: same", "\n  colour: red"]
    texts = []
    for _ in range(100):
        text = "".join(f"- question: q{number}\n  answer: a\n" for number in range(4))
        for _ in range(rng.randrange(3)):
            at = rng.randrange(2, len(text))
            text = text[:at] + rng.choice(pieces) + text[at:]
        texts.append(text)

    def outcomes():
        return [(deck.cards, deck.spans, deck.digests, deck.problems) for deck in map(parse_deck, map(Source, texts))]

    together = outcomes()
    monkeypatch.setattr("quizzer.decks.reader.values_if_sound", lambda run: None)
    assert outcomes() == together
