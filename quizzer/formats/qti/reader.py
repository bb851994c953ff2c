"""Reading QTI 1.2 and 2.x, from a package or a bare XML file. Every item becomes cards or is reported."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from quizzer.formats.base import InputFile, ParsedFile
from quizzer.formats.collector import Collector
from quizzer.formats.markup.xml import parse_xml
from quizzer.formats.qti.package import ItemText, QtiPackage
from quizzer.formats.qti.version_1 import Version1Item
from quizzer.formats.qti.version_2 import Version2Item
from quizzer.model.errors import QuizzerError

_ITEMS: dict[str, type[Version1Item | Version2Item]] = {"item": Version1Item, "assessmentItem": Version2Item}


@dataclass(frozen=True, kw_only=True)
class _Document:
    name: str
    root: Element


def read_qti(input_file: InputFile) -> ParsedFile:
    """Return the items of a file as cards. Each of several quizzes is a sub-deck."""
    collector = Collector(input_file)
    collector.say("The names and marks of questions are not kept.")
    package = QtiPackage(input_file) if input_file.data.startswith(b"PK") else None
    documents = list(_documents(input_file, package))
    if not documents:
        raise QuizzerError(f"{input_file.name} holds no QTI quiz. Export the quizzes themselves, as QTI.")
    titles = {_title(document.root) for document in documents} - {""}
    if len(titles) == 1:
        collector.reading.title = min(titles)
    numbers = count(1)
    for document in documents:
        collector.deck = _title(document.root).replace("/", "-") if len(titles) > 1 else ""
        text = ItemText(collector, package, document.name)
        for node in _items(document.root):
            title = " ".join(node.get("title", "").split())[:40]
            where = f"item {next(numbers)}" + (f" ({title})" if title else "")
            collector.add(where, _ITEMS[node.tag](collector, node, text).cards)
    for reference in _missing(documents, package):
        collector.skip(f"'{reference[:60]}'", "the quiz takes questions from it, but it is not in this file")
    return collector.finish()


def _documents(input_file: InputFile, package: QtiPackage | None) -> Iterator[_Document]:
    for name in package.document_names() if package else [""]:
        file = InputFile(f"{input_file.name}/{name}", package.read(name), input_file.options) if package else input_file
        root = parse_xml(file)
        if root.tag.startswith("qti-"):
            raise QuizzerError(f"{input_file.name} is QTI 3, which is not read. Export it as QTI 2.1 or 1.2.")
        yield _Document(name=name, root=root)


def _items(node: Element) -> Iterator[Element]:
    if node.tag in _ITEMS:
        yield node
    else:
        for child in node:
            yield from _items(child)


def _title(root: Element) -> str:
    """Return the title of the quiz or the question bank that a document is, if it is one."""
    quiz = root if root.tag == "assessmentTest" else root.find("assessment")
    bank_title = root.findtext("objectbank/qtimetadata/qtimetadatafield[fieldlabel='bank_title']/fieldentry", "")
    return " ".join((bank_title if quiz is None else quiz.get("title", "")).split())


def _missing(documents: list[_Document], package: QtiPackage | None) -> Iterator[str]:
    """Yield each question bank or item that a quiz names and the file lacks."""
    idents = {node.get("ident") for document in documents for node in document.root.iter()}
    for document in documents:
        banks = [(node.text or "").strip() for node in document.root.iter("sourcebank_ref")]
        banks += [node.get("sourcebank_ref", "") for node in document.root.iter("bankentry_item")]
        items = [node.get("linkrefid", "") for node in document.root.iter("itemref")]
        yield from (reference for reference in dict.fromkeys([*banks, *items]) if reference not in idents)
        for node in document.root.iter("assessmentItemRef"):
            path = unquote(node.get("href", ""))
            if not package or not package.find(path, document.name):
                yield posixpath.normpath(path)
