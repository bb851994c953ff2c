"""Finding the maths in HTML fields, where it has MathJax's delimiters or Anki's."""

import re

INLINE_GROUPS = 2  # the first groups of MATHS, after which come those of displayed maths
MATHS = re.compile(
    r"\\\(((?:(?!\\\().)+?)\\\)|\[\$\]((?:(?!\[\$\]).)+?)\[/\$\]"
    r"|(?<!\\)\\\[((?:(?!(?<!\\)\\\[).)+?)\\\]|\[\$\$\]((?:(?!\[\$\$\]).)+?)\[/\$\$\]|\$\$([^$]+)\$\$",
    re.DOTALL,
)

_LATEX = re.compile(r"\[latex\]((?:(?!\[latex\]).)*?)\[/latex\]", re.DOTALL)
_INLINE = re.compile(r"(?<![\\$])\$([^$]+)\$(?!\$)")
_DELIMITERS = {
    r"\\begin\{math\}": r"\\(",
    r"\\end\{math\}": r"\\)",
    r"\\begin\{(?:equation|displaymath)\*?\}": r"\\[",
    r"\\end\{(?:equation|displaymath)\*?\}": r"\\]",
    r"\\begin\{align\*?\}": r"\\[\\begin{aligned}",
    r"\\end\{align\*?\}": r"\\end{aligned}\\]",
}


def without_latex_tags(text: str) -> str:
    """Return text without Anki's [latex] tags, and with MathJax's delimiters around the maths that was in them."""
    return _LATEX.sub(_with_delimiters, text)


def _with_delimiters(latex: re.Match[str]) -> str:
    text = _INLINE.sub(r"\\(\1\\)", latex[1])
    for environment, delimiter in _DELIMITERS.items():
        text = re.sub(environment, delimiter, text)
    return text
