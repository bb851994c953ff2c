"""Against real packages, and what Anki itself made of them."""

import json
import re
from html.parser import HTMLParser

from quizzer.app.importing.reading import read_path
from quizzer.formats.anki.notes import card_id
from quizzer.kinds import kind_named
from quizzer.kinds.base import AskContext
from quizzer.text.markup import MARK, UNMARK, spans

# Anki's text for these depends on scripts, style sheets or images of LaTeX.
NOT_COMPARABLE = re.compile("Multiple Choice|AllInOne|Zhongwen|Occlusion|class=latex|No cloze")


class Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text = ""
        self.feed(re.sub(r"(?s)<a class=hint.*?</div>|\[anki:play.*?\]|\[\[type:.*?\]\]", "", html))
        self.close()

    def handle_data(self, data):
        self.text += data


def letters(text):
    return re.sub(r"[\W\d_]", "", text)


def read_aloud(card_text):
    """Without what stands for an image or a sound, and with maths as written."""
    card_text = card_text.replace(MARK, "").replace(UNMARK, "")
    runs = (
        span.detail if "maths" in span.styles else span.text for span in spans(card_text) if "media" not in span.styles
    )
    return letters(re.sub(r"\[[^\]]*: https?:[^\]]*\]", "", "".join(runs)))


def test_every_card_is_imported_or_reported(samples):
    counts = json.loads((samples / "anki/expected/counts.json").read_text(encoding="utf-8"))
    packages = [name for name in counts if name.endswith("pkg")]
    assert len(packages) > 10
    for name in packages:
        arrival = read_path(samples / "anki" / name)
        assert arrival.items + len(arrival.reading.skipped) == counts[name]["cards"], name


def test_text_agrees_with_ankis(samples):
    compared = 0
    for path in sorted((samples / "anki/expected").glob("*.jsonl")):
        arrival = read_path(samples / "anki" / path.name.removesuffix(".cards.jsonl"))
        by_id = {block.card.id: block.card for block in arrival.blocks}
        for line in path.read_text(encoding="utf-8").split("\n")[:-1]:
            if NOT_COMPARABLE.search(line):
                continue
            anki = json.loads(line)
            card = by_id.get(card_id(anki["guid"], anki["ord"])) or by_id[card_id(anki["guid"])]
            part = "reverse" if card.fields.get("reverse") and anki["ord"] else f"c{anki['ord'] + 1}"
            question = kind_named(card.kind).ask(card.fields, part, AskContext(0))
            assert read_aloud(question.prompt) == letters(Words(anki["question"]).text), (path.name, card)
            back = question.answered_prompt + question.explanation if card.kind == "cloze" else question.answer
            if not card.fields.get("typed") and "nothing on the back" not in back:
                below = letters(Words(anki["answer"].split("<hr id=answer>")[-1]).text)
                assert read_aloud(back) in (below, below.removeprefix(read_aloud(question.prompt))), card
            compared += 1
    assert compared > 80
