from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.text.control import printable
from quizzer.text.markup import escaped, literal, media_files, plain, replace_maths, spans

awkward_text = st.lists(st.sampled_from([*"`$*\\![]()ab1 \n", "**", "```", "![a](b)", "$x$"]), max_size=14).map("".join)


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4", "__init__", "List<int>", "E[x]", "[/]", "$5 or $10", "a\nb", "> 5", "# of rows", "1. x", r"\{x\}",
        r"C:\new\\table", "f(*args, **kwargs), g(**rest)", "2**3**4", "between $5 and 10$20", r"a\*b", "&amp;",
    ],
)  # fmt: skip
def test_text_without_marks_shows_as_written(text):
    assert plain(text) == text


@pytest.mark.parametrize(
    ("text", "shown", "style"),
    [
        ("`a*b`", "a*b", "code"),
        ("``a`b``", "a`b", "code"),
        ("**two words**", "two words", "bold"),
        ("$x^2$", "x²", "maths"),
        ("$$x_1$$", "x₁", "maths"),
        ("```python\nx = $a$\n```", "x = $a$", "block"),
        ("![A cell](cell (1).png)", "[A cell]", "media"),
    ],
)
def test_marks_become_styles(text, shown, style):
    assert [(span.text, set(span.styles)) for span in spans(text)] == [(shown, {style})]


def test_bold_needs_no_spaces_in_japanese():
    assert plain("これは**太字**です") == "これは太字です"


def test_a_backslash_makes_a_mark_literal():
    assert plain(r"\$x\$ \`a\` \**b\** \*\*c\*\* \![d](e)") == "$x$ `a` **b** **c** ![d](e)"


def test_media_in_code_is_not_media():
    assert media_files("`![a](b.png)` ![](c.mp3)") == ["c.mp3"]


@given(awkward_text)
def test_any_text_can_be_made_literal(text):
    text = f"<{text}>"
    assert plain(literal(text)) == plain(escaped(text)) == text


def test_any_run_of_stars_and_backslashes_can_be_made_literal():
    for characters in product("*\\a", repeat=7):
        text = f"< {''.join(characters)} >"
        assert plain(literal(text)) == text


@pytest.mark.parametrize("control", ["\x1b[2J", "\x9b", "\u202e", "\x07", "\r"])
def test_controls_never_reach_the_terminal(control):
    assert printable(f"a{control}")[1] == "\ufffd"
    assert control not in plain(f"`{control}` $x{control}$ {control}x")


def test_lessons_keep_their_markdown_around_maths():
    assert replace_maths(r"- **$x^2$** `$a$` \$1$", str) == r"- **x²** `$a$` \$1$"


def test_an_escaped_dollar_opens_no_maths_in_a_lesson():
    assert replace_maths(r"\$5/$x^2$ and **$y^2$**", str) == r"\$5/x² and **y²**"
    assert replace_maths(many := r"\$a" * 30_000, str) == many  # which must not take time by the square


@pytest.mark.parametrize("text", ["2*3*4", "a*b*c", "x * y * z", "*.txt or *.md", "int *p, *q", "/*note*/", "*p*q"])
def test_stars_that_are_not_around_words_stay(text):
    assert [(span.text, span.styles) for span in spans(text)] == [(text, frozenset())]


def test_stars_around_words_make_italics():
    assert [span.text for span in spans("The bacterium (*E. coli*).") if "italic" in span.styles] == ["E. coli"]
    assert plain(literal("a *b* c")) == "a *b* c"
