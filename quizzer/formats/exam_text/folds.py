"""Rewriting each <details> of a Markdown document as the labelled lines that it stands for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from quizzer.formats.exam_text.labels import ANSWER_WORDS
from quizzer.formats.markup.lines import Line, asks

_LINES_OF_A_CARD = 8
_FOLD = re.compile(r"(?i)(</?(?:details|summary)\b[^<>]*>)")
_TAG_IN_CODE = re.compile(r"`[^`]*</?(?:details|summary|p)\b")
_WRAPPING = re.compile(r"(?i)^\s*(?:<br ?/?>)+(?:<b>)?\s*$|^</b>$|^\s*</?p>|</p>\s*$")
_NAMES_ANSWER = re.compile(rf"(?i)\b(?:{ANSWER_WORDS})\b")


def unfolded(lines: Sequence[Line]) -> Iterator[Line]:
    """Yield the lines with a label for each <summary>, and a rule for each </details>."""
    may_ask = _summaries_are_questions(lines)
    summary: str | None = None  # its text so far, while inside one
    in_answer = False
    for line in lines:
        if in_answer and line.level and not _NAMES_ANSWER.search(line.words):
            line = replace(line, level=0)  # it starts no section
        if summary is None and ("<" not in line.written or line.is_code or _TAG_IN_CODE.search(line.written)):
            yield line
            continue
        texts = []
        for piece in _FOLD.split(line.written):
            tag = piece.lower() if _FOLD.fullmatch(piece) else ""
            if tag.startswith("<summary"):
                summary = ""
            elif tag.startswith("</") and summary is not None:
                texts += _summary_lines(summary, may_ask=may_ask)
                summary, in_answer = None, texts[-1].startswith("Answer")
            elif tag.startswith("</details"):
                texts.append("---")
                in_answer = False
            elif summary is not None:
                summary += f" {piece}"
            elif not tag and (text := _WRAPPING.sub("", piece)).strip(" \t>*-"):
                texts.append(text)
        for position, text in enumerate(texts):
            yield line if line.level and not position else replace(line, written=text, level=0)


def _summaries_are_questions(lines: Sequence[Line]) -> bool:
    """Say whether the summaries are the fronts of cards. In notes, they only fold parts away."""
    summaries = re.findall(r"(?is)<summary\b[^<>]*>(.{0,600}?)</summary", "\n".join(line.written for line in lines))
    all_differ = len(set(summaries)) > max(1, 0.8 * len(summaries))
    mostly_ask = 2 * sum("?" in each or asks(each.strip()) for each in summaries) >= len(summaries)
    return all_differ and (mostly_ask or len(lines) < _LINES_OF_A_CARD * len(summaries))


def _summary_lines(summary: str, *, may_ask: bool) -> list[str]:
    words = re.sub(r"</?(?:b|strong|i|em|h\d|span)\b[^<>]*>", "", summary).strip()
    if numbered := re.fullmatch(r"Q(?:uestion )?(\d+) Answer", words):
        return [f"Answer {numbered[1]}:"]
    is_button = len(words.split()) < 7 and (_NAMES_ANSWER.search(words) or re.search("(?i)reveal|click|show", words))
    if may_ask and (words.endswith("?") or (" " in words and not is_button)):
        question = re.sub(r"^(?:Q(?:uestion)? ?\d*|\d+)[.:)] ", "", words)
        return [f"Question: {question}", "Answer:"]
    if re.search(r"(?i)hint|translat|contents|code", words) and not _NAMES_ANSWER.search(words):
        return ["Explanation:"]
    return ["Answers:" if is_button else "Solution:"]  # a button may hide the answers to every question
