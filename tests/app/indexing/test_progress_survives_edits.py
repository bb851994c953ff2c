import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizzer.model.cards import Card
from quizzer.study.identity import match, snapshot_of
from tests.support import cards, study

FRANCE = "- question: What is the capitol of France?\n  answer: Paris, on the Seine\n"
PERU = "- question: What is the capital of Peru?\n  answer: Lima, by the Pacific\n"
CHOICE = "- question: Which is true?\n  choices: [{}, {}, {}]\n  answer: {}\n"


def studied(library):
    """The prompts of the cards that have history."""
    return sorted(card["prompt"] for card in cards(library) if any(item["reviews"] for item in card["items"]))


@pytest.fixture
def after_edits(library, write_deck):
    def follow(first, *edits):
        write_deck(first)
        study(library)
        for text in edits:
            write_deck(text)
            library.refresh()
        return studied(library)

    return follow


@pytest.mark.parametrize(
    "edited",
    [
        FRANCE.replace("capitol", "capital") + PERU,
        FRANCE.replace("What is the capitol of France?", "Name France's seat of government.") + PERU,
        FRANCE.replace("Paris, on the Seine", "Paris") + PERU,
        PERU + FRANCE,
        FRANCE + "  id: france\n" + PERU,
        FRANCE + "  tags: [europe]\n  explanation: Since 987.\n" + PERU,
        "title: Capitals\ncards:\n" + FRANCE + PERU,
        "id: capitals\ncards:\n" + FRANCE.replace("capitol", "capital") + PERU,
        FRANCE + "  choices: ['Paris, on the Seine', Lyon]\n" + PERU,
    ],
)
def test_an_edit_keeps_progress(after_edits, library, edited):
    assert len(after_edits(FRANCE + PERU, edited)) == len(cards(library)) == 2


def test_an_id_carries_progress_through_a_rewrite(after_edits):
    assert after_edits(FRANCE + "  id: a\n", PERU + "  id: a\n") == ["What is the capital of Peru?"]


def test_a_deleted_card_comes_back_with_its_progress(after_edits, library, write_deck):
    assert len(after_edits(FRANCE + PERU, PERU, PERU + "  tags: [x]\n")) == 1
    write_deck(FRANCE, "other.yaml")
    assert len(studied(library)) == 2


@pytest.mark.parametrize(
    "broken", ["- question: [What\n", "- question: What # is\n  answer: x\n", "title: [\ncards:\n"]
)
def test_progress_waits_while_a_card_or_deck_is_broken(after_edits, broken):
    assert len(after_edits(FRANCE + PERU, broken + PERU, FRANCE.replace("capitol", "capital") + PERU)) == 2


def test_renaming_the_file_keeps_progress_even_with_an_edit(library, write_deck):
    path = write_deck(FRANCE + PERU)
    study(library)
    path.unlink()
    write_deck(FRANCE.replace("capitol", "capital") + PERU, "geography/capitals.yml")
    assert len(studied(library)) == 2


@pytest.mark.parametrize("order", [("cut", "paste"), ("paste", "cut"), ("both",)])
def test_moving_a_card_keeps_progress_in_any_order(library, write_deck, order):
    write_deck(FRANCE + PERU)
    study(library)
    for step in order:
        if step != "paste":
            write_deck(PERU)
        if step != "cut":
            write_deck(FRANCE, "europe.yaml")
        library.refresh()
    assert [(card["deck"], card["items"][0]["reviews"]) for card in cards(library)] == [("deck", 1), ("europe", 1)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- question: Is water wet?\n  answer: 'True'\n", "- question: Is fire hot?\n  answer: 'True'\n"),
        ("- question: 2 + 2\n  answer: 4\n", "- question: 2 × 2\n  answer: 4\n"),
        ("- question: Height?\n  answer: 1,000.25\n", "- question: Width?\n  answer: 1,000.25\n"),
        ("- term: Type I error\n  definition: A false alarm\n", "- term: Type II error\n  definition: A miss\n"),
        (FRANCE + "  id: a\n", FRANCE + "  id: b\n"),
        (CHOICE.format(*"abca"), CHOICE.format(*"xyzx")),
        ("- {question: 'Which is true?', answer: a}\n", CHOICE.format(*"xyzx")),
        ("- cloze: It is {{4}}\n", "- cloze: It is {{2}} times {{4}}\n"),
        ("- cloze: The largest planet is {{Jupiter}}\n", "- cloze: The longest river is the {{Nile}}\n"),
        (
            "- cloze: Opposites are {{hot}} and {{cold}} in English\n",
            "- cloze: Opposites are {{wet}} and {{dry}} in English\n",
        ),
    ],
)
def test_history_never_attaches_to_a_different_card(after_edits, before, after):
    assert after_edits(before, after) == []


def test_an_answer_that_other_cards_share_identifies_none(after_edits):
    kept, gone, come = (f"- question: {prompt}?\n  answer: Overfitting\n" for prompt in ("Noise", "Gap", "Depth"))
    assert after_edits(kept + gone, kept + come) == ["Noise?"]


def test_a_prompt_matches_only_within_one_edit(after_edits):
    assert after_edits(FRANCE, PERU, FRANCE.replace("Paris, on the Seine", "Vichy")) == []


@pytest.mark.parametrize("edited", ["xbcx", "ayza"])
def test_a_choice_card_survives_a_new_key_or_new_distractors(after_edits, edited):
    assert after_edits(CHOICE.format(*"abca"), CHOICE.format(*edited)) == ["Which is true?"]


def test_removing_an_id_keeps_progress(after_edits):
    assert after_edits(FRANCE + "  id: a\n", FRANCE) == ["What is the capitol of France?"]


def test_an_id_means_nothing_in_another_deck(after_edits, library, write_deck):
    after_edits(FRANCE + "  id: one\n" + PERU)
    write_deck(PERU)
    write_deck("- {id: one, question: Largest planet?, answer: Jupiter}\n", "space.yaml")
    assert studied(library) == ["What is the capital of Peru?"]


def test_ids_tell_identical_cards_apart_in_a_move():
    twins = [Card("basic", {"question": "Q", "answer": "A", "id": name}) for name in "ab"]
    pairs = match([snapshot_of(1, card) for card in twins], [snapshot_of(2, card) for card in reversed(twins)])
    assert {new.card.id: old.card.id for new, old in pairs.items()} == {"a": "a", "b": "b"}


def test_a_copy_starts_afresh_and_the_original_keeps_its_progress(library, write_deck):
    write_deck(FRANCE)
    study(library)
    write_deck(FRANCE, "copy.yaml")
    assert [(card["deck"], card["items"][0]["reviews"]) for card in cards(library)] == [("deck", 1), ("copy", 0)]


@pytest.mark.parametrize("header", ["", "id: capitals\ncards:\n"])
@pytest.mark.parametrize("name", ["deck (conflicted copy).yaml", "old/deck.yaml"])
def test_a_copy_made_just_before_an_edit_takes_no_progress(library, write_deck, header, name):
    write_deck(header + FRANCE + PERU)
    study(library)
    copy = write_deck(header + FRANCE + PERU, name)
    write_deck(header + FRANCE.replace("capitol", "capital") + PERU)
    library.refresh()
    copy.unlink()
    assert studied(library) == ["What is the capital of France?", "What is the capital of Peru?"]


def test_a_pasted_card_with_the_same_id_takes_nothing(after_edits, library):
    original = FRANCE + "  id: a\n"
    assert after_edits(original, PERU + "  id: a\n" + original, PERU + "  id: b\n" + original) == [
        "What is the capitol of France?"
    ]


@pytest.mark.parametrize(
    ("edited", "reviews"),
    [
        ("{{Plants}} turn light into {{sugarr}} in their leaves", [0, 1]),
        ("{{c1::Plants}} turn light into {{c2::sugarr}} in their leaves", [0, 1]),
        ("Plants turn light into {{sugar}} in their leaves", [1]),
        ("Plants turn sunlight into {{sugarr}} in their leaves", [1]),
        ("Plants turn light into {{sugarr::a food}} in their leaves", [1]),
        ("By {{day}}, plants turn light into {{sugarr}} in their leaves", [0, 1]),
        ("Plants turn {{water}} and light into {{sugarr}} and {{oxygen}} in their leaves", [0, 1, 0]),
        ("Cows turn {{grass}} into {{sugarr}} in their stomachs", [0, 0]),
        ("Plants turn {{light}} into sugarr in their leaves", [0]),
    ],
)
def test_a_deletion_keeps_its_own_progress(after_edits, library, edited, reviews):
    after_edits("- cloze: Plants turn light into {{sugarr}} in their leaves\n", f"- cloze: '{edited}'\n")
    assert [item["reviews"] for item in cards(library)[0]["items"]] == reviews


def test_a_question_keeps_its_progress_as_a_term_and_back(after_edits, library, write_deck):
    question = "- question: Fermata\n  answer: A pause\n"
    after_edits(question, "- term: Fermata\n  definition: A pause\n")
    assert {item["name"]: item["reviews"] for item in cards(library)[0]["items"]} == {"term": 0, "definition": 1}
    write_deck(question)
    library.refresh()
    assert [item["reviews"] for item in cards(library)[0]["items"]] == [1]


def test_a_short_cloze_is_known_by_its_deletions(after_edits, library):
    after_edits("- cloze: '{{Lima}} is in {{Peru}}'\n", "- cloze: '{{Foggy}} {{Lima}} is in {{Peru}}'\n")
    assert [item["reviews"] for item in cards(library)[0]["items"]] == [0, 1, 0]


def test_the_same_word_hidden_earlier_is_another_deletion(after_edits, library):
    after_edits("- cloze: A rose is a {{rose}}\n", "- cloze: A {{rose}} is a {{rose}}\n")
    assert [item["reviews"] for item in cards(library)[0]["items"]] == [0, 1]


@given(
    st.permutations(range(8)), st.lists(st.sampled_from(["same", "prompt", "answer", "gone"]), min_size=8, max_size=8)
)
def test_any_mix_of_single_edits_pairs_each_card_with_itself(order, edits):
    def card(number, edit):
        fields = {
            "question": f"Prompt {number}{'!' * (edit == 'prompt')}",
            "answer": f"Answer {number}{'!' * (edit == 'answer')}",
        }
        return snapshot_of(1, Card("basic", fields, line=number))

    pairs = match([card(n, "same") for n in range(8)], [card(n, edits[n]) for n in order if edits[n] != "gone"])
    assert {new.card.line: old.card.line for new, old in pairs.items()} == {n: n for n in order if edits[n] != "gone"}


def test_two_new_cards_with_an_equal_claim_both_start_afresh(after_edits):
    assert after_edits(FRANCE, FRANCE.replace("Paris", "Vichy") + FRANCE.replace("Paris", "Tours")) == []


def test_a_card_deleted_earlier_is_not_taken_for_one_that_is_only_like_it():
    old, new = (Card("basic", {"question": "Capital?", "answer": answer}) for answer in ("Paris", "Lima"))
    assert [len(match([snapshot_of(1, old, recent=recent)], [snapshot_of(1, new)])) for recent in (True, False)] == [
        1,
        0,
    ]


@pytest.mark.parametrize("numbers", ["1234", "ABCD", ["first", "second", "third", "fourth"], ["I", "II", "III", "IV"]])
@pytest.mark.parametrize(
    "card", ["- {{question: Step {} of tea, answer: {}}}\n", "- cloze: Step {} of making tea is {{{{{}}}}}\n"]
)
def test_inserting_a_step_leaves_each_history_with_its_content(after_edits, library, numbers, card):
    before, after = ["Boil", "Pour", "Sip"], ["Boil", "Add leaves", "Pour", "Sip"]
    after_edits(*("".join(map(card.format, numbers, steps)) for steps in (before, after)))
    assert [card["answer"] for card in cards(library) if card["items"][0]["reviews"]] == before


@pytest.mark.parametrize(
    ("edited", "kept"),
    [
        ("{question: Put these in order., steps: [Mercury, Venus, Earth]}", False),
        ("{question: Put these in order., steps: [Egg, Caterpillar, Pupa]}", True),
        ("{question: Put these in order., steps: [Egg, Larva, Pupa, Adult]}", True),
        ("{question: How does a moth grow up, steps: [Egg, Larva, Pupa]}", True),
    ],
)
def test_steps_to_order_are_known_by_their_steps(after_edits, edited, kept):
    assert bool(after_edits("- {question: Put these in order., steps: [Egg, Larva, Pupa]}\n", f"- {edited}\n")) == kept


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Which river flows through Cairo?", "Which river has the Aswan dam?"),
        ("Which organelle makes energy?", "Which organelle has a double membrane?"),
        ("casa", "maison"),
    ],
)
def test_another_question_with_the_same_answer_is_a_new_card(after_edits, before, after):
    assert after_edits(*(f"- question: {prompt}\n  answer: The same thing\n" for prompt in (before, after))) == []
