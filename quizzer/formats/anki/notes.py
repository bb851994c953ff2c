"""A note's fields as cards."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from hashlib import blake2b
from html import unescape
from itertools import dropwhile
from urllib.parse import quote

from quizzer.formats.anki.deletions import DELETION
from quizzer.formats.anki.templates import ANSWER_RULE, NoteType, Slot, fields_named, parse, render, slots
from quizzer.formats.base import WORLDWIDE_ID
from quizzer.formats.collector import CardFields, UnusableError
from quizzer.formats.markup.html import Media, card_text
from quizzer.model.media import SOUNDS
from quizzer.text.markup import literal, one_line
from quizzer.text.typed import is_same, without_accents

EMPTY_BACK = "(nothing on the back)"

_EMPTY_FRONT = "its front is empty"
_ONE_FIELD = r"\s*\{\{([\w ]+)\}\}\s*"
_STOCK = re.compile(rf"{_ONE_FIELD}\0\s*\{{\{{FrontSide\}}\}}\s*<hr id=answer>{_ONE_FIELD}")
_UNDESCRIBED = re.compile(r"(?<!\\)!\[\]\((media/[^()\n]+)\)")
_SOUND = re.compile(r"\[sound:([^\[\]]+)\]")
_LINE_BREAK = re.compile(r"(?i)<br\s?/?>|</?div>")
_SPOKEN = re.compile(r"\[anki:tts\b[^\[\]]*\](?:(?!\[anki:tts).)*?\[/anki:tts\]", re.DOTALL)
_LINK = re.compile(r"""(?i)<a\s[^<>]{0,400}?\bhref=(["']?)(https?://[^<>"\s]+?)\1(?=[\s>])""")
_MAY_HIDE = re.compile(r"(?i)hint:|tts |hidden|display\s*:\s*none|<(?:script|button|select|template)")


def card_id(guid: str, template: int = 0) -> str:
    """Return a card's id, from a hash of its note's guid, which is full of punctuation that YAML would need quoted."""
    note = WORLDWIDE_ID + blake2b(guid.encode(), digest_size=6).hexdigest()
    return f"{note}.{template + 1}" if template else note


def deck_path(levels: Sequence[str]) -> str:
    """Join the levels of a deck's name with slashes, replacing any slash inside one by a look-alike."""
    return "/".join(level.strip().replace("/", "∕") for level in levels)


def shown(html: str, media: Media) -> str:
    """Return a field's HTML as card text."""
    if "[sound:" in html:
        html = _SOUND.sub(lambda sound: f'<audio src="{quote(unescape(sound[1]), errors="replace")}"></audio>', html)
    if "[anki:tts" in html:
        html = _SPOKEN.sub("", html)
    text = card_text(unicodedata.normalize("NFC", html.strip()), media, italics=True)
    return _UNDESCRIBED.sub(_described, text) if "![](" in text else text


def linked_addresses(fields: Iterable[str]) -> str:
    """Return the web addresses that the fields link to, one to a line."""
    addresses = [unescape(match[2]) for field in fields if "<" in field for match in _LINK.finditer(field)]
    return literal("\n".join(dict.fromkeys(addresses))) if addresses else ""


def _described(mark: re.Match[str]) -> str:
    """Label a media file only as a sound or an image. Anki never shows its name, which often gives the answer away."""
    return f"![{'sound' if mark[1].lower().endswith(tuple(SOUNDS)) else 'image'}]({mark[1]})"


class CardTemplate:
    """One template of a note type."""

    def __init__(self, note_type: NoteType, template: int, media: Media) -> None:
        front, back = note_type.templates[template]
        front = re.sub(r"(?i)<details\b(?![^<>]*\bopen\b)", "<details hidden", front)  # folded, as a hint is
        self._front, self._back = parse(front, note_type.css), parse(back, note_type.css)
        self._media = media
        self._is_cloze = note_type.is_cloze
        self._fields = note_type.fields
        self._used = [name for name in dict.fromkeys(fields_named(front + back)) if name in note_type.fields]
        self._may_hide = bool(_MAY_HIDE.search(front + back + note_type.css))
        self._repeats_front = "FrontSide" in fields_named(back)
        stock = not self._is_cloze and _STOCK.fullmatch(f"{front}\0{back}")  # most cards, and quicker to make
        self._stock_sides = [name.strip() for name in stock.groups()] if stock else []
        self._may_be_typed = any("type" in slot.filters for slot in slots(self._front))
        both_sides = [*slots(self._front), *slots(self._back)]
        self.cloze_fields = list(dict.fromkeys(slot.field for slot in both_sides if slot.shows_deletions))
        self.names_in_tags = set(fields_named(front + back, in_conditions=True))

    @cached_property
    def asked_fields(self) -> list[str]:
        """The fields that can be seen on the front."""
        front = shown(render(self._front, {name: f"⟦{place}⟧" for place, name in enumerate(self._fields)}), {})
        return [name for place, name in enumerate(self._fields) if f"⟦{place}⟧" in front]

    def card(self, values: Mapping[str, str]) -> CardFields:
        """Return the card that a note with these fields shows, or raise UnusableError."""
        if self._stock_sides:
            front, back = [shown(values.get(name, ""), self._media) for name in self._stock_sides]
            if not front:
                raise UnusableError(_EMPTY_FRONT)
            return {"question": front, "answer": back or EMPTY_BACK}
        front = shown(render(self._front, values), self._media)
        back = self._without_front(front, render(self._back, values))
        unseen = self._unseen(values, f"{front}\n{back}") if self._may_hide else {}
        box = self._typing_box(values) if self._may_be_typed else None
        if self._is_cloze and box and "cloze" in box.filters:
            return _cloze(front, _paragraphs(back, _labelled(unseen))) | {"typed": "true"}
        typed = shown(values.get(box.field, ""), self._media) if box else ""
        if self._is_cloze:  # only its deletions can be typed here, so any other field to type is just shown
            other = typed if typed not in back and not DELETION.search(typed) else ""
            return _cloze(front, _paragraphs(other, back, _labelled(unseen)))
        if not front:
            if not unseen or self.asked_fields:
                raise UnusableError(_EMPTY_FRONT)
            front = unseen.pop(next(iter(unseen)))  # a script would have drawn it
        if box and typed:
            unseen.pop(box.field, None)
            explanation = _paragraphs(back if back != typed else "", _labelled(unseen))
            accepted = _other_spellings(typed, values[box.field], ignores_accents="nc" in box.filters)
            return {"question": front, "answer": typed, "typed": "true", "accept": accepted, "explanation": explanation}
        if back and unseen:
            return {"question": front, "answer": back, "explanation": _labelled(unseen)}
        return {"question": front, "answer": back or _labelled(unseen) or EMPTY_BACK}

    def _typing_box(self, values: Mapping[str, str]) -> Slot | None:
        """Return the {{type:Field}} that a note's front shows. Anki uses only the first."""
        return next((slot for slot in slots(self._front, values) if "type" in slot.filters), None)

    def _without_front(self, front: str, html: str) -> str:
        """Return the back as card text, without the lines at its top that repeat the front."""
        above, rule, below = html.partition(ANSWER_RULE)
        if rule and not above.strip():
            return shown(below, self._media)
        back = shown(above, self._media)
        if not self._repeats_front:  # {{FrontSide}} is never rendered, but a template may copy the front by hand
            front_lines = {"", *front.split("\n")}
            new_lines = list(dropwhile(lambda line: line in front_lines, back.split("\n")))
            if new_lines or rule or self._is_cloze or self._may_be_typed:
                back = "\n".join(new_lines)
        return _paragraphs(back, shown(below, self._media))

    def _unseen(self, values: Mapping[str, str], seen: str) -> dict[str, str]:
        """Return the fields that take a click or a script to show."""
        unseen, seen = {}, _letters(seen)
        for name in self._used:
            if f"cloze:{name}" in values:  # its deletions may be those of the note's other cards
                continue
            text = shown(values.get(name, ""), self._media)
            if _letters(text) not in seen:
                unseen[name], seen = text, seen + _letters(text)
        return unseen


def _other_spellings(answer: str, html: str, *, ignores_accents: bool) -> list[str]:
    """Return what a card must accept, besides its answer, for all that Anki marks right to be right here.

    Anki compares with the field's bare text, which lacks a list's bullets and has a formula as it was written.
    """
    bare = unescape(re.sub(r"<[^<>]*>", "", _LINE_BREAK.sub(" ", _SOUND.sub("", html))))
    expected = " ".join(unicodedata.normalize("NFC", bare).split())
    spellings = [] if is_same(expected, answer) else [expected]
    if ignores_accents:
        spellings.append(without_accents(expected))
    return [literal(text) for text in spellings if text.strip()]


def _cloze(front: str, extra: str) -> CardFields:
    if not DELETION.search(front):
        raise UnusableError("it is a cloze note with no deletion")
    extra = re.sub(r"\{\{c[\d,]+::((?:(?!::|\{\{).)*?)(?:::[^{}]*)?\}\}", r"\1", extra)
    return {"cloze": re.sub(r"(?<!\\)\{\{(?!\{*c[\d,]+::)", r"\\{{", front), "explanation": extra}


def _letters(text: str) -> str:
    return re.sub(r"\W", "", one_line(text))


def _labelled(fields: Mapping[str, str]) -> str:
    return "\n".join(f"{name}:\n{text}" if "\n" in text else f"{name}: {text}" for name, text in fields.items())


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
