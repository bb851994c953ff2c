"""Import other people's files, and compare the cards with those listed in sample_cards.yaml.

The files are not ours to publish, so that list holds hashes in place of their text.
"""

import csv
import hashlib
import re
from pathlib import Path
from string import ascii_uppercase

import pytest
import yaml

EXPECTED = yaml.safe_load(Path(__file__).with_name("sample_cards.yaml").read_text(encoding="utf-8"))
PROMPT_FIELDS = ["question", "term", "cloze"]
KEY_FIELDS = ["answer", "definition", "number"]
MARKUP_WITH_LETTERS = re.compile(r"!\[.*?\]\(.*?\)|\[(?:image|sound): .*?\]|(?<=\])\(http.*?\)|```\w*")


def cards_in(folder):
    """Return the cards of every deck in the folder, in the order of the decks' paths."""
    cards = []
    for path in sorted(folder.rglob("*.yaml")):
        deck = yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
        cards.extend(deck.get("cards", []))
    return cards


def prompt_of(card):
    """Return what the card asks, without a question number before it."""
    prompt = next((card[field] for field in PROMPT_FIELDS if field in card), "")
    return re.sub(r"^Q?\d+[.)]\s+", "", prompt)


def options_of(card):
    """Return the card's options, each as a mapping with its text."""
    return [choice if isinstance(choice, dict) else {"text": choice} for choice in card.get("choices", [])]


def keys_of(card):
    """Return the card's right answers, which for a cloze are its deletions."""
    if "cloze" in card:
        return re.findall(r"\{\{(.*?)\}\}", card["cloze"], flags=re.DOTALL)
    marked = [option["text"] for option in options_of(card) if option.get("correct") == "true"]
    key = next((card[field] for field in KEY_FIELDS if field in card), marked)
    return key if isinstance(key, list) else [key]


def letters_of(card):
    """Return the letters of the right options, or nothing if the card has no options."""
    keys = keys_of(card)
    return "".join(ascii_uppercase[place] for place, option in enumerate(options_of(card)) if option["text"] in keys)


def short_hash(text):
    """Return a hash of the text's letters and digits, so that spacing and markup are free to change.

    Text that has neither, such as a lone backslash, is hashed as it is.
    """
    plain = MARKUP_WITH_LETTERS.sub("", text)
    letters = "".join(filter(str.isalnum, plain.casefold())) or plain
    return hashlib.sha256(letters.encode()).hexdigest()[:6]


def fingerprint(card):
    """Return the card as sample_cards.yaml lists it."""
    prompt = short_hash(prompt_of(card))
    key = short_hash(" ".join(keys_of(card)))
    return f"{prompt}/{key} {letters_of(card)}".strip()


def test_every_sample_is_listed(samples):
    with (samples / "MANIFEST.tsv").open(encoding="utf-8") as manifest:
        rows = csv.DictReader(manifest, delimiter="\t", quoting=csv.QUOTE_NONE)
        assert {row["file"] for row in rows} == set(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_cards(samples, run, tmp_path, name):
    expected = EXPECTED[name]
    folder = tmp_path / "decks"
    imported = run("import", samples / name, "--output", folder)
    cards = cards_in(folder)

    assert len(cards) == expected["count"], imported.output
    assert imported.exit_code == 0, imported.output
    for position, wanted in expected.get("cards", {}).items():
        card = cards[position - 1]
        assert fingerprint(card) == wanted, f"Card {position} was read as:\n{yaml.dump(card, allow_unicode=True)}"
    if cards:
        linted = run("lint", folder)
        assert linted.exit_code == 0, linted.output
