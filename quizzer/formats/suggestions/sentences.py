"""The card that one line or sentence of card text suggests. The patterns of sentences are those of English."""

import re

from quizzer.formats.collector import CLOSE, OPEN, CardFields, cloze
from quizzer.formats.suggestions.definitions import points_to, reads_as_definition
from quizzer.formats.suggestions.terms import has_every_word, stems, term_in
from quizzer.model.limits import MAX_DEFINITION_WORDS

_LONGEST_SENTENCE = 35  # words
_ARTICLE = r"(?:(?i:an?|the) )?"
_TERM = r"(?P<term>(?:\*\*[^*]+\*\*|[^\W\d][\w'’/-]*(?: [\w'’/-]+){0,3}?)(?: \([^()]{1,40}\))?)"
_LABELLED = re.compile(r"(?P<term>[^:=]{1,70}?)(?::|\s[-–—]|\s=>?)(?:\*\*)? +(?P<meaning>.+)", re.DOTALL)
_DEFINES = re.compile(
    rf"{_ARTICLE}{_TERM}(?:, (?:or|also (?:called|known as)) [^,]{{1,40}},)? "
    r"(?:(?:is|are|can be) defined as|refers? to|(?:occurs|happens)(?= when)|is|are) (?P<meaning>.+)"
)
_CALLED = r"(?:called|known as|termed|referred to as)"
_NAMES = re.compile(
    rf"(?:(?:If|When) .+|[^,]+|.+, which) (?:is|are) (?:also |often )?{_CALLED} "
    rf"{_ARTICLE}{_TERM}(?:\.?| (?:if|when) .+)"
)
_DOES = re.compile(
    rf"{_ARTICLE}{_TERM} (?:(?:measure|estimate|describe|compare|summari[sz]e|select|fit|convert|transform|translate"
    r"|specifie|transport|regulate|predict|combine|emphasi[sz]e|let|calculate|separate|detect|state(?=s that)"
    r")s|compare|emphasi[sz]e) (?!is |are |of ).+"
)
# These verbs define a term only where its author has put it in bold.
_BOLD_DOES = re.compile(
    rf"{_ARTICLE}(?P<term>\*\*[^*:]+\*\*(?: \(\w+\))?) (?:mean|define|determine|store|provide|allow"
    r"|require|use|establishe|represent|control|contain|consist|indicate|occur|send|take|show|map|hold|connect|produce"
    r")s [^*]+"
)
# These words go on from their label, or start with a verb.
_GLOSS = re.compile(r"(?:[a-z]|[A-Z][a-z]+[^s]s (?!is|are|of))(?!.* - ).*\.")
_SENTENCE_END = re.compile(r"(?<=[\w)”%*`$]{2}[.!?])(?<!\bvs\.)(?<!\betc\.) +(?=[A-Z*])")


def sentences_of(line: str) -> list[str]:
    """Return the sentences of a line, and the clauses on each side of a semicolon if both define something."""
    sentences: list[str] = []
    for sentence in _SENTENCE_END.split(line):
        clauses = sentence.split("; ")
        are_definitions = all(_DEFINES.match(clause) or _DOES.match(clause) for clause in clauses)
        sentences += clauses if are_definitions else [sentence]
    return sentences


def split_definition(line: str) -> tuple[str, str]:
    """Return the term and the rest of "Term: meaning" or "A term is a meaning". The term is empty if there is none."""
    match = _LABELLED.fullmatch(line) or _DEFINES.fullmatch(line)
    return (term_in(match["term"]), match["meaning"]) if match else ("", line)


def term_card(words: str, meaning: str, topic: str = "", *, is_known_term: bool = False) -> CardFields | None:
    """Return a term with the first sentence of its meaning. That of a known term need not read as a definition."""
    term = term_in(words)
    definition, *rest = _SENTENCE_END.split(meaning.replace("**", "").strip())
    if not term or len(definition.split()) > MAX_DEFINITION_WORDS:
        return None
    if not is_known_term and not reads_as_definition(definition, term):
        return None
    is_announced = is_known_term or words.startswith(("A ", "An ")) or has_every_word(topic, term)
    if not points_to(definition, term, is_announced=is_announced):
        return None
    return {"term": term, "definition": definition, "explanation": " ".join(rest)}


def from_label(line: str, topic: str, kinds: set[str]) -> CardFields | None:
    """Return the card for a line such as "Term: meaning". A line labelled "Definition" defines `topic`.

    A label is known to be a term if it ends in one of `kinds`.
    """
    match = _LABELLED.fullmatch(line)
    if not match:
        return None
    label, meaning = match["term"], match["meaning"]
    if label.strip("* ").lower() == "definition":
        return from_sentence(sentences_of(meaning)[0], topic) or term_card(topic, meaning)
    if len(re.findall(r"\d[\d,.]*", meaning)) > 1:
        return None  # the figures of a worked example
    is_of_a_kind = term_in(label).casefold().rpartition(" ")[2] in kinds
    return term_card(label, meaning, topic, is_known_term=is_of_a_kind and bool(_GLOSS.fullmatch(meaning)))


def from_sentence(sentence: str, topic: str) -> CardFields | None:
    """Return the card for a sentence that defines a term, names one, or says what one does."""
    if match := _DEFINES.fullmatch(sentence):
        # "The gradient" is one that an earlier sentence named.
        is_general = not re.match(r"The [a-z]", sentence) or _is_prominent(match["term"], topic)
        if is_general and (card := term_card(sentence[: match.end("term")], match["meaning"], topic)):
            return card
    is_simple = len(sentence.split()) <= _LONGEST_SENTENCE and len(re.findall(_CALLED, sentence)) < 2
    if not is_simple or ":" in sentence or not sentence.lstrip("*")[:1].isupper():
        return None
    if match := _NAMES.fullmatch(sentence):
        return _with_gap(sentence, *match.span("term"))
    match = _DOES.fullmatch(sentence) or _BOLD_DOES.fullmatch(sentence)
    return _with_gap(sentence, *match.span("term")) if match and _is_prominent(match["term"], topic) else None


def _is_prominent(term: str, topic: str) -> bool:
    """Say whether a term is marked as one: by bold, by capitals, or by a word of the heading."""
    return bool(re.search(r"\*\*|[A-Z]{2}", term) or stems(term) & stems(topic))


def _with_gap(sentence: str, start: int, end: int) -> CardFields | None:
    """Return a sentence with these characters to be recalled, unless the rest says too little or gives them away."""
    before, hidden, after = (part.replace("**", "") for part in (sentence[:start], sentence[start:end], sentence[end:]))
    if hidden.endswith("."):
        hidden, after = hidden[:-1], f".{after}"
    if not term_in(hidden) or hidden.endswith("-") or not points_to(f"{before}_{after}", hidden):
        return None
    return cloze(f"{before}{OPEN}{hidden}{CLOSE}{after}")
