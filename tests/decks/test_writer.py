from itertools import product

import yaml
from hypothesis import given
from hypothesis import strategies as st

from quizzer.decks.reader import parse_deck
from quizzer.decks.source import Source
from quizzer.decks.yaml.writer import card_yaml, deck_yaml
from tests.decks.texts import PIECES, card_text


def assert_survives(header, cards):
    written = deck_yaml(header, cards).encode().decode()
    deck = parse_deck(Source(written))
    assert deck.problems == []
    assert (deck.header, [card.fields for card in deck.cards]) == (header, cards)
    return written


@given(card_text, card_text, st.lists(card_text, min_size=2, max_size=4, unique_by=lambda text: text.strip()))
def test_any_text_survives_a_write_and_a_read(first, second, several):
    choices = [{"text": text, "correct": text == several[0], "explanation": second} for text in several]
    header = {"title": first, "tags": several, "lessons": [{"id": "one", "text": second}]}
    cards = [
        {"question": first, "answer": second, "tags": several},
        {"question": second, "choices": choices},
        {"steps": several, "question": first},
    ]
    written = assert_survives(header, cards)
    assert yaml.load(written, yaml.CSafeLoader) == header | {"cards": cards}


def test_every_pair_of_awkward_pieces_survives():
    texts = filter(str.strip, map("".join, product(PIECES, repeat=2)))
    assert_survives({}, [{"question": text, "answer": f"a{text}", "tags": [f"{text}a"]} for text in texts])


def test_ordinary_text_is_written_as_a_person_would():
    card = {"question": "What's C#?", "answer": "One\nTwo", "typed": "true", "tags": ["a", "b c"], "source": "No"}
    assert card_yaml(card, "") == (
        "- question: What's C#?\n  answer: |-\n    One\n    Two\n  typed: true\n  tags: [a, b c]\n  source: 'No'\n"
    )


def test_half_a_character_is_replaced_so_that_the_file_can_be_saved():
    deck = parse_deck(Source(deck_yaml({}, [{"question": "a\ud83d", "answer": "b"}])))
    assert deck.cards[0].fields["question"] == "a\ufffd"
