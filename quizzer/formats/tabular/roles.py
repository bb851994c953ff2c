"""What a column or a key holds, going by its name."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from quizzer.model.errors import QuizzerError, did_you_mean

_WORDS = {
    "question": "question questions questiontext questionstem q prompt stem front frontside fronttext sidea side1 clue "
    "clueside cue query problem statement pregunta pergunta domanda frage vraag pytanie otazka soru fraga sporsmal "
    "kysymys kerdes pertanyaan soal cauhoi enunciado enonce latoa fronte frente anverso recto vorderseite "
    "вопрос 問題 问题 题目 題目 题干 質問 表 正面 질문 문제 प्रश्न سؤال",
    "answer": "answer answers ans answertext back backside backtext sideb side2 answerside response solution key "
    "respuesta resposta risposta reponse antwort antwoord odpowiedz odpoved cevap svar vastaus valasz jawaban dapan "
    "latob retro verso reverso dorso ruckseite ответ 答え 解答 回答 裏 背面 답 उत्तर جواب",
    "correct": "iscorrect cop "
    "correcta respuestacorrecta respostacorreta correta rispostacorretta corretta bonnereponse richtig "
    "richtigeantwort losung правильныйответ 正解 答案 正确答案 정답",
    "term": "term terms word words expression phrase concept vocab vocabulary keyword kanji hanzi simplified character "
    "termino termine terme begriff palabra parola mot wort термин слово 単語 单词 用語 단어",
    "definition": "definition definitions def meaning meanings translation gloss definicion definizione definicao "
    "significado traduccion traduzione traduction bedeutung ubersetzung определение перевод 意味 释义 뜻",
    "cloze": "cloze clozetext",
    "options": "options choices alternatives answeroptions answerchoices possibleanswers opciones alternativas "
    "opzioni respuestas reponses antworten propositions 选项 選択肢",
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
_LANGUAGES = re.compile(
    f"{_SIDES}|reading|pinyin|kana|romaji|text|example|sentence|hint|element|symbol|abbreviation|acronym|name"
    "|description|command|shortcut"
)
_PLACE = "(?:index|indexes|indices|idx|ids?|keys?|letters?|labels?|numbers?|num|no|text)"
_CORRECT = re.compile(
    rf"(?:correct|right)(?:(?:answer|ans|option|opt|choice|response)s?)?{_PLACE}?|answer(?:ind[ei]\w+|idx|key|letter)"
)
OPTION = "option|opt|op|choice|alternative|answer|ans|response|opcion|opcao|opzione|alternativa|respuesta|reponse"
OPTION += "|risposta|antwort|选项|選択肢|вариант"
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
GIVEN = ["question", "answer", "term", "definition", "cloze", "option", "wrong", "why", "explanation", "tags", "deck"]
GIVEN += ["id", "source", "-"]


class Role(NamedTuple):
    name: str  # "extra" if unknown, and "-" if of no use
    label: str = ""  # of the option that it belongs to


EXTRA = Role("extra")


def without_remark(name: str) -> str:
    """Templates add advice to a name: "Answer 1 - max 75 characters", "Time limit (sec)"."""
    return re.sub(r"(?<=[\w)])(?: ?\([^()]{3,}(?:\)|$)| [-–] .{8,})", "", " ".join(name[:120].split()))


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """Without case, accents, punctuation or a remark."""
    name = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", without_remark(name).casefold()))
    return unicodedata.normalize("NFC", re.sub(r"[\s_\-.:#*/()?]", "", name))


@lru_cache(maxsize=4096)
def role_of(name: str) -> Role:
    if name.rstrip().endswith("#") and len(name) < 20:  # such as "Question #"
        return Role("correct" if bare(name).startswith(("ans", "correct")) else "-")
    if (word := bare(name)) in _ROLES:
        return Role(_ROLES[word], "one" * (_ROLES[word] == "wrong" and word.endswith(("answer", "distractor"))))
    if _CORRECT.fullmatch(word):
        return Role("correct")
    for role, pattern in _LABELLED.items():
        if match := pattern.fullmatch(word):
            return Role(role, match[match.lastindex or 0])
    return EXTRA


def is_side(word: str) -> bool:
    """A language, or the like, that may be either side of a card."""
    return bool(re.fullmatch(_SIDES, word))


def is_header(row: Sequence[str]) -> bool:
    """Two known names, or one among short others. Letters and numbers count only beside a question's column."""
    names = [cell for cell in row if cell.strip()]
    roles = [role_of(cell).name for cell in names if len(bare(cell)) > 1 or not cell.strip().isascii()]
    known = (
        len(set(roles) - {"extra"})
        + roles.count("option")
        + sum(bool(_LANGUAGES.fullmatch(bare(cell))) for cell in names)
    )
    if list(map(bare, names[:2])) == ["q", "a"]:
        return True
    is_named = len(names) > 2 or any(bare(cell).startswith(("question", "front", "prompt")) for cell in names)
    has_question = is_named and roles.count("question") == 1 and all(len(cell) < 25 for cell in names)
    return len(names) > 1 and (known > 1 or has_question)


def roles_of(names: Sequence[str], given: Sequence[str] = ()) -> list[Role]:
    """`given` is --columns: roles in order, or NAME=ROLE."""
    if given and not any("=" in each for each in given):
        return _numbered([*map(_given, given), *["-"] * (len(names) - len(given))])[: len(names)]
    renamed = dict.fromkeys(("option", "optiontext", "choice", "choicetext"), "option")
    for name, _, word in (each.rpartition("=") for each in given):
        if bare(name) not in map(bare, names):
            raise QuizzerError(f"--columns names '{name or word}', which is not in the header.")
        renamed[bare(name)] = _given(word)
    roles = [
        Role(renamed[bare(name)], f"#{at}") if bare(name) in renamed else role_of(name) for at, name in enumerate(names)
    ]
    options = {at: bare(names[at]) for at, role in enumerate(roles) if role.name == "option"}
    answers = [at for at, word in options.items() if word.startswith("ans")]
    if len(options) == 1 or 1 < len(options) - len(answers) < len(options):  # "Answer 1" beside options is the key
        for at in answers or options:
            roles[at] = Role("correct" if len(options) > 1 else "answer", "several") if options[at][0] == "a" else EXTRA
    if len(options) == 1 and any(role.name == "correct" for role in roles):
        roles[next(iter(options))] = Role("answer")  # a row for each option
    return [Role("correct", "several") if role.name == "correct" and role.label.isalnum() else role for role in roles]


def _given(word: str) -> str:
    role = word.lower() if word.lower() in GIVEN else {"": "-", "skip": "-", "choice": "option"}.get(word.lower())
    if not (role := role or role_of(word).name.replace("extra", "")):
        hint = did_you_mean(word, GIVEN) or f"The roles are: {', '.join(GIVEN)}."
        raise QuizzerError(f"--columns has no role '{word}'. {hint}")
    return role


def _numbered(names: Sequence[str]) -> list[Role]:
    """The first `why` explains the first option, and so on."""
    counts = {"option": iter(range(len(names))), "why": iter(range(len(names)))}
    return [Role(name, f"#{next(counts[name])}" if name in counts else "given") for name in names]
