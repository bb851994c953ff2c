"""What a question says of its options: which are right, and why. Options are by their labels, in capitals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizzer.formats.answer_keys import NO_OPTION, by_text, is_letter_run
from quizzer.formats.collector import UnusableError
from quizzer.formats.exam_text.labels import LabelledLine, Role

_LABEL = r"[(\[]?(?:[A-Za-z]|\d{1,2})\b[)\]]?"
_KEY = re.compile(
    rf"(?:(?i:options?|choices?):? )?(?P<labels>{_LABEL}(?:(?:[ ,;&+/]|\band\b)++{_LABEL}(?=[ ,;&+/.]|$)){{0,25}})"
    r"(?P<sign>\.?$|(?<=[)\]]) |[.:](?!\d)|[．、。]| [-–—;] |,? (?=\(|because\b)"
    r"| (?:is|are) (?:correct|right)\b\.?| )(?P<rest>.*)"
)
_REMARK = re.compile(
    r"\s*+(?:[-*+•◦▪] ++)?(?P<bold>\*\*)?(?P<word>(?i:option|choice) )?\(?(?P<label>[A-Za-z]|\d{1,2})(?:\*\*)?"
    r"(?P<sign>[:.)]| [-–—]|(?= \(Correct))(?:\*\*)? ++(?P<text>.+)"
)
_VERDICT = re.compile(r"(?i)\W{0,4}(?:(?P<right>correct(?: answer)?|right)|incorrect|wrong)\** ?(?:[.:!,)–—-]|$)")


@dataclass(frozen=True, kw_only=True)
class Key:
    """The options that an answer names, which are none if it is doubtful, and whatever else it says."""

    labels: frozenset[str] = frozenset()
    remark: str = ""


def unstyled(text: str) -> str:
    """Return a text without its bold, code marks and ticks."""
    return re.sub(r"\*\*|`|</?(?:b|strong|p)>|[✅✔🗳\ufe0f]| ★(?=\.)", "", text[:2000]).strip(" _").removesuffix(";")


def read_key(written: str, options: Mapping[str, str]) -> Key:
    """Read an answer such as "B", "A and C", "B) its text", "B - the reason", or an option's text."""
    words = unstyled(re.sub(r"^(\*\*[A-H]\*\*) +(?!and |or |is )(?=\w)", r"\1 - ", written))
    repeated = _repeated_by(words, options)
    if (first := re.match(r"\(?(\w)[.)] ", words)) and (label := first[1].upper()) in options:
        option = re.escape(unstyled(options[label]))  # its text, as in "C) 15", could pass for a second label
        if whole := re.fullmatch(rf"(?i){option}\.?(?: [-–—] (.+))?", words[first.end() :]):
            return Key(labels=frozenset(label), remark=_with_its_marks(whole[1] or "", written))
    if is_letter_run(words) and not repeated:
        words = ",".join(words)
    words = re.sub(r"\b([A-H])\.(?=(?:,| and| &) [A-H]\.?(?:,| and|$))", r"\1", words)  # "A. and B."
    match = _KEY.fullmatch(words)
    labels = frozenset(re.findall(r"\b(?:[A-Z]|\d+)\b", match["labels"].upper())) if match else frozenset()
    if not match or not labels <= options.keys() or (repeated and match["rest"]):
        return Key(labels=repeated)
    rest = match["rest"].strip()
    repeated = _repeated_by(rest, options) or _repeated_by(rest.strip("()"), options)
    if not repeated <= labels:
        raise UnusableError(f"its answer, '{words[:40]}', has the label of one option and the text of another")
    if repeated or not rest:
        return Key(labels=labels)
    may_be_words = match["sign"] == " " and not match["labels"].endswith(")") and not rest.startswith(("(", "because"))
    if may_be_words or rest.upper().strip(".()") in options:  # "A cat" or "A - C"
        return Key()
    sign = re.escape(words[match.end("labels") :][:2])  # a second label is set off as the first is
    others = (
        frozenset(re.findall(rf"(?:[,;&]|\band) \(?([A-Z]|\d\d?)(?:[.):] |{sign})", rest)) & options.keys() - labels
    )
    if others:
        is_spelled_out = all(unstyled(options[label]).rstrip(".") in rest for label in labels | others)
        return Key(labels=labels | others) if is_spelled_out else Key()
    return Key(labels=labels, remark=_with_its_marks(rest, written))


def _repeated_by(words: str, options: Mapping[str, str]) -> frozenset[str]:
    labels = list(options)
    texts = [unstyled(text) for text in options.values()]
    listed = [by_text(texts, part) for part in words.split(", ", len(texts)) if len(part) > 1]
    found = by_text(texts, words) or (NO_OPTION.union(*listed) if len(listed) > 1 and all(listed) else ())
    return frozenset(labels[position] for position in found)


def _with_its_marks(rest: str, written: str) -> str:
    """Return the end of the written key that reads as `rest` once its marks are removed."""
    starts = (match.end() for match in re.finditer(" +", written[:100]))
    remark = next((written[start:] for start in starts if unstyled(written[start:]) == rest), rest)
    return remark if remark.count("**") % 2 == 0 else rest


def repeated_option(line: LabelledLine, options: Mapping[str, str]) -> str:
    """Return the label of the option that a line repeats, as each does where several right ones are listed."""
    match = _REMARK.match(line.written)
    label = match["label"].upper() if match else ""
    return label if match and label in _repeated_by(unstyled(match["text"]), options) else ""


def verdict_of(remark: str) -> bool | None:
    """Return whether a remark on an option starts by calling it right, or None if it does not say."""
    verdict = _VERDICT.match(remark)
    return bool(verdict["right"]) if verdict else None


def split_remarks(
    lines: Sequence[LabelledLine], options: Mapping[str, str]
) -> tuple[dict[str, str], list[LabelledLine]]:
    """Return what lines such as "B: Incorrect. ..." say of each option, and the other lines."""
    remarks: dict[str, list[str]] = {}
    others = []
    current = None
    for line in lines:
        match = None if line.is_code else _REMARK.match(line.written)
        if match and _is_about_an_option(match, options):
            current = remarks.setdefault(match["label"].upper(), [])
            is_bold_open = match["bold"] and match["text"].count("**") % 2
            current.append(f"**{match['text']}" if is_bold_open else match["text"])
        elif current and line.role is Role.TEXT and not (line.after_gap or line.text.startswith(("- ", "* ", "• "))):
            current.append(line.written.strip())
        else:
            current = None
            others.append(line)
    return {label: "\n".join(texts) for label, texts in remarks.items()}, others


def _is_about_an_option(match: re.Match[str], options: Mapping[str, str]) -> bool:
    """Tell a remark on an option from an item of a numbered list in the explanation."""
    is_clear = match["label"].isalpha() or match["word"] or match["sign"] == ":" or _VERDICT.match(match["text"])
    is_subject = re.match("(?:and|is|are) ", match["text"])  # its letter is part of the sentence
    return match["label"].upper() in options and bool(is_clear) and not is_subject
