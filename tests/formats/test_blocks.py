from hypothesis import given, settings
from hypothesis import strategies as st

from quizzer.formats.markup.blocks import parse_document


def outline(text):
    return [(block.line, block.kind.value, block.marker, block.text) for block in parse_document(text).blocks]


def test_each_kind_of_block():
    text = "---\ntitle: T\n---\nTrees\n===\n\n1. oak\n   - tall\n\n```\n# x\n```\n<!-- a\n\nb -->\nKey: B\n---\n"
    assert parse_document(text).front_matter == "title: T\n"
    assert outline(text) == [
        (4, "heading", "", "Trees"),
        (7, "paragraph", "1.", "oak"),
        (8, "paragraph", "-", "tall"),
        (10, "code", "", "# x"),
        (13, "comment", "", ""),
        (16, "paragraph", "", "Key: B"),
        (17, "rule", "", ""),
    ]


def test_a_table_has_its_cells():
    (table,) = parse_document("| a | b |\n|--|--|\n| 1 | x \\| y |\n").blocks
    assert table.rows == (("a", "b"), ("1", "x | y"))


def test_an_unclosed_fence_ends_at_a_blank_line():
    blocks = parse_document("```c\nputs();\n\nNext\n\n```c\nexit();\n```\n").blocks
    assert [(block.text, block.is_unclosed) for block in blocks] == [
        ("puts();", True),
        ("Next", False),
        ("exit();", False),
    ]


PIECES = ["", "a", "# h", "- ", "- b", "  1. c", "> q", ">", "```", "    ```x", "|a|b|", "|-|-|", "---", "<!--", "-->"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_every_line_is_in_one_block(lines):
    blocks = parse_document("\n".join(lines)).blocks
    found = [(number, line) for block in blocks for number, line in enumerate(block.lines, block.line)]
    assert [each for each in found if each[1].strip("> ")] == [
        each for each in enumerate(lines, 1) if each[1].strip("> ")
    ]
