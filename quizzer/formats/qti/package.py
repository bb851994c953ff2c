"""The files of a QTI package, and the text and images of its items."""

import io
import posixpath
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape, unescape
from urllib.parse import quote, unquote
from zipfile import BadZipFile, ZipFile

from quizzer.formats.base import InputFile
from quizzer.formats.collector import Collector
from quizzer.formats.markup.html import card_text, media_name
from quizzer.formats.qti import HEAD_BYTES, is_qti
from quizzer.model.errors import QuizzerError

MAX_EXPANDED_BYTES = 256 * 2**20
MAX_MEMBERS = 50_000

_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_SOURCE = re.compile(r"""(?i)(\ssrc\s*=\s*)(["'])(?!\w+:|//)([^"'<>]{1,2000})\2""")
_EQUATION = re.compile(r"""<img\b[^<>]*?\sdata-equation-content="([^"]*)"[^<>]*>""")  # as Canvas shows maths
_FILE_BASE = re.compile(r"^\$IMS[-_]CC[-_]FILEBASE\$/?")


def holds_qti(data: bytes) -> bool:
    """Say whether a zip file that has no manifest holds a QTI document anyway."""
    if b"[Content_Types].xml" in data:  # it is one of Office's documents
        return False
    try:
        return any(QtiPackage(InputFile("", data)).document_names())
    except QuizzerError:
        return False


class QtiPackage:
    """A zip file of QTI documents and their media."""

    def __init__(self, input_file: InputFile) -> None:
        self._file = input_file
        with self._damage_reported():
            self._archive = ZipFile(io.BytesIO(input_file.data))
        members = self._archive.infolist()
        if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > MAX_EXPANDED_BYTES:
            limit = f"{MAX_MEMBERS:,} files or {MAX_EXPANDED_BYTES >> 20} MB"
            raise QuizzerError(f"{input_file.name} unpacks to over the limit of {limit}.")
        self._members = {member.filename.replace("\\", "/"): member for member in members}
        manifests = [name for name in self._members if posixpath.basename(name) == "imsmanifest.xml"]
        self._root = posixpath.dirname(min(manifests, key=len, default=""))  # people zip the folder around it too

    @contextmanager
    def _damage_reported(self) -> Iterator[None]:
        try:
            yield
        except _DAMAGE as error:
            raise QuizzerError(f"{self._file.name} is cut short, damaged or has a password.") from error

    def read(self, name: str, size: int = -1) -> bytes:
        """Return a member's content, or its first `size` bytes."""
        member = self._members[name]
        with self._damage_reported(), self._archive.open(member) as stream:
            return stream.read(member.file_size if size < 0 else size)

    def document_names(self) -> Iterator[str]:
        """Yield the members that are QTI. They are known by content, so that a faulty manifest hides no item."""
        for name in self._members:
            if name.lower().endswith((".xml", ".qti", ".dat")) and is_qti(self.read(name, HEAD_BYTES)):
                yield name

    def find(self, path: str, document: str) -> str | None:
        """Return the member that a document means by a path, if there is one."""
        folders = (posixpath.dirname(document), self._root, posixpath.join(self._root, "web_resources"))
        places = (posixpath.normpath(posixpath.join(folder, path)) for folder in folders)
        return next((place for place in places if place in self._members), None)

    def media_name_of(self, member: str) -> str:
        """Return a name for a member that no different file gets, since many items have an image.png."""
        return media_name(f"{self._members[member].CRC:08x}-{quote(posixpath.basename(member))}")


class ItemText:
    """Turns the HTML of one document's items into card text, and collects the media that it shows."""

    def __init__(self, collector: Collector, package: QtiPackage | None, document: str) -> None:
        self._media = collector.reading.media
        self._package = package
        self._document = document

    def __call__(self, html: str) -> str:
        """Return HTML as card text. A file that no package holds keeps its path, to be looked for beside the XML."""
        paths: dict[str, str] = {}

        def placed(source: re.Match[str]) -> str:
            path = _FILE_BASE.sub("", unquote(unescape(source[3]).partition("?")[0]))
            name = self._stored(path)
            if not name and not re.search(r"[():]", path):
                paths[media_name(quote(path))] = path
            return f'{source[1]}"{quote(name or path)}"'

        html = _EQUATION.sub(lambda image: rf"\({escape(unescape(image[1]), quote=False)}\)", html)
        text = card_text(_SOURCE.sub(placed, html), self._media)
        return re.sub(r"\]\(media/([^()\n]+)\)", lambda mark: f"]({paths.get(mark[1], 'media/' + mark[1])})", text)

    def _stored(self, path: str) -> str:
        """Add a file of the package to the media and return its name there, or "" if the package lacks it."""
        package = self._package
        member = package.find(path, self._document) if package else None
        if not package or not member:
            return ""
        name = package.media_name_of(member)
        self._media[name] = lambda: [package.read(member)]
        return name
