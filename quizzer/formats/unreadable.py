"""Naming the kinds of file that quizzer cannot read, each with the next step."""

import re

_OLD_OFFICE = rb"\xd0\xcf\x11\xe0"
_ZIP = rb"PK\x03\x04"
_AS_DOCX = "Open it in a word processor, and save it as .docx."
_AS_PPTX = "Open it, and save it as .pptx."


def _stream(name: str) -> bytes:
    """Return a pattern for an old Office file that has a stream of this name."""
    return _OLD_OFFICE + b".*" + re.escape(name.encode("utf-16-le"))


# The first pattern that matches the start of the file names it.
_KINDS = {
    _stream("EncryptedPackage"): "an Office file with a password. Save a copy without one.",
    _stream("WordDocument"): f"an old Word document (.doc). {_AS_DOCX}",
    _stream("PowerPoint Document"): f"an old PowerPoint file (.ppt). {_AS_PPTX}",
    _OLD_OFFICE: "an old Office file. Open it, and save it as .docx, .pptx or .xlsx.",
    rb"\{\\rtf": f"a Rich Text document (.rtf). {_AS_DOCX}",
    _ZIP + rb".{0,99}opendocument\.text": f"an OpenDocument text (.odt). {_AS_DOCX}",
    _ZIP + rb".{0,99}opendocument\.presentation": f"an OpenDocument presentation (.odp). {_AS_PPTX}",
    _ZIP + rb".{0,99}application/epub": "an e-book (.epub). Convert it to .docx, as Calibre or pandoc can.",
    _ZIP + rb".*Index/Document\.iwa": "a Pages, Keynote or Numbers file. Export it as Word, PowerPoint or Excel.",
    _ZIP + rb"(?!.*PK\x05\x06)": "an archive or an Office file that is cut short. Download or copy it again.",
    _ZIP + rb"|\x1f\x8b\x08|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|.{257}ustar[\0 ]": (
        "an archive. Unpack it, and import the folder."
    ),
    rb"\xe4\x52\x5c\x7b\x8c\xd8": "a OneNote section. Export it as a Word document.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|\0...ftyp(?:hei|mif|avif)": (
        "an image. Copy its text with text recognition (OCR), and paste that into quizzer import. "
        "To show it on a card, write ![](FILE) in a deck."
    ),
    rb"ID3[\x02-\x04]|OggS\0|fLaC[\0\x80]|RIFF....(?:WAVE|AVI )|\0...ftyp|\x1a\x45\xdf\xa3": (
        "a sound or a video. Import a transcript of it. To play a sound on a card, write ![](FILE) in a deck."
    ),
    rb"version https://git-lfs": "only a Git LFS pointer to the real file. Get that with git lfs pull.",
    rb"SQLite format 3\0": "another program's database. Export the cards from that program as CSV.",
}


def unreadable_kind(data: bytes) -> str | None:
    """Return what a file is and what to do with it, as words that follow "FILE is", if its kind is known."""
    return next((kind for pattern, kind in _KINDS.items() if re.match(pattern, data, re.DOTALL)), None)
