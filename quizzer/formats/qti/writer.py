"""Writing a QTI 1.2 package, laid out as Canvas exports its own quizzes."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote
from xml.etree.ElementTree import Element

from quizzer.formats.export_bundle import Archive, ExportBundle, Writer
from quizzer.formats.markup.xml import add, xml_bytes
from quizzer.formats.moodle.questions import QuestionBank, Section
from quizzer.formats.qti.item_writer import MEDIA_FOLDER, ItemWriter, identifier

_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def write(bundle: ExportBundle) -> Archive:
    """Return a zip file with a quiz for each deck, in which each item's draws are a group that gives one question."""
    bank = QuestionBank("Canvas")
    decks: dict[str, list[Section]] = defaultdict(list)
    for section in bank.sections(bundle.cards):
        decks[section.deck].append(section)
    manifest = Element("manifest", xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
    manifest.set("identifier", identifier("manifest", *decks))
    metadata = add(manifest, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    resources = add(manifest, "resources")
    members: dict[str, bytes | Path] = {}
    for deck, sections in decks.items():
        ident = identifier("quiz", deck, sections[0].questions[0].key)
        questions_path, settings_path = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
        members[questions_path] = xml_bytes(_assessment(ident, deck, sections, bank))
        members[settings_path] = xml_bytes(_settings(ident, deck))
        quiz = add(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
        add(quiz, "file", href=questions_path)
        add(quiz, "dependency", identifierref=identifier(settings_path))
        _add_resource(resources, settings_path, _SETTINGS_TYPE)
    for name, path in bundle.media.items():
        members[f"{MEDIA_FOLDER}/{name}"] = path
        _add_resource(resources, f"{MEDIA_FOLDER}/{name}", "webcontent")
    bundle.remarks += bank.remarks()
    return {"imsmanifest.xml": xml_bytes(manifest), **members}


def _add_resource(resources: Element, path: str, resource_type: str) -> None:
    resource = add(resources, "resource", identifier=identifier(path), type=resource_type, href=quote(path))
    add(resource, "file", href=quote(path))


def _assessment(ident: str, title: str, sections: Sequence[Section], bank: QuestionBank) -> Element:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    whole = add(add(root, "assessment", ident=ident, title=title), "section", ident="root_section")
    for section in sections:
        parent = _add_group(whole, section) if section.group else whole
        for question in section.questions:
            ItemWriter(parent, question, bank.losses).write()
    return root


def _add_group(parent: Element, section: Section) -> Element:
    first = section.questions[0]
    group = add(parent, "section", ident=identifier("group", first.key), title=section.group)
    selection = add(group, "selection_ordering/selection")
    add(selection, "selection_number", "1")
    add(selection, "selection_extension/points_per_item", first.marks)
    return group


def _settings(ident: str, title: str) -> Element:
    """Return Canvas's settings of a quiz. It shuffles every question or none, and some must keep their order."""
    quiz = Element("quiz", identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    add(quiz, "title", title)
    add(quiz, "shuffle_answers", "false")
    add(quiz, "quiz_type", "assignment")
    add(quiz, "show_correct_answers", "true")
    add(quiz, "available", "false")  # students see nothing until the teacher publishes it
    return quiz


WRITER = Writer(name="qti", write=write, binary=True)
