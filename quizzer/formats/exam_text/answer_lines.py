"""What a typed exam says of its options: which are right, and why."""

import re
from collections.abc import Mapping, Sequence

from quizzer.formats.answer_keys import by_own_label, by_text, is_letter_run
from quizzer.formats.collector import UnusableError
from quizzer.formats.exam_text.lines import Tagged

_LABEL = r"[(\[]?(?:[A-Za-z]|\d{1,2})\b[)\]]?"
_KEY = re.compile(
    rf"(?:(?i:options?|choices?) )?(?P<labels>{_LABEL}(?:(?:[ ,;&+/]|\band\b)++{_LABEL}(?=[ ,;&+/.]|$)){{0,25}})"
    r"(?:\.?$|(?<=[)\]]) |[.:](?!\d)| [-–—] |,? (?=\(|because\b)| (?:is|are) (?:correct|right)\b\.?)(?P<rest>.*)"
)
_REMARK = re.compile(
    r"\s*+(?:[-*+•◦▪] ++)?(?:\*\*)?(?P<word>(?i:option|choice) )?\(?(?P<label>[A-Za-z]|\d{1,2})(?:\*\*)?"
    r"(?P<sign>[:.)]| [-–—])(?:\*\*)? ++(?P<text>.+)"
)
_VERDICT = re.compile(r"(?i)\W{0,4}(?:(correct|right)|incorrect|wrong)\** ?(?:[.:!,–—-]|$)")


def unstyled(text: str) -> str:
    return re.sub(r"\*\*|`|</?(?:b|strong|p)>|[✅✔🗳\ufe0f]", "", text[:2000]).strip(" _")


def named(key: str, options: Mapping[str, str]) -> tuple[set[str], str]:
    """The labels that an answer names, if any, and whatever else it says. `options` is by upper-case label."""
    labels, texts = list(options), list(map(unstyled, options.values()))
    words = unstyled(key)
    in_full = {labels[at] for at in by_text(texts, words)} if words else set()
    if is_letter_run(words) and not in_full:
        words = ",".join(words)
    words = re.sub(r"\b([A-H])\.(?=(?:,| and| &) [A-H]\.?(?:,| and|$))", r"\1", words)
    match = _KEY.fullmatch(words) or re.fullmatch(r"(?P<labels>[A-Z]) (?P<rest>.+)", words)
    right = set(re.findall(r"\b(?:[A-Z]|\d+)\b", match["labels"].upper())) if match else set()
    if not match or not by_own_label(labels, right) or (in_full and match["rest"]):
        return in_full, ""
    rest = match["rest"].strip()
    repeated = {labels[at] for at in by_text(texts, rest) or by_text(texts, rest.strip("()"))} if rest else right
    if repeated and not repeated <= right:
        raise UnusableError(f"its answer, '{words[:40]}', has the label of one option and the text of another")
    if not repeated and rest.upper().strip(".()") in labels:
        return set(), ""
    if repeated or match.re is not _KEY:
        return (right if repeated else set()), ""
    sign = re.escape(words[match.end("labels") :][:2])  # a second label is set off as the first is
    others = set(re.findall(rf"(?:[,;&]|\band) \(?([A-Z]|\d\d?)(?:[.):] |{sign})", rest)) & set(labels) - right
    if others and not all(unstyled(options[label]).rstrip(".") in rest for label in others | right):
        return set(), ""
    if others:
        return right | others, ""
    labelled = re.match(
        rf"(?i).*?\b{re.findall(r'[0-9A-Za-z]+', match['labels'])[-1]}\b[*`_)\].:,]*\s*(?:[-–—]\s)?", key
    )
    return right, key[labelled.end() :] if labelled and not re.match(r"(?:is|are) ", key[labelled.end() :]) else rest


def repeats_option(line: Tagged, options: Mapping[str, str]) -> bool:
    """As each line does where several right options are listed."""
    text = options.get(line.label.upper()) if line.kind in ("letter", "number") else None
    return text is not None and (not line.rest or bool(by_text([unstyled(text)], unstyled(line.rest))))


def remarks(
    lines: Sequence[Tagged], options: Mapping[str, str], right: set[str]
) -> tuple[dict[str, str], list[Tagged]]:
    """Each option's explanation, and the other lines."""
    found: dict[str, list[str]] = {}
    others, current = [], None
    for line in lines:
        match = _REMARK.match(line.text) if line.kind != "code" else None
        label = match["label"].upper() if match else ""
        verdict = _VERDICT.match(match["text"]) if match else None
        # A numbered list in an explanation is not about the options.
        if match and label in options and (verdict or label.isalpha() or match["word"] or match["sign"] == ":"):
            if verdict and bool(verdict[1]) != (label in right):
                raise UnusableError(f"its answer and the explanation of option {label} disagree")
            current = found.setdefault(label, [])
            current.append("**" * (match["text"].count("**") % 2 and "**" in line.text[:9]) + match["text"])
        elif current is not None and line.kind == "text" and not line.text.startswith(("- ", "* ", "• ")):
            current.append(line.text.strip())
        else:
            current = None
            others.append(line)
    return {label: "\n".join(texts) for label, texts in found.items()}, others
