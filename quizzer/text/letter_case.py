"""Telling where a capital letter changes the meaning of an answer."""

import re
import unicodedata

_ELEMENTS = """
    H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Kr Rb Sr Y Zr Nb Mo
    Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl
    Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og
"""
_SYMBOLS = frozenset(_ELEMENTS.split())
# No formula writes a count of 0 or 1, so F1 and H0 are not formulas.
_FORMULA = rf"\d*(?:(?:{'|'.join(sorted(_SYMBOLS))})(?:[1-9]\d+|[2-9])?)+"
_COMMAND_OPTION = r"(?<!\S)-[A-Za-z]{1,3}\b"
_CAMEL_CASE = r"\b[a-z]{2,}[A-Z][a-z]\w*"
_CODE_WORD = f"{_COMMAND_OPTION}|{_CAMEL_CASE}"
_GENOTYPE = r"(?i)(?:([a-z])\1)+"


def has_right_case(typed: str, answer: str) -> bool:
    """Return whether the typed text keeps every capital and small letter that carries meaning in the answer."""
    typed, answer = (unicodedata.normalize("NFKC", text) for text in (typed, answer))
    words = re.findall(r"[^\W_]+", answer)
    groups = re.findall(r"[^\W_]+", re.sub(r"[()\[\]]", "", answer))  # Ca(OH)2 is one formula
    exact = [word for word in words + groups if _is_compound(word)] + re.findall(_CODE_WORD, answer)
    unspaced = re.sub(r"[\s()\[\]]", "", typed)
    if not all(word in unspaced for word in exact):
        return False
    if len(words) != 1:
        return True
    return _is_same_symbol("".join(re.findall(r"[^\W_]", typed)), words[0])


def _is_compound(word: str) -> bool:
    """Return whether a word can only be a chemical formula, as CO2 and NaCl can, but not In or CPU."""
    if word in _SYMBOLS or (word.isalpha() and word.isupper()):
        return False
    return bool(re.fullmatch(_FORMULA, word))


def _is_same_symbol(typed: str, answer: str) -> bool:
    """Return whether two spellings of one word mean the same. Short ones may be elements, units or genotypes."""
    if typed == answer or (typed, answer) == ("no", "No"):  # far more often the opposite of Yes than nobelium
        return True
    if len(answer) == 1 or re.fullmatch(_GENOTYPE, answer):
        return False
    if len(answer) > 2 or not answer.isalpha():
        return True
    is_element = answer in _SYMBOLS
    has_twin_element = answer.capitalize() in _SYMBOLS and re.fullmatch(_FORMULA, answer)  # CO, beside Co
    is_prefixed_unit = answer[0].islower() and answer[1].isupper()  # mW, beside MW
    if is_element or has_twin_element or is_prefixed_unit:
        return False
    return typed.islower() or (answer.islower() and typed not in _SYMBOLS)
