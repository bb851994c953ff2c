"""Telling a definition, which points to one term, from a remark about it. The patterns are those of English."""

import re

from quizzer.formats.suggestions.terms import has_every_word, stems

_FEWEST_CLUES = 6  # words of substance; fewer seldom point to one term
# These could be said of nearly anything, so they are no clue.
_VAGUE = stems(
    "actual certain particular specific various given being using system framework approach purpose characteristic"
    " describe represent provide involve perform create theoretical"
)
_LEANS_ON_CONTEXT = re.compile(
    r"(?i)^\W*(?:it|its|that|they|their|there|such|but|so|and|then|therefore|also|now|additionally|thus|first|second"
    r"|finally)\b"
    r"|^\W*(?:e\.g|one \w+ is|use|using|find|list|compare|evaluate|try|write|calculate|run"
    r"|ensure|create|for) "
    r"|\b(?:(?:above|below)(?! (?:an?|the|\d+|which)\b)|the following|follows?|shown|us|we|you|let's|really"
    r"|he|she|here|former|latter|however|whereas|(?:page|slide|figure|table) \d+)\b"
    r"|\b(?:this|these|our)\b|^(?:\S+ ){0,7}(?:those|such(?! as)|previous)\b"
    r"|(?-i:(?<!Type )\bI\b(?!/))|https?:|!\[|\[[!^\d]|[#→]|\betc\b"
)
_UNFINISHED = re.compile(
    r"(?i) [,.](?: |$)|[a-z],[a-z]|[a-z]{4}\. [a-z]|…|\.\.\.|[:?,][^\w:?,]*+$"
    r"|\b(?:the|an?|its|their|of|by|as|with|if|that|which|where|is|are|and|or|but|thus|hence|i\.e|e\.?g)\W*$"
)

# A definition names the kind of thing that the term is, and then what sets it apart: "a line | of equal pressure".
_WORD = r"(?:(?!(?:an?|the|if|when|what|is|are|it) )[\w'’/-]+,? )"
_RELATIVE = r"(?:(?:in|by|at|to|on|through|from|about) )?which|that|whose|where"
_PARTICIPLE = (
    r"(?:\w{2,}(?:ed|[ai]ble)|found|made|held|built) (?:to|by|in|for|as|with|from|on|at|of|up|between|when|into|during)"
    r"|(?!during)\w{2,}ing (?:an?|the|of|on|to|from|for|in|all|two|that)|involving|containing"
)
_KIND = re.compile(
    r"(?i)(?:the )?(?P<power>ability|capacity|tendency) to "
    rf"|(?P<kind>(?:an?|the|any) {_WORD}{{1,5}}?)(?:{_RELATIVE}|{_PARTICIPLE}|between|of|for|with) "
    # Without an article the first word may be a verb, as in "Assume that", so what follows it must rule that out.
    r"|(?!\w+ed |the )(?P<bare_kind>\w+ )(?:where |\w\w which |(?:that|which) (?=(?:are|can|\w+s) ))"
)
_CLASS = (
    r"process|procedure|method|technique|approach|practice|study|algorithm|model|measure|amount|number|degree|extent"
    r"|rate|ratio|cost|value|state|situation|ability|capacity|tendency"
)
_SETS_APART = re.compile(
    rf"(?i)^(?:\S+ ){{0,3}}(?:{_CLASS}) of |^the (?:\S+ ){{0,2}}\w+(?:ion|ment|ity|[ae]nce|ing) (?:of|for) "
    rf"|\b(?:{_RELATIVE}|{_PARTICIPLE}) "
)
_OPINION = re.compile(
    r"(?i)\b(?:best|better|simpler|basic|biggest|largest|good|great|key|core|crucial|critical|important|essential"
    r"|more|most|very|same|only|example|powerful|popular|common|major|significant|useful|simple|famous|new|vital"
    r"|main|first|one|bit|lot|not|little|big|huge|easy|easiest|simplest|opposite|result|reason|goal|foundation|basis"
    r"|primary|dominant|handy|poor|modern|surprising|excellent|similar|further|variant|driving|indication|recent|valuable"
    r"|mainstay|preferred|consequence|function of|violation|remarkable|effective|much|viable|second|third|last|name"
    r"|cause|etiology|question|fascinating|highly|widely|known for|also|just|often|usually|cornerstone|backbone|heart"
    r"|issue|problem|special|standard for|aspect|fundamental|concept|official|instance|phenomenon|topic)\b(?!-)"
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
    r"\b(?:that|which|who) (?:\w+s|can|are) (?:(?!(?:and|or|but|that|wh\w+|how|if|as|because) )[\w-]+ )*"
    r"(?:is|are|can|may|must|should|has) "
    r"|[,;] (?:but|so|it|they|not|sort of|and no\w*)\b|(?: while|, and) (?!how|wh)(?:\w+ ){1,4}(?:is|are) "
    r"|, (?:is|are|was|were|does|(?!called)\w+ed an?) |, while | [-–] is | is also "
    r"| is that |, (?:thus|therefore) | as it | because | (?:is|are) (?:\w+ly )?called "
    r"|\b(?:that|which) is an? |^(?:\S+ ){1,7}where it |^an? \w+er .* than |\b(?:many|various|several) other"
)


def stands_alone(text: str) -> bool:
    """Say whether text is whole, and refers to nothing else in the notes."""
    is_paired = text.count("(") == text.count(")") and text.count("{") == text.count("}")
    is_whole = is_paired and text.isprintable() and not _UNFINISHED.search(text)
    return is_whole and not _LEANS_ON_CONTEXT.search(text)


def clues_in(prompt: str, term: str) -> int:
    """Return how many words of substance a prompt has, apart from those of the term."""
    words = re.sub(r"\$[^$]*\$|\([^()]*\)", "", _without_asides(prompt))
    clues = len(stems(words) - stems(term) - _VAGUE)
    has_pronoun = re.search(r"\b(?:it|they|them)\b", prompt)  # in a short prompt, it stands for something not there
    return clues - 1 if has_pronoun else clues


def _without_asides(text: str) -> str:
    """Return text up to a clause such as ", which is rare", which adds a fact but does not say what is meant."""
    return re.split(r", (?:which|with|and it)\b", text)[0]


def points_to(prompt: str, term: str) -> bool:
    """Say whether a prompt says enough to recall a term by, without giving it away."""
    initials = "".join(word[0] for word in re.findall(r"\w+", prompt))
    # The last word of a term only names its kind, as "front" does in "cold front".
    has_its_words = has_every_word(prompt, term) or stems(prompt) & stems(term.rpartition(" ")[0])
    gives_it_away = has_its_words or (len(term) > 2 and term.isupper() and term in initials)
    return clues_in(prompt, term) >= _FEWEST_CLUES and stands_alone(prompt) and not gives_it_away


def names_a_class(meaning: str, term: str) -> bool:
    """Say whether a definition starts with a class that terms belong to, such as "a method", or the term's own."""
    match = _KIND.match(meaning)
    noun = match[match.lastgroup or 0].split()[-1].lower() if match else ""
    return bool(re.fullmatch(f"{_CLASS}|type|form", noun) or stems(noun) & stems(term))


def _is_plural(name: str) -> bool:
    """Say whether the main word of a name, such as "lines of latitude", looks like a plural."""
    return bool(_ENDS_IN_S.search(re.split(r" of | \(", name)[0].split()[-1]))


def reads_as_definition(meaning: str, term: str) -> bool:
    """Say whether words describe a kind of thing. An opinion does not, nor a statement with a subject of its own."""
    match = _KIND.match(meaning)
    if not match or re.match(r"(?:\S+ ){1,2}\S+, which ", meaning):
        return False
    if _OPINION.search(match[0]) or re.search(r"`|^(?:\S+ ){0,2}\S+: ", meaning):
        return False
    if re.match(r"The [A-Z]\w+ \w+ed ", meaning):
        return False  # a statement about a name
    *adjectives, noun = match[match.lastgroup or 0].split()
    if _ENDS_IN_S.search(" ".join(adjectives)) or _is_plural(noun) != _is_plural(term):
        return False  # a verb, or several things where the term is one, or a remark on several things as a whole
    # "A tool for analysis" could be any of many, unless a clause goes on to say which. "Is the top of" names one.
    needs_a_clause = match[0].endswith((" of ", " between ", " for ", " with "))
    if needs_a_clause and not re.fullmatch(r"the .* (?:of|between) ", match[0]) and not _SETS_APART.search(meaning):
        return False
    first_clause = _CLAUSE_START.split(re.sub(r" \([^()]*\)", "", meaning), maxsplit=1)[0]
    return not _VERB.search(first_clause) and not _LATER_STATEMENT.search(meaning)
