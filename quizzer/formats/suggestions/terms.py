"""Telling the name of a thing from the other words of notes. The patterns are those of English."""

import re

_STEM_LENGTH = 5  # letters that two forms of one word share
_LONGEST_TOPIC = 9  # words
_NAME = re.compile(
    r"(?=.{3}|[A-Z\d]{2}|[a-z][A-Z])[^\W\d][\w'’-]*"  # a first word, which is not a symbol such as "x"
    r"(?:(?: | ?/ ?| \([\w-]+\) )[^\W\d][\w'’-]+){0,3}"
    r"(?: \([^()]{1,40}\))?"
)
_OTHER_NAME = re.compile(r" \([^()]*\)$")
# A subject with one of these words is a clause or a remark, and not the name of a thing.
_NOT_IN_A_TERM = re.compile(
    r"(?i)\b(?:it|its|itself|this|these|that|those|they|them|their|there|here|we|our|you|your|i|my|he|she|his|her"
    r"|what|which|who|when|where|why|how|if|then|because|and|or|vs|not|just|only|also|often|usually|always|never"
    r"|be|is|are|was|has|have|get|can|may|will|would|should|must"
    r"|to|with|in|for|on|above|below|behind|about|among|between|into|under|upon|by|ones"
    r"|an?|any|each|every|all|some|such|many|most|more|another|other|both|either|same|new|first|second|third|last"
    r"|final|next|following|overall|highest|lowest|main|key|good|best|important|common|typical|examples?|definition)\b(?!-)"
    r"|^(?:as|by|at|from|use|using|one|two|three|no|so|but|thus|hence|now|given|let|since|while|(?:al)?though|after|before"
    r"|once|consider|remember)\b(?!-)"
    r"|[a-z]{4}ly$| of$|^[a-z]{5,}ed$|^\w+(?:ed|ing) the |_|\b(\w+) \1\b| (?:impact|factors|aspects)$"
    r"|^(?:set|type|kind|number|method|way|nature|scope|composition|provision|implication|role|cause|effect|use)s? of "
    r"|^\w+[^su]s of "
)
_GENERIC_LABEL = re.compile(
    r"(?i)(?:(?:key|main|formal|typical|basic|general|core|exam|pro|practice|chemical) )?"
    r"(?:(?:note|tip|hint|warning|caution|remember|reminder|importance|summary|goal|aim|purpose|objective|keyword"
    r"|definition|def|formula|description|explanation|meaning|interpretation|answer|question|solution|problem|result"
    r"|reason|input|output|usage|application|pro|con|advantage|disadvantage|benefit|limitation|drawback|step|video"
    r"|source|reference|link|author|date|time|figure|table|chapter|week|module|part|case|option|idea|point|concept"
    r"|feature|type|method|process|approach|practice|overview|introduction|conclusion|takeaway|prerequisite|term"
    r"|difference|rule|challenge|include|yes|no|true|false|correct|incorrect|code|theorem|lemma|proof|corollary|remark|theory|return"
    r"|intuition|section|analogy|principle|procedure|background|motivation|issue|effect|cause|role|structure|equation"
    r"|fact|syntax|function|characteristic|task|scenario|working|resource|content|risk|symptom|treatment|path"
    r"|diagnosis|complication|location|significance|outcome|context|mechanism|assumption|holding|detail"
    r"|focus|topic|work|law|q)s?\.?)?[ \d.]*"
)
_SMALL_WORD = re.compile(
    r"the|and|for|that|which|who|with|from|into|are|was|were|has|have|can|not|its|their|they|them|when|where|than"
    r"|more|all|any|each|one|other|some|such|used?|something|thing|type|kind|way|your?"
)


def term_in(words: str) -> str:
    """Return words as a term, or nothing if they are not the name of a thing."""
    unmarked = re.sub(r"\*\*|`", "", words)
    term = re.sub(r" \(https?:[^()]*\)|^(?:[Aa]n?|[Tt]he) ", "", unmarked).strip(" :.-")
    name = _OTHER_NAME.sub("", term)
    if not _NAME.fullmatch(term) or _NOT_IN_A_TERM.search(name):
        return ""
    return "" if any(is_generic(part.strip()) for part in name.split("/")) else term


def is_generic(words: str) -> bool:
    """Say whether words, such as "Key points" or "Step 2", could head a part of any notes."""
    return bool(_GENERIC_LABEL.fullmatch(words))


def with_topic(question: str, topic: str) -> str:
    """Return a question after the heading that it came from, if that adds something."""
    name = re.sub(r"(?i) (?:formula|equation)s?$", "", topic)
    is_named = re.search(r"[a-z]{3}|^[A-Z]+$", name) and not is_generic(name)
    is_remark = len(topic.split()) > _LONGEST_TOPIC or bool(re.search(r"[?!]", topic))
    return f"{topic}: {question}" if is_named and not is_remark and not has_every_word(question, name) else question


def has_every_word(text: str, term: str) -> bool:
    """Say whether text has every word of a term in some form, as "an event that is simple" has "simple event"."""
    wanted = stems(_OTHER_NAME.sub("", term))
    return wanted <= stems(text) if wanted else term in text


def stems(text: str) -> set[str]:
    """Return the first letters of each word of substance, which are the same for most forms of a word."""
    words = re.findall(r"\w{3,}", text.casefold())
    return {word.rstrip("s")[:_STEM_LENGTH] for word in words if not _SMALL_WORD.fullmatch(word)}
