"""What a column or a key holds, going by its name.

Most roles are the keys of a card. The others describe multiple choice:

- `option` is one option, `options` is all of them, and `wrong` is wrong ones.
- `correct` names the right option, and `check` is a second column that must agree with it.
- `flag` says whether one option is right, and `why` explains one option.
- `verdict` says whether its row's option is right, in a table with a row for each option.

`extra` is an unknown name, whose text joins the explanation, and `-` is of no use on a card.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from quizzer.model.errors import QuizzerError, did_you_mean

_WORDS = {
    "question": "question questions questiontext questionstem q prompt stem front frontside fronttext sidea side1 clue "
    "clueside cue query problem statement pregunta pergunta domanda frage vraag pytanie otazka soru fraga sporsmal "
    "kysymys kerdes pertanyaan soal cauhoi enunciado enonce latoa fronte frente anverso recto vorderseite "
    "вопрос 問題 问题 题目 題目 题干 題幹 題目內容 質問 表 正面 질문 문제 प्रश्न سؤال",
    "answer": "answer answers ans answertext back backside backtext sideb side2 answerside response solution key "
    "respuesta resposta risposta reponse antwort antwoord odpowiedz odpoved cevap svar vastaus valasz jawaban dapan "
    "latob retro verso reverso dorso ruckseite ответ 答え 解答 回答 裏 背面 답 उत्तर جواب",
    "correct": "iscorrect cop "
    "correcta respuestacorrecta respostacorreta correta rispostacorretta corretta bonnereponse richtig "
    "richtigeantwort losung правильныйответ 正解 答案 正确答案 正確答案 参考答案 정답",
    "term": "term terms word words expression phrase concept vocab vocabulary keyword kanji hanzi simplified character "
    "termino termine terme begriff palabra parola mot wort термин слово 単語 单词 用語 단어",
    "definition": "definition definitions def meaning meanings translation gloss definicion definizione definicao "
    "significado traduccion traduzione traduction bedeutung ubersetzung определение перевод 意味 释义 뜻",
    "cloze": "cloze clozetext",
    "options": "options choices alternatives answeroptions answerchoices possibleanswers opciones alternativas "
    "opzioni opcoes respuestas respostas risposte reponses antworten propositions 选项 選項 選択肢",
    "wrong": "wrong wronganswer wronganswers incorrect incorrectanswer incorrectanswers distractor distractors",
    "explanation": "overallexplanation answerexplanation explanationtext answerfeedback answerdescription "
    "explanation explanations explain exp rationale reason why feedback generalfeedback note notes "
    "extra backextra comment comments details explicacion explicacao spiegazione explication erklarung 解説 解析",
    "tags": "tag tags topic topics category categories subject chapter section unit lesson theme domain module "
    "categoria tema kategorie thema etiquetas",
    "deck": "deck deckname",
    "id": "guid uuid",
    "source": "source reference references url link",
    "code": "code codesnippet snippet",
    "image": "image picture img imagelink imageurl",
    "-": "id no nr num number n sno srno slno qno qid questionid questionno questionnumber questionname index type "
    "questiontype level difficulty priority marks points score defaultmark timelimit created updated date",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in unicodedata.normalize("NFC", words).split()}
_SIDES = (
    "english|spanish|french|german|italian|portuguese|dutch|russian|polish|japanese|chinese|korean|arabic|hindi|latin|"
    "greek|turkish|swedish|espanol|ingles|francais|anglais|deutsch|englisch|italiano|country|capital"
)
_OTHER_HEADINGS = re.compile(
    f"{_SIDES}|reading|pinyin|kana|romaji|text|example|sentence|hint|element|symbol|abbreviation|acronym|name"
    "|description|purpose|command|shortcut"
)
_SHORT_NAME = re.compile(r"[^\W\d_][^\s\d?.]*(?: [^\s\d?.]+){0,2}")
_FEWEST_BELOW_HEADER = 4  # rows
_KEY_WORD = "(?:index|indexes|indices|idx|ids?|keys?|letters?|labels?|numbers?|num|no|text)"
_CORRECT = re.compile(
    rf"(?:correct|right)(?:(?:answer|ans|option|opt|choice|response)s?)?{_KEY_WORD}?|answer(?:ind[ei]\w+|idx|key|letter)"
)
OPTION = "option|opt|op|choice|alternative|answer|ans|response|opcion|opcao|opzione|alternativa|respuesta|reponse"
OPTION += "|risposta|antwort|选项|選項|選択肢|вариант"
_LABEL = r"([a-j]|[0-9]{1,2})"
_WHY = "(?:explanation|feedback|rationale|reason|why)"
_LABELLED = {
    "option": re.compile(rf"(?:(?:answer)?(?:{OPTION}))?{_LABEL}(?:text)?"),
    "why": re.compile(rf"{_WHY}(?:for)?(?:{OPTION})?{_LABEL}|(?:{OPTION})?{_LABEL}{_WHY}"),
    "flag": re.compile(rf"(?:is)?correct{_LABEL}|(?:{OPTION})?{_LABEL}(?:is)?correct"),
    "wrong": re.compile(rf"(?:wrong|incorrect|distractor|false)(?:{OPTION})?{_LABEL}"),
    "correct": re.compile(rf"correct(?:{OPTION}){_LABEL}"),
}
FRONTS = ("question", "term", "cloze")
GIVEN = [
    "question",
    "answer",
    "term",
    "definition",
    "cloze",
    "option",
    "wrong",
    "why",
    "explanation",
    "tags",
    "deck",
    "id",
    "source",
    "-",
]


@dataclass(frozen=True)
class ColumnRole:
    """What one column or key holds.

    `label` is the letter or number of the option that it belongs to, or "#" and a position if the file gives none.
    It may instead be "several" for keys that add up, "one" for a single wrong option, "given" for a role from --columns
    or "named" for a known column that has become `extra` or `check`.
    """

    name: str
    label: str = ""


EXTRA = ColumnRole("extra")
UNUSED = ColumnRole("-")
_ONE_OF_SEVERAL_KEYS = ColumnRole("correct", label="several")


def without_remark(name: str) -> str:
    """Remove the advice that templates add to a name, as in "Answer 1 - max 75 characters" or "Time (sec)"."""
    return re.sub(r"(?<=[\w)])(?: ?\([^()]{3,}(?:\)|$)| [-–] .{8,})", "", " ".join(name[:120].split()))


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """Return a name without its case, accents, punctuation, emoji or remark."""
    name = re.sub("（[^（）]*）$", "", name)
    name = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", without_remark(name).casefold()))
    return unicodedata.normalize("NFC", re.sub(r"[\s_\-.:#*/()?\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]", "", name))


@lru_cache(maxsize=4096)
def role_of(name: str) -> ColumnRole:
    """Return the role that one name suggests."""
    if name.rstrip().endswith("#") and len(name) < 20:  # such as "Question #"
        return ColumnRole("correct" if bare(name).startswith(("ans", "correct")) else "-")
    if (word := bare(name)) in _ROLES:
        is_one_wrong_option = _ROLES[word] == "wrong" and word.endswith(("answer", "distractor"))
        return ColumnRole(_ROLES[word], label="one" if is_one_wrong_option else "")
    if _CORRECT.fullmatch(word):
        return ColumnRole("correct")
    for role, pattern in _LABELLED.items():
        if match := pattern.fullmatch(word):
            return ColumnRole(role, match[match.lastindex or 0])
    return EXTRA


def is_side(word: str) -> bool:
    """Say whether a bare name is a language or the like, which could be either side of a card."""
    return bool(re.fullmatch(_SIDES, word))


def is_header(row: Sequence[str]) -> bool:
    """Say whether a row names columns: it has two known names, or a name for the question among other short names."""
    names = [cell for cell in row if cell.strip()]
    words = [bare(name) for name in names]
    if words[:2] == ["q", "a"]:
        return True
    # A lone letter or a number is as likely to be data as the name of an option.
    telling = [name for name in names if not re.fullmatch(r"[a-z]?|\d+", bare(name)) or not name.strip().isascii()]
    roles = [role_of(name).name for name in telling]
    known = len(set(roles) - {"extra"}) + roles.count("option")
    known += sum(1 for word in words if _OTHER_HEADINGS.fullmatch(word))
    is_clear = len(names) > 2 or any(word.startswith(("question", "front", "prompt")) for word in words)
    names_question = is_clear and roles.count("question") == 1 and all(len(name) < 25 for name in names)
    return len(names) > 1 and (known > 1 or names_question)


def heads_columns(rows: Sequence[Sequence[str]]) -> bool:
    """Say whether the first row is a few words in each column, and unlike the cells below it in one of them."""
    top, *body = rows
    if len(top) < 2 or len(body) < _FEWEST_BELOW_HEADER or not all(map(_SHORT_NAME.fullmatch, top)):
        return False
    for position, name in enumerate(top):
        cells = [row[position] for row in body if len(row) > position and row[position]]
        lengths = sorted(len(cell.split()) for cell in cells)
        if len(cells) < _FEWEST_BELOW_HEADER:
            continue
        noun = name.split()[-1]
        is_known = len(noun) > 2 and (role_of(noun) != EXTRA or _OTHER_HEADINGS.fullmatch(bare(noun)))
        is_shorter = lengths[0] > len(name.split()) + 3 or (is_known and position and lengths[len(cells) // 2] > 2)
        if is_shorter or all(re.fullmatch(r"\W*\d[\W\d]*", cell) for cell in cells):
            return True
    return False


def roles_of(names: Sequence[str], given: Sequence[str] = ()) -> list[ColumnRole]:
    """Return the role of each name. `given` is --columns, which has roles in order or else NAME=ROLE pairs."""
    if given and not any("=" in each for each in given):
        in_order = [_given_role(word) for word in given] + ["-"] * (len(names) - len(given))
        return _numbered(in_order)[: len(names)]
    overrides = _overrides(names, given)
    roles = [
        ColumnRole(overrides[bare(name)], label=f"#{position}") if bare(name) in overrides else role_of(name)
        for position, name in enumerate(names)
    ]
    _separate_keys_from_options(names, roles)
    return [_ONE_OF_SEVERAL_KEYS if role.name == "correct" and role.label.isalnum() else role for role in roles]


def _overrides(names: Sequence[str], given: Sequence[str]) -> dict[str, str]:
    """Return roles by bare name: those that the user gave, and those of option columns with no letter or number."""
    overrides = dict.fromkeys(("option", "optiontext", "choice", "choicetext"), "option")
    for pair in given:
        name, _, word = pair.rpartition("=")
        if bare(name) not in map(bare, names):
            raise QuizzerError(f"--columns names '{name or word}', which is not in the header.")
        overrides[bare(name)] = _given_role(word)
    return overrides


def _separate_keys_from_options(names: Sequence[str], roles: list[ColumnRole]) -> None:
    """Correct the roles of names such as "Answer 1", which is an option only among others like it."""
    options = {position: bare(names[position]) for position, role in enumerate(roles) if role.name == "option"}
    answers = [position for position, word in options.items() if word.startswith("ans")]
    if len(options) == 1:
        [(position, word)] = options.items()
        roles[position] = ColumnRole("answer", label="several") if word.startswith("a") else EXTRA
        if any(role.name == "correct" for role in roles):
            roles[position] = ColumnRole("answer")  # the table has a row for each option
    elif len(options) - len(answers) > 1:
        for position in answers:
            roles[position] = _ONE_OF_SEVERAL_KEYS


def _given_role(word: str) -> str:
    """Return the role that a word of --columns stands for."""
    lower = word.lower()
    if lower in GIVEN:
        return lower
    role = {"": "-", "skip": "-", "choice": "option"}.get(lower) or role_of(word).name
    if role == "extra":
        hint = did_you_mean(word, GIVEN) or f"The roles are: {', '.join(GIVEN)}."
        raise QuizzerError(f"--columns has no role '{word}'. {hint}")
    return role


def _numbered(names: Sequence[str]) -> list[ColumnRole]:
    """Return roles labelled so that the first `why` explains the first option, and so on."""
    return [
        ColumnRole(name, label=f"#{names[:position].count(name)}" if name in ("option", "why") else "given")
        for position, name in enumerate(names)
    ]
