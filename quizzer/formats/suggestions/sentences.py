"""The card that one line or sentence of card text suggests. The patterns of sentences are those of English."""

import re

from quizzer.formats.collector import CLOSE, OPEN, CardFields, cloze
from quizzer.formats.suggestions.definitions import (
    clues_in,
    names_a_class,
    points_to,
    reads_as_definition,
    stands_alone,
)
from quizzer.formats.suggestions.terms import has_every_word, stems, term_in
from quizzer.model.limits import MAX_DEFINITION_WORDS

_LONGEST_SENTENCE = 35  # words
_ARTICLE = r"(?:(?i:an?|the) )?"
_TERM = r"(?P<term>(?:\*\*[^*]+\*\*|[^\W\d][\w'’/-]*(?: [\w'’/-]+){0,3}?)(?: \([^()]{1,40}\))?)"
_LABELLED = re.compile(r"(?P<term>[^:=]{1,70}?)(?::|\s[-–—]|\s=>?)(?:\*\*)? +(?P<meaning>.+)", re.DOTALL)
_DEFINES = re.compile(
    rf"(?:In [a-z]{{4,}}(?:ics|ogy|try|sis|law|ing), )?(?P<subject>{_ARTICLE}{_TERM})"
    r"(?:, (?:or|also (?:called|known as)) [^,]{1,40},)? "
    r"(?:(?:is|are|can be) defined as|refers? to|(?:occurs|happens)(?= when)|is|are) (?P<meaning>.+)"
)
_CALLED = r"(?:called|known as|termed|referred to as)"
_NAMES = re.compile(
    rf"(?:(?:If|When) [^,]+, [^,]{{1,25}}|(?!.* and the )[^,]+) (?:is|are) (?:also |often )?{_CALLED} "
    rf"{_ARTICLE}{_TERM}(?:\.?| (?:if|when) .+)"
)
_NAMES_IN_PASSING = re.compile(
    rf"[^,]+ (?!(?:also|is|are|was|were|be\w*) )\w+ called {_ARTICLE}(?=\*\*){_TERM}(?:\.|,? (?:which|that) .+)"
)
_DOES = re.compile(
    rf"{_ARTICLE}{_TERM} (?:(?:measure|estimate|compare|summari[sz]e|select|fit|convert|transform|translate"
    r"|transport|regulate|predict|let(?!s you)|calculate|separate|detect|quantifie|stimulate|inhibit"
    r"|cataly[sz]e)s|compare) (?!is |are |of |indicate ).+"
)
_STATES = re.compile(rf"{_ARTICLE}(?=\S*[A-Z]){_TERM} states that .+")
# A whole statement that explains its term, such as "the sea falls back." or "when the sea falls back".
_GLOSS = re.compile(
    r"(?!each |every |wh)(?=.*\b(?:the|is|are|and|of)\b)[a-z][^()$]*\."
    r"|when (?!\w+ing |\w+ to )(?:[^,.]|, (?:or|but|which) )+\.?"
)
_NOT_FOR_A_GAP = re.compile(r"^(?!\**(?:[A-Z]|the ))|^When it |:|, but |\$\$|\b(?:you|this|these|our|we)\b|\. [A-Z]")
# A remark that follows a definition in what looks like the same sentence.
_REMARK = re.compile(
    r"(?:, (?:and |hence )?(?:it|they|this)|,? and is|, and(?= (?:\w+ ){1,2}refers)|, ie|;"
    r"| [-–—](?= [A-Za-z]{2})) .*"
)
_SENTENCE_END = re.compile(
    r"(?<=[\w)”%*`$ ][\w)”%*`$][.!?])(?<! [A-Za-z]\.)(?<!\bvs\.)(?<!\betc\.)(?<!\bno\.) +(?=[A-Z*])"
)


def sentences_of(line: str) -> list[str]:
    """Return the sentences of a line, and the clauses on each side of a semicolon if both define something."""
    sentences: list[str] = []
    for sentence in _SENTENCE_END.split(line):
        clauses = sentence.split("; ")
        are_definitions = all(_DEFINES.match(clause) or _DOES.match(clause) for clause in clauses)
        sentences += clauses if are_definitions else [sentence]
    return sentences


def is_defining_sentence(text: str) -> bool:
    """Say whether text has the form "A term is a meaning"."""
    return bool(_DEFINES.fullmatch(text))


def split_definition(line: str) -> tuple[str, str]:
    """Return the term and the rest of "Term: meaning" or "A term is a meaning". The term is empty if there is none."""
    match = _LABELLED.fullmatch(line) or _DEFINES.fullmatch(line)
    return (term_in(match["term"]), match["meaning"]) if match else ("", line)


def term_card(words: str, meaning: str, *, is_known_term: bool = False) -> CardFields | None:
    """Return a term with the first sentence of its meaning. That of a known term may be worded more freely.

    The card asks only for the definition unless that picks out one thing, as "the study of clouds" does.
    """
    term = term_in(words)
    sentence, *rest = _SENTENCE_END.split(meaning.replace("**", "").strip())
    definition = _REMARK.sub("", sentence)
    if not term or len(definition.split()) > MAX_DEFINITION_WORDS or not stands_alone(definition):
        return None
    if any(has_every_word(definition, name) for name in (term, *re.findall(r"\(([A-Z]{3,})\)", term))):
        return None  # a remark on the term, or a definition that goes in a circle
    is_gloss = is_known_term and (_GLOSS.fullmatch(definition) or reads_as_definition(f"the {definition}", term))
    says_enough = clues_in(definition, term) >= _fewest_clues(words, definition)
    if not says_enough or not (is_gloss or reads_as_definition(definition, term)):
        return None
    ask = "" if definition.lower().startswith("the ") and points_to(definition, term) else "definition"
    return {"term": term, "definition": definition, "explanation": " ".join(rest), "ask": ask}


def _fewest_clues(subject: str, definition: str) -> int:
    """Return how many words of substance a definition needs, which depends on how surely its start marks it as one.

    "Radar is a tool that pilots use" is true of many things, whereas "A gale is a wind that…" sets out to define.
    """
    if not re.match(r"(?i)(?:an?|any|when) ", definition):
        return 4
    return 5 if re.match(r"An? ", subject) or definition.startswith("when ") else 7


def from_heading(heading: str, line: str) -> CardFields | None:
    """Return the card for a definition that starts the text under its term."""
    meaning = re.sub(r"^(?:This|It) is (?=an? |the )", "", line)
    repeats_the_term = has_every_word(" ".join(meaning.split()[:6]), heading)
    if repeats_the_term or split_definition(meaning)[0]:
        return None  # a sentence with its own subject
    card = term_card(heading, meaning)
    # The first line of a section may say anything, so the form of a definition is not enough.
    return card if card and names_a_class(card["definition"], card["term"]) else None


def from_label(line: str, topic: str, known_terms: set[str]) -> CardFields | None:
    """Return the card for a line such as "Term: meaning". A line labelled "Definition" defines `topic`.

    The meaning of one of `known_terms` may be worded more freely.
    """
    match = _LABELLED.fullmatch(line)
    if not match:
        return None
    label, meaning = match["term"], match["meaning"]
    if label.strip("* ").lower() in ("definition", "meaning"):
        return from_sentence(sentences_of(meaning)[0], topic) or term_card(topic, meaning)
    if len(re.findall(r"\d[\d,.]*", meaning)) > 1:
        return None  # the figures of a worked example
    if (restated := _DEFINES.fullmatch(meaning)) and has_every_word(restated["term"], label):
        meaning = restated["meaning"]
    return term_card(label, meaning, is_known_term=term_in(label) in known_terms)


def from_sentence(sentence: str, topic: str) -> CardFields | None:
    """Return the card for a sentence that defines a term, names one, or says what one does."""
    sentence = re.sub(r"^\*\*([^*]+)\*\*(\.?)$", r"\1\2", sentence)  # bold marks no term if all of it is bold
    if (match := _DEFINES.fullmatch(sentence)) and (card := _defined(match, topic)):
        return card
    is_simple = len(sentence.split()) <= _LONGEST_SENTENCE and len(re.findall(_CALLED, sentence)) < 2
    if not is_simple or _NOT_FOR_A_GAP.search(sentence):
        return None
    if match := _NAMES.fullmatch(sentence) or _NAMES_IN_PASSING.fullmatch(sentence):
        return _with_gap(sentence, *match.span("term"))
    match = _DOES.fullmatch(sentence) or _STATES.fullmatch(sentence)
    return _with_gap(sentence, *match.span("term")) if match and _is_prominent(match["term"], topic) else None


def _defined(match: re.Match[str], topic: str) -> CardFields | None:
    """Return the card for a sentence such as "A term is a meaning"."""
    subject = match["subject"]
    if re.match(r"The [a-z]", subject) and not _is_prominent(subject, topic):
        return None  # "The gradient" is one that an earlier sentence named
    return term_card(subject, match["meaning"], is_known_term=match["meaning"].startswith("when "))


def _is_prominent(term: str, topic: str) -> bool:
    """Say whether a term is marked as one: by bold, by capitals, or by a word of the heading."""
    return bool(re.search(r"\*\*|[A-Z]{3}", term) or stems(term) & stems(topic))


def _with_gap(sentence: str, start: int, end: int) -> CardFields | None:
    """Return a sentence with these characters to be recalled, unless the rest says too little or gives them away."""
    before, hidden, after = (part.replace("**", "") for part in (sentence[:start], sentence[start:end], sentence[end:]))
    if hidden.endswith("."):
        hidden, after = hidden[:-1], f".{after}"
    if not term_in(hidden) or hidden.endswith("-") or not points_to(f"{before}_{after}", hidden):
        return None
    return cloze(f"{before}{OPEN}{hidden}{CLOSE}{after}")
