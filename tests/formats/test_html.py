from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.formats.markup.html import card_text, media_name
from quizzer.text.markdown_tables import split_tables
from quizzer.text.markup import plain


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("one<br>two<div>three</div><div><br></div><div>four</div>", "one\ntwo\nthree\n\nfour"),
        ("<p>one\n two</p> <p>three&nbsp;&amp; four</p>", "one two\n\nthree & four"),
        ("a <b>bold </b>word, un<b>bold</b>able", "a **bold** word, unboldable"),
        ("<b>one<br>two</b>", "**one**\n**two**"),
        ("x<sup>2</sup> H<sub>2</sub>O e<sup>a+b</sup> 2<sup>nd</sup>", "x² H₂O e^(a+b) 2nd"),
        ('seen<div style="display: none"><div>a</div>b</div><script>if (a<b) x()</script><!-- c -->', "seen"),
        ("<ol><li>a<ul><li>b</li></ul></li><li><p>c</p></li></ol>", "1. a\n  • b\n2. c"),
        ("<table><tr><th>a</th><th>b</th></tr><tr><td>1<td>2</table>", "| a | b |\n| --- | --- |\n| 1 | 2 |"),
        ("<table><tr><td>one<td>row</table>", "one | row"),
        ("<table><tr><td><img src=a.png><td>b<tr><td>c<td>d</table>", "![](media/a.png) | b\nc | d"),
        ("use <code>a &lt; `b`</code>", "use `` a < `b` ``"),
        ('see<pre class="language-py"><code>if a:\n    b()</code></pre>', "see\n```py\nif a:\n    b()\n```"),
        (r"\(a_1 * b\) and [$]x&nbsp;y[/$] and \[z\] and \(q\)2", "$a_1 * b$ and $x y$ and $$z$$ and $$q$$2"),
        (r"[latex]If $x$ is \begin{math}y\end{math}[/latex] for $5", r"If $x$ is $y$ for \$5"),
        (
            r"[latex]\begin{align*}<br>a &amp;= b \end{align*}[/latex]",
            r"$$\begin{aligned} a &= b \end{aligned}$$",
        ),
        ('<table><tr><td><div class="linenodiv"><pre>1</pre></div><td><pre>x</pre></table>', "```\nx\n```"),
        ("$5 or $10, 2*3*4, a < b", "$5 or $10, 2*3*4, a < b"),
        ('<img alt="a > b" src="../../my%20cat.png">', "![a > b](media/my cat.png)"),
        ('<img src="https://example.org/a.png">', "[image: https://example.org/a.png]"),
        ("<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>", "山(やま)"),
    ],
)
def test_html_becomes_card_text(html, text):
    assert card_text(html) == text


@pytest.mark.parametrize(
    ("cells", "rows"),
    [
        ("<tr><td>1|2<td>3<br>4<br>", [["1|2", "3; 4"]]),
        ("<tr><td rowspan=2>1<td>2<tr><td>3", [["1", "2"], ["1", "3"]]),
        ("<tr><td colspan=2>1<tr><td hidden>x<td>2<td><b>3</b><tr hidden><td>y", [["1", ""], ["2", "**3**"]]),
        (r"<tr><td>\(|x|\)<td><code>a|b</code>", [["$|x|$", "`a|b`"]]),
    ],
)
def test_each_cell_of_a_table_keeps_its_column(cells, rows):
    above, table, below = split_tables(card_text(f"<table><caption>Sums</caption><tr><th>a<th>b{cells}</table>end"))
    assert (above.strip(), table.headings, table.rows, below.strip()) == ("Sums", ["a", "b"], rows, "end")


def test_an_embedded_image_becomes_a_file():
    media = {}
    text = card_text('<img src="data:image/png;base64,YWJj">', media)
    [(name, read)] = media.items()
    assert (text, b"".join(read())) == (f"![](media/{name})", b"abc")


@pytest.mark.parametrize("name", ["../a.png", "..\\..\\a.png", "/etc/a.png", "C:\\x\\a.png"])
def test_a_media_name_has_no_folder(name):
    assert media_name(name) == "a.png"


@given(st.lists(st.sampled_from(["a", "*", "**", "`", "$x", "![", "]", "(b)", "<", "&", "_"]), min_size=1).map("".join))
def test_text_shows_as_written_alone_and_beside_marks(text):
    assert plain(card_text(escape(text))) == text
    assert plain(card_text(f"{escape(text)} <b>bold</b>")) == f"{text} bold"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("I <u>ran</u> home", "I **ran** home"),
        ('I <span style="color: rgb(255, 0, 0);">ran</span> home', "I **ran** home"),
        ('I <font color="#333333">ran</font> home', "I ran home"),
        ('<p><font color="red">all of it</font></p>', "all of it"),
        ('<ol type="a"><li>ash<li>oak</ol>', "a. ash\nb. oak"),
    ],
)
def test_what_a_question_may_point_at_is_kept(html, text):
    assert card_text(html) == text
