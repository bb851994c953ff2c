"""The English articles, plurals and abbreviations that leave a name the same name."""

import re
from collections.abc import Iterator

_MINOR_WORDS = {"a", "an", "and", "by", "for", "in", "of", "on", "the", "to"}
_ENDINGS = (
    *((ending, f"{ending}es") for ending in ("ss", "ias", "us", "x", "z", "ch", "sh", "o")),
    *((f"{stem}um", f"{stem}a") for stem in ("im", "at", "tr", "nt", "teri", "medi")),
    *((f"{stem}us", f"{stem}i") for stem in ("cle", "ul", "di", "oc", "ng")),
    ("y", "ies"),
    ("sis", "ses"),
    ("xis", "xes"),
    ("ix", "ices"),
    ("ex", "ices"),
    ("ula", "ulae"),
    ("rion", "ria"),
    ("menon", "mena"),
)
_LEAD_IN = re.compile(r"(?i)^(?:(?:i think|maybe|it['’]?s|it is|the answer is)\s+)+")


def without_lead_in(answer: str) -> str:
    """Return an answer without words such as "it's" before it, or a question mark after it."""
    return _LEAD_IN.sub("", answer).rstrip("? ")


def without_the(name: str) -> str:
    """Return a name without its leading "the"."""
    return re.sub(r"(?i)^the\s+(?=\w)", "", name)


def without_article(name: str) -> str:
    """Return a name without its leading article. The A of "A minor" and the a of "a priori" are not articles."""
    return re.sub(r"^(?:(?i:the|an)|a)\s+(?=\w)(?!\w+iori\b)", "", name)


def in_other_number(name: str) -> Iterator[str]:
    """Yield the name with its main noun made plural, or made singular."""
    noun = re.search(r"(?<![^\W\d_])[^\W\d_]++(?= of | \(|$)", name)
    if noun:
        for form in _other_forms(noun[0]):
            yield name[: noun.start()] + form + name[noun.end() :]


def _other_forms(word: str) -> Iterator[str]:
    if len(word) < 3 or not word.isascii() or not word[1:].islower():  # HTTPS is not the plural of HTTP
        return
    if not word.endswith("s"):
        yield f"{word}s"
    elif len(word) > 3 and not word.endswith(("ss", "us", "is", "ias")):
        yield word[:-1]
    for singular, plural in _ENDINGS:
        if word.lower().endswith(singular):
            yield word[: -len(singular)] + plural
        if word.lower().endswith(plural):
            yield word[: -len(plural)] + singular


def is_abbreviation(short: str, name: str) -> bool:
    """Return whether `short` is made of the initials of the name, with or without its minor words."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", name.casefold()))
    all_initials = "".join(word[0] for word in words)
    main_initials = "".join(word[0] for word in words if word not in _MINOR_WORDS)
    letters = short.casefold().replace(".", "")
    return len(letters) > 1 and letters in (all_initials, main_initials)
