"""The card that one line or sentence of card text suggests. The patterns of sentences are those of English."""

import re

from quizzer.formats.collector import CLOSE, OPEN, CardFields, cloze
from quizzer.formats.suggestions.definitions import clues_in, describes, points_to, reads_as_definition, stands_alone
from quizzer.formats.suggestions.terms import has_every_word, stems, term_in
from quizzer.model.limits import MAX_DEFINITION_WORDS

_LONGEST_SENTENCE = 35  # words
_FEWEST_WORDS = 3  # of substance, in a definition
_ARTICLE = r"(?:(?i:an?|the) )?"
_TERM = r"(?P<term>(?:\*\*[^*]+\*\*|[^\W\d][\w'’/-]*(?: [\w'’/-]+){0,3}?)(?: \([^()]{1,40}\))?)"
_LABELLED = re.compile(r"(?P<term>[^:=]{1,70}?)(?::|\s[-–—]|\s=>?)(?:\*\*)? +(?P<meaning>.+)", re.DOTALL)
_DEFINES = re.compile(
    rf"(?:In [a-z]{{4,}}(?:ics|ogy|try|sis|law|ing), )?(?P<subject>{_ARTICLE}{_TERM})"
    r"(?:, (?:or|also (?:called|known as)) [^,]{1,40},)? "
    r"(?:(?P<announces>(?:is|are|can be) defined as|refers? to)|(?:occurs|happens)(?= when)|is|are) (?P<meaning>.+)"
)
_CALLED = r"(?:called|known as|termed|referred to as)"
_NAMES = re.compile(
    rf"(?:(?:If|When) .+|[^,]+|.+, which) (?:is|are) (?:also |often )?{_CALLED} "
    rf"{_ARTICLE}{_TERM}(?:\.?| (?:if|when) .+)"
)
_NAMES_IN_PASSING = re.compile(
    rf".+ (?!(?:also|best|is|are|was|were|be\w*|-) )\S+ {_CALLED} {_ARTICLE}{_TERM}(?:\.?|,? (?:which|that) .+)"
)
_NAMES_THE_LAST = re.compile(rf"This (?:\w+ )?is {_CALLED} {_ARTICLE}{_TERM}\.?")
_DOES = re.compile(
    rf"{_ARTICLE}{_TERM} (?:(?:measure|estimate|compare|summari[sz]e|select|fit|convert|transform|translate"
    r"|specifie|transport|regulate|predict|emphasi[sz]e|let(?!s you)|calculate|separate|detect|state(?=s that)"
    r"|quantifie|stimulate|inhibit|cataly[sz]e"
    r")s|compare|emphasi[sz]e) (?!is |are |of |indicate ).+"
)
# These verbs define a term only where its author has put it in bold.
_BOLD_DOES = re.compile(
    rf"{_ARTICLE}(?P<term>\*\*[^*:=]+\*\*(?: \(\w+\))?) (?:define|determine|store|establishe|control"
    r"|send|map|hold|connect|produce|assign|expresse|capture|carrie)s [^*]+"
)
# A sentence that goes on from its label, such as "Collects the rain".
_GLOSS = re.compile(r"[a-z][^()]*\.|[A-Z][a-z]+[^su]s (?!of |are |is |and |in |for |with |who )[^:]+")
# After a label or a heading, words such as "Loss of" or "The rate of" as often start a remark as a definition.
_DEFINITION_START = re.compile(
    r"(?:[Ww]hen )?[Aa]n? |the |(?!Any )(?:\w+ ){1,3}(?:that|which|who|where) "
    r"|The (?:(?:state|process|study) of|.*\b(?:that|which|where|to|by|between)) "
)
_NOT_FOR_A_GAP = re.compile(r"^(?!\**(?:[A-Z]|the ))|^When it |:|\$\$|\b(?:you|this|these|our|we)\b|\. [A-Z]")
_IS_A_NAME = re.compile(r"\w*[A-Z]{2}\w*:|[A-Z]\w+ [A-Z][^:]*: (?:.* who |an? [A-Z])")  # an abbreviation, or a person
# A remark that follows a definition in what looks like the same sentence.
_REMARK = re.compile(r"[,;.] (?:and )?(?:it|they|this) .*| - [A-Z].*|(?<=\w{4}\.) [a-z].*")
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


def split_definition(line: str) -> tuple[str, str]:
    """Return the term and the rest of "Term: meaning" or "A term is a meaning". The term is empty if there is none."""
    match = _LABELLED.fullmatch(line) or _DEFINES.fullmatch(line)
    return (term_in(match["term"]), match["meaning"]) if match else ("", line)


def term_card(words: str, meaning: str, *, is_known_term: bool = False) -> CardFields | None:
    """Return a term with the first sentence of its meaning. That of a known term may be worded more freely.

    The card asks only for the definition if that could not lead back to the term, or the term is a mere name.
    """
    term = term_in(words)
    sentence, *rest = _SENTENCE_END.split(meaning.replace("**", "").strip())
    definition = _REMARK.sub("", sentence)
    if not term or len(definition.split()) > MAX_DEFINITION_WORDS or not stands_alone(definition):
        return None
    is_gloss = is_known_term and (_GLOSS.fullmatch(definition) or reads_as_definition(f"the {definition}", term))
    if not is_gloss and not reads_as_definition(definition, term):
        return None
    if clues_in(definition, term) < _FEWEST_WORDS:
        return None
    ask = "" if points_to(definition, term) and not _IS_A_NAME.match(f"{term}: {definition}") else "definition"
    return {"term": term, "definition": definition, "explanation": " ".join(rest), "ask": ask}


def from_heading(heading: str, line: str) -> CardFields | None:
    """Return the card for a definition that starts the text under its term."""
    meaning = re.sub(r"^(?:This|It) is (?=an? |the )", "", line)
    repeats_the_term = has_every_word(" ".join(meaning.split()[:6]), heading)
    if repeats_the_term or split_definition(meaning)[0]:
        return None  # a sentence with its own subject
    return _if_explained(term_card(heading, meaning))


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
    if term_in(label) in known_terms:
        return term_card(label, meaning, is_known_term=True)
    return _if_explained(term_card(label, meaning))


def _if_explained(card: CardFields | None) -> CardFields | None:
    """Return a card only if its definition says enough, since a few words after a label may be any remark on it."""
    if card is None:
        return None
    term, definition = card["term"], card["definition"]
    says_enough = clues_in(definition, term) > _FEWEST_WORDS and not has_every_word(definition, term)
    return card if says_enough and _DEFINITION_START.match(definition) else None


def from_sentence(sentence: str, topic: str, before: str = "") -> CardFields | None:
    """Return the card for a sentence that defines a term, names one, or says what one does.

    `before` is the sentence before it, which "This is called a term" needs.
    """
    sentence = re.sub(r"^\*\*([^*]+)\*\*(\.?)$", r"\1\2", sentence)  # bold marks no term if all of it is bold
    if (match := _NAMES_THE_LAST.fullmatch(sentence)) and before[:1].isupper() and stands_alone(before):
        start = len(before) + 1
        return _with_gap(f"{before} {sentence}", start + match.start("term"), start + match.end("term"))
    if (match := _DEFINES.fullmatch(sentence)) and (card := _defined(match, topic)):
        return card
    is_simple = len(sentence.split()) <= _LONGEST_SENTENCE and len(re.findall(_CALLED, sentence)) < 2
    if not is_simple or _NOT_FOR_A_GAP.search(sentence):
        return None
    if match := _NAMES.fullmatch(sentence) or _NAMES_IN_PASSING.fullmatch(sentence):
        return _with_gap(sentence, *match.span("term"))
    match = _DOES.fullmatch(sentence) or _BOLD_DOES.fullmatch(sentence)
    return _with_gap(sentence, *match.span("term")) if match and _is_prominent(match["term"], topic) else None


def _defined(match: re.Match[str], topic: str) -> CardFields | None:
    """Return the card for a sentence such as "A term is a meaning". Looser words will do for a term that stands out."""
    subject, term = match["subject"], term_in(match["subject"])
    if re.match(r"The [a-z]", subject) and not _is_prominent(subject, topic) and " that " not in match["meaning"]:
        return None  # "The gradient" is one that an earlier sentence named
    if card := term_card(subject, match["meaning"], is_known_term=bool(match["announces"])):
        return card
    meaning = _REMARK.sub("", match["meaning"].replace("**", ""))
    stands_out = subject.startswith(("A ", "An ")) or "**" in subject or has_every_word(topic, term)
    if term and stands_out and describes(meaning, term):
        return {"term": term, "definition": meaning, "ask": "definition"}
    return None


def _is_prominent(term: str, topic: str) -> bool:
    """Say whether a term is marked as one: by bold, by capitals, or by a word of the heading."""
    return bool(re.search(r"\*\*|[A-Z]{2}", term) or stems(term) & stems(topic))


def _with_gap(sentence: str, start: int, end: int) -> CardFields | None:
    """Return a sentence with these characters to be recalled, unless the rest says too little or gives them away."""
    before, hidden, after = (part.replace("**", "") for part in (sentence[:start], sentence[start:end], sentence[end:]))
    if hidden.endswith("."):
        hidden, after = hidden[:-1], f".{after}"
    prompt = f"{before}_{after}".replace(". This ", ". ")  # here "This" stands for the sentence that is shown
    if not term_in(hidden) or hidden.endswith("-") or not points_to(prompt, hidden):
        return None
    return cloze(f"{before}{OPEN}{hidden}{CLOSE}{after}")
