"""The card that one line or sentence of card text suggests. The patterns of sentences are those of English."""

import re

from quizzer.formats.collector import CLOSE, OPEN, CardFields, cloze
from quizzer.model.limits import MAX_DEFINITION_WORDS

_LONGEST_TERM = 5  # words
_LONGEST_SENTENCE = 40  # words
_FEWEST_CLUES = 9  # words around a gap
_SHORTEST_DEFINITION = 6  # words; fewer seldom point to one term
_ARTICLE = r"(?:(?i:an?|the) )?"
_TERM = r"(?P<term>\*\*[^*]+\*\*(?: \([^()]{1,40}\))?|[^\W\d][\w'’/-]*(?: [\w'’/-]+){0,3}?(?: \([^()]{1,40}\))?)"
_LABELLED = re.compile(r"(?P<term>[^:=]{1,70}?)(?::|\s[-–—]|\s=>)(?:\*\*)? +(?P<meaning>.+)", re.DOTALL)
_DEFINES = re.compile(
    rf"{_ARTICLE}{_TERM}(?:, (?:or|also (?:called|known as)) [^,]{{1,40}},)? "
    r"(?:(?:is|are) defined as|refers? to|means(?: that)?|(?:occurs|happens)(?= when)"
    r"|(?:is|are)(?= (?:an?|the|any|someone|something|when) )) (?P<meaning>.+)"
)
_NAMES = re.compile(rf".{{35,}} (?:is|are) (?:called|known as|termed) {_ARTICLE}{_TERM}\.?")
_DOES = re.compile(
    rf"{_ARTICLE}{_TERM} (?:(?:measure|estimate|describe|represent|compare|summari[sz]e|select|fit|convert|transform"
    r"|store|control|determine|specifie|indicate|produce|transport|regulate|predict|combine|emphasi[sz]e|consist"
    r"|let|calculate|separate|assign|protect|detect|involve)s|compare|emphasi[sz]e|consist) .{25,}"
)
_FORMULA = re.compile(r"(?P<term>[^=:$]{1,50}?) ?= (?P<formula>[^=]+?)(?: = .*|\. .*|\.?)", re.DOTALL)
_OPERATOR = re.compile(r"[/×÷+^−√·]| - |(?<!\*)\*(?!\*)")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_SENTENCE_END = re.compile(r"(?<=[\w)”%*`]{2}[.!?])(?<!\bvs\.)(?<!\betc\.) +(?=[A-Z*])")
_LEANS_ON_CONTEXT = re.compile(
    r"(?i)^\W*(?:it|its|this|these|that|those|they|their|there|here|such|but|so|then|however|therefore|also|now)\b"
    r"|^\W*(?:e\.g|for example,?|one \w+ is|you|use|using|find|compare|evaluate|train|try|write|calculate|run) "
    r"|\b(?:above|below|following|as follows|shown|our|we|us|let's|this|these|here)\b|https?:|!\[|[:?]\W*$"
)
# A definition starts with the kind of thing that the term is, or with what it does. An opinion of it is none.
_DEFINITION_START = re.compile(
    r"(?:(?i:an?|the|any|another|someone|something|when)|[A-Z]?[a-z]+(?:[a-rtv-z]s|[st]ion))\b"
)
_OPINION = re.compile(
    r"(?i)(?:an?|the) (?:\w+ )?(?:best|better|biggest|good|great|key|core|crucial|critical|important|essential|more"
    r"|most|very|same|only|example|powerful|popular|common)\b"
)
# A subject with one of these words is a clause or a remark, and not the name of a thing.
_NOT_IN_A_TERM = re.compile(
    r"(?i)\b(?:it|its|this|these|that|those|they|their|there|here|we|our|you|your|i|my|he|she|his|her|what|which|who"
    r"|when|where|why|how|if|is|are|was|has|have|can|may|will|should|must|not|to|each|every|all|some|many|most|more"
    r"|another|other|both|either|only|also|often|usually|always|never|then|because|example|examples)\b|^\W*(?:in|for|as|"
    r"on|by|with|use|one|and|or|so|given"
    r"|provide|ensure|avoid|keep|make|m(?:in|ax)imi[sz]e)\b|[a-z]{4}ly$|[,;?!=+]"
)
# These label a part of the notes, and name nothing to be learned.
_GENERIC_LABEL = re.compile(
    r"(?i)(?:(?:formal|key|main|common|best|important|typical|basic|final|first|second|next|last|other|exam|pro) )?"
    r"(?:(?:note|tip|hint|warning|caution|remember|reminder|important|importance|summary|goal|aim|purpose|objective"
    r"|definition|formula|description|explanation|meaning|interpretation|answer|question|solution|problem|result|reason"
    r"|input|output|usage|use|use case|application|pro|con|advantage|disadvantage|benefit|limitation|drawback|step"
    r"|source|reference|link|author|date|time|figure|table|chapter|week|module|part|case|option|idea|point|concept"
    r"|feature|type|method|process|approach|practice|overview|introduction|conclusion|takeaway|prerequisite|next|term"
    r"|difference|rule|challenge|include|e\.g|ex|nb|yes|no|true|false|code"
    r"|syntax|function|characteristic|task|scenario)s?\.?)?[ \d.]*"
)


def sentences_of(line: str) -> list[str]:
    """Return the sentences of a line, and the clauses on each side of a semicolon if both define something."""
    sentences: list[str] = []
    for sentence in _SENTENCE_END.split(line):
        clauses = sentence.split("; ")
        are_definitions = all(_DEFINES.match(clause) or _DOES.match(clause) for clause in clauses)
        sentences += clauses if are_definitions else [sentence]
    return sentences


def term_in(words: str) -> str:
    """Return words as a term, or nothing if they are not the name of a thing."""
    term = re.sub(r" \(https?:[^()]*\)", "", words.replace("**", "")).strip(" :.")
    name = re.sub(r" \([^()]*\)$", "", term)
    is_name = len(name.split()) <= _LONGEST_TERM and len(name) > 1 and re.match(r"[`$]?[^\W\d]", name)
    is_whole = all(term.count(mark) % 2 == 0 for mark in "`$") and term.count("(") == term.count(")")
    return term if is_name and is_whole and not (_NOT_IN_A_TERM.search(name) or _GENERIC_LABEL.fullmatch(name)) else ""


def term_card(words: str, meaning: str) -> CardFields | None:
    """Return a term with the first sentence of its meaning, if both can stand alone."""
    term = term_in(words)
    definition, *rest = _SENTENCE_END.split(meaning.strip())
    if not term or not _SHORTEST_DEFINITION <= len(definition.split()) <= MAX_DEFINITION_WORDS:
        return None
    if _LEANS_ON_CONTEXT.search(definition) or _OPINION.match(definition):
        return None
    return {"term": term, "definition": definition.replace("**", ""), "explanation": " ".join(rest)}


def from_label(line: str, topic: str) -> CardFields | None:
    """Return the card for a line such as "Term: meaning". A line labelled "Definition" defines `topic`."""
    match = _LABELLED.fullmatch(line)
    if not match:
        return None
    if match["term"].strip("* ").lower() == "definition":
        return from_sentence(sentences_of(match["meaning"])[0], topic) or term_card(topic, match["meaning"])
    if len(re.findall(r"\d[\d,.]*", match["meaning"])) > 1:
        return None  # the figures of a worked example
    return term_card(match["term"], match["meaning"]) if _DEFINITION_START.match(match["meaning"]) else None


def from_formula(line: str) -> CardFields | None:
    """Return the card for a line such as "Speed = distance / time", without any worked numbers after it."""
    match = _FORMULA.fullmatch(line)
    if match and re.search(r"[^\W\d]", match["formula"]) and _OPERATOR.search(match["formula"]):
        return formula_card(match["term"], match["formula"])
    return None


def formula_card(name: str, formula: str) -> CardFields | None:
    """Return the card that asks for a formula by its name."""
    term = term_in(name)
    return {"question": f"What is the formula for {term}?", "answer": formula} if term else None


def from_sentence(sentence: str, topic: str) -> CardFields | None:
    """Return the card for a sentence that defines a term, names one, says what one does, or has one in bold."""
    known_thing = re.match(r"The ([a-z][\w-]*)", sentence)  # "The gradient" is one that an earlier sentence named
    if len(sentence.split()) > _LONGEST_SENTENCE or (known_thing and known_thing[1] not in topic.casefold()):
        return None
    if (match := _DEFINES.fullmatch(sentence)) and (card := term_card(match["term"], match["meaning"])):
        return card
    if _LEANS_ON_CONTEXT.search(sentence) or ":" in sentence or sentence[:1].islower():
        return None
    for pattern in (_NAMES, _DOES):
        if (match := pattern.fullmatch(sentence)) and term_in(match["term"]):
            return _with_gap(sentence, *match.span("term"))
    bold = list(_BOLD.finditer(sentence))
    if len(bold) != 1 or not sentence.endswith(".") or len(_BOLD.sub("", sentence).split()) < _FEWEST_CLUES:
        return None
    before = sentence[: bold[0].start()]
    is_subject = re.fullmatch(_ARTICLE, before) and re.match(r" (?:are|can|[a-z]+s) ", sentence[bold[0].end() :])
    is_named = re.search(r"\b(?:called|known as|termed) (?:an? |the )?$", before)  # elsewhere it is stress
    return _with_gap(sentence, *bold[0].span()) if term_in(bold[0][1]) and (is_subject or is_named) else None


def _with_gap(sentence: str, start: int, end: int) -> CardFields | None:
    """Return a sentence with these characters to be recalled, unless the rest of it gives them away."""
    before, hidden, after = (part.replace("**", "") for part in (sentence[:start], sentence[start:end], sentence[end:]))
    if hidden.endswith("."):
        hidden, after = hidden[:-1], f".{after}"
    if hidden.casefold() in (before + after).casefold():
        return None
    return cloze(f"{before}{OPEN}{hidden}{CLOSE}{after}")
