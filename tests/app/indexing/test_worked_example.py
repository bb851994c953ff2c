"""The example of an edit, a link and a split in docs/architecture.md."""

from quizzer.model.progress import Action
from tests.support import cards, study

CARD = "- question: What is the capitol of Peru?\n  answer: Lima\n"


def test_an_edit_a_link_and_a_split(library, write_deck):
    def save(text):
        write_deck(text)
        return [card["items"][0]["reviews"] for card in cards(library)]

    def logged(action):
        return library.db.rows("SELECT item, target FROM entry WHERE action = ? ORDER BY id", [action])

    save(CARD)
    study(library, limit=1)
    [(key_a, _)] = logged(Action.REVIEW)

    explained = CARD + "  explanation: It is on the coast.\n"
    assert save(explained) == [1]
    assert logged(Action.LINK) == []

    corrected = explained.replace("capitol", "capital")
    assert save(corrected) == [1]
    [(linked, key_b)] = logged(Action.LINK)
    assert linked == key_a != key_b
    assert logged(Action.CHANGED) == []

    assert save(corrected + corrected.replace("on the coast", "the largest city")) == [1, 0]
    assert [target for _, target in logged(Action.SPLIT)] == [key_b]
    [_, (linked, key_c)] = logged(Action.LINK)
    assert linked == key_a
    assert key_c not in (key_a, key_b)
