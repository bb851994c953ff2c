"""Export, then import."""

import pytest

from quizzer.app.home import bundled_decks
from quizzer.app.importing.reading import read_path
from quizzer.decks.reader import read_deck
from quizzer.kinds import kind_named
from quizzer.text.markup import plain
from tests.app.test_exporting import DECK


def gist(card):
    """What GIFT can hold, as it shows."""

    def shown(text):
        return " ".join(plain(text).split()).removesuffix(" Type a number to within 0.1.")

    kind = kind_named(card.kind)
    options = [(shown(each.text), each.correct, shown(each.explanation)) for each in kind.options(card.fields)]
    rest = [card.fields.get(key) for key in ("accept", "tolerance")]
    return card.kind, *map(shown, kind.faces(card.fields)), options, *rest, list(card.fields.get("tags", ()))


@pytest.fixture
def there_and_back(run, tmp_path):
    def cards(deck, name):
        assert run("export", deck, "--output", tmp_path / name).exit_code == 0
        arrival = read_path(tmp_path / name)
        assert not arrival.reading.skipped
        return [block.card for block in arrival.blocks]

    return cards


def test_gift_gives_back_what_it_can_hold(write_deck, there_and_back):
    deck = write_deck(DECK)
    returned = list(map(gist, there_and_back(deck, "out.gift")))
    held = [gist(card) for card in read_deck(deck).cards[1:] if card.kind not in ("cloze", "steps")]
    assert len(held) == 6
    assert [card for card in returned if card in held] == held
    assert returned[0][1:3] == ("=SUM(A1) & <b>, {a: b} ~ #1", "'+1 Bold, code and x² on two lines")  # as an essay
    assert len(returned) == 10  # with two deletions, and the steps


@pytest.mark.parametrize("name", ["out.csv", "out.gift"])
def test_the_courses_choices_keep_their_keys_and_feedback(there_and_back, name):
    deck = bundled_decks()["model-evaluation"]
    written = [gist(card)[:4] for card in read_deck(deck).cards if card.kind == "choice"]
    assert len(written) > 10
    assert [gist(card)[:4] for card in there_and_back(deck, name) if card.kind == "choice"] == written
