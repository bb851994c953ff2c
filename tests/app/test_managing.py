import json
from random import Random

import pytest

from quizzer.app.authoring import manage, moving
from quizzer.app.authoring.undo import undo
from quizzer.app.search import find
from quizzer.decks.edits import Revision
from quizzer.decks.reader import read_deck
from quizzer.model.errors import QuizzerError
from quizzer.model.progress import Action
from tests.support import cards, study

DECK = """\
# My words
title: Words
cards:
  # Animals
  - question: cat   # the pet
    answer: 'kot'
    tags: [pet]

  - question: dog
    # not the verb
    answer: pies

  # Choices
  - question: Pick the cat
    choices:
      - cat  # right
      - text: dog
        explanation: |
          It barks.
    answer: cat
"""


def rows(library, query=""):
    return find(library, library.select(), query)


def reviews(library):
    return {card["prompt"]: sum(item["reviews"] for item in card["items"]) for card in cards(library)}


def test_tags_and_replacements_change_only_their_own_text(library, write_deck):
    path = write_deck(DECK)
    assert manage.set_tags(library, rows(library, "-pick"), add=["polish"]) == "Changed the tags of 2 cards."
    tagged = DECK.replace("[pet]", "[pet, polish]").replace("pies\n", "pies\n    tags: [polish]\n")
    assert path.read_text() == tagged
    manage.replace_text(library, rows(library), "cat", "lynx")
    assert path.read_text() == tagged.replace("cat", "lynx")
    undo(library)
    manage.set_tags(library, rows(library), remove=["Polish"])
    assert path.read_text() == DECK


def test_a_change_that_would_break_one_card_changes_none(library, write_deck):
    first, second = write_deck("- {question: cat, answer: a}", "a.yaml"), write_deck(DECK)
    with pytest.raises(QuizzerError, match="line 14 would break"):
        manage.replace_text(library, rows(library), "cat", "dog")
    assert (first.read_text(), second.read_text()) == ("- {question: cat, answer: a}", DECK)


def test_a_change_made_meanwhile_is_never_overwritten(library, write_deck, monkeypatch):
    path = write_deck(DECK)
    chosen, remove = rows(library, "pies"), Revision.remove
    monkeypatch.setattr(Revision, "remove", lambda *arguments: (remove(*arguments), write_deck(DECK + "# mine\n")))
    with pytest.raises(QuizzerError, match="another program"):
        manage.delete(library, chosen)
    assert path.read_text() == DECK + "# mine\n" and len(rows(library)) == 3


def test_a_move_takes_progress_comments_and_images_and_can_be_undone(library, write_deck, home):
    text = "- question: '![](cat.png) What?'  # mine\n  id: one\n  answer: Cat\n- {question: b, answer: c}\n"
    source = write_deck(text, "a/from.yaml")
    target = write_deck("title: To\ncards:\n    - {id: one, question: x, answer: y}\n", "b/to.yaml")
    (source.parent / "cat.png").write_bytes(b"cat")
    (target.parent / "cat.png").write_bytes(b"another cat")
    study(library, "from")
    before = reviews(library)
    assert moving.move(library, rows(library, "what"), target) == "Moved 1 card to To."
    [copy] = (target.parent / "media").iterdir()
    assert copy.read_bytes() == b"cat" and f"media/{copy.name}" in target.read_text()
    assert "# mine\n      id: one-2\n" in target.read_text() and source.read_text() == "- {question: b, answer: c}\n"
    assert sorted(reviews(library).values()) == sorted(before.values()) and not rows(library, "is:dormant")
    assert undo(library) == "Undone: Moved 1 card to To."
    assert source.read_text() == text and reviews(library) == before


def test_progress_stays_however_much_is_rewritten(library, write_deck):
    write_deck("- cloze: '{{Ice}} is cold'\n- {question: a, answer: b}\n- {question: a, answer: b}\n")
    study(library)
    before = [card["items"][0]["reviews"] for card in cards(library)]
    first, second, _ = rows(library)
    manage.rewrite(library, [first], lambda card: {"cloze": "Steam rises from {{kettles}}"}, "Edited")
    manage.rewrite(library, [second], lambda card: {"question": "Why?", "answer": "Because"}, "Edited")
    assert [card["items"][0]["reviews"] for card in cards(library)] == before and all(before)
    undo(library)
    undo(library)
    assert [card["items"][0]["reviews"] for card in cards(library)] == before and not rows(library, "is:dormant")


def test_a_bundled_deck_becomes_the_users_own_with_its_progress(library, home):
    study(library, "ml-glossary", limit=3)
    bundled, before = library.path_of(next(iter(library.decks))), reviews(library)
    original = bundled.read_bytes()
    assert "your own copy" in manage.set_tags(library, rows(library, "recall"), add=["seen"])
    [deck] = library.decks.values()
    assert deck.location.startswith("home:") and bundled.read_bytes() == original
    assert reviews(library) == before and any(before.values())
    assert library.select(["ml-glossary"]).decks == [deck.id] and rows(library, "tag:seen")


def test_undo_keeps_a_later_edit_and_hands_over_the_earlier_text(library, write_deck, home):
    path = write_deck(DECK)
    manage.set_state(library, rows(library), Action.FLAG)
    manage.delete(library, rows(library, "pies"))
    write_deck(later := path.read_text() + "# later\n")
    with pytest.raises(QuizzerError, match="has changed since"):
        undo(library)
    assert path.read_text() == later and [file.read_text() for file in home.path.glob("earlier/*/*")] == [DECK]
    assert undo(library) == "Undone: Flagged 3 cards."


PLAIN = [{"question": f"q{n}", "answer": f"a{n}", "tags": ["x"]} for n in range(5)]
LAYOUTS = [
    DECK,
    DECK.replace("\n", "\r\n"),
    json.dumps(PLAIN),
    json.dumps({"title": "T", "cards": PLAIN}, indent=2),
    "".join(f"- {{question: q{n}, answer: a{n}}}  # c\n" for n in range(5)),
    "cards:\n- Question: q1\n  Answer: >\n    a1\n\n  hint:\n"
    "-\n  tags:\n  - x\n  # c\n  question: q2\n  answer: a2\ntitle: T",
]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_changes_keep_progress_and_undo_to_the_same_bytes(library, write_deck, layout):
    path, other = write_deck(""), write_deck("cards: []\n", "other.yaml")
    path.write_bytes(layout.encode())
    study(library)
    before, rng = reviews(library), Random(len(layout))
    steps = [
        lambda chosen: manage.set_tags(library, chosen, add=[rng.choice(["y", "a: b", "no"])], remove=["x"]),
        lambda chosen: manage.replace_text(library, chosen, "q", rng.choice(["q: #", "q\nq", "'q"])),
        lambda chosen: moving.move(library, chosen, rng.choice([path, other])),
        lambda chosen: manage.set_due(library, chosen, "3"),
    ]
    done = [step(rng.sample(rows(library), 2)) for step in rng.sample(steps * 3, 12)]
    assert [card["items"][0]["reviews"] for card in cards(library)] == list(before.values())
    assert not read_deck(path).has_errors and not read_deck(other).has_errors
    done.append(manage.delete(library, rows(library)))
    for message in done:
        if not message.startswith("No card"):
            undo(library)
    assert path.read_bytes() == layout.encode() and reviews(library) == before


@pytest.mark.parametrize(
    ("change", "query"),
    [
        (["--suspend"], "is:suspended"),
        (["--flag"], "is:flagged"),
        (["--reset"], "is:new"),
        (["--set-due", "today"], "is:due"),
        (["--add-tag", "new"], "tag:new"),
        (["--replace", "pies", "psy"], "psy"),
        (["--move", "other.yaml"], "deck:other"),
        (["--delete"], "is:dormant"),
    ],
)
def test_each_change_has_a_command_and_an_undo(run, write_deck, change, query):
    write_deck(DECK)
    run("edit", "deck", "--set-due", "9")
    assert "1 card" in run("edit", "--search", "pies", *change).output
    assert len(json.loads(run("cards", "--search", query, "--json").stdout)) == 1
    assert run("edit", "--undo").output.startswith("Undone: ")
    assert json.loads(run("cards", "--search", query, "--json").stdout) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--delete"], "Say which cards"),
        (["--search", "", "--delete"], "Say which cards"),
        (["deck", "--delete", "--reset"], "one change"),
        (["deck", "--set-due", "yesterday"], "is past"),
        (["deck", "--move", "dekc"], "no deck called"),
        (["--undo"], "nothing to undo"),
    ],
)
def test_the_command_refuses_what_is_unclear(run, write_deck, arguments, message):
    path = write_deck(DECK)
    result = run("edit", *arguments)
    assert result.exit_code and message in result.output and path.read_text() == DECK
