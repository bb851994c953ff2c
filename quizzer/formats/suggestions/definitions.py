"""Telling a definition, which points to one term, from a remark about it. The patterns are those of English."""

import re

from quizzer.formats.suggestions.terms import has_every_word, stems
from quizzer.model.limits import MAX_DEFINITION_WORDS

_FEWEST_CLUES = 6  # words of substance; fewer seldom point to one term
_LEANS_ON_CONTEXT = re.compile(
    r"(?i)^\W*(?:it|its|that|they|their|there|such|but|so|and|then|therefore|also|now|additionally|thus|first|second"
    r"|finally)\b"
    r"|^\W*(?:e\.g|for example,?|one \w+ is|you|use|using|find|list|compare|evaluate|try|write|calculate|run"
    r"|ensure|create) "
    r"|\b(?:(?:above|below)(?! (?:an?|the|\d+|which)\b)|the following|follows?|shown|us|let's|really"
    r"|he|she|here|former|latter|however|whereas|(?:page|slide|figure|table) \d+)\b"
    # Later in a text, these words refer to the text itself.
    r"|^(?:\S+ ){0,7}(?:this|these|those|such(?! as)|our|(?<!when )we|previous)\b"
    r"|(?-i:(?<!Type )\bI\b(?!/))|https?:|!\[|\[[!^\d]"
)
_UNFINISHED = re.compile(
    r"(?i) [,.](?: |$)|[a-z],[a-z]|…|\.\.\.|[:?,]\W*$"
    r"|\b(?:the|an?|its|their|of|by|as|with|if|that|which|where|is|are|and|or|i\.e|e\.?g)\W*$"
)

# A definition names the kind of thing that the term is, and then what sets it apart: "a line | of equal pressure".
_WORD = r"(?:(?!(?:an?|the|if|when|what|is|are|it) )[\w'’/-]+,? )"
_RELATIVE = r"(?:(?:in|by|at|to|on|through|from) )?which|that|who|whose|where"
_PARTICIPLE = (
    r"(?:\w{2,}(?:ed|[ai]ble)|found|made|held|built) (?:to|by|in|for|as|with|from|on|at|of|up|between|when|into|during)"
    r"|(?!during)\w{2,}ing (?:an?|the|of|on|to|from|for|in|all|two|that)|involving|containing"
)
_MADE = r"(?:used|designed) (?:to|for)|(?:caused|formed|produced|characteri[sz]ed) by|consisting of"
_ABSTRACT_NOUN = (
    r"process|number|amount|set|study|measure|rate|ratio|group|tendency|value|sum|change|transfer|loss|act|state|flow"
    r"|practice|period|mass|force|energy|product|average|\w+(?:ion|ment|sis|ity|[ae]nce|ing)"
)
_KIND = re.compile(
    rf"(?i)(?P<kind>(?:an?|the|any) {_WORD}{{1,5}}?)(?:{_RELATIVE}|{_PARTICIPLE}|between|of|for|with) "
    rf"|(?!\w+(?:ed|ing|ly|fy) |made |to )(?P<bare_kind>{_WORD}{{1,3}}?)(?<!, )(?<!ed )(?:{_RELATIVE}|{_MADE}) "
    r"(?!(?<=that )(?:an?|the) |means)"  # "Assume that a" starts with a verb
    rf"|(?:\w+(?:al|ic|ive) )?(?:{_ABSTRACT_NOUN}) of |(?:the )?(?:ability|capacity|tendency) to "
    # With a main clause, "when" starts a statement.
    r"|when (?!\w+ing |you |we |.*, (?:an?|the|it|they|then|some|you|its|there|\w+ of)\b)"
)
_SETS_APART = re.compile(
    rf"(?i)^(?:\S+ ){{0,3}}(?:{_ABSTRACT_NOUN})s? (?:of|for) |\b(?:{_RELATIVE}|{_PARTICIPLE}|\w+y to) "
)
_OPINION = re.compile(
    r"(?i)\b(?:best|better|biggest|largest|good|great|key|core|crucial|critical|important|essential|more|most|very|same"
    r"|only|example|powerful|popular|common|major|significant|useful|simple|famous|new|vital|main|first|one|bit|lot|not"
    r"|little|big|huge|easy|easiest|simplest|opposite|result|reason|goal|foundation|basis|primary|dominant|handy|poor"
    r"|modern|surprising|excellent|similar|further|variant|driving|indication|recent|valuable|mainstay|preferred"
    r"|consequence|function of|violation|remarkable|effective|much|viable|second|third|cause|etiology"
    r"|question|fascinating|highly|widely|known for|also|just|often|usually|cornerstone|backbone|heart|issue|problem"
    r"|special|standard for|aspect)\b(?!-)"
)
_ENDS_IN_S = re.compile(r"\w[^\Wsuica]s\b(?!,? (?:and|or) )")  # a plural or a verb, unlike "process" or "axis"
_CLAUSE_START = re.compile(r"(?i)[,;:—–]| - |\b(?:that|which|who|whose|where|when|how|what|if|whether)\b")
_VERB = re.compile(
    r"\b(?:is|are|was|were|can|may|will|must|should|has|have|cannot|does|shall|held that|needs? to|\w+es on"
    r"|[a-z]+(?:[^s\W]s|ed)(?= (?:an?|the|its|their|that) )"
    r"|(?:depend|involve|require|allow|consist|come|provide|begin|mean|ensure|state|show|say|believe|include|start"
    r"|lead|result|refer|occur|happen|work|need|make|help|cause)s)\b"
)
# These go on to a statement of their own, as "a cloud that rises fast is dangerous" does.
_LATER_STATEMENT = re.compile(
    r"\b(?:that|which|who) \w+s (?:(?!(?:and|or|but|that|wh\w+|how|if|as|because) )[\w-]+ )*(?:is|are|can|should|has) "
    r"|[,;] (?:but|so|it|they|not|sort of|and no\w*)\b|(?: while|, and) (?!how|wh)(?:\w+ ){1,4}(?:is|are) "
    r"|, (?:is|are|was|were|does|(?!called)\w+ed an?) |, while | [-–] is | is also "
    r"| is that |, (?:thus|therefore) | as it | because | (?:is|are) (?:\w+ly )?called "
    r"|^an? \w+er .* than |\b(?:many|various|several) other"
)


def stands_alone(text: str) -> bool:
    """Say whether text is whole, and refers to nothing else in the notes."""
    is_whole = text.count("(") == text.count(")") and text.isprintable() and not _UNFINISHED.search(text)
    return is_whole and not _LEANS_ON_CONTEXT.search(text)


def clues_in(prompt: str, term: str) -> int:
    """Return how many words of substance a prompt has, apart from those of the term."""
    clues = len(stems(re.sub(r"\$[^$]*\$", "", prompt)) - stems(term))
    has_pronoun = re.search(r"\b(?:it|they|them)\b", prompt)  # in a short prompt, it stands for something not there
    return clues - 1 if has_pronoun else clues


def _without_asides(text: str) -> str:
    """Return text up to a clause such as ", which is rare", which adds a fact but does not say what is meant."""
    return re.split(r", (?:which|with|and it)\b", text)[0]


def points_to(prompt: str, term: str) -> bool:
    """Say whether a prompt says enough to recall a term by, without giving it away."""
    initials = "".join(word[0] for word in re.findall(r"\w+", prompt))
    gives_it_away = has_every_word(prompt, term) or (len(term) > 2 and term.isupper() and term in initials)
    return clues_in(_without_asides(prompt), term) >= _FEWEST_CLUES and stands_alone(prompt) and not gives_it_away


def describes(meaning: str, term: str) -> bool:
    """Say whether words, such as "a sworn written statement", say what a term is, though not in a definition's form."""
    opening = " ".join(meaning.split()[:5])
    is_remark = _OPINION.search(opening) or _LATER_STATEMENT.search(meaning) or re.search(r"[`:]|\byou\b", meaning)
    says_enough = clues_in(_without_asides(meaning), term) >= _FEWEST_CLUES - 2
    is_phrase = meaning.startswith(("a ", "an ", "the ")) and len(meaning.split()) <= MAX_DEFINITION_WORDS
    return is_phrase and says_enough and stands_alone(meaning) and not is_remark


def reads_as_definition(meaning: str, term: str) -> bool:
    """Say whether words describe a kind of thing. An opinion does not, nor a statement with a subject of its own."""
    match = _KIND.match(meaning)
    if not match or re.match(r"(?:\S+ ){1,2}\S+, which ", meaning):
        return False
    if _OPINION.search(match[0]) or re.search(r"`|^(?:\S+ ){0,2}\S+: ", meaning):
        return False
    if re.match(r"(?:the )?[A-Z]\w+[^s] who |The [A-Z]\w+ \w+ed ", meaning):
        return False  # a statement in the clipped style of notes, or one about a name
    *adjectives, noun = (match["kind"] or match["bare_kind"] or match[0]).split()
    may_be_plural = _ENDS_IN_S.search(term) and not re.match(r"(?i)an? ", meaning)
    if _ENDS_IN_S.search(" ".join(adjectives)) or (_ENDS_IN_S.search(noun) and not may_be_plural):
        return False  # a verb, or several things where the term is one
    # "A tool for analysis" could be any of many, unless a clause goes on to say which.
    if match[0].endswith((" of ", " for ", " with ")) and not _SETS_APART.search(meaning):
        return False
    first_clause = _CLAUSE_START.split(re.sub(r" \([^()]*\)", "", meaning), maxsplit=1)[0]
    return not _VERB.search(first_clause) and not _LATER_STATEMENT.search(meaning)
