"""Telling a definition, which points to one term, from a remark about it. The patterns are those of English."""

import re

from quizzer.formats.suggestions.terms import has_every_word, stems

_FEWEST_CLUES = 5  # words of substance; fewer seldom point to one term
_LEANS_ON_CONTEXT = re.compile(
    r"(?i)^\W*(?:it|its|that|they|their|there|such|but|so|and|then|therefore|also|now|additionally|thus)\b"
    r"|^\W*(?:e\.g|for example,?|one \w+ is|you|use|using|find|list|compare|evaluate|try|write|calculate|run) "
    r"|\b(?:above|below|following|as follows|shown|our|we|us|let's|this|these|those|here|former|latter|previous"
    r"|however|whereas|page \d+|slide \d+)\b|(?-i:\bI\b(?!/))|https?:|!\[|\[[!\d]"
)
_UNFINISHED = re.compile(
    r"(?i) [,.](?: |$)|[a-z],[a-z]|…|\.\.\.|[:?,]\W*$"
    r"|\b(?:the|an?|its|their|of|by|as|with|if|that|which|where|is|are|and|or|i\.e)\W*$"
)

# A definition names the kind of thing that the term is, and then what sets it apart: "a line | of equal pressure".
_WORD = r"(?:(?!(?:an?|the|if|when|what|is|are|it) )[\w'’/-]+,? )"
_RELATIVE = r"(?:(?:in|by|at|to|on|through|from) )?which|that|who|whose|where"
_PARTICIPLE = (
    r"(?:\w{2,}(?:ed|[ai]ble)|found|made|held|built) (?:to|by|in|for|as|with|from|on|at|of|up|between|when|into|during)"
    r"|\w{2,}ing (?:an?|the|of|on|to|from|for|in|all|two)|involving|containing"
)
_ABSTRACT_NOUN = r"process|number|amount|set|study|measure|rate|ratio|group|tendency|\w+(?:ion|ment|sis|ity)"
_KIND = re.compile(
    rf"(?i)(?P<kind>(?:an?|the|any) {_WORD}{{1,5}}?)(?:{_RELATIVE}|{_PARTICIPLE}|between|of|for|with) "
    rf"|(?!\w+(?:ed|ing|ly|fy) |made |to )(?P<bare_kind>{_WORD}{{1,3}}?)(?<!, )(?:{_RELATIVE}) "
    r"(?!(?<=that )(?:an?|the) |means)"  # "Assume that a" starts with a verb
    rf"|(?:\w+(?:al|ic|ive) )?(?:{_ABSTRACT_NOUN}) of |(?:ability|tendency) to |when "
)
_OPINION = re.compile(
    r"(?i)\b(?:best|better|biggest|largest|good|great|key|core|crucial|critical|important|essential|more|most|very|same"
    r"|only|example|powerful|popular|common|major|significant|useful|simple|famous|new|vital|main|first|one|bit|lot|not"
    r"|little|big|huge|easy|easiest|simplest|opposite|result|reason|goal|foundation|basis|primary|dominant|handy|poor"
    r"|modern|minimum|known for|also|just|often|usually|cornerstone|backbone|heart|fundamental(?! unit))\b(?!-)"
)
_ENDS_IN_S = re.compile(r"\w[^\Wsuica]s\b(?!,? (?:and|or) )")  # a plural or a verb, unlike "process" or "axis"
_CLAUSE_START = re.compile(r"(?i)[,;:—–]| - |\b(?:that|which|who|whose|where|when|how|what|if|whether)\b")
_VERB = re.compile(
    r"\b(?:is|are|was|were|can|may|will|must|should|has|have|[a-z]+[^s\W]s(?= (?:an?|the|its|their) )"
    r"|(?:depend|involve|require|allow|consist|come|provide|begin|mean|ensure|state|show|say|believe|include|start"
    r"|lead|result|refer|occur|happen|work|need|make|help|cause)s)\b"
)
# These go on to a statement of their own, as "a cloud that rises fast is dangerous" does.
_LATER_STATEMENT = re.compile(
    r"\b(?:that|which|who) \w+s (?:(?!(?:and|or|but|that|wh\w+|how|if|as|because) )[\w-]+ )*(?:is|are|can) "
    r"|[,;] (?:but|so|it|they|not|and no\w*)\b|(?: while|, and) (?!how|wh)(?:\w+ ){1,4}(?:is|are) "
    r"| (?:is|are) (?:\w+ly )?called |^an? \w+er .* than |\b(?:many|various|several) other"
)


def stands_alone(text: str) -> bool:
    """Say whether text is whole, and refers to nothing else in the notes."""
    is_whole = text.count("(") == text.count(")") and text.isprintable() and not _UNFINISHED.search(text)
    return is_whole and not _LEANS_ON_CONTEXT.search(text)


def points_to(prompt: str, term: str, *, is_announced: bool = False) -> bool:
    """Say whether a prompt says enough to recall a term by, without giving it away.

    A little less is enough if the notes announce that they are defining the term.
    """
    clues = stems(re.sub(r"\$[^$]*\$", "", prompt)) - stems(term)
    fewest = _FEWEST_CLUES - 1 if is_announced else _FEWEST_CLUES
    if re.search(r"\b(?:it|they|them)\b", prompt):
        fewest += 1  # in a short prompt, a pronoun stands for something that is not there
    initials = "".join(word[0] for word in re.findall(r"\w+", prompt))
    gives_it_away = has_every_word(prompt, term) or (len(term) > 2 and term.isupper() and term in initials)
    return len(clues) >= fewest and stands_alone(prompt) and not gives_it_away


def reads_as_definition(meaning: str, term: str) -> bool:
    """Say whether words describe a kind of thing. An opinion does not, nor a statement with a subject of its own."""
    match = _KIND.match(meaning)
    if not match or _OPINION.search(match[0]) or "`" in meaning:
        return False
    *adjectives, noun = (match["kind"] or match["bare_kind"] or match[0]).split()
    may_be_plural = _ENDS_IN_S.search(term) and not re.match(r"(?i)an? ", meaning)
    if _ENDS_IN_S.search(" ".join(adjectives)) or (_ENDS_IN_S.search(noun) and not may_be_plural):
        return False  # a verb, or several things where the term is one
    first_clause = _CLAUSE_START.split(re.sub(r" \([^()]*\)", "", meaning), maxsplit=1)[0]
    return not _VERB.search(first_clause) and not _LATER_STATEMENT.search(meaning)
