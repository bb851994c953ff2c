import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from quizzer.app.home import bundled_decks
from quizzer.decks.schema import deck_schema

ROOT = Path(__file__).parents[2]
VALIDATOR = Draft7Validator(deck_schema())


def test_the_kept_schema_is_up_to_date(run):
    kept = (ROOT / "data" / "deck.schema.json").read_text(encoding="utf-8")
    assert json.loads(kept) == json.loads(run("schema").stdout), "Run: quizzer schema > data/deck.schema.json"
    Draft7Validator.check_schema(json.loads(kept))


@pytest.mark.parametrize("path", [*bundled_decks().values(), ROOT / "quizzer/decks/starter.yaml"], ids=lambda p: p.stem)
def test_it_accepts_the_decks_that_ship(path):
    VALIDATOR.validate(yaml.load(path.read_bytes(), yaml.CSafeLoader))


@pytest.mark.parametrize(
    ("card", "is_valid"),
    [
        ("{question: 1, answer: 0.80, typed: 'yes', tags: one}", True),
        ("{question: q, choices: [Yes, No], answer: No}", True),
        ("{question: q}", False),
        ("{question: q, answer: a, explanaton: b}", False),
        ("{term: t, definition: d, ask: neither}", False),
        ("{question: q, choices: [{correct: true}, b]}", False),
    ],
)
def test_it_tells_good_cards_from_bad(card, is_valid):
    assert VALIDATOR.is_valid(yaml.safe_load(f"- {card}")) == is_valid
